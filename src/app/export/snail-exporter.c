#include "snail-exporter.h"

#include <glib/gi18n.h>

#include "snail-clipboard.h"
#include "snail-desktop.h"
#include "snail-export-task.h"
#include "snail-file-dialog.h"
#include "snail-grouping.h"
#include "snail-question-dialog.h"
#include "snail-series.h"
#include "snail-toast.h"

#define FILTER_FORMAT "snail-format"
#define POLL_MILLISECONDS 150
#define PROGRESS_STEPS 1000

struct _SnailExporter
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkProgressBar *progress_bar;

  GPtrArray *jobs; /* NULL while idle. */
  guint kinds;
  char *path;                /* NULL for the clipboard. */
  GtkWindow *close_question; /* Weak. */

  GCancellable *running; /* NULL while no worker runs. */
  int progress;          /* Atomic. */
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (SnailExporter, snail_exporter, ADW_TYPE_BIN)

enum
{
  PROP_BUSY = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint exported_signal;

static void
begin (SnailExporter *self, SnailJob *job, guint kinds)
{
  self->jobs = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_job_free);
  self->kinds = kinds;
  g_ptr_array_add (self->jobs, job);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
end (SnailExporter *self, const char *message)
{
  g_clear_pointer (&self->jobs, g_ptr_array_unref);
  g_clear_pointer (&self->path, g_free);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  if (message != NULL)
    snail_notify (GTK_WIDGET (self), message);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SnailExporter) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) jobs = g_ptr_array_ref (self->jobs);
  g_autoptr (GPtrArray) results = NULL;
  g_autofree char *message = snail_export_finish (result, &results, &error);
  gboolean is_copy = self->path == NULL;

  g_clear_object (&self->running);
  g_clear_handle_id (&self->poll_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  g_application_release (g_application_get_default ());

  /* There is nothing left to stop. The window stays, to say how the export went. */
  if (self->close_question != NULL)
    gtk_window_close (self->close_question);

  if (message != NULL && is_copy)
    {
      g_autoptr (GdkContentProvider) content = snail_clipboard_make_content (self->jobs, results);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
    }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    end (self, _ ("Canceled; nothing was changed"));
  else
    end (self, error != NULL ? error->message : message);

  if (message != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    g_signal_emit (self, exported_signal, 0, jobs->pdata[0], is_copy, message);
}

/* The worker thread calls this. */
static void
progress_cb (double fraction, gpointer user_data)
{
  SnailExporter *self = user_data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
poll_cb (gpointer user_data)
{
  SnailExporter *self = user_data;

  gtk_progress_bar_set_fraction (self->progress_bar,
                                 (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
cancel_cb (SnailExporter *self)
{
  g_cancellable_cancel (self->running);
}

static void
run (SnailExporter *self)
{
  self->running = g_cancellable_new ();
  self->progress = 0;
  self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);

  /* The process must outlive a closed window until the worker has removed its drafts. */
  g_application_hold (g_application_get_default ());

  snail_export_async (self->jobs, self->path, &(SnailProgress){ self->running, progress_cb, self },
                      finished_cb, g_object_ref (self));
}

static void
replace_response_cb (SnailExporter *self, const char *response)
{
  if (g_str_equal (response, "confirm"))
    run (self);
  else
    end (self, NULL);
}

static void
ask_to_replace (SnailExporter *self, gint64 n_files)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *body =
      g_strdup_printf (ngettext ("Exporting “%s” would replace %s file.",
                                 "Exporting “%s” would replace %s files.", n_files),
                       name, snail_group_digits (n_files).text);

  snail_ask (self, _ ("Replace Existing Files?"), body, _ ("_Replace"),
             G_CALLBACK (replace_response_cb));
}

/* Only a picture and a table can turn into each other. */
static void
switch_format (SnailExporter *self, const SnailFormat *format)
{
  SnailJob *job = self->jobs->pdata[0];
  SnailFigure figure;

  if ((format->kinds & snail_job_get_kind (job)) != 0)
    {
      job->format = format;
      return;
    }

  figure = snail_job_peek_frame (job, 0);
  g_ptr_array_add (self->jobs, snail_still_job_new (format, &figure));
  g_ptr_array_remove (self->jobs, job);
}

static char *
cut_extension (const char *path)
{
  return g_strndup (path, snail_path_find_extension (path) - path);
}

static char *
undouble_extension (SnailExporter *self, const char *path, const SnailFormat *listed)
{
  g_autofree char *shorter = NULL;

  if (!snail_desktop_may_double_extension () || !g_str_has_suffix (path, listed->extension))
    return g_strdup (path);

  shorter = cut_extension (path);
  return g_strdup (snail_format_for_path (shorter, self->kinds, NULL) != NULL ? shorter : path);
}

/* A typed extension wins over the format that is selected in the list, unless it is that format's
 * too. An ending that names no format, as in "Lecture 3.1", is part of the name. */
static void
follow_choice (SnailExporter *self, const char *path, const SnailFormat *listed)
{
  g_autofree char *name = undouble_extension (self, path, listed);
  const SnailFormat *typed = snail_format_for_path (name, self->kinds, NULL);

  self->path = g_strconcat (name, typed == NULL ? listed->extension : "", NULL);
  switch_format (self, typed == NULL || g_str_equal (typed->extension, listed->extension) ? listed
                                                                                          : typed);
}

static void
save (SnailExporter *self, const char *path, const SnailFormat *listed)
{
  g_autoptr (GError) error = NULL;
  const SnailJob *job;
  gint64 n_replaced;

  follow_choice (self, path, listed);
  job = self->jobs->pdata[0];
  if (!snail_job_validate (job, &error))
    {
      end (self, error->message);
      return;
    }

  /* The file dialog has asked only about the very name that was typed. */
  if (snail_series_has_many_files (job))
    n_replaced = snail_series_count_replaced (job, self->path);
  else
    n_replaced = !g_str_equal (path, self->path) && g_file_test (self->path, G_FILE_TEST_EXISTS);

  if (n_replaced > 0)
    ask_to_replace (self, n_replaced);
  else
    run (self);
}

static void
path_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailExporter *self = SNAIL_EXPORTER (source);
  g_autoptr (GtkSingleSelection) filters = user_data;
  GObject *filter = gtk_single_selection_get_selected_item (filters);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = snail_file_dialog_choose_finish (result, &error);

  if (path != NULL)
    save (self, path, g_object_get_data (filter, FILTER_FORMAT));
  else
    end (self, error != NULL ? error->message : NULL);
}

static GtkSingleSelection *
list_formats (guint kinds, const SnailFormat *chosen)
{
  GListStore *list = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkSingleSelection *filters = gtk_single_selection_new (G_LIST_MODEL (list));

  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    if ((format->kinds & kinds) != 0)
      {
        g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
        guint position = g_list_model_get_n_items (G_LIST_MODEL (list));

        gtk_file_filter_set_name (filter, _ (format->label));
        gtk_file_filter_add_suffix (filter, format->extension + 1);
        g_object_set_data (G_OBJECT (filter), FILTER_FORMAT, (gpointer) format);
        g_list_store_append (list, filter);
        if (format == chosen)
          gtk_single_selection_set_selected (filters, position);
      }

  return filters;
}

static void
snail_exporter_unroot (GtkWidget *widget)
{
  cancel_cb (SNAIL_EXPORTER (widget));

  GTK_WIDGET_CLASS (snail_exporter_parent_class)->unroot (widget);
}

static void
snail_exporter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, snail_exporter_is_busy (SNAIL_EXPORTER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_exporter_finalize (GObject *object)
{
  SnailExporter *self = SNAIL_EXPORTER (object);

  g_clear_pointer (&self->jobs, g_ptr_array_unref);
  g_free (self->path);
  g_clear_weak_pointer (&self->close_question);

  G_OBJECT_CLASS (snail_exporter_parent_class)->finalize (object);
}

static void
snail_exporter_class_init (SnailExporterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = snail_exporter_get_property;
  object_class->finalize = snail_exporter_finalize;
  widget_class->unroot = snail_exporter_unroot;

  properties[PROP_BUSY] =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /* After a success was told: the job, whether it went to the clipboard, and the message. */
  exported_signal =
      g_signal_new ("exported", SNAIL_TYPE_EXPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_BOOLEAN, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-exporter.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailExporter, revealer);
  gtk_widget_class_bind_template_child (widget_class, SnailExporter, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
snail_exporter_init (SnailExporter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_exporter_save (SnailExporter *self, SnailJob *job, guint kinds)
{
  g_autofree char *full_name = snail_job_suggest_name (job);
  g_autoptr (GtkSingleSelection) filters = list_formats (kinds, job->format);

  /* No dialog keeps an extension in step with its list, so any in the answer is the user's own. */
  g_autofree char *name = cut_extension (full_name);

  g_return_if_fail (!snail_exporter_is_busy (self));

  begin (self, job, kinds);
  snail_file_dialog_choose (GTK_WIDGET (self), _ ("Export"), name, filters, path_chosen_cb,
                            g_object_ref (filters));
}

static gboolean
fits_on_clipboard (const SnailJob *job, GError **error)
{
  return !snail_job_is_text (job) ||
         snail_limit_text_cells (snail_job_count_cells (job), SNAIL_MAX_CLIPBOARD_CELLS, error);
}

void
snail_exporter_copy (SnailExporter *self, SnailJob *job, SnailJob *extra)
{
  g_autoptr (SnailJob) owned_extra = extra;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (!snail_exporter_is_busy (self));

  begin (self, job, snail_job_get_kind (job));
  if (extra != NULL && fits_on_clipboard (extra, NULL))
    g_ptr_array_add (self->jobs, g_steal_pointer (&owned_extra));

  if (fits_on_clipboard (job, &error))
    run (self);
  else
    end (self, error->message);
}

gboolean
snail_exporter_is_busy (SnailExporter *self)
{
  return self->jobs != NULL;
}

gboolean
snail_exporter_hold_window (SnailExporter *self)
{
  if (self->running == NULL || self->path == NULL)
    return FALSE;

  return snail_ask_to_quit (self, &self->close_question, _ ("Stop Exporting?"),
                            _ ("The export is not finished. If you close now, nothing is saved."),
                            _ ("_Stop and Close"));
}

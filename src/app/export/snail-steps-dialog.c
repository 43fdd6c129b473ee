#include "snail-steps-dialog.h"

#include <glib/gi18n.h>

#include "snail-accessible.h"
#include "snail-grouping.h"
#include "snail-widgets.h"

struct _SnailStepsDialog
{
  AdwWindow parent_instance;

  AdwComboRow *format_row;
  AdwComboRow *per_row;
  AdwComboRow *explain_row;
  GtkSwitch *indices;
  GtkSwitch *start_empty;
  GtkWidget *speed_row;
  GtkAdjustment *fps;
  GtkLabel *summary;
  GtkWidget *export_button;

  SnailDocument *document;
  SnailExporter *exporter;
};

G_DEFINE_FINAL_TYPE (SnailStepsDialog, snail_steps_dialog, ADW_TYPE_WINDOW)

static const SnailFormat *
get_series_format (guint position)
{
  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    if ((format->kinds & SNAIL_JOB_SERIES) != 0 && position-- == 0)
      return format;

  return NULL;
}

SnailJob *
snail_steps_dialog_make_job (SnailStepsDialog *self)
{
  SnailFigure figure = *snail_document_get_figure (self->document);
  SnailPace pace = { .per = adw_combo_row_get_selected (self->per_row),
                     .fps = gtk_adjustment_get_value (self->fps),
                     .start_empty = gtk_switch_get_active (self->start_empty) };

  figure.style.explain = adw_combo_row_get_selected (self->explain_row);
  figure.style.indices = gtk_switch_get_active (self->indices);
  return snail_series_job_new (get_series_format (adw_combo_row_get_selected (self->format_row)),
                               &figure, pace);
}

/* Warnings come before the export, while they can still be acted on. */
static char *
summarize (const SnailJob *job)
{
  gint64 n_frames = snail_job_count_frames (job);
  SnailView view = snail_job_get_view (job);
  g_auto (GStrv) warnings = snail_job_list_warnings (job);
  GString *summary = g_string_new (NULL);

  g_string_printf (summary,
                   ngettext ("%s frame of %d×%d pixels", "%s frames of %d×%d pixels", n_frames),
                   snail_group_digits (n_frames).text, view.width, view.height);
  for (char **warning = warnings; *warning != NULL; warning++)
    g_string_append_printf (summary, "\n%s", *warning);

  return g_string_free (summary, FALSE);
}

static void
update_summary_cb (SnailStepsDialog *self)
{
  g_autoptr (SnailJob) job = snail_steps_dialog_make_job (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = snail_job_validate (job, &error) ? summarize (job) : NULL;

  gtk_widget_set_sensitive (self->export_button, error == NULL);
  gtk_label_set_text (self->summary, error != NULL ? error->message : summary);
}

static void
format_changed_cb (SnailStepsDialog *self)
{
  const SnailFormat *format = get_series_format (adw_combo_row_get_selected (self->format_row));

  gtk_widget_set_sensitive (self->speed_row, format->is_animated);
  adw_combo_row_set_selected (self->per_row, snail_format_get_default_unit (format));
  update_summary_cb (self);
}

static void
export_cb (SnailStepsDialog *self)
{
  g_autoptr (SnailExporter) exporter = g_object_ref (self->exporter);
  SnailJob *job = snail_steps_dialog_make_job (self);

  gtk_window_destroy (GTK_WINDOW (self));
  snail_exporter_save (exporter, job, SNAIL_JOB_SERIES);
}

static void
snail_steps_dialog_dispose (GObject *object)
{
  SnailStepsDialog *self = SNAIL_STEPS_DIALOG (object);

  g_clear_object (&self->document);
  g_clear_object (&self->exporter);

  G_OBJECT_CLASS (snail_steps_dialog_parent_class)->dispose (object);
}

static void
snail_steps_dialog_class_init (SnailStepsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_steps_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-steps-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, per_row);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, explain_row);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, speed_row);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, indices);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, start_empty);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, fps);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SnailStepsDialog, export_button);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
snail_steps_dialog_init (SnailStepsDialog *self)
{
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);
  guint slides = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  snail_mend_button_names (self);

  for (guint i = 0; get_series_format (i) != NULL; i++)
    {
      const SnailFormat *format = get_series_format (i);

      gtk_string_list_append (formats, format->is_file_per_frame ? _ ("Numbered PNG Images")
                                                                 : _ (format->label));
      if (format->is_vector)
        slides = i;
    }

  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (formats));
  adw_combo_row_set_selected (self->format_row, slides);
  snail_combo_row_set_choices (self->per_row, snail_units);
  snail_combo_row_set_choices (self->explain_row, snail_methods);
  gtk_adjustment_configure (self->fps, SNAIL_DEFAULT_FPS, 1, SNAIL_MAX_FPS, 1, 5, 0);
}

GtkWindow *
snail_steps_dialog_new (GtkWindow *parent, SnailDocument *document, SnailExporter *exporter)
{
  SnailStepsDialog *self = g_object_new (SNAIL_TYPE_STEPS_DIALOG, "transient-for", parent, NULL);
  const SnailFigure *figure = snail_document_get_figure (document);

  self->document = g_object_ref (document);
  self->exporter = g_object_ref (exporter);

  adw_combo_row_set_selected (self->explain_row, figure->style.explain);
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (format_changed_cb),
                            self);
  g_signal_connect_swapped (self->per_row, "notify::selected", G_CALLBACK (update_summary_cb),
                            self);
  g_signal_connect_swapped (self->explain_row, "notify::selected", G_CALLBACK (update_summary_cb),
                            self);
  g_signal_connect_swapped (self->indices, "notify::active", G_CALLBACK (update_summary_cb), self);
  g_signal_connect_swapped (self->start_empty, "notify::active", G_CALLBACK (update_summary_cb),
                            self);
  g_signal_connect_swapped (self->fps, "value-changed", G_CALLBACK (update_summary_cb), self);
  format_changed_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);

  return GTK_WINDOW (self);
}

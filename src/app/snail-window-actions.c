/* The window's own commands, and the one place that decides which of them are enabled. They are all
 * in its action map, because scripts cannot reach the actions of a widget class over D-Bus. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-actions.h"
#include "snail-canvas-actions.h"
#include "snail-check-window.h"
#include "snail-clipboard.h"
#include "snail-slides-dialog.h"
#include "snail-window-private.h"

#define STILL_KINDS (SNAIL_JOB_PICTURE | SNAIL_JOB_TABLE)

static const SnailFigure *
get_figure (SnailWindow *self)
{
  return snail_document_get_figure (self->document);
}

/* Returns NULL for a name that is no format, which can come from another process. */
static SnailJob *
make_still_job (SnailWindow *self, const char *name)
{
  const SnailFormat *format = snail_format_for_name (name, STILL_KINDS, NULL);

  snail_number_entry_commit_focused (GTK_WINDOW (self));
  return format != NULL ? snail_still_job_new (format, get_figure (self)) : NULL;
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_window_choose_picture (user_data);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;
  SnailJob *job = make_still_job (self, g_variant_get_string (parameter, NULL));

  if (job != NULL)
    snail_exporter_save (self->exporter, job, STILL_KINDS);
}

/* The action's name ends in that of the dialog's page. */
static void
export_slides_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;
  const char *page = g_action_get_name (G_ACTION (action)) + strlen ("export-");

  snail_number_entry_commit_focused (GTK_WINDOW (self));
  gtk_window_present (
      snail_slides_dialog_new (GTK_WINDOW (self), self->document, self->exporter, page));
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;

  /* With the numbers hidden for a quiz, the table would give the answers away. */
  snail_exporter_copy (self->exporter, make_still_job (self, "png"),
                       get_figure (self)->style.numbers ? make_still_job (self, "tsv") : NULL);
}

static void
copy_as_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;
  g_autoptr (SnailJob) job = make_still_job (self, g_variant_get_string (parameter, NULL));

  if (job != NULL && !job->format->is_vector)
    snail_exporter_copy (self->exporter, g_steal_pointer (&job), NULL);
}

/* The size is for this one picture. As an option, it would outlast the N that needs it. */
static SnailJob *
make_larger_job (SnailWindow *self)
{
  SnailFigure figure = *get_figure (self);

  figure.canvas = snail_paint_find_canvas_for_numbers (&figure);
  return snail_still_job_new (snail_format_for_name ("png", SNAIL_JOB_PICTURE, NULL), &figure);
}

static void
copy_larger_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_exporter_copy (SNAIL_WINDOW (user_data)->exporter, make_larger_job (user_data), NULL);
}

static void
export_larger_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_exporter_save (SNAIL_WINDOW (user_data)->exporter, make_larger_job (user_data),
                       STILL_KINDS);
}

static void
offer_larger (SnailWindow *self, const char *message, gboolean was_copied)
{
  SnailCanvasSize size = snail_paint_find_canvas_for_numbers (get_figure (self));
  gboolean copies = was_copied && size.width * size.height <= SNAIL_MAX_PROPOSED_CLIPBOARD_PIXELS;
  g_autofree char *label =
      /* Translators: The numbers are a width and a height in pixels. */
      copies ? g_strdup_printf (_ ("Copy _Larger (%d×%d)"), size.width, size.height)
             : g_strdup_printf (_ ("Export _Larger PNG (%d×%d)…"), size.width, size.height);

  if (size.width > 0)
    snail_toast_offer (self->toast, message, label,
                       copies ? "win.copy-larger" : "win.export-larger");
}

static gboolean
lacks_numbers (const SnailJob *picture)
{
  SnailFigure figure = snail_job_peek_frame (picture, 0);
  SnailView view = snail_job_get_view (picture);

  return snail_paint_lacks_numbers (&figure, &view);
}

static void
exported_cb (SnailWindow *self, const SnailJob *job, gboolean was_copied, const char *message)
{
  g_free (self->export_message);
  self->export_message = g_strdup (message);

  if (snail_job_get_kind (job) == SNAIL_JOB_PICTURE && lacks_numbers (job))
    offer_larger (self, message, was_copied);
}

/* What was said of the exported figure need not be true of another. */
static void
document_changed_cb (SnailWindow *self, GParamSpec *pspec)
{
  if (self->export_message == NULL || g_str_equal (pspec->name, "step"))
    return;

  snail_toast_withdraw (self->toast, self->export_message);
  g_clear_pointer (&self->export_message, g_free);
}

static void
copy_code_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;
  g_autoptr (SnailSimulation) simulation = NULL;
  g_autoptr (GError) error = NULL;
  SnailProgramSpec spec;

  snail_number_entry_commit_focused (GTK_WINDOW (self));
  spec = snail_figure_get_requested_spec (get_figure (self));
  spec.problem = snail_document_get_problem (self->document);
  if (spec.language == SNAIL_LANGUAGE_NONE)
    spec.language = SNAIL_DEFAULT_LANGUAGE;

  simulation = snail_simulation_new (&spec, &error);
  if (simulation == NULL)
    snail_notify (GTK_WIDGET (self), error->message);
  else
    snail_exporter_copy (
        self->exporter,
        snail_code_job_new (snail_format_for_name ("plain", SNAIL_JOB_CODE, NULL),
                            snail_listing_get_source (snail_simulation_get_listing (simulation))),
        NULL);
}

static GtkWindow *
ensure_check_window (SnailWindow *self)
{
  if (self->check_window == NULL)
    self->check_window = snail_check_window_new (GTK_WINDOW (self), self->document);

  return self->check_window;
}

static void
check_answer_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_present (ensure_check_window (user_data));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  if (!gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    {
      snail_notify (GTK_WIDGET (self), _ ("The clipboard holds no text"));
      return;
    }

  snail_check_window_paste (ensure_check_window (self));
}

static void
find_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_find_bar_set_open (SNAIL_WINDOW (user_data)->find_bar, TRUE);
}

static void
edit_size_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_grab_focus (GTK_WIDGET (SNAIL_WINDOW (user_data)->rows_entry));
}

static void
set_presenting (SnailWindow *self, gboolean presenting)
{
  snail_number_entry_commit_focused (GTK_WINDOW (self));
  snail_presentation_set_active (self->presentation, presenting);
}

static void
present_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;

  set_presenting (self, !snail_presentation_get_active (self->presentation));
}

/* A clicker may send its start key twice, which must not end the presentation. */
static void
start_presentation_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_presenting (user_data, TRUE);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_document_undo (SNAIL_WINDOW (user_data)->document);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_document_redo (SNAIL_WINDOW (user_data)->document);
}

static void
reset_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWindow *self = user_data;

  snail_number_entry_commit_focused (GTK_WINDOW (self));
  snail_document_reset (self->document);
  snail_toast_offer (self->toast, _ ("The options were reset"), _ ("_Undo"), "win.undo-reset");
}

static void
undo_reset_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_document_undo_reset (SNAIL_WINDOW (user_data)->document);
}

static void
notify_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_toast_show (SNAIL_WINDOW (user_data)->toast, g_variant_get_string (parameter, NULL));
}

static const GActionEntry actions[] = {
  { "open", open_cb },
  { "export", export_cb, "s" },
  { "export-larger", export_larger_cb },
  { "export-lesson", export_slides_cb },
  { "export-steps", export_slides_cb },
  { "export-worksheet", export_slides_cb },
  { "copy", copy_cb },
  { "copy-as", copy_as_cb, "s" },
  { "copy-larger", copy_larger_cb },
  { "copy-code", copy_code_cb },
  { "check-answer", check_answer_cb },
  { "paste", paste_cb },
  { "find", find_cb },
  { "edit-size", edit_size_cb },
  { "present", present_cb },
  { "start-presentation", start_presentation_cb },
  { "undo", undo_cb },
  { "redo", redo_cb },
  { "reset", reset_cb },
  { "undo-reset", undo_reset_cb },
  { "notify", notify_cb, "s" },
};

static void
update_actions (SnailWindow *self)
{
  gboolean is_idle = !snail_exporter_is_busy (self->exporter);
  gboolean is_presenting = snail_presentation_get_active (self->presentation);
  gboolean can_undo, can_redo;

  g_object_get (self->document, "can-undo", &can_undo, "can-redo", &can_redo, NULL);

  snail_enable_action (self, "undo", can_undo);
  snail_enable_action (self, "redo", can_redo);
  snail_enable_action (self, "export", is_idle);
  snail_enable_action (self, "export-larger", is_idle);
  snail_enable_action (self, "export-lesson", is_idle);
  snail_enable_action (self, "export-steps", is_idle);
  snail_enable_action (self, "export-worksheet", is_idle);
  snail_enable_action (self, "copy", is_idle);
  snail_enable_action (self, "copy-as", is_idle);
  snail_enable_action (self, "copy-larger", is_idle);
  snail_enable_action (self, "copy-code", is_idle);
  snail_enable_action (self, "edit-size", !is_presenting);
  snail_enable_action (self, "paste", !is_presenting);
}

void
snail_window_add_actions (SnailWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  snail_add_canvas_actions (self, self->canvas, self->player);
  snail_add_property_action (self, "show-sidebar", self->split_view, "reveal-flap");

  /* The canvas reports every change of the document and of the presentation too. */
  g_signal_connect_object (self->canvas, "view-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exporter, "notify::busy", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exporter, "exported", G_CALLBACK (exported_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
}

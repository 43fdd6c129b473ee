#include <glib/gi18n.h>

#include "snail-actions.h"
#include "snail-check-window-private.h"

/* What the visible page has to offer, or NULL. */
static SnailJob *
make_job (SnailCheckWindow *self)
{
  if (adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->expected_view))
    return snail_expected_view_make_job (self->expected_view);

  return snail_report_view_make_job (self->report_view);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;

  snail_exporter_copy (self->exporter, make_job (self), NULL);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  SnailJob *job = make_job (self);
  SnailJobKind kind = snail_job_get_kind (job);
  const SnailFormat *format =
      snail_format_for_name (g_variant_get_string (parameter, NULL), kind, NULL);

  /* Ctrl+S asks for a PNG on the page of text too. */
  if (format != NULL)
    job->format = format;
  snail_exporter_save (self->exporter, job, kind);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_input_pane_choose_file (SNAIL_CHECK_WINDOW (user_data)->answer_pane);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_check_window_paste (user_data);
}

static void
run_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GRefString) text =
      snail_input_pane_acquire_text (SNAIL_CHECK_WINDOW (user_data)->answer_pane);

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()),
                                  "open-program-text", g_variant_new_string (text));
}

static void
full_input_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  g_autoptr (GPtrArray) inputs =
      snail_judge_list_test_inputs (snail_document_get_problem (self->document),
                                    &snail_document_get_figure (self->document)->spiral);
  g_autofree char *input = snail_judge_input_to_text (inputs->pdata[0]);
  char *earlier = self->earlier_input != NULL ? g_steal_pointer (&self->earlier_input)
                                              : snail_input_pane_acquire_text (self->input_pane);

  snail_input_pane_set_text (self->input_pane, input);
  self->earlier_input = earlier;
}

static void
copy_input_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  g_autoptr (GRefString) input = snail_input_pane_acquire_text (self->input_pane);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), input);
  snail_notify (GTK_WIDGET (self), _ ("Copied the text"));
}

static void
show_line_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  SnailTextView *view = snail_input_pane_get_view (self->answer_pane);

  if (snail_text_view_show_line (view, g_variant_get_int32 (parameter)))
    gtk_widget_grab_focus (GTK_WIDGET (view));
  else
    snail_notify (GTK_WIDGET (self), _ ("Only the start of this long text is shown."));
}

/* A save goes on after the window is closed, and how it ended must still be seen. */
static void
notify_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const char *message = g_variant_get_string (parameter, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    snail_toast_show (self->toast, message);
  else if (parent != NULL)
    snail_notify (GTK_WIDGET (parent), message);
}

static const GActionEntry actions[] = {
  { "copy", copy_cb },
  { "export", export_cb, "s" },
  { "open", open_cb },
  { "paste", paste_cb },
  { "run", run_cb },
  { "full-input", full_input_cb },
  { "copy-input", copy_input_cb },
  { "show-line", show_line_cb, "i" },
  { "notify", notify_cb, "s" },
};

void
snail_check_window_add_actions (SnailCheckWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  snail_add_property_action (self, "problem", self->document, "problem");
}

void
snail_check_window_update_actions (SnailCheckWindow *self)
{
  g_autoptr (SnailJob) job = make_job (self);
  g_autoptr (GRefString) input = snail_input_pane_acquire_text (self->input_pane);
  gboolean can_export = job != NULL && !snail_exporter_is_busy (self->exporter);

  snail_enable_action (self, "run", gtk_revealer_get_reveal_child (self->program_bar));
  snail_enable_action (self, "copy", can_export);
  snail_enable_action (self, "export", can_export);
  snail_enable_action (self, "copy-input", input[0] != '\0');
}

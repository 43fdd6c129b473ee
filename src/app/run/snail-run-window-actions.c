/* The run window's commands, and the one place that decides which of them are enabled. */

#include "snail-actions.h"
#include "snail-run-window-private.h"

/* style.css has a class for each step but 0. */
#define MIN_ZOOM (-2)
#define MAX_ZOOM 5

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_window_open_text (user_data, "");
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_window_save (user_data, FALSE);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_window_save (user_data, TRUE);
}

static void
run_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_menu_button_popdown (SNAIL_RUN_WINDOW (user_data)->input_button);
  snail_run_window_run (user_data);
}

static void
stop_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_session_stop (SNAIL_RUN_WINDOW (user_data)->session);
  snail_class_session_stop (SNAIL_RUN_WINDOW (user_data)->class_session);
}

static SnailJob *
make_picture_job (SnailRunWindow *self)
{
  return snail_run_job_new (snail_format_for_name ("png", SNAIL_JOB_COMPARISON, NULL),
                            snail_document_get_figure (self->document),
                            snail_stepper_get_execution (self->stepper),
                            snail_stepper_get_snapshot (self->stepper));
}

static void
copy_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_exporter_copy (SNAIL_RUN_WINDOW (user_data)->exporter, make_picture_job (user_data), NULL);
}

static void
export_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailJob *job = make_picture_job (user_data);

  snail_exporter_save (SNAIL_RUN_WINDOW (user_data)->exporter, job, snail_job_get_kind (job));
}

static void
first_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_stepper_move (SNAIL_RUN_WINDOW (user_data)->stepper, -G_MAXINT);
}

static void
step_back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_stepper_move (SNAIL_RUN_WINDOW (user_data)->stepper, -1);
}

static void
step_forward_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_stepper_move (SNAIL_RUN_WINDOW (user_data)->stepper, 1);
}

static void
last_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_stepper_move (SNAIL_RUN_WINDOW (user_data)->stepper, G_MAXINT);
}

static void
first_wrong_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_stepper_go_to_fault (SNAIL_RUN_WINDOW (user_data)->stepper);
}

static void
show_line_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *self = user_data;

  snail_code_view_go_to_line (self->code_view, MAX (g_variant_get_int32 (parameter), 1));
  gtk_widget_grab_focus (GTK_WIDGET (self->code_view));
}

/* Tab cannot take the keys out of the code, as it indents there. */
static void
switch_focus_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *self = user_data;
  GtkWidget *code_view = GTK_WIDGET (self->code_view);

  if (!gtk_widget_is_focus (code_view))
    gtk_widget_grab_focus (code_view);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self->walk_view)))
    snail_walk_view_focus_grid (self->walk_view);
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);

  gtk_window_set_focus_visible (GTK_WINDOW (self), TRUE);
}

static void
set_zoom (SnailRunWindow *self, int zoom)
{
  g_autofree char *css_class = g_strdup_printf ("zoom%d", zoom);

  self->zoom = zoom;
  gtk_widget_set_css_classes (self->content, (const char *[]){ "run", css_class, NULL });
  snail_run_window_update_actions (self);
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_zoom (user_data, SNAIL_RUN_WINDOW (user_data)->zoom + 1);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_zoom (user_data, SNAIL_RUN_WINDOW (user_data)->zoom - 1);
}

static void
zoom_reset_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  set_zoom (user_data, 0);
}

static void
full_screen_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_object_set (user_data, "fullscreened", !gtk_window_is_fullscreen (user_data), NULL);
}

static void
notify_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_toast_show (SNAIL_RUN_WINDOW (user_data)->toast, g_variant_get_string (parameter, NULL));
}

static const GActionEntry actions[] = {
  { "new", new_cb },
  { "save", save_cb },
  { "save-as", save_as_cb },
  { "run", run_cb },
  { "stop", stop_cb },
  { "copy", copy_picture_cb },
  { "export-picture", export_picture_cb },
  { "first-step", first_step_cb },
  { "step-back", step_back_cb },
  { "step-forward", step_forward_cb },
  { "last-step", last_step_cb },
  { "first-wrong-step", first_wrong_step_cb },
  { "show-line", show_line_cb, "i" },
  { "switch-focus", switch_focus_cb },
  { "zoom-in", zoom_in_cb },
  { "zoom-out", zoom_out_cb },
  { "zoom-reset", zoom_reset_cb },
  { "full-screen", full_screen_cb },
  { "notify", notify_cb, "s" },
};

void
snail_run_window_add_actions (SnailRunWindow *self)
{
  SnailPlayer *player = snail_stepper_get_player (self->stepper);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  snail_add_property_action (self, "play", player, "playing");
  snail_add_property_action (self, "speed", player, "speed");
  snail_add_property_action (self, "problem", self->document, "problem");
}

void
snail_run_window_update_actions (SnailRunWindow *self)
{
  const SnailExecution *execution = snail_stepper_get_execution (self->stepper);
  gboolean can_export = execution != NULL && !snail_exporter_is_busy (self->exporter);
  SnailClassCounts counts = snail_class_session_count (self->class_session);
  gboolean is_marking = snail_class_session_is_busy (self->class_session);

  snail_enable_action (self, "run",
                       gtk_text_buffer_get_char_count (GTK_TEXT_BUFFER (self->code)) > 0);
  snail_enable_action (self, "stop", snail_run_session_is_busy (self->session) || is_marking);
  snail_enable_action (self, "next-program", counts.n_programs > 0);
  snail_enable_action (self, "previous-program", counts.n_programs > 0);
  snail_enable_action (self, "run-class", counts.n_programs > 0 && !is_marking);
  snail_enable_action (self, "export-marks",
                       counts.n_marked > 0 && !is_marking &&
                           !snail_exporter_is_busy (self->exporter));
  snail_enable_action (self, "copy", can_export);
  snail_enable_action (self, "export-picture", can_export);
  snail_enable_action (self, "first-wrong-step", snail_stepper_has_fault (self->stepper));
  snail_enable_action (self, "zoom-in", self->zoom < MAX_ZOOM);
  snail_enable_action (self, "zoom-out", self->zoom > MIN_ZOOM);
  snail_enable_action (self, "zoom-reset", self->zoom != 0);
}

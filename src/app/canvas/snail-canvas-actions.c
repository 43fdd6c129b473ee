#include "snail-canvas-actions.h"

#include "snail-actions.h"
#include "snail-canvas-private.h"

#define ZOOM_STEP 1.6

/* The window holds both. */
typedef struct
{
  SnailCanvas *canvas;
  SnailPlayer *player;
} Target;

static const SnailFigure *
get_figure (Target *self)
{
  return snail_document_get_figure (self->canvas->document);
}

static void
go_to (Target *self, gint64 step)
{
  snail_player_set_playing (self->player, FALSE);
  snail_document_set_step (self->canvas->document, step);
}

static void
first_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to (user_data, 0);
}

static void
previous_turn_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to (user_data, snail_figure_find_previous_turn (get_figure (user_data)));
}

static void
step_back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Target *self = user_data;

  if (!snail_presentation_conceal (self->canvas->presentation))
    go_to (self, get_figure (self)->step - 1);
}

static void
step_forward_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Target *self = user_data;
  const SnailFigure *figure = get_figure (user_data);

  if (!snail_presentation_reveal (self->canvas->presentation))
    go_to (self,
           snail_presentation_starts_over (self->canvas->presentation) ? 0 : figure->step + 1);
}

static void
next_turn_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Target *self = user_data;

  go_to (self, snail_presentation_starts_over (self->canvas->presentation)
                   ? 0
                   : snail_figure_find_next_turn (get_figure (self)));
}

static void
last_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to (user_data, snail_figure_count_steps (get_figure (user_data)));
}

static void
first_wrong_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to (user_data, snail_figure_find_fault (get_figure (user_data)));
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_canvas_zoom_by (((Target *) user_data)->canvas, ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_canvas_zoom_by (((Target *) user_data)->canvas, 1 / ZOOM_STEP);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_canvas_zoom_to_fit (((Target *) user_data)->canvas);
}

static void
blank_screen_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Target *self = user_data;

  snail_player_set_playing (self->player, FALSE);
  snail_presentation_set_blank (self->canvas->presentation,
                                !snail_presentation_get_blank (self->canvas->presentation));
}

static void
show_step_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Target *self = user_data;

  go_to (self, g_variant_get_int64 (parameter));
  snail_canvas_show_found (self->canvas, get_figure (self)->step);
}

static const GActionEntry actions[] = {
  { "first-step", first_step_cb },
  { "previous-turn", previous_turn_cb },
  { "step-back", step_back_cb },
  { "step-forward", step_forward_cb },
  { "next-turn", next_turn_cb },
  { "last-step", last_step_cb },
  { "first-wrong-step", first_wrong_step_cb },
  { "zoom-in", zoom_in_cb },
  { "zoom-out", zoom_out_cb },
  { "zoom-fit", zoom_fit_cb },
  { "blank-screen", blank_screen_cb },
  { "show-step", show_step_cb, "x" },
};

static void
update_actions (SnailCanvas *canvas, GActionMap *window)
{
  const SnailFigure *figure = snail_document_get_figure (canvas->document);
  gboolean is_finished = snail_figure_is_finished (figure);
  gboolean is_zoomed = snail_canvas_is_zoomed (canvas);
  gboolean starts_over = snail_presentation_starts_over (canvas->presentation);

  snail_enable_action (window, "first-wrong-step", snail_figure_find_fault (figure) >= 0);
  snail_enable_action (window, "first-step", figure->step > 0);
  snail_enable_action (window, "previous-turn", figure->step > 0);
  snail_enable_action (window, "step-back", figure->step > 0);
  snail_enable_action (window, "step-forward",
                       !is_finished || starts_over ||
                           snail_presentation_can_reveal (canvas->presentation));
  snail_enable_action (window, "next-turn", !is_finished || starts_over);
  snail_enable_action (window, "last-step", !is_finished);
  snail_enable_action (window, "zoom-in", snail_canvas_can_zoom_in (canvas));
  snail_enable_action (window, "zoom-out", is_zoomed);
  snail_enable_action (window, "zoom-fit", is_zoomed);
  snail_enable_action (window, "blank-screen",
                       snail_presentation_get_active (canvas->presentation));
}

void
snail_add_canvas_actions (gpointer window, SnailCanvas *canvas, SnailPlayer *player)
{
  Target *target = g_new (Target, 1);

  *target = (Target){ canvas, player };
  g_object_set_data_full (window, "snail-canvas-actions", target, g_free);
  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), target);
  snail_add_property_action (window, "play", player, "playing");
  snail_add_property_action (window, "speed", player, "speed");

  /* The canvas reports every change of the document and of the presentation too. */
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (update_actions), window, 0);
  update_actions (canvas, window);
}

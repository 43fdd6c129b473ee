/* Plays steps, a document's or any others. It has no clock of its own. */

#pragma once

#include <gtk/gtk.h>

#include "snail-document.h"

#define SNAIL_TYPE_PLAYER (snail_player_get_type ())
G_DECLARE_FINAL_TYPE (SnailPlayer, snail_player, SNAIL, PLAYER, GObject)

/* Keeps its position and the step of @document together. */
SnailPlayer *snail_player_new (SnailDocument *document);

/* The step, from 0 to the last. */
GtkAdjustment *snail_player_get_position (SnailPlayer *self);

gboolean snail_player_get_playing (SnailPlayer *self);

/* Playing a finished spiral starts it again. */
void snail_player_set_playing (SnailPlayer *self, gboolean playing);

/* @time is in microseconds, from any origin. */
void snail_player_tick (SnailPlayer *self, gint64 time);

/* Ticks with the frames of @widget while it plays. */
void snail_player_use_clock (SnailPlayer *self, GtkWidget *widget);

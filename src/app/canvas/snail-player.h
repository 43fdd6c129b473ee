/* Plays a document's steps. It has no clock of its own: whoever has one calls the tick. */

#pragma once

#include "snail-document.h"

#define SNAIL_TYPE_PLAYER (snail_player_get_type ())
G_DECLARE_FINAL_TYPE (SnailPlayer, snail_player, SNAIL, PLAYER, GObject)

SnailPlayer *snail_player_new (SnailDocument *document);

gboolean snail_player_get_playing (SnailPlayer *self);

/* Playing a finished spiral starts it again. */
void snail_player_set_playing (SnailPlayer *self, gboolean playing);

/* @time is in microseconds, from any origin. */
void snail_player_tick (SnailPlayer *self, gint64 time);

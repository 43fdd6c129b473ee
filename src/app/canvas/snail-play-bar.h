/* A player's buttons, slider and count. They activate the actions win.first-step, step-back, play,
 * step-forward, last-step and speed. */

#pragma once

#include <adwaita.h>

#include "snail-player.h"

#define SNAIL_TYPE_PLAY_BAR (snail_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailPlayBar, snail_play_bar, SNAIL, PLAY_BAR, AdwBin)

/* From here on, the bar ticks @player from its frame clock whenever it plays. */
void snail_play_bar_bind (SnailPlayBar *self, SnailPlayer *player);

/* Shows "?" for a step whose count would give a hidden number away. */
void snail_play_bar_set_hides_step (SnailPlayBar *self, gboolean hides_step);

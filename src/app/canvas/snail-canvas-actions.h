/* The commands that step, play, zoom and blank a canvas, for any window that has one. */

#pragma once

#include "snail-canvas.h"
#include "snail-player.h"

/* Adds them to the action map of @window, and keeps them enabled only while they can act. */
void snail_add_canvas_actions (gpointer window, SnailCanvas *canvas, SnailPlayer *player);

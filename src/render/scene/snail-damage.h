/* What differs between two steps of a figure, so that an animation can repaint only that. */

#pragma once

#include "snail-layout.h"

#define SNAIL_MAX_DAMAGE_BOXES 8

/* The boxes are whole pixels, do not overlap, and are in the order of their left edges. */
typedef struct
{
  int n_boxes;
  SnailBox boxes[SNAIL_MAX_DAMAGE_BOXES];
} SnailDamage;

/* Encloses every pixel that differs between @figure and the same figure at @earlier_step. */
SnailDamage
snail_damage_find (const SnailFigure *figure, const SnailView *view, gint64 earlier_step);

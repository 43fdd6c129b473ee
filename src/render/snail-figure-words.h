/* A figure in words, for those who cannot see it and for those who present it. */

#pragma once

#include "snail-figure.h"

/* Such as "Spiral, 5 by 5: Top Left, Clockwise, Inward". */
char *snail_figure_describe (const SnailFigure *self);

/* What to say about its step. No hidden number is told. */
char *snail_figure_make_notes (const SnailFigure *self);

/* A whole lecture on one spiral, as a list of slides. */

#pragma once

#include "snail-slide.h"

/* An array of SnailSlide. Of @chosen, the spiral, the colors, the title, the code and its names
 * count. What does not apply to the spiral is left out. */
GArray *snail_lesson_new (const SnailFigure *chosen);

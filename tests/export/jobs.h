/* Makes jobs, and the pixels that they should give. */

#pragma once

#include "snail-export.h"

SnailFigure make_figure (int size, int width, int height);
const SnailFormat *get_format (const char *name);
SnailJob *make_job (SnailJobKind kind, const char *format, int size, int width, int height);

cairo_surface_t *paint_frame (const SnailJob *job, gint64 frame);

/* The largest difference in any channel of any pixel. */
int compare (cairo_surface_t *image, const guint32 *pixels);

/* Calls @func with a small job of each kind in each of its formats. */
void for_each_job (void (*func) (const SnailJob *job));

/* The export failed for @cause, and the folder holds just the file @old as it was. Removes that. */
void assert_left_alone (const char *old, const GError *error, const char *cause);

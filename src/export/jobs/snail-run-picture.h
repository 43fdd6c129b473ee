/* One moment of a run as a slide: what happened in words, the lines that ran, and the grid. */

#pragma once

#include "snail-layout.h"
#include "snail-snapshot.h"

typedef struct _SnailRunPicture SnailRunPicture;

/* It copies what it needs of @snapshot. */
SnailRunPicture *snail_run_picture_new (SnailExecution *execution, const SnailSnapshot *snapshot);
void snail_run_picture_free (SnailRunPicture *self);

/* One to a line. */
const char *snail_run_picture_get_sentences (const SnailRunPicture *self);

/* Of @style, only the background counts. */
void snail_run_picture_draw (const SnailRunPicture *self,
                             SnailDrawing *drawing,
                             const SnailStyle *style,
                             const SnailView *view);

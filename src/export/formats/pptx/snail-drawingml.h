/* The drawing interface's back end for PowerPoint. It makes the shapes of one slide. */

#pragma once

#include "snail-job.h"

/* A slide's first relationships are its layout and its notes. Its images follow. */
#define SNAIL_FIRST_IMAGE_RELATION 3

typedef struct
{
  GBytes *file;
  const char *extension;
} SnailSlideImage;

typedef struct
{
  GString *shapes;
  GArray *images;
  gboolean has_title;
  gboolean is_cover;
} SnailSlideContent;

/* @description is the alternative text of the grid. If its animation cannot be made, @error is
 * set, and the content has a still. */
SnailSlideContent snail_drawingml_draw_frame (const SnailJob *job,
                                              gint64 frame,
                                              const char *description,
                                              GError **error);
void snail_slide_content_clear (SnailSlideContent *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailSlideContent, snail_slide_content_clear)

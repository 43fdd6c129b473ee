/* A window that pages through a lesson on the full screen. A slide's figure can go live, in a
 * document of the slideshow's own, so that nothing done to it reaches the user's figure.
 */

#pragma once

#include <adwaita.h>

#include "snail-job.h"

#define SNAIL_TYPE_SLIDESHOW (snail_slideshow_get_type ())
G_DECLARE_FINAL_TYPE (SnailSlideshow, snail_slideshow, SNAIL, SLIDESHOW, GtkApplicationWindow)

/* Takes over @lesson, and opens at its @frame on the monitor of @owner, which it does not outlive.
 */
GtkWindow *snail_slideshow_new (GtkWindow *owner, SnailJob *lesson, gint64 frame);

/* What Snail offers to other programs, through the clipboard or a drag. */

#pragma once

#include <gtk/gtk.h>

#include "snail-document.h"

#define SNAIL_MAX_CLIPBOARD_CELLS 1000000

/* A program that pastes a picture holds all of its pixels, so Snail proposes none that is larger.
 */
#define SNAIL_MAX_PROPOSED_CLIPBOARD_PIXELS (4320 * 4320)

/* Makes long text safe to offer, from any widget. Call it before any widget exists, so that it
 * comes before GTK registers its own serializers.
 */
void snail_clipboard_register_serializers (void);

/* Offers each of @results, the bytes of the job at the same index. */
GdkContentProvider *snail_clipboard_make_content (const GPtrArray *jobs, const GPtrArray *results);

/* Offers the picture, and a file of it for programs that take only files. */
GdkContentProvider *snail_clipboard_make_drag (SnailDocument *document, GError **error);

/* The last pass of the SVG encoder. */

#pragma once

#include <glib.h>

/* Returns @svg, as cairo wrote it, with ids that depend on its contents alone. cairo gives the
 * glyphs of every file the same ids, which clash in a web page, and counts its surfaces through
 * the life of the process, which makes the same picture differ. */
char *snail_svg_rename_ids (const char *svg, gsize length);

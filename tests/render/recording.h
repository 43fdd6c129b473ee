/* A back end that keeps what is drawn, so that tests can ask what is where. */

#pragma once

#include "snail-painter.h"

/* A shape, or a text by itself as the label of a shape with no paths. */
typedef struct
{
  SnailPart part;
  SnailShape shape;
  SnailBox box; /* Of the area, or else the line, or else the text or the image. */
} Item;

typedef struct
{
  SnailDrawing drawing;
  GArray *items;
  GStringChunk *strings;
  GPtrArray *spans;
  SnailPart part;
  gboolean is_in_group;

  SnailLayout layout; /* Of the figure, if one was recorded. */
} Recording;

Recording *recording_new (double width, double height);
void recording_free (Recording *self);

/* The figure with these options, such as "rows=4 columns=4 arrows=true". */
SnailFigure make_figure (const char *options);

/* That figure on a slide. */
Recording *record_figure (const SnailFigure *figure);
Recording *record (const char *options);

#define FOR_EACH_ITEM(item, recording, in_part)                                                    \
  for (const Item *item = (const Item *) (recording)->items->data;                                 \
       item < (const Item *) (recording)->items->data + (recording)->items->len; item++)           \
    if (item->part == (in_part))

gboolean item_holds (const Item *item, SnailPoint point);

/* Whether @item is a filled or stroked arrow, and if so where it points. */
gboolean item_is_arrow (const Item *item, SnailHeading *heading);

SnailPoint recording_get_center (const Recording *self, int row, int col);

/* The one shape of the grid that is the cell at @row and @col. */
const Item *recording_get_cell (const Recording *self, int row, int col);

/* The first item of @part that says @string, or NULL. */
const Item *recording_find_text (const Recording *self, SnailPart part, const char *string);

/* What @part says, in the order of drawing, with "|" between texts. */
char *recording_read (const Recording *self, SnailPart part);

/* WCAG 2, written out again so that it cannot share a bug with the painter. */
double get_luminance (SnailColor color);
double get_contrast (SnailColor a, SnailColor b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recording, recording_free)

/* All that the painter asks of a back end: shapes, text, images and groups. */

#pragma once

#include "snail-cairo.h"
#include "snail-path.h"

/* The most that a character of a number, or of monospaced text, may take, in ems. */
#define SNAIL_DIGIT_WIDTH 0.62

typedef enum
{
  SNAIL_TEXT_BOLD = 1 << 0,
  SNAIL_TEXT_MONO = 1 << 1,
  SNAIL_TEXT_WRAP = 1 << 2,
  SNAIL_TEXT_LEFT = 1 << 3, /* Text is centered unless one of these three says otherwise. */
  SNAIL_TEXT_RIGHT = 1 << 4,
  SNAIL_TEXT_TOP = 1 << 5,
  SNAIL_TEXT_UPWARD = 1 << 6, /* It reads from the bottom of its box to the top. */
  SNAIL_TEXT_NUMBER = 1 << 7, /* Bold digits, "-" or "?", known to fit. There may be thousands. */
} SnailTextFlags;

/* Some bytes of a text, in a look of their own. */
typedef struct
{
  guint start;
  guint end;
  SnailColor color;
  gboolean is_bold;
} SnailSpan;

/* Plain text, never markup. It is drawn as much smaller than @size as it takes to fit @box. */
typedef struct
{
  const char *string;
  SnailBox box;
  double size;
  SnailColor color;
  SnailTextFlags flags;
  const SnailSpan *spans; /* In order, and only in a text of one line. */
  guint n_spans;
} SnailText;

typedef struct
{
  SnailColor color;
  double width;
  double dash;       /* The length of a dash and its space together, or 0 for a solid line. */
  gboolean is_round; /* At its ends and corners. */
} SnailPen;

#define SNAIL_DASH_SHARE 0.6

/* The area, the line and the label may each be left empty. No later shape of its group covers the
 * label. A label with a size but no string is the look of what a user may type there. */
typedef struct
{
  SnailPath area;
  SnailColor fill;
  SnailPath line;
  SnailPen pen;
  SnailText label;
} SnailShape;

/* What a group shows. Groups do not nest. */
typedef enum
{
  SNAIL_PART_PAPER,
  SNAIL_PART_TITLE,
  SNAIL_PART_INDICES,
  SNAIL_PART_GRID,
  SNAIL_PART_MARKS,
  SNAIL_PART_LEGEND,
  SNAIL_PART_HEADLINE,
  SNAIL_PART_NARRATION,
  SNAIL_PART_PANEL,
  SNAIL_PART_LISTING,
  SNAIL_PART_COVER_TITLE, /* One text, like the next, which may have several paragraphs. */
  SNAIL_PART_SUBTITLE,
  SNAIL_PART_PAGE_NUMBER, /* A deck leaves it out, as it numbers its slides itself. */
} SnailPart;

typedef struct _SnailDrawing SnailDrawing;

typedef struct
{
  void (*add_shape) (SnailDrawing *self, const SnailShape *shape);
  void (*add_text) (SnailDrawing *self, const SnailText *text);

  /* Stretches an opaque image surface over @box, without smoothing. */
  void (*add_image) (SnailDrawing *self, cairo_surface_t *image, SnailBox box);

  /* @clip is NULL unless some of the group must be cut off, as when the grid is zoomed. */
  void (*begin_group) (SnailDrawing *self, SnailPart part, const SnailBox *clip);
  void (*end_group) (SnailDrawing *self);
} SnailDrawingFuncs;

/* A back end has this as its first member. */
struct _SnailDrawing
{
  const SnailDrawingFuncs *funcs;
  SnailBox exposed; /* What lies outside it need not be drawn. */
};

static inline void
snail_drawing_add_shape (SnailDrawing *self, const SnailShape *shape)
{
  self->funcs->add_shape (self, shape);
}

static inline void
snail_drawing_add_text (SnailDrawing *self, const SnailText *text)
{
  self->funcs->add_text (self, text);
}

static inline void
snail_drawing_add_image (SnailDrawing *self, cairo_surface_t *image, SnailBox box)
{
  self->funcs->add_image (self, image, box);
}

static inline void
snail_drawing_begin_group (SnailDrawing *self, SnailPart part, const SnailBox *clip)
{
  self->funcs->begin_group (self, part, clip);
}

static inline void
snail_drawing_end_group (SnailDrawing *self)
{
  self->funcs->end_group (self);
}

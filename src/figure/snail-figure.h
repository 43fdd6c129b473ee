/* A figure is everything that decides what a picture shows, as a value that can be copied to a
 * thread. snail-option.h reads and writes its fields as text.
 */

#pragma once

#include "snail-number-list.h"
#include "snail-palette.h"
#include "snail-program-spec.h"

#define SNAIL_MIN_CANVAS 16
#define SNAIL_MAX_CANVAS 16384
#define SNAIL_MAX_TITLE 200

typedef enum
{
  SNAIL_COLOR_BY_ORDER,
  SNAIL_COLOR_BY_SEGMENT,
  SNAIL_COLOR_BY_RING,
  SNAIL_COLOR_BY_DIRECTION,
} SnailColorBy;

extern const SnailChoice snail_color_bys[];

typedef enum
{
  SNAIL_BACKGROUND_WHITE,
  SNAIL_BACKGROUND_DARK,
  SNAIL_BACKGROUND_TRANSPARENT,
} SnailBackground;

extern const SnailChoice snail_backgrounds[];

/* The color of what stands beside the grid, where a transparent background leaves that open. */
typedef enum
{
  SNAIL_INK_DARK,
  SNAIL_INK_LIGHT,
} SnailInk;

extern const SnailChoice snail_inks[];

typedef struct
{
  SnailPalette palette;
  SnailColorBy color_by;
  SnailBackground background;
  SnailInk ink;
  SnailMethod explain;
  SnailLanguage code;
  SnailNames names;
  SnailMistake mistake;
  const SnailLoopShape *shape; /* Of that mistake, as the checker found it. Or NULL. */
  gboolean numbers;
  gboolean arrows;
  gboolean indices;
  gboolean legend;
  int index_base;
  char *title; /* NULL for none. */
  SnailNumberList *highlights;
  SnailNumberList *blanks;
} SnailStyle;

/* The size of an export in pixels. With a width of 0, the figure has its own shape. */
typedef struct
{
  int width;
  int height;
} SnailCanvasSize;

typedef struct
{
  SnailSpiral spiral;
  gint64 step;
  SnailStyle style;
  SnailCanvasSize canvas;
  gboolean is_question; /* Its mistake is not told yet. A lesson or a presentation sets this. */
  SnailProblem problem; /* That of its listing. A lesson sets this. */
} SnailFigure;

SnailFigure snail_figure_copy (const SnailFigure *self);
void snail_figure_clear (SnailFigure *self);

/* A blank @title stands for none. */
gboolean snail_style_set_title (SnailStyle *self, const char *title, GError **error);

gboolean snail_style_is_highlighted (const SnailStyle *self, gint64 number);
gboolean snail_style_is_blank (const SnailStyle *self, gint64 number);
const SnailTheme *snail_style_get_theme (const SnailStyle *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailFigure, snail_figure_clear)

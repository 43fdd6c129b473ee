#include "snail-slide-colors.h"

#include "snail-cairo-drawing.h"
#include "snail-layout.h"

/* What lies under an area is judged at this many points across, and as many down. */
#define N_SAMPLES 4

struct _SnailSlideColors
{
  const SnailStyle *style;
  SnailCairoDrawing ground; /* A mask of the slide, opaque where the topmost color is fixed. */
  GArray *areas;            /* The box of each shape that hides the paper. */
};

SnailSlideColors *
snail_slide_colors_new (const SnailStyle *style)
{
  g_autoptr (cairo_surface_t) mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);
  cairo_t *cr = cairo_create (mask);
  SnailSlideColors *self = g_new (SnailSlideColors, 1);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  self->style = style;
  self->ground = snail_cairo_drawing_make (cr);
  self->areas = g_array_new (FALSE, FALSE, sizeof (SnailBox));
  return self;
}

void
snail_slide_colors_free (SnailSlideColors *self)
{
  snail_cairo_drawing_clear (&self->ground);
  cairo_destroy (self->ground.cr);
  g_array_unref (self->areas);
  g_free (self);
}

/* As parts/theme.xml has them. Code takes the colors of links, since a template makes those to be
 * read as text, which its accents need not be. */
static const char *
find_color_name (const SnailSlideColors *self, SnailColor color)
{
  const SnailTheme *theme = snail_style_get_theme (self->style);
  SnailColor plain_ink = snail_color_choose_ink (theme->paper);
  const struct
  {
    SnailColor color;
    const char *name;
  } names[] = {
    { theme->ink, "tx1" },          { plain_ink, "tx1" },
    { theme->paper, "bg1" },        { plain_ink ^ SNAIL_WHITE, "bg1" },
    { theme->dim_ink, "tx2" },      { theme->empty_cell, "bg2" },
    { theme->boundary, "accent1" }, { theme->alarm, "accent2" },
    { theme->rule, "accent3" },     { theme->highlight, "accent5" },
    { theme->keyword, "hlink" },    { theme->literal, "folHlink" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].color == color)
      return names[i].name;

  return NULL;
}

static void
cover_ground (SnailSlideColors *self, const SnailShape *shape, gboolean is_fixed)
{
  if (shape->area.length > 0)
    {
      SnailBox box = snail_path_get_bounds (&shape->area);

      g_array_append_val (self->areas, box);
    }

  cairo_set_operator (self->ground.cr, is_fixed ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_CLEAR);
  snail_drawing_add_shape (&self->ground.drawing,
                           &(SnailShape){ shape->area, shape->fill, shape->line, shape->pen });
  cairo_surface_flush (cairo_get_target (self->ground.cr));
}

static gboolean
is_fixed_at (const SnailSlideColors *self, double x, double y)
{
  cairo_surface_t *mask = cairo_get_target (self->ground.cr);
  gsize row = (gsize) CLAMP (y, 0, SNAIL_SLIDE_HEIGHT - 1);
  gsize col = (gsize) CLAMP (x, 0, SNAIL_SLIDE_WIDTH - 1);

  return cairo_image_surface_get_data (mask)[row * cairo_image_surface_get_stride (mask) + col] > 0;
}

static gboolean
is_area_fixed (const SnailSlideColors *self, const SnailShape *shape)
{
  const SnailPalette *palette = &self->style->palette;
  SnailBox box = snail_path_get_bounds (&shape->area);
  int votes = 0;

  if (find_color_name (self, shape->fill) == NULL)
    return TRUE;

  /* A palette may end in black or white, and must not have that end turned over. */
  for (guint i = 0; i < palette->n_stops; i++)
    if (palette->stops[i] == shape->fill)
      return TRUE;

  for (int row = 0; row < N_SAMPLES; row++)
    for (int col = 0; col < N_SAMPLES; col++)
      votes += is_fixed_at (self, box.left + snail_box_width (box) * (col + 0.5) / N_SAMPLES,
                            box.top + snail_box_height (box) * (row + 0.5) / N_SAMPLES);

  return 2 * votes > N_SAMPLES * N_SAMPLES;
}

/* A ring does not stand on what it surrounds, so only the middles of straight pieces count. */
static gboolean
is_line_fixed (const SnailSlideColors *self, const SnailShape *shape)
{
  const SnailPathElement *elements = shape->line.elements;
  int lead = 0;

  if (find_color_name (self, shape->pen.color) == NULL)
    return TRUE;

  for (const SnailPathElement *s = elements + 1; s < elements + shape->line.length; s++)
    if (s->kind == SNAIL_PATH_LINE || s->kind == SNAIL_PATH_CLOSE)
      lead +=
          is_fixed_at (self, (s[-1].end.x + s->end.x) / 2, (s[-1].end.y + s->end.y) / 2) ? 1 : -1;

  return lead > 0;
}

gboolean
snail_slide_colors_add_shape (SnailSlideColors *self, const SnailShape *shape)
{
  gboolean is_fixed =
      shape->area.length > 0 ? is_area_fixed (self, shape) : is_line_fixed (self, shape);

  cover_ground (self, shape, is_fixed);
  return is_fixed;
}

void
snail_slide_colors_add_picture (SnailSlideColors *self, SnailBox box)
{
  cover_ground (self, &(SnailShape){ snail_path_make_box (box, 0) }, TRUE);
}

/* A box may be far larger than its text, so the place to look is where the text is aligned. */
static SnailPoint
locate_text (const SnailText *text)
{
  SnailPoint place = snail_box_center (text->box);

  if (text->flags & SNAIL_TEXT_LEFT)
    place.x = text->box.left + text->size / 2;
  else if (text->flags & SNAIL_TEXT_RIGHT)
    place.x = text->box.right - text->size / 2;
  if (text->flags & SNAIL_TEXT_TOP)
    place.y = text->box.top + text->size / 2;

  return place;
}

gboolean
snail_slide_colors_is_text_fixed (const SnailSlideColors *self, const SnailText *text)
{
  SnailPoint place = locate_text (text);

  return is_fixed_at (self, place.x, place.y);
}

static gboolean
is_text_on_paper (const SnailSlideColors *self, const SnailText *text)
{
  SnailBox spot = snail_box_around (locate_text (text), 1, 1);

  for (guint i = self->areas->len; i > 0; i--)
    if (snail_boxes_overlap (g_array_index (self->areas, SnailBox, i - 1), spot))
      return FALSE;

  return TRUE;
}

SnailFill
snail_fill_make (const SnailSlideColors *colors, SnailColor color, gboolean is_fixed)
{
  const char *name = is_fixed ? NULL : find_color_name (colors, color);
  SnailFill self;

  if (name != NULL)
    g_snprintf (self.xml, sizeof self.xml, "<a:solidFill><a:schemeClr val=\"%s\"/></a:solidFill>",
                name);
  else
    g_snprintf (self.xml, sizeof self.xml, "<a:solidFill><a:srgbClr val=\"%06X\"/></a:solidFill>",
                color);

  return self;
}

SnailFill
snail_fill_make_for_placeholder (const SnailSlideColors *colors,
                                 SnailColor color,
                                 gboolean is_fixed)
{
  if (!is_fixed && g_strcmp0 (find_color_name (colors, color), "tx1") == 0)
    return (SnailFill){ "" };

  return snail_fill_make (colors, color, is_fixed);
}

SnailFill
snail_fill_make_for_text (const SnailSlideColors *colors, const SnailText *text, SnailColor color)
{
  gboolean is_fixed = snail_slide_colors_is_text_fixed (colors, text);

  if (!is_fixed && g_strcmp0 (find_color_name (colors, color), "tx1") == 0 &&
      snail_has_automatic_ink (snail_style_get_theme (colors->style)) &&
      is_text_on_paper (colors, text))
    return (SnailFill){ "" };

  return snail_fill_make (colors, color, is_fixed);
}

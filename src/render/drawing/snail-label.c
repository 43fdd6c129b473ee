#include "snail-label.h"

#include <math.h>

#define SANS_FAMILY "Cantarell,Adwaita Sans,Sans"
#define MONO_FAMILY "Monospace"
#define MIN_SIZE 1.0
#define SHRINK_STEP 0.94

static void
set_font (PangoLayout *layout, double size, SnailLabelFlags flags)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font,
                                            flags & SNAIL_LABEL_MONO ? MONO_FAMILY : SANS_FAMILY);
  pango_font_description_set_weight (font, flags & SNAIL_LABEL_BOLD ? PANGO_WEIGHT_BOLD
                                                                    : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

PangoLayout *
snail_label_make_layout (const char *text, double size, SnailLabelFlags flags)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  /* A picture is scaled and projected, so it must not be tuned to this screen. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  layout = pango_layout_new (context);
  g_object_unref (context);
  set_font (layout, size, flags);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static void
keep_together (PangoAttrList *attributes, guint start, guint end)
{
  PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (attributes, attribute);
}

/* Pango would also break inside a Korean word, and inside "(1, 2)". */
static void
wrap_at_spaces (PangoLayout *layout, double width)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *no_hyphens = pango_attr_insert_hyphens_new (FALSE);
  const char *text = pango_layout_get_text (layout);
  guint start = 0;
  guint end = 0;

  for (; text[end] != '\0'; end++)
    {
      gboolean in_pair = end >= 2 && text[end - 1] == ',' && g_ascii_isdigit (text[end - 2]) &&
                         g_strstr_len (text + start, end - start, "(") != NULL;

      if (g_ascii_isspace (text[end]) && !in_pair)
        {
          keep_together (attributes, start, end + (text[end] == ' '));
          start = end + 1;
        }
    }
  keep_together (attributes, start, end);
  pango_attr_list_insert (attributes, no_hyphens);

  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width));
}

static SnailBox
measure (PangoLayout *layout)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return snail_box_make (extents.x, extents.y, extents.width, extents.height);
}

void
snail_label_draw (cairo_t *cr,
                  const char *text,
                  SnailBox box,
                  double size,
                  SnailColor color,
                  SnailLabelFlags flags)
{
  g_autoptr (PangoLayout) layout = NULL;
  SnailBox clip, extents;
  double spare_width, spare_height, x, y;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  if (size < MIN_SIZE ||
      snail_box_is_empty (snail_box_intersect (snail_box_grow (box, size), clip)))
    return;

  layout = snail_label_make_layout (text, size, flags);
  if (flags & SNAIL_LABEL_WRAP)
    wrap_at_spaces (layout, snail_box_width (box));
  pango_layout_set_alignment (layout,
                              flags & SNAIL_LABEL_LEFT ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);

  while (TRUE)
    {
      extents = measure (layout);
      spare_width = snail_box_width (box) - snail_box_width (extents);
      spare_height = snail_box_height (box) - snail_box_height (extents);
      if (spare_width >= -1 && spare_height >= -1)
        break;

      size *= SHRINK_STEP;
      if (size < MIN_SIZE)
        return;
      set_font (layout, size, flags);
    }

  x = flags & SNAIL_LABEL_LEFT ? 0 : spare_width / (flags & SNAIL_LABEL_RIGHT ? 1 : 2);
  y = flags & SNAIL_LABEL_TOP ? 0 : spare_height / 2;

  snail_set_color (cr, color);
  cairo_move_to (cr, round (box.left + x - extents.left), round (box.top + y - extents.top));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

gboolean
snail_label_has_fonts (const char *text)
{
  g_autoptr (PangoLayout) layout = snail_label_make_layout (text, 16, SNAIL_LABEL_BOLD);

  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

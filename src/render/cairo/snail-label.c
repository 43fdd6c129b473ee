#include "snail-label.h"

#include <math.h>
#include <string.h>

#define SANS_FAMILY "Cantarell,Adwaita Sans,Sans"
#define MONO_FAMILY "Monospace"
#define MIN_SIZE 1.0
#define SHRINK_STEP 0.94

/* By this many ems a space of the Latin font is narrower than one of the Korean font. */
#define SPACE_SHORTFALL 0.13

PangoContext *
snail_label_make_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* A picture is scaled and projected, so it must not be tuned to this screen. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  return context;
}

PangoFontDescription *
snail_label_make_font (double size, SnailTextFlags flags)
{
  PangoFontDescription *font = pango_font_description_new ();
  gboolean is_bold = (flags & (SNAIL_TEXT_BOLD | SNAIL_TEXT_NUMBER)) != 0;

  pango_font_description_set_family_static (font,
                                            flags & SNAIL_TEXT_MONO ? MONO_FAMILY : SANS_FAMILY);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  return font;
}

void
snail_add_attribute (PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (attributes, attribute);
}

/* Whether a line may end at the white space at @space, in the word that began at @word. */
static gboolean
may_break_at (const char *word, const char *space)
{
  const char *next = space + 1;
  gboolean is_in_pair = space - word >= 2 && space[-1] == ',' && g_ascii_isdigit (space[-2]) &&
                        memchr (word, '(', space - word) != NULL;
  gboolean leaves_one_word = next[strcspn (next, " \n")] != ' ';

  return *space == '\n' || !(is_in_pair || leaves_one_word);
}

/* Pango would also break inside a Korean word, inside "(1, 2)", and before a last word. */
static void
break_at_spaces (PangoAttrList *attributes, const char *string)
{
  const char *word = string;
  const char *p;

  for (p = string; *p != '\0'; p++)
    {
      if (g_ascii_isspace (*p) && may_break_at (word, p))
        {
          snail_add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), word - string,
                               p - string + (*p == ' '));
          word = p + 1;
        }
    }

  snail_add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), word - string, p - string);
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
}

/* Between Hangul and a digit the space comes from the Latin font, and would all but vanish. */
static void
widen_spaces (PangoAttrList *attributes, const char *string, double size)
{
  for (const char *p = strchr (string, ' '); p != NULL; p = strchr (p + 1, ' '))
    if (p > string && g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (p))) !=
                          g_unichar_iswide (g_utf8_get_char (p + 1)))
      snail_add_attribute (
          attributes,
          pango_attr_letter_spacing_new (pango_units_from_double (SPACE_SHORTFALL * size)),
          p - string, p - string + 1);
}

static void
set_style (PangoLayout *layout, const SnailText *text, double size)
{
  g_autoptr (PangoFontDescription) font = snail_label_make_font (size, text->flags);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (text->flags & SNAIL_TEXT_WRAP)
    break_at_spaces (attributes, text->string);
  widen_spaces (attributes, text->string, size);

  /* Text with no letters would get the font for the user's language, unlike the lines round it. */
  if (text->flags & SNAIL_TEXT_MONO)
    pango_attr_list_insert (attributes,
                            pango_attr_language_new (pango_language_from_string ("en")));

  for (guint i = 0; i < text->n_spans; i++)
    {
      const SnailSpan *span = &text->spans[i];

      snail_add_attribute (attributes,
                           pango_attr_foreground_new ((span->color >> 16 & 0xff) * 0x101,
                                                      (span->color >> 8 & 0xff) * 0x101,
                                                      (span->color & 0xff) * 0x101),
                           span->start, span->end);
      if (span->is_bold)
        snail_add_attribute (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD), span->start,
                             span->end);
    }

  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
}

/* The width and height of the box, as the text reads. */
static SnailPoint
get_room (const SnailText *text)
{
  double width = snail_box_width (text->box);
  double height = snail_box_height (text->box);

  return text->flags & SNAIL_TEXT_UPWARD ? (SnailPoint){ height, width }
                                         : (SnailPoint){ width, height };
}

PangoLayout *
snail_label_lay_out (PangoContext *context, const SnailText *text)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  SnailPoint room = get_room (text);
  double size = text->size;

  pango_layout_set_text (layout, text->string, -1);
  pango_layout_set_alignment (layout, text->flags & SNAIL_TEXT_LEFT ? PANGO_ALIGN_LEFT
                                                                    : PANGO_ALIGN_CENTER);
  if (text->flags & SNAIL_TEXT_WRAP)
    {
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_width (layout, pango_units_from_double (room.x));
    }

  while (size >= MIN_SIZE)
    {
      int width, height;

      set_style (layout, text, size);
      pango_layout_get_pixel_size (layout, &width, &height);
      if (width <= room.x + 1 && height <= room.y + 1)
        return g_steal_pointer (&layout);

      size *= SHRINK_STEP;
    }

  return NULL;
}

void
snail_label_draw (cairo_t *cr, PangoContext *context, const SnailText *text)
{
  g_autoptr (PangoLayout) layout = snail_label_lay_out (context, text);
  SnailPoint room = get_room (text);
  PangoRectangle extents;
  double x, y;

  if (layout == NULL)
    return;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  x = text->flags & SNAIL_TEXT_LEFT
          ? 0
          : (room.x - extents.width) / (text->flags & SNAIL_TEXT_RIGHT ? 1 : 2);
  y = text->flags & SNAIL_TEXT_TOP ? 0 : (room.y - extents.height) / 2;
  x -= extents.x;
  y -= extents.y;

  cairo_save (cr);
  if (text->flags & SNAIL_TEXT_UPWARD)
    {
      cairo_move_to (cr, round (text->box.left + y), round (text->box.bottom - x));
      cairo_rotate (cr, -G_PI_2);
    }
  else
    {
      cairo_move_to (cr, round (text->box.left + x), round (text->box.top + y));
    }

  snail_set_color (cr, text->color);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

gboolean
snail_label_has_fonts (const char *string)
{
  PangoContext *context = snail_label_make_context ();
  g_autoptr (PangoLayout) layout = pango_layout_new (context);

  g_object_unref (context);
  pango_layout_set_text (layout, string, -1);
  set_style (layout, &(SnailText){ string, .flags = SNAIL_TEXT_BOLD }, 16);
  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

#include "snail-drawingml-shape.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "snail-label.h"
#include "snail-layout.h"

/* A slide is 13⅓ inches wide, so a pixel is half a point. */
#define EMU_PER_PIXEL 6350
#define HUNDREDTHS_PER_PIXEL 50
#define MIN_FONT_SIZE 100

/* Words are fitted to this share of their box, as the reader's fonts may be wider than ours. */
#define WIDTH_SHARE 0.95

/* What lies under an area is judged at this many points across, and as many down. */
#define N_SAMPLES 4

/* The last two attributes both ask for a stand-in of fixed pitch. */
#define MONO_FONT                                                                                  \
  "<a:latin typeface=\"Consolas\" panose=\"020B0609020204030204\" pitchFamily=\"49\"/>"

#define append(self, ...) g_string_append_printf ((self)->xml, __VA_ARGS__)

SnailShapeWriter
snail_shape_writer_make (GString *xml, const SnailStyle *style)
{
  g_autoptr (cairo_surface_t) mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);
  cairo_t *cr = cairo_create (mask);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);

  /* The slide's own tree of shapes has the first ID. */
  return (SnailShapeWriter){ xml,
                             1,
                             snail_label_make_context (),
                             style,
                             snail_cairo_drawing_make (cr),
                             g_array_new (FALSE, FALSE, sizeof (SnailBox)) };
}

void
snail_shape_writer_clear (SnailShapeWriter *self)
{
  snail_cairo_drawing_clear (&self->ground);
  g_clear_pointer (&self->ground.cr, cairo_destroy);
  g_clear_object (&self->context);
  g_clear_pointer (&self->areas, g_array_unref);
}

static long
to_emu (double pixels)
{
  return lround (pixels * EMU_PER_PIXEL);
}

char *
snail_escape_for_office (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_auto (GStrv) pieces = NULL;

  if (strstr (escaped, "_x") == NULL)
    return g_steal_pointer (&escaped);

  pieces = g_regex_split_simple ("_(?=x[[:xdigit:]]{4}_)", escaped, 0, 0);
  return g_strjoinv ("_x005F_", pieces);
}

static void
write_attribute (SnailShapeWriter *self, const char *name, const char *value)
{
  g_autofree char *escaped = snail_escape_for_office (value);

  append (self, " %s=\"%s\"", name, escaped);
}

static void
write_name (SnailShapeWriter *self, const char *name, const char *description)
{
  append (self, "<p:cNvPr id=\"%d\"", ++self->last_id);
  write_attribute (self, "name", name);
  if (description != NULL)
    write_attribute (self, "descr", description);
  append (self, "/>");
}

static void
write_extent (SnailShapeWriter *self, const char *offset, const char *extent, SnailBox box)
{
  append (self, "<a:%s x=\"%ld\" y=\"%ld\"/><a:%s cx=\"%ld\" cy=\"%ld\"/>", offset,
          to_emu (box.left), to_emu (box.top), extent, MAX (to_emu (snail_box_width (box)), 1),
          MAX (to_emu (snail_box_height (box)), 1));
}

static void
write_place (SnailShapeWriter *self, SnailBox box)
{
  append (self, "<a:xfrm>");
  write_extent (self, "off", "ext", box);
  append (self, "</a:xfrm>");
}

/* Colors */

/* As parts/theme.xml has them. Code takes the colors of links, since a template makes those to be
 * read as text, which its accents need not be. */
static const char *
find_color_name (const SnailShapeWriter *self, SnailColor color)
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
write_fill (SnailShapeWriter *self, SnailColor color, gboolean is_fixed)
{
  const char *name = is_fixed ? NULL : find_color_name (self, color);

  if (name != NULL)
    append (self, "<a:solidFill><a:schemeClr val=\"%s\"/></a:solidFill>", name);
  else
    append (self, "<a:solidFill><a:srgbClr val=\"%06X\"/></a:solidFill>", color);
}

static void
cover_ground (SnailShapeWriter *self, const SnailShape *shape, gboolean is_fixed)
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
is_fixed_at (const SnailShapeWriter *self, double x, double y)
{
  cairo_surface_t *mask = cairo_get_target (self->ground.cr);
  gsize row = (gsize) CLAMP (y, 0, SNAIL_SLIDE_HEIGHT - 1);
  gsize col = (gsize) CLAMP (x, 0, SNAIL_SLIDE_WIDTH - 1);

  return cairo_image_surface_get_data (mask)[row * cairo_image_surface_get_stride (mask) + col] > 0;
}

static gboolean
is_area_fixed (const SnailShapeWriter *self, const SnailShape *shape)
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
is_line_fixed (const SnailShapeWriter *self, const SnailShape *shape)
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

static gboolean
is_text_fixed (const SnailShapeWriter *self, const SnailText *text)
{
  SnailPoint place = locate_text (text);

  return is_fixed_at (self, place.x, place.y);
}

static gboolean
is_text_on_paper (const SnailShapeWriter *self, const SnailText *text)
{
  SnailBox spot = snail_box_around (locate_text (text), 1, 1);

  for (guint i = self->areas->len; i > 0; i--)
    if (snail_boxes_overlap (g_array_index (self->areas, SnailBox, i - 1), spot))
      return FALSE;

  return TRUE;
}

static void
write_text_fill (const SnailShapeWriter *self,
                 GString *xml,
                 const SnailText *text,
                 SnailColor color)
{
  gboolean is_fixed = is_text_fixed (self, text);

  if (is_fixed || g_strcmp0 (find_color_name (self, color), "tx1") != 0 ||
      !snail_has_automatic_ink (snail_style_get_theme (self->style)) ||
      !is_text_on_paper (self, text))
    write_fill (&(SnailShapeWriter){ xml, .style = self->style }, color, is_fixed);
}

/* Text */

const char *
snail_find_language_tag (const char *string)
{
  for (const char *p = string; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_get_script (g_utf8_get_char (p)) == G_UNICODE_SCRIPT_HANGUL)
      return "ko-KR";

  return "en-US";
}

/* How paragraphs look, as the XML that says so. */
typedef struct
{
  const char *paragraph;
  const char *run_attributes;
  const char *run_elements;
  const char *between; /* What ends a line, or NULL to make each a paragraph. */
  const char *ending;  /* What follows the last line, or NULL. */
} Markup;

static void
write_lines (GString *xml, const char *string, const Markup *markup)
{
  g_auto (GStrv) lines = g_strsplit (string, "\n", 0);
  g_autofree char *properties =
      g_strdup_printf ("lang=\"%s\"%s>%s", snail_find_language_tag (string), markup->run_attributes,
                       markup->run_elements);

  g_string_append_printf (xml, "<a:p>%s", markup->paragraph);

  /* What is typed into an empty paragraph takes the look of its end. */
  if (lines[0] == NULL)
    g_string_append_printf (xml, "<a:endParaRPr %s</a:endParaRPr>", properties);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *escaped = snail_escape_for_office (*line);

      if (**line != '\0')
        g_string_append_printf (xml, "<a:r><a:rPr %s</a:rPr><a:t>%s</a:t></a:r>", properties,
                                escaped);
      else if (markup->between == NULL)
        g_string_append_printf (xml, "<a:endParaRPr %s</a:endParaRPr>", properties);

      if (line[1] != NULL && markup->between != NULL)
        g_string_append (xml, markup->between);
      else if (line[1] != NULL)
        g_string_append_printf (xml, "</a:p><a:p>%s", markup->paragraph);
    }
  g_string_append_printf (xml, "%s</a:p>", markup->ending != NULL ? markup->ending : "");
}

void
snail_write_paragraphs (GString *xml, const char *string)
{
  write_lines (xml, string, &(Markup){ "", "", "" });
}

static long
fit_size (const SnailShapeWriter *self, const SnailText *text)
{
  SnailText narrower = *text;
  g_autoptr (PangoLayout) layout = NULL;
  double size = text->size;

  if (!(text->flags & (SNAIL_TEXT_MONO | SNAIL_TEXT_UPWARD)))
    narrower.box.right = text->box.left + WIDTH_SHARE * snail_box_width (text->box);

  if (!(text->flags & SNAIL_TEXT_NUMBER))
    {
      layout = snail_label_lay_out (self->context, &narrower);
      size = layout != NULL ? pango_units_to_double (pango_font_description_get_size (
                                  pango_layout_get_font_description (layout)))
                            : 0;
    }

  /* Half points, which is what a person would have chosen. */
  return MAX ((long) (size + 0.01) * HUNDREDTHS_PER_PIXEL, MIN_FONT_SIZE);
}

static const char *
get_alignment (const SnailText *text)
{
  if (text->flags & SNAIL_TEXT_LEFT)
    return "l";
  return text->flags & SNAIL_TEXT_RIGHT ? "r" : "ctr";
}

static void
write_span (SnailShapeWriter *self, const SnailText *text, long size, SnailSpan span)
{
  g_autofree char *piece = g_strndup (text->string + span.start, span.end - span.start);
  g_autofree char *escaped = snail_escape_for_office (piece);

  if (piece[0] == '\0')
    return;

  append (self, "<a:r><a:rPr lang=\"%s\" sz=\"%ld\" b=\"%d\" noProof=\"1\">",
          snail_find_language_tag (piece), size,
          span.is_bold || (text->flags & SNAIL_TEXT_BOLD) != 0);
  write_text_fill (self, self->xml, text, span.color);
  append (self, "%s</a:rPr><a:t>%s</a:t></a:r>", text->flags & SNAIL_TEXT_MONO ? MONO_FONT : "",
          escaped);
}

static void
write_spans (SnailShapeWriter *self, const SnailText *text, long size)
{
  guint done = 0;

  append (self, "<a:p><a:pPr algn=\"%s\"/>", get_alignment (text));
  for (guint i = 0; i < text->n_spans; i++)
    {
      write_span (self, text, size, (SnailSpan){ done, text->spans[i].start, text->color });
      write_span (self, text, size, text->spans[i]);
      done = text->spans[i].end;
    }
  write_span (self, text, size, (SnailSpan){ done, strlen (text->string), text->color });
  append (self, "</a:p>");
}

/* @frame is the box of the shape that holds @text. */
static void
write_body (SnailShapeWriter *self, const SnailText *text, SnailBox frame)
{
  SnailTextFlags flags = text->flags;
  g_autoptr (GString) elements = g_string_new (NULL);
  g_autofree char *paragraph = g_strdup_printf ("<a:pPr algn=\"%s\"/>", get_alignment (text));
  g_autofree char *attributes =
      g_strdup_printf (" sz=\"%ld\" b=\"%d\"%s", fit_size (self, text),
                       (flags & (SNAIL_TEXT_BOLD | SNAIL_TEXT_NUMBER)) != 0,
                       flags & SNAIL_TEXT_MONO ? " noProof=\"1\"" : "");

  /* Impress centers a line that may not wrap, whatever its alignment. */
  gboolean wraps = (flags & (SNAIL_TEXT_WRAP | SNAIL_TEXT_LEFT | SNAIL_TEXT_RIGHT)) != 0 &&
                   !(flags & SNAIL_TEXT_NUMBER);

  write_text_fill (self, elements, text, text->color);
  if (flags & SNAIL_TEXT_MONO)
    g_string_append (elements, MONO_FONT);

  append (self,
          "<p:txBody><a:bodyPr%s wrap=\"%s\" lIns=\"%ld\" tIns=\"%ld\" rIns=\"%ld\" bIns=\"%ld\" "
          "anchor=\"%s\">%s</a:bodyPr><a:lstStyle/>",
          flags & SNAIL_TEXT_UPWARD ? " vert=\"vert270\"" : "", wraps ? "square" : "none",
          to_emu (text->box.left - frame.left), to_emu (text->box.top - frame.top),
          to_emu (frame.right - text->box.right), to_emu (frame.bottom - text->box.bottom),
          flags & SNAIL_TEXT_TOP ? "t" : "ctr",
          flags & SNAIL_TEXT_WRAP ? "<a:normAutofit/>" : "<a:noAutofit/>");
  if (text->n_spans > 0)
    write_spans (self, text, fit_size (self, text));
  else
    write_lines (self->xml, text->string, &(Markup){ paragraph, attributes, elements->str });
  append (self, "</p:txBody>");
}

SnailBox
snail_write_text_box (SnailShapeWriter *self, const SnailText *text)
{
  append (self, "<p:sp><p:nvSpPr>");
  write_name (self, _ ("Text"), NULL);
  append (self, "<p:cNvSpPr txBox=\"1\"/><p:nvPr/></p:nvSpPr><p:spPr>");
  write_place (self, text->box);
  append (self, "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom><a:noFill/></p:spPr>");
  write_body (self, text, text->box);
  append (self, "</p:sp>\n");
  return text->box;
}

/* Placeholders */

static void
open_placeholder (SnailShapeWriter *self, const char *name, const char *attributes)
{
  append (self, "<p:sp><p:nvSpPr>");
  write_name (self, name, NULL);
  append (self,
          "<p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr><p:nvPr><p:ph %s/></p:nvPr></p:nvSpPr>",
          attributes);
}

static void
open_own_body (SnailShapeWriter *self, SnailBox box, gboolean is_at_top)
{
  append (self, "<p:spPr>");
  write_place (self, box);
  append (self,
          "</p:spPr><p:txBody><a:bodyPr lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\" anchor=\"%s\">"
          "<a:normAutofit/></a:bodyPr><a:lstStyle/>",
          is_at_top ? "t" : "ctr");
}

/* Plain ink is left to the template, which may have another color for its titles. */
static char *
make_placeholder_fill (const SnailShapeWriter *self, SnailColor color, gboolean is_fixed)
{
  GString *fill = g_string_new (NULL);

  if (is_fixed || g_strcmp0 (find_color_name (self, color), "tx1") != 0)
    write_fill (&(SnailShapeWriter){ fill, .style = self->style }, color, is_fixed);

  return g_string_free (fill, FALSE);
}

static char *
make_look (long size, SnailTextFlags flags)
{
  return g_strdup_printf (" sz=\"%ld\" b=\"%d\"", size, (flags & SNAIL_TEXT_BOLD) != 0);
}

/* A run with a line break after it, or else with a separator before it. */
static char *
make_step_run (const SnailShapeWriter *self, const SnailText *step, gboolean is_above)
{
  g_autofree char *look = make_look (fit_size (self, step), step->flags);
  g_autofree char *fill = make_placeholder_fill (self, step->color, FALSE);
  g_autofree char *escaped = snail_escape_for_office (step->string);
  g_autofree char *line_break = g_strdup_printf ("<a:br><a:rPr%s/></a:br>", look);

  return g_strdup_printf ("<a:r><a:rPr lang=\"%s\"%s>%s</a:rPr><a:t>%s%s</a:t></a:r>%s",
                          snail_find_language_tag (step->string), look, fill,
                          is_above ? "" : SNAIL_STEP_SEPARATOR, escaped,
                          is_above ? line_break : "");
}

void
snail_write_title (SnailShapeWriter *self,
                   const SnailText *text,
                   const SnailText *step,
                   gboolean is_cover)
{
  gboolean is_above = step != NULL && snail_box_center (step->box).y < text->box.top;
  g_autofree char *run = step != NULL ? make_step_run (self, step, is_above) : NULL;
  g_autofree char *look = make_look (fit_size (self, text), text->flags);
  g_autofree char *fill = make_placeholder_fill (self, text->color, FALSE);
  g_autofree char *line_break = g_strdup_printf ("<a:br><a:rPr%s/></a:br>", look);
  g_autofree char *opening =
      g_strdup_printf ("<a:pPr algn=\"%s\"/>%s", get_alignment (text), is_above ? run : "");

  open_placeholder (self, _ ("Title"), is_cover ? "type=\"ctrTitle\"" : "type=\"title\"");
  open_own_body (self, step != NULL ? snail_box_union (text->box, step->box) : text->box,
                 is_above || (text->flags & SNAIL_TEXT_TOP) != 0);
  write_lines (self->xml, text->string,
               &(Markup){ opening, look, fill, line_break, is_above ? NULL : run });
  append (self, "</p:txBody></p:sp>\n");
}

void
snail_write_subtitle (SnailShapeWriter *self, const SnailText *text)
{
  g_autofree char *look = make_look (fit_size (self, text), text->flags);
  g_autofree char *fill = make_placeholder_fill (self, text->color, is_text_fixed (self, text));
  g_autofree char *paragraph =
      g_strdup_printf ("<a:pPr algn=\"%s\"><a:spcBef><a:spcPts val=\"0\"/></a:spcBef></a:pPr>",
                       get_alignment (text));

  open_placeholder (self, _ ("Subtitle"), "type=\"subTitle\" idx=\"1\"");
  open_own_body (self, text->box, (text->flags & SNAIL_TEXT_TOP) != 0);
  write_lines (self->xml, text->string, &(Markup){ paragraph, look, fill });
  append (self, "</p:txBody></p:sp>\n");
}

void
snail_write_slide_number (SnailShapeWriter *self, int number)
{
  open_placeholder (self, _ ("Slide Number"), "type=\"sldNum\" sz=\"quarter\" idx=\"12\"");
  append (self,
          "<p:spPr/><p:txBody><a:bodyPr/><a:lstStyle/><a:p>"
          "<a:fld id=\"" SNAIL_NUMBER_FIELD "\" type=\"slidenum\"><a:t>%d</a:t></a:fld>"
          "</a:p></p:txBody></p:sp>\n",
          number);
}

/* Shapes */

static void
write_point (SnailShapeWriter *self, SnailPoint point, SnailBox frame)
{
  append (self, "<a:pt x=\"%ld\" y=\"%ld\"/>", to_emu (point.x - frame.left),
          to_emu (point.y - frame.top));
}

static void
write_path (SnailShapeWriter *self, const SnailPath *path, SnailBox frame, const char *attributes)
{
  static const char *const tags[] = { [SNAIL_PATH_MOVE] = "moveTo",
                                      [SNAIL_PATH_LINE] = "lnTo",
                                      [SNAIL_PATH_CURVE] = "cubicBezTo",
                                      [SNAIL_PATH_CLOSE] = "close" };

  if (path->length == 0)
    return;

  append (self, "<a:path w=\"%ld\" h=\"%ld\"%s>", MAX (to_emu (snail_box_width (frame)), 1),
          MAX (to_emu (snail_box_height (frame)), 1), attributes);

  for (const SnailPathElement *s = path->elements; s < path->elements + path->length; s++)
    {
      append (self, "<a:%s>", tags[s->kind]);
      for (int i = 0; i < 2 && s->kind == SNAIL_PATH_CURVE; i++)
        write_point (self, s->controls[i], frame);
      if (s->kind != SNAIL_PATH_CLOSE)
        write_point (self, s->end, frame);
      append (self, "</a:%s>", tags[s->kind]);
    }

  append (self, "</a:path>");
}

static void
write_pen (SnailShapeWriter *self, const SnailPen *pen, gboolean is_fixed)
{
  append (self, "<a:ln w=\"%ld\" cap=\"%s\">", to_emu (pen->width), pen->is_round ? "rnd" : "flat");
  write_fill (self, pen->color, is_fixed);
  append (self, "%s%s</a:ln>", pen->dash > 0 ? "<a:prstDash val=\"sysDash\"/>" : "",
          pen->is_round ? "<a:round/>" : "<a:miter lim=\"800000\"/>");
}

static SnailBox
measure_shape (const SnailShape *shape)
{
  SnailBox box = snail_path_get_bounds (shape->area.length > 0 ? &shape->area : &shape->line);

  if (shape->line.length > 0)
    box = snail_box_union (box, snail_path_get_bounds (&shape->line));
  if (shape->label.size > 0)
    box = snail_box_union (box, shape->label.box);

  return box;
}

SnailBox
snail_write_shape (SnailShapeWriter *self, const SnailShape *shape)
{
  SnailBox frame = measure_shape (shape);
  gboolean is_fixed =
      shape->area.length > 0 ? is_area_fixed (self, shape) : is_line_fixed (self, shape);
  SnailText label = shape->label;

  cover_ground (self, shape, is_fixed);

  append (self, "<p:sp><p:nvSpPr>");
  write_name (self, label.string != NULL ? label.string : _ ("Shape"), NULL);
  append (self, "<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>");
  write_place (self, frame);

  append (self, "<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/>"
                "<a:rect l=\"l\" t=\"t\" r=\"r\" b=\"b\"/><a:pathLst>");
  write_path (self, &shape->area, frame, " stroke=\"0\"");
  write_path (self, &shape->line, frame, " fill=\"none\"");
  append (self, "</a:pathLst></a:custGeom>");

  if (shape->area.length > 0)
    write_fill (self, shape->fill, is_fixed);
  else
    append (self, "<a:noFill/>");

  if (shape->line.length > 0)
    write_pen (self, &shape->pen, is_fixed);
  else
    append (self, "<a:ln><a:noFill/></a:ln>");
  append (self, "</p:spPr>");

  if (label.string == NULL)
    label.string = "";

  if (label.size > 0)
    write_body (self, &label, frame);
  else
    append (self, "<p:txBody><a:bodyPr wrap=\"none\" anchor=\"ctr\"/><a:lstStyle/>"
                  "<a:p><a:pPr algn=\"ctr\"/></a:p></p:txBody>");

  append (self, "</p:sp>\n");
  return frame;
}

SnailBox
snail_write_picture (SnailShapeWriter *self, SnailBox box, guint relation, const char *description)
{
  cover_ground (self, &(SnailShape){ snail_path_make_box (box, 0) }, TRUE);

  append (self, "<p:pic><p:nvPicPr>");
  write_name (self, _ ("Picture"), description);
  append (self,
          "<p:cNvPicPr><a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>"
          "<p:blipFill><a:blip r:embed=\"rId%u\"/><a:stretch><a:fillRect/></a:stretch>"
          "</p:blipFill><p:spPr>",
          relation);
  write_place (self, box);
  append (self, "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></p:spPr></p:pic>\n");
  return box;
}

void
snail_write_group (SnailShapeWriter *self,
                   const char *shapes,
                   SnailBox box,
                   const char *name,
                   const char *description)
{
  append (self, "<p:grpSp><p:nvGrpSpPr>");
  write_name (self, name, description);
  append (self, "<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>");
  write_extent (self, "off", "ext", box);
  write_extent (self, "chOff", "chExt", box);
  append (self, "</a:xfrm></p:grpSpPr>\n%s</p:grpSp>\n", shapes);
}

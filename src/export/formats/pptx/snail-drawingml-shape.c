#include "snail-drawingml-shape.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "snail-label.h"

/* A slide is 13⅓ inches wide, so a pixel is half a point. */
#define EMU_PER_PIXEL 6350
#define HUNDREDTHS_PER_PIXEL 50
#define MIN_FONT_SIZE 100

/* Words are fitted to this share of their box, as the reader's fonts may be wider than ours. */
#define WIDTH_SHARE 0.95

/* The last two attributes both ask for a stand-in of fixed pitch. */
#define MONO_FONT                                                                                  \
  "<a:latin typeface=\"Consolas\" panose=\"020B0609020204030204\" pitchFamily=\"49\"/>"

#define append(self, ...) g_string_append_printf ((self)->xml, __VA_ARGS__)

SnailShapeWriter
snail_shape_writer_make (GString *xml, const SnailStyle *style)
{
  /* The slide's own tree of shapes has the first ID. */
  return (SnailShapeWriter){ xml, 1, snail_label_make_context (), snail_slide_colors_new (style) };
}

void
snail_shape_writer_clear (SnailShapeWriter *self)
{
  g_clear_object (&self->context);
  g_clear_pointer (&self->colors, snail_slide_colors_free);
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
  append (self, "%s%s</a:rPr><a:t>%s</a:t></a:r>",
          snail_fill_make_for_text (self->colors, text, span.color).xml,
          text->flags & SNAIL_TEXT_MONO ? MONO_FONT : "", escaped);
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
  long size = fit_size (self, text);
  g_autofree char *elements =
      g_strconcat (snail_fill_make_for_text (self->colors, text, text->color).xml,
                   flags & SNAIL_TEXT_MONO ? MONO_FONT : "", NULL);
  g_autofree char *paragraph = g_strdup_printf ("<a:pPr algn=\"%s\"/>", get_alignment (text));
  g_autofree char *attributes = g_strdup_printf (
      " sz=\"%ld\" b=\"%d\"%s", size, (flags & (SNAIL_TEXT_BOLD | SNAIL_TEXT_NUMBER)) != 0,
      flags & SNAIL_TEXT_MONO ? " noProof=\"1\"" : "");

  /* Impress centers a line that may not wrap, whatever its alignment. */
  gboolean wraps = (flags & (SNAIL_TEXT_WRAP | SNAIL_TEXT_LEFT | SNAIL_TEXT_RIGHT)) != 0 &&
                   !(flags & SNAIL_TEXT_NUMBER);

  append (self,
          "<p:txBody><a:bodyPr%s wrap=\"%s\" lIns=\"%ld\" tIns=\"%ld\" rIns=\"%ld\" bIns=\"%ld\" "
          "anchor=\"%s\">%s</a:bodyPr><a:lstStyle/>",
          flags & SNAIL_TEXT_UPWARD ? " vert=\"vert270\"" : "", wraps ? "square" : "none",
          to_emu (text->box.left - frame.left), to_emu (text->box.top - frame.top),
          to_emu (frame.right - text->box.right), to_emu (frame.bottom - text->box.bottom),
          flags & SNAIL_TEXT_TOP ? "t" : "ctr",
          flags & SNAIL_TEXT_WRAP ? "<a:normAutofit/>" : "<a:noAutofit/>");
  if (text->n_spans > 0)
    write_spans (self, text, size);
  else
    write_lines (self->xml, text->string, &(Markup){ paragraph, attributes, elements });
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

static char *
make_look (const SnailShapeWriter *self, const SnailText *text)
{
  return g_strdup_printf (" sz=\"%ld\" b=\"%d\"", fit_size (self, text),
                          (text->flags & SNAIL_TEXT_BOLD) != 0);
}

/* A run with a line break after it, or else with a separator before it. */
static char *
make_step_run (const SnailShapeWriter *self, const SnailText *step, gboolean is_above)
{
  g_autofree char *look = make_look (self, step);
  SnailFill fill = snail_fill_make_for_placeholder (self->colors, step->color, FALSE);
  g_autofree char *escaped = snail_escape_for_office (step->string);
  g_autofree char *line_break = g_strdup_printf ("<a:br><a:rPr%s/></a:br>", look);

  return g_strdup_printf ("<a:r><a:rPr lang=\"%s\"%s>%s</a:rPr><a:t>%s%s</a:t></a:r>%s",
                          snail_find_language_tag (step->string), look, fill.xml,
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
  g_autofree char *look = make_look (self, text);
  SnailFill fill = snail_fill_make_for_placeholder (self->colors, text->color, FALSE);
  g_autofree char *line_break = g_strdup_printf ("<a:br><a:rPr%s/></a:br>", look);
  g_autofree char *opening =
      g_strdup_printf ("<a:pPr algn=\"%s\"/>%s", get_alignment (text), is_above ? run : "");

  open_placeholder (self, _ ("Title"), is_cover ? "type=\"ctrTitle\"" : "type=\"title\"");
  open_own_body (self, step != NULL ? snail_box_union (text->box, step->box) : text->box,
                 is_above || (text->flags & SNAIL_TEXT_TOP) != 0);
  write_lines (self->xml, text->string,
               &(Markup){ opening, look, fill.xml, line_break, is_above ? NULL : run });
  append (self, "</p:txBody></p:sp>\n");
}

void
snail_write_subtitle (SnailShapeWriter *self, const SnailText *text)
{
  g_autofree char *look = make_look (self, text);
  SnailFill fill = snail_fill_make_for_placeholder (
      self->colors, text->color, snail_slide_colors_is_text_fixed (self->colors, text));
  g_autofree char *paragraph =
      g_strdup_printf ("<a:pPr algn=\"%s\"><a:spcBef><a:spcPts val=\"0\"/></a:spcBef></a:pPr>",
                       get_alignment (text));

  open_placeholder (self, _ ("Subtitle"), "type=\"subTitle\" idx=\"1\"");
  open_own_body (self, text->box, (text->flags & SNAIL_TEXT_TOP) != 0);
  write_lines (self->xml, text->string, &(Markup){ paragraph, look, fill.xml });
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
  append (self, "%s%s%s</a:ln>", snail_fill_make (self->colors, pen->color, is_fixed).xml,
          pen->dash > 0 ? "<a:prstDash val=\"sysDash\"/>" : "",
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
  gboolean is_fixed = snail_slide_colors_add_shape (self->colors, shape);
  SnailText label = shape->label;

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
    append (self, "%s", snail_fill_make (self->colors, shape->fill, is_fixed).xml);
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
  snail_slide_colors_add_picture (self->colors, box);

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

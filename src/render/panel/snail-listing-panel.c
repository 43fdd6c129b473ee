/* The listing, with the lines that decide this step lit and their values beside them. */

#include <math.h>
#include <string.h>

#include "snail-panel-private.h"

/* In ems. */
#define BAR_WIDTH 0.26
#define BAND_RADIUS 0.25
#define VALUE_SIZE 0.93

/* A band and a bar for a lit line, and a frame for a faulty one, so that neither needs its color.
 */
static void
draw_ground (const SnailScene *scene, const SnailCodeLine *line, SnailBox row)
{
  const SnailTheme *theme = &scene->theme;
  double em = scene->layout.code_size;
  gboolean is_alarming = line->faulty || line->state == SNAIL_CODE_CRASHED;
  gboolean is_lit = line->state == SNAIL_CODE_LIT || line->state == SNAIL_CODE_CRASHED;
  SnailPen pen = { theme->alarm, fmax (round (0.06 * em), 1) };
  SnailShape band = { .fill = is_alarming ? theme->faulty_line : theme->lit_line };

  if (!is_lit && !is_alarming)
    return;

  row = snail_box_grow (row, -0.04 * em);
  band.area = snail_path_make_box (row, BAND_RADIUS * em);
  if (line->faulty)
    snail_shape_set_frame (&band, row, BAND_RADIUS * em, pen);
  snail_drawing_add_shape (scene->drawing, &band);

  if (is_lit)
    snail_draw_box (scene->drawing, snail_box_cut (&row, SNAIL_HEADING_LEFT, BAR_WIDTH * em, 0), em,
                    is_alarming ? theme->alarm : theme->ink);
}

static void
draw_value (const SnailScene *scene, const SnailCodeLine *line, SnailBox room)
{
  SnailNumeral number = snail_figure_write_number (scene->figure, scene->moment.before.number);
  gboolean is_hidden =
      line->value_is_number && g_str_equal (number.text, SNAIL_NUMERAL_HIDDEN.text);
  SnailColor color = line->state == SNAIL_CODE_LIT ? scene->theme.ink : scene->theme.dim_ink;

  snail_drawing_add_text (
      scene->drawing, &(SnailText){ is_hidden ? number.text : line->value, room,
                                    VALUE_SIZE * scene->layout.code_size,
                                    line->state == SNAIL_CODE_CRASHED ? scene->theme.alarm : color,
                                    SNAIL_TEXT_BOLD | SNAIL_TEXT_RIGHT });
}

static void
draw_line (const SnailScene *scene, const SnailCodeLine *line, SnailBox row)
{
  double em = scene->layout.code_size;
  gboolean is_passed =
      line->state == SNAIL_CODE_NOT_REACHED || line->state == SNAIL_CODE_NEVER_READ;
  gboolean is_lit = line->state == SNAIL_CODE_LIT || line->state == SNAIL_CODE_CRASHED;
  SnailText text = { line->text, row, em, is_passed ? scene->theme.dim_ink : scene->theme.ink,
                     SNAIL_TEXT_MONO | SNAIL_TEXT_LEFT | (is_lit ? SNAIL_TEXT_BOLD : 0) };

  draw_ground (scene, line, row);

  /* The box is as tall as any font needs, so that no line is shrunk to fit it. */
  text.box = snail_box_around (snail_box_center (row), snail_box_width (row), 2 * em);
  snail_box_push (&text.box, SNAIL_HEADING_LEFT, -SNAIL_CODE_INDENT * em);
  snail_drawing_add_text (scene->drawing, &text);

  snail_box_push (&text.box, SNAIL_HEADING_LEFT,
                  -(double) strlen (line->text) * SNAIL_DIGIT_WIDTH * em);
  snail_box_push (&text.box, SNAIL_HEADING_RIGHT, -0.4 * em);
  if (line->value[0] != '\0')
    draw_value (scene, line, text.box);
}

void
snail_draw_listing (const SnailScene *scene)
{
  const SnailListing *listing = snail_program_get_listing (scene->program);
  guint n_lines = snail_listing_count_lines (listing);
  SnailBox rows = scene->layout.panel;
  double pitch = snail_box_height (rows) / n_lines;

  for (guint i = 0; i < n_lines; i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &scene->moment);

      /* Once a faulty program has ended, the line to look at is the slip. */
      if (scene->is_faulty && scene->moment.move.is_last && line.state == SNAIL_CODE_LIT &&
          !line.faulty)
        line.state = SNAIL_CODE_RAN;

      draw_line (scene, &line, snail_box_cut (&rows, SNAIL_HEADING_UP, pitch, 0));
    }
}

#include "snail-lesson-builder.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-judge.h"
#include "snail-option.h"
#include "snail-playback.h"
#include "snail-segments.h"
#include "snail-table.h"

#define MAX_TOLD_LENGTHS 6

SnailSlide *
snail_lesson_add_slide (SnailLessonBuilder *self, const char *title, const char *notes)
{
  SnailSlide slide = { .figure = snail_figure_copy (&self->base),
                       .title = g_strdup (title),
                       .notes = g_strdup (notes) };

  g_array_append_val (self->slides, slide);
  return &g_array_index (self->slides, SnailSlide, self->slides->len - 1);
}

static void
append (char **text, const char *separator, const char *more)
{
  g_autofree char *earlier = *text;

  *text = earlier != NULL ? g_strconcat (earlier, separator, more, NULL) : g_strdup (more);
}

void
snail_slide_say (SnailSlide *slide, const char *format, ...)
{
  g_autofree char *paragraph = NULL;
  va_list arguments;

  va_start (arguments, format);
  paragraph = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  append (&slide->text, "\n\n", paragraph);
}

void
snail_slide_add_line (SnailSlide *slide, const char *line)
{
  append (&slide->text, "\n", line);
}

void
snail_slide_add_note (SnailSlide *slide, const char *note)
{
  append (&slide->notes, "\n", note);
}

static char *
tell_lengths (const SnailSpiral *spiral)
{
  GString *text = g_string_new (NULL);

  for (gint64 i = 0; i < MIN (snail_segments_count (spiral), MAX_TOLD_LENGTHS); i++)
    g_string_append_printf (text, "%s%" PRId64, i > 0 ? ", " : "",
                            snail_segments_get (spiral, i).end_step -
                                snail_segments_get (spiral, i).start_step);

  return g_string_free (
      g_string_append (text, snail_segments_count (spiral) > MAX_TOLD_LENGTHS ? ", …" : ""), FALSE);
}

void
snail_lesson_recite (const SnailLessonBuilder *self,
                     SnailSlide *slide,
                     const char *line,
                     const char *const *values)
{
  g_autoptr (GString) text = g_string_new (_ (line));
  g_autofree char *lengths = tell_lengths (&self->base.spiral);

  /* These come first, as their names may begin like the short ones below. */
  for (; values != NULL && values[0] != NULL; values += 2)
    g_string_replace (text, values[0], values[1], 0);

  g_string_replace (text, "$r", snail_names_get_row (self->base.style.names), 0);
  g_string_replace (text, "$c", snail_names_get_col (self->base.style.names), 0);
  g_string_replace (text, "$lengths", lengths, 0);
  g_string_replace (
      text, "$empty",
      snail_numeral_make (snail_simulation_read (self->simulation, (SnailCell){ 0, 0 }, 0)).text,
      0);
  snail_slide_say (slide, "%s", text->str);
}

void
snail_lesson_show_method (const SnailLessonBuilder *self, SnailSlide *slide, SnailMethod method)
{
  slide->figure.style.explain = method;
  slide->figure.style.code = self->code;
}

void
snail_lesson_show_code (const SnailLessonBuilder *self, SnailSlide *slide, int first, int last)
{
  slide->figure.style.code = self->code;
  slide->code = snail_code_page_make (snail_listing_get_source (self->listing), first, last,
                                      slide->kind == SNAIL_SLIDE_CODE);
}

static void
append_grid (GString *text,
             SnailSpiral spiral,
             gint64 rows,
             gint64 cols,
             const SnailTableStyle *style)
{
  g_autoptr (SnailWriter) writer = snail_writer_new_for_string (text);

  spiral.rows = rows;
  spiral.cols = cols;
  snail_table_write (&spiral, style, writer);
  snail_writer_finish (writer, NULL);
}

/* Each line is the argument of one call. */
static char *
answer_calls (const SnailSpiral *spiral, const char *input)
{
  g_auto (GStrv) lines = g_strsplit (input, "\n", -1);
  GString *output = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      gint64 n = g_ascii_strtoll (*line, NULL, 10);

      append_grid (output, *spiral, n, n, &snail_table_json);
    }

  return g_string_free (output, FALSE);
}

/* After the count, each line has the rows and the columns of one case. */
static char *
answer_rectangles (const SnailSpiral *spiral, const char *input)
{
  g_auto (GStrv) lines = g_strsplit (input, "\n", -1);
  GString *output = g_string_new (NULL);

  for (int i = 1; lines[i] != NULL; i++)
    {
      char *rest;
      gint64 rows = g_ascii_strtoll (lines[i], &rest, 10);

      g_string_append_printf (output, "#%d\n", i);
      append_grid (output, *spiral, rows, g_ascii_strtoll (rest, NULL, 10), &snail_table_plain);
    }

  return g_string_free (output, FALSE);
}

static char *
answer (const SnailLessonBuilder *self, const char *text)
{
  const SnailSpiral *spiral = &self->base.spiral;
  g_autoptr (SnailJudgeInput) input = NULL;

  if (snail_problem_get_traits (self->problem)->is_function)
    return answer_calls (spiral, text);
  if (spiral->rows != spiral->cols && !snail_problem_has_judge (self->problem))
    return answer_rectangles (spiral, text);

  input = snail_judge_parse_input (text, self->problem, spiral, NULL);
  return snail_judge_make_output (input, spiral);
}

/* Its output has no grid, so the picture shows the hall. */
static void
show_hall (const SnailLessonBuilder *self, SnailSlide *slide)
{
  g_autoptr (SnailJudgeInput) input =
      snail_judge_parse_input (slide->sample[0], self->problem, &self->base.spiral, NULL);

  slide->kind = SNAIL_SLIDE_FIGURE;
  slide->figure.style.indices = FALSE;
  snail_figure_set_size (&slide->figure, input->hall.row, input->hall.col);
  if (input->sought <= snail_spiral_count_cells (&slide->figure.spiral))
    snail_lesson_highlight (&slide->figure, input->sought);
}

void
snail_lesson_show_sample (const SnailLessonBuilder *self, SnailSlide *slide, const char *input)
{
  slide->sample[0] = g_strdup (input);
  slide->sample[1] = g_strchomp (answer (self, input));
  if (snail_problem_get_form (self->problem) == SNAIL_JUDGE_FORM_SEAT)
    show_hall (self, slide);
}

void
snail_lesson_highlight (SnailFigure *figure, gint64 number)
{
  snail_figure_set (figure, "highlights", snail_numeral_make (number).text, NULL);
}

/* An outward spiral sets out the same way only at every second size. */
void
snail_lesson_enlarge (SnailFigure *figure)
{
  int more = figure->spiral.outward ? 2 : 1;

  snail_figure_set_size (figure, figure->spiral.rows + more, figure->spiral.cols + more);
}

const char *
snail_lesson_tell_sense (const SnailSpiral *spiral)
{
  if (spiral->outward)
    return spiral->counterclockwise ? _ ("Wind outward, counterclockwise.")
                                    : _ ("Wind outward, clockwise.");

  return spiral->counterclockwise ? _ ("Wind inward, counterclockwise.")
                                  : _ ("Wind inward, clockwise.");
}

/* One moment of a run as a slide: what happened in words, the lines that ran, and the grid. */

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "snail-code-rows.h"
#include "snail-job-private.h"
#include "snail-normalize.h"
#include "snail-run-messages.h"
#include "snail-shapes.h"
#include "snail-walk-picture.h"

/* In a slide's pixels. */
#define HEADLINE_SIZE 48
#define HEADLINE_HEIGHT 128
#define SENTENCE_SIZE 38
#define SENTENCE_PITCH 54
#define MAX_SENTENCE_LINES 4
#define SPACING 16
#define MIN_CODE_WIDTH 1000
#define MAX_CODE_WIDTH 1290

/* What a line of the sentences holds, in narrow characters. */
#define SENTENCE_COLUMNS 92

typedef struct
{
  SnailJob job;
  SnailExecution *execution;
  guint event;
  char *sentences; /* One to a line. */
  GArray *rows;
} RunJob;

static void
clear (SnailJob *job)
{
  RunJob *self = (RunJob *) job;

  snail_execution_unref (self->execution);
  g_free (self->sentences);
  g_array_unref (self->rows);
}

static int
count_sentence_lines (const char *sentences)
{
  g_auto (GStrv) lines = g_strsplit (sentences, "\n", -1);
  int count = 0;

  for (char **line = lines; *line != NULL; line++)
    count += 1 + snail_measure_columns (*line) / SENTENCE_COLUMNS;

  return MIN (count, MAX_SENTENCE_LINES);
}

/* A slide sets no code in backquotes. */
static char *
drop_backquotes (const char *sentences)
{
  g_autoptr (GRegex) regex = g_regex_new (SNAIL_CODE_IN_SENTENCE, 0, 0, NULL);

  return g_regex_replace (regex, sentences, -1, 0, "\\1", 0, NULL);
}

static void
draw_run (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const RunJob *self = (const RunJob *) job;
  const SnailStyle *style = &job->figure.style;
  const SnailTheme *theme = snail_style_get_theme (style);
  double unit =
      fmin ((double) view->width / SNAIL_SLIDE_WIDTH, (double) view->height / SNAIL_SLIDE_HEIGHT);
  SnailBox body = snail_box_translate (
      (SnailBox){ .left = SNAIL_SLIDE_MARGIN * unit,
                  .top = SPACING * unit,
                  .right = (SNAIL_SLIDE_WIDTH - SNAIL_SLIDE_MARGIN) * unit,
                  .bottom = SNAIL_BODY_BOTTOM * unit },
      (view->width - SNAIL_SLIDE_WIDTH * unit) / 2, (view->height - SNAIL_SLIDE_HEIGHT * unit) / 2);
  g_autofree char *plain = drop_backquotes (self->sentences);
  const char *rest = plain + strcspn (plain, "\n");
  g_autofree char *first = g_strndup (plain, rest - plain);
  SnailText headline = { first, snail_box_cut (&body, SNAIL_HEADING_UP, HEADLINE_HEIGHT * unit, 0),
                         HEADLINE_SIZE * unit, theme->ink,
                         SNAIL_TEXT_BOLD | SNAIL_TEXT_WRAP | SNAIL_TEXT_LEFT };
  SnailText narration = { rest + (*rest == '\n'), .size = SENTENCE_SIZE * unit, theme->ink,
                          SNAIL_TEXT_WRAP | SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP };
  double ems = snail_code_rows_measure (self->rows);
  SnailBox code;

  narration.box = snail_box_cut (&body, SNAIL_HEADING_UP,
                                 count_sentence_lines (narration.string) * SENTENCE_PITCH * unit,
                                 SPACING * unit);
  code = body;

  if (self->execution->grid.array > 0)
    {
      code = snail_box_cut (&body, SNAIL_HEADING_LEFT,
                            CLAMP (ems * SNAIL_CODE_SIZE, MIN_CODE_WIDTH, MAX_CODE_WIDTH) * unit,
                            SPACING * unit);
      snail_draw_walk (drawing, self->execution, self->event, style,
                       &(SnailView){ MAX ((int) snail_box_width (body), 1),
                                     MAX ((int) snail_box_height (body), 1), view->density,
                                     .is_scalable = view->is_scalable, (int) body.left,
                                     (int) body.top });
    }
  else
    {
      snail_draw_paper (drawing, style);
    }

  snail_draw_text_part (drawing, SNAIL_PART_HEADLINE, headline);
  if (narration.string[0] != '\0')
    snail_draw_text_part (drawing, SNAIL_PART_NARRATION, narration);
  snail_draw_code_rows (
      self->rows,
      (SnailCodePen){
          drawing, theme, self->execution->events->submission->toolchain->language,
          fmin (fmin (SNAIL_CODE_SIZE * unit, snail_box_width (code) / ems),
                snail_box_height (code) / MAX (self->rows->len, 1) / SNAIL_MIN_CODE_PITCH) },
      code);
}

static SnailFrameWords
make_run_words (const SnailJob *job, gint64 frame)
{
  const RunJob *self = (const RunJob *) job;

  return (SnailFrameWords){ g_strdup (_ ("The grid as the program has filled it")),
                            g_strdup (self->sentences) };
}

static const SnailJobClass run_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .size = sizeof (RunJob),
  .clear = clear,
  .fills_slide = TRUE,
  .suffix = "run",
  .draw = draw_run,
  .make_words = make_run_words,
};

SnailJob *
snail_run_job_new (const SnailFormat *format,
                   const SnailFigure *figure,
                   SnailExecution *execution,
                   const SnailSnapshot *snapshot)
{
  RunJob *self = snail_job_new (&run_class, format, figure);
  const SnailRunFault *filling = &execution->faults[SNAIL_STAGE_FILLING];

  /* A header may be printed, and N read, before any cell is filled. */
  gboolean shows_end = snapshot->is_fault &&
                       (filling->kind == SNAIL_RUN_FAULT_NONE || snapshot->event != filling->event);

  self->execution = snail_execution_ref (execution);
  self->event = shows_end ? execution->last_event : snapshot->event;
  self->sentences = snail_blank_controls (g_strdup (snapshot->sentences));
  self->rows = snail_code_rows_choose (execution->events->submission, snapshot);
  return &self->job;
}

#include "snail-job.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#include "snail-advice.h"
#include "snail-cairo-drawing.h"
#include "snail-comparison.h"
#include "snail-error.h"
#include "snail-format.h"
#include "snail-grouping.h"
#include "snail-judge.h"

#include "snail-option.h"
#include "snail-playback.h"
#include "snail-trace.h"

#define MIN_CLASS_SIDE 3
#define MAX_CLASS_SIDE 10

/* In a slide's pixels. Office's footers begin just below. */
#define HEIGHT_ABOVE_FOOTER 1000

/* What a kind of job provides. */
struct _SnailJobClass
{
  SnailJobKind kind;

  /* What the suggested file name holds. */
  const char *suffix;
  gboolean names_size;
  gboolean names_step; /* And the mistake. */
  gboolean names_code;

  /* Without these a job has one frame, and no warnings of its own. */
  gint64 (*count_frames) (const SnailJob *job);
  void (*add_warnings) (const SnailJob *job, GStrvBuilder *warnings);

  /* For a job that is drawn. Without these, a frame is its figure, in the shape of a slide. */
  SnailFigure (*peek_frame) (const SnailJob *job, gint64 frame);
  SnailView (*find_natural_view) (const SnailFigure *figure);
  void (*draw) (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing);
  SnailFrameWords (*make_words) (const SnailJob *job, gint64 frame);
  SnailJob *(*make_animation) (const SnailJob *job, gint64 frame, SnailBox *box);

  /* For text. */
  gint64 (*count_cells) (const SnailJob *job);
  void (*write_text) (const SnailJob *job, SnailWriter *writer);
};

static SnailJob *
make (const SnailJobClass *klass, const SnailFormat *format, const SnailFigure *figure)
{
  SnailJob *self = g_new (SnailJob, 1);

  *self = (SnailJob){ format, klass, snail_figure_copy (figure) };
  return self;
}

void
snail_job_free (SnailJob *self)
{
  snail_figure_clear (&self->figure);
  g_clear_pointer (&self->faulty_steps, g_array_unref);
  g_clear_pointer (&self->slides, g_array_unref);
  g_clear_pointer (&self->answer, snail_case_unref);
  g_clear_pointer (&self->run_picture, snail_run_picture_free);
  g_clear_pointer (&self->input, snail_judge_input_unref);
  g_free (self->text);
  g_free (self);
}

SnailJobKind
snail_job_get_kind (const SnailJob *self)
{
  return self->klass->kind;
}

gboolean
snail_job_is_text (const SnailJob *self)
{
  return self->klass->write_text != NULL;
}

gboolean
snail_job_validate (const SnailJob *self, GError **error)
{
  gint64 n_frames = snail_job_count_frames (self);

  if (snail_job_is_text (self))
    return snail_limit_text_cells (snail_job_count_cells (self), SNAIL_MAX_TEXT_CELLS, error);
  if (n_frames <= SNAIL_MAX_FRAMES)
    return TRUE;

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("The series would have %s frames, and the limit is %s; use a smaller spiral, or a frame per run or ring"),
      snail_group_digits (n_frames).text, snail_group_digits (SNAIL_MAX_FRAMES).text);
  return FALSE;
}

/* Refuses a spiral that is too small to show the turns, or too large to go through in a class. */
static gboolean
check_class_size (const SnailSpiral *spiral, GError **error)
{
  if (MIN (spiral->rows, spiral->cols) >= MIN_CLASS_SIDE &&
      MAX (spiral->rows, spiral->cols) <= MAX_CLASS_SIDE)
    return TRUE;

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("A lesson or worksheet needs %d to %d rows and columns, and this spiral is %" PRId64
         "×%" PRId64),
      MIN_CLASS_SIDE, MAX_CLASS_SIDE, spiral->rows, spiral->cols);
  return FALSE;
}

/* A lesson or a worksheet chooses its own mistakes. */
static SnailJob *
make_for_class (const SnailJobClass *klass, const SnailFormat *format, const SnailFigure *figure)
{
  SnailJob *self = make (klass, format, figure);

  snail_figure_set (&self->figure, "mistake", "none", NULL);
  return self;
}

/* Adds what the painter cannot draw of the last frame. */
static void
add_figure_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  SnailFigure figure = snail_job_peek_frame (self, snail_job_count_frames (self) - 1);
  SnailView view = snail_job_get_view (self);
  g_auto (GStrv) sentences = snail_paint_list_warnings (&figure, &view);

  g_strv_builder_addv (warnings, (const char **) sentences);
  if (self->format->is_deck &&
      figure.canvas.width * SNAIL_SLIDE_HEIGHT != figure.canvas.height * SNAIL_SLIDE_WIDTH)
    g_strv_builder_add (warnings, _ ("A slide is always 16:9, so the size in pixels is not used."));
}

GStrv
snail_job_list_warnings (const SnailJob *self)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  if (self->klass->add_warnings != NULL)
    self->klass->add_warnings (self, warnings);

  return g_strv_builder_end (warnings);
}

char *
snail_job_suggest_name (const SnailJob *self)
{
  const SnailFigure *figure = &self->figure;
  GString *name = g_string_new ("snail");

  if (self->klass->names_size)
    g_string_append_printf (name, "-%" PRId64 "x%" PRId64, figure->spiral.rows,
                            figure->spiral.cols);
  if (self->klass->names_step && snail_figure_shows_mistake (figure))
    g_string_append_printf (name, "-%s", snail_mistakes[figure->style.mistake].name);
  if (self->klass->names_step && !snail_figure_is_finished (figure))
    g_string_append_printf (name, "-step-%" PRId64, figure->step);
  if (self->klass->suffix != NULL)
    g_string_append_printf (name, "-%s", self->klass->suffix);

  if (self->klass->names_code && figure->style.code != SNAIL_LANGUAGE_NONE)
    g_string_append_printf (name, "-%s", snail_languages[figure->style.code].name);

  return g_string_free (g_string_append (name, self->format->extension), FALSE);
}

gint64
snail_job_count_frames (const SnailJob *self)
{
  return self->klass->count_frames != NULL ? self->klass->count_frames (self) : 1;
}

SnailFigure
snail_job_peek_frame (const SnailJob *self, gint64 frame)
{
  return self->klass->peek_frame != NULL ? self->klass->peek_frame (self, frame) : self->figure;
}

/* A lesson, a run and a listing are laid out as whole slides, with room for a footer. */
static gboolean
is_whole_slide (const SnailJob *self, const SnailFigure *figure)
{
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);

  return self->klass->kind == SNAIL_JOB_LESSON || self->run_picture != NULL ||
         (self->klass->draw == NULL && snail_program_get_listing (program) != NULL);
}

SnailView
snail_job_get_view (const SnailJob *self)
{
  SnailFigure figure = snail_job_peek_frame (self, 0);
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);

  if (self->format->is_deck)
    view.height = is_whole_slide (self, &figure) ? SNAIL_SLIDE_HEIGHT : HEIGHT_ABOVE_FOOTER;
  else if (figure.canvas.width > 0)
    view = SNAIL_VIEW_INIT (figure.canvas.width, figure.canvas.height);
  else if (self->klass->find_natural_view != NULL)
    view = self->klass->find_natural_view (&figure);

  /* A vector file grows with every shape. */
  view.is_scalable = self->format->is_vector;
  if (view.is_scalable)
    snail_view_limit_detail (&view);

  return view;
}

SnailFrameWords
snail_job_make_words (const SnailJob *self, gint64 frame)
{
  SnailFigure figure = snail_job_peek_frame (self, frame);

  if (self->klass->make_words != NULL)
    return self->klass->make_words (self, frame);

  return (SnailFrameWords){ snail_figure_describe_step (&figure),
                            snail_figure_make_notes (&figure) };
}

void
snail_frame_words_clear (SnailFrameWords *self)
{
  g_clear_pointer (&self->description, g_free);
  g_clear_pointer (&self->notes, g_free);
}

void
snail_job_draw_frame (const SnailJob *self,
                      gint64 frame,
                      const SnailView *view,
                      SnailDrawing *drawing)
{
  SnailFigure figure = snail_job_peek_frame (self, frame);

  if (self->klass->draw != NULL)
    self->klass->draw (self, frame, view, drawing);
  else
    snail_draw_figure (drawing, &figure, view);
}

void
snail_job_paint_frame (const SnailJob *self, gint64 frame, const SnailView *view, cairo_t *cr)
{
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);

  snail_job_draw_frame (self, frame, view, &cairo.drawing);
}

SnailJob *
snail_job_make_animation (const SnailJob *self, gint64 frame, SnailBox *box)
{
  return self->klass->make_animation != NULL ? self->klass->make_animation (self, frame, box)
                                             : NULL;
}

gint64
snail_job_count_cells (const SnailJob *self)
{
  return self->klass->count_cells (self);
}

void
snail_job_write_text (const SnailJob *self, SnailWriter *writer)
{
  self->klass->write_text (self, writer);
}

/* One figure, drawn as a picture or written as a table */

static gint64
count_spiral_cells (const SnailJob *self)
{
  return snail_spiral_count_cells (&self->figure.spiral);
}

static gboolean
is_blank_cb (gconstpointer style, gint64 number)
{
  return snail_style_is_blank (style, number);
}

static void
write_table (const SnailJob *self, SnailWriter *writer)
{
  const SnailFigure *figure = &self->figure;
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  SnailTableMask mask = { is_blank_cb, &figure->style };

  snail_table_write_program (program, figure->step, figure->style.blanks != NULL ? &mask : NULL,
                             self->format->table_style, writer);
}

/* A table has no panel to say how its mistake ended. */
static void
add_table_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  const SnailFigure *figure = &self->figure;
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  g_auto (SnailNarration) narration = snail_figure_narrate (figure);
  g_autoptr (GError) error = NULL;

  if (!snail_figure_check_mistake (figure, &error))
    g_strv_builder_add (warnings, error->message);
  else if (snail_program_get_harmless_note (program) != NULL)
    g_strv_builder_add (warnings, snail_program_get_harmless_note (program));
  else if (snail_figure_get_moment (figure).crash != SNAIL_CRASH_NONE)
    g_strv_builder_add (warnings, narration.sentence);
}

static const SnailJobClass picture_class = {
  .kind = SNAIL_JOB_PICTURE,
  .names_size = TRUE,
  .names_step = TRUE,
  .add_warnings = add_figure_warnings,
  .find_natural_view = snail_layout_find_natural_view,
};

static const SnailJobClass table_class = {
  .kind = SNAIL_JOB_TABLE,
  .names_size = TRUE,
  .names_step = TRUE,
  .add_warnings = add_table_warnings,
  .count_cells = count_spiral_cells,
  .write_text = write_table,
};

SnailJob *
snail_still_job_new (const SnailFormat *format, const SnailFigure *figure)
{
  return make ((format->kinds & SNAIL_JOB_TABLE) != 0 ? &table_class : &picture_class, format,
               figure);
}

/* The steps of a figure, as slides, numbered pictures or an animation */

#define TICKS_PER_SECOND 100.0
#define SPEED_TOLERANCE 0.1

/* Google Slides is reported to play no more than this. */
#define MAX_PORTABLE_FRAMES 1000

static gint64
count_series_frames (const SnailJob *self)
{
  gint64 n_units = self->faulty_steps != NULL
                       ? self->faulty_steps->len
                       : snail_units_count (&self->figure.spiral, self->pace.per);

  return n_units + (self->pace.start_empty ? 1 : 0) + (self->pace.has_poster ? 1 : 0);
}

static SnailFigure
peek_series_frame (const SnailJob *self, gint64 frame)
{
  gint64 unit = frame - (self->pace.start_empty ? 1 : 0) - (self->pace.has_poster ? 1 : 0);
  SnailFigure figure = self->figure;

  if (frame == 0 && self->pace.has_poster)
    return figure;

  if (unit < 0)
    figure.step = 0;
  else if (self->faulty_steps != NULL)
    figure.step = g_array_index (self->faulty_steps, gint64, unit);
  else
    figure.step = snail_units_get_end (&figure.spiral, self->pace.per, unit);

  return figure;
}

static void
add_animation_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  double played = TICKS_PER_SECOND / snail_series_job_get_delay (self);
  gint64 n_frames = count_series_frames (self);
  g_autofree char *speed = g_strdup_printf (
      _ ("A GIF counts hundredths of a second, so this one plays at %.3g frames per second, not %g."),
      played, self->pace.fps);
  g_autofree char *length = g_strdup_printf (
      _ ("The GIF has %s frames, and some slide programs play no more than %s."),
      snail_group_digits (n_frames).text, snail_group_digits (MAX_PORTABLE_FRAMES).text);

  if (fabs (played - self->pace.fps) > SPEED_TOLERANCE * self->pace.fps)
    g_strv_builder_add (warnings, speed);
  if (n_frames > MAX_PORTABLE_FRAMES)
    g_strv_builder_add (warnings, length);
}

static void
add_series_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  add_figure_warnings (self, warnings);
  if (self->format->is_animated)
    add_animation_warnings (self, warnings);
}

static const SnailJobClass series_class = {
  .kind = SNAIL_JOB_SERIES,
  .suffix = "steps",
  .names_size = TRUE,
  .names_step = TRUE,
  .count_frames = count_series_frames,
  .add_warnings = add_series_warnings,
  .peek_frame = peek_series_frame,
};

/* A faulty walk has no rings, so four turns count as one. The step that goes wrong is never left
 * out, nor is the last. */
static GArray *
list_faulty_steps (const SnailFigure *figure, SnailUnit per)
{
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last = snail_program_count_steps (program);

  for (gint64 step = MIN (1, last); step <= last; step++)
    {
      SnailMoment moment = snail_program_get_moment (program, step);
      gint64 turns = per == SNAIL_UNIT_RING ? SNAIL_N_HEADINGS : 1;

      if (per == SNAIL_UNIT_CELL || moment.after.run / turns != moment.before.run / turns ||
          step == snail_program_get_fault_step (program) || step == last)
        g_array_append_val (steps, step);
    }

  return steps;
}

SnailJob *
snail_series_job_new (const SnailFormat *format, const SnailFigure *figure, SnailPace pace)
{
  SnailJob *self = make (&series_class, format, figure);

  self->pace = pace;
  self->figure.step = snail_figure_count_steps (figure);
  if (snail_figure_shows_mistake (figure))
    self->faulty_steps = list_faulty_steps (figure, pace.per);

  /* Each slide needs a title to name its step, and without a panel there is no headline. */
  if (format->is_deck && figure->style.title == NULL && !snail_figure_has_panel (figure))
    snail_style_set_title (&self->figure.style, _ ("Snail Numbers"), NULL);

  return self;
}

int
snail_series_job_get_delay (const SnailJob *self)
{
  g_return_val_if_fail (self->klass == &series_class, 1);

  return (int) lround (TICKS_PER_SECOND / self->pace.fps);
}

/* A lesson's slides, a frame each */

/* How long the whole fill plays, as far as a class can follow it. */
#define FILL_SECONDS 12.0
#define MIN_FILL_FPS 2.0
#define MAX_FILL_FPS 5.0

static const SnailSlide *
get_slide (const SnailJob *self, gint64 frame)
{
  return &g_array_index (self->slides, SnailSlide, frame);
}

static gint64
count_lesson_frames (const SnailJob *self)
{
  return self->slides->len;
}

static void
add_lesson_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  const SnailFigure *figure = &self->figure;
  SnailFigure titled = snail_figure_make (figure->spiral);
  g_auto (GStrv) sentences = NULL;

  titled.style.code = figure->style.code;
  titled.style.title = figure->style.title;

  sentences =
      snail_paint_list_warnings (&titled, &SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT));
  g_strv_builder_addv (warnings, (const char **) sentences);
}

static void
draw_lesson (const SnailJob *self, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  snail_draw_slide (drawing, get_slide (self, frame), (int) frame + 1);
}

static SnailFrameWords
make_lesson_words (const SnailJob *self, gint64 frame)
{
  const SnailSlide *slide = get_slide (self, frame);
  g_autofree char *spiral = snail_figure_describe (&slide->figure);

  return (SnailFrameWords){
    slide->kind == SNAIL_SLIDE_NEIGHBORS || slide->kind == SNAIL_SLIDE_DIRECTIONS
        ? g_strdup (_ ("A cell and its four neighbors, each with its change of row and column"))
        : g_strjoin (". ", spiral, slide->title, NULL),
    g_strdup (slide->notes)
  };
}

static SnailJob *
make_lesson_animation (const SnailJob *self, gint64 frame, SnailBox *box)
{
  const SnailSlide *slide = get_slide (self, frame);
  SnailFigure figure = slide->figure;
  double fps = (double) snail_spiral_count_cells (&figure.spiral) / FILL_SECONDS;

  if (!slide->is_animated)
    return NULL;

  *box = snail_slide_get_picture_box ();
  figure.canvas = (SnailCanvasSize){ (int) snail_box_width (*box), (int) snail_box_height (*box) };
  return snail_series_job_new (
      snail_format_for_name ("gif", SNAIL_JOB_SERIES, NULL), &figure,
      (SnailPace){ SNAIL_UNIT_CELL, CLAMP (fps, MIN_FILL_FPS, MAX_FILL_FPS), .has_poster = TRUE });
}

static const SnailJobClass lesson_class = {
  .kind = SNAIL_JOB_LESSON,
  .suffix = "lesson",
  .names_size = TRUE,
  .names_code = TRUE,
  .count_frames = count_lesson_frames,
  .add_warnings = add_lesson_warnings,
  .draw = draw_lesson,
  .make_words = make_lesson_words,
  .make_animation = make_lesson_animation,
};

SnailJob *
snail_lesson_job_new (const SnailFormat *format,
                      const SnailFigure *figure,
                      const SnailLessonPlan *plan,
                      GError **error)
{
  GArray *slides =
      check_class_size (&figure->spiral, error) ? snail_lesson_new (figure, plan, error) : NULL;
  SnailJob *self;

  if (slides == NULL)
    return NULL;

  self = make_for_class (&lesson_class, format, figure);
  self->figure.canvas = (SnailCanvasSize){ 0 };
  self->slides = slides;
  return self;
}

const SnailSlide *
snail_lesson_job_get_slide (const SnailJob *self, gint64 frame)
{
  g_return_val_if_fail (self->klass == &lesson_class, NULL);

  return get_slide (self, frame);
}

/* Pages of exercises, and then their keys */

static gint64
count_worksheet_frames (const SnailJob *self)
{
  return snail_worksheet_count_pages (&self->figure);
}

static void
add_worksheet_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  g_autoptr (GError) error = NULL;

  if (!snail_figure_check_code (&self->figure, &error))
    g_strv_builder_add (warnings, error->message);
  if (!snail_worksheet_fits_numbers (&self->figure, self->paper))
    g_strv_builder_add (warnings, _ ("The numbers are too small to draw at this size."));
}

static void
draw_worksheet (const SnailJob *self, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  snail_draw_worksheet (drawing, &self->figure, self->paper, (int) frame);
}

static const SnailJobClass worksheet_class = {
  .kind = SNAIL_JOB_WORKSHEET,
  .suffix = "worksheet",
  .names_size = TRUE,
  .names_code = TRUE,
  .count_frames = count_worksheet_frames,
  .add_warnings = add_worksheet_warnings,
  .draw = draw_worksheet,
};

SnailJob *
snail_worksheet_job_new (const SnailFormat *format,
                         const SnailFigure *figure,
                         SnailPaper paper,
                         GError **error)
{
  SnailJob *self;

  if (!check_class_size (&figure->spiral, error))
    return NULL;

  self = make_for_class (&worksheet_class, format, figure);
  self->figure.canvas = snail_paper_get_size (paper);
  self->paper = paper;
  return self;
}

/* A picture of an answer beside the spiral that it should be */

static SnailCell
find_first_fault (const SnailCase *answer)
{
  if (answer->wrong_steps.count > 0)
    return snail_spiral_cell_of_step (&answer->spiral, answer->wrong_steps.items[0]);

  for (gint64 row = 0; row < answer->found->rows->len; row++)
    {
      SnailCell beyond = { row, row < answer->spiral.rows ? answer->spiral.cols : 0 };

      if (snail_case_is_wrong_at (answer, beyond))
        return beyond;
    }

  return (SnailCell){ 0, 0 };
}

/* The cells that both halves show. */
static SnailBlock
choose_block (const SnailCase *answer)
{
  gint64 most = snail_spiral_number_width (&answer->spiral) > 4 ? SNAIL_COMPARISON_SIDE / 2
                                                                : SNAIL_COMPARISON_SIDE;
  SnailCell fault = find_first_fault (answer);
  gint64 rows, cols;
  SnailBlock block;

  snail_case_get_extent (answer, &rows, &cols);
  block.rows = MIN (rows, most);
  block.cols = MIN (cols, most);
  block.first.row = CLAMP (fault.row - most / 2, 0, rows - block.rows);
  block.first.col = CLAMP (fault.col - most / 2, 0, cols - block.cols);
  return block;
}

static void
draw_comparison (const SnailJob *self, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const SnailCase *answer = self->answer;
  SnailComparison comparison = { answer->spiral, choose_block (answer) };
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (int row = 0; row < SNAIL_COMPARISON_SPAN; row++)
    for (int col = 0; col < SNAIL_COMPARISON_SPAN; col++)
      {
        SnailCell cell = { comparison.block.first.row + row - SNAIL_COMPARISON_RIM,
                           comparison.block.first.col + col - SNAIL_COMPARISON_RIM };

        if (MIN (cell.row, cell.col) < 0 || !snail_case_is_wrong_at (answer, cell))
          continue;

        comparison.found[row][col] =
            snail_answer_format_value (answer->found, snail_answer_get (answer->found, cell));
        g_ptr_array_add (texts, comparison.found[row][col]);
      }

  snail_draw_comparison (drawing, &comparison, &self->figure.style, view);
}

static SnailFrameWords
make_comparison_words (const SnailJob *self, gint64 frame)
{
  return (
      SnailFrameWords){ g_strdup (_ ("The answer beside the expected grid")),
                        snail_advice_sum_up_case (self->answer, self->figure.style.index_base) };
}

static const SnailJobClass comparison_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .suffix = "comparison",
  .draw = draw_comparison,
  .make_words = make_comparison_words,
};

SnailJob *
snail_comparison_job_new (const SnailFormat *format, const SnailFigure *figure, SnailCase *answer)
{
  SnailJob *self = make (&comparison_class, format, figure);

  self->answer = snail_case_ref (answer);
  return self;
}

/* A picture of one moment of a student's run */

static void
draw_walk (const SnailJob *self, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  snail_run_picture_draw (self->run_picture, drawing, &self->figure.style, view);
}

static SnailFrameWords
make_walk_words (const SnailJob *self, gint64 frame)
{
  return (SnailFrameWords){ g_strdup (_ ("The grid as the program has filled it")),
                            g_strdup (snail_run_picture_get_sentences (self->run_picture)) };
}

static const SnailJobClass walk_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .suffix = "run",
  .draw = draw_walk,
  .make_words = make_walk_words,
};

SnailJob *
snail_walk_job_new (const SnailFormat *format,
                    const SnailFigure *figure,
                    SnailExecution *execution,
                    const SnailSnapshot *snapshot)
{
  SnailJob *self = make (&walk_class, format, figure);

  self->run_picture = snail_run_picture_new (execution, snapshot);
  return self;
}

/* The walk as text, a line for each step */

static void
write_trace (const SnailJob *self, SnailWriter *writer)
{
  snail_trace_write (&self->figure.spiral, self->figure.style.index_base, writer);
}

static const SnailJobClass trace_class = {
  .kind = SNAIL_JOB_TRACE,
  .names_size = TRUE,
  .count_cells = count_spiral_cells,
  .write_text = write_trace,
};

SnailJob *
snail_trace_job_new (const SnailFormat *format, const SnailSpiral *spiral, int index_base)
{
  return make (&trace_class, format, &(SnailFigure){ *spiral, .style.index_base = index_base });
}

/* The output that a judge expects for its input */

static gint64
count_judge_cells (const SnailJob *self)
{
  return snail_judge_count_cells (self->input);
}

static void
write_judge (const SnailJob *self, SnailWriter *writer)
{
  snail_judge_write_output (self->input, &self->figure.spiral, writer);
}

static const SnailJobClass judge_class = {
  .kind = SNAIL_JOB_JUDGE,
  .suffix = "output",
  .count_cells = count_judge_cells,
  .write_text = write_judge,
};

SnailJob *
snail_judge_job_new (const SnailFormat *format, const SnailSpiral *variant, SnailJudgeInput *input)
{
  SnailJob *self = make (&judge_class, format, &(SnailFigure){ *variant });

  self->input = snail_judge_input_ref (input);
  return self;
}

/* Text that is ready: a whole program, or the marks of a class */

/* Progress is counted in cells, and this is written in one go. */
static gint64
count_ready_cells (const SnailJob *self)
{
  return 1;
}

static void
write_ready_text (const SnailJob *self, SnailWriter *writer)
{
  snail_writer_put (writer, self->text);
}

static const SnailJobClass code_class = {
  .kind = SNAIL_JOB_CODE,
  .suffix = "code",
  .count_cells = count_ready_cells,
  .write_text = write_ready_text,
};

SnailJob *
snail_code_job_new (const SnailFormat *format, const char *source)
{
  SnailJob *self = make (&code_class, format, &(SnailFigure){ 0 });

  self->text = g_strdup (source);
  return self;
}

static const SnailJobClass marks_class = {
  .kind = SNAIL_JOB_MARKS,
  .suffix = "marks",
  .count_cells = count_ready_cells,
  .write_text = write_ready_text,
};

SnailJob *
snail_marks_job_new (const SnailFormat *format, const char *table)
{
  SnailJob *self = make (&marks_class, format, &(SnailFigure){ 0 });

  self->text = g_strdup (table);
  return self;
}

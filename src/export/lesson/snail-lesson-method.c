/* The plan, the trace and the other methods. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-lesson-builder.h"
#include "snail-segments.h"

/* Beside the grid, more lines could not be read from the back row. */
#define MAX_LINES_BESIDE_GRID 16
#define MAX_LONG_LINES_BESIDE_GRID 19

static SnailSlide *
add_scripted (SnailLessonBuilder *self, const SnailScriptSlide *script)
{
  SnailSlide *slide = snail_lesson_add_slide (self, _ (script->title), _ (script->notes));
  SnailSegment segment = snail_segments_get (&self->base.spiral, MAX (script->segment, 0));

  if (script->segment < 0)
    slide->figure.step = script->segment - SNAIL_SCRIPT_EMPTY_GRID;
  else
    slide->figure.step =
        script->is_at_end ? segment.end_step : MIN (segment.start_step + 1, segment.end_step - 1);

  if (script->text != NULL)
    snail_lesson_recite (self, slide, script->text, NULL);
  if (script->code_notes != NULL && self->listing != NULL)
    snail_slide_add_note (slide, _ (script->code_notes));
  return slide;
}

/* Looking ahead is about one moment. The other rules are about the shape of the whole. */
static void
add_rule (SnailLessonBuilder *self)
{
  SnailFigure *figure = &add_scripted (self, &self->script->rule)->figure;

  figure->style.arrows = TRUE;
  if (self->method == SNAIL_METHOD_LOOK_AHEAD)
    return;

  figure->step = snail_figure_count_steps (figure);
  figure->style.color_by =
      self->method == SNAIL_METHOD_BOUNDARIES ? SNAIL_COLOR_BY_RING : SNAIL_COLOR_BY_SEGMENT;
}

static int
find_stage_start (const SnailLessonBuilder *self, const SnailScriptSlide *stage)
{
  int start = 0;

  for (int i = 0; i <= stage->n_skipped; i++)
    start = snail_listing_find_role (self->listing, stage->role, start);

  return start;
}

static gboolean
lights_role (const SnailLessonBuilder *self, const SnailSlide *slide, SnailRole role)
{
  int line = snail_listing_find_role (self->listing, role, slide->code.first_lit - 1);

  return line > 0 && line <= slide->code.last_lit;
}

/* Explains the lines that only some spirals have. */
static void
add_remarks (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailSpiral *spiral = &self->base.spiral;

  if (lights_role (self, slide, SNAIL_ROLE_SETUP) && spiral->rows != spiral->cols)
    snail_slide_add_line (slide, _ ("The grid has n rows and m columns."));
  if (lights_role (self, slide, SNAIL_ROLE_CROSSED_TEST))
    snail_slide_add_line (
        slide, _ ("In a rectangle, no cell may be left by now, so the loop tests that again."));

  if (lights_role (self, slide, SNAIL_ROLE_RUN_LENGTH))
    snail_slide_add_line (
        slide, spiral->outward
                   ? _ ("Every second run is one longer. min stops the last at the edge.")
                   : _ ("cut is 1 for the first three runs, and then grows at every second run."));

  if (lights_role (self, slide, SNAIL_ROLE_FIRST_WRITE) && spiral->outward)
    snail_slide_add_line (
        slide,
        snail_problem_get_form (self->problem) == SNAIL_JUDGE_FORM_POSITION
            ? _ ("n is odd, so the middle row and column are half of n, rounded down.")
            : _ ("Halving finds the first cell. If n is even, the walk sets out the opposite way."));
}

void
snail_lesson_add_plan (SnailLessonBuilder *self)
{
  int most =
      self->method == SNAIL_METHOD_BOUNDARIES ? MAX_LONG_LINES_BESIDE_GRID : MAX_LINES_BESIDE_GRID;
  int first, last, start, loop;

  add_rule (self);
  if (self->listing == NULL)
    return;

  snail_listing_find_method (self->listing, &first, &last);
  loop = snail_listing_find_role (self->listing, SNAIL_ROLE_LOOP, 0);
  start = first;
  for (const SnailScriptSlide *stage = self->script->stages; stage->title != NULL; stage++)
    {
      SnailSlide *slide = add_scripted (self, stage);
      int end = stage[1].title != NULL ? find_stage_start (self, &stage[1]) - 1 : last;

      snail_lesson_show_method (self, slide, self->method);

      /* The setup gives way whole, so that no statement is cut in two. */
      snail_lesson_show_code (self, slide, end - first < most ? first : loop, end);
      slide->code.first_lit = start;
      slide->code.last_lit = end;
      add_remarks (self, slide);
      start = end + 1;
    }
}

/* The first segment of the second ring. */
#define PREDICTED_SEGMENT 4

/* That segment must have a cell in its middle, and a turn at its end. */
static gboolean
suits_prediction (const SnailSpiral *spiral)
{
  SnailSegment segment = snail_segments_get (spiral, PREDICTED_SEGMENT);

  return segment.end_step - segment.start_step > 1 &&
         snail_segments_count (spiral) > PREDICTED_SEGMENT + 1;
}

static SnailSlide *
add_prediction (SnailLessonBuilder *self, const char *title, const char *notes, gboolean is_answer)
{
  SnailSlide *slide = snail_lesson_add_slide (self, title, notes);
  SnailSegment segment;

  snail_lesson_show_method (self, slide, self->method);
  while (!suits_prediction (&slide->figure.spiral))
    snail_lesson_enlarge (&slide->figure);

  segment = snail_segments_get (&slide->figure.spiral, PREDICTED_SEGMENT);
  slide->figure.step = is_answer ? segment.end_step : segment.start_step + 1;
  return slide;
}

static void
add_whole_fill (SnailLessonBuilder *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  gint64 last = snail_spiral_count_cells (spiral);
  int n_turns = (int) snail_segments_count (spiral) - 1;
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("The whole fill"),
      _ ("In a slide show, the picture fills itself. Let it play twice, and have the class call out each turn before it comes. Where it stands still, follow the arrows with the pointer."));

  slide->is_animated = TRUE;
  slide->figure.style.arrows = TRUE;
  slide->figure.style.color_by = SNAIL_COLOR_BY_SEGMENT;
  snail_slide_say (slide, "%s", _ ("One rule takes the walk from the first number to the last."));
  snail_slide_say (
      slide, ngettext ("It turns %d time on the way.", "It turns %d times on the way.", n_turns),
      n_turns);
  snail_slide_say (
      slide, _ ("The last number, %" PRId64 ", goes in %s."),
      snail_spiral_number_of_step (spiral, last),
      snail_name_cell (snail_spiral_cell_of_step (spiral, last), self->base.style.index_base).text);
}

void
snail_lesson_add_trace (SnailLessonBuilder *self)
{
  SnailSlide *slide;

  for (const SnailScriptSlide *trace = self->script->traces; trace->title != NULL; trace++)
    snail_lesson_show_method (self, add_scripted (self, trace), self->method);

  slide = add_prediction (
      self, _ ("Predict the next turn"),
      _ ("Give them a minute in pairs. They should follow the rule, and not only the picture. Take two or three answers before you go on."),
      FALSE);
  snail_slide_say (slide, "%s", _ ("In which cell does the walk turn next?"));
  if (self->listing != NULL)
    snail_slide_add_line (slide, _ (self->script->prediction));
  add_prediction (
      self, _ ("Here it turns"),
      _ ("Compare the values with what they predicted. Every later turn goes the same way, until the last number is written."),
      TRUE);
  add_whole_fill (self);
}

void
snail_lesson_add_methods (SnailLessonBuilder *self)
{
  for (SnailMethod method = SNAIL_METHOD_NONE + 1; snail_methods[method].name != NULL; method++)
    if (method != self->method && snail_walk_choose_method (&self->base.spiral, method) == method)
      snail_lesson_show_method (self, add_scripted (self, &snail_method_script_get (method)->aside),
                                method);
}

#include "snail-lesson.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-judge.h"
#include "snail-lesson-script.h"
#include "snail-playback.h"
#include "snail-runs.h"
#include "snail-table.h"

typedef struct
{
  GArray *slides;
  SnailFigure base; /* What every slide starts from: the finished spiral, with no panel. */
  const char *title;
  const SnailLessonPlan *plan;
  SnailLanguage code;
  SnailMethod method;
  const SnailMethodScript *script;
  SnailProblem problem; /* Custom unless it has a judge. */
  const SnailJudgeScript *judge;
  SnailProgram *program;
  const SnailListing *listing; /* Or NULL. */
  SnailMistake mistakes[SNAIL_N_MISTAKES];
  int n_mistakes;
} Lesson;

/* The slide is valid until the next one is added. */
static SnailSlide *
add_slide (Lesson *self, const char *title, const char *notes)
{
  SnailSlide slide = { .figure = snail_figure_copy (&self->base),
                       .title = g_strdup (title),
                       .notes = g_strdup (notes) };

  g_array_append_val (self->slides, slide);
  return &g_array_index (self->slides, SnailSlide, self->slides->len - 1);
}

/* Adds a paragraph to the words on @slide. */
G_GNUC_PRINTF (2, 3)
static void
say (SnailSlide *slide, const char *format, ...)
{
  g_autofree char *earlier = slide->text;
  g_autofree char *paragraph = NULL;
  va_list arguments;

  va_start (arguments, format);
  paragraph = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  slide->text = earlier != NULL ? g_strconcat (earlier, "\n\n", paragraph, NULL)
                                : g_steal_pointer (&paragraph);
}

static void
show_method (const Lesson *self, SnailSlide *slide, SnailMethod method)
{
  slide->figure.style.explain = method;
  slide->figure.style.code = self->code;
}

#define MAX_TOLD_LENGTHS 6

static char *
tell_lengths (const SnailSpiral *spiral)
{
  GString *text = g_string_new (NULL);

  for (gint64 i = 0; i < MIN (snail_runs_count (spiral), MAX_TOLD_LENGTHS); i++)
    g_string_append_printf (text, "%s%" PRId64, i > 0 ? ", " : "",
                            snail_runs_get (spiral, i).end_step -
                                snail_runs_get (spiral, i).start_step);

  return g_string_free (
      g_string_append (text, snail_runs_count (spiral) > MAX_TOLD_LENGTHS ? ", …" : ""), FALSE);
}

/* Says a line of the script, with its holes filled. */
static void
recite (const Lesson *self, SnailSlide *slide, const char *line)
{
  g_autoptr (GString) text = g_string_new (_ (line));
  g_autofree char *lengths = tell_lengths (&self->base.spiral);

  g_string_replace (text, "$r", snail_names_get_row (self->base.style.names), 0);
  g_string_replace (text, "$c", snail_names_get_col (self->base.style.names), 0);
  g_string_replace (text, "$lengths", lengths, 0);
  g_string_replace (
      text, "$empty",
      snail_numeral_make (snail_program_read (self->program, (SnailCell){ 0, 0 }, 0)).text, 0);
  say (slide, "%s", text->str);
}

static SnailSlide *
add_scripted (Lesson *self, const SnailScriptSlide *script)
{
  SnailSlide *slide = add_slide (self, _ (script->title), _ (script->notes));
  SnailRun run = snail_runs_get (&self->base.spiral, MAX (script->run, 0));

  if (script->run < 0)
    slide->figure.step = script->run - SNAIL_SCRIPT_EMPTY_GRID;
  else
    slide->figure.step =
        script->is_at_end ? run.end_step : MIN (run.start_step + 1, run.end_step - 1);

  if (script->text != NULL)
    recite (self, slide, script->text);
  return slide;
}

static void
show_code (const Lesson *self, SnailSlide *slide, int first, int last)
{
  slide->figure.style.code = self->code;
  slide->code = snail_code_page_make (snail_listing_get_source (self->listing), first, last,
                                      slide->kind == SNAIL_SLIDE_CODE);
}

/* The same kind of spiral, a little larger. An outward one sets out the same way only at every
 * second size. */
static void
enlarge (SnailFigure *figure)
{
  int more = figure->spiral.outward ? 2 : 1;

  snail_figure_set_size (figure, figure->spiral.rows + more, figure->spiral.cols + more);
}

/* The cover, the problem and the grid */

static void
add_cover (Lesson *self)
{
  SnailSlide *slide = add_slide (
      self, self->title != NULL ? self->title : _ ("Snail numbers: fill a grid in a spiral"),
      _ ("Follow the numbers with the pointer, from the first to the last. Anyone can do that by hand; today we teach a program to. Moving about a grid in this way comes up in many other problems."));

  slide->kind = SNAIL_SLIDE_COVER;
  slide->figure.style.indices = FALSE;
  say (
      slide, "%s\n%s",
      _ ("After this class, you can:\n• move about a grid by row and column\n• write the spiral for any size"),
      self->n_mistakes > 0 ? _ ("• tell from a wrong grid where the bug is") : "");
  g_strchomp (slide->text);
}

static const char *
tell_start (const SnailSpiral *spiral)
{
  static const char *const corners[] = {
    [SNAIL_CORNER_TOP_LEFT] = N_ ("Start in the top left corner."),
    [SNAIL_CORNER_TOP_RIGHT] = N_ ("Start in the top right corner."),
    [SNAIL_CORNER_BOTTOM_RIGHT] = N_ ("Start in the bottom right corner."),
    [SNAIL_CORNER_BOTTOM_LEFT] = N_ ("Start in the bottom left corner."),
  };

  if (!spiral->outward)
    return _ (corners[spiral->corner]);

  return snail_spiral_ends_in_center (spiral) ? _ ("Start in the middle.")
                                              : _ ("Start in the innermost ring.");
}

static const char *
tell_sense (const SnailSpiral *spiral)
{
  if (spiral->outward)
    return spiral->counterclockwise ? _ ("Wind outward, counterclockwise.")
                                    : _ ("Wind outward, clockwise.");

  return spiral->counterclockwise ? _ ("Wind inward, counterclockwise.")
                                  : _ ("Wind inward, clockwise.");
}

static char *
write_grid (SnailSpiral spiral, SnailCell size, const char *header, const SnailTableStyle *style)
{
  GString *text = g_string_new (header);
  g_autoptr (SnailWriter) writer = snail_writer_new_for_string (text);

  spiral.rows = size.row;
  spiral.cols = size.col;
  snail_table_write (&spiral, snail_spiral_count_cells (&spiral), style, writer);
  snail_writer_finish (writer, NULL);
  return g_string_free (text, FALSE);
}

static void
show_sample (const Lesson *self, SnailSlide *slide)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (self->problem);
  const SnailSpiral *spiral = &self->base.spiral;
  const char *sample = traits->sample;
  char *output;

  if (traits->is_function)
    {
      gint64 n = g_ascii_strtoll (sample, NULL, 10);

      output = write_grid (*spiral, (SnailCell){ n, n }, "", &snail_table_json);
    }
  else if (spiral->rows != spiral->cols && !snail_problem_has_judge (self->problem))
    {
      sample = "1\n3 4";
      output = write_grid (*spiral, (SnailCell){ 3, 4 }, "#1\n", &snail_table_plain);
    }
  else
    {
      g_autoptr (SnailJudgeInput) input =
          snail_judge_parse_input (sample, self->problem, spiral, NULL);

      output = snail_judge_make_output (input, spiral);
    }

  slide->kind = SNAIL_SLIDE_SAMPLE;
  slide->sample[0] = g_strdup (sample);
  slide->sample[1] = g_strchomp (output);
}

static void
tell_limits (const Lesson *self, SnailSlide *slide)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (self->problem);
  g_autofree char *limits = g_strdup_printf ("%d ≤ %s ≤ %s", traits->min_side, self->judge->sizes,
                                             snail_group_digits (traits->max_side).text);

  say (slide, _ ("Limits: %s"), limits);
}

static void
add_problem (Lesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  const char *name =
      snail_problem_has_judge (self->problem) ? snail_problem_get_label (self->problem) : NULL;
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("The problem: %s"), name) : g_strdup (_ ("The problem"));
  SnailSlide *slide = add_slide (
      self, title,
      _ ("The picture is one size, but the program must do every size. Have the class draw the 3×3 spiral on paper, and then ask about the smallest grids: most slips show there first."));

  slide->figure.style.indices = FALSE;
  slide->figure.style.arrows = TRUE;
  if (spiral->rows != spiral->cols)
    say (slide, _ ("For any rows and columns, fill the grid with the numbers from %" PRId64 " up."),
         spiral->first);
  else if (spiral->first == 1)
    say (slide, "%s", _ ("For any N, write the numbers from 1 to N² into an N×N grid."));
  else
    say (slide, _ ("For any N, fill an N×N grid with the numbers from %" PRId64 " up."),
         spiral->first);
  say (slide, "%s", tell_start (spiral));
  say (slide, "%s", tell_sense (spiral));
  if (self->judge->task != NULL)
    say (slide, "%s", _ (self->judge->task));
  say (slide, _ ("The picture shows %" PRId64 "×%" PRId64 "."), spiral->rows, spiral->cols);

  slide = add_slide (
      self, name != NULL ? _ ("The judge’s input and output") : _ ("Our input and output"),
      _ ("Match each line of the input with its part of the output. The output is compared exactly, so a prompt or a stray word fails a program whose numbers are right."));
  show_sample (self, slide);
  say (slide, "%s", _ (self->judge->input));
  say (slide, "%s", _ (self->judge->output));
  if (name != NULL)
    tell_limits (self, slide);
}

static SnailSlide *
add_marked_cell (Lesson *self, const char *title, const char *notes, SnailCell cell)
{
  SnailSlide *slide = add_slide (self, title, notes);

  slide->figure.step = 0;
  snail_figure_set (
      &slide->figure, "highlights",
      snail_numeral_make (snail_spiral_number_of_cell (&self->base.spiral, cell)).text, NULL);
  return slide;
}

static void
add_directions (Lesson *self)
{
  const char *row = snail_names_get_row (self->base.style.names);
  const char *col = snail_names_get_col (self->base.style.names);
  SnailSlide *slide = add_slide (
      self, _ ("Four directions, two arrays"),
      _ ("Read the two arrays in pairs, from top to bottom: the first entries are one direction, and so on. Because they are in turning order, one line of code makes every turn, and the remainder leads from the last direction back to the first."));
  g_auto (GStrv) lines = self->listing != NULL
                             ? g_strsplit (snail_listing_get_source (self->listing), "\n", -1)
                             : NULL;
  g_autofree char *table = g_strdup_printf ("\\bd%s(?:\\[\\])? = ", row);

  slide->kind = SNAIL_SLIDE_DIRECTIONS;
  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    if (g_regex_match_simple (table, lines[i], 0, 0))
      show_code (self, slide, i + 1, i + 2);

  /* Translators: With the d, these are the names of two arrays, such as dr and dc. */
  say (slide, _ ("A move in direction d adds d%s[d] to the row, and d%s[d] to the column."), row,
       col);
  say (slide, "%s", _ ("The directions are numbered in the order of the turns."));
  say (slide, "%s\nd = (d + 1) %% 4", _ ("So every turn is the same:"));
}

static void
add_grid (Lesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  int base = self->base.style.index_base;
  SnailCell cell = { 1, MAX (spiral->cols - 2, 2) };
  SnailCell inner = { spiral->rows - 2, 1 };
  SnailSlide *slide = add_marked_cell (
      self, _ ("A cell is a row and a column"),
      _ ("The row comes first, and it grows downward, unlike y in mathematics. Point at a few cells, and have the class name them. End with the last row and column, as the edge will matter soon."),
      cell);

  say (slide, _ ("Rows are numbered from the top, and columns from the left. Both start at %d."),
       base);
  say (slide, _ ("The marked cell is %s: row %" PRId64 ", column %" PRId64 "."),
       snail_name_cell (cell, base).text, cell.row + base, cell.col + base);
  if (self->code != SNAIL_LANGUAGE_NONE)
    say (slide, _ ("In the code, it is a[%" PRId64 "][%" PRId64 "]."), cell.row, cell.col);

  slide = add_marked_cell (
      self, _ ("Warm-up: a cell’s four neighbors"),
      _ ("Give them a minute to write the four cells down. Watch for those who think that going up makes the row larger."),
      inner);
  say (slide, _ ("The marked cell is %s."), snail_name_cell (inner, base).text);
  say (slide, "%s", _ ("Which cells are to its right, below it, to its left and above it?"));
  say (slide, "%s", _ ("How do the row and the column change each time?"));

  slide = add_marked_cell (
      self, _ ("One move changes one index by one"),
      _ ("Check their answers against the picture. Then ask for the neighbors of a corner: two of them are outside the grid, and a program must not touch those."),
      inner);
  slide->kind = SNAIL_SLIDE_NEIGHBORS;
  say (slide, "%s", _ ("Right: column + 1\nDown: row + 1\nLeft: column − 1\nUp: row − 1"));
  say (slide, "%s", _ ("The same holds for every cell."));

  if (self->method != SNAIL_METHOD_BOUNDARIES)
    add_directions (self);
}

/* The plan and the trace */

/* Beside the grid, and on a slide by themselves, more lines could not be read from the back row. */
#define MAX_LINES_BESIDE_GRID 16
#define MAX_LONG_LINES_BESIDE_GRID 19
#define MAX_LINES 22

/* The last line of a stage, which takes along the braces that close it. */
static int
find_stage_end (const Lesson *self, const SnailScriptSlide *stage, int first, int last)
{
  int end = first - 1;

  for (int count = 0; count < stage->count; count++)
    {
      while (snail_listing_get_role (self->listing, end + 1) != stage->role)
        end++;
      while (snail_listing_get_role (self->listing, end + 1) == stage->role)
        end++;
    }
  while (end + 1 < last && snail_listing_get_role (self->listing, end + 1) == SNAIL_ROLE_TEXT)
    end++;

  return stage->count > 0 ? end : last;
}

/* Looking ahead is about one moment. The other rules are about the shape of the whole. */
static void
add_rule (Lesson *self)
{
  SnailFigure *figure = &add_scripted (self, &self->script->rule)->figure;

  figure->style.arrows = TRUE;
  if (self->method == SNAIL_METHOD_LOOK_AHEAD)
    return;

  figure->step = snail_figure_count_steps (figure);
  figure->style.color_by =
      self->method == SNAIL_METHOD_BOUNDARIES ? SNAIL_COLOR_BY_RING : SNAIL_COLOR_BY_RUN;
}

static void
add_plan (Lesson *self)
{
  int most =
      self->method == SNAIL_METHOD_BOUNDARIES ? MAX_LONG_LINES_BESIDE_GRID : MAX_LINES_BESIDE_GRID;
  int first, last, done;

  add_rule (self);
  if (self->listing == NULL)
    return;

  snail_listing_find_method (self->listing, &first, &last);
  done = first - 1;
  for (const SnailScriptSlide *stage = self->script->stages; stage->title != NULL; stage++)
    {
      SnailSlide *slide = add_scripted (self, stage);
      int end = find_stage_end (self, stage, first, last);

      show_method (self, slide, self->method);
      show_code (self, slide, MAX (first, end + 1 - most), end);
      slide->code.first_lit = done + 1;
      slide->code.last_lit = done = end;
    }
}

/* The first run of the second ring. */
#define PREDICTED_RUN 4

static SnailSlide *
add_prediction (Lesson *self, const char *title, const char *notes, gboolean is_answer)
{
  SnailSlide *slide = add_slide (self, title, notes);
  SnailRun run;

  show_method (self, slide, self->method);

  /* That run must have a cell in its middle, and a turn at its end. */
  for (;; enlarge (&slide->figure))
    {
      run = snail_runs_get (&slide->figure.spiral, PREDICTED_RUN);
      if (run.end_step - run.start_step > 1 &&
          snail_runs_count (&slide->figure.spiral) > PREDICTED_RUN + 1)
        break;
    }

  slide->figure.step = is_answer ? run.end_step : run.start_step + 1;
  return slide;
}

static void
add_trace (Lesson *self)
{
  SnailSlide *slide;

  for (const SnailScriptSlide *trace = self->script->traces; trace->title != NULL; trace++)
    show_method (self, add_scripted (self, trace), self->method);

  slide = add_prediction (
      self, _ ("Predict the next turn"),
      _ ("Give them a minute in pairs. They should follow the code, and not only the picture. Take two or three answers before you go on."),
      FALSE);
  say (slide, "%s %s", _ ("In which cell does the walk turn next?"), _ (self->script->prediction));
  add_prediction (
      self, _ ("Here it turns"),
      _ ("Compare the values with what they predicted. Every later turn goes the same way, until the last number is written. Nothing has to look for the last cell."),
      TRUE);
}

/* The whole program */

static SnailSlide *
add_code (Lesson *self, const char *title, const char *notes, int first, int last)
{
  SnailSlide *slide = add_slide (self, title, notes);

  slide->kind = SNAIL_SLIDE_CODE;
  show_code (self, slide, first, last);
  return slide;
}

/* A page ends before the statement that is nested least, so that it cuts few loops in two. */
static int
find_page_end (GStrv lines, int least, int most)
{
  gsize best_indent = G_MAXSIZE;
  int best = most;

  for (int end = least; end <= most; end++)
    {
      gsize indent = strspn (lines[end], " ");

      if (indent > 0 && indent <= best_indent && lines[end][indent] != '}')
        {
          best_indent = indent;
          best = end;
        }
    }

  return best;
}

static void
add_filling (Lesson *self, GStrv lines, int last)
{
  int n_pages = (last + MAX_LINES - 1) / MAX_LINES;

  for (int page = 1, first = 1; page <= n_pages; page++)
    {
      g_autofree char *title =
          n_pages > 1 ? g_strdup_printf (_ ("The whole program: filling the grid (%d of %d)"), page,
                                         n_pages)
                      : g_strdup (_ ("The whole program: filling the grid"));
      int end = page < n_pages
                    ? find_page_end (
                          lines, MAX (last - (n_pages - page) * MAX_LINES, first + MAX_LINES / 3),
                          first + MAX_LINES - 1)
                    : last;
      SnailSlide *slide = add_code (
          self, title,
          _ ("Nothing here is new. Point at the setup inside snail. If it stood above it, the next test case would go on from where this one ended."),
          first, end);

      say (slide, "%s",
           snail_language_get_traits (self->code)->has_methods
               ? _ ("The method snail holds the lines that we built.")
               : _ ("The function snail holds the lines that we built."));
      if (page == 1)
        say (slide, "%s", _ ("It sets everything up anew, so each test case starts afresh."));
      first = end + 1;
    }
}

/* Lights @first to @last among the lines from @start to @end, or shows only those if all is too
 * much. */
static SnailSlide *
add_part_of_main (Lesson *self,
                  const char *title,
                  const char *notes,
                  int start,
                  int end,
                  int first,
                  int last)
{
  gboolean fits = end - start < MAX_LINES;
  SnailSlide *slide = add_code (self, title, notes, fits ? start : first, fits ? end : last);

  slide->code.first_lit = first;
  slide->code.last_lit = fits ? last : 0;
  return slide;
}

static void
add_listing (Lesson *self)
{
  g_auto (GStrv) lines = g_strsplit (snail_listing_get_source (self->listing), "\n", -1);
  int end = (int) g_strv_length (lines) - 1;
  int start = end, call, filled;

  SnailSlide *slide;

  /* The last blank lines stand between the filling and its caller. */
  while (lines[start - 2][0] != '\0')
    start--;
  for (filled = start - 1; lines[filled - 1][0] == '\0';)
    filled--;
  for (call = start; strstr (lines[call - 1], "snail(") == NULL;)
    call++;

  add_filling (self, lines, filled);
  if (self->judge->adaptation != NULL)
    {
      recite (
          self,
          add_slide (
              self, _ ("From the filling to the judge’s answer"),
              _ ("Go back to the sample, and follow these steps on it together. The class writes these few lines itself.")),
          self->judge->adaptation);
      return;
    }

  slide = add_part_of_main (
      self, _ ("The whole program: reading"),
      _ ("Go back to the sample input, and match each of its numbers with the line that reads it. If you read from a file while you test, remove that line before you submit."),
      start, end, start, call);

  say (slide, "%s", _ (self->judge->input));
  if (self->judge->reading != NULL)
    say (slide, "%s", _ (self->judge->reading));
  say (slide, "%s", _ ("Read each number once, and print no prompt. Then snail fills the grid."));

  slide = add_part_of_main (
      self, _ ("The whole program: printing"),
      _ ("Go back to the sample output, and match each of its lines with the code that prints it. A program with the right numbers still fails if it prints brackets or commas."),
      start, end, call + 1, end);
  say (slide, "%s", _ (self->judge->output));
  say (slide, "%s",
       self->judge->printing != NULL
           ? _ (self->judge->printing)
           : _ ("Print only the numbers, without an array’s brackets and commas."));
}

static void
add_program (Lesson *self)
{
  SnailSlide *slide;

  if (self->listing != NULL)
    add_listing (self);

  slide = add_slide (
      self, _ ("Your turn: write it"),
      _ ("Leave this slide up for the rest of the section, and walk round. Where someone is stuck, have them print the grid after each number. Those who finish early can make it wind the other way."));
  say (slide, "%s",
       self->listing != NULL ? _ ("Write the program without looking at the code.")
                             : _ ("Write the program from the rule."));
  say (
      slide, "%s",
      _ ("1. Make the grid, and print it empty.\n2. Fill the first straight run.\n3. Add the turns.\n4. Try the smallest sizes, and then this one."));
}

/* The mistakes and the other methods */

#define N_USUAL_MISTAKES 3

/* Where a mistake does no harm at the lesson's size, it is shown at the next that a judge allows.
 */
static void
show_mistake (SnailFigure *figure, SnailMistake mistake)
{
  figure->style.mistake = mistake;
  if (snail_figure_find_fault (figure) < 0)
    {
      if (MAX (figure->spiral.rows, figure->spiral.cols) < SNAIL_MAX_JUDGE_SIDE)
        enlarge (figure);
      else
        snail_figure_set_size (figure, figure->spiral.rows - 1, figure->spiral.cols - 1);
    }
  figure->step = snail_figure_count_steps (figure);
}

gboolean
snail_lesson_check_mistake (const SnailFigure *chosen, SnailMistake mistake, GError **error)
{
  SnailFigure figure = *chosen;

  figure.style.shape = NULL;
  show_mistake (&figure, mistake);
  if (!snail_figure_check_mistake (&figure, error))
    return FALSE;
  if (snail_figure_find_fault (&figure) >= 0)
    return TRUE;

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("This mistake does no harm to this spiral"));
  return FALSE;
}

static gboolean
suits (const Lesson *self, SnailMistake mistake)
{
  SnailLanguage only = snail_mistake_get_traits (mistake)->language;
  SnailMethod method = snail_mistake_get_method (mistake);
  SnailSlide slide = { .figure = self->base };

  /* A crash, or a mistake of one language, makes no sense without its line of code. */
  show_method (self, &slide, self->method);
  return (method == SNAIL_METHOD_NONE || method == self->method) &&
         (only == SNAIL_LANGUAGE_NONE || self->code == only) &&
         (self->listing != NULL || !snail_mistake_get_traits (mistake)->reads_outside) &&
         snail_lesson_check_mistake (&slide.figure, mistake, NULL);
}

static void
note_mend (SnailSlide *slide)
{
  g_autoptr (SnailProgram) program = snail_figure_ref_program (&slide->figure);
  g_autofree char *notes = slide->notes;

  slide->notes = g_strjoin ("\n", notes, _ ("The right code:"),
                            snail_listing_get_mend (snail_program_get_listing (program)), NULL);
}

static void
add_mistake (Lesson *self, SnailMistake mistake, int number, int count)
{
  g_autofree char *title = g_strdup_printf (_ ("Find the bug (%d of %d)"), number, count);
  g_autofree char *notes =
      g_strjoin ("\n", snail_mistake_get_cause (mistake), snail_mistake_get_mend (mistake),
                 _ ("Ask who has met this one in their own program."), NULL);

  for (int is_answer = FALSE; is_answer <= TRUE; is_answer++)
    {
      SnailSlide *slide =
          is_answer
              ? add_slide (self, snail_mistake_get_title (mistake), notes)
              : add_slide (
                    self, title,
                    _ ("This is what the faulty program really leaves behind. Ask first where the numbers stop being right, and then what the program must have done there. A red tag on a cell is the number that was overwritten there. The answer is on the next slide."));

      show_method (self, slide, self->method);
      show_mistake (&slide->figure, mistake);
      slide->figure.is_question = !is_answer;
      if (is_answer && self->listing != NULL)
        note_mend (slide);
    }
}

static void
choose_mistakes (Lesson *self)
{
  /* From the most worth a class's time. */
  static const SnailMistake by_merit[] = {
    SNAIL_MISTAKE_FILLED_TEST_FIRST, SNAIL_MISTAKE_NO_FILLED_TEST,  SNAIL_MISTAKE_CENTER_SKIPPED,
    SNAIL_MISTAKE_RANGE_SHORT,       SNAIL_MISTAKE_MISSING_RUN,     SNAIL_MISTAKE_SHARED_ROWS,
    SNAIL_MISTAKE_CORNER_TWICE,      SNAIL_MISTAKE_BOUND_TOO_SMALL, SNAIL_MISTAKE_STOPS_EARLY,
  };

  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    if ((self->plan->mistakes >> mistake & 1) != 0)
      self->mistakes[self->n_mistakes++] = mistake;
  if (self->n_mistakes > 0)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (by_merit) && self->n_mistakes < N_USUAL_MISTAKES; i++)
    if (suits (self, by_merit[i]))
      self->mistakes[self->n_mistakes++] = by_merit[i];
}

static void
add_mistakes (Lesson *self)
{
  for (int i = 0; i < self->n_mistakes; i++)
    add_mistake (self, self->mistakes[i], i + 1, self->n_mistakes);
}

static void
add_methods (Lesson *self)
{
  for (SnailMethod method = SNAIL_METHOD_NONE + 1; snail_methods[method].name != NULL; method++)
    if (method != self->method && snail_walk_choose_method (&self->base.spiral, method) == method)
      show_method (self, add_scripted (self, &snail_method_script_get (method)->aside), method);
}

/* The quiz and the recap */

#define N_QUESTIONS 3

/* Early, halfway and late, so that each takes more thought than the one before. */
static gint64
get_asked_step (const SnailSpiral *spiral, int question)
{
  return snail_spiral_count_cells (spiral) * 3 * (question + 1) / 10;
}

static SnailSlide *
add_quiz_slide (Lesson *self, const char *title, const char *notes, const char *marking)
{
  SnailSlide *slide = add_slide (self, title, notes);
  const SnailSpiral *spiral = &slide->figure.spiral;
  g_autoptr (GString) asked = g_string_new (NULL);

  enlarge (&slide->figure);
  for (int i = 0; i < N_QUESTIONS; i++)
    g_string_append_printf (asked, "%" PRId64 " ",
                            snail_spiral_number_of_step (spiral, get_asked_step (spiral, i)));

  snail_figure_set (&slide->figure, marking, asked->str, NULL);
  return slide;
}

static void
add_quiz (Lesson *self)
{
  int base = self->base.style.index_base;
  SnailSlide *slide = add_quiz_slide (
      self, _ ("Quiz: which numbers are hidden?"),
      _ ("Give the class two minutes. Counting cell by cell works, but is slow. A hint for the quick way: add up the lengths of whole runs, and count only in the last one."),
      "blank");
  SnailSpiral spiral = slide->figure.spiral;

  slide->figure.style.numbers = FALSE;
  snail_figure_set (&slide->figure, "highlights", snail_numeral_make (spiral.first).text, NULL);
  say (slide, _ ("This spiral is %" PRId64 "×%" PRId64 ", and starts with %" PRId64 "."),
       spiral.rows, spiral.cols, spiral.first);
  say (slide, "%s", tell_sense (&spiral));
  for (int i = 0; i < N_QUESTIONS; i++)
    say (slide, _ ("What is in %s?"),
         snail_name_cell (snail_spiral_cell_of_step (&spiral, get_asked_step (&spiral, i)), base)
             .text);

  slide = add_quiz_slide (
      self, _ ("The answer to the quiz"),
      _ ("Ask who found each number, and how. Whoever added up whole runs has done what a faster program would."),
      "highlights");
  for (int i = 0; i < N_QUESTIONS; i++)
    {
      gint64 step = get_asked_step (&spiral, i);

      say (slide, _ ("%s holds %" PRId64 "."),
           snail_name_cell (snail_spiral_cell_of_step (&spiral, step), base).text,
           snail_spiral_number_of_step (&spiral, step));
    }
}

static void
add_recap (Lesson *self)
{
  gboolean is_square = self->base.spiral.rows == self->base.spiral.cols;
  SnailSlide *slide = add_slide (
      self, _ ("What to remember"),
      _ ("Have someone say the rule once more in their own words. No method can be faster by more than a constant factor, as every cell has to be written."));

  slide->figure.style.arrows = TRUE;
  say (slide, "%s", _ ("A cell is (row, column), and rows grow downward."));
  say (slide, "%s", _ (self->script->summary));
  say (slide, "%s", _ ("Start each test case afresh."));
  say (slide, _ ("Each cell is written once, so time and memory are both %s."),
       is_square ? "O(N²)" : "O(N × M)");

  slide = add_slide (
      self, _ ("Homework"),
      _ ("The picture is the homework’s spiral. To check that one in Snail, first set Turn under Spiral in the sidebar. Snail runs Python and Java; for C, paste what the program prints."));
  slide->figure.spiral.counterclockwise = !slide->figure.spiral.counterclockwise;
  slide->figure.style.arrows = TRUE;

  /* Run gives a program one size for each case, unless the judge says otherwise. */
  say (
      slide, "%s",
      is_square || snail_problem_has_judge (self->problem)
          ? _ ("1. Finish your program. Paste it, or what it prints, into Snail’s Check Answer, and mend it until every size is right.")
          : _ ("1. Finish your program. Paste what it prints into Snail’s Check Answer, and mend it until it is right."));
  say (
      slide, "%s",
      slide->figure.spiral.counterclockwise
          ? _ ("2. Change it to wind counterclockwise, as in the picture. What is the fewest lines that you must change?")
          : _ ("2. Change it to wind clockwise, as in the picture. What is the fewest lines that you must change?"));
}

/* The whole lesson */

typedef struct
{
  void (*add) (Lesson *self);
  int minutes;
} Section;

/* clang-format off */
const SnailChoice snail_lesson_sections[] = {
  [SNAIL_LESSON_COVER] = { "cover", N_ ("Cover"), &(const Section){ add_cover, 1 } },
  [SNAIL_LESSON_PROBLEM] = { "problem", N_ ("Problem"), &(const Section){ add_problem, 4 } },
  [SNAIL_LESSON_GRID] = { "grid", N_ ("Rows and Columns"), &(const Section){ add_grid, 5 } },
  [SNAIL_LESSON_PLAN] = { "plan", N_ ("Plan"), &(const Section){ add_plan, 8 } },
  [SNAIL_LESSON_TRACE] = { "trace", N_ ("Trace"), &(const Section){ add_trace, 6 } },
  [SNAIL_LESSON_PROGRAM] = { "program", N_ ("Program"), &(const Section){ add_program, 15 } },
  [SNAIL_LESSON_MISTAKES] = { "mistakes", N_ ("Mistakes"), &(const Section){ add_mistakes, 6 } },
  [SNAIL_LESSON_METHODS] = { "methods", N_ ("Other Methods"), &(const Section){ add_methods, 4 } },
  [SNAIL_LESSON_QUIZ] = { "quiz", N_ ("Quiz"), &(const Section){ add_quiz, 3 } },
  [SNAIL_LESSON_RECAP] = { "recap", N_ ("Recap"), &(const Section){ add_recap, 2 } },
  { NULL },
};
/* clang-format on */

/* With no mistake to show, the class has that time to make its own. */
static int
count_minutes (const Lesson *self, const Section *section)
{
  const Section *mistakes = snail_lesson_sections[SNAIL_LESSON_MISTAKES].traits;
  gboolean is_spare =
      (self->plan->sections >> SNAIL_LESSON_MISTAKES & 1) != 0 && self->n_mistakes == 0;

  return section->minutes + (section->add == add_program && is_spare ? mistakes->minutes : 0);
}

static void
add_section (Lesson *self, const SnailChoice *choice)
{
  const Section *section = choice->traits;
  int minutes = count_minutes (self, section);
  guint first = self->slides->len;
  g_autofree char *notes = NULL;
  /* Translators: This starts the notes of a section. %s is its name, such as "Quiz". */
  g_autofree char *time = g_strdup_printf (ngettext ("%s: %d minute.", "%s: %d minutes.", minutes),
                                           _ (choice->label), minutes);
  SnailSlide *slide;

  section->add (self);
  if (self->slides->len == first)
    return;

  slide = &g_array_index (self->slides, SnailSlide, first);
  notes = slide->notes;
  slide->notes = g_strjoin ("\n", time, notes, NULL);
}

static SnailProblem
find_problem (const SnailFigure *chosen, SnailProblem wish)
{
  SnailProblem problem = snail_problem_find (&chosen->spiral, chosen->style.index_base, wish);
  gboolean has_shape = chosen->spiral.rows == chosen->spiral.cols ||
                       snail_problem_get_form (problem) == SNAIL_JUDGE_FORM_SEAT;

  return snail_problem_has_judge (problem) && has_shape ? problem : SNAIL_PROBLEM_CUSTOM;
}

static gboolean
check_plan (const SnailFigure *chosen, const SnailLessonPlan *plan, GError **error)
{
  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    if ((plan->mistakes >> mistake & 1) != 0 &&
        !snail_lesson_check_mistake (chosen, mistake, error))
      {
        g_prefix_error (error, "%s: ", snail_mistakes[mistake].name);
        return FALSE;
      }

  return TRUE;
}

GArray *
snail_lesson_new (const SnailFigure *chosen, const SnailLessonPlan *plan, GError **error)
{
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (SnailSlide));
  g_autoptr (SnailProgram) program = NULL;
  Lesson self = { slides, snail_figure_make (chosen->spiral), chosen->style.title, plan };
  SnailStyle *style = &self.base.style;
  SnailFigure right = *chosen;
  const SnailSpiral *spiral = &self.base.spiral;

  g_array_set_clear_func (slides, (GDestroyNotify) snail_slide_clear);
  right.style.mistake = SNAIL_MISTAKE_NONE;
  right.style.shape = NULL;
  self.problem = find_problem (chosen, plan->problem);

  /* A hall is a rectangle, and only then does the code beside a grid take two sizes. */
  if (snail_problem_get_form (self.problem) == SNAIL_JUDGE_FORM_SEAT &&
      spiral->rows == spiral->cols)
    snail_figure_set_size (&self.base, MIN (spiral->rows, SNAIL_MAX_JUDGE_SIDE - 1),
                           MIN (spiral->rows + 1, SNAIL_MAX_JUDGE_SIDE));

  /* A position is asked for only at odd sizes. */
  if (snail_problem_get_form (self.problem) == SNAIL_JUDGE_FORM_POSITION && spiral->rows % 2 == 0)
    snail_figure_set_size (&self.base, spiral->rows - 1, spiral->cols - 1);
  right.spiral = *spiral;
  self.code = snail_figure_check_code (&right, NULL) ? chosen->style.code : SNAIL_LANGUAGE_NONE;
  right.style.code = self.code;
  if (!check_plan (&right, plan, error))
    return NULL;

  self.method = snail_walk_choose_method (spiral, chosen->style.explain);
  self.script = snail_method_script_get (self.method);
  self.judge = snail_judge_script_get (self.problem, spiral->rows == spiral->cols);
  self.program = program =
      snail_program_new (&(SnailRecipe){ *spiral, self.method, self.code, chosen->style.names,
                                         .problem = self.problem },
                         NULL);
  self.listing = snail_program_get_listing (program);

  style->palette = chosen->style.palette;
  style->background = chosen->style.background;
  style->ink = chosen->style.ink;
  style->names = chosen->style.names;
  style->indices = TRUE;

  /* Code counts from 0, and the slides round it must agree. */
  style->index_base = self.code != SNAIL_LANGUAGE_NONE ? 0 : chosen->style.index_base;

  if ((plan->sections >> SNAIL_LESSON_MISTAKES & 1) != 0)
    choose_mistakes (&self);
  for (int i = 0; i < SNAIL_N_LESSON_SECTIONS; i++)
    if ((plan->sections >> i & 1) != 0)
      add_section (&self, &snail_lesson_sections[i]);

  snail_figure_clear (&self.base);
  if (slides->len > 0)
    return g_steal_pointer (&slides);

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("The chosen sections have no slide for this spiral"));
  return NULL;
}

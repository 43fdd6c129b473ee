/* What needs no compiler to be checked. The tests in Python run the listings themselves. */

#include "helpers.h"
#include "snail-error.h"
#include "snail-machine.h"
#include "snail-narration.h"
#include "snail-resource.h"
#include "snail-simulation.h"
#include "textbook.h"

#define SQUARE(n)                                                                                  \
  {                                                                                                \
    (n), (n), .first = 1                                                                           \
  }

static SnailSimulation *
make (SnailProgramSpec spec)
{
  g_autoptr (GError) error = NULL;
  SnailSimulation *simulation = snail_simulation_new (&spec, &error);

  g_assert_no_error (error);
  return simulation;
}

static void
assert_cell (SnailCell cell, gint64 row, gint64 col)
{
  g_assert_cmpint (cell.row, ==, row);
  g_assert_cmpint (cell.col, ==, col);
}

static void
test_moves (void)
{
  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index++)
    {
      SnailSpiral spiral = textbook_get_variant (index);
      Textbook book = textbook_look_ahead (&spiral);

      for (SnailMethod method = SNAIL_METHOD_LOOK_AHEAD; snail_methods[method].name; method++)
        for (int step = 1; step <= book.n_cells; step++)
          {
            SnailMove move = snail_machine_compute_step (&spiral, method, step).move;
            const TextbookStep *here = &book.steps[step];

            assert_cell (move.cell, here->row, here->col);
            g_assert_cmpint (move.is_last, ==, step == book.n_cells);
            if (move.is_last)
              continue;

            assert_cell (move.next, here[1].row, here[1].col);
            g_assert_cmpint (move.heading, ==, here->heading);
          }
    }
}

/* Moves the boundaries in a side at a time, and looks at the last step of some of the sides. */
static void
test_large_boundaries (void)
{
  SnailSpiral spiral = { SNAIL_MAX_SIDE, SNAIL_MAX_SIDE - 3, .first = 1 };
  gint64 bounds[] = { 0, spiral.cols - 1, spiral.rows - 1, 0 };
  gint64 step = 0;

  for (int count = 0; step < spiral.rows * spiral.cols; count++)
    {
      int side = count % 4;

      step += side % 2 == 0 ? bounds[1] - bounds[3] + 1 : bounds[2] - bounds[0] + 1;
      if (count % 1001 == 0 || bounds[1] - bounds[3] < 3)
        {
          SnailStepState state =
              snail_machine_compute_step (&spiral, SNAIL_METHOD_BOUNDARIES, step);

          g_assert_cmpmem (state.before.bounds, sizeof bounds, bounds, sizeof bounds);
          g_assert_cmpint (state.before.side, ==, side);
          g_assert_cmpint (ABS (state.after.bounds[side] - bounds[side]), ==, 1);
        }
      bounds[side] += side == 0 || side == 3 ? 1 : -1;
    }
}

static void
assert_excerpt_fits (const SnailSimulation *simulation)
{
  const SnailListing *listing = snail_simulation_get_listing (simulation);
  SnailStepState state =
      snail_simulation_get_state (simulation, snail_simulation_count_steps (simulation));
  gboolean has_bug = FALSE;

  g_assert_cmpuint (snail_listing_count_lines (listing), <=, 20);
  for (guint i = 0; i < snail_listing_count_lines (listing); i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &state);

      if (strlen (line.text) > 52 || strlen (line.text) + g_utf8_strlen (line.value, -1) > 64)
        g_error ("“%s” and “%s” are too wide", line.text, line.value);
      has_bug = has_bug || line.faulty;
    }

  g_assert_cmpint (has_bug, ==,
                   snail_simulation_get_spec (simulation)->mistake != SNAIL_MISTAKE_NONE);
  g_assert_cmpint (has_bug, ==, snail_listing_get_fix (listing) != NULL);
}

/* The bottom right corner and the first numbers make the longest lines. */
static void
test_excerpts_fit (void)
{
  static const SnailSpiral spirals[] = {
    { 4, 4, .first = 1 },
    { 4, 4, .outward = TRUE, .first = -SNAIL_MAX_FIRST },
    { 3, 4, SNAIL_CORNER_BOTTOM_RIGHT, .first = 1 },
    { 3, 4, SNAIL_CORNER_BOTTOM_RIGHT, .first = -SNAIL_MAX_FIRST },
    { 4, 4, SNAIL_CORNER_BOTTOM_RIGHT, TRUE, .first = SNAIL_MAX_FIRST },
  };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (spirals); i++)
    for (SnailLanguage language = SNAIL_LANGUAGE_PYTHON; snail_languages[language].name; language++)
      for (SnailMethod method = SNAIL_METHOD_LOOK_AHEAD; snail_methods[method].name; method++)
        for (SnailMistake mistake = 0; snail_mistakes[mistake].name; mistake++)
          {
            SnailProgramSpec spec = { spirals[i], method, language, .mistake = mistake };
            g_autoptr (SnailSimulation) simulation = snail_program_spec_get_method (&spec) == method
                                                         ? snail_simulation_new (&spec, NULL)
                                                         : NULL;

            if (simulation != NULL)
              assert_excerpt_fits (simulation);
            count += simulation != NULL;
          }

  g_assert_cmpint (count, >, 150);
}

static void
test_bugs (void)
{
  static const struct
  {
    SnailMistake mistake;
    SnailLanguage language;
    const char *bug;
    const char *fix;
  } cases[] = {
    { SNAIL_MISTAKE_NO_WRAP, SNAIL_LANGUAGE_JAVA, "d = d + 1;", "d = (d + 1) % 4;" },
    { SNAIL_MISTAKE_SHARED_ROWS, SNAIL_LANGUAGE_PYTHON, "a = [[0] * n] * n",
      "a = [[0] * n for _ in range(n)]" },
    { SNAIL_MISTAKE_BOUND_TOO_LARGE, SNAIL_LANGUAGE_PYTHON,
      "if (ny < 0 or ny > n\n        or nx < 0 or nx > n\n        or a[ny][nx] != 0):",
      "if (ny < 0 or ny >= n\n        or nx < 0 or nx >= n\n        or a[ny][nx] != 0):" },
    { SNAIL_MISTAKE_DIRECTION_ORDER, SNAIL_LANGUAGE_PYTHON,
      "dy = [0, 0, 1, -1]\ndx = [1, -1, 0, 0]", "dy = [0, 1, 0, -1]\ndx = [1, 0, -1, 0]" },
    { SNAIL_MISTAKE_CENTER_SKIPPED, SNAIL_LANGUAGE_C, "while (top < bottom && left < right) {",
      "while (top <= bottom && left <= right) {" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SnailProgramSpec spec = { SQUARE (4), .language = cases[i].language,
                                .names = SNAIL_NAMES_DY_DX, .mistake = cases[i].mistake };
      g_autoptr (SnailListing) listing = snail_listing_new (&spec, NULL);

      g_assert_cmpstr (snail_listing_get_bug (listing), ==, cases[i].bug);
      g_assert_cmpstr (snail_listing_get_fix (listing), ==, cases[i].fix);
    }
}

static void
test_bug_follows_shape (void)
{
  SnailProgramSpec spec = { SQUARE (4), .language = SNAIL_LANGUAGE_JAVA,
                            .mistake = SNAIL_MISTAKE_BOUND_TOO_LARGE };
  SnailLoopShape shape = snail_program_spec_get_shape (&spec);
  g_autoptr (SnailListing) rows = NULL;
  g_autoptr (SnailListing) fixed = NULL;

  shape.axes = SNAIL_AXES_ROWS;
  spec.shape = &shape;
  rows = snail_listing_new (&spec, NULL);
  g_assert_cmpstr (
      snail_listing_get_bug (rows), ==,
      "if (nr < 0 || nr > n\n        || nc < 0 || nc >= n\n        || a[nr][nc] != 0) {");

  shape.axes = SNAIL_AXES_BOTH;
  shape.fixed_bound = 10;
  fixed = snail_listing_new (&spec, NULL);
  g_assert_cmpstr (
      snail_listing_get_bug (fixed), ==,
      "if (nr < 0 || nr >= 10\n        || nc < 0 || nc >= 10\n        || a[nr][nc] != 0) {");
}

static void
test_directions (void)
{
  g_autoptr (SnailSimulation) muddled =
      make ((SnailProgramSpec){ SQUARE (3), .mistake = SNAIL_MISTAKE_DIRECTION_ORDER });
  g_autoptr (SnailSimulation) column =
      make ((SnailProgramSpec){ { 3, 1, .first = 1 }, SNAIL_METHOD_BOUNDARIES });

  g_assert_cmpint (snail_simulation_get_direction (muddled, 1), ==, SNAIL_HEADING_LEFT);
  g_assert_cmpint (snail_simulation_get_direction (column, 0), ==, SNAIL_HEADING_RIGHT);
  g_assert_cmpint (snail_simulation_get_side (column, 1), ==, SNAIL_SIDE_RIGHT);
}

/* Worked out on paper, for N = 3. */
static void
test_fault_steps (void)
{
  static const int expected[][2] = {
    [SNAIL_MISTAKE_NONE] = { -1, 9 },           [SNAIL_MISTAKE_FILLED_TEST_FIRST] = { 3, 3 },
    [SNAIL_MISTAKE_NO_WRAP] = { 8, 8 },         [SNAIL_MISTAKE_NO_FILLED_TEST] = { 8, 9 },
    [SNAIL_MISTAKE_BOUND_TOO_LARGE] = { 3, 9 }, [SNAIL_MISTAKE_BOUND_TOO_SMALL] = { 6, 9 },
    [SNAIL_MISTAKE_DIRECTION_ORDER] = { 3, 9 }, [SNAIL_MISTAKE_STOPS_EARLY] = { 8, 8 },
    [SNAIL_MISTAKE_STARTS_AT_ZERO] = { 1, 9 },  [SNAIL_MISTAKE_SHARED_ROWS] = { 1, 9 },
    [SNAIL_MISTAKE_MISSING_RUN] = { 6, 7 },     [SNAIL_MISTAKE_CENTER_SKIPPED] = { 8, 8 },
    [SNAIL_MISTAKE_CORNER_TWICE] = { 3, 16 },   [SNAIL_MISTAKE_RANGE_SHORT] = { 6, 7 },
  };

  for (SnailMistake mistake = 0; snail_mistakes[mistake].name != NULL; mistake++)
    {
      g_autoptr (SnailSimulation) simulation =
          make ((SnailProgramSpec){ SQUARE (3), .mistake = mistake });

      g_test_message ("%s", snail_mistakes[mistake].name);
      if (mistake >= G_N_ELEMENTS (expected))
        g_error ("Give the fault step and the count of steps of this mistake in the table above");
      g_assert_cmpint (snail_simulation_get_fault_step (simulation), ==, expected[mistake][0]);
      g_assert_cmpint (snail_simulation_count_steps (simulation), ==, expected[mistake][1]);
    }
}

/* Every mistake ends at the largest size, and one that does no harm names a size where it does. */
static void
test_every_mistake_ends (void)
{
  static const SnailCell sizes[] = { { 1, 1 }, { 2, 2 }, { 1, 100 }, { 100, 2 }, { 100, 100 } };

  for (gsize i = 0; i < 8 * G_N_ELEMENTS (sizes); i++)
    for (SnailMistake mistake = SNAIL_MISTAKE_NONE + 1; snail_mistakes[mistake].name; mistake++)
      {
        SnailSpiral spiral = { sizes[i / 8].row, sizes[i / 8].col, i % 4, i % 8 >= 4, .first = 1 };
        g_autoptr (SnailSimulation) simulation =
            make ((SnailProgramSpec){ spiral, .mistake = mistake });

        g_assert_cmpint (snail_simulation_count_steps (simulation), <=,
                         4 * spiral.rows * spiral.cols);
        g_assert_true ((snail_simulation_get_fault_step (simulation) < 0) ==
                       (snail_simulation_get_harmless_note (simulation) != NULL));
      }
}

static void
test_refusals (void)
{
  static const struct
  {
    SnailProgramSpec spec;
    const char *message;
  } cases[] = {
    { { { 2, 101, .first = 1 }, .mistake = SNAIL_MISTAKE_NO_WRAP }, "up to a side of 100" },
    { { SQUARE (3), .language = SNAIL_LANGUAGE_JAVA, .mistake = SNAIL_MISTAKE_SHARED_ROWS },
      "only in Python" },
    { { SQUARE (2), .language = SNAIL_LANGUAGE_C, .mistake = SNAIL_MISTAKE_NO_WRAP }, "undefined" },
    { { { 3, 3, .outward = TRUE }, .mistake = SNAIL_MISTAKE_MISSING_RUN }, "only in an inward" },
    { { { 3, 3, .first = 5 }, .mistake = SNAIL_MISTAKE_STARTS_AT_ZERO }, "should be 1" },
    { { { 3, 4, .outward = TRUE }, .language = SNAIL_LANGUAGE_PYTHON }, "in a rectangle" },
    { { SQUARE (10001), .language = SNAIL_LANGUAGE_JAVA }, "10,000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (snail_simulation_new (&cases[i].spec, &error));
      g_assert_cmpuint (error->domain, ==, SNAIL_INPUT_ERROR);
      assert_contains (error->message, cases[i].message);
    }
}

static void
test_narration (void)
{
  static const struct
  {
    SnailProgramSpec spec;
    int step;
    const char *words;
  } cases[] = {
    { { SQUARE (4) },
      4,
      "At the edge, turn: Next would be (0, 4), but it is outside the grid. Go down to (1, 3)." },
    { { SQUARE (4) },
      12,
      "At a filled cell, turn: Next would be (0, 0), but it is already filled. Go right to" },
    { { SQUARE (4), .language = SNAIL_LANGUAGE_C },
      4,
      "(0, 4) is outside the grid, so that cell is never read. Go down to (1, 3)." },
    { { SQUARE (4), SNAIL_METHOD_BOUNDARIES },
      8,
      "Fill the bottom row: This side runs as far as left = 0. Go left to (3, 1)." },
    { { SQUARE (4), SNAIL_METHOD_BOUNDARIES },
      7,
      "The right column is done: Its boundary moves in, so right becomes 2. Go left to (3, 2)." },
    { { { 3, 1, .first = 1 }, SNAIL_METHOD_BOUNDARIES },
      1,
      "The top row is done: Its boundary moves in, so top becomes 1. Go down to (1, 0)." },
    { { SQUARE (4), .mistake = SNAIL_MISTAKE_FILLED_TEST_FIRST },
      4,
      "crashes: a[0][4] does not exist, so the program stops with IndexError. Test the bounds" },
    { { { 4, 4, SNAIL_CORNER_TOP_RIGHT, .counterclockwise = TRUE, .first = 1 },
        .mistake = SNAIL_MISTAKE_FILLED_TEST_FIRST },
      4,
      "Python reads index −1 from the far end, and that cell is filled. Go down to (1, 0)." },
    { { SQUARE (3), 0, SNAIL_LANGUAGE_JAVA, SNAIL_NAMES_DX_DY, SNAIL_MISTAKE_NO_WRAP },
      8,
      "dx[4] does not exist, so the program stops with ArrayIndexOutOfBoundsException." },
    { { SQUARE (4), .mistake = SNAIL_MISTAKE_CENTER_SKIPPED },
      16,
      "Done: The mistake is harmless at this size, but not at N = 3." },
    { { SQUARE (4), .mistake = SNAIL_MISTAKE_NO_FILLED_TEST },
      12,
      "Here it goes wrong: Only the edge makes the walk turn" },
    { { SQUARE (4), .mistake = SNAIL_MISTAKE_NO_FILLED_TEST },
      14,
      "A number is overwritten: (0, 2) is already filled, but the program does not see that." },
    { { SQUARE (4), .mistake = SNAIL_MISTAKE_CORNER_TWICE },
      8,
      "Its boundary stays where it is. The next number goes in (3, 3)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailSimulation) simulation = make (cases[i].spec);
      g_auto (SnailNarration) narration = snail_simulation_narrate (simulation, cases[i].step, 0);
      g_autofree char *words = g_strjoin (": ", narration.headline, narration.sentence, NULL);

      assert_contains (words, cases[i].words);
    }
}

static void
test_narration_keeps_numbers_secret (void)
{
  SnailSpiral spiral = { 4, 4, .first = 7700 };

  for (SnailMethod method = 0; snail_methods[method].name != NULL; method++)
    for (int step = 0; step <= 16; step++)
      {
        g_autoptr (SnailSimulation) simulation =
            snail_simulation_new (&(SnailProgramSpec){ spiral, method }, NULL);
        g_auto (SnailNarration) narration = snail_simulation_narrate (simulation, step, 0);

        g_assert_null (strchr (narration.sentence, '7'));
      }
}

/* The compiler lets a row leave a field out. */
static void
test_rows_are_whole (void)
{
  for (SnailLanguage language = 1; snail_languages[language].name != NULL; language++)
    {
      const SnailLanguageTraits *traits = snail_language_get_traits (language);

      g_assert_true (traits->max_side > 0 && traits->truths[1] != NULL &&
                     traits->clear_array != NULL && traits->statement_end != NULL);
      g_assert_cmpint (traits->index_error == NULL, ==, traits->short_index_error == NULL);
    }

  for (SnailMistake mistake = 1; mistake < SNAIL_N_MISTAKES; mistake++)
    {
      const SnailMistakeTraits *traits = snail_mistake_get_traits (mistake);

      g_assert_true (traits->fix != NULL && traits->shapes[0].method != SNAIL_METHOD_NONE);
      g_assert_cmpint (traits->missing_line != NULL, ==, snail_mistake_spans_cases (mistake));
      g_assert_cmpint (traits->elsewhere != NULL, ==, traits->language != SNAIL_LANGUAGE_NONE);
      g_assert_cmpint (traits->after_side != NULL, ==, traits->after_ring != NULL);
    }
}

static void
test_resource_not_set_up (void)
{
  g_autoptr (GBytes) bytes = snail_resource_read (NULL, "/snail/listings/python.txt");

  assert_contains ((const char *) g_bytes_get_data (bytes, NULL), "def snail");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/simulation/moves", test_moves);
  g_test_add_func ("/simulation/large-boundaries", test_large_boundaries);
  g_test_add_func ("/simulation/excerpts-fit", test_excerpts_fit);
  g_test_add_func ("/simulation/bugs", test_bugs);
  g_test_add_func ("/simulation/bug-follows-shape", test_bug_follows_shape);
  g_test_add_func ("/simulation/directions", test_directions);
  g_test_add_func ("/simulation/fault-steps", test_fault_steps);
  g_test_add_func ("/simulation/every-mistake-ends", test_every_mistake_ends);
  g_test_add_func ("/simulation/refusals", test_refusals);
  g_test_add_func ("/simulation/narration", test_narration);
  g_test_add_func ("/simulation/narration-keeps-numbers-secret",
                   test_narration_keeps_numbers_secret);
  g_test_add_func ("/simulation/rows-are-whole", test_rows_are_whole);
  g_test_add_func ("/simulation/resource-not-set-up", test_resource_not_set_up);

  return g_test_run ();
}

/* What needs no compiler to be checked. The tests in Python run the listings themselves. */

#include "helpers.h"
#include "snail-error.h"
#include "snail-machine.h"
#include "snail-program.h"
#include "textbook.h"

#define SQUARE(n)                                                                                  \
  {                                                                                                \
    (n), (n), .first = 1                                                                           \
  }

static SnailProgram *
make (SnailRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  SnailProgram *program = snail_program_new (&recipe, &error);

  g_assert_no_error (error);
  return program;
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
          SnailMoment moment = snail_machine_compute_step (&spiral, SNAIL_METHOD_BOUNDARIES, step);

          g_assert_cmpmem (moment.before.bounds, sizeof bounds, bounds, sizeof bounds);
          g_assert_cmpint (moment.before.side, ==, side);
          g_assert_cmpint (ABS (moment.after.bounds[side] - bounds[side]), ==, 1);
        }
      bounds[side] += side == 0 || side == 3 ? 1 : -1;
    }
}

static void
assert_excerpt_fits (const SnailProgram *program)
{
  const SnailListing *listing = snail_program_get_listing (program);
  SnailMoment moment = snail_program_get_moment (program, snail_program_count_steps (program));
  gboolean has_slip = FALSE;

  g_assert_cmpuint (snail_listing_count_lines (listing), <=, 20);
  for (guint i = 0; i < snail_listing_count_lines (listing); i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &moment);

      if (strlen (line.text) > 52 || strlen (line.text) + g_utf8_strlen (line.value, -1) > 64)
        g_error ("“%s” and “%s” are too wide", line.text, line.value);
      has_slip = has_slip || line.faulty;
    }

  g_assert_cmpint (has_slip, ==, snail_program_get_recipe (program)->mistake != SNAIL_MISTAKE_NONE);
  g_assert_cmpint (has_slip, ==, snail_listing_get_mend (listing) != NULL);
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
            SnailRecipe recipe = { spirals[i], method, language, .mistake = mistake };
            g_autoptr (SnailProgram) program = snail_recipe_get_method (&recipe) == method
                                                   ? snail_program_new (&recipe, NULL)
                                                   : NULL;

            if (program != NULL)
              assert_excerpt_fits (program);
            count += program != NULL;
          }

  g_assert_cmpint (count, >, 150);
}

static void
test_slips (void)
{
  static const struct
  {
    SnailMistake mistake;
    SnailLanguage language;
    const char *slip;
    const char *mend;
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
      SnailRecipe recipe = { SQUARE (4), .language = cases[i].language, .names = SNAIL_NAMES_DY_DX,
                             .mistake = cases[i].mistake };
      g_autoptr (SnailListing) listing = snail_listing_new (&recipe, NULL);

      g_assert_cmpstr (snail_listing_get_slip (listing), ==, cases[i].slip);
      g_assert_cmpstr (snail_listing_get_mend (listing), ==, cases[i].mend);
    }
}

static void
test_slip_follows_shape (void)
{
  SnailRecipe recipe = { SQUARE (4), .language = SNAIL_LANGUAGE_JAVA,
                         .mistake = SNAIL_MISTAKE_BOUND_TOO_LARGE };
  SnailLoopShape shape = snail_recipe_get_shape (&recipe);
  g_autoptr (SnailListing) rows = NULL;
  g_autoptr (SnailListing) fixed = NULL;

  shape.axes = SNAIL_AXES_ROWS;
  recipe.shape = &shape;
  rows = snail_listing_new (&recipe, NULL);
  g_assert_cmpstr (
      snail_listing_get_slip (rows), ==,
      "if (nr < 0 || nr > n\n        || nc < 0 || nc >= n\n        || a[nr][nc] != 0) {");

  shape.axes = SNAIL_AXES_BOTH;
  shape.fixed_bound = 10;
  fixed = snail_listing_new (&recipe, NULL);
  g_assert_cmpstr (
      snail_listing_get_slip (fixed), ==,
      "if (nr < 0 || nr >= 10\n        || nc < 0 || nc >= 10\n        || a[nr][nc] != 0) {");
}

static void
test_directions (void)
{
  g_autoptr (SnailProgram) muddled =
      make ((SnailRecipe){ SQUARE (3), .mistake = SNAIL_MISTAKE_DIRECTION_ORDER });
  g_autoptr (SnailProgram) column =
      make ((SnailRecipe){ { 3, 1, .first = 1 }, SNAIL_METHOD_BOUNDARIES });

  g_assert_cmpint (snail_program_get_direction (muddled, 1), ==, SNAIL_HEADING_LEFT);
  g_assert_cmpint (snail_program_get_direction (column, 0), ==, SNAIL_HEADING_RIGHT);
  g_assert_cmpint (snail_program_get_side (column, 1), ==, SNAIL_SIDE_RIGHT);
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
      g_autoptr (SnailProgram) program = make ((SnailRecipe){ SQUARE (3), .mistake = mistake });

      g_test_message ("%s", snail_mistakes[mistake].name);
      if (mistake >= G_N_ELEMENTS (expected))
        g_error ("Give the fault step and the count of steps of this mistake in the table above");
      g_assert_cmpint (snail_program_get_fault_step (program), ==, expected[mistake][0]);
      g_assert_cmpint (snail_program_count_steps (program), ==, expected[mistake][1]);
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
        g_autoptr (SnailProgram) program = make ((SnailRecipe){ spiral, .mistake = mistake });

        g_assert_cmpint (snail_program_count_steps (program), <=, 4 * spiral.rows * spiral.cols);
        g_assert_true ((snail_program_get_fault_step (program) < 0) ==
                       (snail_program_get_harmless_note (program) != NULL));
      }
}

static void
test_refusals (void)
{
  static const struct
  {
    SnailRecipe recipe;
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

      g_assert_null (snail_program_new (&cases[i].recipe, &error));
      g_assert_cmpuint (error->domain, ==, SNAIL_INPUT_ERROR);
      assert_contains (error->message, cases[i].message);
    }
}

static void
test_narration (void)
{
  static const struct
  {
    SnailRecipe recipe;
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
      g_autoptr (SnailProgram) program = make (cases[i].recipe);
      g_auto (SnailNarration) narration = snail_program_narrate (program, cases[i].step, 0);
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
        g_autoptr (SnailProgram) program =
            snail_program_new (&(SnailRecipe){ spiral, method }, NULL);
        g_auto (SnailNarration) narration = snail_program_narrate (program, step, 0);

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

      g_assert_true (traits->mend != NULL && traits->shapes[0].method != SNAIL_METHOD_NONE);
      g_assert_cmpint (traits->missing_line != NULL, ==, snail_mistake_spans_cases (mistake));
      g_assert_cmpint (traits->elsewhere != NULL, ==, traits->language != SNAIL_LANGUAGE_NONE);
      g_assert_cmpint (traits->after_side != NULL, ==, traits->after_ring != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/program/moves", test_moves);
  g_test_add_func ("/program/large-boundaries", test_large_boundaries);
  g_test_add_func ("/program/excerpts-fit", test_excerpts_fit);
  g_test_add_func ("/program/slips", test_slips);
  g_test_add_func ("/program/slip-follows-shape", test_slip_follows_shape);
  g_test_add_func ("/program/directions", test_directions);
  g_test_add_func ("/program/fault-steps", test_fault_steps);
  g_test_add_func ("/program/every-mistake-ends", test_every_mistake_ends);
  g_test_add_func ("/program/refusals", test_refusals);
  g_test_add_func ("/program/narration", test_narration);
  g_test_add_func ("/program/narration-keeps-numbers-secret", test_narration_keeps_numbers_secret);
  g_test_add_func ("/program/rows-are-whole", test_rows_are_whole);

  return g_test_run ();
}

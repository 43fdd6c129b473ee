/* What a step shows: its marks, the panels, the listing and the mistakes. */

#include "helpers.h"
#include "recording.h"
#include "snail-figure.h"
#include "snail-option.h"
#include "snail-playback.h"
#include "snail-simulator.h"

#define FOUR "rows=4 columns=4 "

static void
assert_reads (const Recording *picture, SnailPart part, const char *expected)
{
  g_autofree char *text = recording_read (picture, part);

  assert_contains (text, expected);
}

/* The mark round this cell, which may be outside the grid. */
static const Item *
find_ring (const Recording *picture, int row, int col)
{
  FOR_EACH_ITEM (item, picture, SNAIL_PART_MARKS)
    {
      SnailHeading heading;

      if (item_holds (item, recording_get_center (picture, row, col)) &&
          !item_is_arrow (item, &heading))
        return item;
    }

  return NULL;
}

static void
test_turns_differ (void)
{
  g_autoptr (Recording) edge = record (FOUR "explain=look-ahead step=4");
  g_autoptr (Recording) filled = record (FOUR "explain=look-ahead step=12");

  assert_reads (edge, SNAIL_PART_HEADLINE, "At the edge, turn");
  g_assert_cmpfloat (find_ring (edge, 0, 3)->shape.pen.dash, ==, 0);
  g_assert_cmpfloat (find_ring (edge, 0, 4)->shape.pen.dash, >, 0);
  g_assert_cmpstr (find_ring (edge, 0, 4)->shape.label.string, ==, "(0, 4)");

  assert_reads (filled, SNAIL_PART_HEADLINE, "At a filled cell, turn");
  g_assert_cmpfloat (find_ring (filled, 1, 0)->shape.pen.dash, ==, 0);
  g_assert_cmpfloat (find_ring (filled, 0, 0)->shape.pen.dash, >, 0);
  g_assert_null (find_ring (filled, 0, 4));
}

static void
test_next_move (void)
{
  static const SnailHeading headings[] = { SNAIL_HEADING_DOWN, SNAIL_HEADING_LEFT, SNAIL_HEADING_UP,
                                           SNAIL_HEADING_RIGHT };
  static const int turns[] = { 4, 7, 10, 12 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_autofree char *options = g_strdup_printf (FOUR "step=%d", turns[i]);
      g_autoptr (Recording) picture = record (options);
      int n_arrows = 0;
      SnailHeading heading;

      FOR_EACH_ITEM (item, picture, SNAIL_PART_MARKS)
        {
          n_arrows += item_is_arrow (item, &heading) && heading == headings[i];
        }
      g_assert_cmpint (n_arrows, ==, 1);
    }
}

static void
assert_stays (const Recording *first, const Recording *later, SnailPart part, const char *text)
{
  g_assert_cmpmem (&recording_find_text (first, part, text)->shape.label.box, sizeof (SnailBox),
                   &recording_find_text (later, part, text)->shape.label.box, sizeof (SnailBox));
}

static void
test_nothing_moves (void)
{
  g_auto (SnailFigure) figure = make_figure (FOUR "code=python step=1");
  g_autoptr (Recording) first = record_figure (&figure);

  while (++figure.step <= 16)
    {
      g_autoptr (Recording) later = record_figure (&figure);

      assert_stays (first, later, SNAIL_PART_GRID, "1");
      assert_stays (first, later, SNAIL_PART_LISTING, "    d = (d + 1) % 4");
    }
}

/* The texts on the dark chip, which are written in the color of the paper. */
static char *
read_dark_chip (const char *options)
{
  g_autoptr (Recording) picture = record (options);
  GString *text = g_string_new (NULL);

  FOR_EACH_ITEM (item, picture, SNAIL_PART_PANEL)
    {
      if (item->shape.label.string != NULL && item->shape.label.color == SNAIL_WHITE)
        g_string_append_printf (text, "%s ", item->shape.label.string);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_dark_chip_is_coming_move (void)
{
  static const char *const cases[][2] = {
    { FOUR "explain=look-ahead step=3", "0 0 +1" },
    { FOUR "explain=look-ahead step=4", "1 +1 0" },
    { FOUR "explain=look-ahead step=7", "2 0 -1" },
    { FOUR "explain=look-ahead step=10", "3 -1 0" },
    { FOUR "explain=run-lengths step=9", "3" },
    { FOUR "explain=run-lengths step=10", "2" },
    { FOUR "explain=boundaries step=4", "right 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *chip = read_dark_chip (cases[i][0]);

      g_assert_cmpstr (chip, ==, cases[i][1]);
    }
}

static void
test_names (void)
{
  g_autoptr (Recording) table = record (FOUR "explain=look-ahead names=dy-dx step=2");
  g_autoptr (Recording) code = record (FOUR "code=c names=dy-dx step=2");

  assert_reads (table, SNAIL_PART_PANEL, "dy|row change|dx|column change");
  assert_reads (code, SNAIL_PART_LISTING, "a[y][x] = num;");
}

static void
test_segments_repeat_their_colors (void)
{
  g_autoptr (Recording) picture = record (FOUR "explain=run-lengths");
  static const int cells[][2] = { { 0, 1 }, { 1, 3 }, { 3, 1 }, { 2, 0 },
                                  { 1, 1 }, { 2, 2 }, { 2, 1 } };
  gsize segment = 0;

  FOR_EACH_ITEM (item, picture, SNAIL_PART_PANEL)
    {
      if (segment < G_N_ELEMENTS (cells) && item->shape.area.length > 0 &&
          item->shape.fill ==
              recording_get_cell (picture, cells[segment][0], cells[segment][1])->shape.fill)
        segment++;
    }

  g_assert_cmpuint (segment, ==, G_N_ELEMENTS (cells));
}

static void
test_boundaries (void)
{
  g_autoptr (Recording) picture = record ("explain=boundaries step=9");
  const Item *top = recording_find_text (picture, SNAIL_PART_MARKS, "top = 1");
  const Item *right = recording_find_text (picture, SNAIL_PART_MARKS, "right = 3");

  g_assert_cmpfloat_with_epsilon (snail_box_center (top->box).y,
                                  recording_get_center (picture, 1, 0).y, 1);
  g_assert_cmpfloat_with_epsilon (snail_box_center (right->box).x,
                                  recording_get_center (picture, 0, 3).x, 1);
  assert_reads (picture, SNAIL_PART_MARKS, "bottom = 4");
  assert_reads (picture, SNAIL_PART_MARKS, "left = 0");
}

static int
count_shapes_on_line (const Recording *picture, const char *line)
{
  double y = snail_box_center (recording_find_text (picture, SNAIL_PART_LISTING, line)->box).y;
  int count = 0;

  FOR_EACH_ITEM (item, picture, SNAIL_PART_LISTING)
    {
      count += item->shape.area.length > 0 && item->box.top < y && item->box.bottom > y;
    }

  return count;
}

static void
test_lit_lines (void)
{
  g_autoptr (Recording) picture = record (FOUR "code=python step=4");

  assert_reads (picture, SNAIL_PART_LISTING, "or nc < 0 or nc >= n|True|");
  assert_reads (picture, SNAIL_PART_LISTING, "!= 0):|never read|13|    d = (d + 1) % 4|0 → 1");

  /* A band, and a bar for those who cannot see its color. */
  g_assert_cmpint (count_shapes_on_line (picture, "    d = (d + 1) % 4"), ==, 2);
  g_assert_cmpint (count_shapes_on_line (picture, "  a[r][c] = num"), ==, 0);
}

static void
test_method_stays_in_view (void)
{
  g_autoptr (Recording) ahead = record (FOUR "code=java step=5");
  g_autoptr (Recording) bounds = record (FOUR "code=java explain=boundaries step=5");

  assert_reads (ahead, SNAIL_PART_PANEL, "|dr|");
  assert_reads (ahead, SNAIL_PART_PANEL, "num = 5|r, c = 1, 3");
  assert_reads (ahead, SNAIL_PART_INDICES, "3");
  assert_reads (bounds, SNAIL_PART_PANEL, "num = 5");
  assert_reads (bounds, SNAIL_PART_MARKS, "top = 1");
}

static void
test_tags_keep_off_listing (void)
{
  static const int canvases[][2] = { { 1920, 1080 }, { 1080, 1080 }, { 1024, 768 }, { 700, 1000 } };

  for (int i = 0; i < 4 * 3 * 3; i++)
    {
      static const char *const sizes[] = { "rows=3 columns=3", "rows=12 columns=12",
                                           "rows=4 columns=100" };
      g_auto (SnailFigure) figure = make_figure (sizes[i / 4 % 3]);
      SnailView view = SNAIL_VIEW_INIT (canvases[i % 4][0], canvases[i % 4][1]);
      g_autoptr (Recording) picture = recording_new (view.width, view.height);

      figure.style.explain = SNAIL_METHOD_BOUNDARIES;
      figure.style.code = SNAIL_LANGUAGE_PYTHON + i / 12;
      figure.step = 5;
      snail_draw_figure (&picture->drawing, &figure, &view);
      assert_reads (picture, SNAIL_PART_MARKS, "bottom = ");

      FOR_EACH_ITEM (mark, picture, SNAIL_PART_MARKS)
        FOR_EACH_ITEM (line, picture, SNAIL_PART_LISTING)
          g_assert_false (snail_boxes_overlap (snail_box_grow (mark->box, 2), line->box));
    }
}

/* Against the band that the line stands on, or else the paper. */
static void
assert_syntax_stands_out (const char *options, SnailColor paper, gboolean is_plain)
{
  g_autoptr (Recording) picture = record (options);
  int n_spans = 0, n_bold = 0;

  FOR_EACH_ITEM (line, picture, SNAIL_PART_LISTING)
    {
      const SnailText *text = &line->shape.label;
      SnailColor ground = paper;

      FOR_EACH_ITEM (band, picture, SNAIL_PART_LISTING)
        if (band->shape.area.length > 0 && item_holds (band, snail_box_center (line->box)))
          ground = band->shape.fill;

      if (text->string != NULL)
        g_assert_cmpfloat (get_contrast (text->color, ground), >=, 4.5);
      for (guint i = 0; i < text->n_spans; i++, n_spans++)
        {
          g_assert_cmpfloat (get_contrast (text->spans[i].color, ground), >=, 4.5);
          n_bold += text->spans[i].is_bold;
        }
    }

  g_assert_cmpint (n_spans, >, 5);
  g_assert_cmpint (n_bold > 0, ==, is_plain);
}

static void
test_syntax_colors (void)
{
  static const char *const states[] = { "step=4", "step=2 explain=boundaries",
                                        "mistake=bound-too-small" };

  for (int i = 0; i < 3 * 2 * 2; i++)
    {
      gboolean is_dark = i / 3 % 2, is_plain = i / 6;
      g_autofree char *options =
          g_strdup_printf (FOUR "code=java %s background=%s palette=%s", states[i % 3],
                           is_dark ? "dark" : "white", is_plain ? "none" : "viridis");

      assert_syntax_stands_out (options, is_dark ? 0x1e1e1e : SNAIL_WHITE, is_plain);
    }
}

static void
test_code_is_readable (void)
{
  static const char *const shapes[] = { "rows=3 columns=3", "rows=10 columns=10",
                                        "rows=5 columns=5 first=0", "outward=true",
                                        "rows=7 columns=8" };

  for (gsize shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
    for (int i = 0; i < 3 * 3 * SNAIL_MISTAKE_ARRAY_KEPT; i++)
      {
        g_auto (SnailFigure) figure = make_figure (shapes[shape]);
        g_autoptr (SnailSimulation) simulation = NULL;
        SnailLayout layout;

        figure.style.code = SNAIL_LANGUAGE_PYTHON + i % 3;
        figure.style.explain = SNAIL_METHOD_LOOK_AHEAD + i / 3 % 3;
        figure.style.mistake = i / 9;
        figure.style.indices = TRUE;
        simulation = snail_figure_ref_simulation (&figure);
        layout = snail_layout_compute (&figure, &SNAIL_VIEW_INIT (1920, 1080));
        g_test_message ("%s, case %d", shapes[shape], i);
        g_assert_cmpfloat (
            layout.code_size, >=,
            snail_simulation_get_spec (simulation)->method == SNAIL_METHOD_BOUNDARIES ? 32 : 36);
        g_assert_cmpfloat (snail_box_height (layout.board), >=,
                           0.55 * 1080 * (double) figure.spiral.rows / (double) figure.spiral.cols);
      }
}

static void
test_mistakes (void)
{
  g_auto (SnailFigure) figure = make_figure ("rows=3 columns=3 mistake=no-filled-test");
  g_autoptr (Recording) circled = record_figure (&figure);
  g_autoptr (Recording) crashed = record (FOUR "code=python mistake=filled-test-first");
  g_autoptr (Recording) strayed = record (FOUR "mistake=bound-too-large step=5");

  /* The 9 has a tag for the 1 that it overwrote, and the center was never reached. */
  assert_reads (circled, SNAIL_PART_GRID, "9|2|3|8|0|4|7|6|5");
  g_assert_cmpfloat (recording_find_text (circled, SNAIL_PART_MARKS, "1→")->shape.label.size, >=,
                     28);
  assert_reads (crashed, SNAIL_PART_LISTING, "if (a[nr][nc] != 0|IndexError");
  assert_reads (crashed, SNAIL_PART_NARRATION, "a[0][4] does not exist");
  g_assert_cmpstr (recording_get_cell (strayed, 0, 4)->shape.label.string, ==, "5");

  for (figure.step = 0; figure.step <= 9; figure.step++)
    {
      g_autoptr (Recording) frame = record_figure (&figure);

      assert_reads (frame, SNAIL_PART_HEADLINE, "Mistake: not testing for filled cells");
    }
}

static void
test_question_keeps_secret (void)
{
  g_auto (SnailFigure) figure = make_figure (FOUR "code=python mistake=no-filled-test");

  for (figure.is_question = FALSE; figure.is_question <= TRUE; figure.is_question++)
    {
      g_autoptr (Recording) picture = record_figure (&figure);
      g_autofree char *headline = recording_read (picture, SNAIL_PART_HEADLINE);
      g_autofree char *narration = recording_read (picture, SNAIL_PART_NARRATION);

      g_assert_cmpint (strstr (headline, "filled") == NULL, ==, figure.is_question);
      g_assert_cmpint (strstr (narration, "filled") == NULL, ==, figure.is_question);
      g_assert_cmpint (count_shapes_on_line (picture, "      or nc < 0 or nc >= n):") == 0, ==,
                       figure.is_question);
    }
}

static void
test_long_title_wraps (void)
{
  g_auto (SnailFigure) figure = make_figure ("rows=4 columns=4");
  SnailView view = SNAIL_VIEW_INIT (1920, 1080);
  double one_line;

  snail_figure_set (&figure, "title", "Week 3", NULL);
  one_line = snail_box_height (snail_layout_compute (&figure, &view).title);
  snail_figure_set (
      &figure, "title",
      "Week 3: how a program finds its way about a grid, and why it turns where it does, in Java",
      NULL);
  g_assert_cmpfloat (snail_box_height (snail_layout_compute (&figure, &view).title), >,
                     1.6 * one_line);
}

static void
test_panel_keeps_secret (void)
{
  g_autoptr (Recording) picture = record ("rows=6 columns=6 code=python step=31 blank=31");

  for (guint i = 0; i < picture->items->len; i++)
    {
      const char *text = g_array_index (picture->items, Item, i).shape.label.string;

      g_assert_true (text == NULL || strstr (text, "31") == NULL);
    }
}

/* Returns whether the figure has a listing. */
static gboolean
assert_plays_as_run (SnailFigure *figure, SnailSimulator *simulator)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  gboolean has_listing = snail_simulation_get_listing (simulation) != NULL;
  gint64 side = figure->spiral.rows;

  for (gint64 i = 0; i < side * side; i++)
    g_assert_cmpint (
        snail_simulation_read (simulation, (SnailCell){ i / side, i % side }, G_MAXINT), ==,
        snail_simulator_get_row (simulator, i / side)[i % side]);

  g_assert_true (snail_figure_check_mistake (figure, NULL));
  g_assert_cmpint (snail_figure_check_code (figure, NULL), ==,
                   has_listing || figure->style.code == SNAIL_LANGUAGE_NONE);

  for (figure->step = 0; figure->step <= snail_figure_count_steps (figure); figure->step++)
    {
      g_auto (SnailNarration) narration = snail_figure_narrate (figure);

      g_assert_nonnull (narration.sentence);
    }

  return has_listing;
}

/* The checker's simulator is what names a mistake, so it is what the figure must agree with. */
static void
test_every_shape_plays (void)
{
  g_autoptr (SnailSimulator) simulator = snail_simulator_new ();
  gsize n_shapes, n_listed = 0;
  const SnailLoopShape *shapes = snail_loop_shapes_get_all (&n_shapes);

  for (const SnailLoopShape *shape = shapes; shape < shapes + n_shapes; shape++)
    for (int side = 2; side <= 5 && !snail_mistake_spans_cases (shape->mistake); side++)
      {
        g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (side));
        g_autofree char *text = snail_loop_shape_to_text (shape);

        g_assert_true (snail_figure_set (&figure, "mistake-form", text, NULL));
        g_assert_true (figure.style.shape == shape);
        snail_simulator_begin (simulator, shape);
        snail_simulator_run (simulator, &figure.spiral);

        for (; snail_languages[figure.style.code].name != NULL; figure.style.code++)
          n_listed += assert_plays_as_run (&figure, simulator);
      }

  g_assert_cmpuint (n_listed, >, n_shapes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/steps/turns-differ", test_turns_differ);
  g_test_add_func ("/steps/next-move", test_next_move);
  g_test_add_func ("/steps/nothing-moves", test_nothing_moves);
  g_test_add_func ("/steps/dark-chip-is-coming-move", test_dark_chip_is_coming_move);
  g_test_add_func ("/steps/names", test_names);
  g_test_add_func ("/steps/runs-repeat-their-colors", test_segments_repeat_their_colors);
  g_test_add_func ("/steps/boundaries", test_boundaries);
  g_test_add_func ("/steps/lit-lines", test_lit_lines);
  g_test_add_func ("/steps/method-stays-in-view", test_method_stays_in_view);
  g_test_add_func ("/steps/tags-keep-off-listing", test_tags_keep_off_listing);
  g_test_add_func ("/steps/syntax-colors", test_syntax_colors);
  g_test_add_func ("/steps/question-keeps-secret", test_question_keeps_secret);
  g_test_add_func ("/steps/long-title-wraps", test_long_title_wraps);
  g_test_add_func ("/steps/code-is-readable", test_code_is_readable);
  g_test_add_func ("/steps/mistakes", test_mistakes);
  g_test_add_func ("/steps/panel-keeps-secret", test_panel_keeps_secret);
  g_test_add_func ("/steps/every-shape-plays", test_every_shape_plays);

  return g_test_run ();
}

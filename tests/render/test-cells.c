/* What is drawn for each cell of the grid, held against the textbook walk. */

#include "helpers.h"
#include "recording.h"
#include "snail-option.h"
#include "textbook.h"

static const Item *
get_cell_of_step (const Recording *picture, const Textbook *book, int step)
{
  return recording_get_cell (picture, book->steps[step].row, book->steps[step].col);
}

static gboolean
turns_at (const Textbook *book, int step)
{
  return step > 1 && step < book->n_cells &&
         book->steps[step].heading != book->steps[step - 1].heading;
}

static void
test_one_shape_each (void)
{
  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index += 13)
    {
      g_auto (SnailFigure) figure = snail_figure_make (textbook_get_variant (index));
      g_autoptr (Recording) picture = record_figure (&figure);
      Textbook book = textbook_look_ahead (&figure.spiral);
      int n_items = 0;

      FOR_EACH_ITEM (item, picture, SNAIL_PART_GRID)
        n_items++;
      g_assert_cmpint (n_items, ==, book.n_cells);

      for (int step = 1; step <= book.n_cells; step++)
        {
          const Item *cell = get_cell_of_step (picture, &book, step);
          SnailPoint number = snail_box_center (cell->shape.label.box);
          const SnailText *first_in_row =
              &recording_get_cell (picture, book.steps[step].row, 0)->shape.label;
          const SnailText *first_in_col =
              &recording_get_cell (picture, 0, book.steps[step].col)->shape.label;

          g_assert_cmpint (g_ascii_strtoll (cell->shape.label.string, NULL, 10), ==,
                           figure.spiral.first + step - 1);

          /* Whatever the cell's outline, a row has one baseline and a column one center. */
          g_assert_true (item_holds (cell, number));
          g_assert_cmpfloat (number.y, ==, snail_box_center (first_in_row->box).y);
          g_assert_cmpfloat (number.x, ==, snail_box_center (first_in_col->box).x);
          g_assert_cmpfloat (cell->shape.label.size, ==, first_in_row->size);
        }
    }
}

static void
assert_ink_and_edges (const SnailFigure *figure, SnailColor paper)
{
  g_autoptr (Recording) picture = record_figure (figure);
  Textbook book = textbook_look_ahead (&figure->spiral);

  for (int step = 1; step <= book.n_cells; step++)
    {
      const SnailShape *cell = &get_cell_of_step (picture, &book, step)->shape;

      g_assert_cmpfloat (get_contrast (cell->line.length > 0 ? cell->pen.color : cell->fill, paper),
                         >=, 3);
      if (step > figure->step)
        continue;

      g_assert_cmpfloat (get_contrast (cell->label.color, cell->fill), >=, 4.5);

      /* The ink changes after a turning cell, or on it where it begins a ring of an outward spiral.
       */
      if (step > 1 && !turns_at (&book, step - 1) &&
          !(turns_at (&book, step) && figure->style.color_by == SNAIL_COLOR_BY_RING))
        g_assert_cmphex (cell->label.color, ==,
                         get_cell_of_step (picture, &book, step - 1)->shape.label.color);
    }
}

static void
test_ink_and_edges (void)
{
  static const char *const palettes[] = {
    "viridis", "magma", "cividis", "blues", "gray", "none", "#000,#fff,#000,#fff", "#757575,#777777"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 160; i++)
    {
      g_auto (SnailFigure) figure = snail_figure_make (
          textbook_get_variant (g_rand_int_range (random, 0, TEXTBOOK_N_VARIANTS)));
      gboolean is_dark = g_rand_boolean (random);

      g_assert_true (
          snail_palette_parse (&figure.style.palette, palettes[i % G_N_ELEMENTS (palettes)], NULL));
      figure.style.background = is_dark ? SNAIL_BACKGROUND_DARK : SNAIL_BACKGROUND_WHITE;
      figure.style.color_by = i < 100 ? SNAIL_COLOR_BY_ORDER : g_rand_int_range (random, 1, 4);
      figure.step -= i % 3 == 0 ? figure.step / 3 : 0;
      assert_ink_and_edges (&figure, is_dark ? 0x1e1e1e : SNAIL_WHITE);
    }
}

static void
test_large_grid_has_edge (void)
{
  static const char *const faint[] = { "background=dark", "palette=blues", "step=7" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (faint); i++)
    {
      g_autofree char *options =
          g_strdup_printf ("rows=%d columns=100 %s", i % 2 ? 1000 : 100, faint[i / 2]);
      g_autoptr (Recording) picture = record (options);
      const Item *last = NULL;

      FOR_EACH_ITEM (item, picture, SNAIL_PART_GRID)
        last = item;

      g_assert_nonnull (last);
      g_assert_cmpint (last->shape.line.length, >, 0);
      g_assert_cmpfloat (snail_box_height (last->box), >,
                         snail_box_height (picture->layout.board) - 2);
      g_assert_cmpfloat (get_contrast (last->shape.pen.color, i < 2 ? 0x1e1e1e : SNAIL_WHITE), >=,
                         3);
    }
}

static int
get_ring (int row, int col)
{
  return MIN (MIN (row, 6 - row), MIN (col, 7 - col));
}

static void
test_color_by_ring (void)
{
  g_autoptr (Recording) inward = record ("rows=7 columns=8 color-by=ring palette=#000,#ccc");
  g_autoptr (Recording) outward =
      record ("rows=7 columns=8 color-by=ring palette=#000,#ccc outward=true");

  for (int i = 0; i < 7 * 8; i++)
    {
      SnailColor ring = get_ring (i / 8, i % 8);

      g_assert_cmphex (recording_get_cell (inward, i / 8, i % 8)->shape.fill, ==, 0x444444L * ring);
      g_assert_cmphex (recording_get_cell (outward, i / 8, i % 8)->shape.fill, ==,
                       0x444444L * (3 - ring));
    }
}

static void
test_color_by_direction_and_segment (void)
{
  g_autoptr (Recording) directions =
      record ("rows=9 columns=9 color-by=direction palette=#000,#ccc");
  g_autoptr (Recording) segments = record ("rows=9 columns=9 color-by=run palette=#000,#ccc");
  Textbook book = textbook_look_ahead (&SNAIL_SPIRAL_INIT (9));

  for (int step = 2; step <= book.n_cells; step++)
    {
      int gray = (int) get_cell_of_step (segments, &book, step)->shape.fill & 0xff;
      int difference =
          ABS (gray - (int) (get_cell_of_step (segments, &book, step - 1)->shape.fill & 0xff));

      g_assert_cmphex (get_cell_of_step (directions, &book, step)->shape.fill, ==,
                       0x444444L * book.steps[step - 1].heading);
      if (turns_at (&book, step - 1))
        g_assert_cmpint (difference, >=, 0xcc / 2 - 1);
      else
        g_assert_cmpint (difference, ==, 0);
    }
}

static void
test_arrows (void)
{
  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index += 97)
    {
      g_auto (SnailFigure) figure = snail_figure_make (textbook_get_variant (index));
      Textbook book = textbook_look_ahead (&figure.spiral);
      g_autoptr (Recording) picture = NULL;
      int n_arrows = 0;

      figure.style.arrows = TRUE;
      picture = record_figure (&figure);

      FOR_EACH_ITEM (item, picture, SNAIL_PART_GRID)
        {
          SnailHeading heading;
          SnailCell tail;

          if (item->shape.label.string != NULL || !item_is_arrow (item, &heading))
            continue;

          tail = snail_layout_find_cell (&picture->layout,
                                         snail_point_move (snail_box_center (item->box), heading,
                                                           -picture->layout.cell_size / 2, 0));
          g_assert_cmpint (heading, ==, book.steps[book.step_at[tail.row][tail.col]].heading);
          n_arrows++;
        }

      g_assert_cmpint (n_arrows, ==, book.n_cells - 1);
    }
}

static double
measure_arrow (const Item *item)
{
  return MAX (snail_box_width (item->box), snail_box_height (item->box));
}

/* The last arrow or ring that is drawn over @point. */
static const Item *
find_topmost (const Recording *picture, SnailPoint point)
{
  const Item *found = NULL;

  for (SnailPart part = SNAIL_PART_GRID; part <= SNAIL_PART_MARKS; part++)
    FOR_EACH_ITEM (item, picture, part)
      if (snail_boxes_overlap (item->box, snail_box_around (point, 0.2 * picture->layout.cell_size,
                                                            0.2 * picture->layout.cell_size)))
        found = item;

  return found;
}

/* Highlights, hidden numbers, rings and cuts in the ribbon leave each arrow whole, and on top. */
static void
test_arrows_at_marks (void)
{
  static const char *const marked[] = { "arrows=true highlights=3,4,13 blank=7 step=16",
                                        "arrows=true explain=boundaries step=16" };
  Textbook book = textbook_look_ahead (&SNAIL_SPIRAL_INIT (5));

  for (gsize i = 0; i < G_N_ELEMENTS (marked); i++)
    {
      g_autoptr (Recording) picture = record (marked[i]);

      for (int row = 0; row < 5; row++)
        for (int col = 0; col < 5; col++)
          {
            int step = book.step_at[row][col];
            SnailHeading heading;
            const Item *arrow;

            if (step >= 16)
              continue;

            arrow =
                find_topmost (picture, snail_point_move (recording_get_center (picture, row, col),
                                                         book.steps[step].heading,
                                                         picture->layout.cell_size / 2, 0));
            g_assert_true (item_is_arrow (arrow, &heading));
            g_assert_cmpint (heading, ==, book.steps[step].heading);
            g_assert_cmpfloat (measure_arrow (arrow), >, picture->layout.cell_size / 4);
          }
    }
}

/* A highlighted, hidden, current or blocking cell has paper all round it. */
static void
test_tiles_stand_clear (void)
{
  static const SnailCell tiles[] = { { 0, 2 }, { 2, 4 }, { 4, 0 }, { 1, 0 }, { 0, 0 } };
  g_autoptr (Recording) picture = record ("highlights=3,13 blank=7 step=16");

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      const Item *tile = recording_get_cell (picture, (int) tiles[i].row, (int) tiles[i].col);
      SnailBox square = snail_layout_get_cell_box (&picture->layout, tiles[i]);

      FOR_EACH_ITEM (item, picture, SNAIL_PART_GRID)
        g_assert_cmpint (snail_boxes_overlap (item->box, snail_box_grow (square, -1)), ==,
                         item == tile);
    }
}

static void
test_blanks (void)
{
  g_autoptr (Recording) picture = record ("rows=3 columns=3 blank=1,7 highlights=7 legend=true");
  g_autoptr (Recording) large = record ("rows=1000 columns=1000 blank=77777 highlights=77777,5");
  g_autofree char *numbers = recording_read (picture, SNAIL_PART_GRID);
  g_autofree char *legend = recording_read (picture, SNAIL_PART_LEGEND);
  g_autofree char *callouts = recording_read (large, SNAIL_PART_MARKS);

  g_assert_cmpstr (numbers, ==, "?|2|3|8|9|4|?|6|5");
  g_assert_cmpstr (legend, ==, "?|Fill Order|9");
  g_assert_cmpstr (callouts, ==, "5|?");
}

static void
test_legend (void)
{
  g_autoptr (Recording) picture = record ("rows=6 columns=6 first=10 legend=true");
  g_autoptr (Recording) directions = record ("color-by=direction legend=true");
  g_autofree char *labels = recording_read (picture, SNAIL_PART_LEGEND);
  g_autofree char *names = recording_read (directions, SNAIL_PART_LEGEND);
  Textbook book = textbook_look_ahead (&SNAIL_SPIRAL_INIT (6));
  double left = 0;
  int step = 0;

  g_assert_cmpstr (labels, ==, "10|Fill Order|45");
  g_assert_cmpstr (names, ==, "Right|Down|Left|Up");

  FOR_EACH_ITEM (band, picture, SNAIL_PART_LEGEND)
    {
      if (band->shape.area.length == 0)
        continue;

      g_assert_cmphex (band->shape.fill, ==, get_cell_of_step (picture, &book, ++step)->shape.fill);
      g_assert_cmpfloat (band->box.left, >, left);
      g_assert_cmpfloat (band->box.top, >, picture->layout.board.bottom);
      left = band->box.left;
    }

  g_assert_cmpint (step, ==, 36);
}

static void
test_indices (void)
{
  static const struct
  {
    const char *options;
    const char *labels;
  } cases[] = {
    { "rows=2 columns=3 indices=true", "0|1|2|0|1" },
    { "rows=2 columns=3 indices=true index-base=1", "1|2|3|1|2" },
    { "rows=1000 columns=1000 indices=true",
      "0|100|200|300|400|500|600|700|800|900|0|100|200|300|400|500|600|700|800|900" },
    { "rows=2 columns=3", "" },
  };
  g_autoptr (Recording) small = record ("rows=1 columns=3 indices=true");
  const Item *two = recording_find_text (small, SNAIL_PART_INDICES, "2");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Recording) picture = record (cases[i].options);
      g_autofree char *labels = recording_read (picture, SNAIL_PART_INDICES);

      g_assert_cmpstr (labels, ==, cases[i].labels);
    }

  g_assert_cmpfloat_with_epsilon (snail_box_center (two->box).x,
                                  recording_get_center (small, 0, 2).x, 1);
  g_assert_cmpfloat (two->box.bottom, <, small->layout.board.top);
  g_assert_cmpfloat (two->shape.label.size, >=, 28);
}

static void
test_ink_on_transparent (void)
{
  g_autoptr (Recording) dark = record ("background=transparent title=A indices=true");
  g_autoptr (Recording) light = record ("background=transparent title=A indices=true ink=light");

  FOR_EACH_ITEM (item, light, SNAIL_PART_PAPER)
    g_assert_not_reached ();

  for (SnailPart part = SNAIL_PART_TITLE; part <= SNAIL_PART_INDICES; part++)
    {
      const char *string = part == SNAIL_PART_TITLE ? "A" : "0";

      g_assert_cmpfloat (
          get_contrast (recording_find_text (dark, part, string)->shape.label.color, SNAIL_WHITE),
          >, 4.5);
      g_assert_cmpfloat (
          get_contrast (recording_find_text (light, part, string)->shape.label.color, SNAIL_BLACK),
          >, 4.5);
    }
}

/* In the 1000×1000 spiral the corners hold 1, 1000, 1999 and 2998, and the center the last. */
static void
test_callouts_touch_their_cells (void)
{
  static const struct
  {
    const char *number;
    int row, col;
  } places[] = { { "1", 0, 0 },
                 { "1000", 0, 999 },
                 { "1999", 999, 999 },
                 { "2998", 999, 0 },
                 { "1000000", 500, 499 } };
  g_autoptr (Recording) picture =
      record ("rows=1000 columns=1000 highlights=1,1000,1999,2998,1000000");

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      SnailBox label = recording_find_text (picture, SNAIL_PART_MARKS, places[i].number)->box;
      SnailBox cell =
          snail_box_around (recording_get_center (picture, places[i].row, places[i].col), 1, 1);

      g_assert_true (snail_boxes_overlap (snail_box_grow (label, 12), cell));
      g_assert_false (snail_boxes_overlap (label, cell));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cells/one-shape-each", test_one_shape_each);
  g_test_add_func ("/cells/ink-and-edges", test_ink_and_edges);
  g_test_add_func ("/cells/large-grid-has-edge", test_large_grid_has_edge);
  g_test_add_func ("/cells/color-by-ring", test_color_by_ring);
  g_test_add_func ("/cells/color-by-direction-and-run", test_color_by_direction_and_segment);
  g_test_add_func ("/cells/arrows", test_arrows);
  g_test_add_func ("/cells/arrows-at-marks", test_arrows_at_marks);
  g_test_add_func ("/cells/tiles-stand-clear", test_tiles_stand_clear);
  g_test_add_func ("/cells/blanks", test_blanks);
  g_test_add_func ("/cells/legend", test_legend);
  g_test_add_func ("/cells/indices", test_indices);
  g_test_add_func ("/cells/ink-on-transparent", test_ink_on_transparent);
  g_test_add_func ("/cells/callouts-touch-their-cells", test_callouts_touch_their_cells);

  return g_test_run ();
}

#include <math.h>

#include "helpers.h"
#include "recording.h"
#include "snail-cairo-drawing.h"
#include "snail-camera.h"
#include "snail-comparison.h"
#include "snail-damage.h"
#include "snail-figure.h"
#include "snail-option.h"
#include "snail-painter.h"
#include "textbook.h"

#define VIRIDIS_FIRST 0x440154
#define VIRIDIS_LAST 0xfde725

static cairo_surface_t *
paint (const SnailFigure *figure, SnailView view)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  snail_paint_figure (cr, figure, &view);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return image;
}

static guint32
get_pixel (cairo_surface_t *image, double x, double y)
{
  return ((guint32 *) (cairo_image_surface_get_data (image) +
                       (gsize) y * cairo_image_surface_get_stride (image)))[(int) x];
}

static SnailColor
get_color (cairo_surface_t *image, double x, double y)
{
  return get_pixel (image, x, y) & SNAIL_WHITE;
}

static int
count_color (cairo_surface_t *image, SnailBox box, SnailColor color)
{
  int count = 0;

  for (int y = (int) box.top; y < (int) box.bottom; y++)
    for (int x = (int) box.left; x < (int) box.right; x++)
      count += get_color (image, x, y) == color;

  return count;
}

/* The border between two cells is ribbon if the path crosses it, and paper if not. */
static void
test_ribbon (void)
{
  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index += 7)
    {
      g_auto (SnailFigure) figure = snail_figure_make (textbook_get_variant (index));
      Textbook book = textbook_look_ahead (&figure.spiral);
      SnailView view = SNAIL_VIEW_INIT (400, 400);
      SnailLayout layout = snail_layout_compute (&figure, &view);
      g_autoptr (cairo_surface_t) image = NULL;

      figure.style.numbers = FALSE;
      image = paint (&figure, view);

      for (int step = 1; step <= book.n_cells; step++)
        {
          TextbookStep at = book.steps[step];
          SnailBox box = snail_layout_get_cell_box (&layout, (SnailCell){ at.row, at.col });
          SnailPoint center = snail_box_center (box);

          /* With no turn to change the ink at, a spiral keeps to one side of the palette. */
          if ((step == 1 || step == book.n_cells) &&
              MIN (figure.spiral.rows, figure.spiral.cols) > 1)
            g_assert_cmphex (get_color (image, center.x, center.y), ==,
                             step == 1 ? VIRIDIS_FIRST : VIRIDIS_LAST);
          if (at.col > 0)
            g_assert_cmpint (get_color (image, box.left, center.y) != SNAIL_WHITE, ==,
                             ABS (book.step_at[at.row][at.col - 1] - step) == 1);
          if (at.row > 0)
            g_assert_cmpint (get_color (image, center.x, box.top) != SNAIL_WHITE, ==,
                             ABS (book.step_at[at.row - 1][at.col] - step) == 1);
        }
    }
}

static void
assert_numbers_stand_out (const SnailFigure *figure)
{
  SnailView view = SNAIL_VIEW_INIT (800, 800);
  SnailLayout layout = snail_layout_compute (figure, &view);
  g_autoptr (cairo_surface_t) image = paint (figure, view);

  for (int i = 0; i < 81; i++)
    {
      SnailPoint center =
          snail_box_center (snail_layout_get_cell_box (&layout, (SnailCell){ i / 9, i % 9 }));
      SnailColor ground = get_color (image, center.x, center.y - 0.3 * layout.cell_size);
      SnailColor ink = get_contrast (ground, SNAIL_BLACK) > get_contrast (ground, SNAIL_WHITE)
                           ? SNAIL_BLACK
                           : SNAIL_WHITE;

      g_assert_cmpfloat (get_contrast (ground, ink), >=, 4.5);
      g_assert_cmpint (
          count_color (image,
                       snail_box_around (center, 0.6 * layout.cell_size, 0.5 * layout.cell_size),
                       ink),
          >, 20);
    }
}

static void
test_contrast (void)
{
  g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (9));

  g_assert_true (snail_figure_set (&figure, "highlights", "7,35", NULL));

  for (const SnailChoice *palette = snail_palettes; palette->name != NULL; palette++)
    {
      g_assert_true (snail_palette_parse (&figure.style.palette, palette->name, NULL));
      for (figure.style.background = 0; figure.style.background <= SNAIL_BACKGROUND_DARK;
           figure.style.background++)
        assert_numbers_stand_out (&figure);
    }

  /* Own palettes can hold any color. */
  for (SnailColor color = 0; color <= SNAIL_WHITE; color += 41)
    g_assert_cmpfloat (get_contrast (color, snail_color_choose_ink (color)), >=, 4.5);
}

static void
test_arrows_clear_numbers (void)
{
  static const SnailSpiral spirals[] = { { 3, 3, .first = 1 },
                                         { 10, 10, .first = 1 },
                                         { 20, 20, .first = 600 },
                                         { 4, 6, .first = -888888888 } };

  for (gsize i = 0; i < G_N_ELEMENTS (spirals); i++)
    {
      g_auto (SnailFigure) figure = snail_figure_make (spirals[i]);
      SnailView view = SNAIL_VIEW_INIT (900, 900);
      g_autoptr (cairo_surface_t) image = NULL;
      SnailLayout layout;

      figure.style.arrows = TRUE;
      g_assert_true (snail_palette_parse (&figure.style.palette, "#ffffff", NULL));
      layout = snail_layout_compute (&figure, &view);
      image = paint (&figure, view);

      /* Along the top row, clear paper lies between each arrow and the numbers beside it. */
      for (gint64 col = 1; col < spirals[i].cols; col++)
        {
          SnailBox box = snail_layout_get_cell_box (&layout, (SnailCell){ 0, col });

          g_assert_cmpint (
              count_color (
                  image,
                  snail_box_around ((SnailPoint){ box.left, snail_box_center (box).y }, 6, 6),
                  SNAIL_BLACK),
              >, 0);
          for (int side = -1; side <= 1; side += 2)
            {
              SnailBox strip = snail_box_make (floor (box.left + side * 0.155 * layout.cell_size),
                                               floor (box.top + layout.cell_size / 4), 1,
                                               floor (layout.cell_size / 2));

              g_assert_cmpint (count_color (image, strip, SNAIL_WHITE), ==,
                               (int) snail_box_height (strip));
            }
        }
    }
}

static void
test_backgrounds (void)
{
  static const guint32 corners[] = { 0xffffffff, 0xff1e1e1e, 0 };
  g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (4));

  for (figure.style.background = 0; figure.style.background < G_N_ELEMENTS (corners);
       figure.style.background++)
    {
      g_autoptr (cairo_surface_t) image = paint (&figure, SNAIL_VIEW_INIT (400, 400));

      g_assert_cmphex (get_pixel (image, 1, 1), ==, corners[figure.style.background]);

      /* The gap under the first row. */
      g_assert_cmphex (get_pixel (image, 150, 109), ==, corners[figure.style.background]);
    }
}

/* Moiré would show as brightness that falls back on the way to the center. */
static void
test_large_is_smooth (void)
{
  static const int sizes[] = { 333, 1000, 7919, SNAIL_MAX_SIDE };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (sizes[i]));
      g_autoptr (cairo_surface_t) image = paint (&figure, SNAIL_VIEW_INIT (700, 700));

      for (int y = 60; y < 349; y++)
        g_assert_cmpfloat (get_luminance (get_color (image, 350, y + 1)), >=,
                           get_luminance (get_color (image, 350, y)) - 0.004);
      g_assert_cmpfloat (get_contrast (get_color (image, 350, 350), VIRIDIS_LAST), <, 1.01);
    }
}

static void
test_thin_is_visible (void)
{
  g_auto (SnailFigure) figure = snail_figure_make ((SnailSpiral){ 1, SNAIL_MAX_SIDE, .first = 1 });
  g_autoptr (cairo_surface_t) image = paint (&figure, SNAIL_VIEW_INIT (600, 400));

  g_assert_cmpint (count_color (image, snail_box_make (300, 0, 1, 400), SNAIL_WHITE), <=, 400 - 20);
}

static void
test_deep_zoom (void)
{
  g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (SNAIL_MAX_SIDE));
  SnailView view = SNAIL_VIEW_INIT (800, 600);
  SnailPoint anchor = { 250, 410 };
  SnailLayout layout = snail_layout_compute (&figure, &view);
  SnailCell aimed = snail_layout_find_cell (&layout, anchor);
  g_autoptr (cairo_surface_t) image = NULL;

  for (int i = 0; i < 30; i++)
    view.camera = snail_camera_zoom (&figure, &view, 1.5, anchor);
  layout = snail_layout_compute (&figure, &view);

  /* One pixel of the fitted view spans about 1,800 cells. */
  g_assert_cmpint (ABS (snail_layout_find_cell (&layout, anchor).row - aimed.row), <, 3600);
  g_assert_cmpint (ABS (snail_layout_find_cell (&layout, anchor).col - aimed.col), <, 3600);

  view.camera = (SnailCamera){ 0 };
  view.camera = snail_camera_reveal (&figure, &view, (SnailCell){ 500000, 499999 });
  image = paint (&figure, view);
  g_assert_cmphex (get_color (image, 400, 270), ==, VIRIDIS_LAST);
  g_assert_cmpint (
      count_color (image, snail_box_around ((SnailPoint){ 400, 300 }, 100, 20), SNAIL_BLACK), >,
      20);

  for (int i = 0; i < 40; i++)
    view.camera = snail_camera_zoom (&figure, &view, 1 / 1.5, anchor);
  g_assert_cmpfloat (view.camera.cell_size, ==, 0);
}

static void
assert_change_is_enclosed (const SnailFigure *figure,
                           cairo_surface_t *before,
                           cairo_surface_t *after,
                           SnailView view)
{
  SnailDamage damage = snail_damage_find (figure, &view, figure->step - 1);

  for (int y = 0; y < view.height; y++)
    for (int x = 0; x < view.width; x++)
      {
        int n_holding = 0;

        if (get_pixel (before, x, y) == get_pixel (after, x, y))
          continue;

        for (int i = 0; i < damage.n_boxes; i++)
          n_holding += snail_boxes_overlap (damage.boxes[i], snail_box_make (x, y, 1, 1));
        g_assert_cmpint (n_holding, ==, 1);
      }
}

/* Round a turn at the edge, and round one at a filled cell. */
static void
test_change_is_enclosed (void)
{
  static const int sizes[] = { 3, 7, 45, 300 };
  static const char *const panels[] = { "explain=none",
                                        "explain=look-ahead",
                                        "explain=run-lengths",
                                        "explain=boundaries",
                                        "code=python",
                                        "mistake=no-filled-test code=java",
                                        "palette=none blank=4 legend=true" };
  SnailView view = SNAIL_VIEW_INIT (480, 270);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes) * G_N_ELEMENTS (panels) * 2; i++)
    {
      int n = sizes[i % 4];
      int turn = i < 4 * G_N_ELEMENTS (panels) ? n : 4 * n - 4;
      g_autofree char *options =
          g_strdup_printf ("rows=%d columns=%d arrows=true indices=true %s step=%d", n, n,
                           panels[i / 4 % G_N_ELEMENTS (panels)], turn - 2);
      g_auto (SnailFigure) figure = make_figure (options);
      g_autoptr (cairo_surface_t) before = paint (&figure, view);

      while (++figure.step <= MIN (turn + 3, n * n))
        {
          cairo_surface_t *after = paint (&figure, view);

          assert_change_is_enclosed (&figure, before, after, view);
          cairo_surface_destroy (before);
          before = after;
        }
    }
}

static void
test_any_options (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 300; i++)
    {
      SnailSpiral spiral = textbook_get_variant (g_rand_int_range (random, 0, TEXTBOOK_N_VARIANTS));
      SnailView view = SNAIL_VIEW_INIT (16 << g_rand_int_range (random, 0, 6),
                                        16 << g_rand_int_range (random, 0, 6));
      g_auto (SnailFigure) figure = { 0 };
      g_autoptr (cairo_surface_t) image = NULL;
      SnailLayout layout;

      spiral.rows *= i % 5 == 0 ? 80000 : 1;
      spiral.cols *= i % 3 == 0 ? 80000 : 1;
      figure = snail_figure_make (spiral);
      figure.step = (gint64) (g_rand_double (random) * (double) (figure.step + 1));
      figure.style.color_by = i % 4;
      figure.style.explain = g_rand_int_range (random, 0, 4);
      figure.style.code = g_rand_int_range (random, 0, 8) % 5 % 4;
      figure.style.mistake = i % 2 * g_rand_int_range (random, 0, SNAIL_MISTAKE_ARRAY_KEPT);
      figure.style.arrows = g_rand_boolean (random);
      figure.style.indices = g_rand_boolean (random);
      figure.style.legend = g_rand_boolean (random);
      snail_palette_parse (&figure.style.palette,
                           snail_palettes[g_rand_int_range (random, 0, 6)].name, NULL);
      snail_style_set_title (&figure.style, g_rand_boolean (random) ? "<b>%s & a title" : "", NULL);
      snail_figure_set (&figure, "highlights", "1 5 400000", NULL);
      snail_figure_set (&figure, "blank", "2 5", NULL);

      image = paint (&figure, view);
      g_assert_cmphex (get_pixel (image, 0, 0) >> 24, ==, 0xff);

      layout = snail_layout_compute (&figure, &view);
      g_assert_true (snail_box_is_empty (snail_box_intersect (layout.visible, layout.title)));
      g_assert_true (snail_box_is_empty (snail_box_intersect (layout.visible, layout.legend)));
      g_assert_true (snail_box_is_empty (snail_box_intersect (layout.visible, layout.panel)));
    }
}

static void
test_warnings (void)
{
  g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (30));
  g_auto (GStrv) none = snail_paint_list_warnings (&figure, &SNAIL_VIEW_INIT (1080, 1080));
  g_auto (GStrv) both = NULL;

  /* No font has a glyph for a character that is not yet assigned. */
  g_assert_true (snail_style_set_title (&figure.style, "\U00050000", NULL));
  both = snail_paint_list_warnings (&figure, &SNAIL_VIEW_INIT (200, 200));

  g_assert_null (none[0]);
  assert_contains (both[0], "too small");
  assert_contains (both[1], "font");
}

static void
test_plain_has_no_color (void)
{
  static const char *const extras[] = { "highlights=3,7 step=12 explain=look-ahead",
                                        "step=6 explain=boundaries",
                                        "step=5 explain=run-lengths legend=true",
                                        "mistake=no-filled-test code=python",
                                        "rows=100 columns=100 highlights=77 step=500" };

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    {
      g_autofree char *options =
          g_strconcat ("rows=4 columns=4 palette=none indices=true arrows=true ", extras[i], NULL);
      g_autoptr (Recording) picture = record (options);

      for (guint j = 0; j < picture->items->len; j++)
        {
          const SnailShape *shape = &g_array_index (picture->items, Item, j).shape;

          g_assert_cmphex (shape->fill % SNAIL_WHITE, ==, 0);
          g_assert_cmphex (shape->pen.color % SNAIL_WHITE, ==, 0);
          g_assert_cmphex (shape->label.color % SNAIL_WHITE, ==, 0);
        }
    }
}

static void
test_comparison (void)
{
  char zero[] = "0", five[] = "5";
  SnailComparison comparison = {
    SNAIL_SPIRAL_INIT (3),
    { { 0, 0 }, 3, 4 },
    { [SNAIL_COMPARISON_RIM + 1][SNAIL_COMPARISON_RIM + 1] = zero,
      [SNAIL_COMPARISON_RIM + 2][SNAIL_COMPARISON_RIM + 3] = five },
  };
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 800, 400);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);

  snail_draw_comparison (&cairo.drawing, &comparison, &(SnailStyle){ 0 },
                         &SNAIL_VIEW_INIT (800, 400));
  cairo_surface_flush (image);

  g_assert_cmpint (count_color (image, snail_box_make (0, 0, 400, 400), snail_light_theme.alarm), >,
                   500);
  g_assert_cmpint (count_color (image, snail_box_make (400, 0, 400, 400), snail_light_theme.alarm),
                   ==, 0);
  g_assert_cmpint (count_color (image, snail_box_make (400, 0, 400, 400), VIRIDIS_FIRST), >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/painter/ribbon", test_ribbon);
  g_test_add_func ("/painter/contrast", test_contrast);
  g_test_add_func ("/painter/arrows-clear-numbers", test_arrows_clear_numbers);
  g_test_add_func ("/painter/backgrounds", test_backgrounds);
  g_test_add_func ("/painter/large-is-smooth", test_large_is_smooth);
  g_test_add_func ("/painter/thin-is-visible", test_thin_is_visible);
  g_test_add_func ("/painter/deep-zoom", test_deep_zoom);
  g_test_add_func ("/painter/change-is-enclosed", test_change_is_enclosed);
  g_test_add_func ("/painter/any-options", test_any_options);
  g_test_add_func ("/painter/warnings", test_warnings);
  g_test_add_func ("/painter/plain-has-no-color", test_plain_has_no_color);
  g_test_add_func ("/painter/comparison", test_comparison);

  return g_test_run ();
}

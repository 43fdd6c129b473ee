/* Times one frame of the window against a baseline, and against itself at a far larger N.
 * Exits with 1 if a figure misses its target.
 */

#include <stdlib.h>

#include "snail-label.h"
#include "snail-option.h"
#include "snail-painter.h"

#define WIDTH 1200
#define HEIGHT 800
#define ROUNDS 41

typedef struct
{
  void (*paint) (cairo_t *cr, const SnailFigure *figure, const SnailView *view);
  SnailSpiral spiral;
  double cell_size; /* 0 to fit. */
} Frame;

/* The obvious painter: a rectangle and a Pango layout for each cell. */
static void
paint_baseline (cairo_t *cr, const SnailFigure *figure, const SnailView *view)
{
  const SnailSpiral *spiral = &figure->spiral;
  SnailLayout layout = snail_layout_compute (figure, view);
  PangoContext *context = snail_label_make_context ();
  g_autoptr (PangoFontDescription) font =
      snail_label_make_font (layout.number_size, SNAIL_TEXT_BOLD);
  g_autoptr (PangoLayout) model = pango_layout_new (context);

  g_object_unref (context);
  pango_layout_set_font_description (model, font);
  snail_set_color (cr, SNAIL_WHITE);
  cairo_paint (cr);

  for (gint64 step = 1; step <= figure->step; step++)
    {
      SnailBox box = snail_layout_get_cell_box (&layout, snail_spiral_cell_of_step (spiral, step));
      SnailColor color =
          snail_palette_sample (&figure->style.palette, (double) step / (double) figure->step);
      g_autoptr (PangoLayout) text = pango_layout_copy (model);
      char number[24];
      int width, height;

      cairo_rectangle (cr, box.left, box.top, snail_box_width (box), snail_box_height (box));
      snail_set_color (cr, color);
      cairo_fill (cr);

      pango_layout_set_text (text, number, g_snprintf (number, sizeof number, "%d", (int) step));
      pango_layout_get_pixel_size (text, &width, &height);
      cairo_move_to (cr, snail_box_center (box).x - width / 2.0,
                     snail_box_center (box).y - height / 2.0);
      snail_set_color (cr, snail_color_choose_ink (color));
      pango_cairo_show_layout (cr, text);
    }
}

static gint64
time_frame (cairo_surface_t *image, const Frame *frame)
{
  g_auto (SnailFigure) figure = snail_figure_make (frame->spiral);
  SnailView view = { WIDTH,
                     HEIGHT,
                     1,
                     { frame->cell_size, (double) frame->spiral.rows / 2,
                       (double) frame->spiral.cols / 2 } };
  g_autoptr (cairo_t) cr = cairo_create (image);
  gint64 start = g_get_monotonic_time ();

  frame->paint (cr, &figure, &view);
  return g_get_monotonic_time () - start;
}

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static double
get_median_ms (gint64 *times)
{
  gint64 median;

  qsort (times, ROUNDS, sizeof *times, compare_times);
  median = times[ROUNDS / 2];
  return (double) median / 1000;
}

static gboolean
race (const char *name, Frame ours, Frame theirs, double target)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  gint64 our_times[ROUNDS], their_times[ROUNDS];
  double ratio;

  for (int i = 0; i < ROUNDS; i++)
    {
      our_times[i] = time_frame (image, &ours);
      their_times[i] = time_frame (image, &theirs);
    }

  ratio = get_median_ms (their_times) / get_median_ms (our_times);
  g_print ("%-50s %5.1f against %5.1f ms %5.2fx (at least %gx%s)\n", name,
           get_median_ms (our_times), get_median_ms (their_times), ratio, target,
           ratio < target ? ", MISSED" : "");
  return ratio >= target;
}

static gboolean
race_sizes (const char *name, double cell_size)
{
  return race (name, (Frame){ snail_paint_figure, SNAIL_SPIRAL_INIT (SNAIL_MAX_SIDE), cell_size },
               (Frame){ snail_paint_figure, SNAIL_SPIRAL_INIT (1000), cell_size }, 0.5);
}

int
main (void)
{
  const SnailSpiral numbered = { 31, 48, .first = 1 };
  gboolean ok = TRUE;

  ok &= race ("1,488 numbered cells against the baseline", (Frame){ snail_paint_figure, numbered },
              (Frame){ paint_baseline, numbered }, 3);
  ok &= race_sizes ("N = 1,000,000 against 1,000, fitted", 0);
  ok &= race_sizes ("N = 1,000,000 against 1,000, 1,500 cells in view", 25);
  ok &= race_sizes ("N = 1,000,000 against 1,000, numbers legible", 80);

  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "snail-worksheet.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-pages-private.h"
#include "snail-playback.h"
#include "snail-segments.h"

/* In pixels. */
#define MARGIN 90
#define TITLE_SIZE 40

#define NAME_WIDTH 340
#define SPACING 32
#define GRID_BLEED 20
#define PLACES_HEIGHT 90

/* Nobody learns more by writing more numbers than these. */
#define MAX_LEFT_TO_FILL 20
#define MAX_EMPTY_SIDE 6

#define N_PLACES 4

const SnailChoice snail_papers[] = {
  [SNAIL_PAPER_A4] = { "a4", N_ ("A4") },
  [SNAIL_PAPER_LETTER] = { "letter", N_ ("US Letter") },
  { NULL },
};

SnailCanvasSize
snail_paper_get_size (SnailPaper self)
{
  SnailCanvasSize points =
      self == SNAIL_PAPER_A4 ? (SnailCanvasSize){ 595, 842 } : (SnailCanvasSize){ 612, 792 };

  return (SnailCanvasSize){ points.width * SNAIL_PAGE_PIXELS_PER_POINT,
                            points.height * SNAIL_PAGE_PIXELS_PER_POINT };
}

/* A figure brings a margin of its own. */
static SnailView
make_grid_view (SnailBox box)
{
  return snail_view_make_part (snail_box_grow (box, GRID_BLEED));
}

/* The two grids stand side by side, each in a square. */
static double
measure_grid (SnailPaper paper)
{
  return (snail_paper_get_size (paper).width - 2 * MARGIN - SPACING) / 2.0;
}

static void
draw_grid (const SnailSheet *self, SnailFigure *figure, gint64 n_given, SnailBox box)
{
  SnailView view = make_grid_view (box);
  g_auto (SnailScene) scene = { 0 };

  if (!self->is_key)
    figure->step = n_given;

  scene = snail_scene_make (self->drawing, figure, snail_layout_compute (figure, &view));

  /* The marks would show the next move, which is the student's to find. */
  scene.marks.shown = FALSE;
  snail_draw_scene (&scene);
}

static void
draw_header (const SnailSheet *self, SnailBox box)
{
  const char *title = self->chosen->style.title;
  SnailBox name = snail_box_cut (&box, SNAIL_HEADING_RIGHT, NAME_WIDTH, SPACING);

  snail_draw_text_part (self->drawing, SNAIL_PART_TITLE,
                        (SnailText){ title != NULL ? title : _ ("Snail Numbers"), box, TITLE_SIZE,
                                     SNAIL_BLACK,
                                     SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });

  if (self->is_key)
    snail_sheet_draw_words (self, _ ("Answer Key"), name, SNAIL_TEXT_BOLD | SNAIL_TEXT_RIGHT);
  else
    snail_sheet_draw_words (self, _ ("Name: ______________________"), name, SNAIL_TEXT_RIGHT);
}

static void
draw_finishing (const SnailSheet *self, SnailBox box)
{
  const SnailSpiral *spiral = &self->chosen->spiral;
  g_auto (SnailFigure) figure = snail_sheet_make_table (self, spiral->rows, spiral->cols);
  gint64 n_cells = snail_spiral_count_cells (spiral);
  g_autofree char *task = g_strdup_printf (_ ("Finish the spiral, up to %" PRId64 "."),
                                           snail_spiral_last_number (spiral));

  snail_sheet_draw_task (self, 1, task, &box);
  draw_grid (self, &figure, MAX (n_cells / 2, n_cells - MAX_LEFT_TO_FILL), box);
}

/* Of another size, or it could be copied from the first exercise. */
static void
draw_filling (const SnailSheet *self, SnailBox box)
{
  const SnailSpiral *spiral = &self->chosen->spiral;
  int change = MAX (spiral->rows, spiral->cols) <= 4 ? 1 : -1;
  g_auto (SnailFigure) figure =
      snail_sheet_make_table (self, CLAMP (spiral->rows + change, 3, MAX_EMPTY_SIDE),
                              CLAMP (spiral->cols + change, 3, MAX_EMPTY_SIDE));
  g_autofree char *task = g_strdup_printf (
      _ ("Fill this grid with the same kind of spiral. The number %" PRId64 " goes in %s."),
      spiral->first,
      snail_name_cell (snail_spiral_cell_of_step (&figure.spiral, 1), figure.style.index_base)
          .text);

  snail_sheet_draw_task (self, 2, task, &box);
  draw_grid (self, &figure, 0, box);
}

/* In a grid that is not drawn, so that the cells must be worked out. */
static void
draw_finding (const SnailSheet *self, SnailBox box)
{
  g_auto (SnailFigure) figure =
      snail_sheet_make_table (self, self->chosen->spiral.rows + 2, self->chosen->spiral.cols + 2);
  const SnailSpiral *spiral = &figure.spiral;
  const gint64 steps[N_PLACES] = { snail_segments_get (spiral, 0).end_step,
                                   snail_segments_get (spiral, 2).end_step,
                                   snail_segments_get (spiral, 4).start_step + 1,
                                   snail_spiral_count_cells (spiral) };
  g_autofree char *task = g_strdup_printf (
      _ ("The same kind of spiral fills a grid of %" PRId64 " rows and %" PRId64
         " columns, counted from %d. In which (row, column) is each of these numbers?"),
      spiral->rows, spiral->cols, figure.style.index_base);
  double pitch = snail_box_width (box) / N_PLACES;

  snail_sheet_draw_task (self, 3, task, &box);
  for (int i = 0; i < N_PLACES; i++)
    {
      SnailCellName name =
          snail_name_cell (snail_spiral_cell_of_step (spiral, steps[i]), figure.style.index_base);
      g_autofree char *line =
          g_strdup_printf ("%" PRId64 " → %s", snail_spiral_number_of_step (spiral, steps[i]),
                           self->is_key ? name.text : "( ____ , ____ )");

      snail_sheet_draw_words (self, line, snail_box_cut (&box, SNAIL_HEADING_LEFT, pitch, 0),
                              self->is_key ? SNAIL_TEXT_BOLD : 0);
    }
}

static void
draw_tracing (const SnailSheet *self, SnailBox box)
{
  g_auto (SnailFigure) figure =
      snail_sheet_make_table (self, self->chosen->spiral.rows, self->chosen->spiral.cols);
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (&figure);
  g_autoptr (GString) task = g_string_new (_ (
      "Trace exercise 1. Give the variables as each number is written, and say whether the walk turns there."));

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    g_string_append_printf (
        task, "%sd = %d: %s", dir == 0 ? "\n" : ",   ", dir,
        _ (snail_headings[snail_simulation_get_direction (simulation, dir)].label));

  snail_sheet_draw_task (self, 4, task->str, &box);
  snail_box_push (&box, SNAIL_HEADING_UP, -SPACING / 2.0);
  snail_draw_trace_table (self->drawing, &figure, box, self->is_key);
}

int
snail_worksheet_count_pages (const SnailFigure *chosen)
{
  return chosen->style.code != SNAIL_LANGUAGE_NONE && snail_figure_check_code (chosen, NULL) ? 4
                                                                                             : 2;
}

void
snail_draw_worksheet (SnailDrawing *drawing,
                      const SnailFigure *chosen,
                      SnailPaper paper,
                      int page_index)
{
  int n_sheets = snail_worksheet_count_pages (chosen) / 2;
  SnailSheet self = { drawing, chosen, page_index >= n_sheets };
  SnailCanvasSize size = snail_paper_get_size (paper);
  SnailBox page = snail_box_grow (snail_box_make (0, 0, size.width, size.height), -MARGIN);
  double half = measure_grid (paper);
  SnailBox grids;

  snail_draw_paper (drawing, &(SnailStyle){ .background = SNAIL_BACKGROUND_WHITE });
  draw_header (&self, snail_box_cut (&page, SNAIL_HEADING_UP, 2 * TITLE_SIZE, SPACING));
  if (page_index % n_sheets == 1)
    {
      snail_sheet_draw_code (&self, page);
      return;
    }

  grids = snail_box_cut (&page, SNAIL_HEADING_UP, SNAIL_TASK_HEIGHT + half, 1.5 * SPACING);
  draw_finishing (&self, snail_box_cut (&grids, SNAIL_HEADING_LEFT, half, SPACING));
  draw_filling (&self, grids);
  draw_finding (
      &self, snail_box_cut (&page, SNAIL_HEADING_UP, SNAIL_TASK_HEIGHT + PLACES_HEIGHT, SPACING));
  draw_tracing (&self, page);
}

gboolean
snail_worksheet_fits_numbers (const SnailFigure *chosen, SnailPaper paper)
{
  g_auto (SnailFigure) figure = snail_sheet_make_table (&(SnailSheet){ .chosen = chosen },
                                                        chosen->spiral.rows, chosen->spiral.cols);
  SnailView view =
      make_grid_view (snail_box_make (0, 0, measure_grid (paper), measure_grid (paper)));

  return snail_layout_compute (&figure, &view).number_size > 0;
}

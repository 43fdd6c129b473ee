/* A cell and its four neighbors, for the lesson's slide on directions. */

#include "snail-pages-private.h"

#define TILE_WIDTH 290
#define TILE_HEIGHT 196
#define ARROW_ROOM 90
#define ARROW_LENGTH 54
#define RADIUS 24
#define TEXT_SIZE 40

static void
draw_tile (SnailDrawing *drawing,
           SnailPoint center,
           const char *text,
           SnailColor fill,
           SnailColor ink,
           SnailColor edge)
{
  SnailBox box = snail_box_around (center, TILE_WIDTH, TILE_HEIGHT);
  SnailShape tile = snail_shape_make_tile (box, RADIUS, fill, (SnailPen){ edge, 3 });

  tile.label = (SnailText){ text, box, TEXT_SIZE, ink, SNAIL_TEXT_MONO | SNAIL_TEXT_BOLD };
  snail_drawing_add_shape (drawing, &tile);
}

void
snail_draw_compass (SnailDrawing *drawing,
                    const SnailFigure *figure,
                    const SnailTheme *theme,
                    SnailPoint center,
                    gboolean has_entries)
{
  static const char *const deltas[] = { "-1", " 0", "+1" };
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  const char *row = snail_names_get_row (figure->style.names);
  const char *col = snail_names_get_col (figure->style.names);
  int base = figure->style.index_base;
  SnailCell cell =
      has_entries ? (SnailCell){ 0, 0 }
                  : snail_figure_get_cell (
                        figure, snail_figure_step_of_number (
                                    figure, snail_number_list_get (figure->style.highlights, 0)));
  g_autofree char *here = has_entries ? g_strdup_printf ("(%s, %s)", row, col)
                                      : g_strdup (snail_name_cell (cell, base).text);

  snail_drawing_begin_group (drawing, SNAIL_PART_GRID, NULL);
  draw_tile (drawing, center, here, theme->ink, theme->paper, theme->ink);

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      SnailHeading heading = snail_simulation_get_direction (simulation, dir);
      SnailCell delta = snail_cell_move ((SnailCell){ 0, 0 }, heading, 1);
      double pitch =
          ARROW_ROOM + (snail_heading_is_horizontal (heading) ? TILE_WIDTH : TILE_HEIGHT);
      g_autofree char *entry = g_strdup_printf (" d =  %d\nd%s = %s\nd%s = %s", dir, row,
                                                deltas[delta.row + 1], col, deltas[delta.col + 1]);

      snail_draw_arrow (drawing, snail_point_move (center, heading, pitch / 2, 0), heading,
                        ARROW_LENGTH, theme->ink);
      draw_tile (drawing, snail_point_move (center, heading, pitch, 0),
                 has_entries ? entry
                             : snail_name_cell (snail_cell_move (cell, heading, 1), base).text,
                 theme->empty_cell, theme->ink, theme->rule);
    }

  snail_drawing_end_group (drawing);
}

#include "snail-walk-picture.h"

/* A cell farther from the grid than this is only named, so that the grid stays large. */
#define MAX_REACH 2

static void
cover (SnailBlock *block, const SnailSpiral *spiral, SnailCell cell)
{
  SnailCell first = { MIN (block->first.row, cell.row), MIN (block->first.col, cell.col) };

  if (MIN (cell.row, cell.col) >= -MAX_REACH && cell.row < spiral->rows + MAX_REACH &&
      cell.col < spiral->cols + MAX_REACH)
    *block = (SnailBlock){ first, MAX (block->first.row + block->rows, cell.row + 1) - first.row,
                           MAX (block->first.col + block->cols, cell.col + 1) - first.col };
}

/* The cell that the program crashed at, if it is known. */
static gboolean
find_miss (const SnailExecution *execution, SnailCell *cell)
{
  const SnailSubscript *miss = &execution->miss;

  if (!execution->has_miss || miss->array == 0 || miss->array != execution->grid.array)
    return FALSE;

  *cell = (SnailCell){ miss->index.row - execution->grid.origin,
                       miss->index.col - execution->grid.origin };
  return TRUE;
}

static void
mark (const SnailStudentGrid *grid, SnailCell cell, SnailTileKind kind, SnailNumeral label)
{
  SnailTile *tile = snail_student_grid_get_tile (grid, cell);

  if (tile != NULL && tile->kind == SNAIL_TILE_EMPTY)
    *tile = (SnailTile){ kind, FALSE, label };
}

static void
mark_write (const SnailStudentGrid *grid, const SnailWrite *write)
{
  const SnailSpiral *spiral = &grid->spiral;

  if (!snail_cells_equal (write->aim, write->cell))
    mark (grid, write->aim, SNAIL_TILE_MISSED, snail_numeral_make (write->number));
  if (!write->is_right && snail_spiral_has_number (spiral, write->number))
    mark (grid,
          snail_spiral_cell_of_step (spiral, snail_spiral_step_of_number (spiral, write->number)),
          SNAIL_TILE_DUE, snail_numeral_make (write->number));
}

static void
fill (const SnailStudentGrid *grid, const SnailExecution *execution, guint event)
{
  for (gint64 i = 0; i < grid->block.rows * grid->block.cols; i++)
    {
      const SnailWrite *write =
          snail_grid_find_write (&execution->grid, snail_block_get_cell (grid->block, i), event);

      if (write == NULL)
        continue;

      grid->tiles[i] = (SnailTile){ write->is_right ? SNAIL_TILE_RIGHT : SNAIL_TILE_WRONG,
                                    write->event == event && event > execution->first_event,
                                    snail_numeral_make (write->number) };
      if (write->old != SNAIL_ANSWER_BLANK)
        grid->tiles[i].old = snail_numeral_make (write->old);
    }

  for (guint i = 0; i < execution->grid.writes->len && event > execution->first_event; i++)
    if (snail_grid_get_write (&execution->grid, i)->event == event)
      mark_write (grid, snail_grid_get_write (&execution->grid, i));
}

/* A cell that the line only reads gets the frame of one that it writes. */
static void
frame_touched_cells (const SnailStudentGrid *grid, const SnailExecution *execution, guint event)
{
  g_autoptr (GArray) cells = snail_execution_list_cells (execution, event);

  for (guint i = 0; i < cells->len; i++)
    {
      SnailTile *tile = snail_student_grid_get_tile (grid, g_array_index (cells, SnailCell, i));

      if (tile != NULL)
        tile->is_current = TRUE;
    }
}

void
snail_draw_walk (SnailDrawing *drawing,
                 const SnailExecution *execution,
                 guint event,
                 const SnailStyle *style,
                 const SnailView *view)
{
  const SnailSpiral *spiral = &execution->grid.spiral;
  SnailStudentGrid grid = { *spiral,
                            execution->grid.origin,
                            { { 0, 0 }, spiral->rows, spiral->cols } };
  g_autofree SnailTile *tiles = NULL;
  SnailCell miss;
  gboolean has_miss = find_miss (execution, &miss);

  /* The block is that of the whole run, so that no cell moves between its steps. */
  for (guint i = 0; i < execution->grid.writes->len; i++)
    {
      cover (&grid.block, spiral, snail_grid_get_write (&execution->grid, i)->cell);
      cover (&grid.block, spiral, snail_grid_get_write (&execution->grid, i)->aim);
    }
  if (has_miss)
    cover (&grid.block, spiral, miss);

  tiles = g_new0 (SnailTile, grid.block.rows * grid.block.cols);
  grid.tiles = tiles;
  fill (&grid, execution, event);
  if (event > execution->first_event)
    frame_touched_cells (&grid, execution, event);
  if (has_miss && event == execution->last_event)
    mark (&grid, miss, SNAIL_TILE_MISSED, (SnailNumeral){ "×" });

  snail_draw_student_grid (drawing, &grid, style, view);
}

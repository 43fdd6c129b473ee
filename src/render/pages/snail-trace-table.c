/* The worksheet's table, in which a student follows the variables step by step. */

#include <glib/gi18n.h>

#include "snail-pages-private.h"
#include "snail-segments.h"

#define TEXT_SIZE 22
#define N_TURNS 4

enum
{
  COLUMN_NUMBER,
  COLUMN_ROW,
  COLUMN_COL,
  COLUMN_DIR,
  COLUMN_AHEAD,
  COLUMN_TURN,
  N_COLUMNS
};

/* As shares of the table. */
static const double widths[N_COLUMNS] = { 0.14, 0.11, 0.11, 0.11, 0.2, 0.33 };

static void
draw_row (SnailDrawing *drawing,
          const char *const entries[N_COLUMNS],
          int n_given,
          SnailBox row,
          SnailTextFlags flags)
{
  double width = snail_box_width (row);

  for (int i = 0; i < N_COLUMNS; i++)
    {
      SnailBox box = snail_box_cut (&row, SNAIL_HEADING_LEFT, widths[i] * width, 0);
      SnailShape cell = { .line = snail_path_make_box (box, 0), .pen = { SNAIL_BLACK, 1.5 } };

      if (i < n_given)
        cell.label = (SnailText){ entries[i], box, TEXT_SIZE, SNAIL_BLACK, flags };
      snail_drawing_add_shape (drawing, &cell);
    }
}

static const char *
name_turn (SnailTurn turn)
{
  switch (turn)
    {
    case SNAIL_TURN_EDGE:
      return _ ("Yes: outside the grid");
    case SNAIL_TURN_FILLED:
      return _ ("Yes: already filled");
    case SNAIL_TURN_SEGMENT:
      return _ ("Yes: the run ends");
    default:
      return _ ("No");
    }
}

static void
draw_step (SnailDrawing *drawing, SnailFigure figure, gint64 step, SnailBox row, gboolean is_given)
{
  int base = figure.style.index_base;
  SnailStepState state;

  figure.step = step;
  state = snail_figure_get_state (&figure);
  draw_row (drawing,
            (const char *const[]){ snail_numeral_make (state.before.number).text,
                                   snail_numeral_make (state.move.cell.row + base).text,
                                   snail_numeral_make (state.move.cell.col + base).text,
                                   snail_numeral_make (state.before.dir).text,
                                   snail_name_cell (state.move.ahead, base).text,
                                   name_turn (state.move.turn) },
            is_given ? N_COLUMNS : 1, row, 0);
}

/* The first step, the first few turns, and a step after the first and the last of those. */
static GArray *
choose_steps (const SnailSpiral *spiral)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 first_turn = snail_segments_get (spiral, 0).end_step;
  gint64 last_turn = snail_segments_get (spiral, N_TURNS - 1).end_step;

  for (gint64 step = 1; step <= last_turn + 1 && step < snail_spiral_count_cells (spiral); step++)
    if (step == 1 || step == first_turn + 1 || step == last_turn + 1 ||
        snail_segments_next_turn (spiral, step - 1) == step)
      g_array_append_val (steps, step);

  return steps;
}

void
snail_draw_trace_table (SnailDrawing *drawing,
                        const SnailFigure *figure,
                        SnailBox box,
                        gboolean is_key)
{
  g_autoptr (GArray) steps = choose_steps (&figure->spiral);
  double pitch = snail_box_height (box) / (steps->len + 1);
  const char *const titles[N_COLUMNS] = {
    "num",
    snail_names_get_row (figure->style.names),
    snail_names_get_col (figure->style.names),
    "d",
    _ ("Cell ahead"),
    _ ("Turn? Why?"),
  };

  snail_drawing_begin_group (drawing, SNAIL_PART_PANEL, NULL);
  draw_row (drawing, titles, N_COLUMNS, snail_box_cut (&box, SNAIL_HEADING_UP, pitch, 0),
            SNAIL_TEXT_BOLD);

  for (guint i = 0; i < steps->len; i++)
    draw_step (drawing, *figure, g_array_index (steps, gint64, i),
               snail_box_cut (&box, SNAIL_HEADING_UP, pitch, 0), is_key || i == 0);

  snail_drawing_end_group (drawing);
}

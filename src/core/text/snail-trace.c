#include "snail-trace.h"

#include "snail-walk.h"

static const char *const turn_names[] = {
  [SNAIL_TURN_NONE] = "-",
  [SNAIL_TURN_EDGE] = "edge",
  [SNAIL_TURN_FILLED] = "filled",
  [SNAIL_TURN_RUN] = "run",
};

void
snail_trace_write (const SnailSpiral *spiral, int index_base, SnailWriter *writer)
{
  snail_writer_put (writer, "step\tnumber\trow\tcol\theading\tturn\n");

  for (gint64 step = 1; step <= snail_spiral_count_cells (spiral); step++)
    {
      SnailMove move = snail_walk_get_move (spiral, step);
      const gint64 numbers[] = { step, snail_spiral_number_of_step (spiral, step),
                                 move.cell.row + index_base, move.cell.col + index_base };

      snail_writer_put_numbers (writer, numbers, G_N_ELEMENTS (numbers), 0, '\t');
      snail_writer_put (writer, move.is_last ? "-" : snail_headings[move.heading].name);
      snail_writer_put (writer, "\t");
      snail_writer_put (writer, turn_names[move.turn]);
      snail_writer_put (writer, "\n");

      if (!snail_writer_advance (writer, 1))
        return;
    }
}

#include "snail-trace.h"

#include "snail-machine.h"

static const char *const turn_names[] = {
  [SNAIL_TURN_NONE] = "-",
  [SNAIL_TURN_EDGE] = "edge",
  [SNAIL_TURN_FILLED] = "filled",
  [SNAIL_TURN_SEGMENT] = "run",
};

void
snail_trace_write (const SnailSpiral *spiral, int index_base, SnailWriter *writer)
{
  SnailLoopShape shape = { .method = snail_walk_choose_method (spiral, SNAIL_METHOD_NONE) };
  SnailMachine machine;
  const SnailMove *move = &machine.now.move;

  snail_machine_init (&machine, spiral, &shape);
  snail_machine_start (&machine);
  snail_writer_put (writer, "step\tnumber\trow\tcol\theading\tturn\n");

  for (gint64 step = 1; step <= snail_spiral_count_cells (spiral); step++)
    {
      const SnailVariables *now = &machine.now.after;
      const gint64 numbers[] = { step, now->number, now->cell.row + index_base,
                                 now->cell.col + index_base };

      snail_machine_step (&machine);
      snail_writer_put_numbers (writer, numbers, G_N_ELEMENTS (numbers), 0, '\t');
      snail_writer_put (writer, move->is_last ? "-" : snail_headings[move->heading].name);
      snail_writer_put (writer, "\t");
      snail_writer_put (writer, turn_names[move->is_last ? SNAIL_TURN_NONE : move->turn]);
      snail_writer_put (writer, "\n");

      if (!snail_writer_advance (writer, 1))
        return;
    }
}

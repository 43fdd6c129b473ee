#include "snail-filling.h"

#include "snail-branch.h"

static gboolean
has_input_or_output (const SnailSubmission *submission, SnailCodeSpan span)
{
  return snail_submission_span_matches (submission, span, submission->toolchain->reads) ||
         snail_submission_span_matches (submission, span, submission->toolchain->prints);
}

/* Those are the lines that ran between the first write and the last, and the loops that did. A loop
 * around them that never came round is the one over the cases, if it reads or prints. */
static gboolean *
flag_filling_lines (const SnailExecution *execution)
{
  const SnailSubmission *submission = execution->events->submission;
  guint count = snail_grid_count_own_writes (&execution->grid, execution->last_event);
  gboolean *has_run = g_new0 (gboolean, submission->n_lines + 1);

  for (guint event = count > 0 ? snail_grid_get_own_write (&execution->grid, 0)->event : 1;
       count > 0 && event <= snail_grid_get_own_write (&execution->grid, count - 1)->event; event++)
    has_run[snail_execution_get_line (execution, event)] = TRUE;

  for (int line = submission->n_lines; line > 0; line--)
    {
      const SnailStatement *loop = &submission->statements[line];
      gboolean fills = has_run[line];

      if (!snail_statement_is_loop (loop) || loop->first_line != line)
        continue;

      for (int inner = loop->body_first_line; !fills && inner <= loop->body_last_line; inner++)
        fills = has_run[inner] && !has_input_or_output (submission, loop->body);
      for (int inner = line; fills && inner <= MAX (line, loop->body_last_line); inner++)
        has_run[inner] = TRUE;
    }

  return has_run;
}

static gboolean
is_within (const SnailExecution *execution, const gboolean *lines, guint event)
{
  for (int depth = G_MAXINT; event > execution->first_event; event--)
    {
      const SnailLineEvent *ran = snail_events_get (execution->events, event);

      if (ran->depth < depth && lines[ran->line])
        return TRUE;
      depth = MIN (depth, ran->depth);
    }

  return FALSE;
}

gboolean
snail_filling_has_event (const SnailExecution *execution, guint event)
{
  g_autofree gboolean *lines = flag_filling_lines (execution);

  return is_within (execution, lines, event);
}

guint
snail_filling_find_end_of_writing (const SnailExecution *execution)
{
  g_autofree gboolean *lines = flag_filling_lines (execution);
  guint count = snail_grid_count_own_writes (&execution->grid, execution->last_event);
  guint event = count > 0
                    ? snail_grid_get_own_write (&execution->grid, count - 1)->event
                    : MAX (snail_events_get_array (execution->events, execution->grid.array)->event,
                           execution->first_event);

  while (event < execution->last_event && is_within (execution, lines, event + 1))
    event++;

  return event;
}

/* Code that should have filled may have written nothing, so all counts up to the printing. */
guint
snail_filling_find_end (const SnailExecution *execution)
{
  const SnailSubmission *submission = execution->events->submission;
  guint start = snail_filling_find_end_of_writing (execution), event = start;

  for (; event < execution->last_event && event - start < SNAIL_MAX_LOOK_BACK; event++)
    {
      const SnailStatement *next = snail_events_get_statement (execution->events, event + 1);

      if (snail_statement_is_loop (next)
              ? has_input_or_output (submission, next->body)
              : execution->grid.writes->len > 0 && has_input_or_output (submission, next->span))
        break;
    }

  return event;
}

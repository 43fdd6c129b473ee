#include "snail-branch.h"

typedef enum
{
  OUTCOME_FALSE,
  OUTCOME_TRUE,
  OUTCOME_UNSEEN, /* The lines that ran next would be the same either way. */
} Outcome;

static gboolean
changes_array (const SnailEvents *events, guint first, guint end)
{
  for (guint i = 0; i < events->changes->len; i++)
    if (snail_events_get_change (events, i)->event >= first &&
        snail_events_get_change (events, i)->event < end)
      return TRUE;

  return FALSE;
}

static gboolean
has_effect (const SnailEvents *events, guint event)
{
  const SnailLineEvent *ran = snail_events_get (events, event);

  return changes_array (events, event, event + 1) || ran->n_printed > ran[-1].n_printed;
}

static Outcome
observe (const SnailEvents *events, guint event, guint next)
{
  const SnailStatement *statement = snail_events_get_statement (events, event);
  const SnailLineEvent *then = next < events->lines->len ? snail_events_get (events, next) : NULL;
  gboolean goes_on = then != NULL && then->depth == snail_events_get (events, event)->depth &&
                     then->function == NULL;
  gboolean is_inline = statement->body_first_line >= statement->first_line &&
                       statement->body_first_line <= statement->last_line;

  if (goes_on && then->line != statement->first_line &&
      snail_statement_holds_line (statement, then->line))
    return OUTCOME_TRUE;
  if (is_inline && snail_statement_is_loop (statement) &&
      !snail_submission_span_matches (events->submission, statement->body,
                                      "\\b(?:break|return)\\b"))
    return goes_on && then->line == statement->first_line ? OUTCOME_TRUE : OUTCOME_FALSE;
  if (is_inline && has_effect (events, event))
    return OUTCOME_TRUE;

  /* A compiler may fold a jump into the test before it. */
  return is_inline || statement->body_first_line == 0 ||
                 snail_submission_span_matches (events->submission, statement->body,
                                                "\\A(?:continue|break|pass)\\b")
             ? OUTCOME_UNSEEN
             : OUTCOME_FALSE;
}

static gboolean
makes_test (const SnailEvents *events, guint event, guint next)
{
  const SnailLineEvent *ran = snail_events_get (events, event);
  const SnailStatement *statement = snail_events_get_statement (events, event);

  if (statement->kind < SNAIL_STATEMENT_IF || ran->is_resumed ||
      snail_submission_span_matches (events->submission, statement->expression,
                                     "\\A(?:[Tt]rue|1|)\\z"))
    return FALSE;

  /* Java stops on the line of a for loop to set it up and to step it, too. */
  if (events->submission->toolchain->has_braces && statement->kind >= SNAIL_STATEMENT_FOR &&
      !ran->is_loop_start)
    return FALSE;

  /* Nothing tells how the very last statement went, nor one that threw. */
  return next < events->lines->len &&
         !snail_submission_line_matches (events->submission, snail_events_get (events, next)->line,
                                         "\\A(?:except|finally|\\}?\\s*catch)\\b");
}

SnailTest *
snail_branch_read (const SnailEvents *events, guint event)
{
  guint next = snail_events_skip_statement (events, event);
  g_autoptr (SnailTest) test = NULL;
  gboolean has_missed = FALSE;
  Outcome outcome;

  if (!makes_test (events, event, next))
    return NULL;

  outcome = observe (events, event, next);
  if (snail_events_get_statement (events, event)->kind != SNAIL_STATEMENT_FOR_EACH)
    test = snail_test_evaluate (events, event, &has_missed);

  if (test != NULL)
    return outcome == OUTCOME_UNSEEN || test->is_true == (outcome == OUTCOME_TRUE)
               ? g_steal_pointer (&test)
               : NULL;

  return outcome == OUTCOME_UNSEEN || has_missed
             ? NULL
             : snail_test_new_whole (events, event, outcome == OUTCOME_TRUE);
}

guint
snail_branch_find_loop_entry (const SnailEvents *events, guint event)
{
  const SnailStatement *loop = snail_events_get_statement (events, event);
  int depth = snail_events_get (events, event)->depth;
  guint entry = event;

  while (event-- > 1 && snail_events_get (events, event)->depth >= depth)
    {
      const SnailLineEvent *ran = snail_events_get (events, event);

      if (ran->depth > depth)
        continue;
      if (ran->line != loop->first_line && !snail_statement_holds_line (loop, ran->line))
        break;
      if (ran->line == loop->first_line && !ran->is_resumed)
        entry = event;
    }

  return entry;
}

/* Returns the first event after the loop. */
static guint
list_rounds (const SnailEvents *events, guint entry, GArray *rounds)
{
  const SnailStatement *loop = snail_events_get_statement (events, entry);
  int depth = snail_events_get (events, entry)->depth;
  guint event = entry, head = entry;

  g_array_set_size (rounds, 0);
  for (; event < events->lines->len && snail_events_get (events, event)->depth >= depth;
       event = snail_events_skip_statement (events, event))
    {
      int line = snail_events_get (events, event)->line;

      if (line != loop->first_line && !snail_statement_holds_line (loop, line))
        break;
      if (line != loop->first_line && head > 0)
        g_array_append_val (rounds, head);
      head = line == loop->first_line ? event : 0;
    }

  return event;
}

GArray *
snail_branch_find_cases (const SnailEvents *events, guint n_cases)
{
  g_autoptr (GArray) rounds = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint event = 1, end; event < events->lines->len; event = end)
    {
      end = event + 1;
      if (!snail_statement_is_loop (snail_events_get_statement (events, event)))
        continue;

      end = list_rounds (events, event, rounds);
      if (rounds->len == n_cases && changes_array (events, event, end))
        return g_steal_pointer (&rounds);
    }

  return NULL;
}

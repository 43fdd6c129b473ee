#include "snail-fault-lines.h"

#include <inttypes.h>

#include "snail-branch.h"

/* The lines that set the variables are added up to this many lines in all. */
#define ENOUGH_LINES 10

/* Where values came from */

static gboolean
sets (const SnailSubmission *submission, int line, const char *name)
{
  return snail_submission_line_uses (
             submission, line, "", name,
             "(?:\\[\\])*(?:\\s*,\\s*\\w+)*\\s*(?:(?:[-+*/%]|//)?=(?!=)|\\+\\+|--)") ||
         snail_submission_line_uses (submission, line, "(?:\\+\\+|--|\\Afor\\s+)", name, "");
}

/* The last event before @end that set a variable, if only to what it was. */
static guint
find_setter (const SnailEvents *events, const char *name, guint end)
{
  g_autofree gboolean *was_seen = g_new0 (gboolean, events->submission->n_lines + 1);

  for (guint event = end; event-- > 1;)
    {
      int line = snail_events_get (events, event)->line;

      if (!was_seen[line] && sets (events->submission, line, name))
        return event;
      was_seen[line] = TRUE;
    }

  return 0;
}

/* A table is set on one line, and no item of it ever changes. */
static int
find_table (const SnailSubmission *submission, const char *name)
{
  int found = 0;

  for (int line = 1; line <= submission->n_lines; line++)
    {
      if (submission->statements[line].first_line != line)
        continue;
      if (snail_submission_line_uses (
              submission, line, "", name,
              "(?:(?:\\[[^]]+\\])+\\s*(?:[-+*]?=(?!=)|\\+\\+|--)|\\.(?!length)\\w)") ||
          (found > 0 && sets (submission, line, name)))
        return 0;
      if (sets (submission, line, name))
        found = line;
    }

  return found;
}

/* They are not if a test or a kept variable explains the move. */
static gboolean
are_tables_suspect (const SnailRunFault *fault)
{
  return fault->kept.text == NULL &&
         (fault->misstep == SNAIL_MISSTEP_WRONG_WAY || fault->misstep == SNAIL_MISSTEP_SAME_CELL ||
          (fault->misstep == SNAIL_MISSTEP_NONE && fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE &&
           fault->test != NULL));
}

static void
note_tables (const SnailExecution *execution,
             SnailRunFault *fault,
             guint event,
             GPtrArray *names,
             gboolean *is_marked)
{
  const SnailSubmission *submission = execution->events->submission;
  g_autoptr (GArray) subscripts = snail_subscripts_find (execution->events, event);

  for (guint i = 0; i < subscripts->len && names->len < G_N_ELEMENTS (fault->tables); i++)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);
      g_autofree char *name = snail_submission_quote (submission, subscript->name);
      g_autofree char *text = subscript->array > 0
                                  ? g_strdup_printf ("%s[%" PRId64 "][%" PRId64 "]", name,
                                                     subscript->index.row, subscript->index.col)
                                  : g_strdup_printf ("%s[%" PRId64 "]", name, subscript->index.row);
      int line = subscript->array != execution->grid.array || subscript->array == 0
                     ? find_table (submission, name)
                     : 0;

      if (line == 0 || g_ptr_array_find_with_equal_func (names, text, g_str_equal, NULL))
        continue;

      is_marked[line] = TRUE;
      if (subscript->value[0] != '\0' && are_tables_suspect (fault))
        fault->tables[names->len] =
            (SnailOrigin){ g_strdup (text), g_strdup (subscript->value), line };
      g_ptr_array_add (names, g_steal_pointer (&text));
    }
}

/* Whether this case uses a variable on its way to the fault, without setting it afresh first. */
static gboolean
is_taken_over (const SnailExecution *execution, const SnailRunFault *fault, const char *name)
{
  const SnailSubmission *submission = execution->events->submission;

  for (guint event = execution->first_event; event <= fault->event; event++)
    {
      int line = snail_execution_get_line (execution, event);

      if (snail_submission_line_names (submission, line, name))
        return event > execution->first_event &&
               (!sets (submission, line, name) ||
                snail_submission_line_uses (submission, line, "", name,
                                            "\\s*(?:[-+*/%]=|\\+\\+|--)") ||
                snail_submission_line_uses (submission, line, "=[^;]*", name, ""));
    }

  return FALSE;
}

static void
note_kept (const SnailExecution *execution, SnailRunFault *fault, gboolean *is_marked)
{
  const SnailEvents *events = execution->events;
  const char *at_first = snail_events_get (events, execution->loop_event)->before;
  g_auto (GStrv) names = snail_variables_list_names (at_first);

  for (char **name = names; *name != NULL && fault->kept.text == NULL; name++)
    {
      g_autofree char *old = snail_variables_find (at_first, *name);
      g_autofree char *value =
          snail_variables_find (snail_events_get (events, execution->first_event)->before, *name);
      guint setter = value != NULL && value[0] != '#' && g_strcmp0 (old, value) != 0
                         ? find_setter (events, *name, execution->first_event)
                         : 0;

      if (setter <= execution->loop_event || !is_taken_over (execution, fault, *name))
        continue;

      fault->kept = (SnailOrigin){ g_strdup (*name), g_steal_pointer (&value),
                                   snail_execution_get_line (execution, setter) };
      is_marked[fault->kept.line] = TRUE;
      is_marked[snail_execution_get_line (
          execution, find_setter (events, *name, execution->loop_event))] = TRUE;
    }
}

/* The lines to look at */

/* Java leaves a method at its closing brace. */
static GArray *
list_lines (const SnailSubmission *submission, const gboolean *is_marked)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int line = 1; line <= submission->n_lines; line++)
    if (is_marked[submission->statements[line].first_line] &&
        !snail_submission_line_matches (submission, line, "\\A[\\s}]*\\z"))
      g_array_append_vals (lines, &(guint){ line }, 1);

  return lines;
}

static guint
count_marks (const SnailSubmission *submission, const gboolean *is_marked)
{
  g_autoptr (GArray) lines = list_lines (submission, is_marked);

  return lines->len;
}

/* Goes back from each of @queue to the lines that set what it names, the nearest first. */
static void
mark_setters (const SnailExecution *execution, GArray *queue, gboolean *is_marked)
{
  const SnailEvents *events = execution->events;
  g_autofree gboolean *was_seen = g_new0 (gboolean, events->submission->n_lines + 1);
  g_autofree char *grid = g_strdup_printf ("#%d", execution->grid.array);

  for (guint i = 0; i < queue->len; i++)
    {
      guint event = g_array_index (queue, guint, i);
      int line = snail_execution_get_line (execution, event);
      g_auto (GStrv) names =
          was_seen[line] ? NULL
                         : snail_variables_list_names (snail_events_get (events, event)->before);

      was_seen[line] = TRUE;
      for (char **name = names; name != NULL && *name != NULL; name++)
        {
          g_autofree char *value =
              snail_variables_find (snail_events_get (events, event)->before, *name);
          guint setter = g_strcmp0 (value, grid) != 0 &&
                                 snail_submission_line_names (events->submission, line, *name)
                             ? find_setter (events, *name, event)
                             : 0;

          if (setter == 0 || snail_submission_line_reads (
                                 events->submission, snail_execution_get_line (execution, setter)))
            continue;
          if (count_marks (events->submission, is_marked) >= ENOUGH_LINES)
            return;

          is_marked[snail_execution_get_line (execution, setter)] = TRUE;
          g_array_append_val (queue, setter);
        }
    }
}

/* Where a buffer is printed, the lines that added to it have chosen the text. */
static void
mark_gatherers (const SnailSubmission *submission, int printing_line, gboolean *is_marked)
{
  g_autoptr (GMatchInfo) match = snail_start_search (
      "([\\w$]+)\\s*(?:\\.\\s*append\\s*\\(|\\+=\\s*(?:f?[\"']|str\\b))", submission->code);

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      int start;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      if (snail_submission_line_names (submission, printing_line, name))
        is_marked[submission->statements[snail_submission_find_line (submission, start)]
                      .first_line] = TRUE;
    }
}

void
snail_fault_lines_find (const SnailExecution *execution, SnailRunFault *fault, gboolean is_filling)
{
  const SnailEvents *events = execution->events;
  const SnailArray *array = snail_events_get_array (events, execution->grid.array);
  g_autofree gboolean *is_marked = g_new0 (gboolean, events->submission->n_lines + 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (g_free);

  is_marked[events->submission->statements[fault->line].first_line] = TRUE;
  if (is_filling && execution->first_event > 0)
    note_kept (execution, fault, is_marked);
  if (fault->test != NULL)
    g_array_append_val (queue, fault->test->decider_event);
  for (guint event = fault->event; event >= fault->lead_event && event > 0; event--)
    {
      int line = snail_execution_get_line (execution, event);

      if (is_filling && fault->event - event < SNAIL_MAX_LOOK_BACK)
        note_tables (execution, fault, event, tables, is_marked);
      if (!is_marked[line] || event == fault->event)
        g_array_append_val (queue, event);
      is_marked[line] = TRUE;
    }

  if (is_filling && fault->event > 0 &&
      (array->is_shared || execution->grid.n_left_over > 0 ||
       !snail_cells_equal (
           array->size, (SnailCell){ execution->grid.spiral.rows, execution->grid.spiral.cols })))
    is_marked[snail_execution_get_line (execution, array->event)] = TRUE;
  if (fault->kind == SNAIL_RUN_FAULT_PRINTING)
    mark_gatherers (events->submission, fault->line, is_marked);
  if (fault->lead_event < fault->event || is_filling)
    mark_setters (execution, queue, is_marked);

  fault->lines = list_lines (events->submission, is_marked);
}

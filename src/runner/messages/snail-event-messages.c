#include "snail-event-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-branch.h"
#include "snail-crash-messages.h"
#include "snail-output-messages.h"
#include "snail-section.h"

void
snail_say (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append (text, text->len > 0 ? "\n" : "");
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
snail_say_clause (GString *text, char *owned_clause)
{
  g_autofree char *clause = owned_clause;
  g_autofree char *sentence = snail_capitalize (clause);

  snail_say (text, "%s.", sentence);
}

/* Tests */

static void
tell_for_each (GString *text, const SnailEvents *events, const SnailTest *test, const char *code)
{
  const SnailLineEvent *ran = snail_events_get (events, test->event);
  const SnailStatement *loop = snail_events_get_statement (events, test->event);
  g_autofree char *range =
      snail_range_evaluate (events, snail_branch_find_loop_entry (events, test->event));
  g_autofree char *head = snail_submission_quote (
      events->submission, (SnailCodeSpan){ loop->span.start, loop->expression.start });
  g_auto (GStrv) words = g_strsplit (head, " ", -1);
  g_autofree char *value =
      g_strv_length (words) == 4 ? snail_variables_find (ran->after, words[1]) : NULL;

  if (range != NULL && !test->is_true)
    snail_say (text, _ ("On line %d, `%s` was %s, and had no more numbers."), ran->line, code,
               range);
  else if (range != NULL && value != NULL)
    snail_say (text, _ ("On line %d, `%s` was %s, and gave %s = %s."), ran->line, code, range,
               words[1], value);
  else if (test->is_true)
    snail_say (text, _ ("The loop on line %d went on."), ran->line);
  else
    snail_say (text, _ ("The loop on line %d ended."), ran->line);
}

void
snail_tell_test (GString *text, const SnailEvents *events, const SnailTest *test)
{
  g_autofree char *code = snail_submission_quote (events->submission, test->decider.span);
  int line = snail_submission_find_line (events->submission, test->decider.span.start);

  if (snail_events_get_statement (events, test->event)->kind == SNAIL_STATEMENT_FOR_EACH)
    tell_for_each (text, events, test, code);
  else if (test->values[0] == '\0')
    snail_say (text,
               test->decider.is_true ? _ ("On line %d, `%s` was true.")
                                     : _ ("On line %d, `%s` was false."),
               line, code);
  else
    snail_say (text,
               test->decider.is_true ? _ ("On line %d, `%s` was true, with %s.")
                                     : _ ("On line %d, `%s` was false, with %s."),
               line, code, test->values);
}

/* Writes */

/* What the grid's array is called at @event. A helper may know the array by several names, and then
 * the line's own is the one. */
static char *
name_array (const SnailExecution *self, guint event)
{
  g_autofree char *ending = g_strdup_printf ("=#%d", self->grid.array);
  char *name = NULL;

  for (guint i = MAX (event, snail_events_get_array (self->events, self->grid.array)->event);
       name == NULL && i > 0; i--)
    {
      const SnailLineEvent *ran = snail_events_get (self->events, i);
      g_auto (GStrv) variables = g_strsplit (ran->after, "\t", -1);

      for (char **variable = variables; *variable != NULL; variable++)
        if (g_str_has_suffix (*variable, ending))
          {
            (*variable)[strlen (*variable) - strlen (ending)] = '\0';
            if (name == NULL ||
                snail_submission_line_names (self->events->submission, ran->line, *variable))
              {
                g_free (name);
                name = g_strdup (*variable);
              }
          }
    }

  return name != NULL ? name : g_strdup ("");
}

char *
snail_execution_name_cell (const SnailExecution *self, SnailCell cell, guint event)
{
  g_autofree char *array = name_array (self, event);

  return g_strdup_printf ("%s[%" PRId64 "][%" PRId64 "]", array, cell.row + self->grid.origin,
                          cell.col + self->grid.origin);
}

char *
snail_execution_describe_wrong_write (const SnailExecution *self, guint index)
{
  const SnailSpiral *spiral = &self->grid.spiral;
  const SnailWrite *write = snail_grid_get_write (&self->grid, index);
  gint64 count = index - self->grid.n_left_over;
  int line = snail_execution_get_line (self, write->event);
  g_autofree char *cell = snail_execution_name_cell (self, write->aim, write->event);
  gboolean is_inside = snail_spiral_contains (spiral, write->cell);

  if (snail_events_get_array (self->events, self->grid.array)->is_shared)
    return g_strdup_printf (_ ("line %d put %" PRId64 " in every row at once, so also in %s"), line,
                            write->number, cell);

  /* Where the cell is the next one, it is the number that is wrong. */
  if (snail_spiral_has_number (spiral, write->number) &&
      !(is_inside && snail_spiral_step_of_cell (spiral, write->cell) ==
                         snail_grid_get_next_step (&self->grid, count)))
    {
      g_autofree char *home = snail_execution_name_cell (
          self,
          snail_spiral_cell_of_step (spiral, snail_spiral_step_of_number (spiral, write->number)),
          write->event);

      /* Translators: Each %s is a cell, such as a[1][2]. */
      return g_strdup_printf (_ ("line %d put %" PRId64 " in %s, but it belongs in %s"), line,
                              write->number, cell, home);
    }

  if (is_inside && snail_cells_equal (write->aim, write->cell))
    return g_strdup_printf (_ ("line %d put %" PRId64 " in %s, where %" PRId64 " belongs"), line,
                            write->number, cell, snail_spiral_number_of_cell (spiral, write->cell));

  return g_strdup_printf (_ ("line %d put %" PRId64 " in %s, which is outside the grid"), line,
                          write->number, cell);
}

void
snail_tell_landing (GString *text, const SnailExecution *self, const SnailWrite *write)
{
  const SnailArray *array = snail_events_get_array (self->events, self->grid.array);
  g_autofree char *cell = snail_execution_name_cell (self, write->cell, write->event);

  if (array->is_shared)
    snail_say (text, _ ("The rows that line %d made are one and the same list."),
               snail_execution_get_line (self, array->event));
  else if (!snail_cells_equal (write->aim, write->cell))
    snail_say (text, _ ("Python counts a negative index from the far end, so that is %s."), cell);
  else if (write->old != SNAIL_ANSWER_BLANK)
    snail_say (text, _ ("That overwrote %" PRId64 "."), write->old);
}

static void
tell_write (GString *text, const SnailExecution *self, guint index)
{
  const SnailWrite *write = snail_grid_get_write (&self->grid, index);
  g_autofree char *cell = snail_execution_name_cell (self, write->aim, write->event);

  if (!write->is_right && self->states[SNAIL_STAGE_FILLING] != SNAIL_STATE_RIGHT)
    snail_say_clause (text, snail_execution_describe_wrong_write (self, index));
  else
    snail_say (text, _ ("Line %d put %" PRId64 " in %s."),
               snail_execution_get_line (self, write->event), write->number, cell);
  snail_tell_landing (text, self, write);
}

/* Any event */

char *
snail_crash_describe (const SnailCrashReport *crash)
{
  if (crash->message == NULL)
    return snail_crash_report_describe_kind (crash);
  if (crash->source_line == 0)
    return g_strdup_printf (_ ("the program crashed with `%s`"), crash->message);

  return g_strdup_printf (_ ("line %d crashed with `%s`"), (int) crash->source_line,
                          crash->message);
}

char *
snail_execution_describe_event (const SnailExecution *self, guint event, const SnailTest *test)
{
  GString *text = g_string_new (NULL);
  guint index =
      event > self->first_event ? snail_grid_count_writes (&self->grid, event - 1) : G_MAXUINT;
  int line = snail_execution_get_line (self, event);
  char *print = event > self->first_event ? snail_execution_describe_print (self, event) : NULL;

  if (event == self->first_event)
    snail_say (text, "%s",
               event > 0 ? _ ("The earlier cases have run, and this one is about to.")
                         : _ ("The program is about to start."));
  else if (test != NULL && (test->parts->len > 1 || test->decider_event != event ||
                            test->decider.is_true != test->is_true))
    snail_say (text,
               test->is_true ? _ ("The test on line %d was true.")
                             : _ ("The test on line %d was false."),
               line);

  if (test != NULL && event > self->first_event)
    snail_tell_test (text, self->events, test);
  if (index < snail_grid_count_writes (&self->grid, event))
    tell_write (text, self, index);
  if (print != NULL)
    snail_say_clause (text, print);

  if (event < self->last_event && text->len == 0)
    snail_say (text, _ ("Line %d ran."), line);
  else if (event == self->last_event && self->extent != SNAIL_TRACE_WHOLE)
    snail_say (text, "%s", _ ("Snail followed the program no further."));
  else if (event == self->last_event && self->result->reason == SNAIL_EXIT_REASON_ERROR)
    snail_say_clause (text, snail_crash_describe (&self->result->crash));
  else if (event == self->last_event)
    snail_say (text, "%s", _ ("The program ended."));

  return g_string_free (text, FALSE);
}

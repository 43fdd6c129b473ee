#include "snail-snapshot.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-branch.h"
#include "snail-event-messages.h"
#include "snail-execution-messages.h"

#define MAX_NOTED_CHANGES 4

/* Splits "NAME=TEXT", and returns the text unless it is an array's. */
static const char *
split_variable (char *variable)
{
  char *equals = strchr (variable, '=');

  if (equals == NULL || equals[1] == '#')
    return NULL;

  *equals = '\0';
  return equals + 1;
}

static gboolean
is_list (const char *value)
{
  return value[0] == '[' || value[0] == '(';
}

/* Whether the new value is made from the old one, which is then worth showing. */
static gboolean
updates (const SnailSubmission *submission, int line, const char *name)
{
  g_autofree char *word = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("[-+*%%]=|\\+\\+|--|\\b%1$s\\b.*=.*\\b%1$s\\b", word);

  return snail_submission_line_matches (submission, line, pattern);
}

static char *
note_event (const SnailExecution *execution, guint event)
{
  const SnailLineEvent *ran = snail_events_get (execution->events, event);
  g_auto (GStrv) variables = g_strsplit (ran->after, "\t", -1);
  guint index = snail_grid_count_writes (&execution->grid, event - 1);
  GString *note = g_string_new (NULL);
  int count = 0;

  if (event > execution->first_event && index < snail_grid_count_writes (&execution->grid, event))
    {
      const SnailWrite *write = snail_grid_get_write (&execution->grid, index);
      g_autofree char *cell = snail_execution_name_cell (execution, write->aim, event);

      g_string_printf (note, "%s = %" PRId64, cell, write->number);
    }

  for (char **name = variables; *name != NULL && count < MAX_NOTED_CHANGES; name++)
    {
      const char *value = split_variable (*name);
      g_autofree char *old = value != NULL ? snail_variables_find (ran->before, *name) : NULL;

      if (value == NULL || is_list (value) || g_strcmp0 (old, value) == 0)
        continue;

      g_string_append (note, note->len > 0 ? ", " : "");
      if (old != NULL && updates (execution->events->submission, ran->line, *name))
        g_string_append_printf (note, "%s: %s → %s", *name, old, value);
      else
        g_string_append_printf (note, "%s = %s", *name, value);
      count++;
    }

  return g_string_free (note, FALSE);
}

static void
clear_line (gpointer data)
{
  g_free (((SnailMarkedLine *) data)->note);
}

static void
clear_variable (gpointer data)
{
  g_free (((SnailShownVariable *) data)->name);
  g_free (((SnailShownVariable *) data)->value);
}

static gboolean
is_in_span (const SnailSubmission *submission, SnailCodeSpan span, int line)
{
  return line >= snail_submission_find_line (submission, span.start) &&
         line <= snail_submission_find_line (submission, span.end);
}

static void
add_line (SnailSnapshot *self, const SnailExecution *execution, int line)
{
  const SnailSubmission *submission = execution->events->submission;
  int first = submission->statements[line].first_line;
  guint event = self->event;

  while (event > 0 && snail_execution_get_line (execution, event) != first)
    event--;

  g_array_append_vals (
      self->lines,
      &(SnailMarkedLine){
          line, event, event > 0 && line == first ? note_event (execution, event) : g_strdup (""),
          line == self->line ||
              (self->test != NULL && is_in_span (submission, self->test->decider.span, line)) },
      1);
}

/* A table, such as that of the directions, is shown where the marked lines look into it. */
static gboolean
is_named (const SnailSnapshot *self, const SnailSubmission *submission, const char *name)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (snail_submission_line_names (submission,
                                     g_array_index (self->lines, SnailMarkedLine, i).line, name))
      return TRUE;

  return FALSE;
}

static void
add_variables (SnailSnapshot *self, const SnailExecution *execution, guint from)
{
  const char *after = snail_events_get (execution->events, self->event)->after;
  const char *before =
      from <= self->event ? snail_events_get (execution->events, from)->before : after;
  g_auto (GStrv) variables = g_strsplit (after, "\t", -1);

  for (char **name = variables; *name != NULL; name++)
    {
      const char *value = split_variable (*name);
      g_autofree char *old = value != NULL ? snail_variables_find (before, *name) : NULL;

      if (value != NULL &&
          (!is_list (value) || is_named (self, execution->events->submission, *name)))
        g_array_append_vals (self->variables,
                             &(SnailShownVariable){ g_strdup (*name), g_strdup (value),
                                                    g_strcmp0 (old, value) != 0 },
                             1);
    }
}

static SnailSnapshot *
make (guint event, int line)
{
  SnailSnapshot *self = g_new (SnailSnapshot, 1);

  *self =
      (SnailSnapshot){ event, .lines = g_array_new (FALSE, FALSE, sizeof (SnailMarkedLine)), line,
                       .variables = g_array_new (FALSE, FALSE, sizeof (SnailShownVariable)) };
  g_array_set_clear_func (self->lines, clear_line);
  g_array_set_clear_func (self->variables, clear_variable);
  return self;
}

static char *
make_caption (const SnailExecution *execution, guint from, guint event)
{
  guint count = snail_grid_count_writes (&execution->grid, MIN (from, event - 1));

  if (from >= event)
    return g_strdup (_ ("The line that has just run"));
  if (count <= execution->grid.n_left_over)
    return g_strdup (_ ("The lines that have run so far"));

  return g_strdup_printf (_ ("The lines that have run since %" PRId64 " was written"),
                          snail_grid_get_write (&execution->grid, count - 1)->number);
}

/* Once a right case is over, no line is worth a look. */
static gboolean
has_ended_well (const SnailExecution *execution, guint event)
{
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    if (execution->states[stage] == SNAIL_STATE_WRONG)
      return FALSE;

  return event == execution->last_event && execution->extent == SNAIL_TRACE_WHOLE;
}

/* A line that goes on after a call is still making the test that it began. */
static SnailTest *
read_test (const SnailEvents *events, guint event)
{
  guint start = snail_events_find_statement_start (events, event);

  return snail_events_get (events, start)->line == snail_events_get (events, event)->line
             ? snail_branch_read (events, start)
             : NULL;
}

SnailSnapshot *
snail_snapshot_new (const SnailExecution *execution, guint from, guint event)
{
  const SnailSubmission *submission = execution->events->submission;
  gboolean has_line = event > execution->first_event && !has_ended_well (execution, event);
  SnailSnapshot *self = make (event, has_line ? snail_execution_get_line (execution, event) : 0);
  g_autofree gboolean *has_run = g_new0 (gboolean, submission->n_lines + 1);

  from = has_line ? MAX (from, execution->first_event + 1) : event + 1;
  self->test = has_line ? read_test (execution->events, event) : NULL;
  self->sentences = snail_execution_describe_event (execution, event, self->test);
  self->caption = has_line ? make_caption (execution, from, event) : g_strdup ("");

  for (guint i = from; i <= event; i++)
    has_run[snail_execution_get_line (execution, i)] = TRUE;
  if (self->test != NULL)
    has_run[snail_execution_get_line (execution, self->test->decider_event)] = TRUE;
  for (int line = 1; line <= submission->n_lines; line++)
    if (has_run[submission->statements[line].first_line])
      add_line (self, execution, line);

  add_variables (self, execution, from);
  return self;
}

SnailSnapshot *
snail_snapshot_new_at_fault (const SnailExecution *execution, SnailStage stage)
{
  const SnailRunFault *fault = &execution->faults[stage];
  SnailSnapshot *self = make (fault->event, fault->line);

  self->is_fault = TRUE;
  self->test =
      fault->test != NULL ? snail_branch_read (execution->events, fault->test->event) : NULL;
  self->sentences = snail_execution_describe_stage (execution, stage);
  self->caption = g_strdup (fault->lines->len > 0 ? _ ("The lines that led to it") : "");

  for (guint i = 0; i < fault->lines->len; i++)
    {
      int line = (int) g_array_index (fault->lines, guint, i);

      add_line (self, execution, line);
      g_array_index (self->lines, SnailMarkedLine, i).decides |= line == fault->kept.line ||
                                                                 line == fault->tables[0].line ||
                                                                 line == fault->tables[1].line;
    }

  add_variables (self, execution, fault->lead_event);
  return self;
}

void
snail_snapshot_free (SnailSnapshot *self)
{
  g_free (self->sentences);
  g_free (self->caption);
  g_array_unref (self->lines);
  g_clear_pointer (&self->test, snail_test_free);
  g_array_unref (self->variables);
  g_free (self);
}

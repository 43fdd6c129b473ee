/* The commands check and run: each gathers its options, and judges one file or many. */

#include <glib/gi18n.h>

#include "snail-class-list.h"
#include "snail-commands.h"
#include "snail-error.h"
#include "snail-export.h"
#include "snail-json-report.h"
#include "snail-load.h"
#include "snail-printed-report.h"
#include "snail-safe-file.h"
#include "snail-terminal.h"

typedef struct
{
  const SnailRequest *request;
  SnailWork work;
  const SnailFormat *format; /* NULL if no file was asked for. */
  SnailClassTable *table;
  int name_width;
  guint n_told;      /* Files are done in any order, and told in theirs. */
  char **reports;    /* The JSON of each file, or the words on the only one. */
  SnailJob *picture; /* Of the only file. */
} Context;

static void
context_clear (Context *self)
{
  for (guint i = 0; self->table != NULL && i < self->table->roster->len; i++)
    g_free (self->reports[i]);
  g_free (self->reports);
  g_clear_pointer (&self->table, snail_class_table_free);
  g_clear_pointer (&self->picture, snail_job_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Context, context_clear)

static gboolean
writes (const Context *self, SnailJobKind kind)
{
  return self->format != NULL && (self->format->kinds & kind) != 0;
}

static gboolean
prints_table (const Context *self)
{
  return !self->request->json && self->table->roster->len > 1;
}

static const char *
find_conflict (const Context *self)
{
  const SnailRequest *request = self->request;

  if (request->input != NULL && request->figure.spiral.rows > 0)
    return _ ("Give --input or --size, not both");
  if (g_strcmp0 (request->input, "-") == 0 &&
      (request->operands[0] == NULL || g_strv_contains ((const char **) request->operands, "-")))
    return _ ("The answer and the input cannot both come from standard input; name a file for one");
  if (writes (self, SNAIL_JOB_COMPARISON) && self->table->roster->len > 1)
    return _ ("A picture shows one answer; give one file, or write the table with -o FILE.csv");
  if (request->json && snail_path_is_stdout (request->output))
    return _ ("The output and the JSON cannot both go to standard output; name a file after -o");
  return NULL;
}

/* The words step aside when -o has taken standard output. */
static gboolean
tell (const Context *self, const char *text, GError **error)
{
  if (!snail_path_is_stdout (self->request->output))
    return snail_terminal_print (text, error);

  g_printerr ("%s", text);
  return TRUE;
}

static gboolean
tell_mark (const Context *self, const SnailMark *mark, GError **error)
{
  g_autofree char *line = NULL;
  g_autoptr (GError) failure = NULL;

  if (prints_table (self))
    {
      line = snail_format_class_line (mark, self->name_width);
      return tell (self, line, error);
    }

  if (mark->is_error)
    {
      g_set_error_literal (&failure, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, mark->summary);
      snail_load_prefix_error (&failure, mark->path);
      snail_terminal_print_error (failure->message);
    }
  return TRUE;
}

static SnailJob *
make_picture (const Context *self, const SnailFinding *finding)
{
  const SnailFigure *figure = &self->request->figure;
  SnailStage stage =
      finding->run != NULL ? snail_test_run_find_wrong_stage (finding->run) : SNAIL_N_STAGES;
  SnailCase *worst = snail_report_get_worst_case (finding->report);

  if (stage < SNAIL_N_STAGES)
    {
      SnailExecution *execution = finding->run->executions[stage];
      g_autoptr (SnailSnapshot) snapshot = snail_snapshot_new_at_fault (execution, stage);

      if (execution->grid.array > 0 || worst == NULL)
        return snail_run_job_new (self->format, figure, execution, snapshot);
    }

  if (worst != NULL)
    return snail_comparison_job_new (self->format, figure, worst);

  snail_terminal_print_error (_ ("No picture was written, as the answer holds no grid"));
  return NULL;
}

static gboolean
found_cb (guint index, const SnailFinding *finding, gpointer user_data, GError **error)
{
  Context *self = user_data;
  SnailClassTable *table = self->table;
  int index_base = self->request->figure.style.index_base;
  SnailMark *mark = snail_mark_new (finding, index_base);

  snail_class_table_set_mark (table, index, mark);
  if (self->request->json)
    self->reports[index] = snail_finding_to_json (finding, mark, self->work == SNAIL_WORK_PROGRAM);
  else if (!prints_table (self) && finding->error == NULL)
    self->reports[index] = snail_format_finding (finding, mark, index_base);
  if (writes (self, SNAIL_JOB_COMPARISON) && finding->error == NULL)
    self->picture = make_picture (self, finding);

  while (self->n_told < table->roster->len && table->marks[self->n_told] != NULL)
    if (!tell_mark (self, table->marks[self->n_told++], error))
      return FALSE;

  return TRUE;
}

/* Only programs leave something to tidy up after Ctrl+C. */
static gboolean
judge (Context *self, const SnailAssignment *assignment, GError **error)
{
  SnailProgress progress =
      self->work == SNAIL_WORK_PROGRAM ? snail_terminal_begin_work () : (SnailProgress){ NULL };
  gboolean ok =
      snail_judge_roster (self->table->roster, assignment, found_cb, self, &progress, error);

  snail_terminal_end_work (&progress);
  return ok;
}

static gboolean
write_output (const Context *self, GError **error)
{
  g_autofree char *csv =
      writes (self, SNAIL_JOB_MARKS) ? snail_class_table_to_csv (self->table) : NULL;
  g_autoptr (SnailJob) marks = csv != NULL ? snail_marks_job_new (self->format, csv) : NULL;
  const SnailJob *job = marks != NULL ? marks : self->picture;

  return job == NULL || snail_terminal_export (job, self->request->output, error);
}

static gboolean
print_json (const Context *self, GError **error)
{
  GString *text = g_string_new ("[");
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < self->table->roster->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", self->reports[i]);

  bytes = g_string_free_to_bytes (g_string_append (text, "]\n"));
  return snail_export_bytes_to_path (bytes, "-", error);
}

static gboolean
finish (const Context *self, GError **error)
{
  g_autofree char *tally = prints_table (self) ? snail_format_class_tally (self->table) : NULL;
  const char *words = tally != NULL ? tally : self->reports[0];

  if (self->request->json)
    return print_json (self, error);

  return words == NULL || tell (self, words, error);
}

static SnailExit
find_status (const Context *self, GError **error)
{
  SnailExit status = SNAIL_EXIT_SUCCESS;
  int n_errors = 0;

  for (guint i = 0; i < self->table->roster->len; i++)
    {
      if (self->table->marks[i]->is_error)
        n_errors++;
      else if (self->table->marks[i]->verdict != SNAIL_VERDICT_CORRECT)
        status = SNAIL_EXIT_WRONG_ANSWER;
    }

  if (n_errors > 0 && prints_table (self))
    g_set_error (
        error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
        ngettext ("%d file could not be checked", "%d files could not be checked", n_errors),
        n_errors);
  return n_errors > 0 ? SNAIL_EXIT_TROUBLE : status;
}

static gboolean
prepare (Context *self, GError **error)
{
  static const char *const standard_input[] = { "-", NULL };
  const SnailRequest *request = self->request;
  g_autoptr (GArray) roster = snail_roster_new (
      request->operands[0] != NULL ? (const char *const *) request->operands : standard_input,
      self->work, NULL, error);
  const char *conflict;

  if (roster == NULL)
    return FALSE;

  self->table = snail_class_table_new (roster);
  self->reports = g_new0 (char *, roster->len);
  self->name_width = snail_measure_class_names (roster);
  if (request->output != NULL)
    {
      self->format = snail_command_choose_format (request, error);
      if (self->format == NULL)
        return FALSE;
    }

  conflict = find_conflict (self);
  if (conflict != NULL)
    g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, conflict);
  return conflict == NULL;
}

static SnailExit
mark_work (const SnailRequest *request, SnailWork work, GError **error)
{
  g_auto (Context) self = { request, work };
  g_autoptr (SnailJudgeInput) input = NULL;
  SnailAssignment assignment = { work,
                                 { .spiral = request->figure.spiral,
                                   .problem = request->problem,
                                   .is_console = request->console },
                                 request->time_limit };

  if (!prepare (&self, error))
    return SNAIL_EXIT_TROUBLE;

  if (request->input != NULL)
    {
      input = assignment.options.input = snail_command_load_input (request, request->input, error);
      if (input == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  return judge (&self, &assignment, error) && write_output (&self, error) && finish (&self, error)
             ? find_status (&self, error)
             : SNAIL_EXIT_TROUBLE;
}

SnailExit
snail_command_check (const SnailRequest *request, GError **error)
{
  return mark_work (request, SNAIL_WORK_OUTPUT, error);
}

SnailExit
snail_command_run (const SnailRequest *request, GError **error)
{
  return mark_work (request, SNAIL_WORK_PROGRAM, error);
}

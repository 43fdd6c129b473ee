/* The commands check and run: each gathers the question, and puts it to one file or to many. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-check.h"
#include "snail-class-list.h"
#include "snail-commands.h"
#include "snail-decode.h"
#include "snail-error.h"
#include "snail-json-report.h"
#include "snail-load.h"
#include "snail-printed-report.h"
#include "snail-safe-file.h"
#include "snail-terminal.h"

static const char *
find_conflict (const SnailRequest *request, char **paths)
{
  if (request->input != NULL && request->figure.spiral.rows > 0)
    return _ ("Give --input or --size, not both");
  if (g_strcmp0 (request->input, "-") == 0 && g_strv_contains ((const char **) paths, "-"))
    return _ ("The answer and the input cannot both come from standard input; name a file for one");
  if (request->output != NULL && paths[1] != NULL)
    return _ ("A picture shows one answer; give one file, or leave out --output");
  if (request->json && snail_path_is_stdout (request->output))
    return _ (
        "The picture and the JSON cannot both go to standard output; name a file for the picture");
  return NULL;
}

typedef struct
{
  const SnailRequest *request;
  gboolean runs;
  SnailQuestion question;
  const SnailFormat *format; /* NULL if no picture was asked for. */
  json_t *json;              /* Of these two, at most one is in use. */
  SnailClassList *list;
} Sitting;

static SnailReport *
check_file (const Sitting *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = snail_load_bytes (path, NULL, error);
  g_autofree char *text = bytes != NULL ? snail_decode (bytes, error) : NULL;

  return text != NULL ? snail_check (text, &self->question, error) : NULL;
}

static SnailTestRun *
run_file (const Sitting *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = snail_load_bytes (path, NULL, error);
  g_autofree char *text = bytes != NULL ? snail_decode_source (bytes) : NULL;
  g_autoptr (SnailSubmission) source =
      bytes != NULL ? snail_submission_new (text != NULL ? text : "", path, error) : NULL;
  SnailMonitor monitor;
  SnailTestRun *run;

  if (source == NULL)
    return NULL;

  monitor = snail_terminal_begin_work ();
  run = snail_test_run_new (source, &self->question, self->request->time_limit, &monitor, error);
  snail_terminal_end_work (&monitor);
  return run;
}

static gboolean
draw_picture (const Sitting *self, const SnailFinding *finding, GError **error)
{
  SnailStage stage =
      finding->run != NULL ? snail_test_run_find_wrong_stage (finding->run) : SNAIL_N_STAGES;
  SnailExecution *execution = stage < SNAIL_N_STAGES ? finding->run->executions[stage] : NULL;
  SnailCase *worst = snail_report_get_worst_case (finding->report);
  g_autoptr (SnailJob) job = NULL;

  if (execution != NULL && execution->grid.array > 0)
    job = snail_walk_job_new (self->format, &self->request->figure, execution,
                              stage == SNAIL_STAGE_FILLING ? execution->faults[stage].event
                                                           : execution->last_event);
  else if (worst != NULL)
    job = snail_comparison_job_new (self->format, &self->request->figure, worst);
  else
    snail_terminal_complain (_ ("No picture was written, as the answer holds no grid"));

  return job == NULL || snail_terminal_export (job, self->request->output, error);
}

static gboolean
tell (const Sitting *self, const SnailFinding *finding, const GError *failure, GError **error)
{
  int index_base = self->request->figure.style.index_base;
  g_autofree char *text = NULL;

  if (self->list != NULL)
    {
      text = failure != NULL ? snail_class_list_add_error (self->list, finding->path, failure)
                             : snail_class_list_add (self->list, finding, index_base);
      return snail_terminal_print (text, error);
    }

  if (failure != NULL)
    {
      g_autoptr (GError) named = g_error_copy (failure);

      snail_load_prefix_error (&named, finding->path);
      snail_terminal_complain (named->message);
    }
  else if (self->format != NULL && !draw_picture (self, finding, error))
    {
      return FALSE;
    }

  if (self->json != NULL)
    json_array_append_new (self->json, snail_finding_to_json (finding, self->runs));
  if (self->json != NULL || failure != NULL)
    return TRUE;

  /* The report steps aside when the picture has taken standard output. */
  text = snail_format_finding (finding, index_base);
  if (!snail_path_is_stdout (self->request->output))
    return snail_terminal_print (text, error);

  g_printerr ("%s", text);
  return TRUE;
}

static gboolean
finish (const Sitting *self, GError **error)
{
  g_autofree char *tally = self->list != NULL ? snail_class_list_format_tally (self->list) : NULL;
  int n_errors = self->list != NULL ? self->list->n_errors : 0;

  if (self->json != NULL)
    return snail_print_json (self->json, error);
  if (tally != NULL && !snail_terminal_print (tally, error))
    return FALSE;

  if (n_errors > 0)
    g_set_error (
        error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
        ngettext ("%d file could not be checked", "%d files could not be checked", n_errors),
        n_errors);
  return n_errors == 0;
}

static SnailExit
go_through (const Sitting *self, char **paths, GError **error)
{
  SnailExit status = SNAIL_EXIT_SUCCESS;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (SnailTestRun) run = self->runs ? run_file (self, *path, &failure) : NULL;
      g_autoptr (SnailReport) report = self->runs ? NULL : check_file (self, *path, &failure);
      SnailFinding finding = { *path, run != NULL ? run->report : report, run };

      if (!tell (self, &finding, failure, error))
        return SNAIL_EXIT_TROUBLE;

      if (finding.report == NULL)
        status = SNAIL_EXIT_TROUBLE;
      else if (snail_finding_get_verdict (&finding) != SNAIL_VERDICT_CORRECT)
        status = MAX (status, SNAIL_EXIT_WRONG_ANSWER);
    }

  return finish (self, error) ? status : SNAIL_EXIT_TROUBLE;
}

static gboolean
is_wanted (const char *path, gboolean runs)
{
  g_autofree char *name = g_ascii_strdown (path, -1);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
         (runs ? snail_toolchain_for_path (path) != NULL
               : g_str_has_suffix (name, ".txt") || g_str_has_suffix (name, ".out"));
}

/* The folders within it are left alone, as a project's may hold thousands of other programs. */
static gboolean
add_folder (GStrvBuilder *paths, const char *folder, gboolean runs, GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);
  GSList *found = NULL;
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] != '.' && is_wanted (path, runs))
        found = g_slist_insert_sorted (found, g_steal_pointer (&path), (GCompareFunc) strcmp);
    }

  if (entries != NULL && found == NULL)
    {
      g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                           runs ? _ ("The folder holds no .py or .java file")
                                : _ ("The folder holds no .txt or .out file"));
      snail_load_prefix_error (error, folder);
    }

  if (found == NULL)
    return FALSE;

  for (const GSList *item = found; item != NULL; item = item->next)
    g_strv_builder_add (paths, item->data);
  g_slist_free_full (found, g_free);
  return TRUE;
}

static GStrv
list_paths (const SnailRequest *request, gboolean runs, GError **error)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  if (request->operands[0] == NULL)
    g_strv_builder_add (paths, "-");

  for (char **operand = request->operands; *operand != NULL; operand++)
    {
      if (!g_file_test (*operand, G_FILE_TEST_IS_DIR))
        g_strv_builder_add (paths, *operand);
      else if (!add_folder (paths, *operand, runs, error))
        return NULL;
    }

  return g_strv_builder_end (paths);
}

static SnailExit
sit (const SnailRequest *request, gboolean runs, GError **error)
{
  g_auto (GStrv) paths = list_paths (request, runs, error);
  const char *conflict = paths != NULL ? find_conflict (request, paths) : NULL;
  Sitting self = { request,
                   runs,
                   { .spiral = request->figure.spiral,
                     .problem = request->problem,
                     .is_console = request->console } };
  g_autoptr (SnailJudgeInput) input = NULL;
  g_autoptr (SnailClassList) list = NULL;
  g_autoptr (json_t) json = NULL;

  if (conflict != NULL)
    g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, conflict);
  if (paths == NULL || conflict != NULL)
    return SNAIL_EXIT_TROUBLE;

  if (request->output != NULL)
    {
      self.format = snail_command_choose_format (request, SNAIL_JOB_COMPARISON, error);
      if (self.format == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  if (request->input != NULL)
    {
      input = self.question.input = snail_command_load_input (request, request->input, error);
      if (input == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  if (request->json)
    json = json_array ();
  else if (paths[1] != NULL)
    list = snail_class_list_new (paths);

  self.json = json;
  self.list = list;

  return go_through (&self, paths, error);
}

SnailExit
snail_command_check (const SnailRequest *request, GError **error)
{
  return sit (request, FALSE, error);
}

SnailExit
snail_command_run (const SnailRequest *request, GError **error)
{
  return sit (request, TRUE, error);
}

/* The check command: gathers the question, and puts it to one answer or to many. */

#include <glib/gi18n.h>

#include "snail-class-list.h"
#include "snail-commands.h"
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

static SnailReport *
check_file (const SnailQuestion *question, const char *path, GError **error)
{
  g_autofree char *text = snail_load_path (path, NULL, error);
  SnailReport *report;

  if (text == NULL)
    return NULL;

  report = snail_check (text, question, error);
  if (report == NULL)
    snail_load_prefix_error (error, path);

  return report;
}

static SnailExit
get_status (const SnailReport *report)
{
  if (report == NULL)
    return SNAIL_EXIT_TROUBLE;
  return report->verdict == SNAIL_VERDICT_CORRECT ? SNAIL_EXIT_SUCCESS : SNAIL_EXIT_WRONG_ANSWER;
}

/* @format is NULL if no picture was asked for. */
static gboolean
draw_comparison (const SnailRequest *request,
                 const SnailFormat *format,
                 const SnailReport *report,
                 GError **error)
{
  g_autoptr (SnailJob) job = NULL;
  SnailCase *worst = snail_report_get_worst_case (report);

  if (format == NULL)
    return TRUE;

  if (worst == NULL)
    {
      snail_terminal_complain (_ ("No picture was written, as the answer holds no grid"));
      return TRUE;
    }

  job = snail_comparison_job_new (format, &request->figure, worst);
  return snail_terminal_export (job, request->output, error);
}

static SnailExit
report_in_full (const SnailRequest *request,
                const SnailQuestion *question,
                const SnailFormat *format,
                const char *path,
                GError **error)
{
  g_autoptr (SnailReport) report = check_file (question, path, error);
  const SnailDialect dialect = { request->figure.style.index_base };
  g_autofree char *text = NULL;

  if (report == NULL || !draw_comparison (request, format, report, error))
    return SNAIL_EXIT_TROUBLE;

  /* The report steps aside when the picture has taken standard output. */
  text = snail_format_report (report, &dialect);
  if (snail_path_is_stdout (request->output))
    g_printerr ("%s", text);
  else if (!snail_terminal_print (text, error))
    return SNAIL_EXIT_TROUBLE;

  return get_status (report);
}

static SnailExit
report_class (const SnailRequest *request,
              const SnailQuestion *question,
              char **paths,
              GError **error)
{
  SnailClassList list = snail_class_list_make (paths);
  SnailExit status = SNAIL_EXIT_SUCCESS;
  g_autofree char *tally = NULL;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) file_error = NULL;
      g_autoptr (SnailReport) report = check_file (question, *path, &file_error);
      g_autofree char *line =
          report != NULL
              ? snail_class_list_add_report (&list, *path, report, request->figure.style.index_base)
              : snail_class_list_add_error (&list, *path, file_error);

      if (!snail_terminal_print (line, error))
        return SNAIL_EXIT_TROUBLE;
      status = MAX (status, get_status (report));
    }

  tally = snail_class_list_format_tally (&list);
  if (!snail_terminal_print (tally, error))
    return SNAIL_EXIT_TROUBLE;

  if (list.n_errors > 0)
    g_set_error (
        error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
        ngettext ("%d file could not be checked", "%d files could not be checked", list.n_errors),
        list.n_errors);
  return status;
}

static SnailExit
report_as_json (const SnailRequest *request,
                const SnailQuestion *question,
                const SnailFormat *format,
                char **paths,
                GError **error)
{
  g_autoptr (json_t) reports = json_array ();
  SnailExit status = SNAIL_EXIT_SUCCESS;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) file_error = NULL;
      g_autoptr (SnailReport) report = check_file (question, *path, &file_error);

      if (report == NULL)
        snail_terminal_complain (file_error->message);
      else if (!draw_comparison (request, format, report, error))
        return SNAIL_EXIT_TROUBLE;

      json_array_append_new (reports, snail_report_to_json (*path, report));
      status = MAX (status, get_status (report));
    }

  return snail_print_json (reports, error) ? status : SNAIL_EXIT_TROUBLE;
}

SnailExit
snail_command_check (const SnailRequest *request, GError **error)
{
  char **paths =
      request->operands[0] != NULL ? request->operands : (char *[]){ (char[]){ "-" }, NULL };
  const char *conflict = find_conflict (request, paths);
  SnailQuestion question = { .spiral = request->figure.spiral,
                             .problem = request->problem,
                             .is_console = request->console };
  g_autoptr (SnailJudgeInput) input = NULL;
  const SnailFormat *format = NULL;

  if (conflict != NULL)
    {
      g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, conflict);
      return SNAIL_EXIT_TROUBLE;
    }

  if (request->output != NULL)
    {
      format = snail_command_choose_format (request, SNAIL_JOB_COMPARISON, error);
      if (format == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  if (request->input != NULL)
    {
      input = question.input = snail_command_load_input (request, request->input, error);
      if (input == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  if (request->json)
    return report_as_json (request, &question, format, paths, error);
  if (paths[1] != NULL)
    return report_class (request, &question, paths, error);
  return report_in_full (request, &question, format, paths[0], error);
}

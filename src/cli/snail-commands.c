#include "snail-commands.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-format.h"
#include "snail-judge.h"
#include "snail-load.h"
#include "snail-parse.h"
#include "snail-playback.h"
#include "snail-safe-file.h"
#include "snail-terminal.h"

#define PICTURE_KINDS                                                                              \
  (SNAIL_JOB_PICTURE | SNAIL_JOB_SERIES | SNAIL_JOB_COMPARISON | SNAIL_JOB_LESSON |                \
   SNAIL_JOB_WORKSHEET)

static const char *
get_output (const SnailRequest *request)
{
  return request->output != NULL ? request->output : "-";
}

static const SnailFormat *
choose_picture_format (const SnailRequest *request, SnailJobKind kind, GError **error)
{
  g_autofree char *names = snail_formats_join_names (kind);

  if (request->output == NULL)
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                 _ ("No file to write; add -o FILE, in one of these formats: %s"), names);
  else if (request->format != NULL)
    return request->format;
  else if (snail_path_is_stdout (request->output))
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                 _ ("Standard output has no extension; add --format with one of: %s"), names);
  else
    return snail_format_for_path (request->output, kind, error);

  return NULL;
}

/* Any name will do for text, such as "answer.out", unless it promises another kind of file. */
static const SnailFormat *
choose_text_format (const SnailRequest *request, SnailJobKind kind, GError **error)
{
  const char *path = get_output (request);
  const SnailFormat *named = snail_format_for_path (
      path, kind == SNAIL_JOB_TABLE ? kind | PICTURE_KINDS : PICTURE_KINDS, NULL);
  const SnailFormat *format = snail_formats;

  if (request->format != NULL)
    return request->format;

  /* Scripts may rely on text going into a ".pptx", so that only gets a warning. */
  if (named != NULL && !named->is_deck)
    return snail_format_for_path (path, kind, error);

  while ((format->kinds & kind) == 0)
    format++;

  return format;
}

const SnailFormat *
snail_command_choose_format (const SnailRequest *request, GError **error)
{
  SnailJobKind kind = request->syntax->format_kinds;

  return kind & PICTURE_KINDS ? choose_picture_format (request, kind, error)
                              : choose_text_format (request, kind, error);
}

SnailJudgeInput *
snail_command_load_input (const SnailRequest *request, const char *path, GError **error)
{
  g_autofree char *text = snail_load_path (path, NULL, error);
  SnailJudgeInput *input;

  if (text == NULL)
    return NULL;

  input = snail_judge_parse_input (text, request->problem, &request->figure.spiral, error);
  if (input == NULL)
    snail_load_prefix_error (error, path);

  return input;
}

/* Text goes into a file of any name, but not in silence if that name promises other text. */
static void
warn_of_extension (const SnailRequest *request, const SnailFormat *written)
{
  const SnailFormat *promised =
      snail_format_for_path (get_output (request), SNAIL_JOB_TABLE | SNAIL_JOB_PICTURE, NULL);
  g_autofree char *name = g_filename_display_basename (get_output (request));
  g_autofree char *warning = NULL;

  if (request->format != NULL || promised == NULL || promised == written ||
      promised->table_style == &snail_table_plain)
    return;

  /* Translators: a file's name, then two formats, as in "Plain Text" and "JSON". */
  warning = g_strdup_printf (_ ("“%s” was written as %s; this command does not write %s."), name,
                             _ (written->label), _ (promised->label));
  snail_terminal_print_error (warning);
}

/* @owned_job is NULL if making it has failed. */
static SnailExit
run_job (const SnailRequest *request, SnailJob *owned_job, GError **error)
{
  g_autoptr (SnailJob) job = owned_job;

  if (job == NULL || !snail_terminal_export (job, get_output (request), error))
    return SNAIL_EXIT_TROUBLE;

  warn_of_extension (request, job->format);
  return SNAIL_EXIT_SUCCESS;
}

SnailExit
snail_command_write (const SnailRequest *request, SnailMakeJobFunc *make_job, GError **error)
{
  const SnailFormat *format = snail_command_choose_format (request, error);

  return run_job (request, format != NULL ? make_job (request, format, error) : NULL, error);
}

SnailJob *
snail_make_still_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  return snail_still_job_new (format, &request->figure);
}

SnailJob *
snail_make_trace_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  return snail_trace_job_new (format, &request->figure.spiral, request->figure.style.index_base);
}

SnailJob *
snail_make_judge_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  const char *path = request->operands[0] != NULL ? request->operands[0] : "-";
  g_autoptr (SnailJudgeInput) input = snail_command_load_input (request, path, error);

  return input != NULL ? snail_judge_job_new (format, &request->figure.spiral, input) : NULL;
}

SnailJob *
snail_make_series_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  SnailFigure figure = request->figure;
  SnailPace pace = { .fps = request->fps, .start_empty = request->start_empty };

  pace.per = request->per >= 0 ? (SnailUnit) request->per : snail_format_get_default_unit (format);
  if (!request->explain_given)
    figure.style.explain = snail_walk_choose_method (&figure.spiral, SNAIL_METHOD_NONE);

  return snail_series_job_new (format, &figure, pace);
}

SnailJob *
snail_make_lesson_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  SnailFigure figure = request->figure;
  SnailLessonPlan plan = { request->sections, request->mistakes, request->problem };

  if (!request->code_given && figure.style.code == SNAIL_LANGUAGE_NONE)
    figure.style.code = SNAIL_DEFAULT_LANGUAGE;

  return snail_lesson_job_new (format, &figure, &plan, error);
}

SnailJob *
snail_make_worksheet_job (const SnailRequest *request, const SnailFormat *format, GError **error)
{
  return snail_worksheet_job_new (format, &request->figure, request->paper, error);
}

SnailExit
snail_command_code (const SnailRequest *request, GError **error)
{
  /* A program needs a language, so "none", which comes first, is not offered. */
  int language = snail_choices_find (&snail_languages[1], request->operands[0], error);
  SnailProgramSpec spec = snail_figure_get_requested_spec (&request->figure);
  const SnailFormat *format = NULL;
  g_autofree char *source = NULL;

  if (language < 0)
    {
      g_prefix_error (error, "%s: ", _ ("LANGUAGE"));
      return SNAIL_EXIT_TROUBLE;
    }

  spec.language = language + 1;
  spec.problem = request->problem;
  source = snail_simulation_write_for_judge (&spec, error);
  if (source != NULL)
    format = snail_command_choose_format (request, error);
  if (format == NULL)
    return SNAIL_EXIT_TROUBLE;

  return run_job (request, snail_code_job_new (format, source), error);
}

static gboolean
parse_operand (const char *text,
               const char *name,
               gint64 min,
               gint64 max,
               gint64 *value,
               GError **error)
{
  if (snail_parse_integer (text, min, max, value, error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

SnailExit
snail_command_locate (const SnailRequest *request, GError **error)
{
  const SnailSpiral *spiral = &request->figure.spiral;
  int base = request->figure.style.index_base;
  g_autofree char *line = NULL;
  gint64 number;
  SnailCell cell;

  if (!parse_operand (request->operands[1], _ ("NUMBER"), spiral->first,
                      snail_spiral_last_number (spiral), &number, error))
    return SNAIL_EXIT_TROUBLE;

  cell = snail_spiral_cell_of_step (spiral, snail_spiral_step_of_number (spiral, number));
  line = g_strdup_printf ("%" PRId64 " %" PRId64 "\n", cell.row + base, cell.col + base);
  return snail_terminal_print (line, error) ? SNAIL_EXIT_SUCCESS : SNAIL_EXIT_TROUBLE;
}

SnailExit
snail_command_value (const SnailRequest *request, GError **error)
{
  const SnailSpiral *spiral = &request->figure.spiral;
  int base = request->figure.style.index_base;
  g_autofree char *line = NULL;
  gint64 row, col;

  if (!parse_operand (request->operands[1], _ ("ROW"), base, spiral->rows - 1 + base, &row,
                      error) ||
      !parse_operand (request->operands[2], _ ("COL"), base, spiral->cols - 1 + base, &col, error))
    return SNAIL_EXIT_TROUBLE;

  line = g_strdup_printf (
      "%" PRId64 "\n", snail_spiral_number_of_cell (spiral, (SnailCell){ row - base, col - base }));
  return snail_terminal_print (line, error) ? SNAIL_EXIT_SUCCESS : SNAIL_EXIT_TROUBLE;
}

#include "snail-check.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-diagnosis.h"
#include "snail-error.h"
#include "snail-parsers-private.h"
#include "snail-transcript-private.h"

static gboolean
has_numbers (const SnailReport *report)
{
  for (guint i = 0; i < report->cases->len; i++)
    if (!snail_answer_is_blank (((SnailCase *) report->cases->pdata[i])->found))
      return TRUE;

  return FALSE;
}

/* A quick test that spares one large grid a second reading. */
static gboolean
repeats_first_number (const SnailTranscript *transcript)
{
  const char *text = transcript->text;
  g_autofree char *first = g_strdup_printf ("%" PRId64, transcript->options.spiral.first);
  gsize length = strlen (first);
  int count = 0;

  for (const char *p = text; *p != '\0' && count < 2; p++)
    count += *p == *first && (p == text || !g_ascii_isdigit (p[-1])) &&
             strncmp (p, first, length) == 0 && !g_ascii_isdigit (p[length]);

  return count > 1;
}

/* Several right grids in a row are judge output whose headers were forgotten. */
static gboolean
is_headerless_output (const SnailTranscript *transcript)
{
  g_autoptr (SnailReport) first_try = NULL;

  if (transcript->report->sizes_were_given || !repeats_first_number (transcript))
    return FALSE;

  first_try = snail_report_new (transcript->text);
  first_try->has_headers = TRUE;
  snail_read_output (first_try, transcript->text, &transcript->options);
  return first_try->n_cases > 1 && first_try->verdict == SNAIL_VERDICT_WRONG_FORMAT;
}

/* For a text that holds neither an answer nor a crash. */
static gboolean
refuse_empty (const SnailTranscript *transcript, GError **error)
{
  const SnailReport *report = transcript->report;
  const char *message =
      _ ("The text holds no grid of numbers; give the rows that your program printed");
  gboolean has_preamble =
      memchr (report->labels->data, SNAIL_LABEL_PREAMBLE, report->labels->len) != NULL;

  if (memchr (report->labels->data, SNAIL_LABEL_TYPED, report->labels->len) != NULL &&
      report->n_cases == 0)
    message = _ (
        "Nothing was printed after the input; look for a missing print or, if the program did not end, a loop that never ends");
  else if (transcript->text[strspn (transcript->text, " \t\n")] == '\0' && !has_preamble)
    message = _ (
        "Nothing was printed; look for a missing print or, if the program did not end, a loop that never ends");
  else if (report->stops_short && report->n_cases > 0 &&
           snail_format_errors_get_line (&report->format_errors) == 0)
    message = _ (
        "No grid follows the header; look for a missing print or, if the program did not end, a loop that never ends");

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
read_cases (SnailTranscript *transcript, gboolean trusts_headers, GError **error)
{
  SnailReport *report = transcript->report;
  const SnailCheckOptions *options = &transcript->options;
  gboolean asks_position = snail_judge_asks_position (options->problem);

  if (!snail_transcript_cut_typed (transcript, error))
    return FALSE;
  snail_transcript_cut_preamble (transcript);
  if (!trusts_headers)
    snail_transcript_cut_headers (transcript);

  report->variant = options->spiral;
  report->sizes_were_given = options->input != NULL || options->spiral.rows > 0;
  if (!report->has_headers && !asks_position)
    report->has_headers = is_headerless_output (transcript);

  if (report->has_headers || asks_position)
    snail_read_output (report, transcript->text, options);
  else if (!snail_read_grid (report, transcript->text, options, error))
    return FALSE;

  if (report->crash.kind != SNAIL_ERROR_NONE)
    {
      if (report->n_cases == 0 && options->input == NULL)
        report->crashed_case = (SnailMissingCase){ 1, options->spiral.rows };
      return TRUE;
    }

  if (!has_numbers (report))
    return refuse_empty (transcript, error);

  if (!trusts_headers)
    g_clear_pointer (&report->format_errors.lines[SNAIL_FORMAT_ERROR_NO_HEADER], g_array_unref);
  if (asks_position)
    snail_position_judge (&report->position, &snail_report_get_worst_case (report)->spiral,
                          options->input);

  return TRUE;
}

static gboolean
read_seat (SnailTranscript *transcript, GError **error)
{
  SnailReport *report = transcript->report;

  snail_transcript_cut_preamble (transcript);
  report->has_headers = FALSE;
  report->variant = transcript->options.spiral;
  if (!snail_read_seat (report, transcript->text, &transcript->options, error))
    return FALSE;

  return report->n_cases > 0 || report->crash.kind != SNAIL_ERROR_NONE ||
         refuse_empty (transcript, error);
}

/* FNV-1a, of the lines that are not blank. */
static guint64
take_fingerprint (const char *text)
{
  guint64 hash = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    for (const char *p = line.start; line.start < line.end && p <= line.end; p++)
      hash = (hash ^ (p < line.end ? (guchar) *p : '\n')) * G_GUINT64_CONSTANT (0x100000001b3);

  return hash;
}

static SnailReport *
judge (const char *text, const SnailCheckOptions *options, gboolean trusts_headers, GError **error)
{
  g_autoptr (SnailReport) report = snail_report_new (text);
  g_auto (SnailTranscript) transcript = snail_transcript_make (report, text, options);

  if ((!options->is_exact && !snail_transcript_cut_console (&transcript, error)) ||
      !(snail_text_is_seat (transcript.text, options)
            ? read_seat (&transcript, error)
            : read_cases (&transcript, trusts_headers, error)))
    return NULL;

  report->fingerprint = take_fingerprint (transcript.text);
  snail_report_finish (report);
  snail_diagnose (report, &transcript.options);
  return g_steal_pointer (&report);
}

static gboolean
answers_problem (const char *text, SnailProblem problem, gboolean is_console)
{
  SnailCheckOptions options = { .problem = problem, .is_console = is_console };
  g_autoptr (SnailReport) report = NULL;
  int index_base;

  snail_problem_apply (options.problem, &options.spiral, &index_base);
  report = judge (text, &options, TRUE, NULL);
  return report != NULL && report->verdict == SNAIL_VERDICT_CORRECT &&
         snail_report_get_worst_case (report)->spiral.rows > 1;
}

/* Headers in the wrong places cut right grids into wrong pieces. */
static gboolean
may_misplace_headers (const SnailReport *report, const SnailCheckOptions *options)
{
  return report->verdict == SNAIL_VERDICT_WRONG_NUMBERS && report->has_headers &&
         options->input != NULL && (report->tally->sizes == NULL || report->n_missing > 0);
}

SnailReport *
snail_check (const char *text, const SnailCheckOptions *options, GError **error)
{
  g_autoptr (SnailReport) report = judge (text, options, TRUE, error);
  g_autoptr (SnailReport) other = NULL;

  if (report == NULL)
    return NULL;

  if (may_misplace_headers (report, options))
    other = judge (text, options, FALSE, NULL);
  if (other != NULL && other->verdict == SNAIL_VERDICT_WRONG_FORMAT && other->n_extra == 0 &&
      other->format_errors.lines[SNAIL_FORMAT_ERROR_STRAY_LINE] == NULL)
    return g_steal_pointer (&other);

  if (report->verdict != SNAIL_VERDICT_CORRECT && report->cases->len == 1 &&
      !snail_judge_asks_position (options->problem))
    {
      SnailProblem problem = snail_problem_find_by_form (SNAIL_JUDGE_FORM_POSITION);

      if (answers_problem (text, problem, options->is_console))
        report->other_problem = &snail_problems[problem];
    }

  return g_steal_pointer (&report);
}

SnailReport *
snail_check_console (const char *text, GError **error)
{
  g_autoptr (SnailReport) report = snail_report_new (text);
  g_auto (SnailTranscript) transcript =
      snail_transcript_make (report, text, &(SnailCheckOptions){ 0 });

  return snail_transcript_cut_console (&transcript, error) ? g_steal_pointer (&report) : NULL;
}

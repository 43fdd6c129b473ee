#include "snail-check.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-diagnosis.h"
#include "snail-error.h"
#include "snail-parsers-private.h"
#include "snail-transcript-private.h"

#define MAX_RETRIED_BYTES 100000

static gboolean
has_numbers (const SnailReport *report)
{
  for (guint i = 0; i < report->cases->len; i++)
    if (!snail_answer_is_blank (((SnailCase *) report->cases->pdata[i])->found))
      return TRUE;

  return FALSE;
}

/* Several right grids in a row are judge output whose headers were forgotten. */
static gboolean
is_headerless_output (const SnailTranscript *transcript)
{
  g_autoptr (SnailReport) trial = NULL;

  if (transcript->report->sizes_were_given || strlen (transcript->text) > MAX_RETRIED_BYTES)
    return FALSE;

  trial = snail_report_new (transcript->text);
  trial->has_headers = TRUE;
  snail_read_output (trial, transcript->text, &transcript->question);
  return trial->n_cases > 1 && trial->verdict == SNAIL_VERDICT_WRONG_FORMAT;
}

static gboolean
read_cases (const SnailTranscript *transcript, GError **error)
{
  SnailReport *report = transcript->report;
  const SnailQuestion *question = &transcript->question;
  gboolean asks_position = snail_judge_asks_position (question->problem);

  report->variant = question->spiral;
  report->sizes_were_given = question->input != NULL || question->spiral.rows > 0;
  if (!report->has_headers && !asks_position)
    report->has_headers = is_headerless_output (transcript);

  if (report->has_headers || asks_position)
    snail_read_output (report, transcript->text, question);
  else if (!snail_read_grid (report, transcript->text, question, error))
    return FALSE;

  if (report->crash.kind != SNAIL_ERROR_NONE)
    {
      if (report->n_cases == 0 && question->input == NULL)
        report->crashed_case = (SnailMissingCase){ 1, question->spiral.rows };
      return TRUE;
    }

  if (!has_numbers (report))
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("The text holds no grid of numbers; give the rows that your program printed"));
      return FALSE;
    }

  if (asks_position)
    snail_position_judge (&report->position, &snail_report_get_worst_case (report)->spiral,
                          question->input);

  return TRUE;
}

SnailReport *
snail_check (const char *text, const SnailQuestion *question, GError **error)
{
  g_autoptr (SnailReport) report = snail_report_new (text);
  g_auto (SnailTranscript) transcript = snail_transcript_make (report, text, question);

  if (!snail_transcript_cut_console (&transcript, error))
    return NULL;
  snail_transcript_cut_typed (&transcript);
  snail_transcript_cut_headings (&transcript);

  if (!read_cases (&transcript, error))
    return NULL;

  snail_report_finish (report);
  snail_diagnose (report, &transcript.question);
  return g_steal_pointer (&report);
}

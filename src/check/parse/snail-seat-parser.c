/* Reads the answer to Baekjoon 10157: one seat, perhaps under the three numbers that were typed. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-lexer-private.h"
#include "snail-parsers-private.h"
#include "snail-rules-private.h"

#define N_INPUTS 3

/* A longer text is a grid, and is spared a second reading. */
#define MAX_SEAT_BYTES 4096

/* Gives the last line that has a prompt in @prompt_line. */
static SnailAnswer *
read_numbers (const char *text, SnailFormatErrors *format_errors, gint64 *prompt_line)
{
  SnailAnswer *answer = snail_answer_new ();

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    {
      const char *reply = snail_rules_skip_prompt (&line);

      *prompt_line = reply != NULL ? line.number : *prompt_line;
      line.start = MIN (reply != NULL ? reply : line.start + strspn (line.start, " \t"), line.end);
      if (snail_line_classify (&line) == SNAIL_LINE_DATA)
        snail_read_row (answer, format_errors, &line, line.start, line.end);
      else if (line.start < line.end)
        snail_format_errors_add (format_errors, SNAIL_FORMAT_ERROR_STRAY_LINE, line.number);
    }

  return answer;
}

static const gint64 *
get_numbers (const SnailAnswer *answer)
{
  return &g_array_index (answer->values, gint64, 0);
}

/* How many rows the first three numbers fill, or 0 if they end within one. */
static guint
measure_input (const SnailAnswer *answer)
{
  for (guint row = 0; row < MIN (answer->rows->len, N_INPUTS); row++)
    if (snail_answer_get_row (answer, row).start + snail_answer_get_row (answer, row).length ==
        N_INPUTS)
      return row + 1;

  return 0;
}

/* The input that the first rows are, if they are one and no other was given. */
static SnailJudgeInput *
find_typed_input (const SnailAnswer *answer, const SnailCheckOptions *options)
{
  const SnailJudgeInput *given = options->input;
  const gint64 *numbers;
  g_autofree char *text = NULL;

  if (measure_input (answer) == 0)
    return NULL;

  numbers = get_numbers (answer);
  if (given != NULL)
    return numbers[0] == given->hall.col && numbers[1] == given->hall.row &&
                   numbers[2] == given->sought
               ? snail_judge_input_ref (options->input)
               : NULL;

  text = g_strdup_printf ("%" PRId64 " %" PRId64 " %" PRId64, numbers[0], numbers[1], numbers[2]);
  return snail_judge_parse_input (text, options->problem, &options->spiral, NULL);
}

gboolean
snail_text_is_seat (const char *text, const SnailCheckOptions *options)
{
  g_auto (SnailFormatErrors) format_errors = { 0 };
  g_autoptr (SnailAnswer) answer = NULL;
  g_autoptr (SnailJudgeInput) typed = NULL;
  SnailSpiral pair = options->spiral;

  if (snail_problem_get_form (options->problem) != SNAIL_JUDGE_FORM_SEAT || options->input != NULL)
    return snail_judge_asks_seat (options->input);
  if (options->spiral.rows > 0 || strchr (text, '#') != NULL || strlen (text) > MAX_SEAT_BYTES)
    return FALSE;

  answer = read_numbers (text, &format_errors, &(gint64){ 0 });
  typed = find_typed_input (answer, options);
  if (snail_judge_asks_seat (typed) && snail_answer_get_row (answer, 0).length > 1)
    return answer->rows->len == measure_input (answer) + 1 && answer->values->len <= N_INPUTS + 2;

  pair.rows = 1;
  pair.cols = answer->values->len;
  return answer->rows->len == 1 && pair.cols <= 2 && !snail_answer_reads_as (answer, &pair);
}

static void
judge_seat (SnailReport *report,
            const SnailAnswer *answer,
            guint first_row,
            const SnailJudgeInput *input)
{
  SnailSeat *seat = &report->seat;
  SnailAnswerRow row = snail_answer_get_row (answer, first_row);

  seat->sought = input->sought;
  seat->n_expected = snail_judge_find_seat (input, &report->variant, seat->expected);
  seat->n_found = answer->values->len - row.start;
  memcpy (seat->found, get_numbers (answer) + row.start, MIN (seat->n_found, 2) * sizeof (gint64));

  report->n_cases = 1;
  if (seat->n_found != (guint) seat->n_expected ||
      memcmp (seat->found, seat->expected, sizeof seat->found) != 0)
    {
      report->n_failed = 1;
      report->verdict = SNAIL_VERDICT_WRONG_NUMBERS;
      snail_report_set_label (report, row.line, SNAIL_LABEL_WRONG_NUMBERS);
    }
  else if (row.length < seat->n_found)
    {
      snail_format_errors_add (&report->format_errors, SNAIL_FORMAT_ERROR_POSITION_SPLIT, row.line);
    }
}

gboolean
snail_read_seat (SnailReport *report,
                 const char *text,
                 const SnailCheckOptions *options,
                 GError **error)
{
  gint64 prompt_line = 0;
  g_autoptr (SnailAnswer) answer = read_numbers (text, &report->format_errors, &prompt_line);
  g_autoptr (SnailJudgeInput) typed = find_typed_input (answer, options);
  guint n_typed = typed != NULL ? measure_input (answer) : 0;

  if (typed == NULL && options->input == NULL)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("A seat can be checked only against its input; give the judge input"));
      return FALSE;
    }

  for (guint i = 0; i < n_typed; i++)
    if (options->is_console)
      snail_report_set_label (report, snail_answer_get_row (answer, i).line, SNAIL_LABEL_TYPED);
    else
      snail_format_errors_add (&report->format_errors, SNAIL_FORMAT_ERROR_REPEATS_INPUT,
                               snail_answer_get_row (answer, i).line);

  if (prompt_line >
      (options->is_console && n_typed > 0 ? snail_answer_get_row (answer, n_typed - 1).line : 0))
    snail_format_errors_add (&report->format_errors, SNAIL_FORMAT_ERROR_PROMPT, prompt_line);

  if (n_typed < answer->rows->len)
    judge_seat (report, answer, n_typed, typed != NULL ? typed : options->input);

  return TRUE;
}

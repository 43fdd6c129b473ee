#include "snail-trial.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-check.h"
#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-parallel.h"

/* After a run that did not end, each case gets this share of the time limit by itself. */
#define RETRY_SHARE 0.2

/* The least sizes of Baekjoon 1913 and 10157. */
#define MIN_POSITION_SIDE 3
#define MIN_HALL_SIDE 5

/* A trial with its workshop. */
typedef struct
{
  const SnailTrial *trial;
  SnailWorkshop *workshop;
} Bench;

/* One run of some cases, judged. */
typedef struct
{
  SnailOutcome *outcome;
  SnailReport *report;
  SnailVerdict verdict;
} Attempt;

static void
attempt_clear (Attempt *self)
{
  g_clear_pointer (&self->outcome, snail_outcome_free);
  g_clear_pointer (&self->report, snail_report_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static SnailTriedCase *
get_case (const SnailTrial *self, guint index)
{
  return &g_array_index (self->cases, SnailTriedCase, index);
}

/* The cases and their input */

gboolean
snail_trial_takes_one_case (const SnailTrial *self)
{
  return self->asks_seat || snail_judge_asks_position (self->problem);
}

static void
add_case (SnailTrial *self, SnailSpiral spiral, gint64 rows, gint64 cols, gint64 sought)
{
  spiral.rows = rows;
  spiral.cols = cols;
  g_array_append_vals (self->cases, &(SnailTriedCase){ spiral, sought }, 1);
}

static void
add_usual_cases (SnailTrial *self, SnailSpiral variant)
{
  for (gint64 n = 1; n <= SNAIL_MAX_JUDGE_SIDE; n++)
    {
      /* In the largest hall, the number is past the last seat. */
      if (self->asks_seat && n >= MIN_HALL_SIDE)
        add_case (self, variant, n, n + 1,
                  variant.first + (n < SNAIL_MAX_JUDGE_SIDE ? n * n : n * (n + 1)));
      else if (!snail_trial_takes_one_case (self) ||
               (!self->asks_seat && n >= MIN_POSITION_SIDE && n % 2 == 1))
        add_case (self, variant, n, n, variant.first + n * n / 3);
    }
}

static gboolean
add_cases (SnailTrial *self, const SnailQuestion *question, GError **error)
{
  const SnailJudgeInput *input = question->input;

  self->asks_seat =
      input != NULL ? snail_judge_asks_seat (input) : self->problem == SNAIL_PROBLEM_BAEKJOON_10157;
  if (input == NULL)
    {
      add_usual_cases (self, question->spiral);
      return TRUE;
    }

  if (input->sizes->len > SNAIL_MAX_TRIED_CASES ||
      snail_judge_count_cells (input) > SNAIL_MAX_TRIED_CELLS)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("A program can be run on up to %d cases, with %s cells in all"),
                   SNAIL_MAX_TRIED_CASES, snail_group_digits (SNAIL_MAX_TRIED_CELLS).text);
      return FALSE;
    }

  if (self->asks_seat)
    add_case (self, question->spiral, input->hall.row, input->hall.col, input->sought);
  for (guint i = 1; i <= input->sizes->len; i++)
    add_case (self, question->spiral, snail_question_get_size (question, i),
              snail_question_get_size (question, i), input->sought);
  return TRUE;
}

static char *
write_input (const SnailTrial *self, guint first, guint end)
{
  const SnailTriedCase *only = get_case (self, first);
  GString *input = g_string_new (NULL);

  if (self->asks_seat)
    g_string_append_printf (input, "%" PRId64 " ", only->spiral.cols);
  if (!snail_trial_takes_one_case (self))
    g_string_append_printf (input, "%u\n", end - first);
  for (guint i = first; i < end; i++)
    g_string_append_printf (input, "%" PRId64 "\n", get_case (self, i)->spiral.rows);
  if (snail_trial_takes_one_case (self))
    g_string_append_printf (input, "%" PRId64 "\n", only->sought);

  return g_string_free (input, FALSE);
}

/* Plain runs */

static void
read_crash (SnailReport *report, const char *errors)
{
  g_autoptr (SnailReport) console = snail_check_console (errors, NULL);

  report->verdict = SNAIL_VERDICT_CRASHED;
  report->crash.kind = SNAIL_ERROR_EXIT_CODE;
  if (console != NULL && console->crash.kind != SNAIL_ERROR_NONE)
    {
      report->crash = console->crash;
      console->crash.message = NULL;
    }
}

/* Takes over @outcome, which is NULL after an error. */
static Attempt
judge (const SnailTrial *self, const char *text, SnailOutcome *outcome)
{
  SnailQuestion question = { get_case (self, 0)->spiral, .problem = self->problem,
                             .is_exact = TRUE };
  g_autoptr (SnailJudgeInput) input =
      snail_judge_parse_input (text, self->problem, &question.spiral, NULL);
  SnailReport *report;

  if (outcome == NULL)
    return (Attempt){ NULL };

  question.spiral.rows = question.spiral.cols = 0;
  question.input = input;
  report = snail_check (outcome->output, &question, NULL);
  if (report == NULL)
    {
      report = snail_report_new ("");
      snail_report_add_missing (report, &question, 1, MAX (input->sizes->len, 1));
      snail_report_finish (report);
    }

  if (outcome->ending == SNAIL_ENDING_ERROR)
    read_crash (report, outcome->errors);
  else if (outcome->ending != SNAIL_ENDING_NORMAL)
    report->verdict = SNAIL_VERDICT_TIMED_OUT;

  return (Attempt){ outcome, report, report->verdict };
}

static Attempt
run_plainly (const Bench *bench, guint first, guint end, double seconds, GError **error)
{
  g_autofree char *input = write_input (bench->trial, first, end);

  return judge (bench->trial, input, snail_workshop_run (bench->workshop, input, seconds, error));
}

static const SnailCase *
find_case (const SnailReport *report, gint64 number)
{
  for (guint i = 0; i < report->cases->len; i++)
    if (((const SnailCase *) report->cases->pdata[i])->number == number)
      return report->cases->pdata[i];

  return NULL;
}

typedef struct
{
  const Bench *bench;
  guint first;
  double seconds;
  Attempt *attempts;
} Retries;

static void
retry_cb (guint index, gpointer user_data, GError **error)
{
  Retries *self = user_data;

  self->attempts[index] =
      run_plainly (self->bench, self->first + index, self->first + index + 1, self->seconds, error);
}

/* Runs each case from @first on by itself, and keeps the worst attempt in @worst, if that is empty.
 */
static gboolean
run_singly (const Bench *bench, guint first, double seconds, Attempt *worst, GError **error)
{
  guint count = bench->trial->cases->len - first;
  g_autofree Attempt *attempts = g_new0 (Attempt, count + 1);
  Attempt *kept = &attempts[0];
  gboolean ok = snail_parallel_run (count, retry_cb, &(Retries){ bench, first, seconds, attempts },
                                    &(SnailMonitor){ NULL }, error);

  for (guint i = 0; i < count; i++)
    {
      get_case (bench->trial, first + i)->verdict = attempts[i].verdict;
      if (attempts[i].verdict > kept->verdict)
        kept = &attempts[i];
    }

  if (worst->outcome == NULL)
    {
      *worst = *kept;
      *kept = (Attempt){ NULL };
    }
  for (guint i = 0; i < count; i++)
    attempt_clear (&attempts[i]);

  return ok;
}

static gboolean
has_verdict (const SnailTrial *self, SnailVerdict least)
{
  for (guint i = 0; i < self->cases->len; i++)
    if (get_case (self, i)->verdict >= least)
      return TRUE;

  return FALSE;
}

static gboolean
is_whole (const SnailCase *printed)
{
  return snail_answer_has_shape (printed->found, printed->spiral.rows, printed->spiral.cols);
}

/* A run that breaks off says nothing of the cases that it did not print, so those are run again. */
static gboolean
settle_unprinted (const Bench *bench, Attempt *whole, GError **error)
{
  const SnailTrial *trial = bench->trial;
  guint first = 0;

  while (first < trial->cases->len && find_case (whole->report, first + 1) != NULL &&
         (find_case (whole->report, first + 2) != NULL ||
          is_whole (find_case (whole->report, first + 1))))
    first++;

  /* With nothing printed, the program may be holding its output back, and with all of it printed,
   * it broke off after the last case. Either way, any size may be at fault. */
  if (first == trial->cases->len)
    first = 0;
  get_case (trial, first)->verdict = whole->verdict;
  if (!run_singly (bench, first + (first > 0),
                   trial->time_limit *
                       (whole->verdict == SNAIL_VERDICT_TIMED_OUT ? RETRY_SHARE : 1),
                   whole, error))
    return FALSE;

  if (!has_verdict (trial, SNAIL_VERDICT_CRASHED))
    for (guint i = 0; i < trial->cases->len; i++)
      get_case (trial, i)->verdict = whole->verdict;

  return TRUE;
}

static gboolean
run_together (const Bench *bench, Attempt *whole, GError **error)
{
  const SnailTrial *trial = bench->trial;
  const SnailCase *last;

  *whole = run_plainly (bench, 0, trial->cases->len, trial->time_limit, error);
  if (whole->outcome == NULL)
    return FALSE;

  for (guint i = 0; i < trial->cases->len; i++)
    {
      const SnailCase *printed = find_case (whole->report, i + 1);

      get_case (trial, i)->verdict =
          printed != NULL ? printed->verdict : SNAIL_VERDICT_WRONG_NUMBERS;
    }

  if (whole->verdict >= SNAIL_VERDICT_CRASHED || has_verdict (trial, whole->verdict))
    return TRUE;

  /* Stray text before or between the cases, such as a prompt, may come with any of them. */
  last = find_case (whole->report, trial->cases->len);
  if (last != NULL && snail_faults_get_line (&whole->report->faults) <= last->line &&
      !run_singly (bench, 0, trial->time_limit, whole, error))
    return FALSE;

  /* What is printed after the last case belongs to no other. */
  if (!has_verdict (trial, whole->verdict))
    get_case (trial, trial->cases->len - 1)->verdict = whole->verdict;

  return TRUE;
}

static gboolean
read_complaint (SnailTrial *self, const char *errors)
{
  g_autoptr (GRegex) pattern = g_regex_new (self->source->toolchain->complaint, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *line = NULL;

  if (!g_regex_match (pattern, errors, 0, &match))
    return FALSE;

  line = g_match_info_fetch_named (match, "line");
  self->verdict = SNAIL_VERDICT_NOT_COMPILED;
  self->error_line = (int) CLAMP (g_ascii_strtoll (line, NULL, 10), 1, self->source->n_lines);
  self->error_message = g_match_info_fetch_named (match, "message");
  self->error_quote = g_match_info_fetch_named (match, "quote");
  self->report = snail_report_new ("");
  for (guint i = 0; i < self->cases->len; i++)
    get_case (self, i)->verdict = self->verdict;
  return TRUE;
}

static gboolean
find_verdicts (SnailTrial *self, const Bench *bench, GError **error)
{
  g_auto (Attempt) worst = { NULL };

  if (!(snail_trial_takes_one_case (self) ? run_singly (bench, 0, self->time_limit, &worst, error)
                                          : run_together (bench, &worst, error)))
    return FALSE;

  /* Python compiles a program as it runs it. */
  if (read_complaint (self, worst.outcome->errors))
    return TRUE;
  if (worst.verdict >= SNAIL_VERDICT_CRASHED && !snail_trial_takes_one_case (self) &&
      !settle_unprinted (bench, &worst, error))
    return FALSE;

  self->verdict = worst.verdict;
  self->ending = worst.outcome->ending;
  self->output = g_steal_pointer (&worst.outcome->output);
  self->report = g_steal_pointer (&worst.report);
  return TRUE;
}

/* Watched runs */

static gint64
find_longest_side (const SnailTrial *self, guint first, guint end)
{
  gint64 side = 0;

  for (guint i = first; i < end; i++)
    side = MAX (side, MAX (get_case (self, i)->spiral.rows, get_case (self, i)->spiral.cols));

  return side;
}

static Attempt
run_watched (const Bench *bench, guint first, guint end, gint64 side, GError **error)
{
  g_autofree char *input = write_input (bench->trial, first, end);
  gint64 n_cells = 0;

  for (guint i = first; i < end; i++)
    n_cells += snail_spiral_count_cells (&get_case (bench->trial, i)->spiral);

  return judge (
      bench->trial, input,
      snail_workshop_watch (bench->workshop, input, side + SNAIL_WATCHED_RIM, n_cells, error));
}

/* The verdict on the last of @n_cases. A watcher's limit proves nothing that a plain run has not.
 */
static SnailVerdict
judge_watched (const Attempt *attempt, SnailEvents *events, guint n_cases, SnailVerdict plain)
{
  const SnailCase *last = find_case (attempt->report, n_cases);

  events->is_cut |= attempt->verdict == SNAIL_VERDICT_TIMED_OUT;
  if (events->is_cut)
    return plain;

  return n_cases > 1 && last != NULL && attempt->verdict < SNAIL_VERDICT_CRASHED &&
                 last->verdict > SNAIL_VERDICT_CORRECT
             ? last->verdict
             : attempt->verdict;
}

/* Watches case @index, after those from @first. Returns NULL with no error if they do not end. */
static SnailWatch *
watch_after (const Bench *bench, guint first, guint index, GError **error)
{
  const SnailTrial *trial = bench->trial;
  const SnailTriedCase *tried = get_case (trial, index);
  gint64 side = find_longest_side (trial, first, index + 1);
  SnailWatchFacts facts = { tried->spiral, trial->asks_seat };
  g_autoptr (SnailEvents) earlier = NULL;
  g_auto (Attempt) attempt = { NULL };
  SnailEvents *events;

  if (first < index)
    {
      attempt = run_watched (bench, first, index, side, error);
      if (attempt.outcome == NULL || attempt.verdict >= SNAIL_VERDICT_CRASHED)
        return NULL;

      facts.earlier = earlier = snail_events_new (attempt.outcome->events, trial->source->n_lines);
      if (earlier->is_cut)
        return NULL;
      attempt_clear (&attempt);
    }

  attempt = run_watched (bench, first, index + 1, side, error);
  if (attempt.outcome == NULL)
    return NULL;

  events = snail_events_new (attempt.outcome->events, trial->source->n_lines);
  facts.verdict = judge_watched (&attempt, events, index + 1 - first, tried->verdict);
  facts.crash =
      events->is_cut && trial->report != NULL ? &trial->report->crash : &attempt.report->crash;
  if (attempt.report->cases->len == index + 1 - first && !events->is_cut)
    facts.printed = ((const SnailCase *) attempt.report->cases->pdata[index - first])->found;

  return snail_watch_new (trial->source, events, &facts);
}

/* A case is watched by itself, unless it fails only after others. */
static SnailWatch *
watch_case (const Bench *bench, guint index, GError **error)
{
  const SnailTrial *trial = bench->trial;
  g_autoptr (SnailWatch) alone = watch_after (bench, index, index, error);
  GError *failure = NULL;
  SnailWatch *later;

  if (alone == NULL || alone->verdict != SNAIL_VERDICT_CORRECT ||
      get_case (trial, index)->verdict == SNAIL_VERDICT_CORRECT || index == 0 ||
      snail_trial_takes_one_case (trial) ||
      find_longest_side (trial, 0, index) > SNAIL_MAX_WATCHED_SIDE)
    return g_steal_pointer (&alone);

  later = watch_after (bench, 0, index, &failure);
  if (failure == NULL)
    return later != NULL ? later : g_steal_pointer (&alone);

  g_propagate_error (error, failure);
  return NULL;
}

/* A failure comes first, and then the size that shows most. */
static guint
choose_case (const SnailTrial *self)
{
  guint best = 0;

  for (guint i = 1; i < self->cases->len; i++)
    {
      int gain = (get_case (self, i)->verdict > SNAIL_VERDICT_CORRECT) -
                 (get_case (self, best)->verdict > SNAIL_VERDICT_CORRECT);

      if (gain > 0 || (gain == 0 && snail_rank_side (get_case (self, i)->spiral.rows) <
                                        snail_rank_side (get_case (self, best)->spiral.rows)))
        best = i;
    }

  return best;
}

static gboolean
is_watchable (const SnailTrial *self, guint index)
{
  return find_longest_side (self, index, index + 1) <= SNAIL_MAX_WATCHED_SIDE;
}

/* Returns the workshop with the program compiled, or else what the compiler said in @errors. */
static SnailWorkshop *
open_workshop (SnailSource *source, const SnailMonitor *monitor, char **errors, GError **error)
{
  g_autoptr (SnailWorkshop) workshop = snail_workshop_new (source, monitor, error);
  g_autoptr (SnailOutcome) compiled =
      workshop != NULL ? snail_workshop_compile (workshop, error) : NULL;
  g_autofree char *excerpt = NULL;

  if (compiled == NULL)
    return NULL;
  if (compiled->ending == SNAIL_ENDING_NORMAL)
    return g_steal_pointer (&workshop);

  excerpt = g_strndup (compiled->errors, strcspn (compiled->errors, "\n"));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The compiler did not work: %s"), excerpt);
  *errors = g_steal_pointer (&compiled->errors);
  return NULL;
}

SnailTrial *
snail_trial_new (SnailSource *source,
                 const SnailQuestion *question,
                 double time_limit,
                 const SnailMonitor *monitor,
                 GError **error)
{
  g_autoptr (SnailTrial) self = g_atomic_rc_box_new (SnailTrial);
  g_autoptr (SnailWorkshop) workshop = NULL;
  g_autofree char *errors = NULL;
  Bench bench = { self };

  *self = (SnailTrial){ snail_source_ref (source), question->problem, .time_limit = time_limit,
                        .cases = g_array_new (FALSE, FALSE, sizeof (SnailTriedCase)) };
  if (!add_cases (self, question, error))
    return NULL;

  bench.workshop = workshop = open_workshop (source, monitor, &errors, error);
  if (errors != NULL && read_complaint (self, errors))
    g_clear_error (error);
  else if (workshop == NULL || !find_verdicts (self, &bench, error))
    return NULL;

  self->shown_case = choose_case (self);
  if (self->verdict == SNAIL_VERDICT_CORRECT || self->verdict == SNAIL_VERDICT_NOT_COMPILED ||
      !is_watchable (self, self->shown_case))
    return g_steal_pointer (&self);

  self->watch = watch_case (&bench, self->shown_case, error);
  return self->watch != NULL ? g_steal_pointer (&self) : NULL;
}

SnailWatch *
snail_trial_watch (const SnailTrial *self, guint index, const SnailMonitor *monitor, GError **error)
{
  g_autoptr (SnailWorkshop) workshop = NULL;
  g_autofree char *errors = NULL;

  if (is_watchable (self, index))
    workshop = open_workshop (self->source, monitor, &errors, error);
  else
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                 _ ("A program can be watched only up to a side of %d"), SNAIL_MAX_WATCHED_SIDE);

  return workshop != NULL ? watch_case (&(Bench){ self, workshop }, index, error) : NULL;
}

SnailTrial *
snail_trial_ref (SnailTrial *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailTrial *self = data;

  snail_source_unref (self->source);
  g_array_unref (self->cases);
  g_free (self->output);
  g_clear_pointer (&self->report, snail_report_free);
  g_free (self->error_message);
  g_free (self->error_quote);
  g_clear_pointer (&self->watch, snail_watch_unref);
}

void
snail_trial_unref (SnailTrial *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

GArray *
snail_trial_list_sizes (const SnailTrial *self, SnailVerdict least)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->cases->len; i++)
    {
      guint size = (guint) get_case (self, i)->spiral.rows;
      guint place = 0;

      while (place < sizes->len && g_array_index (sizes, guint, place) < size)
        place++;
      if (get_case (self, i)->verdict >= least &&
          (place == sizes->len || g_array_index (sizes, guint, place) > size))
        g_array_insert_val (sizes, place, size);
    }

  return sizes;
}

#include "snail-run-advice.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-crash-advice.h"
#include "snail-grouping.h"
#include "snail-line.h"

#define MAX_QUOTED_LINES 6
#define MAX_QUOTED_CHARACTERS 100
#define MAX_NOTED_CHANGES 4

/* Returned by value, so that it can stand among printf arguments. */
typedef struct
{
  char text[160];
} Element;

/* A cell as the student's code has it, such as "snail[2][0]". */
static Element
name_element (const SnailWatch *watch, SnailCell cell, guint beat)
{
  g_autofree char *array = snail_watch_name_array (watch, beat);
  g_autofree char *name = g_utf8_substring (array, 0, MIN (g_utf8_strlen (array, -1), 24));
  Element element;

  g_snprintf (element.text, sizeof element.text, "%s[%" PRId64 "][%" PRId64 "]", name,
              cell.row + watch->origin, cell.col + watch->origin);
  return element;
}

G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append (text, text->len > 0 ? " " : "");
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* One write */

static SnailCell
find_due_cell (const SnailWatch *watch, gint64 number)
{
  return snail_spiral_cell_of_step (&watch->spiral,
                                    snail_spiral_step_of_number (&watch->spiral, number));
}

/* The heading that leads from one cell to its neighbor, or -1. */
static int
find_heading (SnailCell from, SnailCell to)
{
  for (int heading = 0; heading < SNAIL_N_HEADINGS; heading++)
    if (snail_cells_equal (snail_cell_move (from, heading, 1), to))
      return heading;

  return -1;
}

/* Whether @write is in the cell that comes after that of the write before it, or in the first. */
static gboolean
is_in_next_cell (const SnailWatch *watch, guint index)
{
  const SnailWrite *write = snail_watch_get_write (watch, index);
  gboolean is_first = index == 0 || write[-1].beat <= watch->first_beat;

  return snail_spiral_contains (&watch->spiral, write->cell) && (is_first || write[-1].is_right) &&
         snail_spiral_step_of_cell (&watch->spiral, write->cell) ==
             1 + (is_first ? 0 : snail_spiral_step_of_cell (&watch->spiral, write[-1].cell));
}

static char *
describe_wrong_write (const SnailWatch *watch, guint index)
{
  const SnailWrite *write = snail_watch_get_write (watch, index);
  int line = snail_watch_get_line (watch, write->beat);
  Element place = name_element (watch, write->aim, write->beat);

  if (snail_events_get_array (watch->events, watch->array)->is_shared)
    return g_strdup_printf (_ ("line %d put %" PRId64 " in every row at once, so also in %s"), line,
                            write->number, place.text);
  if (snail_spiral_has_number (&watch->spiral, write->number) && !is_in_next_cell (watch, index))
    /* Translators: Each %s is a cell, such as a[1][2]. */
    return g_strdup_printf (
        _ ("line %d put %" PRId64 " in %s, but it belongs in %s"), line, write->number, place.text,
        name_element (watch, find_due_cell (watch, write->number), write->beat).text);
  if (snail_spiral_contains (&watch->spiral, write->cell))
    return g_strdup_printf (_ ("line %d put %" PRId64 " in %s, where %" PRId64 " belongs"), line,
                            write->number, place.text,
                            snail_spiral_number_of_cell (&watch->spiral, write->cell));

  return g_strdup_printf (_ ("line %d put %" PRId64 " in %s, which is outside the grid"), line,
                          write->number, place.text);
}

/* How the move to a wrong cell differs from the spiral's, if the program walks from cell to cell.
 */
static gboolean
tell_move (GString *text, const SnailWatch *watch, guint index)
{
  const SnailWrite *write = snail_watch_get_write (watch, index);
  int before, taken, due;

  if (index == 0 || !write[-1].is_right || write[-1].number != write->number - 1 ||
      write[-1].beat <= watch->first_beat ||
      !snail_spiral_has_number (&watch->spiral, write->number))
    return FALSE;

  before = write[-1].number > watch->spiral.first
               ? find_heading (find_due_cell (watch, write->number - 2), write[-1].cell)
               : -1;
  taken = find_heading (write[-1].cell, write->aim);
  due = find_heading (write[-1].cell, find_due_cell (watch, write->number));

  if (snail_cells_equal (write[-1].cell, write->cell))
    say (text, _ ("After %" PRId64 ", the walk was in the same cell again."), write[-1].number);
  else if (taken < 0 || before < 0 || !watch->was_even ||
           snail_watch_find_write (watch, find_due_cell (watch, write->number), write->beat) !=
               NULL)
    return FALSE;
  else if (due == before)
    say (text,
         _ ("After %" PRId64
            ", the walk turned, although the cell ahead was inside the grid and empty."),
         write[-1].number);
  else if (taken != before)
    say (text, _ ("After %" PRId64 ", the walk turned, but the wrong way."), write[-1].number);
  else if (!snail_spiral_contains (&watch->spiral, write->aim))
    say (text, _ ("After %" PRId64 ", the walk went straight on, past the edge of the grid."),
         write[-1].number);
  else if (write->old != SNAIL_ANSWER_BLANK)
    say (text,
         _ ("After %" PRId64 ", the walk went straight on, into the cell that held %" PRId64 "."),
         write[-1].number, write->old);
  else
    say (text, _ ("After %" PRId64 ", the walk went straight on where the spiral turns."),
         write[-1].number);

  return TRUE;
}

static void
tell_landing (GString *text, const SnailWatch *watch, const SnailWrite *write)
{
  const SnailArray *array = snail_events_get_array (watch->events, watch->array);

  if (array->is_shared)
    say (text, _ ("The rows that line %d made are one and the same list."),
         snail_watch_get_line (watch, array->beat));
  else if (!snail_cells_equal (write->aim, write->cell))
    say (text, _ ("Python counts a negative index from the far end, so that is %s."),
         name_element (watch, write->cell, write->beat).text);
  else if (write->old != SNAIL_ANSWER_BLANK)
    say (text, _ ("That overwrote %" PRId64 "."), write->old);
}

/* The fault */

/* How many numbers, from the first, were written into their cells before @beat and are still there.
 */
static gint64
count_in_place (const SnailWatch *watch, guint beat)
{
  gint64 count = 0;

  for (; count < snail_spiral_count_cells (&watch->spiral); count++)
    {
      const SnailWrite *write = snail_watch_find_write (
          watch, snail_spiral_cell_of_step (&watch->spiral, count + 1), beat);

      /* A 0 changes nothing in an array of zeros. */
      if (write != NULL ? !write->is_right
                        : snail_spiral_number_of_step (&watch->spiral, count + 1) != 0)
        break;
    }

  return count;
}

static void
tell_progress (GString *text, const SnailWatch *watch, guint beat)
{
  gint64 count = count_in_place (watch, beat);

  if (watch->writes->len > 0 && snail_watch_get_write (watch, 0)->beat <= watch->first_beat)
    say (text, "%s", _ ("The array still held numbers from the case before."));
  else if (count == snail_spiral_count_cells (&watch->spiral))
    say (text, "%s",
         watch->fault == SNAIL_RUN_FAULT_WRONG_WRITE
             ? _ ("The grid was complete, but the program went on writing.")
             : _ ("The grid was complete and right."));
  else if (count > 1)
    say (text, _ ("%" PRId64 " to %" PRId64 " went to the right cells."), watch->spiral.first,
         snail_spiral_number_of_step (&watch->spiral, count));
}

static char *
describe_crash (const SnailWatch *watch)
{
  g_autoptr (GArray) misses = snail_watch_list_misses (watch);
  SnailCrashReport crash = watch->crash;
  const SnailSubscript *miss;

  crash.source_line = snail_watch_get_fault_line (watch);
  if (misses->len == 0)
    return snail_advice_describe_error (&crash);

  miss = &g_array_index (misses, SnailSubscript, 0);
  if (miss->array == 0)
    /* Translators: As in "on line 9, dr[d] is dr[4], but the indices of dr go from 0 to 3". */
    return g_strdup_printf (_ ("on line %1$d, %2$s is %3$s[%4$" PRId64
                               "], but the indices of %3$s go from 0 to %5$" PRId64),
                            (int) crash.source_line, miss->text, miss->name, miss->index.row,
                            miss->length.row - 1);

  /* Translators: As in "on line 9, a[r][c] is a[0][3], but the last cell of a is a[2][2]". */
  return g_strdup_printf (_ ("on line %1$d, %2$s is %3$s[%4$" PRId64 "][%5$" PRId64
                             "], but the array goes from %3$s[0][0] to %3$s[%6$" PRId64
                             "][%7$" PRId64 "]"),
                          (int) crash.source_line, miss->text, miss->name, miss->index.row,
                          miss->index.col, miss->length.row - 1, miss->length.col - 1);
}

static char *
describe_unfinished (const SnailWatch *watch)
{
  gint64 step = count_in_place (watch, watch->last_beat) + 1;

  return g_strdup_printf (
      _ ("the program ended, and %" PRId64 " was never put in %s"),
      snail_spiral_number_of_step (&watch->spiral, step),
      name_element (watch, snail_spiral_cell_of_step (&watch->spiral, step), watch->last_beat)
          .text);
}

static char *
describe_fault (const SnailWatch *watch)
{
  g_autoptr (GArray) lines = snail_watch_list_lines (watch, watch->lead_beat, watch->fault_beat);
  g_autofree char *ranges = snail_join_ranges (lines);

  switch (watch->fault)
    {
    case SNAIL_RUN_FAULT_WRONG_WRITE:
      return describe_wrong_write (watch, watch->fault_write);
    case SNAIL_RUN_FAULT_CRASH:
      return describe_crash (watch);
    case SNAIL_RUN_FAULT_ENDLESS:
      return g_strdup_printf (
          ngettext ("line %s was still running when the program was stopped",
                    "lines %s were still repeating when the program was stopped", lines->len),
          ranges);
    case SNAIL_RUN_FAULT_UNFINISHED:
      return describe_unfinished (watch);
    default:
      return g_strdup (_ ("the array was right, so the fault is in the printing"));
    }
}

static void
say_clause (GString *text, char *owned_clause)
{
  g_autofree char *clause = owned_clause;
  g_autofree char *sentence = snail_capitalize (clause);

  say (text, "%s.", sentence);
}

static gboolean
is_array_too_small (const SnailWatch *watch)
{
  SnailCell size = snail_events_get_array (watch->events, watch->array)->size;

  return watch->fault == SNAIL_RUN_FAULT_UNFINISHED &&
         (size.row < watch->spiral.rows || size.col < watch->spiral.cols);
}

static void
tell_fault (GString *text, const SnailWatch *watch)
{
  const SnailArray *array = snail_events_get_array (watch->events, watch->array);
  gboolean is_write = watch->fault == SNAIL_RUN_FAULT_WRONG_WRITE;

  if (watch->fault != SNAIL_RUN_FAULT_PRINTING)
    tell_progress (text, watch, watch->fault_beat - is_write);
  say_clause (text, describe_fault (watch));
  if (is_array_too_small (watch))
    say (text, _ ("The array is only %" PRId64 "×%" PRId64 "."), array->size.row, array->size.col);
  if (is_write)
    {
      const SnailWrite *write = snail_watch_get_write (watch, watch->fault_write);
      gboolean is_wrapped = !snail_cells_equal (write->aim, write->cell);

      if (is_wrapped || array->is_shared || !tell_move (text, watch, watch->fault_write))
        tell_landing (text, watch, write);
    }
}

/* Any stop */

/* The first of the writes of @beat, or their count in all if it has none. */
static guint
find_beat_write (const SnailWatch *watch, guint beat)
{
  guint index = 0;

  while (index < watch->writes->len &&
         (snail_watch_get_write (watch, index)->beat != beat || beat == watch->first_beat))
    index++;

  return index;
}

static void
tell_beat (GString *text, const SnailWatch *watch, guint beat)
{
  guint index = find_beat_write (watch, beat);
  const SnailWrite *write =
      index < watch->writes->len ? snail_watch_get_write (watch, index) : NULL;
  int line = snail_watch_get_line (watch, beat);

  if (beat == watch->first_beat)
    say (text, "%s",
         beat > 0 ? _ ("The earlier cases have run, and this one is about to.")
                  : _ ("The program is about to start."));
  else if (write != NULL && !write->is_right && watch->verdict != SNAIL_VERDICT_CORRECT)
    say_clause (text, describe_wrong_write (watch, index));
  else if (write != NULL)
    say (text, _ ("Line %d put %" PRId64 " in %s."), line, write->number,
         name_element (watch, write->aim, beat).text);
  else if (beat < watch->last_beat)
    say (text, _ ("Line %d ran."), line);

  if (write != NULL)
    tell_landing (text, watch, write);
  if (beat < watch->last_beat)
    return;

  if (watch->events->is_cut)
    say (text, "%s", _ ("Here Snail stopped watching."));
  else if (watch->verdict == SNAIL_VERDICT_CRASHED)
    say (text, _ ("The program crashed on line %d."), line);
  else
    say (text, "%s",
         watch->verdict == SNAIL_VERDICT_CORRECT ? _ ("The program ended, with the right output.")
                                                 : _ ("The program ended."));
}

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
updates (const char *code, const char *name)
{
  g_autofree char *word = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("[-+*%%]=|\\+\\+|--|\\b%1$s\\b.*=.*\\b%1$s\\b", word);

  return g_regex_match_simple (pattern, code, 0, 0);
}

static char *
note_beat (const SnailWatch *watch, guint beat)
{
  const SnailBeat *ran = snail_events_get_beat (watch->events, beat);
  g_auto (GStrv) variables = g_strsplit (ran->after, "\t", -1);
  guint index = find_beat_write (watch, beat);
  GString *note = g_string_new (NULL);
  int count = 0;

  if (index < watch->writes->len)
    g_string_printf (note, "%s = %" PRId64,
                     name_element (watch, snail_watch_get_write (watch, index)->aim, beat).text,
                     snail_watch_get_write (watch, index)->number);

  for (char **name = variables; *name != NULL && count < MAX_NOTED_CHANGES; name++)
    {
      const char *value = split_variable (*name);
      g_autofree char *old = value != NULL ? snail_variables_find (ran->before, *name) : NULL;

      if (value == NULL || is_list (value) || g_strcmp0 (old, value) == 0)
        continue;

      g_string_append (note, note->len > 0 ? ", " : "");
      if (old != NULL && updates (watch->source->code[ran->line - 1], *name))
        g_string_append_printf (note, "%s: %s → %s", *name, old, value);
      else
        g_string_append_printf (note, "%s = %s", *name, value);
      count++;
    }

  return g_string_free (note, FALSE);
}

static void
clear_note (gpointer data)
{
  g_free (((SnailLineNote *) data)->note);
}

static GArray *
list_notes (const SnailWatch *watch, const GArray *lines, guint from, guint to)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (SnailLineNote));

  g_array_set_clear_func (notes, clear_note);
  for (guint i = 0; i < lines->len; i++)
    {
      SnailLineNote note = { (int) g_array_index (lines, guint, i) };
      guint beat = to;

      while (beat > from && snail_watch_get_line (watch, beat) != note.line)
        beat--;
      note.beat = beat;
      note.note = note_beat (watch, beat);
      g_array_append_val (notes, note);
    }

  return notes;
}

/* A table, such as that of the directions, is shown where the marked lines look into it. */
static gboolean
is_indexed (const SnailWatch *watch, const GArray *lines, const char *name)
{
  g_autofree char *subscript = g_strconcat (name, "[", NULL);

  for (guint i = 0; i < lines->len; i++)
    if (strstr (watch->source->code[g_array_index (lines, guint, i) - 1], subscript) != NULL)
      return TRUE;

  return FALSE;
}

static char *
list_variables (const SnailWatch *watch, const GArray *lines, guint beat)
{
  g_auto (GStrv) variables =
      g_strsplit (snail_events_get_beat (watch->events, beat)->after, "\t", -1);
  GString *text = g_string_new (NULL);

  for (char **name = variables; *name != NULL; name++)
    {
      const char *value = split_variable (*name);

      /* A line may break between two variables, but not within one. */
      if (value != NULL && (!is_list (value) || is_indexed (watch, lines, *name)))
        g_string_append_printf (text, "%s%s\u00a0=\u00a0%s", text->len > 0 ? "   " : "", *name,
                                value);
    }

  return g_string_free (text, FALSE);
}

static char *
make_caption (const SnailWatch *watch, guint from, guint beat, gboolean is_fault)
{
  guint count = 0;

  while (count < watch->writes->len && snail_watch_get_write (watch, count)->beat <= from &&
         snail_watch_get_write (watch, count)->beat < beat)
    count++;

  if (from >= beat && !is_fault)
    return g_strdup (beat > watch->first_beat ? _ ("The line that has just run") : "");
  if (is_fault && watch->fault != SNAIL_RUN_FAULT_WRONG_WRITE && watch->events->is_cut)
    return g_strdup (_ ("The lines that ran last"));
  if (count == 0 || snail_watch_get_write (watch, count - 1)->beat <= watch->first_beat)
    return g_strdup (_ ("The lines that have run so far"));

  return g_strdup_printf (_ ("The lines that have run since %" PRId64 " was written"),
                          snail_watch_get_write (watch, count - 1)->number);
}

SnailStop
snail_advice_tell_stop (const SnailWatch *watch, guint from, guint beat)
{
  SnailStop self = { .is_fault =
                         watch->fault != SNAIL_RUN_FAULT_NONE && beat == watch->fault_beat };
  guint lead = self.is_fault ? watch->lead_beat : MAX (from, watch->first_beat + 1);
  g_autoptr (GArray) lines = snail_watch_list_lines (watch, lead, beat);
  GString *text = g_string_new (NULL);

  if (self.is_fault)
    tell_fault (text, watch);
  else
    tell_beat (text, watch, beat);

  self.sentences = g_string_free (text, FALSE);
  self.caption = make_caption (watch, lead, beat, self.is_fault);
  self.notes = list_notes (watch, lines, lead, beat);
  self.variables = list_variables (watch, lines, beat);

  /* The other faults lie in no one line. */
  if (beat > watch->first_beat && (!self.is_fault || watch->fault <= SNAIL_RUN_FAULT_CRASH))
    self.line = snail_watch_get_line (watch, beat);
  return self;
}

void
snail_stop_clear (SnailStop *self)
{
  g_clear_pointer (&self->sentences, g_free);
  g_clear_pointer (&self->caption, g_free);
  g_clear_pointer (&self->notes, g_array_unref);
  g_clear_pointer (&self->variables, g_free);
}

/* The whole trial */

char *
snail_advice_name_trial (const SnailTrial *trial)
{
  g_autoptr (GArray) failed = snail_trial_list_sizes (trial, SNAIL_VERDICT_CORRECT + 1);
  g_autoptr (GArray) worst = snail_trial_list_sizes (trial, trial->verdict);
  g_autofree char *worst_sizes = snail_join_ranges (worst);
  g_autofree char *sizes = snail_join_ranges (failed);
  const char *verdict = snail_advice_name_verdict (trial->verdict);

  if (trial->verdict == SNAIL_VERDICT_CORRECT || trial->verdict == SNAIL_VERDICT_NOT_COMPILED)
    return g_strdup (verdict);

  if (worst->len > 0 && worst->len < failed->len)
    /* Translators: A verdict, the sizes that have it, and all the sizes that fail, such as "1,
     * 3–10". */
    return g_strdup_printf (_ ("%s at N = %s; it fails at N = %s"), verdict, worst_sizes, sizes);

  /* Translators: A verdict, such as "Wrong numbers", and sizes, such as "3–10". */
  return g_strdup_printf (_ ("%s at N = %s"), verdict, sizes);
}

/* What the plain run alone shows. */
static char *
sum_up_outcome (const SnailTrial *trial, int index_base)
{
  if (trial->verdict == SNAIL_VERDICT_NOT_COMPILED)
    return g_strdup_printf (_ ("line %d: %s"), trial->error_line, trial->error_message);
  if (trial->ending == SNAIL_ENDING_TIME_LIMIT)
    return g_strdup_printf (_ ("the program was stopped at the time limit of %g s"),
                            trial->time_limit);
  if (trial->ending == SNAIL_ENDING_OUTPUT_LIMIT)
    return g_strdup_printf (_ ("the program was stopped after it had printed %d MiB"),
                            SNAIL_MAX_OUTPUT_MIB);
  if (trial->ending == SNAIL_ENDING_ERROR)
    return snail_advice_describe_error (&trial->report->crash);
  if (trial->verdict == SNAIL_VERDICT_CORRECT)
    return g_strdup_printf (_ ("every case is right (%s in all)"),
                            snail_group_digits (trial->cases->len).text);
  if (trial->report->n_cases == 0)
    return g_strdup (_ ("no grid of numbers was printed"));

  return snail_advice_sum_up_report (trial->report, index_base);
}

char *
snail_advice_sum_up_trial (const SnailTrial *trial, int index_base)
{
  const SnailWatch *watch = trial->watch;
  g_autofree char *fault = NULL;

  if (watch == NULL || watch->fault == SNAIL_RUN_FAULT_NONE ||
      (watch->fault == SNAIL_RUN_FAULT_PRINTING && trial->verdict == SNAIL_VERDICT_WRONG_FORMAT))
    return sum_up_outcome (trial, index_base);

  fault = describe_fault (watch);
  /* Translators: %s is a fault, such as "line 9 put 7 in a[1][1], but it belongs in a[2][0]". */
  return g_strdup_printf (_ ("with N = %" PRId64 ", %s"),
                          snail_trial_get_case (trial, trial->shown_case)->spiral.rows, fault);
}

static void
quote (GPtrArray *sections, const char *lead, const char *text, gint64 first)
{
  SnailSection *section = snail_section_continue (sections, SNAIL_SECTION_CODE, g_strdup (lead));

  for (SnailLine line = SNAIL_LINE_INIT (text);
       snail_line_next (&line) && line.number < first + MAX_QUOTED_LINES;)
    {
      glong length = g_utf8_strlen (line.start, line.end - line.start);
      g_autofree char *start =
          g_utf8_substring (line.start, 0, MIN (length, MAX_QUOTED_CHARACTERS));

      if (line.number >= first)
        snail_section_add (section, "%s%s", start, length > MAX_QUOTED_CHARACTERS ? "…" : "");
    }
}

static void
explain_outcome (GPtrArray *sections, const SnailTrial *trial, int index_base)
{
  const SnailReport *report = trial->report;
  const SnailCase *worst = snail_report_get_worst_case (report);
  gint64 line = trial->verdict == SNAIL_VERDICT_WRONG_FORMAT
                    ? snail_faults_get_line (&report->faults)
                : worst != NULL ? worst->line
                                : 1;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *lead =
      g_strdup_printf (_ ("What it printed, from line %" PRId64 ":"), MAX (line, 1));

  if (trial->verdict == SNAIL_VERDICT_WRONG_FORMAT && snail_faults_get_line (&report->faults) > 0)
    {
      snail_advice_explain_format (sections, &report->faults);
      ((SnailSection *) sections->pdata[sections->len - 1])->lead =
          g_strdup (_ ("In its output, by the output’s own line numbers:"));
    }
  else
    {
      say_clause (text, sum_up_outcome (trial, index_base));
      snail_section_add (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), "%s", text->str);
    }

  if (trial->verdict == SNAIL_VERDICT_WRONG_FORMAT || trial->verdict == SNAIL_VERDICT_WRONG_NUMBERS)
    quote (sections, lead, trial->output, MAX (line, 1));
}

static gboolean
never_flushes (const SnailSource *source)
{
  g_autofree char *code = g_strjoinv ("\n", source->code);

  return g_regex_match_simple (
      "(?s)\\A(?!.*\\b(?:flush|close|try) ?\\().*\\bnew (?:Buffered|Print)Writer\\b", code, 0, 0);
}

GPtrArray *
snail_advice_explain_trial (const SnailTrial *trial, const SnailWatch *watch, int index_base)
{
  GPtrArray *sections = snail_sections_new ();
  SnailRunFault fault = watch != NULL ? watch->fault : SNAIL_RUN_FAULT_NONE;
  gboolean fails = watch != NULL ? watch->verdict != SNAIL_VERDICT_CORRECT || watch == trial->watch
                                 : trial->verdict != SNAIL_VERDICT_CORRECT;
  const SnailCrashReport *crash = watch != NULL && watch->verdict == SNAIL_VERDICT_CRASHED
                                      ? &watch->crash
                                      : &trial->report->crash;
  SnailSection *remarks;

  if (trial->verdict == SNAIL_VERDICT_NOT_COMPILED)
    {
      g_autofree char *lead =
          g_strdup_printf (_ ("The compiler says of line %d:"), trial->error_line);

      quote (sections, lead, trial->error_quote, 1);
    }
  else if (fails && trial->verdict == SNAIL_VERDICT_CORRECT)
    {
      snail_section_add (
          snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), "%s",
          _ ("This size was right among the other cases, but as the only case it is not."));
    }
  else if (fails && (fault == SNAIL_RUN_FAULT_NONE || fault == SNAIL_RUN_FAULT_PRINTING ||
                     fault == SNAIL_RUN_FAULT_ENDLESS))
    {
      explain_outcome (sections, trial, index_base);
    }

  if (fails && crash->message != NULL &&
      (fault == SNAIL_RUN_FAULT_NONE || fault == SNAIL_RUN_FAULT_CRASH))
    snail_advice_quote_error (sections, crash);

  remarks = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  if (watch != NULL && watch->first_beat > 0)
    snail_section_add (
        remarks, "%s",
        _ ("By itself, this size is right. It fails only after the cases before it."));
  if (watch != NULL && is_array_too_small (watch) && watch->first_beat == 0 &&
      !snail_trial_takes_one_case (trial))
    snail_section_add (
        remarks, "%s",
        _ ("The first number of its input was 1, the number of test cases. N came after that."));
  if (fault == SNAIL_RUN_FAULT_WRONG_WRITE && watch->verdict == SNAIL_VERDICT_TIMED_OUT)
    snail_section_add (remarks, "%s", _ ("After that, the program did not end."));
  if (fault == SNAIL_RUN_FAULT_WRONG_WRITE && watch->verdict == SNAIL_VERDICT_CRASHED)
    snail_section_add (remarks, _ ("After that, the program crashed on line %d."),
                       snail_watch_get_line (watch, watch->last_beat));
  if (fails && trial->output != NULL && trial->output[0] == '\0' && never_flushes (trial->source))
    snail_section_add (
        remarks, "%s",
        _ ("The program has a writer that holds its output back, and it never calls flush() or close()."));
  if (watch != NULL && fault == SNAIL_RUN_FAULT_NONE &&
      watch->verdict == SNAIL_VERDICT_WRONG_NUMBERS && !watch->has_printed)
    snail_section_add (remarks, "%s",
                       _ ("Given this one case, the program ended without printing it."));
  else if (watch != NULL && watch->array == 0 && fault == SNAIL_RUN_FAULT_NONE)
    snail_section_add (
        remarks, "%s",
        _ ("Snail found no two-dimensional array that holds the numbers, so it cannot show the walk."));
  else if (watch != NULL && watch->events->is_cut && fault == SNAIL_RUN_FAULT_NONE)
    snail_section_add (remarks, "%s",
                       _ ("The program runs too many lines to be watched to its end."));
  if (trial->source->file_line > 0)
    snail_section_add (
        remarks,
        _ ("Line %d names a file, and Snail put the input there. A judge has no such file, so remove that line before you submit."),
        trial->source->file_line);

  snail_sections_drop_empty (sections);
  return sections;
}

#include "snail-watch.h"

#include <string.h>

#define SPAN (SNAIL_MAX_WATCHED_SIDE + SNAIL_WATCHED_RIM)
#define MAX_ORIGIN 2
#define N_ORIENTATIONS 8

/* With nothing printed to go by, fewer right writes than this could be a table of visited cells. */
#define TELLING_WRITES 3

const SnailChoice snail_run_faults[] = {
  [SNAIL_RUN_FAULT_NONE] = { "none" },
  [SNAIL_RUN_FAULT_WRONG_WRITE] = { "wrong-write" },
  [SNAIL_RUN_FAULT_CRASH] = { "crash" },
  [SNAIL_RUN_FAULT_ENDLESS] = { "endless" },
  [SNAIL_RUN_FAULT_UNFINISHED] = { "unfinished" },
  [SNAIL_RUN_FAULT_PRINTING] = { "printing" },
  { NULL },
};

/* Finding the grid: every array is tried as one, in every place */

/* What speaks for a reading, the weightiest first. */
enum
{
  MERIT_RIGHT,
  MERIT_PRINTED,
  MERIT_WRITTEN,
  MERIT_EVEN,
  MERIT_RIGHT_WRITES,
  MERIT_NUMBERS,
  N_MERITS
};

typedef struct
{
  int array;
  int origin;
  SnailSpiral spiral;
  GArray *writes;
  guint n_left_over;
  gint64 cells[SPAN][SPAN]; /* By the array's own indices. */
  gint64 merits[N_MERITS];
} Reading;

static gint64 *
locate (Reading *self, SnailCell cell)
{
  return &self->cells[cell.row + self->origin][cell.col + self->origin];
}

static SnailCell
get_cell (const Reading *self, gint64 index)
{
  return (SnailCell){ index / self->spiral.cols, index % self->spiral.cols };
}

static const SnailWrite *
find_write (const GArray *writes, SnailCell cell, guint beat)
{
  for (guint i = writes->len; i-- > 0;)
    {
      const SnailWrite *write = &g_array_index (writes, SnailWrite, i);

      if (write->beat <= beat && snail_cells_equal (write->cell, cell))
        return write;
    }

  return NULL;
}

static void
add_write (Reading *self, guint beat, SnailCell cell, gint64 number)
{
  const SnailWrite *last = find_write (self->writes, cell, beat);
  SnailWrite write = { beat,
                       cell,
                       cell,
                       number,
                       last != NULL ? last->number : SNAIL_ANSWER_BLANK,
                       snail_spiral_contains (&self->spiral, cell) &&
                           snail_spiral_number_of_cell (&self->spiral, cell) == number };

  self->merits[MERIT_RIGHT_WRITES] += write.is_right;
  self->merits[MERIT_NUMBERS] +=
      self->writes->len > 0 &&
      number != g_array_index (self->writes, SnailWrite, self->writes->len - 1).number;
  g_array_append_val (self->writes, write);
}

/* Notes what the grid holds as the walk begins. */
static void
begin_walk (Reading *self, guint first_beat)
{
  self->merits[MERIT_EVEN] = TRUE;
  for (gint64 i = 0; i < snail_spiral_count_cells (&self->spiral); i++)
    {
      gint64 value = *locate (self, get_cell (self, i));

      self->merits[MERIT_EVEN] &= value == *locate (self, (SnailCell){ 0, 0 });
      if (first_beat > 0 && value > 0)
        add_write (self, first_beat, get_cell (self, i), value);
    }

  self->n_left_over = self->writes->len;
  self->merits[MERIT_RIGHT_WRITES] = self->merits[MERIT_NUMBERS] = 0;
}

/* Whether a change clears a cell or builds a wall. That is so for what can be no number of the
 * walk, and for one value that goes into cell after cell outside the grid. */
static gboolean
prepares (const Reading *self, const GArray *changes, guint index, SnailCell cell)
{
  const SnailChange *all = &g_array_index (changes, SnailChange, 0);
  gint64 value = all[index].value;
  gboolean is_number = snail_spiral_has_number (&self->spiral, value);
  gboolean repeats = (index > 0 && all[index - 1].value == value && !all[index - 1].is_new) ||
                     (index + 1 < changes->len && all[index + 1].value == value);

  return (value <= 0 && !is_number) ||
         (repeats && !(is_number && snail_spiral_contains (&self->spiral, cell)));
}

/* An array that is made with its numbers in it, or grows by them, has no other writes. */
static gboolean
is_built (const GArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    if (!g_array_index (changes, SnailChange, i).is_new)
      return FALSE;

  return TRUE;
}

static void
replay (Reading *self, const GArray *changes, guint first_beat)
{
  gboolean counts_new = is_built (changes);
  gboolean has_begun = FALSE;

  for (guint i = 0; i < changes->len; i++)
    {
      const SnailChange *change = &g_array_index (changes, SnailChange, i);
      SnailCell cell = { change->cell.row - self->origin, change->cell.col - self->origin };
      gboolean is_write = change->beat > first_beat && change->value != SNAIL_ANSWER_BLANK &&
                          (change->is_new ? counts_new && change->value != 0
                                          : has_begun || !prepares (self, changes, i, cell));

      if (is_write && !has_begun)
        begin_walk (self, first_beat);
      if (is_write)
        add_write (self, change->beat, cell, change->value);
      has_begun |= is_write;
      *locate (self, cell) = change->value;
    }

  if (!has_begun)
    begin_walk (self, first_beat);
}

/* Some programs clear their array for the next case as soon as it is printed. */
static void
undo_clearing (Reading *self)
{
  while (self->writes->len > 0)
    {
      const SnailWrite *last = &g_array_index (self->writes, SnailWrite, self->writes->len - 1);

      if (last->number > 0 || last->is_right || last->old == SNAIL_ANSWER_BLANK)
        break;

      *locate (self, last->cell) = last->old;
      g_array_set_size (self->writes, self->writes->len - 1);
    }
}

static gboolean
was_printed (const SnailWatchFacts *facts)
{
  return !facts->may_lie_any_way && facts->printed != NULL &&
         facts->verdict < SNAIL_VERDICT_CRASHED &&
         snail_answer_has_shape (facts->printed, facts->spiral.rows, facts->spiral.cols);
}

/* Returns whether the array can be the grid at all. */
static gboolean
weigh (Reading *self, const GArray *changes, const SnailWatchFacts *facts)
{
  gint64 *merits = self->merits;

  merits[MERIT_WRITTEN] = self->writes->len > self->n_left_over;
  merits[MERIT_RIGHT] = merits[MERIT_WRITTEN] || snail_spiral_count_cells (&self->spiral) == 1;
  merits[MERIT_PRINTED] = was_printed (facts);
  for (gint64 i = 0; i < snail_spiral_count_cells (&self->spiral); i++)
    {
      SnailCell cell = get_cell (self, i);
      gint64 value = *locate (self, cell);

      merits[MERIT_RIGHT] &= value == snail_spiral_number_of_cell (&self->spiral, cell);
      merits[MERIT_PRINTED] =
          merits[MERIT_PRINTED] && (value == snail_answer_get (facts->printed, cell) ||
                                    (value == SNAIL_ANSWER_BLANK && !is_built (changes)));
    }

  if (merits[MERIT_RIGHT] || merits[MERIT_PRINTED])
    return TRUE;
  if (facts->may_lie_any_way)
    return merits[MERIT_RIGHT_WRITES] >= TELLING_WRITES;

  /* What is neither right nor printed may be on its way to something else. */
  return !was_printed (facts) && facts->verdict != SNAIL_VERDICT_CORRECT &&
         (!is_built (changes) || (!merits[MERIT_WRITTEN] && merits[MERIT_EVEN] &&
                                  *locate (self, (SnailCell){ 0, 0 }) != SNAIL_ANSWER_BLANK));
}

static gboolean
is_better (const Reading *self, const Reading *best)
{
  for (int i = 0; i < N_MERITS; i++)
    if (self->merits[i] != best->merits[i])
      return self->merits[i] > best->merits[i];

  /* Of arrays that were never written, the last one made is this case's. */
  return !self->merits[MERIT_WRITTEN] && self->array > best->array;
}

/* Within one line, the order of the changes is not known, so that of the numbers is taken. */
static int
compare_changes (gconstpointer a, gconstpointer b)
{
  const SnailChange *one = a, *other = b;

  if (one->beat != other->beat)
    return one->beat > other->beat ? 1 : -1;

  return (one->value > other->value) - (one->value < other->value);
}

/* The changes of each array, in order. A program may make thousands of arrays. */
static GPtrArray *
group_changes (const SnailEvents *events)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  while (groups->len < events->arrays->len)
    g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (SnailChange)));

  for (guint i = 0; i < events->changes->len; i++)
    {
      const SnailChange *change = &g_array_index (events->changes, SnailChange, i);

      if (MAX (change->cell.row, change->cell.col) < SPAN)
        g_array_append_vals (groups->pdata[change->array], change, 1);
    }

  for (guint i = 0; i < groups->len; i++)
    g_array_sort (groups->pdata[i], compare_changes);
  return groups;
}

/* Orientation 0 is the spiral itself, and the rest are its turns and mirror images. */
static SnailSpiral
orient (SnailSpiral spiral, int orientation)
{
  gboolean is_mirrored = orientation >= N_ORIENTATIONS / 2;
  SnailSpiral turned = spiral;

  turned.corner = (spiral.corner + orientation) % 4;
  turned.counterclockwise ^= is_mirrored;
  if ((orientation % 2 == 1) != is_mirrored)
    {
      turned.rows = spiral.cols;
      turned.cols = spiral.rows;
    }

  return turned;
}

static void
try_array (Reading *best,
           const SnailWatch *watch,
           int array,
           GArray *changes,
           const SnailWatchFacts *facts)
{
  SnailCell size = snail_events_get_array (watch->events, array)->size;

  for (int i = 0; i < (MAX_ORIGIN + 1) * (facts->may_lie_any_way ? N_ORIENTATIONS : 1); i++)
    {
      Reading reading = { array, i % (MAX_ORIGIN + 1),
                          orient (facts->spiral, i / (MAX_ORIGIN + 1)) };
      g_autoptr (GArray) writes = g_array_new (FALSE, FALSE, sizeof (SnailWrite));

      if (reading.origin > 0 && (size.row < reading.origin + reading.spiral.rows ||
                                 size.col < reading.origin + reading.spiral.cols))
        continue;

      for (int cell = 0; cell < SPAN * SPAN; cell++)
        reading.cells[cell / SPAN][cell % SPAN] = SNAIL_ANSWER_BLANK;
      reading.writes = writes;
      replay (&reading, changes, watch->first_beat);
      undo_clearing (&reading);

      if (weigh (&reading, changes, facts) && (best->array == 0 || is_better (&reading, best)))
        {
          g_array_unref (best->writes);
          *best = reading;
          g_steal_pointer (&writes);
        }
    }
}

/* Two runs differ from where the shorter one has no case left, and not before its last change. */
static guint
find_first_beat (const SnailEvents *events, const SnailEvents *earlier)
{
  guint n_changes = MIN (earlier->changes->len, events->changes->len);
  guint beat = 0;

  while (beat + 1 < MIN (events->beats->len, earlier->beats->len) &&
         snail_events_get_beat (events, beat + 1)->line ==
             snail_events_get_beat (earlier, beat + 1)->line)
    beat++;

  /* The line that asks for another case is the same in both. */
  return MAX (MAX (beat, 2) - 1,
              n_changes > 0 ? g_array_index (events->changes, SnailChange, n_changes - 1).beat : 0);
}

/* Finding the fault */

static GArray *
find_subscripts (const SnailWatch *self, guint beat, gboolean has_run)
{
  const SnailBeat *ran = snail_events_get_beat (self->events, beat);

  return snail_subscripts_find (beat > 0 ? self->source->code[ran->line - 1] : "",
                                has_run ? ran->after : ran->before, has_run, self->events);
}

static void
find_aim (const SnailWatch *self, SnailWrite *write)
{
  g_autoptr (GArray) subscripts = find_subscripts (self, write->beat, FALSE);

  for (guint i = 0; i < subscripts->len; i++)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);
      SnailCell aim = { subscript->index.row - self->origin, subscript->index.col - self->origin };
      SnailCell reached = { aim.row + (subscript->index.row < 0 ? subscript->length.row : 0),
                            aim.col + (subscript->index.col < 0 ? subscript->length.col : 0) };

      if (subscript->array == self->array && subscript->is_assigned &&
          snail_cells_equal (reached, write->cell))
        write->aim = aim;
    }
}

/* The beat of the last write that starts a stretch up to @end, or else the case's first. */
static guint
find_lead (const SnailWatch *self, guint end)
{
  guint beat = end > 0 ? snail_watch_get_write (self, end - 1)->beat : 0;

  return MIN (MAX (beat, self->first_beat + 1), self->last_beat);
}

static gboolean
find_wrong_write (SnailWatch *self)
{
  const SnailArray *array = snail_events_get_array (self->events, self->array);

  for (guint i = 0; i < self->writes->len; i++)
    {
      const SnailWrite *write = snail_watch_get_write (self, i);

      if (!write->is_right && write->beat > self->first_beat)
        {
          self->fault = SNAIL_RUN_FAULT_WRONG_WRITE;
          self->fault_write = i;
          self->fault_beat = write->beat;
          self->lead_beat = find_lead (self, i);

          /* Where all rows are one, the trouble began as they were made. */
          if (array->is_shared)
            self->lead_beat = MIN (array->beat, self->lead_beat);
          return TRUE;
        }
    }

  return FALSE;
}

static void
find_fault (SnailWatch *self, gboolean is_finished)
{
  guint last_write = find_lead (self, self->writes->len);

  /* A wrong write that was put right again has done no harm. */
  if (self->verdict == SNAIL_VERDICT_CORRECT || self->last_beat == self->first_beat ||
      (!is_finished && find_wrong_write (self)))
    return;

  self->fault_beat = self->last_beat;
  self->lead_beat = last_write;
  if (self->verdict == SNAIL_VERDICT_CRASHED)
    self->fault = SNAIL_RUN_FAULT_CRASH;
  else if (self->verdict == SNAIL_VERDICT_TIMED_OUT)
    self->fault = SNAIL_RUN_FAULT_ENDLESS;
  else if (self->array > 0 && !self->events->is_cut)
    self->fault = is_finished ? SNAIL_RUN_FAULT_PRINTING : SNAIL_RUN_FAULT_UNFINISHED;

  /* What still runs in the second half of the wait is what repeats. */
  if (self->events->is_cut || self->fault == SNAIL_RUN_FAULT_ENDLESS)
    self->lead_beat += (self->last_beat - last_write) / 2;
  else if (self->fault != SNAIL_RUN_FAULT_CRASH && self->writes->len > 0)
    self->lead_beat = MIN (last_write + 1, self->last_beat);
}

SnailWatch *
snail_watch_new (SnailSource *source, SnailEvents *events, const SnailWatchFacts *facts)
{
  SnailWatch *self = g_atomic_rc_box_new (SnailWatch);
  g_autoptr (GPtrArray) changes = group_changes (events);
  Reading best = { .spiral = facts->spiral,
                   .writes = g_array_new (FALSE, FALSE, sizeof (SnailWrite)) };

  *self = (SnailWatch){ snail_source_ref (source),
                        events,
                        facts->verdict,
                        *facts->crash,
                        facts->printed != NULL,
                        .last_beat = events->beats->len - 1 };
  self->crash.message = g_strdup (self->crash.message);
  if (facts->earlier != NULL)
    self->first_beat = MIN (find_first_beat (events, facts->earlier), self->last_beat);

  for (guint array = 1; array < events->arrays->len; array++)
    try_array (&best, self, (int) array, changes->pdata[array], facts);

  self->spiral = best.spiral;
  self->array = best.array;
  self->origin = best.origin;
  self->was_even = best.merits[MERIT_EVEN] != 0;
  self->writes = best.writes;
  for (guint i = 0; i < self->writes->len; i++)
    find_aim (self, &g_array_index (self->writes, SnailWrite, i));

  /* Whoever looks for one seat may stop there. */
  find_fault (self,
              best.merits[MERIT_RIGHT] ||
                  (facts->may_lie_any_way && best.merits[MERIT_RIGHT_WRITES] == best.writes->len));
  if (facts->may_lie_any_way && self->fault == SNAIL_RUN_FAULT_PRINTING &&
      !best.merits[MERIT_RIGHT])
    self->fault = SNAIL_RUN_FAULT_NONE;
  return self;
}

SnailWatch *
snail_watch_ref (SnailWatch *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailWatch *self = data;

  snail_source_unref (self->source);
  snail_events_free (self->events);
  g_free (self->crash.message);
  g_array_unref (self->writes);
}

void
snail_watch_unref (SnailWatch *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Questions about it */

const SnailWrite *
snail_watch_find_write (const SnailWatch *self, SnailCell cell, guint beat)
{
  return find_write (self->writes, cell, beat);
}

/* Java leaves a method at its closing brace. */
static gboolean
is_brace (const char *code)
{
  return code[strspn (code, " \t}")] == '\0';
}

GArray *
snail_watch_list_lines (const SnailWatch *self, guint from, guint to)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree gboolean *has_run = g_new0 (gboolean, self->source->n_lines + 1);

  for (guint beat = from; beat <= to; beat++)
    has_run[snail_watch_get_line (self, beat)] = TRUE;
  for (guint line = 1; line <= (guint) self->source->n_lines; line++)
    if (has_run[line] && (!is_brace (self->source->code[line - 1]) || from == to))
      g_array_append_val (lines, line);

  return lines;
}

int
snail_watch_get_fault_line (const SnailWatch *self)
{
  g_autoptr (GArray) lines = snail_watch_list_lines (self, self->lead_beat, self->fault_beat);

  if (self->fault == SNAIL_RUN_FAULT_WRONG_WRITE || self->fault == SNAIL_RUN_FAULT_CRASH)
    return snail_watch_get_line (self, self->fault_beat);

  return lines->len > 0 ? (int) g_array_index (lines, guint, 0)
                        : snail_watch_get_line (self, self->lead_beat);
}

/* A helper may know the array by several names, and then the line's own is the one. */
char *
snail_watch_name_array (const SnailWatch *self, guint beat)
{
  g_autofree char *ending = g_strdup_printf ("=#%d", self->array);
  char *name = NULL;

  for (guint i = MAX (beat, snail_events_get_array (self->events, self->array)->beat);
       name == NULL && i > 0; i--)
    {
      const SnailBeat *ran = snail_events_get_beat (self->events, i);
      g_auto (GStrv) variables = g_strsplit (ran->after, "\t", -1);

      for (char **variable = variables; *variable != NULL; variable++)
        if (g_str_has_suffix (*variable, ending))
          {
            (*variable)[strlen (*variable) - strlen (ending)] = '\0';
            if (name == NULL || strstr (self->source->code[ran->line - 1], *variable) != NULL)
              {
                g_free (name);
                name = g_strdup (*variable);
              }
          }
    }

  return name != NULL ? name : g_strdup ("");
}

static gboolean
is_out_of_range (const SnailWatch *self, gint64 index, gint64 length)
{
  return index >= length ||
         index <
             (snail_language_get_traits (self->source->toolchain->language)->wraps ? -length : 0);
}

GArray *
snail_watch_list_misses (const SnailWatch *self)
{
  GArray *subscripts = find_subscripts (
      self, self->crash.kind == SNAIL_ERROR_INDEX && !self->events->is_cut ? self->last_beat : 0,
      TRUE);

  for (guint i = subscripts->len; i-- > 0;)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);
      gboolean misses_row = is_out_of_range (self, subscript->index.row, subscript->length.row);

      /* Past a row that is not there, the line never came to the column's ++. */
      if (misses_row ? subscript->array > 0 &&
                           g_regex_match_simple ("\\]\\[.*(?:\\+\\+|--)", subscript->text, 0, 0)
                     : subscript->array == 0 ||
                           !is_out_of_range (self, subscript->index.col, subscript->length.col))
        g_array_remove_index (subscripts, i);
    }

  return subscripts;
}

#include "snail-grid-search.h"

#include <math.h>

#include "snail-expression.h"

#define SPAN (SNAIL_MAX_TRACED_SIDE + SNAIL_TRACED_RIM)
#define MAX_ORIGIN 2
#define N_ORIENTATIONS 8

/* Fewer right writes than this could be those of a table of visited cells. */
#define TELLING_WRITES 3

/* Every array is tried as the grid, in every place. This speaks for one, the weightiest first. */
enum
{
  SCORE_RIGHT,
  SCORE_PRINTED,
  SCORE_WRITTEN,
  SCORE_EVEN,
  SCORE_RIGHT_WRITES,
  SCORE_NUMBERS,
  N_SCORES
};

typedef struct
{
  SnailGrid grid;
  gint64 cells[SPAN][SPAN]; /* By the array's own indices. */
  gint64 scores[N_SCORES];
} Candidate;

static gint64 *
locate (Candidate *self, SnailCell cell)
{
  return &self->cells[cell.row + self->grid.origin][cell.col + self->grid.origin];
}

static SnailCell
get_cell (const SnailSpiral *spiral, gint64 index)
{
  return (SnailCell){ index / spiral->cols, index % spiral->cols };
}

static gboolean
belongs (const SnailSpiral *spiral, SnailCell cell, gint64 number)
{
  return snail_spiral_contains (spiral, cell) &&
         snail_spiral_number_of_cell (spiral, cell) == number;
}

static void
add_write (Candidate *self, guint event, SnailCell cell, gint64 number)
{
  SnailGrid *grid = &self->grid;
  const SnailWrite *last = snail_grid_find_write (grid, cell, event);
  SnailWrite write = { event,
                       cell,
                       cell,
                       number,
                       last != NULL ? last->number : SNAIL_ANSWER_BLANK,
                       belongs (&grid->spiral, cell, number) };

  self->scores[SCORE_RIGHT_WRITES] += write.is_right;
  self->scores[SCORE_NUMBERS] +=
      grid->writes->len > 0 && number != snail_grid_get_write (grid, grid->writes->len - 1)->number;
  g_array_append_val (grid->writes, write);
}

/* Notes what the grid holds as the walk begins. */
static void
begin_walk (Candidate *self, guint first_event)
{
  const SnailSpiral *spiral = &self->grid.spiral;

  self->scores[SCORE_EVEN] = TRUE;
  for (gint64 i = 0; i < snail_spiral_count_cells (spiral); i++)
    {
      gint64 value = *locate (self, get_cell (spiral, i));

      self->scores[SCORE_EVEN] &= value == *locate (self, (SnailCell){ 0, 0 });
      if (first_event > 0 && value > 0)
        add_write (self, first_event, get_cell (spiral, i), value);
    }

  self->grid.n_left_over = self->grid.writes->len;
  self->scores[SCORE_RIGHT_WRITES] = self->scores[SCORE_NUMBERS] = 0;
}

/* Whether a change clears a cell or builds a wall. That is so for what can be no number of the
 * walk, and for one value that goes into cell after cell outside the grid. */
static gboolean
prepares (const SnailSpiral *spiral, const GArray *changes, guint index, SnailCell cell)
{
  const SnailChange *all = &g_array_index (changes, SnailChange, 0);
  gint64 value = all[index].value;
  gboolean is_number = snail_spiral_has_number (spiral, value);
  gboolean repeats = (index > 0 && all[index - 1].value == value && !all[index - 1].is_new) ||
                     (index + 1 < changes->len && all[index + 1].value == value);

  return (value <= 0 && !is_number) ||
         (repeats && !(is_number && snail_spiral_contains (spiral, cell)));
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
replay (Candidate *self, const GArray *changes, guint first_event)
{
  gboolean counts_new = is_built (changes);
  gboolean has_begun = FALSE;

  for (guint i = 0; i < changes->len; i++)
    {
      const SnailChange *change = &g_array_index (changes, SnailChange, i);
      SnailCell cell = { change->cell.row - self->grid.origin,
                         change->cell.col - self->grid.origin };
      gboolean is_write =
          change->event > first_event && change->value != SNAIL_ANSWER_BLANK &&
          (change->is_new ? counts_new && change->value != 0
                          : has_begun || !prepares (&self->grid.spiral, changes, i, cell));

      if (is_write && !has_begun)
        begin_walk (self, first_event);
      if (is_write)
        add_write (self, change->event, cell, change->value);
      has_begun |= is_write;
      *locate (self, cell) = change->value;
    }

  if (!has_begun)
    begin_walk (self, first_event);
}

/* Some programs clear their array for the next case as soon as it is printed. */
static void
undo_clearing (Candidate *self)
{
  GArray *writes = self->grid.writes;

  while (writes->len > 0)
    {
      const SnailWrite *last = snail_grid_get_write (&self->grid, writes->len - 1);

      if (last->number > 0 || last->is_right || last->old == SNAIL_ANSWER_BLANK)
        break;

      *locate (self, last->cell) = last->old;
      g_array_set_size (writes, writes->len - 1);
    }
}

static gboolean
starts_rightly (const SnailGrid *grid)
{
  guint count = 0;

  while (grid->n_left_over + count < grid->writes->len &&
         snail_grid_get_write (grid, grid->n_left_over + count)->is_right)
    count++;

  return count >= TELLING_WRITES;
}

/* Returns whether the array can be the grid at all. */
static gboolean
weigh (Candidate *self, const GArray *changes, const SnailGridQuery *query)
{
  const SnailSpiral *spiral = &self->grid.spiral;
  gint64 *scores = self->scores;

  scores[SCORE_WRITTEN] = self->grid.writes->len > self->grid.n_left_over;
  scores[SCORE_RIGHT] = scores[SCORE_WRITTEN] || query->is_known_right;
  scores[SCORE_PRINTED] = query->printed != NULL;
  for (gint64 i = 0; i < snail_spiral_count_cells (spiral); i++)
    {
      SnailCell cell = get_cell (spiral, i);
      gint64 value = *locate (self, cell);

      scores[SCORE_RIGHT] &= belongs (spiral, cell, value);
      scores[SCORE_PRINTED] =
          scores[SCORE_PRINTED] && (value == snail_answer_get (query->printed, cell) ||
                                    (value == SNAIL_ANSWER_BLANK && !is_built (changes)));
    }

  if (scores[SCORE_RIGHT] || query->is_known_right)
    return scores[SCORE_RIGHT] != 0;
  if (query->may_lie_any_way)
    return scores[SCORE_RIGHT_WRITES] >= TELLING_WRITES;

  /* What is neither right nor printed may be on its way to something else. */
  if (query->printed != NULL)
    return scores[SCORE_PRINTED] || (!is_built (changes) && starts_rightly (&self->grid));

  /* With nothing written or printed, only an array that this case has made can be told for its. */
  if (!scores[SCORE_WRITTEN])
    return changes->len > 0 &&
           g_array_index (changes, SnailChange, changes->len - 1).event > query->first_event &&
           scores[SCORE_EVEN] && *locate (self, (SnailCell){ 0, 0 }) != SNAIL_ANSWER_BLANK;

  return !is_built (changes);
}

static gboolean
is_better (const Candidate *self, const Candidate *best)
{
  for (int i = 0; i < N_SCORES; i++)
    if (self->scores[i] != best->scores[i])
      return self->scores[i] > best->scores[i];

  /* Of arrays that were never written, the last one made is this case's. */
  return !self->scores[SCORE_WRITTEN] && self->grid.array > best->grid.array;
}

/* Within one line, the order of the changes is not known, so that of the numbers is taken. */
static int
compare_changes (gconstpointer a, gconstpointer b)
{
  const SnailChange *one = a, *other = b;

  if (one->event != other->event)
    return one->event > other->event ? 1 : -1;

  return (one->value > other->value) - (one->value < other->value);
}

/* The changes of each array, in order. A program may make thousands of arrays. */
static GPtrArray *
group_changes (const SnailEvents *events, guint last_event)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  while (groups->len < events->arrays->len)
    g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (SnailChange)));

  for (guint i = 0; i < events->changes->len; i++)
    {
      const SnailChange *change = snail_events_get_change (events, i);

      if (change->event <= last_event && MAX (change->cell.row, change->cell.col) < SPAN)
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
try_array (Candidate *best, int array, SnailCell size, GArray *changes, const SnailGridQuery *query)
{
  for (int i = 0; i < (MAX_ORIGIN + 1) * (query->may_lie_any_way ? N_ORIENTATIONS : 1); i++)
    {
      Candidate candidate = { { orient (query->spiral, i / (MAX_ORIGIN + 1)), array,
                                i % (MAX_ORIGIN + 1) } };
      const SnailGrid *grid = &candidate.grid;
      g_autoptr (GArray) writes = g_array_new (FALSE, FALSE, sizeof (SnailWrite));

      if ((grid->origin > 0 || query->may_lie_any_way) &&
          (size.row < grid->origin + grid->spiral.rows ||
           size.col < grid->origin + grid->spiral.cols))
        continue;

      for (int cell = 0; cell < SPAN * SPAN; cell++)
        candidate.cells[cell / SPAN][cell % SPAN] = SNAIL_ANSWER_BLANK;
      candidate.grid.writes = writes;
      replay (&candidate, changes, query->first_event);
      undo_clearing (&candidate);

      if (weigh (&candidate, changes, query) &&
          (best->grid.array == 0 || is_better (&candidate, best)))
        {
          g_array_unref (best->grid.writes);
          *best = candidate;
          g_steal_pointer (&writes);
        }
    }
}

static void
find_aim (const SnailEvents *events, const SnailGrid *grid, SnailWrite *write)
{
  g_autoptr (GArray) subscripts = snail_subscripts_find (events, write->event);

  for (guint i = 0; i < subscripts->len; i++)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);
      SnailCell aim = { subscript->index.row - grid->origin, subscript->index.col - grid->origin };
      SnailCell reached = { aim.row + (subscript->index.row < 0 ? subscript->length.row : 0),
                            aim.col + (subscript->index.col < 0 ? subscript->length.col : 0) };

      if (subscript->array == grid->array && subscript->is_assigned &&
          snail_cells_equal (reached, write->cell))
        write->aim = aim;
    }
}

SnailGrid
snail_grid_search (const SnailEvents *events, const SnailGridQuery *query)
{
  g_autoptr (GPtrArray) changes = group_changes (events, query->last_event);
  Candidate best = { { query->spiral, .writes = g_array_new (FALSE, FALSE, sizeof (SnailWrite)) } };
  SnailGrid *grid = &best.grid;

  for (int array = 1; array < (int) events->arrays->len; array++)
    if (snail_events_get_array (events, array)->event <= query->last_event)
      try_array (&best, array, snail_events_get_array (events, array)->size, changes->pdata[array],
                 query);

  grid->is_right = best.scores[SCORE_RIGHT] != 0;
  grid->numbers = snail_answer_new ();
  for (gint64 i = 0; grid->array > 0 && i < snail_spiral_count_cells (&grid->spiral); i++)
    {
      snail_answer_add (grid->numbers, *locate (&best, get_cell (&grid->spiral, i)), 0);
      if ((i + 1) % grid->spiral.cols == 0)
        snail_answer_end_row (grid->numbers);
    }

  for (guint i = grid->n_left_over; i < grid->writes->len && !grid->is_right; i++)
    find_aim (events, grid, &g_array_index (grid->writes, SnailWrite, i));

  return *grid;
}

void
snail_grid_clear (SnailGrid *self)
{
  g_clear_pointer (&self->writes, g_array_unref);
  g_clear_pointer (&self->numbers, snail_answer_free);
}

/* The array that got the greatest number holds the grid. If that number is a square, it gives the
 * side of a grid in a larger array. */
gint64
snail_grid_infer_side (const SnailEvents *events, const SnailSpiral *variant)
{
  const SnailChange *greatest = NULL;
  gint64 count, side, length;

  for (guint i = 0; i < events->changes->len; i++)
    {
      const SnailChange *change = snail_events_get_change (events, i);

      if (!change->is_new && change->value > (greatest != NULL ? greatest->value : 0))
        greatest = change;
    }
  if (greatest == NULL)
    return 0;

  count = greatest->value - variant->first + 1;
  side = lround (sqrt ((double) MAX (count, 0)));
  length = snail_events_get_array (events, greatest->array)->size.row;
  if (side < TELLING_WRITES || side * side != count || side > length)
    side = length;

  return side <= SNAIL_MAX_TRACED_SIDE ? side : 0;
}

const SnailWrite *
snail_grid_find_write (const SnailGrid *self, SnailCell cell, guint event)
{
  for (guint i = self->writes->len; i-- > 0;)
    {
      const SnailWrite *write = snail_grid_get_write (self, i);

      if (write->event <= event && snail_cells_equal (write->cell, cell))
        return write;
    }

  return NULL;
}

guint
snail_grid_count_writes (const SnailGrid *self, guint event)
{
  guint count = 0;

  while (count < self->writes->len && snail_grid_get_write (self, count)->event <= event)
    count++;

  return count;
}

/* 1, or −1 if the program begins with the last number and counts down. */
static int
get_order (const SnailGrid *self)
{
  gint64 first = self->writes->len > self->n_left_over
                     ? snail_grid_get_write (self, self->n_left_over)->number
                     : self->spiral.first;

  return first > self->spiral.first && first == snail_spiral_last_number (&self->spiral) ? -1 : 1;
}

gint64
snail_grid_get_next_step (const SnailGrid *self, gint64 count)
{
  return get_order (self) > 0 ? count + 1 : snail_spiral_count_cells (&self->spiral) - count;
}

gint64
snail_grid_count_in_place (const SnailGrid *self, guint event)
{
  gint64 count = 0;

  for (; count < snail_spiral_count_cells (&self->spiral); count++)
    {
      gint64 step = snail_grid_get_next_step (self, count);
      const SnailWrite *write =
          snail_grid_find_write (self, snail_spiral_cell_of_step (&self->spiral, step), event);

      /* A 0 changes nothing in an array of zeros. */
      if (write != NULL ? !write->is_right : snail_spiral_number_of_step (&self->spiral, step) != 0)
        break;
    }

  return count;
}

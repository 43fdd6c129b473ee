#include "snail-pattern.h"

#define N_CORNERS 4

typedef struct
{
  const SnailAnswer *found;
  SnailSpiral spiral;
  SnailPattern pattern;
} Search;

static gboolean
try_lookalike (Search *self, SnailSpiral lookalike, SnailPatternKind kind)
{
  if (!snail_answer_reads_as (self->found, &lookalike) ||
      !snail_answer_has_shape (self->found, lookalike.rows, lookalike.cols))
    return FALSE;

  self->pattern = (SnailPattern){ kind, lookalike };
  return TRUE;
}

static SnailSpiral
vary (SnailSpiral spiral, int corner, gboolean other_sense, gboolean other_way)
{
  spiral.corner = corner;
  spiral.counterclockwise = !spiral.counterclockwise != !other_sense;
  spiral.outward = !spiral.outward != !other_way;
  return spiral;
}

static SnailSpiral
transpose (SnailSpiral spiral)
{
  SnailSpiral transposed =
      vary (spiral, (N_CORNERS - (int) spiral.corner) % N_CORNERS, TRUE, FALSE);

  transposed.rows = spiral.cols;
  transposed.cols = spiral.rows;
  return transposed;
}

static gboolean
find_other_size (Search *self)
{
  SnailSpiral resized = self->spiral;

  resized.rows = resized.cols = self->found->rows->len;
  return resized.rows > 1 && try_lookalike (self, resized, SNAIL_PATTERN_OTHER_SIZE);
}

static gboolean
find_other_first (Search *self)
{
  SnailSpiral shifted = self->spiral;

  shifted.first = snail_answer_get (self->found, snail_spiral_cell_of_step (&self->spiral, 1));
  return shifted.first >= -SNAIL_MAX_FIRST && shifted.first <= SNAIL_MAX_FIRST &&
         try_lookalike (self, shifted, SNAIL_PATTERN_OTHER_FIRST);
}

/* The simplest description comes first, as a small grid can fit several. */
static gboolean
find_other_spiral (Search *self)
{
  SnailSpiral spiral = self->spiral;

  if (try_lookalike (self, vary (spiral, spiral.corner, TRUE, FALSE), SNAIL_PATTERN_OTHER_SENSE) ||
      try_lookalike (self, transpose (spiral), SNAIL_PATTERN_TRANSPOSED) ||
      try_lookalike (self, vary (spiral, spiral.corner, TRUE, TRUE), SNAIL_PATTERN_REVERSED))
    return TRUE;

  for (int changes = 0; changes < 4; changes++)
    for (int corner = 0; corner < N_CORNERS; corner++)
      if (try_lookalike (self, vary (spiral, corner, changes & 1, changes & 2),
                         changes == 0 ? SNAIL_PATTERN_OTHER_CORNER : SNAIL_PATTERN_OTHER_VARIANT))
        return TRUE;

  return FALSE;
}

/* Another spiral that also has another first number, which is then the least of all. */
static gboolean
find_other_spiral_and_first (Search *self)
{
  Search shifted = *self;

  shifted.spiral.first = SNAIL_MAX_FIRST;
  for (guint i = 0; i < self->found->values->len; i++)
    shifted.spiral.first =
        MIN (shifted.spiral.first, g_array_index (self->found->values, gint64, i));

  if (shifted.spiral.first == self->spiral.first || shifted.spiral.first < -SNAIL_MAX_FIRST ||
      !find_other_spiral (&shifted))
    return FALSE;

  self->pattern = (SnailPattern){ SNAIL_PATTERN_OTHER_VARIANT, shifted.pattern.lookalike };
  return TRUE;
}

/* A copy that starts or ends a little too soon loses one number, and the row closes up. */
static gboolean
find_number_left_out (Search *self)
{
  const SnailSpiral *spiral = &self->spiral;
  SnailCell gap = { 0, 0 };

  if (self->found->rows->len != spiral->rows ||
      self->found->values->len != snail_spiral_count_cells (spiral) - 1)
    return FALSE;

  while (snail_answer_row_matches (self->found, gap.row, spiral, gap.row))
    gap.row++;
  for (gint64 row = gap.row + 1; row < spiral->rows; row++)
    if (!snail_answer_row_matches (self->found, row, spiral, row))
      return FALSE;

  while (snail_answer_get (self->found, gap) == snail_spiral_number_of_cell (spiral, gap))
    gap.col++;
  for (gint64 col = gap.col + 1; col < spiral->cols; col++)
    if (snail_answer_get (self->found, (SnailCell){ gap.row, col - 1 }) !=
        snail_spiral_number_of_cell (spiral, (SnailCell){ gap.row, col }))
      return FALSE;

  self->pattern = (SnailPattern){ SNAIL_PATTERN_NUMBER_LEFT_OUT, .left_out = gap };
  return TRUE;
}

/* Whether @value is a blank, or the zero that arrays start with. */
static gboolean
is_unfilled (const SnailSpiral *spiral, gint64 value)
{
  return value == SNAIL_ANSWER_BLANK || (value == 0 && !snail_spiral_has_number (spiral, 0));
}

static void
find_unfinished (Search *self, gint64 first, gint64 last)
{
  const SnailSpiral *spiral = &self->spiral;
  gint64 n_cells = snail_spiral_count_cells (spiral);

  if (!snail_answer_has_shape (self->found, spiral->rows, spiral->cols))
    return;

  for (gint64 step = first; step <= last; step++)
    if (!is_unfilled (spiral,
                      snail_answer_get (self->found, snail_spiral_cell_of_step (spiral, step))))
      return;

  if (first == last && first == (spiral->outward ? 1 : n_cells) &&
      snail_spiral_ends_in_center (spiral))
    self->pattern.kind = SNAIL_PATTERN_CENTER_UNFILLED;
  else if (last == n_cells && first > 1)
    self->pattern.kind = SNAIL_PATTERN_STOPPED;
}

SnailPattern
snail_pattern_find (const SnailAnswer *found,
                    const SnailSpiral *spiral,
                    gint64 first_wrong,
                    gint64 n_wrong)
{
  Search self = { found, *spiral };

  if (snail_answer_holds_addresses (found))
    return (SnailPattern){ SNAIL_PATTERN_ADDRESSES };

  /* Any single number would fit several patterns. */
  if (found->values->len > 1 && !find_other_size (&self) && !find_other_first (&self) &&
      !find_other_spiral (&self) && !find_other_spiral_and_first (&self) &&
      !find_number_left_out (&self))
    find_unfinished (&self, first_wrong, first_wrong + n_wrong - 1);

  return self.pattern;
}

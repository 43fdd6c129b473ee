#include "snail-loop-shape.h"

#include <string.h>

/* The bound that people write in place of n, as it is the judge's largest size. */
#define FIXED_BOUND 10

/* Each way in which a slip may be written differently. One is listed for a mistake only if it can
 * change what the program prints, or where it crashes. */
typedef enum
{
  VARY_ORDER = 1 << 0,
  VARY_AXES = 1 << 1,
  VARY_BOUND = 1 << 2,
  VARY_LOOP_TEST = 1 << 3,
  VARY_SPARE = 1 << 4,
  VARY_WRAPS = 1 << 5,
  VARY_LAST_LOOK = 1 << 6,
  VARY_TURN = 1 << 7,
  VARY_ENTRY = 1 << 8,
} Variation;

#define VARY_ARRAY (VARY_SPARE | VARY_WRAPS)
#define VARY_WALK (VARY_LAST_LOOK | VARY_TURN)

static const struct
{
  SnailMistake mistake;
  SnailMethod method;
  Variation variations;
} families[] = {
  { SNAIL_MISTAKE_FILLED_TEST_FIRST, SNAIL_METHOD_LOOK_AHEAD, VARY_ARRAY | VARY_LAST_LOOK },
  { SNAIL_MISTAKE_NO_WRAP, SNAIL_METHOD_LOOK_AHEAD, VARY_WRAPS | VARY_LAST_LOOK },
  { SNAIL_MISTAKE_NO_FILLED_TEST, SNAIL_METHOD_LOOK_AHEAD, 0 },
  { SNAIL_MISTAKE_BOUND_TOO_LARGE, SNAIL_METHOD_LOOK_AHEAD,
    VARY_AXES | VARY_BOUND | VARY_ARRAY | VARY_WALK },
  { SNAIL_MISTAKE_BOUND_TOO_SMALL, SNAIL_METHOD_LOOK_AHEAD, VARY_AXES | VARY_ARRAY | VARY_TURN },
  { SNAIL_MISTAKE_DIRECTION_ORDER, SNAIL_METHOD_LOOK_AHEAD, VARY_ORDER | VARY_ARRAY | VARY_TURN },
  { SNAIL_MISTAKE_STOPS_EARLY, SNAIL_METHOD_LOOK_AHEAD, VARY_LAST_LOOK },
  { SNAIL_MISTAKE_STARTS_AT_ZERO, SNAIL_METHOD_LOOK_AHEAD, VARY_ARRAY | VARY_TURN },
  { SNAIL_MISTAKE_SHARED_ROWS, SNAIL_METHOD_LOOK_AHEAD, VARY_SPARE | VARY_TURN },
  { SNAIL_MISTAKE_SHARED_ROWS, SNAIL_METHOD_RUN_LENGTHS, 0 },
  { SNAIL_MISTAKE_MISSING_RUN, SNAIL_METHOD_RUN_LENGTHS, 0 },
  { SNAIL_MISTAKE_CENTER_SKIPPED, SNAIL_METHOD_BOUNDARIES, 0 },
  { SNAIL_MISTAKE_CORNER_TWICE, SNAIL_METHOD_BOUNDARIES, VARY_LOOP_TEST },
  { SNAIL_MISTAKE_RANGE_SHORT, SNAIL_METHOD_BOUNDARIES, VARY_AXES | VARY_LOOP_TEST },
  { SNAIL_MISTAKE_ARRAY_KEPT, SNAIL_METHOD_LOOK_AHEAD,
    VARY_BOUND | VARY_WRAPS | VARY_TURN | VARY_ENTRY },
  { SNAIL_MISTAKE_COUNTER_KEPT, SNAIL_METHOD_LOOK_AHEAD, VARY_LOOP_TEST | VARY_LAST_LOOK },
  { SNAIL_MISTAKE_COUNTER_KEPT, SNAIL_METHOD_BOUNDARIES, VARY_LOOP_TEST },
  { SNAIL_MISTAKE_DIRECTION_KEPT, SNAIL_METHOD_LOOK_AHEAD, VARY_ARRAY | VARY_WALK },
  { SNAIL_MISTAKE_DIRECTION_KEPT, SNAIL_METHOD_RUN_LENGTHS, VARY_ARRAY },
};

SnailLoopShape
snail_loop_shape_make (SnailMistake mistake, SnailMethod method)
{
  return (SnailLoopShape){
    .mistake = mistake,
    .method = method,
    .wraps = mistake == SNAIL_MISTAKE_SHARED_ROWS,
    .order = { 0, 2, 1, 3 },
  };
}

static void
add_other_orders (GArray *shapes, const SnailLoopShape *base)
{
  SnailLoopShape shape = *base;

  /* Four digits in base 4 are an order if no two are the same. */
  for (int digits = 0; digits < 256; digits++)
    {
      guint used = 0;
      gboolean is_right = TRUE;

      for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
        {
          shape.order[dir] = digits >> 2 * dir & 3;
          used |= 1U << shape.order[dir];
          is_right = is_right && shape.order[dir] == dir;
        }

      if (used == 0xf && !is_right && memcmp (shape.order, base->order, sizeof shape.order) != 0)
        g_array_append_val (shapes, shape);
    }
}

static void
add_variation (GArray *shapes, SnailLoopShape shape, Variation variation)
{
  switch (variation)
    {
    case VARY_ORDER:
      add_other_orders (shapes, &shape);
      return;
    case VARY_AXES:
      shape.axes = SNAIL_AXES_ROWS;
      g_array_append_val (shapes, shape);
      shape.axes = SNAIL_AXES_COLS;
      break;
    case VARY_BOUND:
      if (shape.axes != SNAIL_AXES_BOTH)
        return;
      shape.fixed_bound = FIXED_BOUND;
      break;
    case VARY_LOOP_TEST:
      shape.tests_counter = TRUE;
      break;
    case VARY_SPARE:
      shape.spare = SNAIL_AMPLE_SPARE;
      break;
    case VARY_WRAPS:
      shape.wraps = TRUE;
      break;
    case VARY_LAST_LOOK:
      shape.looks_first = TRUE;
      break;
    case VARY_ENTRY:
      if (!shape.turns_in_loop)
        return;
      shape.steps_in = TRUE;
      break;
    default:
      /* Such a walk keeps within its bounds, so its array matters only if they are too large. And
       * it must stop before the last look, when every way is blocked. */
      if (shape.looks_first || (shape.wraps && shape.mistake != SNAIL_MISTAKE_SHARED_ROWS) ||
          (shape.spare > 0) != (shape.mistake == SNAIL_MISTAKE_BOUND_TOO_LARGE))
        return;
      shape.turns_in_loop = shape.looks_first = TRUE;
      break;
    }

  g_array_append_val (shapes, shape);
}

static gpointer
list_shapes (gpointer data)
{
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (SnailLoopShape));

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    {
      SnailLoopShape plain = snail_loop_shape_make (families[i].mistake, families[i].method);
      guint first = shapes->len;

      g_array_append_val (shapes, plain);
      for (Variation variation = 1; variation <= families[i].variations; variation <<= 1)
        if (families[i].variations & variation)
          for (guint j = first, end = shapes->len; j < end; j++)
            add_variation (shapes, g_array_index (shapes, SnailLoopShape, j), variation);
    }

  return shapes;
}

const SnailLoopShape *
snail_loop_shapes_get_all (gsize *n_shapes)
{
  static GOnce once = G_ONCE_INIT;
  GArray *shapes = g_once (&once, list_shapes, NULL);

  *n_shapes = shapes->len;
  return &g_array_index (shapes, SnailLoopShape, 0);
}

char *
snail_loop_shape_to_text (const SnailLoopShape *self)
{
  const struct
  {
    gboolean holds;
    const char *word;
  } traits[] = {
    { self->axes == SNAIL_AXES_ROWS, "rows" },
    { self->axes == SNAIL_AXES_COLS, "columns" },
    { self->fixed_bound > 0, "fixed-bound" },
    { self->looks_first, "looks-first" },
    { self->turns_in_loop, "turns-in-loop" },
    { self->steps_in, "steps-in" },
    { self->tests_counter, "tests-counter" },
    { self->spare > 0, "spare" },
    { self->wraps, "wraps" },
  };
  GString *text = g_string_new (snail_mistake_get_choice (self->mistake)->name);

  g_string_append_printf (text, " %s", snail_methods[self->method].name);
  if (self->mistake == SNAIL_MISTAKE_DIRECTION_ORDER)
    g_string_append_printf (text, " %d%d%d%d", self->order[0], self->order[1], self->order[2],
                            self->order[3]);

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    if (traits[i].holds)
      g_string_append_printf (text, " %s", traits[i].word);

  return g_string_free (text, FALSE);
}

const SnailLoopShape *
snail_loop_shape_from_text (const char *text)
{
  gsize n_shapes;
  const SnailLoopShape *shapes = snail_loop_shapes_get_all (&n_shapes);

  for (gsize i = 0; i < n_shapes; i++)
    {
      g_autofree char *own = snail_loop_shape_to_text (&shapes[i]);

      if (g_str_equal (own, text))
        return &shapes[i];
    }

  return NULL;
}

gboolean
snail_loop_shape_can_run (const SnailLoopShape *self, const SnailSpiral *spiral)
{
  if (MAX (spiral->rows, spiral->cols) > SNAIL_MAX_MISTAKE_SIDE)
    return FALSE;
  if (self->mistake == SNAIL_MISTAKE_ARRAY_KEPT && self->fixed_bound > 0 &&
      MAX (spiral->rows, spiral->cols) > self->fixed_bound)
    return FALSE;
  if (self->mistake == SNAIL_MISTAKE_STARTS_AT_ZERO && spiral->first != 0 && spiral->first != 1)
    return FALSE;

  return !spiral->outward ||
         (self->method == SNAIL_METHOD_RUN_LENGTHS && self->mistake != SNAIL_MISTAKE_MISSING_RUN);
}

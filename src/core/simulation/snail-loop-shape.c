#include "snail-loop-shape.h"

#include <string.h>

/* The bound that people write in place of n, as it is the judge's largest size. */
#define FIXED_BOUND 10

SnailLoopShape
snail_loop_shape_make (SnailMistake mistake, SnailMethod method)
{
  SnailLanguage language = snail_mistake_get_traits (mistake)->language;

  return (SnailLoopShape){
    .mistake = mistake,
    .method = method,
    .wraps = language != SNAIL_LANGUAGE_NONE && snail_language_get_traits (language)->wraps,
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
add_variation (GArray *shapes, SnailLoopShape shape, SnailVariation variation)
{
  const SnailMistakeTraits *mistake = snail_mistake_get_traits (shape.mistake);

  switch (variation)
    {
    case SNAIL_VARY_ORDER:
      add_other_orders (shapes, &shape);
      return;
    case SNAIL_VARY_AXES:
      shape.axes = SNAIL_AXES_ROWS;
      g_array_append_val (shapes, shape);
      shape.axes = SNAIL_AXES_COLS;
      break;
    case SNAIL_VARY_BOUND:
      if (shape.axes != SNAIL_AXES_BOTH)
        return;
      shape.fixed_bound = FIXED_BOUND;
      break;
    case SNAIL_VARY_LOOP_TEST:
      shape.tests_counter = TRUE;
      break;
    case SNAIL_VARY_SPARE:
      shape.spare = SNAIL_AMPLE_SPARE;
      break;
    case SNAIL_VARY_WRAPS:
      shape.wraps = TRUE;
      break;
    case SNAIL_VARY_LAST_LOOK:
      shape.looks_first = TRUE;
      break;
    case SNAIL_VARY_ENTRY:
      if (!shape.turns_in_loop)
        return;
      shape.steps_in = TRUE;
      break;
    default:
      /* Such a walk keeps within its bounds, so its array matters only if they are too large. And
       * it must stop before the last look, when every way is blocked. */
      if (shape.looks_first || (shape.wraps && mistake->language == SNAIL_LANGUAGE_NONE) ||
          (shape.spare > 0) != mistake->needs_spare)
        return;
      shape.turns_in_loop = shape.looks_first = TRUE;
      break;
    }

  g_array_append_val (shapes, shape);
}

static void
add_family (GArray *shapes, SnailLoopShape plain, SnailVariation variations)
{
  guint first = shapes->len;

  g_array_append_val (shapes, plain);
  for (SnailVariation variation = 1; variation <= variations; variation <<= 1)
    if (variations & variation)
      for (guint i = first, end = shapes->len; i < end; i++)
        add_variation (shapes, g_array_index (shapes, SnailLoopShape, i), variation);
}

static gpointer
list_shapes (gpointer data)
{
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (SnailLoopShape));

  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    {
      const SnailMistakeTraits *traits = snail_mistake_get_traits (mistake);

      for (gsize i = 0; i < G_N_ELEMENTS (traits->shapes); i++)
        if (traits->shapes[i].method != SNAIL_METHOD_NONE)
          add_family (shapes, snail_loop_shape_make (mistake, traits->shapes[i].method),
                      traits->shapes[i].variations);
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
  if (snail_mistake_get_traits (self->mistake)->shapes[0].variations & SNAIL_VARY_ORDER)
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
  if (snail_mistake_spans_cases (self->mistake) && self->fixed_bound > 0 &&
      MAX (spiral->rows, spiral->cols) > self->fixed_bound)
    return FALSE;
  if (snail_mistake_get_traits (self->mistake)->needs_first_one && spiral->first != 0 &&
      spiral->first != 1)
    return FALSE;

  return !spiral->outward || (self->method == SNAIL_METHOD_RUN_LENGTHS &&
                              snail_mistake_get_method (self->mistake) == SNAIL_METHOD_NONE);
}

#include "snail-program-spec.h"

#include <glib/gi18n.h>
#include <string.h>

const SnailChoice snail_names[] = {
  [SNAIL_NAMES_DR_DC] = { "dr-dc", N_ ("dr, dc") },
  [SNAIL_NAMES_DX_DY] = { "dx-dy", N_ ("dx, dy") },
  [SNAIL_NAMES_DY_DX] = { "dy-dx", N_ ("dy, dx") },
  [SNAIL_NAMES_DI_DJ] = { "di-dj", N_ ("di, dj") },
  { NULL },
};

static const char *const variables[][2] = {
  [SNAIL_NAMES_DR_DC] = { "r", "c" },
  [SNAIL_NAMES_DX_DY] = { "x", "y" },
  [SNAIL_NAMES_DY_DX] = { "y", "x" },
  [SNAIL_NAMES_DI_DJ] = { "i", "j" },
};

const char *
snail_names_get_row (SnailNames names)
{
  return variables[names][0];
}

const char *
snail_names_get_col (SnailNames names)
{
  return variables[names][1];
}

SnailMethod
snail_program_spec_get_method (const SnailProgramSpec *self)
{
  SnailMethod implied =
      self->shape != NULL ? self->shape->method : snail_mistake_get_method (self->mistake);

  return implied != SNAIL_METHOD_NONE ? implied
                                      : snail_walk_choose_method (&self->spiral, self->method);
}

SnailLoopShape
snail_program_spec_get_shape (const SnailProgramSpec *self)
{
  const SnailLanguageTraits *language = snail_language_get_traits (self->language);
  const SnailMistakeTraits *mistake = snail_mistake_get_traits (self->mistake);
  SnailLoopShape shape =
      snail_loop_shape_make (self->mistake, snail_program_spec_get_method (self));

  if (self->shape != NULL && self->language == SNAIL_LANGUAGE_NONE)
    return *self->shape;

  shape.wraps = language->wraps;
  shape.axes = mistake->listed_axes;

  if (self->shape != NULL)
    {
      shape.axes = self->shape->axes;
      shape.fixed_bound = self->shape->fixed_bound;
      memcpy (shape.order, self->shape->order, sizeof shape.order);
    }

  if (language->has_fixed_array)
    shape.spare = SNAIL_AMPLE_SPARE;
  else if (self->shape != NULL)
    shape.spare = MIN (self->shape->spare, 1);
  else if (mistake->needs_spare)
    shape.spare = 1;

  return shape;
}

gboolean
snail_program_spec_takes_rectangles (const SnailProgramSpec *self)
{
  return self->spiral.rows != self->spiral.cols ||
         snail_problem_get_form (self->problem) == SNAIL_JUDGE_FORM_SEAT;
}

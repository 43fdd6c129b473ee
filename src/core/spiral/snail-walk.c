#include "snail-walk.h"

#include <glib/gi18n.h>

const SnailChoice snail_methods[] = {
  [SNAIL_METHOD_NONE] = { "none", N_ ("None") },
  [SNAIL_METHOD_LOOK_AHEAD] = { "look-ahead", N_ ("Look Ahead") },
  [SNAIL_METHOD_RUN_LENGTHS] = { "run-lengths", N_ ("Run Lengths") },
  [SNAIL_METHOD_BOUNDARIES] = { "boundaries", N_ ("Boundaries") },
  { NULL },
};

SnailMethod
snail_walk_choose_method (const SnailSpiral *spiral, SnailMethod requested)
{
  if (spiral->outward)
    return SNAIL_METHOD_RUN_LENGTHS;

  return requested != SNAIL_METHOD_NONE ? requested : SNAIL_METHOD_LOOK_AHEAD;
}

/* Every case of an answer in brief, however many there are. */

#pragma once

#include "snail-case.h"
#include "snail-problem.h"

/* Which cases fail, where that follows a rule. */
typedef enum
{
  SNAIL_TREND_NONE,
  SNAIL_TREND_ODD,
  SNAIL_TREND_EVEN,
  SNAIL_TREND_LARGER, /* From least_wrong up. */
} SnailTrend;

typedef struct
{
  /* What a run of a mistake must give. Both are NULL once there is a case that no run could: one
   * of the wrong shape, or past the limit on a mistake's size. */
  GArray *sizes;   /* Rows and columns, as a SnailCell for each case. */
  GArray *numbers; /* Of all cases, in reading order. */

  gint64 n_right[2]; /* Of even and of odd sizes. The right 1×1 and 2×2 tell nothing. */
  gint64 n_wrong[2];
  gint64 greatest_right; /* Sizes, or 0 where there is none. */
  gint64 least_wrong;
  gboolean was_tried[SNAIL_MAX_JUDGE_SIDE + 1]; /* By the side of a square. */
} SnailTally;

SnailTally *snail_tally_new (void);
void snail_tally_free (SnailTally *self);

void snail_tally_add (SnailTally *self, const SnailCase *test_case);
SnailTrend snail_tally_get_trend (const SnailTally *self);

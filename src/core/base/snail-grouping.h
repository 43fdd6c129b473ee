/* Digits in groups of three, for any sentence that gives a count. */

#pragma once

#include <glib.h>

/* Returned by value, so that `snail_group_digits (n).text` can stand among printf arguments. */
typedef struct
{
  char text[48];
} SnailGrouped;

/* Formats a count or a limit for a sentence: 1,000,000. Never for data. */
SnailGrouped snail_group_digits (gint64 number);

#pragma once

#include "snail-listing.h"

typedef struct
{
  char *text;
  SnailRole role;
  gboolean has_value;
  gboolean faulty;
} SnailExcerptLine;

struct _SnailListing
{
  SnailRecipe recipe;
  char *source;
  char *slip;
  char *mend;
  guint n_lines;
  SnailExcerptLine lines[SNAIL_LISTING_MAX_LINES];
};

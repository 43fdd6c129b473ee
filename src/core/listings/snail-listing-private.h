#pragma once

#include "snail-listing.h"

typedef struct
{
  char *text;
  int number;
  SnailRole role;
  SnailSide side;
  gboolean has_value;
  gboolean faulty;
} ExcerptLine;

struct _SnailListing
{
  SnailProgramSpec spec;
  char *source;
  char *bug;
  char *fix;
  GArray *roles; /* Of each line of the whole program. */
  GArray *patch;
  guint n_lines;
  ExcerptLine lines[SNAIL_LISTING_MAX_LINES];
};

/* The SnailTemplateLines of a program. */
GArray *snail_listing_expand (const SnailProgramSpec *spec, const SnailLoopShape *shape);

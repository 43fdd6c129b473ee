/* A method in one language: the whole program, and the lines of it that a slide shows. */

#pragma once

#include "snail-moment.h"
#include "snail-recipe.h"

/* No excerpt is longer, so that it can be read from the back row. */
#define SNAIL_LISTING_MAX_LINES 18

typedef struct _SnailListing SnailListing;

typedef enum
{
  SNAIL_CODE_IDLE,        /* It has no part in this step: the setup, a comment or a brace. */
  SNAIL_CODE_NOT_REACHED, /* This step passes it by, or crashes before it. */
  SNAIL_CODE_NEVER_READ,  /* The second half of a test that the first half settled. */
  SNAIL_CODE_RAN,
  SNAIL_CODE_LIT, /* It ran, and decides this step. */
  SNAIL_CODE_CRASHED,
} SnailCodeState;

/* A line of the excerpt at one step. */
typedef struct
{
  const char *text;        /* ASCII, and owned by the listing. */
  gboolean faulty;         /* It holds the slip, at every step. */
  gboolean is_second_test; /* At some steps it is never read, and says so. */
  SnailCodeState state;
  char value[48];           /* Such as "(0, 4)", "0 → 1" or nothing. Cells count from 0. */
  gboolean value_is_number; /* The value is this step's number, which a quiz may have to hide. */
} SnailCodeLine;

/* Fails where no listing can follow the spiral. Whether a mistake can occur is for
 * snail_program_new () to say. */
SnailListing *snail_listing_new (const SnailRecipe *recipe, GError **error);
void snail_listing_free (SnailListing *self);

/* It reads the number of cases and then each size: N, or rows and columns for a rectangle. */
const char *snail_listing_get_source (const SnailListing *self);

guint snail_listing_count_lines (const SnailListing *self);
SnailCodeLine
snail_listing_get_line (const SnailListing *self, guint index, const SnailMoment *moment);

/* The lines that hold the slip, and the lines that should stand there. NULL without a mistake. */
const char *snail_listing_get_slip (const SnailListing *self);
const char *snail_listing_get_mend (const SnailListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailListing, snail_listing_free)

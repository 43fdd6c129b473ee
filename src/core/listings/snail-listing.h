/* A method in one language: the whole program, and the lines of it that a slide shows. */

#pragma once

#include "snail-program-spec.h"
#include "snail-step-state.h"

/* Boundaries in a rectangle take 19 lines, and a mistake can mark two lines of the setup. */
#define SNAIL_LISTING_MAX_LINES 21

typedef struct _SnailListing SnailListing;

typedef enum
{
  SNAIL_CODE_IDLE,        /* It has no part in this step: the setup, a comment or a brace. */
  SNAIL_CODE_NOT_REACHED, /* This step passes it by, or crashes before it. */
  SNAIL_CODE_NEVER_READ,  /* A part of a test that an earlier part settled. */
  SNAIL_CODE_RAN,
  SNAIL_CODE_LIT, /* It ran, and decides this step. */
  SNAIL_CODE_CRASHED,
} SnailCodeState;

/* A line of the excerpt at one step. Read from the top, the values are those of one pass: the loops
 * above the write show the round that it is in, and the lines below it what happens next. */
typedef struct
{
  const char *text; /* ASCII, with half its indent, and owned by the listing. */
  int number;       /* In the whole program, from 1. */
  gboolean faulty;  /* It holds the bug, at every step. */

  SnailCodeState state;
  char value[48]; /* Such as "(0, 4)", "0 → 1" or nothing. Cells count from 0. */
  gboolean
      value_is_number; /* The value ends in this step's number, which a quiz may have to hide. */
} SnailCodeLine;

typedef enum
{
  SNAIL_PATCH_KEPT,
  SNAIL_PATCH_REMOVED,
  SNAIL_PATCH_ADDED,
} SnailPatchKind;

typedef struct
{
  SnailPatchKind kind;
  char *text;  /* Indented as in the excerpt. */
  guint index; /* In the excerpt, unless it is added, */
  int number;  /* and in the whole program. */
} SnailPatchLine;

/* Fails where no listing can follow the spiral. Whether a mistake can occur is for
 * snail_simulation_new () to say. */
SnailListing *snail_listing_new (const SnailProgramSpec *spec, GError **error);
void snail_listing_free (SnailListing *self);

/* It reads and prints in its problem's form. A case of a rectangle is its rows and columns. */
const char *snail_listing_get_source (const SnailListing *self);
int snail_listing_count_source_lines (const SnailListing *self);

guint snail_listing_count_lines (const SnailListing *self);
SnailCodeLine
snail_listing_get_line (const SnailListing *self, guint index, const SnailStepState *state);

/* Of a line of the whole program. */
SnailRole snail_listing_get_role (const SnailListing *self, int number);

/* The first line with @role below line @after, or 0. */
int snail_listing_find_role (const SnailListing *self, SnailRole role, int after);

/* The first and the last of its lines that fill the grid, with their setup. */
void snail_listing_find_method (const SnailListing *self, int *first, int *last);

/* The lines that hold the bug, and the lines that should stand there. NULL without a mistake. */
const char *snail_listing_get_bug (const SnailListing *self);
const char *snail_listing_get_fix (const SnailListing *self);

/* The excerpt with its fix worked in, as SnailPatchLines. NULL without a mistake. */
const GArray *snail_listing_get_patch (const SnailListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailListing, snail_listing_free)

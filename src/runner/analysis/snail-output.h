/* Holds a run's output against what it should be. Nothing is forgiven but line ends, trailing
 * blanks and empty lines.
 */

#pragma once

#include "snail-answer.h"

typedef struct
{
  char *text;
  gint64 n_words;
  gboolean is_header;
  gboolean is_open;       /* Its numbers are not known, so any with single blanks will do. */
  gboolean is_from_array; /* It is a row of the program's own array, which is not the spiral. */
} SnailDueLine;

typedef enum
{
  SNAIL_MISMATCH_NONE,
  SNAIL_MISMATCH_WRONG,
  SNAIL_MISMATCH_STRAY,
  SNAIL_MISMATCH_MISSING,
} SnailMismatchKind;

/* The first place at which an output goes wrong, in its bytes. */
typedef struct
{
  SnailMismatchKind kind;
  gsize line_start;
  gsize line_end;
  gsize offset;
  guint index; /* Of the line that is due there, which is how many were right. */
} SnailMismatch;

gboolean snail_output_equal (const char *output, const char *other);

/* Whether the lines of @part are in @output, one after the other. */
gboolean snail_output_contains (const char *output, const char *part);
gboolean snail_output_has_empty_line (const char *output);

/* Whether a line is only cells, with single blanks between them. */
gboolean snail_output_is_row (const char *line);

/* A printed object's address is another in each run, so two runs are compared without. */
char *snail_output_hide_addresses (const char *output);

/* The lines that @output has besides those of @earlier, or NULL if it lacks one of those. */
char *snail_output_subtract (const char *output, const char *earlier);

/* The last @rows lines that hold @cols numbers each, or NULL. */
SnailAnswer *snail_output_find_grid (const char *output, gint64 rows, gint64 cols);

/* SnailDueLines for the right output. */
GArray *snail_due_lines_new (const char *right_output);

/* An output that is not @is_whole may end anywhere. */
SnailMismatch snail_output_compare (const char *output, const GArray *due, gboolean is_whole);

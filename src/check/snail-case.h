/* One grid of an answer, held against the spiral that it should be. */

#pragma once

#include "snail-answer.h"

#define SNAIL_MAX_LISTED 6

/* From best to worst. */
typedef enum
{
  SNAIL_VERDICT_CORRECT,
  SNAIL_VERDICT_WRONG_FORMAT,
  SNAIL_VERDICT_WRONG_NUMBERS,
} SnailVerdict;

/* Faults of format, in the order in which they are worth mending. */
typedef enum
{
  SNAIL_FAULT_NO_HEADER,
  SNAIL_FAULT_HEADER_FROM_ZERO,
  SNAIL_FAULT_HEADER_NUMBER,
  SNAIL_FAULT_HEADER_SPELLING,
  SNAIL_FAULT_BRACKETS,
  SNAIL_FAULT_COMMAS,
  SNAIL_FAULT_NO_SPACES,
  SNAIL_FAULT_ONE_LINE,
  SNAIL_FAULT_LINE_BREAKS,
  SNAIL_FAULT_HEADER_NOT_ALONE,
  SNAIL_FAULT_STRAY_LINE,
  SNAIL_FAULT_SYMBOLS,
  SNAIL_FAULT_SPACING,
  SNAIL_FAULT_NUMBER_SPELLING,
} SnailFaultKind;

#define SNAIL_N_FAULT_KINDS (SNAIL_FAULT_NUMBER_SPELLING + 1)

typedef struct
{
  gint64 n_lines; /* 0 if the fault does not occur. */
  gint64 first_line;
  gint64 latest_line;
} SnailFault;

typedef struct
{
  SnailFault of_kind[SNAIL_N_FAULT_KINDS];
} SnailFaults;

/* Named only when it accounts for every cell. */
typedef enum
{
  SNAIL_PATTERN_NONE,
  SNAIL_PATTERN_OTHER_SIZE,
  SNAIL_PATTERN_OTHER_FIRST,
  SNAIL_PATTERN_OTHER_SENSE,
  SNAIL_PATTERN_TRANSPOSED,
  SNAIL_PATTERN_REVERSED,
  SNAIL_PATTERN_OTHER_CORNER,
  SNAIL_PATTERN_OTHER_VARIANT,
  SNAIL_PATTERN_CENTER_UNFILLED,
  SNAIL_PATTERN_STOPPED,
} SnailPattern;

/* The first few of something, and how many there are in all. */
typedef struct
{
  gint64 count;
  gint64 items[SNAIL_MAX_LISTED];
} SnailShortList;

typedef struct
{
  gint64 number; /* From 1 in judge output; 0 for a grid on its own. */
  SnailSpiral spiral;
  SnailAnswer *found;
  SnailVerdict verdict;
  SnailFaults faults;

  SnailShortList wrong_steps; /* In fill order. */
  SnailShortList missing;     /* Numbers, ascending. */
  SnailShortList repeated;
  gint64 n_surplus; /* Cells outside the spiral's shape. */

  SnailPattern pattern;
  SnailSpiral lookalike; /* What was found instead, for the patterns that are spirals. */
} SnailCase;

void snail_faults_add (SnailFaults *self, SnailFaultKind kind, gint64 line);
void snail_faults_add_rows (SnailFaults *self, SnailFaultKind kind, const SnailAnswer *grid);
void snail_faults_merge (SnailFaults *self, const SnailFaults *later);

/* The fault that is most worth mending, and its first line, which is 0 if there is no fault. */
SnailFaultKind snail_faults_get_worst (const SnailFaults *self);
gint64 snail_faults_get_line (const SnailFaults *self);

/* Takes over @found. @faults are those already seen in its text. Cases never change once made. */
SnailCase *snail_case_new (gint64 number,
                           const SnailSpiral *spiral,
                           SnailAnswer *found,
                           const SnailFaults *faults);
SnailCase *snail_case_ref (SnailCase *self);
void snail_case_unref (SnailCase *self);

/* The rows and columns that cover both what was found and what is expected. */
void snail_case_get_extent (const SnailCase *self, gint64 *rows, gint64 *cols);

/* For any cell, also outside the spiral. */
gboolean snail_case_is_wrong_at (const SnailCase *self, SnailCell cell);

/* Whether @value is a blank, or the zero that arrays start with. */
gboolean snail_case_is_unfilled (const SnailCase *self, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailCase, snail_case_unref)

/* What is wrong with how an answer is printed, and on which lines. */

#pragma once

#include "snail-answer.h"

/* In the order in which they are worth mending. */
typedef enum
{
  SNAIL_FAULT_REPEATS_INPUT,
  SNAIL_FAULT_PROMPT,
  SNAIL_FAULT_HEADER_AS_SUM,
  SNAIL_FAULT_HEADER_WITHOUT_HASH,
  SNAIL_FAULT_HEADER_REPEATED,
  SNAIL_FAULT_HEADER_MISPLACED,
  SNAIL_FAULT_NO_HEADER,
  SNAIL_FAULT_HEADER_START,
  SNAIL_FAULT_HEADER_NUMBER,
  SNAIL_FAULT_HEADER_SPELLING,
  SNAIL_FAULT_INDICES,
  SNAIL_FAULT_BRACKETS,
  SNAIL_FAULT_COMMAS,
  SNAIL_FAULT_NO_SPACES,
  SNAIL_FAULT_ONE_LINE,
  SNAIL_FAULT_LINE_BREAKS,
  SNAIL_FAULT_POSITION_SPLIT,
  SNAIL_FAULT_POSITION_NOT_ALONE,
  SNAIL_FAULT_HEADER_NOT_ALONE,
  SNAIL_FAULT_STRAY_LINE,
  SNAIL_FAULT_SYMBOLS,
  SNAIL_FAULT_SPACING,
  SNAIL_FAULT_NUMBER_SPELLING,
} SnailFaultKind;

#define SNAIL_N_FAULT_KINDS (SNAIL_FAULT_NUMBER_SPELLING + 1)

typedef struct
{
  GArray *lines[SNAIL_N_FAULT_KINDS]; /* Each a guint, in any order. NULL if there is none. */
  gint64 header_lag; /* With a wrong start, how much less than 1 the first header is. */
} SnailFaults;

void snail_faults_clear (SnailFaults *self);

void snail_faults_add (SnailFaults *self, SnailFaultKind kind, gint64 line);
void snail_faults_add_rows (SnailFaults *self, SnailFaultKind kind, const SnailAnswer *answer);
void snail_faults_merge (SnailFaults *self, const SnailFaults *later);

/* The fault that is most worth mending, and its first line, which is 0 if there is no fault. */
SnailFaultKind snail_faults_get_worst (const SnailFaults *self);
gint64 snail_faults_get_line (const SnailFaults *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailFaults, snail_faults_clear)

/* What is wrong with how an answer is printed, and on which lines. */

#pragma once

#include "snail-answer.h"

/* In the order in which they are worth mending. */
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

void snail_faults_add (SnailFaults *self, SnailFaultKind kind, gint64 line);
void snail_faults_add_rows (SnailFaults *self, SnailFaultKind kind, const SnailAnswer *answer);
void snail_faults_merge (SnailFaults *self, const SnailFaults *later);

/* The fault that is most worth mending, and its first line, which is 0 if there is no fault. */
SnailFaultKind snail_faults_get_worst (const SnailFaults *self);
gint64 snail_faults_get_line (const SnailFaults *self);

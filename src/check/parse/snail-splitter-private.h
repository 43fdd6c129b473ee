/* Turns what lies between the headers of judge output into cases: works out which case each is,
 * what size it should have, and where one ends if the next has lost its header.
 */

#pragma once

#include "snail-report.h"

#define SNAIL_NO_LABEL G_MININT64

typedef struct
{
  gint64 header_line; /* 0 if it has no header. */
  gint64 label;
  SnailAnswer *answer;
  SnailFormatErrors format_errors;
} SnailRawCase;

typedef struct
{
  SnailReport *report;
  const SnailCheckOptions *options;
  SnailRawCase raw_case; /* The caller adds rows and format errors to it. */
  gint64 number;         /* Of the case that comes next. */
  gint64 lag;            /* How far the headers are behind, where they count from 0 or less. */
  gboolean has_ended;
} SnailSplitter;

SnailSplitter snail_splitter_begin (SnailReport *report, const SnailCheckOptions *options);

/* Each of these first adds the cases of the open raw case to the report. */
void snail_splitter_start_raw_case (SnailSplitter *self, gint64 label, gint64 header_line);
void snail_splitter_end (SnailSplitter *self);

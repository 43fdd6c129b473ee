/* What is wrong with how an answer is printed, and on which lines. */

#pragma once

#include "snail-answer.h"

/* In the order in which they are worth fixing. */
typedef enum
{
  SNAIL_FORMAT_ERROR_REPEATS_INPUT,
  SNAIL_FORMAT_ERROR_PROMPT,
  SNAIL_FORMAT_ERROR_HEADER_AS_SUM,
  SNAIL_FORMAT_ERROR_HEADER_WITHOUT_HASH,
  SNAIL_FORMAT_ERROR_HEADER_REPEATED,
  SNAIL_FORMAT_ERROR_HEADER_MISPLACED,
  SNAIL_FORMAT_ERROR_NO_HEADER,
  SNAIL_FORMAT_ERROR_HEADER_START,
  SNAIL_FORMAT_ERROR_HEADER_NUMBER,
  SNAIL_FORMAT_ERROR_HEADER_SPELLING,
  SNAIL_FORMAT_ERROR_INDICES,
  SNAIL_FORMAT_ERROR_BRACKETS,
  SNAIL_FORMAT_ERROR_COMMAS,
  SNAIL_FORMAT_ERROR_NO_SPACES,
  SNAIL_FORMAT_ERROR_ONE_LINE,
  SNAIL_FORMAT_ERROR_LINE_BREAKS,
  SNAIL_FORMAT_ERROR_POSITION_SPLIT,
  SNAIL_FORMAT_ERROR_POSITION_NOT_ALONE,
  SNAIL_FORMAT_ERROR_HEADER_NOT_ALONE,
  SNAIL_FORMAT_ERROR_STRAY_LINE,
  SNAIL_FORMAT_ERROR_SYMBOLS,
  SNAIL_FORMAT_ERROR_SPACING,
  SNAIL_FORMAT_ERROR_NUMBER_SPELLING,
} SnailFormatErrorKind;

#define SNAIL_N_FORMAT_ERROR_KINDS (SNAIL_FORMAT_ERROR_NUMBER_SPELLING + 1)

typedef struct
{
  GArray
      *lines[SNAIL_N_FORMAT_ERROR_KINDS]; /* Each a guint, in any order. NULL if there is none. */
  gint64 header_lag; /* With a wrong start, how much less than 1 the first header is. */
} SnailFormatErrors;

void snail_format_errors_clear (SnailFormatErrors *self);

void snail_format_errors_add (SnailFormatErrors *self, SnailFormatErrorKind kind, gint64 line);
void snail_format_errors_add_rows (SnailFormatErrors *self,
                                   SnailFormatErrorKind kind,
                                   const SnailAnswer *answer);
void snail_format_errors_merge (SnailFormatErrors *self, const SnailFormatErrors *later);

/* The one that is most worth fixing, and its first line, which is 0 if there is none. */
SnailFormatErrorKind snail_format_errors_get_worst (const SnailFormatErrors *self);
gint64 snail_format_errors_get_line (const SnailFormatErrors *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailFormatErrors, snail_format_errors_clear)

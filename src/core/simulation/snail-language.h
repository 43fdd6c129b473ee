/* The languages of the listings. All that differs between them is in one row, and in their files in
 * listings/. Code asks the row for a trait, and never compares a language with another.
 */

#pragma once

#include "snail-choice.h"

typedef enum
{
  SNAIL_LANGUAGE_NONE,
  SNAIL_LANGUAGE_PYTHON,
  SNAIL_LANGUAGE_JAVA,
  SNAIL_LANGUAGE_C,
} SnailLanguage;

#define SNAIL_DEFAULT_LANGUAGE SNAIL_LANGUAGE_PYTHON

typedef struct
{
  gboolean wraps;                /* A negative index counts from the end. */
  gboolean has_fixed_array;      /* Its listings have one large array for every case. */
  gboolean traces_inward;        /* A stack trace ends with the innermost call. */
  int max_side;                  /* Past this, a number overflows or the array is too large. */
  const char *index_error;       /* NULL if what happens outside an array is undefined. */
  const char *short_index_error; /* For the margin of a listing. */
  const char *truths[2];         /* False, and true. */
  const char *clear_array;       /* A statement that gives a case an empty array. */
  const char *statement_end;
  const char *keywords; /* A pattern. */
  const char *comment;  /* What starts one. */
  gboolean has_methods; /* That is its word for functions. */
} SnailLanguageTraits;

extern const SnailChoice snail_languages[];

static inline const SnailLanguageTraits *
snail_language_get_traits (SnailLanguage self)
{
  return snail_languages[self].traits;
}

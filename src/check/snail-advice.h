/* A report in words that a beginner can act on. */

#pragma once

#include "snail-check.h"

typedef enum
{
  SNAIL_SECTION_TEXT,       /* Sentences, one to a line. */
  SNAIL_SECTION_LIST,       /* Items, which the caller gives bullets. */
  SNAIL_SECTION_CODE,       /* Lines of a program or of its error message. */
  SNAIL_SECTION_COMPARISON, /* No words: the found and the expected grid belong here. */
} SnailSectionKind;

typedef struct
{
  SnailSectionKind kind;
  gboolean continues; /* It belongs with the section before it, so no gap parts them. */
  char *lead;         /* The line that introduces a list or code, or NULL. */
  GPtrArray *lines;
} SnailSection;

/* How the reader counts cells and writes code. A crash shows its language, which then wins. */
typedef struct
{
  int index_base;
  SnailLanguage language; /* Python, if none. */
  SnailNames names;
} SnailDialect;

const char *snail_advice_name_verdict (SnailVerdict verdict);

/* What follows the verdict: the one thing to know first. */
char *snail_advice_sum_up_report (const SnailReport *report, int index_base);
char *snail_advice_sum_up_case (const SnailCase *test_case, int index_base);

/* All the rest, as SnailSection, with @shown as the case to go into. That is NULL if there is none.
 */
GPtrArray *snail_advice_explain (const SnailReport *report,
                                 const SnailCase *shown,
                                 const SnailDialect *dialect);

/* All that was found in an answer, as data. snail-report-messages.h puts it into words. */

#pragma once

#include "snail-case.h"
#include "snail-check-options.h"
#include "snail-loop-shape.h"
#include "snail-position.h"
#include "snail-program-spec.h"
#include "snail-tally.h"

/* What a line of the text turned out to be. Where two apply, the later wins. */
typedef enum
{
  SNAIL_LABEL_ANSWER,         /* Or blank. */
  SNAIL_LABEL_WRONG_FORMAT,   /* It has an error of format. */
  SNAIL_LABEL_WRONG_NUMBERS,  /* It holds a wrong cell, or a wrong position. */
  SNAIL_LABEL_CRASH,          /* It is part of an error message. */
  SNAIL_LABEL_PARTLY_CONSOLE, /* A prompt of the shell was skipped at its end. */
  SNAIL_LABEL_PARTLY_TYPED,   /* Typed input was skipped at its start, and the rest was judged. */
  SNAIL_LABEL_TYPED,          /* Skipped: input, or a prompt with its reply. */
  SNAIL_LABEL_CONSOLE,        /* Skipped: no solution prints it. */
  SNAIL_LABEL_PREAMBLE,       /* Skipped: a title, a comment or a Markdown fence. */
} SnailLabel;

/* From the vaguest to the most telling. */
typedef enum
{
  SNAIL_ERROR_NONE,
  SNAIL_ERROR_EXIT_CODE,
  SNAIL_ERROR_OTHER,
  SNAIL_ERROR_MEMORY,
  SNAIL_ERROR_STOPPED,
  SNAIL_ERROR_INTERRUPTED,
  SNAIL_ERROR_TIME_LIMIT,
  SNAIL_ERROR_SYNTAX,
  SNAIL_ERROR_NAME,
  SNAIL_ERROR_TYPE,
  SNAIL_ERROR_NULL,
  SNAIL_ERROR_FILE,
  SNAIL_ERROR_END_OF_INPUT,
  SNAIL_ERROR_NOT_A_NUMBER,
  SNAIL_ERROR_RECURSION,
  SNAIL_ERROR_INDEX,
} SnailErrorKind;

/* How the program crashed. */
typedef struct
{
  SnailErrorKind kind;
  SnailLanguage language; /* None if the message does not tell. */
  char *message;          /* Its most telling line, cut short. */
  gint64 line;            /* Where that is in the text. */
  gint64 source_line;     /* The line of the program that it names, or 0. */
  gboolean has_index;
  gint64 index;  /* The one that was out of range. */
  gint64 length; /* Of its array, or 0 if the message does not tell. */
} SnailCrashReport;

typedef struct
{
  gint64 number;
  gint64 size;
} SnailMissingCase;

/* The whole answer to Baekjoon 10157, as numbers in the order in which they are printed. */
typedef struct
{
  gint64 sought;
  int n_expected; /* 0 where no seat is asked for. */
  gint64 expected[2];
  guint n_found;
  gint64 found[2];
} SnailSeat;

typedef struct
{
  SnailVerdict verdict;
  SnailSpiral variant;  /* What was asked for, whatever the size. */
  gboolean has_headers; /* It is judge output, whose cases are numbered. */

  gboolean sizes_were_given;

  /* Of a very long answer, only the first cases and the first to fail in each way are kept. A
   * program that crashed may have left none. */
  GPtrArray *cases;
  gint64 n_cases;
  gint64 n_failed; /* By their numbers. */
  gint64 n_extra;
  gint64 n_missing;
  GArray *missing; /* The first of them, as SnailMissingCase. */
  SnailTally *tally;

  SnailFormatErrors format_errors; /* Of the whole text. */
  SnailPosition position;
  SnailSeat seat;

  SnailCrashReport crash;
  SnailMissingCase crashed_case; /* Number 0 if all cases were done, and size 0 if unknown. */

  /* A SnailLoopShape for each mistake that gives the whole answer exactly. After a crash, these are
   * only things to check: they give what was printed, and crash in the same case. */
  GPtrArray *mistakes;
  gboolean fits_constant_turning; /* A walk that turns at every step gives the answer. */

  /* A problem that was not chosen, but for which the answer is right. Or NULL. */
  const SnailChoice *other_problem;

  gboolean stops_short; /* Cases at the end are missing, or the last is cut off. */

  guint64 fingerprint; /* The same for the same output, whatever console it came from. */

  GByteArray *labels;   /* A SnailLabel for each line, from line 1 at index 0. */
  gint64 preamble_line; /* The line of judge output that was skipped as a preamble, or 0. */
  gint64 blank_line;    /* The first blank line within judge output, or 0. */
} SnailReport;

SnailReport *snail_report_new (const char *text);
void snail_report_free (SnailReport *self);

/* Takes over @test_case. */
void snail_report_add_case (SnailReport *self, SnailCase *test_case);
void snail_report_add_missing (SnailReport *self,
                               const SnailCheckOptions *options,
                               gint64 first,
                               gint64 last);

void snail_report_set_label (SnailReport *self, gint64 line, SnailLabel label);

/* Settles the verdict and the labels, once all is added. */
void snail_report_finish (SnailReport *self);

/* The case to lead with: of those with the worst verdict, the smallest that shows the fault well.
 * NULL if the program crashed before it printed any, or only a seat was asked for. */
SnailCase *snail_report_get_worst_case (const SnailReport *self);

/* The step of that case's progress, or -1 if none of its cells is wrong. */
gint64 snail_report_get_step (const SnailReport *self);

static inline const SnailLoopShape *
snail_report_get_mistake (const SnailReport *self, guint index)
{
  return self->mistakes->pdata[index];
}

static inline SnailLabel
snail_report_get_label (const SnailReport *self, gint64 line)
{
  return line >= 1 && line <= self->labels->len ? self->labels->data[line - 1] : SNAIL_LABEL_ANSWER;
}

/* Whether the whole line was left out of the judging. */
static inline gboolean
snail_label_is_skipped (SnailLabel label)
{
  return label >= SNAIL_LABEL_TYPED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailReport, snail_report_free)

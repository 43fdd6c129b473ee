/* What to change before a program is submitted. A note never changes the verdict. */

#pragma once

#include "snail-problem.h"
#include "snail-process-result.h"
#include "snail-submission.h"

typedef enum
{
  SNAIL_SUBMIT_NOTE_INPUT_FILE,
  SNAIL_SUBMIT_NOTE_OUTPUT_FILE,
  SNAIL_SUBMIT_NOTE_IMPORT,
  SNAIL_SUBMIT_NOTE_PACKAGE,
  SNAIL_SUBMIT_NOTE_CLASS_NAME,
  SNAIL_SUBMIT_NOTE_JAVA_VERSION,
  SNAIL_SUBMIT_NOTE_BLANK_LINES,
} SnailSubmitNoteKind;

extern const SnailChoice snail_submit_notes[];

typedef struct
{
  SnailSubmitNoteKind kind;
  int line;   /* Or 0. */
  char *name; /* Of the module or the class. */
} SnailSubmitNote;

/* The notes that the source calls for. @newer_line needs a later Java than the judge's, or is 0. */
GArray *
snail_submit_notes_new (const SnailSubmission *submission, SnailProblem problem, int newer_line);

/* Adds those that a run shows, unless they are there. */
void snail_submit_notes_add_run (GArray *notes, const SnailProcessResult *result);

const SnailSubmitNote *snail_submit_notes_find (const GArray *notes, SnailSubmitNoteKind kind);

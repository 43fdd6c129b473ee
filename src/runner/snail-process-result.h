/* What came of one run of a program. It never changes once it is made. */

#pragma once

#include "snail-report.h"
#include "snail-submission.h"

typedef enum
{
  SNAIL_EXIT_REASON_NORMAL,
  SNAIL_EXIT_REASON_ERROR,
  SNAIL_EXIT_REASON_TIME_LIMIT,
  SNAIL_EXIT_REASON_CLOCK_LIMIT, /* It waited, and so used up no processor time. */
  SNAIL_EXIT_REASON_WRITE_LIMIT,
} SnailExitReason;

typedef struct
{
  SnailExitReason reason;
  char *output; /* Byte for byte, with "?" for what is not UTF-8. Only its start, if stopped. */
  char *errors;
  char *events;           /* What the launcher or the tracer wrote down. */
  SnailCrashReport crash; /* With the line and the words of the program's own traceback. */
} SnailProcessResult;

typedef struct
{
  int line; /* 0 if there is no error. */
  char *message;
  char *quote; /* The line, and what else the compiler says of it. */
} SnailCompileError;

/* Takes over the three texts. */
SnailProcessResult *snail_process_result_new (const SnailSubmission *submission,
                                              SnailExitReason reason,
                                              char *output,
                                              char *errors,
                                              char *events);
SnailProcessResult *snail_process_result_ref (SnailProcessResult *self);
void snail_process_result_unref (SnailProcessResult *self);

static inline gboolean
snail_process_result_was_stopped (const SnailProcessResult *self)
{
  return self->reason > SNAIL_EXIT_REASON_ERROR;
}

/* Reads what a compiler, or an interpreter as it starts, has said. */
gboolean snail_compile_error_read (SnailCompileError *self,
                                   const SnailSubmission *submission,
                                   const SnailProcessResult *result);
void snail_compile_error_clear (SnailCompileError *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailCompileError, snail_compile_error_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailProcessResult, snail_process_result_unref)

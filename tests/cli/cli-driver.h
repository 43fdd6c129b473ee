/* Runs snail-cli as a process, through the shell, with the program's path in SNAIL_CLI. In a
 * script, "snail" stands for the program.
 */

#pragma once

#include "helpers.h"

typedef struct
{
  char *out;
  char *err;
  int status;
} Result;

void result_clear (Result *result);

Result run (const char *script);

/* The script succeeds, with nothing on standard error. */
void assert_prints (const char *script, const char *expected);

/* The script ends with status 2, no output, and one line of error that holds @message. */
void assert_refuses (const char *script, const char *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, result_clear)

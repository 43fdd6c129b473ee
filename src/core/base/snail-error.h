#pragma once

#include <glib.h>

#define SNAIL_INPUT_ERROR (snail_input_error_quark ())

typedef enum
{
  SNAIL_INPUT_ERROR_INVALID,
  SNAIL_INPUT_ERROR_PAST_LIMIT,
  SNAIL_INPUT_ERROR_NOT_TEXT,
  SNAIL_INPUT_ERROR_PROGRAM, /* It is a program, where its output was due. */
} SnailInputError;

GQuark snail_input_error_quark (void);

/* Makes the start of a person's text fit for a one-line message. @length may be -1. */
char *snail_excerpt (const char *text, gssize length);

/* Unicode keeps 66 code points out of text, and cairo and XML refuse them. @text is valid UTF-8. */
char *snail_replace_noncharacters (const char *text);

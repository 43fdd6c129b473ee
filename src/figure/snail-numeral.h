/* A number as a picture writes it, in any locale. */

#pragma once

#include <glib.h>

/* Returned by value, so that it can stand in an initializer. */
typedef struct
{
  char text[24];
} SnailNumeral;

#define SNAIL_NUMERAL_HIDDEN ((SnailNumeral){ "?" })

SnailNumeral snail_numeral_make (gint64 number);

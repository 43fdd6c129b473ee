#pragma once

#include "snail-machine-private.h"
#include "snail-program.h"

struct _SnailProgram
{
  SnailRecipe recipe;
  SnailListing *listing;
  SnailMachine machine; /* Only its setup is of use once the program is made. */
  SnailCell last_cell;
  gint64 fault_step;
  char *harmless_note;

  /* With a mistake: every step from 0, and for each cell of the array the last that wrote it. */
  GArray *moments;
  gint64 *last_writes;
};

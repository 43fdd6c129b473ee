/* The two methods as courses teach them, on real arrays. They share no logic with the core. */

#pragma once

#include "snail-spiral.h"

#define TEXTBOOK_MAX_SIDE 12
#define TEXTBOOK_MAX_CELLS (TEXTBOOK_MAX_SIDE * TEXTBOOK_MAX_SIDE)
#define TEXTBOOK_N_VARIANTS (16 * TEXTBOOK_MAX_CELLS)

typedef struct
{
  int row;
  int col;
  int heading;      /* The way out, or -1 on the last cell. */
  const char *turn; /* As the trace spells it. */
} TextbookStep;

typedef struct
{
  int n_cells;
  int step_at[TEXTBOOK_MAX_SIDE][TEXTBOOK_MAX_SIDE];
  TextbookStep steps[TEXTBOOK_MAX_CELLS + 1]; /* From 1. */
} Textbook;

/* Every shape up to 12×12, with every corner, sense and way. */
SnailSpiral textbook_get_variant (int index);

Textbook textbook_look_ahead (const SnailSpiral *spiral);

/* Fills in only step_at. Returns how many segments there are, with their moves in @moves. */
int textbook_run_lengths (const SnailSpiral *spiral, Textbook *book, int *moves);

/* The grid in rows, in the judge's format. */
char *textbook_print (const SnailSpiral *spiral);

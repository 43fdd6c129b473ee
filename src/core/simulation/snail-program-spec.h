/* The choices that make a program. */

#pragma once

#include "snail-loop-shape.h"
#include "snail-problem.h"

/* What the direction vectors are called, the rows' first. */
typedef enum
{
  SNAIL_NAMES_DR_DC,
  SNAIL_NAMES_DX_DY,
  SNAIL_NAMES_DY_DX,
  SNAIL_NAMES_DI_DJ,
} SnailNames;

extern const SnailChoice snail_names[];

typedef struct
{
  SnailSpiral spiral;
  SnailMethod method;     /* As requested. The mistake or the spiral may call for another. */
  SnailLanguage language; /* With none there is no listing, and a mistake runs as in Python. */
  SnailNames names;
  SnailMistake mistake;
  const SnailLoopShape *shape; /* How the checker found the mistake written, or NULL. */
  SnailProblem problem;        /* Its listing reads and prints as that judge does. */
} SnailProgramSpec;

/* The variable for the row or the column, such as "r". Its vector has a "d" in front. */
const char *snail_names_get_row (SnailNames names);
const char *snail_names_get_col (SnailNames names);

/* The method that the program uses, which is never none. */
SnailMethod snail_program_spec_get_method (const SnailProgramSpec *self);

/* The shape that runs. With a language it is the listing's, which has only the bug of @shape. */
SnailLoopShape snail_program_spec_get_shape (const SnailProgramSpec *self);

/* Whether its program reads rows and columns, and not one N. */
gboolean snail_program_spec_takes_rectangles (const SnailProgramSpec *self);

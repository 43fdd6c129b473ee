/* Turns a command's arguments into checked values. */

#pragma once

#include "snail-figure.h"
#include "snail-job.h"
#include "snail-option.h"
#include "snail-problem.h"

/* Groups of options that belong to the command line alone. The figure's own are in its table. */
typedef enum
{
  SNAIL_OPTIONS_OUTPUT = 1 << 0,
  SNAIL_OPTIONS_SERIES = 1 << 1,
  SNAIL_OPTIONS_CHECK = 1 << 2,
  SNAIL_OPTIONS_PAPER = 1 << 3,
  SNAIL_OPTIONS_VERDICT = 1 << 4,
  SNAIL_OPTIONS_RUN = 1 << 5,
  SNAIL_OPTIONS_LESSON = 1 << 6,
} SnailOptionSet;

typedef struct
{
  const char *operands; /* As the usage line shows them; marked for translation. */
  guint min_operands;
  guint max_operands;
  gboolean starts_with_size;
  SnailOptionSet options;
  guint format_kinds; /* The kinds of job that --format may name a format for. */
  SnailUse use;       /* 0 takes only the options of the spiral. */
} SnailSyntax;

typedef struct
{
  const SnailSyntax *syntax;
  GStrv operands;
  SnailFigure figure;
  SnailProblem problem; /* Custom unless it was named. */
  char *output;
  char *input;
  const SnailFormat *format; /* NULL unless it was named. */
  gboolean explain_given;
  gboolean code_given;
  int per; /* -1 unless given. */
  double fps;
  double time_limit;
  gboolean start_empty;
  int paper;
  guint sections;
  guint mistakes;
  gboolean console;
  gboolean json;
} SnailRequest;

/* Prints the help and exits if @argv asks for it. */
SnailRequest *snail_request_parse (const SnailSyntax *syntax,
                                   const char *summary,
                                   const char *example,
                                   char **argv,
                                   GError **error);
void snail_request_free (SnailRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailRequest, snail_request_free)

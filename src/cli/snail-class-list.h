/* The reports of a whole class, laid out for a terminal: a line for each file, and then a tally. */

#pragma once

#include "snail-report.h"

typedef struct
{
  int name_width;
  int n_errors;
  int by_verdict[SNAIL_VERDICT_CRASHED + 1];
  int by_mistake[SNAIL_N_MISTAKES];
} SnailClassList;

SnailClassList snail_class_list_make (char **paths);

/* Each counts a file, and returns its line. */
char *snail_class_list_add_report (SnailClassList *self,
                                   const char *path,
                                   const SnailReport *report,
                                   int index_base);
char *snail_class_list_add_error (SnailClassList *self, const char *path, const GError *error);

char *snail_class_list_format_tally (const SnailClassList *self);

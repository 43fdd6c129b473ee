/* The reports of a whole class, laid out for a terminal: a line for each file, and then a tally. */

#pragma once

#include "snail-finding.h"

typedef struct
{
  int name_width;
  int n_errors;
  int by_verdict[SNAIL_N_VERDICTS];
  int by_mistake[SNAIL_N_MISTAKES];
  GArray *groups;
} SnailClassList;

SnailClassList *snail_class_list_new (char **paths);
void snail_class_list_free (SnailClassList *self);

/* Each counts a file, and returns its line. */
char *snail_class_list_add (SnailClassList *self, const SnailFinding *finding, int index_base);
char *snail_class_list_add_error (SnailClassList *self, const char *path, const GError *error);

char *snail_class_list_format_tally (const SnailClassList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailClassList, snail_class_list_free)

/* The marks of a class, the groups that they fall into, and the same for a spreadsheet. */

#pragma once

#include "snail-mark.h"

typedef struct
{
  GArray *roster;
  SnailMark **marks; /* One for each entry, or NULL until that has been judged. */
} SnailClassTable;

SnailClassTable *snail_class_table_new (GArray *roster);
void snail_class_table_free (SnailClassTable *self);

/* Takes over @mark. */
void snail_class_table_set_mark (SnailClassTable *self, guint index, SnailMark *mark);

/* Each group is a GArray of the indices of two or more files with the same wrong output. The
 * largest comes first. */
GPtrArray *snail_class_table_list_groups (const SnailClassTable *self);

/* For each file, the number of its group from 1, or else 0. */
guint *snail_class_table_number_groups (const SnailClassTable *self);

/* With a byte-order mark, without which Excel does not read it as UTF-8. */
char *snail_class_table_to_csv (const SnailClassTable *self);

/* Some of a spiral's numbers, ascending and each once. NULL is the empty list. A list is never
 * changed in place, so copies of a figure share it, even across threads.
 */

#pragma once

#include "snail-spiral.h"

#define SNAIL_MAX_LIST_LENGTH 10000
#define SNAIL_MAX_CELLS ((gint64) SNAIL_MAX_SIDE * SNAIL_MAX_SIDE)

typedef GArray SnailNumberList;

SnailNumberList *snail_number_list_ref (SnailNumberList *self);
void snail_number_list_clear (SnailNumberList **self);

/* Reads numbers separated by commas or spaces. A list outlives a change of size, so it takes any
 * spiral's numbers; @spiral only gives the range that an error suggests. */
gboolean snail_number_list_parse (SnailNumberList **self,
                                  const char *text,
                                  const SnailSpiral *spiral,
                                  GError **error);
char *snail_number_list_format (const SnailNumberList *self);

/* Fails if the list has a number that @spiral lacks. */
gboolean
snail_number_list_check (const SnailNumberList *self, const SnailSpiral *spiral, GError **error);

gboolean snail_number_list_contains (const SnailNumberList *self, gint64 number);

/* A new list of the numbers of @self, and the first @count of @other. */
SnailNumberList *
snail_number_list_join (const SnailNumberList *self, const SnailNumberList *other, guint count);

/* The text of the list with @number added, or taken out if it is there. */
char *snail_number_list_format_toggled (const SnailNumberList *self, gint64 number);

static inline guint
snail_number_list_count (const SnailNumberList *self)
{
  return self != NULL ? self->len : 0;
}

static inline gint64
snail_number_list_get (const SnailNumberList *self, guint index)
{
  return g_array_index (self, gint64, index);
}

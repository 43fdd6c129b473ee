#include "snail-number-list.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-normalize.h"
#include "snail-parse.h"

#define MAX_NUMBER (SNAIL_MAX_FIRST + SNAIL_MAX_CELLS)

SnailNumberList *
snail_number_list_ref (SnailNumberList *self)
{
  return self != NULL ? g_array_ref (self) : NULL;
}

void
snail_number_list_clear (SnailNumberList **self)
{
  g_clear_pointer (self, g_array_unref);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

static void
sort_unique (GArray *numbers)
{
  guint n_kept = 0;

  g_array_sort (numbers, compare_numbers);
  for (guint i = 0; i < numbers->len; i++)
    if (i == 0 || snail_number_list_get (numbers, i) != snail_number_list_get (numbers, n_kept - 1))
      g_array_index (numbers, gint64, n_kept++) = snail_number_list_get (numbers, i);

  g_array_set_size (numbers, n_kept);
}

static gboolean
check_word (const char *word, const SnailSpiral *spiral, GError **error)
{
  gint64 number;

  return snail_parse_integer (word, spiral->first, snail_spiral_last_number (spiral), &number,
                              error);
}

gboolean
snail_number_list_parse (SnailNumberList **self,
                         const char *text,
                         const SnailSpiral *spiral,
                         GError **error)
{
  g_autofree char *plain = snail_normalize (text);
  g_auto (GStrv) words = g_strsplit_set (plain, ", \t\n", 0);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (char **word = words; *word != NULL; word++)
    {
      gint64 number;

      if (**word == '\0')
        continue;
      if (!snail_parse_integer (*word, -SNAIL_MAX_FIRST, MAX_NUMBER, &number, NULL))
        return check_word (*word, spiral, error);

      if (numbers->len == SNAIL_MAX_LIST_LENGTH)
        {
          g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                       _ ("At most %s numbers can be listed"),
                       snail_group_digits (SNAIL_MAX_LIST_LENGTH).text);
          return FALSE;
        }

      g_array_append_val (numbers, number);
    }

  sort_unique (numbers);
  snail_number_list_clear (self);
  *self = numbers->len > 0 ? g_steal_pointer (&numbers) : NULL;
  return TRUE;
}

SnailNumberList *
snail_number_list_join (const SnailNumberList *self, const SnailNumberList *other, guint count)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  if (self != NULL)
    g_array_append_vals (numbers, self->data, self->len);
  if (count > 0)
    g_array_append_vals (numbers, other->data, count);

  sort_unique (numbers);
  return numbers->len > 0 ? g_steal_pointer (&numbers) : NULL;
}

static void
append_number (GString *text, gint64 number)
{
  g_string_append_printf (text, "%s%" PRId64, text->len > 0 ? ", " : "", number);
}

char *
snail_number_list_format (const SnailNumberList *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < snail_number_list_count (self); i++)
    append_number (text, snail_number_list_get (self, i));

  return g_string_free (text, FALSE);
}

char *
snail_number_list_format_toggled (const SnailNumberList *self, gint64 number)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < snail_number_list_count (self); i++)
    if (snail_number_list_get (self, i) != number)
      append_number (text, snail_number_list_get (self, i));

  if (!snail_number_list_contains (self, number))
    append_number (text, number);

  return g_string_free (text, FALSE);
}

static gboolean
check_number (gint64 number, const SnailSpiral *spiral, GError **error)
{
  g_autofree char *word = g_strdup_printf ("%" PRId64, number);

  return check_word (word, spiral, error);
}

gboolean
snail_number_list_check (const SnailNumberList *self, const SnailSpiral *spiral, GError **error)
{
  return self == NULL ||
         (check_number (snail_number_list_get (self, 0), spiral, error) &&
          check_number (snail_number_list_get (self, self->len - 1), spiral, error));
}

gboolean
snail_number_list_contains (const SnailNumberList *self, gint64 number)
{
  return self != NULL && g_array_binary_search ((GArray *) self, &number, compare_numbers, NULL);
}

#include "snail-section.h"

#include <glib/gi18n.h>

#include "snail-case.h"
#include "snail-grouping.h"

static void
free_section (gpointer data)
{
  SnailSection *self = data;

  g_free (self->lead);
  g_ptr_array_unref (self->lines);
  g_free (self);
}

GPtrArray *
snail_sections_new (void)
{
  return g_ptr_array_new_with_free_func (free_section);
}

SnailSection *
snail_section_start (GPtrArray *sections, SnailSectionKind kind, char *lead)
{
  SnailSection *self = g_new (SnailSection, 1);

  *self = (SnailSection){ kind, FALSE, lead, g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (sections, self);
  return self;
}

SnailSection *
snail_section_continue (GPtrArray *sections, SnailSectionKind kind, char *lead)
{
  SnailSection *self = snail_section_start (sections, kind, lead);

  self->continues = TRUE;
  return self;
}

void
snail_sections_drop_empty (GPtrArray *sections)
{
  for (guint i = sections->len; i-- > 0;)
    {
      const SnailSection *section = sections->pdata[i];

      if (section->kind != SNAIL_SECTION_COMPARISON && section->lines->len == 0)
        g_ptr_array_remove_index (sections, i);
    }
}

void
snail_section_add (SnailSection *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->lines, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
snail_end_list (const char *items, gint64 n_left_out)
{
  if (n_left_out <= 0)
    return g_strdup (items);

  /* Translators: A list of numbers, and how many were left out of it. */
  return g_strdup_printf (_ ("%s and %s more"), items, snail_group_digits (n_left_out).text);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

char *
snail_join_ranges (const GArray *lines)
{
  g_autoptr (GArray) sorted = g_array_copy ((GArray *) lines);
  g_autoptr (GString) text = g_string_new (NULL);
  guint end = 0;

  g_array_sort (sorted, compare_lines);
  for (int n_ranges = 0; n_ranges < SNAIL_MAX_LISTED && end < sorted->len; n_ranges++)
    {
      guint first = g_array_index (sorted, guint, end), last = first;

      while (end < sorted->len && g_array_index (sorted, guint, end) <= last + 1)
        last = g_array_index (sorted, guint, end++);

      g_string_append_printf (text, "%s%u", n_ranges > 0 ? ", " : "", first);
      if (last > first)
        g_string_append_printf (text, "–%u", last);
    }

  return snail_end_list (text->str, sorted->len - end);
}

char *
snail_capitalize (const char *summary)
{
  g_autofree char *initial = g_utf8_strup (summary, g_utf8_next_char (summary) - summary);

  return g_strconcat (initial, g_utf8_next_char (summary), NULL);
}

#include "snail-class-table.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-normalize.h"

#define COLUMNS                                                                                    \
  "file,verdict,failed_sizes,reading,filling,printing,line,mistakes,notes,group,summary"

/* Spreadsheets skip blanks before such a sign, and some take its full-width form too. One that
 * expects semicolons starts a cell after each, and after a line end, whatever the quotes say. */
#define FORMULA "(?<=^|[;\\r\\n])[\\s\"]*[-=+@－＝＋＠]"

SnailClassTable *
snail_class_table_new (GArray *roster)
{
  SnailClassTable *self = g_new (SnailClassTable, 1);

  *self = (SnailClassTable){ g_array_ref (roster), g_new0 (SnailMark *, roster->len) };
  return self;
}

void
snail_class_table_free (SnailClassTable *self)
{
  for (guint i = 0; i < self->roster->len; i++)
    g_clear_pointer (&self->marks[i], snail_mark_free);
  g_free (self->marks);
  g_array_unref (self->roster);
  g_free (self);
}

void
snail_class_table_set_mark (SnailClassTable *self, guint index, SnailMark *mark)
{
  g_clear_pointer (&self->marks[index], snail_mark_free);
  self->marks[index] = mark;
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (*(GArray **) b)->len - (int) (*(GArray **) a)->len;
}

GPtrArray *
snail_class_table_list_groups (const SnailClassTable *self)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_output = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->roster->len; i++)
    {
      char *fingerprint = self->marks[i] != NULL ? self->marks[i]->fingerprint : NULL;

      if (fingerprint == NULL)
        continue;
      if (!g_hash_table_contains (by_output, fingerprint))
        {
          g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (guint)));
          g_hash_table_insert (by_output, fingerprint, groups->pdata[groups->len - 1]);
        }
      g_array_append_val (g_hash_table_lookup (by_output, fingerprint), i);
    }

  g_ptr_array_sort (groups, compare_groups);
  while (groups->len > 0 && ((GArray *) groups->pdata[groups->len - 1])->len < 2)
    g_ptr_array_remove_index (groups, groups->len - 1);

  return groups;
}

guint *
snail_class_table_number_groups (const SnailClassTable *self)
{
  g_autoptr (GPtrArray) groups = snail_class_table_list_groups (self);
  guint *numbers = g_new0 (guint, self->roster->len);

  for (guint i = 0; i < groups->len; i++)
    for (guint j = 0; j < ((GArray *) groups->pdata[i])->len; j++)
      numbers[g_array_index ((GArray *) groups->pdata[i], guint, j)] = i + 1;

  return numbers;
}

/* Students choose their files' names and what they print, so neither may become a formula. */
static void
append_text (GString *csv, const GRegex *formula, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *harmless = g_regex_replace (formula, valid, -1, 0, "'\\0", 0, NULL);
  g_autoptr (GString) cell = g_string_new (harmless);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, strpbrk (text, "\",;\t\r\n") != NULL ? "\"%s\"" : "%s", cell->str);
}

static void
append_number (GString *csv, guint number)
{
  g_string_append_c (csv, ',');
  if (number > 0)
    g_string_append_printf (csv, "%u", number);
}

/* Lists are parted by spaces, as a spreadsheet would take "3-10" for a date. */
static void
append_facts (GString *csv, const SnailMark *mark)
{
  const GArray *sizes = mark->failed_sizes;
  g_autofree char *mistakes = snail_join_choices (mark->mistakes, " ");
  g_autofree char *notes = snail_join_choices (mark->notes, " ");

  for (guint i = 0; sizes != NULL && i < sizes->len; i++)
    g_string_append_printf (csv, "%s%u", i > 0 ? " " : "", g_array_index (sizes, guint, i));
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    g_string_append_printf (csv, ",%s",
                            sizes != NULL ? snail_stage_states[mark->states[stage]].name : "");

  append_number (csv, mark->line);
  g_string_append_printf (csv, ",%s,%s", mistakes, notes);
}

char *
snail_class_table_to_csv (const SnailClassTable *self)
{
  g_autoptr (GRegex) formula = g_regex_new (FORMULA, 0, 0, NULL);
  g_autofree guint *group_numbers = snail_class_table_number_groups (self);
  GString *csv = g_string_new (SNAIL_BOM COLUMNS "\r\n");

  for (guint i = 0; i < self->roster->len; i++)
    {
      const SnailMark *mark = self->marks[i];

      append_text (csv, formula, snail_roster_get (self->roster, i)->path);
      g_string_append_printf (csv, ",%s,", mark != NULL ? snail_mark_name_verdict (mark) : "");
      append_facts (csv, mark != NULL ? mark : &(SnailMark){ NULL });
      append_number (csv, group_numbers[i]);
      g_string_append_c (csv, ',');
      append_text (csv, formula, mark != NULL ? mark->summary : _ ("Not run"));
      g_string_append (csv, "\r\n");
    }

  return g_string_free (csv, FALSE);
}

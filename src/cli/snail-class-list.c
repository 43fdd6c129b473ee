#include "snail-class-list.h"

#include <glib/gi18n.h>

#include "snail-columns.h"
#include "snail-report-messages.h"

/* One long name should not push every verdict off the screen. */
#define MAX_NAME_WIDTH 40

#define COUNT_WIDTH 5

static char *
display_name (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return snail_make_printable (name, "");
}

int
snail_measure_class_names (const GArray *roster)
{
  int widest = 0;

  for (guint i = 0; i < roster->len; i++)
    {
      g_autofree char *name = display_name (snail_roster_get (roster, i)->path);
      int width = snail_count_columns (name);

      if (width <= MAX_NAME_WIDTH)
        widest = MAX (widest, width);
    }

  return widest;
}

char *
snail_format_class_line (const SnailMark *mark, int name_width)
{
  g_autofree char *name = display_name (mark->path);
  g_autofree char *text = snail_mark_describe (mark);
  g_autofree char *plain = snail_make_printable (text, "");
  GString *line = g_string_new (name);

  snail_append_padding (line, name, name_width);
  g_string_append_printf (line, "  %s\n", plain);
  return g_string_free (line, FALSE);
}

static void
append_count (GString *out, guint count, const char *label)
{
  if (count > 0)
    g_string_append_printf (out, "%*u  %s\n", COUNT_WIDTH, count, label);
}

static void
append_verdicts (GString *out, const SnailClassTable *table)
{
  guint counts[SNAIL_N_VERDICTS + 1] = { 0 };

  for (guint i = 0; i < table->roster->len; i++)
    counts[table->marks[i]->is_error ? SNAIL_N_VERDICTS : table->marks[i]->verdict]++;

  g_string_append_printf (out, "\n%s\n", _ ("Files by verdict:"));
  for (SnailVerdict verdict = 0; verdict < SNAIL_N_VERDICTS; verdict++)
    append_count (out, counts[verdict], snail_verdict_get_label (verdict));
  append_count (out, counts[SNAIL_N_VERDICTS], _ ("Error"));
}

static void
append_group (GString *out, const SnailClassTable *table, const GArray *group)
{
  g_autofree char *fault =
      snail_make_printable (table->marks[g_array_index (group, guint, 0)]->output_fault, "");

  append_count (out, group->len, fault);
  g_string_append_printf (out, "%*s", COUNT_WIDTH, "");
  for (guint i = 0; i < group->len; i++)
    {
      g_autofree char *name = display_name (table->marks[g_array_index (group, guint, i)]->path);

      g_string_append_printf (out, "%s%s", i > 0 ? ", " : "  ", name);
    }
  g_string_append_c (out, '\n');
}

typedef struct
{
  const SnailChoice *choice;
  guint count;
} Count;

static void
count_choices (GArray *counts, const GSList *choices)
{
  for (; choices != NULL; choices = choices->next)
    {
      guint index = 0;

      while (index < counts->len && g_array_index (counts, Count, index).choice != choices->data)
        index++;
      if (index == counts->len)
        g_array_append_vals (counts, &(Count){ choices->data }, 1);
      g_array_index (counts, Count, index).count++;
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const Count *) b)->count - (int) ((const Count *) a)->count;
}

/* The commonest come first, as those are the ones to go over in class. */
static void
append_commonest (GString *out, const char *title, GArray *counts)
{
  if (counts->len > 0)
    g_string_append_printf (out, "\n%s\n", title);

  g_array_sort (counts, compare_counts);
  for (guint i = 0; i < counts->len; i++)
    {
      const SnailChoice *choice = g_array_index (counts, Count, i).choice;
      g_autofree char *label = g_strdup_printf ("%s (%s)", _ (choice->label), choice->name);

      append_count (out, g_array_index (counts, Count, i).count, label);
    }
}

char *
snail_format_class_tally (const SnailClassTable *table)
{
  g_autoptr (GPtrArray) groups = snail_class_table_list_groups (table);
  g_autoptr (GArray) by_mistake = g_array_new (FALSE, FALSE, sizeof (Count));
  g_autoptr (GArray) by_note = g_array_new (FALSE, FALSE, sizeof (Count));
  GString *out = g_string_new (NULL);

  append_verdicts (out, table);

  if (groups->len > 0)
    g_string_append_printf (out, "\n%s\n", _ ("Files with the same wrong output:"));
  for (guint i = 0; i < groups->len; i++)
    append_group (out, table, groups->pdata[i]);

  for (guint i = 0; i < table->roster->len; i++)
    {
      count_choices (by_mistake, table->marks[i]->mistakes);
      count_choices (by_note, table->marks[i]->notes);
    }
  append_commonest (out, _ ("Files by mistake:"), by_mistake);
  append_commonest (out, _ ("Files by note:"), by_note);
  return g_string_free (out, FALSE);
}

#include "snail-class-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-advice.h"
#include "snail-columns.h"
#include "snail-printed-report.h"

/* One long name should not push every verdict off the screen. */
#define MAX_NAME_WIDTH 40

static char *
display_name (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return snail_make_printable (name, "");
}

/* Files with the same wrong output. */
typedef struct
{
  guint64 fingerprint;
  int count;
  GString *names;
} Group;

static void
clear_group (gpointer data)
{
  g_string_free (((Group *) data)->names, TRUE);
}

SnailClassList *
snail_class_list_new (char **paths)
{
  SnailClassList *self = g_new0 (SnailClassList, 1);

  self->groups = g_array_new (FALSE, FALSE, sizeof (Group));
  g_array_set_clear_func (self->groups, clear_group);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = display_name (*path);
      int width = snail_count_columns (name);

      if (width <= MAX_NAME_WIDTH)
        self->name_width = MAX (self->name_width, width);
    }

  return self;
}

void
snail_class_list_free (SnailClassList *self)
{
  g_array_unref (self->groups);
  g_free (self);
}

static char *
format_line (const SnailClassList *self, const char *path, const char *headline)
{
  g_autofree char *name = display_name (path);
  g_autofree char *plain = snail_make_printable (headline, "");
  GString *line = g_string_new (name);

  snail_append_padding (line, name, self->name_width);
  g_string_append_printf (line, "  %s\n", plain);
  return g_string_free (line, FALSE);
}

static void
add_to_group (SnailClassList *self, const char *path, guint64 fingerprint)
{
  g_autofree char *name = display_name (path);
  guint index = 0;
  Group *group;

  while (index < self->groups->len &&
         g_array_index (self->groups, Group, index).fingerprint != fingerprint)
    index++;
  if (index == self->groups->len)
    g_array_append_vals (self->groups, &(Group){ fingerprint, 0, g_string_new (NULL) }, 1);

  group = &g_array_index (self->groups, Group, index);
  g_string_append_printf (group->names, "%s%s", group->count++ > 0 ? ", " : "", name);
}

char *
snail_class_list_add (SnailClassList *self, const SnailFinding *finding, int index_base)
{
  const SnailReport *report = finding->report;
  SnailVerdict verdict = snail_finding_get_verdict (finding);
  g_autofree char *headline = snail_format_headline (finding, index_base);
  g_autoptr (GString) text = g_string_new (headline);

  self->by_verdict[verdict]++;
  if (verdict != SNAIL_VERDICT_CORRECT && verdict < SNAIL_VERDICT_TIMED_OUT && report->n_cases > 0)
    add_to_group (self, finding->path, report->fingerprint);

  /* After a crash, a mistake is only a thing to check, and a run shows better than any guess. */
  for (guint i = 0, count = 0; verdict < SNAIL_VERDICT_CRASHED && i < report->mistakes->len; i++)
    {
      SnailMistake mistake = snail_report_get_mistake (report, i)->mistake;

      if (finding->run != NULL && (finding->run->mistakes & (1U << mistake)) == 0)
        continue;

      self->by_mistake[mistake]++;
      /* Translators: This follows a verdict. %s is the name of a mistake, such as "no-wrap". */
      g_string_append_printf (text,
                              count++ == 0 ? _ ("; %s prints the same") : _ (", and so does %s"),
                              snail_mistake_get_choice (mistake)->name);
    }

  return format_line (self, finding->path, text->str);
}

char *
snail_class_list_add_error (SnailClassList *self, const char *path, const GError *error)
{
  g_autofree char *headline = g_strconcat (_ ("Error"), ": ", error->message, NULL);

  self->n_errors++;
  return format_line (self, path, headline);
}

static void
append_count (GString *out, int count, const char *label)
{
  if (count > 0)
    g_string_append_printf (out, "%5d  %s\n", count, label);
}

/* The commonest come first, as those are the ones to go over in class. */
static void
append_mistakes (GString *out, const int *counts)
{
  int most = 0;

  for (int i = 0; i < SNAIL_N_MISTAKES; i++)
    most = MAX (most, counts[i]);

  if (most > 0)
    g_string_append_printf (out, "\n%s\n", _ ("Files by mistake:"));

  for (int count = most; count > 0; count--)
    for (int i = 0; i < SNAIL_N_MISTAKES; i++)
      if (counts[i] == count)
        {
          const SnailChoice *choice = snail_mistake_get_choice (i);
          g_autofree char *label = g_strdup_printf ("%s (%s)", _ (choice->label), choice->name);

          append_count (out, count, label);
        }
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return ((const Group *) b)->count - ((const Group *) a)->count;
}

static void
append_groups (GString *out, GArray *groups)
{
  g_array_sort (groups, compare_groups);
  for (guint i = 0; i < groups->len && g_array_index (groups, Group, i).count > 1; i++)
    {
      if (i == 0)
        g_string_append_printf (out, "\n%s\n", _ ("Files with the same wrong output:"));
      append_count (out, g_array_index (groups, Group, i).count,
                    g_array_index (groups, Group, i).names->str);
    }
}

char *
snail_class_list_format_tally (const SnailClassList *self)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "\n%s\n", _ ("Files by verdict:"));
  for (gsize i = 0; i < G_N_ELEMENTS (self->by_verdict); i++)
    append_count (out, self->by_verdict[i], snail_advice_name_verdict (i));
  append_count (out, self->n_errors, _ ("Error"));

  append_groups (out, self->groups);
  append_mistakes (out, self->by_mistake);
  return g_string_free (out, FALSE);
}

#include "snail-class-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-columns.h"
#include "snail-printed-report.h"

/* One long name should not push every verdict off the screen. */
#define MAX_NAME_WIDTH 40

/* Students name their own files, and a name must neither break its line nor steer the terminal. */
static char *
display_name (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  GString *plain = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (plain, g_unichar_isprint (c) ? c : '?');
    }

  return g_string_free (plain, FALSE);
}

SnailClassList
snail_class_list_make (char **paths)
{
  SnailClassList self = { 0 };

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = display_name (*path);
      int width = snail_count_columns (name);

      if (width <= MAX_NAME_WIDTH)
        self.name_width = MAX (self.name_width, width);
    }

  return self;
}

static char *
format_line (const SnailClassList *self, const char *path, const char *headline)
{
  g_autofree char *name = display_name (path);
  GString *line = g_string_new (name);

  snail_append_padding (line, name, self->name_width);
  g_string_append_printf (line, "  %s\n", headline);
  return g_string_free (line, FALSE);
}

char *
snail_class_list_add_report (SnailClassList *self,
                             const char *path,
                             const SnailReport *report,
                             int index_base)
{
  g_autofree char *headline = snail_format_headline (report, index_base);

  self->by_verdict[report->verdict]++;

  /* After a crash, a mistake is only a thing to check. */
  for (guint i = 0; report->verdict != SNAIL_VERDICT_CRASHED && i < report->mistakes->len; i++)
    self->by_mistake[snail_report_get_mistake (report, i)->mistake]++;

  return format_line (self, path, headline);
}

char *
snail_class_list_add_error (SnailClassList *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *prefix = g_strconcat (name, ": ", NULL);

  /* The line starts with the name already. */
  const char *cause =
      error->message + (g_str_has_prefix (error->message, prefix) ? strlen (prefix) : 0);
  g_autofree char *headline = g_strconcat (_ ("Error"), ": ", cause, NULL);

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

char *
snail_class_list_format_tally (const SnailClassList *self)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "\n%s\n", _ ("Files by verdict:"));
  for (gsize i = 0; i < G_N_ELEMENTS (self->by_verdict); i++)
    append_count (out, self->by_verdict[i], snail_advice_name_verdict (i));
  append_count (out, self->n_errors, _ ("Error"));

  append_mistakes (out, self->by_mistake);
  return g_string_free (out, FALSE);
}

#include "snail-message-box.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-comparison-view.h"
#include "snail-error.h"
#include "snail-line.h"
#include "snail-sentence.h"
#include "snail-table.h"

#define PARAGRAPH_GAP 15
#define LINE_GAP 6
#define MAX_QUOTED_LINES 5

static GtkWidget *
append_text (GtkWidget *box, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "selectable", TRUE, NULL);

  /* Tab would otherwise stop at every sentence, and select it. */
  gtk_widget_set_focusable (label, FALSE);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
append_code (GtkWidget *box, const char *text)
{
  GtkWidget *label = append_text (box, text);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_set_focusable (label, TRUE);
  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_add_css_class (label, "quoted");
}

static GtkWidget *
append_box (GtkWidget *parent, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_box_append (GTK_BOX (parent), box);
  return box;
}

static void
append_list (GtkWidget *box, const GPtrArray *items)
{
  GtkWidget *list = append_box (box, GTK_ORIENTATION_VERTICAL, LINE_GAP / 2);

  for (guint i = 0; i < items->len; i++)
    {
      GtkWidget *item = append_box (list, GTK_ORIENTATION_HORIZONTAL, LINE_GAP);

      gtk_box_append (GTK_BOX (item), g_object_new (GTK_TYPE_LABEL, "label", "•", "yalign", 0.0,
                                                    "margin-start", LINE_GAP, "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      append_text (item, items->pdata[i]);
    }
}

static void
append_section (GtkWidget *box, const SnailSection *section)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < section->lines->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) section->lines->pdata[i]);

  if (section->lead != NULL)
    append_text (box, section->lead);

  if (section->kind == SNAIL_SECTION_LIST)
    append_list (box, section->lines);
  else if (section->kind == SNAIL_SECTION_CODE)
    append_code (box, text->str);
  else
    append_text (box, text->str);
}

/* A few lines of @text from line @first, each cut short. Tabs are made visible. */
static void
append_quotation (GtkWidget *columns, const char *title, const char *text, gint64 first)
{
  GtkWidget *column = append_box (columns, GTK_ORIENTATION_VERTICAL, LINE_GAP);
  g_autoptr (GString) quotation = g_string_new (NULL);
  SnailLine line = SNAIL_LINE_INIT (text);

  while (snail_line_next (&line) && line.number < first + MAX_QUOTED_LINES)
    if (line.number >= first)
      {
        g_autoptr (GString) start = g_string_new_len (line.start, MIN (line.end - line.start, 256));
        g_autofree char *excerpt = NULL;

        g_string_replace (start, "\t", "⇥", 0);
        excerpt = snail_excerpt (start->str, -1);
        g_string_append_printf (quotation, "%s%s", line.number > first ? "\n" : "", excerpt);
      }

  gtk_widget_add_css_class (append_text (column, title), "heading");
  append_code (column, quotation->str);
}

/* The first piece is more than a quotation needs, so this stops the writer there. */
static gboolean
keep_start_cb (const char *data, gsize size, double fraction, gpointer user_data, GError **error)
{
  g_string_append_len (user_data, data, (gssize) size);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "The quotation is full");
  return FALSE;
}

static void
append_right_output (GtkWidget *columns, const SnailReport *report, const SnailCase *shown)
{
  gint64 n_cells = snail_spiral_count_cells (&shown->spiral);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SnailWriter) writer = snail_writer_new (n_cells, keep_start_cb, text);

  if (report->has_headers)
    g_string_printf (text, "#%" PRId64 "\n", shown->number);
  snail_table_write (&shown->spiral, &snail_table_plain, writer);
  snail_writer_finish (writer, NULL);
  append_quotation (columns, _ ("Expected"), text->str, 1);
}

/* Two grids would look the same, as it is only the printing that differs. */
static void
append_misprint (GtkWidget *box, const SnailCheckTask *task, const SnailCase *shown, gint64 line)
{
  GtkWidget *columns = append_box (box, GTK_ORIENTATION_HORIZONTAL, 2 * LINE_GAP);
  g_autofree char *title = g_strdup_printf (_ ("Found, From Line %" PRId64), line);

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  append_quotation (columns, title, task->judged_text, line);
  append_right_output (columns, task->report, shown);
}

static void
append_opening (GtkWidget *box, const SnailCheckTask *task, SnailCase *shown, int index_base)
{
  gint64 line = snail_format_errors_get_line (&shown->format_errors);

  /* The headline speaks for the worst case. */
  if (shown != snail_report_get_worst_case (task->report))
    {
      g_autofree char *summary = snail_case_summarize (shown, index_base);
      g_autofree char *title = g_strdup_printf ("#%" PRId64 ": %s", shown->number, summary);

      gtk_widget_add_css_class (append_text (box, title), "heading");
    }

  if (shown->verdict == SNAIL_VERDICT_WRONG_FORMAT && line > 0)
    append_misprint (box, task, shown, line);
}

static void
append_sections (GtkWidget *box, const GPtrArray *sections, SnailCase *compared, int index_base)
{
  GtkWidget *paragraph = NULL;

  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];

      if (paragraph == NULL || !section->continues)
        paragraph = append_box (box, GTK_ORIENTATION_VERTICAL, LINE_GAP);

      if (section->kind == SNAIL_SECTION_COMPARISON)
        gtk_box_append (GTK_BOX (paragraph), snail_comparison_view_new (compared, index_base));
      else
        append_section (paragraph, section);
    }
}

GtkWidget *
snail_message_box_new (const SnailCheckTask *task, SnailCase *shown, const SnailDialect *dialect)
{
  g_autoptr (GPtrArray) sections = snail_report_explain (task->report, shown, dialect);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, PARAGRAPH_GAP);

  if (shown != NULL)
    append_opening (box, task, shown, dialect->index_base);
  append_sections (box, sections, shown, dialect->index_base);
  if (shown != NULL && shown->verdict == SNAIL_VERDICT_CORRECT)
    gtk_box_append (GTK_BOX (box), snail_comparison_view_new (shown, dialect->index_base));

  return box;
}

GtkWidget *
snail_message_box_new_for_sections (const GPtrArray *sections)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, LINE_GAP);

  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];
      GtkLabel *last;

      append_section (box, section);
      if (section->kind != SNAIL_SECTION_TEXT)
        continue;

      last = GTK_LABEL (gtk_widget_get_last_child (box));
      snail_label_set_sentences (last, gtk_label_get_text (last));
    }

  return box;
}

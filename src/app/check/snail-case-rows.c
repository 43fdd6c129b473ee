#include "snail-case-rows.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-report-messages.h"

static const struct
{
  const char *icon_name;
  const char *css_class;
} verdict_styles[] = {
  [SNAIL_VERDICT_CORRECT] = { "object-select-symbolic", "success" },
  [SNAIL_VERDICT_WRONG_FORMAT] = { "dialog-warning-symbolic", "warning" },
  [SNAIL_VERDICT_WRONG_NUMBERS] = { "process-stop-symbolic", "error" },
  [SNAIL_VERDICT_CRASHED] = { "computer-fail-symbolic", "error" },
  [SNAIL_VERDICT_TIMED_OUT] = { "alarm-symbolic", "error" },
  [SNAIL_VERDICT_NOT_COMPILED] = { "dialog-error-symbolic", "error" },
};

void
snail_show_verdict_icon (GtkImage *icon, SnailVerdict verdict)
{
  gtk_image_set_from_icon_name (icon, verdict_styles[verdict].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon),
                              (const char *[]){ verdict_styles[verdict].css_class, NULL });
}

static GtkImage *
append_row (GtkListBox *list, gint64 number, const char *note, const char *state, gboolean has_grid)
{
  g_autofree char *title = g_strdup_printf ("#%" PRId64, number);
  g_autofree char *name = g_strjoin (" ", title, state, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", has_grid,
                                 "activatable", has_grid, "tooltip-text", state, NULL);

  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", note, "hexpand", TRUE, "xalign", 1.0,
                                "css-classes", (const char *[]){ "dim-label", "caption", NULL },
                                NULL));
  snail_set_accessible_label (row, name);
  gtk_list_box_append (list, row);
  return GTK_IMAGE (icon);
}

static void
append_case (GtkListBox *list, const SnailCase *test_case)
{
  g_autofree char *size = g_strdup_printf ("%" PRId64 "×%" PRId64, (gint64) test_case->spiral.rows,
                                           (gint64) test_case->spiral.cols);
  const char *verdict = snail_verdict_get_label (test_case->verdict);

  snail_show_verdict_icon (append_row (list, test_case->number, size, verdict, TRUE),
                           test_case->verdict);
}

static void
append_absent_cases (GtkListBox *list, const SnailReport *report)
{
  const char *crashed = snail_verdict_get_label (SNAIL_VERDICT_CRASHED);
  const char *missing = C_ ("case", "Missing");

  if (report->crashed_case.number > 0)
    snail_show_verdict_icon (
        append_row (list, report->crashed_case.number, crashed, crashed, FALSE),
        SNAIL_VERDICT_CRASHED);

  for (guint i = 0; i < report->missing->len; i++)
    {
      gint64 number = g_array_index (report->missing, SnailMissingCase, i).number;

      if (number != report->crashed_case.number)
        g_object_set (append_row (list, number, missing, missing, FALSE), "icon-name",
                      "list-remove-symbolic", "css-classes", (const char *[]){ "error", NULL },
                      NULL);
    }
}

void
snail_fill_case_list (GtkListBox *list, const SnailReport *report)
{
  for (guint i = 0; i < report->cases->len; i++)
    append_case (list, report->cases->pdata[i]);
  append_absent_cases (list, report);
}

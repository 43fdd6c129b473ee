#include "snail-report-view.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-advice.h"
#include "snail-comparison.h"
#include "snail-grouping.h"
#include "snail-pixels.h"
#include "snail-widgets.h"

struct _SnailReportView
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *problem_page;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *summary;
  GtkWidget *case_pane;
  GtkListBox *case_list;
  GtkDrawingArea *comparison;
  GtkLabel *details;
  GtkButton *step_button;
  GtkButton *line_button;

  SnailDocument *document;
  SnailReport *report;
  const SnailCase *shown;
};

G_DEFINE_FINAL_TYPE (SnailReportView, snail_report_view, ADW_TYPE_BIN)

static const struct
{
  const char *icon_name;
  const char *css_class;
} verdict_looks[] = {
  [SNAIL_VERDICT_CORRECT] = { "object-select-symbolic", "success" },
  [SNAIL_VERDICT_WRONG_FORMAT] = { "dialog-warning-symbolic", "warning" },
  [SNAIL_VERDICT_WRONG_NUMBERS] = { "process-stop-symbolic", "error" },
  [SNAIL_VERDICT_CRASHED] = { "process-stop-symbolic", "error" },
};

static int
get_index_base (SnailReportView *self)
{
  return snail_document_get_figure (self->document)->style.index_base;
}

static void
show_verdict_icon (GtkImage *icon, SnailVerdict verdict)
{
  gtk_image_set_from_icon_name (icon, verdict_looks[verdict].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon),
                              (const char *[]){ verdict_looks[verdict].css_class, NULL });
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SnailReportView *self = user_data;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  SnailStyle style = { .background = snail_get_desktop_background (),
                       .index_base = get_index_base (self) };
  cairo_t *pixels;

  if (self->shown == NULL)
    return;

  pixels = snail_begin_pixels (GTK_WIDGET (area));
  snail_paint_comparison (pixels, self->shown, &style,
                          &(SnailView){ width * scale, height * scale, scale });
  snail_end_pixels (pixels, GTK_WIDGET (area), cr);
}

/* The worst case stands for the whole report. */
static void
show_headline (SnailReportView *self)
{
  gboolean is_worst = self->shown == snail_report_get_worst_case (self->report);
  SnailVerdict verdict = is_worst ? self->report->verdict : self->shown->verdict;
  g_autofree char *summary = is_worst
                                 ? snail_advice_sum_up_report (self->report, get_index_base (self))
                                 : snail_advice_sum_up_case (self->shown, get_index_base (self));
  g_autofree char *initial = g_utf8_strup (summary, g_utf8_next_char (summary) - summary);
  g_autofree char *sentence = g_strconcat (initial, g_utf8_next_char (summary), NULL);

  show_verdict_icon (self->icon, verdict);
  gtk_label_set_text (self->verdict, snail_advice_name_verdict (verdict));
  gtk_label_set_text (self->summary, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->comparison),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, sentence, -1);
}

static void
show_buttons (SnailReportView *self)
{
  gint64 line = snail_faults_get_line (&self->shown->faults);
  g_autofree char *step_label = g_strdup_printf (
      _ ("_Go to Step %s"), snail_group_digits (self->shown->wrong_steps.items[0]).text);
  g_autofree char *line_label = g_strdup_printf (_ ("Show _Line %" PRId64), line);

  gtk_button_set_label (self->step_button, step_label);
  gtk_button_set_label (self->line_button, line_label);
  gtk_widget_set_visible (GTK_WIDGET (self->step_button), self->shown->wrong_steps.count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->line_button),
                          self->shown->wrong_steps.count == 0 && line > 0);
  snail_mend_button_names (gtk_widget_get_parent (GTK_WIDGET (self->step_button)));
}

static void
case_selected_cb (SnailReportView *self, GtkListBoxRow *row)
{
  g_autoptr (GString) details = g_string_new (NULL);
  g_autoptr (GPtrArray) sections = NULL;

  self->shown = row != NULL && self->report != NULL
                    ? self->report->cases->pdata[gtk_list_box_row_get_index (row)]
                    : NULL;
  if (self->shown == NULL)
    return;

  sections =
      snail_advice_explain (self->report, self->shown, &(SnailDialect){ get_index_base (self) });
  for (guint i = 0; i < sections->len; i++)
    for (guint j = 0; j < ((SnailSection *) sections->pdata[i])->lines->len; j++)
      g_string_append_printf (details, "%s\n",
                              (char *) ((SnailSection *) sections->pdata[i])->lines->pdata[j]);
  gtk_label_set_text (self->details, details->str);

  show_headline (self);
  show_buttons (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->comparison));
}

static void
go_to_step_cb (SnailReportView *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  snail_document_set_size (self->document, self->shown->spiral.rows, self->shown->spiral.cols);
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (window)), "win.show-step",
                              "x", self->shown->wrong_steps.items[0]);

  /* The window only hides, so the answer is still there when it is opened again. */
  gtk_window_close (window);
}

static void
show_line_cb (SnailReportView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-line", "i",
                              (int) snail_faults_get_line (&self->shown->faults));
}

static GtkWidget *
make_case_row (const SnailCase *answer)
{
  g_autofree char *text = g_strdup_printf ("#%" PRId64 "  %s", answer->number,
                                           snail_advice_name_verdict (answer->verdict));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  show_verdict_icon (GTK_IMAGE (icon), answer->verdict);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  snail_set_accessible_label (row, text);
  return row;
}

static void
show_report (SnailReportView *self)
{
  const SnailReport *report = self->report;
  const SnailCase *worst = snail_report_get_worst_case (report);

  for (guint i = 0; i < report->cases->len; i++)
    {
      GtkWidget *row = make_case_row (report->cases->pdata[i]);

      gtk_list_box_append (self->case_list, row);
      if (report->cases->pdata[i] == worst)
        gtk_list_box_select_row (self->case_list, GTK_LIST_BOX_ROW (row));
    }

  gtk_widget_set_visible (self->case_pane, report->has_headers);
  gtk_stack_set_visible_child_name (self->stack, "report");
}

static void
snail_report_view_dispose (GObject *object)
{
  SnailReportView *self = SNAIL_REPORT_VIEW (object);

  self->shown = NULL;
  g_clear_pointer (&self->report, snail_report_free);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (snail_report_view_parent_class)->dispose (object);
}

static void
snail_report_view_class_init (SnailReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_report_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, stack);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, problem_page);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, icon);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, summary);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, case_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, case_list);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, comparison);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, details);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, step_button);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, line_button);
  gtk_widget_class_bind_template_callback (widget_class, case_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_to_step_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_line_cb);
}

static void
snail_report_view_init (SnailReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->comparison, draw_cb, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->comparison, G_CONNECT_SWAPPED);
}

void
snail_report_view_set_document (SnailReportView *self, SnailDocument *document)
{
  self->document = g_object_ref (document);
}

void
snail_report_view_show (SnailReportView *self, SnailReport *report, const char *problem)
{
  GtkListBoxRow *row;

  self->shown = NULL;
  g_clear_pointer (&self->report, snail_report_free);
  while ((row = gtk_list_box_get_row_at_index (self->case_list, 0)) != NULL)
    gtk_list_box_remove (self->case_list, GTK_WIDGET (row));

  self->report = report;
  if (report != NULL)
    {
      show_report (self);
      return;
    }

  snail_status_page_set_text (self->problem_page, problem);
  gtk_stack_set_visible_child_name (self->stack, problem != NULL ? "problem" : "empty");
}

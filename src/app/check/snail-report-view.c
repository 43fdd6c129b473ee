#include "snail-report-view.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-case-rows.h"
#include "snail-grouping.h"
#include "snail-message-box.h"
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
  GtkViewport *explanation;
  GtkWidget *play_button;
  GtkButton *step_button;
  GtkButton *line_button;

  SnailDocument *document;
  SnailCheckTask *task;
  SnailCase *shown;
};

G_DEFINE_FINAL_TYPE (SnailReportView, snail_report_view, ADW_TYPE_BIN)

/* Where to take up the right walk, or -1 if no cell is wrong. */
static gint64
get_step (SnailReportView *self)
{
  if (self->shown == NULL || self->shown->wrong_steps.count == 0)
    return -1;
  return MAX (self->shown->divergence.step, 1);
}

static gint64
get_faulty_line (SnailReportView *self)
{
  const SnailReport *report = self->task->report;
  gint64 line =
      self->shown != NULL ? snail_format_errors_get_line (&self->shown->format_errors) : 0;

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    return report->crash.line;
  return line > 0 ? line : snail_format_errors_get_line (&report->format_errors);
}

/* The first of the named mistakes that one grid can show. After a crash, none is named. */
static const SnailLoopShape *
find_playable_mistake (const SnailReport *report)
{
  for (guint i = 0; report->verdict != SNAIL_VERDICT_CRASHED && i < report->mistakes->len; i++)
    if (!snail_mistake_spans_cases (snail_report_get_mistake (report, i)->mistake))
      return snail_report_get_mistake (report, i);

  return NULL;
}

static void
show_buttons (SnailReportView *self)
{
  gint64 step = get_step (self);
  gint64 line = get_faulty_line (self);
  g_autofree char *step_label =
      g_strdup_printf (_ ("_Go to Step %s"), snail_group_digits (step).text);
  g_autofree char *line_label = g_strdup_printf (_ ("Show _Line %" PRId64), line);

  gtk_button_set_label (self->step_button, step_label);
  gtk_button_set_label (self->line_button, line_label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->line_button), "i", (int) line);

  gtk_widget_set_visible (self->play_button, find_playable_mistake (self->task->report) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->step_button), step >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->line_button), step < 0 && line > 0);
  snail_fix_button_names (gtk_widget_get_parent (self->play_button));
}

static void
show_case (SnailReportView *self, SnailCase *test_case)
{
  const SnailStyle *style = &snail_document_get_figure (self->document)->style;
  SnailDialect dialect = { style->index_base, style->code, style->names };

  self->shown = test_case;
  gtk_viewport_set_child (self->explanation,
                          snail_message_box_new (self->task, test_case, &dialect));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->explanation)), 0);
  show_buttons (self);
}

static void
case_selected_cb (SnailReportView *self, GtkListBoxRow *row)
{
  if (row != NULL && self->task != NULL)
    show_case (self, self->task->report->cases->pdata[gtk_list_box_row_get_index (row)]);
}

/* The check window only hides, so the answer is still there when it is opened again. */
static GtkWidget *
show_in_main_window (SnailReportView *self,
                     const SnailSpiral *spiral,
                     const SnailLoopShape *shape,
                     gint64 step)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *main_window = GTK_WIDGET (gtk_window_get_transient_for (window));
  g_auto (SnailFigure) figure = snail_figure_copy (snail_document_get_figure (self->document));

  figure.spiral = *spiral;
  figure.step = 0;
  figure.style.mistake = shape != NULL ? shape->mistake : SNAIL_MISTAKE_NONE;
  figure.style.shape = shape;

  gtk_window_close (window);
  snail_document_set_figure (self->document, &figure);
  gtk_widget_activate_action (main_window, "win.show-step", "x", step);
  return main_window;
}

static void
go_to_step_cb (SnailReportView *self)
{
  show_in_main_window (self, &self->shown->spiral, NULL, get_step (self));
}

static void
play_cb (SnailReportView *self)
{
  const SnailReport *report = self->task->report;
  const SnailCase *played =
      get_step (self) >= 0 ? self->shown : snail_report_get_worst_case (report);

  gtk_widget_activate_action (
      show_in_main_window (self, &played->spiral, find_playable_mistake (report), 1), "win.play",
      NULL);
}

static void
show_report (SnailReportView *self, const SnailReport *report)
{
  SnailCase *worst = snail_report_get_worst_case (report);
  g_autofree char *summary =
      snail_report_summarize (report, snail_document_get_figure (self->document)->style.index_base);
  g_autofree char *sentence = snail_capitalize (summary);
  guint index;

  snail_show_verdict_icon (self->icon, report->verdict);
  gtk_label_set_text (self->verdict, snail_verdict_get_label (report->verdict));
  gtk_label_set_text (self->summary, sentence);

  snail_fill_case_list (self->case_list, report);
  gtk_widget_set_visible (self->case_pane, report->has_headers);
  if (g_ptr_array_find (report->cases, worst, &index))
    gtk_list_box_select_row (self->case_list,
                             gtk_list_box_get_row_at_index (self->case_list, (int) index));
  else
    show_case (self, NULL);

  gtk_stack_set_visible_child_name (self->stack, "report");
}

static void
snail_report_view_dispose (GObject *object)
{
  SnailReportView *self = SNAIL_REPORT_VIEW (object);

  g_clear_pointer (&self->task, snail_check_task_free);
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
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, explanation);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, play_button);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, step_button);
  gtk_widget_class_bind_template_child (widget_class, SnailReportView, line_button);
  gtk_widget_class_bind_template_callback (widget_class, case_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_to_step_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
snail_report_view_init (SnailReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_report_view_set_document (SnailReportView *self, SnailDocument *document)
{
  self->document = g_object_ref (document);
}

void
snail_report_view_show (SnailReportView *self, SnailCheckTask *task)
{
  const GError *error = task->input_error != NULL ? task->input_error : task->answer_error;
  GtkListBoxRow *row;

  self->shown = NULL;
  g_clear_pointer (&self->task, snail_check_task_free);
  while ((row = gtk_list_box_get_row_at_index (self->case_list, 0)) != NULL)
    gtk_list_box_remove (self->case_list, GTK_WIDGET (row));

  self->task = task;
  if (task->report != NULL)
    {
      show_report (self, task->report);
      return;
    }

  snail_status_page_set_text (self->problem_page, error != NULL ? error->message : NULL);
  gtk_stack_set_visible_child_name (self->stack, error != NULL ? "problem" : "empty");
}

SnailJob *
snail_report_view_make_job (SnailReportView *self)
{
  if (self->shown == NULL)
    return NULL;

  return snail_comparison_job_new (snail_format_for_name ("png", SNAIL_JOB_COMPARISON, NULL),
                                   snail_document_get_figure (self->document), self->shown);
}

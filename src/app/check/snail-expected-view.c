#include "snail-expected-view.h"

#include "snail-format.h"
#include "snail-text-view.h"
#include "snail-widgets.h"

struct _SnailExpectedView
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *problem_page;
  GtkTextView *view;
  GtkWidget *preview_note;

  SnailJudgeInput *input;
  SnailSpiral variant;
};

G_DEFINE_FINAL_TYPE (SnailExpectedView, snail_expected_view, ADW_TYPE_BIN)

/* Shows the writer's first piece, and stops it there. */
static gboolean
preview_cb (const char *data, gsize size, double fraction, gpointer user_data, GError **error)
{
  SnailExpectedView *self = user_data;

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), data, (int) size);
  gtk_widget_set_visible (self->preview_note, fraction < 1);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "The preview is full");
  return FALSE;
}

static void
snail_expected_view_finalize (GObject *object)
{
  g_clear_pointer (&SNAIL_EXPECTED_VIEW (object)->input, snail_judge_input_unref);

  G_OBJECT_CLASS (snail_expected_view_parent_class)->finalize (object);
}

static void
snail_expected_view_class_init (SnailExpectedViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_expected_view_finalize;

  g_type_ensure (SNAIL_TYPE_TEXT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-expected-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailExpectedView, stack);
  gtk_widget_class_bind_template_child (widget_class, SnailExpectedView, problem_page);
  gtk_widget_class_bind_template_child (widget_class, SnailExpectedView, view);
  gtk_widget_class_bind_template_child (widget_class, SnailExpectedView, preview_note);
}

static void
snail_expected_view_init (SnailExpectedView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_expected_view_show (SnailExpectedView *self,
                          SnailJudgeInput *input,
                          const SnailSpiral *variant,
                          const char *problem)
{
  g_autoptr (SnailWriter) writer = NULL;

  g_clear_pointer (&self->input, snail_judge_input_unref);
  if (input == NULL)
    {
      snail_status_page_set_text (self->problem_page, problem);
      gtk_stack_set_visible_child_name (self->stack, problem != NULL ? "problem" : "empty");
      return;
    }

  self->input = snail_judge_input_ref (input);
  self->variant = *variant;

  writer = snail_writer_new (snail_judge_count_cells (input), preview_cb, self);
  snail_judge_write_output (input, variant, writer);
  snail_writer_finish (writer, NULL);
  gtk_stack_set_visible_child_name (self->stack, "output");
}

SnailJob *
snail_expected_view_make_job (SnailExpectedView *self)
{
  if (self->input == NULL)
    return NULL;

  return snail_judge_job_new (snail_format_for_name ("plain", SNAIL_JOB_JUDGE, NULL),
                              &self->variant, self->input);
}

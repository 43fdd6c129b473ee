#include "snail-trial-view.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-advice-box.h"
#include "snail-case-rows.h"
#include "snail-toast.h"
#include "snail-widgets.h"

/* Under a walk, the rest of the advice scrolls. */
#define MAX_ADVICE_HEIGHT 170

struct _SnailTrialView
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *problem_page;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkWidget *size_pane;
  GtkWidget *sizes;
  SnailWalkView *walk;
  GtkScrolledWindow *advice;

  int index_base;
  SnailTestRun *trial;
  SnailExecution *watches[SNAIL_MAX_TEST_CASES];
  GCancellable *running; /* NULL while nothing runs. */
};

G_DEFINE_FINAL_TYPE (SnailTrialView, snail_trial_view, ADW_TYPE_BIN)

enum
{
  PROP_BUSY = 1,
};

static GParamSpec *busy_property;
static guint moved_signal;

/* With a source, a whole trial is made. Else one case of the trial is watched. */
typedef struct
{
  SnailSubmission *source;
  SnailQuestion question;
  SnailTestRun *trial;
  guint index;
  SnailExecution *watch;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->source, snail_submission_unref);
  g_clear_pointer (&work->question.input, snail_judge_input_unref);
  g_clear_pointer (&work->trial, snail_test_run_unref);
  g_clear_pointer (&work->watch, snail_execution_unref);
  g_free (work);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SnailMonitor monitor = { cancellable };
  Work *work = data;
  GError *error = NULL;

  if (work->source != NULL)
    work->trial = snail_test_run_new (work->source, &work->question, SNAIL_DEFAULT_TIME_LIMIT,
                                      &monitor, &error);
  else
    work->watch = snail_test_run_trace (work->trial, work->index, &monitor, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
set_running (SnailTrialView *self, GCancellable *running)
{
  g_cancellable_cancel (self->running);
  g_set_object (&self->running, running);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

static void
moved_cb (SnailTrialView *self)
{
  g_signal_emit (self, moved_signal, 0);
}

static void
show_watch (SnailTrialView *self, SnailExecution *watch)
{
  gboolean has_walk = watch != NULL && watch->last_event > 0;

  snail_walk_view_set_watch (self->walk, has_walk ? watch : NULL);
  gtk_scrolled_window_set_max_content_height (self->advice, has_walk ? MAX_ADVICE_HEIGHT : -1);
  gtk_scrolled_window_set_child (
      self->advice, snail_advice_box_new_for_trial (self->trial, watch, self->index_base));
  moved_cb (self);
}

static void start (SnailTrialView *self, Work *work);

static void
size_clicked_cb (SnailTrialView *self, GtkWidget *button)
{
  Work *work;
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;

  set_running (self, NULL);
  if (self->watches[index] != NULL)
    {
      show_watch (self, self->watches[index]);
      gtk_widget_grab_focus (GTK_WIDGET (self->walk));
      return;
    }

  work = g_new (Work, 1);
  *work = (Work){ .trial = snail_test_run_ref (self->trial), .index = index };
  start (self, work);
}

static GtkWidget *
add_size (SnailTrialView *self, const SnailTestCase *tried)
{
  g_autofree char *size = g_strdup_printf ("%" PRId64, tried->spiral.rows);
  g_autofree char *name =
      g_strdup_printf ("N = %s: %s", size, snail_advice_name_verdict (tried->verdict));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text", name,
                                    "group", gtk_widget_get_first_child (self->sizes), NULL);

  snail_show_verdict_icon (GTK_IMAGE (icon), tried->verdict);
  gtk_box_append (GTK_BOX (box), gtk_label_new (size));
  gtk_box_append (GTK_BOX (box), icon);
  snail_set_accessible_label (button, name);
  gtk_widget_add_css_class (button, tried->verdict == SNAIL_VERDICT_CORRECT ? "passed" : "failed");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (size_clicked_cb), self);
  gtk_box_append (GTK_BOX (self->sizes), button);
  return button;
}

static void
show_trial (SnailTrialView *self, SnailTestRun *trial)
{
  g_autofree char *verdict = snail_test_run_get_headline (trial);
  gboolean has_run = trial->verdict != SNAIL_VERDICT_NOT_COMPILED;
  GtkWidget *shown = NULL;

  self->trial = snail_test_run_ref (trial);

  snail_show_verdict_icon (self->icon, trial->verdict);
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_visible (self->size_pane, has_run);
  for (guint i = 0; i < trial->cases->len; i++)
    {
      GtkWidget *button = add_size (self, snail_test_run_get_case (trial, i));

      shown = (i == 0 || i == trial->first_failure) ? button : shown;
    }

  gtk_stack_set_visible_child_name (self->stack, "result");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (shown), TRUE);
  show_watch (self, NULL);
  if (has_run)
    size_clicked_cb (self, shown);
}

static void
worked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Work *work = g_task_get_task_data (G_TASK (result));
  SnailTrialView *self = user_data;
  g_autoptr (GError) error = NULL;

  g_application_release (G_APPLICATION (source));

  /* The view may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  set_running (self, NULL);
  if (work->source != NULL && error != NULL)
    {
      snail_trial_view_reset (self, error->message);
    }
  else if (work->source != NULL)
    {
      show_trial (self, work->trial);
    }
  else if (error != NULL)
    {
      show_watch (self, NULL);
      snail_notify (GTK_WIDGET (self), error->message);
    }
  else
    {
      self->watches[work->index] = snail_execution_ref (work->watch);
      show_watch (self, work->watch);
    }
}

/* The application stays until the thread has ended the program and removed its folder. */
static void
start (SnailTrialView *self, Work *work)
{
  GtkApplication *application =
      gtk_window_get_application (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_autoptr (GCancellable) running = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (application, running, worked_cb, self);

  set_running (self, running);
  g_application_hold (G_APPLICATION (application));
  g_task_set_task_data (task, work, work_free);
  g_task_run_in_thread (task, work_in_thread);
}

static void
forget_trial (SnailTrialView *self)
{
  g_clear_pointer (&self->trial, snail_test_run_unref);
  for (int i = 0; i < SNAIL_MAX_TEST_CASES; i++)
    g_clear_pointer (&self->watches[i], snail_execution_unref);
}

static void
snail_trial_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, snail_trial_view_is_busy (SNAIL_TRIAL_VIEW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_trial_view_dispose (GObject *object)
{
  SnailTrialView *self = SNAIL_TRIAL_VIEW (object);

  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  forget_trial (self);

  G_OBJECT_CLASS (snail_trial_view_parent_class)->dispose (object);
}

static void
snail_trial_view_class_init (SnailTrialViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = snail_trial_view_get_property;
  object_class->dispose = snail_trial_view_dispose;

  busy_property =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_BUSY, busy_property);
  moved_signal = g_signal_new ("moved", SNAIL_TYPE_TRIAL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  g_type_ensure (SNAIL_TYPE_WALK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-trial-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, stack);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, problem_page);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, icon);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, size_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, sizes);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, walk);
  gtk_widget_class_bind_template_child (widget_class, SnailTrialView, advice);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
}

static void
snail_trial_view_init (SnailTrialView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_trial_view_run (SnailTrialView *self,
                      SnailSubmission *source,
                      const SnailQuestion *question,
                      int index_base)
{
  Work *work = g_new (Work, 1);

  *work = (Work){ snail_submission_ref (source), *question };
  if (question->input != NULL)
    snail_judge_input_ref (question->input);

  snail_trial_view_reset (self, NULL);
  self->index_base = index_base;
  gtk_stack_set_visible_child_name (self->stack, "running");
  start (self, work);
}

void
snail_trial_view_stop (SnailTrialView *self)
{
  if (self->running != NULL && self->trial == NULL)
    snail_trial_view_reset (self, NULL);
  else if (self->running != NULL)
    show_watch (self, NULL);
  set_running (self, NULL);
}

gboolean
snail_trial_view_is_busy (SnailTrialView *self)
{
  return self->running != NULL;
}

void
snail_trial_view_reset (SnailTrialView *self, const char *problem)
{
  GtkWidget *button;

  set_running (self, NULL);
  forget_trial (self);
  snail_walk_view_set_watch (self->walk, NULL);
  while ((button = gtk_widget_get_last_child (self->sizes)) != NULL)
    gtk_box_remove (GTK_BOX (self->sizes), button);

  snail_status_page_set_text (self->problem_page, problem);
  gtk_stack_set_visible_child_name (self->stack, problem != NULL ? "problem" : "ready");
  moved_cb (self);
}

const SnailTestRun *
snail_trial_view_get_trial (SnailTrialView *self)
{
  return self->trial;
}

SnailWalkView *
snail_trial_view_get_walk (SnailTrialView *self)
{
  return self->walk;
}

#include "snail-progress-bar.h"

#include "snail-export.h"

#define POLL_MILLISECONDS 150
#define PROGRESS_STEPS 1000

typedef struct
{
  GPtrArray *jobs;
  char *path;
  int progress; /* Atomic. */
} Work;

struct _SnailProgressBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkProgressBar *bar;

  GTask *task;
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (SnailProgressBar, snail_progress_bar, ADW_TYPE_BIN)

static void
work_free (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->jobs);
  g_free (work->path);
  g_free (work);
}

static void
progress_cb (double fraction, gpointer user_data)
{
  g_atomic_int_set (&((Work *) user_data)->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  SnailMonitor monitor = { cancellable, progress_cb, work };
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  GError *error = NULL;

  if (work->path != NULL)
    snail_export_to_path (work->jobs->pdata[0], work->path, &monitor, &error);
  else
    for (guint i = 0; i < work->jobs->len && error == NULL; i++)
      g_ptr_array_add (results, snail_export_to_bytes (work->jobs->pdata[i], &monitor, &error));

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&results), (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
poll_cb (gpointer user_data)
{
  SnailProgressBar *self = user_data;
  Work *work = g_task_get_task_data (self->task);

  gtk_progress_bar_set_fraction (self->bar,
                                 (double) g_atomic_int_get (&work->progress) / PROGRESS_STEPS);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
cancel_cb (SnailProgressBar *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

static void
snail_progress_bar_unroot (GtkWidget *widget)
{
  cancel_cb (SNAIL_PROGRESS_BAR (widget));

  GTK_WIDGET_CLASS (snail_progress_bar_parent_class)->unroot (widget);
}

static void
snail_progress_bar_class_init (SnailProgressBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = snail_progress_bar_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-progress-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailProgressBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, SnailProgressBar, bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
snail_progress_bar_init (SnailProgressBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_progress_bar_run (SnailProgressBar *self,
                        GPtrArray *jobs,
                        const char *path,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work;

  g_return_if_fail (self->task == NULL);

  work = g_new (Work, 1);
  *work = (Work){ g_ptr_array_ref (jobs), g_strdup (path) };

  /* The process must outlive a closed window until the worker has removed its drafts. */
  g_application_hold (g_application_get_default ());

  /* A file that was saved just as Cancel was pressed is still saved. */
  self->task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_check_cancellable (self->task, FALSE);
  g_task_set_task_data (self->task, work, work_free);
  g_task_run_in_thread (self->task, work_in_thread);

  self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);
}

GPtrArray *
snail_progress_bar_run_finish (SnailProgressBar *self, GAsyncResult *result, GError **error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  g_clear_handle_id (&self->poll_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  g_application_release (g_application_get_default ());

  return g_task_propagate_pointer (task, error);
}

#include "snail-progress-bar.h"

#define POLL_MILLISECONDS 150
#define PROGRESS_STEPS 1000

struct _SnailProgressBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkProgressBar *bar;

  GCancellable *cancellable;
  int progress; /* Atomic. */
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (SnailProgressBar, snail_progress_bar, ADW_TYPE_BIN)

static void
progress_cb (double fraction, gpointer user_data)
{
  SnailProgressBar *self = user_data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
poll_cb (gpointer user_data)
{
  SnailProgressBar *self = user_data;

  gtk_progress_bar_set_fraction (self->bar,
                                 (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
cancel_cb (SnailProgressBar *self)
{
  g_cancellable_cancel (self->cancellable);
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

SnailProgress
snail_progress_bar_start (SnailProgressBar *self)
{
  self->cancellable = g_cancellable_new ();
  self->progress = 0;
  self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);

  return (SnailProgress){ self->cancellable, progress_cb, g_object_ref (self) };
}

void
snail_progress_bar_stop (SnailProgressBar *self)
{
  g_clear_handle_id (&self->poll_id, g_source_remove);
  g_clear_object (&self->cancellable);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  g_object_unref (self);
}

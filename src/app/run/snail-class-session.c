#include "snail-class-session.h"

#include "snail-load.h"

struct _SnailClassSession
{
  GObject parent_instance;

  SnailClassTable *table;
  SnailTestRun *runs[SNAIL_MAX_KEPT_RUNS];
  GCancellable *listing;
  GCancellable *marking; /* NULL while nothing runs. */
};

G_DEFINE_FINAL_TYPE (SnailClassSession, snail_class_session, G_TYPE_OBJECT)

enum
{
  LISTED,
  MARKED,
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static void
forget_runs (SnailClassSession *self)
{
  for (guint i = 0; i < SNAIL_MAX_KEPT_RUNS; i++)
    g_clear_pointer (&self->runs[i], snail_test_run_unref);
}

/* What cannot be run needs no run for its mark. */
static void
reset_marks (SnailClassSession *self)
{
  forget_runs (self);
  for (guint i = 0; i < self->table->roster->len; i++)
    {
      const SnailRosterEntry *entry = snail_roster_get (self->table->roster, i);

      snail_class_table_set_mark (
          self->table, i,
          entry->error != NULL
              ? snail_mark_new (&(SnailFinding){ entry->path, .error = entry->error }, 0)
              : NULL);
    }
}

static void
set_roster (SnailClassSession *self, GArray *roster)
{
  cancel (&self->listing);
  cancel (&self->marking);
  forget_runs (self);
  g_clear_pointer (&self->table, snail_class_table_free);
  if (roster != NULL)
    {
      self->table = snail_class_table_new (roster);
      reset_marks (self);
    }

  g_signal_emit (self, signals[LISTED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer paths, GCancellable *cancellable)
{
  GError *error = NULL;
  GArray *roster = snail_roster_new (paths, SNAIL_WORK_PROGRAM, cancellable, &error);

  if (roster != NULL)
    g_task_return_pointer (task, roster, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  g_autoptr (GArray) roster = g_task_propagate_pointer (G_TASK (result), &error);

  /* In a class of one with nothing to run, that one's error is all there is to say. */
  if (roster != NULL && roster->len == 1 && snail_roster_get (roster, 0)->error != NULL)
    {
      error = g_error_copy (snail_roster_get (roster, 0)->error);
      snail_load_prefix_error (&error, snail_roster_get (roster, 0)->path);
    }

  if (error != NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  set_roster (SNAIL_CLASS_SESSION (source), roster);
  g_task_return_boolean (task, TRUE);
}

void
snail_class_session_open_async (SnailClassSession *self,
                                const char *const *paths,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  cancel (&self->listing);
  self->listing = g_cancellable_new ();
  task = g_task_new (self, self->listing, listed_cb, g_task_new (self, NULL, callback, user_data));
  g_task_set_task_data (task, g_strdupv ((GStrv) paths), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, list_in_thread);
}

gboolean
snail_class_session_open_finish (SnailClassSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
snail_class_session_close (SnailClassSession *self)
{
  set_roster (self, NULL);
}

/* Marking */

typedef struct
{
  GArray *roster;
  SnailAssignment assignment;
} Request;

/* A file's result, on its way to the main thread. */
typedef struct
{
  GTask *task;
  guint index;
  SnailMark *mark;
  SnailTestRun *run;
} Delivery;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_array_unref (self->roster);
  g_clear_pointer (&self->assignment.options.input, snail_judge_input_unref);
  g_free (self);
}

static void
delivery_free (gpointer data)
{
  Delivery *self = data;

  g_object_unref (self->task);
  g_clear_pointer (&self->mark, snail_mark_free);
  g_clear_pointer (&self->run, snail_test_run_unref);
  g_free (self);
}

static gboolean
deliver_cb (gpointer data)
{
  Delivery *delivery = data;
  SnailClassSession *self = g_task_get_source_object (delivery->task);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (delivery->task)))
    return G_SOURCE_REMOVE;

  snail_class_table_set_mark (self->table, delivery->index, g_steal_pointer (&delivery->mark));
  if (delivery->run != NULL)
    self->runs[delivery->index] = g_steal_pointer (&delivery->run);
  g_signal_emit (self, signals[MARKED], 0, delivery->index);
  g_signal_emit (self, signals[CHANGED], 0);
  return G_SOURCE_REMOVE;
}

/* At the task's own priority, each comes before the task's end. */
static gboolean
found_cb (guint index, const SnailFinding *finding, gpointer task, GError **error)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  Delivery delivery = { g_object_ref (task), index, snail_mark_new (finding, 0) };

  if (finding->run != NULL && index < SNAIL_MAX_KEPT_RUNS)
    delivery.run = snail_test_run_ref (finding->run);

  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, deliver_cb, g_memdup2 (&delivery, sizeof delivery), delivery_free);
  g_source_attach (source, g_task_get_context (task));
  return TRUE;
}

static void
mark_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_boolean (task, snail_judge_roster (request->roster, &request->assignment, found_cb,
                                                   task, &(SnailProgress){ cancellable }, NULL));
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailClassSession *self = SNAIL_CLASS_SESSION (source);

  g_application_release (g_application_get_default ());
  if (g_task_get_cancellable (G_TASK (result)) != self->marking)
    return;

  g_clear_object (&self->marking);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
snail_class_session_start (SnailClassSession *self, const SnailCheckOptions *options)
{
  Request request = { g_array_ref (self->table->roster),
                      { SNAIL_WORK_PROGRAM, *options, SNAIL_DEFAULT_TIME_LIMIT } };
  g_autoptr (GTask) task = NULL;

  if (options->input != NULL)
    snail_judge_input_ref (options->input);

  cancel (&self->marking);
  self->marking = g_cancellable_new ();
  reset_marks (self);

  /* The programs must be ended, and their folders removed, before Snail may quit. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (self, self->marking, finished_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, mark_in_thread);

  g_signal_emit (self, signals[CHANGED], 0);
}

void
snail_class_session_stop (SnailClassSession *self)
{
  cancel (&self->marking);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
snail_class_session_is_busy (SnailClassSession *self)
{
  return self->marking != NULL;
}

const SnailClassTable *
snail_class_session_get_table (SnailClassSession *self)
{
  return self->table;
}

SnailTestRun *
snail_class_session_get_test_run (SnailClassSession *self, guint index)
{
  return index < SNAIL_MAX_KEPT_RUNS ? self->runs[index] : NULL;
}

guint
snail_class_session_find (SnailClassSession *self, const char *path)
{
  for (guint i = 0; self->table != NULL && i < self->table->roster->len; i++)
    if (g_strcmp0 (snail_roster_get (self->table->roster, i)->path, path) == 0)
      return i;

  return G_MAXUINT;
}

SnailClassCounts
snail_class_session_count (SnailClassSession *self)
{
  SnailClassCounts counts = { 0 };

  for (guint i = 0; self->table != NULL && i < self->table->roster->len; i++)
    {
      const SnailMark *mark = self->table->marks[i];

      if (snail_roster_get (self->table->roster, i)->error != NULL)
        continue;

      counts.n_programs++;
      counts.n_marked += mark != NULL;
      counts.n_correct += mark != NULL && !mark->is_error && mark->verdict == SNAIL_VERDICT_CORRECT;
    }

  return counts;
}

static void
snail_class_session_finalize (GObject *object)
{
  SnailClassSession *self = SNAIL_CLASS_SESSION (object);

  forget_runs (self);
  g_clear_pointer (&self->table, snail_class_table_free);
  g_clear_object (&self->listing);

  G_OBJECT_CLASS (snail_class_session_parent_class)->finalize (object);
}

static void
snail_class_session_class_init (SnailClassSessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_class_session_finalize;

  signals[LISTED] =
      g_signal_new ("listed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MARKED] = g_signal_new ("marked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
snail_class_session_init (SnailClassSession *self)
{
}

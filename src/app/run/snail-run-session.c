#include "snail-run-session.h"

#include "snail-test-run-async.h"

#define IDLE (-1.0)

struct _SnailRunSession
{
  GObject parent_instance;

  SnailTestRun *run;
  SnailExecution *traces[SNAIL_MAX_TEST_CASES];
  guint shown_case;
  char *failure;
  SnailStepper *stepper;

  GCancellable *work; /* NULL while nothing runs. */
  double progress;
};

G_DEFINE_FINAL_TYPE (SnailRunSession, snail_run_session, G_TYPE_OBJECT)

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
set_progress (SnailRunSession *self, double progress)
{
  self->progress = progress;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
}

static void
progress_cb (double fraction, gpointer user_data)
{
  SnailRunSession *self = user_data;

  /* Cases run side by side, and so report out of order. */
  set_progress (self, MAX (fraction, self->progress));
}

/* The application stays until the thread has ended the program and removed its folder. */
static SnailProgress
begin_work (SnailRunSession *self)
{
  g_application_hold (g_application_get_default ());
  self->work = g_cancellable_new ();
  set_progress (self, 0);
  return (SnailProgress){ self->work, progress_cb, self };
}

/* Returns FALSE if the work was stopped, and then @self may be gone. */
static gboolean
end_work (SnailRunSession *self, const GError *error)
{
  g_application_release (g_application_get_default ());
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;

  g_clear_object (&self->work);
  set_progress (self, IDLE);
  return TRUE;
}

static void
forget (SnailRunSession *self)
{
  g_clear_pointer (&self->run, snail_test_run_unref);
  g_clear_pointer (&self->failure, g_free);
  for (int i = 0; i < SNAIL_MAX_TEST_CASES; i++)
    g_clear_pointer (&self->traces[i], snail_execution_unref);
}

static void
replace (SnailRunSession *self, SnailTestRun *run, const GError *error)
{
  snail_run_session_stop (self);
  snail_stepper_show (self->stepper, NULL, SNAIL_N_STAGES);
  forget (self);
  self->run = run;
  self->failure = error != NULL ? g_strdup (error->message) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
ran_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SnailTestRun) run = snail_test_run_new_finish (result, &error);

  if (!end_work (user_data, error))
    return;

  if (run != NULL)
    snail_run_session_set_test_run (user_data, run);
  else
    snail_run_session_fail (user_data, error);
}

static void
show_trace (SnailRunSession *self)
{
  SnailExecution *execution = self->traces[self->shown_case];
  SnailStage stage = 0;

  while (execution != NULL && stage < SNAIL_N_STAGES &&
         execution->states[stage] != SNAIL_STATE_WRONG)
    stage++;

  snail_stepper_show (self->stepper, execution, stage);
}

static void
traced_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailRunSession *self = user_data;
  g_autoptr (GError) error = NULL;
  SnailExecution *execution = snail_test_run_trace_finish (result, &error);

  if (!end_work (self, error))
    return;

  self->traces[self->shown_case] = execution;
  self->failure = error != NULL ? g_strdup (error->message) : NULL;
  show_trace (self);
}

static void
snail_run_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double (value, SNAIL_RUN_SESSION (object)->progress);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_run_session_finalize (GObject *object)
{
  SnailRunSession *self = SNAIL_RUN_SESSION (object);

  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  forget (self);
  g_object_unref (self->stepper);

  G_OBJECT_CLASS (snail_run_session_parent_class)->finalize (object);
}

static void
snail_run_session_class_init (SnailRunSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_run_session_get_property;
  object_class->finalize = snail_run_session_finalize;

  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, IDLE, 1, IDLE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", SNAIL_TYPE_RUN_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
snail_run_session_init (SnailRunSession *self)
{
  self->stepper = g_object_new (SNAIL_TYPE_STEPPER, NULL);
  self->progress = IDLE;
}

void
snail_run_session_start (SnailRunSession *self,
                         SnailSubmission *submission,
                         const SnailCheckOptions *options)
{
  SnailProgress progress;

  replace (self, NULL, NULL);
  progress = begin_work (self);
  snail_test_run_new_async (submission, options, SNAIL_DEFAULT_TIME_LIMIT, &progress, ran_cb, self);
}

void
snail_run_session_set_test_run (SnailRunSession *self, SnailTestRun *run)
{
  replace (self, run != NULL ? snail_test_run_ref (run) : NULL, NULL);
  if (run == NULL || run->verdict == SNAIL_VERDICT_NOT_COMPILED)
    return;

  if (snail_test_run_find_wrong_stage (run) < SNAIL_N_STAGES)
    snail_run_session_show_stage (self, snail_test_run_find_wrong_stage (run));
  else if (run->executions[SNAIL_STAGE_FILLING] != NULL)
    snail_run_session_show_stage (self, SNAIL_STAGE_FILLING);
  else
    snail_run_session_show_case (self, 0);
}

void
snail_run_session_fail (SnailRunSession *self, const GError *error)
{
  replace (self, NULL, error);
}

void
snail_run_session_stop (SnailRunSession *self)
{
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  set_progress (self, IDLE);
}

/* G_MAXUINT if @execution had an input of its own, as a draft that reads a lone N has. */
static guint
find_case (const SnailTestRun *run, const SnailExecution *execution)
{
  g_autofree char *wanted = snail_judge_input_to_text (execution->input);

  for (guint i = 0; i < run->cases->len; i++)
    {
      g_autofree char *input = snail_judge_input_to_text (snail_test_run_get_case (run, i)->input);

      if (g_str_equal (input, wanted))
        return i;
    }

  return G_MAXUINT;
}

void
snail_run_session_show_stage (SnailRunSession *self, SnailStage stage)
{
  SnailExecution *execution = self->run != NULL ? self->run->executions[stage] : NULL;

  if (execution == NULL)
    return;

  snail_run_session_stop (self);
  g_clear_pointer (&self->failure, g_free);
  self->shown_case = find_case (self->run, execution);
  if (self->shown_case != G_MAXUINT && self->traces[self->shown_case] == NULL)
    self->traces[self->shown_case] = snail_execution_ref (execution);

  snail_stepper_show (self->stepper, execution, stage);
}

SnailStage
snail_run_session_get_shown_stage (SnailRunSession *self)
{
  SnailStage stage = snail_stepper_get_stage (self->stepper);

  return stage < SNAIL_N_STAGES &&
                 self->run->executions[stage] == snail_stepper_get_execution (self->stepper)
             ? stage
             : SNAIL_N_STAGES;
}

void
snail_run_session_show_case (SnailRunSession *self, guint index)
{
  snail_run_session_stop (self);
  g_clear_pointer (&self->failure, g_free);
  self->shown_case = index;

  if (self->traces[index] == NULL)
    {
      SnailProgress progress = begin_work (self);

      snail_test_run_trace_async (self->run, index, &progress, traced_cb, self);
    }

  show_trace (self);
}

guint
snail_run_session_get_shown_case (SnailRunSession *self)
{
  return self->shown_case;
}

const SnailTestRun *
snail_run_session_get_test_run (SnailRunSession *self)
{
  return self->run;
}

const char *
snail_run_session_get_failure (SnailRunSession *self)
{
  return self->failure;
}

gboolean
snail_run_session_is_busy (SnailRunSession *self)
{
  return self->work != NULL;
}

double
snail_run_session_get_progress (SnailRunSession *self)
{
  return self->progress;
}

SnailStepper *
snail_run_session_get_stepper (SnailRunSession *self)
{
  return self->stepper;
}

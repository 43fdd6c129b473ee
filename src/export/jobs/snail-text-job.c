/* Text that is ready: a whole program, or the marks of a class. */

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  char *text;
} TextJob;

static void
clear (SnailJob *job)
{
  TextJob *self = (TextJob *) job;

  g_free (self->text);
}

/* Progress is counted in cells, and this is written in one go. */
static gint64
count_ready_cells (const SnailJob *job)
{
  return 1;
}

static void
write_ready_text (const SnailJob *job, SnailWriter *writer)
{
  const TextJob *self = (const TextJob *) job;

  snail_writer_put (writer, self->text);
}

static const SnailJobClass code_class = {
  .kind = SNAIL_JOB_CODE,
  .size = sizeof (TextJob),
  .clear = clear,
  .suffix = "code",
  .count_cells = count_ready_cells,
  .write_text = write_ready_text,
};

SnailJob *
snail_code_job_new (const SnailFormat *format, const char *source)
{
  TextJob *self = snail_job_new (&code_class, format, &(SnailFigure){ 0 });

  self->text = g_strdup (source);
  return &self->job;
}

static const SnailJobClass marks_class = {
  .kind = SNAIL_JOB_MARKS,
  .size = sizeof (TextJob),
  .clear = clear,
  .suffix = "marks",
  .count_cells = count_ready_cells,
  .write_text = write_ready_text,
};

SnailJob *
snail_marks_job_new (const SnailFormat *format, const char *table)
{
  TextJob *self = snail_job_new (&marks_class, format, &(SnailFigure){ 0 });

  self->text = g_strdup (table);
  return &self->job;
}

/* The text of a whole program. */

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  char *source;
} CodeJob;

static char *
describe (const SnailJob *job)
{
  return g_strdup ("code");
}

static void
clear (SnailJob *job)
{
  g_free (((CodeJob *) job)->source);
}

/* Progress is counted in cells, and a program is written in one go. */
static gint64
count_cells (const SnailJob *job)
{
  return 1;
}

static void
write_text (const SnailJob *job, SnailWriter *writer)
{
  snail_writer_put (writer, ((const CodeJob *) job)->source);
}

static const SnailJobClass code_class = {
  .kind = SNAIL_JOB_CODE,
  .describe = describe,
  .clear = clear,
  .count_cells = count_cells,
  .write_text = write_text,
};

SnailJob *
snail_code_job_new (const SnailFormat *format, const char *source)
{
  CodeJob *self = g_new (CodeJob, 1);

  *self = (CodeJob){ { &code_class, format }, g_strdup (source) };
  return &self->job;
}

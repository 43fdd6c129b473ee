#include "snail-zip.h"

#include <gsf/gsf.h>

#define SNAIL_TYPE_ZIP_OUTPUT (snail_zip_output_get_type ())

/* libgsf writes to a GsfOutput, and has none for a GOutputStream. */
typedef struct
{
  GsfOutput parent_instance;

  SnailSink *sink;
} SnailZipOutput;

typedef GsfOutputClass SnailZipOutputClass;

GType snail_zip_output_get_type (void);
G_DEFINE_TYPE (SnailZipOutput, snail_zip_output, GSF_OUTPUT_TYPE)

struct _SnailZip
{
  GsfOutfile *file;
  GDateTime *time;
  gboolean is_whole;
};

/* The sink keeps the error, and libgsf would only log its own on top of it. */
static gboolean
snail_zip_output_write (GsfOutput *output, size_t size, const guint8 *data)
{
  snail_sink_write (((SnailZipOutput *) output)->sink, data, size);
  return TRUE;
}

static gboolean
snail_zip_output_seek (GsfOutput *output, gsf_off_t offset, GSeekType whence)
{
  return FALSE;
}

static gboolean
snail_zip_output_close (GsfOutput *output)
{
  return TRUE;
}

static void
snail_zip_output_class_init (SnailZipOutputClass *klass)
{
  klass->Write = snail_zip_output_write;
  klass->Seek = snail_zip_output_seek;
  klass->Close = snail_zip_output_close;
}

static void
snail_zip_output_init (SnailZipOutput *self)
{
}

SnailZip *
snail_zip_new (SnailSink *sink)
{
  SnailZipOutput *output = g_object_new (SNAIL_TYPE_ZIP_OUTPUT, NULL);
  SnailZip *self = g_new (SnailZip, 1);

  output->sink = sink;

  /* Not every reader takes Zip64, which libgsf would use as it cannot seek back. */
  *self = (SnailZip){ g_object_new (GSF_OUTFILE_ZIP_TYPE, "sink", output, "zip64", 0, NULL),
                      g_date_time_new_utc (1980, 1, 1, 0, 0, 0), TRUE };
  g_object_unref (output);
  return self;
}

void
snail_zip_add (SnailZip *self, const char *name, const void *data, gsize size)
{
  GsfOutput *entry =
      gsf_outfile_new_child_full (self->file, name, FALSE, "modtime", self->time, NULL);

  self->is_whole &= gsf_output_write (entry, size, data);
  self->is_whole &= gsf_output_close (entry);
  g_object_unref (entry);
}

gboolean
snail_zip_finish (SnailZip *self)
{
  gboolean is_whole = gsf_output_close (GSF_OUTPUT (self->file)) && self->is_whole;

  g_object_unref (self->file);
  g_date_time_unref (self->time);
  g_free (self);
  return is_whole;
}

/* A zip file, written front to back to any stream. The same entries give the same bytes. */

#pragma once

#include "snail-encoders-private.h"

typedef struct _SnailZip SnailZip;

/* A write that fails leaves its error in @sink. */
SnailZip *snail_zip_new (SnailSink *sink);
void snail_zip_add (SnailZip *self, const char *name, const void *data, gsize size);

/* Writes the directory, and frees @self. Returns whether all went well. */
gboolean snail_zip_finish (SnailZip *self);

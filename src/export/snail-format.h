/* The one table of formats, which feeds the command line, the dialogs and the help. */

#pragma once

#include "snail-job.h"
#include "snail-progress.h"
#include "snail-table.h"

typedef gboolean SnailEncodeFunc (const SnailJob *job,
                                  GOutputStream *stream,
                                  const SnailProgress *progress,
                                  GError **error);

struct _SnailFormat
{
  const char *name;
  const char *extension;
  const char *label; /* Marked for translation. */
  SnailEncodeFunc *encode;
  const SnailTableStyle *table_style; /* NULL for pictures. */
  guint kinds;                        /* The SnailJobKinds that it can hold. */
  gboolean is_vector;
  gboolean is_deck; /* Its frames are slides, with notes. */
  gboolean is_animated;
  gboolean is_file_per_frame;
};

/* Ends with an empty entry. The first format for a kind of job is its default. */
extern const SnailFormat snail_formats[];

const SnailFormat *snail_format_for_name (const char *name, guint kinds, GError **error);
const SnailFormat *snail_format_for_path (const char *path, guint kinds, GError **error);

char *snail_formats_join_names (guint kinds);

/* Returns the dot that starts the extension of @path, or NULL. */
const char *snail_path_find_extension (const char *path);

/* Slides show a run each, while an animation moves cell by cell. */
static inline SnailUnit
snail_format_get_default_unit (const SnailFormat *format)
{
  return format->is_animated ? SNAIL_UNIT_CELL : SNAIL_UNIT_SEGMENT;
}

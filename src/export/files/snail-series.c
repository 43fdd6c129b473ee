#include "snail-series.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-format.h"
#include "snail-grouping.h"

#define MIN_DIGITS 2

gboolean
snail_series_has_many_files (const SnailJob *job)
{
  return snail_job_get_kind (job) == SNAIL_JOB_SERIES && job->format->is_file_per_frame;
}

static int
get_stem_length (const char *path)
{
  const char *extension = snail_path_find_extension (path);

  return (int) (extension != NULL ? extension - path : (gssize) strlen (path));
}

char *
snail_series_get_path (const SnailJob *job, const char *path, gint64 frame)
{
  const char *extension = snail_path_find_extension (path);
  char last[24];
  int digits = g_snprintf (last, sizeof last, "%" PRId64, snail_job_count_frames (job));

  return g_strdup_printf ("%.*s-%0*" PRId64 "%s", get_stem_length (path), path,
                          MAX (digits, MIN_DIGITS), frame + 1,
                          extension != NULL ? extension : job->format->extension);
}

gint64
snail_series_count_replaced (const SnailJob *job, const char *path)
{
  gint64 count = 0;

  for (gint64 frame = 0; frame < snail_job_count_frames (job); frame++)
    {
      g_autofree char *frame_path = snail_series_get_path (job, path, frame);

      count += g_file_test (frame_path, G_FILE_TEST_EXISTS);
    }

  return count;
}

static gboolean
is_leftover (const SnailJob *job, const char *base, const char *name)
{
  gsize stem_length = get_stem_length (base);
  g_autofree char *own_name = NULL;
  const char *number;
  gsize digits;
  gint64 frame;

  if (strncmp (name, base, stem_length) != 0 || name[stem_length] != '-')
    return FALSE;

  number = name + stem_length + 1;
  digits = strspn (number, "0123456789");
  if (digits < MIN_DIGITS || g_ascii_strcasecmp (number + digits, job->format->extension) != 0)
    return FALSE;

  frame = g_ascii_strtoll (number, NULL, 10) - 1;
  if (frame < 0 || frame >= SNAIL_MAX_FRAMES)
    return FALSE;

  /* A longer series may have padded the same number to more digits. */
  own_name = snail_series_get_path (job, base, frame);
  return frame >= snail_job_count_frames (job) || !g_str_equal (name, own_name);
}

char *
snail_series_describe_leftovers (const SnailJob *job, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autoptr (GDir) dir = snail_series_has_many_files (job) ? g_dir_open (folder, 0, NULL) : NULL;
  g_autofree char *first = NULL;
  g_autofree char *shown = NULL;
  const char *name;
  gint64 count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      if (!is_leftover (job, base, name))
        continue;

      count++;
      if (first == NULL || strcmp (name, first) < 0)
        {
          g_free (first);
          first = g_strdup (name);
        }
    }

  if (first == NULL)
    return NULL;

  shown = g_filename_display_name (first);
  return g_strdup_printf (
      ngettext ("%s frame of an earlier series is still in the folder: “%s”.",
                "%s frames of an earlier series are still in the folder, from “%s” on.", count),
      snail_group_digits (count).text, shown);
}

#include "snail-scratch.h"

#include <glib/gstdio.h>

#define PREFIX "snail-run-"

/* Even an empty file takes up room. */
#define LEAST_FILE_BYTES 4096

/* NOLINTBEGIN(misc-no-recursion): these go as deep as the folders do. */
gint64
snail_folder_measure (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  gint64 size = LEAST_FILE_BYTES;
  const char *name;
  GStatBuf status;

  if (g_lstat (path, &status) != 0)
    return 0;
  if (!S_ISDIR (status.st_mode))
    return MAX (status.st_size, size);

  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      size += snail_folder_measure (child);
    }

  return size;
}

void
snail_folder_remove (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  const char *name;

  if (g_remove (path) == 0 || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return;

  g_chmod (path, 0700);
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      snail_folder_remove (child);
    }

  g_clear_pointer (&folder, g_dir_close);
  g_remove (path);
}
/* NOLINTEND(misc-no-recursion) */

static void
sweep (void)
{
  g_autoptr (GDir) folder = g_dir_open (g_get_tmp_dir (), 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (g_get_tmp_dir (), name, NULL);

      if (g_str_has_prefix (name, PREFIX) && snail_lock_is_abandoned (path))
        snail_folder_remove (path);
    }
}

gboolean
snail_scratch_init (SnailScratch *self, GError **error)
{
  g_autofree char *path = NULL;

  sweep ();
  path = g_dir_make_tmp (PREFIX "XXXXXX", error);
  if (path != NULL)
    *self = (SnailScratch){ g_canonicalize_filename (path, NULL), snail_lock_new (path) };

  return path != NULL;
}

void
snail_scratch_clear (SnailScratch *self)
{
  /* Windows does not remove a file that is open. */
  g_clear_pointer (&self->lock, snail_lock_free);
  if (self->path != NULL)
    snail_folder_remove (self->path);
  g_clear_pointer (&self->path, g_free);
}

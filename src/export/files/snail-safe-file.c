#include "snail-safe-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "snail-file-system.h"
#include "snail-process.h"

#define MAX_LINKS 40

struct _SnailSafeFile
{
  GOutputStream parent_instance;

  char *path;       /* As given, for messages. */
  char *target;     /* With links followed; NULL when written directly. */
  char *draft_path; /* NULL while the draft has no name. */
  int fd;
};

G_DEFINE_FINAL_TYPE (SnailSafeFile, snail_safe_file, G_TYPE_OUTPUT_STREAM)

/* These names lead to a file that the shell has opened, perhaps to append to it. */
static int
find_descriptor (const char *path)
{
  return g_str_equal (path, "-") ? STDOUT_FILENO : snail_fs_find_descriptor (path);
}

gboolean
snail_path_is_stdout (const char *path)
{
  return path != NULL && find_descriptor (path) == STDOUT_FILENO;
}

static gboolean
fail (const SnailSafeFile *self, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);

  if (snail_path_is_stdout (self->path))
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                 _ ("Could not write to standard output: %s"), g_strerror (code));
  else if (code == EBUSY)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("“%s” is in use by another program; close it there, or choose another name"),
                 name);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Could not write “%s”: %s"),
                 name, g_strerror (code));

  return FALSE;
}

static gssize
snail_safe_file_write (GOutputStream *stream,
                       const void *data,
                       gsize size,
                       GCancellable *cancellable,
                       GError **error)
{
  SnailSafeFile *self = SNAIL_SAFE_FILE (stream);
  gssize written = snail_process_write (self->fd, data, size);

  if (written < 0)
    fail (self, errno, error);

  return written;
}

static void
snail_safe_file_finalize (GObject *object)
{
  SnailSafeFile *self = SNAIL_SAFE_FILE (object);

  if (self->fd >= 0)
    close (self->fd);
  if (self->draft_path != NULL)
    g_unlink (self->draft_path);

  g_free (self->path);
  g_free (self->target);
  g_free (self->draft_path);

  G_OBJECT_CLASS (snail_safe_file_parent_class)->finalize (object);
}

static void
snail_safe_file_class_init (SnailSafeFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snail_safe_file_finalize;
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = snail_safe_file_write;
}

static void
snail_safe_file_init (SnailSafeFile *self)
{
  self->fd = -1;
}

static char *
build_sibling (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (folder, name, NULL);
}

/* Unlike realpath (), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *source = NULL;

      if (link == NULL || link[0] == '\0')
        break;

      source = target;
      target = build_sibling (source, link);
    }

  return target;
}

static gboolean
open_draft (SnailSafeFile *self, SnailDraft draft, GError **error)
{
  self->target = follow_links (self->path);
  if (!snail_fs_can_replace (self->target))
    return fail (self, errno, error);

  if (draft == SNAIL_DRAFT_UNNAMED)
    self->fd = snail_fs_open_unnamed (self->target);

  if (self->fd < 0)
    {
      g_autofree char *draft_path = build_sibling (self->target, ".snail-XXXXXX");

      self->fd = snail_fs_open_named (draft_path);
      if (self->fd < 0)
        return fail (self, errno, error);
      self->draft_path = g_steal_pointer (&draft_path);
    }

  return snail_fs_keep_access (self->target, self->fd, self->draft_path) ||
         fail (self, errno, error);
}

static gboolean
use_descriptor (SnailSafeFile *self, int fd, GError **error)
{
  self->fd = fd;
  return fd >= 0 || fail (self, errno, error);
}

static gboolean
open_path (SnailSafeFile *self, SnailDraft draft, GError **error)
{
  if (self->path[0] == '\0')
    return fail (self, ENOENT, error);
  if (find_descriptor (self->path) >= 0)
    return use_descriptor (self, dup (find_descriptor (self->path)), error);
  if (snail_fs_is_special (self->path))
    return use_descriptor (self, snail_fs_open (self->path, O_WRONLY), error);

  return open_draft (self, draft, error);
}

SnailSafeFile *
snail_safe_file_open (const char *path, SnailDraft draft, GError **error)
{
  g_autoptr (SnailSafeFile) self = g_object_new (SNAIL_TYPE_SAFE_FILE, NULL);

  self->path = g_strdup (path);
  return open_path (self, draft, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
snail_safe_file_sync (SnailSafeFile *self, GError **error)
{
  int fd = self->fd;

  if (self->target != NULL && g_fsync (fd) != 0)
    return fail (self, errno, error);

  /* Closing an unnamed draft would discard it. */
  if (self->target != NULL && self->draft_path == NULL)
    return TRUE;

  self->fd = -1;
  return close (fd) == 0 || fail (self, errno, error);
}

/* The file that is asked for may not even exist, so closing it would be no help. */
static gboolean
fail_on_draft (const SnailSafeFile *self, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *draft = g_filename_display_basename (self->draft_path);

  if (code != EBUSY)
    return fail (self, code, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
               _ ("Could not write “%s”: its draft “%s” is in use by another program, such as a "
                  "virus scanner; try again"),
               name, draft);
  return FALSE;
}

static gboolean
replace (const SnailSafeFile *self, GError **error)
{
  int code;

  if (snail_fs_replace (self->target, self->draft_path))
    return TRUE;

  code = errno;
  return snail_fs_can_replace (self->target) ? fail_on_draft (self, code, error)
                                             : fail (self, code, error);
}

/* Another program may have opened the old file, or a named draft, while that was written. */
static gboolean
prepare (SnailSafeFile *self, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *draft_path = NULL;

  if (self->target == NULL)
    return TRUE;
  if (!snail_fs_can_replace (self->target))
    return fail (self, errno, error);
  if (self->draft_path != NULL)
    return snail_fs_wait_for_draft (self->draft_path) || fail_on_draft (self, errno, error);

  name = g_strdup_printf (".snail-%08x%08x", g_random_int (), g_random_int ());
  draft_path = build_sibling (self->target, name);
  if (!snail_fs_give_name (self->fd, draft_path))
    return fail (self, errno, error);

  self->draft_path = g_steal_pointer (&draft_path);
  return TRUE;
}

/* A rename survives a power cut only once its folder is synced. By then the files are in place, and
 * not every folder can be read or synced, so this cannot fail.
 */
static void
sync_folders (SnailSafeFile **files, gsize n_files)
{
  g_autoptr (GHashTable) synced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < n_files; i++)
    {
      char *folder = files[i]->target != NULL ? g_path_get_dirname (files[i]->target) : NULL;

      if (folder != NULL && g_hash_table_add (synced, folder))
        snail_fs_sync_folder (folder);
    }
}

gboolean
snail_safe_file_commit (SnailSafeFile **files, gsize n_files, GError **error)
{
  for (gsize i = 0; i < n_files; i++)
    if (!prepare (files[i], error))
      return FALSE;

  for (gsize i = 0; i < n_files; i++)
    {
      if (files[i]->target != NULL && !replace (files[i], error))
        return FALSE;
      g_clear_pointer (&files[i]->draft_path, g_free);
    }

  sync_folders (files, n_files);
  return TRUE;
}

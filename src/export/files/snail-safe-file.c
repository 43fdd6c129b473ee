#include "config.h"

#include "snail-safe-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#define ACL_ATTRIBUTE "system.posix_acl_access"
#define MAX_LINKS 40
#define NEW_FILE_MODE 0666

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
  guint64 number;

  if (g_str_equal (path, "-") || g_str_equal (path, "/dev/stdout"))
    return STDOUT_FILENO;
  if (g_str_equal (path, "/dev/stderr"))
    return STDERR_FILENO;
  if ((g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/fd/")) &&
      g_ascii_string_to_unsigned (strrchr (path, '/') + 1, 10, 0, G_MAXINT, &number, NULL))
    return (int) number;

  return -1;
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
  gssize written = write (self->fd, data, size);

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

      if (link == NULL)
        break;

      source = target;
      target = build_sibling (source, link);
    }

  return target;
}

static int
open_unnamed (const char *target)
{
#if HAVE_O_TMPFILE
  g_autofree char *folder = g_path_get_dirname (target);

  /* Without /proc there would be no way to give the file its name. */
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    return open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
#endif

  return -1;
}

/* With an ACL, the group's bits of the mode are only a mask, so the mode alone would grant more. */
static gboolean
copy_acl (const char *path, int fd)
{
#ifdef __linux__
  g_autofree char *acl = g_malloc (XATTR_SIZE_MAX);
  gssize size = getxattr (path, ACL_ATTRIBUTE, acl, XATTR_SIZE_MAX);

  if (size > 0)
    return fsetxattr (fd, ACL_ATTRIBUTE, acl, size, 0) == 0;

  /* The draft may have inherited one from its folder. */
  fremovexattr (fd, ACL_ATTRIBUTE);
#endif

  return TRUE;
}

static gboolean
keep_access (SnailSafeFile *self, const GStatBuf *old, GError **error)
{
  if (!copy_acl (self->target, self->fd))
    return fail (self, errno, error);

  /* Only root may give a file away, and some file systems have no modes; neither is a failure. */
  if (fchown (self->fd, old->st_uid, old->st_gid) != 0 &&
      fchown (self->fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("Could not keep the owner of %s", self->path);
  if (fchmod (self->fd, old->st_mode & 07777) != 0)
    g_debug ("Could not keep the mode of %s", self->path);

  return TRUE;
}

static gboolean
open_draft (SnailSafeFile *self, const GStatBuf *old, SnailDraft draft, GError **error)
{
  self->target = follow_links (self->path);

  /* rename () would replace a read-only file without a word. */
  if (old != NULL && g_access (self->target, W_OK) != 0)
    return fail (self, errno, error);

  if (draft == SNAIL_DRAFT_UNNAMED)
    self->fd = open_unnamed (self->target);

  if (self->fd < 0)
    {
      g_autofree char *draft_path = build_sibling (self->target, ".snail-XXXXXX");

      self->fd = g_mkstemp_full (draft_path, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
      if (self->fd < 0)
        return fail (self, errno, error);
      self->draft_path = g_steal_pointer (&draft_path);
    }

  return old == NULL || keep_access (self, old, error);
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
  GStatBuf old;

  if (find_descriptor (self->path) >= 0)
    return use_descriptor (self, dup (find_descriptor (self->path)), error);

  if (g_stat (self->path, &old) != 0)
    return errno == ENOENT && self->path[0] != '\0' ? open_draft (self, NULL, draft, error)
                                                    : fail (self, errno, error);

  if (!S_ISREG (old.st_mode))
    return use_descriptor (self, open (self->path, O_WRONLY | O_CLOEXEC), error);

  return open_draft (self, &old, draft, error);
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

static gboolean
name_draft (SnailSafeFile *self, GError **error)
{
#if HAVE_O_TMPFILE
  if (self->target != NULL && self->draft_path == NULL)
    {
      g_autofree char *source = g_strdup_printf ("/proc/self/fd/%d", self->fd);
      g_autofree char *name = g_strdup_printf (".snail-%08x%08x", g_random_int (), g_random_int ());
      g_autofree char *draft_path = build_sibling (self->target, name);

      if (linkat (AT_FDCWD, source, AT_FDCWD, draft_path, AT_SYMLINK_FOLLOW) != 0)
        return fail (self, errno, error);
      self->draft_path = g_steal_pointer (&draft_path);
    }
#endif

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
      int fd;

      if (folder == NULL || !g_hash_table_add (synced, folder))
        continue;

      fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
      if (fd >= 0)
        {
          g_fsync (fd);
          close (fd);
        }
    }
}

gboolean
snail_safe_file_commit (SnailSafeFile **files, gsize n_files, GError **error)
{
  for (gsize i = 0; i < n_files; i++)
    if (!name_draft (files[i], error))
      return FALSE;

  for (gsize i = 0; i < n_files; i++)
    {
      if (files[i]->target != NULL && g_rename (files[i]->draft_path, files[i]->target) != 0)
        return fail (files[i], errno, error);
      g_clear_pointer (&files[i]->draft_path, g_free);
    }

  sync_folders (files, n_files);
  return TRUE;
}

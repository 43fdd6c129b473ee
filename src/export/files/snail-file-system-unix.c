#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include "snail-file-system.h"

#define ACL_ATTRIBUTE "system.posix_acl_access"
#define NEW_FILE_MODE 0666
#define SPARE_DESCRIPTORS 256

int
snail_fs_find_descriptor (const char *path)
{
  guint64 number;

  if (g_str_equal (path, "/dev/stdout"))
    return STDOUT_FILENO;
  if (g_str_equal (path, "/dev/stderr"))
    return STDERR_FILENO;
  if ((g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/fd/")) &&
      g_ascii_string_to_unsigned (strrchr (path, '/') + 1, 10, 0, G_MAXINT, &number, NULL))
    return (int) number;

  return -1;
}

gboolean
snail_fs_is_special (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && !S_ISREG (status.st_mode);
}

int
snail_fs_open (const char *path, int access)
{
  return open (path, access | O_CLOEXEC);
}

GInputStream *
snail_fs_make_input_stream (int fd)
{
  return g_unix_input_stream_new (fd, TRUE);
}

gboolean
snail_fs_make_room (gint64 n_files)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return FALSE;

  limit.rlim_cur = MAX (limit.rlim_cur, (rlim_t) n_files + SPARE_DESCRIPTORS);
  return setrlimit (RLIMIT_NOFILE, &limit) == 0;
}

int
snail_fs_open_unnamed (const char *target)
{
#ifdef O_TMPFILE
  g_autofree char *folder = g_path_get_dirname (target);

  /* Without /proc there would be no way to give the file its name. */
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    return open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
#endif

  return -1;
}

gboolean
snail_fs_give_name (int fd, const char *path)
{
  g_autofree char *source = g_strdup_printf ("/proc/self/fd/%d", fd);

  return linkat (AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

int
snail_fs_open_named (char *pattern)
{
  return g_mkstemp_full (pattern, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
}

/* rename () would replace a read-only file without a word. */
gboolean
snail_fs_can_replace (const char *target)
{
  return g_access (target, W_OK) == 0 || errno == ENOENT;
}

gboolean
snail_fs_wait_for_draft (const char *draft_path)
{
  return TRUE;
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

gboolean
snail_fs_keep_access (const char *target, int fd, const char *draft_path)
{
  GStatBuf old;

  if (g_stat (target, &old) != 0)
    return errno == ENOENT;
  if (!copy_acl (target, fd))
    return FALSE;

  /* Only root may give a file away, and some file systems have no modes; neither is a failure. */
  if (fchown (fd, old.st_uid, old.st_gid) != 0 && fchown (fd, (uid_t) -1, old.st_gid) != 0)
    g_debug ("Could not keep the owner of %s", target);
  if (fchmod (fd, old.st_mode & 07777) != 0)
    g_debug ("Could not keep the mode of %s", target);

  return TRUE;
}

gboolean
snail_fs_replace (const char *target, const char *draft_path)
{
  return g_rename (draft_path, target) == 0;
}

void
snail_fs_sync_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

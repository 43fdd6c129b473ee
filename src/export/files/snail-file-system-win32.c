#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

#include "snail-file-system.h"

#define FLAGS (O_BINARY | O_NOINHERIT)

/* A virus scanner or the indexer can hold a new file for seconds. An old file that is held is most
 * likely open in Office, which the user should hear of at once. */
#define NEW_FILE_TRIES 200
#define OLD_FILE_TRIES 10
#define PAUSE_MILLISECONDS 50

/* GWin32InputStream reads the start of a plain file again and again. */
#define SNAIL_TYPE_DESCRIPTOR_STREAM (snail_descriptor_stream_get_type ())
G_DECLARE_FINAL_TYPE (SnailDescriptorStream,
                      snail_descriptor_stream,
                      SNAIL,
                      DESCRIPTOR_STREAM,
                      GInputStream)

struct _SnailDescriptorStream
{
  GInputStream parent_instance;

  int fd;
};

G_DEFINE_FINAL_TYPE (SnailDescriptorStream, snail_descriptor_stream, G_TYPE_INPUT_STREAM)

static gssize
snail_descriptor_stream_read (GInputStream *stream,
                              void *buffer,
                              gsize size,
                              GCancellable *cancellable,
                              GError **error)
{
  int n_read;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  n_read = _read (SNAIL_DESCRIPTOR_STREAM (stream)->fd, buffer, (unsigned) MIN (size, G_MAXINT));
  if (n_read < 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));

  return n_read;
}

static gboolean
snail_descriptor_stream_close (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  return g_close (SNAIL_DESCRIPTOR_STREAM (stream)->fd, error);
}

static void
snail_descriptor_stream_class_init (SnailDescriptorStreamClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = snail_descriptor_stream_read;
  G_INPUT_STREAM_CLASS (klass)->close_fn = snail_descriptor_stream_close;
}

static void
snail_descriptor_stream_init (SnailDescriptorStream *self)
{
}

GInputStream *
snail_fs_make_input_stream (int fd)
{
  SnailDescriptorStream *self = g_object_new (SNAIL_TYPE_DESCRIPTOR_STREAM, NULL);

  self->fd = fd;
  return G_INPUT_STREAM (self);
}

static wchar_t *
widen (const char *path)
{
  return g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
}

static int
get_last_errno (void)
{
  switch (GetLastError ())
    {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return ENOENT;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
      return EBUSY;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
      return EACCES;
    case ERROR_DISK_FULL:
      return ENOSPC;
    case ERROR_INVALID_NAME:
      return EINVAL;
    default:
      return EIO;
    }
}

int
snail_fs_find_descriptor (const char *path)
{
  return -1;
}

/* The full name of NUL, CON or a pipe is in the namespace of devices. */
gboolean
snail_fs_is_special (const char *path)
{
  g_autofree wchar_t *wide = widen (path);
  wchar_t full[MAX_PATH] = { 0 };

  GetFullPathNameW (wide, MAX_PATH, full, NULL);
  return wcsncmp (full, L"\\\\.\\", 4) == 0 || g_file_test (path, G_FILE_TEST_IS_DIR);
}

int
snail_fs_open (const char *path, int access)
{
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return g_open (path, access | FLAGS, 0);

  errno = EISDIR;
  return -1;
}

gboolean
snail_fs_make_room (gint64 n_files)
{
  return FALSE;
}

int
snail_fs_open_unnamed (const char *target)
{
  return -1;
}

gboolean
snail_fs_give_name (int fd, const char *path)
{
  g_return_val_if_reached (FALSE);
}

int
snail_fs_open_named (char *pattern)
{
  return g_mkstemp_full (pattern, O_WRONLY | FLAGS, _S_IREAD | _S_IWRITE);
}

static gboolean
wait_for_access (const char *path, DWORD access, DWORD sharing, int n_tries)
{
  g_autofree wchar_t *wide = widen (path);

  for (int i = 0; i < n_tries; i++)
    {
      HANDLE file = CreateFileW (wide, access, sharing, NULL, OPEN_EXISTING, 0, NULL);

      if (file != INVALID_HANDLE_VALUE)
        return CloseHandle (file);

      errno = get_last_errno ();
      if (errno != EBUSY)
        break;
      Sleep (PAUSE_MILLISECONDS);
    }

  return FALSE;
}

/* A file cannot be replaced while anyone has it open, however they share it. */
gboolean
snail_fs_can_replace (const char *target)
{
  return (g_access (target, W_OK) == 0 &&
          wait_for_access (target, GENERIC_WRITE | DELETE, 0, OLD_FILE_TRIES)) ||
         errno == ENOENT;
}

gboolean
snail_fs_wait_for_draft (const char *draft_path)
{
  return wait_for_access (draft_path, DELETE,
                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NEW_FILE_TRIES);
}

/* A new file has no rights to keep, and neither has one on a memory stick. */
gboolean
snail_fs_keep_access (const char *target, int fd, const char *draft_path)
{
  g_autofree wchar_t *old = widen (target);
  g_autofree wchar_t *draft = widen (draft_path);
  g_autofree void *rights = NULL;
  DWORD size = 0;

  GetFileSecurityW (old, DACL_SECURITY_INFORMATION, NULL, 0, &size);
  rights = g_malloc (size);
  if (size > 0 && GetFileSecurityW (old, DACL_SECURITY_INFORMATION, rights, size, &size))
    SetFileSecurityW (draft, DACL_SECURITY_INFORMATION, rights);

  return TRUE;
}

/* Not ReplaceFileW (), which can fail with the old file already gone. */
gboolean
snail_fs_replace (const char *target, const char *draft_path)
{
  g_autofree wchar_t *to = widen (target);
  g_autofree wchar_t *from = widen (draft_path);

  for (int i = 0; i < NEW_FILE_TRIES; i++)
    {
      if (MoveFileExW (from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return TRUE;

      /* The rights were checked before, and a move calls a file that is open denied. */
      errno = GetLastError () == ERROR_ACCESS_DENIED ? EBUSY : get_last_errno ();
      if (errno != EBUSY)
        break;
      Sleep (PAUSE_MILLISECONDS);
    }

  return FALSE;
}

/* Each move was written through. */
void
snail_fs_sync_folder (const char *folder)
{
}

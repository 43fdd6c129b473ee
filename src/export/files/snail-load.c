#include "snail-load.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "snail-decode.h"
#include "snail-error.h"
#include "snail-file-system.h"
#include "snail-normalize.h"

#define CHUNK_SIZE ((gsize) 64 * 1024)

gboolean
snail_limit_input_size (gint64 n_bytes, GError **error)
{
  if (n_bytes <= SNAIL_MAX_INPUT_BYTES)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("The text is larger than the limit of %d MiB"), SNAIL_MAX_INPUT_MIB);
  return FALSE;
}

GBytes *
snail_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) array = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gssize size;

  while ((size = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error)) != 0)
    {
      if (size < 0 || !snail_limit_input_size (array->len + size, error))
        return NULL;
      g_byte_array_append (array, chunk, size);
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&array));
}

GInputStream *
snail_load_open (const char *path, GError **error)
{
  int fd = g_str_equal (path, "-") ? dup (STDIN_FILENO) : snail_fs_open (path, O_RDONLY);
  int code = errno;

  if (fd >= 0)
    return snail_fs_make_input_stream (fd);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return NULL;
}

/* A file that is too large is refused unread. */
static gboolean
limit_file_size (const char *path, GError **error)
{
  GStatBuf status;

  return g_str_equal (path, "-") || g_stat (path, &status) != 0 ||
         snail_limit_input_size (status.st_size, error);
}

GBytes *
snail_load_bytes (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = snail_load_open (path, error);

  return stream != NULL && limit_file_size (path, error)
             ? snail_load_stream (stream, cancellable, error)
             : NULL;
}

char *
snail_load_path (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = snail_load_bytes (path, cancellable, error);
  g_autofree char *text = bytes != NULL ? snail_decode (bytes, NULL, error) : NULL;

  g_clear_pointer (&bytes, g_bytes_unref);
  if (text == NULL)
    snail_load_prefix_error (error, path);

  return text != NULL ? snail_normalize (text) : NULL;
}

void
snail_load_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", g_str_equal (path, "-") ? _ ("standard input") : name);
}

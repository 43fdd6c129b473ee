/* Finds a figure's text among the chunks of a PNG, without unpacking its pixels. */

#include <png.h>
#include <string.h>

#include "snail-decode.h"
#include "snail-picture-private.h"

#define CRC_BYTES 4

typedef struct
{
  GInputStream *stream;
  GCancellable *cancellable;
  GError *error;
  gboolean is_whole;
} Source;

static void
error_cb (png_structp png, const char *message)
{
  png_longjmp (png, 1);
}

/* What libpng can read past concerns only the pixels. */
static void
warning_cb (png_structp png, const char *message)
{
}

static gboolean
read_exactly (Source *source, png_bytep data, size_t size)
{
  gsize n_read;

  return g_input_stream_read_all (source->stream, data, size, &n_read, source->cancellable,
                                  &source->error) &&
         n_read == size;
}

static void
read_cb (png_structp png, png_bytep data, size_t size)
{
  Source *source = png_get_io_ptr (png);

  if (!read_exactly (source, data, size))
    png_longjmp (png, 1);

  /* libpng 1.6.48 refuses the last chunk unless the pixels were unpacked, so it never gets it. */
  if ((png_get_io_state (png) & PNG_IO_CHUNK_HDR) != 0 && memcmp (data + 4, "IEND", 4) == 0)
    {
      source->is_whole = read_exactly (source, data, CRC_BYTES);
      png_longjmp (png, 1);
    }
}

static int
skip_chunk_cb (png_structp png, png_unknown_chunkp chunk)
{
  return TRUE;
}

static gboolean
read_chunks (png_structp png, png_infop info, Source *source)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return source->is_whole;

  png_set_read_fn (png, source, read_cb);
  png_set_crc_action (png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);

  /* The pixels count as an unknown chunk, which an optimizer may have made a large one. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT", 1);
  png_set_read_user_chunk_fn (png, NULL, skip_chunk_cb);
  png_set_chunk_malloc_max (png, SNAIL_MAX_INPUT_BYTES);

  png_read_info (png, info);
  png_read_end (png, info);
  return source->is_whole;
}

static char *
find_text (png_structp png, png_infop info, GError **error)
{
  png_textp chunks;
  int n_chunks = png_get_text (png, info, &chunks, NULL);

  for (int i = 0; i < n_chunks; i++)
    if (g_str_equal (chunks[i].key, SNAIL_PNG_KEYWORD))
      return chunks[i].compression >= PNG_ITXT_COMPRESSION_NONE
                 ? g_strdup (chunks[i].text)
                 : g_convert (chunks[i].text, -1, "UTF-8", "ISO-8859-1", NULL, NULL, error);

  return snail_picture_refuse (SNAIL_PICTURE_FOREIGN, error);
}

char *
snail_png_read_figure_text (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, error_cb, warning_cb);
  png_infop info = png_create_info_struct (png);
  Source source = { stream, cancellable };
  char *text = NULL;

  if (info != NULL && read_chunks (png, info, &source))
    text = find_text (png, info, error);
  else if (source.error != NULL)
    g_propagate_error (error, source.error);
  else
    snail_picture_refuse (SNAIL_PICTURE_DAMAGED, error);

  png_destroy_read_struct (&png, &info, NULL);
  return text;
}

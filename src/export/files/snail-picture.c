/* Each reader goes on to the end, so that a cut file is not taken for a whole one. */

#include "snail-picture.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#include "snail-error.h"
#include "snail-load.h"
#include "snail-stored-text.h"

typedef enum
{
  FAULT_OTHER_FORMAT,
  FAULT_FOREIGN,
  FAULT_DAMAGED,
} Fault;

#define PNG_SIGNATURE "\x89PNG"
#define UTF8_MARK "\xef\xbb\xbf"

char *
snail_picture_make_text (const SnailJob *job)
{
  SnailFigure figure = snail_job_peek_frame (job, 0);

  return snail_job_get_kind (job) == SNAIL_JOB_PICTURE ? snail_stored_text_write (&figure) : NULL;
}

/* Sets @error, and returns NULL. */
static char *
refuse (Fault fault, GError **error)
{
  static const char *const messages[] = {
    [FAULT_OTHER_FORMAT] = N_ ("This is not a PNG or SVG picture, and only those can be opened"),
    [FAULT_FOREIGN] = N_ (
        "This picture holds no figure; Snail did not make it, or it was saved without its options"),
    [FAULT_DAMAGED] = N_ ("This picture is cut short or damaged"),
  };

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, _ (messages[fault]));
  return NULL;
}

/* PNG */

#define CRC_BYTES 4

typedef struct
{
  GInputStream *stream;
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

  return g_input_stream_read_all (source->stream, data, size, &n_read, NULL, &source->error) &&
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

  return refuse (FAULT_FOREIGN, error);
}

static char *
read_png (GInputStream *stream, GError **error)
{
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, error_cb, warning_cb);
  png_infop info = png_create_info_struct (png);
  Source source = { stream };
  char *text = NULL;

  if (info != NULL && read_chunks (png, info, &source))
    text = find_text (png, info, error);
  else if (source.error != NULL)
    g_propagate_error (error, source.error);
  else
    refuse (FAULT_DAMAGED, error);

  png_destroy_read_struct (&png, &info, NULL);
  return text;
}

/* SVG */

#define CHUNK_SIZE ((gsize) 64 * 1024)

typedef struct
{
  gboolean is_svg;
  GString *metadata; /* The text of the last such element. */
  char *found;
} Search;

static void
search_clear (Search *search)
{
  g_string_free (search->metadata, TRUE);
  g_free (search->found);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The metadata of a picture that was pasted into this one is deeper, and is not about this one. */
static gboolean
is_in_metadata (GMarkupParseContext *context)
{
  const GSList *stack = g_markup_parse_context_get_element_stack (context);

  return stack != NULL && stack->next != NULL && stack->next->next == NULL &&
         g_str_equal (stack->data, "metadata");
}

static void
start_element_cb (GMarkupParseContext *context,
                  const char *element,
                  const char **names,
                  const char **values,
                  gpointer user_data,
                  GError **error)
{
  Search *search = user_data;

  search->is_svg = search->is_svg || g_str_equal (element, "svg");
  if (!search->is_svg)
    refuse (FAULT_OTHER_FORMAT, error);
}

static void
text_cb (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer user_data,
         GError **error)
{
  Search *search = user_data;

  if (is_in_metadata (context))
    g_string_append_len (search->metadata, text, (gssize) length);
}

static void
end_element_cb (GMarkupParseContext *context,
                const char *element,
                gpointer user_data,
                GError **error)
{
  Search *search = user_data;

  if (!is_in_metadata (context))
    return;

  if (search->found == NULL &&
      g_str_has_prefix (g_strchug (search->metadata->str), "[" SNAIL_FIGURE_GROUP "]"))
    search->found = g_strdup (search->metadata->str);

  g_string_truncate (search->metadata, 0);
}

static char *
read_svg (GInputStream *stream, GError **error)
{
  static const GMarkupParser parser = { start_element_cb, end_element_cb, text_cb };
  g_auto (Search) search = { .metadata = g_string_new (NULL) };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &search, NULL);
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gboolean is_readable = TRUE;
  gint64 total = 0;
  gssize size;

  while (is_readable && (size = g_input_stream_read (stream, chunk, CHUNK_SIZE, NULL, error)) != 0)
    {
      total += size;
      if (size < 0 || !snail_limit_input_size (total, error))
        return NULL;
      is_readable = g_markup_parse_context_parse (context, chunk, size, NULL);
    }

  if (!search.is_svg)
    return refuse (FAULT_OTHER_FORMAT, error);

  /* Other programs write XML that is whole, and yet beyond GMarkup. */
  if (is_readable ? !g_markup_parse_context_end_parse (context, NULL) : search.found != NULL)
    return refuse (FAULT_DAMAGED, error);
  if (search.found == NULL)
    return refuse (FAULT_FOREIGN, error);

  return g_steal_pointer (&search.found);
}

/* Either */

static gboolean
starts_with (GBufferedInputStream *stream, const char *prefix)
{
  gsize size;
  const void *start = g_buffered_input_stream_peek_buffer (stream, &size);

  return size >= strlen (prefix) && memcmp (start, prefix, strlen (prefix)) == 0;
}

/* The contents tell the format, as a name can be anything. */
static char *
read_text (GInputStream *source, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (source);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (stream);
  gssize size = 1;

  while (size > 0 && g_buffered_input_stream_get_available (buffer) < strlen (PNG_SIGNATURE))
    size = g_buffered_input_stream_fill (buffer, -1, NULL, error);

  if (size < 0)
    return NULL;
  if (starts_with (buffer, PNG_SIGNATURE))
    return read_png (stream, error);

  /* An editor may have put a byte-order mark before the XML. */
  if (starts_with (buffer, UTF8_MARK))
    g_input_stream_skip (stream, strlen (UTF8_MARK), NULL, NULL);

  return read_svg (stream, error);
}

gboolean
snail_picture_load (const char *path, SnailFigure *figure, char **notice, GError **error)
{
  g_autoptr (GInputStream) stream = snail_load_open (path, error);
  g_autofree char *text = stream != NULL ? read_text (stream, error) : NULL;

  if (text != NULL && snail_stored_text_read (figure, text, notice, error))
    return TRUE;

  snail_load_prefix_error (error, path);
  return FALSE;
}

/* Finds a figure's text among the metadata of an SVG. */

#include "snail-decode.h"
#include "snail-figure-text.h"
#include "snail-picture-private.h"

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

  return stack->next != NULL && stack->next->next == NULL && g_str_equal (stack->data, "metadata");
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
    snail_picture_refuse (SNAIL_PICTURE_OTHER_FORMAT, error);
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

char *
snail_svg_read_figure_text (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  static const GMarkupParser parser = { start_element_cb, end_element_cb, text_cb };
  g_auto (Search) search = { .metadata = g_string_new (NULL) };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &search, NULL);
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gboolean is_readable = TRUE;
  gint64 total = 0;
  gssize size;

  while (is_readable &&
         (size = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error)) != 0)
    {
      total += size;
      if (size < 0 || !snail_limit_input_size (total, error))
        return NULL;
      is_readable = g_markup_parse_context_parse (context, chunk, size, NULL);
    }

  if (!search.is_svg)
    return snail_picture_refuse (SNAIL_PICTURE_OTHER_FORMAT, error);

  /* Other programs write XML that is whole, and yet beyond GMarkup. */
  if (is_readable ? !g_markup_parse_context_end_parse (context, NULL) : search.found != NULL)
    return snail_picture_refuse (SNAIL_PICTURE_DAMAGED, error);
  if (search.found == NULL)
    return snail_picture_refuse (SNAIL_PICTURE_FOREIGN, error);

  return g_steal_pointer (&search.found);
}

#include "snail-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-encoders-private.h"
#include "snail-error.h"

#define STILL (SNAIL_JOB_PICTURE | SNAIL_JOB_COMPARISON)
#define SERIES SNAIL_JOB_SERIES
#define SLIDES (SERIES | SNAIL_JOB_LESSON)
#define TABLE SNAIL_JOB_TABLE

const SnailFormat snail_formats[] = {
  { "png", ".png", N_ ("PNG Image"), snail_encode_png, NULL, STILL | SERIES,
    .is_file_per_frame = TRUE },
  { "svg", ".svg", N_ ("SVG Drawing"), snail_encode_svg, NULL, STILL, .is_vector = TRUE },
  { "pdf", ".pdf", N_ ("PDF Document"), snail_encode_pdf, NULL,
    STILL | SLIDES | SNAIL_JOB_WORKSHEET, .is_vector = TRUE },
  { "gif", ".gif", N_ ("Animated GIF"), snail_encode_gif, NULL, SERIES, .is_animated = TRUE },
  { "pptx", ".pptx", N_ ("PowerPoint (PPTX)"), snail_encode_pptx, NULL, STILL | SLIDES,
    .is_vector = TRUE, .is_deck = TRUE },
  { "plain", ".txt", N_ ("Plain Text"), snail_encode_text, &snail_table_plain,
    TABLE | SNAIL_JOB_JUDGE | SNAIL_JOB_CODE },
  { "aligned", ".txt", N_ ("Aligned Text"), snail_encode_text, &snail_table_aligned, TABLE },
  { "tsv", ".tsv", N_ ("TSV"), snail_encode_text, &snail_table_tsv, TABLE | SNAIL_JOB_TRACE },
  { "csv", ".csv", N_ ("CSV"), snail_encode_text, &snail_table_csv, TABLE | SNAIL_JOB_MARKS },
  { "json", ".json", N_ ("JSON"), snail_encode_text, &snail_table_json, TABLE },
  { "markdown", ".md", N_ ("Markdown"), snail_encode_text, &snail_table_markdown, TABLE },
  { "latex", ".tex", N_ ("LaTeX"), snail_encode_text, &snail_table_latex, TABLE },
  { NULL },
};

static char *
join (guint kinds, gboolean extensions)
{
  GString *list = g_string_new (NULL);

  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    {
      const char *word = extensions ? format->extension : format->name;

      if ((format->kinds & kinds) != 0 && !g_str_has_suffix (list->str, word))
        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", word);
    }

  return g_string_free (list, FALSE);
}

char *
snail_formats_join_names (guint kinds)
{
  return join (kinds, FALSE);
}

const SnailFormat *
snail_format_for_name (const char *name, guint kinds, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *names = NULL;

  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    if ((format->kinds & kinds) != 0 && g_ascii_strcasecmp (format->name, name) == 0)
      return format;

  excerpt = snail_excerpt (name, -1);
  names = snail_formats_join_names (kinds);
  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, _ ("“%s” is not one of: %s"),
               excerpt, names);
  return NULL;
}

const char *
snail_path_find_extension (const char *path)
{
  const char *dot = strrchr (path, '.');

  /* The dots of "Lecture 3.1" and "Dr. Kim" start none. */
  return dot != NULL && g_ascii_isalpha (dot[1]) && strchr (dot, G_DIR_SEPARATOR) == NULL ? dot
                                                                                          : NULL;
}

const SnailFormat *
snail_format_for_path (const char *path, guint kinds, GError **error)
{
  const char *extension = snail_path_find_extension (path);
  g_autofree char *name = NULL;
  g_autofree char *extensions = NULL;

  for (const SnailFormat *format = snail_formats; format->name != NULL && extension != NULL;
       format++)
    if ((format->kinds & kinds) != 0 && g_ascii_strcasecmp (format->extension, extension) == 0)
      return format;

  name = g_filename_display_basename (path);
  extensions = join (kinds, TRUE);
  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
               _ ("The name “%s” must end in one of: %s"), name, extensions);
  return NULL;
}

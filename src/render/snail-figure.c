#include "snail-figure.h"

#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-normalize.h"
#include "snail-parse.h"

const SnailChoice snail_color_bys[] = {
  [SNAIL_COLOR_BY_ORDER] = { "order", N_ ("Fill Order") },
  [SNAIL_COLOR_BY_RUN] = { "run", N_ ("Run") },
  [SNAIL_COLOR_BY_RING] = { "ring", N_ ("Ring") },
  [SNAIL_COLOR_BY_DIRECTION] = { "direction", N_ ("Direction") },
  { NULL },
};

const SnailChoice snail_backgrounds[] = {
  [SNAIL_BACKGROUND_WHITE] = { "white", N_ ("White") },
  [SNAIL_BACKGROUND_DARK] = { "dark", N_ ("Dark") },
  [SNAIL_BACKGROUND_TRANSPARENT] = { "transparent", N_ ("Transparent") },
  { NULL },
};

SnailFigure
snail_figure_make (SnailSpiral spiral)
{
  SnailFigure self = { .spiral = spiral,
                       .step = snail_spiral_count_cells (&spiral),
                       .style.numbers = TRUE };

  snail_palette_parse (&self.style.palette, SNAIL_DEFAULT_PALETTE, NULL);
  return self;
}

SnailFigure
snail_figure_copy (const SnailFigure *self)
{
  SnailFigure copy = *self;

  copy.style.title = g_strdup (self->style.title);
  if (copy.style.highlights != NULL)
    g_array_ref (copy.style.highlights);

  return copy;
}

void
snail_figure_clear (SnailFigure *self)
{
  g_clear_pointer (&self->style.title, g_free);
  g_clear_pointer (&self->style.highlights, g_array_unref);
}

gboolean
snail_style_set_title (SnailStyle *self, const char *title, GError **error)
{
  /* Composed, so that a Hangul syllable counts once however it was typed. */
  g_autofree char *composed = g_utf8_normalize (title, -1, G_NORMALIZE_NFC);
  glong length;

  g_return_val_if_fail (composed != NULL, FALSE);

  for (char *p = composed; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && *p != '\n')
      *p = ' ';

  length = g_utf8_strlen (g_strstrip (composed), -1);
  if (length > SNAIL_MAX_TITLE)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The title has %ld characters, and the limit is %d"), length,
                   SNAIL_MAX_TITLE);
      return FALSE;
    }

  g_free (self->title);
  self->title = length > 0 ? g_steal_pointer (&composed) : NULL;
  return TRUE;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

gboolean
snail_style_set_highlights (SnailStyle *self,
                            const char *text,
                            gint64 min,
                            gint64 max,
                            GError **error)
{
  g_autofree char *plain = snail_normalize (text);
  g_auto (GStrv) words = g_strsplit_set (plain, ", \t\n", 0);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (char **word = words; *word != NULL; word++)
    {
      gint64 number;

      if (**word == '\0')
        continue;
      if (!snail_parse_integer (*word, min, max, &number, error))
        return FALSE;
      g_array_append_val (numbers, number);
    }

  if (numbers->len > SNAIL_MAX_HIGHLIGHTS)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("At most %s numbers can be highlighted"),
                   snail_group_digits (SNAIL_MAX_HIGHLIGHTS).text);
      return FALSE;
    }

  g_array_sort (numbers, compare_numbers);
  g_clear_pointer (&self->highlights, g_array_unref);
  self->highlights = numbers->len > 0 ? g_steal_pointer (&numbers) : NULL;
  return TRUE;
}

gboolean
snail_style_is_highlighted (const SnailStyle *self, gint64 number)
{
  return self->highlights != NULL &&
         g_array_binary_search (self->highlights, &number, compare_numbers, NULL);
}

const SnailTheme *
snail_style_get_theme (const SnailStyle *self)
{
  return self->background == SNAIL_BACKGROUND_DARK ? &snail_dark_theme : &snail_light_theme;
}

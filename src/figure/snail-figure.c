#include "snail-figure.h"

#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-normalize.h"

const SnailChoice snail_color_bys[] = {
  [SNAIL_COLOR_BY_ORDER] = { "order", N_ ("Fill Order") },
  [SNAIL_COLOR_BY_SEGMENT] = { "run", N_ ("Run") },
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

const SnailChoice snail_inks[] = {
  [SNAIL_INK_DARK] = { "dark", N_ ("Dark") },
  [SNAIL_INK_LIGHT] = { "light", N_ ("Light") },
  { NULL },
};

SnailFigure
snail_figure_copy (const SnailFigure *self)
{
  SnailFigure copy = *self;

  copy.style.title = g_strdup (self->style.title);
  snail_number_list_ref (copy.style.highlights);
  snail_number_list_ref (copy.style.blanks);
  return copy;
}

void
snail_figure_clear (SnailFigure *self)
{
  g_clear_pointer (&self->style.title, g_free);
  snail_number_list_clear (&self->style.highlights);
  snail_number_list_clear (&self->style.blanks);
}

gboolean
snail_style_set_title (SnailStyle *self, const char *title, GError **error)
{
  /* Composed, so that a Hangul syllable counts once however it was typed. */
  g_autofree char *storable = snail_replace_noncharacters (title);
  g_autofree char *composed = g_utf8_normalize (storable, -1, G_NORMALIZE_NFC);
  glong length;

  g_return_val_if_fail (composed != NULL, FALSE);

  length = g_utf8_strlen (g_strstrip (snail_blank_controls (composed)), -1);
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

gboolean
snail_style_is_highlighted (const SnailStyle *self, gint64 number)
{
  return snail_number_list_contains (self->highlights, number);
}

gboolean
snail_style_is_blank (const SnailStyle *self, gint64 number)
{
  return snail_number_list_contains (self->blanks, number);
}

const SnailTheme *
snail_style_get_theme (const SnailStyle *self)
{
  gboolean is_dark = self->background == SNAIL_BACKGROUND_TRANSPARENT
                         ? self->ink == SNAIL_INK_LIGHT
                         : self->background == SNAIL_BACKGROUND_DARK;

  return is_dark ? &snail_dark_theme : &snail_light_theme;
}

#include "snail-figure-words.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-playback.h"

char *
snail_figure_describe (const SnailFigure *self)
{
  g_autofree char *variant = snail_name_variant (&self->spiral);

  /* Translators: For screen readers. %s is as in "Top Left, Clockwise, Inward". */
  return g_strdup_printf (_ ("Spiral, %" PRId64 " by %" PRId64 ": %s"), self->spiral.rows,
                          self->spiral.cols, variant);
}

char *
snail_figure_make_notes (const SnailFigure *self)
{
  g_auto (SnailNarration) narration = snail_figure_narrate (self);
  const char *cause =
      snail_figure_shows_mistake (self) ? snail_mistake_get_cause (self->style.mistake) : NULL;

  /* At some steps the sentence is the cause. */
  if (cause != NULL && strstr (narration.sentence, cause) != NULL)
    cause = NULL;

  return g_strjoin ("\n", narration.headline, narration.sentence, cause, NULL);
}

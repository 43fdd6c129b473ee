#include "snail-lesson-private.h"

SnailSlide *
snail_lesson_add (SnailLesson *self, const char *title, const char *notes)
{
  SnailSlide slide = { .figure = snail_figure_copy (&self->base),
                       .title = g_strdup (title),
                       .notes = g_strdup (notes) };

  g_array_append_val (self->slides, slide);
  return &g_array_index (self->slides, SnailSlide, self->slides->len - 1);
}

void
snail_slide_say (SnailSlide *slide, const char *format, ...)
{
  g_autofree char *earlier = slide->text;
  g_autofree char *paragraph = NULL;
  va_list arguments;

  va_start (arguments, format);
  paragraph = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  slide->text = earlier != NULL ? g_strconcat (earlier, "\n\n", paragraph, NULL)
                                : g_steal_pointer (&paragraph);
}

GArray *
snail_lesson_new (const SnailFigure *look)
{
  SnailLesson self = { g_array_new (FALSE, FALSE, sizeof (SnailSlide)),
                       snail_figure_make (look->spiral) };
  SnailStyle *style = &self.base.style;

  g_array_set_clear_func (self.slides, (GDestroyNotify) snail_slide_clear);
  self.method = snail_walk_choose_method (&look->spiral, SNAIL_METHOD_LOOK_AHEAD);
  self.code = snail_figure_check_code (look, NULL) ? look->style.code : SNAIL_LANGUAGE_NONE;

  style->palette = look->style.palette;
  style->background = look->style.background;
  style->ink = look->style.ink;
  style->names = look->style.names;
  style->indices = TRUE;

  /* Code counts from 0, and the slides round it must agree. */
  style->index_base = self.code != SNAIL_LANGUAGE_NONE ? 0 : look->style.index_base;

  snail_lesson_add_opening (&self, look->style.title);
  snail_lesson_add_walk (&self);
  snail_lesson_add_program (&self);
  snail_lesson_add_mistakes (&self);
  snail_lesson_add_other_methods (&self);
  snail_lesson_add_quiz (&self);

  snail_figure_clear (&self.base);
  return self.slides;
}

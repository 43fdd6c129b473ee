#include "snail-slide.h"

#include <math.h>
#include <string.h>

#include "snail-pages-private.h"

#define BODY_TOP 172
#define TEXT_SIZE 44
#define NARROW_TEXT_SIZE 40
#define SOURCE_SIZE 32
#define SOURCE_PADDING 20
#define MAX_SOURCE_WIDTH 1380
#define FIGURE_WIDTH 1060
#define COLUMN_SPACING 48

void
snail_slide_clear (SnailSlide *self)
{
  snail_figure_clear (&self->figure);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->notes, g_free);
  g_clear_pointer (&self->source, g_free);
}

static void
draw_figure (SnailDrawing *drawing, const SnailSlide *slide, SnailBox box)
{
  SnailView view = snail_view_make_part (box);
  SnailLayout layout = snail_layout_compute (&slide->figure, &view);
  g_auto (SnailScene) scene = { 0 };

  snail_scene_init (&scene, drawing, &slide->figure, &layout);
  scene.has_own_headline = TRUE;
  scene.sentence = slide->text;
  snail_draw_scene (&scene);
}

static double
measure_source (const char *source)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", 0);
  double columns = 0;

  for (char **line = lines; *line != NULL; line++)
    columns = fmax (columns, (double) strlen (*line));

  return CLAMP (round (columns * SNAIL_DIGIT_WIDTH * SOURCE_SIZE) + 3 * SOURCE_PADDING,
                FIGURE_WIDTH, MAX_SOURCE_WIDTH);
}

static void
draw_source (SnailDrawing *drawing, const char *source, const SnailTheme *theme, SnailBox box)
{
  SnailShape card =
      snail_shape_make_tile (box, SOURCE_PADDING, theme->empty_cell, (SnailPen){ theme->rule, 2 });

  card.label = (SnailText){ source, snail_box_grow (box, -SOURCE_PADDING), SOURCE_SIZE, theme->ink,
                            SNAIL_TEXT_MONO | SNAIL_TEXT_LEFT };
  snail_box_push (&card.label.box, SNAIL_HEADING_LEFT, -SOURCE_PADDING / 2.0);

  snail_drawing_begin_group (drawing, SNAIL_PART_LISTING, NULL);
  snail_drawing_add_shape (drawing, &card);
  snail_drawing_end_group (drawing);
}

static void
draw_beside_text (SnailDrawing *drawing, const SnailSlide *slide, const SnailTheme *theme)
{
  gboolean is_source = slide->kind == SNAIL_SLIDE_SOURCE;
  SnailBox text = { .left = SNAIL_SLIDE_MARGIN,
                    .top = BODY_TOP,
                    .right = SNAIL_SLIDE_WIDTH - SNAIL_SLIDE_MARGIN,
                    .bottom = SNAIL_SLIDE_HEIGHT - SNAIL_SLIDE_MARGIN };
  SnailBox picture =
      snail_box_cut (&text, SNAIL_HEADING_LEFT,
                     is_source ? measure_source (slide->source) : FIGURE_WIDTH, COLUMN_SPACING);

  /* A figure brings a margin of its own. */
  if (slide->kind == SNAIL_SLIDE_FIGURE)
    draw_figure (drawing, slide, snail_box_grow (picture, SNAIL_SLIDE_MARGIN / 2.0));
  else if (is_source)
    draw_source (drawing, slide->source, theme, picture);
  else
    snail_draw_compass (drawing, &slide->figure, theme, snail_box_center (picture));

  snail_draw_text_part (drawing, SNAIL_PART_NARRATION,
                        (SnailText){ slide->text, text, is_source ? NARROW_TEXT_SIZE : TEXT_SIZE,
                                     theme->ink, SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });
}

void
snail_draw_slide (SnailDrawing *drawing, const SnailSlide *slide)
{
  const SnailFigure *figure = &slide->figure;
  SnailTheme theme = *snail_style_get_theme (&figure->style);
  SnailBox headline = snail_layout_get_headline_box ();
  SnailBox whole = snail_box_make (0, 0, SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);

  if (figure->style.palette.n_stops == 0)
    theme = snail_theme_make_plain (&theme);

  snail_draw_paper (drawing, &figure->style);
  snail_draw_text_part (drawing, SNAIL_PART_TITLE,
                        (SnailText){ slide->title, headline, SNAIL_HEADLINE_SIZE,
                                     snail_figure_shows_mistake (figure) ? theme.alarm : theme.ink,
                                     SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT });

  if (!snail_figure_has_panel (figure))
    {
      draw_beside_text (drawing, slide, &theme);
      return;
    }

  /* The layout of a listing leaves the headline's place free by itself. */
  if (figure->style.code == SNAIL_LANGUAGE_NONE)
    whole.top = headline.bottom;
  draw_figure (drawing, slide, whole);
}

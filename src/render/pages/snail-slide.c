#include "snail-slide.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-pages-private.h"
#include "snail-panel-private.h"

#define TEXT_SIZE 42
#define NARROW_TEXT_SIZE 38
#define COVER_TITLE_SIZE 84
#define COVER_TITLE_HEIGHT 400
#define PAGE_NUMBER_SIZE 26
#define PICTURE_WIDTH 900
#define COMPASS_WIDTH 1050
#define MIN_CODE_WIDTH 1000
#define MAX_CODE_WIDTH 1200
#define SAMPLE_SIZE 52
#define SPACING 48
#define CARD_PADDING 28
#define SAMPLE_INPUT_SHARE 0.36
#define SAMPLE_HEADING_HEIGHT 68
#define MAX_CASES_HEIGHT 470

/* In ems. */
#define SAMPLE_PITCH 1.25

typedef struct
{
  SnailDrawing *drawing;
  const SnailSlide *slide;
  SnailTheme theme;
} Painter;

void
snail_slide_clear (SnailSlide *self)
{
  snail_figure_clear (&self->figure);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->notes, g_free);
  g_clear_pointer (&self->code.lines, g_strfreev);
  g_clear_pointer (&self->sample[0], g_free);
  g_clear_pointer (&self->sample[1], g_free);
}

static SnailBox
get_body (void)
{
  return (SnailBox){ .left = SNAIL_SLIDE_MARGIN,
                     .top = SNAIL_BODY_TOP,
                     .right = SNAIL_SLIDE_WIDTH - SNAIL_SLIDE_MARGIN,
                     .bottom = SNAIL_BODY_BOTTOM };
}

SnailBox
snail_slide_get_picture_box (void)
{
  SnailBox body = get_body ();

  return snail_box_cut (&body, SNAIL_HEADING_LEFT, PICTURE_WIDTH, 0);
}

static void
draw_words (const Painter *self, SnailPart part, SnailBox box, double size, SnailTextFlags flags)
{
  snail_draw_text_part (self->drawing, part,
                        (SnailText){ self->slide->text, box, size, self->theme.ink,
                                     flags | SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });
}

static SnailBox
draw_code (const Painter *self, SnailBox box, double size)
{
  return snail_draw_code_page (
      &(SnailCodePen){ self->drawing, &self->theme, self->slide->figure.style.code, size },
      &self->slide->code, box);
}

/* Whether the slide puts other code in the place of the figure's listing and its variables. */
static gboolean
has_own_panel (const SnailSlide *slide)
{
  return slide->code.lines != NULL || (slide->figure.style.code != SNAIL_LANGUAGE_NONE &&
                                       snail_figure_shows_mistake (&slide->figure));
}

static void
draw_own_panel (const Painter *self, SnailScene *scene)
{
  SnailLayout *layout = &scene->layout;
  SnailBox code = get_body ();
  SnailBox words =
      snail_box_cut (&code, SNAIL_HEADING_DOWN, snail_box_height (layout->narration), 0);

  code.left = layout->panel.left;
  layout->panel = code;
  layout->variables =
      snail_box_translate (layout->variables, 0, code.bottom - layout->variables.bottom);

  if (self->slide->code.lines != NULL)
    {
      draw_code (self, code, layout->code_size);
    }
  else if (self->slide->figure.is_question)
    {
      double ems = layout->code_size *
                   snail_listing_count_lines (snail_simulation_get_listing (scene->simulation));

      /* A long listing leaves the question only the room under the grid. */
      if (SNAIL_MIN_CODE_PITCH * ems > snail_box_height (code))
        {
          code.bottom = words.bottom;
          words.right = code.left - SPACING;
        }

      layout->panel.bottom = fmin (code.bottom, code.top + SNAIL_MAX_CODE_PITCH * ems);
      snail_draw_listing (scene);
    }
  else
    {
      snail_draw_patch (scene);
    }

  draw_words (self, SNAIL_PART_NARRATION, words, NARROW_TEXT_SIZE, 0);
}

static void
draw_figure (const Painter *self, SnailBox box)
{
  const SnailSlide *slide = self->slide;
  SnailView view = snail_view_make_part (box);
  g_auto (SnailScene) scene = snail_scene_make (self->drawing, &slide->figure,
                                                snail_layout_compute (&slide->figure, &view));

  scene.has_own_headline = TRUE;
  scene.has_own_panel = has_own_panel (slide);
  scene.sentence = slide->text;
  snail_draw_scene (&scene);
  if (scene.has_own_panel)
    draw_own_panel (self, &scene);
}

/* A figure brings a margin of its own, and the layout of a listing leaves the title's place free.
 */
static void
draw_with_panel (const Painter *self)
{
  draw_figure (self, self->slide->figure.style.code == SNAIL_LANGUAGE_NONE
                         ? snail_box_grow (get_body (), SNAIL_SLIDE_MARGIN - 4)
                         : snail_box_make (0, 0, SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT));
}

static void
draw_cover (const Painter *self)
{
  SnailBox words = get_body ();
  SnailBox picture =
      snail_box_cut (&words, SNAIL_HEADING_RIGHT, snail_box_height (words) - SPACING, SPACING);

  snail_box_push (&words, SNAIL_HEADING_LEFT, -SPACING);
  snail_draw_text_part (
      self->drawing, SNAIL_PART_COVER_TITLE,
      (SnailText){
          self->slide->title, snail_box_cut (&words, SNAIL_HEADING_UP, COVER_TITLE_HEIGHT, 0),
          COVER_TITLE_SIZE, self->theme.ink, SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });
  draw_words (self, SNAIL_PART_SUBTITLE, words, NARROW_TEXT_SIZE, SNAIL_TEXT_TOP);
  draw_figure (self, picture);
}

static void
draw_sample_card (const Painter *self,
                  const char *heading,
                  const char *text,
                  SnailBox box,
                  double size)
{
  SnailBox top = snail_box_cut (&box, SNAIL_HEADING_UP, SAMPLE_HEADING_HEIGHT, 0);
  SnailShape card = snail_shape_make_tile (box, CARD_PADDING / 2.0, self->theme.empty_cell,
                                           (SnailPen){ self->theme.rule, 2 });

  card.label = (SnailText){ text, snail_box_grow (box, -CARD_PADDING), size, self->theme.ink,
                            SNAIL_TEXT_MONO | SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP };
  snail_drawing_begin_group (self->drawing, SNAIL_PART_PANEL, NULL);
  snail_drawing_add_text (self->drawing,
                          &(SnailText){ heading, top, NARROW_TEXT_SIZE, self->theme.dim_ink,
                                        SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT });
  snail_drawing_add_shape (self->drawing, &card);
  snail_drawing_end_group (self->drawing);
}

static int
count_sample_lines (const SnailSlide *slide)
{
  g_auto (GStrv) input = g_strsplit (slide->sample[0], "\n", -1);
  g_auto (GStrv) output = g_strsplit (slide->sample[1], "\n", -1);

  return (int) MAX (g_strv_length (input), g_strv_length (output));
}

static double
measure_sample (const SnailSlide *slide, double size)
{
  return SAMPLE_HEADING_HEIGHT + 2 * CARD_PADDING +
         count_sample_lines (slide) * SAMPLE_PITCH * size;
}

/* Both cards have the same size of text, which is as large as @box allows. */
static void
draw_sample (const Painter *self, SnailBox box)
{
  const SnailSlide *slide = self->slide;
  double size = floor ((snail_box_height (box) - measure_sample (slide, 0)) /
                       (count_sample_lines (slide) * SAMPLE_PITCH));

  draw_sample_card (self, _ ("Input"), slide->sample[0],
                    snail_box_cut (&box, SNAIL_HEADING_LEFT,
                                   SAMPLE_INPUT_SHARE * snail_box_width (box), SPACING / 2.0),
                    size);
  draw_sample_card (self, _ ("Output"), slide->sample[1], box, size);
}

/* Takes its room off the left of @rest. A short page stands in the middle, as its words do. */
static void
draw_program_page (const Painter *self, SnailBox *rest)
{
  SnailPoint ems = snail_code_page_measure (&self->slide->code);
  double size = CLAMP (floor (fmin (MAX_CODE_WIDTH / ems.x, snail_box_height (*rest) / ems.y)),
                       SNAIL_LONG_CODE_SIZE, NARROW_TEXT_SIZE);
  SnailBox box =
      snail_box_cut (rest, SNAIL_HEADING_LEFT, fmax (ems.x * size, MIN_CODE_WIDTH), SPACING);
  double height = ems.y / SNAIL_MIN_CODE_PITCH * SNAIL_MAX_CODE_PITCH * size;

  draw_code (self,
             snail_box_around (snail_box_center (box), snail_box_width (box),
                               fmin (height, snail_box_height (box))),
             size);
}

static void
draw_beside_text (const Painter *self)
{
  const SnailSlide *slide = self->slide;
  SnailBox rest = get_body ();
  SnailBox picture;

  switch (slide->kind)
    {
    case SNAIL_SLIDE_CODE:
      draw_program_page (self, &rest);
      draw_words (self, SNAIL_PART_NARRATION, rest, NARROW_TEXT_SIZE, 0);
      return;
    case SNAIL_SLIDE_SAMPLE:
      picture = snail_box_cut (&rest, SNAIL_HEADING_LEFT, PICTURE_WIDTH, SPACING);
      draw_sample (self, snail_box_around (snail_box_center (picture), PICTURE_WIDTH,
                                           fmin (measure_sample (slide, SAMPLE_SIZE),
                                                 snail_box_height (picture))));
      break;
    case SNAIL_SLIDE_FIGURE:
      picture = snail_slide_get_picture_box ();
      rest.left = picture.right + SPACING;
      draw_figure (self, picture);
      if (slide->sample[0] != NULL)
        draw_sample (self,
                     snail_box_cut (&rest, SNAIL_HEADING_DOWN,
                                    fmin (measure_sample (slide, TEXT_SIZE), MAX_CASES_HEIGHT), 0));
      break;
    default:
      picture = snail_box_cut (&rest, SNAIL_HEADING_LEFT, COMPASS_WIDTH, SPACING);
      snail_draw_compass (self->drawing, &slide->figure, &self->theme, snail_box_center (picture),
                          slide->kind == SNAIL_SLIDE_DIRECTIONS);
      if (slide->code.lines != NULL)
        rest.top = draw_code (self, snail_box_translate (rest, 0, SPACING), SNAIL_CODE_SIZE).bottom;
      break;
    }

  draw_words (self, SNAIL_PART_NARRATION, rest, TEXT_SIZE, 0);
}

void
snail_draw_slide (SnailDrawing *drawing, const SnailSlide *slide, int number)
{
  const SnailFigure *figure = &slide->figure;
  Painter self = { drawing, slide, *snail_style_get_theme (&figure->style) };
  gboolean names_mistake = snail_figure_shows_mistake (figure) && !figure->is_question;
  SnailBox headline =
      snail_box_make (SNAIL_SLIDE_MARGIN, SNAIL_SLIDE_MARGIN,
                      SNAIL_SLIDE_WIDTH - 2 * SNAIL_SLIDE_MARGIN, SNAIL_HEADLINE_HEIGHT);
  SnailBox footer = get_body ();

  if (figure->style.palette.n_stops == 0)
    self.theme = snail_theme_make_plain (&self.theme);

  snail_draw_paper (drawing, &figure->style);
  if (slide->kind == SNAIL_SLIDE_COVER)
    {
      draw_cover (&self);
      return;
    }

  snail_draw_text_part (
      drawing, SNAIL_PART_TITLE,
      (SnailText){ slide->title, snail_layout_fit_headline (headline, slide->title, 1),
                   SNAIL_HEADLINE_SIZE, names_mistake ? self.theme.alarm : self.theme.ink,
                   SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });
  if (slide->kind == SNAIL_SLIDE_FIGURE && snail_figure_has_panel (figure))
    draw_with_panel (&self);
  else
    draw_beside_text (&self);

  footer.top = footer.bottom;
  footer.bottom = SNAIL_SLIDE_HEIGHT;
  snail_draw_text_part (drawing, SNAIL_PART_PAGE_NUMBER,
                        (SnailText){ snail_numeral_make (number).text, footer, PAGE_NUMBER_SIZE,
                                     self.theme.dim_ink, SNAIL_TEXT_RIGHT });
}

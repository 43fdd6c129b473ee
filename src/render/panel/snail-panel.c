/* The explanation of a step: its words, and beside them a method's own table or the listing. */

#include "snail-panel-private.h"

/* In the panel's units, or with a listing in a slide's. */
#define PROGRESS_WIDTH 250
#define WIDE_NARRATION_SIZE 38
#define HEADLINE_TOP 52
#define HEADLINE_SPACING 14
#define NARRATION_SPACING 24

/* The narration stands under one line, under a mistake's two, or under a slide's own headline. */
#define NARRATION_TOP 162
#define FAULTY_NARRATION_TOP 250
#define BARE_NARRATION_TOP 40

/* A mistake is named on every frame, so that none can pass for the right program. */
static SnailText
make_headline (const SnailScene *scene, const SnailNarration *narration, SnailBox box, double scale)
{
  gboolean is_named = scene->is_faulty && !scene->figure->is_question;

  return (SnailText){ is_named ? snail_mistake_get_title (scene->spec->mistake)
                               : narration->headline,
                      box, SNAIL_HEADLINE_SIZE * scale,
                      is_named ? scene->theme.alarm : scene->theme.ink,
                      SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT };
}

static void
draw_headline_and_progress (const SnailScene *scene, const SnailNarration *narration)
{
  double unit = scene->layout.unit;
  SnailBox box = scene->layout.headline;
  SnailBox progress = snail_box_cut (&box, SNAIL_HEADING_RIGHT, PROGRESS_WIDTH * unit, 0);
  SnailText headline = make_headline (scene, narration, box, unit);

  headline.box = snail_layout_fit_headline (box, headline.string, unit);
  headline.flags |= SNAIL_TEXT_WRAP;
  snail_draw_text_part (scene->drawing, SNAIL_PART_HEADLINE, headline);
  snail_draw_text_part (scene->drawing, SNAIL_PART_PANEL,
                        (SnailText){ narration->progress, progress, SNAIL_PANEL_SMALL_SIZE * unit,
                                     scene->theme.dim_ink, SNAIL_TEXT_RIGHT });
}

static void
draw_around_listing (const SnailScene *scene, const SnailNarration *narration)
{
  const SnailLayout *layout = &scene->layout;
  const char *sentence = scene->sentence != NULL ? scene->sentence : narration->sentence;

  /* A title has taken the headline's place. */
  g_autofree char *words =
      scene->style->title != NULL
          ? g_strjoin (" — ", make_headline (scene, narration, layout->headline, 1).string,
                       sentence, NULL)
          : g_strdup (sentence);

  if (!scene->has_own_headline && scene->style->title == NULL)
    draw_headline_and_progress (scene, narration);

  snail_draw_listing (scene);
  snail_draw_variables (scene);
  snail_draw_text_part (scene->drawing, SNAIL_PART_NARRATION,
                        (SnailText){ words, layout->narration, WIDE_NARRATION_SIZE * layout->unit,
                                     scene->theme.ink, SNAIL_TEXT_LEFT | SNAIL_TEXT_WRAP });
}

static void
draw_method (const SnailScene *scene)
{
  if (scene->spec->method == SNAIL_METHOD_LOOK_AHEAD)
    snail_draw_look_ahead_panel (scene);
  else if (scene->spec->method == SNAIL_METHOD_RUN_LENGTHS)
    snail_draw_run_lengths_panel (scene);
  else
    snail_draw_boundaries_panel (scene);
}

/* Returns where the narration begins. */
static double
draw_progress_and_headline (const SnailScene *scene, const SnailNarration *narration)
{
  double bottom = scene->is_faulty ? FAULTY_NARRATION_TOP : NARRATION_TOP;
  SnailText headline = make_headline (scene, narration,
                                      snail_panel_place (scene, 0, HEADLINE_TOP, SNAIL_PANEL_WIDTH,
                                                         bottom - HEADLINE_TOP - HEADLINE_SPACING),
                                      snail_panel_get_scale (scene));

  if (scene->is_faulty)
    headline.flags |= SNAIL_TEXT_WRAP;
  snail_draw_text_part (scene->drawing, SNAIL_PART_HEADLINE, headline);

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_PANEL, NULL);
  snail_panel_draw_line (scene, narration->progress, 0, SNAIL_PANEL_SMALL_SIZE,
                         scene->theme.dim_ink, 0);
  snail_drawing_end_group (scene->drawing);
  return bottom;
}

/* A method's table would show the right program, so a mistake has only words. */
static void
draw_beside_grid (const SnailScene *scene, SnailNarration *narration)
{
  double top =
      scene->has_own_headline ? BARE_NARRATION_TOP : draw_progress_and_headline (scene, narration);
  double bottom = scene->is_faulty ? SNAIL_PANEL_HEIGHT : SNAIL_PANEL_TOP - NARRATION_SPACING;

  /* The move gets a line of its own. */
  if (narration->move_offset > 0)
    narration->sentence[narration->move_offset - 1] = '\n';

  snail_draw_text_part (
      scene->drawing, SNAIL_PART_NARRATION,
      (SnailText){ scene->sentence != NULL ? scene->sentence : narration->sentence,
                   snail_panel_place (scene, 0, top, SNAIL_PANEL_WIDTH, bottom - top),
                   SNAIL_PANEL_TEXT_SIZE * snail_panel_get_scale (scene), scene->theme.ink,
                   SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP | SNAIL_TEXT_WRAP });
  if (scene->is_faulty)
    return;

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_PANEL, NULL);
  draw_method (scene);
  snail_drawing_end_group (scene->drawing);
}

void
snail_draw_panel (const SnailScene *scene)
{
  g_auto (SnailNarration) narration = snail_figure_narrate (scene->figure);

  /* The count of steps would tell a hidden number. */
  if (snail_style_is_blank (
          scene->style,
          snail_figure_number_of_step (scene->figure, snail_figure_count_steps (scene->figure))) ||
      (scene->state.step > 0 && snail_style_is_blank (scene->style, scene->state.before.number)))
    narration.progress[0] = '\0';

  if (snail_simulation_get_listing (scene->simulation) != NULL)
    draw_around_listing (scene, &narration);
  else
    draw_beside_grid (scene, &narration);
}

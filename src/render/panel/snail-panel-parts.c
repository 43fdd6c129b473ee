/* The text and the chips that every method's panel is made of. */

#include <math.h>

#include "snail-panel-private.h"

#define CHIP_RADIUS 18
#define LINE_HEIGHT 1.5

double
snail_panel_get_scale (const SnailScene *scene)
{
  return scene->layout.code_size > 0 ? scene->layout.unit
                                     : snail_box_width (scene->layout.panel) / SNAIL_PANEL_WIDTH;
}

SnailBox
snail_panel_place (const SnailScene *scene, double x, double y, double width, double height)
{
  SnailBox origin = scene->layout.panel;
  double scale = snail_panel_get_scale (scene);

  return snail_box_make (origin.left + x * scale, origin.top + y * scale, width * scale,
                         height * scale);
}

void
snail_panel_draw_text (const SnailScene *scene,
                       const char *string,
                       SnailBox box,
                       double size,
                       SnailColor color,
                       SnailTextFlags flags)
{
  snail_drawing_add_text (
      scene->drawing,
      &(SnailText){ string, box, size * snail_panel_get_scale (scene), color, flags });
}

void
snail_panel_draw_line (const SnailScene *scene,
                       const char *string,
                       double y,
                       double size,
                       SnailColor color,
                       SnailTextFlags flags)
{
  snail_panel_draw_text (scene, string,
                         snail_panel_place (scene, 0, y, SNAIL_PANEL_WIDTH, LINE_HEIGHT * size),
                         size, color, flags | SNAIL_TEXT_LEFT);
}

SnailColor
snail_panel_draw_chip (const SnailScene *scene, SnailBox box, SnailChipState state)
{
  const SnailTheme *theme = &scene->theme;
  double scale = snail_panel_get_scale (scene);
  SnailShape past = snail_shape_make_tile (box, CHIP_RADIUS * scale, theme->empty_cell,
                                           (SnailPen){ theme->rule, fmax (2 * scale, 1) });

  if (state == SNAIL_CHIP_COMING)
    {
      snail_draw_box (scene->drawing, box, CHIP_RADIUS * scale, theme->ink);
      return theme->paper;
    }

  if (state == SNAIL_CHIP_PAST)
    snail_drawing_add_shape (scene->drawing, &past);
  return theme->ink;
}

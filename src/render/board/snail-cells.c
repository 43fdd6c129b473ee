/* Cells that are large enough to be a shape each, with its number on it. */

#include <math.h>
#include <string.h>

#include "snail-board-private.h"

/* As shares of a cell. */
#define FRAME_SHARE 0.055
#define OLD_NUMBER_SHARE 0.26
#define FOLD_SHARE 0.3

/* In slide units. */
#define MAX_FRAME_WIDTH 11
#define LEGIBLE_OLD_NUMBER_SIZE 26

/* In points of detail. */
#define MIN_OLD_NUMBER_SIZE 9

typedef struct
{
  SnailCell cell;
  gint64 step; /* 0 while it is empty. */
  gint64 number;
  gboolean is_highlighted;
  gboolean is_blank;
  gboolean is_missed; /* A faulty program has ended without ever reaching it. */
} Content;

static Content
read_cell (const SnailScene *scene, SnailCell cell)
{
  Content self = { cell, snail_scene_find_write (scene, cell) };

  if (self.step == 0 && scene->is_faulty)
    {
      self.is_missed = scene->state.move.is_last && scene->state.crash == SNAIL_CRASH_NONE;
      self.number = snail_simulation_read (scene->simulation, cell, scene->state.step);
      return self;
    }

  self.number = self.step > 0 ? snail_simulation_number_of_step (scene->simulation, self.step)
                              : snail_spiral_number_of_cell (scene->spiral, cell);
  self.is_highlighted = snail_number_list_contains (scene->style->highlights, self.number);
  self.is_blank = self.step > 0 && snail_number_list_contains (scene->style->blanks, self.number);
  return self;
}

/* A mark's ring takes the edge of its tile, and the tile shrinks to leave it room. */
static SnailShape
make_tile (const SnailScene *scene, SnailCell cell, SnailColor fill, SnailPen pen)
{
  double inset = snail_marks_surround (&scene->marks, cell) ? scene->marks.inset : 0;

  return snail_shape_make_tile (
      snail_box_grow (snail_layout_get_tile (&scene->layout, cell), -inset),
      scene->layout.radius - inset, fill, pen);
}

static SnailShape
make_colored (const SnailScene *scene, const Content *content)
{
  const SnailTheme *theme = &scene->theme;
  const SnailLayout *layout = &scene->layout;
  double frame =
      fmax (round (fmin (FRAME_SHARE * layout->cell_size, MAX_FRAME_WIDTH * layout->unit)), 1);
  SnailCell cell = content->cell;
  SnailColor color;

  if (content->is_highlighted)
    return make_tile (scene, cell, theme->paper, (SnailPen){ theme->highlight, frame });
  if (content->is_missed)
    return make_tile (scene, cell, theme->faulty_line, (SnailPen){ theme->alarm, frame / 2 });
  if (content->step == 0 || content->is_blank)
    return make_tile (scene, cell, theme->empty_cell,
                      (SnailPen){ theme->rule, layout->edge_width });
  if (!snail_scene_is_apart (scene, cell, content->step))
    return snail_ribbon_make_piece (scene, cell, content->step);

  color = snail_scene_get_color (scene, cell, content->step);
  return make_tile (scene, cell, color, (SnailPen){ theme->ink, layout->edge_width });
}

/* Neighbors draw the same rule between them, which an odd width would put on half a pixel. */
static SnailShape
make_ruled (const SnailScene *scene, const Content *content)
{
  SnailBox box = snail_layout_get_cell_box (&scene->layout, content->cell);
  SnailPen pen = { scene->theme.rule, scene->layout.edge_width };
  double shift = fmod (pen.width, 2) / 2;
  double inset = snail_marks_surround (&scene->marks, content->cell) ? scene->marks.inset : 0;
  SnailShape shape = { .fill = scene->theme.paper, .pen = pen };

  shape.line = snail_path_make_box (snail_box_translate (box, shift, shift), 0);
  if (content->is_highlighted)
    {
      shape.area = snail_path_make_box (snail_box_grow (box, -inset), 0);
      shape.fill = scene->theme.highlight;
    }

  return shape;
}

/* A number that was written past the edge, into an array with room to spare. */
static SnailShape
make_stray (const SnailScene *scene, const Content *content)
{
  SnailPen pen = { scene->theme.alarm, 1.5 * scene->layout.edge_width };

  pen.dash = snail_marks_surround (&scene->marks, content->cell) ? 0 : 6 * pen.width;
  return make_tile (scene, content->cell, scene->theme.faulty_line, pen);
}

/* A tag on the cell's top edge, where it can be larger than inside. If even that could not be read,
 * a folded corner says as much as it can. */
void
snail_draw_old_number (const SnailScene *scene, SnailCell cell, const char *number)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox tile = snail_layout_get_tile (layout, cell);
  g_autofree char *text = g_strconcat (number, "→", NULL);
  double ems = SNAIL_DIGIT_WIDTH * (double) strlen (number) + 1.4;
  double size = fmin (OLD_NUMBER_SHARE * layout->cell_size, snail_box_width (tile) / ems);
  SnailBox box = snail_box_make (tile.left - layout->gap / 2, tile.top - layout->gap / 2,
                                 ems * size, 1.12 * size);
  SnailShape shape = snail_shape_make_tile (box, 0.3 * size, scene->theme.paper,
                                            (SnailPen){ scene->theme.alarm, layout->edge_width });

  if (size >= fmax (MIN_OLD_NUMBER_SIZE * layout->density, LEGIBLE_OLD_NUMBER_SIZE * layout->unit))
    {
      shape.label = (SnailText){ text, snail_box_grow (box, 0.2 * size), size, scene->theme.alarm,
                                 SNAIL_TEXT_BOLD };
    }
  else
    {
      shape = (SnailShape){ .fill = scene->theme.alarm,
                            .pen = { scene->theme.paper, layout->edge_width, .is_round = TRUE } };
      snail_path_line (&shape.area, (SnailPoint){ tile.left, tile.top });
      snail_path_line (&shape.area,
                       (SnailPoint){ tile.left + FOLD_SHARE * layout->cell_size, tile.top });
      snail_path_line (&shape.area,
                       (SnailPoint){ tile.left, tile.top + FOLD_SHARE * layout->cell_size });
      snail_path_close (&shape.area);
      shape.line = shape.area;
    }

  snail_drawing_add_shape (scene->drawing, &shape);
}

static gboolean
has_label (const SnailScene *scene, const Content *content)
{
  return scene->layout.number_size > 0 && (content->step > 0 || content->is_missed) &&
         (scene->style->numbers || content->is_highlighted || content->is_blank);
}

void
snail_draw_overwritten (const SnailScene *scene, SnailCell cell)
{
  Content content = read_cell (scene, cell);
  gint64 step = scene->is_faulty && content.step > 0 && has_label (scene, &content)
                    ? snail_simulation_get_state (scene->simulation, content.step).overwritten
                    : 0;

  if (step > 0)
    snail_draw_old_number (
        scene, cell,
        snail_figure_write_number (scene->figure,
                                   snail_simulation_number_of_step (scene->simulation, step))
            .text);
}

static void
draw_cell (const SnailScene *scene, SnailCell cell)
{
  Content content = read_cell (scene, cell);
  gboolean is_stray = !snail_spiral_contains (scene->spiral, cell);
  SnailNumeral numeral;
  SnailShape shape;

  if (is_stray && content.step == 0)
    return;

  if (is_stray)
    shape = make_stray (scene, &content);
  else
    shape = scene->is_plain ? make_ruled (scene, &content) : make_colored (scene, &content);

  shape.label =
      (SnailText){ NULL, snail_layout_get_tile (&scene->layout, cell), scene->layout.number_size,
                   is_stray || content.is_missed ? scene->theme.alarm
                                                 : snail_color_choose_ink (shape.fill),
                   SNAIL_TEXT_NUMBER };
  if (has_label (scene, &content))
    {
      numeral = content.is_blank ? SNAIL_NUMERAL_HIDDEN : snail_numeral_make (content.number);
      shape.label.string = numeral.text;
    }

  snail_drawing_add_shape (scene->drawing, &shape);

  /* The current cell's tag is drawn with the marks, over its ring. */
  if (scene->is_faulty && !(scene->marks.shown && snail_cells_equal (cell, scene->marks.current)))
    snail_draw_overwritten (scene, cell);
}

void
snail_draw_cells (const SnailScene *scene)
{
  SnailCell cell;

  /* Row by row is the order in which a PDF's numbers are selected. */
  for (cell.row = scene->top_left.row; cell.row <= scene->bottom_right.row; cell.row++)
    for (cell.col = scene->top_left.col; cell.col <= scene->bottom_right.col; cell.col++)
      if (scene->is_left_out == NULL || !scene->is_left_out (scene->data, cell))
        draw_cell (scene, cell);
}

/* Cells too small to be a shape each: the segments of the ribbon, or the rules of a plain table. */

#include "snail-board-private.h"
#include "snail-segments.h"

/* Some cells of one segment. The segment's start belongs to the segment before it. */
typedef struct
{
  SnailSegment segment;
  gint64 first_step;
  gint64 last_step;
} Span;

static SnailCell
get_cell (const Span *span, gint64 step)
{
  return snail_cell_move (span->segment.start, span->segment.heading,
                          step - span->segment.start_step);
}

/* Cuts @span down to what is exposed, and returns whether anything is left. */
static gboolean
expose_span (const SnailScene *scene, Span *span)
{
  const SnailSegment *segment = &span->segment;
  gboolean horizontal = snail_heading_is_horizontal (segment->heading);
  gint64 sign = (gint64) snail_heading_sign (segment->heading);
  SnailCell low = { scene->top_left.row - segment->start.row,
                    scene->top_left.col - segment->start.col };
  SnailCell high = { scene->bottom_right.row - segment->start.row,
                     scene->bottom_right.col - segment->start.col };
  gint64 to_low = sign * (horizontal ? low.col : low.row);
  gint64 to_high = sign * (horizontal ? high.col : high.row);

  if ((horizontal ? low.row : low.col) > 0 || (horizontal ? high.row : high.col) < 0)
    return FALSE;

  span->first_step = MAX (span->first_step, segment->start_step + MIN (to_low, to_high));
  span->last_step = MIN (span->last_step, segment->start_step + MAX (to_low, to_high));
  return span->first_step <= span->last_step;
}

/* Neighbors of one color become one rectangle, which keeps large spirals quick and files small. */
static void
draw_filled (const SnailScene *scene, const Span *span, gint64 last)
{
  for (gint64 start = span->first_step, end; start <= last; start = end + 1)
    {
      SnailColor color = snail_scene_get_color (scene, get_cell (span, start), start);
      SnailBox box;

      /* The turning cell is wider than the rest, by its joint with the next segment. */
      for (end = start; end < last && end + 1 < span->segment.end_step; end++)
        if (snail_scene_get_color (scene, get_cell (span, end + 1), end + 1) != color)
          break;

      box = snail_box_union (snail_ribbon_get_box (scene, get_cell (span, start)),
                             snail_ribbon_get_box (scene, get_cell (span, end)));

      /* Reaching under the next cell leaves no seam when a viewer scales an SVG or a PDF. */
      if (scene->layout.gap >= 1 && end < MIN (span->segment.end_step, scene->state.step))
        snail_box_push (&box, span->segment.heading, 1);

      snail_draw_box (scene->drawing, box, 0, color);
    }
}

static void
draw_segments (const SnailScene *scene)
{
  gint64 step = scene->state.step;
  gint64 first_segment, last_segment;

  snail_segments_near_block (scene->spiral, scene->top_left, scene->bottom_right, &first_segment,
                             &last_segment);

  for (gint64 index = first_segment; index <= last_segment; index++)
    {
      SnailSegment segment = snail_segments_get (scene->spiral, index);
      Span span = { segment, segment.start_step + (index > 0), segment.end_step };
      const SnailLayout *layout = &scene->layout;

      if (!expose_span (scene, &span))
        continue;

      if (span.last_step > step)
        snail_draw_box (
            scene->drawing,
            snail_box_union (snail_layout_get_cell_box (
                                 layout, get_cell (&span, MAX (span.first_step, step + 1))),
                             snail_layout_get_cell_box (layout, get_cell (&span, span.last_step))),
            0, scene->theme.empty_cell);

      draw_filled (scene, &span, MIN (span.last_step, step));
    }
}

static void
draw_rules (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox area = snail_box_union (snail_layout_get_cell_box (layout, scene->top_left),
                                   snail_layout_get_cell_box (layout, scene->bottom_right));
  double width = layout->edge_width;

  for (gint64 row = scene->top_left.row; row <= scene->bottom_right.row + 1; row++)
    snail_draw_box (scene->drawing,
                    snail_box_make (area.left,
                                    snail_layout_get_cell_box (layout, (SnailCell){ row, 0 }).top,
                                    snail_box_width (area) + width, width),
                    0, scene->theme.rule);

  for (gint64 col = scene->top_left.col; col <= scene->bottom_right.col + 1; col++)
    snail_draw_box (scene->drawing,
                    snail_box_make (snail_layout_get_cell_box (layout, (SnailCell){ 0, col }).left,
                                    area.top, width, snail_box_height (area)),
                    0, scene->theme.rule);
}

void
snail_draw_lines (const SnailScene *scene)
{
  if (scene->is_plain)
    draw_rules (scene);
  else
    draw_segments (scene);
}

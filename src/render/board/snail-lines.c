/* Cells too small to be a shape each: the runs of the ribbon, or the rules of a plain table. */

#include "snail-board-private.h"
#include "snail-runs.h"

/* Some cells of one run. The run's start belongs to the run before it. */
typedef struct
{
  SnailRun run;
  gint64 first_step;
  gint64 last_step;
} Span;

static SnailCell
get_cell (const Span *span, gint64 step)
{
  return snail_cell_move (span->run.start, span->run.heading, step - span->run.start_step);
}

/* Cuts @span down to what is exposed, and returns whether anything is left. */
static gboolean
expose_span (const SnailScene *scene, Span *span)
{
  const SnailRun *run = &span->run;
  gboolean horizontal = snail_heading_is_horizontal (run->heading);
  gint64 sign = (gint64) snail_heading_sign (run->heading);
  SnailCell low = { scene->top_left.row - run->start.row, scene->top_left.col - run->start.col };
  SnailCell high = { scene->bottom_right.row - run->start.row,
                     scene->bottom_right.col - run->start.col };
  gint64 to_low = sign * (horizontal ? low.col : low.row);
  gint64 to_high = sign * (horizontal ? high.col : high.row);

  if ((horizontal ? low.row : low.col) > 0 || (horizontal ? high.row : high.col) < 0)
    return FALSE;

  span->first_step = MAX (span->first_step, run->start_step + MIN (to_low, to_high));
  span->last_step = MIN (span->last_step, run->start_step + MAX (to_low, to_high));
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

      /* The turning cell is wider than the rest, by its joint with the next run. */
      for (end = start; end < last && end + 1 < span->run.end_step; end++)
        if (snail_scene_get_color (scene, get_cell (span, end + 1), end + 1) != color)
          break;

      box = snail_box_union (snail_ribbon_get_box (scene, get_cell (span, start)),
                             snail_ribbon_get_box (scene, get_cell (span, end)));

      /* Reaching under the next cell leaves no seam when a viewer scales an SVG or a PDF. */
      if (scene->layout.gap >= 1 && end < MIN (span->run.end_step, scene->moment.step))
        snail_box_push (&box, span->run.heading, 1);

      snail_draw_box (scene->drawing, box, 0, color);
    }
}

static void
draw_runs (const SnailScene *scene)
{
  gint64 step = scene->moment.step;
  gint64 first_run, last_run;

  snail_runs_near_block (scene->spiral, scene->top_left, scene->bottom_right, &first_run,
                         &last_run);

  for (gint64 index = first_run; index <= last_run; index++)
    {
      SnailRun run = snail_runs_get (scene->spiral, index);
      Span span = { run, run.start_step + (index > 0), run.end_step };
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
    draw_runs (scene);
}

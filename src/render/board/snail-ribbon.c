/* The outline of one cell of the ribbon. A hairline of paper parts it from the next.
 *
 * Inside a turn, a fillet carries the gap round the coil within. The turning cell and its two
 * neighbors each take the part of the fillet that lies in their own square. Corner i of a cell is
 * the one between side i and the next side clockwise.
 */

#include <math.h>

#include "snail-board-private.h"

typedef struct
{
  const SnailLayout *layout;
  SnailBox square;
  SnailBox box;
  gboolean joined[SNAIL_N_HEADINGS];
  double fillets[SNAIL_N_HEADINGS]; /* The radius at each corner, or 0. */
} Piece;

/* Where an outline leaves one side and takes up the next. They are one point at a sharp corner. */
typedef struct
{
  SnailPoint from;
  SnailPoint to;
  SnailPoint center;
  gboolean is_arc;
} Corner;

static gboolean
is_joined (const SnailScene *scene, SnailCell cell, SnailHeading via, SnailHeading side)
{
  return snail_scene_is_joined (scene, snail_cell_move (cell, via, 1), side);
}

/* For a cell that is joined on sides @a and @b. In a hairpin the gap just ends, in a half circle.
 */
static double
choose_fillet (const SnailScene *scene, SnailCell turn, SnailHeading a, SnailHeading b)
{
  gboolean is_hairpin = is_joined (scene, turn, a, b) || is_joined (scene, turn, b, a);

  return is_hairpin ? scene->layout.gap / 2 : scene->layout.fillet;
}

static double
find_fillet (const SnailScene *scene, const Piece *piece, SnailCell cell, SnailHeading a)
{
  SnailHeading b = snail_heading_rotate (a, 1);
  SnailHeading joint = piece->joined[a] ? a : b;
  SnailHeading edge = piece->joined[a] ? b : a;

  if (scene->layout.fillet == 0 || !piece->joined[joint])
    return 0;
  if (piece->joined[edge])
    return choose_fillet (scene, cell, a, b);
  if (!is_joined (scene, cell, joint, edge))
    return 0;

  return choose_fillet (scene, snail_cell_move (cell, joint, 1), snail_heading_rotate (joint, 2),
                        edge);
}

/* @inset moves the outline in from the edges of the ribbon, but not from its joints. */
static Corner
find_corner (const Piece *piece, SnailHeading a, double inset)
{
  SnailHeading b = snail_heading_rotate (a, 1);
  SnailPoint tip = snail_point_move (snail_box_get_corner (piece->box, a), a,
                                     piece->joined[a] ? 0 : -inset, piece->joined[b] ? 0 : -inset);
  double radius = piece->layout->radius - inset;
  double reach = piece->fillets[a] - piece->layout->gap / 2;
  gboolean turns = piece->joined[a] && piece->joined[b];
  SnailPoint center;
  double along_a, along_b;

  if (!piece->joined[a] && !piece->joined[b] && radius > 0)
    return (Corner){ snail_point_move (tip, a, 0, -radius), snail_point_move (tip, a, -radius, 0),
                     snail_point_move (tip, a, -radius, -radius), TRUE };
  if (piece->fillets[a] == 0)
    return (Corner){ tip, tip };

  /* The center lies away from the turning cell on both axes. */
  radius = piece->fillets[a] + inset;
  center = snail_point_move (snail_box_get_corner (piece->square, a), a,
                             piece->joined[a] && !turns ? -reach : reach,
                             piece->joined[b] && !turns ? -reach : reach);
  along_a = snail_point_measure (tip, center, a);
  along_b = snail_point_measure (tip, center, b);

  if (turns ? hypot (along_a, along_b) >= radius : fmin (along_a, along_b) >= 0)
    return (Corner){ tip, tip };

  return (Corner){
    snail_point_move (tip, b, along_b - sqrt (fmax (radius * radius - along_a * along_a, 0)), 0),
    snail_point_move (tip, a, along_a - sqrt (fmax (radius * radius - along_b * along_b, 0)), 0),
    center, TRUE
  };
}

static void
trace_area (const Piece *piece, SnailPath *path)
{
  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      Corner corner = find_corner (piece, side, 0);

      snail_path_line (path, corner.from);
      if (corner.is_arc)
        snail_path_arc (path, corner.center, corner.to);
    }

  snail_path_close (path);
}

/* Follows the edges of the ribbon and skips its joints. */
static void
trace_rim (const Piece *piece, double width, SnailPath *path)
{
  int start = 0;

  while (start < SNAIL_N_HEADINGS - 1 && !piece->joined[start])
    start++;

  for (int i = 0; i < SNAIL_N_HEADINGS; i++)
    {
      SnailHeading side = snail_heading_rotate (start, i);
      Corner corner = find_corner (piece, side, width / 2);

      if (piece->joined[side])
        snail_path_move (path, corner.from);
      else
        snail_path_line (path, corner.from);
      if (corner.is_arc)
        snail_path_arc (path, corner.center, corner.to);
    }

  if (!piece->joined[start])
    snail_path_close (path);
}

static Piece
find_piece (const SnailScene *scene, SnailCell cell, double hairline)
{
  Piece piece = { &scene->layout, snail_layout_get_cell_box (&scene->layout, cell) };

  piece.box = piece.square;

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      piece.joined[side] = snail_scene_is_joined (scene, cell, side);
      snail_box_share_gap (&piece.box, side, piece.joined[side] ? hairline : scene->layout.gap);
    }

  return piece;
}

SnailBox
snail_ribbon_get_box (const SnailScene *scene, SnailCell cell)
{
  return find_piece (scene, cell, 0).box;
}

SnailShape
snail_ribbon_make_piece (const SnailScene *scene, SnailCell cell, gint64 step)
{
  Piece piece = find_piece (scene, cell, scene->layout.hairline);
  SnailShape shape = { .fill = snail_scene_get_color (scene, cell, step),
                       .pen = { scene->theme.ink, scene->layout.edge_width } };

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    piece.fillets[side] = find_fillet (scene, &piece, cell, side);
  trace_area (&piece, &shape.area);

  /* The edge runs on across the hairlines, in one color, so that it is one line. */
  piece.box = snail_ribbon_get_box (scene, cell);
  trace_rim (&piece, shape.pen.width, &shape.line);
  return shape;
}

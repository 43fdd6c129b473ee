/* Both steps are drawn to a back end that only takes notes, and the notes are compared. */

#include "snail-damage.h"

#include <stdlib.h>
#include <string.h>

#include "snail-scene-private.h"
#include "snail-segments.h"

/* For antialiasing, and for glyphs that overhang their box, in ems. */
#define FRINGE 2
#define OVERHANG 0.25

typedef struct
{
  guint64 hash;
  SnailBox box;
} Note;

typedef struct
{
  SnailDrawing drawing;
  GArray *notes;
} Notebook;

static void
mix (guint64 *hash, double value)
{
  guint64 bits;

  memcpy (&bits, &value, sizeof bits);
  *hash = (*hash ^ bits ^ bits >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  *hash ^= *hash >> 29;
}

static void
add_text (SnailDrawing *drawing, const SnailText *text)
{
  Note note = { text->flags, snail_box_grow (text->box, OVERHANG * text->size + FRINGE) };

  mix (&note.hash, text->size);
  mix (&note.hash, text->color);
  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    mix (&note.hash, text->box.side[side]);
  mix (&note.hash, text->n_spans);
  for (const char *p = text->string; *p != '\0'; p++)
    mix (&note.hash, *p);

  g_array_append_val (((Notebook *) drawing)->notes, note);
}

static void
add_path (SnailDrawing *drawing, const SnailPath *path, SnailPen pen)
{
  Note note = { pen.is_round };

  if (path->length == 0)
    return;

  note.box = snail_box_grow (snail_path_get_bounds (path), pen.width + FRINGE);
  mix (&note.hash, pen.color);
  mix (&note.hash, pen.width);
  mix (&note.hash, pen.dash);

  /* A curve is an arc, which its ends and one control point settle. */
  for (const SnailPathElement *s = path->elements; s < path->elements + path->length; s++)
    {
      mix (&note.hash, s->kind);
      mix (&note.hash, s->end.x);
      mix (&note.hash, s->end.y);
      mix (&note.hash, s->controls[0].x);
      mix (&note.hash, s->controls[0].y);
    }

  g_array_append_val (((Notebook *) drawing)->notes, note);
}

static void
add_shape (SnailDrawing *drawing, const SnailShape *shape)
{
  add_path (drawing, &shape->area, (SnailPen){ shape->fill });
  add_path (drawing, &shape->line, shape->pen);
  if (shape->label.string != NULL)
    add_text (drawing, &shape->label);
}

/* A figure with an image in it is never compared. */
static void
add_image (SnailDrawing *drawing, cairo_surface_t *image, SnailBox box)
{
  g_return_if_reached ();
}

static void
begin_group (SnailDrawing *drawing, SnailPart part, const SnailBox *clip)
{
}

static void
end_group (SnailDrawing *drawing)
{
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Note *) a)->hash;
  guint64 second = ((const Note *) b)->hash;

  return (first > second) - (first < second);
}

static GArray *
take_notes (SnailScene scene, const SnailFigure *figure)
{
  static const SnailDrawingFuncs funcs = { add_shape, add_text, add_image, begin_group, end_group };
  Notebook notebook = { { &funcs, scene.drawing->exposed },
                        g_array_new (FALSE, FALSE, sizeof (Note)) };

  scene.drawing = &notebook.drawing;
  snail_scene_set_step (&scene, figure);
  snail_draw_scene (&scene);

  g_array_sort (notebook.notes, compare_notes);
  return notebook.notes;
}

static void
add_box (SnailDamage *self, SnailBox box, SnailBox limit)
{
  box = snail_box_intersect (box, limit);
  if (snail_box_is_empty (box))
    return;

  box = snail_box_round_outward (box);

  /* A box that has grown may reach those that were passed, so the search starts again. */
  for (int i = 0; i < self->n_boxes; i++)
    if (snail_boxes_overlap (box, self->boxes[i]) || self->n_boxes == SNAIL_MAX_DAMAGE_BOXES)
      {
        box = snail_box_union (box, self->boxes[i]);
        self->boxes[i] = self->boxes[--self->n_boxes];
        i = -1;
      }

  self->boxes[self->n_boxes++] = box;
}

static void
add_differences (SnailDamage *self, const GArray *before, const GArray *after, SnailBox limit)
{
  const Note *old = (const Note *) before->data;
  const Note *new = (const Note *) after->data;
  guint i = 0, j = 0;

  while (i < before->len || j < after->len)
    {
      int order = i == before->len ? 1 : -1;

      if (i < before->len && j < after->len)
        order = compare_notes (&old[i], &new[j]);
      if (order != 0)
        add_box (self, order < 0 ? old[i].box : new[j].box, limit);

      i += order <= 0;
      j += order >= 0;
    }
}

static gboolean
has_callouts (const SnailFigure *figure, const SnailLayout *layout)
{
  return (figure->style.highlights != NULL || figure->style.blanks != NULL) &&
         layout->number_size == 0;
}

/* Whether the new cells lie in one line, and nothing far from it changes on the grid. */
static gboolean
is_change_local (const SnailFigure *figure, const SnailLayout *layout, gint64 earlier_step)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);

  return earlier_step > 0 && figure->step >= earlier_step &&
         figure->step <= snail_segments_next_turn (&figure->spiral, earlier_step) &&
         !snail_figure_is_finished (figure) && !snail_figure_shows_mistake (figure) &&
         snail_simulation_get_spec (simulation)->method != SNAIL_METHOD_BOUNDARIES &&
         !has_callouts (figure, layout);
}

/* A cheap guess, which spares comparing the rest of a large grid. */
static SnailBox
enclose_change (const SnailFigure *figure,
                const SnailLayout *layout,
                const SnailView *view,
                gint64 earlier_step)
{
  SnailBox whole = snail_box_make (0, 0, view->width, view->height);
  SnailFigure earlier = *figure;
  SnailMarks before, after;
  SnailBox change;

  if (!is_change_local (figure, layout, earlier_step))
    return whole;

  earlier.step = earlier_step;
  before = snail_marks_find (&earlier, layout);
  after = snail_marks_find (figure, layout);
  change = snail_box_union (snail_marks_get_reach (&before), snail_marks_get_reach (&after));

  if (snail_figure_has_panel (figure))
    change = snail_box_union (change, snail_box_grow (layout->panel, 8 * layout->unit + 2));
  if (layout->code_size > 0)
    change = snail_box_union (
        change,
        snail_box_union (snail_box_union (layout->headline, layout->variables), layout->narration));

  return snail_box_intersect (change, whole);
}

static int
compare_left_edges (const void *a, const void *b)
{
  return (int) (((const SnailBox *) a)->left - ((const SnailBox *) b)->left);
}

SnailDamage
snail_damage_find (const SnailFigure *figure, const SnailView *view, gint64 earlier_step)
{
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailDrawing area = { .exposed = enclose_change (figure, &layout, view, earlier_step) };
  SnailFigure earlier = *figure;
  g_auto (SnailScene) scene = snail_scene_make (&area, figure, layout);
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;
  SnailDamage self = { 0 };

  if (scene.detail == SNAIL_DETAIL_FIELD)
    {
      add_box (&self, area.exposed, area.exposed);
      return self;
    }

  earlier.step = earlier_step;
  before = take_notes (scene, &earlier);
  after = take_notes (scene, figure);
  add_differences (&self, before, after, area.exposed);

  qsort (self.boxes, self.n_boxes, sizeof *self.boxes, compare_left_edges);
  return self;
}

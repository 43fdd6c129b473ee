#include "snail-cairo-drawing.h"

static void
trace (cairo_t *cr, const SnailPath *path)
{
  for (const SnailPathElement *s = path->elements; s < path->elements + path->length; s++)
    {
      switch (s->kind)
        {
        case SNAIL_PATH_MOVE:
          cairo_move_to (cr, s->end.x, s->end.y);
          break;
        case SNAIL_PATH_LINE:
          cairo_line_to (cr, s->end.x, s->end.y);
          break;
        case SNAIL_PATH_CURVE:
          cairo_curve_to (cr, s->controls[0].x, s->controls[0].y, s->controls[1].x,
                          s->controls[1].y, s->end.x, s->end.y);
          break;
        default:
          cairo_close_path (cr);
          break;
        }
    }
}

static void
stroke (cairo_t *cr, const SnailPen *pen)
{
  const double dashes[] = { SNAIL_DASH_SHARE * pen->dash, (1 - SNAIL_DASH_SHARE) * pen->dash };

  snail_set_color (cr, pen->color);
  cairo_set_line_width (cr, pen->width);
  cairo_set_line_cap (cr, pen->is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, pen->is_round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  cairo_set_dash (cr, dashes, pen->dash > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
}

static void
add_text (SnailDrawing *drawing, const SnailText *text)
{
  SnailCairoDrawing *self = (SnailCairoDrawing *) drawing;

  if (!snail_boxes_overlap (snail_box_grow (text->box, text->size), drawing->exposed))
    return;

  if (text->flags & SNAIL_TEXT_NUMBER)
    snail_digits_add (self->digits, text);
  else
    snail_label_draw (self->cr, self->context, text);
}

static void
add_shape (SnailDrawing *drawing, const SnailShape *shape)
{
  cairo_t *cr = ((SnailCairoDrawing *) drawing)->cr;

  if (shape->area.length > 0)
    {
      trace (cr, &shape->area);
      snail_set_color (cr, shape->fill);
      cairo_fill (cr);
    }
  if (shape->line.length > 0)
    {
      trace (cr, &shape->line);
      stroke (cr, &shape->pen);
    }
  if (shape->label.string != NULL)
    add_text (drawing, &shape->label);
}

static void
add_image (SnailDrawing *drawing, cairo_surface_t *image, SnailBox box)
{
  cairo_t *cr = ((SnailCairoDrawing *) drawing)->cr;

  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, snail_box_width (box) / cairo_image_surface_get_width (image),
               snail_box_height (box) / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
begin_group (SnailDrawing *drawing, SnailPart part, const SnailBox *clip)
{
  cairo_t *cr = ((SnailCairoDrawing *) drawing)->cr;

  cairo_save (cr);
  if (clip != NULL)
    {
      cairo_rectangle (cr, clip->left, clip->top, snail_box_width (*clip),
                       snail_box_height (*clip));
      cairo_clip (cr);
    }
}

static void
end_group (SnailDrawing *drawing)
{
  SnailCairoDrawing *self = (SnailCairoDrawing *) drawing;

  snail_digits_flush (self->digits);
  cairo_restore (self->cr);
}

SnailCairoDrawing
snail_cairo_drawing_make (cairo_t *cr)
{
  static const SnailDrawingFuncs funcs = { add_shape, add_text, add_image, begin_group, end_group };
  SnailCairoDrawing self = { { &funcs }, cr, snail_label_make_context () };
  SnailBox *exposed = &self.drawing.exposed;

  cairo_clip_extents (cr, &exposed->left, &exposed->top, &exposed->right, &exposed->bottom);
  self.digits = snail_digits_new (cr, self.context);
  return self;
}

void
snail_cairo_drawing_clear (SnailCairoDrawing *self)
{
  g_clear_pointer (&self->digits, snail_digits_free);
  g_clear_object (&self->context);
}

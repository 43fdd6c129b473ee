#include "recording.h"

#include <math.h>

#include "snail-figure.h"
#include "snail-option.h"

static void
add_item (Recording *self, Item item)
{
  g_assert_true (self->is_in_group);

  item.part = self->part;
  if (item.shape.label.string != NULL)
    item.shape.label.string = g_string_chunk_insert (self->strings, item.shape.label.string);
  item.shape.label.spans =
      g_memdup2 (item.shape.label.spans, item.shape.label.n_spans * sizeof (SnailSpan));
  g_ptr_array_add (self->spans, (gpointer) item.shape.label.spans);
  g_array_append_val (self->items, item);
}

static void
add_shape (SnailDrawing *drawing, const SnailShape *shape)
{
  const SnailPath *path = shape->area.length > 0 ? &shape->area : &shape->line;

  g_assert_cmpint (path->length, >, 0);
  add_item ((Recording *) drawing, (Item){ .shape = *shape, .box = snail_path_get_bounds (path) });
}

static void
add_text (SnailDrawing *drawing, const SnailText *text)
{
  add_item ((Recording *) drawing, (Item){ .shape.label = *text, .box = text->box });
}

static void
add_image (SnailDrawing *drawing, cairo_surface_t *image, SnailBox box)
{
  add_item ((Recording *) drawing, (Item){ .box = box });
}

static void
begin_group (SnailDrawing *drawing, SnailPart part, const SnailBox *clip)
{
  Recording *self = (Recording *) drawing;

  g_assert_false (self->is_in_group);
  self->is_in_group = TRUE;
  self->part = part;
}

static void
end_group (SnailDrawing *drawing)
{
  Recording *self = (Recording *) drawing;

  g_assert_true (self->is_in_group);
  self->is_in_group = FALSE;
}

Recording *
recording_new (double width, double height)
{
  static const SnailDrawingFuncs funcs = { add_shape, add_text, add_image, begin_group, end_group };
  Recording *self = g_new0 (Recording, 1);

  self->drawing = (SnailDrawing){ &funcs, snail_box_make (0, 0, width, height) };
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  self->strings = g_string_chunk_new (1024);
  self->spans = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
recording_free (Recording *self)
{
  g_array_unref (self->items);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->spans);
  g_free (self);
}

SnailFigure
make_figure (const char *options)
{
  g_auto (GStrv) words = g_strsplit (options, " ", 0);
  SnailFigure figure = snail_figure_make_default ();

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, "=", 2);
      g_autoptr (GError) error = NULL;

      snail_figure_set (&figure, pair[0], pair[1], &error);
      g_assert_no_error (error);
    }

  return figure;
}

Recording *
record_figure (const SnailFigure *figure)
{
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);
  Recording *self = recording_new (view.width, view.height);

  self->layout = snail_layout_compute (figure, &view);
  snail_draw_figure (&self->drawing, figure, &view);
  g_assert_false (self->is_in_group);
  return self;
}

Recording *
record (const char *options)
{
  g_auto (SnailFigure) figure = make_figure (options);

  return record_figure (&figure);
}

gboolean
item_holds (const Item *item, SnailPoint point)
{
  return point.x > item->box.left && point.x < item->box.right && point.y > item->box.top &&
         point.y < item->box.bottom;
}

/* An arrow is the same on both sides of its axis, and its points crowd toward the head. */
gboolean
item_is_arrow (const Item *item, SnailHeading *heading)
{
  const SnailPath *path = item->shape.area.length > 0 ? &item->shape.area : &item->shape.line;
  SnailPoint center = snail_box_center (item->box);
  int n_points = item->shape.area.length > 0 ? 7 : 5;

  if (path->length != (item->shape.area.length > 0 ? n_points + 1 : n_points) ||
      path->elements[1].kind != SNAIL_PATH_LINE ||
      (item->shape.area.length == 0 && !item->shape.pen.is_round))
    return FALSE;

  /* The tip is the one point at which two slanting lines meet. */
  for (int i = 1; i < n_points - 1; i++)
    {
      SnailPoint before = path->elements[i - 1].end;
      SnailPoint tip = path->elements[i].end;
      SnailPoint after = path->elements[i + 1].end;

      if (path->elements[i].kind == SNAIL_PATH_MOVE ||
          path->elements[i + 1].kind == SNAIL_PATH_MOVE || before.x == tip.x || before.y == tip.y ||
          after.x == tip.x || after.y == tip.y)
        continue;

      if (fabs (tip.x - center.x) > fabs (tip.y - center.y))
        *heading = tip.x > center.x ? SNAIL_HEADING_RIGHT : SNAIL_HEADING_LEFT;
      else
        *heading = tip.y > center.y ? SNAIL_HEADING_DOWN : SNAIL_HEADING_UP;
      return TRUE;
    }

  return FALSE;
}

SnailPoint
recording_get_center (const Recording *self, int row, int col)
{
  return (SnailPoint){ self->layout.board.left + (col + 0.5) * self->layout.cell_width,
                       self->layout.board.top + (row + 0.5) * self->layout.cell_height };
}

const Item *
recording_get_cell (const Recording *self, int row, int col)
{
  const Item *found = NULL;

  FOR_EACH_ITEM (item, self, SNAIL_PART_GRID)
    {
      if (item_holds (item, recording_get_center (self, row, col)))
        {
          g_assert_null (found);
          found = item;
        }
    }

  g_assert_nonnull (found);
  return found;
}

const Item *
recording_find_text (const Recording *self, SnailPart part, const char *string)
{
  FOR_EACH_ITEM (item, self, part)
    {
      if (g_strcmp0 (item->shape.label.string, string) == 0)
        return item;
    }

  return NULL;
}

char *
recording_read (const Recording *self, SnailPart part)
{
  GString *text = g_string_new (NULL);

  FOR_EACH_ITEM (item, self, part)
    {
      if (item->shape.label.string != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "|" : "", item->shape.label.string);
    }

  return g_string_free (text, FALSE);
}

double
get_luminance (SnailColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (color >> (8 * i) & 0xff) / 255.0;

      sum += weights[i] * (value <= 0.03928 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }

  return sum;
}

double
get_contrast (SnailColor a, SnailColor b)
{
  return (fmax (get_luminance (a), get_luminance (b)) + 0.05) /
         (fmin (get_luminance (a), get_luminance (b)) + 0.05);
}

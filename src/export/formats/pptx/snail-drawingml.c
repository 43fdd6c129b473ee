#include "snail-drawingml.h"

#include <glib/gi18n.h>

#include "snail-cairo-drawing.h"
#include "snail-drawingml-shape.h"
#include "snail-export.h"

/* Slide programs grow slow with more shapes than this, so a larger grid is an image. */
#define MAX_NATIVE_CELLS 900

static const char grid_name[] = N_ ("Grid");

/* The parts that follow each other under one name are one group, so that the grid takes its
 * indices and marks along when it is moved. A part with no name is not grouped. */
static const char *const group_names[SNAIL_PART_PAGE_NUMBER + 1] = {
  [SNAIL_PART_INDICES] = grid_name,        [SNAIL_PART_GRID] = grid_name,
  [SNAIL_PART_MARKS] = grid_name,          [SNAIL_PART_LEGEND] = N_ ("Legend"),
  [SNAIL_PART_PANEL] = N_ ("Explanation"), [SNAIL_PART_LISTING] = N_ ("Code"),
};

typedef struct
{
  SnailDrawing drawing;
  SnailSlideContent content;
  SnailShapeWriter writer;
  SnailColor paper;
  const char *description;
  gboolean has_many_cells;
  gboolean has_animation; /* It has taken the place of the grid. */

  /* The title is written last, when it is known whether the painter has drawn the step. */
  GStringChunk *strings;
  SnailText title;
  SnailText step;
  const char *step_name;     /* In a deck of steps. */
  gboolean follows_headline; /* The text before this one was a headline, and became the title. */

  SnailPart part;
  gsize group_start; /* In the XML. */
  SnailBox group_box;

  cairo_t *cr; /* While the part is being painted into an image. */
  SnailCairoDrawing painter;
} Slide;

static void
note_box (Slide *self, gsize start, SnailBox box)
{
  self->group_box = start == self->group_start ? box : snail_box_union (self->group_box, box);
}

static gboolean
is_left_out (const Slide *self)
{
  /* The master has the first two. */
  return self->part == SNAIL_PART_PAPER || self->part == SNAIL_PART_PAGE_NUMBER ||
         (self->has_animation && group_names[self->part] == grid_name);
}

static void
add_shape (SnailDrawing *drawing, const SnailShape *shape)
{
  Slide *self = (Slide *) drawing;
  gsize start = self->writer.xml->len;

  if (self->cr != NULL)
    snail_drawing_add_shape (&self->painter.drawing, shape);
  else if (!is_left_out (self))
    note_box (self, start, snail_write_shape (&self->writer, shape));
}

static SnailText
keep_text (Slide *self, const SnailText *text)
{
  return (SnailText){ g_string_chunk_insert (self->strings, text->string), text->box, text->size,
                      text->color, text->flags };
}

static void
add_text (SnailDrawing *drawing, const SnailText *text)
{
  Slide *self = (Slide *) drawing;
  SnailPart part = self->part;
  gboolean is_title =
      self->title.string == NULL &&
      (part == SNAIL_PART_TITLE || part == SNAIL_PART_HEADLINE || part == SNAIL_PART_COVER_TITLE);
  gsize start = self->writer.xml->len;

  if (self->cr != NULL)
    snail_drawing_add_text (&self->painter.drawing, text);
  else if (is_title)
    self->title = keep_text (self, text);
  else if (self->follows_headline && g_strcmp0 (text->string, self->step_name) == 0)
    self->step = keep_text (self, text);
  else if (part == SNAIL_PART_SUBTITLE)
    snail_write_subtitle (&self->writer, text);
  else if (text->string[0] != '\0' && !is_left_out (self))
    note_box (self, start, snail_write_text_box (&self->writer, text));

  self->follows_headline = is_title && part == SNAIL_PART_HEADLINE;
  self->content.is_cover |= part == SNAIL_PART_COVER_TITLE || part == SNAIL_PART_SUBTITLE;
}

/* The painter gives images only in a part that is clipped. */
static void
add_image (SnailDrawing *drawing, cairo_surface_t *image, SnailBox box)
{
  Slide *self = (Slide *) drawing;

  g_return_if_fail (self->cr != NULL);

  snail_drawing_add_image (&self->painter.drawing, image, box);
}

static void
close_group (Slide *self)
{
  const char *name = group_names[self->part];
  GString *xml = self->writer.xml;

  if (name != NULL && xml->len > self->group_start)
    {
      g_autofree char *shapes = g_strdup (xml->str + self->group_start);

      g_string_truncate (xml, self->group_start);
      snail_write_group (&self->writer, shapes, self->group_box, _ (name),
                         name == grid_name ? self->description : NULL);
    }

  self->group_start = xml->len;
}

static void
begin_group (SnailDrawing *drawing, SnailPart part, const SnailBox *clip)
{
  Slide *self = (Slide *) drawing;

  if (group_names[part] != group_names[self->part])
    close_group (self);

  self->part = part;

  /* DrawingML cannot clip. */
  if (clip != NULL || (part == SNAIL_PART_GRID && self->has_many_cells))
    {
      g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA,
          &(cairo_rectangle_t){ 0, 0, SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT });

      self->cr = cairo_create (recording);
      self->painter = snail_cairo_drawing_make (self->cr);
      snail_drawing_begin_group (&self->painter.drawing, part, clip);
    }
}

static cairo_status_t
append_cb (void *png, const unsigned char *data, unsigned int size)
{
  g_byte_array_append (png, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
make_png (Slide *self, cairo_surface_t *recording, SnailBox box)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) snail_box_width (box), (int) snail_box_height (box));
  g_autoptr (cairo_t) cr = cairo_create (image);
  GByteArray *png = g_byte_array_new ();

  /* An image cannot follow a template, so a grid brings its own paper. */
  if (self->part == SNAIL_PART_GRID)
    {
      snail_set_color (cr, self->paper);
      cairo_paint (cr);
    }

  cairo_set_source_surface (cr, recording, -box.left, -box.top);
  cairo_paint (cr);
  cairo_surface_write_to_png_stream (image, append_cb, png);
  return g_byte_array_free_to_bytes (png);
}

static void
add_picture (Slide *self, SnailSlideImage image, SnailBox box, const char *description)
{
  guint relation = SNAIL_FIRST_IMAGE_RELATION + self->content.images->len;
  gsize start = self->writer.xml->len;

  g_array_append_val (self->content.images, image);
  note_box (self, start, snail_write_picture (&self->writer, box, relation, description));
}

static void
add_animation (Slide *self, const SnailJob *job, gint64 frame, GError **error)
{
  SnailBox box;
  g_autoptr (SnailJob) animation = snail_job_make_animation (job, frame, &box);
  GBytes *gif = animation != NULL ? snail_export_to_bytes (animation, NULL, error) : NULL;

  self->has_animation = gif != NULL;
  if (self->has_animation)
    add_picture (self, (SnailSlideImage){ gif, "gif" }, box, self->description);
}

static void
add_painted_part (Slide *self, cairo_surface_t *recording)
{
  double x, y, width, height;
  SnailBox box;

  cairo_recording_surface_ink_extents (recording, &x, &y, &width, &height);
  box = snail_box_round_outward (snail_box_make (x, y, width, height));
  if (!snail_box_is_empty (box))
    add_picture (self, (SnailSlideImage){ make_png (self, recording, box), "png" }, box, NULL);
}

static void
end_group (SnailDrawing *drawing)
{
  Slide *self = (Slide *) drawing;

  if (self->cr == NULL)
    return;

  snail_drawing_end_group (&self->painter.drawing);
  add_painted_part (self, cairo_get_target (self->cr));
  snail_cairo_drawing_clear (&self->painter);
  g_clear_pointer (&self->cr, cairo_destroy);
}

/* It comes first among the shapes, which is the order that a screen reader follows. */
static void
prepend_title (Slide *self)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autofree char *joined = NULL;
  SnailText title = self->title;

  if (self->step_name != NULL && self->step.string == NULL)
    {
      joined = g_strconcat (title.string, SNAIL_STEP_SEPARATOR, self->step_name, NULL);
      title.string = joined;
    }

  self->writer.xml = xml;
  snail_write_title (&self->writer, &title, self->step.string != NULL ? &self->step : NULL,
                     self->content.is_cover);
  self->writer.xml = g_string_prepend (self->content.shapes, xml->str);
}

static void
clear_image (gpointer data)
{
  g_bytes_unref (((SnailSlideImage *) data)->file);
}

SnailSlideContent
snail_drawingml_draw_frame (const SnailJob *job,
                            gint64 frame,
                            const char *description,
                            GError **error)
{
  static const SnailDrawingFuncs funcs = { add_shape, add_text, add_image, begin_group, end_group };
  SnailFigure figure = snail_job_peek_frame (job, frame);
  SnailView view = snail_job_get_view (job);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  g_autofree char *step_name =
      snail_job_get_kind (job) == SNAIL_JOB_SERIES ? snail_figure_name_step (&figure) : NULL;
  Slide self = {
    .drawing = { &funcs, snail_box_make (0, 0, view.width, view.height) },
    .content = { g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (SnailSlideImage)) },
    .paper = snail_style_get_theme (&figure.style)->paper,
    .description = description,
    .has_many_cells = snail_job_get_kind (job) != SNAIL_JOB_COMPARISON &&
                      snail_spiral_count_cells (&figure.spiral) > MAX_NATIVE_CELLS,
    .strings = strings,
    .step_name = step_name,
  };

  self.writer = snail_shape_writer_make (self.content.shapes, &figure.style);
  g_array_set_clear_func (self.content.images, clear_image);
  add_animation (&self, job, frame, error);
  snail_job_draw_frame (job, frame, &view, &self.drawing);
  close_group (&self);

  self.content.has_title = self.title.string != NULL;
  if (self.content.has_title)
    prepend_title (&self);
  if (!self.content.is_cover)
    snail_write_slide_number (&self.writer, (int) frame + 1);

  snail_shape_writer_clear (&self.writer);
  return self.content;
}

void
snail_slide_content_clear (SnailSlideContent *self)
{
  g_string_free (self->shapes, TRUE);
  g_array_unref (self->images);
}

#include "snail-code-view.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-indenter.h"
#include "snail-toast.h"

#define NOTE_STYLE "0 -1 family Sans, 0 -1 weight bold, 0 -1 scale 0.9"
#define PART_STYLE "0 -1 family Sans, 0 -1 scale 0.8"
#define DECIDER_STYLE PART_STYLE ", 0 -1 weight bold"
#define PADDING 9
#define MARGIN 6
#define LINE_SPACING 1
#define LEFT_MARGIN 13
#define HANGING_INDENT 5 /* In heights of a line. */
#define BAR_WIDTH 3
#define DOT_SIZE 7

static const GdkRGBA bar_color = { 0.9F, 0.65F, 0.04F, 1 };
static const GdkRGBA dot_color = { 0.88F, 0.11F, 0.14F, 1 };

/* A line that ran, with what it changed. */
typedef struct
{
  int line;
  char *note;
} LineMark;

/* What one part of a test came to. It stands under the part. */
typedef struct
{
  int line;
  int column;
  const char *word;
  gboolean decides;
} PartMark;

struct _SnailCodeView
{
  SnailTextView parent_instance;

  SnailCodeDocument *document; /* The text view owns it. */
  GtkTextTag *indent;
  GtkTextTag *room_below;
  GArray *lines;
  GArray *parts;
  GArray *flags; /* The lines that have a dot. */
  int line_height;
};

G_DEFINE_FINAL_TYPE (SnailCodeView, snail_code_view, SNAIL_TYPE_TEXT_VIEW)

static void
line_mark_clear (gpointer data)
{
  g_free (((LineMark *) data)->note);
}

/* A column past the end stands for the end. */
static GtkTextIter
locate (SnailCodeView *self, int line, int column)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self->document), &iter, line - 1,
                                           column);
  return iter;
}

static void
remove_tag (SnailCodeView *self, GtkTextTag *tag)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self->document), &start, &end);
  gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (self->document), tag, &start, &end);
}

static void
skip_indent (GtkTextIter *iter)
{
  while (gtk_text_iter_get_char (iter) == ' ' || gtk_text_iter_get_char (iter) == '\t')
    gtk_text_iter_forward_char (iter);
}

/* Spaces take the font of the word after them, and those of a Korean font are half as wide. */
static void
keep_indents_cb (SnailCodeView *self, GtkTextBuffer *buffer)
{
  GtkTextIter start, end;

  remove_tag (self, self->indent);
  for (int line = 0; gtk_text_buffer_get_iter_at_line (buffer, &start, line); line++)
    {
      end = start;
      skip_indent (&end);
      gtk_text_buffer_apply_tag (buffer, self->indent, &start, &end);
    }
}

static void
limit_size_cb (SnailCodeView *self, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *message = NULL;

  if (gtk_text_buffer_get_char_count (GTK_TEXT_BUFFER (self->document)) +
          g_utf8_strlen (text, length) <=
      (glong) SNAIL_MAX_EDITED_KIB * 1024)
    return;

  g_signal_stop_emission_by_name (self->document, "insert-text");
  message = g_strdup_printf (_ ("The editor holds at most %d KiB"), SNAIL_MAX_EDITED_KIB);
  snail_notify (GTK_WIDGET (self), message);
}

/* Lines that are opened or pasted bring a style with them, and typing follows it. */
static void
adopt_indentation_cb (SnailCodeView *self, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *whole = NULL;

  if (length < 2 || memchr (text, '\n', length) == NULL)
    return;

  whole = snail_code_document_dup_text (self->document);
  snail_adopt_indentation (GTK_SOURCE_VIEW (self), whole);
}

static PangoLayout *
make_layout (SnailCodeView *self, const char *text, const char *style, GdkRectangle *size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_from_string (style);

  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &size->width, &size->height);
  return layout;
}

static void
draw_layout (SnailCodeView *self, GtkSnapshot *snapshot, PangoLayout *layout, GdkRectangle at)
{
  GdkRGBA color;

  gtk_style_context_get_color (
      gtk_widget_get_style_context (gtk_widget_get_parent (GTK_WIDGET (self))), &color);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &(graphene_point_t){ (float) at.x, (float) at.y });
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

/* A note that has no room beside its line is left to the table of variables. */
static void
draw_line_mark (SnailCodeView *self, GtkSnapshot *snapshot, const LineMark *mark)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter = locate (self, mark->line, G_MAXINT);
  GdkRectangle visible, end, note;
  g_autoptr (PangoLayout) layout = make_layout (self, mark->note, NOTE_STYLE, &note);
  int top, height;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_yrange (view, &iter, &top, &height);
  gtk_snapshot_append_color (
      snapshot, &bar_color,
      &(graphene_rect_t){ { (float) visible.x, (float) top }, { BAR_WIDTH, (float) height } });

  gtk_text_view_get_iter_location (view, &iter, &end);
  note.x = visible.x + visible.width - note.width - PADDING;
  note.y = end.y + (end.height - note.height) / 2;
  if (note.x >= end.x + PADDING)
    draw_layout (self, snapshot, layout, note);
}

static void
draw_flag (SnailCodeView *self, GtkSnapshot *snapshot, int line)
{
  GtkTextIter iter = locate (self, line, 0);
  GdkRectangle start;
  GskRoundedRect dot;

  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), &iter, &start);
  gsk_rounded_rect_init_from_rect (
      &dot,
      &(graphene_rect_t){
          { BAR_WIDTH + 1, (float) start.y + (float) (start.height - DOT_SIZE) / 2 },
          { DOT_SIZE, DOT_SIZE } },
      DOT_SIZE / 2.0F);
  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, &dot_color, &dot.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
draw_parts (SnailCodeView *self, GtkSnapshot *snapshot)
{
  GdkRectangle before = { .y = -1 };

  for (guint i = 0; i < self->parts->len; i++)
    {
      const PartMark *mark = &g_array_index (self->parts, PartMark, i);
      GtkTextIter iter = locate (self, mark->line, mark->column);
      GdkRectangle start, word;
      g_autoptr (PangoLayout) layout =
          make_layout (self, mark->word, mark->decides ? DECIDER_STYLE : PART_STYLE, &word);

      gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), &iter, &start);
      word.y = start.y + start.height;
      word.x = word.y == before.y ? MAX (start.x, before.x + before.width + MARGIN) : start.x;
      draw_layout (self, snapshot, layout, word);
      before = word;
    }
}

static void
snail_code_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  SnailCodeView *self = SNAIL_CODE_VIEW (view);

  GTK_TEXT_VIEW_CLASS (snail_code_view_parent_class)->snapshot_layer (view, layer, snapshot);

  if (layer != GTK_TEXT_VIEW_LAYER_ABOVE_TEXT)
    return;

  for (guint i = 0; i < self->lines->len; i++)
    draw_line_mark (self, snapshot, &g_array_index (self->lines, LineMark, i));
  for (guint i = 0; i < self->flags->len; i++)
    draw_flag (self, snapshot, g_array_index (self->flags, int, i));
  draw_parts (self, snapshot);
}

/* The last line can come to the middle only if there is room below it. */
static void
snail_code_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SnailCodeView *self = SNAIL_CODE_VIEW (widget);
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter end = locate (self, G_MAXINT, 0);
  int last_top, last_height, length;

  /* Lines are measured late, so their number gives the least that they will take. */
  gtk_text_view_get_line_yrange (view, &end, &last_top, &last_height);
  length = MAX (last_top + last_height, (gtk_text_iter_get_line (&end) + 1) * self->line_height);
  gtk_text_view_set_bottom_margin (view, length + 2 * MARGIN > height ? height / 2 : MARGIN);

  GTK_WIDGET_CLASS (snail_code_view_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
center_cursor (SnailCodeView *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  snail_text_view_scroll_to (SNAIL_TEXT_VIEW (self), &cursor, SNAIL_SCROLL_MIDDLE);
}

/* Larger text would push the line that is being shown out of the view. */
static void
snail_code_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  SnailCodeView *self = SNAIL_CODE_VIEW (widget);
  int earlier = self->line_height;
  GdkRectangle sample;

  GTK_WIDGET_CLASS (snail_code_view_parent_class)->css_changed (widget, change);

  g_object_unref (make_layout (self, "x", "", &sample));
  self->line_height = sample.height + 2 * LINE_SPACING;
  if (self->line_height == earlier)
    return;

  gtk_text_view_set_indent (GTK_TEXT_VIEW (self), -HANGING_INDENT * self->line_height);
  center_cursor (self);
}

static GtkTextBuffer *
snail_code_view_create_buffer (GtkTextView *view)
{
  return g_object_new (SNAIL_TYPE_CODE_DOCUMENT, NULL);
}

static void
snail_code_view_constructed (GObject *object)
{
  SnailCodeView *self = SNAIL_CODE_VIEW (object);
  g_autoptr (GtkSourceIndenter) indenter = g_object_new (SNAIL_TYPE_INDENTER, NULL);
  GtkTextBuffer *buffer;

  G_OBJECT_CLASS (snail_code_view_parent_class)->constructed (object);

  /* Lines wrap, so that no part of a long test is out of sight. */
  g_object_set (self, "accepts-tab", TRUE, "auto-indent", TRUE, "indenter", indenter,
                "smart-backspace", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE,
                "tab-width", SNAIL_DEFAULT_INDENT, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin",
                LEFT_MARGIN, "pixels-above-lines", LINE_SPACING, "pixels-below-lines", LINE_SPACING,
                NULL);
  snail_adopt_indentation (GTK_SOURCE_VIEW (self), "");

  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  self->document = SNAIL_CODE_DOCUMENT (buffer);
  self->indent = gtk_text_buffer_create_tag (buffer, NULL, "fallback", FALSE, NULL);
  self->room_below = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (keep_indents_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (limit_size_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (adopt_indentation_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
snail_code_view_finalize (GObject *object)
{
  g_array_unref (SNAIL_CODE_VIEW (object)->lines);
  g_array_unref (SNAIL_CODE_VIEW (object)->parts);
  g_array_unref (SNAIL_CODE_VIEW (object)->flags);

  G_OBJECT_CLASS (snail_code_view_parent_class)->finalize (object);
}

static void
snail_code_view_class_init (SnailCodeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = snail_code_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = snail_code_view_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = snail_code_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->css_changed = snail_code_view_css_changed;
  GTK_TEXT_VIEW_CLASS (klass)->create_buffer = snail_code_view_create_buffer;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = snail_code_view_snapshot_layer;
}

static void
snail_code_view_init (SnailCodeView *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (LineMark));
  self->parts = g_array_new (FALSE, FALSE, sizeof (PartMark));
  self->flags = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_set_clear_func (self->lines, line_mark_clear);
}

SnailCodeDocument *
snail_code_view_get_document (SnailCodeView *self)
{
  return self->document;
}

/* Once lines have come or gone, the run's numbers are no longer theirs. */
static gboolean
is_unchanged (SnailCodeView *self, const SnailSubmission *submission, int line)
{
  GtkTextIter start, end;
  g_autofree char *text = NULL;

  if (line < 1 || line > submission->n_lines ||
      gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (self->document)) != submission->n_lines)
    return FALSE;

  start = locate (self, line, 0);
  end = locate (self, line, G_MAXINT);
  text = gtk_text_iter_get_slice (&start, &end);
  return g_str_equal (text, submission->lines[line - 1]);
}

static gboolean
locate_byte (SnailCodeView *self, const SnailSubmission *submission, int offset, GtkTextIter *iter)
{
  int line = snail_submission_find_line (submission, offset);
  int start = offset;

  while (start > 0 && submission->text[start - 1] != '\n')
    start--;

  *iter = locate (self, line, (int) g_utf8_strlen (submission->text + start, offset - start));
  return is_unchanged (self, submission, line);
}

static void
mark_part (SnailCodeView *self,
           const SnailSubmission *submission,
           const SnailTestPart *part,
           const SnailTestPart *decider)
{
  PartMark mark = { .decides = part->span.start >= decider->span.start &&
                               part->span.end <= decider->span.end };
  GtkTextIter start, end;

  if (!locate_byte (self, submission, part->span.start, &start))
    return;

  mark.line = gtk_text_iter_get_line (&start) + 1;
  mark.column = gtk_text_iter_get_line_offset (&start);
  /* Translators: Each of these three stands under a part of an "if", and has little room. */
  mark.word = !part->was_read ? C_ ("test", "not read")
              : part->is_true ? C_ ("test", "true")
                              : C_ ("test", "false");
  g_array_append_val (self->parts, mark);

  start = locate (self, mark.line, 0);
  end = locate (self, mark.line, G_MAXINT);
  gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self->document), self->room_below, &start, &end);
}

static void
mark_test (SnailCodeView *self, const SnailSubmission *submission, const SnailTest *test)
{
  GdkRectangle word;
  GtkTextIter start, end;

  g_object_unref (make_layout (self, C_ ("test", "true"), DECIDER_STYLE, &word));
  g_object_set (self->room_below, "pixels-below-lines", word.height, "pixels-inside-wrap",
                word.height, NULL);
  for (guint i = 0; i < test->parts->len; i++)
    mark_part (self, submission, &g_array_index (test->parts, SnailTestPart, i), &test->decider);

  if (locate_byte (self, submission, test->decider.span.start, &start) &&
      locate_byte (self, submission, test->decider.span.end, &end))
    snail_text_view_tint_range (SNAIL_TEXT_VIEW (self), &start, &end, SNAIL_TINT_MARKED);
}

int
snail_code_view_mark (SnailCodeView *self,
                      const SnailSubmission *submission,
                      const SnailSnapshot *snapshot)
{
  int deciding = 0;

  snail_text_view_clear_tints (SNAIL_TEXT_VIEW (self));
  remove_tag (self, self->room_below);
  g_array_set_size (self->lines, 0);
  g_array_set_size (self->parts, 0);
  g_array_set_size (self->flags, 0);

  /* Measures the lines anew before they are painted, as after a change of text. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (snapshot == NULL)
    return 0;

  for (guint i = 0; snapshot->lines != NULL && i < snapshot->lines->len; i++)
    {
      const SnailMarkedLine *marked = &g_array_index (snapshot->lines, SnailMarkedLine, i);

      if (!is_unchanged (self, submission, marked->line))
        continue;

      g_array_append_vals (self->lines, &(LineMark){ marked->line, g_strdup (marked->note) }, 1);
      if (marked->decides && marked->line != snapshot->line)
        {
          snail_text_view_tint_line (SNAIL_TEXT_VIEW (self), marked->line, SNAIL_TINT_MARKED);
          deciding = marked->line;
        }
    }

  if (snapshot->test != NULL)
    mark_test (self, submission, snapshot->test);
  if (snapshot->line == 0)
    return deciding > 0 || self->lines->len == 0 ? deciding
                                                 : g_array_index (self->lines, LineMark, 0).line;
  if (!is_unchanged (self, submission, snapshot->line))
    return 0;

  snail_text_view_tint_line (SNAIL_TEXT_VIEW (self), snapshot->line,
                             snapshot->is_fault ? SNAIL_TINT_WRONG : SNAIL_TINT_CURRENT);
  return snapshot->line;
}

void
snail_code_view_flag_line (SnailCodeView *self, const SnailSubmission *submission, int line)
{
  if (is_unchanged (self, submission, line))
    g_array_append_val (self->flags, line);
}

void
snail_code_view_go_to_line (SnailCodeView *self, int line)
{
  GtkTextIter iter = locate (self, line, 0);

  skip_indent (&iter);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self->document), &iter);
  center_cursor (self);
}

void
snail_code_view_reveal_line (SnailCodeView *self, int line)
{
  GtkTextIter iter = locate (self, line, 0);

  snail_text_view_scroll_to (SNAIL_TEXT_VIEW (self), &iter, SNAIL_SCROLL_INTO_VIEW);
}

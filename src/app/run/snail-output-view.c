#include "snail-output-view.h"

#include <string.h>

#include "snail-output.h"
#include "snail-text-view.h"

/* GtkTextView would stall on much more. Only a program that floods its output comes near. */
#define MAX_SHOWN_BYTES ((gsize) 128 * 1024)

#define BLANKS " \t\r\n"

/* A text, of which the bytes from @start to @end are in the view. */
typedef struct
{
  SnailTextView *view;
  char *text;
  gsize start;
  gsize end;
} Column;

struct _SnailOutputView
{
  AdwBin parent_instance;

  GtkTextView *input_view;
  SnailTextView *output_view;
  SnailTextView *expected_view;
  GtkWidget *excerpt_note;

  Column output;
  Column expected;
};

G_DEFINE_FINAL_TYPE (SnailOutputView, snail_output_view, ADW_TYPE_BIN)

static GtkTextBuffer *
get_buffer (const Column *column)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (column->view));
}

static gsize
find_character_start (const char *text, gsize offset)
{
  while (((guchar) text[offset] & 0xc0) == 0x80)
    offset--;

  return offset;
}

/* Returns whether it is all there. If not, the part round @focus is. */
static gboolean
fill (Column *column, const char *text, gsize focus)
{
  gsize length = strlen (text);
  gsize start =
      length > MAX_SHOWN_BYTES && focus > MAX_SHOWN_BYTES / 2 ? focus - MAX_SHOWN_BYTES / 2 : 0;

  g_free (column->text);
  column->text = g_strdup (text);
  column->start = find_character_start (text, start);
  column->end = find_character_start (text, MIN (length, start + MAX_SHOWN_BYTES));
  gtk_text_buffer_set_text (get_buffer (column), text + column->start,
                            (int) (column->end - column->start));
  return column->end - column->start == length;
}

static GtkTextIter
locate (const Column *column, gsize offset)
{
  gsize shown = CLAMP (offset, column->start, column->end) - column->start;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (
      get_buffer (column), &iter,
      (int) g_utf8_strlen (column->text + column->start, (gssize) shown));
  return iter;
}

/* Tints the line at @offset, and more strongly the word there, or else the blank. */
static void
mark (const Column *column, gsize offset, SnailTint tint)
{
  const char *text = column->text;
  gsize first = offset;
  gsize last = offset + strcspn (text + offset, BLANKS);
  GtkTextIter start, end;

  while (last > offset && first > 0 && strchr (BLANKS, text[first - 1]) == NULL)
    first--;
  if (last == offset && (text[last] == ' ' || text[last] == '\t'))
    last++;

  start = locate (column, first);
  end = locate (column, last);
  snail_text_view_tint_line (column->view, gtk_text_iter_get_line (&start) + 1, tint);
  snail_text_view_tint_range (column->view, &start, &end, tint);
  gtk_text_buffer_place_cursor (get_buffer (column), &start);
  snail_text_view_scroll_to (column->view, &start, SNAIL_SCROLL_MIDDLE);
}

/* The place in @expected that answers to @mismatch. */
static gsize
find_counterpart (const char *expected, const char *output, const SnailMismatch *mismatch)
{
  const char *line = expected;
  const char *found = output + mismatch->line_start;

  for (guint i = 0; i < mismatch->index && *line != '\0'; i++)
    {
      line += strcspn (line, "\n");
      line += *line == '\n';
    }

  for (;
       mismatch->kind == SNAIL_MISMATCH_WRONG && *line == *found && *line != '\n' && *line != '\0';
       found++)
    line++;

  return line - expected;
}

static void
snail_output_view_finalize (GObject *object)
{
  g_free (SNAIL_OUTPUT_VIEW (object)->output.text);
  g_free (SNAIL_OUTPUT_VIEW (object)->expected.text);

  G_OBJECT_CLASS (snail_output_view_parent_class)->finalize (object);
}

static void
snail_output_view_class_init (SnailOutputViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_output_view_finalize;

  g_type_ensure (SNAIL_TYPE_TEXT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-output-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailOutputView, input_view);
  gtk_widget_class_bind_template_child (widget_class, SnailOutputView, output_view);
  gtk_widget_class_bind_template_child (widget_class, SnailOutputView, expected_view);
  gtk_widget_class_bind_template_child (widget_class, SnailOutputView, excerpt_note);
}

static void
snail_output_view_init (SnailOutputView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->output.view = self->output_view;
  self->expected.view = self->expected_view;
}

void
snail_output_view_show (SnailOutputView *self,
                        const char *input,
                        const char *output,
                        const char *expected)
{
  g_autoptr (GArray) due = snail_due_lines_new (expected);
  SnailMismatch mismatch = { SNAIL_MISMATCH_NONE };
  gsize counterpart = 0;
  gboolean is_whole;

  if (output != NULL)
    mismatch = snail_output_compare (output, due, TRUE);
  if (mismatch.kind != SNAIL_MISMATCH_NONE)
    counterpart = find_counterpart (expected, output, &mismatch);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->input_view), input, -1);
  is_whole = fill (&self->output, output != NULL ? output : "", mismatch.offset);
  is_whole &= fill (&self->expected, expected, counterpart);
  gtk_widget_set_visible (self->excerpt_note, !is_whole);

  if (mismatch.kind != SNAIL_MISMATCH_NONE)
    {
      mark (&self->output, mismatch.offset, SNAIL_TINT_WRONG);
      mark (&self->expected, counterpart, SNAIL_TINT_CURRENT);
    }
}

void
snail_output_view_point_at (SnailOutputView *self, gsize offset)
{
  if (offset >= self->output.start && offset <= self->output.end)
    mark (&self->output, offset, SNAIL_TINT_MARKED);
}

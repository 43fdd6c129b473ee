#include "snail-text-view.h"

#include <adwaita.h>

/* GTK lays a line out whole after every key, so the middle of a longer one is hidden. */
#define MAX_SHOWN_CHARACTERS 1200
#define SHOWN_AT_END 200

#define NOTE_STYLE "0 -1 family Sans, 0 -1 weight bold, 0 -1 scale 0.9"
#define NOTE_PADDING 9

struct _SnailTextView
{
  GtkSourceView parent_instance;

  GtkSourceBuffer *buffer;
  GtkTextTag *skipped;
  GtkTextTag *misprinted;
  GtkTextTag *wrong;
  GtkTextTag *current;
  GtkTextTag *indent;
  GtkTextTag *fold;
  gboolean is_folded;

  GArray *notes; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE (SnailTextView, snail_text_view, GTK_SOURCE_TYPE_VIEW)

enum
{
  PROP_FOLDED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
remove_tag (SnailTextView *self, GtkTextTag *tag)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self->buffer), &start, &end);
  gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (self->buffer), tag, &start, &end);
}

static void
fold_long_lines (SnailTextView *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter start, end;

  if (self->is_folded)
    remove_tag (self, self->fold);
  self->is_folded = FALSE;

  for (int line = 0; gtk_text_buffer_get_iter_at_line (buffer, &start, line); line++)
    {
      int length = gtk_text_iter_get_chars_in_line (&start);

      if (length <= MAX_SHOWN_CHARACTERS)
        continue;

      end = start;
      gtk_text_iter_set_line_offset (&start, MAX_SHOWN_CHARACTERS - SHOWN_AT_END);
      gtk_text_iter_set_line_offset (&end, length - SHOWN_AT_END);
      gtk_text_buffer_apply_tag (buffer, self->fold, &start, &end);
      self->is_folded = TRUE;
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

/* Spaces take the font of the word after them, and those of a Korean font are half as wide. */
static void
keep_indents (SnailTextView *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter start, end;

  remove_tag (self, self->indent);
  if (gtk_source_buffer_get_language (self->buffer) == NULL)
    return;

  for (int line = 0; gtk_text_buffer_get_iter_at_line (buffer, &start, line); line++)
    {
      end = start;
      while (gtk_text_iter_get_char (&end) == ' ')
        gtk_text_iter_forward_char (&end);
      gtk_text_buffer_apply_tag (buffer, self->indent, &start, &end);
    }
}

static void
changed_cb (SnailTextView *self)
{
  fold_long_lines (self);
  keep_indents (self);

  /* GtkTextView measures changed text when it is next idle. After a key that is delivered within a
   * frame, that is too late: it measures while it paints, and resizes itself and its scrollbars in
   * the middle of the snapshot. An allocation makes it measure first, but one of the view alone
   * would leave its scrolled window without any. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
follow_dark_style_cb (SnailTextView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      self->buffer,
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  is_dark ? "Adwaita-dark" : "Adwaita"));
}

/* A note stands at the right edge, or after its line if that reaches there. */
static void
draw_note (SnailTextView *self, GtkSnapshot *snapshot, const SnailMarkedLine *note)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), note->note);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_from_string (NOTE_STYLE);
  GdkRectangle visible, end;
  GtkTextIter iter;
  GdkRGBA color;
  int width, height;

  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self->buffer), &iter, note->line - 1,
                                           G_MAXINT);
  gtk_text_view_get_iter_location (view, &iter, &end);
  gtk_text_view_get_visible_rect (view, &visible);
  gtk_style_context_get_color (
      gtk_widget_get_style_context (gtk_widget_get_parent (GTK_WIDGET (self))), &color);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &(graphene_point_t){ (float) MAX (visible.x + visible.width - width - NOTE_PADDING,
                                                  end.x + NOTE_PADDING),
                                     (float) (end.y + end.height - height) });
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
snail_text_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  SnailTextView *self = SNAIL_TEXT_VIEW (view);

  GTK_TEXT_VIEW_CLASS (snail_text_view_parent_class)->snapshot_layer (view, layer, snapshot);

  for (guint i = 0;
       layer == GTK_TEXT_VIEW_LAYER_ABOVE_TEXT && self->notes != NULL && i < self->notes->len; i++)
    draw_note (self, snapshot, &g_array_index (self->notes, SnailMarkedLine, i));
}

static void
snail_text_view_finalize (GObject *object)
{
  g_clear_pointer (&SNAIL_TEXT_VIEW (object)->notes, g_array_unref);

  G_OBJECT_CLASS (snail_text_view_parent_class)->finalize (object);
}

static void
snail_text_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FOLDED)
    g_value_set_boolean (value, SNAIL_TEXT_VIEW (object)->is_folded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_text_view_constructed (GObject *object)
{
  SnailTextView *self = SNAIL_TEXT_VIEW (object);
  GtkTextBuffer *buffer;

  G_OBJECT_CLASS (snail_text_view_parent_class)->constructed (object);

  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  self->buffer = GTK_SOURCE_BUFFER (buffer);
  gtk_source_buffer_set_highlight_matching_brackets (self->buffer, FALSE);
  gtk_source_buffer_set_implicit_trailing_newline (self->buffer, FALSE);

  /* Translucent colors suit the light style and the dark one. */
  self->skipped =
      gtk_text_buffer_create_tag (buffer, "skipped", "foreground", "#808080", "strikethrough", TRUE,
                                  "paragraph-background", "rgba(128, 128, 128, 0.12)", NULL);
  self->misprinted = gtk_text_buffer_create_tag (buffer, "misprinted", "paragraph-background",
                                                 "rgba(245, 194, 17, 0.3)", NULL);
  self->wrong = gtk_text_buffer_create_tag (buffer, "wrong", "paragraph-background",
                                            "rgba(237, 51, 59, 0.2)", NULL);
  self->current = gtk_text_buffer_create_tag (buffer, "current", "paragraph-background",
                                              "rgba(53, 132, 228, 0.25)", NULL);
  self->indent = gtk_text_buffer_create_tag (buffer, "indent", "fallback", FALSE, NULL);
  self->fold = gtk_text_buffer_create_tag (buffer, "fold", "invisible", TRUE, NULL);

  g_signal_connect_object (buffer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_dark_style_cb), self, G_CONNECT_SWAPPED);
  follow_dark_style_cb (self);
}

static void
stop_gliding (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

/* The scrolled window is about to jump to the end of any scroll. If the view then corrects its
 * place, GTK 4.8 ends the animation twice, with a critical. */
static void
snail_text_view_unmap (GtkWidget *widget)
{
  stop_gliding (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget)));
  stop_gliding (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget)));

  GTK_WIDGET_CLASS (snail_text_view_parent_class)->unmap (widget);
}

static void
snail_text_view_class_init (SnailTextViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = snail_text_view_constructed;
  object_class->get_property = snail_text_view_get_property;
  object_class->finalize = snail_text_view_finalize;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = snail_text_view_snapshot_layer;
  GTK_WIDGET_CLASS (klass)->unmap = snail_text_view_unmap;

  properties[PROP_FOLDED] =
      g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snail_text_view_init (SnailTextView *self)
{
  g_object_set (self, "monospace", TRUE, "accepts-tab", FALSE, "show-line-numbers", TRUE,
                "left-margin", 6, "right-margin", 9, "top-margin", 6, "bottom-margin", 6, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

static GtkTextTag *
choose_tag (SnailTextView *self, SnailLabel label)
{
  if (snail_label_is_skipped (label))
    return self->skipped;
  if (label == SNAIL_LABEL_WRONG_FORMAT)
    return self->misprinted;
  if (label == SNAIL_LABEL_WRONG_NUMBERS || label == SNAIL_LABEL_CRASH)
    return self->wrong;
  return NULL;
}

/* Counted from 1. */
static void
tag_line (SnailTextView *self, int number, GtkTextTag *tag)
{
  GtkTextIter start, end;

  if (tag == NULL ||
      !gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self->buffer), &start, number - 1))
    return;

  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self->buffer), tag, &start, &end);
}

void
snail_text_view_mark_lines (SnailTextView *self, const SnailReport *report)
{
  remove_tag (self, self->skipped);
  remove_tag (self, self->misprinted);
  remove_tag (self, self->wrong);
  remove_tag (self, self->current);
  g_clear_pointer (&self->notes, g_array_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  for (int i = 1;
       report != NULL && i <= gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (self->buffer)); i++)
    tag_line (self, i, choose_tag (self, snail_report_get_label (report, i)));
}

static void
scroll_to_line (SnailTextView *self, int number)
{
  GtkTextIter start;

  if (gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self->buffer), &start, number - 1))
    gtk_text_view_scroll_to_iter (GTK_TEXT_VIEW (self), &start, 0, FALSE, 0, 0);
}

void
snail_text_view_show_stop (SnailTextView *self, const SnailSnapshot *stop, gboolean scrolls)
{
  snail_text_view_mark_lines (self, NULL);
  self->notes = g_array_ref (stop->lines);
  for (guint i = 0; i < stop->lines->len; i++)
    {
      const SnailMarkedLine *note = &g_array_index (stop->lines, SnailMarkedLine, i);

      if (note->line != stop->line)
        tag_line (self, note->line, self->misprinted);
      if (scrolls && (i == 0 || i + 1 == stop->lines->len))
        scroll_to_line (self, note->line);
    }

  if (stop->line > 0)
    tag_line (self, stop->line, stop->is_fault ? self->wrong : self->current);
  if (stop->line > 0 && scrolls)
    scroll_to_line (self, stop->line);
}

void
snail_text_view_set_toolchain (SnailTextView *self, const SnailToolchain *toolchain)
{
  GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default ();

  gtk_source_buffer_set_language (
      self->buffer, toolchain != NULL
                        ? gtk_source_language_manager_get_language (languages, toolchain->syntax)
                        : NULL);
  g_object_set (self, "auto-indent", toolchain != NULL, "tab-width", toolchain != NULL ? 4 : 8,
                NULL);
  keep_indents (self);
}

gboolean
snail_text_view_show_line (SnailTextView *self, int number)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter start;

  if (number < 1 || !gtk_text_buffer_get_iter_at_line (buffer, &start, number - 1))
    return FALSE;

  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer), 0, TRUE,
                                0, 0.3);
  return TRUE;
}

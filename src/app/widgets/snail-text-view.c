#include "snail-text-view.h"

#include <adwaita.h>

#define SHOWN_AT_END 200

/* How far across the view a place far to the right is brought, so that what leads to it shows. */
#define ACROSS 0.8

typedef struct
{
  GtkTextTag *tints[SNAIL_N_TINTS];
  GtkTextTag *marks[SNAIL_N_TINTS];
  GtkTextTag *fold;
  GtkTextMark *target;
  double target_margin;
  gboolean holds_target;
  gboolean is_folded;
  gboolean is_disposed;
} SnailTextViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SnailTextView, snail_text_view, GTK_SOURCE_TYPE_VIEW)

/* Translucent colors suit the light style and the dark one. */
static const struct
{
  const char *name;
  const char *line;
  const char *mark;
} colors[SNAIL_N_TINTS] = {
  [SNAIL_TINT_SKIPPED] = { "skipped", "rgba(128, 128, 128, 0.12)", "rgba(128, 128, 128, 0.3)" },
  [SNAIL_TINT_MARKED] = { "marked", "rgba(245, 194, 17, 0.25)", "rgba(245, 194, 17, 0.55)" },
  [SNAIL_TINT_WRONG] = { "wrong", "rgba(237, 51, 59, 0.2)", "rgba(237, 51, 59, 0.35)" },
  [SNAIL_TINT_CURRENT] = { "current", "rgba(53, 132, 228, 0.2)", "rgba(53, 132, 228, 0.3)" },
};

enum
{
  PROP_FOLDED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GtkTextBuffer *
get_buffer (SnailTextView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static void
remove_tag (SnailTextView *self, GtkTextTag *tag)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_remove_tag (get_buffer (self), tag, &start, &end);
}

static void
fold_long_lines (SnailTextView *self)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start, end;

  if (priv->is_folded)
    remove_tag (self, priv->fold);
  priv->is_folded = FALSE;

  for (int line = 0; gtk_text_buffer_get_iter_at_line (buffer, &start, line); line++)
    {
      int length = gtk_text_iter_get_chars_in_line (&start);

      if (length <= SNAIL_MAX_SHOWN_CHARACTERS)
        continue;

      end = start;
      gtk_text_iter_set_line_offset (&start, SNAIL_MAX_SHOWN_CHARACTERS - SHOWN_AT_END);
      gtk_text_iter_set_line_offset (&end, length - SHOWN_AT_END);
      gtk_text_buffer_apply_tag (buffer, priv->fold, &start, &end);
      priv->is_folded = TRUE;
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

static gboolean
release_target (SnailTextView *self)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);

  priv->holds_target = FALSE;
  return GDK_EVENT_PROPAGATE;
}

/* After an edit or a move of the cursor, GtkTextView measures text when it is next idle. For a key
 * that is delivered within a frame, that is too late: it measures while it paints, and resizes
 * itself and its scrollbars in the middle of the snapshot. An allocation makes it measure first,
 * but one of the view alone would leave its scrolled window without any. */
static void
follow_cursor (SnailTextView *self)
{
  release_target (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
changed_cb (SnailTextView *self)
{
  fold_long_lines (self);
  follow_cursor (self);
}

static void
follow_dark_style_cb (SnailTextView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (get_buffer (self)),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  is_dark ? "Adwaita-dark" : "Adwaita"));
}

/* A gutter keeps the lines that it last drew, which hold the view, until it is drawn again. With no
 * width, it takes no new ones. */
static void
drop_drawn_lines (GtkWidget *gutter)
{
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  gtk_widget_set_visible (gutter, FALSE);
  GTK_WIDGET_GET_CLASS (gutter)->snapshot (gutter, snapshot);
}

/* In GtkSourceView 5.6, the gutter and its renderers hold their view, so none would be freed. */
static void
break_cycles (GtkWidget *self)
{
  GtkSourceGutter *gutter =
      gtk_source_view_get_gutter (GTK_SOURCE_VIEW (self), GTK_TEXT_WINDOW_LEFT);
  GtkWidget *renderer;

  while ((renderer = gtk_widget_get_first_child (GTK_WIDGET (gutter))) != NULL)
    gtk_source_gutter_remove (gutter, GTK_SOURCE_GUTTER_RENDERER (renderer));
  drop_drawn_lines (GTK_WIDGET (gutter));
  g_object_run_dispose (G_OBJECT (self));
}

static void
release_target_on (GtkWidget *self, gpointer controller, const char *signal)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, signal, G_CALLBACK (release_target), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (gtk_widget_get_parent (self), controller);
}

/* The parent is the scrolled window, which also sees what is done to the scrollbars. */
static void
parent_changed_cb (GtkWidget *self)
{
  if (gtk_widget_get_parent (self) == NULL)
    {
      break_cycles (self);
      return;
    }

  release_target_on (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "pressed");
  release_target_on (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                     "scroll");
}

/* Where GtkSourceView 5.6 is built with its assertions, as for Windows, a second dispose aborts. */
static void
snail_text_view_dispose (GObject *object)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (SNAIL_TEXT_VIEW (object));

  if (priv->is_disposed)
    return;

  priv->is_disposed = TRUE;
  G_OBJECT_CLASS (snail_text_view_parent_class)->dispose (object);
}

static void
snail_text_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (SNAIL_TEXT_VIEW (object));

  if (id == PROP_FOLDED)
    g_value_set_boolean (value, priv->is_folded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_text_view_constructed (GObject *object)
{
  SnailTextView *self = SNAIL_TEXT_VIEW (object);
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);
  g_autoptr (GtkTextBuffer) buffer = NULL;
  GtkTextIter start;

  G_OBJECT_CLASS (snail_text_view_parent_class)->constructed (object);

  /* GtkSourceView has made its buffer before a subclass could have its say. */
  buffer = GTK_TEXT_VIEW_GET_CLASS (self)->create_buffer (GTK_TEXT_VIEW (self));
  gtk_text_view_set_buffer (GTK_TEXT_VIEW (self), buffer);
  g_object_set (buffer, "highlight-matching-brackets", FALSE, "implicit-trailing-newline", FALSE,
                NULL);

  for (int i = 0; i < SNAIL_N_TINTS; i++)
    {
      priv->tints[i] = gtk_text_buffer_create_tag (buffer, colors[i].name, "paragraph-background",
                                                   colors[i].line, NULL);
      priv->marks[i] =
          gtk_text_buffer_create_tag (buffer, NULL, "background", colors[i].mark, NULL);
    }
  g_object_set (priv->tints[SNAIL_TINT_SKIPPED], "foreground", "#808080", "strikethrough", TRUE,
                NULL);
  priv->fold = gtk_text_buffer_create_tag (buffer, "fold", "invisible", TRUE, NULL);

  gtk_text_buffer_get_start_iter (buffer, &start);
  priv->target = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);

  g_signal_connect_object (buffer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_dark_style_cb), self, G_CONNECT_SWAPPED);
  follow_dark_style_cb (self);
}

/* Ends any glide. Returns whether the view moved. */
static gboolean
scroll_by (GtkAdjustment *adjustment, int distance)
{
  double before = gtk_adjustment_get_value (adjustment);

  gtk_adjustment_set_value (adjustment, before + distance);
  return gtk_adjustment_get_value (adjustment) != before;
}

static void
stop_gliding (GtkScrollable *scrollable)
{
  scroll_by (gtk_scrollable_get_hadjustment (scrollable), 0);
  scroll_by (gtk_scrollable_get_vadjustment (scrollable), 0);
}

/* Returns whether the view moved up or down. */
static gboolean
scroll_to_target (SnailTextView *self)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);
  GdkRectangle visible, box;
  GtkTextIter iter;
  int x, y, right, margin;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &iter, priv->target);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), &iter, &box);
  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (self), &visible);
  x = box.x - visible.x;
  y = box.y + box.height / 2 - visible.y;
  right = (int) (visible.width * ACROSS);
  margin = (int) (visible.height * priv->target_margin);

  if (x < 0 || x > right)
    scroll_by (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self)), x - right);
  return scroll_by (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)),
                    y - CLAMP (y, margin, visible.height - margin));
}

/* GTK measures lines late. When one above the view changes its height, the view slips and a glide
 * stops halfway. An allocation always follows, so that is where the target is held in place. */
static void
snail_text_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SnailTextView *self = SNAIL_TEXT_VIEW (widget);
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);
  gboolean scrolls = priv->holds_target;

  /* A view that glides would keep the scrolling range of its old size. */
  if (scrolls)
    stop_gliding (GTK_SCROLLABLE (self));
  GTK_WIDGET_CLASS (snail_text_view_parent_class)->size_allocate (widget, width, height, baseline);

  /* Lines are measured as they come into view, which moves those below them. */
  while (scrolls)
    scrolls = scroll_to_target (self);
}

/* The scrolled window is about to jump to the end of any scroll. If the view then corrects its
 * place, GTK 4.8 ends the animation twice, with a critical. */
static void
snail_text_view_unmap (GtkWidget *widget)
{
  stop_gliding (GTK_SCROLLABLE (widget));

  GTK_WIDGET_CLASS (snail_text_view_parent_class)->unmap (widget);
}

static void
snail_text_view_class_init (SnailTextViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = snail_text_view_constructed;
  object_class->dispose = snail_text_view_dispose;
  object_class->get_property = snail_text_view_get_property;
  GTK_WIDGET_CLASS (klass)->size_allocate = snail_text_view_size_allocate;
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
  g_signal_connect (self, "notify::parent", G_CALLBACK (parent_changed_cb), NULL);
  g_signal_connect (self, "move-cursor", G_CALLBACK (follow_cursor), NULL);
}

void
snail_text_view_tint_line (SnailTextView *self, int number, SnailTint tint)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);
  GtkTextIter start, end;

  if (number < 1 || !gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, number - 1))
    return;

  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (get_buffer (self), priv->tints[tint], &start, &end);
}

void
snail_text_view_tint_range (SnailTextView *self,
                            const GtkTextIter *start,
                            const GtkTextIter *end,
                            SnailTint tint)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);

  gtk_text_buffer_apply_tag (get_buffer (self), priv->marks[tint], start, end);
}

void
snail_text_view_clear_tints (SnailTextView *self)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);

  for (int i = 0; i < SNAIL_N_TINTS; i++)
    {
      remove_tag (self, priv->tints[i]);
      remove_tag (self, priv->marks[i]);
    }
}

void
snail_text_view_scroll_to (SnailTextView *self, const GtkTextIter *place, double margin)
{
  SnailTextViewPrivate *priv = snail_text_view_get_instance_private (self);

  gtk_text_buffer_move_mark (get_buffer (self), priv->target, place);
  priv->target_margin = margin;
  priv->holds_target = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));

  /* This has GTK measure the lines round a far place ahead of all those before it. A view that has
   * no size yet would be scrolled past its text, and stay there. */
  if (gtk_widget_get_height (GTK_WIDGET (self)) > 0)
    gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self), priv->target);
}

gboolean
snail_text_view_show_line (SnailTextView *self, int number)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;

  if (number < 1 || !gtk_text_buffer_get_iter_at_line (buffer, &start, number - 1))
    return FALSE;

  gtk_text_buffer_place_cursor (buffer, &start);
  snail_text_view_scroll_to (self, &start, SNAIL_SCROLL_MIDDLE);
  return TRUE;
}

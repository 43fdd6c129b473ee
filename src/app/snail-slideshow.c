#include "snail-slideshow.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-accessible.h"
#include "snail-actions.h"
#include "snail-canvas-actions.h"
#include "snail-desktop.h"
#include "snail-keys.h"
#include "snail-mistake-bar.h"
#include "snail-option.h"
#include "snail-pixels.h"
#include "snail-presenter-controls.h"
#include "snail-toast.h"

#define SLIDE_HINT N_ ("Press Enter to make a slide’s figure live, and Esc to leave")
#define LIVE_HINT N_ ("Step, or type another N. Press Esc to go back to the slide")

struct _SnailSlideshow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *stage;
  GtkStack *stack;
  GtkWidget *slide;
  GtkWidget *live;
  SnailMistakeBar *mistake_bar;
  SnailCanvas *canvas;
  SnailPresenterControls *controls;
  SnailToast *toast;

  SnailJob *lesson;
  gint64 frame;
  SnailDocument *document;
  SnailPlayer *player;
  SnailPresentation *presentation;
  gboolean has_been_live;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (SnailSlideshow, snail_slideshow, GTK_TYPE_APPLICATION_WINDOW)

static const SnailSlide *
get_slide (SnailSlideshow *self)
{
  return snail_lesson_job_get_slide (self->lesson, self->frame);
}

static gboolean
is_live (SnailSlideshow *self)
{
  return gtk_stack_get_visible_child (self->stack) == self->live;
}

/* The paper runs to the edges of the screen, as it does round a live figure. */
static void
draw_slide (SnailSlideshow *self, cairo_t *cr)
{
  int width = cairo_image_surface_get_width (cairo_get_target (cr));
  int height = cairo_image_surface_get_height (cairo_get_target (cr));
  SnailView view = snail_job_get_view (self->lesson);
  double scale = fmin ((double) width / view.width, (double) height / view.height);

  snail_set_color (cr, snail_style_get_theme (&get_slide (self)->figure.style)->paper);
  cairo_paint (cr);

  cairo_translate (cr, round ((width - scale * view.width) / 2),
                   round ((height - scale * view.height) / 2));
  cairo_scale (cr, scale, scale);
  snail_job_paint_frame (self->lesson, self->frame, &view, cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SnailSlideshow *self = user_data;
  cairo_t *pixels = snail_begin_pixels (self->slide);

  /* The pixels start out black. */
  if (!snail_presentation_get_blank (self->presentation))
    draw_slide (self, pixels);

  snail_end_pixels (pixels, self->slide, cr);
}

static void
dismiss_hints (SnailSlideshow *self)
{
  snail_toast_withdraw (self->toast, _ (SLIDE_HINT));
  snail_toast_withdraw (self->toast, _ (LIVE_HINT));
}

static void
blank_changed_cb (SnailSlideshow *self)
{
  dismiss_hints (self);
  gtk_widget_queue_draw (self->slide);
}

static void
show_slide (SnailSlideshow *self, gint64 frame)
{
  g_auto (SnailFigure) idle = snail_figure_make_default ();
  const SnailSlide *slide;

  self->frame = CLAMP (frame, 0, snail_job_count_frames (self->lesson) - 1);
  slide = get_slide (self);

  /* A figure that is out of sight must neither play nor offer its first wrong step. */
  snail_document_set_figure (self->document, &idle);
  snail_presentation_set_blank (self->presentation, FALSE);
  dismiss_hints (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slide), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  slide->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  slide->text != NULL ? slide->text : "", -1);
  gtk_stack_set_visible_child (self->stack, self->slide);
  gtk_widget_grab_focus (self->slide);
  gtk_widget_queue_draw (self->slide);
  snail_enable_action (self, "go-live",
                       slide->kind == SNAIL_SLIDE_FIGURE || slide->kind == SNAIL_SLIDE_COVER);
}

static void
first_slide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  show_slide (user_data, 0);
}

static void
previous_slide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  show_slide (user_data, SNAIL_SLIDESHOW (user_data)->frame - 1);
}

static void
next_slide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  show_slide (user_data, SNAIL_SLIDESHOW (user_data)->frame + 1);
}

static void
last_slide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  show_slide (user_data, G_MAXINT64);
}

static void
go_live_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailSlideshow *self = user_data;
  const SnailFigure *figure = &get_slide (self)->figure;

  snail_document_set_figure (self->document, figure);
  snail_canvas_zoom_to_fit (self->canvas);

  /* A presentation poses any finished mistake as a question, which this slide may have answered. */
  if (!figure->is_question && snail_presentation_peek_figure (self->presentation).is_question)
    snail_presentation_reveal (self->presentation);

  gtk_stack_set_visible_child (self->stack, self->live);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  g_simple_action_set_enabled (action, FALSE);

  if (!self->has_been_live)
    snail_toast_show (self->toast, _ (LIVE_HINT));
  self->has_been_live = TRUE;
}

/* As in the main window, the action that leaves is called "present". */
static void
leave_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailSlideshow *self = user_data;

  if (is_live (self))
    show_slide (self, self->frame);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static const GActionEntry actions[] = {
  { "first-slide", first_slide_cb }, { "previous-slide", previous_slide_cb },
  { "next-slide", next_slide_cb },   { "last-slide", last_slide_cb },
  { "go-live", go_live_cb },         { "present", leave_cb },
};

/* As with a clicker, the first click on a blank screen only brings the slide back. */
static void
released_cb (SnailSlideshow *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  gboolean goes_back = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;

  if (snail_presentation_get_blank (self->presentation))
    snail_presentation_set_blank (self->presentation, FALSE);
  else
    show_slide (self, self->frame + (goes_back ? -1 : 1));
}

static gboolean
key_pressed_cb (SnailSlideshow *self, guint key, guint code, GdkModifierType state)
{
  char digit = snail_key_get_digit (key, state);

  if (is_live (self) && digit != '\0')
    {
      snail_presentation_type_size (self->presentation, digit);
      return GDK_EVENT_STOP;
    }

  return snail_key_activate (key, state, is_live (self) ? SNAIL_KEYS_PRESENTING : SNAIL_KEYS_PAGING,
                             self->presentation, GTK_WIDGET (self));
}

/* Nothing here takes text, so B and P are always commands. */
static void
snail_slideshow_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (snail_slideshow_parent_class)->realize (widget);

  snail_desktop_set_typing (GTK_WINDOW (widget), FALSE);
}

static void
snail_slideshow_dispose (GObject *object)
{
  g_clear_handle_id (&SNAIL_SLIDESHOW (object)->inhibit_cookie, snail_desktop_let_sleep);

  G_OBJECT_CLASS (snail_slideshow_parent_class)->dispose (object);
}

static void
snail_slideshow_finalize (GObject *object)
{
  SnailSlideshow *self = SNAIL_SLIDESHOW (object);

  g_clear_pointer (&self->lesson, snail_job_free);
  g_object_unref (self->presentation);
  g_object_unref (self->player);
  g_object_unref (self->document);

  G_OBJECT_CLASS (snail_slideshow_parent_class)->finalize (object);
}

static void
snail_slideshow_class_init (SnailSlideshowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = snail_slideshow_dispose;
  object_class->finalize = snail_slideshow_finalize;
  widget_class->realize = snail_slideshow_realize;

  g_type_ensure (SNAIL_TYPE_CANVAS);
  g_type_ensure (SNAIL_TYPE_MISTAKE_BAR);
  g_type_ensure (SNAIL_TYPE_PRESENTER_CONTROLS);
  g_type_ensure (SNAIL_TYPE_TOAST);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-slideshow.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, stage);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, stack);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, slide);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, live);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, mistake_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, canvas);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, controls);
  gtk_widget_class_bind_template_child (widget_class, SnailSlideshow, toast);
  gtk_widget_class_bind_template_child_full (widget_class, "keys", FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
}

static void
snail_slideshow_init (SnailSlideshow *self)
{
  self->document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
  self->player = snail_player_new (self->document);
  self->presentation = g_object_new (SNAIL_TYPE_PRESENTATION, NULL);
  snail_presentation_set_document (self->presentation, self->document);

  gtk_widget_init_template (GTK_WIDGET (self));
  snail_fix_button_names (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->slide), draw_cb, self, NULL);

  snail_canvas_bind (self->canvas, self->document, self->presentation);
  snail_mistake_bar_bind (self->mistake_bar, self->document, self->presentation);
  snail_presenter_controls_bind (self->controls, self->presentation, self->stage);
  snail_player_use_clock (self->player, self->stage);
  g_signal_connect_object (self->presentation, "notify::blank", G_CALLBACK (blank_changed_cb), self,
                           G_CONNECT_SWAPPED);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  snail_add_canvas_actions (self, self->canvas, self->player);
  snail_presentation_set_active (self->presentation, TRUE);
}

GtkWindow *
snail_slideshow_new (GtkWindow *owner, SnailJob *lesson, gint64 frame)
{
  SnailSlideshow *self =
      g_object_new (SNAIL_TYPE_SLIDESHOW, "application", gtk_window_get_application (owner), NULL);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (owner));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);

  self->lesson = lesson;
  show_slide (self, frame);
  snail_toast_show (self->toast, _ (SLIDE_HINT));

  /* It is not transient, as a window manager may keep a dialog from filling the screen. */
  g_signal_connect_object (owner, "destroy", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  else
    gtk_window_fullscreen (GTK_WINDOW (self));

  self->inhibit_cookie = snail_desktop_keep_awake (owner, _ ("A presentation is running"));
  return GTK_WINDOW (self);
}

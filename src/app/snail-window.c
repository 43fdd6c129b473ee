#include "config.h"

#include <glib/gi18n.h>

#include "snail-accessible.h"
#include "snail-check-window.h"
#include "snail-desktop.h"
#include "snail-text-scale.h"
#include "snail-window-private.h"

#define LEAVE_HINT N_ ("Press Esc to leave")

G_DEFINE_FINAL_TYPE (SnailWindow, snail_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
get_flag (gpointer object, const char *property)
{
  gboolean value;

  g_object_get (object, property, &value, NULL);
  return value;
}

static void
begin_presenting (SnailWindow *self)
{
  snail_find_bar_set_open (self->find_bar, FALSE);
  self->sidebar_was_shown = get_flag (self->split_view, "reveal-flap");
  g_object_set (self->split_view, "locked", TRUE, "reveal-flap", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "presenting");
  gtk_window_fullscreen (GTK_WINDOW (self));

  self->inhibit_cookie =
      snail_desktop_keep_awake (GTK_WINDOW (self), _ ("A presentation is running"));
  snail_toast_show (self->toast, _ (LEAVE_HINT));
}

static void
dismiss_leave_hint (SnailWindow *self)
{
  snail_toast_withdraw (self->toast, _ (LEAVE_HINT));
}

static void
end_presenting (SnailWindow *self)
{
  g_object_set (self->split_view, "locked", FALSE, "reveal-flap", self->sidebar_was_shown, NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "presenting");
  gtk_window_unfullscreen (GTK_WINDOW (self));
  g_clear_handle_id (&self->inhibit_cookie, snail_desktop_let_sleep);
  dismiss_leave_hint (self);
}

static void
presenting_changed_cb (SnailWindow *self)
{
  if (snail_presentation_get_active (self->presentation))
    begin_presenting (self);
  else
    end_presenting (self);

  snail_sidebar_set_shows_size (self->sidebar, snail_presentation_get_active (self->presentation));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_window_set_focus_visible (GTK_WINDOW (self), FALSE);
}

static void
size_accepted_cb (SnailWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
fullscreened_cb (SnailWindow *self)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (self)))
    snail_presentation_set_active (self->presentation, FALSE);
}

static void
square_changed_cb (SnailWindow *self)
{
  gboolean square = get_flag (self->document, "square");

  gtk_widget_set_visible (GTK_WIDGET (self->size_label), square);
  gtk_widget_set_visible (GTK_WIDGET (self->columns_entry), !square);
  snail_number_entry_set_label (self->rows_entry, square ? _ ("Size N") : _ ("Rows"));
}

static void
fill_export_menu (SnailWindow *self)
{
  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    {
      g_autofree char *label = g_strconcat (_ (format->label), "…", NULL);
      g_autofree char *action = g_strconcat ("win.export::", format->name, NULL);

      if ((format->kinds & SNAIL_JOB_PICTURE) != 0)
        g_menu_append (self->picture_formats, label, action);
      else if ((format->kinds & SNAIL_JOB_TABLE) != 0)
        g_menu_append (self->text_formats, label, action);
    }
}

static void
restore_geometry (SnailWindow *self)
{
  snail_restore_size (GTK_WINDOW (self), self->settings, "window-size");
  g_object_set (self->split_view, "reveal-flap",
                g_settings_get_boolean (self->settings, "show-sidebar"), NULL);

  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static gboolean
snail_window_close_request (GtkWindow *window)
{
  SnailWindow *self = SNAIL_WINDOW (window);

  snail_store_size (window, self->settings, "window-size");
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));

  /* A sidebar that is out of the way for the moment was not hidden by choice. */
  if (!snail_presentation_get_active (self->presentation) && !get_flag (self->split_view, "folded"))
    g_settings_set_boolean (self->settings, "show-sidebar",
                            get_flag (self->split_view, "reveal-flap"));

  if (snail_exporter_hold_window (self->exporter) ||
      (self->check_window != NULL && snail_check_window_hold (self->check_window)))
    return GDK_EVENT_STOP;

  return GTK_WINDOW_CLASS (snail_window_parent_class)->close_request (window);
}

static void
snail_window_constructed (GObject *object)
{
  G_OBJECT_CLASS (snail_window_parent_class)->constructed (object);

  /* No sooner, as "maximized" is a construct property, whose default would win. */
  restore_geometry (SNAIL_WINDOW (object));
}

static void
snail_window_dispose (GObject *object)
{
  SnailWindow *self = SNAIL_WINDOW (object);

  /* It can outlive this window by a moment, when Ctrl+Q is pressed in it. */
  if (self->check_window != NULL)
    gtk_window_set_transient_for (self->check_window, NULL);
  g_clear_pointer (&self->check_window, gtk_window_destroy);
  snail_window_cancel_opening (self);
  g_clear_handle_id (&self->inhibit_cookie, snail_desktop_let_sleep);

  G_OBJECT_CLASS (snail_window_parent_class)->dispose (object);
}

static void
snail_window_finalize (GObject *object)
{
  SnailWindow *self = SNAIL_WINDOW (object);

  g_object_unref (self->player);
  g_object_unref (self->document);
  g_object_unref (self->settings);
  g_free (self->export_message);

  G_OBJECT_CLASS (snail_window_parent_class)->finalize (object);
}

static void
snail_window_class_init (SnailWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = snail_window_constructed;
  object_class->dispose = snail_window_dispose;
  object_class->finalize = snail_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = snail_window_close_request;

  g_type_ensure (SNAIL_TYPE_CANVAS);
  g_type_ensure (SNAIL_TYPE_EXPORTER);
  g_type_ensure (SNAIL_TYPE_FIND_BAR);
  g_type_ensure (SNAIL_TYPE_MISTAKE_BAR);
  g_type_ensure (SNAIL_TYPE_NUMBER_ENTRY);
  g_type_ensure (SNAIL_TYPE_PRESENTATION);
  g_type_ensure (SNAIL_TYPE_PRESENTER_CONTROLS);
  g_type_ensure (SNAIL_TYPE_SIDEBAR);
  g_type_ensure (SNAIL_TYPE_TOAST);
  g_type_ensure (SNAIL_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, size_label);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, rows_entry);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, columns_entry);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, picture_formats);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, text_formats);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, split_view);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, find_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, mistake_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, presenter_controls);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, transport);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, exporter);
  gtk_widget_class_bind_template_child (widget_class, SnailWindow, presentation);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_leave_hint);
  gtk_widget_class_bind_template_callback (widget_class, presenting_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, fullscreened_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_accepted_cb);
}

static void
snail_window_init (SnailWindow *self)
{
  self->settings = g_settings_new (APP_ID);
  self->document = snail_document_acquire ();
  self->player = snail_player_new (self->document);

  gtk_widget_init_template (GTK_WIDGET (self));

  snail_presentation_set_document (self->presentation, self->document);
  snail_canvas_bind (self->canvas, self->document, self->presentation);
  snail_mistake_bar_bind (self->mistake_bar, self->document, self->presentation);
  snail_presenter_controls_bind (self->presenter_controls, self->presentation, self->stage);
  snail_sidebar_set_document (self->sidebar, self->document);
  snail_transport_bind (self->transport, self->document, self->player, self->canvas);
  snail_find_bar_bind (self->find_bar, self->document, self->canvas);
  snail_number_entry_bind (self->rows_entry, self->document, "rows");
  snail_number_entry_bind (self->columns_entry, self->document, "columns");
  snail_number_entry_set_label (self->columns_entry, _ ("Columns"));

  g_signal_connect_object (self->document, "notify::square", G_CALLBACK (square_changed_cb), self,
                           G_CONNECT_SWAPPED);
  square_changed_cb (self);

  fill_export_menu (self);
  snail_fix_button_names (self);
  snail_window_add_actions (self);
  snail_window_add_keys (self);
  snail_window_add_drop_target (self);

  /* From here the playback keys work at once, and a digit still goes to N. */
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
}

SnailWindow *
snail_window_new (GtkApplication *application)
{
  return g_object_new (SNAIL_TYPE_WINDOW, "application", application, NULL);
}

SnailDocument *
snail_window_get_document (SnailWindow *self)
{
  return self->document;
}

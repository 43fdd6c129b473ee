#include "config.h"

#include "window-driver.h"

#include "helpers.h"
#include "snail-application.h"
#include "snail-desktop.h"
#include "snail-file-dialog.h"

static SnailApplication *application;
static const char *chosen_path;

void
spin (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
count_frame_cb (int *n_frames, GdkFrameClock *clock)
{
  ++*n_frames;
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

void
wait_for_frames (gpointer widget, int count)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  int n_frames = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame_cb), &n_frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until (n_frames >= count);
  g_signal_handlers_disconnect_by_data (clock, &n_frames);
}

static int
open_nothing_cb (GApplication *self, GApplicationCommandLine *command_line, gpointer user_data)
{
  return EXIT_SUCCESS;
}

static gboolean
give_up_cb (gpointer user_data)
{
  g_error ("A window or a task still holds the application");
  return G_SOURCE_REMOVE;
}

int
run_window_tests (void)
{
  int status;

  snail_desktop_init ();
  application = snail_application_new ();
  g_application_set_default (G_APPLICATION (application));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  status = g_test_run ();

  /* As in the app, work that was stopped winds down first. Wine hangs if a process ends while one
   * of its threads is starting a program. */
  g_signal_connect (application, "command-line", G_CALLBACK (open_nothing_cb), NULL);
  g_timeout_add_seconds (PATIENCE / G_USEC_PER_SEC, give_up_cb, NULL);
  g_application_run (G_APPLICATION (application), 0, NULL);
  return status;
}

SnailWindow *
present_window (void)
{
  SnailWindow *window = snail_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  wait_until (gtk_widget_get_width (GTK_WIDGET (window->canvas)) > 0);
  return window;
}

SnailWindow *
start (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);

  enter_scratch_folder ();
  return present_window ();
}

void
finish (SnailWindow *window)
{
  gpointer watched[] = { window, window->canvas, window->document };

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_object_add_weak_pointer (watched[i], &watched[i]);

  gtk_window_close (GTK_WINDOW (window));
  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    wait_until (watched[i] == NULL);
}

static void
run_in_window (gconstpointer test)
{
  SnailWindow *window = start ();

  ((WindowTest) test) (window);
  finish (window);
}

void
add_window_test (const char *path, WindowTest test)
{
  g_test_add_data_func (path, test, run_in_window);
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  g_autofree char *label = NULL;

  g_object_get (widget, "label", &label, NULL);
  return label != NULL && strstr (label, text) != NULL;
}

gpointer
find (gpointer root, GType type, const char *text)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (g_type_is_a (G_OBJECT_TYPE (widget), type) && (text == NULL || has_text (widget, text)))
        return widget;

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_get_mapped (child))
          g_queue_push_tail (queue, child);
    }

  return NULL;
}

void
wait_for_label (gpointer root, const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  wait_until (find (root, GTK_TYPE_LABEL, text) != NULL);
}

void
click (gpointer root, const char *text)
{
  wait_until (find (root, GTK_TYPE_BUTTON, text) != NULL);
  g_signal_emit_by_name (find (root, GTK_TYPE_BUTTON, text), "clicked");
}

void
fire (gpointer window, const char *action)
{
  g_assert_true (is_enabled (window, action));
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  *(char **) user_data = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

char *
read_clipboard_text (gpointer widget)
{
  char *text = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, text_read_cb, &text);
  wait_until (text != NULL);
  return text;
}

void
assert_clipboard_text (gpointer widget, const char *expected)
{
  g_autofree char *text = read_clipboard_text (widget);

  g_assert_cmpstr (text, ==, expected);
}

void
copy_as (SnailWindow *window, const char *format)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.copy-as", "s", format);
  wait_until (!snail_exporter_is_busy (window->exporter));
}

gpointer
find_shown_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (item->data, type) && gtk_widget_get_visible (item->data))
      return item->data;

  return NULL;
}

AdwMessageDialog *
find_question (void)
{
  return find_shown_window (ADW_TYPE_MESSAGE_DIALOG);
}

void
answer (const char *button)
{
  wait_until (find_question () != NULL);
  click (find_question (), button);
}

void
search_for (SnailWindow *window, const char *number)
{
  fire (window, "find");
  wait_until (find (window, GTK_TYPE_SEARCH_ENTRY, NULL) != NULL);
  gtk_editable_set_text (find (window, GTK_TYPE_SEARCH_ENTRY, NULL), number);
}

const SnailFigure *
get_figure (SnailWindow *window)
{
  return snail_document_get_figure (window->document);
}

gpointer
get_control (gpointer widget, const char *id)
{
  return gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), id);
}

gpointer
get_option (SnailWindow *window, const char *id)
{
  return get_control (window->sidebar, id);
}

gboolean
is_enabled (gpointer window, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

gpointer
find_controller (gpointer widget, GType type, guint button)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type &&
          (button == 0 ||
           gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) == button))
        return controller;
    }

  g_assert_not_reached ();
}

void
drop_files (gpointer widget, const char *path, ...)
{
  g_auto (GValue) value = G_VALUE_INIT;
  GSList *files = NULL;
  gboolean is_taken = FALSE;
  va_list paths;

  va_start (paths, path);
  for (; path != NULL; path = va_arg (paths, const char *))
    files = g_slist_append (files, g_file_new_for_path (path));
  va_end (paths);

  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  g_signal_emit_by_name (find_controller (widget, GTK_TYPE_DROP_TARGET, 0), "drop", &value, 0.0,
                         0.0, &is_taken);
  g_assert_true (is_taken);
}

SnailPoint
locate_cell (SnailWindow *window, gint64 row, gint64 col)
{
  SnailView view = snail_canvas_get_view (window->canvas);
  SnailLayout layout = snail_layout_compute (get_figure (window), &view);

  return snail_box_center (snail_layout_get_cell_box (&layout, (SnailCell){ row, col }));
}

void
click_canvas (SnailWindow *window, guint button, SnailPoint point)
{
  gpointer gesture = find_controller (window->canvas, GTK_TYPE_GESTURE_CLICK, button);

  g_signal_emit_by_name (gesture, "pressed", 1, point.x, point.y);
  g_signal_emit_by_name (gesture, "released", 1, point.x, point.y);
}

static cairo_surface_t *
paint_canvas (SnailWindow *window)
{
  SnailView view = snail_canvas_get_view (window->canvas);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  snail_canvas_paint (GTK_DRAWING_AREA (window->canvas), cr, view.width, view.height, NULL);
  cairo_surface_flush (image);
  return image;
}

SnailColor
get_canvas_color (SnailWindow *window, SnailPoint point)
{
  g_autoptr (cairo_surface_t) image = paint_canvas (window);
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);

  return pixels[(int) point.y * cairo_image_surface_get_width (image) + (int) point.x] &
         SNAIL_WHITE;
}

void
set_option (SnailWindow *window, const char *name, const char *text)
{
  g_assert_true (snail_document_set_text (window->document, name, text, NULL));
}

/* The linker puts this in place of the file dialog, which the end-to-end tests use for real. */
__typeof__ (snail_file_dialog_choose) choose_path __asm__("__wrap_snail_file_dialog_choose");

void
choose_path (GtkWidget *parent,
             const char *title,
             const char *name,
             GtkSingleSelection *filters,
             GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, NULL, NULL);

  g_task_return_pointer (task, g_file_new_for_path (chosen_path), g_object_unref);
  callback (G_OBJECT (parent), G_ASYNC_RESULT (task), user_data);
}

void
choose_in_dialog (const char *path)
{
  chosen_path = path;
}

void
save_as (SnailExporter *exporter, SnailJob *job, guint kinds, const char *path)
{
  choose_in_dialog (path);
  snail_exporter_save (exporter, job, kinds);
}

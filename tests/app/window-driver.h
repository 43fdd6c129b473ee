/* Opens real windows, and finds, clicks and waits for what is in them. */

#pragma once

#include "snail-canvas-private.h"
#include "snail-window-private.h"

#define PATIENCE (G_GINT64_CONSTANT (120) * G_USEC_PER_SEC)

#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline = g_get_monotonic_time () + PATIENCE;                                          \
    while (!(condition))                                                                           \
      {                                                                                            \
        g_assert_cmpint (g_get_monotonic_time (), <, deadline);                                    \
        spin ();                                                                                   \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

/* g_test_run (), within the life of the application. No test may leave a window open. */
int run_window_tests (void);

void spin (void);
void wait_for_frames (gpointer widget, int count);
SnailWindow *present_window (void);
SnailWindow *start (void);

/* Closing must free the window and what is in it. */
void finish (SnailWindow *window);

/* Adds a test that runs between start () and finish (). */
typedef void (*WindowTest) (SnailWindow *window);
void add_window_test (const char *path, WindowTest test);

/* The first shown widget of @type, whose label, if @text is given, contains that. */
gpointer find (gpointer root, GType type, const char *text);

void wait_for_label (gpointer root, const char *text);
void click (gpointer root, const char *text);
void fire (gpointer window, const char *action);
char *read_clipboard_text (gpointer widget);
void assert_clipboard_text (gpointer widget, const char *expected);
void copy_as (SnailWindow *window, const char *format);
gpointer find_shown_window (GType type);
AdwMessageDialog *find_question (void);
void answer (const char *button);
void search_for (SnailWindow *window, const char *number);
const SnailFigure *get_figure (SnailWindow *window);
gboolean is_enabled (gpointer window, const char *action);
void set_option (SnailWindow *window, const char *name, const char *text);

/* What has this ID in the template of @widget, or of the sidebar. */
gpointer get_control (gpointer widget, const char *id);
gpointer get_option (SnailWindow *window, const char *id);

/* With a @button of 0, any controller of @type. */
gpointer find_controller (gpointer widget, GType type, guint button);

void drop_files (gpointer widget, const char *path, ...) G_GNUC_NULL_TERMINATED;

SnailPoint locate_cell (SnailWindow *window, gint64 row, gint64 col);
void click_canvas (SnailWindow *window, guint button, SnailPoint point);
SnailColor get_canvas_color (SnailWindow *window, SnailPoint point);

/* The file dialog will be answered with @path. */
void choose_in_dialog (const char *path);

/* Exports @job, and answers the file dialog with @path. */
void save_as (SnailExporter *exporter, SnailJob *job, guint kinds, const char *path);

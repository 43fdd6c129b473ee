/* What Snail and its patches to the libraries make of Windows' desktop. */

#include <gdk/win32/gdkwin32.h>

#include "run-driver.h"

static HWND
get_handle (gpointer window)
{
  return gdk_win32_surface_get_handle (gtk_native_get_surface (window));
}

static gboolean
has_input_method (SnailWindow *window)
{
  HIMC context = ImmGetContext (get_handle (window));

  return context != NULL && ImmReleaseContext (get_handle (window), context);
}

/* In Hangul mode, an input method would take P, W and B for letters. */
static void
test_input_method (SnailWindow *window)
{
  g_assert_false (has_input_method (window));
  gtk_widget_grab_focus (get_option (window, "title"));
  g_assert_true (has_input_method (window));
  fire (window, "start-presentation");
  wait_until (!has_input_method (window));
}

static void
set_light_mode (SnailWindow *window, DWORD is_light)
{
  g_assert_cmpint (
      RegSetKeyValueW (HKEY_CURRENT_USER,
                       L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                       L"AppsUseLightTheme", REG_DWORD, &is_light, sizeof is_light),
      ==, ERROR_SUCCESS);
  SendMessageW (get_handle (window), WM_SETTINGCHANGE, 0, (LPARAM) L"ImmersiveColorSet");
}

static void
test_dark_mode (SnailWindow *window)
{
  set_light_mode (window, FALSE);
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  set_light_mode (window, TRUE);
  g_assert_false (adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
test_dialog_centered (SnailWindow *window)
{
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "transient-for", window, "default-width", 400,
                                    "default-height", 300, NULL);
  RECT outer, inner;

  gtk_window_present (dialog);
  g_assert_true (GetWindowRect (get_handle (window), &outer));
  g_assert_true (GetWindowRect (get_handle (dialog), &inner));
  g_assert_cmpint (labs (inner.left + inner.right - outer.left - outer.right), <=, 2);
  g_assert_cmpint (labs (inner.top + inner.bottom - outer.top - outer.bottom), <=, 2);
  gtk_window_destroy (dialog);
}

static gboolean
allows_logout (gpointer window)
{
  return SendMessageW (get_handle (window), WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF) != 0;
}

static void
test_edits_hold_up_a_logout (void)
{
  SnailWindow *main_window = start ();
  SnailRunWindow *window = open_program_file ("a.py", RIGHT, -1);

  g_assert_true (allows_logout (window));
  type_at (window, 1, 0, "#");
  g_assert_false (allows_logout (window));
  g_assert_true (allows_logout (main_window));

  fire (window, "save");
  wait_until (!has_edits (window));
  g_assert_true (allows_logout (window));

  type_at (window, 1, 0, "#");
  g_assert_false (allows_logout (window));
  close_run_window (window);
  g_assert_true (allows_logout (main_window));
  finish (main_window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/desktop/input-method", test_input_method);
  add_window_test ("/desktop/dark-mode", test_dark_mode);
  add_window_test ("/desktop/dialog-centered", test_dialog_centered);
  g_test_add_func ("/desktop/edits-hold-up-a-logout", test_edits_hold_up_a_logout);

  return run_window_tests ();
}

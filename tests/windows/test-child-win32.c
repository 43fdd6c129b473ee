/* How Snail starts and measures a program on Windows. The program is this test itself. */

#include <glib/gstdio.h>
#include <windows.h>

#include "helpers.h"
#include "snail-child.h"

#define BUSY_SECONDS 1.0
#define PATIENCE_SECONDS 120

static SnailChild *
start (const char *behavior)
{
  g_auto (GStrv) environment = g_get_environ ();
  g_autofree char *program = NULL;
  wchar_t wide[MAX_PATH];
  SnailChild *child;

  GetModuleFileNameW (NULL, wide, G_N_ELEMENTS (wide));
  program = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  child = snail_child_start (
      (const char *[]){ program, behavior, NULL },
      &(SnailChildSetup){ g_get_tmp_dir (), "NUL", "NUL", "NUL", environment }, NULL);
  g_assert_nonnull (child);
  return child;
}

static double
count_own_seconds (void)
{
  FILETIME creation, end, kernel, user;

  g_assert_true (GetProcessTimes (GetCurrentProcess (), &creation, &end, &kernel, &user));
  return (double) ((guint64) user.dwHighDateTime << 32 | user.dwLowDateTime) / 1e7;
}

static void
work (void)
{
  for (volatile int i = 0; i < 10000000; i++)
    continue;
}

static void
test_time_is_its_own (void)
{
  g_autoptr (SnailChild) idle = start ("idle");
  g_autoptr (SnailChild) busy = start ("busy");
  g_autoptr (GTimer) timer = g_timer_new ();

  while (snail_child_get_usage (busy).seconds < BUSY_SECONDS || count_own_seconds () < BUSY_SECONDS)
    {
      g_assert_cmpfloat (g_timer_elapsed (timer, NULL), <, PATIENCE_SECONDS);
      work ();
    }

  g_assert_cmpfloat (snail_child_get_usage (idle).seconds, <, BUSY_SECONDS);
}

/* The C library opens a file so that it is inherited, and Windows removes no file that is open. */
static void
test_holds_no_other_file (void)
{
  SnailChild *child;
  FILE *file;

  file = g_fopen ("open", "w");
  g_assert_nonnull (file);
  child = start ("idle");
  g_assert_no_errno (fclose (file));
  g_assert_no_errno (g_remove ("open"));
  snail_child_free (child);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "idle") == 0)
    Sleep (INFINITE);
  while (g_strcmp0 (argv[1], "busy") == 0)
    work ();

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/child/time-is-its-own", test_time_is_its_own);
  add_folder_test ("/child/holds-no-other-file", test_holds_no_other_file);

  return g_test_run ();
}

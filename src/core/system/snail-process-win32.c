#include "config.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <io.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "snail-process.h"

/* A console refuses much more at once. */
#define CONSOLE_BYTES 8192

/* gettext would go by the format of dates and numbers, which need not be the user's language. */
static void
follow_display_language (void)
{
  char language[LOCALE_NAME_MAX_LENGTH];

  if (GetLocaleInfoA (GetUserDefaultUILanguage (), LOCALE_SISO639LANGNAME, language,
                      sizeof language) > 0)
    g_setenv ("LANGUAGE", language, FALSE);
}

static void
bind_translations (void)
{
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *folder = g_build_filename (top, "share", "locale", NULL);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);

  wbindtextdomain (GETTEXT_PACKAGE, wide);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

static void
write_all (int fd, const char *text)
{
  gssize written = 1;

  for (const char *p = text; *p != '\0' && written > 0; p += MAX (written, 0))
    written = snail_process_write (fd, p, strlen (p));
}

static void
print_cb (const char *text)
{
  write_all (STDOUT_FILENO, text);
}

static void
print_error_cb (const char *text)
{
  write_all (STDERR_FILENO, text);
}

GStrv
snail_process_init (char **argv)
{
  follow_display_language ();
  setlocale (LC_ALL, "");
  bind_translations ();

  /* Only through Fontconfig does Pango find the bundled fonts, and draw them as on Linux. */
  g_setenv ("PANGOCAIRO_BACKEND", "fontconfig", TRUE);

  /* Pipes and files carry the same bytes as on Linux. A console needs text mode for Ctrl+Z. */
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (!snail_process_is_terminal (fd))
      _setmode (fd, _O_BINARY);
  g_set_print_handler (print_cb);
  g_set_printerr_handler (print_error_cb);

  return g_win32_get_command_line ();
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
snail_process_expand (const char *argument)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *folder = g_path_get_dirname (argument);
  g_autofree char *name = g_path_get_basename (argument);
  g_autofree char *pattern = g_utf8_casefold (name, -1);
  g_autoptr (GDir) dir = strpbrk (name, "*?") != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folded = g_utf8_casefold (entry, -1);

      if (g_pattern_match_simple (pattern, folded))
        g_ptr_array_add (paths, g_str_equal (name, argument)
                                    ? g_strdup (entry)
                                    : g_build_filename (folder, entry, NULL));
    }

  /* As a shell does, so that the error names it. */
  if (paths->len == 0)
    g_ptr_array_add (paths, g_strdup (argument));

  g_ptr_array_sort (paths, compare_paths);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

/* isatty () would also take NUL for one. */
gboolean
snail_process_is_terminal (int fd)
{
  DWORD mode;

  return GetConsoleMode ((HANDLE) _get_osfhandle (fd), &mode);
}

const char *
snail_process_get_charset (void)
{
  return NULL;
}

/* A console shows UTF-16 rightly, whatever its code page. */
gssize
snail_process_write (int fd, const void *data, gsize size)
{
  g_autofree wchar_t *wide = NULL;
  glong n_bytes = 0, n_units = 0;

  if (snail_process_is_terminal (fd))
    wide = g_utf8_to_utf16 (data, (glong) MIN (size, CONSOLE_BYTES), &n_bytes, &n_units, NULL);

  if (wide != NULL && n_bytes > 0 &&
      WriteConsoleW ((HANDLE) _get_osfhandle (fd), wide, n_units, &(DWORD){ 0 }, NULL))
    return n_bytes;

  return _write (fd, data, (unsigned) MIN (size, G_MAXINT));
}

void
snail_process_catch_interrupt (void (*handler) (int))
{
  signal (SIGINT, handler);
  signal (SIGBREAK, handler);
}

void
snail_process_die_of (int signal_number)
{
  ExitProcess (STATUS_CONTROL_C_EXIT);
}

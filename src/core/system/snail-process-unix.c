#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

#include "snail-process.h"

GStrv
snail_process_init (char **argv)
{
  /* Set by `meson devenv`, so that an uninstalled build finds its translations. */
  const char *directory = g_getenv ("SNAIL_LOCALEDIR");

  setlocale (LC_ALL, "");

  /* The plain C locale would refuse a Hangul title and garble every quotation mark. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Going past a file size limit should be an error to report, not the end of the process. */
  signal (SIGXFSZ, SIG_IGN);

  return g_strdupv (argv);
}

GStrv
snail_process_expand (const char *argument)
{
  return g_strdupv ((char *[]){ (char *) argument, NULL });
}

gboolean
snail_process_is_terminal (int fd)
{
  return isatty (fd);
}

const char *
snail_process_get_charset (void)
{
  const char *charset;

  return g_get_console_charset (&charset) ? NULL : charset;
}

gssize
snail_process_write (int fd, const void *data, gsize size)
{
  return write (fd, data, size);
}

void
snail_process_catch_interrupt (void (*handler) (int))
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP };
  const struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESETHAND };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction old;

      if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction (numbers[i], &action, NULL);
    }
}

void
snail_process_die_of (int signal_number)
{
  raise (signal_number);
}

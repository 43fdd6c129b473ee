#include "snail-terminal.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "snail-export.h"
#include "snail-safe-file.h"
#include "snail-series.h"

#define PROGRESS_DELAY (G_USEC_PER_SEC / 2)
#define ERASE_LINE "\r\033[K"

typedef struct
{
  GCancellable *cancellable;
  gboolean is_wanted;
  gint64 start_time;
  int percent; /* -1 until it is shown. */
} Progress;

static volatile sig_atomic_t caught_signal;

void
snail_terminal_complain (const char *message)
{
  g_autofree char *line = g_strdelimit (g_strdup (message), "\n\r\033", ' ');

  g_printerr ("snail-cli: %s\n", line);
}

gboolean
snail_terminal_print (const char *text, GError **error)
{
  const char *charset;
  char *converted =
      g_get_console_charset (&charset)
          ? NULL
          : g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = converted != NULL ? g_bytes_new_take (converted, strlen (converted))
                                               : g_bytes_new (text, strlen (text));

  return snail_export_bytes_to_path (bytes, "-", error);
}

static void
signal_cb (int number)
{
  caught_signal = number;
}

/* The first signal lets the export unwind, which removes any draft; a second one kills. */
static void
catch_signals (void)
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP };
  const struct sigaction action = { .sa_handler = signal_cb, .sa_flags = SA_RESETHAND };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction old;

      if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction (numbers[i], &action, NULL);
    }
}

static void
progress_cb (double fraction, gpointer user_data)
{
  Progress *progress = user_data;
  int percent = (int) (100 * fraction);

  if (caught_signal != 0)
    g_cancellable_cancel (progress->cancellable);

  if (progress->is_wanted && percent != progress->percent &&
      g_get_monotonic_time () > progress->start_time + PROGRESS_DELAY)
    {
      g_autofree char *text = g_strdup_printf (_ ("Writing… %d%%"), percent);

      g_printerr (ERASE_LINE "%s", text);
      progress->percent = percent;
    }
}

static void
give_warnings (const SnailJob *job, const char *path)
{
  g_auto (GStrv) warnings = snail_job_list_warnings (job);
  g_autofree char *leftovers = snail_series_describe_leftovers (job, path);

  for (char **warning = warnings; *warning != NULL; warning++)
    snail_terminal_complain (*warning);
  if (leftovers != NULL)
    snail_terminal_complain (leftovers);
}

gboolean
snail_terminal_export (const SnailJob *job, const char *path, GError **error)
{
  gboolean to_stdout = snail_path_is_stdout (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Progress progress = { cancellable,
                        isatty (STDERR_FILENO) && !(to_stdout && isatty (STDOUT_FILENO)),
                        g_get_monotonic_time (), -1 };
  SnailMonitor monitor = { cancellable, progress_cb, &progress };
  gboolean ok;

  if (!to_stdout)
    catch_signals ();

  ok = snail_export_to_path (job, path, &monitor, error);

  if (progress.percent >= 0)
    g_printerr (ERASE_LINE);

  /* Dying of the signal tells a shell to stop its script too. */
  if (caught_signal != 0)
    raise (caught_signal);

  if (ok)
    give_warnings (job, path);

  return ok;
}

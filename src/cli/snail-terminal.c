#include "snail-terminal.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "snail-columns.h"
#include "snail-export.h"
#include "snail-process.h"
#include "snail-safe-file.h"
#include "snail-series.h"

#define PROGRESS_DELAY (G_USEC_PER_SEC / 2)

typedef struct
{
  GCancellable *cancellable;
  gboolean is_wanted;
  gint64 start_time;
  int percent; /* -1 until it is shown. */
  int width;
} Meter;

static volatile sig_atomic_t caught_signal;

void
snail_terminal_print_error (const char *message)
{
  g_autofree char *line = g_strdelimit (g_strdup (message), "\n\r\033", ' ');

  g_printerr ("snail-cli: %s\n", line);
}

gboolean
snail_terminal_print (const char *text, GError **error)
{
  const char *charset = snail_process_get_charset ();
  char *converted =
      charset == NULL ? NULL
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

static void
heed_signal_cb (double fraction, gpointer cancellable)
{
  if (caught_signal != 0)
    g_cancellable_cancel (cancellable);
}

SnailProgress
snail_terminal_begin_work (void)
{
  GCancellable *cancellable = g_cancellable_new ();

  snail_process_catch_interrupt (signal_cb);
  return (SnailProgress){ cancellable, heed_signal_cb, cancellable };
}

void
snail_terminal_end_work (SnailProgress *progress)
{
  g_clear_object (&progress->cancellable);
  if (caught_signal != 0)
    snail_process_die_of (caught_signal);
}

static void
progress_cb (double fraction, gpointer user_data)
{
  Meter *meter = user_data;
  int percent = (int) (100 * fraction);

  heed_signal_cb (fraction, meter->cancellable);

  if (meter->is_wanted && percent != meter->percent &&
      g_get_monotonic_time () > meter->start_time + PROGRESS_DELAY)
    {
      g_autofree char *text = g_strdup_printf (_ ("Writing… %d%%"), percent);

      g_printerr ("\r%s", text);
      meter->width = snail_count_columns (text);
      meter->percent = percent;
    }
}

static void
give_warnings (const SnailJob *job, const char *path)
{
  g_auto (GStrv) warnings = snail_job_list_warnings (job);
  g_autofree char *leftovers = snail_series_describe_leftovers (job, path);

  for (char **warning = warnings; *warning != NULL; warning++)
    snail_terminal_print_error (*warning);
  if (leftovers != NULL)
    snail_terminal_print_error (leftovers);
}

gboolean
snail_terminal_export (const SnailJob *job, const char *path, GError **error)
{
  gboolean to_stdout = snail_path_is_stdout (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Meter meter = { cancellable,
                  snail_process_is_terminal (STDERR_FILENO) &&
                      !(to_stdout && snail_process_is_terminal (STDOUT_FILENO)),
                  g_get_monotonic_time (), -1 };
  SnailProgress progress = { cancellable, progress_cb, &meter };
  gboolean ok;

  /* The first signal lets the export unwind, which removes any draft. */
  if (!to_stdout)
    snail_process_catch_interrupt (signal_cb);

  ok = snail_export_to_path (job, path, &progress, error);

  if (meter.percent >= 0)
    g_printerr ("\r%*s\r", meter.width, "");

  /* Dying of the signal tells a shell to stop its script too. */
  if (caught_signal != 0)
    snail_process_die_of (caught_signal);

  if (ok)
    give_warnings (job, path);

  return ok;
}

#include "snail-workshop.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

#include "snail-child.h"
#include "snail-normalize.h"
#include "snail-watcher-resources.h"

#define TOOL_SECONDS 60
#define WATCH_SECONDS 20
#define POLL_MICROSECONDS 2000

/* A watcher stops after this many lines, and sooner once a cell has changed. */
#define MAX_LINES 50000
#define LINES_AFTER_CHANGE 1000
#define LINES_PER_CELL 100

/* Of output that was cut off, this much is judged. */
#define KEPT_BYTES ((gsize) 64 * 1024)

#define MAX_LINKS 16

struct _SnailWorkshop
{
  SnailSource *source;
  const SnailMonitor *monitor;
  char *folder;
  char *tool;
  int n_commands;
};

enum
{
  INPUT,
  OUTPUT,
  ERRORS,
  EVENTS,
  N_STREAMS
};

void
snail_outcome_free (SnailOutcome *self)
{
  g_free (self->output);
  g_free (self->errors);
  g_free (self->events);
  g_free (self);
}

/* A scratch file need not survive a power cut. */
static gboolean
write_file (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static char *
read_file (const char *path, gsize most)
{
  g_autofree char *text = NULL;
  gsize size = 0;

  g_file_get_contents (path, &text, &size, NULL);
  return g_utf8_make_valid (text != NULL ? text : "", (gssize) MIN (size, most));
}

static gboolean
is_flooded (char *const *streams)
{
  GStatBuf status;

  for (int i = OUTPUT; i < N_STREAMS; i++)
    if (g_stat (streams[i], &status) == 0 &&
        status.st_size > (gint64) SNAIL_MAX_OUTPUT_MIB * 1024 * 1024)
      return TRUE;

  return FALSE;
}

static gboolean
await (SnailWorkshop *self,
       SnailChild *child,
       char *const *streams,
       double seconds,
       SnailEnding *ending,
       GError **error)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);

  for (; snail_monitor_update (self->monitor, 0, error); g_usleep (POLL_MICROSECONDS))
    {
      gboolean has_failed;
      gboolean has_ended = snail_child_has_ended (child, &has_failed);

      if (is_flooded (streams))
        *ending = SNAIL_ENDING_OUTPUT_LIMIT;
      else if (has_ended)
        *ending = has_failed ? SNAIL_ENDING_ERROR : SNAIL_ENDING_NORMAL;
      else if (g_get_monotonic_time () > deadline)
        *ending = SNAIL_ENDING_TIME_LIMIT;
      else
        continue;

      return TRUE;
    }

  return FALSE;
}

static GStrv
split_command (SnailWorkshop *self, const char *command)
{
  GStrv words = g_strsplit (command, " ", -1);
  g_autofree char *bin = g_path_get_dirname (self->tool);
  g_autofree char *home = g_path_get_dirname (bin);
  g_autofree char *name = words[0];

  words[0] = g_str_equal (name, ".") ? g_strdup (self->tool) : g_build_filename (bin, name, NULL);
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_autofree char *old = *word;
      GString *filled = g_string_new (old);

      g_string_replace (filled, "$home", home, 0);
      *word = g_string_free (filled, FALSE);
    }

  return words;
}

static SnailOutcome *
read_outcome (SnailEnding ending, char *const *streams)
{
  SnailOutcome *self = g_new (SnailOutcome, 1);
  g_autofree char *output =
      read_file (streams[OUTPUT], ending > SNAIL_ENDING_ERROR ? KEPT_BYTES : G_MAXSIZE);
  g_autofree char *errors =
      read_file (streams[ERRORS], ending <= SNAIL_ENDING_ERROR ? G_MAXSIZE : 0);

  /* In both languages, a program whose own thread has crashed exits as if all were well. */
  if (ending == SNAIL_ENDING_NORMAL && strstr (errors, "Exception in thread ") != NULL)
    ending = SNAIL_ENDING_ERROR;
  if (ending == SNAIL_ENDING_NORMAL)
    errors[0] = '\0';

  *self = (SnailOutcome){ ending, snail_normalize (output), snail_normalize (errors),
                          read_file (streams[EVENTS], G_MAXSIZE) };
  return self;
}

/* The streams lie beside the program's own folder, which has the same number. With no @input, the
 * command is a tool's and runs in the workshop itself. */
static SnailOutcome *
execute (SnailWorkshop *self,
         const char *command,
         const char *input,
         double seconds,
         GError **error)
{
  int number = g_atomic_int_add (&self->n_commands, 1);
  g_autofree char *own = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%d", self->folder, number);
  g_autofree char *output = g_strconcat (own, ".output", NULL);
  g_autofree char *errors = g_strconcat (own, ".errors", NULL);
  g_autofree char *given = g_strconcat (own, ".input", NULL);
  g_autofree char *given_name = g_path_get_basename (given);
  g_autofree char *events = g_build_filename (own, ".events", NULL);
  char *const streams[N_STREAMS] = { given, output, errors, events };
  g_auto (GStrv) argv = split_command (self, command);
  g_autoptr (SnailChild) child = NULL;
  SnailEnding ending;

  g_mkdir (own, 0700);
  if (write_file (self->folder, given_name, input != NULL ? input : "", error) &&
      write_file (own, SNAIL_INPUT_FILE, input != NULL ? input : "", error) &&
      write_file (own, self->source->toolchain->file, self->source->copy, error))
    child = snail_child_start (
        (const char *const *) argv,
        &(SnailChildFiles){ input != NULL ? own : self->folder, given, output, errors }, error);
  if (child == NULL || !await (self, child, streams, seconds, &ending, error))
    return NULL;

  g_clear_pointer (&child, snail_child_free);
  return read_outcome (ending, streams);
}

/* The programs that belong with a tool lie beside the tool itself, and not beside a link to it. */
static char *
follow_links (char *path)
{
  char *target;

  for (int i = 0; i < MAX_LINKS && (target = g_file_read_link (path, NULL)) != NULL; i++)
    {
      g_autofree char *link = path;
      g_autofree char *folder = g_path_get_dirname (link);

      path = g_canonicalize_filename (target, folder);
      g_free (target);
    }

  return path;
}

static char *
locate_tool (const SnailToolchain *toolchain, const char *name)
{
  const char *home = toolchain->home_variable != NULL ? g_getenv (toolchain->home_variable) : NULL;
  g_autofree char *at_home = home != NULL ? g_build_filename (home, "bin", name, NULL) : NULL;
  char *path = at_home != NULL ? g_find_program_in_path (at_home) : NULL;

  if (path == NULL)
    path = g_find_program_in_path (name);

  return path != NULL && toolchain->home_variable != NULL ? follow_links (path) : path;
}

static gboolean
find_tool (SnailWorkshop *self, GError **error)
{
  const SnailToolchain *toolchain = self->source->toolchain;

  for (const char *const *name = toolchain->tools; *name != NULL; name++)
    {
      g_autoptr (SnailOutcome) probed = NULL;

      self->tool = locate_tool (toolchain, *name);
      if (self->tool == NULL)
        continue;
      if (toolchain->probe == NULL)
        return TRUE;

      probed = execute (self, toolchain->probe, NULL, TOOL_SECONDS, NULL);
      if (probed != NULL && probed->ending == SNAIL_ENDING_NORMAL)
        {
          if (g_file_test (probed->output, G_FILE_TEST_IS_REGULAR))
            {
              g_free (self->tool);
              self->tool = g_steal_pointer (&probed->output);
            }
          return TRUE;
        }

      g_clear_pointer (&self->tool, g_free);
    }

  if (snail_monitor_update (self->monitor, 0, error))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ (toolchain->missing));
  return FALSE;
}

SnailWorkshop *
snail_workshop_new (SnailSource *source, const SnailMonitor *monitor, GError **error)
{
  g_autoptr (SnailWorkshop) self = g_new (SnailWorkshop, 1);
  g_autofree char *folder = g_dir_make_tmp ("snail-XXXXXX", error);

  *self = (SnailWorkshop){ snail_source_ref (source), monitor,
                           folder != NULL ? g_canonicalize_filename (folder, NULL) : NULL };
  if (folder == NULL || !write_file (folder, source->toolchain->file, source->copy, error))
    return NULL;

  for (const char *const *name = source->toolchain->watchers; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/snail/watchers/", *name, NULL);
      g_autoptr (GBytes) text =
          g_resource_lookup_data (snail_watcher_get_resource (), path, 0, NULL);

      if (!write_file (folder, *name, g_bytes_get_data (text, NULL), error))
        return NULL;
    }

  return find_tool (self, error) ? g_steal_pointer (&self) : NULL;
}

/* A link goes by itself, and whatever it leads to stays. */
/* NOLINTBEGIN(misc-no-recursion): it goes as deep as the folders do. */
static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  const char *name;

  if (g_remove (path) == 0)
    return;

  g_chmod (path, 0700);
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_clear_pointer (&folder, g_dir_close);
  g_remove (path);
}
/* NOLINTEND(misc-no-recursion) */

void
snail_workshop_free (SnailWorkshop *self)
{
  if (self->folder != NULL)
    remove_tree (self->folder);

  snail_source_unref (self->source);
  g_free (self->folder);
  g_free (self->tool);
  g_free (self);
}

SnailOutcome *
snail_workshop_compile (SnailWorkshop *self, GError **error)
{
  g_autofree char *classes = g_build_filename (self->folder, "classes", NULL);
  const char *command = self->source->toolchain->compile;

  if (command == NULL)
    return g_new0 (SnailOutcome, 1);

  g_mkdir (classes, 0700);
  return execute (self, command, NULL, TOOL_SECONDS, error);
}

SnailOutcome *
snail_workshop_run (SnailWorkshop *self, const char *input, double seconds, GError **error)
{
  return execute (self, self->source->toolchain->run, input, seconds, error);
}

SnailOutcome *
snail_workshop_watch (SnailWorkshop *self,
                      const char *input,
                      gint64 side,
                      gint64 n_cells,
                      GError **error)
{
  const SnailToolchain *toolchain = self->source->toolchain;
  g_autoptr (GString) command = g_string_new (toolchain->watch);
  g_autofree char *arguments =
      g_strdup_printf ("%s .events %" PRId64 " %" PRId64 " %d", toolchain->file, side,
                       LINES_AFTER_CHANGE + LINES_PER_CELL * n_cells, MAX_LINES);

  g_string_replace (command, "$watch", arguments, 0);
  return execute (self, command->str, input, WATCH_SECONDS, error);
}

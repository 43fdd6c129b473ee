#include "snail-runner.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "snail-child.h"
#include "snail-resource.h"
#include "snail-scratch.h"
#include "snail-tracer-resources.h"

#define MIB ((gint64) 1024 * 1024)

/* The limits of a compiler and of a tracer, which the program has no part in. */
#define TOOL_SECONDS 60
#define TRACER_SECONDS 10
#define TOOL_MIB 64

#define CLOCK_FACTOR 4
#define CLOCK_SECONDS 20

#define POLL_MICROSECONDS 1000
#define POLLS_PER_MEASURE 20

/* This much is kept of the start of output that was cut off, and of the end of the errors. */
#define KEPT_BYTES ((gsize) 256 * 1024)

#define MAX_LINKS 16

struct _SnailRunner
{
  SnailSubmission *submission;
  double time_limit;
  GCancellable *cancellable;
  SnailScratch scratch;
  GStrv environment;
  char *tool;
  int n_commands;
  gboolean has_tracer;
};

typedef struct
{
  const char *command;
  const char *more;
  const char *input; /* Without one, it is a tool that works in the scratch folder itself. */
  double seconds;
  int mib;
} Command;

/* Java reads these before any option, and says so on its standard error. */
static const char *const java_variables[] = { "_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS",
                                              "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS" };

double
snail_runner_get_clock_limit (double time_limit)
{
  return CLOCK_SECONDS + CLOCK_FACTOR * time_limit;
}

/* A scratch file need not survive a power cut. */
static gboolean
write_file (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* Each byte keeps its place, since a tracer counts them. */
static char *
read_file (const char *folder, const char *name, gsize most, gboolean from_end)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize whole = file != NULL ? g_mapped_file_get_length (file) : 0, size = MIN (whole, most);
  char *text = g_malloc0 (size + 1);

  if (size > 0)
    memcpy (text, g_mapped_file_get_contents (file) + (from_end ? whole - size : 0), size);
  for (char *p = text; !g_utf8_validate_len (p, text + size - p, (const char **) &p);)
    *p = '?';

  return text;
}

static gboolean
await (SnailRunner *self,
       SnailChild *child,
       const Command *command,
       const char *folder,
       SnailExitReason *reason,
       GError **error)
{
  gint64 deadline = g_get_monotonic_time () +
                    (gint64) (snail_runner_get_clock_limit (command->seconds) * G_USEC_PER_SEC);
  double seconds = command->seconds + self->submission->toolchain->start_seconds;

  for (int i = 1; !g_cancellable_set_error_if_cancelled (self->cancellable, error); i++)
    {
      gboolean has_failed;
      gboolean has_ended = snail_child_has_ended (child, &has_failed);
      gboolean measures = i % POLLS_PER_MEASURE == 0;
      SnailChildUsage usage =
          measures && !has_ended ? snail_child_get_usage (child) : (SnailChildUsage){ 0 };

      if ((measures || has_ended) &&
          MAX (usage.n_written, snail_folder_measure (folder)) > command->mib * MIB)
        *reason = SNAIL_EXIT_REASON_WRITE_LIMIT;
      else if (has_ended)
        *reason = has_failed ? SNAIL_EXIT_REASON_ERROR : SNAIL_EXIT_REASON_NORMAL;
      else if (usage.seconds > seconds)
        *reason = SNAIL_EXIT_REASON_TIME_LIMIT;
      else if (g_get_monotonic_time () > deadline)
        *reason = SNAIL_EXIT_REASON_CLOCK_LIMIT;
      else
        {
          g_usleep (POLL_MICROSECONDS);
          continue;
        }

      return TRUE;
    }

  return FALSE;
}

static GStrv
split_command (SnailRunner *self, const Command *command)
{
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();
  g_autoptr (GString) line = g_string_new (command->command);
  g_autofree char *bin = g_path_get_dirname (self->tool);
  g_autofree char *home = g_path_get_dirname (bin);
  g_autofree char *program = NULL;
  g_auto (GStrv) words = NULL;

  g_string_replace (line, "$more", command->more != NULL ? command->more : "", 0);
  words = g_strsplit (line->str, " ", -1);
  program = g_build_filename (bin, words[0], NULL);
  g_strv_builder_add (argv, g_str_equal (words[0], ".") ? self->tool : program);
  for (char **word = words + 1; *word != NULL; word++)
    {
      g_string_replace (g_string_assign (line, *word), "$home", home, 0);
      if (line->len > 0)
        g_strv_builder_add (argv, line->str);
    }

  return g_strv_builder_end (argv);
}

static SnailProcessResult *
run_in_folder (SnailRunner *self, const Command *command, const char *folder, GError **error)
{
  g_autofree char *input = g_build_filename (folder, ".input", NULL);
  g_autofree char *output = g_build_filename (folder, ".output", NULL);
  g_autofree char *errors = g_build_filename (folder, ".errors", NULL);
  g_auto (GStrv) argv = split_command (self, command);
  g_autoptr (SnailChild) child = NULL;
  SnailExitReason reason;

  if (write_file (folder, ".input", command->input != NULL ? command->input : "", error) &&
      write_file (folder, self->submission->toolchain->file, self->submission->copy, error))
    child =
        snail_child_start ((const char *const *) argv,
                           &(SnailChildSetup){ command->input != NULL ? folder : self->scratch.path,
                                               input, output, errors, self->environment },
                           error);
  if (child == NULL || !await (self, child, command, folder, &reason, error))
    return NULL;

  g_clear_pointer (&child, snail_child_free);
  return snail_process_result_new (
      self->submission, reason,
      read_file (folder, ".output", reason > SNAIL_EXIT_REASON_ERROR ? KEPT_BYTES : G_MAXSIZE,
                 FALSE),
      read_file (folder, ".errors", KEPT_BYTES, command->input != NULL),
      read_file (folder, ".events", G_MAXSIZE, FALSE));
}

/* Each command has a folder of its own, which goes as soon as it ends. */
static SnailProcessResult *
execute (SnailRunner *self, const Command *command, GError **error)
{
  g_autofree char *folder = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%d", self->scratch.path,
                                             g_atomic_int_add (&self->n_commands, 1));
  SnailProcessResult *result;

  g_mkdir (folder, 0700);
  result = run_in_folder (self, command, folder, error);
  snail_folder_remove (folder);
  return result;
}

static SnailProcessResult *
run_tool (SnailRunner *self, const char *command, const char *more, GError **error)
{
  return execute (self, &(Command){ command, more, NULL, TOOL_SECONDS, TOOL_MIB }, error);
}

/* The programs that belong with a tool lie beside the tool itself, and not beside a link to it. On
 * Windows, a reparse point that is no link has an empty target. */
static char *
follow_links (char *path)
{
  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL || target[0] == '\0')
        break;

      g_free (path);
      path = g_canonicalize_filename (target, folder);
    }

  return path;
}

static char *
locate_tool (const SnailToolchain *toolchain, const char *name)
{
  const char *home = toolchain->home_variable != NULL ? g_getenv (toolchain->home_variable) : NULL;
  g_autoptr (GString) folder = g_string_new (home);
  g_autofree char *at_home = NULL;
  char *path;

  /* Windows keeps the quotation marks that people type around a path with a space. */
  g_string_replace (folder, "\"", "", 0);
  at_home = g_build_filename (folder->str, "bin", name, NULL);
  path = folder->len > 0 ? g_find_program_in_path (at_home) : NULL;
  if (path == NULL)
    path = g_find_program_in_path (name);

  return path != NULL && toolchain->home_variable != NULL ? follow_links (path) : path;
}

static gboolean
find_tool (SnailRunner *self, GError **error)
{
  const SnailToolchain *toolchain = self->submission->toolchain;

  for (const char *const *name = toolchain->tools; *name != NULL; name++)
    {
      g_autoptr (SnailProcessResult) probed = NULL;

      self->tool = locate_tool (toolchain, *name);
      if (self->tool == NULL)
        continue;
      if (toolchain->probe == NULL)
        return TRUE;

      probed = run_tool (self, toolchain->probe, NULL, NULL);
      if (probed != NULL && probed->reason == SNAIL_EXIT_REASON_NORMAL)
        {
          if (g_file_test (probed->output, G_FILE_TEST_IS_REGULAR))
            {
              g_free (self->tool);
              self->tool = g_strdup (probed->output);
            }
          return TRUE;
        }

      g_clear_pointer (&self->tool, g_free);
    }

  if (!g_cancellable_set_error_if_cancelled (self->cancellable, error))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ (toolchain->missing));
  return FALSE;
}

static gboolean
write_resource (SnailRunner *self, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/snail/tracers/", name, NULL);
  g_autoptr (GBytes) text = snail_resource_read (snail_tracer_get_resource (), path);

  return write_file (self->scratch.path, name, g_bytes_get_data (text, NULL), error);
}

SnailRunner *
snail_runner_new (SnailSubmission *submission,
                  double time_limit,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (SnailRunner) self = g_new (SnailRunner, 1);
  const SnailToolchain *toolchain = submission->toolchain;

  *self = (SnailRunner){ snail_submission_ref (submission), time_limit, cancellable,
                         .environment = g_get_environ () };
  for (gsize i = 0; i < G_N_ELEMENTS (java_variables); i++)
    self->environment = g_environ_unsetenv (self->environment, java_variables[i]);

  /* On Windows, a command line cannot be trusted with a Korean name, so that goes in a file. */
  return snail_scratch_init (&self->scratch, error) &&
                 write_file (self->scratch.path, toolchain->file, submission->copy, error) &&
                 write_file (self->scratch.path, "main-class",
                             submission->main_class != NULL ? submission->main_class : "", error) &&
                 write_resource (self, toolchain->launcher, error) &&
                 write_resource (self, toolchain->tracer, error) && find_tool (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
snail_runner_free (SnailRunner *self)
{
  snail_scratch_clear (&self->scratch);
  snail_submission_unref (self->submission);
  g_strfreev (self->environment);
  g_free (self->tool);
  g_free (self);
}

gboolean
snail_runner_compile (SnailRunner *self,
                      int release,
                      int *newer_line,
                      SnailCompileError *compile_error,
                      GError **error)
{
  const char *command = self->submission->toolchain->compile;
  g_autofree char *classes = g_build_filename (self->scratch.path, "classes", NULL);
  g_autofree char *option = g_strdup_printf ("--release %d", release);
  g_auto (SnailCompileError) as_judge = { 0 };
  g_autoptr (SnailProcessResult) result = NULL;

  *newer_line = 0;
  if (command == NULL)
    return TRUE;

  g_mkdir (classes, 0700);
  result = run_tool (self, command, release > 0 ? option : NULL, error);

  /* JDK 8 itself does not know the option. */
  if (release > 0 && result != NULL && result->reason != SNAIL_EXIT_REASON_NORMAL)
    {
      snail_compile_error_read (&as_judge, self->submission, result);
      snail_process_result_unref (result);
      result = run_tool (self, command, NULL, error);
    }

  if (result == NULL)
    return FALSE;

  if (result->reason == SNAIL_EXIT_REASON_NORMAL)
    *newer_line = as_judge.line;
  else if (!snail_compile_error_read (compile_error, self->submission, result))
    {
      g_autofree char *excerpt = g_strndup (result->errors, strcspn (result->errors, "\n"));

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The compiler did not work: %s"),
                   excerpt);
      return FALSE;
    }

  return TRUE;
}

SnailProcessResult *
snail_runner_run (SnailRunner *self, const char *input, GError **error)
{
  return execute (self,
                  &(Command){ self->submission->toolchain->run, NULL, input, self->time_limit,
                              SNAIL_MAX_WRITTEN_MIB },
                  error);
}

SnailProcessResult *
snail_runner_trace (SnailRunner *self,
                    const char *input,
                    int side,
                    int max_lines,
                    gboolean is_outline,
                    GError **error)
{
  const SnailToolchain *toolchain = self->submission->toolchain;
  g_autofree char *limits = g_strdup_printf ("%d %d", side, max_lines);

  /* If the tracer does not compile, it does not run either, and the trace is just empty. */
  if (toolchain->compile_tracer != NULL && !self->has_tracer)
    {
      g_autoptr (SnailProcessResult) built =
          run_tool (self, toolchain->compile_tracer, NULL, error);

      if (built == NULL)
        return NULL;
      self->has_tracer = TRUE;
    }

  return execute (self,
                  &(Command){ is_outline ? toolchain->outline : toolchain->trace, limits, input,
                              self->time_limit + TRACER_SECONDS, TOOL_MIB },
                  error);
}

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "snail-child.h"

#define MIB ((rlim_t) 1024 * 1024)

/* These two are for a process that outlives Snail, as after SIGKILL. */
#define MAX_FILE_MIB 256
#define MAX_CPU_SECONDS 300

struct _SnailChild
{
  GSubprocess *process;
  pid_t group;
  char *brand; /* A variable that only its processes have in their environment. */
};

static void
set_limit (int resource, rlim_t value)
{
  setrlimit (resource, &(struct rlimit){ value, value });
}

static void
confine_cb (gpointer user_data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  set_limit (RLIMIT_DATA, SNAIL_CHILD_MEMORY_MIB * MIB);
  set_limit (RLIMIT_FSIZE, MAX_FILE_MIB * MIB);
  set_limit (RLIMIT_CPU, MAX_CPU_SECONDS);
  set_limit (RLIMIT_CORE, 0);
}

SnailChild *
snail_child_start (const char *const *argv, const SnailChildSetup *setup, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  GSubprocess *process;
  const char *identifier;
  SnailChild *self;

  g_subprocess_launcher_set_cwd (launcher, setup->folder);
  g_subprocess_launcher_set_environ (launcher, setup->environment);
  g_subprocess_launcher_setenv (launcher, "TMPDIR", setup->folder, TRUE);
  g_subprocess_launcher_set_stdin_file_path (launcher, setup->input);
  g_subprocess_launcher_set_stdout_file_path (launcher, setup->output);
  g_subprocess_launcher_set_stderr_file_path (launcher, setup->errors);
  g_subprocess_launcher_set_child_setup (launcher, confine_cb, NULL, NULL);

  /* Java can name a class's file in Korean only in a locale that is UTF-8. */
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "LOCPATH");

  process = g_subprocess_launcher_spawnv (launcher, argv, error);
  if (process == NULL)
    return NULL;

  identifier = g_subprocess_get_identifier (process);
  self = g_new (SnailChild, 1);
  *self = (SnailChild){ process,
                        identifier != NULL ? (pid_t) g_ascii_strtoll (identifier, NULL, 10) : 0,
                        g_strconcat ("TMPDIR=", setup->folder, NULL) };
  return self;
}

SnailChildUsage
snail_child_get_usage (SnailChild *self)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/io", self->group);
  g_autofree char *counts = NULL;
  SnailChildUsage usage = { 0 };
  struct timespec time;
  clockid_t clock;

  if (self->group > 0 && clock_getcpuclockid (self->group, &clock) == 0 &&
      clock_gettime (clock, &time) == 0)
    usage.seconds = (double) time.tv_sec + (double) time.tv_nsec / 1e9;
  if (g_file_get_contents (path, &counts, NULL, NULL) && strstr (counts, "wchar:") != NULL)
    usage.n_written = g_ascii_strtoll (strstr (counts, "wchar:") + strlen ("wchar:"), NULL, 10);

  return usage;
}

gboolean
snail_child_has_ended (SnailChild *self, gboolean *has_failed)
{
  if (g_subprocess_get_identifier (self->process) != NULL)
    return FALSE;

  *has_failed = !g_subprocess_get_successful (self->process);
  return TRUE;
}

/* A process may have left the group, as a daemon does. */
static void
kill_strays (const char *brand)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  const char *name;

  while (processes != NULL && (name = g_dir_read_name (processes)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc", name, "environ", NULL);
      g_autofree char *variables = NULL;
      gsize size;

      if (g_ascii_isdigit (name[0]) && g_file_get_contents (path, &variables, &size, NULL) &&
          memmem (variables, size, brand, strlen (brand) + 1) != NULL)
        kill ((pid_t) g_ascii_strtoll (name, NULL, 10), SIGKILL);
    }
}

void
snail_child_free (SnailChild *self)
{
  if (self->group > 0)
    kill (-self->group, SIGKILL);
  kill_strays (self->brand);

  g_subprocess_wait (self->process, NULL, NULL);
  g_object_unref (self->process);
  g_free (self->brand);
  g_free (self);
}

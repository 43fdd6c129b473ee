#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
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
snail_child_start (const char *const *argv, const SnailChildFiles *files, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  GSubprocess *process;
  const char *identifier;
  SnailChild *self;

  g_subprocess_launcher_set_cwd (launcher, files->folder);
  g_subprocess_launcher_setenv (launcher, "TMPDIR", files->folder, TRUE);
  g_subprocess_launcher_set_stdin_file_path (launcher, files->input);
  g_subprocess_launcher_set_stdout_file_path (launcher, files->output);
  g_subprocess_launcher_set_stderr_file_path (launcher, files->errors);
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
                        g_strconcat ("TMPDIR=", files->folder, NULL) };
  return self;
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

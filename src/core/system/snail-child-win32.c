#include <string.h>
#include <windows.h>

#include "snail-child.h"

/* How long to wait for killed processes to let go of their files, in milliseconds. */
#define DYING_TIME 2000

struct _SnailChild
{
  HANDLE job;
  HANDLE process;
};

/* A child inherits every handle that is open for that, so only one may start at a time. */
G_LOCK_DEFINE_STATIC (starting);

static HANDLE
open_stream (const char *path, DWORD access, DWORD creation)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  SECURITY_ATTRIBUTES inherited = { sizeof inherited, NULL, TRUE };

  return CreateFileW (wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                      &inherited, creation, FILE_ATTRIBUTE_NORMAL, NULL);
}

/* Each variable ends with a zero, and so does the list. */
static GArray *
make_environment (const char *folder)
{
  g_auto (GStrv) variables = g_environ_setenv (
      g_environ_setenv (g_get_environ (), "TMP", folder, TRUE), "TEMP", folder, TRUE);
  GArray *block = g_array_new (TRUE, FALSE, sizeof (wchar_t));

  for (char **variable = variables; *variable != NULL; variable++)
    {
      glong length = -1;
      g_autofree wchar_t *wide = g_utf8_to_utf16 (*variable, -1, NULL, &length, NULL);

      g_array_append_vals (block, wide, length + 1);
    }

  return block;
}

static gboolean
create_process (const char *const *argv,
                const SnailChildFiles *files,
                PROCESS_INFORMATION *process,
                GError **error)
{
  g_autofree char *words = g_strjoinv ("\" \"", (char **) argv);
  g_autofree char *line = g_strconcat ("\"", words, "\"", NULL);
  g_autofree wchar_t *wide_line = g_utf8_to_utf16 (line, -1, NULL, NULL, NULL);
  g_autofree wchar_t *folder = g_utf8_to_utf16 (files->folder, -1, NULL, NULL, NULL);
  g_autoptr (GArray) environment = make_environment (files->folder);
  STARTUPINFOW start = { sizeof start, .dwFlags = STARTF_USESTDHANDLES };
  gboolean ok;

  G_LOCK (starting);
  start.hStdInput = open_stream (files->input, GENERIC_READ, OPEN_EXISTING);
  start.hStdOutput = open_stream (files->output, GENERIC_WRITE, CREATE_ALWAYS);
  start.hStdError = open_stream (files->errors, GENERIC_WRITE, CREATE_ALWAYS);
  ok = CreateProcessW (NULL, wide_line, NULL, NULL, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                       environment->data, folder, &start, process);
  if (!ok)
    {
      g_autofree char *message = g_win32_error_message ((int) GetLastError ());

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", argv[0], message);
    }
  CloseHandle (start.hStdInput);
  CloseHandle (start.hStdOutput);
  CloseHandle (start.hStdError);
  G_UNLOCK (starting);

  return ok;
}

SnailChild *
snail_child_start (const char *const *argv, const SnailChildFiles *files, GError **error)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                        JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    .ProcessMemoryLimit = (SIZE_T) SNAIL_CHILD_MEMORY_MIB * 1024 * 1024,
  };
  PROCESS_INFORMATION process;
  SnailChild *self;

  if (!create_process (argv, files, &process, error))
    return NULL;

  self = g_new (SnailChild, 1);
  *self = (SnailChild){ CreateJobObjectW (NULL, NULL), process.hProcess };
  SetInformationJobObject (self->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject (self->job, self->process);
  ResumeThread (process.hThread);
  CloseHandle (process.hThread);
  return self;
}

gboolean
snail_child_has_ended (SnailChild *self, gboolean *has_failed)
{
  DWORD status = 1;

  if (WaitForSingleObject (self->process, 0) == WAIT_TIMEOUT)
    return FALSE;

  GetExitCodeProcess (self->process, &status);
  *has_failed = status != 0;
  return TRUE;
}

static gboolean
has_processes (HANDLE job)
{
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count;

  return QueryInformationJobObject (job, JobObjectBasicAccountingInformation, &count, sizeof count,
                                    NULL) &&
         count.ActiveProcesses > 0;
}

void
snail_child_free (SnailChild *self)
{
  TerminateJobObject (self->job, 1);
  WaitForSingleObject (self->process, DYING_TIME);
  for (int i = 0; i < DYING_TIME && has_processes (self->job); i += 10)
    Sleep (10);

  CloseHandle (self->process);
  CloseHandle (self->job);
  g_free (self);
}

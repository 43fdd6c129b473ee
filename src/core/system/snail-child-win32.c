#include <windows.h>

#include "snail-child.h"

/* How long to wait for killed processes to let go of their files, in milliseconds. */
#define DYING_TIME 2000

#define N_ATTRIBUTES 2

struct _SnailChild
{
  HANDLE job;
  PROCESS_INFORMATION process;
};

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
make_environment (const SnailChildSetup *setup)
{
  g_auto (GStrv) variables = g_environ_setenv (
      g_environ_setenv (g_strdupv (setup->environment), "TMP", setup->folder, TRUE), "TEMP",
      setup->folder, TRUE);
  GArray *block = g_array_new (TRUE, FALSE, sizeof (wchar_t));

  for (char **variable = variables; *variable != NULL; variable++)
    {
      glong length = -1;
      g_autofree wchar_t *wide = g_utf8_to_utf16 (*variable, -1, NULL, &length, NULL);

      g_array_append_vals (block, wide, length + 1);
    }

  return block;
}

static void
set_last_error (GError **error, const char *program)
{
  g_autofree char *message = g_win32_error_message ((int) GetLastError ());

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", program, message);
}

/* The process is in the job from its first moment, so it ends with Snail whenever that ends. It
 * inherits its own streams, and no file that another thread has open. */
static gboolean
create_process (SnailChild *self,
                const char *const *argv,
                const SnailChildSetup *setup,
                GError **error)
{
  g_autofree char *words = g_strjoinv ("\" \"", (char **) argv);
  g_autofree char *line = g_strconcat ("\"", words, "\"", NULL);
  g_autofree wchar_t *wide_line = g_utf8_to_utf16 (line, -1, NULL, NULL, NULL);
  g_autofree wchar_t *folder = g_utf8_to_utf16 (setup->folder, -1, NULL, NULL, NULL);
  g_autoptr (GArray) environment = make_environment (setup);
  g_autofree void *attributes = NULL;
  HANDLE streams[] = { open_stream (setup->input, GENERIC_READ, OPEN_EXISTING),
                       open_stream (setup->output, GENERIC_WRITE, CREATE_ALWAYS),
                       open_stream (setup->errors, GENERIC_WRITE, CREATE_ALWAYS) };
  STARTUPINFOEXW start = { { sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = streams[0],
                             .hStdOutput = streams[1], .hStdError = streams[2] } };
  SIZE_T size = 0;
  gboolean ok;

  InitializeProcThreadAttributeList (NULL, N_ATTRIBUTES, 0, &size);
  start.lpAttributeList = attributes = g_malloc0 (size);
  ok = InitializeProcThreadAttributeList (attributes, N_ATTRIBUTES, 0, &size) &&
       UpdateProcThreadAttribute (attributes, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &self->job,
                                  sizeof self->job, NULL, NULL) &&
       UpdateProcThreadAttribute (attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                  sizeof streams, NULL, NULL) &&
       CreateProcessW (NULL, wide_line, NULL, NULL, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                       environment->data, folder, &start.StartupInfo, &self->process);
  if (!ok)
    set_last_error (error, argv[0]);

  DeleteProcThreadAttributeList (attributes);
  for (gsize i = 0; i < G_N_ELEMENTS (streams); i++)
    CloseHandle (streams[i]);

  return ok;
}

SnailChild *
snail_child_start (const char *const *argv, const SnailChildSetup *setup, GError **error)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                        JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    .ProcessMemoryLimit = (SIZE_T) SNAIL_CHILD_MEMORY_MIB * 1024 * 1024,
  };
  SnailChild child = { CreateJobObjectW (NULL, NULL) };

  if (!SetInformationJobObject (child.job, JobObjectExtendedLimitInformation, &limits,
                                sizeof limits))
    set_last_error (error, argv[0]);
  else if (create_process (&child, argv, setup, error))
    return g_memdup2 (&child, sizeof child);

  CloseHandle (child.job);
  return NULL;
}

static double
to_seconds (FILETIME time)
{
  return (double) ((guint64) time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

SnailChildUsage
snail_child_get_usage (SnailChild *self)
{
  JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION job = { 0 };
  FILETIME start, end, kernel = { 0 }, user = { 0 };

  /* Wine keeps an account only of a thread. Asked about a process, it gives the caller's times. */
  QueryInformationJobObject (self->job, JobObjectBasicAndIoAccountingInformation, &job, sizeof job,
                             NULL);
  GetThreadTimes (self->process.hThread, &start, &end, &kernel, &user);
  return (SnailChildUsage){ MAX (to_seconds (kernel) + to_seconds (user),
                                 (double) (job.BasicInfo.TotalKernelTime.QuadPart +
                                           job.BasicInfo.TotalUserTime.QuadPart) /
                                     1e7),
                            (gint64) job.IoInfo.WriteTransferCount };
}

gboolean
snail_child_has_ended (SnailChild *self, gboolean *has_failed)
{
  DWORD status = 1;

  if (WaitForSingleObject (self->process.hProcess, 0) == WAIT_TIMEOUT)
    return FALSE;

  GetExitCodeProcess (self->process.hProcess, &status);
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
  WaitForSingleObject (self->process.hProcess, DYING_TIME);
  for (int i = 0; i < DYING_TIME && has_processes (self->job); i += 10)
    Sleep (10);

  CloseHandle (self->process.hThread);
  CloseHandle (self->process.hProcess);
  CloseHandle (self->job);
  g_free (self);
}

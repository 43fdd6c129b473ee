#include <windows.h>

#include "snail-lock.h"

struct _SnailLock
{
  HANDLE file;
};

/* A file that is shared with nobody is a lock. */
static SnailLock *
open_lock (const char *folder, DWORD creation)
{
  g_autofree char *path = g_build_filename (folder, "lock", NULL);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  SnailLock lock = { CreateFileW (wide, GENERIC_WRITE, 0, NULL, creation, FILE_ATTRIBUTE_NORMAL,
                                  NULL) };

  return lock.file != INVALID_HANDLE_VALUE ? g_memdup2 (&lock, sizeof lock) : NULL;
}

SnailLock *
snail_lock_new (const char *folder)
{
  return open_lock (folder, CREATE_NEW);
}

void
snail_lock_free (SnailLock *self)
{
  CloseHandle (self->file);
  g_free (self);
}

/* Each user has a temporary folder of their own. */
gboolean
snail_lock_is_abandoned (const char *folder)
{
  SnailLock *lock = open_lock (folder, OPEN_EXISTING);

  if (lock == NULL)
    return FALSE;

  snail_lock_free (lock);
  return TRUE;
}

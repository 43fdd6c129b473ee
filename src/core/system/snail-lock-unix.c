#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snail-lock.h"

struct _SnailLock
{
  int fd;
};

static int
open_lock (const char *folder, int flags)
{
  g_autofree char *path = g_build_filename (folder, "lock", NULL);

  return open (path, flags | O_RDWR | O_CLOEXEC, 0600);
}

SnailLock *
snail_lock_new (const char *folder)
{
  SnailLock *self = g_new (SnailLock, 1);

  /* The file is empty until it is locked, so that nobody takes a new one for abandoned. */
  self->fd = open_lock (folder, O_CREAT);
  if (flock (self->fd, LOCK_EX) != 0 || ftruncate (self->fd, 1) != 0)
    g_clear_pointer (&self, snail_lock_free);

  return self;
}

void
snail_lock_free (SnailLock *self)
{
  close (self->fd);
  g_free (self);
}

gboolean
snail_lock_is_abandoned (const char *folder)
{
  struct stat status;
  gboolean is_abandoned;
  int fd;

  if (lstat (folder, &status) != 0 || !S_ISDIR (status.st_mode) || status.st_uid != geteuid () ||
      (fd = open_lock (folder, 0)) < 0)
    return FALSE;

  is_abandoned =
      flock (fd, LOCK_EX | LOCK_NB) == 0 && fstat (fd, &status) == 0 && status.st_size > 0;
  close (fd);
  return is_abandoned;
}

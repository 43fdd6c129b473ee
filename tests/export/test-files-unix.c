/* Links, modes, ACLs, synced folders and limits on a file's size. */

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "helpers.h"
#include "jobs.h"
#include "snail-series.h"

#define ACCESS_ACL "system.posix_acl_access"

/* What the current folder held each time that it was synced. */
static GString *synced;

/* This takes the place of the C library's, to see when a folder is synced. */
int
fsync (int fd)
{
  struct stat status, folder;

  if (synced != NULL && fstat (fd, &status) == 0 && stat (".", &folder) == 0 &&
      status.st_ino == folder.st_ino)
    {
      g_autofree char *names = list_folder ();

      g_string_append_printf (synced, "[%s]", names);
    }

  return (int) syscall (SYS_fsync, fd);
}

static void
test_link_and_mode (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_TABLE, "plain", 2, 0, 0);
  GStatBuf status;

  write_file ("real.txt", "old");
  g_assert_no_errno (g_chmod ("real.txt", 0640));
  g_assert_no_errno (symlink ("real.txt", "link.txt"));
  g_assert_no_errno (symlink ("new.txt", "dangling.txt"));
  umask (022);

  g_assert_true (snail_export_to_path (job, "link.txt", NULL, NULL));
  g_assert_true (snail_export_to_path (job, "dangling.txt", NULL, NULL));

  assert_folder ("dangling.txt link.txt new.txt real.txt");
  assert_file ("real.txt", "1 2\n4 3\n");
  g_assert_true (g_file_test ("link.txt", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_stat ("real.txt", &status) == 0 && (status.st_mode & 0777) == 0640);
  g_assert_true (g_stat ("new.txt", &status) == 0 && (status.st_mode & 0777) == 0644);
}

static void
test_acl (void)
{
  /* As the kernel stores it: a version, then a tag, permissions and an id for each entry. */
  static const char acl[] = "\x02\0\0\0"
                            "\x01\0\x06\0\xff\xff\xff\xff"  /* The owner reads and writes, */
                            "\x02\0\x06\0\0\0\0\0"          /* and so does user 0. */
                            "\x04\0\x04\0\xff\xff\xff\xff"  /* The group only reads, */
                            "\x10\0\x06\0\xff\xff\xff\xff"  /* though the mask allows more. */
                            "\x20\0\x00\0\xff\xff\xff\xff"; /* Others get nothing. */
  const gsize size = sizeof acl - 1;
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_TABLE, "plain", 1, 0, 0);
  char found[sizeof acl];
  gssize found_size;

  write_file ("shared.txt", "old");
  write_file ("private.txt", "old");
  if (setxattr ("shared.txt", ACCESS_ACL, acl, size, 0) != 0)
    {
      g_assert_cmpint (errno, ==, ENOTSUP);
      g_test_skip ("The file system has no ACLs");
      return;
    }

  g_assert_true (snail_export_to_path (job, "shared.txt", NULL, NULL));
  assert_file ("shared.txt", "1\n");
  found_size = getxattr ("shared.txt", ACCESS_ACL, found, sizeof found);
  g_assert_cmpmem (found, found_size, acl, size);

  /* A folder's default is for new files, and must not open up an old one. */
  g_assert_no_errno (setxattr (".", "system.posix_acl_default", acl, size, 0));
  g_assert_true (snail_export_to_path (job, "private.txt", NULL, NULL));
  g_assert_true (snail_export_to_path (job, "new.txt", NULL, NULL));
  g_assert_cmpint (getxattr ("private.txt", ACCESS_ACL, NULL, 0), <, 0);
  g_assert_cmpint (getxattr ("new.txt", ACCESS_ACL, NULL, 0), ==, size);
}

static void
test_folder_synced (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_SERIES, "png", 2, 64, 64);
  g_autoptr (GString) record = g_string_new (NULL);

  synced = record;
  g_assert_true (snail_export_to_path (job, "a.png", NULL, NULL));
  synced = NULL;
  g_assert_cmpstr (record->str, ==, "[a-01.png a-02.png a-03.png]");
}

static void
assert_fails_cleanly (const SnailJob *job)
{
  g_autofree char *path = g_strconcat ("a", job->format->extension, NULL);
  const char *old = snail_series_has_many_files (job) ? "a-01.png" : path;
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  write_file (old, "old");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 500, usual.rlim_max }));
  snail_export_to_path (job, path, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  assert_left_alone (old, error, "File too large");
}

static void
test_full_disk (void)
{
  signal (SIGXFSZ, SIG_IGN);
  for_each_job (assert_fails_cleanly);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/files/link-and-mode", test_link_and_mode);
  add_folder_test ("/files/acl", test_acl);
  add_folder_test ("/files/folder-synced", test_folder_synced);
  add_folder_test ("/files/full-disk", test_full_disk);

  return g_test_run ();
}

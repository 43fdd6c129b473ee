/* Files that another program has open, read-only files and devices. */

#include <glib/gstdio.h>
#include <windows.h>

#include "helpers.h"
#include "jobs.h"
#include "snail-load.h"
#include "snail-safe-file.h"
#include "snail-series.h"

/* As PowerPoint holds a deck. */
static HANDLE
hold (const char *path)
{
  HANDLE file = CreateFileA (path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);

  g_assert_true (file != INVALID_HANDLE_VALUE);
  return file;
}

static void
assert_fails_cleanly (const SnailJob *job)
{
  g_autofree char *path = g_strconcat ("a", job->format->extension, NULL);
  const char *old = snail_series_has_many_files (job) ? "a-02.png" : path;
  g_autoptr (GError) error = NULL;
  HANDLE file;

  write_file (old, "old");
  file = hold (old);
  snail_export_to_path (job, path, NULL, &error);
  CloseHandle (file);

  assert_left_alone (old, error, "is in use by another program");
}

static void
test_in_use (void)
{
  for_each_job (assert_fails_cleanly);
}

static void
hold_at_end_cb (double fraction, gpointer file)
{
  if (fraction == 1)
    *(HANDLE *) file = hold ("a-03.png");
}

/* No earlier frame may be in place by the time that the last turns out to be held. */
static void
test_opened_meanwhile (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_SERIES, "png", 2, 64, 64);
  g_autoptr (GError) error = NULL;
  HANDLE file = NULL;

  write_file ("a-03.png", "old");
  snail_export_to_path (job, "a.png", &(SnailProgress){ NULL, hold_at_end_cb, &file }, &error);
  CloseHandle (file);

  assert_left_alone ("a-03.png", error, "“a-03.png” is in use");
}

/* Gives a synced draft of "a.txt", which a virus scanner holds through @scanner. */
static SnailSafeFile *
make_held_draft (HANDLE *scanner, char **name)
{
  SnailSafeFile *file;
  g_autoptr (GDir) dir = NULL;

  enter_scratch_folder ();
  file = snail_safe_file_open ("a.txt", SNAIL_DRAFT_HIDDEN, NULL);
  g_assert_true (g_output_stream_write_all (G_OUTPUT_STREAM (file), "new", 3, NULL, NULL, NULL));
  g_assert_true (snail_safe_file_sync (file, NULL));

  dir = g_dir_open (".", 0, NULL);
  *name = g_strdup (g_dir_read_name (dir));
  *scanner = hold (*name);
  return file;
}

static gpointer
scan (gpointer scanner)
{
  g_usleep (3L * G_USEC_PER_SEC);
  CloseHandle (scanner);
  return NULL;
}

static void
test_draft_scanned (void)
{
  HANDLE scanner;
  g_autofree char *draft = NULL;
  g_autoptr (SnailSafeFile) file = make_held_draft (&scanner, &draft);
  GThread *thread = g_thread_new (NULL, scan, scanner);

  g_assert_true (snail_safe_file_commit (&file, 1, NULL));
  g_thread_join (thread);
  assert_file ("a.txt", "new");
  assert_folder ("a.txt");
}

static void
test_draft_in_use (void)
{
  HANDLE scanner;
  g_autofree char *draft = NULL;
  g_autoptr (SnailSafeFile) file = make_held_draft (&scanner, &draft);
  g_autofree char *expected = g_strdup_printf ("“%s” is in use", draft);
  g_autoptr (GError) error = NULL;

  g_assert_false (snail_safe_file_commit (&file, 1, &error));
  CloseHandle (scanner);
  g_clear_object (&file);

  assert_contains (error->message, expected);
  assert_folder ("");
}

static void
test_read_only (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_TABLE, "plain", 2, 0, 0);
  g_autoptr (GError) error = NULL;

  write_file ("a.txt", "old");
  g_assert_true (SetFileAttributesA ("a.txt", FILE_ATTRIBUTE_READONLY));
  snail_export_to_path (job, "a.txt", NULL, &error);
  g_assert_true (SetFileAttributesA ("a.txt", FILE_ATTRIBUTE_NORMAL));

  assert_left_alone ("a.txt", error, "Permission denied");
}

static void
test_device (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_TABLE, "plain", 2, 0, 0);

  g_assert_true (snail_export_to_path (job, "NUL", NULL, NULL));
  assert_folder ("");
}

/* In text mode, a line feed would gain a carriage return, and Ctrl+Z would end the file. */
static void
test_bytes_stay (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("1\n\0322\n", 5);
  g_autofree char *text = NULL;

  g_assert_true (snail_export_bytes_to_path (bytes, "달팽이.txt", NULL));
  assert_file ("달팽이.txt", "1\n\0322\n");
  text = snail_load_path ("달팽이.txt", NULL, NULL);
  assert_contains (text, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/files/in-use", test_in_use);
  add_folder_test ("/files/opened-meanwhile", test_opened_meanwhile);
  g_test_add_func ("/files/draft-scanned", test_draft_scanned);
  g_test_add_func ("/files/draft-in-use", test_draft_in_use);
  add_folder_test ("/files/read-only", test_read_only);
  add_folder_test ("/files/device", test_device);
  add_folder_test ("/files/bytes-stay", test_bytes_stay);

  return g_test_run ();
}

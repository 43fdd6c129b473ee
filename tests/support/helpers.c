#include "helpers.h"

#include <glib/gstdio.h>

static void
remove_tree (const char *path) /* NOLINT(misc-no-recursion): a scratch folder is shallow. */
{
  GDir *dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_clear_pointer (&dir, g_dir_close);
  g_assert_no_errno (g_remove (path));
}

static void
remove_folder (gpointer data)
{
  g_autofree char *folder = data;

  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
  remove_tree (folder);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks, which fails the run under ASan. */
void
enter_scratch_folder (void)
{
  char *folder = g_dir_make_tmp ("snail-test-XXXXXX", NULL);

  g_assert_nonnull (folder);
  g_assert_no_errno (g_chdir (folder));
  g_test_queue_destroy (remove_folder, folder);
}

static void
run_in_folder (gconstpointer test)
{
  enter_scratch_folder ();
  ((GTestFunc) test) ();
}

void
add_folder_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_in_folder);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
list_folder (void)
{
  g_autoptr (GDir) dir = g_dir_open (".", 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  return g_strjoinv (" ", (char **) names->pdata);
}

void
write_file (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
assert_file (const char *path, const char *text)
{
  g_autofree char *found = read_file (path);

  g_assert_cmpstr (found, ==, text);
}

void
assert_folder (const char *names)
{
  g_autofree char *found = list_folder ();

  g_assert_cmpstr (found, ==, names);
}

void
add_unix_test (const char *path, GTestFunc test)
{
  if (g_getenv ("SNAIL_TEST_WINDOWS") == NULL)
    g_test_add_func (path, test);
}

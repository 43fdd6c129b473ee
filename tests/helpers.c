#include "helpers.h"

#include <glib/gstdio.h>

void
enter_scratch_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "scratch", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_chdir (folder));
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

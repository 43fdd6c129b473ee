#include "snail-roster.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-toolchain.h"

/* Folders lie this far below the class: 0 is its own, and this is a student's. */
#define STUDENT_DEPTH 1

static const char *const outputs[] = { ".txt", ".out", NULL };
static const char *const archives[] = { ".zip", ".7z",  ".rar", ".tar", ".tar.gz",
                                        ".tgz", ".alz", ".egg", NULL };
static const char *const other_languages[] = { ".c",  ".cc", ".cpp",   ".cxx", ".cs",
                                               ".js", ".kt", ".ipynb", NULL };

/* Tools make these, and none is a student's program. */
static const char *const generated[] = { "__MACOSX",         "__pycache__",       "__init__.py",
                                         "module-info.java", "package-info.java", NULL };

typedef struct
{
  GArray *roster;
  SnailWork work;
  GCancellable *cancellable;
  guint n_seen;
  guint n_found; /* The entries that say more than that a folder has nothing to judge. */
} Search;

/* The length of @name without the one of @extensions that it has, or else 0. */
static gsize
measure_stem (const char *name, const char *const *extensions)
{
  gsize length = strlen (name);

  for (; *extensions != NULL; extensions++)
    if (length > strlen (*extensions) &&
        g_ascii_strcasecmp (name + length - strlen (*extensions), *extensions) == 0)
      return length - strlen (*extensions);

  return 0;
}

gboolean
snail_path_is_archive (const char *path)
{
  return measure_stem (path, archives) > 0;
}

static gboolean
is_judged (const Search *self, const char *name)
{
  return self->work == SNAIL_WORK_PROGRAM ? snail_toolchain_for_path (name) != NULL
                                          : measure_stem (name, outputs) > 0;
}

static void
add_entry (Search *self, const char *path, const char *refusal)
{
  SnailRosterEntry entry = { g_strdup (path) };

  if (refusal != NULL)
    entry.error = g_error_new_literal (SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, refusal);
  g_array_append_val (self->roster, entry);
}

static void
add_found (Search *self, const char *path, const char *refusal)
{
  add_entry (self, path, refusal);
  self->n_found++;
}

static void
add_file (Search *self, const char *path)
{
  add_found (self, path,
             snail_path_is_archive (path)
                 ? _ ("This is an archive; unpack it, and give Snail the folder")
                 : NULL);
}

static gboolean
may_go_on (const Search *self, GError **error)
{
  if (self->roster->len <= SNAIL_MAX_CLASS_FILES && self->n_seen <= SNAIL_MAX_CLASS_ENTRIES)
    return !g_cancellable_set_error_if_cancelled (self->cancellable, error);

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("A class can have up to %s files to judge, among %s of any kind; choose a smaller folder"),
      snail_group_digits (SNAIL_MAX_CLASS_FILES).text,
      snail_group_digits (SNAIL_MAX_CLASS_ENTRIES).text);
  return FALSE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name (*(GFileInfo **) a),
                 g_file_info_get_name (*(GFileInfo **) b));
}

/* Python's own environments hold thousands of programs. */
static gboolean
is_left_out (GFile *file, GFileInfo *info)
{
  const char *name = g_file_info_get_name (info);
  g_autoptr (GFile) sign = g_file_get_child (file, "pyvenv.cfg");

  return name[0] == '.' || g_file_info_get_is_hidden (info) || g_strv_contains (generated, name) ||
         (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY &&
          g_file_query_exists (sign, NULL));
}

/* Returns GFileInfos, in an order that is the same in every locale. */
static GPtrArray *
read_folder (Search *self, const char *path, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::type,standard::is-hidden,standard::is-symlink",
      G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, error))
    {
      if (info == NULL || ++self->n_seen > SNAIL_MAX_CLASS_ENTRIES)
        {
          g_ptr_array_sort (infos, compare_names);
          return g_steal_pointer (&infos);
        }
      if (!is_left_out (child, info))
        g_ptr_array_add (infos, g_object_ref (info));
    }

  return NULL;
}

/* Whether @name has one of @extensions, and nothing beside it stands for the same work, as the
 * folder does that an archive was unpacked into. */
static gboolean
stands_alone (const Search *self,
              const GPtrArray *infos,
              const char *name,
              const char *const *extensions)
{
  gsize stem = measure_stem (name, extensions);

  for (guint i = 0; stem > 0 && i < infos->len; i++)
    {
      const char *other = g_file_info_get_name (infos->pdata[i]);

      if (strncmp (name, other, stem) == 0 &&
          (other[stem] == '\0' || (other[stem] == '.' && is_judged (self, other))))
        return FALSE;
    }

  return stem > 0;
}

/* NOLINTBEGIN(misc-no-recursion): these go as deep as the folders do. */
static gboolean add_folder (Search *self, const char *path, int depth, GError **error);

static gboolean
add_child (Search *self,
           const char *folder,
           const GPtrArray *infos,
           GFileInfo *info,
           int depth,
           GError **error)
{
  const char *name = g_file_info_get_name (info);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GFileType type = g_file_info_get_file_type (info);

  /* A link could lead in a circle, or to programs that are not the class's. */
  if (type == G_FILE_TYPE_DIRECTORY && g_file_info_get_is_symlink (info))
    add_found (self, path, _ ("This is a link to a folder; give Snail that folder itself"));
  else if (type == G_FILE_TYPE_DIRECTORY)
    return add_folder (self, path, depth + 1, error);
  else if (type != G_FILE_TYPE_REGULAR)
    return TRUE;
  else if (is_judged (self, name) || stands_alone (self, infos, name, archives))
    add_file (self, path);
  else if (self->work == SNAIL_WORK_PROGRAM && stands_alone (self, infos, name, other_languages))
    add_entry (
        self, path,
        _ ("Snail runs only Python and Java; run this program yourself, and paste or check what it prints"));

  return may_go_on (self, error);
}

static gboolean
add_folder (Search *self, const char *path, int depth, GError **error)
{
  guint n_entries = self->roster->len, n_found = self->n_found;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) infos = read_folder (self, path, &failure);

  if (infos == NULL)
    add_found (self, path, failure->message);
  for (guint i = 0; infos != NULL && i < infos->len; i++)
    if (!add_child (self, path, infos, infos->pdata[i], depth, error))
      return FALSE;

  /* A folder within a student's may hold anything, such as pictures or what was compiled. */
  if (self->n_found == n_found && depth <= STUDENT_DEPTH)
    {
      g_array_set_size (self->roster, n_entries);
      add_entry (self, path,
                 self->work == SNAIL_WORK_PROGRAM ? _ ("The folder holds no .py or .java file")
                                                  : _ ("The folder holds no .txt or .out file"));
    }

  return may_go_on (self, error);
}
/* NOLINTEND(misc-no-recursion) */

static void
clear_entry (gpointer data)
{
  SnailRosterEntry *entry = data;

  g_free (entry->path);
  g_clear_error (&entry->error);
}

GArray *
snail_roster_new (const char *const *paths,
                  SnailWork work,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GArray) roster = g_array_new (FALSE, FALSE, sizeof (SnailRosterEntry));
  Search self = { roster, work, cancellable };

  g_array_set_clear_func (roster, clear_entry);
  for (const char *const *path = paths; *path != NULL; path++)
    {
      /* One folder is the class. Several are its students, as a wildcard names them. */
      if (!g_file_test (*path, G_FILE_TEST_IS_DIR))
        add_file (&self, *path);
      else if (!add_folder (&self, *path, paths[1] != NULL ? STUDENT_DEPTH : 0, error))
        return NULL;
    }

  return g_steal_pointer (&roster);
}

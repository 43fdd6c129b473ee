#include "snail-code-document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-decode.h"
#include "snail-error.h"
#include "snail-export.h"
#include "snail-file-encoding.h"
#include "snail-load.h"
#include "snail-normalize.h"
#include "snail-text-view.h"

#define PUBLIC_CLASS "\\bpublic\\s+(?:(?:final|abstract)\\s+)?class\\s+([\\p{L}\\w$]+)"

/* A program as it is in a file. */
typedef struct
{
  char *path;
  GBytes *bytes;
  char *text;
  SnailFileEncoding encoding;
} Version;

struct _SnailCodeDocument
{
  GtkSourceBuffer parent_instance;

  Version *saved;   /* As it was last read or written. NULL if it has no file. */
  GBytes *reported; /* What the file held when a change was last reported. */
  const SnailToolchain *toolchain;
  gboolean is_replacing;
  gboolean is_touched; /* Edited or saved since the last load began. */
};

G_DEFINE_FINAL_TYPE (SnailCodeDocument, snail_code_document, GTK_SOURCE_TYPE_BUFFER)

enum
{
  PROP_PATH = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
version_free (Version *self)
{
  g_free (self->path);
  g_bytes_unref (self->bytes);
  g_free (self->text);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Version, version_free)

static gboolean
has_long_line (const char *text)
{
  for (const char *line = text; *line != '\0'; line += *line == '\n')
    {
      gsize length = strcspn (line, "\n");

      if (g_utf8_strlen (line, (gssize) length) > SNAIL_MAX_SHOWN_CHARACTERS)
        return TRUE;
      line += length;
    }

  return FALSE;
}

/* GtkSourceView would spend half a minute on the colors of one very long line. */
static void
choose_language (SnailCodeDocument *self)
{
  g_autofree char *text = snail_code_document_dup_text (self);

  self->toolchain = snail_submission_choose_toolchain (text, snail_code_document_get_path (self));
  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (self),
      self->toolchain != NULL && !has_long_line (text)
          ? gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (),
                                                      self->toolchain->syntax)
          : NULL);
}

/* Takes over @version. */
static void
set_saved (SnailCodeDocument *self, Version *version)
{
  g_clear_pointer (&self->saved, version_free);
  g_clear_pointer (&self->reported, g_bytes_unref);
  self->saved = version;
  choose_language (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
}

static void
replace_range (SnailCodeDocument *self, int first, int last, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, first);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, last);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
replace_text (SnailCodeDocument *self, const char *text, gboolean can_undo)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start;

  self->is_replacing = TRUE;
  if (can_undo)
    replace_range (self, 0, -1, text);
  else
    gtk_text_buffer_set_text (buffer, text, -1);
  self->is_replacing = FALSE;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_buffer_set_modified (buffer, FALSE);
}

/* Not on "changed", as the highlighter is in the middle of its own update then. */
static void
snail_code_document_insert_text (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int n)
{
  GTK_TEXT_BUFFER_CLASS (snail_code_document_parent_class)->insert_text (buffer, place, text, n);

  SNAIL_CODE_DOCUMENT (buffer)->is_touched = TRUE;
  choose_language (SNAIL_CODE_DOCUMENT (buffer));
}

static void
snail_code_document_delete_range (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  GTK_TEXT_BUFFER_CLASS (snail_code_document_parent_class)->delete_range (buffer, start, end);

  SNAIL_CODE_DOCUMENT (buffer)->is_touched = TRUE;
  choose_language (SNAIL_CODE_DOCUMENT (buffer));
}

static void
snail_code_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PATH)
    g_value_set_string (value, snail_code_document_get_path (SNAIL_CODE_DOCUMENT (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_code_document_finalize (GObject *object)
{
  SnailCodeDocument *self = SNAIL_CODE_DOCUMENT (object);

  g_clear_pointer (&self->saved, version_free);
  g_clear_pointer (&self->reported, g_bytes_unref);

  G_OBJECT_CLASS (snail_code_document_parent_class)->finalize (object);
}

static void
snail_code_document_class_init (SnailCodeDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_code_document_get_property;
  object_class->finalize = snail_code_document_finalize;
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = snail_code_document_insert_text;
  GTK_TEXT_BUFFER_CLASS (klass)->delete_range = snail_code_document_delete_range;

  properties[PROP_PATH] =
      g_param_spec_string ("path", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

/* Opening a file is no edit, not even for a moment. */
static void
modified_changed_cb (SnailCodeDocument *self)
{
  if (self->is_replacing)
    g_signal_stop_emission_by_name (self, "modified-changed");
}

static void
snail_code_document_init (SnailCodeDocument *self)
{
  g_signal_connect (self, "modified-changed", G_CALLBACK (modified_changed_cb), NULL);
}

char *
snail_code_document_dup_text (SnailCodeDocument *self)
{
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  text = gtk_text_buffer_get_text (GTK_TEXT_BUFFER (self), &start, &end, TRUE);
  return snail_normalize_line_ends (text);
}

void
snail_code_document_reset (SnailCodeDocument *self, const char *text)
{
  replace_text (self, text, FALSE);
  set_saved (self, NULL);
}

const char *
snail_code_document_get_path (SnailCodeDocument *self)
{
  return self->saved != NULL ? self->saved->path : NULL;
}

char *
snail_code_document_suggest_name (SnailCodeDocument *self)
{
  g_autofree char *text = snail_code_document_dup_text (self);
  g_autoptr (SnailSubmission) submission = NULL;
  g_autofree char *name = NULL;

  if (self->saved != NULL)
    return g_filename_display_basename (self->saved->path);

  /* javac insists on the name of a public class, whichever has the main method. */
  submission = snail_submission_new (text, NULL, NULL);
  if (submission != NULL && snail_submission_search (submission, PUBLIC_CLASS, &name) == 0)
    name = g_strdup (submission->main_class);

  return g_strconcat (name != NULL ? name : "Solution",
                      self->toolchain != NULL ? strrchr (self->toolchain->file, '.') : "", NULL);
}

static gboolean
decode (Version *version, GError **error)
{
  g_autofree char *text = NULL;
  const char *charset;

  if (g_bytes_get_size (version->bytes) > (gsize) SNAIL_MAX_EDITED_KIB * 1024)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The editor holds at most %d KiB"), SNAIL_MAX_EDITED_KIB);
      return FALSE;
    }

  text = snail_decode (version->bytes, &charset, error);
  if (text == NULL)
    return FALSE;

  version->text = snail_normalize_line_ends (text);
  version->encoding = snail_file_encoding_make (charset, text);
  return TRUE;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_autoptr (Version) version = g_new0 (Version, 1);
  GError *error = NULL;

  version->path = g_strdup (path);
  version->bytes = snail_load_bytes (path, cancellable, &error);
  if (version->bytes == NULL || !decode (version, &error))
    {
      snail_load_prefix_error (&error, path);
      g_task_return_error (task, error);
      return;
    }

  g_task_return_pointer (task, g_steal_pointer (&version), (GDestroyNotify) version_free);
}

void
snail_code_document_load_async (SnailCodeDocument *self,
                                const char *path,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  self->is_touched = FALSE;
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

gboolean
snail_code_document_load_finish (SnailCodeDocument *self, GAsyncResult *result, GError **error)
{
  g_autoptr (Version) version = g_task_propagate_pointer (G_TASK (result), error);

  if (version == NULL)
    return FALSE;

  if (self->is_touched)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                           _ ("Not opened, as you edited or saved the program meanwhile"));
      snail_load_prefix_error (error, version->path);
      return FALSE;
    }

  replace_text (self, version->text,
                g_strcmp0 (version->path, snail_code_document_get_path (self)) == 0);
  set_saved (self, g_steal_pointer (&version));
  return TRUE;
}

/* Python reads a file by its coding line. So that decides, if it is new or was true of the file. */
static SnailFileEncoding
choose_encoding (SnailCodeDocument *self, const char *text)
{
  SnailFileEncoding opened =
      self->saved != NULL ? self->saved->encoding : SNAIL_FILE_ENCODING_DEFAULT;
  SnailFileEncoding declared = { snail_find_declared_charset (text, NULL, NULL), FALSE,
                                 opened.line_end };
  g_autoptr (GBytes) as_declared = NULL;

  if (declared.charset == NULL || opened.charset == NULL)
    return opened;
  if (self->saved == NULL ||
      declared.charset != snail_find_declared_charset (self->saved->text, NULL, NULL))
    return declared;

  as_declared = snail_file_encoding_encode (&declared, self->saved->text, NULL);
  return as_declared != NULL && g_bytes_equal (as_declared, self->saved->bytes) ? declared : opened;
}

static void
declare_utf8 (SnailCodeDocument *self)
{
  g_autofree char *text = snail_code_document_dup_text (self);
  int start = 0, end = 0;

  snail_find_declared_charset (text, &start, &end);
  if (end > start)
    replace_range (self, start, end, "utf-8");
}

typedef struct
{
  Version *version;
  GBytes *expected; /* What the file should hold until then, or NULL. */
} Saving;

static void
saving_free (Saving *self)
{
  g_clear_pointer (&self->version, version_free);
  g_bytes_unref (self->expected);
  g_free (self);
}

/* A file that is gone, or cannot be read, has nothing to offer. */
static GBytes *
read_if_there (const char *path, GCancellable *cancellable)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? snail_load_bytes (path, cancellable, NULL)
                                                    : NULL;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  const Version *version = saving->version;
  g_autoptr (GBytes) found = saving->expected != NULL ? read_if_there (version->path, NULL) : NULL;
  GError *error = NULL;

  if (found != NULL && !g_bytes_equal (found, saving->expected))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "%s",
                             _ ("Something else has changed the file since it was opened."));
  else if (snail_export_bytes_to_path (version->bytes, version->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
snail_code_document_save_async (SnailCodeDocument *self,
                                const char *path,
                                SnailSaveFlags flags,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  Saving *saving = g_new0 (Saving, 1);
  Version *version = g_new0 (Version, 1);
  GError *error = NULL;

  self->is_touched = TRUE;
  saving->version = version;
  g_task_set_task_data (task, saving, (GDestroyNotify) saving_free);
  if ((flags & SNAIL_SAVE_OVER_CHANGES) == 0 &&
      g_strcmp0 (path, snail_code_document_get_path (self)) == 0)
    saving->expected = g_bytes_ref (self->saved->bytes);
  if ((flags & SNAIL_SAVE_AS_UTF8) != 0)
    declare_utf8 (self);

  version->path = g_strdup (path);
  version->text = snail_code_document_dup_text (self);
  version->encoding = choose_encoding (self, version->text);
  if ((flags & SNAIL_SAVE_AS_UTF8) != 0)
    version->encoding = (SnailFileEncoding){ "UTF-8", FALSE, version->encoding.line_end };

  version->bytes = snail_file_encoding_encode (&version->encoding, version->text, &error);
  if (version->bytes != NULL)
    g_task_run_in_thread (task, save_in_thread);
  else
    g_task_return_error (task, error);
}

gboolean
snail_code_document_save_finish (SnailCodeDocument *self, GAsyncResult *result, GError **error)
{
  Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autofree char *text = snail_code_document_dup_text (self);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  /* Typing goes on while the disk is busy. */
  gtk_text_buffer_set_modified (GTK_TEXT_BUFFER (self), !g_str_equal (text, saving->version->text));
  set_saved (self, g_steal_pointer (&saving->version));
  return TRUE;
}

static void
check_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_task_return_pointer (task, path != NULL ? read_if_there (path, cancellable) : NULL,
                         (GDestroyNotify) g_bytes_unref);
}

void
snail_code_document_check_file_async (SnailCodeDocument *self,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, g_strdup (snail_code_document_get_path (self)), g_free);
  g_task_run_in_thread (task, check_in_thread);
}

gboolean
snail_code_document_check_file_finish (SnailCodeDocument *self,
                                       GAsyncResult *result,
                                       GError **error)
{
  g_autoptr (GBytes) found = g_task_propagate_pointer (G_TASK (result), error);
  const char *path = g_task_get_task_data (G_TASK (result));

  if (found == NULL || g_strcmp0 (path, snail_code_document_get_path (self)) != 0 ||
      g_bytes_equal (found, self->saved->bytes))
    return FALSE;
  if (gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self)) && self->reported != NULL &&
      g_bytes_equal (found, self->reported))
    return FALSE;

  g_bytes_unref (self->reported);
  self->reported = g_steal_pointer (&found);
  return TRUE;
}

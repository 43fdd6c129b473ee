/* A student's program as it is edited: its text, its file, and how the one is kept in the other.
 * "path" notifies. Files are read and written on a worker thread.
 */

#pragma once

#include <gtksourceview/gtksource.h>

#include "snail-submission.h"

/* Enough to cut a program that is too long to run down to size. */
#define SNAIL_MAX_EDITED_KIB (2 * SNAIL_MAX_SOURCE_KIB)

typedef enum
{
  SNAIL_SAVE_AS_UTF8 = 1 << 0, /* Any coding line is changed to say so. */
  SNAIL_SAVE_OVER_CHANGES = 1 << 1,
} SnailSaveFlags;

#define SNAIL_TYPE_CODE_DOCUMENT (snail_code_document_get_type ())
G_DECLARE_FINAL_TYPE (SnailCodeDocument, snail_code_document, SNAIL, CODE_DOCUMENT, GtkSourceBuffer)

/* Its lines end in line feeds. */
char *snail_code_document_dup_text (SnailCodeDocument *self);

/* Starts afresh, with no file and no edits. */
void snail_code_document_reset (SnailCodeDocument *self, const char *text);

/* NULL until it has a file. */
const char *snail_code_document_get_path (SnailCodeDocument *self);

/* The name of its file, or else one that suits the program. */
char *snail_code_document_suggest_name (SnailCodeDocument *self);

/* A failure changes nothing. It fails with G_IO_ERROR_BUSY if the program is edited or saved
 * meanwhile. Cancel any earlier load first. Reading the same file again can be undone. */
void snail_code_document_load_async (SnailCodeDocument *self,
                                     const char *path,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
gboolean
snail_code_document_load_finish (SnailCodeDocument *self, GAsyncResult *result, GError **error);

/* Fails with G_CONVERT_ERROR if the text does not fit the file's encoding, and with
 * G_IO_ERROR_WRONG_ETAG if something else has changed the file. @flags overrule each. */
void snail_code_document_save_async (SnailCodeDocument *self,
                                     const char *path,
                                     SnailSaveFlags flags,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
gboolean
snail_code_document_save_finish (SnailCodeDocument *self, GAsyncResult *result, GError **error);

/* Finds out whether something else has changed the file. While there are edits, each such version
 * is reported once. */
void snail_code_document_check_file_async (SnailCodeDocument *self,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer user_data);
gboolean snail_code_document_check_file_finish (SnailCodeDocument *self,
                                                GAsyncResult *result,
                                                GError **error);

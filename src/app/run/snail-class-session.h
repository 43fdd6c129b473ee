/* The class that is open, and its marks so far. It emits "listed" when it has another class or
 * none, "marked" with the index of a file whose mark has come, and "changed" after either, and when
 * it starts or stops.
 */

#pragma once

#include "snail-class-table.h"

/* A whole run can take megabytes, so the later files of a large class keep only their marks. */
#define SNAIL_MAX_KEPT_RUNS 200

#define SNAIL_TYPE_CLASS_SESSION (snail_class_session_get_type ())
G_DECLARE_FINAL_TYPE (SnailClassSession, snail_class_session, SNAIL, CLASS_SESSION, GObject)

/* Lists the programs on a worker thread, and runs nothing. A failure changes nothing. */
void snail_class_session_open_async (SnailClassSession *self,
                                     const char *const *paths,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
gboolean
snail_class_session_open_finish (SnailClassSession *self, GAsyncResult *result, GError **error);
void snail_class_session_close (SnailClassSession *self);

/* Forgets the marks, and runs every program. */
void snail_class_session_start (SnailClassSession *self, const SnailCheckOptions *options);

/* The marks that have come are kept. */
void snail_class_session_stop (SnailClassSession *self);
gboolean snail_class_session_is_busy (SnailClassSession *self);

/* NULL while no class is open. */
const SnailClassTable *snail_class_session_get_table (SnailClassSession *self);

/* NULL unless the file has been run, and its run kept. */
SnailTestRun *snail_class_session_get_test_run (SnailClassSession *self, guint index);

/* The index of a file, or G_MAXUINT. @path may be NULL. */
guint snail_class_session_find (SnailClassSession *self, const char *path);

typedef struct
{
  guint n_programs;
  guint n_marked; /* Of those, like the next. */
  guint n_correct;
} SnailClassCounts;

SnailClassCounts snail_class_session_count (SnailClassSession *self);

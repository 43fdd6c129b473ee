/* Spreads independent pieces of work over the processor's cores. */

#pragma once

#include "snail-progress.h"

typedef void SnailPieceFunc (guint index, gpointer user_data, GError **error);

/* How many cores the calling thread may keep busy. A piece has only its share of them. */
guint snail_parallel_count_cores (void);

/* Calls @func for each index, on other threads, and returns once none of them is at work. Pieces
 * that have not begun are dropped after a failure. @progress is updated on the caller's thread.
 */
gboolean snail_parallel_run (guint n_pieces,
                             SnailPieceFunc *func,
                             gpointer user_data,
                             const SnailProgress *progress,
                             GError **error);

#include "snail-parallel.h"

/* Every thread loads the fonts anew, which more threads than this would not earn back. */
#define MAX_THREADS 8

typedef struct
{
  guint index;
  GError *error;
} Piece;

typedef struct
{
  SnailPieceFunc *func;
  gpointer user_data;
  GAsyncQueue *finished;
  guint n_cores; /* For each piece. */
} Work;

static GPrivate current_work;

guint
snail_parallel_count_cores (void)
{
  const Work *work = g_private_get (&current_work);

  return work != NULL ? work->n_cores : MIN (g_get_num_processors (), MAX_THREADS);
}

static void
work_in_thread (gpointer data, gpointer user_data)
{
  Piece *piece = data;
  Work *work = user_data;

  g_private_set (&current_work, work);
  work->func (piece->index, work->user_data, &piece->error);
  g_private_set (&current_work, NULL);
  g_async_queue_push (work->finished, piece);
}

gboolean
snail_parallel_run (guint n_pieces,
                    SnailPieceFunc *func,
                    gpointer user_data,
                    const SnailProgress *progress,
                    GError **error)
{
  g_autofree Piece *pieces = g_new0 (Piece, n_pieces);
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  guint n_cores = snail_parallel_count_cores ();
  Work work = { func, user_data, finished, n_cores / CLAMP (n_pieces, 1, n_cores) };
  GThreadPool *pool = g_thread_pool_new (work_in_thread, &work, (int) n_cores, FALSE, NULL);
  GError *failure = NULL;

  for (guint i = 0; i < n_pieces; i++)
    {
      pieces[i].index = i;
      g_thread_pool_push (pool, &pieces[i], NULL);
    }

  for (guint n_done = 0; n_done < n_pieces; n_done++)
    {
      const Piece *piece = g_async_queue_pop (finished);

      if (piece->error != NULL ||
          !snail_progress_update (progress, (double) n_done / n_pieces, &failure))
        break;
    }

  g_thread_pool_free (pool, TRUE, TRUE);

  /* The earliest piece's error is the one that a single thread would have met. */
  for (guint i = 0; i < n_pieces; i++)
    {
      if (failure == NULL)
        failure = pieces[i].error;
      else
        g_clear_error (&pieces[i].error);
    }

  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

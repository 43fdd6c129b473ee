/* A student's program, tried: a verdict for each size from plain runs, and a watched run of the
 * size that shows the fault best. It never changes once it is made. The calls that run it block.
 */

#pragma once

#include "snail-question.h"
#include "snail-watch.h"
#include "snail-workshop.h"

#define SNAIL_DEFAULT_TIME_LIMIT 5
#define SNAIL_MAX_TIME_LIMIT 60
#define SNAIL_MAX_TRIED_CASES 100
#define SNAIL_MAX_TRIED_CELLS 1000000

typedef struct
{
  SnailSpiral spiral;
  gint64 sought; /* Where the problem asks for a number's place. */
  SnailVerdict verdict;
} SnailTriedCase;

typedef struct
{
  SnailSource *source;
  SnailProblem problem;
  gboolean asks_seat;
  double time_limit;

  SnailVerdict verdict;
  GArray *cases;
  SnailEnding ending; /* Of the worst run, like the next two. */
  char *output;
  SnailReport *report; /* It may have no case. */

  /* If it did not compile, in the compiler's words. */
  int error_line;
  char *error_message;
  char *error_quote;

  guint shown_case;
  SnailWatch *watch; /* Of that case. NULL for a right program, or a case that is too large. */
} SnailTrial;

/* Without the question's input, every size that the problem's judge may ask for up to 10 is tried.
 * Fails if it cannot be run, but not for any fault of the program's. */
SnailTrial *snail_trial_new (SnailSource *source,
                             const SnailQuestion *question,
                             double time_limit,
                             const SnailMonitor *monitor,
                             GError **error);
SnailTrial *snail_trial_ref (SnailTrial *self);
void snail_trial_unref (SnailTrial *self);

/* Runs the same program again, to watch one of its cases. */
SnailWatch *snail_trial_watch (const SnailTrial *self,
                               guint index,
                               const SnailMonitor *monitor,
                               GError **error);

static inline const SnailTriedCase *
snail_trial_get_case (const SnailTrial *self, guint index)
{
  return &g_array_index (self->cases, SnailTriedCase, index);
}

/* Those whose verdict is @least or worse, in order and each once. */
GArray *snail_trial_list_sizes (const SnailTrial *self, SnailVerdict least);

/* Whether its judge starts the program anew for each case. */
gboolean snail_trial_takes_one_case (const SnailTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailTrial, snail_trial_unref)

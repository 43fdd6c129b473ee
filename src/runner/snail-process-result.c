#include "snail-process-result.h"

#include <string.h>

#include "snail-check.h"

#define MAX_MESSAGE_CHARACTERS 200

/* In both languages, a program whose own thread has crashed exits as if all were well. */
#define THREAD_CRASH "Exception in thread "

static char *
fetch (const GMatchInfo *match, const char *group)
{
  char *text = g_match_info_fetch_named (match, group);

  return text != NULL ? text : g_strdup ("");
}

static int
fetch_line (const GMatchInfo *match, const SnailSubmission *submission)
{
  g_autofree char *line = fetch (match, "line");

  return (int) CLAMP (g_ascii_strtoll (line, NULL, 10), 0, submission->n_lines);
}

static void
read_crash (SnailCrashReport *crash, const SnailSubmission *submission, const char *errors)
{
  g_autoptr (GMatchInfo) match = snail_start_search (submission->toolchain->crash, errors);
  g_autofree char *message = NULL;
  g_autoptr (SnailReport) console = NULL;

  if (!g_match_info_matches (match))
    {
      crash->kind = SNAIL_ERROR_EXIT_CODE;
      return;
    }

  /* The checker knows what the words mean. */
  message = fetch (match, "message");
  console = snail_check_console (message, NULL);
  if (console != NULL)
    *crash = console->crash;
  crash->kind = MAX (crash->kind, SNAIL_ERROR_OTHER);
  crash->language = submission->toolchain->language;
  crash->source_line = fetch_line (match, submission);
  crash->message =
      g_utf8_substring (message, 0, MIN (g_utf8_strlen (message, -1), MAX_MESSAGE_CHARACTERS));
}

SnailProcessResult *
snail_process_result_new (const SnailSubmission *submission,
                          SnailExitReason reason,
                          char *output,
                          char *errors,
                          char *events)
{
  SnailProcessResult *self = g_atomic_rc_box_new (SnailProcessResult);
  GString *plain = g_string_new (errors);

  g_string_replace (plain, "\r\n", "\n", 0);
  g_free (errors);
  if (reason == SNAIL_EXIT_REASON_NORMAL && strstr (plain->str, THREAD_CRASH) != NULL)
    reason = SNAIL_EXIT_REASON_ERROR;

  *self = (SnailProcessResult){ reason, output, g_string_free (plain, FALSE), events };
  if (reason == SNAIL_EXIT_REASON_ERROR)
    read_crash (&self->crash, submission, self->errors);
  return self;
}

SnailProcessResult *
snail_process_result_ref (SnailProcessResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailProcessResult *self = data;

  g_free (self->output);
  g_free (self->errors);
  g_free (self->events);
  g_free (self->crash.message);
}

void
snail_process_result_unref (SnailProcessResult *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
snail_compile_error_read (SnailCompileError *self,
                          const SnailSubmission *submission,
                          const SnailProcessResult *result)
{
  g_autoptr (GMatchInfo) match =
      result->reason == SNAIL_EXIT_REASON_ERROR
          ? snail_start_search (submission->toolchain->compile_error, result->errors)
          : NULL;
  g_autofree char *code = NULL, *caret = NULL, *detail = NULL;
  const char *own;

  if (match == NULL || !g_match_info_matches (match))
    return FALSE;

  self->line = MAX (fetch_line (match, submission), 1);
  self->message = fetch (match, "message");
  code = fetch (match, "code");
  caret = fetch (match, "caret");
  detail = fetch (match, "detail");

  /* The compiler saw the copy, whose line need not be the student's own. */
  own = submission->lines[self->line - 1];
  if (strstr (code, own + strspn (own, " \t")) != NULL && caret[0] != '\0')
    self->quote = g_strconcat (code, "\n", caret, "\n", self->message, detail, NULL);
  else
    self->quote = g_strconcat (own, "\n", self->message, detail, NULL);
  return TRUE;
}

void
snail_compile_error_clear (SnailCompileError *self)
{
  g_clear_pointer (&self->message, g_free);
  g_clear_pointer (&self->quote, g_free);
}

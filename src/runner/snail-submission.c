#include "snail-submission.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-check.h"
#include "snail-error.h"
#include "snail-normalize.h"

#define C_SIGN "(?m)^\\s*#\\s*include\\s*[<\"]|\\bvector<|\\busing namespace\\b|\\bint main ?\\("

static gboolean
is_too_long (const char *text)
{
  return strlen (text) > (gsize) SNAIL_MAX_SOURCE_KIB * 1024;
}

const SnailToolchain *
snail_submission_choose_toolchain (const char *text, const char *path)
{
  const SnailToolchain *named = path != NULL ? snail_toolchain_for_path (path) : NULL;

  if (named != NULL || g_regex_match_simple (C_SIGN, text, 0, 0))
    return named;

  for (const SnailToolchain *toolchain = snail_toolchains; toolchain->file != NULL; toolchain++)
    if (g_regex_match_simple (toolchain->sign, text, 0, 0))
      return toolchain;

  return NULL;
}

static gboolean
is_refused_as_program (const char *text, gboolean *is_refused)
{
  g_autofree char *plain = snail_normalize (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (SnailReport) report =
      snail_check (plain, &(SnailCheckOptions){ .spiral.first = 1, .is_console = TRUE }, &error);

  *is_refused = report == NULL;
  return g_error_matches (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PROGRAM);
}

/* A console may hold code too, as in a traceback, so the checker has the first word. */
gboolean
snail_text_is_program (const char *text, const char *path)
{
  g_autoptr (SnailSubmission) submission = NULL;
  gboolean is_refused;

  if (path != NULL && snail_toolchain_for_path (path) != NULL)
    return TRUE;
  if (is_too_long (text))
    return FALSE;
  if (is_refused_as_program (text, &is_refused))
    return TRUE;

  /* A comment may quote an error, and a short program has too few lines to tell by. */
  submission = snail_submission_new (text, NULL, NULL);
  return submission != NULL &&
         (is_refused || is_refused_as_program (submission->code, &is_refused));
}

static void
blank (char *text, int start, int end)
{
  for (int i = start; i < end; i++)
    text[i] = text[i] == '\n' ? '\n' : ' ';
}

/* Brackets keep a string of several lines within its statement. */
static void
blank_string (char *code, int start, int end)
{
  blank (code, start + 1, end - 1);
  if (memchr (code + start, '\n', end - start) != NULL)
    {
      code[start] = '(';
      code[end - 1] = ')';
    }
}

static gboolean
find_group (const GMatchInfo *match, const char *name, int *start, int *end)
{
  return g_match_info_fetch_named_pos (match, name, start, end) && *start >= 0;
}

static void
read_tokens (SnailSubmission *self)
{
  g_autoptr (GMatchInfo) match = snail_start_search (self->toolchain->tokens, self->text);
  int start, end;

  self->code = g_strdup (self->text);
  self->copy = g_strdup (self->text);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      if (find_group (match, "comment", &start, &end))
        blank (self->code, start, end);
      else if (find_group (match, "drop", &start, &end))
        blank (self->copy, start, end);
      else if (find_group (match, "string", &start, &end))
        blank_string (self->code, start, end);
    }
}

/* Passes the name of each file that is opened through the launcher. */
static void
wrap_file_names (SnailSubmission *self)
{
  static const char *const methods[] = { "input", "scanned", "output", "path" };
  g_autoptr (GMatchInfo) match = snail_start_search (self->toolchain->opens, self->code);
  GString *copy = g_string_new (NULL);
  int copied = 0;

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
      {
        int start, end;

        if (!find_group (match, methods[i], &start, &end))
          continue;

        g_match_info_fetch_pos (match, 0, NULL, &start);
        end = (int) (snail_code_find (self->code + start, ",") - self->code);

        /* A stream around another is left alone, as the inner one has the name. */
        if (start < copied ||
            g_regex_match_simple ("\\A\\s*(?:\\)|new\\s+[\\w.]*(?:Stream|Reader|Writer)\\b)",
                                  self->code + start, 0, 0))
          continue;

        g_string_append_len (copy, self->copy + copied, start - copied);
        g_string_append_printf (copy, "snailrunner.Launcher.%s(%.*s)", methods[i], end - start,
                                self->copy + start);
        copied = end;
      }

  g_string_append (copy, self->copy + copied);
  g_free (self->copy);
  self->copy = g_string_free (copy, FALSE);
}

/* Of the classes with a main method, a judge starts the public one, or else the one it knows. */
static void
find_main_class (SnailSubmission *self)
{
  g_autoptr (GMatchInfo) match = snail_start_search (
      "\\b(public\\s+)?(?:(?:final|abstract)\\s+)?(?:class|interface|enum)\\s+([\\w$]+)[^{]*\\{",
      self->code);
  int best = -1, outer_end = 0;

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 2);
      g_autofree char *modifier = g_match_info_fetch (match, 1);
      g_autofree char *body = NULL;
      int start, end, rank;

      g_match_info_fetch_pos (match, 0, &start, &end);
      if (start < outer_end)
        continue;

      outer_end = (int) (snail_code_find (self->code + end, "") - self->code);
      body = g_strndup (self->code + end, outer_end - end);
      rank = modifier[0] != '\0' ? 2 : g_str_equal (name, "Solution") || g_str_equal (name, "Main");
      if (rank > best && g_regex_match_simple (self->toolchain->entry, body, 0, 0))
        {
          best = rank;
          g_free (self->main_class);
          self->main_class = g_steal_pointer (&name);
          self->main_class_line = snail_submission_find_line (self, start);
        }
    }
}

SnailSubmission *
snail_submission_new (const char *text, const char *path, GError **error)
{
  g_autoptr (SnailSubmission) self = g_atomic_rc_box_new0 (SnailSubmission);

  if (is_too_long (text))
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The program is larger than the limit of %d KiB"), SNAIL_MAX_SOURCE_KIB);
      return NULL;
    }

  self->toolchain = snail_submission_choose_toolchain (text, path);
  if (self->toolchain == NULL)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("Snail runs only Python and Java; run this program yourself, and paste or check what it prints"));
      return NULL;
    }

  self->text = g_strdup (text);
  read_tokens (self);
  if (snail_submission_search (self, self->toolchain->entry, NULL) == 0)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("This is not a whole program, which reads the input and prints; for a bare function, as on LeetCode, paste or check its output"));
      return NULL;
    }

  self->lines = g_strsplit (text, "\n", -1);
  self->n_lines = (int) g_strv_length (self->lines);
  self->statements =
      snail_statements_parse (self->code, self->n_lines, self->toolchain->has_braces);
  if (self->toolchain->opens != NULL)
    wrap_file_names (self);
  if (self->toolchain->compile != NULL)
    find_main_class (self);

  return g_steal_pointer (&self);
}

SnailSubmission *
snail_submission_ref (SnailSubmission *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailSubmission *self = data;

  g_free (self->text);
  g_free (self->code);
  g_free (self->copy);
  g_strfreev (self->lines);
  g_free (self->statements);
  g_free (self->main_class);
}

void
snail_submission_unref (SnailSubmission *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

int
snail_submission_find_line (const SnailSubmission *self, int offset)
{
  int line = 1;

  for (int i = 0; i < offset; i++)
    line += self->text[i] == '\n';

  return line;
}

int
snail_submission_search (const SnailSubmission *self, const char *pattern, char **group)
{
  g_autoptr (GMatchInfo) match = snail_start_search (pattern, self->code);
  int start;

  if (!g_match_info_matches (match))
    return 0;

  if (group != NULL)
    *group = g_match_info_fetch (match, 1);
  g_match_info_fetch_pos (match, 0, &start, NULL);
  return snail_submission_find_line (self, start);
}

gboolean
snail_submission_span_matches (const SnailSubmission *self, SnailCodeSpan span, const char *pattern)
{
  g_autofree char *code = g_strndup (self->code + span.start, span.end - span.start);

  return g_regex_match_simple (pattern, code, 0, 0);
}

gboolean
snail_submission_line_matches (const SnailSubmission *self, int line, const char *pattern)
{
  return snail_submission_span_matches (self, self->statements[line].span, pattern);
}

gboolean
snail_submission_line_reads (const SnailSubmission *self, int line)
{
  return snail_submission_line_matches (self, line, self->toolchain->reads);
}

gboolean
snail_submission_line_prints (const SnailSubmission *self, int line)
{
  return snail_submission_line_matches (self, line, self->toolchain->prints);
}

gboolean
snail_submission_line_uses (const SnailSubmission *self,
                            int line,
                            const char *before,
                            const char *name,
                            const char *after)
{
  g_autofree char *word = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strconcat (before, "(?<![\\w.])", word, "(?!\\w)", after, NULL);

  return line > 0 && snail_submission_line_matches (self, line, pattern);
}

gboolean
snail_submission_line_names (const SnailSubmission *self, int line, const char *name)
{
  SnailCodeSpan span = self->statements[line].span;

  for (const char *p = self->code + span.start; p < self->code + span.end;
       p += MAX (snail_code_measure_name (p), 1))
    if (g_str_has_prefix (p, name) &&
        (snail_code_measure_name (p) == strlen (name) || p[strlen (name)] == '.'))
      return TRUE;

  return FALSE;
}

char *
snail_submission_quote (const SnailSubmission *self, SnailCodeSpan span)
{
  GString *quote = g_string_new (NULL);
  char delimiter = '\0';

  for (int i = span.start; i < span.end; i++)
    {
      char c = self->code[i];

      if (c == '"' || c == '\'')
        delimiter = (char) (delimiter == '\0' ? c : '\0');

      if (delimiter != '\0')
        g_string_append_c (quote, self->text[i]);
      else if (!g_ascii_isspace (c) && c != '\\')
        g_string_append_c (quote, c);
      else if (quote->len > 0 && quote->str[quote->len - 1] != ' ')
        g_string_append_c (quote, ' ');
    }

  return g_string_free (quote, FALSE);
}

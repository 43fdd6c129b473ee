#include "snail-source.h"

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
snail_source_choose_toolchain (const char *text, const char *path)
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
      snail_check (plain, &(SnailQuestion){ .spiral.first = 1, .is_console = TRUE }, &error);

  *is_refused = report == NULL;
  return g_error_matches (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PROGRAM);
}

/* A console may hold code too, as in a traceback, so the checker has the first word. */
gboolean
snail_text_is_program (const char *text, const char *path)
{
  g_autoptr (SnailSource) source = NULL;
  g_autofree char *code = NULL;
  gboolean is_refused;

  if (path != NULL && snail_toolchain_for_path (path) != NULL)
    return TRUE;
  if (is_too_long (text))
    return FALSE;
  if (is_refused_as_program (text, &is_refused))
    return TRUE;

  /* A comment may quote an error, and a short program has too few lines to tell by. */
  source = snail_source_new (text, NULL, NULL);
  code = source != NULL ? g_strjoinv ("\n", source->code) : NULL;
  return source != NULL && (is_refused || is_refused_as_program (code, &is_refused));
}

static void
blank (char *text, int start, int end)
{
  for (int i = start; i < end; i++)
    text[i] = text[i] == '\n' ? '\n' : ' ';
}

static gboolean
find_group (const GMatchInfo *match, const char *name, int *start, int *end)
{
  return g_match_info_fetch_named_pos (match, name, start, end) && *start >= 0;
}

static void
read_tokens (SnailSource *self, const char *text)
{
  g_autoptr (GRegex) tokens = g_regex_new (self->toolchain->tokens, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *code = g_strdup (text);
  GString *copy = g_string_new (NULL);
  int copied = 0;

  for (g_regex_match (tokens, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start, end;
      gboolean is_file = find_group (match, "file", &start, &end);

      if (is_file || find_group (match, "drop", &start, &end))
        {
          g_string_append_len (copy, text + copied, start - copied);
          g_string_append (copy, is_file ? SNAIL_INPUT_FILE : "");
          copied = end;
        }
      if (is_file && self->file_line == 0)
        for (int i = -1; i < start; i++)
          self->file_line += i < 0 || text[i] == '\n';

      g_match_info_fetch_pos (match, 0, &start, &end);
      blank (code, start, end);
    }

  self->copy = g_string_free (g_string_append (copy, text + copied), FALSE);
  self->code = g_strsplit (code, "\n", -1);
}

static gboolean
has_entry (const SnailSource *self)
{
  g_autofree char *code = g_strjoinv ("\n", self->code);

  return g_regex_match_simple (self->toolchain->entry, code, 0, 0);
}

SnailSource *
snail_source_new (const char *text, const char *path, GError **error)
{
  g_autoptr (SnailSource) self = g_atomic_rc_box_new0 (SnailSource);

  if (is_too_long (text))
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The program is larger than the limit of %d KiB"), SNAIL_MAX_SOURCE_KIB);
      return NULL;
    }

  self->toolchain = snail_source_choose_toolchain (text, path);
  if (self->toolchain == NULL)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("Snail runs only Python and Java; run this program yourself, and paste or check what it prints"));
      return NULL;
    }

  self->lines = g_strsplit (text, "\n", -1);
  self->n_lines = (int) g_strv_length (self->lines);
  read_tokens (self, text);
  if (has_entry (self))
    return g_steal_pointer (&self);

  g_set_error_literal (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
      _ ("This is not a whole program, which reads the input and prints; for a bare function, as on LeetCode, paste or check its output"));
  return NULL;
}

SnailSource *
snail_source_ref (SnailSource *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailSource *self = data;

  g_strfreev (self->lines);
  g_strfreev (self->code);
  g_free (self->copy);
}

void
snail_source_unref (SnailSource *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

#include "snail-format-errors.h"

void
snail_format_errors_clear (SnailFormatErrors *self)
{
  for (int kind = 0; kind < SNAIL_N_FORMAT_ERROR_KINDS; kind++)
    g_clear_pointer (&self->lines[kind], g_array_unref);
}

void
snail_format_errors_add (SnailFormatErrors *self, SnailFormatErrorKind kind, gint64 line)
{
  GArray *lines = self->lines[kind];

  if (lines == NULL)
    lines = self->lines[kind] = g_array_new (FALSE, FALSE, sizeof (guint));

  if (lines->len == 0 || g_array_index (lines, guint, lines->len - 1) != line)
    g_array_append_vals (lines, &(guint){ (guint) line }, 1);
}

void
snail_format_errors_add_rows (SnailFormatErrors *self,
                              SnailFormatErrorKind kind,
                              const SnailAnswer *answer)
{
  for (guint row = 0; row < answer->rows->len; row++)
    snail_format_errors_add (self, kind, snail_answer_get_row (answer, row).line);
}

void
snail_format_errors_merge (SnailFormatErrors *self, const SnailFormatErrors *later)
{
  self->header_lag = MAX (self->header_lag, later->header_lag);
  for (int kind = 0; kind < SNAIL_N_FORMAT_ERROR_KINDS; kind++)
    for (guint i = 0; later->lines[kind] != NULL && i < later->lines[kind]->len; i++)
      snail_format_errors_add (self, kind, g_array_index (later->lines[kind], guint, i));
}

SnailFormatErrorKind
snail_format_errors_get_worst (const SnailFormatErrors *self)
{
  SnailFormatErrorKind kind = 0;

  while (kind < SNAIL_N_FORMAT_ERROR_KINDS - 1 && self->lines[kind] == NULL)
    kind++;

  return kind;
}

gint64
snail_format_errors_get_line (const SnailFormatErrors *self)
{
  const GArray *lines = self->lines[snail_format_errors_get_worst (self)];
  guint first = G_MAXUINT;

  if (lines == NULL)
    return 0;

  for (guint i = 0; i < lines->len; i++)
    first = MIN (first, g_array_index (lines, guint, i));

  return first;
}

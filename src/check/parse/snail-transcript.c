#include <string.h>

#include "snail-transcript-private.h"

/* Normalized text holds no carriage return. */
#define GAP '\r'

SnailTranscript
snail_transcript_make (SnailReport *report, const char *text, const SnailCheckOptions *options)
{
  if (options->input != NULL)
    snail_judge_input_ref (options->input);

  return (SnailTranscript){ report, *options, g_strdup (text) };
}

void
snail_transcript_clear (SnailTranscript *self)
{
  g_clear_pointer (&self->options.input, snail_judge_input_unref);
  g_clear_pointer (&self->text, g_free);
}

void
snail_transcript_cut (SnailTranscript *self, const char *start, const char *end)
{
  memset (self->text + (start - self->text), GAP, end - start);
}

void
snail_transcript_skip_line (SnailTranscript *self, const SnailLine *line, SnailLabel label)
{
  snail_transcript_cut (self, line->start, line->end);
  snail_report_set_label (self->report, line->number, label);
}

void
snail_transcript_close_gaps (SnailTranscript *self)
{
  char *out = strchr (self->text, GAP);

  if (out == NULL)
    return;

  for (const char *p = out; *p != '\0'; p++)
    if (*p != GAP)
      *out++ = *p;
  *out = '\0';
}

gboolean
snail_line_is_plain (const SnailLine *line)
{
  const char *start = line->start + (*line->start == '#' && g_ascii_isdigit (line->start[1]));

  return start + strspn (start, "0123456789 \t,[]") >= line->end;
}

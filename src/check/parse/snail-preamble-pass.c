/* Cuts out what people put round an answer as they paste it: a title, a comment or a fence. */

#include <string.h>

#include "snail-lexer-private.h"
#include "snail-transcript-private.h"

static gboolean
has_header (const char *text)
{
  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    if (snail_is_header (line.start + strspn (line.start, " \t")))
      return TRUE;

  return FALSE;
}

/* One line of words, with any underlining. More would be prompts or debug output. */
static gboolean
is_output_preamble (const SnailReport *report, const SnailLine *line, SnailLineKind kind)
{
  if (snail_line_has_digit (line))
    return FALSE;

  return kind == SNAIL_LINE_RULE ? *line->start != '[' : report->preamble_line == 0;
}

/* Judge output is held to its format, so little is forgiven, and the report points that out. */
static void
cut_round_output (SnailTranscript *self)
{
  SnailReport *report = self->report;
  gboolean has_started = FALSE, is_fenced = FALSE;
  gint64 blank_line = 0;

  for (SnailLine line = SNAIL_LINE_INIT (self->text); snail_line_next (&line);)
    {
      SnailLineKind kind;

      if (line.start == line.end)
        {
          if (has_started && snail_report_get_label (report, line.number) == SNAIL_LABEL_ANSWER)
            blank_line = line.number;
          continue;
        }

      if (!self->options.is_exact && g_str_has_prefix (line.start, "```") &&
          !snail_line_has_digit (&line) && (!has_started || is_fenced))
        {
          is_fenced = !is_fenced;
          snail_transcript_skip_line (self, &line, SNAIL_LABEL_PREAMBLE);
          continue;
        }

      if (report->blank_line == 0)
        report->blank_line = blank_line;
      if (has_started)
        continue;

      kind = snail_line_classify (&line);
      has_started = kind == SNAIL_LINE_DATA || snail_line_has_header (&line);
      if (!has_started && !self->options.is_exact && is_output_preamble (report, &line, kind))
        {
          if (kind != SNAIL_LINE_RULE || report->preamble_line == 0)
            report->preamble_line = line.number;
          snail_transcript_skip_line (self, &line, SNAIL_LABEL_PREAMBLE);
        }
    }
}

/* A grid on its own may be in any notation, so all words and comments above it are forgiven. */
static void
cut_above_grid (SnailTranscript *self)
{
  for (SnailLine line = SNAIL_LINE_INIT (self->text); snail_line_next (&line);)
    {
      gsize n_hashes = strspn (line.start, "#");
      gboolean opens_list = line.start + strcspn (line.start, "[{(\n") < line.end;

      if ((n_hashes > 0 && line.start[n_hashes] == ' ') ||
          (!opens_list && snail_line_classify (&line) == SNAIL_LINE_WORDS))
        snail_transcript_skip_line (self, &line, SNAIL_LABEL_PREAMBLE);
      else if (line.start < line.end)
        break;
    }
}

void
snail_transcript_cut_preamble (SnailTranscript *self)
{
  SnailReport *report = self->report;
  gboolean asks_position = snail_judge_asks_position (self->options.problem);

  report->has_headers = !asks_position && (self->options.input != NULL || has_header (self->text));
  if (asks_position || report->has_headers)
    cut_round_output (self);
  else
    cut_above_grid (self);

  snail_transcript_close_gaps (self);
}

void
snail_transcript_cut_headers (SnailTranscript *self)
{
  for (SnailLine line = SNAIL_LINE_INIT (self->text); snail_line_next (&line);)
    {
      const char *header = snail_find_header (line.start, line.end);

      if (header == NULL)
        continue;

      snail_transcript_cut (self, header, header + strspn (header, "#-0123456789"));
      snail_format_errors_add (&self->report->format_errors, SNAIL_FORMAT_ERROR_HEADER_MISPLACED,
                               line.number);
    }

  snail_transcript_close_gaps (self);
}

/* Cuts out what a console, an IDE or a crash has added to an answer. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-rules-private.h"
#include "snail-transcript-private.h"

/* A console writes before and after the program, so a huge text is matched only at its ends. This
 * many lines hold the longest trace that Java prints. */
#define MATCHED_LINES 2000
#define MAX_MESSAGE_CHARACTERS 160

typedef enum
{
  IN_OUTPUT,
  IN_CELL,
  IN_PANEL,
} Section;

typedef struct
{
  SnailTranscript *transcript;
  SnailCrashReport *crash;
  Section section;
  gboolean is_in_trace;
  gboolean has_error_line;
  gint64 n_answer_lines;
  gint64 n_plain_lines;
  gint64 n_code_lines;
} Pass;

static void
cut_from (Pass *self, const SnailLine *line, const char *start, SnailLabel label)
{
  if (label == SNAIL_LABEL_CONSOLE)
    self->transcript->options.is_console = TRUE;
  if (label == SNAIL_LABEL_CONSOLE && start > line->start)
    label = SNAIL_LABEL_PARTLY_CONSOLE;

  snail_transcript_cut (self->transcript, start, line->end);
  snail_report_set_label (self->transcript->report, line->number, label);
}

static void
cut_before (Pass *self, const SnailLine *line, const char *end)
{
  self->section = IN_OUTPUT;
  if (end == line->end)
    cut_from (self, line, line->start, SNAIL_LABEL_CONSOLE);
  else
    snail_transcript_cut (self->transcript, line->start, end);
}

static void
keep_message (Pass *self, const SnailLine *line)
{
  const char *start = line->start + strspn (line->start, " \t");
  const char *end = start;
  g_autofree char *text = NULL;

  for (int i = 0; i < MAX_MESSAGE_CHARACTERS && end < line->end; i++)
    end = g_utf8_next_char (end);
  text = g_strndup (start, end - start);

  g_free (self->crash->message);
  self->crash->message = g_strconcat (text, end < line->end ? "…" : "", NULL);
  self->crash->line = line->number;
}

/* Java says which index was out of range, and from version 11 the array's length too. */
static void
read_index (SnailCrashReport *crash)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "ArrayIndexOutOfBoundsException: (?:Index )?(-?[0-9]{1,10})(?: out of bounds for length ([0-9]{1,10}))?",
      crash->message, 0, 0);

  crash->has_index = g_strv_length (parts) > 2;
  crash->index = crash->has_index ? g_ascii_strtoll (parts[1], NULL, 10) : 0;
  crash->length = g_strv_length (parts) > 3 ? g_ascii_strtoll (parts[2], NULL, 10) : 0;
}

/* Of all the lines about a crash, the report quotes the one that tells most. */
static void
note_crash (Pass *self, SnailLine line, const SnailRuleMatch *match)
{
  SnailCrashReport *crash = self->crash;
  gboolean is_error = match->kind == SNAIL_RULE_ERROR;
  SnailErrorKind kind = SNAIL_ERROR_NONE;

  line.start = match->start;
  if (crash->language == SNAIL_LANGUAGE_NONE)
    crash->language = match->language;
  if (match->kind != SNAIL_RULE_TRACE)
    kind = snail_rules_find_error (&line, &crash->language);
  if (kind == SNAIL_ERROR_NONE)
    kind = match->kind == SNAIL_RULE_CONSOLE ? SNAIL_ERROR_EXIT_CODE : SNAIL_ERROR_OTHER;

  /* The innermost call is the one that crashed. */
  if (match->kind == SNAIL_RULE_TRACE && match->number > 0 &&
      (crash->source_line == 0 || snail_language_get_traits (match->language)->traces_inward))
    crash->source_line = match->number;

  if (!is_error && self->has_error_line)
    return;

  if (kind > crash->kind || (is_error && !self->has_error_line))
    {
      crash->kind = kind;
      keep_message (self, &line);
      read_index (crash);
    }
  self->has_error_line = self->has_error_line || is_error;
}

static void
open_panel (Pass *self, gint64 size)
{
  SnailCheckOptions *options = &self->transcript->options;

  self->section = IN_PANEL;
  if (options->input == NULL && options->spiral.rows == 0)
    options->spiral = snail_check_options_make_square (options, size);
}

/* Returns whether the rule applies here, and so has dealt with the line. */
static gboolean
follow_rule (Pass *self, const SnailLine *line, const SnailRuleMatch *match)
{
  switch (match->kind)
    {
    case SNAIL_RULE_TRACE:
    case SNAIL_RULE_ERROR:
      note_crash (self, *line, match);
      self->section = IN_OUTPUT;
      self->is_in_trace = TRUE;
      cut_from (self, line, match->start, SNAIL_LABEL_CRASH);
      return TRUE;
    case SNAIL_RULE_RESULT:
    case SNAIL_RULE_PANEL_RESULT:
      if (match->kind == SNAIL_RULE_PANEL_RESULT && self->section != IN_PANEL)
        return FALSE;
      cut_before (self, line, match->end);
      self->n_answer_lines++;
      return TRUE;
    case SNAIL_RULE_CONSOLE:
      if (match->number != 0)
        note_crash (self, *line, match);
      break;
    case SNAIL_RULE_BARE_PROMPT:
      if (!self->transcript->options.is_console)
        return FALSE;
      break;
    case SNAIL_RULE_CELL:
      self->section = IN_CELL;
      break;
    case SNAIL_RULE_PANEL:
      open_panel (self, match->number);
      break;
    case SNAIL_RULE_PANEL_ASIDE:
      if (self->n_answer_lines == 0)
        return FALSE;
      self->section = IN_PANEL;
      break;
    case SNAIL_RULE_CODE:
    case SNAIL_RULE_STATEMENT:
      if (self->section != IN_CELL)
        return FALSE;
      break;
    default:
      return FALSE;
    }

  cut_from (self, line, match->start, SNAIL_LABEL_CONSOLE);
  return TRUE;
}

/* Output may come late, amid a trace. But a notebook's trace numbers even a blank line of code. */
static gboolean
continues_trace (const SnailLine *line)
{
  gsize indent = strspn (line->start, " ");

  return !snail_line_is_plain (line) ||
         (indent > 1 &&
          line->start + indent + strspn (line->start + indent, "0123456789") == line->end);
}

static void
read_line (Pass *self, const SnailLine *line)
{
  gint64 n_lines = self->transcript->report->labels->len;
  gboolean is_plain = snail_line_is_plain (line);
  SnailRuleMatch match = { SNAIL_RULE_NONE };

  if (!is_plain && MIN (line->number, n_lines - line->number) <= MATCHED_LINES)
    match = snail_rules_match (line);

  if (follow_rule (self, line, &match))
    return;

  if (self->section == IN_PANEL)
    {
      cut_from (self, line, line->start, SNAIL_LABEL_CONSOLE);
    }
  else if (self->is_in_trace && continues_trace (line))
    {
      cut_from (self, line, line->start, SNAIL_LABEL_CRASH);
    }
  else
    {
      self->section = IN_OUTPUT;
      self->n_answer_lines += snail_line_has_digit (line);
      self->n_plain_lines += is_plain;
      self->n_code_lines += match.kind == SNAIL_RULE_CODE;
    }
}

gboolean
snail_transcript_cut_console (SnailTranscript *self, GError **error)
{
  Pass pass = { self, &self->report->crash };

  for (SnailLine line = SNAIL_LINE_INIT (self->text); snail_line_next (&line);)
    if (line.start < line.end)
      read_line (&pass, &line);
  snail_transcript_close_gaps (self);

  /* A program often holds the sample answer in a comment, so it is never searched for one. */
  if (pass.crash->kind == SNAIL_ERROR_NONE && pass.n_code_lines >= (pass.n_plain_lines > 0 ? 3 : 2))
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PROGRAM,
          _ ("This is a program; give it to “snail-cli run”, or give only what it prints"));
      return FALSE;
    }

  return TRUE;
}

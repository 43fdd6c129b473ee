/* The first stage of checking. It labels every line of a text, and cuts out all that is not the
 * answer, so that the parsers need to know nothing of consoles.
 */

#pragma once

#include "snail-line.h"
#include "snail-report.h"

typedef struct
{
  SnailReport *report;
  SnailCheckOptions options; /* Completed by the text, as by input that was typed. */
  char *text;                /* Lines keep their numbers, so one that is cut out is left blank. */
} SnailTranscript;

SnailTranscript
snail_transcript_make (SnailReport *report, const char *text, const SnailCheckOptions *options);
void snail_transcript_clear (SnailTranscript *self);

/* The passes, in order. The first fails if the text is a program, and the second past its limit. */
gboolean snail_transcript_cut_console (SnailTranscript *self, GError **error);
gboolean snail_transcript_cut_typed (SnailTranscript *self, GError **error);
void snail_transcript_cut_preamble (SnailTranscript *self);

/* Cuts out the headers too, as an error, so that the grids are read without them. */
void snail_transcript_cut_headers (SnailTranscript *self);

/* A pass marks what is to go, which moves no text, and closes the gaps when it is done. */
void snail_transcript_cut (SnailTranscript *self, const char *start, const char *end);
void snail_transcript_skip_line (SnailTranscript *self, const SnailLine *line, SnailLabel label);
void snail_transcript_close_gaps (SnailTranscript *self);

/* Whether @line is numbers or a header and nothing else, so that no pattern needs to be tried. */
gboolean snail_line_is_plain (const SnailLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailTranscript, snail_transcript_clear)

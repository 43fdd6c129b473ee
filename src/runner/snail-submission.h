/* A student's program as text, and the copy of it that runs. It never changes once it is made. */

#pragma once

#include "snail-statement.h"
#include "snail-toolchain.h"

#define SNAIL_MAX_SOURCE_KIB 64

typedef struct
{
  const SnailToolchain *toolchain;
  char *text;
  char *code; /* The same bytes, with blanks for its comments and for what its strings hold. */
  char *copy; /* Its lines have the same numbers. */
  GStrv lines;
  int n_lines;
  SnailStatement *statements; /* By line. Every line of a statement has the same. */

  /* The class to start: the public one if that has a main method. NULL if there is no class. */
  char *main_class;
  int main_class_line;
} SnailSubmission;

/* Whether @text is a program in any language, and not what one has printed. @path may be NULL. */
gboolean snail_text_is_program (const char *text, const char *path);

/* The toolchain that would run a program, or NULL. */
const SnailToolchain *snail_submission_choose_toolchain (const char *text, const char *path);

/* @text ends its lines with line feeds. Fails for what Snail cannot run, and says what to do. */
SnailSubmission *snail_submission_new (const char *text, const char *path, GError **error);
SnailSubmission *snail_submission_ref (SnailSubmission *self);
void snail_submission_unref (SnailSubmission *self);

/* The line of a byte of the text. */
int snail_submission_find_line (const SnailSubmission *self, int offset);

/* The first line on which @pattern matches the code, or 0. Its first group goes in @group. */
int snail_submission_search (const SnailSubmission *self, const char *pattern, char **group);

/* Whether @pattern matches the code in @span, or that of the statement on @line. */
gboolean snail_submission_span_matches (const SnailSubmission *self,
                                        SnailCodeSpan span,
                                        const char *pattern);
gboolean snail_submission_line_matches (const SnailSubmission *self, int line, const char *pattern);

/* Whether it reads input, and whether it prints. Line 0 does neither. */
gboolean snail_submission_line_reads (const SnailSubmission *self, int line);
gboolean snail_submission_line_prints (const SnailSubmission *self, int line);

/* Whether it has the word @name. */
gboolean snail_submission_line_names (const SnailSubmission *self, int line, const char *name);

/* Whether it has the word @name between the patterns @before and @after. Line 0 has none. */
gboolean snail_submission_line_uses (const SnailSubmission *self,
                                     int line,
                                     const char *before,
                                     const char *name,
                                     const char *after);

/* A piece of the text on one line, without its comments. */
char *snail_submission_quote (const SnailSubmission *self, SnailCodeSpan span);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailSubmission, snail_submission_unref)

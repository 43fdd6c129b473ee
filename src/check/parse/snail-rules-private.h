/* Recognizes the lines that consoles and crashes put round an answer, by tables of patterns. */

#pragma once

#include "snail-line.h"
#include "snail-report.h"

typedef enum
{
  SNAIL_RULE_NONE,
  SNAIL_RULE_CONSOLE,      /* No solution prints it. */
  SNAIL_RULE_BARE_PROMPT,  /* A program could print it, so it needs another sign of a console. */
  SNAIL_RULE_CELL,         /* The code of a notebook's cell follows. */
  SNAIL_RULE_RESULT,       /* A result follows the match, on this line or the next. */
  SNAIL_RULE_PANEL,        /* A judge's panel begins, and all but its result is skipped. */
  SNAIL_RULE_PANEL_RESULT, /* In a panel, the answer follows the match. */
  SNAIL_RULE_PANEL_ASIDE,  /* After the answer, what follows is not the student's. */
  SNAIL_RULE_TRACE,        /* It says where a crash happened. */
  SNAIL_RULE_ERROR,        /* It says what the crash was. */
  SNAIL_RULE_CODE,         /* Surely source code. */
  SNAIL_RULE_STATEMENT,    /* Source code if it is in a cell. */
} SnailRuleKind;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): most rows leave the last field out. */
typedef struct
{
  int kind;            /* A SnailRuleKind for a line, and a SnailErrorKind for an error. */
  const char *example; /* A test sees that this is the first rule to fit it. */
  const char *pattern; /* For a line, it is anchored at the start. */
  SnailLanguage language;
} SnailRule;

/* Each ends with an empty row. */
extern const SnailRule snail_line_rules[];
extern const SnailRule snail_error_rules[];

typedef struct
{
  SnailRuleKind kind;
  SnailLanguage language;
  const char *start; /* Past the start of the line if it is glued to a row. */
  const char *end;
  gint64 number; /* An exit code, a line of the program or a panel's N, or else 0. */
} SnailRuleMatch;

/* Finds the first rule that fits @line, which may depend on the lines after it. */
SnailRuleMatch snail_rules_match (const SnailLine *line);

/* Where the prompt that @line starts with ends, or NULL. Only numbers or a header may follow it. */
const char *snail_rules_skip_prompt (const SnailLine *line);

/* What the error on @line means, as far as it is a known one. It may also tell the language. */
SnailErrorKind snail_rules_find_error (const SnailLine *line, SnailLanguage *language);

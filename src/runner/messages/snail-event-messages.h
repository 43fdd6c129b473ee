/* What one statement of an execution did, in words. A text has one sentence to a line. */

#pragma once

#include "snail-execution.h"

/* What happened at @event. @test is the one that it made, or NULL. */
char *
snail_execution_describe_event (const SnailExecution *self, guint event, const SnailTest *test);

/* A cell as the program has it, such as "snail[2][0]". */
char *snail_execution_name_cell (const SnailExecution *self, SnailCell cell, guint event);

/* Each gives a clause: what is wrong with the grid's write at @index, and the line and the words of
 * a crash. */
char *snail_execution_describe_wrong_write (const SnailExecution *self, guint index);
char *snail_crash_describe (const SnailCrashReport *crash);

/* Each adds a sentence to @text. */
void snail_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
void snail_say_clause (GString *text, char *owned_clause);
void snail_tell_test (GString *text, const SnailEvents *events, const SnailTest *test);

/* Adds what else became of @write, if anything, such as that it overwrote a number. */
void snail_tell_landing (GString *text, const SnailExecution *self, const SnailWrite *write);

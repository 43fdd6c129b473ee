/* Sorts a command's arguments into flags and operands, and gives no meaning to either. */

#pragma once

#include <glib.h>

typedef struct _SnailArguments SnailArguments;

/* @usage shows the operands. It and the other texts are already translated. */
SnailArguments *snail_arguments_new (const char *usage, const char *summary, const char *footer);
void snail_arguments_free (SnailArguments *self);

void snail_arguments_add_value (SnailArguments *self,
                                const char *name,
                                char letter,
                                const char *placeholder,
                                const char *help);

/* Adds --NAME and --no-NAME, whose values are "true" and "false". The help is for the one that
 * changes the default, and only that one is listed. */
void snail_arguments_add_switch (SnailArguments *self,
                                 const char *name,
                                 gboolean is_on,
                                 const char *help);

/* Returns the operands, without the command. Prints the help and exits if @argv asks for it. */
GStrv snail_arguments_parse (SnailArguments *self, char **argv, GError **error);

/* What was typed for @name, in the bytes of the command line. NULL if nothing was. */
const char *snail_arguments_get_last (SnailArguments *self, const char *name);
char *snail_arguments_join (SnailArguments *self, const char *name, const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailArguments, snail_arguments_free)

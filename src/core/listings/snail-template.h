/* Reads the files in templates/, which are programs with marked lines and named placeholders.
 *
 * A line is its marks, a bar, a space and its text. Blank lines and those that start with # are
 * passed over. `$name` is a placeholder, in marks and text alike. A line counts only if its
 * conditions hold:
 *
 *   name         the placeholder is set
 *   name=value   it is set to that
 *   !condition   the opposite
 *
 * A line may also have one mark that says what it is. With none, it is only part of the program.
 *
 *   =name        the text fills this placeholder from here on
 *   <            the text names a file, whose lines go here, indented as that name is
 *   @role        the line is on the slide, and shows a value; @role:row and @role:top say which
 *                of several it is, and @setup may be left off
 *   &role        it is on the slide and runs with that role, but shows no value
 *   >role        it has that role in the whole program, but is not on the slide
 */

#pragma once

#include <glib.h>

typedef struct
{
  char *marks;
  char *role; /* With its @, & or >, or NULL. */
  char *text;
} SnailTemplateLine;

/* Returns the lines of the file called @name. @placeholders owns its strings, and gains those set.
 */
GArray *snail_template_expand (const char *name, GHashTable *placeholders);

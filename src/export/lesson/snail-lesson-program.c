/* The whole program, on one slide or two. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-lesson-private.h"

/* More lines than these could not be read from the back row. */
#define MAX_LINES 24

static int
count_lines (const char *source)
{
  int count = 0;

  for (const char *p = source; *p != '\0'; p++)
    count += *p == '\n';

  return count;
}

static SnailSlide *
add_source (SnailLesson *self,
            const char *title,
            const char *notes,
            const char *source,
            gsize length)
{
  SnailSlide *slide = snail_lesson_add (self, title, notes);

  slide->kind = SNAIL_SLIDE_SOURCE;
  slide->source = g_strchomp (g_strndup (source, length));
  return slide;
}

void
snail_lesson_add_program (SnailLesson *self)
{
  SnailRecipe recipe = { self->base.spiral, self->method, self->code, self->base.style.names };
  g_autoptr (SnailProgram) program = snail_program_new (&recipe, NULL);
  const char *filling = _ ("The function snail holds the lines that we stepped through.");
  const char *filling_notes = _ (
      "Nothing here is new. All that the walk needs is set inside the function, so each case starts afresh.");
  const char *printing =
      _ ("For each case, read the size, fill the grid, and print it under its number.");
  const char *printing_notes = _ (
      "A judge compares the output exactly: “#1” on a line of its own, then the rows, with one space between numbers. Print no prompts.");
  g_autofree char *both_notes = g_strjoin ("\n", filling_notes, printing_notes, NULL);
  const char *source, *rest;
  SnailSlide *slide;

  if (self->code == SNAIL_LANGUAGE_NONE)
    return;

  source = snail_listing_get_source (snail_program_get_listing (program));
  if (count_lines (source) <= MAX_LINES)
    {
      slide = add_source (self, _ ("The whole program"), both_notes, source, strlen (source));
      snail_slide_say (slide, "%s", filling);
      snail_slide_say (slide, "%s", printing);
      return;
    }

  /* The last blank line stands between the function and its caller. */
  rest = g_strrstr (source, "\n\n") + 2;
  slide = add_source (self, _ ("The whole program: filling the grid"), filling_notes, source,
                      rest - source);
  snail_slide_say (slide, "%s", filling);
  slide = add_source (self, _ ("The whole program: input and output"), printing_notes, rest,
                      strlen (rest));
  snail_slide_say (slide, "%s", printing);
}

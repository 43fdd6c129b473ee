/* The whole program, and the time to write it. */

#include <glib/gi18n.h>

#include "snail-lesson-builder.h"

/* More lines could not be read from the back row. */
#define MAX_LINES 22

static SnailSlide *
add_code (SnailLessonBuilder *self, const char *title, const char *notes, int first, int last)
{
  SnailSlide *slide = snail_lesson_add_slide (self, title, notes);

  slide->kind = SNAIL_SLIDE_CODE;
  snail_lesson_show_code (self, slide, first, last);
  return slide;
}

static int
find (const SnailLessonBuilder *self, SnailRole role)
{
  return snail_listing_find_role (self->listing, role, 0);
}

/* The parts are what stands above the function, its setup, its loop, and each later side of a ring.
 */
static gboolean
starts_part (const SnailLessonBuilder *self, int line)
{
  SnailRole role = snail_listing_get_role (self->listing, line);

  return role == SNAIL_ROLE_FUNCTION || role == SNAIL_ROLE_LOOP ||
         (role == SNAIL_ROLE_SIDE_LOOP && line != find (self, SNAIL_ROLE_SIDE_LOOP));
}

/* The start of the part that halves the lines most evenly. No filling needs three pages. */
static int
find_second_page (const SnailLessonBuilder *self, int first, int last)
{
  int best = first;

  for (int line = first + 1; line <= last; line++)
    if (starts_part (self, line) &&
        ABS (2 * line - first - last - 1) < ABS (2 * best - first - last - 1))
      best = line;

  return best;
}

/* The last line above the part that starts at @line. Blank lines belong to neither. */
static int
find_end_before (const SnailLessonBuilder *self, int line)
{
  g_auto (GStrv) lines = g_strsplit (snail_listing_get_source (self->listing), "\n", -1);
  int last = line - 1;

  while (last > 1 && lines[last - 1][0] == '\0')
    last--;

  return last;
}

static void
add_filling_page (SnailLessonBuilder *self, const char *title, int first, int last)
{
  const SnailLanguageTraits *language = snail_language_get_traits (self->code);
  int function = find (self, SNAIL_ROLE_FUNCTION);
  int loop = find (self, SNAIL_ROLE_LOOP);
  SnailSlide *slide = add_code (
      self, title,
      _ ("This is the code that we built, in its place. Have someone say what each part does before you go on."),
      first, last);
  int method_start, method_end;

  snail_listing_find_method (self->listing, &method_start, &method_end);
  if (first < function && language->has_fixed_array)
    snail_slide_say (
        slide, "%s",
        _ ("The array a stands outside every function, with room for the largest grid."));
  if (last < function)
    snail_slide_say (slide, "%s",
                     _ ("C has no min or max of its own, so the program brings what it needs."));

  if (first <= function && function <= last)
    {
      snail_slide_say (slide, "%s",
                       language->has_methods
                           ? _ ("The method snail holds the lines that we built.")
                           : _ ("The function snail holds the lines that we built."));
      snail_slide_say (slide, "%s", _ (self->judge->setup));
    }

  if (first <= loop && loop <= last)
    snail_slide_say (slide, _ ("The loop that fills the grid starts on line %d."), loop);
  else if (first > loop)
    snail_slide_say (slide, _ ("The loop of line %d goes on with the other sides of the ring."),
                     loop);

  if (last >= method_end)
    snail_slide_say (slide, "%s",
                     language->has_fixed_array ? _ ("When the loop ends, a holds the spiral.")
                                               : _ ("When the loop ends, snail returns the grid."));
}

static void
add_filling (SnailLessonBuilder *self, int first, int last)
{
  int starts[] = { first, find_second_page (self, first, last), last + 1 };

  if (last - first < MAX_LINES)
    {
      add_filling_page (self, _ ("The whole program: filling the grid"), first, last);
      return;
    }

  for (int page = 1; page <= 2; page++)
    {
      g_autofree char *title =
          g_strdup_printf (_ ("The whole program: filling the grid (%d of %d)"), page, 2);

      add_filling_page (self, title, starts[page - 1], find_end_before (self, starts[page]));
    }
}

static void
add_reading_and_printing (SnailLessonBuilder *self)
{
  int call = find (self, SNAIL_ROLE_CALL);
  int search = find (self, SNAIL_ROLE_SEARCH);
  SnailSlide *slide = add_code (
      self, _ ("The whole program: reading and printing"),
      _ ("Go back to the sample, and match each of its lines with the code that reads or prints it. Read each number once, and print no prompt. If you read from a file while you test, remove that line before you submit."),
      find (self, SNAIL_ROLE_MAIN), snail_listing_count_source_lines (self->listing));

  slide->code.first_lit = slide->code.last_lit = search > 0 ? search : call;
  while (snail_listing_get_role (self->listing, slide->code.last_lit + 1) == SNAIL_ROLE_SEARCH)
    slide->code.last_lit++;

  snail_slide_say (slide, "%s", _ (self->judge->reading));
  snail_slide_say (slide, _ ("Line %d fills the grid."), call);
  snail_slide_say (slide, "%s", _ (self->judge->printing));
}

static void
add_adaptation (SnailLessonBuilder *self)
{
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("From the filling to the judge’s answer"),
      _ ("Go back to the sample, and follow these steps on it together. The class writes these few lines itself."));

  snail_slide_say (slide, "%s", _ (self->judge->adaptation));
  if (snail_language_get_traits (self->code)->has_fixed_array)
    snail_slide_say (
        slide, "%s",
        _ ("In C, the rows that you return must come from malloc, so copy a into them."));
}

static void
add_listing (SnailLessonBuilder *self)
{
  gboolean is_function = self->judge->adaptation != NULL;

  /* A judge that calls a method has the class for it. */
  add_filling (self,
               is_function && snail_language_get_traits (self->code)->has_methods
                   ? find (self, SNAIL_ROLE_FUNCTION)
                   : 1,
               find_end_before (self, find (self, SNAIL_ROLE_MAIN)));
  if (is_function)
    add_adaptation (self);
  else
    add_reading_and_printing (self);
}

void
snail_lesson_add_program (SnailLessonBuilder *self)
{
  SnailSlide *slide;

  if (self->listing != NULL)
    add_listing (self);

  slide = snail_lesson_add_slide (
      self, _ ("Your turn: write it"),
      _ ("Leave this slide up for the rest of the section, and walk round. Where someone is stuck, have them print the grid after each number. Those who finish early can make it wind the other way."));
  snail_slide_say (slide, "%s",
                   self->listing != NULL ? _ ("Write the program without looking at the code.")
                                         : _ ("Write the program from the rule."));
  snail_slide_add_line (
      slide,
      _ ("1. Make the grid, and print it empty.\n2. Fill the first straight run.\n3. Add the turns."));
  snail_slide_add_line (slide, _ (self->judge->first_try));
  snail_lesson_show_sample (self, slide, self->judge->first_try_input);
}

/* Tells the tests in Python what Snail makes of a recipe. Each line of input is answered with one
 * line of JSON:
 *
 *   LANGUAGE METHOD NAMES MISTAKE ROWS COLS CORNER COUNTERCLOCKWISE OUTWARD FIRST PROBLEM
 *   EVERY_STEP
 */

#include <jansson.h>
#include <stdio.h>

#include "snail-program.h"

static const char *const state_names[] = {
  [SNAIL_CODE_IDLE] = "idle",
  [SNAIL_CODE_NOT_REACHED] = "not reached",
  [SNAIL_CODE_NEVER_READ] = "never read",
  [SNAIL_CODE_RAN] = "ran",
  [SNAIL_CODE_LIT] = "lit",
  [SNAIL_CODE_CRASHED] = "crashed",
};

static gint64
to_number (const char *word)
{
  return g_ascii_strtoll (word, NULL, 10);
}

static SnailRecipe
parse_recipe (char **words)
{
  return (SnailRecipe){
    .language = snail_choices_find (snail_languages, words[0], NULL),
    .method = snail_choices_find (snail_methods, words[1], NULL),
    .names = snail_choices_find (snail_names, words[2], NULL),
    .mistake = snail_choices_find (snail_mistakes, words[3], NULL),
    .spiral = { to_number (words[4]), to_number (words[5]),
                snail_choices_find (snail_corners, words[6], NULL), to_number (words[7]) != 0,
                to_number (words[8]) != 0, to_number (words[9]) },
    .problem = snail_choices_find (snail_problems, words[10], NULL),
  };
}

static json_t *
describe_array (const SnailProgram *program, gint64 step)
{
  SnailCell last = snail_program_get_last_cell (program);
  json_t *rows = json_array ();

  for (gint64 row = 0; row <= last.row; row++)
    {
      json_t *cells = json_array ();

      for (gint64 col = 0; col <= last.col; col++)
        json_array_append_new (
            cells, json_integer (snail_program_read (program, (SnailCell){ row, col }, step)));
      json_array_append_new (rows, cells);
    }

  return rows;
}

static json_t *
describe_step (const SnailProgram *program, gint64 step)
{
  const SnailListing *listing = snail_program_get_listing (program);
  SnailMoment moment = snail_program_get_moment (program, step);
  json_t *lines = json_array ();
  json_t *bounds = json_object ();

  for (guint i = 0; i < snail_listing_count_lines (listing); i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &moment);

      json_array_append_new (lines, json_pack ("[isbss]", line.number, line.text, line.faulty,
                                               state_names[line.state], line.value));
    }

  for (int side = 0; side < SNAIL_N_SIDES; side++)
    json_object_set_new (bounds, snail_side_names[side], json_integer (moment.before.bounds[side]));

  return json_pack ("{so so so}", "array", describe_array (program, step), "lines", lines, "bounds",
                    bounds);
}

static json_t *
describe_program (const SnailProgram *program, gboolean every_step)
{
  gint64 n_steps = snail_program_count_steps (program);
  const char *crash = snail_program_get_error_name (program);
  json_t *steps = json_array ();

  for (gint64 step = every_step ? 0 : n_steps; step <= n_steps; step++)
    json_array_append_new (steps, describe_step (program, step));

  return json_pack ("{ss ss sb so}", "source",
                    snail_listing_get_source (snail_program_get_listing (program)), "crash",
                    crash != NULL ? crash : "", "harmless",
                    snail_program_get_harmless_note (program) != NULL, "steps", steps);
}

static void
answer (char *request)
{
  g_auto (GStrv) words = g_strsplit (request, " ", -1);
  SnailRecipe recipe = parse_recipe (words);
  g_autoptr (SnailProgram) program = snail_program_new (&recipe, NULL);
  json_auto_t *json =
      program != NULL ? describe_program (program, to_number (words[11]) != 0) : json_object ();

  json_dumpf (json, stdout, JSON_COMPACT);
  putchar ('\n');
}

int
main (void)
{
  char request[256];

  while (fgets (request, sizeof request, stdin) != NULL)
    answer (request);

  return 0;
}

/* Tells the tests in Python what Snail makes of a spec. Each line of input is answered with one
 * line of JSON:
 *
 *   LANGUAGE METHOD NAMES MISTAKE ROWS COLS CORNER COUNTERCLOCKWISE OUTWARD FIRST PROBLEM
 *   EVERY_STEP
 */

#include <jansson.h>
#include <stdio.h>

#include "snail-simulation.h"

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

static SnailProgramSpec
parse_spec (char **words)
{
  return (SnailProgramSpec){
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
describe_array (const SnailSimulation *simulation, gint64 step)
{
  SnailCell last = snail_simulation_get_last_cell (simulation);
  json_t *rows = json_array ();

  for (gint64 row = 0; row <= last.row; row++)
    {
      json_t *cells = json_array ();

      for (gint64 col = 0; col <= last.col; col++)
        json_array_append_new (cells, json_integer (snail_simulation_read (
                                          simulation, (SnailCell){ row, col }, step)));
      json_array_append_new (rows, cells);
    }

  return rows;
}

static json_t *
describe_step (const SnailSimulation *simulation, gint64 step)
{
  const SnailListing *listing = snail_simulation_get_listing (simulation);
  SnailStepState state = snail_simulation_get_state (simulation, step);
  json_t *lines = json_array ();
  json_t *bounds = json_object ();

  for (guint i = 0; i < snail_listing_count_lines (listing); i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &state);

      json_array_append_new (lines, json_pack ("[isbss]", line.number, line.text, line.faulty,
                                               state_names[line.state], line.value));
    }

  for (int side = 0; side < SNAIL_N_SIDES; side++)
    json_object_set_new (bounds, snail_side_names[side], json_integer (state.before.bounds[side]));

  return json_pack ("{so so so}", "array", describe_array (simulation, step), "lines", lines,
                    "bounds", bounds);
}

static json_t *
describe_program (const SnailSimulation *simulation, gboolean every_step)
{
  gint64 n_steps = snail_simulation_count_steps (simulation);
  const char *crash = snail_simulation_get_error_name (simulation);
  json_t *steps = json_array ();

  for (gint64 step = every_step ? 0 : n_steps; step <= n_steps; step++)
    json_array_append_new (steps, describe_step (simulation, step));

  return json_pack ("{ss ss sb so}", "source",
                    snail_listing_get_source (snail_simulation_get_listing (simulation)), "crash",
                    crash != NULL ? crash : "", "harmless",
                    snail_simulation_get_harmless_note (simulation) != NULL, "steps", steps);
}

static void
answer (char *request)
{
  g_auto (GStrv) words = g_strsplit (request, " ", -1);
  SnailProgramSpec spec = parse_spec (words);
  g_autoptr (SnailSimulation) simulation = snail_simulation_new (&spec, NULL);
  json_auto_t *json = simulation != NULL ? describe_program (simulation, to_number (words[11]) != 0)
                                         : json_object ();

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

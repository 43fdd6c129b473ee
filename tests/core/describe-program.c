/* Tells the tests in Python what Snail makes of a recipe. Each line of input is answered with one
 * line of JSON:
 *
 *   LANGUAGE METHOD NAMES MISTAKE ROWS COLS CORNER COUNTERCLOCKWISE OUTWARD FIRST EVERY_STEP
 */

#include <json-glib/json-glib.h>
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
  };
}

static void
add_array (JsonBuilder *json, const SnailProgram *program, gint64 step)
{
  SnailCell last = snail_program_get_last_cell (program);

  json_builder_begin_array (json_builder_set_member_name (json, "array"));
  for (gint64 row = 0; row <= last.row; row++)
    {
      json_builder_begin_array (json);
      for (gint64 col = 0; col <= last.col; col++)
        json_builder_add_int_value (json,
                                    snail_program_read (program, (SnailCell){ row, col }, step));
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
}

static void
add_step (JsonBuilder *json, const SnailProgram *program, gint64 step)
{
  const SnailListing *listing = snail_program_get_listing (program);
  SnailMoment moment = snail_program_get_moment (program, step);

  json_builder_begin_object (json);
  add_array (json, program, step);

  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  for (guint i = 0; i < snail_listing_count_lines (listing); i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &moment);

      json_builder_begin_array (json);
      json_builder_add_string_value (json, line.text);
      json_builder_add_string_value (json, state_names[line.state]);
      json_builder_add_string_value (json, line.value);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);

  json_builder_begin_object (json_builder_set_member_name (json, "bounds"));
  for (int side = 0; side < SNAIL_N_SIDES; side++)
    json_builder_add_int_value (json_builder_set_member_name (json, snail_side_names[side]),
                                moment.before.bounds[side]);
  json_builder_end_object (json);

  json_builder_end_object (json);
}

static void
add_program (JsonBuilder *json, const SnailProgram *program, gboolean every_step)
{
  gint64 n_steps = snail_program_count_steps (program);
  const char *crash = snail_program_get_error_name (program);

  json_builder_add_string_value (json_builder_set_member_name (json, "source"),
                                 snail_listing_get_source (snail_program_get_listing (program)));
  json_builder_add_string_value (json_builder_set_member_name (json, "crash"),
                                 crash != NULL ? crash : "");
  json_builder_add_boolean_value (json_builder_set_member_name (json, "harmless"),
                                  snail_program_get_harmless_note (program) != NULL);

  json_builder_begin_array (json_builder_set_member_name (json, "steps"));
  for (gint64 step = every_step ? 0 : n_steps; step <= n_steps; step++)
    add_step (json, program, step);
  json_builder_end_array (json);
}

static void
answer (char *request)
{
  g_auto (GStrv) words = g_strsplit (request, " ", -1);
  SnailRecipe recipe = parse_recipe (words);
  g_autoptr (SnailProgram) program = snail_program_new (&recipe, NULL);
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  json_builder_begin_object (json);
  if (program != NULL)
    add_program (json, program, to_number (words[10]) != 0);
  json_builder_end_object (json);

  root = json_builder_get_root (json);
  text = json_to_string (root, FALSE);
  puts (text);
}

int
main (void)
{
  char request[256];

  while (fgets (request, sizeof request, stdin) != NULL)
    answer (request);

  return 0;
}

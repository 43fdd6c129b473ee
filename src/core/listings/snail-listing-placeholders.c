/* What a template is told about the program that it is to become. */

#include <inttypes.h>

#include "snail-listing-private.h"
#include "snail-machine.h"
#include "snail-template.h"

#define MIN_FIXED_ARRAY_SIDE 1000

static void
set_text (GHashTable *placeholders, const char *name, const char *text)
{
  g_hash_table_insert (placeholders, g_strdup (name), g_strdup (text));
}

static void
set_number (GHashTable *placeholders, const char *name, gint64 number)
{
  g_hash_table_insert (placeholders, g_strdup (name), g_strdup_printf ("%" PRId64, number));
}

static void
set_fact (GHashTable *placeholders, const char *name, gboolean holds)
{
  if (holds)
    set_text (placeholders, name, "");
}

static void
describe_directions (GHashTable *placeholders, const SnailMachine *machine)
{
  GString *row_steps = g_string_new (NULL);
  GString *col_steps = g_string_new (NULL);

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      SnailCell step = snail_cell_move ((SnailCell){ 0, 0 }, machine->table[dir], 1);

      g_string_append_printf (row_steps, "%s%" PRId64, dir > 0 ? ", " : "", step.row);
      g_string_append_printf (col_steps, "%s%" PRId64, dir > 0 ? ", " : "", step.col);
      g_hash_table_insert (placeholders, g_strdup_printf ("heading%d", dir),
                           g_strdup (snail_headings[machine->table[dir]].name));
      g_hash_table_insert (placeholders, g_strdup_printf ("side%d", dir),
                           g_strdup (snail_side_names[snail_machine_get_side (machine, dir)]));
    }

  g_hash_table_insert (placeholders, g_strdup ("row_steps"), g_string_free (row_steps, FALSE));
  g_hash_table_insert (placeholders, g_strdup ("col_steps"), g_string_free (col_steps, FALSE));
  set_fact (placeholders, "horizontal", snail_heading_is_horizontal (machine->table[0]));
}

/* A figure may be set to an even size all the same, and its listing must follow it. */
static gboolean
takes_odd_sizes (const SnailProgramSpec *spec)
{
  return snail_problem_get_form (spec->problem) == SNAIL_JUDGE_FORM_POSITION &&
         spec->spiral.rows % 2 == 1;
}

static void
describe_problem (GHashTable *placeholders, SnailProblem problem)
{
  static const char *const form_names[] = {
    [SNAIL_JUDGE_FORM_CASES] = "cases",
    [SNAIL_JUDGE_FORM_POSITION] = "position",
    [SNAIL_JUDGE_FORM_SEAT] = "seat",
  };
  const SnailSubmitRules *rules = snail_problem_get_submit_rules (problem);

  set_text (placeholders, "form", form_names[snail_problem_get_form (problem)]);
  if (rules != NULL)
    set_text (placeholders, "class", rules->java_class);
}

static void
describe_spiral (GHashTable *placeholders, const SnailSpiral *spiral)
{
  SnailSpiral smallest = *spiral;
  SnailCell start;

  smallest.rows = smallest.cols = 2;
  start = snail_spiral_cell_of_step (&smallest, 1);

  set_fact (placeholders, "starts-top", start.row == 0);
  set_fact (placeholders, "starts-left", start.col == 0);
  set_fact (placeholders, "outward", spiral->outward);
  set_number (placeholders, "first", spiral->first);
  set_number (placeholders, "room", MAX (MAX (spiral->rows, spiral->cols), MIN_FIXED_ARRAY_SIDE));
}

static void
describe_shape (GHashTable *placeholders, const SnailLoopShape *shape)
{
  const char *mistake = snail_mistake_get_choice (shape->mistake)->name;

  set_text (placeholders, "method", snail_methods[shape->method].name);
  set_fact (placeholders, "spare", shape->spare > 0);
  if (shape->mistake == SNAIL_MISTAKE_NONE)
    return;

  set_text (placeholders, "mistake", mistake);
  set_fact (placeholders, mistake, TRUE);
  set_fact (placeholders, "in-rows", shape->axes != SNAIL_AXES_COLS);
  set_fact (placeholders, "in-cols", shape->axes != SNAIL_AXES_ROWS);
  if (shape->fixed_bound > 0)
    set_number (placeholders, "fixed_bound", shape->fixed_bound);
}

GArray *
snail_listing_expand (const SnailProgramSpec *spec, const SnailLoopShape *shape)
{
  const char *language = snail_languages[spec->language].name;
  g_autoptr (GHashTable) placeholders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *name = g_strconcat (language, ".txt", NULL);
  SnailMachine machine;

  snail_machine_init (&machine, &spec->spiral, shape);
  set_text (placeholders, "language", language);
  set_text (placeholders, "r", snail_names_get_row (spec->names));
  set_text (placeholders, "c", snail_names_get_col (spec->names));
  set_number (placeholders, "empty", machine.empty);
  set_fact (placeholders, "rectangle", snail_program_spec_takes_rectangles (spec));
  set_fact (placeholders, "odd", takes_odd_sizes (spec));
  describe_problem (placeholders, spec->problem);
  describe_spiral (placeholders, &spec->spiral);
  describe_directions (placeholders, &machine);
  describe_shape (placeholders, shape);

  return snail_template_expand (name, placeholders);
}

/* Fills the holes of a listing from its recipe, and finds the slip by comparing it with the right
 * listing.
 */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-listing-private.h"
#include "snail-machine-private.h"
#include "snail-template.h"

/* Up to this side, every number fits an int and the array fits in memory. */
#define MAX_TYPED_SIDE 10000
#define MIN_C_ARRAY_SIDE 1000

static const char *const role_names[SNAIL_N_ROLES] = {
  [SNAIL_ROLE_TEXT] = "text",
  [SNAIL_ROLE_SETUP] = "setup",
  [SNAIL_ROLE_LOOP] = "loop",
  [SNAIL_ROLE_FIRST_WRITE] = "first-write",
  [SNAIL_ROLE_WRITE] = "write",
  [SNAIL_ROLE_LOOK] = "look",
  [SNAIL_ROLE_EDGE_TEST] = "edge-test",
  [SNAIL_ROLE_FILLED_TEST] = "filled-test",
  [SNAIL_ROLE_TURN] = "turn",
  [SNAIL_ROLE_MOVE] = "move",
  [SNAIL_ROLE_RUN_LENGTH] = "run-length",
  [SNAIL_ROLE_RUN_LOOP] = "run-loop",
  [SNAIL_ROLE_CROSSED_TEST] = "crossed-test",
  [SNAIL_ROLE_BREAK] = "break",
  [SNAIL_ROLE_SIDE_LOOP] = "side-loop",
  [SNAIL_ROLE_SIDE_WRITE] = "side-write",
  [SNAIL_ROLE_SIDE_SHRINK] = "side-shrink",
};

static int
find_name (const char *const *names, int count, const char *name)
{
  for (int i = 0; i < count; i++)
    if (g_strcmp0 (names[i], name) == 0)
      return i;

  g_error ("A listing has an unknown mark “%s”", name);
}

/* Reads a role such as "turn" or "side-loop:top". */
static SnailRole
parse_role (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  return find_name (role_names, SNAIL_N_ROLES, parts[0]) +
         (parts[1] != NULL ? find_name (snail_side_names, SNAIL_N_SIDES, parts[1]) : 0);
}

static void
set_text (GHashTable *holes, const char *name, const char *text)
{
  g_hash_table_insert (holes, g_strdup (name), g_strdup (text));
}

static void
set_number (GHashTable *holes, const char *name, gint64 number)
{
  g_hash_table_insert (holes, g_strdup (name), g_strdup_printf ("%" PRId64, number));
}

static void
set_fact (GHashTable *holes, const char *name, gboolean holds)
{
  if (holds)
    set_text (holes, name, "");
}

static void
describe_directions (GHashTable *holes, const SnailMachine *machine)
{
  GString *row_steps = g_string_new (NULL);
  GString *col_steps = g_string_new (NULL);

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      SnailCell step = snail_cell_move ((SnailCell){ 0, 0 }, machine->table[dir], 1);

      g_string_append_printf (row_steps, "%s%" PRId64, dir > 0 ? ", " : "", step.row);
      g_string_append_printf (col_steps, "%s%" PRId64, dir > 0 ? ", " : "", step.col);
      g_hash_table_insert (holes, g_strdup_printf ("heading%d", dir),
                           g_strdup (snail_headings[machine->table[dir]].name));
      g_hash_table_insert (holes, g_strdup_printf ("side%d", dir),
                           g_strdup (snail_side_names[snail_machine_get_side (machine, dir)]));
    }

  g_hash_table_insert (holes, g_strdup ("row_steps"), g_string_free (row_steps, FALSE));
  g_hash_table_insert (holes, g_strdup ("col_steps"), g_string_free (col_steps, FALSE));
  set_fact (holes, "horizontal", snail_heading_is_horizontal (machine->table[0]));
}

static void
describe_spiral (GHashTable *holes, const SnailSpiral *spiral)
{
  SnailSpiral smallest = *spiral;
  SnailCell start;

  smallest.rows = smallest.cols = 2;
  start = snail_spiral_cell_of_step (&smallest, 1);

  set_fact (holes, "starts-top", start.row == 0);
  set_fact (holes, "starts-left", start.col == 0);
  set_fact (holes, "rectangle", spiral->rows != spiral->cols);
  set_fact (holes, "outward", spiral->outward);
  set_number (holes, "first", spiral->first);
  set_number (holes, "room", MAX (MAX (spiral->rows, spiral->cols), MIN_C_ARRAY_SIDE));
}

static void
describe_shape (GHashTable *holes, const SnailLoopShape *shape)
{
  const char *mistake = snail_mistake_get_choice (shape->mistake)->name;

  set_text (holes, "method", snail_methods[shape->method].name);
  set_fact (holes, "spare", shape->spare > 0);
  if (shape->mistake == SNAIL_MISTAKE_NONE)
    return;

  set_text (holes, "mistake", mistake);
  set_fact (holes, mistake, TRUE);
  set_fact (holes, "in-rows", shape->axes != SNAIL_AXES_COLS);
  set_fact (holes, "in-cols", shape->axes != SNAIL_AXES_ROWS);
  if (shape->fixed_bound > 0)
    set_number (holes, "fixed_bound", shape->fixed_bound);
}

static GArray *
expand (const SnailRecipe *recipe, const SnailLoopShape *shape)
{
  const char *language = snail_languages[recipe->language].name;
  g_autoptr (GHashTable) holes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *name = g_strconcat (language, ".txt", NULL);
  SnailMachine machine;

  snail_machine_init (&machine, &recipe->spiral, shape);
  set_text (holes, "language", language);
  set_text (holes, "r", snail_names_get_row (recipe->names));
  set_text (holes, "c", snail_names_get_col (recipe->names));
  set_number (holes, "empty", machine.empty);
  describe_spiral (holes, &recipe->spiral);
  describe_directions (holes, &machine);
  describe_shape (holes, shape);

  return snail_template_expand (name, holes);
}

/* Whether @line is on the slide, and @others lack it. Its marks tell a line that was only moved. */
static gboolean
differs (const SnailTemplateLine *line, GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    {
      const SnailTemplateLine *other = &g_array_index (others, SnailTemplateLine, i);

      if (g_str_equal (line->marks, other->marks) && g_str_equal (line->text, other->text))
        return FALSE;
    }

  return line->role != NULL;
}

/* How many parentheses are open after the first @count of @lines. */
static int
measure_depth (const SnailTemplateLine *lines, guint count)
{
  int depth = 0;

  for (guint i = 0; i < count; i++)
    for (const char *p = lines[i].text; *p != '\0'; p++)
      depth += (*p == '(') - (*p == ')');

  return depth;
}

/* From the first statement that differs to the last, without the indentation that they share. */
static char *
quote_difference (GArray *lines, GArray *others)
{
  const SnailTemplateLine *all = &g_array_index (lines, SnailTemplateLine, 0);
  GString *quote = g_string_new (NULL);
  guint first = 0, end = lines->len;
  gsize indent = G_MAXSIZE;

  while (first < end && !differs (&all[first], others))
    first++;
  while (first < end && !differs (&all[end - 1], others))
    end--;

  while (measure_depth (all, first) > 0)
    first--;
  while (measure_depth (all, end) > 0)
    end++;

  for (guint i = first; i < end; i++)
    indent = MIN (indent, strspn (all[i].text, " "));
  for (guint i = first; i < end; i++)
    g_string_append_printf (quote, "%s%s", i > first ? "\n" : "", all[i].text + indent);

  return g_string_free (quote, quote->len == 0);
}

static void
take_lines (SnailListing *self, GArray *lines, GArray *right_lines)
{
  GString *source = g_string_new (NULL);
  gsize indent = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const SnailTemplateLine *line = &g_array_index (lines, SnailTemplateLine, i);

      g_string_append_printf (source, "%s\n", line->text);
      if (line->role == NULL)
        continue;

      if (self->n_lines == 0)
        indent = strspn (line->text, " ");

      g_assert (self->n_lines < SNAIL_LISTING_MAX_LINES);
      self->lines[self->n_lines++] = (SnailExcerptLine){
        .text = g_strdup (line->text + indent),
        .role = parse_role (line->role + 1),
        .has_value = line->role[0] == '@',
        .faulty = differs (line, right_lines),
      };
    }

  self->source = g_string_free (source, FALSE);
}

static gboolean
check_spiral (const SnailRecipe *recipe, GError **error)
{
  const SnailSpiral *spiral = &recipe->spiral;

  if (spiral->outward && spiral->rows != spiral->cols)
    {
      g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                           _ ("There is no listing for an outward spiral in a rectangle; "
                              "choose a square, or wind inward"));
      return FALSE;
    }

  if (recipe->language != SNAIL_LANGUAGE_PYTHON &&
      MAX (spiral->rows, spiral->cols) > MAX_TYPED_SIDE)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The Java and C listings go up to a side of %s; choose Python"),
                   snail_group_digits (MAX_TYPED_SIDE).text);
      return FALSE;
    }

  return TRUE;
}

SnailListing *
snail_listing_new (const SnailRecipe *recipe, GError **error)
{
  SnailLoopShape shape = snail_recipe_get_shape (recipe);
  SnailLoopShape right_shape = shape;
  g_autoptr (GArray) lines = NULL;
  g_autoptr (GArray) right_lines = NULL;
  SnailListing *self;

  g_return_val_if_fail (recipe->language != SNAIL_LANGUAGE_NONE, NULL);

  if (!check_spiral (recipe, error))
    return NULL;

  right_shape.mistake = SNAIL_MISTAKE_NONE;
  lines = expand (recipe, &shape);
  right_lines = expand (recipe, &right_shape);

  self = g_new0 (SnailListing, 1);
  self->recipe = *recipe;
  self->recipe.method = shape.method;
  self->slip = quote_difference (lines, right_lines);
  self->mend = quote_difference (right_lines, lines);
  take_lines (self, lines, right_lines);
  return self;
}

void
snail_listing_free (SnailListing *self)
{
  for (guint i = 0; i < self->n_lines; i++)
    g_free (self->lines[i].text);

  g_free (self->source);
  g_free (self->slip);
  g_free (self->mend);
  g_free (self);
}

const char *
snail_listing_get_source (const SnailListing *self)
{
  return self->source;
}

guint
snail_listing_count_lines (const SnailListing *self)
{
  return self->n_lines;
}

const char *
snail_listing_get_slip (const SnailListing *self)
{
  return self->slip;
}

const char *
snail_listing_get_mend (const SnailListing *self)
{
  return self->mend;
}

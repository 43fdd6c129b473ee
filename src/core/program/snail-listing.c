/* Fills the holes of a listing from its recipe, and finds the slip by comparing it with the right
 * listing.
 */

#include "snail-listing.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-machine.h"
#include "snail-narration.h"
#include "snail-template.h"

typedef struct
{
  char *text;
  int number;
  SnailRole role;
  SnailSide side;
  gboolean has_value;
  gboolean faulty;
} ExcerptLine;

struct _SnailListing
{
  SnailRecipe recipe;
  char *source;
  char *slip;
  char *mend;
  GArray *roles; /* Of each line of the whole program. */
  GArray *patch;
  guint n_lines;
  ExcerptLine lines[SNAIL_LISTING_MAX_LINES];
};

#define MIN_FIXED_ARRAY_SIDE 1000

/* Up to this length, a faulty excerpt has all its setup, so that no line gives itself away. */
#define MAX_LINES_WITH_SETUP 16

static const char *const role_names[SNAIL_N_ROLES] = {
  [SNAIL_ROLE_TEXT] = "text",
  [SNAIL_ROLE_SETUP] = "setup",
  [SNAIL_ROLE_DIRECTIONS] = "directions",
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
  [SNAIL_ROLE_FUNCTION] = "function",
  [SNAIL_ROLE_MAIN] = "main",
  [SNAIL_ROLE_CALL] = "call",
  [SNAIL_ROLE_SEARCH] = "search",
};

static int
find_name (const char *const *names, int count, const char *name)
{
  for (int i = 0; i < count; i++)
    if (g_strcmp0 (names[i], name) == 0)
      return i;

  g_error ("A listing has an unknown mark “%s”", name);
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

static gboolean
takes_rectangles (const SnailRecipe *recipe)
{
  return recipe->spiral.rows != recipe->spiral.cols ||
         snail_problem_get_form (recipe->problem) == SNAIL_JUDGE_FORM_SEAT;
}

/* A figure may be set to an even size all the same, and its listing must follow it. */
static gboolean
takes_odd_sizes (const SnailRecipe *recipe)
{
  return snail_problem_get_form (recipe->problem) == SNAIL_JUDGE_FORM_POSITION &&
         recipe->spiral.rows % 2 == 1;
}

static void
describe_problem (GHashTable *holes, SnailProblem problem)
{
  static const char *const form_names[] = {
    [SNAIL_JUDGE_FORM_CASES] = "cases",
    [SNAIL_JUDGE_FORM_POSITION] = "position",
    [SNAIL_JUDGE_FORM_SEAT] = "seat",
  };
  const SnailSubmitRules *rules = snail_problem_get_submit_rules (problem);

  set_text (holes, "form", form_names[snail_problem_get_form (problem)]);
  if (rules != NULL)
    set_text (holes, "class", rules->java_class);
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
  set_fact (holes, "outward", spiral->outward);
  set_number (holes, "first", spiral->first);
  set_number (holes, "room", MAX (MAX (spiral->rows, spiral->cols), MIN_FIXED_ARRAY_SIDE));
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
  set_fact (holes, "rectangle", takes_rectangles (recipe));
  set_fact (holes, "odd", takes_odd_sizes (recipe));
  describe_problem (holes, recipe->problem);
  describe_spiral (holes, &recipe->spiral);
  describe_directions (holes, &machine);
  describe_shape (holes, shape);

  return snail_template_expand (name, holes);
}

static gboolean
is_on_slide (const SnailTemplateLine *line)
{
  return line->role != NULL && line->role[0] != '>';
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

  return is_on_slide (line);
}

static gboolean
is_setup (const SnailTemplateLine *line)
{
  return g_strcmp0 (line->role, "@setup") == 0 || g_strcmp0 (line->role, "@directions") == 0;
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

/* From the first statement that differs to the last, without the indentation that they share. An
 * array with room to spare is no slip in itself, so the setup counts only if nothing else differs.
 */
static char *
quote_difference (GArray *lines, GArray *others)
{
  const SnailTemplateLine *all = &g_array_index (lines, SnailTemplateLine, 0);
  GString *quote = g_string_new (NULL);
  guint first = 0, end = lines->len;
  gsize indent = G_MAXSIZE;
  gboolean is_in_setup = TRUE;

  for (guint i = 0; i < lines->len; i++)
    is_in_setup = is_in_setup && (is_setup (&all[i]) || !differs (&all[i], others));

  while (first < end && !(differs (&all[first], others) && is_setup (&all[first]) == is_in_setup))
    first++;
  while (first < end &&
         !(differs (&all[end - 1], others) && is_setup (&all[end - 1]) == is_in_setup))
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

/* From a mark such as "@turn", "@look:row" or "@side-loop:top". */
static ExcerptLine
read_mark (const char *mark)
{
  g_auto (GStrv) words = g_strsplit (mark + 1, ":", 2);
  ExcerptLine line = { .role = find_name (role_names, SNAIL_N_ROLES, words[0]),
                       .has_value = mark[0] == '@' };

  if (g_strcmp0 (words[1], "col") == 0)
    line.side = SNAIL_COL_SIDE;
  else if (words[1] != NULL && !g_str_equal (words[1], "row"))
    line.side = find_name (snail_side_names, SNAIL_N_SIDES, words[1]);

  return line;
}

/* With half its indent, less that of the function's body. */
static char *
make_excerpt_text (const SnailListing *self, GArray *lines, const char *text)
{
  int head = snail_listing_find_role (self, SNAIL_ROLE_FUNCTION, 0);
  gsize indent = strspn (g_array_index (lines, SnailTemplateLine, head).text, " ");

  return g_strdup (text + (strspn (text, " ") + indent) / 2);
}

static void
take_lines (SnailListing *self, GArray *lines, GArray *right_lines)
{
  const SnailTemplateLine *all = &g_array_index (lines, SnailTemplateLine, 0);
  GString *source = g_string_new (NULL);
  guint n_marked = 0;

  for (guint i = 0; i < lines->len; i++)
    n_marked += is_on_slide (&all[i]);

  self->roles = g_array_new (FALSE, FALSE, sizeof (SnailRole));
  for (guint i = 0; i < lines->len; i++)
    {
      ExcerptLine line = all[i].role != NULL ? read_mark (all[i].role) : (ExcerptLine){ NULL };

      g_string_append_printf (source, "%s\n", all[i].text);
      g_array_append_val (self->roles, line.role);
      line.faulty = differs (&all[i], right_lines);
      if (!is_on_slide (&all[i]) ||
          (is_setup (&all[i]) && !line.faulty &&
           (self->recipe.mistake == SNAIL_MISTAKE_NONE || n_marked > MAX_LINES_WITH_SETUP)))
        continue;

      line.text = make_excerpt_text (self, lines, all[i].text);
      line.number = (int) i + 1;
      g_assert (self->n_lines < SNAIL_LISTING_MAX_LINES);
      self->lines[self->n_lines++] = line;
    }

  self->source = g_string_free (source, FALSE);
}

static void
clear_patch_line (gpointer data)
{
  g_free (((SnailPatchLine *) data)->text);
}

/* What the two listings share is in the same order in both, so one pass merges them. */
static GArray *
make_patch (const SnailListing *self, GArray *lines, GArray *fixed_lines)
{
  GArray *patch = g_array_new (FALSE, FALSE, sizeof (SnailPatchLine));
  guint index = 0, next_fixed = 0;

  g_array_set_clear_func (patch, clear_patch_line);
  for (guint i = 0; i < lines->len; i++)
    {
      const SnailTemplateLine *line = &g_array_index (lines, SnailTemplateLine, i);
      gboolean is_removed = differs (line, fixed_lines);

      for (; !is_removed && next_fixed < fixed_lines->len; next_fixed++)
        {
          const SnailTemplateLine *fixed =
              &g_array_index (fixed_lines, SnailTemplateLine, next_fixed);
          SnailPatchLine added = { SNAIL_PATCH_ADDED };

          if (!differs (fixed, lines))
            break;

          added.text = make_excerpt_text (self, lines, fixed->text);
          g_array_append_val (patch, added);
        }
      next_fixed += !is_removed;

      if (index < self->n_lines && self->lines[index].number == (int) i + 1)
        {
          SnailPatchLine own = { is_removed ? SNAIL_PATCH_REMOVED : SNAIL_PATCH_KEPT,
                                 g_strdup (self->lines[index].text), index, (int) i + 1 };

          g_array_append_val (patch, own);
          index++;
        }
    }

  return patch;
}

static gboolean
check_spiral (const SnailRecipe *recipe, GError **error)
{
  const SnailSpiral *spiral = &recipe->spiral;
  int max_side = snail_language_get_traits (recipe->language)->max_side;

  if (spiral->outward && takes_rectangles (recipe))
    {
      g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                           _ ("There is no listing for an outward spiral in a rectangle; "
                              "choose a square, or wind inward"));
      return FALSE;
    }

  if (MAX (spiral->rows, spiral->cols) > max_side)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The %s listing goes up to a side of %s; choose Python"),
                   _ (snail_languages[recipe->language].label), snail_group_digits (max_side).text);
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
  if (!snail_language_get_traits (recipe->language)->has_fixed_array)
    right_shape.spare = 0;
  lines = expand (recipe, &shape);
  right_lines = expand (recipe, &right_shape);

  self = g_new0 (SnailListing, 1);
  self->recipe = *recipe;
  self->recipe.method = shape.method;
  self->slip = quote_difference (lines, right_lines);
  self->mend = quote_difference (right_lines, lines);
  take_lines (self, lines, right_lines);
  if (recipe->mistake != SNAIL_MISTAKE_NONE)
    {
      g_autoptr (GArray) fixed_lines = NULL;

      /* An array with room to spare is no slip, so the fix leaves it. */
      right_shape.spare = shape.spare;
      fixed_lines = expand (recipe, &right_shape);
      self->patch = make_patch (self, lines, fixed_lines);
    }

  return self;
}

void
snail_listing_free (SnailListing *self)
{
  for (guint i = 0; i < self->n_lines; i++)
    g_free (self->lines[i].text);

  g_array_unref (self->roles);
  g_clear_pointer (&self->patch, g_array_unref);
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

int
snail_listing_count_source_lines (const SnailListing *self)
{
  return (int) self->roles->len;
}

SnailRole
snail_listing_get_role (const SnailListing *self, int number)
{
  return number <= (int) self->roles->len ? g_array_index (self->roles, SnailRole, number - 1)
                                          : SNAIL_ROLE_TEXT;
}

int
snail_listing_find_role (const SnailListing *self, SnailRole role, int after)
{
  for (int number = after + 1; number <= (int) self->roles->len; number++)
    if (snail_listing_get_role (self, number) == role)
      return number;

  return 0;
}

void
snail_listing_find_method (const SnailListing *self, int *first, int *last)
{
  *first = snail_listing_find_role (self, SNAIL_ROLE_FUNCTION, 0) + 1;
  *last = self->lines[self->n_lines - 1].number;
}

const GArray *
snail_listing_get_patch (const SnailListing *self)
{
  return self->patch;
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

/* What a line of the excerpt shows at one step */

#define set_value(line, ...) g_snprintf ((line)->value, sizeof (line)->value, __VA_ARGS__)

static gboolean
is_test (SnailRole role)
{
  return role == SNAIL_ROLE_EDGE_TEST || role == SNAIL_ROLE_FILLED_TEST;
}

/* The role of the line that the program crashes on. */
static SnailRole
get_crash_role (const SnailMoment *moment)
{
  switch (moment->crash)
    {
    case SNAIL_CRASH_READ:
      return SNAIL_ROLE_FILLED_TEST;
    case SNAIL_CRASH_DIRECTION:
      return SNAIL_ROLE_MOVE;
    default:
      return SNAIL_ROLE_WRITE;
    }
}

static gboolean
crashes_on (const SnailListing *self, guint index, const SnailMoment *moment)
{
  SnailRole role = self->lines[index].role;

  /* A move may take two lines, and then the first one crashes. */
  return moment->crash != SNAIL_CRASH_NONE && role == get_crash_role (moment) &&
         self->lines[index - 1].role != role;
}

/* The line that wrote this step's number, or 0 on step 0. */
static guint
find_write (const SnailListing *self, const SnailMoment *moment)
{
  for (guint i = 0; i < self->n_lines; i++)
    {
      const ExcerptLine *line = &self->lines[i];

      if ((line->role == SNAIL_ROLE_FIRST_WRITE || line->role == SNAIL_ROLE_WRITE ||
           line->role == SNAIL_ROLE_SIDE_WRITE) &&
          snail_moment_ran (moment, line->role, line->side))
        return i;
    }

  return 0;
}

/* The lines above a write ran before it. The moment has only what ran after it, so this makes up
 * theirs: that of the step in which the loops came to this write. */
static SnailMoment
look_back (const SnailMoment *moment)
{
  SnailMoment earlier = { moment->step, moment->before, moment->before };
  guint32 roles = 1U << SNAIL_ROLE_LOOP | 1U << SNAIL_ROLE_RUN_LENGTH | 1U << SNAIL_ROLE_RUN_LOOP |
                  1U << SNAIL_ROLE_MOVE;

  earlier.before.cell = snail_cell_move (moment->before.cell, moment->move.arrival, -1);
  earlier.ran[SNAIL_ROW_SIDE] = earlier.ran[SNAIL_COL_SIDE] = roles;
  earlier.ran[moment->before.side] |= 1U << SNAIL_ROLE_SIDE_LOOP;
  memcpy (earlier.held, earlier.ran, sizeof earlier.held);
  return earlier;
}

/* Whether a line that ran is one of those that settle where the next number goes, if anywhere. */
static gboolean
decides (const ExcerptLine *source, const SnailMoment *moment, gboolean is_above)
{
  gboolean held = snail_moment_held (moment, source->role, source->side);
  gboolean turns = moment->move.turn != SNAIL_TURN_NONE;

  if (moment->step == 0 || moment->crash != SNAIL_CRASH_NONE)
    return FALSE;

  switch (source->role)
    {
    case SNAIL_ROLE_FIRST_WRITE:
    case SNAIL_ROLE_WRITE:
    case SNAIL_ROLE_SIDE_WRITE:
      return moment->move.is_last;
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
      return !moment->move.is_last && (!turns || held);
    case SNAIL_ROLE_TURN:
    case SNAIL_ROLE_SIDE_SHRINK:
      return !moment->move.is_last;
    case SNAIL_ROLE_RUN_LOOP:
      return !moment->move.is_last && !turns;
    case SNAIL_ROLE_SIDE_LOOP:
      return !moment->move.is_last && (is_above ? !turns : held);
    default:
      return FALSE;
    }
}

/* A counting loop shows where it has got to, or that it has nothing to do. */
static void
describe_loop (SnailCodeLine *line,
               const ExcerptLine *source,
               SnailNames names,
               const SnailMoment *moment)
{
  const SnailVariables *after = &moment->after;

  if (!snail_moment_held (moment, source->role, source->side))
    /* Translators: This stands beside a loop that runs no round. Keep it short. */
    set_value (line, "%s", _ ("skipped"));
  else if (source->role == SNAIL_ROLE_RUN_LOOP)
    set_value (line, "k = %" PRId64, after->moves - after->moves_left - 1);
  else if (source->role == SNAIL_ROLE_LOOP)
    set_value (line, "run = %" PRId64, after->run);
  else if (snail_side_is_row (source->side))
    set_value (line, "%s = %" PRId64, snail_names_get_col (names), after->cell.col);
  else
    set_value (line, "%s = %" PRId64, snail_names_get_row (names), after->cell.row);
}

static void
describe_sum (SnailCodeLine *line, SnailSide side, SnailCell from, SnailCell to)
{
  gint64 start = snail_side_measure (side, from), end = snail_side_measure (side, to);

  set_value (line, "%" PRId64 " %s %" PRId64 " = %" PRId64, start, end < start ? "−" : "+",
             ABS (end - start), end);
}

static void
describe (SnailCodeLine *line,
          const ExcerptLine *source,
          const SnailRecipe *recipe,
          const SnailMoment *moment)
{
  const SnailVariables *before = &moment->before;
  SnailSide side = source->side;
  gboolean held = snail_moment_held (moment, source->role, side);
  const char *truth = snail_language_get_traits (recipe->language)->truths[held];

  switch (source->role)
    {
    case SNAIL_ROLE_FIRST_WRITE:
    case SNAIL_ROLE_WRITE:
    case SNAIL_ROLE_SIDE_WRITE:
      set_value (line, "a[%" PRId64 "][%" PRId64 "] = %" PRId64, before->cell.row, before->cell.col,
                 before->number);
      line->value_is_number = TRUE;
      break;
    case SNAIL_ROLE_LOOK:
      describe_sum (line, side, before->cell, moment->move.ahead);
      break;
    case SNAIL_ROLE_MOVE:
      describe_sum (line, side, before->cell, moment->after.cell);
      break;
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
    case SNAIL_ROLE_CROSSED_TEST:
      set_value (line, "%s", truth);
      break;
    case SNAIL_ROLE_TURN:
      set_value (line, "%d → %d", before->dir,
                 recipe->method == SNAIL_METHOD_RUN_LENGTHS ? (before->dir + 1) % SNAIL_N_HEADINGS
                                                            : moment->after.dir);
      break;
    case SNAIL_ROLE_SIDE_SHRINK:
      /* A faulty program may come by here twice in one step, and this is the first time. */
      set_value (line, "%" PRId64 " → %" PRId64, before->bounds[side],
                 before->bounds[side] +
                     (moment->after.bounds[side] > before->bounds[side] ? 1 : -1));
      break;
    case SNAIL_ROLE_RUN_LENGTH:
      set_value (line, "%" PRId64, moment->after.moves);
      break;
    case SNAIL_ROLE_LOOP:
      if (recipe->method == SNAIL_METHOD_BOUNDARIES)
        set_value (line, "%s", truth);
      else if (recipe->method == SNAIL_METHOD_RUN_LENGTHS || !held)
        describe_loop (line, source, recipe->names, moment);
      break;
    case SNAIL_ROLE_RUN_LOOP:
    case SNAIL_ROLE_SIDE_LOOP:
      describe_loop (line, source, recipe->names, moment);
      break;
    default:
      break;
    }
}

SnailCodeLine
snail_listing_get_line (const SnailListing *self, guint index, const SnailMoment *moment)
{
  const ExcerptLine *source = &self->lines[index];
  SnailCodeLine line = { source->text, source->number, source->faulty };
  gboolean is_above = index < find_write (self, moment);
  SnailMoment pass = is_above ? look_back (moment) : *moment;

  /* Where the outer loop has gone round and ended with no write in it, that round is the one to
   * show. */
  if (source->role == SNAIL_ROLE_LOOP &&
      (snail_moment_ran (moment, SNAIL_ROLE_RUN_LENGTH, SNAIL_ANY_SIDE) ||
       snail_moment_ran (moment, SNAIL_ROLE_SIDE_SHRINK, SNAIL_SIDE_TOP)))
    pass = look_back (moment);

  if (crashes_on (self, index, moment))
    {
      line.state = SNAIL_CODE_CRASHED;
      set_value (&line, "%s", snail_language_get_traits (self->recipe.language)->short_index_error);
    }
  else if (snail_moment_ran (&pass, source->role, source->side))
    {
      line.state =
          source->has_value && decides (source, moment, is_above) ? SNAIL_CODE_LIT : SNAIL_CODE_RAN;
      if (source->has_value)
        describe (&line, source, &self->recipe, &pass);
    }
  else if (is_test (source->role) && moment->step > 0 && moment->crash != SNAIL_CRASH_READ)
    {
      line.state = SNAIL_CODE_NEVER_READ;
      /* Translators: This stands beside the part of a test that is skipped. Keep it short. */
      set_value (&line, "%s", _ ("never read"));
    }
  else if (source->role != SNAIL_ROLE_TEXT && source->role != SNAIL_ROLE_SETUP &&
           source->role != SNAIL_ROLE_DIRECTIONS)
    {
      line.state = SNAIL_CODE_NOT_REACHED;
    }

  return line;
}

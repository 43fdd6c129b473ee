/* Makes a listing from its template, and finds the bug by comparing it with the right listing. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-listing-private.h"
#include "snail-template.h"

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
 * array with room to spare is no bug in itself, so the setup counts only if nothing else differs.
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
           (self->spec.mistake == SNAIL_MISTAKE_NONE || n_marked > MAX_LINES_WITH_SETUP)))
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
check_spiral (const SnailProgramSpec *spec, GError **error)
{
  const SnailSpiral *spiral = &spec->spiral;
  int max_side = snail_language_get_traits (spec->language)->max_side;

  if (spiral->outward && snail_program_spec_takes_rectangles (spec))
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
                   _ (snail_languages[spec->language].label), snail_group_digits (max_side).text);
      return FALSE;
    }

  return TRUE;
}

SnailListing *
snail_listing_new (const SnailProgramSpec *spec, GError **error)
{
  SnailLoopShape shape = snail_program_spec_get_shape (spec);
  SnailLoopShape right_shape = shape;
  g_autoptr (GArray) lines = NULL;
  g_autoptr (GArray) right_lines = NULL;
  SnailListing *self;

  g_return_val_if_fail (spec->language != SNAIL_LANGUAGE_NONE, NULL);

  if (!check_spiral (spec, error))
    return NULL;

  right_shape.mistake = SNAIL_MISTAKE_NONE;
  if (!snail_language_get_traits (spec->language)->has_fixed_array)
    right_shape.spare = 0;
  lines = snail_listing_expand (spec, &shape);
  right_lines = snail_listing_expand (spec, &right_shape);

  self = g_new0 (SnailListing, 1);
  self->spec = *spec;
  self->spec.method = shape.method;
  self->bug = quote_difference (lines, right_lines);
  self->fix = quote_difference (right_lines, lines);
  take_lines (self, lines, right_lines);
  if (spec->mistake != SNAIL_MISTAKE_NONE)
    {
      g_autoptr (GArray) fixed_lines = NULL;

      /* An array with room to spare is no bug, so the fix leaves it. */
      right_shape.spare = shape.spare;
      fixed_lines = snail_listing_expand (spec, &right_shape);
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
  g_free (self->bug);
  g_free (self->fix);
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
snail_listing_get_bug (const SnailListing *self)
{
  return self->bug;
}

const char *
snail_listing_get_fix (const SnailListing *self)
{
  return self->fix;
}

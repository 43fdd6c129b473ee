/* A new option takes a field in the figure and a row in the table at the end. The tests then name
 * what it still lacks: a widget, a key in the schema, and its lines in the manuals.
 */

#include "snail-option.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-parse.h"
#include "snail-playback.h"

/* Any option */

static const SnailChoice switch_states[] = { { "false" }, { "true" }, { NULL } };

const SnailOption *
snail_option_find (const char *name)
{
  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (g_str_equal (option->name, name))
      return option;

  return NULL;
}

static const SnailChoice *
get_choices (const SnailOption *self)
{
  return self->type == SNAIL_OPTION_SWITCH ? switch_states : self->choices;
}

gint64
snail_option_get_integer (const SnailOption *self, const SnailFigure *figure)
{
  return self->size == sizeof (gint64) ? G_STRUCT_MEMBER (gint64, figure, self->offset)
                                       : G_STRUCT_MEMBER (int, figure, self->offset);
}

static void
set_integer (const SnailOption *self, SnailFigure *figure, gint64 value)
{
  if (self->size == sizeof (gint64))
    G_STRUCT_MEMBER (gint64, figure, self->offset) = value;
  else
    G_STRUCT_MEMBER (int, figure, self->offset) = (int) value;
}

SnailNumberList **
snail_option_get_list (const SnailOption *self, const SnailFigure *figure)
{
  return G_STRUCT_MEMBER_P (figure, self->offset);
}

static gboolean
parse_field (const SnailOption *self, SnailFigure *figure, const char *text, GError **error)
{
  gint64 value;

  if (self->type == SNAIL_OPTION_NUMBER_LIST)
    return snail_number_list_parse (snail_option_get_list (self, figure), text, &figure->spiral,
                                    error);

  if (self->type == SNAIL_OPTION_INTEGER)
    {
      if (!snail_parse_integer (text, self->min, self->max, &value, error))
        return FALSE;
    }
  else
    {
      value = snail_choices_find (get_choices (self), text, error);
      if (value < 0)
        return FALSE;
    }

  set_integer (self, figure, value);
  return TRUE;
}

gboolean
snail_option_parse (const SnailOption *self, SnailFigure *figure, const char *text, GError **error)
{
  SnailFigure before = *figure;

  if (!(self->parse != NULL ? self->parse : parse_field) (self, figure, text, error))
    return FALSE;

  snail_figure_carry_step (figure, &before);
  return TRUE;
}

char *
snail_option_format_integer (const SnailOption *self, gint64 value)
{
  return self->type == SNAIL_OPTION_INTEGER ? g_strdup_printf ("%" PRId64, value)
                                            : g_strdup (get_choices (self)[value].name);
}

char *
snail_option_format (const SnailOption *self, const SnailFigure *figure)
{
  if (self->format != NULL)
    return self->format (figure);
  if (self->type == SNAIL_OPTION_NUMBER_LIST)
    return snail_number_list_format (*snail_option_get_list (self, figure));

  return snail_option_format_integer (self, snail_option_get_integer (self, figure));
}

gboolean
snail_option_differs (const SnailOption *self, const SnailFigure *a, const SnailFigure *b)
{
  g_autofree char *first = snail_option_format (self, a);
  g_autofree char *second = snail_option_format (self, b);

  return !g_str_equal (first, second);
}

gboolean
snail_option_check (const SnailOption *self, const SnailFigure *figure, GError **error)
{
  if (self->check != NULL)
    return self->check (figure, error);

  return self->type != SNAIL_OPTION_NUMBER_LIST ||
         snail_number_list_check (*snail_option_get_list (self, figure), &figure->spiral, error);
}

gboolean
snail_figure_set (SnailFigure *self, const char *name, const char *text, GError **error)
{
  const SnailOption *option = snail_option_find (name);

  g_return_val_if_fail (option != NULL, FALSE);

  return snail_option_parse (option, self, text, error);
}

SnailFigure
snail_figure_make_default (void)
{
  SnailFigure self = { 0 };

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    snail_option_parse (option, &self, option->initial, NULL);

  return self;
}

SnailFigure
snail_figure_make (SnailSpiral spiral)
{
  SnailFigure self = snail_figure_make_default ();

  self.spiral = spiral;
  self.step = snail_spiral_count_cells (&spiral);
  return self;
}

/* Each option */

#define FIELD(member) G_STRUCT_OFFSET (SnailFigure, member), G_SIZEOF_MEMBER (SnailFigure, member)
#define DRAWN (SNAIL_USE_PICTURE | SNAIL_USE_SERIES)
#define SHOWN (DRAWN | SNAIL_USE_LESSON)

static gboolean
parse_side (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  SnailFigure resized = *figure;

  if (!parse_field (option, &resized, text, error))
    return FALSE;

  snail_figure_set_size (figure, resized.spiral.rows, resized.spiral.cols);
  return TRUE;
}

static gboolean
parse_step (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  return snail_parse_integer (text, 0, snail_figure_count_steps (figure), &figure->step, error);
}

/* Code speaks of indices, so they come on with it. The option for them is applied later. */
static gboolean
parse_code (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  gboolean had_code = figure->style.code != SNAIL_LANGUAGE_NONE;

  if (!parse_field (option, figure, text, error))
    return FALSE;

  figure->style.indices |= !had_code && figure->style.code != SNAIL_LANGUAGE_NONE;
  return TRUE;
}

static gboolean
parse_mistake (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  SnailStyle *style = &figure->style;

  if (!parse_field (option, figure, text, error))
    return FALSE;

  if (style->shape != NULL && style->shape->mistake != style->mistake)
    style->shape = NULL;
  return TRUE;
}

static gboolean
parse_shape (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  const SnailLoopShape *shape = text[0] != '\0' ? snail_loop_shape_from_text (text) : NULL;
  g_autofree char *excerpt = snail_excerpt (text, -1);

  if (text[0] != '\0' && (shape == NULL || snail_mistake_spans_cases (shape->mistake)))
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                   _ ("“%s” is not a known form of a mistake"), excerpt);
      return FALSE;
    }

  figure->style.shape = shape;
  if (shape != NULL)
    figure->style.mistake = shape->mistake;
  return TRUE;
}

static char *
format_shape (const SnailFigure *figure)
{
  return figure->style.shape != NULL ? snail_loop_shape_to_text (figure->style.shape)
                                     : g_strdup ("");
}

static gboolean
parse_canvas (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  gint64 width = 0, height = 0;

  if (text[0] != '\0' &&
      !snail_parse_pair (text, SNAIL_MIN_CANVAS, SNAIL_MAX_CANVAS, &width, &height, error))
    return FALSE;

  figure->canvas = (SnailCanvasSize){ (int) width, (int) height };
  return TRUE;
}

static char *
format_canvas (const SnailFigure *figure)
{
  return figure->canvas.width > 0
             ? g_strdup_printf ("%dx%d", figure->canvas.width, figure->canvas.height)
             : g_strdup ("");
}

static gboolean
parse_palette (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  return snail_palette_parse (&figure->style.palette, text, error);
}

static char *
format_palette (const SnailFigure *figure)
{
  const SnailPalette *palette = &figure->style.palette;
  SnailPalette named;
  GString *text;

  for (const SnailChoice *choice = snail_palettes; choice->name != NULL; choice++)
    if (snail_palette_parse (&named, choice->name, NULL) && named.n_stops == palette->n_stops &&
        memcmp (named.stops, palette->stops, named.n_stops * sizeof (SnailColor)) == 0)
      return g_strdup (choice->name);

  text = g_string_new (NULL);
  for (guint i = 0; i < palette->n_stops; i++)
    g_string_append_printf (text, "%s#%06x", i > 0 ? "," : "", palette->stops[i]);

  return g_string_free (text, FALSE);
}

static gboolean
parse_title (const SnailOption *option, SnailFigure *figure, const char *text, GError **error)
{
  return snail_style_set_title (&figure->style, text, error);
}

static char *
format_title (const SnailFigure *figure)
{
  return g_strdup (figure->style.title != NULL ? figure->style.title : "");
}

static gboolean
check_explain (const SnailFigure *figure, GError **error)
{
  SnailMethod method = figure->style.explain;
  SnailProgramSpec requested = snail_figure_get_requested_spec (figure);

  if (method == SNAIL_METHOD_NONE || method == snail_program_spec_get_method (&requested))
    return TRUE;

  if (figure->spiral.outward)
    g_set_error_literal (
        error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
        _ ("An outward spiral never runs into anything, so only run-lengths can explain it"));
  else
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                 _ ("The mistake %s belongs to the method %s"),
                 snail_mistakes[requested.mistake].name,
                 snail_methods[snail_program_spec_get_method (&requested)].name);

  return FALSE;
}

/* The spiral and its program come first, as the step and the numbers are read against them. */
const SnailOption snail_options[] = {
  { "rows", SNAIL_OPTION_INTEGER, FIELD (spiral.rows), "5", .min = 1, .max = SNAIL_MAX_SIDE,
    .parse = parse_side },
  { "columns", SNAIL_OPTION_INTEGER, FIELD (spiral.cols), "5", .min = 1, .max = SNAIL_MAX_SIDE,
    .parse = parse_side },
  { "corner", SNAIL_OPTION_CHOICE, FIELD (spiral.corner), "top-left",
    N_ ("Where the outer end lies"), .choices = snail_corners },
  { "counterclockwise", SNAIL_OPTION_SWITCH, FIELD (spiral.counterclockwise), "false",
    N_ ("Let the numbers grow counterclockwise") },
  { "outward", SNAIL_OPTION_SWITCH, FIELD (spiral.outward), "false",
    N_ ("Let the numbers grow from the inner end") },
  { "first", SNAIL_OPTION_INTEGER, FIELD (spiral.first), "1",
    N_ ("Start with the number K instead of 1"), .placeholder = "K", .min = -SNAIL_MAX_FIRST,
    .max = SNAIL_MAX_FIRST },
  { "index-base", SNAIL_OPTION_INTEGER, FIELD (style.index_base), "0",
    N_ ("Count rows and columns from 0 (the default) or from 1"), .placeholder = "0|1", .max = 1 },
  { "code", SNAIL_OPTION_CHOICE, FIELD (style.code), "none",
    N_ ("The language of the code to show"), .uses = SHOWN | SNAIL_USE_WORKSHEET,
    .steers_mistake = TRUE, .choices = snail_languages, .parse = parse_code,
    .check = snail_figure_check_code },
  { "names", SNAIL_OPTION_CHOICE, FIELD (style.names), "dr-dc",
    N_ ("What the row and column vectors are called"),
    .uses = SHOWN | SNAIL_USE_PROGRAM | SNAIL_USE_WORKSHEET, .choices = snail_names },
  { "mistake", SNAIL_OPTION_CHOICE, FIELD (style.mistake), "none", N_ ("Run a classic mistake"),
    .uses = DRAWN | SNAIL_USE_TABLE | SNAIL_USE_PROGRAM, .is_transient = TRUE,
    .choices = snail_mistakes, .parse = parse_mistake, .check = snail_figure_check_mistake },
  { "mistake-form", SNAIL_OPTION_TEXT, G_STRUCT_OFFSET (SnailFigure, style.shape), .initial = "",
    .uses = DRAWN | SNAIL_USE_TABLE, .is_transient = TRUE, .parse = parse_shape,
    .format = format_shape },
  { "explain", SNAIL_OPTION_CHOICE, FIELD (style.explain), "none", N_ ("The method to explain"),
    .uses = SHOWN | SNAIL_USE_PROGRAM | SNAIL_USE_WORKSHEET, .steers_mistake = TRUE,
    .choices = snail_methods, .check = check_explain },
  { "step", SNAIL_OPTION_INTEGER, FIELD (step), "25", N_ ("Fill only K cells"), .placeholder = "K",
    .uses = SNAIL_USE_TABLE | SNAIL_USE_PICTURE, .is_transient = TRUE, .max = SNAIL_MAX_CELLS,
    .parse = parse_step },
  { "canvas", SNAIL_OPTION_TEXT, FIELD (canvas), "", N_ ("The exact size in pixels"),
    .placeholder = N_ ("WxH"), .uses = DRAWN, .parse = parse_canvas, .format = format_canvas },
  { "palette", SNAIL_OPTION_TEXT, FIELD (style.palette), SNAIL_DEFAULT_PALETTE,
    N_ ("Colors such as '#003366,#ffcc00', or a palette"), .uses = SHOWN, .choices = snail_palettes,
    .parse = parse_palette, .format = format_palette },
  { "color-by", SNAIL_OPTION_CHOICE, FIELD (style.color_by), "order", N_ ("What the color shows"),
    .uses = DRAWN, .choices = snail_color_bys },
  { "background", SNAIL_OPTION_CHOICE, FIELD (style.background), "white", N_ ("The background"),
    .uses = SHOWN, .choices = snail_backgrounds },
  { "ink", SNAIL_OPTION_CHOICE, FIELD (style.ink), "dark",
    N_ ("The color of text on a transparent background"), .uses = SHOWN, .choices = snail_inks },
  { "title", SNAIL_OPTION_TEXT, FIELD (style.title), "", N_ ("Put a title above the grid"),
    .placeholder = N_ ("TEXT"), .uses = SHOWN | SNAIL_USE_WORKSHEET, .parse = parse_title,
    .format = format_title },
  { "numbers", SNAIL_OPTION_SWITCH, FIELD (style.numbers), "true", N_ ("Hide the numbers"),
    .uses = DRAWN },
  { "arrows", SNAIL_OPTION_SWITCH, FIELD (style.arrows), "false", N_ ("Show the path with arrows"),
    .uses = DRAWN },
  { "indices", SNAIL_OPTION_SWITCH, FIELD (style.indices), "false",
    N_ ("Number the rows and columns"), .uses = DRAWN },
  { "legend", SNAIL_OPTION_SWITCH, FIELD (style.legend), "false", N_ ("Show what the colors mean"),
    .uses = DRAWN },
  { "highlights", SNAIL_OPTION_NUMBER_LIST, FIELD (style.highlights), "",
    N_ ("Mark these numbers, and show them even if the rest are hidden"), .flag = "highlight",
    .uses = DRAWN },
  { "blank", SNAIL_OPTION_NUMBER_LIST, FIELD (style.blanks), "",
    N_ ("Show a question mark in place of these numbers"), .uses = SNAIL_USE_PICTURE },
  { NULL },
};

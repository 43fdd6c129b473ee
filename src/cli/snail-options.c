#include "snail-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-format.h"
#include "snail-parse.h"

/* Options are applied in this order, so that the spiral is known before its step and numbers. */
typedef enum
{
  OUTPUT,
  FORMAT,
  INPUT,
  SIZE,
  CORNER,
  COUNTERCLOCKWISE,
  OUTWARD,
  FIRST,
  INDEX_BASE,
  STEP,
  PER,
  FPS,
  CANVAS,
  PALETTE,
  COLOR_BY,
  BACKGROUND,
  TITLE,
  NO_NUMBERS,
  ARROWS,
  INDICES,
  LEGEND,
  HIGHLIGHT,
  EXPLAIN,
  N_OPTIONS,
} OptionId;

typedef struct
{
  const char *name;
  SnailOptionSet set;      /* 0 for every command. */
  const char *placeholder; /* NULL for a flag. */
  const char *help;
  const SnailChoice *choices; /* Listed after the help. */
} Option;

static const Option options[N_OPTIONS] = {
  [OUTPUT] = { "output", SNAIL_OPTIONS_OUTPUT, N_ ("FILE"),
               N_ ("The file to write; - is standard output") },
  [FORMAT] = { "format", SNAIL_OPTIONS_OUTPUT, N_ ("NAME"),
               N_ ("The format, if not the extension’s") },
  [INPUT] = { "input", SNAIL_OPTIONS_CHECK, N_ ("FILE"),
              N_ ("The judge input that the answer is for") },
  [SIZE] = { "size", SNAIL_OPTIONS_CHECK, N_ ("SIZE"), N_ ("The size that the grid should have") },
  [CORNER] = { "corner", 0, N_ ("NAME"), N_ ("Where the outer end lies"), snail_corners },
  [COUNTERCLOCKWISE] = { "counterclockwise", 0, NULL,
                         N_ ("Let the numbers grow counterclockwise") },
  [OUTWARD] = { "outward", 0, NULL, N_ ("Let the numbers grow from the inner end") },
  [FIRST] = { "first", 0, "K", N_ ("Start with the number K instead of 1") },
  [INDEX_BASE] = { "index-base", 0, "0|1",
                   N_ ("Count rows and columns from 0 (the default) or from 1") },
  [STEP] = { "step", SNAIL_OPTIONS_STEP, "K", N_ ("Fill only K cells") },
  [PER] = { "per", SNAIL_OPTIONS_SERIES, N_ ("NAME"), N_ ("Make a frame at the end of each"),
            snail_units },
  [FPS] = { "fps", SNAIL_OPTIONS_SERIES, "K",
            N_ ("Frames per second in a GIF, from 0.1 to 50 (the default is 4)") },
  [CANVAS] = { "canvas", SNAIL_OPTIONS_PICTURE, N_ ("WxH"), N_ ("The exact size in pixels") },
  [PALETTE] = { "palette", SNAIL_OPTIONS_PICTURE, N_ ("NAME"),
                N_ ("Colors such as '#003366,#ffcc00', or a palette"), snail_palettes },
  [COLOR_BY] = { "color-by", SNAIL_OPTIONS_PICTURE, N_ ("NAME"), N_ ("What the color shows"),
                 snail_color_bys },
  [BACKGROUND] = { "background", SNAIL_OPTIONS_PICTURE, N_ ("NAME"), N_ ("The background"),
                   snail_backgrounds },
  [TITLE] = { "title", SNAIL_OPTIONS_PICTURE, N_ ("TEXT"), N_ ("Put a title above the grid") },
  [NO_NUMBERS] = { "no-numbers", SNAIL_OPTIONS_PICTURE, NULL, N_ ("Hide the numbers") },
  [ARROWS] = { "arrows", SNAIL_OPTIONS_PICTURE, NULL, N_ ("Show the path with arrows") },
  [INDICES] = { "indices", SNAIL_OPTIONS_PICTURE, NULL, N_ ("Number the rows and columns") },
  [LEGEND] = { "legend", SNAIL_OPTIONS_PICTURE, NULL, N_ ("Show what the colors mean") },
  [HIGHLIGHT] = { "highlight", SNAIL_OPTIONS_PICTURE, "K,K,…",
                  N_ ("Mark these numbers, and show them even if the rest are hidden") },
  [EXPLAIN] = { "explain", SNAIL_OPTIONS_PICTURE, N_ ("NAME"), N_ ("The panel beside the grid"),
                snail_methods },
};

/* The options as typed. Values are taken as file names, which GOption leaves unconverted. */
typedef struct
{
  gboolean flags[N_OPTIONS];
  GStrv values[N_OPTIONS];
} Typed;

static void
typed_clear (Typed *typed)
{
  for (int id = 0; id < N_OPTIONS; id++)
    g_strfreev (typed->values[id]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

static char *
to_utf8 (const char *argument)
{
  char *converted = g_utf8_validate (argument, -1, NULL)
                        ? NULL
                        : g_locale_to_utf8 (argument, -1, NULL, NULL, NULL);

  return converted != NULL ? converted : g_utf8_make_valid (argument, -1);
}

static char *
describe_option (OptionId id, const SnailSyntax *syntax)
{
  g_autofree char *names = NULL;

  if (id == FORMAT)
    names = snail_formats_join_names (syntax->format_kinds);
  else if (options[id].choices != NULL)
    names = snail_choices_join_names (options[id].choices);

  return g_strjoin (": ", _ (options[id].help), names, NULL);
}

static gboolean
parse_arguments (const SnailSyntax *syntax,
                 const char *summary,
                 const char *example,
                 GStrv *argv,
                 Typed *typed,
                 GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (syntax->operands));
  g_autofree char *footer = g_strdup_printf ("%s\n  %s\n", _ ("Example:"), example);
  GOptionEntry entries[N_OPTIONS + 1] = { G_OPTION_ENTRY_NULL };

  for (int id = 0; id < N_OPTIONS; id++)
    {
      const Option *option = &options[id];
      gboolean is_flag = option->placeholder == NULL;

      if (option->set != 0 && (option->set & syntax->options) == 0)
        continue;

      entries[texts->len] = (GOptionEntry){
        .long_name = option->name,
        .short_name = id == OUTPUT ? 'o' : '\0',
        .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
        .arg_data = is_flag ? (gpointer) &typed->flags[id] : (gpointer) &typed->values[id],
        .description = describe_option (id, syntax),
        .arg_description = is_flag ? NULL : _ (option->placeholder),
      };
      g_ptr_array_add (texts, (char *) entries[texts->len].description);
    }

  g_option_context_set_summary (context, summary);
  g_option_context_set_description (context, footer);
  g_option_context_add_main_entries (context, entries, NULL);

  /* GOption would take a negative number for an option; real strangers are refused later. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  return g_option_context_parse_strv (context, argv, error);
}

static GStrv
take_operands (const SnailSyntax *syntax, char **arguments, GError **error)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean after_options = FALSE;
  guint count = 0;

  for (char **p = arguments; *p != NULL; p++)
    {
      g_autofree char *excerpt = snail_excerpt (*p, -1);

      if (!after_options && g_str_equal (*p, "--"))
        {
          after_options = TRUE;
        }
      else if (!after_options && (*p)[0] == '-' && (*p)[1] != '\0' && !g_ascii_isdigit ((*p)[1]))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                       _ ("Unknown option “%s”; “%s --help” lists the options"), excerpt,
                       g_get_prgname ());
          return NULL;
        }
      else if (count++ == syntax->max_operands)
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("Unexpected argument “%s”; the usage is: %s %s"), excerpt,
                       g_get_prgname (), _ (syntax->operands));
          return NULL;
        }
      else
        {
          g_autofree char *operand = syntax->starts_with_size ? to_utf8 (*p) : g_strdup (*p);

          g_strv_builder_add (operands, operand);
        }
    }

  if (count < syntax->min_operands)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("An argument is missing; the usage is: %s %s"), g_get_prgname (),
                   _ (syntax->operands));
      return NULL;
    }

  return g_strv_builder_end (operands);
}

static gboolean
apply_size (SnailFigure *figure, const char *text, GError **error)
{
  if (!snail_parse_pair (text, 1, SNAIL_MAX_SIDE, &figure->spiral.rows, &figure->spiral.cols,
                         error))
    return FALSE;

  figure->step = snail_spiral_count_cells (&figure->spiral);
  return TRUE;
}

static gboolean
apply_fps (SnailRequest *self, const char *text, GError **error)
{
  g_autofree char *excerpt = snail_excerpt (text, -1);
  char *end;

  self->fps = g_ascii_strtod (text, &end);
  if (*end == '\0' && self->fps >= SNAIL_MIN_FPS && self->fps <= SNAIL_MAX_FPS)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
               _ ("“%s” is not a number from 0.1 to 50"), excerpt);
  return FALSE;
}

static gboolean
apply_choice (SnailRequest *self, OptionId id, const char *text, GError **error)
{
  SnailStyle *style = &self->figure.style;
  int choice = snail_choices_find (options[id].choices, text, error);

  if (choice < 0)
    return FALSE;

  if (id == EXPLAIN && choice == SNAIL_METHOD_LOOK_AHEAD && self->figure.spiral.outward)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("An outward spiral never runs into anything, so only run-lengths can explain it"));
      return FALSE;
    }

  if (id == CORNER)
    self->figure.spiral.corner = choice;
  else if (id == PER)
    self->per = choice;
  else if (id == COLOR_BY)
    style->color_by = choice;
  else if (id == BACKGROUND)
    style->background = choice;
  else
    style->explain = choice;

  return TRUE;
}

static gboolean
apply_value (SnailRequest *self,
             const SnailSyntax *syntax,
             OptionId id,
             GStrv values,
             GError **error)
{
  SnailFigure *figure = &self->figure;
  const char *last = values[g_strv_length (values) - 1];
  g_autofree char *all = g_strjoinv (",", values);
  g_autofree char *text = to_utf8 (id == HIGHLIGHT ? all : last);
  gint64 a = 0, b = 0;
  gboolean ok;

  switch (id)
    {
    case OUTPUT:
      self->output = g_strdup (last);
      return TRUE;
    case INPUT:
      self->input = g_strdup (last);
      return TRUE;
    case FORMAT:
      self->format = snail_format_for_name (text, syntax->format_kinds, error);
      return self->format != NULL;
    case SIZE:
      return apply_size (figure, text, error);
    case FIRST:
      return snail_parse_integer (text, -SNAIL_MAX_FIRST, SNAIL_MAX_FIRST, &figure->spiral.first,
                                  error);
    case INDEX_BASE:
      ok = snail_parse_integer (text, 0, 1, &a, error);
      figure->style.index_base = (int) a;
      return ok;
    case STEP:
      return snail_parse_integer (text, 0, snail_spiral_count_cells (&figure->spiral),
                                  &figure->step, error);
    case FPS:
      return apply_fps (self, text, error);
    case CANVAS:
      ok = snail_parse_pair (text, SNAIL_MIN_CANVAS, SNAIL_MAX_CANVAS, &a, &b, error);
      figure->canvas = (SnailCanvasSize){ (int) a, (int) b };
      return ok;
    case PALETTE:
      return snail_palette_parse (&figure->style.palette, text, error);
    case TITLE:
      return snail_style_set_title (&figure->style, text, error);
    case HIGHLIGHT:
      return snail_style_set_highlights (&figure->style, text, figure->spiral.first,
                                         snail_spiral_last_number (&figure->spiral), error);
    default:
      return apply_choice (self, id, text, error);
    }
}

static void
apply_flags (SnailFigure *figure, const gboolean *flags)
{
  figure->spiral.counterclockwise = flags[COUNTERCLOCKWISE];
  figure->spiral.outward = flags[OUTWARD];
  figure->style.numbers = !flags[NO_NUMBERS];
  figure->style.arrows = flags[ARROWS];
  figure->style.indices = flags[INDICES];
  figure->style.legend = flags[LEGEND];
}

SnailRequest *
snail_request_parse (const SnailSyntax *syntax,
                     const char *summary,
                     const char *example,
                     char **argv,
                     GError **error)
{
  g_autoptr (SnailRequest) self = g_new (SnailRequest, 1);
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_auto (Typed) typed = { 0 };

  *self = (SnailRequest){ .figure = snail_figure_make (SNAIL_SPIRAL_INIT (0)),
                          .per = -1,
                          .fps = SNAIL_DEFAULT_FPS };

  if (!parse_arguments (syntax, summary, example, &arguments, &typed, error))
    return NULL;

  self->operands = take_operands (syntax, arguments + 1, error);
  if (self->operands == NULL)
    return NULL;

  if (syntax->starts_with_size && !apply_size (&self->figure, self->operands[0], error))
    {
      g_prefix_error (error, "%s: ", _ ("SIZE (N or ROWSxCOLS)"));
      return NULL;
    }

  apply_flags (&self->figure, typed.flags);
  self->explain_given = typed.values[EXPLAIN] != NULL;

  for (int id = 0; id < N_OPTIONS; id++)
    {
      if (typed.values[id] != NULL && !apply_value (self, syntax, id, typed.values[id], error))
        {
          g_prefix_error (error, "--%s: ", options[id].name);
          return NULL;
        }
    }

  return g_steal_pointer (&self);
}

void
snail_request_free (SnailRequest *self)
{
  snail_figure_clear (&self->figure);
  g_strfreev (self->operands);
  g_free (self->output);
  g_free (self->input);
  g_free (self);
}

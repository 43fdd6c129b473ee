#include "snail-request.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-arguments.h"
#include "snail-error.h"
#include "snail-format.h"
#include "snail-parse.h"
#include "snail-picture.h"
#include "snail-playback.h"
#include "snail-process.h"
#include "snail-terminal.h"
#include "snail-test-run.h"

/* An option of the command line alone. */
typedef struct
{
  const char *name;
  SnailOptionSet set;      /* 0 for every command. */
  const char *placeholder; /* NULL for a switch. */
  const char *help;

  /* Without a function, a file name or the state of a switch goes to this field of the request. */
  gsize offset;
  gboolean (*apply) (SnailRequest *self, const char *text, GError **error);

  const SnailChoice *choices; /* Listed after the help. */
} Flag;

#define FIELD(member) G_STRUCT_OFFSET (SnailRequest, member)

static char *
to_utf8 (const char *argument)
{
  char *converted = g_utf8_validate (argument, -1, NULL)
                        ? NULL
                        : g_locale_to_utf8 (argument, -1, NULL, NULL, NULL);

  return converted != NULL ? converted : g_utf8_make_valid (argument, -1);
}

static gboolean
apply_format (SnailRequest *self, const char *text, GError **error)
{
  self->format = snail_format_for_name (text, self->syntax->format_kinds, error);
  return self->format != NULL;
}

static gboolean
apply_size (SnailRequest *self, const char *text, GError **error)
{
  gint64 rows, cols;

  if (!snail_parse_pair (text, 1, SNAIL_MAX_SIDE, &rows, &cols, error))
    return FALSE;

  snail_figure_set_size (&self->figure, rows, cols);
  return TRUE;
}

static gboolean
apply_per (SnailRequest *self, const char *text, GError **error)
{
  self->per = snail_choices_find (snail_units, text, error);
  return self->per >= 0;
}

static gboolean
apply_paper (SnailRequest *self, const char *text, GError **error)
{
  self->paper = snail_choices_find (snail_papers, text, error);
  return self->paper >= 0;
}

static gboolean
parse_fraction (const char *text, int most, double *value, GError **error)
{
  g_autofree char *excerpt = snail_excerpt (text, -1);
  char *end;

  *value = g_ascii_strtod (text, &end);
  if (*end == '\0' && *value >= 0.1 && *value <= most)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
               _ ("“%s” is not a number from 0.1 to %d"), excerpt, most);
  return FALSE;
}

static gboolean
apply_fps (SnailRequest *self, const char *text, GError **error)
{
  return parse_fraction (text, (int) SNAIL_MAX_FPS, &self->fps, error);
}

static gboolean
apply_time_limit (SnailRequest *self, const char *text, GError **error)
{
  return parse_fraction (text, SNAIL_MAX_TIME_LIMIT, &self->time_limit, error);
}

static gboolean
apply_sections (SnailRequest *self, const char *text, GError **error)
{
  return snail_choices_parse_set (snail_lesson_sections, text, &self->sections, error);
}

static gboolean
apply_mistakes (SnailRequest *self, const char *text, GError **error)
{
  if (!snail_choices_parse_set (snail_mistakes, text, &self->mistakes, error))
    return FALSE;

  if (self->mistakes == 1U << SNAIL_MISTAKE_NONE)
    self->sections &= ~(1U << SNAIL_LESSON_MISTAKES);
  self->mistakes &= ~(1U << SNAIL_MISTAKE_NONE);
  return TRUE;
}

static gboolean
apply_problem (SnailRequest *self, const char *text, GError **error)
{
  int problem = snail_choices_find (snail_problems, text, error);

  if (problem < 0)
    return FALSE;

  self->problem = problem;
  snail_problem_apply (self->problem, &self->figure.spiral, &self->figure.style.index_base);
  return TRUE;
}

static const Flag flags[] = {
  { "output", SNAIL_OPTIONS_OUTPUT, N_ ("FILE"), N_ ("The file to write; - is standard output"),
    FIELD (output) },
  { "format", SNAIL_OPTIONS_OUTPUT, N_ ("NAME"), N_ ("The format, if not the extension’s"),
    .apply = apply_format },
  { "input", SNAIL_OPTIONS_VERDICT, N_ ("FILE"), N_ ("The judge input that the answer is for"),
    FIELD (input) },
  { "size", SNAIL_OPTIONS_CHECK, N_ ("SIZE"), N_ ("The size that the grid should have"),
    .apply = apply_size },
  { "console", SNAIL_OPTIONS_CHECK, NULL,
    N_ ("The text was copied from a console, so lines that repeat the input were typed"),
    FIELD (console) },
  { "time-limit", SNAIL_OPTIONS_RUN, N_ ("SECONDS"),
    N_ ("Seconds of processor time for a run, from 0.1 to 60 (the default is 5)"),
    .apply = apply_time_limit },
  { "json", SNAIL_OPTIONS_VERDICT, NULL, N_ ("Print the report as JSON"), FIELD (json) },
  { "per", SNAIL_OPTIONS_SERIES, N_ ("NAME"), N_ ("Make a frame at the end of each"),
    .apply = apply_per, .choices = snail_units },
  { "fps", SNAIL_OPTIONS_SERIES, "K",
    N_ ("Frames per second in a GIF, from 0.1 to 50 (the default is 4)"), .apply = apply_fps },
  { "start-empty", SNAIL_OPTIONS_SERIES, NULL, N_ ("Add the empty grid as the first frame"),
    FIELD (start_empty) },
  { "paper", SNAIL_OPTIONS_PAPER, N_ ("NAME"), N_ ("The size of the paper"), .apply = apply_paper,
    .choices = snail_papers },
  { "sections", SNAIL_OPTIONS_LESSON, N_ ("LIST"),
    N_ ("The sections, with commas (all but methods by default)"), .apply = apply_sections,
    .choices = snail_lesson_sections },
  { "mistakes", SNAIL_OPTIONS_LESSON, N_ ("LIST"), N_ ("The mistakes to show, with commas"),
    .apply = apply_mistakes, .choices = snail_mistakes },
  { "problem", 0, N_ ("NAME"), N_ ("Start from the spiral of a problem"), .apply = apply_problem,
    .choices = snail_problems },
  { NULL },
};

static const char *
get_flag_name (const SnailOption *option)
{
  return option->flag != NULL ? option->flag : option->name;
}

static gboolean
takes_option (const SnailSyntax *syntax, const SnailOption *option)
{
  return option->uses == 0 || (option->uses & syntax->use) != 0;
}

/* The completion reads the names that follow the last colon. */
static char *
describe (const char *help, const SnailChoice *choices)
{
  g_autofree char *names = choices != NULL ? snail_choices_join_names (choices) : NULL;

  return g_strjoin (": ", _ (help), names, NULL);
}

static void
add_flag (SnailArguments *arguments, const Flag *flag, const SnailSyntax *syntax)
{
  g_autofree char *formats =
      flag->apply == apply_format ? snail_formats_join_names (syntax->format_kinds) : NULL;
  g_autofree char *help = describe (flag->help, flag->choices);
  g_autofree char *full_help = g_strjoin (": ", help, formats, NULL);
  char letter = g_str_equal (flag->name, "output") ? 'o' : '\0';

  if (flag->placeholder == NULL)
    snail_arguments_add_switch (arguments, flag->name, FALSE, full_help);
  else
    snail_arguments_add_value (arguments, flag->name, letter, _ (flag->placeholder), full_help);
}

static void
add_option (SnailArguments *arguments, const SnailOption *option)
{
  g_autofree char *help = describe (option->help, option->choices);
  const char *name = get_flag_name (option);

  if (option->type == SNAIL_OPTION_SWITCH)
    snail_arguments_add_switch (arguments, name, g_str_equal (option->initial, "true"), help);
  else if (option->type == SNAIL_OPTION_NUMBER_LIST)
    snail_arguments_add_value (arguments, name, '\0', "K,K,…", help);
  else if (option->choices != NULL)
    snail_arguments_add_value (arguments, name, '\0', _ ("NAME"), help);
  else
    snail_arguments_add_value (arguments, name, '\0', _ (option->placeholder), help);
}

static SnailArguments *
make_arguments (const SnailSyntax *syntax, const char *summary, const char *example)
{
  g_autofree char *footer = g_strdup_printf (
      "%s\n\n%s\n  %s\n", _ ("A switch has an opposite with or without “no-”, as in --no-outward."),
      _ ("Example:"), example);
  SnailArguments *arguments = snail_arguments_new (_ (syntax->operands), summary, footer);

  for (const Flag *flag = flags; flag->name != NULL; flag++)
    if (flag->set == 0 || (flag->set & syntax->options) != 0)
      add_flag (arguments, flag, syntax);

  if (syntax->starts_with_size)
    snail_arguments_add_value (
        arguments, "from", '\0', _ ("PICTURE"),
        _ ("Start from the options in a PNG or SVG that Snail made; SIZE may then be left out"));

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (option->help != NULL && takes_option (syntax, option))
      add_option (arguments, option);

  return arguments;
}

static void
prepend_size (SnailRequest *self)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  g_autofree char *size =
      g_strdup_printf ("%" PRId64 "x%" PRId64, self->figure.spiral.rows, self->figure.spiral.cols);

  g_strv_builder_add (operands, size);
  g_strv_builder_addv (operands, (const char **) self->operands);
  g_strfreev (self->operands);
  self->operands = g_strv_builder_end (operands);
}

/* A command takes from a picture what it would take from the command line, and with the picture's
 * mistake all that decides how that runs. */
static gboolean
apply_picture (SnailRequest *self, SnailArguments *arguments, GError **error)
{
  const char *path = snail_arguments_get_last (arguments, "from");
  const char *own_mistake = snail_arguments_get_last (arguments, "mistake");
  gboolean runs_mistake;
  g_auto (SnailFigure) stored = { 0 };
  g_autofree char *notice = NULL;

  if (!snail_picture_load (path, &stored, &notice, error))
    return FALSE;

  runs_mistake = stored.style.mistake != SNAIL_MISTAKE_NONE && own_mistake == NULL &&
                 takes_option (self->syntax, snail_option_find ("mistake"));

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    {
      g_autofree char *text = snail_option_format (option, &stored);

      if ((takes_option (self->syntax, option) || (runs_mistake && option->steers_mistake)) &&
          !snail_option_parse (option, &self->figure, text, error))
        return FALSE;
    }

  if (g_strv_length (self->operands) < self->syntax->min_operands)
    prepend_size (self);
  if (notice != NULL)
    snail_terminal_print_error (notice);

  return TRUE;
}

static void
expand_operands (SnailRequest *self)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();

  for (char **operand = self->operands; *operand != NULL; operand++)
    {
      g_auto (GStrv) paths = snail_process_expand (*operand);

      g_strv_builder_addv (operands, (const char **) paths);
    }

  g_strfreev (self->operands);
  self->operands = g_strv_builder_end (operands);
}

static gboolean
apply_operands (SnailRequest *self, GError **error)
{
  const SnailSyntax *syntax = self->syntax;
  guint count = g_strv_length (self->operands);

  if (count > syntax->max_operands)
    {
      g_autofree char *excerpt = snail_excerpt (self->operands[syntax->max_operands], -1);

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("Unexpected argument “%s”; the usage is: %s %s"), excerpt, g_get_prgname (),
                   _ (syntax->operands));
      return FALSE;
    }

  if (count < syntax->min_operands)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("An argument is missing; the usage is: %s %s"), g_get_prgname (),
                   _ (syntax->operands));
      return FALSE;
    }

  if (!syntax->starts_with_size)
    return TRUE;

  /* What follows a size is numbers too, and no file name. */
  for (char **operand = self->operands; *operand != NULL; operand++)
    {
      g_autofree char *typed = *operand;

      *operand = to_utf8 (typed);
    }

  if (apply_size (self, self->operands[0], error))
    return TRUE;

  g_prefix_error (error, "%s: ", _ ("SIZE (N or ROWSxCOLS)"));
  return FALSE;
}

static gboolean
apply_flags (SnailRequest *self, SnailArguments *arguments, GError **error)
{
  for (const Flag *flag = flags; flag->name != NULL; flag++)
    {
      const char *typed = snail_arguments_get_last (arguments, flag->name);
      g_autofree char *text = typed != NULL ? to_utf8 (typed) : NULL;

      if (typed == NULL)
        continue;

      if (flag->placeholder == NULL)
        {
          G_STRUCT_MEMBER (gboolean, self, flag->offset) = g_str_equal (typed, "true");
        }
      else if (flag->apply == NULL)
        {
          G_STRUCT_MEMBER (char *, self, flag->offset) = g_strdup (typed);
        }
      else if (!flag->apply (self, text, error))
        {
          g_prefix_error (error, "--%s: ", flag->name);
          return FALSE;
        }
    }

  return TRUE;
}

/* A list gathers all that was typed for it, and any other option takes the last value. */
static char *
get_option_text (SnailArguments *arguments, const SnailOption *option)
{
  g_autofree char *typed =
      option->type == SNAIL_OPTION_NUMBER_LIST
          ? snail_arguments_join (arguments, get_flag_name (option), ",")
          : g_strdup (snail_arguments_get_last (arguments, get_flag_name (option)));

  return typed != NULL ? to_utf8 (typed) : NULL;
}

static gboolean
apply_options (SnailFigure *figure, SnailArguments *arguments, GError **error)
{
  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    {
      g_autofree char *text = get_option_text (arguments, option);

      if (text != NULL && !(snail_option_parse (option, figure, text, error) &&
                            snail_option_check (option, figure, error)))
        {
          g_prefix_error (error, "--%s: ", get_flag_name (option));
          return FALSE;
        }
    }

  return TRUE;
}

SnailRequest *
snail_request_parse (const SnailSyntax *syntax,
                     const char *summary,
                     const char *example,
                     char **argv,
                     GError **error)
{
  g_autoptr (SnailArguments) arguments = make_arguments (syntax, summary, example);
  g_autoptr (SnailRequest) self = g_new (SnailRequest, 1);
  const char *picture;

  /* Only a check may be left without a size. A program has any size, so the smallest will do. */
  int side = (syntax->options & SNAIL_OPTIONS_VERDICT) != 0 ? 0 : 1;

  *self = (SnailRequest){ .syntax = syntax,
                          .operands = snail_arguments_parse (arguments, argv, error),
                          .figure = snail_figure_make (SNAIL_SPIRAL_INIT (side)),
                          .problem = SNAIL_PROBLEM_CUSTOM,
                          .per = -1,
                          .sections = SNAIL_USUAL_SECTIONS,
                          .fps = SNAIL_DEFAULT_FPS,
                          .time_limit = SNAIL_DEFAULT_TIME_LIMIT };

  if (self->operands == NULL)
    return NULL;
  if (!syntax->starts_with_size)
    expand_operands (self);

  /* Each of these wins over those before it. */
  picture = snail_arguments_get_last (arguments, "from");
  if ((picture != NULL && !apply_picture (self, arguments, error)) ||
      !apply_operands (self, error) || !apply_flags (self, arguments, error) ||
      !apply_options (&self->figure, arguments, error))
    return NULL;

  self->explain_given = picture != NULL || snail_arguments_get_last (arguments, "explain") != NULL;
  self->code_given = snail_arguments_get_last (arguments, "code") != NULL;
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

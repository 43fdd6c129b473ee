#include "config.h"

#include <glib/gi18n.h>

#include "snail-commands.h"
#include "snail-error.h"
#include "snail-process.h"
#include "snail-terminal.h"

#define OUTPUT SNAIL_OPTIONS_OUTPUT

typedef struct
{
  const char *name;
  const char *summary;
  const char *example;
  SnailSyntax syntax;

  /* It has one of these. */
  SnailMakeJobFunc *make_job;
  SnailCommandFunc *run;
} Command;

static const Command commands[] = {
  { "print",
    N_ ("Print the matrix as text"),
    "snail-cli print 3x4 --format markdown",
    { N_ ("SIZE"), 1, 1, TRUE, OUTPUT, SNAIL_JOB_TABLE, SNAIL_USE_TABLE },
    .make_job = snail_make_still_job },
  { "judge",
    N_ ("Answer the input of SWEA problem 1954"),
    "printf '2\\n3\\n4\\n' | snail-cli judge",
    { N_ ("[FILE]"), 0, 1, FALSE, OUTPUT, SNAIL_JOB_JUDGE },
    .make_job = snail_make_judge_job },
  { "draw",
    N_ ("Draw one picture"),
    "snail-cli draw 5 --arrows --indices -o snail.png",
    { N_ ("SIZE -o FILE"), 1, 1, TRUE, OUTPUT, SNAIL_JOB_PICTURE, SNAIL_USE_PICTURE },
    .make_job = snail_make_still_job },
  { "steps",
    N_ ("Draw the steps as slides, numbered pictures or an animation"),
    "snail-cli steps 4 --per run -o slides.pdf",
    { N_ ("SIZE -o FILE"), 1, 1, TRUE, OUTPUT | SNAIL_OPTIONS_SERIES, SNAIL_JOB_SERIES,
      SNAIL_USE_SERIES },
    .make_job = snail_make_series_job },
  { "lesson",
    N_ ("Make the slides for a whole lecture"),
    "snail-cli lesson 5 --code java -o lesson.pptx",
    { N_ ("SIZE -o FILE"), 1, 1, TRUE, OUTPUT | SNAIL_OPTIONS_LESSON, SNAIL_JOB_LESSON,
      SNAIL_USE_LESSON },
    .make_job = snail_make_lesson_job },
  { "worksheet",
    N_ ("Make exercises, and their answer key"),
    "snail-cli worksheet 5 --paper letter -o worksheet.pdf",
    { N_ ("SIZE -o FILE"), 1, 1, TRUE, OUTPUT | SNAIL_OPTIONS_PAPER, SNAIL_JOB_WORKSHEET,
      SNAIL_USE_WORKSHEET },
    .make_job = snail_make_worksheet_job },
  { "trace",
    N_ ("Print the walk, a line per step"),
    "snail-cli trace 3",
    { N_ ("SIZE"), 1, 1, TRUE, OUTPUT, SNAIL_JOB_TRACE },
    .make_job = snail_make_trace_job },
  { "code",
    N_ ("Print a whole program in python, java or c"),
    "snail-cli code java --explain boundaries -o Solution.java",
    { N_ ("LANGUAGE"), 1, 1, FALSE, OUTPUT, SNAIL_JOB_CODE, SNAIL_USE_PROGRAM },
    .run = snail_command_code },
  { "locate",
    N_ ("Print the row and column of a number"),
    "snail-cli locate 7 35 --outward --index-base 1",
    { N_ ("SIZE NUMBER"), 2, 2, TRUE },
    .run = snail_command_locate },
  { "value",
    N_ ("Print the number in a cell"),
    "snail-cli value 4 1 2",
    { N_ ("SIZE ROW COL"), 3, 3, TRUE },
    .run = snail_command_value },
  { "check",
    N_ ("Say whether an answer is right, and if not, why"),
    "echo '[[1, 4], [2, 3]]' | snail-cli check\n  snail-cli check class -o marks.csv",
    { N_ ("[FILE|FOLDER…]"), 0, G_MAXUINT, FALSE,
      OUTPUT | SNAIL_OPTIONS_VERDICT | SNAIL_OPTIONS_CHECK,
      SNAIL_JOB_COMPARISON | SNAIL_JOB_MARKS },
    .run = snail_command_check },
  { "run",
    N_ ("Run a Python or Java program, and show where it goes wrong"),
    "snail-cli run solution.py\n  snail-cli run class -o marks.csv",
    { N_ ("FILE|FOLDER…"), 1, G_MAXUINT, FALSE, OUTPUT | SNAIL_OPTIONS_VERDICT | SNAIL_OPTIONS_RUN,
      SNAIL_JOB_COMPARISON | SNAIL_JOB_MARKS },
    .run = snail_command_run },
};

static char *
format_help (void)
{
  GString *help = g_string_new (NULL);

  g_string_append_printf (
      help, "%s\n  snail-cli %s\n\n%s\n\n%s\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"),
      _ ("Print, draw, explain and check snail-number spirals."), _ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s %s\n", commands[i].name, _ (commands[i].summary));

  g_string_append_printf (
      help, "\n%s\n%s\n\n%s\n  %s\n",
      _ ("SIZE is N or ROWSxCOLS. “snail-cli COMMAND --help” lists a command’s options."),
      _ ("The exit status is 0 for success, 1 if check or run finds a fault, and 2 for anything else."),
      _ ("Example:"), "snail-cli draw 5 -o snail.png");
  return g_string_free (help, FALSE);
}

static SnailExit
run_command (const Command *command, char **argv, GError **error)
{
  g_autofree char *program = g_strconcat ("snail-cli ", command->name, NULL);
  g_autoptr (SnailRequest) request = NULL;

  g_set_prgname (program);
  request =
      snail_request_parse (&command->syntax, _ (command->summary), command->example, argv, error);
  if (request == NULL)
    return SNAIL_EXIT_TROUBLE;

  return command->run != NULL ? command->run (request, error)
                              : snail_command_write (request, command->make_job, error);
}

static SnailExit
run (char **argv, GError **error)
{
  const char *word = argv[0] != NULL ? argv[0] : "";
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (word, commands[i].name))
        return run_command (&commands[i], argv, error);
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", commands[i].name);
    }

  if (g_str_equal (word, "--version"))
    text = g_strdup ("snail-cli " PACKAGE_VERSION "\n");
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    text = format_help ();

  if (text != NULL)
    return snail_terminal_print (text, error) ? SNAIL_EXIT_SUCCESS : SNAIL_EXIT_TROUBLE;

  text = snail_excerpt (word, -1);
  if (argv[0] == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("No command given; use --help, or one of: %s"), names->str);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Unknown command “%s”; use --help, or one of: %s"), text, names->str);

  return SNAIL_EXIT_TROUBLE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) arguments = snail_process_init (argv);
  SnailExit status = run (arguments + (arguments[0] != NULL), &error);

  if (error != NULL)
    snail_terminal_print_error (error->message);

  return (int) status;
}

/* Holds everything that an option needs against the table of options. */

#include "config.h"

#include "cli-driver.h"
#include "snail-export.h"
#include "snail-figure.h"
#include "snail-option.h"
#include "snail-picture.h"

/* Some options show only beside another, so an option must matter after one of these. */
static const char *const settings[] = {
  "",
  "--indices --explain look-ahead --background transparent",
};

static const char *
get_flag (const SnailOption *option)
{
  return option->flag != NULL ? option->flag : option->name;
}

/* Values that are not the default. */
static GStrv
list_values (const SnailOption *option)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (const SnailChoice *choice = option->choices; choice != NULL && choice->name != NULL;
       choice++)
    if (!g_str_equal (choice->name, option->initial))
      g_strv_builder_add (values, choice->name);

  if (option->type == SNAIL_OPTION_SWITCH)
    g_strv_builder_add (values, g_str_equal (option->initial, "true") ? "false" : "true");
  else if (option->type == SNAIL_OPTION_INTEGER)
    g_strv_builder_add (values, g_str_equal (option->initial, "1") ? "2" : "1");
  else if (option->type == SNAIL_OPTION_NUMBER_LIST)
    g_strv_builder_add (values, "7");
  else if (g_str_equal (option->name, "mistake-form"))
    g_strv_builder_add (values, "direction-order look-ahead 3021 spare wraps");
  else if (option->choices == NULL)
    g_strv_builder_add (values, "400x300");

  return g_strv_builder_end (values);
}

static char *
spell (const SnailOption *option, const char *value)
{
  if (option->type == SNAIL_OPTION_SWITCH)
    return g_strconcat (g_str_equal (value, "true") ? "--" : "--no-", get_flag (option), NULL);

  return g_strdup_printf ("--%s %s", get_flag (option), value);
}

static gboolean
changes_output (const char *command, const char *setting, const char *flag)
{
  /* The stored options differ whatever is drawn, so they are left out. */
  g_autofree char *script = g_strdup_printf (
      "show() { snail %s %s \"$@\" -o out && LC_ALL=C sed '/<metadata>/,/<.metadata>/d' out; }; "
      "show > before && show %s > after && ! cmp -s before after",
      command, setting, flag);
  g_auto (Result) result = run (script);

  return result.status == 0;
}

static void
assert_matters (const SnailOption *option, const char *command)
{
  g_auto (GStrv) values = list_values (option);

  for (char **value = values; *value != NULL; value++)
    {
      g_autofree char *flag = spell (option, *value);
      gsize i = 0;

      while (i < G_N_ELEMENTS (settings) && !changes_output (command, settings[i], flag))
        i++;

      if (i == G_N_ELEMENTS (settings))
        g_test_fail_printf ("“%s” changes nothing in “%s”", flag, command);
    }
}

static void
test_output (gconstpointer data)
{
  const SnailOption *option = data;

  enter_scratch_folder ();

  if ((option->uses & SNAIL_USE_TABLE) != 0)
    assert_matters (option, "print 5");
  if (option->uses == 0 || (option->uses & SNAIL_USE_PICTURE) != 0)
    assert_matters (option, "draw 5 --format svg");
  if (option->uses == 0 || (option->uses & SNAIL_USE_SERIES) != 0)
    assert_matters (option, "steps 5 --format gif --per ring --canvas 480x270 --explain none");
}

static GBytes *
export_figure (const SnailFigure *figure, const char *format)
{
  g_autoptr (SnailJob) job =
      snail_still_job_new (snail_format_for_name (format, SNAIL_JOB_PICTURE, NULL), figure);

  return snail_export_to_bytes (job, NULL, NULL);
}

/* Within one process, as in the app. */
static void
assert_reopens (const SnailOption *option, const char *value, const char *format)
{
  g_auto (SnailFigure) figure = snail_figure_make_default ();
  g_auto (SnailFigure) opened = { 0 };
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *text = NULL;

  g_assert_true (snail_figure_set (&figure, "canvas", "64x48", NULL));
  g_assert_true (snail_option_parse (option, &figure, value, NULL));
  first = export_figure (&figure, format);

  g_assert_true (snail_export_bytes_to_path (first, "picture", NULL));
  g_assert_true (snail_picture_load ("picture", &opened, &notice, NULL));
  g_assert_null (notice);

  text = snail_option_format (option, &opened);
  g_assert_cmpstr (text, ==, value);
  second = export_figure (&opened, format);
  g_assert_true (g_bytes_equal (first, second));
}

static void
test_storage (gconstpointer data)
{
  g_auto (GStrv) values = list_values (data);

  enter_scratch_folder ();
  for (char **value = values; *value != NULL; value++)
    {
      assert_reopens (data, *value, "png");
      assert_reopens (data, *value, "svg");
    }
}

static void
test_schema (gconstpointer data)
{
  const SnailOption *option = data;
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), APP_ID, TRUE);
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) initial = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;

  if (g_settings_schema_has_key (schema, option->name) == option->is_transient)
    g_test_fail_printf ("data/snail.gschema.xml.in %s a key “%s”",
                        option->is_transient ? "must not have" : "lacks", option->name);
  if (option->is_transient || g_test_failed ())
    return;

  key = g_settings_schema_get_key (schema, option->name);
  initial = g_settings_schema_key_get_default_value (key);
  found = g_variant_print (initial, FALSE);
  expected = option->type == SNAIL_OPTION_SWITCH || option->type == SNAIL_OPTION_INTEGER
                 ? g_strdup (option->initial)
                 : g_strdup_printf ("'%s'", option->initial);
  g_assert_cmpstr (found, ==, expected);

  if (option->type == SNAIL_OPTION_INTEGER)
    {
      g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);
      g_autoptr (GVariant) limits = g_variant_ref_sink (
          g_variant_new_parsed ("('range', <(%i, %i)>)", (int) option->min, (int) option->max));

      g_assert_cmpvariant (range, limits);
    }
}

/* Fails with @message unless @script succeeds in the source tree. It has NAME and FLAG. */
static void
require (const SnailOption *option, const char *script, const char *message)
{
  g_autofree char *full = g_strconcat ("cd '" SOURCE_ROOT "' && ", script, NULL);
  g_auto (GStrv) values = list_values (option);
  g_autofree char *flag = spell (option, values[0]);
  g_auto (Result) result = { 0 };

  g_setenv ("NAME", option->name, TRUE);
  g_setenv ("FLAG", g_strdelimit (flag, " ", '\0'), TRUE);
  result = run (full);

  if (result.status != 0)
    g_test_fail_printf ("The option “%s” %s", option->name, message);
}

static void
test_widget (gconstpointer data)
{
  const SnailOption *option = data;

  /* The step has the transport's slider. */
  require (
      option,
      "grep -rqE --include='*.ui' \"id=\\\"$(echo $NAME | sed s/^step$/slider/)(_entry)?\\\"\" src/app",
      "has no widget with its name as the id in any .ui file");
  require (option, "grep -rqF --include='*.c' \"\\\"$NAME\\\"\" src/app",
           "is bound to nothing; add it to the controls in snail-sidebar.c");
}

static void
test_manuals (gconstpointer data)
{
  require (data, "grep -qE -e \"^\\|.*\\`$FLAG[ \\`]\" docs/command-line.md",
           "has no row in docs/command-line.md");
  require (data, "tr -d '\\\\\"' < data/snail-cli.1 | grep -qE -e \"^\\.BI? $FLAG( |$)\"",
           "has no entry in data/snail-cli.1");
  require (data,
           "bash -c '. data/snail-cli.bash; COMP_CWORD=2; for command in draw steps; do "
           "COMP_WORDS=(\"$SNAIL_CLI\" $command $FLAG); _snail_cli; "
           "printf \"%s\\n\" \"${COMPREPLY[@]}\"; done' | grep -qx -e $FLAG",
           "is not completed by data/snail-cli.bash");
}

static void
add_test (const SnailOption *option, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/options/%s/%s", option->name, name);

  g_test_add_data_func (path, option, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* One run names everything that is missing. */
  g_test_set_nonfatal_assertions ();

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    {
      add_test (option, "storage", test_storage);
      add_test (option, "schema", test_schema);

      /* Only the checker sets a mistake's form. */
      if (!g_str_equal (option->name, "mistake-form"))
        add_test (option, "widget", test_widget);

      if (option->help != NULL)
        {
          add_test (option, "manuals", test_manuals);
          add_test (option, "output", test_output);
        }
    }

  return g_test_run ();
}

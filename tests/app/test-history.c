#include "config.h"

#include "helpers.h"
#include "snail-document.h"
#include "snail-history.h"
#include "snail-option.h"

static SnailDocument *
make_document (void)
{
  return g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
}

/* Every choice, read as a widget would read it. */
static char *
describe (SnailDocument *document)
{
  g_autofree GParamSpec **pspecs = NULL;
  GString *text = g_string_new (NULL);
  guint n_pspecs;

  pspecs = g_object_class_list_properties (G_OBJECT_GET_CLASS (document), &n_pspecs);
  for (guint i = 0; i < n_pspecs; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;
      g_autofree char *contents = NULL;

      if ((pspecs[i]->flags & G_PARAM_WRITABLE) == 0)
        continue;

      g_object_get_property (G_OBJECT (document), pspecs[i]->name, &value);
      contents = g_strdup_value_contents (&value);
      g_string_append_printf (text, "%s=%s ", pspecs[i]->name, contents);
    }

  return g_string_free (text, FALSE);
}

static void
assert_shows (SnailDocument *document, const char *expected)
{
  g_autofree char *shown = describe (document);

  g_assert_cmpstr (shown, ==, expected);
}

static gboolean
can (SnailDocument *document, const char *property)
{
  gboolean value;

  g_object_get (document, property, &value, NULL);
  return value;
}

static int
undo_all (SnailDocument *document)
{
  int count = 0;

  for (; can (document, "can-undo"); count++)
    snail_document_undo (document);

  return count;
}

static void
count_cb (int *count)
{
  (*count)++;
}

static const char *
get_other_value (const SnailOption *option)
{
  if (option->type == SNAIL_OPTION_SWITCH)
    return g_str_equal (option->initial, "true") ? "false" : "true";
  if (g_str_equal (option->name, "mistake-form"))
    return "direction-order look-ahead 3021 spare wraps";
  if (option->choices != NULL)
    return option->choices[g_str_equal (option->initial, option->choices[0].name)].name;
  if (option->type == SNAIL_OPTION_INTEGER)
    return g_str_equal (option->initial, "1") ? "2" : "1";

  return option->type == SNAIL_OPTION_TEXT ? "20x20" : "20";
}

static void
test_every_option (void)
{
  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    {
      g_autoptr (SnailDocument) document = make_document ();
      g_autofree char *signal = g_strconcat ("notify::", option->name, NULL);
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;
      int n_notified = 0;

      g_object_set (document, "square", FALSE, NULL);
      g_signal_connect_swapped (document, signal, G_CALLBACK (count_cb), &n_notified);

      before = describe (document);
      g_assert_true (
          snail_document_set_text (document, option->name, get_other_value (option), NULL));
      after = describe (document);
      g_assert_cmpstr (before, !=, after);

      snail_document_undo (document);
      assert_shows (document, before);
      snail_document_redo (document);
      assert_shows (document, after);
      g_assert_cmpint (n_notified, ==, 3);
    }
}

static void
test_typing (void)
{
  g_autoptr (SnailDocument) document = make_document ();
  const SnailFigure *figure = snail_document_get_figure (document);

  snail_document_set_text (document, "title", "a", NULL);
  snail_document_set_text (document, "title", "ab", NULL);
  snail_document_end_change (document);
  snail_document_set_text (document, "title", "abc", NULL);
  snail_document_set_text (document, "title", "abcd", NULL);
  g_assert_false (snail_document_set_text (document, "canvas", "x", NULL));

  snail_document_undo (document);
  g_assert_cmpstr (figure->style.title, ==, "ab");
  g_assert_cmpint (undo_all (document), ==, 1);

  snail_document_set_text (document, "title", "z", NULL);
  snail_document_set_text (document, "title", "", NULL);
  g_assert_false (can (document, "can-undo"));
  g_assert_false (can (document, "can-redo"));
}

static void
test_separate_changes (void)
{
  g_autoptr (SnailDocument) document = make_document ();

  g_object_set (document, "palette", "magma", "palette", "blues", NULL);
  g_object_set (document, "index-base", 1, "index-base", 0, NULL);
  snail_document_toggle_number (document, "highlights", 3);
  snail_document_toggle_number (document, "highlights", 4);
  snail_document_set_size (document, 2, 3);
  g_object_set (document, "arrows", FALSE, "step", (gint64) 2, NULL);

  g_assert_cmpint (undo_all (document), ==, 7);
}

static void
spin (SnailHistory *history, SnailState *state, const char *rows, double seconds)
{
  g_auto (SnailState) before = snail_state_copy (state);

  snail_figure_set (&state->figure, "rows", rows, NULL);
  snail_history_record (history, &before, state, snail_option_find ("rows"),
                        (gint64) (seconds * G_USEC_PER_SEC));
}

static void
test_spinning (void)
{
  g_auto (SnailState) state = { snail_figure_make_default () };
  SnailHistory history = { 0 };

  spin (&history, &state, "6", 0);
  spin (&history, &state, "7", 0.5);
  spin (&history, &state, "8", 1.2);
  spin (&history, &state, "9", 5);

  snail_history_travel (&history, SNAIL_TRAVEL_UNDO, &state);
  g_assert_cmpint (state.figure.spiral.rows, ==, 8);
  snail_history_travel (&history, SNAIL_TRAVEL_UNDO, &state);
  g_assert_cmpint (state.figure.spiral.rows, ==, 5);

  snail_history_clear (&history);
}

static void
test_step (void)
{
  g_autoptr (SnailDocument) document = make_document ();
  const SnailFigure *figure = snail_document_get_figure (document);

  g_object_set (document, "step", (gint64) 3, "arrows", TRUE, "step", (gint64) 10, NULL);
  snail_document_undo (document);
  g_assert_cmpint (figure->step, ==, 10);

  snail_document_set_size (document, 2, 2);
  snail_document_undo (document);
  g_assert_cmpint (figure->step, ==, 10);
  snail_document_redo (document);
  g_assert_cmpint (figure->step, ==, 4);
}

static void
test_open_and_reset (void)
{
  g_autoptr (SnailDocument) document = make_document ();
  g_auto (SnailFigure) opened = snail_figure_make ((SnailSpiral){ 3, 4, .outward = TRUE });
  const SnailFigure *figure = snail_document_get_figure (document);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  int n_replaced = 0;

  g_signal_connect_swapped (document, "replaced", G_CALLBACK (count_cb), &n_replaced);
  g_object_set (document, "title", "old", "step", (gint64) 20, NULL);
  before = describe (document);

  opened.step = 7;
  snail_document_set_figure (document, &opened);
  after = describe (document);
  assert_contains (after, "square=FALSE");
  assert_contains (after, "title=\"\"");
  g_assert_true (figure->spiral.cols == 4 && figure->spiral.outward && figure->step == 7);

  snail_document_reset (document);
  g_assert_true (figure->spiral.cols == 3 && !figure->spiral.outward && figure->step == 9);

  snail_document_undo (document);
  assert_shows (document, after);
  snail_document_undo (document);
  assert_shows (document, before);
  g_assert_cmpint (n_replaced, ==, 4);

  snail_document_undo_reset (document);
  g_assert_true (figure->spiral.rows == 5 && figure->spiral.cols == 4 && figure->spiral.outward);
}

static void
test_problem (void)
{
  g_autoptr (SnailDocument) document = make_document ();
  const SnailSpiral *spiral = &snail_document_get_figure (document)->spiral;

  g_assert_cmpint (snail_document_get_problem (document), ==, SNAIL_PROBLEM_SWEA_1954);

  g_object_set (document, "problem", SNAIL_PROBLEM_LEETCODE_59, "arrows", TRUE, NULL);
  g_assert_cmpint (snail_document_get_problem (document), ==, SNAIL_PROBLEM_LEETCODE_59);

  g_object_set (document, "outward", TRUE, NULL);
  g_assert_cmpint (snail_document_get_problem (document), ==, SNAIL_PROBLEM_CUSTOM);
  g_object_set (document, "index-base", 1, NULL);
  g_assert_cmpint (snail_document_get_problem (document), ==, SNAIL_PROBLEM_BAEKJOON_1913);

  g_object_set (document, "problem", SNAIL_PROBLEM_ULAM, "problem", SNAIL_PROBLEM_CUSTOM, NULL);
  g_assert_true (spiral->corner == SNAIL_CORNER_BOTTOM_RIGHT && spiral->counterclockwise);

  snail_document_undo (document);
  g_assert_cmpint (snail_document_get_problem (document), ==, SNAIL_PROBLEM_BAEKJOON_1913);
}

static void
test_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (SnailDocument) first = make_document ();
  g_autoptr (SnailDocument) second = make_document ();
  g_autoptr (SnailDocument) third = make_document ();

  snail_document_bind_settings (first, settings);
  g_object_set (first, "problem", SNAIL_PROBLEM_LEETCODE_59, "legend", TRUE, "rows", 9, NULL);
  snail_document_undo (first);
  g_assert_cmpint (g_settings_get_int (settings, "rows"), ==, 5);

  snail_document_bind_settings (second, settings);
  g_assert_cmpint (snail_document_get_problem (second), ==, SNAIL_PROBLEM_LEETCODE_59);
  g_assert_false (can (second, "can-undo"));

  /* Settings from before there were problems hold a spiral, and no name that fits it. */
  g_settings_set_int (settings, "first", 0);
  snail_document_bind_settings (third, settings);
  g_assert_cmpint (snail_document_get_problem (third), ==, SNAIL_PROBLEM_ROSETTA_CODE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/every-option", test_every_option);
  g_test_add_func ("/history/typing", test_typing);
  g_test_add_func ("/history/separate-changes", test_separate_changes);
  g_test_add_func ("/history/spinning", test_spinning);
  g_test_add_func ("/history/step", test_step);
  g_test_add_func ("/history/open-and-reset", test_open_and_reset);
  g_test_add_func ("/history/problem", test_problem);
  g_test_add_func ("/history/settings", test_settings);

  return g_test_run ();
}

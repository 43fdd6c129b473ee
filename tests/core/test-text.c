#include "helpers.h"
#include "snail-judge.h"
#include "snail-table.h"
#include "snail-trace.h"
#include "textbook.h"

/* Writes the trace if there is no @style. */
static void
assert_text (SnailSpiral spiral, gint64 step, const SnailTableStyle *style, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SnailWriter) writer = snail_writer_new_for_string (text);
  g_autoptr (SnailSimulation) simulation =
      snail_simulation_new (&(SnailProgramSpec){ spiral }, NULL);

  if (style != NULL)
    snail_table_write_simulation (simulation, step, NULL, style, writer);
  else
    snail_trace_write (&spiral, 1, writer);

  g_assert_true (snail_writer_finish (writer, NULL));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_plain (void)
{
  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index++)
    {
      SnailSpiral spiral = textbook_get_variant (index);
      g_autofree char *expected = textbook_print (&spiral);

      assert_text (spiral, spiral.rows * spiral.cols, &snail_table_plain, expected);
    }
}

static void
test_trace (void)
{
  static const char *const headings[] = { "-", "right", "down", "left", "up" };

  for (int index = 0; index < TEXTBOOK_N_VARIANTS; index++)
    {
      SnailSpiral spiral = textbook_get_variant (index);
      Textbook book = textbook_look_ahead (&spiral);
      g_autoptr (GString) expected = g_string_new ("step\tnumber\trow\tcol\theading\tturn\n");

      for (int step = 1; step <= book.n_cells; step++)
        {
          TextbookStep at = book.steps[step];

          g_string_append_printf (expected, "%d\t%d\t%d\t%d\t%s\t%s\n", step,
                                  (int) spiral.first + step - 1, at.row + 1, at.col + 1,
                                  headings[at.heading + 1], at.turn);
        }

      assert_text (spiral, 0, NULL, expected->str);
    }
}

static void
test_styles (void)
{
  SnailSpiral spiral = { 2, 2, .first = 8 };

  assert_text (spiral, 4, &snail_table_aligned, " 8  9\n11 10\n");
  assert_text (spiral, 4, &snail_table_tsv, "8\t9\n11\t10\n");
  assert_text (spiral, 4, &snail_table_csv, "8,9\n11,10\n");
  assert_text (spiral, 4, &snail_table_json, "[\n  [8, 9],\n  [11, 10]\n]\n");
  assert_text (spiral, 4, &snail_table_markdown,
               "|      |      |\n| ---: | ---: |\n|    8 |    9 |\n|   11 |   10 |\n");

  spiral.first = -1;
  assert_text (spiral, 4, &snail_table_aligned, "-1  0\n 2  1\n");
  assert_text (
      spiral, 4, &snail_table_latex,
      "\\begin{tabular}{|c|c|}\n\\hline\n$-1$ & 0 \\\\ \\hline\n2 & 1 \\\\ \\hline\n\\end{tabular}\n");
}

static void
test_unfilled_cells (void)
{
  assert_text (SNAIL_SPIRAL_INIT (2), 3, &snail_table_plain, "1 2\n. 3\n");
  assert_text (SNAIL_SPIRAL_INIT (2), 3, &snail_table_csv, "1,2\n,3\n");
  assert_text (SNAIL_SPIRAL_INIT (2), 1, &snail_table_json, "[\n  [1, null],\n  [null, null]\n]\n");
}

static void
test_numbers (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (SnailWriter) writer = snail_writer_new_for_string (text);

  /* Enough to cross the writer's buffer several times. */
  for (gint64 power = 1; power <= G_GINT64_CONSTANT (10000000000000); power *= 10)
    {
      for (gint64 number = power - 1000; number <= power + 1000; number++)
        {
          snail_writer_put_numbers (writer, (const gint64[]){ number, -number }, 2, 0, ' ');
          g_string_append_printf (expected, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " ", number,
                                  -number);
        }
    }

  g_assert_true (snail_writer_finish (writer, NULL));
  g_assert_cmpmem (text->str, text->len, expected->str, expected->len);
}

static void
test_long_row (void)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int col = 0; col < 3000; col++)
    g_string_append_printf (expected, "%d%c", col + 1, col < 2999 ? ' ' : '\n');
  for (int col = 0; col < 3000; col++)
    g_string_append_printf (expected, "%d%c", 6000 - col, col < 2999 ? ' ' : '\n');

  assert_text ((SnailSpiral){ 2, 3000, .first = 1 }, 6000, &snail_table_plain, expected->str);
}

static void
test_judge_output (void)
{
  const char *input = "10 1 2 3 4 5 6 7 8 9 10";
  g_autoptr (SnailJudgeInput) parsed =
      snail_judge_parse_input (input, SNAIL_PROBLEM_SWEA_1954, &SNAIL_SPIRAL_INIT (0), NULL);
  g_autofree char *output = snail_judge_make_output (parsed, &SNAIL_SPIRAL_INIT (0));
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int n = 1; n <= 10; n++)
    {
      g_autofree char *grid = textbook_print (&SNAIL_SPIRAL_INIT (n));

      g_string_append_printf (expected, "#%d\n%s", n, grid);
    }

  g_assert_cmpstr (output, ==, expected->str);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/text/plain", test_plain);
  g_test_add_func ("/text/trace", test_trace);
  g_test_add_func ("/text/styles", test_styles);
  g_test_add_func ("/text/unfilled-cells", test_unfilled_cells);
  g_test_add_func ("/text/numbers", test_numbers);
  g_test_add_func ("/text/long-row", test_long_row);
  g_test_add_func ("/text/judge-output", test_judge_output);

  return g_test_run ();
}

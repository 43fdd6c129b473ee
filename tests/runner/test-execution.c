/* The reasoning on a run, from events that are written out here. No program runs. */

#include "helpers.h"
#include "snail-run-advice.h"

/* Line 1 makes the array, line 2 writes, line 3 moves and line 4 prints. */
#define SOURCE "a = make(input())\na[r][c] = num\nr += dr[d]\nprint(a)\n"

typedef struct
{
  int origin;
  int spare;
  SnailVerdict verdict;
  SnailErrorKind error;
  const char *ending;
} Run;

/* @writes has the array's own "ROW COL NUMBER" of each, with commas between them. */
static SnailWatch *
watch (const char *writes, Run run)
{
  g_autoptr (SnailSource) source = snail_source_new (SOURCE, "a.py", NULL);
  g_autoptr (GString) events = g_string_new ("line 1\nvars \ta=#2\n");
  g_auto (GStrv) list = g_strsplit (writes, ", ", -1);
  int side = 3 + run.spare;

  /* A table of directions comes first, and is not the grid. */
  g_string_append (events, "array 1 4 2 0\nnew 1 0 0 0\nnew 1 0 1 1\nnew 1 1 0 1\nnew 1 1 1 0\n");
  g_string_append_printf (events, "array 2 %d %d 0\n", side, side);
  for (int i = 0; i < side * side; i++)
    g_string_append_printf (events, "new 2 %d %d %d\n", i / side, i % side,
                            MIN (i / side, i % side) < run.origin ? -1 : 0);

  for (char **write = list; *write != NULL; write++)
    {
      g_auto (GStrv) words = g_strsplit (*write, " ", 3);

      g_string_append_printf (events, "line 3\nvars \ta=#2\tr=%s\tc=%s\nline 2\ncell 2 %d %d %s\n",
                              words[0], words[1],
                              (int) (g_ascii_strtoll (words[0], NULL, 10) + side) % side,
                              (int) (g_ascii_strtoll (words[1], NULL, 10) + side) % side, words[2]);
    }

  g_string_append (events, run.ending != NULL ? run.ending : "line 4\n");
  return snail_watch_new (
      source, snail_events_new (events->str, source->n_lines),
      &(SnailWatchFacts){ SNAIL_SPIRAL_INIT (3),
                          .verdict = run.verdict > 0 ? run.verdict : SNAIL_VERDICT_WRONG_NUMBERS,
                          .crash = &(SnailCrashReport){ run.error } });
}

static void
assert_fault (SnailWatch *owned, SnailRunFault kind, const char *lines, const char *sentences)
{
  g_autoptr (SnailWatch) self = owned;
  g_autoptr (GArray) marked = snail_watch_list_lines (self, self->lead_beat, self->fault_beat);
  g_autofree char *ranges = snail_join_ranges (marked);
  g_auto (SnailStop) stop = snail_advice_tell_stop (self, 0, self->fault_beat);

  g_assert_cmpint (self->fault, ==, kind);
  g_assert_cmpstr (ranges, ==, lines);
  assert_contains (stop.sentences, sentences);
}

#define TOP "0 0 1, 0 1 2, 0 2 3"
#define RING TOP ", 1 2 4, 2 2 5, 2 1 6, 2 0 7, 1 0 8"

static void
test_wrong_writes (void)
{
  static const char *const cases[][2] = {
    { "0 0 1, 0 1 2, 1 1 3",
      "1 to 2 went to the right cells. Line 2 put 3 in a[1][1], but it belongs in a[0][2]. After 2, the walk turned, although" },
    { RING ", 0 0 9", "After 8, the walk went straight on, into the cell that held 1." },
    { TOP ", 0 3 4", "After 3, the walk went straight on, past the edge of the grid." },
    { TOP ", 0 2 4", "After 3, the walk was in the same cell again." },
    { TOP ", 1 2 5", "Line 2 put 5 in a[1][2], where 4 belongs." },
    { TOP ", -1 2 4",
      "put 4 in a[-1][2], but it belongs in a[1][2]. Python counts a negative index from the far end, so that is a[3][2]." },
    { RING ", 1 1 9, 1 2 10",
      "went on writing. Line 2 put 10 in a[1][2], where 4 belongs. That overwrote 4." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fault (watch (cases[i][0], (Run){ .spare = 1 }), SNAIL_RUN_FAULT_WRONG_WRITE, "2–3",
                  cases[i][1]);
}

static void
test_padding (void)
{
  assert_fault (watch ("1 1 1, 1 2 2, 2 2 3", (Run){ 1, 2 }), SNAIL_RUN_FAULT_WRONG_WRITE, "2–3",
                "put 3 in a[2][2], but it belongs in a[1][3].");
}

static void
test_any_order (void)
{
  assert_fault (watch ("1 1 9, 1 0 8, 2 0 7, 2 1 6, 2 2 5, 1 2 4, " TOP, (Run){ 0 }),
                SNAIL_RUN_FAULT_PRINTING, "4",
                "The array was right, so the fault is in the printing.");
}

static void
test_clearing (void)
{
  assert_fault (watch ("0 0 -1, 0 1 -1, " RING ", 1 1 9, 0 0 0, 0 1 0", (Run){ 0 }),
                SNAIL_RUN_FAULT_PRINTING, "2–4", "The array was right");
}

static void
test_unfinished (void)
{
  assert_fault (watch (RING, (Run){ 0 }), SNAIL_RUN_FAULT_UNFINISHED, "4",
                "The program ended, and 9 was never put in a[1][1].");
}

static void
test_crashes (void)
{
  Run run = { .verdict = SNAIL_VERDICT_CRASHED,
              .error = SNAIL_ERROR_INDEX,
              .ending = "line 3\nline 2\nvars \ta=#2\tr=0\tc=3\n" };

  assert_fault (watch (TOP, run), SNAIL_RUN_FAULT_CRASH, "2–3",
                "On line 2, a[r][c] is a[0][3], but the array goes from a[0][0] to a[2][2].");
  run.ending = "line 3\nvars \tdr=[0, 1, 0, -1]\td=4\n";
  assert_fault (watch (RING, run), SNAIL_RUN_FAULT_CRASH, "2–3",
                "On line 3, dr[d] is dr[4], but the indices of dr go from 0 to 3.");

  /* Without the variables, nothing is made up. */
  run.ending = "line 3\nvars \n";
  assert_fault (watch (RING, run), SNAIL_RUN_FAULT_CRASH, "2–3",
                "On line 3, an index was out of range.");
}

static void
test_endless (void)
{
  assert_fault (
      watch (TOP,
             (Run){ .verdict = SNAIL_VERDICT_TIMED_OUT,
                    .ending = "line 1\nline 3\nline 4\nline 3\nline 4\nline 3\nline 4\ncut\n" }),
      SNAIL_RUN_FAULT_ENDLESS, "3–4", "Lines 3–4 were still repeating");
}

static void
test_subscripts (void)
{
  static const char *const cases[][2] = {
    { "a[r + dr[d]][n - 1 - c] = 1", "dr[d] 3 0; a[r + dr[d]][n - 1 - c] 0 2; " },
    { "x = a[n // 2][(d + 1) % 4]", "a[n // 2][(d + 1) % 4] 2 0; " },
    { "a[r][++c] = a[r--][-c];", "a[r][++c] 1 3; a[r--][-c] 1 -2; " },
    { "a[f(r)][c] = a[r][z] = a[r][c / 0] = a[r:][c]", "" },
    { "b = [a[r][c] for c in x]", "" },
  };
  g_autoptr (SnailEvents) events = snail_events_new ("array 1 5 5 0\n", 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) found = snail_subscripts_find (
          cases[i][0], "\ta=#1\tn=5\tr=1\tc=2\td=3\tdr=[0, 1, 0, -1]", FALSE, events);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < found->len; j++)
        {
          const SnailSubscript *one = &g_array_index (found, SnailSubscript, j);
          g_autofree char *item =
              g_strdup_printf ("%s %d %d; ", one->text, (int) one->index.row, (int) one->index.col);

          if (strstr (text->str, item) == NULL)
            g_string_append (text, item);
        }
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
}

/* A program can write to any file, that of the events too. */
static void
test_damaged_events (void)
{
  static const char *const words[] = { "line ",   "cell ", "new ",  "array ",
                                       "vars \t", "cut",   "1 ",    "2 ",
                                       "0 ",      "-1 ",   "30 ",   "9223372036854775807 ",
                                       "a=#1\t",  "r=1\t", "c=[\t", "\n",
                                       "\n" };
  g_autoptr (SnailSource) source = snail_source_new (SOURCE, "a.py", NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (GString) text = g_string_new ("line 1\narray 1 3 3 0\n");
      g_autoptr (SnailWatch) self = NULL;
      g_auto (SnailStop) stop = { NULL };

      for (int j = 0; j < 600; j++)
        g_string_append (text, words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
      self =
          snail_watch_new (source, snail_events_new (text->str, source->n_lines),
                           &(SnailWatchFacts){ SNAIL_SPIRAL_INIT (3), .verdict = i % 5,
                                               .crash = &(SnailCrashReport){ SNAIL_ERROR_INDEX } });
      stop = snail_advice_tell_stop (self, 0, self->fault_beat);
      g_assert_cmpint (stop.line, <=, source->n_lines);
    }
}

static void
test_copy (void)
{
  static const char *const cases[][3] = {
    { "a.py",
      "# coding: cp949\n#open('a.txt')\nf = open(r'C:\\swea\\in (1).txt'); print('x.txt', 'output.txt')",
      "\n#open('a.txt')\nf = open(r'input.txt'); print('input.txt', 'output.txt')" },
    { "a.py", "input()\n\nopen(here + '/sample_input.txt')",
      "input()\n\nopen(here + '/input.txt')" },
    { "A.java",
      "/* \"a.txt\"\n public class */\npublic class A { public void main() { f(\"res/input.txt\"); } }",
      "/* \"a.txt\"\n public class */\n class A { public void main() { f(\"input.txt\"); } }" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailSource) source = snail_source_new (cases[i][1], cases[i][0], NULL);

      g_assert_cmpstr (source->copy, ==, cases[i][2]);
      g_assert_cmpint (source->file_line, ==, 3);
    }
}

static void
test_program_or_output (void)
{
  g_assert_true (snail_text_is_program ("for t in range(int(input())): print(f(t))", NULL));
  g_assert_true (
      snail_text_is_program ("#include <stdio.h>\nint main() {\n  return 0;\n}\n", NULL));
  g_assert_true (snail_text_is_program (
      "// Exception in thread \"main\" java.lang.Error\nimport java.util.*;\nclass A {\n  static void main(String[] a) {\n",
      NULL));
  g_assert_false (snail_text_is_program ("#1\n1 2\n4 3\n", NULL));
  g_assert_false (snail_text_is_program (">>> print(snail(2))\n[[1, 2], [3, 4]]\n", NULL));
  g_assert_false (snail_text_is_program (
      "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    n = int(input())\n  File \"a.py\", line 2, in f\n    print(a[n])\nIndexError: list index out of range\n",
      NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/watch/wrong-writes", test_wrong_writes);
  g_test_add_func ("/watch/padding", test_padding);
  g_test_add_func ("/watch/any-order", test_any_order);
  g_test_add_func ("/watch/clearing", test_clearing);
  g_test_add_func ("/watch/unfinished", test_unfinished);
  g_test_add_func ("/watch/crashes", test_crashes);
  g_test_add_func ("/watch/endless", test_endless);
  g_test_add_func ("/watch/subscripts", test_subscripts);
  g_test_add_func ("/watch/damaged-events", test_damaged_events);
  g_test_add_func ("/watch/copy", test_copy);
  g_test_add_func ("/watch/program-or-output", test_program_or_output);

  return g_test_run ();
}

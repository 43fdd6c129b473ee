/* The reasoning on a run, from events that are written out here. No program runs. */

#include "helpers.h"
#include "snail-execution-messages.h"
#include "snail-snapshot.h"

#define SOURCE                                                                                     \
  "a = make(input())\n"                                                                            \
  "a[r][c] = num\n"                                                                                \
  "r += dr[d]\n"                                                                                   \
  "print('#1')\n"                                                                                  \
  "print(a)\n"                                                                                     \
  "while r < 9:\n"                                                                                 \
  "    r -= 1\n"

#define TOP "0 0 1, 0 1 2, 0 2 3"
#define RING TOP ", 1 2 4, 2 2 5, 2 1 6, 2 0 7, 1 0 8"
#define WHOLE RING ", 1 1 9"
#define ROWS "1 2 3\n8 9 4\n7 6 5\n"

#define INDEX_ERROR(line)                                                                          \
  "  File \"program.py\", line " #line                                                             \
  ", in <module>\n    code\nIndexError: list index out of range\n"

typedef struct
{
  int origin;
  int spare;
  const char *header; /* What line 4 prints, and then line 5. */
  const char *rows;
  const char *ending; /* Events that stand in place of those two. */
  SnailExitReason reason;
  const char *errors;
  const char *traced_output; /* If it is another. */
} Run;

static SnailExecution *
explain (const char *events, const char *output, Run run)
{
  g_autoptr (SnailSubmission) submission = snail_submission_new (SOURCE, "a.py", NULL);
  g_autoptr (SnailJudgeInput) input =
      snail_judge_parse_input ("1\n3\n", SNAIL_PROBLEM_SWEA_1954, &SNAIL_SPIRAL_INIT (0), NULL);
  const char *errors = run.errors != NULL ? run.errors : "";
  g_autoptr (SnailProcessResult) plain = snail_process_result_new (
      submission, run.reason, g_strdup (output), g_strdup (errors), g_strdup (""));
  g_autoptr (SnailProcessResult) traced = snail_process_result_new (
      submission, run.reason, g_strdup (run.traced_output != NULL ? run.traced_output : output),
      g_strdup (errors), g_strdup (events));

  return snail_execution_new (submission, &(SnailExecutionFacts){ SNAIL_SPIRAL_INIT (0), input,
                                                                  plain, traced, SNAIL_SIZE_USED });
}

/* @writes has the array's own "ROW COL NUMBER" of each, with commas between them. */
static SnailExecution *
execute (const char *writes, Run run)
{
  g_autoptr (GString) events = g_string_new ("line 1 1\nvars \ta=#2\n");
  g_autofree char *output = g_strconcat (run.header != NULL ? run.header : "", run.rows, NULL);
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

      g_string_append_printf (
          events, "line 3 1\nvars \ta=#2\tr=%s\tc=%s\nline 2 1\ncell 2 %d %d %s\n", words[0],
          words[1], (int) (g_ascii_strtoll (words[0], NULL, 10) + side) % side,
          (int) (g_ascii_strtoll (words[1], NULL, 10) + side) % side, words[2]);
    }

  if (run.ending != NULL)
    g_string_append (events, run.ending);
  else
    g_string_append_printf (events, "line 4 1\nout %d\nline 5 1\nout %d\n",
                            run.header != NULL ? (int) strlen (run.header) : 0,
                            (int) strlen (output));
  return explain (events->str, output, run);
}

/* @states has a sign for each stage: "+" for right, "-" for wrong and "?" for unknown. */
static void
assert_stage (SnailExecution *owned, const char *states, SnailStage stage, const char *sentences)
{
  g_autoptr (SnailExecution) self = owned;
  g_autofree char *text = snail_execution_describe_stage (self, stage);
  char found[SNAIL_N_STAGES + 1] = "";

  for (int i = 0; i < SNAIL_N_STAGES; i++)
    found[i] = "?+-"[self->states[i]];

  g_assert_cmpstr (found, ==, states);
  assert_contains (text, sentences);
}

static void
test_wrong_writes (void)
{
  static const char *const cases[][2] = {
    { "0 0 1, 0 1 2, 1 1 3",
      "At N = 3, line 2 put 3 in a[1][1], but it belongs in a[0][2].\nAfter 2, the walk turned, where" },
    { RING ", 0 0 9",
      "That overwrote 1.\nAfter 8, the walk went straight on, where the spiral turns." },
    { TOP ", 0 3 4", "After 3, the walk went straight on, where the spiral turns." },
    { TOP ", 0 2 4", "After 3, the walk was in the same cell again." },
    { TOP ", 1 2 5", "line 2 put 5 in a[1][2], where 4 belongs." },
    { TOP ", -1 2 4",
      "put 4 in a[-1][2], but it belongs in a[1][2].\nPython counts a negative index from the far end, so that is a[3][2]." },
    { WHOLE ", 1 2 10",
      "line 2 put 10 in a[1][2], where 4 belongs.\nThat overwrote 4.\nThe grid was already complete" },
    { "1 1 9, 1 0 8, 0 0 7",
      "put 7 in a[0][0], but it belongs in a[2][0].\nAfter 8, the walk went off in the wrong direction." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_stage (execute (cases[i][0], (Run){ .spare = 1 }), "+--", SNAIL_STAGE_FILLING,
                  cases[i][1]);
}

static void
test_marked_lines (void)
{
  g_autoptr (SnailExecution) self = execute (TOP ", 0 2 4", (Run){ 0 });
  g_autoptr (SnailSnapshot) snapshot = snail_snapshot_new_at_fault (self, SNAIL_STAGE_FILLING);
  const SnailMarkedLine *lines = &g_array_index (snapshot->lines, SnailMarkedLine, 0);

  g_assert_cmpuint (snapshot->lines->len, ==, 2);
  g_assert_cmpint (lines[0].line, ==, 2);
  g_assert_cmpstr (lines[0].note, ==, "a[0][2] = 4");
  g_assert_true (lines[0].decides);
  g_assert_cmpint (lines[1].line, ==, 3);
  g_assert_false (lines[1].decides);
}

static void
test_padding (void)
{
  assert_stage (execute ("1 1 1, 1 2 2, 2 2 3", (Run){ 1, 2 }), "+--", SNAIL_STAGE_FILLING,
                "put 3 in a[2][2], but it belongs in a[1][3].");
}

static void
test_right_filling (void)
{
  static const char *const cases[] = { "1 1 9, 1 0 8, 2 0 7, 2 1 6, 2 2 5, 1 2 4, " TOP,
                                       "0 0 -1, 0 1 -1, " WHOLE ", 0 0 0, 0 1 0" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_stage (execute (cases[i], (Run){ 0 }), "++-", SNAIL_STAGE_FILLING,
                  "the array held the right spiral.");
}

static void
test_unfinished (void)
{
  Run run = { .header = "#1\n", .rows = "1 2 3\n8 0 4\n7 6 5\n" };

  assert_stage (execute (RING, run), "+-+", SNAIL_STAGE_FILLING, "9 was never put in a[1][1].");

  /* A second bug neither hides the first, nor is it laid to it. */
  run.header = "#3\n";
  assert_stage (execute (RING, run), "+--", SNAIL_STAGE_PRINTING,
                "line 4 printed “#3” where “#1” belongs.");
  run = (Run){ .header = "#1\n", .rows = "1 2 3\n8,0,4\n7 6 5\n" };
  assert_stage (execute (RING, run), "+--", SNAIL_STAGE_PRINTING,
                "line 5 was printing the row “8 0 4” of the array");
}

static void
test_printing (void)
{
  static const char *const cases[][3] = {
    { "# 1\n", ROWS, "line 4 printed “# 1” where “#1” belongs." },
    { "#1\n", "[0]\n" ROWS, "line 5 printed “[0]”, which is no part of the answer." },
    { "#1\n", ROWS "done\n", "line 5 printed “done”, which is no part of the answer." },
    { "#1 ", ROWS, "line 4 printed “#1 ” in “#1 1 2 3”, where “#1” belongs." },
    { "#1\n", "1\u00a02 3\n", "“1⟨U+00A0⟩2 3” where “1 2 3” belongs." },
    { "\033[1m#1\n", ROWS, "“⟨U+001B⟩[1m#1” where “#1” belongs." },
    { "#1\n", "1 2 3\n", "the output ended where “8 9 4” belongs." },
    { "", "", "nothing was printed." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_stage (execute (WHOLE, (Run){ .header = cases[i][0], cases[i][1] }), "++-",
                  SNAIL_STAGE_PRINTING, cases[i][2]);

  assert_stage (execute (WHOLE, (Run){ .header = "#1 \r\n", "1 2 3 \r\n8 9 4\n7 6 5" }), "+++",
                SNAIL_STAGE_PRINTING, "the judge’s format");
}

static void
test_crashes (void)
{
  Run run = { .ending = "line 3 1\nline 2 1\nvars \ta=#2\tr=0\tc=3\n",
              SNAIL_EXIT_REASON_ERROR,
              INDEX_ERROR (2) };

  assert_stage (execute (TOP, run), "+-?", SNAIL_STAGE_FILLING,
                "line 2 crashed with `IndexError: list index out of range`.\n"
                "On line 2, a[r][c] is a[0][3], but the array goes from a[0][0] to a[2][2].");
  run.errors = INDEX_ERROR (3);
  run.ending = "line 3 1\nvars \tdr=[0, 1, 0, -1]\td=4\n";
  assert_stage (execute (RING, run), "+-?", SNAIL_STAGE_FILLING,
                "On line 3, dr[d] is dr[4], but the indices of dr go from 0 to 3.");

  /* Without the variables, nothing is made up. */
  run.ending = "line 3 1\nvars \n";
  assert_stage (execute (RING, run), "+-?", SNAIL_STAGE_FILLING,
                "out of range`.\nUntil then, 1 to 8");

  run.errors = INDEX_ERROR (5);
  run.ending = "line 5 1\n";
  assert_stage (execute (WHOLE, run), "++-", SNAIL_STAGE_PRINTING, "line 5 crashed");

  run.errors = INDEX_ERROR (1);
  run.ending = "line 1 1\n";
  assert_stage (execute (WHOLE, run), "-+?", SNAIL_STAGE_READING,
                "Given the input “1 3”, line 1 crashed");
}

static void
test_endless (void)
{
  g_autoptr (GString) ending = g_string_new (NULL);

  for (int i = 0; i < 20; i++)
    g_string_append (ending, "line 6 1\nline 7 1\n");
  g_string_append (ending, "cut\n");
  assert_stage (
      execute (TOP, (Run){ .ending = ending->str, SNAIL_EXIT_REASON_TIME_LIMIT }), "+-?",
      SNAIL_STAGE_FILLING,
      "the loop on line 6 kept going round.\nUntil then, 1 to 3 had gone to the right cells.\nOn line 6, `r < 9` was true, with r = 0.");
}

/* The tracer's limits and whims are never the student's. */
static void
test_untrusted_trace (void)
{
  Run run = { .header = "#1\n", "1 2 3\n8 0 4\n7 6 5\n", .traced_output = "#1\n" ROWS };

  assert_stage (execute (RING, run), "+??", SNAIL_STAGE_FILLING,
                "ran differently when it was traced");
  run.traced_output = "";
  run.ending = "cut\n";
  assert_stage (execute (TOP, run), "+??", SNAIL_STAGE_FILLING, "for longer than Snail follows it");
}

/* A program can write to any file, that of the events too. */
static void
test_damaged_events (void)
{
  static const char *const words[] = { "line ",  "cell ", "new ",  "array ", "vars \t",
                                       "cut",    "out ",  "back ", "1 ",     "2 ",
                                       "6 ",     "0 ",    "-1 ",   "30 ",    "9223372036854775807 ",
                                       "a=#1\t", "r=1\t", "c=[\t", "\n",     "\n" };
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GString) text = g_string_new ("line 1 1\narray 1 3 3 0\n");
      g_autoptr (SnailExecution) self = NULL;

      for (int j = 0; j < 600; j++)
        g_string_append (text, words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
      self = explain (text->str, "#1\n가 2\n", (Run){ .reason = i % 3, INDEX_ERROR (2) });

      for (guint event = 0; event <= self->last_event; event++)
        {
          g_autoptr (SnailSnapshot) snapshot = snail_snapshot_new (self, 0, event);

          g_assert_cmpint (snapshot->line, <=, self->events->submission->n_lines);
        }
      for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
        {
          g_autofree char *sentences = snail_execution_describe_stage (self, stage);

          g_assert_true (g_utf8_validate (sentences, -1, NULL));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/execution/wrong-writes", test_wrong_writes);
  g_test_add_func ("/execution/marked-lines", test_marked_lines);
  g_test_add_func ("/execution/padding", test_padding);
  g_test_add_func ("/execution/right-filling", test_right_filling);
  g_test_add_func ("/execution/unfinished", test_unfinished);
  g_test_add_func ("/execution/printing", test_printing);
  g_test_add_func ("/execution/crashes", test_crashes);
  g_test_add_func ("/execution/endless", test_endless);
  g_test_add_func ("/execution/untrusted-trace", test_untrusted_trace);
  g_test_add_func ("/execution/damaged-events", test_damaged_events);

  return g_test_run ();
}

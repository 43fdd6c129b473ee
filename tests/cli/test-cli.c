#include <gio/gio.h>
#include <signal.h>

#include "cli-driver.h"

/* The results that these judges and courses publish. */
static void
test_published (void)
{
  assert_prints ("printf '2\\n2\\n3\\n' | snail judge", "#1\n1 2\n4 3\n#2\n1 2 3\n8 9 4\n7 6 5\n");
  assert_prints ("snail print 3 --outward", "9 2 3\n8 1 4\n7 6 5\n");      /* Baekjoon 1913 */
  assert_prints ("snail locate 7 35 --outward --index-base 1", "5 7\n");   /* Baekjoon 1913 */
  assert_prints ("snail print 5 --first 0 | tail -n 1", "12 11 10 9 8\n"); /* Rosetta Code */
  assert_prints ("snail print 5 --corner top-right --outward | head -n 1",
                 "21 22 23 24 25\n");                                     /* Project Euler 28 */
  assert_prints ("snail value 4 2 3 --index-base 1", "14\n");             /* NOIP 2014 */
  assert_prints ("snail print 2×3 --corner top-right", "5 6 1\n4 3 2\n"); /* CodeUp 1486 */
}

static void
test_problems (void)
{
  assert_prints ("snail print 3 --problem swea-1954", "1 2 3\n8 9 4\n7 6 5\n");
  assert_prints ("snail value 3 1 0 --problem leetcode-59", "8\n");
  assert_prints ("snail print 3 --problem baekjoon-1913", "9 2 3\n8 1 4\n7 6 5\n");
  assert_prints ("snail locate 7 35 --problem baekjoon-1913", "5 7\n");
  assert_prints ("snail print 5 --problem rosetta-code | tail -n 1", "12 11 10 9 8\n");
  assert_prints ("snail print 5 --problem euler-28 | sed -n '1p;3p'",
                 "21 22 23 24 25\n19 6 1 2 11\n");
  assert_prints ("snail print 3 --problem ulam", "5 4 3\n6 1 2\n7 8 9\n");

  /* The problem's seat (6, 6) of 7 by 6, which it counts from the bottom. */
  assert_prints ("snail locate 6x7 11 --problem baekjoon-10157", "1 6\n");

  assert_prints ("snail print 2 --no-outward --first 5 --problem euler-28", "8 5\n7 6\n");
  assert_prints ("echo 1 2 | snail judge --problem rosetta-code", "#1\n0 1\n3 2\n");
  assert_prints ("printf '0 1\\n3 2\\n' | snail check --problem rosetta-code | head -n 1",
                 "Correct: this is the 2×2 spiral\n");
  assert_refuses ("snail print 3 --problem swea", "--problem: “swea” is not one of: swea-1954");
}

static void
test_arguments (void)
{
  assert_prints ("snail locate 3 -2 --first -5", "1 2\n");
  assert_prints ("snail locate --first=-5 -- 3 -2", "1 2\n");
  assert_prints ("snail print 1x2 --outward --no-outward", "1 2\n");
  assert_prints ("snail print 1x2 --no-outward --outward", "2 1\n");
  assert_prints ("snail value 1000000 500000 499999", "1000000000000\n");
  assert_prints ("snail trace 2X1",
                 "step\tnumber\trow\tcol\theading\tturn\n1\t1\t0\t0\tdown\t-\n2\t2\t1\t0\t-\t-\n");
  assert_prints ("snail --version | cut -d ' ' -f 1", "snail-cli\n");
  assert_prints (
      "for c in print judge draw steps trace locate value check; do snail $c --help | grep -A 1 Example: | grep -c \"snail-cli $c\"; done",
      "1\n1\n1\n1\n1\n1\n1\n1\n");
}

static void
test_files (void)
{
  assert_prints ("snail print 2 -o b.CSV && cat b.CSV", "1,2\n4,3\n");
  assert_prints ("snail print 2 -o a.out && cat a.out", "1 2\n4 3\n");
  assert_prints ("snail print 2 -o a.txt --format tsv && cat a.txt", "1\t2\n4\t3\n");
  assert_prints ("echo 1 1 > same && snail judge same -o same && cat same", "#1\n1\n");
  assert_prints (
      "snail draw 3 -o - --format svg --canvas 320x200 | grep -c 'viewBox=\"0 0 320 200\"'", "1\n");
  assert_prints (
      "for e in png svg; do for n in 1 2; do snail draw 6 --arrows --legend --title t -o $n.$e; done; cmp 1.$e 2.$e; done",
      "");
}

/* Windows has no such devices, pipes or names, no ulimit, and no command line so long. */
static void
test_unix_files (void)
{
  enter_scratch_folder ();

  assert_refuses ("snail print 3 > /dev/full", "No space left");
  assert_refuses ("snail value 3 0 0 > /dev/full", "No space left");
  assert_refuses ("snail check < /dev/zero", "64 MiB");
  assert_refuses ("snail draw 200 -o a.png --blank $(seq -s , 10001)", "10,000");
  assert_prints ("snail print 2 -o a:b.CSV && cat a:b.CSV", "1,2\n4,3\n");
  assert_prints ("mkfifo pipe; snail print 1 -o pipe & cat pipe; wait; test -p pipe", "1\n");
  assert_prints ("echo old > log; snail print 1 -o /dev/fd/3 3>> log; cat log", "old\n1\n");
  assert_prints (
      "ulimit -n 40; mkdir few; snail steps 8 --per cell --no-numbers --canvas 32 -o few/a.png; ls -A few | wc -l",
      "64\n");
}

static void
test_pdf (void)
{
  g_autofree char *reader = g_find_program_in_path ("pdftotext");

  if (reader == NULL)
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }

  assert_prints ("snail draw 3 --first 8 -o a.pdf && pdftotext -raw a.pdf - | tr -d '\\f'",
                 "8 9 10\n15 16 11\n14 13 12\n");
  assert_prints (
      "snail steps 4 -o b.pdf && pdftotext b.pdf - | sed -n 's/.*Step \\([0-9]*\\) of.*/\\1/p' | xargs",
      "4 7 10 12 14 15 16\n");
  assert_prints (
      "LC_ALL=C snail draw 1 --title '<b>%n é' -o c.pdf && pdftotext c.pdf - | head -n 1",
      "<b>%n é\n");
}

static void
test_check (void)
{
  g_auto (Result) wrong = { 0 };

  wrong = run ("printf '1 2\\n5 3\\n' | snail check -o a.svg --index-base 1");

  g_assert_cmpint (wrong.status, ==, 1);
  g_assert_true (g_str_has_prefix (wrong.out, "Wrong numbers: (2, 1) holds 5, should be 4\n"));
  assert_contains (wrong.out, "[5] 3");
  assert_folder ("a.svg");

  assert_prints (
      "echo 2 3 4 > in; snail judge in --outward | snail check --input in --outward",
      "Correct: every case is right (2 in all)\n\nSizes from 1 to 10 that were not tried: N = 1–2, 5–10\n");
  assert_prints (
      "for f in plain aligned tsv csv json markdown latex; do snail print 3x4 --first -3 --format $f | snail check --first -3; done | grep : | uniq",
      "Correct: this is the 3×4 spiral\n");

  /* No unfinished grid passes for a smaller one. */
  assert_prints ("for f in plain tsv csv json markdown latex; do for k in 1 2 3 4 8; do "
                 "snail print 3 --step $k --format $f | snail check | sed -n '1s/:.*//p'; "
                 "done; done | uniq -c | xargs",
                 "30 Wrong numbers\n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "snail", "No command" },
    { "snail paint", "Unknown command “paint”" },
    { "snail print", "missing" },
    { "snail print 3 4", "Unexpected argument “4”" },
    { "snail print 3 --arrows", "Unknown option “--arrows”" },
    { "snail print 3 --first", "--first" },
    { "snail print 0", "from 1 to 1,000,000" },
    { "snail print 10001", "100,000,000" },
    { "snail trace 1000000", "100,000,000" },
    { "snail print 3 --first 1000000001", "--first: " },
    { "snail print 3 --corner \"$(printf 'a\\nb\\377')\"", "top-left, top-right" },
    { "snail print 3 -o a.png", ".txt" },
    { "snail print 3 -o none/a.txt", "No such file" },
    { "snail draw 3", "-o FILE" },
    { "snail draw 3 -o -", "--format" },
    { "snail draw 3 -o a.jpg", ".png, .svg, .pdf" },
    { "snail draw 3 -o a.png --canvas 15x100", "from 16 to 16,384" },
    { "snail draw 3 -o a.png --step 10", "from 0 to 9" },
    { "snail draw 3 -o a.png --highlight 1,10", "from 1 to 9" },
    { "snail draw 3 -o a.png --highlight 0 --highlight 2", "“0” is out of range" },
    { "snail draw 3 -o a.png --blank 2,x",
      "--blank: “x” is not a whole number; use one from 1 to 9" },
    { "snail draw 3 -o a.png --palette '#12,#fff'", "“#12” is not a color" },
    { "snail draw 3 -o a.png --title $(printf '%0201d' 0)", "200" },
    { "snail draw 3 -o a.png --outward --explain look-ahead", "run-lengths" },
    { "snail steps 51 -o a.gif", "2,500" },
    { "snail steps 3 -o a.gif --fps nan", "--fps" },
    { "snail steps 3 -o - --format png", "standard output" },
    { "snail steps 3 -o ./ --format png", "folder" },
    { "printf '#1\\n1 2\\n4 3\\0\\n' | snail check", "not plain text" },
    { "seq 1000009 | snail check", "1,000,000" },
    { "snail locate 3 10", "from 1 to 9" },
    { "snail value 3 0 0 --index-base 1", "ROW: " },
    { "echo 2 3 3.5 | snail judge", "line 1" },
    { "echo 7 35 | snail judge", "Baekjoon 1913" },
    { "snail judge none", "none: No such file" },
    { "snail judge .", "directory" },
    { "head -c 70000000 /dev/zero 2> /dev/null | snail check", "64 MiB" },
    { "echo hello | snail check", "no grid" },
    { "snail check --size 3 --input a", "not both" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_refuses (cases[i][0], cases[i][1]);
      assert_folder ("");
    }
}

static gboolean
has_written (GSubprocess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/io", g_subprocess_get_identifier (process));
  g_autofree char *counters = read_file (path);

  return g_ascii_strtoll (strstr (counters, "wchar:") + strlen ("wchar:"), NULL, 10) > 100000;
}

/* It sends Unix's signals, and watches /proc. */
static void
test_signals (void)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGKILL };

  if (!g_file_test ("/proc/self/io", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("This system cannot tell when a process has begun to write");
      return;
    }

  enter_scratch_folder ();
  write_file ("a.txt", "old");
  write_file ("a-0001.png", "old");
  signal (SIGINT, SIG_DFL);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (signals); i++)
    {
      const char *text[] = { g_getenv ("SNAIL_CLI"), "trace", "10000", "-o", "a.txt", NULL };
      const char *series[] = {
        g_getenv ("SNAIL_CLI"), "steps", "40", "--per", "cell", "-o", "a.png", NULL
      };
      g_autoptr (GSubprocess) process =
          g_subprocess_newv (i % 2 == 0 ? text : series, G_SUBPROCESS_FLAGS_NONE, NULL);

      for (int n_waits = 0; !has_written (process); n_waits++)
        {
          g_assert_cmpint (n_waits, <, 30000);
          g_usleep (2000);
        }

      g_subprocess_send_signal (process, signals[i / 2]);
      g_assert_true (g_subprocess_wait (process, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (process), ==, signals[i / 2]);

      assert_folder ("a-0001.png a.txt");
      assert_file ("a.txt", "old");
      assert_file ("a-0001.png", "old");
    }
}

/* These are the samples of Baekjoon 10157. */
static void
test_seats (void)
{
  assert_prints ("for input in '7 6\\n11' '7 6\\n87' '100 100\\n3000' '1\\n2'; do "
                 "printf \"$input\" | snail judge --problem baekjoon-10157; done",
                 "6 6\n0\n9 64\n#1\n2 3\n1 4\n");
  assert_refuses ("echo 7 6 | snail judge --problem baekjoon-10157", "takes three numbers");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/published", test_published);
  g_test_add_func ("/cli/problems", test_problems);
  g_test_add_func ("/cli/arguments", test_arguments);
  add_folder_test ("/cli/files", test_files);
  add_unix_test ("/cli/unix-files", test_unix_files);
  add_folder_test ("/cli/pdf", test_pdf);
  add_folder_test ("/cli/check", test_check);
  add_folder_test ("/cli/refusals", test_refusals);
  add_unix_test ("/cli/signals", test_signals);
  g_test_add_func ("/cli/seats", test_seats);

  return g_test_run ();
}

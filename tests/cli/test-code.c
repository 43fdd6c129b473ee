/* The code command, and mistakes in the other commands. */

#include "cli-driver.h"

#define GRID_OF_3 "#1\n1 2 3\n8 9 4\n7 6 5\n"

static void
test_programs_run (void)
{
  assert_prints ("snail code python > a.py && printf '1\\n3\\n' | python3 a.py", GRID_OF_3);
  assert_prints ("snail code C --explain boundaries -o a.c && gcc a.c && echo 1 3 | ./a.out",
                 GRID_OF_3);
  assert_prints ("snail code python --problem ulam -o a.py && printf '1\\n3\\n' | python3 a.py",
                 "#1\n5 4 3\n6 1 2\n7 8 9\n");
  assert_prints ("snail code python --mistake missing-run -o a.py && "
                 "printf '1\\n3\\n' | python3 a.py",
                 "#1\n1 2 3\n0 7 4\n0 6 5\n");
  assert_prints ("snail code java --names dy-dx | grep -E 'class|a.y..x. ='",
                 "class Solution {\n            a[y][x] = num;\n");
}

static void
test_problems (void)
{
  assert_prints (
      "for problem in $(snail code --help | sed -n 's/.*--problem.*: //p' | tr -d ,); do "
      "snail code python --problem $problem -o a.py && "
      "snail run a.py --problem $problem | grep -q '^Correct: ' && echo $problem; done",
      "swea-1954\nleetcode-59\nbaekjoon-1913\nbaekjoon-10157\nrosetta-code\neuler-28\nulam\n");

  /* The same spiral, but no judge is named. */
  assert_prints ("snail code python --outward -o a.py && printf '1\\n3\\n' | python3 a.py",
                 "#1\n9 2 3\n8 1 4\n7 6 5\n");
}

static void
test_print (void)
{
  g_auto (Result) crashed = run ("snail print 3 --mistake no-wrap");
  g_auto (Result) harmless = run ("snail print 2 --mistake center-skipped");

  assert_prints ("snail print 3 --mistake shared-rows", "1 9 8\n1 9 8\n1 9 8\n");
  assert_prints ("snail print 3 --mistake bound-too-large --format csv", "1,2,3\n0,0,0\n0,0,0\n");
  assert_prints ("snail print 3 --mistake corner-twice --format aligned",
                 "12  2  4\n11 16  5\n10  8  7\n");
  assert_prints ("snail print 3 --step 10 --mistake corner-twice", "1 2 4\n. . 5\n10 8 7\n");

  g_assert_cmpint (crashed.status, ==, 0);
  g_assert_cmpstr (crashed.out, ==, "1 2 3\n8 0 4\n7 6 5\n");
  assert_contains (crashed.err, "dr[4] does not exist");

  g_assert_cmpstr (harmless.out, ==, "1 2\n4 3\n");
  assert_contains (harmless.err, "not at N = 3");
}

static void
test_pictures (void)
{
  /* The walk turns after steps 3, 5 and 7, and goes wrong at step 8. */
  assert_prints ("snail steps 3 --mistake no-filled-test --canvas 320x180 -o a.png && "
                 "for file in a-*.png; do grep -a ^step= $file; done",
                 "step=3\nstep=5\nstep=7\nstep=8\nstep=9\n");

  /* A finished picture stays finished when it has more steps or fewer. */
  assert_prints (
      "snail draw 2 --mistake corner-twice --code c -o b.svg && snail print --from b.svg",
      "8 3\n7 5\n");
  assert_prints ("snail print --from b.svg --mistake none", "1 2\n4 3\n");
  assert_prints ("snail print --from b.svg 1", "4\n");
}

static void
test_refusals (void)
{
  assert_refuses ("snail code", "LANGUAGE");
  assert_refuses ("snail code none", "not one of: python, java, c");
  assert_refuses ("snail code c --mistake no-wrap", "undefined");
  assert_refuses ("snail code java --mistake shared-rows", "only in Python");
  assert_refuses ("snail code python --outward --explain boundaries", "only run-lengths");
  assert_refuses ("snail code python --mistake no-wrap --explain boundaries", "method look-ahead");
  assert_refuses ("snail code python --problem baekjoon-10157 --outward", "rectangle");
  assert_refuses ("snail print 101 --mistake no-wrap", "side of 100");
  assert_refuses ("snail print 3 --mistake array-kept", "not one of");
  assert_refuses ("snail print 3 --mistake stops-early --step 9", "from 0 to 8");
  assert_refuses ("snail draw 3x4 --outward --code python --format svg -o -", "rectangle");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/code/programs-run", test_programs_run);
  add_folder_test ("/code/problems", test_problems);
  g_test_add_func ("/code/print", test_print);
  add_folder_test ("/code/pictures", test_pictures);
  g_test_add_func ("/code/refusals", test_refusals);

  return g_test_run ();
}

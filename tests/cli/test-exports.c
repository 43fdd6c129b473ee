/* What the commands that write files say, and what their series hold. */

#include "cli-driver.h"

static void
test_misleading_names (void)
{
  assert_prints ("snail trace 1 -o a.csv 2>&1 && cut -f 2 a.csv",
                 "snail-cli: “a.csv” was written as TSV; this command does not write CSV.\n"
                 "number\n1\n");
  assert_prints (
      "echo 1 1 | snail judge -o b.JSON 2>&1 && cat b.JSON",
      "snail-cli: “b.JSON” was written as Plain Text; this command does not write JSON.\n"
      "#1\n1\n");
  assert_prints ("snail print 1 -o c.pptx 2>&1 && cat c.pptx",
                 "snail-cli: “c.pptx” was written as Plain Text; this command does not write "
                 "PowerPoint (PPTX).\n1\n");
  assert_prints ("for e in tsv txt out; do snail trace 1 -o a.$e; done", "");
  assert_prints ("snail trace 1 -o a.csv --format tsv", "");
  assert_prints ("for e in csv md txt; do snail print 1 -o a.$e; done", "");
}

static void
test_gif_speed (void)
{
  assert_prints ("snail steps 1 --fps 40 -o a.gif 2>&1 && ls",
                 "snail-cli: A GIF counts hundredths of a second, so this one plays at 33.3 frames "
                 "per second, not 40.\na.gif\n");
  assert_prints ("snail steps 1 --fps 25 -o a.gif", "");
}

static void
test_start_empty (void)
{
  assert_prints ("snail steps 2 --start-empty -o a.png && snail steps 2 -o b.png && ls a* | xargs",
                 "a-01.png a-02.png a-03.png a-04.png\n");
  assert_prints ("snail print --from a-01.png; cmp a-02.png b-01.png; cmp a-04.png b-03.png",
                 ". .\n. .\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/exports/misleading-names", test_misleading_names);
  add_folder_test ("/exports/gif-speed", test_gif_speed);
  add_folder_test ("/exports/start-empty", test_start_empty);

  return g_test_run ();
}

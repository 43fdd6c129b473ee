/* The picture is the document: what it stores, and how other programs take it. */

#include "cli-driver.h"

#define KEPT "'" SOURCE_ROOT "/tests/cli/pictures'"

/* Writes a.svg by hand, around the lines that follow. */
#define STORE                                                                                      \
  "store() { printf '<svg><metadata>'; printf '%s\\n' \"$@\"; echo '</metadata></svg>'; }; store " \
  "> a.svg '[Snail]' "

static void
test_same_bytes (void)
{
  assert_prints ("for e in png svg; do "
                 "snail draw 4x6 --problem ulam --step 9 --arrows --palette navy,gold -o a.$e; "
                 "cp a.$e moved; snail draw --from moved -o b.$e; cmp a.$e b.$e; done; "
                 "snail draw --from - -o c.svg < a.png; cmp a.svg c.svg",
                 "");
  assert_prints ("snail steps 3 --start-empty --canvas 480x270 -o a.png; "
                 "snail steps --from a-03.png --start-empty -o b.png; "
                 "for n in 01 03 06; do "
                 "snail draw --from a-$n.png -o c.png; cmp a-$n.png b-$n.png; cmp a-$n.png c.png; "
                 "done; snail print --from a-03.png",
                 "1 2 3\n. . 4\n. . 5\n");
}

/* These files were written as version 1, and are never made again. */
static void
test_version_1 (void)
{
  assert_prints (
      "snail draw 3x4 --corner bottom-left --counterclockwise --outward --first -4 --index-base 1 "
      "--step 7 --canvas 320x180 --palette '#003366,#ffcc00' --color-by ring "
      "--background transparent --ink light --title '달팽이 --> ]]>\n \\n' --no-numbers --arrows "
      "--indices --legend --highlight -4,0 --blank 1,2 --explain run-lengths -o a.svg 2> log; "
      "for e in png svg; do snail draw --from " KEPT "/version-1.$e -o b.svg 2>&1 | cmp - log; "
      "cmp a.svg b.svg; done",
      "");
}

static void
test_others_win (void)
{
  assert_prints ("snail draw 2 --outward --first 5 --step 3 --arrows --no-numbers --title t "
                 "--highlight 8 --blank 5 --canvas 400 -o a.png",
                 "");

  assert_prints ("snail print --from a.png", ". 5\n7 6\n");
  assert_prints ("snail print 2 --from a.png --no-outward", "5 6\n. 7\n");
  assert_prints ("snail print 1x3 --from a.png", "7 6 5\n");
  assert_prints ("snail print --problem rosetta-code --from a.png --step 4", "0 1\n3 2\n");
  assert_prints ("snail locate --from a.png 8; snail value --from a.png 1 0", "0 0\n7\n");
  assert_prints ("snail locate 1x3 7 --from a.png; snail trace --from a.png | wc -l", "0 0\n5\n");
  assert_prints ("snail draw --from a.png --problem swea-1954 --step 4 --no-arrows --numbers "
                 "--title '' --highlight '' --blank '' --canvas '' -o b.png; "
                 "snail draw 2 -o c.png; cmp b.png c.png",
                 "");

  assert_refuses ("snail value --from a.png 1", "missing");
  assert_refuses ("snail judge --from a.png", "Unknown option “--from”");
}

static void
test_titles (void)
{
  /* Each title, and the line that the key file format makes of it. */
  static const char *const titles[][2] = {
    { "--> ]]> <!-- </metadata> &amp;", "--&gt; ]]&gt; &lt;!-- &lt;/metadata&gt; &amp;amp;" },
    { "one\n  [Snail]\nrows=9", "one\\n  [Snail]\\nrows=9" },
    { "  \\n C:\\new\\", "\\\\n C:\\\\new\\\\" },
    { "# 달팽이; %s = é", "# 달팽이; %s = é" },
    { "url(#a) id=\"b\"", "url(#a) id=&quot;b&quot;" },
    { "\ufdd0\ufdef\U0001fffe\U0010ffff", "\ufffd\ufffd\ufffd\ufffd" },
    { "\u00a0a\tb\r\uffff", "\u00a0a b \ufffd" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *expected = g_strdup_printf ("title=%s\n", titles[i][1]);

      /* Whether this machine has a font for the title is beside the point. */
      g_setenv ("TITLE", titles[i][0], TRUE);
      assert_prints ("exec 2> log; snail draw 1 --title \"$TITLE\" -o a.png; "
                     "LC_ALL=C snail draw --from a.png -o a.svg; snail draw --from a.svg -o b.png; "
                     "cmp a.png b.png && grep ^title= a.svg",
                     expected);
    }
}

static void
test_nothing_private (void)
{
  assert_prints ("mkdir secret; export USER=secret LOGNAME=secret; for e in png svg; do "
                 "snail draw 3 -o secret/secret.$e; snail draw --from secret/secret.$e -o a.$e; "
                 "grep -ac -e secret -e \"$PWD\" a.$e; grep -ac ^version=1 a.$e; done",
                 "0\n1\n0\n1\n");
}

static void
test_lenient_reading (void)
{
  g_auto (Result) unknown = { 0 };
  g_auto (Result) stray = { 0 };

  assert_prints (STORE "version=1 columns=2 rows=1; snail print --from a.svg", "1 2\n");
  assert_prints (STORE "version=1; snail print --from a.svg | tail -n 1", "13 12 11 10 9\n");
  assert_prints ("snail draw 2 --corner top-right -o a.svg; "
                 "{ printf '\\357\\273\\277'; sed 's/^/  /; 1s/ *//; s/$/ \\r/' a.svg; } > b; "
                 "snail print --from b",
                 "4 1\n3 2\n");

  unknown = run (STORE "version=1 rows=1 columns=1 glow=true '[Later]'; snail print --from a.svg");
  assert_contains (unknown.err, "does not know: glow, [Later]\n");
  g_assert_cmpstr (unknown.out, ==, "1\n");
  g_assert_cmpint (unknown.status, ==, 0);

  /* The window keeps these, so its pictures hold them. */
  stray = run (STORE "version=1 highlights=3,99 outward=true explain=look-ahead; "
                     "snail draw --from a.svg -o b.svg && grep ^highlights b.svg");
  assert_contains (stray.err, "not in this spiral");
  g_assert_cmpstr (stray.out, ==, "highlights=3, 99\n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "rm a.svg", "a.svg: No such file" },
    { ": > a.svg", "not a PNG or SVG" },
    { "ln -sf /dev/zero a.svg", "not a PNG or SVG" },
    { "snail draw 1 -o - --format pdf > a.svg", "not a PNG or SVG" },
    { "echo '<html><svg/></html>' > a.svg", "not a PNG or SVG" },
    { "echo '<![CDATA[x]]><svg/>' > a.svg", "Snail did not make it" },
    { "echo '<svg><metadata>by me</metadata></svg>' > a.svg", "Snail did not make it" },
    { "echo '<svg>&other;</svg>' > a.svg", "Snail did not make it" },
    { "{ echo '<svg>'; sed 1d whole.svg; echo '</svg>'; } > a.svg", "Snail did not make it" },
    { "echo 1 | snail check -o a.svg > log", "Snail did not make it" },
    { "echo 1 | snail check -o a.svg --format png > log", "Snail did not make it" },
    { "head -c 200 whole.svg > a.svg", "cut short" },
    { "head -c -8 whole.svg > a.svg", "cut short" },
    { "head -c 150 whole.png > a.svg", "cut short" },
    { "head -c -1 whole.png > a.svg", "cut short" },
    { "LC_ALL=C sed s/rows=3/rows=4/ whole.png > a.svg", "damaged" },
    { STORE "rows=3", "damaged" },
    { STORE "version=1 nonsense", "damaged" },
    { STORE "version=1 'title=\\q'", "damaged" },
    { STORE "version=2 rows=many", "A newer Snail" },
    { STORE "version=1 rows=1000001", "“rows”: “1000001” is out of range" },
    { STORE "version=1 rows=2 step=11", "from 0 to 10" },
    { STORE "version=1 arrows=maybe", "“arrows”: “maybe”" },
    { STORE "version=1 canvas=20000x20", "16,384" },
    { STORE "version=1 title=$(printf %0201d 0)", "the limit is 200" },
    { STORE "version=1 highlights=$(seq -s , 10001)", "10,000" },
    { STORE "version=1 $(seq -f '#%g' 200000)", "1 MiB" },
  };

  assert_prints ("snail draw 3 -o whole.png; snail draw 3 -o whole.svg", "");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "rm -f a.svg; touch a.svg; %s; snail draw --from a.svg -o out.png", cases[i][0]);

      assert_refuses (script, cases[i][1]);
      g_assert_false (g_file_test ("out.png", G_FILE_TEST_EXISTS));
    }
}

/* In one page, a reference finds the first element with its id, whichever picture that is in. */
static void
test_svg_ids (void)
{
  assert_prints ("ids() { grep -o ' id=\"[^\"]*' \"$1\" | cut -c 6- | sort; }; "
                 "snail draw 3 --legend -o a.svg; snail draw 3 --legend --first 7 -o b.svg; "
                 "snail draw 300 --no-numbers -o c.svg; echo 1 | snail check -o d.svg > log; "
                 "for f in a b c d; do ids $f.svg > $f; test -s $f || echo none; "
                 "grep -oE '(href=\"|url\\()#[^\")]*' $f.svg | cut -d '#' -f 2 | sort -u | "
                 "comm -23 - $f; done; sort a b c d | uniq -d",
                 "");
}

static void
test_resolution (void)
{
  /* The width in pixels, and the pixels to the meter on both axes: 11339 is 288 to the inch, and
   * 5669 is 144. */
  assert_prints ("show() { at=$(grep -abo pHYs $1 | cut -d : -f 1); "
                 "echo $(od -An -tu4 --endian=big -j 16 -N 4 $1; "
                 "od -An -tu4 --endian=big -j $((at + 4)) -N 8 $1); }; "
                 "snail draw 3 -o a.png; snail draw 3 --explain boundaries -o b.png; "
                 "snail draw 3 --canvas 1080x1080 -o c.png; snail steps 1 -o d.png; "
                 "for f in a b c d-01; do show $f.png; done",
                 "1080 11339 11339\n1920 5669 5669\n1080 5669 5669\n1920 5669 5669\n");

  /* 270 points are 3.75 inches. Later versions of cairo leave the unit of pixels out. */
  assert_prints (
      "snail draw 3 -o a.svg; snail draw 3 --explain boundaries -o b.svg; "
      "snail draw 3 --canvas 1080x1080 -o c.svg; "
      "grep -hom 1 'width=.*viewBox=\"[^\"]*' a.svg b.svg c.svg | sed 's/px//g; s/\"//g'",
      "width=270pt height=270pt viewBox=0 0 1080 1080\n"
      "width=1920 height=1080 viewBox=0 0 1920 1080\n"
      "width=1080 height=1080 viewBox=0 0 1080 1080\n");
}

static void
test_page_size (void)
{
  g_autofree char *reader = g_find_program_in_path ("pdfinfo");

  if (reader == NULL)
    {
      g_test_skip ("pdfinfo is not installed");
      return;
    }

  assert_prints ("for c in 16384x8192 4096x16384 14400x100; do snail draw 1 --canvas $c -o a.pdf; "
                 "pdfinfo a.pdf | sed -n 's/Page size: *//p'; done",
                 "14400 x 7200 pts\n3600 x 14400 pts\n14400 x 100 pts\n");

  /* The drawing shrinks with its page, so the number is where it is on a canvas of that size. */
  assert_prints ("for c in 16384 14400; do snail draw 1 --canvas $c -o a.pdf; "
                 "pdftotext -bbox a.pdf -; done | "
                 "awk -F '\"' '/<word/ { x[n++] = $2 } END { print n, (x[0] - x[1]) ^ 2 < 400 }'",
                 "2 1\n");
}

/* What a mistake prints depends on its method and its language, for which print has no flags. */
static void
test_print_is_the_pictures_grid (void)
{
  assert_prints ("snail draw 3 --mistake shared-rows --explain boundaries -o a.png; "
                 "snail print --from a.png; snail print --from a.png --mistake shared-rows",
                 "8 9 5\n8 9 5\n8 9 5\n1 9 8\n1 9 8\n1 9 8\n");

  /* Java stops at index −1, which Python reads from the far end. */
  assert_prints (
      "for code in java python; do "
      "snail draw 3 --corner bottom-left --mistake filled-test-first --code $code -o a.svg; "
      "snail print --from a.svg 2> /dev/null | xargs; done",
      "3 0 0 2 0 0 1 0 0\n3 4 5 2 0 0 1 0 0\n");
}

static void
test_noncharacters_in_pdf (void)
{
  assert_prints ("snail draw 3 --title 'a\ufdd0' -o a.pdf 2> /dev/null && "
                 "printf '1 2\\n4 \ufdd0\\n' | snail check -o b.pdf | grep -c '^Wrong numbers'; ls",
                 "1\na.pdf\nb.pdf\n");
}

static void
test_latin_1_chunk (void)
{
  assert_prints ("snail draw --from " KEPT "/latin-1.png -o a.svg; grep ^title a.svg",
                 "title=café\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/pictures/same-bytes", test_same_bytes);
  add_folder_test ("/pictures/version-1", test_version_1);
  add_folder_test ("/pictures/others-win", test_others_win);
  add_folder_test ("/pictures/titles", test_titles);
  add_folder_test ("/pictures/nothing-private", test_nothing_private);
  add_folder_test ("/pictures/lenient-reading", test_lenient_reading);
  add_folder_test ("/pictures/refusals", test_refusals);
  add_folder_test ("/pictures/svg-ids", test_svg_ids);
  add_folder_test ("/pictures/resolution", test_resolution);
  add_folder_test ("/pictures/page-size", test_page_size);
  add_folder_test ("/pictures/print-is-the-pictures-grid", test_print_is_the_pictures_grid);
  add_folder_test ("/pictures/noncharacters-in-pdf", test_noncharacters_in_pdf);
  add_folder_test ("/pictures/latin-1-chunk", test_latin_1_chunk);

  return g_test_run ();
}

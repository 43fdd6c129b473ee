#include "helpers.h"
#include "snail-decode.h"
#include "snail-judge.h"
#include "snail-normalize.h"
#include "snail-parse.h"

static char *
read_text (GBytes *bytes, GError **error)
{
  g_autofree char *text = snail_decode (bytes, NULL, error);

  return text != NULL ? snail_normalize (text) : NULL;
}

static SnailJudgeInput *
read_input (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = read_text (bytes, error);

  return text != NULL ? snail_judge_parse_input (text, SNAIL_PROBLEM_SWEA_1954,
                                                 &SNAIL_SPIRAL_INIT (0), error)
                      : NULL;
}

static char *
decode_as (const char *text, const char *encoding, GError **error)
{
  gsize size;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  g_assert_nonnull (data);
  return read_text (bytes, error);
}

static void
assert_decodes (const char *text, const char *encoding, const char *expected)
{
  g_autofree char *decoded = decode_as (text, encoding, NULL);

  g_assert_cmpstr (decoded, ==, expected);
}

static void
assert_reads_3_and_10 (const char *text, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *decoded = decode_as (text, encoding, &error);
  g_autoptr (SnailJudgeInput) parsed =
      decoded != NULL ? snail_judge_parse_input (decoded, SNAIL_PROBLEM_SWEA_1954,
                                                 &SNAIL_SPIRAL_INIT (0), &error)
                      : NULL;
  const int expected[] = { 3, 10 };

  g_assert_no_error (error);
  g_assert_nonnull (parsed);
  g_assert_cmpmem (parsed->sizes->data, parsed->sizes->len * sizeof (int), expected,
                   sizeof expected);
}

static void
test_unicode (void)
{
  static const char *const texts[] = {
    "2\n3\n10\n",
    "2 3 10",
    "\ufeff2\r\n3\r\n10",
    "2\r3\r10\r",
    "2\r\r\n3\r\r\n10\r\r\n",
    "\n\n 2\t\n\n3 \n\n10\n\n",
    "입력\n2\u00a0\u00a0\n3\n10\n",
    "Sample input:\n---\n2\n3\n10",
    "２\u3000３\u3000１０",
    "2\u20283\u20291\u200b0\u2060",
    "2\ufe0f 3 1\u00ad0",
    "\033[1;32m2\033[0m\n3\n10\n\032",
    "+2\n03\n10\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *marked = g_strconcat ("\ufeff", texts[i], NULL);

      assert_reads_3_and_10 (texts[i], "UTF-8");
      assert_reads_3_and_10 (marked, "UTF-16LE");
      assert_reads_3_and_10 (marked, "UTF-16BE");
    }
}

static void
test_legacy_encodings (void)
{
  assert_reads_3_and_10 ("입력 예시\r\n2\u30003\r\n10\r\n", "CP949");
  assert_reads_3_and_10 ("똠방각하\n2\n3\n10\n", "CP949");
  assert_reads_3_and_10 ("Entrée\n2\u00a03\u00a010\n", "WINDOWS-1252");
  assert_reads_3_and_10 ("2\u00a0\u00a0\n3\u00a0\u00a0\n10\n", "WINDOWS-1252");

  assert_reads_3_and_10 ("입력：\n２\n３\n1０\n", "CP949");

  /* Across two syllables, these bytes spell an Arabic digit in UTF-8, and a full-width one. */
  assert_reads_3_and_10 ("시작값：번호가\n2\n3\n10\n", "CP949");
}

static void
test_decoded_text (void)
{
  assert_decodes ("결과 é🐌\ufffd\r\n１０", "UTF-8", "결과 é🐌\ufffd\n10");
  assert_decodes ("\ufeff결과 é🐌\r\n１０", "UTF-16LE", "결과 é🐌\n10");
  assert_decodes ("\ufeff결과 é🐌\r\n１０", "UTF-16BE", "결과 é🐌\n10");
  assert_decodes ("Entrée\u00a010", "WINDOWS-1252", "Entr e 10");

  /* A prompt stays something that the program printed. */
  assert_decodes ("입력\u3000#1", "CP949", "입력 #1");
}

static void
test_stray_byte (void)
{
  static const char data[] = "결과\xff\n１０\x80２\xe9";
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, strlen (data));
  g_autofree char *text = read_text (bytes, NULL);
  g_autoptr (SnailJudgeInput) input = read_input ("2\xff\n3\x80\n10\n", 9, NULL);

  g_assert_cmpstr (text, ==, "결과 \n10 2 ");
  g_assert_nonnull (input);
}

static void
test_unmarked_utf16 (void)
{
  static const char *const texts[] = { "#1\r\n10", "성공\n1\n3\n", "1\u30003", "1\nㄱ\n", "１ ３" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (decode_as (texts[i / 2], i % 2 == 0 ? "UTF-16LE" : "UTF-16BE", &error));
      assert_contains (error->message, "UTF-16 without a byte-order mark");
    }
}

static void
test_charset_is_named (void)
{
  static const char *const cases[][3] = {
    { "\xef\xbb\xbf\xea\xb0\x80\r\n", "UTF-8", "\ufeff가\r\n" },
    { "\xb0\xa1\r\n", "CP949", "가\r\n" },
    { "\xff\xfe\x01\xac", "UTF-16LE", "\ufeff각" },
    { "\xfe\xff\xac\x01", "UTF-16BE", "\ufeff각" },
    { "1\xa0 2", NULL, "1  2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      const char *charset = "";
      g_autofree char *text = snail_decode (bytes, &charset, NULL);

      g_assert_cmpstr (charset, ==, cases[i][1]);
      g_assert_cmpstr (text, ==, cases[i][2]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "no numbers" },
    { "3\n3\n4\n", "line 3: 3 cases announced, 2 given" },
    { "1\n3\n\n4\n", "line 4: 1 case announced, but more" },
    { "2\r\n3\r\n3.5\r\n", "line 3: “3.5” is not a whole number" },
    { "1\n0\n", "line 2: “0” is out of range" },
    { "0\n", "line 1: “0” is out of range" },
    { "2\n3\nfour\n", "line 3: “four” is not" },
    { "1\n%s%n\n", "“%s%n”" },
    { "1\n99999999999999999999999\n", "out of range" },
    { "2\n10000\n1\n", "line 3: The text would have 100,000,001 cells" },
    { "\x89PNG\r\n\032\n\001\002", "not plain text" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_input (cases[i][0], strlen (cases[i][0]), &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_random_bytes (void)
{
  static const char likely[] = "0123 \n\r\0\xff\xfe\xa0\xef\xbb\xbf\033[-";
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);
  int n_accepted = 0;

  for (int i = 0; i < 40000; i++)
    {
      char data[24];
      int size = g_rand_int_range (random, 0, sizeof data);
      g_autoptr (GError) error = NULL;
      g_autoptr (SnailJudgeInput) parsed = NULL;

      for (int j = 0; j < size; j++)
        data[j] =
            (char) (i % 4 == 0
                        ? g_rand_int_range (random, 0, 256)
                        : likely[g_rand_int_range (random, 0, i % 4 == 1 ? sizeof likely : 7)]);

      parsed = read_input (data, size, &error);
      g_assert_true ((parsed == NULL) == (error != NULL));
      g_assert_true (error == NULL || (g_utf8_validate (error->message, -1, NULL) &&
                                       strchr (error->message, '\n') == NULL));
      n_accepted += parsed != NULL;
    }

  g_assert_cmpint (n_accepted, >, 0);
}

static void
test_typed_values (void)
{
  static const char *const bad_sizes[] = {
    "",    "x",     "3x",      "x3",  "3x4x5", "0x3", "3.0",
    "1e3", "1,000", "1000001", "- 3", "+",     "--3", "18446744073709551619"
  };
  static const char *const bad_numbers[] = { "3.7", "1,00", "1,0000", "0,100", "abc", "1 2" };
  gint64 a, b;

  g_assert_true (snail_parse_pair ("3×4", 1, SNAIL_MAX_SIDE, &a, &b, NULL) && a == 3 && b == 4);
  g_assert_true (snail_parse_pair (" ５ Ｘ 6 ", 1, SNAIL_MAX_SIDE, &a, &b, NULL) && a == 5 &&
                 b == 6);
  g_assert_true (snail_parse_pair ("7", 1, SNAIL_MAX_SIDE, &a, &b, NULL) && a == 7 && b == 7);
  g_assert_true (snail_parse_grouped_integer ("1,000,000", 1, SNAIL_MAX_SIDE, &a, NULL) &&
                 a == 1000000);
  g_assert_true (snail_parse_integer ("−5", -9, 9, &a, NULL) && a == -5);

  for (gsize i = 0; i < G_N_ELEMENTS (bad_sizes); i++)
    g_assert_false (snail_parse_pair (bad_sizes[i], 1, SNAIL_MAX_SIDE, &a, &b, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad_numbers); i++)
    g_assert_false (snail_parse_grouped_integer (bad_numbers[i], 1, SNAIL_MAX_SIDE, &a, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reader/unicode", test_unicode);
  g_test_add_func ("/reader/legacy-encodings", test_legacy_encodings);
  g_test_add_func ("/reader/decoded-text", test_decoded_text);
  g_test_add_func ("/reader/stray-byte", test_stray_byte);
  g_test_add_func ("/reader/unmarked-utf16", test_unmarked_utf16);
  g_test_add_func ("/reader/charset-is-named", test_charset_is_named);
  g_test_add_func ("/reader/refusals", test_refusals);
  g_test_add_func ("/reader/random-bytes", test_random_bytes);
  g_test_add_func ("/reader/typed-values", test_typed_values);

  return g_test_run ();
}

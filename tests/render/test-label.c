/* How words are set in lines. */

#include "snail-label.h"

static PangoLayout *
lay_out (const char *string, double width)
{
  PangoContext *context = snail_label_make_context ();
  PangoLayout *layout =
      snail_label_lay_out (context, &(SnailText){ string, snail_box_make (0, 0, width, 1000), 40,
                                                  .flags = SNAIL_TEXT_WRAP });

  g_object_unref (context);
  return layout;
}

static void
test_line_breaks (void)
{
  static const char *const sentences[] = {
    "Next would be (10, 12), but it is outside the grid.\nGo down to (1, 4).",
    "다음 칸 (0, 0) 위치는 이미 숫자로 채워져 있습니다.",
  };

  for (int width = 400; width < 1000; width += 10)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
        {
          g_autoptr (PangoLayout) layout = lay_out (sentences[i], width);

          for (const GSList *lines = pango_layout_get_lines_readonly (layout)->next; lines != NULL;
               lines = lines->next)
            {
              const PangoLayoutLine *line = lines->data;
              const char *start = sentences[i] + line->start_index;

              g_assert_true (g_ascii_isspace (start[-1]));
              g_assert_false (g_ascii_isdigit (start[0]));
              g_assert_nonnull (g_strstr_len (start, line->length - 1, " "));
            }
        }
    }
}

static int
measure_first_space (const char *string)
{
  g_autoptr (PangoLayout) layout = lay_out (string, 1000);
  PangoRectangle space;

  pango_layout_index_to_pos (layout, (int) (strchr (string, ' ') - string), &space);
  return PANGO_PIXELS (space.width);
}

static void
test_spaces_round_digits (void)
{
  g_assert_cmpint (measure_first_space ("4 칸"), >=, measure_first_space ("4 4") + 4);
  g_assert_cmpint (measure_first_space ("중 4"), >=, measure_first_space ("4 4") + 4);
}

/* A font is chosen by the script of its letters, and without any by the user's language. */
static char *
find_code_font (const char *code, const char *language)
{
  PangoContext *context = snail_label_make_context ();
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (PangoFontDescription) font = NULL;
  const PangoGlyphItem *run;

  pango_context_set_language (context, pango_language_from_string (language));
  layout = snail_label_lay_out (context, &(SnailText){ code, snail_box_make (0, 0, 1000, 100), 40,
                                                       .flags = SNAIL_TEXT_MONO });
  g_object_unref (context);

  run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  font = pango_font_describe (run->item->analysis.font);
  return g_strdup (pango_font_description_get_family (font));
}

static void
test_code_keeps_font (void)
{
  g_autofree char *expected = find_code_font ("if (a", "en");
  g_autofree char *with_letters = find_code_font ("if (a", "ko");
  g_autofree char *without = find_code_font ("|| (1 < 2)) {", "ko");

  g_assert_cmpstr (with_letters, ==, expected);
  g_assert_cmpstr (without, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/label/line-breaks", test_line_breaks);
  g_test_add_func ("/label/spaces-round-digits", test_spaces_round_digits);
  g_test_add_func ("/label/code-keeps-font", test_code_keeps_font);

  return g_test_run ();
}

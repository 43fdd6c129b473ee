#include "snail-code.h"

#include <math.h>
#include <string.h>

#include "snail-layout.h"
#include "snail-numeral.h"
#include "snail-shapes.h"

/* In ems. */
#define BAR_WIDTH 0.2
#define BAND_RADIUS 0.2
#define NUMBER_SIZE 0.7
#define NUMBER_RIGHT 1.3

void
snail_draw_code_band (const SnailCodePen *pen, SnailBox row, gboolean is_lit, gboolean is_faulty)
{
  const SnailTheme *theme = pen->theme;
  double em = pen->size;
  SnailShape band = { .fill = is_faulty ? theme->faulty_line : theme->lit_line };

  if (!is_lit && !is_faulty)
    return;

  row = snail_box_grow (row, -0.03 * em);
  band.area = snail_path_make_box (row, BAND_RADIUS * em);
  if (is_faulty)
    snail_shape_set_frame (&band, row, BAND_RADIUS * em,
                           (SnailPen){ theme->alarm, fmax (round (0.06 * em), 1) });
  snail_drawing_add_shape (pen->drawing, &band);

  if (is_lit)
    snail_draw_box (pen->drawing, snail_box_cut (&row, SNAIL_HEADING_LEFT, BAR_WIDTH * em, 0), em,
                    is_faulty ? theme->alarm : theme->ink);
}

/* No token spans lines, so a pattern for each kind is enough. */
static gpointer
compile_patterns (gpointer data)
{
  GPtrArray *patterns = g_ptr_array_new ();

  g_ptr_array_add (patterns, NULL);
  for (SnailLanguage language = SNAIL_LANGUAGE_NONE + 1; snail_languages[language].name != NULL;
       language++)
    {
      const SnailLanguageTraits *traits = snail_language_get_traits (language);
      g_autofree char *pattern = g_strdup_printf (
          "\"[^\"]*\"|'[^']*'|\\b[0-9]+\\b|\\b(?:%s)\\b|%s.*", traits->keywords, traits->comment);

      g_ptr_array_add (patterns, g_regex_new (pattern, 0, 0, NULL));
    }

  return patterns;
}

static GArray *
find_spans (const SnailCodePen *pen, const char *text)
{
  static GOnce once = G_ONCE_INIT;
  GPtrArray *patterns = g_once (&once, compile_patterns, NULL);
  const SnailTheme *theme = pen->theme;
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (SnailSpan));
  g_autoptr (GMatchInfo) match = NULL;
  gboolean is_stressed = pen->stress.end > pen->stress.start;
  SnailSpan stress = is_stressed ? pen->stress : (SnailSpan){ 0 };

  for (g_regex_match (patterns->pdata[pen->language], text, 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      int start, end;
      SnailSpan span;

      g_match_info_fetch_pos (match, 0, &start, &end);
      span = (SnailSpan){ start, end,
                          strchr ("\"'", text[start]) != NULL || g_ascii_isdigit (text[start])
                              ? theme->literal
                              : theme->dim_ink };
      if (g_ascii_isalpha (text[start]))
        span = (SnailSpan){ start, end, theme->keyword, theme->keyword == theme->ink };
      if (is_stressed && span.end > stress.start)
        {
          g_array_append_val (spans, stress);
          is_stressed = FALSE;
        }
      if (span.end <= stress.start || span.start >= stress.end)
        g_array_append_val (spans, span);
    }

  if (is_stressed)
    g_array_append_val (spans, stress);

  return spans;
}

void
snail_draw_code_line (const SnailCodePen *pen, SnailBox row, int number, const char *text)
{
  g_autoptr (GArray) spans = find_spans (pen, text);
  double em = pen->size;
  SnailBox margin = row;

  margin.right = row.left + NUMBER_RIGHT * em;
  if (number != 0)
    snail_drawing_add_text (
        pen->drawing,
        &(SnailText){ number == SNAIL_ADDED_LINE ? "+" : snail_numeral_make (number).text, margin,
                      NUMBER_SIZE * em, pen->theme->dim_ink, SNAIL_TEXT_MONO | SNAIL_TEXT_RIGHT });

  row.left += SNAIL_CODE_INDENT * em;
  if (text[0] != '\0')
    snail_drawing_add_text (pen->drawing,
                            &(SnailText){ text, row, em, pen->theme->ink,
                                          SNAIL_TEXT_MONO | SNAIL_TEXT_LEFT,
                                          (const SnailSpan *) spans->data, spans->len });
}

SnailCodePage
snail_code_page_make (const char *source, int first, int last, gboolean keeps_indent)
{
  g_auto (GStrv) all = g_strsplit (source, "\n", -1);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  gsize shared = keeps_indent ? 0 : G_MAXSIZE;

  for (int i = first - 1; i < last; i++)
    if (all[i][0] != '\0')
      shared = MIN (shared, strspn (all[i], " "));
  for (int i = first - 1; i < last; i++)
    g_strv_builder_add (lines,
                        all[i][0] != '\0' ? all[i] + (strspn (all[i], " ") + shared) / 2 : "");

  return (SnailCodePage){ g_strv_builder_end (lines), first };
}

SnailPoint
snail_code_page_measure (const SnailCodePage *self)
{
  SnailPoint size = { 0, g_strv_length (self->lines) * SNAIL_MIN_CODE_PITCH };

  for (char **line = self->lines; *line != NULL; line++)
    size.x = fmax (size.x, SNAIL_CODE_INDENT + (double) (strlen (*line) + 1) * SNAIL_CODE_ADVANCE);

  return size;
}

SnailBox
snail_draw_code_page (const SnailCodePen *pen, const SnailCodePage *page, SnailBox box)
{
  int count = (int) g_strv_length (page->lines);
  double pitch = fmin (snail_box_height (box) / count, SNAIL_MAX_CODE_PITCH * pen->size);

  snail_drawing_begin_group (pen->drawing, SNAIL_PART_LISTING, NULL);
  for (int i = 0; i < count; i++)
    {
      SnailBox row = snail_box_make (box.left, box.top + i * pitch, snail_box_width (box), pitch);
      int number = page->first + i;

      snail_draw_code_band (pen, row, number >= page->first_lit && number <= page->last_lit, FALSE);
      snail_draw_code_line (pen, row, number, page->lines[i]);
    }
  snail_drawing_end_group (pen->drawing);

  box.bottom = box.top + count * pitch;
  return box;
}

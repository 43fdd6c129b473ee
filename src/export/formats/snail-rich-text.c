#include "snail-rich-text.h"

#include <string.h>

/* In points. The room is what a slide has under its title. */
#define ROOM_WIDTH 680
#define ROOM_HEIGHT 270
#define MIN_SIZE 10
#define MAX_SIZE 32
#define CELL_PADDING 16
#define ROW_PADDING 8

/* Impress makes no row lower than one of this size, so a smaller one would gain nothing. */
#define MIN_ROW_SIZE 18

/* In ems, with some to spare for a font that stands in. */
#define CHARACTER_WIDTH 0.7
#define LINE_HEIGHT 1.2

/* The units of RTF, for lengths and for fonts. */
#define TWIPS_PER_POINT 20
#define HALF_POINTS_PER_POINT 2

#define RTF_LINE "\\brdrs\\brdrw15\\brdrcf1"
#define RTF_BORDERS                                                                                \
  "\\clbrdrt" RTF_LINE "\\clbrdrl" RTF_LINE "\\clbrdrb" RTF_LINE "\\clbrdrr" RTF_LINE

/* Returns the cells of each row. */
static GPtrArray *
split_rows (const char *tsv)
{
  g_auto (GStrv) lines = g_strsplit (tsv, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  /* The last line ends like the others. A row of one empty cell is an empty line. */
  for (char **line = lines; line[1] != NULL; line++)
    g_ptr_array_add (rows, **line != '\0' ? g_strsplit (*line, "\t", -1)
                                          : g_strdupv ((char *[]){ *line, NULL }));

  return rows;
}

static int
measure_widest_cell (const GPtrArray *rows)
{
  gsize widest = 1;

  for (guint i = 0; i < rows->len; i++)
    for (char **cell = rows->pdata[i]; *cell != NULL; cell++)
      widest = MAX (widest, strlen (*cell));

  return (int) widest;
}

/* In whole points, from the largest sizes that the room's width and its height allow. */
static int
choose_size (double by_width, double by_height)
{
  return (int) CLAMP (MIN (by_width, by_height), MIN_SIZE, MAX_SIZE);
}

static int
choose_table_size (const GPtrArray *rows)
{
  double width = (double) ROOM_WIDTH / g_strv_length (rows->pdata[0]) - CELL_PADDING;
  double height = (double) ROOM_HEIGHT / rows->len - ROW_PADDING;

  return choose_size (width / (CHARACTER_WIDTH * measure_widest_cell (rows)),
                      MAX (height / LINE_HEIGHT, MIN_ROW_SIZE));
}

GBytes *
snail_rich_text_make_html_table (const char *tsv)
{
  g_autoptr (GPtrArray) rows = split_rows (tsv);
  int size = choose_table_size (rows);
  GString *html = g_string_new ("<table border=\"1\" cellspacing=\"0\" cellpadding=\"6\">\n");

  for (guint i = 0; i < rows->len; i++)
    {
      g_string_append (html, "<tr>");
      for (char **cell = rows->pdata[i]; *cell != NULL; cell++)
        g_string_append_printf (
            html, "<td align=\"center\" style=\"font-size:%dpt;font-weight:bold\">%s</td>", size,
            *cell);
      g_string_append (html, "</tr>\n");
    }

  return g_string_free_to_bytes (g_string_append (html, "</table>\n"));
}

GBytes *
snail_rich_text_make_rtf_table (const char *tsv)
{
  g_autoptr (GPtrArray) rows = split_rows (tsv);
  int size = choose_table_size (rows);
  int width = (int) (TWIPS_PER_POINT *
                     (CELL_PADDING + CHARACTER_WIDTH * size * measure_widest_cell (rows)));
  GString *rtf = g_string_new ("{\\rtf1\\ansi{\\colortbl;\\red0\\green0\\blue0;}\n");

  for (guint i = 0; i < rows->len; i++)
    {
      char **cells = rows->pdata[i];

      g_string_append (rtf, "\\trowd");
      for (int col = 0; cells[col] != NULL; col++)
        g_string_append_printf (rtf, "\\clvertalc" RTF_BORDERS "\\cellx%d\n", (col + 1) * width);
      for (int col = 0; cells[col] != NULL; col++)
        g_string_append_printf (rtf, "\\pard\\intbl\\qc\\b\\fs%d %s\\cell\n",
                                HALF_POINTS_PER_POINT * size, cells[col]);
      g_string_append (rtf, "\\row\n");
    }

  return g_string_free_to_bytes (g_string_append (rtf, "}\n"));
}

/* It is one paragraph, so that a slide's list gives it neither a bullet nor space for each line. */
GBytes *
snail_rich_text_make_rtf_lines (const char *aligned)
{
  g_autofree char *text = g_strndup (aligned, strlen (aligned) - strlen ("\n"));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *paragraph = g_strjoinv ("\\line\n", lines);
  int size = choose_size (ROOM_WIDTH / (CHARACTER_WIDTH * (double) strlen (lines[0])),
                          ROOM_HEIGHT / (LINE_HEIGHT * g_strv_length (lines)));
  char *rtf = g_strdup_printf (
      "{\\rtf1\\ansi{\\fonttbl{\\f0\\fmodern\\fprq1 Consolas;}}\n\\pard\\ql\\f0\\fs%d %s}\n",
      HALF_POINTS_PER_POINT * size, paragraph);

  return g_bytes_new_take (rtf, strlen (rtf));
}

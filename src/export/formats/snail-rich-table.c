#include "snail-rich-table.h"

#include <string.h>

/* RTF measures in twips, which are twentieths of a point. */
#define DIGIT_WIDTH 230
#define CELL_PADDING 300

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

GBytes *
snail_rich_table_make_html (const char *tsv)
{
  g_autoptr (GPtrArray) rows = split_rows (tsv);
  GString *html = g_string_new ("<table border=\"1\" cellspacing=\"0\" cellpadding=\"6\">\n");

  for (guint i = 0; i < rows->len; i++)
    {
      g_string_append (html, "<tr>");
      for (char **cell = rows->pdata[i]; *cell != NULL; cell++)
        g_string_append_printf (html, "<td align=\"center\">%s</td>", *cell);
      g_string_append (html, "</tr>\n");
    }

  return g_string_free_to_bytes (g_string_append (html, "</table>\n"));
}

GBytes *
snail_rich_table_make_rtf (const char *tsv)
{
  g_autoptr (GPtrArray) rows = split_rows (tsv);
  int width = CELL_PADDING + DIGIT_WIDTH * measure_widest_cell (rows);
  GString *rtf = g_string_new ("{\\rtf1\\ansi{\\colortbl;\\red0\\green0\\blue0;}\n");

  for (guint i = 0; i < rows->len; i++)
    {
      char **cells = rows->pdata[i];

      g_string_append (rtf, "\\trowd");
      for (int col = 0; cells[col] != NULL; col++)
        g_string_append_printf (rtf, "\\clvertalc" RTF_BORDERS "\\cellx%d\n", (col + 1) * width);
      for (int col = 0; cells[col] != NULL; col++)
        g_string_append_printf (rtf, "\\pard\\intbl\\qc %s\\cell\n", cells[col]);
      g_string_append (rtf, "\\row\n");
    }

  return g_string_free_to_bytes (g_string_append (rtf, "}\n"));
}

#include "snail-table.h"

#include <string.h>

#define CHUNK_CELLS 1024

struct _SnailTableStyle
{
  void (*write_head) (const SnailSpiral *spiral, int width, SnailWriter *writer);
  const char *row_start;
  const char *separator;
  const char *row_end;
  const char *last_row_end;
  const char *blank;
  const char *around_negative;
  int min_width; /* Numbers are right-aligned unless this is 0. */
};

static void
put_repeated (SnailWriter *writer, const char *text, gint64 times)
{
  for (gint64 i = 0; i < times; i++)
    snail_writer_put (writer, text);
}

static void
write_json_head (const SnailSpiral *spiral, int width, SnailWriter *writer)
{
  snail_writer_put (writer, "[\n");
}

/* Markdown insists on a header row. An empty one keeps the first row from turning bold. */
static void
write_markdown_head (const SnailSpiral *spiral, int width, SnailWriter *writer)
{
  g_autofree char *dashes = g_strnfill (width - 1, '-');
  g_autofree char *title = g_strdup_printf ("| %*s ", width, "");
  g_autofree char *rule = g_strdup_printf ("| %s: ", dashes);

  put_repeated (writer, title, spiral->cols);
  snail_writer_put (writer, "|\n");
  put_repeated (writer, rule, spiral->cols);
  snail_writer_put (writer, "|\n");
}

/* Unlike amsmath's matrices, a tabular needs no package and takes more than ten columns. */
static void
write_latex_head (const SnailSpiral *spiral, int width, SnailWriter *writer)
{
  snail_writer_put (writer, "\\begin{tabular}{|");
  put_repeated (writer, "c|", spiral->cols);
  snail_writer_put (writer, "}\n\\hline\n");
}

const SnailTableStyle snail_table_plain = { NULL, "", " ", "\n", "\n", ".", "", 0 };
const SnailTableStyle snail_table_aligned = { NULL, "", " ", "\n", "\n", ".", "", 1 };
const SnailTableStyle snail_table_tsv = { NULL, "", "\t", "\n", "\n", "", "", 0 };
const SnailTableStyle snail_table_csv = { NULL, "", ",", "\n", "\n", "", "", 0 };
const SnailTableStyle snail_table_json = { write_json_head, "  [",  ", ", "],\n",
                                           "]\n]\n",        "null", "",   0 };
const SnailTableStyle snail_table_markdown = {
  write_markdown_head, "| ", " | ", " |\n", " |\n", "", "", 4
};
const SnailTableStyle snail_table_latex = {
  write_latex_head, "", " & ", " \\\\ \\hline\n", " \\\\ \\hline\n\\end{tabular}\n", "", "$", 0,
};

typedef struct
{
  const SnailSpiral *spiral;
  gint64 step;
  const SnailTableStyle *style;
  SnailWriter *writer;
  const SnailSimulation *faulty; /* NULL if the numbers are the spiral's. */
  const SnailTableMask *mask;
  int width;
  gboolean is_bare; /* Nothing but numbers and one character between them. */
} Table;

static void
write_number (const Table *table, gint64 number, gboolean is_blank)
{
  const char *around = number < 0 ? table->style->around_negative : "";

  if (is_blank || (table->mask != NULL && table->mask->hides (table->mask->data, number)))
    {
      const char *sign = is_blank || table->style == &snail_table_json ? table->style->blank : "?";

      put_repeated (table->writer, " ", table->width - (int) strlen (sign));
      snail_writer_put (table->writer, sign);
      return;
    }

  if (table->width > 0)
    put_repeated (table->writer, " ", table->width - snail_number_width (number));
  snail_writer_put (table->writer, around);
  snail_writer_put_number (table->writer, number);
  snail_writer_put (table->writer, around);
}

static void
write_cell (const Table *table, gint64 step)
{
  write_number (table, snail_spiral_number_of_step (table->spiral, step), step > table->step);
}

static void
write_separated_cells (const Table *table, SnailCell start, gint64 count)
{
  gint64 steps[CHUNK_CELLS];

  snail_spiral_steps_of_row (table->spiral, start, count, steps);

  if (table->is_bare)
    {
      snail_writer_put_numbers (table->writer, steps, count,
                                snail_spiral_number_of_step (table->spiral, 0),
                                table->style->separator[0]);
      return;
    }

  for (gint64 i = 0; i < count; i++)
    {
      write_cell (table, steps[i]);
      snail_writer_put (table->writer, table->style->separator);
    }
}

static void
write_spiral_cells (const Table *table, gint64 row)
{
  gint64 last_col = table->spiral->cols - 1;

  for (gint64 col = 0; col < last_col; col += CHUNK_CELLS)
    write_separated_cells (table, (SnailCell){ row, col }, MIN (CHUNK_CELLS, last_col - col));
  write_cell (table, snail_spiral_step_of_cell (table->spiral, (SnailCell){ row, last_col }));
}

static void
write_faulty_cells (const Table *table, gint64 row)
{
  gboolean is_finished = table->step == snail_simulation_count_steps (table->faulty);

  for (SnailCell cell = { row, 0 }; cell.col < table->spiral->cols; cell.col++)
    {
      snail_writer_put (table->writer, cell.col > 0 ? table->style->separator : "");
      write_number (table, snail_simulation_read (table->faulty, cell, table->step),
                    !is_finished &&
                        snail_simulation_find_write (table->faulty, cell, table->step) == 0);
    }
}

static void
write_table (Table *table, int number_width)
{
  const SnailTableStyle *style = table->style;
  const SnailSpiral *spiral = table->spiral;

  if (style->min_width > 0)
    table->width = MAX (style->min_width, number_width);
  table->is_bare = table->width == 0 && strlen (style->separator) == 1 && table->mask == NULL &&
                   table->step == snail_spiral_count_cells (spiral);

  if (style->write_head != NULL)
    style->write_head (spiral, table->width, table->writer);

  for (gint64 row = 0; row < spiral->rows; row++)
    {
      snail_writer_put (table->writer, style->row_start);
      if (table->faulty != NULL)
        write_faulty_cells (table, row);
      else
        write_spiral_cells (table, row);
      snail_writer_put (table->writer,
                        row + 1 < spiral->rows ? style->row_end : style->last_row_end);

      if (!snail_writer_advance (table->writer, spiral->cols))
        return;
    }
}

void
snail_table_write (const SnailSpiral *spiral, const SnailTableStyle *style, SnailWriter *writer)
{
  Table table = { spiral, snail_spiral_count_cells (spiral), style, writer };

  write_table (&table, snail_spiral_number_width (spiral));
}

void
snail_table_write_simulation (const SnailSimulation *simulation,
                              gint64 step,
                              const SnailTableMask *mask,
                              const SnailTableStyle *style,
                              SnailWriter *writer)
{
  const SnailProgramSpec *spec = snail_simulation_get_spec (simulation);
  Table table = {
    &spec->spiral, step, style, writer, spec->mistake != SNAIL_MISTAKE_NONE ? simulation : NULL,
    mask
  };

  write_table (&table, snail_simulation_get_number_width (simulation));
}

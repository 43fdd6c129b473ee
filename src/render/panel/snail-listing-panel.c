/* The listing, with the lines that decide this step lit and their values beside them. Under it are
 * the variables, and the method's own picture.
 */

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "snail-code.h"
#include "snail-panel-private.h"
#include "snail-shapes.h"

/* In ems. */
#define VALUE_SIZE 0.8
#define VALUE_MARGIN 0.3

/* In slide units. */
#define VARIABLE_SIZE 32
#define VARIABLES_WIDTH 370
#define VARIABLES_SPACING 12
#define NAME_WIDTH 76
#define COLUMN_WIDTH 132
#define ARROW_SIZE 26

#define N_TABLE_ROWS 3

static SnailNumeral
write_number (const SnailScene *scene)
{
  return snail_figure_write_number (scene->figure, scene->moment.before.number);
}

static void
draw_value (const SnailScene *scene, SnailCodeLine line, SnailBox row)
{
  double em = scene->layout.code_size;
  SnailColor color = line.state == SNAIL_CODE_LIT ? scene->theme.ink : scene->theme.dim_ink;

  if (line.value_is_number)
    {
      char *number = strrchr (line.value, ' ') + 1;

      g_strlcpy (number, write_number (scene).text, line.value + sizeof line.value - number);
    }

  row.left +=
      (SNAIL_CODE_INDENT + (double) strlen (line.text) * SNAIL_CODE_ADVANCE + VALUE_MARGIN) * em;
  row.right -= VALUE_MARGIN * em;
  snail_drawing_add_text (
      scene->drawing, &(SnailText){ line.value, row, VALUE_SIZE * em,
                                    line.state == SNAIL_CODE_CRASHED ? scene->theme.alarm : color,
                                    SNAIL_TEXT_BOLD | SNAIL_TEXT_RIGHT });
}

void
snail_draw_listing (const SnailScene *scene)
{
  const SnailListing *listing = snail_program_get_listing (scene->program);
  SnailCodePen pen = { scene->drawing, &scene->theme, scene->recipe->language,
                       scene->layout.code_size };
  guint n_lines = snail_listing_count_lines (listing);
  SnailBox rows = scene->layout.panel;
  double pitch = snail_box_height (rows) / n_lines;
  gboolean tells = !scene->figure->is_question;

  for (guint i = 0; i < n_lines; i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &scene->moment);
      SnailBox row = snail_box_cut (&rows, SNAIL_HEADING_UP, pitch, 0);
      gboolean has_crashed = line.state == SNAIL_CODE_CRASHED;

      /* Once a faulty program has ended, the line to look at is the slip. Its value in the last
       * pass would be taken for the fault, which came earlier. */
      gboolean has_ended = scene->is_faulty && scene->moment.move.is_last;
      gboolean is_lit = line.state == SNAIL_CODE_LIT && !has_ended;

      if (tells)
        snail_draw_code_band (&pen, row, is_lit || has_crashed, line.faulty || has_crashed);
      snail_draw_code_line (&pen, row, line.number, line.text);
      if (tells && line.value[0] != '\0' && (has_crashed || !(has_ended && line.faulty)))
        draw_value (scene, line, row);
    }
}

static void
draw_entry (const SnailScene *scene,
            const char *text,
            SnailBox box,
            SnailColor ink,
            SnailTextFlags flags)
{
  snail_drawing_add_text (
      scene->drawing,
      &(SnailText){ text, box, VARIABLE_SIZE * scene->layout.unit, ink, SNAIL_TEXT_MONO | flags });
}

static void
draw_column (const SnailScene *scene,
             const char *const entries[N_TABLE_ROWS],
             SnailBox box,
             SnailColor ink,
             SnailTextFlags flags)
{
  double pitch = snail_box_height (box) / N_TABLE_ROWS;

  for (int row = 0; row < N_TABLE_ROWS; row++)
    draw_entry (scene, entries[row], snail_box_cut (&box, SNAIL_HEADING_UP, pitch, 0), ink, flags);
}

static void
draw_directions (const SnailScene *scene, SnailBox box)
{
  static const char *const deltas[] = { "-1", "0", "1" };
  double unit = scene->layout.unit;
  g_autofree char *dr = g_strconcat ("d", snail_names_get_row (scene->style->names), NULL);
  g_autofree char *dc = g_strconcat ("d", snail_names_get_col (scene->style->names), NULL);

  draw_column (scene, (const char *const[]){ "d", dr, dc },
               snail_box_cut (&box, SNAIL_HEADING_LEFT, NAME_WIDTH * unit, 0), scene->theme.ink,
               SNAIL_TEXT_BOLD);
  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      SnailHeading heading = snail_program_get_direction (scene->program, dir);
      SnailCell delta = snail_cell_move ((SnailCell){ 0, 0 }, heading, 1);
      SnailBox chip = snail_box_cut (&box, SNAIL_HEADING_LEFT, COLUMN_WIDTH * unit,
                                     VARIABLES_SPACING * unit / 2);
      SnailColor ink =
          snail_panel_draw_chip (scene, chip, snail_panel_get_direction_state (scene, dir));

      draw_column (scene,
                   (const char *const[]){ snail_numeral_make (dir).text, deltas[delta.row + 1],
                                          deltas[delta.col + 1] },
                   chip, ink, 0);
      snail_draw_arrow (scene->drawing,
                        (SnailPoint){ chip.right - ARROW_SIZE * unit,
                                      chip.top + snail_box_height (chip) / N_TABLE_ROWS / 2 },
                        heading, ARROW_SIZE * unit, ink);
    }
}

/* They are those of the moment at which this step's number is written. */
void
snail_draw_variables (const SnailScene *scene)
{
  const SnailSpiral *spiral = scene->spiral;
  const SnailVariables *now = &scene->moment.before;
  SnailMethod method = scene->recipe->method;
  SnailBox box = scene->layout.variables;
  g_autofree char *size =
      spiral->rows == spiral->cols
          ? g_strdup_printf ("n = %" PRId64, spiral->rows)
          : g_strdup_printf ("n, m = %" PRId64 ", %" PRId64, spiral->rows, spiral->cols);
  g_autofree char *number = g_strconcat ("num = ", write_number (scene).text, NULL);
  g_autofree char *cell =
      g_strdup_printf ("%s, %s = %" PRId64 ", %" PRId64, snail_names_get_row (scene->style->names),
                       snail_names_get_col (scene->style->names), now->cell.row, now->cell.col);
  g_autofree char *all =
      method == SNAIL_METHOD_BOUNDARIES
          ? g_strjoin ("    ", size, number, NULL)
          : g_strdup_printf ("%s    %s    %s    d = %d", size, number, cell, now->dir);

  snail_box_push (&box, SNAIL_HEADING_UP, -VARIABLES_SPACING * scene->layout.unit);
  if (method == SNAIL_METHOD_LOOK_AHEAD)
    {
      draw_column (
          scene, (const char *const[]){ size, number, cell },
          snail_box_cut (&box, SNAIL_HEADING_RIGHT, VARIABLES_WIDTH * scene->layout.unit, 0),
          scene->theme.ink, SNAIL_TEXT_LEFT);
      draw_directions (scene, box);
      return;
    }

  /* The picture of the boundaries is on the grid itself. */
  snail_box_push (&box, SNAIL_HEADING_LEFT, -SNAIL_CODE_INDENT * scene->layout.code_size);
  if (method == SNAIL_METHOD_RUN_LENGTHS)
    snail_draw_run_list (
        scene, snail_box_cut (&box, SNAIL_HEADING_UP, 2 * snail_box_height (box) / N_TABLE_ROWS, 0),
        TRUE);
  draw_entry (scene, all, box, scene->theme.ink, SNAIL_TEXT_LEFT);
}

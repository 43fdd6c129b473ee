/* The listing, with the lines that decide this step lit and their values beside them. Under it are
 * the variables, and the method's own picture.
 */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "snail-code.h"
#include "snail-panel-private.h"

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
  return snail_figure_write_number (scene->figure, scene->state.before.number);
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

/* Once a faulty program has ended, the line to look at is the bug. Its value in the last pass
 * would be taken for the fault, which came earlier. */
static gboolean
has_ended (const SnailScene *scene)
{
  return scene->is_faulty && scene->state.move.is_last;
}

static gboolean
shows_value (const SnailScene *scene, SnailCodeLine line)
{
  return line.value[0] != '\0' &&
         (line.state == SNAIL_CODE_CRASHED || !(has_ended (scene) && line.faulty));
}

void
snail_draw_listing (const SnailScene *scene)
{
  const SnailListing *listing = snail_simulation_get_listing (scene->simulation);
  SnailCodePen pen = { scene->drawing, &scene->theme, scene->spec->language,
                       scene->layout.code_size };
  guint n_lines = snail_listing_count_lines (listing);
  SnailBox rows = scene->layout.panel;
  double pitch = snail_box_height (rows) / n_lines;
  gboolean tells = !scene->figure->is_question;

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_LISTING, NULL);
  for (guint i = 0; i < n_lines; i++)
    {
      SnailCodeLine line = snail_listing_get_line (listing, i, &scene->state);
      SnailBox row = snail_box_cut (&rows, SNAIL_HEADING_UP, pitch, 0);
      gboolean has_crashed = line.state == SNAIL_CODE_CRASHED;
      gboolean is_lit = line.state == SNAIL_CODE_LIT && !has_ended (scene);

      if (tells)
        snail_draw_code_band (&pen, row, is_lit || has_crashed, line.faulty || has_crashed);
      snail_draw_code_line (&pen, row, line.number, line.text);
      if (tells && shows_value (scene, line))
        draw_value (scene, line, row);
    }
  snail_drawing_end_group (scene->drawing);
}

static void
draw_patch_line (const SnailScene *scene, const SnailPatchLine *line, SnailBox row)
{
  const SnailListing *listing = snail_simulation_get_listing (scene->simulation);
  SnailCodePen pen = { scene->drawing, &scene->theme, scene->spec->language,
                       scene->layout.code_size };
  gboolean is_added = line->kind == SNAIL_PATCH_ADDED;
  SnailCodeLine shown = { line->text, .state = SNAIL_CODE_LIT };

  if (is_added)
    /* Translators: This stands beside a line of code that replaces a wrong one. Keep it short. */
    g_strlcpy (shown.value, _ ("fixed"), sizeof shown.value);
  else
    shown = snail_listing_get_line (listing, line->index, &scene->state);

  snail_draw_code_band (&pen, row, is_added, line->kind == SNAIL_PATCH_REMOVED);
  snail_draw_code_line (&pen, row, is_added ? SNAIL_ADDED_LINE : line->number, line->text);
  if (shows_value (scene, shown))
    draw_value (scene, shown, row);
}

static gboolean
is_direction_line (const SnailListing *listing, int index, SnailPatchKind kind)
{
  const SnailPatchLine *line =
      &g_array_index (snail_listing_get_patch (listing), SnailPatchLine, index);

  return line->kind == kind &&
         snail_listing_get_role (listing, line->number) == SNAIL_ROLE_DIRECTIONS;
}

static gboolean
changes_directions (const SnailListing *listing)
{
  for (int i = 0; i < (int) snail_listing_get_patch (listing)->len; i++)
    if (is_direction_line (listing, i, SNAIL_PATCH_REMOVED))
      return TRUE;

  return FALSE;
}

/* All that changes, and as much round it as @room rows hold. A direction table that is right does
 * not lead them. */
static void
choose_patch_lines (const SnailListing *listing, int room, int *first, int *last)
{
  const GArray *patch = snail_listing_get_patch (listing);
  int count = (int) patch->len;

  *first = count;
  *last = 0;
  for (int i = 0; i < count; i++)
    if (g_array_index (patch, SnailPatchLine, i).kind != SNAIL_PATCH_KEPT)
      {
        *first = MIN (*first, i);
        *last = i;
      }

  room = CLAMP (room, *last - *first + 1, count);
  *first = CLAMP ((*first + *last + 1 - room) / 2, 0, count - room);
  *last = *first + room - 1;
  while (*first < *last && is_direction_line (listing, *first, SNAIL_PATCH_KEPT))
    ++*first;
}

void
snail_draw_patch (const SnailScene *scene)
{
  const SnailListing *listing = snail_simulation_get_listing (scene->simulation);
  const GArray *patch = snail_listing_get_patch (listing);
  double em = scene->layout.code_size;
  SnailBox rows = scene->layout.panel;
  double pitch;
  int first, last;

  if (changes_directions (listing))
    {
      rows.bottom = scene->layout.variables.top;
      snail_draw_variables (scene);
    }

  choose_patch_lines (listing, (int) (snail_box_height (rows) / (SNAIL_MIN_CODE_PITCH * em)),
                      &first, &last);
  pitch = fmin (snail_box_height (rows) / (last - first + 1), SNAIL_MAX_CODE_PITCH * em);

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_LISTING, NULL);
  for (int i = first; i <= last; i++)
    draw_patch_line (scene, &g_array_index (patch, SnailPatchLine, i),
                     snail_box_cut (&rows, SNAIL_HEADING_UP, pitch, 0));
  snail_drawing_end_group (scene->drawing);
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
      SnailHeading heading = snail_simulation_get_direction (scene->simulation, dir);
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
  const SnailVariables *now = &scene->state.before;
  SnailMethod method = scene->spec->method;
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
  snail_drawing_begin_group (scene->drawing, SNAIL_PART_PANEL, NULL);
  if (method == SNAIL_METHOD_LOOK_AHEAD)
    {
      draw_column (
          scene, (const char *const[]){ size, number, cell },
          snail_box_cut (&box, SNAIL_HEADING_RIGHT, VARIABLES_WIDTH * scene->layout.unit, 0),
          scene->theme.ink, SNAIL_TEXT_LEFT);
      draw_directions (scene, box);
    }
  else
    {
      /* The picture of the boundaries is on the grid itself. */
      snail_box_push (&box, SNAIL_HEADING_LEFT, -SNAIL_CODE_INDENT * scene->layout.code_size);
      if (method == SNAIL_METHOD_RUN_LENGTHS)
        snail_draw_segment_list (
            scene,
            snail_box_cut (&box, SNAIL_HEADING_UP, 2 * snail_box_height (box) / N_TABLE_ROWS, 0),
            TRUE);
      draw_entry (scene, all, box, scene->theme.ink, SNAIL_TEXT_LEFT);
    }
  snail_drawing_end_group (scene->drawing);
}

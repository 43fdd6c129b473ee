/* The worksheet's page of code: a listing with gaps, and a bug to find from what it prints. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "snail-code.h"
#include "snail-pages-private.h"
#include "snail-playback.h"

#define CODE_SIZE 24
#define SPACING 32
#define BLANK "______________"

/* What each method leaves to fill in: in the lines that have a role, what a pattern matches. */
typedef struct
{
  SnailMethod method;
  SnailRole role;
  const char *pattern;
  const char *blank;
} Gap;

#define TABLE_GAP SNAIL_ROLE_DIRECTIONS, "= [[{]-?\\d, \\K.*\\d", "___, ___, ___"

static const Gap gaps[] = {
  { SNAIL_METHOD_LOOK_AHEAD, TABLE_GAP },
  { SNAIL_METHOD_LOOK_AHEAD, SNAIL_ROLE_EDGE_TEST, "^ *(?:or|\\|\\|) \\K.*", BLANK BLANK },
  { SNAIL_METHOD_LOOK_AHEAD, SNAIL_ROLE_FILLED_TEST, "^ *(?:or|\\|\\|) \\K.*(?=\\))", BLANK BLANK },
  { SNAIL_METHOD_RUN_LENGTHS, TABLE_GAP },
  { SNAIL_METHOD_RUN_LENGTHS, SNAIL_ROLE_RUN_LOOP, "(?:range\\(|k < )\\Kmoves", BLANK },
  { SNAIL_METHOD_RUN_LENGTHS, SNAIL_ROLE_TURN, "= \\K[^;]*", BLANK },
  { SNAIL_METHOD_BOUNDARIES, SNAIL_ROLE_SIDE_SHRINK, "[a-z][^;]*", BLANK },
  { SNAIL_METHOD_BOUNDARIES, SNAIL_ROLE_LOOP, "(?:and|&&) \\K[^:)]*", BLANK BLANK },
};

static const struct
{
  const char *tasks[2];
  SnailMistake mistake;
} code_tasks[] = {
  [SNAIL_METHOD_LOOK_AHEAD] = { { N_ ("Complete the direction arrays, in the order of the turns."),
                                  N_ ("Fill in the rest of the condition for turning.") },
                                SNAIL_MISTAKE_NO_FILLED_TEST },
  [SNAIL_METHOD_RUN_LENGTHS] = { { N_ ("Complete the direction arrays, in the order of the turns."),
                                   N_ ("Fill in how long the walk goes straight, and how it then turns.") },
                                 SNAIL_MISTAKE_MISSING_RUN },
  [SNAIL_METHOD_BOUNDARIES] = { { N_ ("After each side, move its boundary in."),
                                  N_ ("Fill in the rest of the condition for going on.") },
                                SNAIL_MISTAKE_RANGE_SHORT },
};

static SnailFigure
make_program_figure (const SnailSheet *self)
{
  SnailFigure figure =
      snail_sheet_make_table (self, self->chosen->spiral.rows, self->chosen->spiral.cols);

  figure.style.explain = self->chosen->style.explain;
  figure.style.code = self->chosen->style.code;
  figure.style.index_base = 0;
  return figure;
}

static void
leave_gaps (SnailCodePage *page, const SnailSimulation *simulation)
{
  for (int i = 0; page->lines[i] != NULL; i++)
    for (const Gap *gap = gaps; gap < gaps + G_N_ELEMENTS (gaps); gap++)
      if (gap->method == snail_simulation_get_spec (simulation)->method &&
          gap->role ==
              snail_listing_get_role (snail_simulation_get_listing (simulation), page->first + i))
        {
          g_autoptr (GRegex) pattern = g_regex_new (gap->pattern, 0, 0, NULL);
          g_autofree char *line = page->lines[i];

          page->lines[i] = g_regex_replace_literal (pattern, line, -1, 0, gap->blank, 0, NULL);
        }
}

/* As a judge would see it, with no mark that tells how it came about. */
static void
draw_printed_grid (const SnailSheet *self, const SnailSimulation *simulation, SnailBox box)
{
  const SnailSpiral *spiral = &self->chosen->spiral;
  double pitch = floor (fmin (snail_box_width (box) / (double) spiral->cols,
                              snail_box_height (box) / (double) spiral->rows));

  snail_drawing_begin_group (self->drawing, SNAIL_PART_GRID, NULL);
  for (gint64 i = 0; i < snail_spiral_count_cells (spiral); i++)
    {
      SnailCell cell = { i / spiral->cols, i % spiral->cols };
      SnailBox square = snail_box_make (box.left + (double) cell.col * pitch,
                                        box.top + (double) cell.row * pitch, pitch, pitch);
      SnailNumeral number = snail_numeral_make (
          snail_simulation_read (simulation, cell, snail_simulation_count_steps (simulation)));

      snail_drawing_add_shape (self->drawing,
                               &(SnailShape){ .line = snail_path_make_box (square, 0),
                                              .pen = { SNAIL_BLACK, 1.5 },
                                              .label = { number.text, square, 0.45 * pitch,
                                                         SNAIL_BLACK, SNAIL_TEXT_BOLD } });
    }
  snail_drawing_end_group (self->drawing);
}

/* The lines of @kind, each but an added one with its number. */
static char *
quote_patch (const SnailListing *listing, SnailPatchKind kind)
{
  const GArray *patch = snail_listing_get_patch (listing);
  GString *quote = g_string_new (NULL);

  for (guint i = 0; i < patch->len; i++)
    {
      const SnailPatchLine *line = &g_array_index (patch, SnailPatchLine, i);

      if (line->kind == kind)
        g_string_append_printf (quote, "%s%2s  %s", quote->len > 0 ? "\n" : "",
                                kind == SNAIL_PATCH_ADDED ? ""
                                                          : snail_numeral_make (line->number).text,
                                line->text + strspn (line->text, " "));
    }

  return g_string_free (quote, FALSE);
}

static void
draw_bug_key (const SnailSheet *self, const SnailSimulation *simulation, SnailBox box)
{
  const SnailTextFlags flags = SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP;
  const SnailListing *listing = snail_simulation_get_listing (simulation);
  SnailMistake mistake = snail_simulation_get_spec (simulation)->mistake;
  g_autofree char *wrong = quote_patch (listing, SNAIL_PATCH_REMOVED);
  g_autofree char *fixed = quote_patch (listing, SNAIL_PATCH_ADDED);
  g_autofree char *key = g_strjoin ("\n", _ ("The faulty program has:"), wrong, "",
                                    _ ("It should have:"), fixed, NULL);

  snail_sheet_draw_words (self, snail_mistake_get_cause (mistake),
                          snail_box_cut (&box, SNAIL_HEADING_UP, 1.5 * SNAIL_TASK_HEIGHT, 0),
                          flags | SNAIL_TEXT_BOLD | SNAIL_TEXT_WRAP);
  snail_sheet_draw_words (self, key, box, flags | SNAIL_TEXT_MONO);
}

/* The faulty listing itself would give the other answers away, so there is only its grid. */
static void
draw_bug_hunt (const SnailSheet *self, SnailMistake mistake, SnailBox box)
{
  g_auto (SnailFigure) figure = make_program_figure (self);
  g_autoptr (SnailSimulation) simulation = NULL;
  g_autofree char *task =
      g_strdup_printf (_ ("With one bug in it, that program prints this %" PRId64 "×%" PRId64
                          " grid. What has been changed, and where?"),
                       figure.spiral.rows, figure.spiral.cols);
  SnailBox grid;

  figure.style.mistake = figure.spiral.outward ? SNAIL_MISTAKE_SHARED_ROWS : mistake;
  if (snail_figure_find_fault (&figure) < 0)
    return;

  simulation = snail_figure_ref_simulation (&figure);
  snail_sheet_draw_task (self, 7, task, &box);
  grid = snail_box_cut (&box, SNAIL_HEADING_LEFT,
                        fmin (snail_box_height (box), 0.4 * snail_box_width (box)), SPACING);
  draw_printed_grid (self, simulation, grid);
  if (self->is_key)
    draw_bug_key (self, simulation, box);
}

void
snail_sheet_draw_code (const SnailSheet *self, SnailBox box)
{
  g_auto (SnailFigure) figure = make_program_figure (self);
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (&figure);
  const SnailListing *listing = snail_simulation_get_listing (simulation);
  SnailMethod method = snail_simulation_get_spec (simulation)->method;
  SnailTheme theme = snail_theme_make_plain (&snail_light_theme);
  SnailCodePage page;
  SnailBox room;
  int first, last;

  for (int i = 0; i < 2; i++)
    {
      snail_sheet_draw_task (self, 5 + i, _ (code_tasks[method].tasks[i]), &box);
      snail_box_push (&box, SNAIL_HEADING_UP, SNAIL_TASK_HEIGHT / 4.0);
    }

  snail_listing_find_method (listing, &first, &last);
  page = snail_code_page_make (snail_listing_get_source (listing), first, last, FALSE);
  if (!self->is_key)
    leave_gaps (&page, simulation);

  room = box;
  room.bottom -= 0.3 * snail_box_height (box);
  box.top = snail_draw_code_page (
                &(SnailCodePen){ self->drawing, &theme, figure.style.code, CODE_SIZE }, &page, room)
                .bottom +
            1.5 * SPACING;
  g_strfreev (page.lines);
  draw_bug_hunt (self, code_tasks[method].mistake, box);
}

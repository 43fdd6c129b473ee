#include "snail-judge.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-line.h"
#include "snail-parse.h"
#include "snail-table.h"

/* Past the last seat of any hall. */
#define MAX_SOUGHT G_GINT64_CONSTANT (1000000000000000)

typedef struct
{
  SnailJudgeInput *input;
  const SnailSpiral *variant;
  gboolean is_seat;
  gint64 n_words;
  gint64 n_announced;
  gint64 n_cells;
} Reader;

static gboolean
refuse_baekjoon_input (GError **error)
{
  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("Baekjoon 1913 takes two numbers: an odd N, then the number to find"));
  return FALSE;
}

static gboolean
add_size (Reader *self, gint64 size, GError **error)
{
  g_array_append_vals (self->input->sizes, &(int){ (int) size }, 1);
  self->n_cells += size * size;
  return snail_limit_text_cells (self->n_cells, SNAIL_MAX_TEXT_CELLS, error);
}

static gboolean
read_swea_word (Reader *self, const char *word, gsize length, GError **error)
{
  gint64 size;

  if (self->n_words == 0)
    return snail_parse_word (word, length, 1, SNAIL_MAX_TEXT_CELLS, &self->n_announced, error);

  if (!snail_parse_word (word, length, 1, SNAIL_MAX_SIDE, &size, error))
    return FALSE;

  if (self->n_words > self->n_announced)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          ngettext (
              "%s case announced, but more are given; the first number must be the count of sizes",
              "%s cases announced, but more are given; the first number must be the count of sizes",
              self->n_announced),
          snail_group_digits (self->n_announced).text);
      return FALSE;
    }

  return add_size (self, size, error);
}

static gboolean
read_baekjoon_word (Reader *self, const char *word, gsize length, GError **error)
{
  gint64 first = self->variant->first;
  gint64 size = 0;

  if (self->n_words == 1)
    return snail_parse_word (word, length, first, first + self->n_cells - 1, &self->input->sought,
                             error);

  if (self->n_words == 0 && !snail_parse_word (word, length, 1, SNAIL_MAX_SIDE, &size, error))
    return FALSE;

  if (self->n_words > 1 || size % 2 == 0)
    return refuse_baekjoon_input (error);

  return add_size (self, size, error);
}

static gboolean
refuse_seat_input (GError **error)
{
  g_set_error_literal (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
      _ ("Baekjoon 10157 takes three numbers: the columns, the rows, then the number to find"));
  return FALSE;
}

static gboolean
read_seat_word (Reader *self, const char *word, gsize length, GError **error)
{
  SnailJudgeInput *input = self->input;

  if (self->n_words < 2)
    return snail_parse_word (word, length, 1, SNAIL_MAX_SIDE,
                             self->n_words == 0 ? &input->hall.col : &input->hall.row, error);
  if (self->n_words > 2)
    return refuse_seat_input (error);

  return snail_parse_word (word, length, self->variant->first, MAX_SOUGHT, &input->sought, error);
}

static gboolean
read_word (Reader *self, const char *word, gsize length, GError **error)
{
  if (self->is_seat)
    return read_seat_word (self, word, length, error);
  if (snail_judge_asks_position (self->input->problem))
    return read_baekjoon_word (self, word, length, error);

  return read_swea_word (self, word, length, error);
}

static gboolean
read_line (Reader *self, const SnailLine *line, GError **error)
{
  for (const char *p = line->start; p < line->end; self->n_words++)
    {
      gsize length;

      p += strspn (p, " \t");
      length = strcspn (p, " \t\n");
      if (!read_word (self, p, length, error))
        return FALSE;
      p += length;
    }

  return TRUE;
}

static void
name_line (GError **error, gint64 number)
{
  /* Translators: This goes before an error message. */
  g_prefix_error (error, _ ("line %" PRId64 ": "), number);
}

static gboolean
check_complete (const Reader *self, gint64 last_line, GError **error)
{
  guint n_sizes = self->input->sizes->len;

  if (self->is_seat)
    return self->n_words == 3 || refuse_seat_input (error);
  if (snail_judge_asks_position (self->input->problem))
    return self->n_words == 2 || refuse_baekjoon_input (error);

  if (self->n_words == 0)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("The input holds no numbers; give the number of cases, then one size for each"));
      return FALSE;
    }

  if (n_sizes == 1 && self->n_announced > 1 && self->n_announced % 2 == 1)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("%s cases announced, 1 given; if this is the input of Baekjoon 1913, choose that problem"),
          snail_group_digits (self->n_announced).text);
      return FALSE;
    }

  if (n_sizes < self->n_announced)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          ngettext ("%s case announced, %s given; the first number must be the count of sizes",
                    "%s cases announced, %s given; the first number must be the count of sizes",
                    self->n_announced),
          snail_group_digits (self->n_announced).text, snail_group_digits (n_sizes).text);
      name_line (error, last_line);
      return FALSE;
    }

  return TRUE;
}

/* Whether the first number counts the others, or there are too many for anything else. No hall of
 * the judge's has as few as two columns. */
static gboolean
has_swea_form (const char *text)
{
  const char *p = text + strcspn (text, G_CSET_DIGITS);
  gint64 announced = g_ascii_strtoll (p, NULL, 10);
  gint64 n_sizes = -1;

  for (; *p != '\0' && n_sizes < 3; n_sizes++)
    {
      p += strcspn (p, " \t\n");
      p += strspn (p, " \t\n");
    }

  return n_sizes > 2 || n_sizes == announced;
}

static SnailJudgeInput *
new_input (SnailProblem problem)
{
  SnailJudgeInput *self = g_atomic_rc_box_new (SnailJudgeInput);

  *self = (SnailJudgeInput){ problem, g_array_new (FALSE, FALSE, sizeof (int)) };
  return self;
}

SnailJudgeInput *
snail_judge_parse_input (const char *text,
                         SnailProblem problem,
                         const SnailSpiral *variant,
                         GError **error)
{
  g_autoptr (SnailJudgeInput) input = new_input (problem);
  Reader reader = { input, variant,
                    snail_problem_get_form (problem) == SNAIL_JUDGE_FORM_SEAT &&
                        !has_swea_form (text) };
  gint64 last_line = 0;

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    {
      gboolean is_heading = reader.n_words == 0 && !snail_line_has_digit (&line);

      if (is_heading || line.start == line.end)
        continue;

      last_line = line.number;
      if (!read_line (&reader, &line, error))
        {
          name_line (error, line.number);
          return NULL;
        }
    }

  return check_complete (&reader, last_line, error) ? g_steal_pointer (&input) : NULL;
}

SnailJudgeInput *
snail_judge_input_ref (SnailJudgeInput *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_input (gpointer data)
{
  g_array_unref (((SnailJudgeInput *) data)->sizes);
}

void
snail_judge_input_unref (SnailJudgeInput *self)
{
  g_atomic_rc_box_release_full (self, clear_input);
}

GPtrArray *
snail_judge_list_test_inputs (SnailProblem problem, const SnailSpiral *variant)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (problem);
  GPtrArray *inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_judge_input_unref);
  gboolean has_cases = traits->form == SNAIL_JUDGE_FORM_CASES;
  SnailJudgeInput *input = NULL;

  for (const SnailProblemTest *test = traits->tests; test->rows > 0; test++)
    {
      if (input == NULL || !has_cases)
        {
          input = new_input (problem);
          g_ptr_array_add (inputs, input);
        }

      if (traits->form == SNAIL_JUDGE_FORM_SEAT)
        input->hall = (SnailCell){ test->rows, test->cols };
      else
        g_array_append_vals (input->sizes, &test->rows, 1);

      if (!has_cases)
        input->sought = snail_spiral_number_of_step (variant, test->step);
    }

  return inputs;
}

gboolean
snail_judge_input_has_cases (const SnailJudgeInput *self)
{
  return !snail_judge_asks_seat (self) && !snail_judge_asks_position (self->problem);
}

guint
snail_judge_input_count_cases (const SnailJudgeInput *self)
{
  return snail_judge_asks_seat (self) ? 1 : self->sizes->len;
}

SnailSpiral
snail_judge_input_get_spiral (const SnailJudgeInput *self, guint index, const SnailSpiral *variant)
{
  SnailSpiral spiral = *variant;

  g_return_val_if_fail (index < snail_judge_input_count_cases (self), spiral);

  spiral.rows = self->hall.row;
  spiral.cols = self->hall.col;
  if (!snail_judge_asks_seat (self))
    spiral.rows = spiral.cols = g_array_index (self->sizes, int, index);

  return spiral;
}

SnailJudgeInput *
snail_judge_input_slice (const SnailJudgeInput *self, guint first, guint count)
{
  SnailJudgeInput *slice;

  if (!snail_judge_input_has_cases (self))
    {
      first = 0;
      count = self->sizes->len;
    }
  g_return_val_if_fail (first + count <= self->sizes->len, NULL);

  slice = new_input (self->problem);
  slice->sought = self->sought;
  slice->hall = self->hall;
  if (count > 0)
    g_array_append_vals (slice->sizes, &g_array_index (self->sizes, int, first), count);
  return slice;
}

SnailJudgeInput *
snail_judge_input_enlarge (const SnailJudgeInput *self)
{
  SnailJudgeInput *copy = snail_judge_input_slice (self, 0, self->sizes->len);

  if (snail_judge_asks_seat (self))
    copy->hall = (SnailCell){ self->hall.row + 1, self->hall.col + 1 };
  else
    g_array_index (copy->sizes, int, copy->sizes->len - 1) +=
        snail_judge_asks_position (self->problem) ? 2 : 1;

  return copy;
}

char *
snail_judge_input_to_text (const SnailJudgeInput *self)
{
  GString *text = g_string_new (NULL);
  gboolean has_cases = snail_judge_input_has_cases (self);

  if (has_cases)
    g_string_append_printf (text, "%u\n", self->sizes->len);
  if (snail_judge_asks_seat (self))
    g_string_append_printf (text, "%" PRId64 " %" PRId64 "\n", self->hall.col, self->hall.row);
  for (guint i = 0; i < self->sizes->len; i++)
    g_string_append_printf (text, "%d\n", g_array_index (self->sizes, int, i));
  if (!has_cases)
    g_string_append_printf (text, "%" PRId64 "\n", self->sought);

  return g_string_free (text, FALSE);
}

gint64
snail_judge_input_find_longest_side (const SnailJudgeInput *self)
{
  gint64 side = MAX (self->hall.row, self->hall.col);

  for (guint i = 0; i < self->sizes->len; i++)
    side = MAX (side, g_array_index (self->sizes, int, i));

  return side;
}

gint64
snail_judge_count_cells (const SnailJudgeInput *input)
{
  const GArray *sizes = input->sizes;
  gint64 n_cells = snail_judge_asks_seat (input);

  for (guint i = 0; i < sizes->len; i++)
    n_cells += (gint64) g_array_index (sizes, int, i) * g_array_index (sizes, int, i);

  return n_cells;
}

SnailCell
snail_judge_locate (const SnailSpiral *spiral, gint64 number)
{
  SnailCell cell = snail_spiral_cell_of_step (spiral, snail_spiral_step_of_number (spiral, number));

  return (SnailCell){ cell.row + 1, cell.col + 1 };
}

int
snail_judge_find_seat (const SnailJudgeInput *input, const SnailSpiral *variant, gint64 seat[2])
{
  SnailSpiral hall = snail_judge_input_get_spiral (input, 0, variant);
  SnailCell position;

  seat[0] = seat[1] = 0;
  if (!snail_spiral_has_number (&hall, input->sought))
    return 1;

  position = snail_judge_locate (&hall, input->sought);
  seat[0] = position.col;
  seat[1] = hall.rows + 1 - position.row;
  return 2;
}

static void
write_line (SnailWriter *writer, const gint64 *numbers, int count)
{
  for (int i = 0; i < count; i++)
    {
      snail_writer_put_number (writer, numbers[i]);
      snail_writer_put (writer, i + 1 < count ? " " : "\n");
    }
}

void
snail_judge_write_output (const SnailJudgeInput *input,
                          const SnailSpiral *variant,
                          SnailWriter *writer)
{
  gboolean asks_position = snail_judge_asks_position (input->problem);
  SnailSpiral spiral = *variant;

  for (guint i = 0; i < input->sizes->len && snail_writer_advance (writer, 0); i++)
    {
      spiral.rows = spiral.cols = g_array_index (input->sizes, int, i);

      if (!asks_position)
        {
          snail_writer_put (writer, "#");
          snail_writer_put_number (writer, (gint64) i + 1);
          snail_writer_put (writer, "\n");
        }
      snail_table_write (&spiral, &snail_table_plain, writer);
    }

  if (asks_position)
    {
      SnailCell position = snail_judge_locate (&spiral, input->sought);

      write_line (writer, (gint64[]){ position.row, position.col }, 2);
    }
  else if (snail_judge_asks_seat (input))
    {
      gint64 seat[2];

      write_line (writer, seat, snail_judge_find_seat (input, variant, seat));
    }
}

char *
snail_judge_make_output (const SnailJudgeInput *input, const SnailSpiral *variant)
{
  GString *text = g_string_new (NULL);
  g_autoptr (SnailWriter) writer = snail_writer_new_for_string (text);

  snail_judge_write_output (input, variant, writer);
  snail_writer_finish (writer, NULL);
  return g_string_free (text, FALSE);
}

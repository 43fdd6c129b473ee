/* Cuts out input that was typed, and prompts. A number counts as typed only if it stands where the
 * program could be waiting for it, and is the next number of the input. Each is typed once.
 *
 * In the samples, a slash ends a line, ‹3› is what the branch takes for typed, and … is a grid.
 */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-outline-private.h"
#include "snail-transcript-private.h"

/* A text that shows no typing in this many passages has none further on, and needs no more outline.
 */
#define FIRST_PASSAGES 30000
#define MAX_TYPED_CASES 1000000

/* A reply, a header and rows. */
#define PASSAGES_OF_CASE 3

/* A number that may have been typed. */
typedef struct
{
  const SnailPassage *passage;
  gint64 value;
  gint64 earliest; /* Which number of the input it is at least, as the cases before it are done. */
  gboolean repeats_input;
} Reply;

typedef struct
{
  SnailTranscript *transcript;
  SnailCheckOptions *options;
  gboolean has_crashed; /* Or it printed nothing, so the text may end in a typed number. */
  gboolean has_headers;
  GArray *outline;
  const SnailPassage *passages; /* After the first edge. */
  GArray *replies;
  GArray *widths;   /* Of each grid, or 0 after a header that has none. */
  GArray *expected; /* The numbers of the input. */
} Pass;

static void
append (GArray *numbers, gint64 number)
{
  g_array_append_val (numbers, number);
}

static gint64
get (const GArray *numbers, gint64 index)
{
  return index < numbers->len ? g_array_index (numbers, gint64, index) : -1;
}

static Reply *
get_reply (const Pass *self, guint index)
{
  return &g_array_index (self->replies, Reply, index);
}

static gboolean
is_one (const SnailPassage *passage)
{
  return passage->kind == SNAIL_PASSAGE_NUMBER && g_ascii_strtoll (passage->start, NULL, 10) == 1;
}

/* Input comes before the output, between two grids, or just after a header. */
static gboolean
could_be_typed (const Pass *self, const SnailPassage *passage, gboolean is_at_top)
{
  SnailPassageKind before = passage[-1].kind, after = passage[1].kind;
  gboolean follows_grid = before == SNAIL_PASSAGE_ROWS ||
                          (is_one (passage - 1) && passage[-2].kind == SNAIL_PASSAGE_HEADER);

  /* ‹2 3 4› / #1 / … / #2 / … */
  if (passage->kind == SNAIL_PASSAGE_ROWS)
    return is_at_top && passage->height == 1 &&
           (after != SNAIL_PASSAGE_EDGE || self->has_crashed) &&
           passage->start + strspn (passage->start, "0123456789 ") >= passage->end;

  /* ‹1› / ‹3› / #1 / …   or   #1 / N? ‹3› / … */
  if (is_at_top || snail_passage_has_prompt (passage))
    return TRUE;
  /* #1 / … / ‹4› / IndexError   or   #1 / ‹4› / IndexError */
  if (after == SNAIL_PASSAGE_EDGE && self->has_crashed)
    return follows_grid || (before == SNAIL_PASSAGE_HEADER && !is_one (passage));
  /* #1 / ‹3› / …   or, with no headers at all,   … / ‹4› / … */
  if (after == SNAIL_PASSAGE_ROWS)
    return before == SNAIL_PASSAGE_HEADER ? !is_one (passage) : follows_grid && !self->has_headers;

  /* #1 / … / ‹4› / #2 / … */
  return follows_grid && after != SNAIL_PASSAGE_NUMBER;
}

static void
add_replies (Pass *self, const SnailPassage *passage, gint64 n_headers)
{
  gboolean is_own_size =
      passage[-1].kind == SNAIL_PASSAGE_HEADER || (is_one (passage) && is_one (passage - 1));
  char *p = (char *) passage->start;

  for (gint64 i = 0; i < passage->width; i++)
    {
      Reply reply = { passage, g_ascii_strtoll (p, &p, 10),
                      n_headers > 0 ? n_headers + !is_own_size : 0 };

      g_array_append_val (self->replies, reply);
    }
}

static void
find_replies (Pass *self)
{
  const SnailPassage *output = self->passages;
  gint64 n_headers = 0;

  while (output->kind == SNAIL_PASSAGE_NUMBER)
    output++;

  for (const SnailPassage *passage = self->passages; passage->kind != SNAIL_PASSAGE_EDGE; passage++)
    {
      /* With nothing after them, numbers at the top are the answer: 1 / 2 / 3 is a column. */
      gboolean is_at_top = passage < output
                               ? output->kind != SNAIL_PASSAGE_EDGE || self->has_crashed
                               : passage == self->passages;

      if (passage->kind == SNAIL_PASSAGE_HEADER)
        {
          /* #1 / 1 / #2 has a grid of width 1. Any other width is filled in below. */
          append (self->widths, is_one (passage + 1) && passage[2].kind != SNAIL_PASSAGE_ROWS);
          n_headers++;
        }
      else if (could_be_typed (self, passage, is_at_top) &&
               (passage->kind == SNAIL_PASSAGE_NUMBER || passage[1].kind == SNAIL_PASSAGE_HEADER ||
                self->options->input != NULL || self->options->spiral.rows > 0 ||
                snail_judge_asks_position (self->options->problem)))
        {
          /* ‹3› / …   or   ‹2 3 4› / #1; with no header, a row is typed only if a size is known. */
          add_replies (self, passage, n_headers);
        }
      else if (passage->kind == SNAIL_PASSAGE_ROWS && !self->has_headers)
        {
          /* 1 2 / 4 3 */
          append (self->widths, passage->width);
        }
      else if (passage->kind == SNAIL_PASSAGE_ROWS && n_headers > 0 &&
               get (self->widths, n_headers - 1) == 0)
        {
          /* #1 / 1 2 / 4 3 */
          g_array_index (self->widths, gint64, n_headers - 1) = passage->width;
        }
    }
}

/* Whether the replies from @first on are the sizes of the grids, as far as there are grids. */
static gboolean
are_sizes (const Pass *self, guint first)
{
  for (guint i = 0; i < self->widths->len; i++)
    if (first + i >= self->replies->len ||
        (get (self->widths, i) > 0 && get_reply (self, first + i)->value != get (self->widths, i)))
      return FALSE;

  return self->widths->len > 0;
}

/* Takes the replies for the input. On a console they are then what the answer is judged by. */
static void
take_as_input (Pass *self, guint first_size)
{
  SnailCheckOptions *options = self->options;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SnailJudgeInput) input = NULL;
  const Reply *last = get_reply (self, self->replies->len - 1);

  if (!snail_judge_asks_position (options->problem))
    g_string_printf (text, "%u", self->replies->len - first_size);
  for (guint i = first_size; i < self->replies->len; i++)
    g_string_append_printf (text, " %" PRId64, get_reply (self, i)->value);

  input = snail_judge_parse_input (text->str, options->problem, &options->spiral, NULL);
  for (guint i = 0; input != NULL && i < self->replies->len; i++)
    get_reply (self, i)->repeats_input = TRUE;

  /* Not in 3 / 2 / #1 / … / #2 / IndexError, where the size of the last case was never typed. */
  if (options->is_console && options->spiral.rows == 0 &&
      (first_size == 0 || get_reply (self, 0)->value < self->replies->len ||
       last->passage[1].kind == SNAIL_PASSAGE_EDGE || last->passage[2].kind == SNAIL_PASSAGE_EDGE))
    options->input = g_steal_pointer (&input);
}

/* A grid on its own may have its size above it. */
static void
take_as_size (Pass *self)
{
  Reply *first = get_reply (self, 0), *last = get_reply (self, self->replies->len - 1);
  const SnailPassage *grid = last->passage + 1;
  gboolean is_asked =
      snail_passage_has_prompt (first->passage) || first->passage->prompt_above.number > 0;
  gboolean fits = grid->width == last->value ||
                  (first->value > 0 && grid->width == MIN (first->value, SNAIL_MAX_SIDE) *
                                                          MIN (last->value, SNAIL_MAX_SIDE));

  /* Only at the top: ‹3› / …   or   ‹2› / ‹3› / … */
  if (first->passage != self->passages || last->passage > self->passages + 1 ||
      MIN (first->value, last->value) < 1 || MAX (first->value, last->value) > SNAIL_MAX_SIDE)
    return;
  /* A size that the grid does not have is typed only on a console: N? ‹4› / 1 2 / 4 3 */
  if (!fits && !(self->options->is_console && (is_asked || grid->kind == SNAIL_PASSAGE_EDGE)))
    return;

  first->repeats_input = last->repeats_input = TRUE;
  if (self->options->is_console)
    {
      self->options->spiral.rows = first->value;
      self->options->spiral.cols = last->value;
    }
}

/* With no input given, the replies must make up one that suits the answer. */
static void
guess_input (Pass *self)
{
  guint n_replies = self->replies->len, n_grids = self->widths->len;
  gint64 count = get_reply (self, 0)->value;
  gboolean is_trusted = self->options->is_console && (self->has_headers || self->has_crashed);
  gboolean is_counted = count == n_replies - 1 || (self->has_crashed && count >= n_replies);

  if (snail_judge_asks_position (self->options->problem))
    {
      /* Baekjoon 1913: ‹3› / ‹7› / … / 3 1 */
      if (n_replies == 2 && (are_sizes (self, 0) || get (self->widths, 0) == count || is_trusted))
        take_as_input (self, 0);
    }
  else if (n_replies > 1 && is_counted && n_replies > n_grids &&
           (is_trusted || are_sizes (self, 1)))
    /* The count and the sizes: ‹2› / ‹2› / #1 / … / ‹3› / #2 / … */
    take_as_input (self, 1);
  else if (n_replies == n_grids && (self->has_headers || n_grids > 1) && are_sizes (self, 0))
    /* The sizes alone: ‹2› / #1 / … / ‹3› / #2 / … */
    take_as_input (self, 0);
  else if (!self->has_headers)
    /* ‹3› / … */
    take_as_size (self);
}

static void
list_input (Pass *self)
{
  const SnailJudgeInput *input = self->options->input;
  const SnailSpiral *spiral = &self->options->spiral;

  if (input == NULL)
    {
      append (self->expected, spiral->rows);
      if (spiral->cols != spiral->rows)
        append (self->expected, spiral->cols);
      return;
    }

  if (!snail_judge_asks_position (input->problem))
    append (self->expected, input->sizes->len);
  for (guint i = 0; i < input->sizes->len; i++)
    append (self->expected, g_array_index (input->sizes, int, i));
  if (snail_judge_asks_position (input->problem))
    append (self->expected, input->sought);
}

static void
match_input (Pass *self)
{
  gboolean is_line_whole = TRUE;
  gint64 next = 0;

  list_input (self);
  for (guint i = 0; i < self->replies->len; i++)
    {
      Reply *reply = get_reply (self, i);
      gint64 index = MAX (next, reply->earliest);

      /* ‹3› / #1 / … with the input 1 3: the copy begins below the count of cases. */
      if (index == 0 && self->has_headers && reply->value != get (self->expected, 0))
        index++;

      reply->repeats_input = reply->value == get (self->expected, index);
      next = reply->repeats_input ? index + 1 : next;
      is_line_whole = is_line_whole && (reply->repeats_input || reply->passage->width == 1);
    }

  /* 2 / … with the input 2 3 4: without headers, that number could be of the answer. */
  if (!is_line_whole || (!self->has_headers && !self->has_crashed &&
                         (next < self->expected->len || !get_reply (self, 0)->repeats_input)))
    g_array_set_size (self->replies, 0);
}

/* Off a console, the program must have printed the line. It is cut all the same, so that the
 * numbers are judged without it. */
static void
cut_typed_line (Pass *self, const SnailLine *line, const char *end, SnailFormatErrorKind fault)
{
  SnailReport *report = self->transcript->report;

  snail_transcript_cut (self->transcript, line->start, end);
  if (self->options->is_console)
    snail_report_set_label (report, line->number,
                            end < line->end ? SNAIL_LABEL_PARTLY_TYPED : SNAIL_LABEL_TYPED);
  else
    {
      snail_format_errors_add (&report->format_errors, fault, line->number);
      snail_report_set_label (report, line->number, SNAIL_LABEL_WRONG_FORMAT);
    }
}

/* With no reply, a prompt stands in front of whatever the program prints next: N? #1 / … */
static void
cut_prompts (Pass *self)
{
  for (const SnailPassage *passage = self->passages; passage->kind != SNAIL_PASSAGE_EDGE; passage++)
    {
      gboolean starts_grid = passage->kind == SNAIL_PASSAGE_ROWS && passage->height > 1 &&
                             passage[-1].kind != SNAIL_PASSAGE_ROWS;

      if ((passage->kind == SNAIL_PASSAGE_HEADER || starts_grid) &&
          snail_passage_has_prompt (passage))
        {
          snail_transcript_cut (self->transcript, passage->line.start, passage->start);
          snail_format_errors_add (&self->transcript->report->format_errors,
                                   SNAIL_FORMAT_ERROR_PROMPT, passage->line.number);
        }
    }
}

static void
pass_clear (Pass *self)
{
  g_clear_pointer (&self->outline, g_array_unref);
  g_clear_pointer (&self->replies, g_array_unref);
  g_clear_pointer (&self->widths, g_array_unref);
  g_clear_pointer (&self->expected, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pass, pass_clear)

/* Whether a console shows what could be the start of the input, and no grid. */
static gboolean
holds_only_input (const Pass *self)
{
  const SnailCheckOptions *options = self->options;
  gint64 n_numbers = 0;

  for (const SnailPassage *passage = self->passages; passage->kind != SNAIL_PASSAGE_EDGE; passage++)
    {
      if (passage->kind == SNAIL_PASSAGE_ROWS ||
          (passage->kind == SNAIL_PASSAGE_HEADER && options->input == NULL))
        return FALSE;
      n_numbers += passage->kind == SNAIL_PASSAGE_NUMBER;
    }

  /* Not a lone 1, which may be the 1×1 grid. */
  if (!options->is_console || n_numbers == 0 || (is_one (self->passages) && options->input == NULL))
    return FALSE;
  /* ‹1› / ‹3› with the input 1 3, and then nothing */
  if (options->input != NULL || options->spiral.rows > 0)
    return n_numbers > 1 ||
           !is_one (self->passages + (self->passages->kind == SNAIL_PASSAGE_HEADER));

  /* ‹3› / ‹4› / ‹5›: a count, and no more sizes than that */
  return n_numbers > 1 && g_ascii_strtoll (self->passages->start, NULL, 10) >= n_numbers - 1;
}

/* Finds the replies among the first @most passages, and returns whether those are all. */
static gboolean
survey (Pass *self, SnailTranscript *transcript, gint64 most)
{
  gboolean is_whole;

  pass_clear (self);
  *self = (Pass){ .transcript = transcript,
                  .options = &transcript->options,
                  .outline = snail_outline_new (transcript->text, most, &is_whole),
                  .replies = g_array_new (FALSE, FALSE, sizeof (Reply)),
                  .widths = g_array_new (FALSE, FALSE, sizeof (gint64)),
                  .expected = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  self->passages = &g_array_index (self->outline, SnailPassage, 1);
  self->has_crashed =
      transcript->report->crash.kind != SNAIL_ERROR_NONE || (is_whole && holds_only_input (self));

  for (const SnailPassage *passage = self->passages; passage->kind != SNAIL_PASSAGE_EDGE; passage++)
    self->has_headers = self->has_headers || passage->kind == SNAIL_PASSAGE_HEADER;

  find_replies (self);
  return is_whole;
}

static gboolean
shows_typing (const Pass *self)
{
  for (const SnailPassage *passage = self->passages; passage->kind != SNAIL_PASSAGE_EDGE; passage++)
    if (snail_passage_has_prompt (passage))
      return TRUE;

  /* The whole input may come first, and be longer than the outline. */
  return self->replies->len > 0 || (self->passages->kind == SNAIL_PASSAGE_NUMBER &&
                                    strchr (self->transcript->text, '#') != NULL);
}

static void
cut_replies (Pass *self)
{
  for (guint i = 0; i < self->replies->len; i++)
    {
      const SnailPassage *passage = get_reply (self, i)->passage;

      if (!get_reply (self, i)->repeats_input ||
          (i > 0 && get_reply (self, i - 1)->passage == passage))
        continue;

      if (passage->prompt_above.number > 0)
        cut_typed_line (self, &passage->prompt_above, passage->prompt_above.end,
                        SNAIL_FORMAT_ERROR_PROMPT);
      cut_typed_line (self, &passage->line, passage->end, SNAIL_FORMAT_ERROR_REPEATS_INPUT);
    }
}

gboolean
snail_transcript_cut_typed (SnailTranscript *self, GError **error)
{
  const SnailCheckOptions *options = &self->options;
  g_auto (Pass) pass = { NULL };

  if (!survey (&pass, self, FIRST_PASSAGES) && shows_typing (&pass) &&
      !survey (&pass, self, (gint64) PASSAGES_OF_CASE * (MAX_TYPED_CASES + 1)))
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("With typed input or prompts in it, the text may hold at most %s cases"),
                   snail_group_digits (MAX_TYPED_CASES).text);
      return FALSE;
    }

  if (options->input != NULL || (options->spiral.rows > 0 && !pass.has_headers &&
                                 !snail_judge_asks_position (options->problem)))
    match_input (&pass);
  else if (pass.replies->len > 0)
    guess_input (&pass);

  cut_prompts (&pass);
  cut_replies (&pass);
  snail_transcript_close_gaps (self);
  return TRUE;
}

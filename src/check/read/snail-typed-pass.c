/* Cuts out input that was typed, and prompts. A number counts as typed only if it stands where the
 * program could be waiting for it, and is the next number of the input. Each is typed once.
 */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-outline-private.h"
#include "snail-transcript-private.h"

/* A text that shows no typing in this many parts has none further on, and needs no more outline. */
#define FIRST_PARTS 30000
#define MAX_TYPED_CASES 1000000

/* A reply, a header and rows. */
#define PARTS_OF_CASE 3

/* A number that may have been typed. */
typedef struct
{
  const SnailPart *part;
  gint64 value;
  gint64 earliest; /* Which number of the input it is at least, as the cases before it are done. */
  gboolean repeats_input;
} Reply;

typedef struct
{
  SnailTranscript *transcript;
  SnailQuestion *question;
  gboolean has_crashed; /* Or it printed nothing, so the text may end in a typed number. */
  gboolean has_headers;
  GArray *outline;
  const SnailPart *parts; /* After the first edge. */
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
is_one (const SnailPart *part)
{
  return part->kind == SNAIL_PART_NUMBER && g_ascii_strtoll (part->start, NULL, 10) == 1;
}

/* Input comes before the output, between two grids, or just after a header. */
static gboolean
could_be_typed (const Pass *self, const SnailPart *part, gboolean is_at_top)
{
  SnailPartKind before = part[-1].kind, after = part[1].kind;
  gboolean follows_grid =
      before == SNAIL_PART_ROWS || (is_one (part - 1) && part[-2].kind == SNAIL_PART_HEADER);

  /* The whole input on one line. */
  if (part->kind == SNAIL_PART_ROWS)
    return is_at_top && part->height == 1 && (after != SNAIL_PART_EDGE || self->has_crashed) &&
           part->start + strspn (part->start, "0123456789 ") >= part->end;

  if (is_at_top || snail_part_has_prompt (part))
    return TRUE;
  if (after == SNAIL_PART_EDGE && self->has_crashed)
    return follows_grid || (before == SNAIL_PART_HEADER && !is_one (part));
  if (after == SNAIL_PART_ROWS)
    return before == SNAIL_PART_HEADER ? !is_one (part) : follows_grid && !self->has_headers;

  return follows_grid && after != SNAIL_PART_NUMBER;
}

static void
add_replies (Pass *self, const SnailPart *part, gint64 n_headers)
{
  gboolean is_own_size = part[-1].kind == SNAIL_PART_HEADER || (is_one (part) && is_one (part - 1));
  char *p = (char *) part->start;

  for (gint64 i = 0; i < part->width; i++)
    {
      Reply reply = { part, g_ascii_strtoll (p, &p, 10),
                      n_headers > 0 ? n_headers + !is_own_size : 0 };

      g_array_append_val (self->replies, reply);
    }
}

static void
find_replies (Pass *self)
{
  const SnailPart *output = self->parts;
  gint64 n_headers = 0;

  while (output->kind == SNAIL_PART_NUMBER)
    output++;

  for (const SnailPart *part = self->parts; part->kind != SNAIL_PART_EDGE; part++)
    {
      /* With nothing after them, numbers at the top are the answer. */
      gboolean is_at_top = part < output ? output->kind != SNAIL_PART_EDGE || self->has_crashed
                                         : part == self->parts;

      if (part->kind == SNAIL_PART_HEADER)
        {
          append (self->widths, is_one (part + 1) && part[2].kind != SNAIL_PART_ROWS);
          n_headers++;
        }
      else if (could_be_typed (self, part, is_at_top) &&
               (part->kind == SNAIL_PART_NUMBER || part[1].kind == SNAIL_PART_HEADER ||
                self->question->input != NULL || self->question->spiral.rows > 0 ||
                snail_judge_asks_position (self->question->problem)))
        {
          add_replies (self, part, n_headers);
        }
      else if (part->kind == SNAIL_PART_ROWS && !self->has_headers)
        {
          append (self->widths, part->width);
        }
      else if (part->kind == SNAIL_PART_ROWS && n_headers > 0 &&
               get (self->widths, n_headers - 1) == 0)
        {
          g_array_index (self->widths, gint64, n_headers - 1) = part->width;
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
  SnailQuestion *question = self->question;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SnailJudgeInput) input = NULL;
  const Reply *last = get_reply (self, self->replies->len - 1);

  if (!snail_judge_asks_position (question->problem))
    g_string_printf (text, "%u", self->replies->len - first_size);
  for (guint i = first_size; i < self->replies->len; i++)
    g_string_append_printf (text, " %" PRId64, get_reply (self, i)->value);

  input = snail_judge_parse_input (text->str, question->problem, &question->spiral, NULL);
  for (guint i = 0; input != NULL && i < self->replies->len; i++)
    get_reply (self, i)->repeats_input = TRUE;

  /* After a crash between two cases, the size of the next was never typed. */
  if (question->is_console && question->spiral.rows == 0 &&
      (first_size == 0 || get_reply (self, 0)->value < self->replies->len ||
       last->part[1].kind == SNAIL_PART_EDGE || last->part[2].kind == SNAIL_PART_EDGE))
    question->input = g_steal_pointer (&input);
}

/* A grid on its own may have its size above it. */
static void
take_as_size (Pass *self)
{
  Reply *first = get_reply (self, 0), *last = get_reply (self, self->replies->len - 1);
  const SnailPart *grid = last->part + 1;
  gboolean is_asked = snail_part_has_prompt (first->part) || first->part->prompt_above.number > 0;
  gboolean fits = grid->width == last->value ||
                  (first->value > 0 && grid->width == MIN (first->value, SNAIL_MAX_SIDE) *
                                                          MIN (last->value, SNAIL_MAX_SIDE));

  if (first->part != self->parts || last->part > self->parts + 1 ||
      MIN (first->value, last->value) < 1 || MAX (first->value, last->value) > SNAIL_MAX_SIDE)
    return;
  if (!fits && !(self->question->is_console && (is_asked || grid->kind == SNAIL_PART_EDGE)))
    return;

  first->repeats_input = last->repeats_input = TRUE;
  if (self->question->is_console)
    {
      self->question->spiral.rows = first->value;
      self->question->spiral.cols = last->value;
    }
}

/* With no input given, the replies must make up one that suits the answer. */
static void
guess_input (Pass *self)
{
  guint n_replies = self->replies->len, n_grids = self->widths->len;
  gint64 count = get_reply (self, 0)->value;
  gboolean is_trusted = self->question->is_console && (self->has_headers || self->has_crashed);
  gboolean is_counted = count == n_replies - 1 || (self->has_crashed && count >= n_replies);

  if (snail_judge_asks_position (self->question->problem))
    {
      if (n_replies == 2 && (are_sizes (self, 0) || get (self->widths, 0) == count || is_trusted))
        take_as_input (self, 0);
    }
  else if (n_replies > 1 && is_counted && n_replies > n_grids &&
           (is_trusted || are_sizes (self, 1)))
    take_as_input (self, 1);
  else if (n_replies == n_grids && (self->has_headers || n_grids > 1) && are_sizes (self, 0))
    take_as_input (self, 0);
  else if (!self->has_headers)
    take_as_size (self);
}

static void
list_input (Pass *self)
{
  const SnailJudgeInput *input = self->question->input;
  const SnailSpiral *spiral = &self->question->spiral;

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

      /* The copy may begin below the count of cases. */
      if (index == 0 && self->has_headers && reply->value != get (self->expected, 0))
        index++;

      reply->repeats_input = reply->value == get (self->expected, index);
      next = reply->repeats_input ? index + 1 : next;
      is_line_whole = is_line_whole && (reply->repeats_input || reply->part->width == 1);
    }

  /* Without headers, a number of the answer could pass for a part of the input. */
  if (!is_line_whole || (!self->has_headers && !self->has_crashed &&
                         (next < self->expected->len || !get_reply (self, 0)->repeats_input)))
    g_array_set_size (self->replies, 0);
}

/* Off a console, the program must have printed the line. It is cut all the same, so that the
 * numbers are judged without it. */
static void
cut_typed_line (Pass *self, const SnailLine *line, const char *end, SnailFaultKind fault)
{
  SnailReport *report = self->transcript->report;

  snail_transcript_cut (self->transcript, line->start, end);
  if (self->question->is_console)
    snail_report_set_label (report, line->number,
                            end < line->end ? SNAIL_LABEL_PARTLY_TYPED : SNAIL_LABEL_TYPED);
  else
    {
      snail_faults_add (&report->faults, fault, line->number);
      snail_report_set_label (report, line->number, SNAIL_LABEL_WRONG_FORMAT);
    }
}

/* With no reply, a prompt stands in front of whatever the program prints next. */
static void
cut_prompts (Pass *self)
{
  for (const SnailPart *part = self->parts; part->kind != SNAIL_PART_EDGE; part++)
    {
      gboolean starts_grid =
          part->kind == SNAIL_PART_ROWS && part->height > 1 && part[-1].kind != SNAIL_PART_ROWS;

      if ((part->kind == SNAIL_PART_HEADER || starts_grid) && snail_part_has_prompt (part))
        {
          snail_transcript_cut (self->transcript, part->line.start, part->start);
          snail_faults_add (&self->transcript->report->faults, SNAIL_FAULT_PROMPT,
                            part->line.number);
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
  const SnailQuestion *question = self->question;
  gint64 n_numbers = 0;

  for (const SnailPart *part = self->parts; part->kind != SNAIL_PART_EDGE; part++)
    {
      if (part->kind == SNAIL_PART_ROWS ||
          (part->kind == SNAIL_PART_HEADER && question->input == NULL))
        return FALSE;
      n_numbers += part->kind == SNAIL_PART_NUMBER;
    }

  /* A 1 may be the 1×1 grid. */
  if (!question->is_console || n_numbers == 0 || (is_one (self->parts) && question->input == NULL))
    return FALSE;
  if (question->input != NULL || question->spiral.rows > 0)
    return n_numbers > 1 || !is_one (self->parts + (self->parts->kind == SNAIL_PART_HEADER));

  return n_numbers > 1 && g_ascii_strtoll (self->parts->start, NULL, 10) >= n_numbers - 1;
}

/* Finds the replies among the first @most parts, and returns whether those are all. */
static gboolean
survey (Pass *self, SnailTranscript *transcript, gint64 most)
{
  gboolean is_whole;

  pass_clear (self);
  *self = (Pass){ .transcript = transcript,
                  .question = &transcript->question,
                  .outline = snail_outline_new (transcript->text, most, &is_whole),
                  .replies = g_array_new (FALSE, FALSE, sizeof (Reply)),
                  .widths = g_array_new (FALSE, FALSE, sizeof (gint64)),
                  .expected = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  self->parts = &g_array_index (self->outline, SnailPart, 1);
  self->has_crashed =
      transcript->report->crash.kind != SNAIL_ERROR_NONE || (is_whole && holds_only_input (self));

  for (const SnailPart *part = self->parts; part->kind != SNAIL_PART_EDGE; part++)
    self->has_headers = self->has_headers || part->kind == SNAIL_PART_HEADER;

  find_replies (self);
  return is_whole;
}

static gboolean
shows_typing (const Pass *self)
{
  for (const SnailPart *part = self->parts; part->kind != SNAIL_PART_EDGE; part++)
    if (snail_part_has_prompt (part))
      return TRUE;

  /* The whole input may come first, and be longer than the outline. */
  return self->replies->len > 0 ||
         (self->parts->kind == SNAIL_PART_NUMBER && strchr (self->transcript->text, '#') != NULL);
}

static void
cut_replies (Pass *self)
{
  for (guint i = 0; i < self->replies->len; i++)
    {
      const SnailPart *part = get_reply (self, i)->part;

      if (!get_reply (self, i)->repeats_input || (i > 0 && get_reply (self, i - 1)->part == part))
        continue;

      if (part->prompt_above.number > 0)
        cut_typed_line (self, &part->prompt_above, part->prompt_above.end, SNAIL_FAULT_PROMPT);
      cut_typed_line (self, &part->line, part->end, SNAIL_FAULT_REPEATS_INPUT);
    }
}

gboolean
snail_transcript_cut_typed (SnailTranscript *self, GError **error)
{
  const SnailQuestion *question = &self->question;
  g_auto (Pass) pass = { NULL };

  if (!survey (&pass, self, FIRST_PARTS) && shows_typing (&pass) &&
      !survey (&pass, self, (gint64) PARTS_OF_CASE * (MAX_TYPED_CASES + 1)))
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("With typed input or prompts in it, the text may hold at most %s cases"),
                   snail_group_digits (MAX_TYPED_CASES).text);
      return FALSE;
    }

  if (question->input != NULL || (question->spiral.rows > 0 && !pass.has_headers &&
                                  !snail_judge_asks_position (question->problem)))
    match_input (&pass);
  else if (pass.replies->len > 0)
    guess_input (&pass);

  cut_prompts (&pass);
  cut_replies (&pass);
  snail_transcript_close_gaps (self);
  return TRUE;
}

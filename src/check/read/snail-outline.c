#include "snail-header-private.h"
#include "snail-outline-private.h"
#include "snail-rules-private.h"
#include "snail-transcript-private.h"

static gint64
count_numbers (const char *start, const char *end)
{
  gint64 count = 0;

  for (const char *p = start; p < end; p++)
    count += g_ascii_isdigit (*p) && (p == start || (!g_ascii_isdigit (p[-1]) && p[-1] != '.'));

  return count;
}

static void
add_numbers (GArray *parts, SnailPart part)
{
  SnailPart *last = &g_array_index (parts, SnailPart, parts->len - 1);
  gboolean is_bare = part.start + strspn (part.start, "0123456789 ") >= part.end;

  part.width = count_numbers (part.start, part.end);
  part.kind = part.width == 1 && is_bare ? SNAIL_PART_NUMBER : SNAIL_PART_ROWS;

  if (part.kind == SNAIL_PART_ROWS && last->kind == SNAIL_PART_ROWS && last->width == part.width &&
      !snail_part_has_prompt (&part))
    last->height++;
  else if (part.width > 1 || part.kind == SNAIL_PART_NUMBER)
    g_array_append_val (parts, part);
}

/* A line is a prompt, numbers and a header, in that order, of which any may be absent. */
static void
add_line (GArray *parts, SnailPart part)
{
  const char *hash = part.start + strspn (part.start, "0123456789 ");

  if (!snail_is_header (hash) && snail_line_has_header (&part.line))
    hash = part.start;
  else if (!snail_is_header (hash))
    hash = NULL;

  part.end = hash != NULL ? hash : part.line.end;
  if (part.start < part.end)
    {
      add_numbers (parts, part);
      part.line.start = part.start = part.end;
    }

  part.kind = SNAIL_PART_HEADER;
  if (hash != NULL)
    g_array_append_val (parts, part);
}

GArray *
snail_outline_new (const char *text, gint64 most, gboolean *is_whole)
{
  GArray *parts = g_array_new (FALSE, TRUE, sizeof (SnailPart));
  SnailLine prompt_above = { NULL };
  gint64 n_wordy = 0;

  g_array_set_size (parts, 1);
  for (SnailLine line = SNAIL_LINE_INIT (text);
       MAX (parts->len, n_wordy) < most && snail_line_next (&line);)
    {
      const char *start = NULL;

      if (line.start == line.end)
        continue;

      if (!snail_line_is_plain (&line))
        {
          start = snail_rules_skip_prompt (&line);
          n_wordy++;
        }

      if (start == line.end)
        {
          prompt_above = line;
          continue;
        }

      if (start == NULL)
        start = line.start + strspn (line.start, " \t");
      add_line (
          parts,
          (SnailPart){ .line = line, .start = start, .prompt_above = prompt_above, .height = 1 });
      prompt_above = (SnailLine){ NULL };
    }

  *is_whole = MAX (parts->len, n_wordy) < most;
  return g_array_set_size (parts, parts->len + 1);
}

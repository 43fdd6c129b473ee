#include "snail-lexer-private.h"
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
add_numbers (GArray *passages, SnailPassage passage)
{
  SnailPassage *last = &g_array_index (passages, SnailPassage, passages->len - 1);
  gboolean is_bare = passage.start + strspn (passage.start, "0123456789 ") >= passage.end;

  passage.width = count_numbers (passage.start, passage.end);
  passage.kind = passage.width == 1 && is_bare ? SNAIL_PASSAGE_NUMBER : SNAIL_PASSAGE_ROWS;

  if (passage.kind == SNAIL_PASSAGE_ROWS && last->kind == SNAIL_PASSAGE_ROWS &&
      last->width == passage.width && !snail_passage_has_prompt (&passage))
    last->height++;
  else if (passage.width > 1 || passage.kind == SNAIL_PASSAGE_NUMBER)
    g_array_append_val (passages, passage);
}

/* A line is a prompt, numbers and a header, in that order, of which any may be absent. */
static void
add_line (GArray *passages, SnailPassage passage)
{
  const char *hash = passage.start + strspn (passage.start, "0123456789 ");

  if (!snail_is_header (hash) && snail_line_has_header (&passage.line))
    hash = passage.start;
  else if (!snail_is_header (hash))
    hash = NULL;

  passage.end = hash != NULL ? hash : passage.line.end;
  if (passage.start < passage.end)
    {
      add_numbers (passages, passage);
      passage.line.start = passage.start = passage.end;
    }

  passage.kind = SNAIL_PASSAGE_HEADER;
  if (hash != NULL)
    g_array_append_val (passages, passage);
}

GArray *
snail_outline_new (const char *text, gint64 most, gboolean *is_whole)
{
  GArray *passages = g_array_new (FALSE, TRUE, sizeof (SnailPassage));
  SnailLine prompt_above = { NULL };
  gint64 n_wordy = 0;

  g_array_set_size (passages, 1);
  for (SnailLine line = SNAIL_LINE_INIT (text);
       MAX (passages->len, n_wordy) < most && snail_line_next (&line);)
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
      add_line (passages,
                (SnailPassage){
                    .line = line, .start = start, .prompt_above = prompt_above, .height = 1 });
      prompt_above = (SnailLine){ NULL };
    }

  *is_whole = MAX (passages->len, n_wordy) < most;
  return g_array_set_size (passages, passages->len + 1);
}

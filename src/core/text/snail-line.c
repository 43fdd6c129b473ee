#include "snail-line.h"

#include <string.h>

gboolean
snail_line_next (SnailLine *line)
{
  if (*line->rest == '\0')
    return FALSE;

  line->start = line->rest;
  line->end = line->start + strcspn (line->start, "\n");
  line->rest = *line->end == '\n' ? line->end + 1 : line->end;
  line->number++;

  while (line->end > line->start && g_ascii_isspace (line->end[-1]))
    line->end--;

  return TRUE;
}

gboolean
snail_line_has_digit (const SnailLine *line)
{
  for (const char *p = line->start; p < line->end; p++)
    if (g_ascii_isdigit (*p))
      return TRUE;

  return FALSE;
}

#include "snail-numeral.h"

#include <string.h>

/* printf would take a tenth of the time of a frame full of numbers. */
SnailNumeral
snail_numeral_make (gint64 number)
{
  SnailNumeral self = { "" };
  char *start = self.text + sizeof self.text - 1;
  gint64 rest = number;

  do
    {
      *--start = (char) ('0' + ABS (rest % 10));
      rest /= 10;
    }
  while (rest != 0);

  if (number < 0)
    *--start = '-';

  memmove (self.text, start, strlen (start) + 1);
  return self;
}

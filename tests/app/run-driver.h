/* Opens programs in the run window, and edits them. */

#pragma once

#include "snail-run-window-private.h"
#include "window-driver.h"

/* Line 9 takes column 0 for outside. */
#define PROGRAM(test, header)                                                                      \
  "for case in range(1, int(input()) + 1):\n"                                                      \
  "    n = int(input())\n"                                                                         \
  "    a = [[0] * n for _ in range(n)]\n"                                                          \
  "    r = c = dr = 0\n"                                                                           \
  "    dc = 1\n"                                                                                   \
  "    for num in range(1, n * n + 1):\n"                                                          \
  "        a[r][c] = num\n"                                                                        \
  "        y, x = r + dr, c + dc\n"                                                                \
  "        if y < 0 or y >= n or " test " or x >= n or a[y][x]:\n"                                 \
  "            dr, dc = dc, -dr\n"                                                                 \
  "        r, c = r + dr, c + dc\n"                                                                \
  "    print(f'#{" header "}')\n"                                                                  \
  "    for row in a:\n"                                                                            \
  "        print(*row)\n"
#define FAULTY PROGRAM ("x <= 0", "case")
#define RIGHT PROGRAM ("x < 0", "case")

SnailRunWindow *wait_for_run_window (void);
SnailRunWindow *open_program (const char *text);

/* Writes the file first. */
SnailRunWindow *open_program_file (const char *name, const char *data, gssize size);

/* Drops any edits. Closing must free the window and what is in it. */
void close_run_window (SnailRunWindow *window);

void type_at (SnailRunWindow *window, int line, int column, const char *text);
gboolean has_code (SnailRunWindow *window, const char *part);
gboolean has_edits (SnailRunWindow *window);

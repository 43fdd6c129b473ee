/* The textbook snail solution: walk with direction vectors, print with printf.
 * Reads T and then T sizes from stdin; prints "#t" and the rows of each. */
#include <stdio.h>
#include <stdlib.h>

static void
fill (int *grid, int n)
{
  static const int drow[] = { 0, 1, 0, -1 }, dcol[] = { 1, 0, -1, 0 };
  int row = 0, col = 0, dir = 0;

  for (int value = 1; value <= n * n; value++)
    {
      grid[row * n + col] = value;
      int r = row + drow[dir], c = col + dcol[dir];
      if (r < 0 || r >= n || c < 0 || c >= n || grid[r * n + c] != 0)
        dir = (dir + 1) % 4;
      row += drow[dir];
      col += dcol[dir];
    }
}

int
main (void)
{
  int cases;
  if (scanf ("%d", &cases) != 1)
    return EXIT_FAILURE;

  for (int t = 1; t <= cases; t++)
    {
      int n;
      if (scanf ("%d", &n) != 1 || n < 1 || n > 46340) /* n * n must fit an int */
        return EXIT_FAILURE;
      int *grid = calloc ((size_t) n * n, sizeof *grid);
      if (!grid)
        return EXIT_FAILURE;
      fill (grid, n);

      printf ("#%d\n", t);
      for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
          printf (col + 1 < n ? "%d " : "%d\n", grid[row * n + col]);
      free (grid);
    }
  return EXIT_SUCCESS;
}

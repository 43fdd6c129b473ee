#include "textbook.h"

static const int dr[] = { 0, 1, 0, -1 };
static const int dc[] = { 1, 0, -1, 0 };

typedef struct
{
  int row;
  int col;
  int dir;
  int turn;
} Walker;

SnailSpiral
textbook_get_variant (int index)
{
  return (SnailSpiral){
    .rows = index / 16 / TEXTBOOK_MAX_SIDE + 1,
    .cols = index / 16 % TEXTBOOK_MAX_SIDE + 1,
    .corner = index % 4,
    .counterclockwise = index / 4 % 2,
    .outward = index / 8 % 2,
    .first = index % 3 == 0 ? 1 : index % 41 - 20,
  };
}

/* An outward spiral is walked from its outer end too, in the opposite sense. */
static Walker
start_at_corner (const SnailSpiral *spiral)
{
  gboolean clockwise = spiral->counterclockwise == spiral->outward;
  int corner = (int) spiral->corner;

  return (Walker){ corner >= 2 ? (int) spiral->rows - 1 : 0,
                   corner == 1 || corner == 2 ? (int) spiral->cols - 1 : 0,
                   clockwise ? corner : (corner + 1) % 4, clockwise ? 1 : 3 };
}

static void
describe_outward (Textbook *book)
{
  for (int step = 1; step <= book->n_cells; step++)
    {
      TextbookStep *here = &book->steps[step];

      here->heading = -1;
      for (int dir = 0; dir < 4 && step < book->n_cells; dir++)
        if (here->row + dr[dir] == here[1].row && here->col + dc[dir] == here[1].col)
          here->heading = dir;

      here->turn =
          step > 1 && step < book->n_cells && here->heading != here[-1].heading ? "run" : "-";
    }
}

Textbook
textbook_look_ahead (const SnailSpiral *spiral)
{
  Textbook book = { .n_cells = (int) (spiral->rows * spiral->cols) };
  Walker at = start_at_corner (spiral);

  for (int count = 1; count <= book.n_cells; count++)
    {
      int step = spiral->outward ? book.n_cells + 1 - count : count;
      int row = at.row + dr[at.dir];
      int col = at.col + dc[at.dir];
      const char *turn = "-";

      book.step_at[at.row][at.col] = step;
      if (row < 0 || row >= spiral->rows || col < 0 || col >= spiral->cols)
        turn = "edge";
      else if (book.step_at[row][col] != 0)
        turn = "filled";

      if (turn[0] != '-')
        at.dir = (at.dir + at.turn) % 4;

      book.steps[step] = (TextbookStep){ at.row, at.col, count < book.n_cells ? at.dir : -1,
                                         count > 1 && count < book.n_cells ? turn : "-" };
      at.row += dr[at.dir];
      at.col += dc[at.dir];
    }

  if (spiral->outward)
    describe_outward (&book);

  return book;
}

int
textbook_run_lengths (const SnailSpiral *spiral, Textbook *book, int *moves)
{
  Walker at = start_at_corner (spiral);
  int along = (int) (at.dir % 2 == 0 ? spiral->cols : spiral->rows);
  int across = (int) (at.dir % 2 == 0 ? spiral->rows : spiral->cols);
  int n_cells = along * across;
  int count = 1, n_segments = 0;

  book->step_at[at.row][at.col] = spiral->outward ? n_cells : 1;

  for (int i = 0; count < n_cells; i++, at.dir = (at.dir + at.turn) % 4)
    {
      int length = i % 2 == 0 ? along - MAX (i / 2, 1) : across - 1 - i / 2;

      if (length > 0)
        moves[n_segments++] = length;

      for (int move = 0; move < length; move++)
        {
          at.row += dr[at.dir];
          at.col += dc[at.dir];
          count++;
          book->step_at[at.row][at.col] = spiral->outward ? n_cells + 1 - count : count;
        }
    }

  for (int i = 0; spiral->outward && i < n_segments / 2; i++)
    {
      int swapped = moves[i];

      moves[i] = moves[n_segments - 1 - i];
      moves[n_segments - 1 - i] = swapped;
    }

  return n_segments;
}

char *
textbook_print (const SnailSpiral *spiral)
{
  Textbook book = textbook_look_ahead (spiral);
  GString *text = g_string_new (NULL);

  for (int row = 0; row < spiral->rows; row++)
    for (int col = 0; col < spiral->cols; col++)
      g_string_append_printf (text, "%" G_GINT64_FORMAT "%c",
                              spiral->first - 1 + book.step_at[row][col],
                              col + 1 < spiral->cols ? ' ' : '\n');

  return g_string_free (text, FALSE);
}

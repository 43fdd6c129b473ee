#include "snail-lesson-script.h"

#include <glib/gi18n.h>

#define READ_VALUES N_ ("Read the values down the right side.")

/* clang-format off */
static const SnailMethodScript methods[] = {
  [SNAIL_METHOD_LOOK_AHEAD] = {
    .rule = {
      N_ ("The rule: go straight until you cannot"),
      N_ ("1. Write the number.\n\n2. Look at the cell ahead.\n\n3. If it is outside the grid, or already filled, turn.\n\n4. Move one cell, and repeat."),
      N_ ("Ask first how they knew where to turn, and collect their words. Then walk the outer ring with the pointer, and say the four steps aloud at each cell. There are only two reasons to turn."),
      3, TRUE },
    .stages = {
      { N_ ("Start with an empty grid"),
        N_ ("Every cell of a starts as $empty, so $empty means empty. ($r, $c) is the cell that we stand on, and d is our direction."),
        N_ ("No number of the spiral can be taken for an empty cell, so the grid itself remembers where we have been. That is why we need no second array."),
        SNAIL_SCRIPT_EMPTY_GRID },
      { N_ ("Write one number each time round"),
        N_ ("The loop runs once for each cell, and num is the number to write."),
        N_ ("Ask what the grid would look like if the loop held only this line. Every number would land in the same cell, so we still have to move."),
        SNAIL_SCRIPT_FIRST_CELL, .role = SNAIL_ROLE_LOOP },
      { N_ ("Look one cell ahead"),
        N_ ("n$r and n$c are the next row and column: where we would be if we went straight. We have not moved yet."),
        N_ ("The n stands for next. Keeping the next cell apart from the current one lets us test it before we step on it."),
        0, .role = SNAIL_ROLE_LOOK },
      { N_ ("Turn if the way is blocked"),
        N_ ("The first two lines ask: is it outside the grid? The third asks: is it filled? One yes is enough to turn."),
        N_ ("The order matters. The tests stop at the first one that is true, so a cell outside the grid is never read."),
        0, TRUE, SNAIL_ROLE_EDGE_TEST },
      { N_ ("Then move"),
        N_ ("We move by d as it is now. After a turn, (n$r, n$c) is the wrong cell, so we cannot use it."),
        N_ ("That is the whole method. Have someone read the loop back in plain words, and compare it with the rule."),
        1, .role = SNAIL_ROLE_MOVE },
    },
    .traces = {
      { N_ ("While the way is free, go straight"), NULL,
        N_ ("Two questions decide the move. Is the cell ahead outside the grid? Is it filled? Here both answers are no, so the direction stays."),
        0, .code_notes = READ_VALUES },
      { N_ ("At the edge, turn"), NULL,
        N_ ("The cell ahead does not exist, so it must not be read. The walk turns, and only then moves. The next two corners go the same way."),
        0, TRUE, .code_notes = N_ ("Point at “never read”: once a test is true, the rest do not run.") },
      { N_ ("At a filled cell, turn too"), NULL,
        N_ ("The outer ring is done. The cell ahead is inside the grid, so this time the last test runs, and finds a number there. From here on, the numbers already written are the walls."),
        3, TRUE },
    },
    .aside = {
      N_ ("Another way: look ahead"),
      N_ ("Go straight, and turn when the cell ahead is outside the grid or already filled."),
      N_ ("This method counts nothing, and works for any rectangle. In return, it must be able to tell an empty cell from a filled one."),
      3, TRUE },
    .prediction = N_ ("Which test is true there, and what does d become?"),
    .summary = N_ ("Look before you move. Test the bounds first, and then the cell."),
  },
  [SNAIL_METHOD_RUN_LENGTHS] = {
    .rule = {
      N_ ("The rule: count the moves"),
      N_ ("1. Write the first number.\n\n2. Work out how many moves the next straight run has.\n\n3. Make them, and write a number after each.\n\n4. Turn, and go on with the next run."),
      N_ ("Have the class count the moves of each run in the picture, and write the lengths on the board. They count moves, not cells, so the first cell belongs to no run. Let them find the pattern.") },
    .stages = {
      { N_ ("Start with the first number"),
        N_ ("($r, $c) is the cell that we stand on, and d is our direction. The first number is written before any move."),
        N_ ("Every other number is written after a move. The first cell is reached by none, so it gets a line of its own. runs is how many straight runs there are: check it against the lengths on the board."),
        SNAIL_SCRIPT_FIRST_CELL },
      { N_ ("Work out each run’s length"),
        N_ ("The outer loop goes round once for each run, and first works out its moves: $lengths"),
        N_ ("Put run = 0, 1, 2, 3 and 4 into the formula together, and compare the results with the lengths on the board. The division drops any fraction."),
        0, .role = SNAIL_ROLE_LOOP },
      { N_ ("Move, and write"),
        N_ ("The inner loop makes the moves. Each one goes a cell in direction d, and writes the next number there."),
        N_ ("No cell is ever tested. The count alone keeps the walk inside the grid."),
        0, TRUE, SNAIL_ROLE_RUN_LOOP },
      { N_ ("Then turn"),
        N_ ("When the moves are used up, d goes on to the next direction."),
        N_ ("That is the whole method. Have someone read the loop back in plain words, and compare it with the rule."),
        1, TRUE, SNAIL_ROLE_TURN },
    },
    .traces = {
      { N_ ("While moves are left, go straight"), NULL,
        N_ ("The length of a run is known before it starts. In the row of lengths, the marked box is the run of the next move."),
        2, .code_notes = N_ ("Read the values down the right side. k counts the moves of this run, from 0.") },
      { N_ ("At the end of a run, turn"), NULL,
        N_ ("The run has had its last move, so the walk turns. Point at the row of lengths: runs across and runs down take turns, and each kind changes by at most one at a time."),
        2, TRUE, .code_notes = N_ ("That is why the formula divides by 2.") },
    },
    .aside = {
      N_ ("Another way: count the moves"),
      N_ ("The length of every straight run is known in advance. Make that many moves, then turn. No cell is ever tested."),
      N_ ("Have the class read the lengths off the picture. This method never reads the grid, and it is the one that also works for a spiral that winds outward."),
      3, TRUE },
    .prediction = N_ ("What are k and d then?"),
    .summary = N_ ("Count moves, not cells. Every run’s length is known in advance."),
  },
  [SNAIL_METHOD_BOUNDARIES] = {
    .rule = {
      N_ ("The rule: fill a side, then move it in"),
      N_ ("1. Four boundaries enclose the empty cells.\n\n2. Fill one side, from end to end.\n\n3. Move that side’s boundary in by one.\n\n4. Go on with the next side, until no cell is left."),
      N_ ("Take away one side after another with the pointer: what is left is always a rectangle. So four numbers are enough to say what is left to do.") },
    .stages = {
      { N_ ("Start with four boundaries"),
        N_ ("top and bottom are the first and the last empty row. left and right are the first and the last empty column."),
        N_ ("All four name a row or a column that is still empty, so the last ones are one less than the size."),
        SNAIL_SCRIPT_EMPTY_GRID },
      { N_ ("Fill the first side"),
        N_ ("While any cell is left, fill one side. That side is then full, so its boundary moves in."),
        N_ ("The loop includes both of its ends. Ask which variable stays the same along this side, and which one counts."),
        0, TRUE, SNAIL_ROLE_LOOP },
      { N_ ("Fill the second side"),
        N_ ("It starts at the boundary that has just moved, so the corner is not written twice."),
        N_ ("Ask what would happen to the corner if the first boundary had not moved yet."),
        1, TRUE, SNAIL_ROLE_SIDE_LOOP, 1 },
      { N_ ("Fill the other two sides"),
        N_ ("These two go the opposite way to the first two. Then the ring is closed, and the same code fills the next."),
        N_ ("A loop that counts down must include its boundary too. That is where most bugs in this method happen."),
        3, TRUE, SNAIL_ROLE_SIDE_LOOP, 2,
        N_ ("All four boundaries have moved in once. What is left is the same problem, two rows and two columns smaller.") },
    },
    .traces = {
      { N_ ("Along a side, go straight"), NULL,
        N_ ("Only one side is being filled, and no boundary moves until it is full."),
        0, .code_notes = READ_VALUES },
      { N_ ("At the end of a side, move its boundary"), NULL,
        N_ ("The side has got its last number, so its boundary moves. The frame on the grid shrinks, and the next side starts one cell further on."),
        0, TRUE },
    },
    .aside = {
      N_ ("Another way: move the boundaries in"),
      N_ ("Four boundaries enclose the empty cells. Fill one side, move its boundary in, and go on with the next side."),
      N_ ("The four boundaries enclose the cells that are still empty. Here two sides are done, so two boundaries have moved in. This method needs no direction table, but four loops, each with its own limits to get right."),
      1, TRUE },
    .prediction = N_ ("Which boundary moves then, and to what?"),
    .summary = N_ ("Move each boundary as soon as its side is full, and include both ends of every loop."),
  },
};

#define PRINTED_SAMPLE_NOTES N_ ("Match each line of the input with its part of the output. The output is compared exactly, so a prompt or a stray word fails a program whose numbers are right.")
#define PLAIN_SETUP N_ ("It begins by setting up the grid and the variables.")
#define RUN_IN_SNAIL N_ ("1. Finish your program. Paste it, or what it prints, into Snail’s Check Answer, and fix it until it is right.")

#define AS_CASES \
  .output = N_ ("Output: for each test case, “#” and its number, and then the rows, with a space between numbers."), \
  .sample_notes = PRINTED_SAMPLE_NOTES, \
  .setup = N_ ("It sets everything up anew, so each test case starts afresh."), \
  .reading = N_ ("Read the number of test cases once, and then the size of each."), \
  .printing = N_ ("Print “#” and the case’s number, and then the rows, without an array’s brackets and commas."), \
  .summary = N_ ("Start each test case afresh.")

static const SnailJudgeScript forms[] = {
  [SNAIL_JUDGE_FORM_CASES] = {
    AS_CASES,
    .input = N_ ("Input: the number of test cases, and then N for each of them."),
    .sizes = "N",
    .first_try = N_ ("4. Try N = 1 and N = 2 first:"), .first_try_input = "2\n1\n2",
    .cost = "O(N²)",
    .homework = RUN_IN_SNAIL,
  },
  [SNAIL_JUDGE_FORM_POSITION] = {
    .filling = N_ ("For an odd N, write the numbers from 1 to N² into an N×N grid."),
    .search = N_ ("Then say where a given number is. Here, $number is in row $row and column $column."),
    .input = N_ ("Input: an odd N, and then a number to find."),
    .output = N_ ("Output: the rows, and then that number’s row and column, counted from 1."),
    .sizes = "N",
    .sample_notes = PRINTED_SAMPLE_NOTES,
    .setup = PLAIN_SETUP,
    .reading = N_ ("Read n, and then k, the number to find."),
    .printing = N_ ("Print the rows. The marked lines find k, and add 1 to its row and its column, as the judge counts from 1."),
    .first_try = N_ ("4. Find the number. Try N = 3 first:"), .first_try_input = "3\n6",
    .summary = N_ ("The judge counts rows and columns from 1."),
    .cost = "O(N²)",
    .homework = RUN_IN_SNAIL,
  },
  [SNAIL_JUDGE_FORM_SEAT] = {
    .filling = N_ ("A hall has C columns and R rows of seats. Number them from 1."),
    .search = N_ ("Say which seat the number K gets. Here, $number is in column $column, and in row $height from the bottom."),
    .input = N_ ("Input: the columns C and the rows R, and then a number K."),
    .output = N_ ("Output: K’s column and its row from the bottom, counted from 1, or 0 if K has no seat."),
    .sizes = "C, R",
    .sample_notes = N_ ("The picture is the hall of this sample, with the seat marked. The column comes first, in the input and in the output. The grid itself is not printed."),
    .setup = PLAIN_SETUP,
    .reading = N_ ("The columns come first: C is m, and R is n."),
    .printing = N_ ("The marked lines find k. The judge counts from 1 at the bottom left, so add 1 to its column, and take its row from n. With no seat, print 0."),
    .first_try = N_ ("4. Find the seat. Try a K that has none:"), .first_try_input = "5 5\n26",
    .summary = N_ ("The judge gives the column first, and counts rows from the bottom."),
    .cost = "O(C×R)",
    .homework = RUN_IN_SNAIL,
  },
};

static const SnailJudgeScript function = {
  .filling = N_ ("For any n, write the numbers from 1 to n² into an n×n grid."),
  .input = N_ ("Input: n, as the argument of your function."),
  .output = N_ ("Output: the function returns the grid. It prints nothing."),
  .sizes = "n",
  .sample_notes = N_ ("The judge calls the function, and compares what it returns. The brackets and commas are only its way of showing a list of rows."),
  .setup = N_ ("It sets everything up anew, as the judge calls it many times."),
  .adaptation = N_ ("LeetCode reads and prints for you.\n\nPut the lines of snail into its generateMatrix, and return the grid.\n\nTo try it on your own computer, call it and print the rows."),
  .first_try = N_ ("4. Try n = 1 and n = 2 first:"), .first_try_input = "1\n2",
  .summary = N_ ("Return the grid, and print nothing."),
  .cost = "O(n²)",
  .homework = N_ ("1. Finish your function, and fix it until the judge accepts it."),
};

static const SnailJudgeScript rectangles = {
  AS_CASES,
  .input = N_ ("Input: the number of test cases, and then the rows and the columns for each of them."),
  .sample = "1\n3 4",
  .first_try = N_ ("4. Try the smallest grids first:"), .first_try_input = "3\n1 1\n1 2\n2 2",
  .cost = N_ ("O(rows × columns)"),
  /* Snail gives a program only one size for each case. */
  .homework = N_ ("1. Finish your program. Paste what it prints into Snail’s Check Answer, and fix it until it is right."),
};

/* Translators: In these, each word after a $ stands for a number, a cell such as (0, 5), or a
 * variable with its value. */
static const char *const mistakes[SNAIL_N_MISTAKES] = {
  [SNAIL_MISTAKE_FILLED_TEST_FIRST] = N_ ("(n$r, n$c) = $ahead is outside the grid, and it is read before any test says so."),
  [SNAIL_MISTAKE_NO_WRAP] = N_ ("This turn makes d = $dir, but the table ends at 3."),
  [SNAIL_MISTAKE_NO_FILLED_TEST] = N_ ("(n$r, n$c) = $ahead already holds $found, but no test looks at that, so the walk goes on into it."),
  [SNAIL_MISTAKE_BOUND_TOO_LARGE] = N_ ("(n$r, n$c) = $ahead is outside the grid, but the test lets it pass."),
  [SNAIL_MISTAKE_BOUND_TOO_SMALL] = N_ ("(n$r, n$c) = $ahead is inside the grid, but the test refuses its 0."),
  [SNAIL_MISTAKE_DIRECTION_ORDER] = N_ ("With d = $dir, the table leads to $next, but the next number belongs in $due."),
  [SNAIL_MISTAKE_STOPS_EARLY] = N_ ("The loop ends after num = $number, so $due stays empty."),
  [SNAIL_MISTAKE_STARTS_AT_ZERO] = N_ ("The loop starts with num = $number, so $here still looks empty."),
  [SNAIL_MISTAKE_SHARED_ROWS] = N_ ("Only $here has got num = $number, but every row shows it: they are all one list."),
  [SNAIL_MISTAKE_MISSING_RUN] = N_ ("run = $run gets moves = $moves, so the walk turns before it reaches $due."),
  [SNAIL_MISTAKE_CENTER_SKIPPED] = N_ ("With $meeting, the loop’s test is false, so $due stays empty."),
  [SNAIL_MISTAKE_CORNER_TWICE] = N_ ("The side is full, but $side has not moved, so the next side starts on $next again."),
  [SNAIL_MISTAKE_RANGE_SHORT] = N_ ("The loop stops before $goal, so it skips $due."),
};
/* clang-format on */

const SnailMethodScript *
snail_method_script_get (SnailMethod method)
{
  return &methods[method];
}

const SnailJudgeScript *
snail_judge_script_get (SnailProblem problem, gboolean is_square)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (problem);

  if (!is_square && traits->form != SNAIL_JUDGE_FORM_SEAT)
    return &rectangles;

  return traits->is_function ? &function : &forms[traits->form];
}

const char *
snail_mistake_script_get (SnailMistake mistake)
{
  return mistakes[mistake];
}

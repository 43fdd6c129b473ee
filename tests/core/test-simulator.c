/* The shapes that no listing has, against faulty programs written as students write them. */

#include "helpers.h"
#include "snail-simulator.h"

#define ROOM 16

static const int dr[] = { 0, 1, 0, -1 };
static const int dc[] = { 1, 0, -1, 0 };

/* A program's variables, which a careless one does not reset between cases. */
typedef struct
{
  int a[ROOM][ROOM];
  int num;
  int d;
} Student;

static gboolean
is_free (const Student *student, int r, int c, int min, int end)
{
  return r >= 0 && r < end && c >= min && c < end && student->a[r][c] == 0;
}

/* Writes and then looks. Returns FALSE if it would write outside its array. */
static gboolean
write_then_look (Student *student, int n, int end)
{
  for (int k = 0, r = 0, c = 0; k < n * n; k++)
    {
      if (r < 0 || c < 0)
        return FALSE;

      student->a[r][c] = student->num++;
      if (!is_free (student, r + dr[student->d], c + dc[student->d], 0, end))
        student->d = (student->d + 1) % 4;
      r += dr[student->d];
      c += dc[student->d];
    }

  return TRUE;
}

/* Turns until the way is free, with columns from @min. Returns FALSE if it would never stop. */
static gboolean
look_then_write (Student *student, int n, int min)
{
  int r = 0, c = 0, turns = 0;

  for (student->a[0][0] = 1; student->num < n * n && turns < 8;)
    {
      if (is_free (student, r + dr[student->d], c + dc[student->d], min, n))
        {
          r += dr[student->d];
          c += dc[student->d];
          student->a[r][c] = ++student->num;
          turns = 0;
        }
      else
        {
          student->d = (student->d + 1) % 4;
          turns++;
        }
    }

  return turns < 8;
}

static gboolean
run_student (Student *student, const SnailLoopShape *shape, int n)
{
  if (shape->mistake != SNAIL_MISTAKE_ARRAY_KEPT)
    memset (student->a, 0, sizeof student->a);
  if (shape->mistake != SNAIL_MISTAKE_COUNTER_KEPT)
    student->num = 1;
  if (shape->mistake != SNAIL_MISTAKE_DIRECTION_KEPT)
    student->d = 0;

  return shape->turns_in_loop
             ? look_then_write (student, n, shape->mistake == SNAIL_MISTAKE_BOUND_TOO_SMALL)
             : write_then_look (student, n, shape->fixed_bound > 0 ? shape->fixed_bound : n);
}

static void
assert_is_listed (const SnailLoopShape *shape)
{
  gsize n_shapes, count = 0;
  const SnailLoopShape *shapes = snail_loop_shapes_get_all (&n_shapes);

  for (gsize i = 0; i < n_shapes; i++)
    count += memcmp (&shapes[i], shape, sizeof *shape) == 0;

  g_assert_cmpuint (count, ==, 1);
}

static void
assert_runs_as_student (const SnailLoopShape *shape, int first_size)
{
  g_autoptr (SnailSimulator) simulator = snail_simulator_new ();
  Student student = { .num = 1 };

  snail_simulator_begin (simulator, shape);
  for (int n = first_size; n <= 10; n++)
    {
      gboolean ends = run_student (&student, shape, n);
      SnailCrash crash = snail_simulator_run (simulator, &SNAIL_SPIRAL_INIT (n))->crash;

      g_assert_cmpint (crash == SNAIL_CRASH_NONE, ==, ends);
      for (int i = 0; i < n * n; i++)
        g_assert_cmpint (snail_simulator_get_row (simulator, i / n)[i % n], ==,
                         student.a[i / n][i % n]);

      if (!ends)
        return;
    }
}

static void
test_against_students (void)
{
  static const SnailLoopShape bugs[] = {
    { SNAIL_MISTAKE_ARRAY_KEPT },
    { SNAIL_MISTAKE_ARRAY_KEPT, .looks_first = TRUE, .turns_in_loop = TRUE },
    { SNAIL_MISTAKE_COUNTER_KEPT },
    { SNAIL_MISTAKE_DIRECTION_KEPT, .spare = SNAIL_AMPLE_SPARE },
    { SNAIL_MISTAKE_DIRECTION_KEPT, .looks_first = TRUE, .turns_in_loop = TRUE },
    { SNAIL_MISTAKE_BOUND_TOO_LARGE, .fixed_bound = 10 },
    { SNAIL_MISTAKE_BOUND_TOO_SMALL, .looks_first = TRUE, .turns_in_loop = TRUE,
      .axes = SNAIL_AXES_COLS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bugs); i++)
    {
      SnailLoopShape plain = snail_loop_shape_make (bugs[i].mistake, SNAIL_METHOD_LOOK_AHEAD);
      SnailLoopShape shape = bugs[i];

      shape.method = plain.method;
      memcpy (shape.order, plain.order, sizeof shape.order);
      assert_is_listed (&shape);
      for (int first_size = 1; first_size <= 10; first_size++)
        assert_runs_as_student (&shape, first_size);
    }
}

/* Under the sanitizers, this also shows that no shape strays outside the simulator's array. */
static void
test_every_shape_ends (void)
{
  static const SnailCell sizes[] = { { 1, 1 }, { 3, 3 }, { 1, 7 }, { 100, 100 }, { 9, 4 } };
  g_autoptr (SnailSimulator) simulator = snail_simulator_new ();
  gsize n_shapes;
  const SnailLoopShape *shapes = snail_loop_shapes_get_all (&n_shapes);

  for (gsize i = 0; i < n_shapes; i++)
    {
      assert_is_listed (&shapes[i]);
      snail_simulator_begin (simulator, &shapes[i]);

      for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
        {
          SnailSpiral spiral = { sizes[j].row, sizes[j].col, i % 4, i % 8 >= 4, .first = 1 };
          const SnailStepState *last;

          /* A kept array of a fixed size takes no larger grid. */
          if (shapes[i].mistake == SNAIL_MISTAKE_ARRAY_KEPT && shapes[i].fixed_bound > 0)
            spiral.rows = spiral.cols = MIN (spiral.rows, shapes[i].fixed_bound);

          last = snail_simulator_run (simulator, &spiral);
          g_assert_cmpint (last->step, <=, 4 * snail_spiral_count_cells (&spiral));
          if (last->crash != SNAIL_CRASH_NONE)
            snail_simulator_begin (simulator, &shapes[i]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/simulator/against-students", test_against_students);
  g_test_add_func ("/simulator/every-shape-ends", test_every_shape_ends);

  return g_test_run ();
}

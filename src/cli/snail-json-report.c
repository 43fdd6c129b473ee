#include "snail-json-report.h"

#include <jansson.h>

static json_t *
list_mistakes (const SnailReport *report)
{
  json_t *names = json_array ();

  for (guint i = 0; report != NULL && i < report->mistakes->len; i++)
    json_array_append_new (
        names, json_string (
                   snail_mistake_get_choice (snail_report_get_mistake (report, i)->mistake)->name));

  return names;
}

static json_t *
list_skipped_lines (const SnailReport *report)
{
  json_t *lines = json_array ();

  for (gint64 line = 1; report != NULL && line <= report->labels->len; line++)
    if (snail_label_is_skipped (snail_report_get_label (report, line)))
      json_array_append_new (lines, json_integer (line));

  return lines;
}

static void
set_count (json_t *object, const char *name, gint64 count)
{
  json_object_set_new (object, name, count >= 0 ? json_integer (count) : json_null ());
}

/* @numbers may be NULL. */
static json_t *
list_numbers (const GArray *numbers)
{
  json_t *list = json_array ();

  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    json_array_append_new (list, json_integer (g_array_index (numbers, guint, i)));

  return list;
}

static json_t *
make_line (int line)
{
  return line > 0 ? json_integer (line) : json_null ();
}

static json_t *
make_input (const SnailExecution *execution)
{
  g_autofree char *input = execution != NULL ? snail_execution_get_input (execution) : NULL;

  return input != NULL ? json_string (input) : json_null ();
}

static json_t *
describe_fault (const SnailTestRun *run, const SnailMark *mark)
{
  SnailStage stage = run != NULL ? snail_test_run_find_wrong_stage (run) : SNAIL_N_STAGES;
  const SnailExecution *execution;
  const SnailRunFault *fault;
  const SnailWrite *write;
  gint64 size;

  if (stage == SNAIL_N_STAGES)
    return json_null ();

  execution = run->executions[stage];
  fault = &execution->faults[stage];
  write = fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE
              ? snail_grid_get_write (&execution->grid, execution->wrong_write)
              : NULL;
  size = snail_judge_input_get_spiral (execution->input, execution->case_index, &run->variant).rows;
  return json_pack (
      "{ss sI si so so so so so si}", "kind", snail_run_faults[fault->kind].name, "size",
      (json_int_t) size, "case", execution->case_index + 1, "input", make_input (execution), "line",
      make_line (mark->line), "lines", list_numbers (fault->lines), "number",
      write != NULL ? json_integer (write->number) : json_null (), "cell",
      write != NULL ? json_pack ("[II]", (json_int_t) write->cell.row, (json_int_t) write->cell.col)
                    : json_null (),
      "origin", execution->grid.origin);
}

static json_t *
describe_stages (const SnailTestRun *run)
{
  json_t *stages = json_object ();

  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    {
      const SnailRunFault *fault = run != NULL ? snail_test_run_get_fault (run, stage) : NULL;
      SnailStageState state =
          run != NULL ? snail_test_run_get_state (run, stage) : SNAIL_STATE_UNKNOWN;

      json_object_set_new (stages, snail_stages[stage].name,
                           json_pack ("{ss so so}", "state", snail_stage_states[state].name, "line",
                                      make_line (fault != NULL ? fault->line : 0), "input",
                                      make_input (fault != NULL ? run->executions[stage] : NULL)));
    }

  return stages;
}

static json_t *
list_notes (const SnailTestRun *run)
{
  json_t *notes = json_array ();

  for (guint i = 0; run != NULL && i < run->notes->len; i++)
    {
      const SnailSubmitNote *note = &g_array_index (run->notes, SnailSubmitNote, i);

      json_array_append_new (notes,
                             json_pack ("{ss so}", "kind", snail_submit_notes[note->kind].name,
                                        "line", make_line (note->line)));
    }

  return notes;
}

static void
add_run (json_t *object, const SnailTestRun *run, const SnailMark *mark)
{
  g_autoptr (GArray) untried = run != NULL ? snail_test_run_list_untried_sizes (run) : NULL;

  json_object_set_new (object, "failed_sizes", list_numbers (mark->failed_sizes));
  json_object_set_new (object, "untried_sizes", list_numbers (untried));
  json_object_set_new (object, "stages", describe_stages (run));
  json_object_set_new (object, "fault", describe_fault (run, mark));
  json_object_set_new (object, "error_line", make_line (run != NULL ? run->compile_error.line : 0));
  json_object_set_new (object, "notes", list_notes (run));
}

static int
append_cb (const char *buffer, size_t size, void *text)
{
  g_string_append_len (text, buffer, (gssize) size);
  return 0;
}

char *
snail_finding_to_json (const SnailFinding *finding, const SnailMark *mark, gboolean is_run)
{
  const SnailReport *report = finding->report;
  g_autofree char *name = g_utf8_make_valid (finding->path, -1);
  GString *text = g_string_new (NULL);
  json_t *object =
      json_pack ("{ss ss so so}", "file", name, "verdict", snail_mark_name_verdict (mark),
                 "mistakes", list_mistakes (report), "skipped_lines", list_skipped_lines (report));

  set_count (object, "step", report != NULL ? snail_report_get_step (report) : -1);
  set_count (object, "cases", report != NULL ? report->n_cases : -1);
  set_count (object, "failed_cases", report != NULL ? report->n_failed : -1);
  set_count (object, "missing_cases", report != NULL ? report->n_missing : -1);
  if (is_run)
    add_run (object, finding->run, mark);

  json_dump_callback (object, append_cb, text, JSON_COMPACT);
  json_decref (object);
  return g_string_free (text, FALSE);
}

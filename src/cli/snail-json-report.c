#include "snail-json-report.h"

#include "snail-export.h"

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

/* Takes over @owned_numbers, which may be NULL. */
static json_t *
list_numbers (GArray *owned_numbers)
{
  g_autoptr (GArray) numbers = owned_numbers;
  json_t *list = json_array ();

  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    json_array_append_new (list, json_integer (g_array_index (numbers, guint, i)));

  return list;
}

static json_t *
describe_fault (const SnailTrial *trial)
{
  const SnailWatch *watch = trial != NULL ? trial->watch : NULL;
  const SnailWrite *write;

  if (watch == NULL || watch->fault == SNAIL_RUN_FAULT_NONE)
    return json_null ();

  write = watch->fault == SNAIL_RUN_FAULT_WRONG_WRITE
              ? snail_watch_get_write (watch, watch->fault_write)
              : NULL;
  return json_pack (
      "{ss sI si so so so si}", "kind", snail_run_faults[watch->fault].name, "size",
      (json_int_t) snail_trial_get_case (trial, trial->shown_case)->spiral.rows, "line",
      snail_watch_get_fault_line (watch), "lines",
      list_numbers (snail_watch_list_lines (watch, watch->lead_beat, watch->fault_beat)), "number",
      write != NULL ? json_integer (write->number) : json_null (), "cell",
      write != NULL ? json_pack ("[II]", (json_int_t) write->cell.row, (json_int_t) write->cell.col)
                    : json_null (),
      "origin", watch->origin);
}

static void
add_trial (json_t *object, const SnailTrial *trial)
{
  json_object_set_new (object, "failed_sizes",
                       list_numbers (trial != NULL
                                         ? snail_trial_list_sizes (trial, SNAIL_VERDICT_CORRECT + 1)
                                         : NULL));
  json_object_set_new (object, "fault", describe_fault (trial));
  set_count (object, "error_line", trial != NULL && trial->error_line > 0 ? trial->error_line : -1);
}

json_t *
snail_finding_to_json (const SnailFinding *finding, gboolean is_run)
{
  const SnailReport *report = finding->report;
  g_autofree char *name = g_utf8_make_valid (finding->path, -1);
  json_t *object = json_pack (
      "{ss ss so so}", "file", name, "verdict",
      report != NULL ? snail_verdicts[snail_finding_get_verdict (finding)].name : "error",
      "mistakes", list_mistakes (report), "skipped_lines", list_skipped_lines (report));

  set_count (object, "step", report != NULL ? snail_report_get_step (report) : -1);
  set_count (object, "cases", report != NULL ? report->n_cases : -1);
  set_count (object, "failed_cases", report != NULL ? report->n_failed : -1);
  set_count (object, "missing_cases", report != NULL ? report->n_missing : -1);
  if (is_run)
    add_trial (object, finding->trial);
  return object;
}

static int
append_cb (const char *buffer, size_t size, void *text)
{
  g_string_append_len (text, buffer, (gssize) size);
  return 0;
}

gboolean
snail_print_json (const json_t *reports, GError **error)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  json_dump_callback (reports, append_cb, text, JSON_COMPACT);
  bytes = g_string_free_to_bytes (g_string_append_c (text, '\n'));
  return snail_export_bytes_to_path (bytes, "-", error);
}

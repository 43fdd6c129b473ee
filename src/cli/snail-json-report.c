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

json_t *
snail_report_to_json (const char *path, const SnailReport *report)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);
  json_t *object =
      json_pack ("{ss ss so so}", "file", name, "verdict",
                 report != NULL ? snail_verdicts[report->verdict].name : "error", "mistakes",
                 list_mistakes (report), "skipped_lines", list_skipped_lines (report));

  set_count (object, "step", report != NULL ? snail_report_get_step (report) : -1);
  set_count (object, "cases", report != NULL ? report->n_cases : -1);
  set_count (object, "failed_cases", report != NULL ? report->n_failed : -1);
  set_count (object, "missing_cases", report != NULL ? report->n_missing : -1);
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

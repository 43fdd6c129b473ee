#include "snail-json-report.h"

#include "snail-export.h"

static JsonArray *
list_mistakes (const SnailReport *report)
{
  JsonArray *names = json_array_new ();

  for (guint i = 0; report != NULL && i < report->mistakes->len; i++)
    json_array_add_string_element (
        names, snail_mistake_get_choice (snail_report_get_mistake (report, i)->mistake)->name);

  return names;
}

static JsonArray *
list_skipped_lines (const SnailReport *report)
{
  JsonArray *lines = json_array_new ();

  for (gint64 line = 1; report != NULL && line <= report->labels->len; line++)
    if (snail_label_is_skipped (snail_report_get_label (report, line)))
      json_array_add_int_element (lines, line);

  return lines;
}

static void
set_count (JsonObject *object, const char *name, gint64 count)
{
  if (count >= 0)
    json_object_set_int_member (object, name, count);
  else
    json_object_set_null_member (object, name);
}

JsonObject *
snail_report_to_json (const char *path, const SnailReport *report)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "file", name);
  json_object_set_string_member (object, "verdict",
                                 report != NULL ? snail_verdicts[report->verdict].name : "error");
  json_object_set_array_member (object, "mistakes", list_mistakes (report));
  json_object_set_array_member (object, "skipped_lines", list_skipped_lines (report));
  set_count (object, "step", report != NULL ? snail_report_get_step (report) : -1);
  set_count (object, "cases", report != NULL ? report->n_cases : -1);
  set_count (object, "failed_cases", report != NULL ? report->n_failed : -1);
  set_count (object, "missing_cases", report != NULL ? report->n_missing : -1);
  return object;
}

gboolean
snail_print_json (JsonArray *reports, GError **error)
{
  g_autoptr (JsonNode) root = json_node_init_array (json_node_alloc (), reports);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (GBytes) bytes = NULL;
  GString *text = g_string_new (NULL);

  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, text);
  bytes = g_string_free_to_bytes (g_string_append_c (text, '\n'));
  return snail_export_bytes_to_path (bytes, "-", error);
}

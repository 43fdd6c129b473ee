#include "snail-submit-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-line.h"
#include "snail-output.h"

const SnailChoice snail_submit_notes[] = {
  [SNAIL_SUBMIT_NOTE_INPUT_FILE] = { "input-file", N_ ("Reads a File") },
  [SNAIL_SUBMIT_NOTE_OUTPUT_FILE] = { "output-file", N_ ("Writes a File") },
  [SNAIL_SUBMIT_NOTE_IMPORT] = { "import", N_ ("Import That May Be Refused") },
  [SNAIL_SUBMIT_NOTE_PACKAGE] = { "package", N_ ("Has a Package") },
  [SNAIL_SUBMIT_NOTE_CLASS_NAME] = { "class-name", N_ ("Other Class Name") },
  [SNAIL_SUBMIT_NOTE_JAVA_VERSION] = { "java-version", N_ ("Needs a Later Java") },
  [SNAIL_SUBMIT_NOTE_BLANK_LINES] = { "blank-lines", N_ ("Prints Empty Lines") },
  { NULL },
};

const SnailSubmitNote *
snail_submit_notes_find (const GArray *notes, SnailSubmitNoteKind kind)
{
  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, SnailSubmitNote, i).kind == kind)
      return &g_array_index (notes, SnailSubmitNote, i);

  return NULL;
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  return (int) ((const SnailSubmitNote *) a)->kind - (int) ((const SnailSubmitNote *) b)->kind;
}

static void
add (GArray *notes, SnailSubmitNoteKind kind, int line, const char *name)
{
  g_array_append_vals (notes, &(SnailSubmitNote){ kind, line, g_strdup (name) }, 1);
  g_array_sort (notes, compare_notes);
}

static void
clear_note (gpointer data)
{
  g_free (((SnailSubmitNote *) data)->name);
}

static void
add_imports (GArray *notes, const SnailSubmission *submission, const char *modules)
{
  g_auto (GStrv) names = g_strsplit (modules, "|", -1);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *pattern = g_strdup_printf (
          "\\bfrom +%1$s\\b|(?m)(?:^|[;:]) *\\Kimport +(?:[\\w. ]+, *)*%1$s\\b", *name);
      int line = snail_submission_search (submission, pattern, NULL);

      if (line > 0)
        add (notes, SNAIL_SUBMIT_NOTE_IMPORT, line, *name);
    }
}

GArray *
snail_submit_notes_new (const SnailSubmission *submission, SnailProblem problem, int newer_line)
{
  const SnailSubmitRules *rules = snail_problem_get_submit_rules (problem);
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (SnailSubmitNote));
  gboolean has_classes = submission->toolchain->compile != NULL;
  int line = snail_submission_search (submission, "\\A\\s*\\Kpackage\\s", NULL);

  g_array_set_clear_func (notes, clear_note);
  if (rules == NULL)
    return notes;

  if (!has_classes && rules->refused_modules != NULL)
    add_imports (notes, submission, rules->refused_modules);
  if (has_classes && line > 0)
    add (notes, SNAIL_SUBMIT_NOTE_PACKAGE, line, NULL);
  if (has_classes && g_strcmp0 (submission->main_class, rules->java_class) != 0)
    add (notes, SNAIL_SUBMIT_NOTE_CLASS_NAME, submission->main_class_line, submission->main_class);
  if (newer_line > 0)
    add (notes, SNAIL_SUBMIT_NOTE_JAVA_VERSION, newer_line, NULL);

  return notes;
}

static void
add_once (GArray *notes, SnailSubmitNoteKind kind, const char *line)
{
  if (snail_submit_notes_find (notes, kind) == NULL)
    add (notes, kind, (int) CLAMP (g_ascii_strtoll (line, NULL, 10), 0, G_MAXINT), NULL);
}

void
snail_submit_notes_add_run (GArray *notes, const SnailProcessResult *result)
{
  for (SnailLine line = SNAIL_LINE_INIT (result->events); snail_line_next (&line);)
    {
      if (g_str_has_prefix (line.start, "reads "))
        add_once (notes, SNAIL_SUBMIT_NOTE_INPUT_FILE, line.start + strlen ("reads "));
      else if (g_str_has_prefix (line.start, "writes "))
        add_once (notes, SNAIL_SUBMIT_NOTE_OUTPUT_FILE, line.start + strlen ("writes "));
    }

  if (snail_output_has_empty_line (result->output))
    add_once (notes, SNAIL_SUBMIT_NOTE_BLANK_LINES, "0");
}

#include "snail-mistake-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-listing.h"

/* More would bury the rest of the report. */
#define MAX_MISTAKES_WITH_CODE 3

static void
add_code (GPtrArray *sections, const char *lead, const char *code)
{
  SnailSection *section = snail_section_continue (sections, SNAIL_SECTION_CODE, g_strdup (lead));
  g_auto (GStrv) lines = g_strsplit (code, "\n", 0);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      snail_section_add (section, "%s", *line);
}

/* What is not reset between cases is a line in the wrong place, and no listing has that bug. */
static void
show_misplaced_line (GPtrArray *sections, SnailMistake mistake, const SnailProgramSpec *spec)
{
  const SnailLanguageTraits *language = snail_language_get_traits (spec->language);
  g_autoptr (GString) line = g_string_new (snail_mistake_get_traits (mistake)->missing_line);
  g_autofree char *first = g_strdup_printf ("%" PRId64, spec->spiral.first);

  g_string_replace (line, "$clear_array", language->clear_array, 0);
  g_string_replace (line, "$first", first, 0);
  add_code (sections, _ ("For example, a line like this is missing at the start of each case:"),
            g_string_append (line, language->statement_end)->str);
}

static void
show_bug (GPtrArray *sections, const SnailLoopShape *shape, SnailProgramSpec spec)
{
  SnailLanguage only = snail_mistake_get_traits (shape->mistake)->language;
  g_autoptr (SnailListing) listing = NULL;

  if (snail_mistake_spans_cases (shape->mistake))
    {
      show_misplaced_line (sections, shape->mistake, &spec);
      return;
    }

  spec.mistake = shape->mistake;
  spec.shape = shape;
  if (only != SNAIL_LANGUAGE_NONE)
    spec.language = only;

  listing = snail_listing_new (&spec, NULL);
  if (listing == NULL)
    return;

  add_code (sections, _ ("For example:"), snail_listing_get_bug (listing));
  add_code (sections, _ ("Fixed:"), snail_listing_get_fix (listing));
}

static SnailProgramSpec
choose_spec (const SnailReport *report, const SnailDialect *dialect)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  SnailProgramSpec spec = { worst != NULL ? worst->spiral : report->variant,
                            .language = report->crash.language, .names = dialect->names };

  if (worst == NULL)
    spec.spiral.rows = spec.spiral.cols = MAX (report->crashed_case.size, 1);
  if (spec.language == SNAIL_LANGUAGE_NONE)
    spec.language =
        dialect->language != SNAIL_LANGUAGE_NONE ? dialect->language : SNAIL_DEFAULT_LANGUAGE;

  return spec;
}

static const char *
introduce (const SnailReport *report)
{
  guint count = report->mistakes->len;

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    return _ ("The error does not show its cause. Many bugs give it, but check for these:");

  return ngettext (
      "One program that prints the same has this mistake. Yours may have another:",
      "Programs with any one of these mistakes print the same. Yours may have another:", count);
}

void
snail_report_explain_mistakes (GPtrArray *sections,
                               const SnailReport *report,
                               const SnailDialect *dialect)
{
  const GPtrArray *mistakes = report->mistakes;
  gboolean has_code = mistakes->len <= MAX_MISTAKES_WITH_CODE;
  SnailSection *section = NULL;

  if (report->fits_constant_turning)
    snail_section_add (
        snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), "%s",
        _ ("A walk that turns at every step prints the same. Check whether your test for turning can ever say to go straight."));

  for (guint i = 0; i < mistakes->len; i++)
    {
      const SnailLoopShape *shape = snail_report_get_mistake (report, i);
      const SnailChoice *choice = snail_mistake_get_choice (shape->mistake);

      if (section == NULL || has_code)
        section = snail_section_start (sections, SNAIL_SECTION_LIST,
                                       i == 0 ? g_strdup (introduce (report)) : NULL);

      snail_section_add (section, "%s (%s): %s %s", _ (choice->label), choice->name,
                         snail_mistake_get_cause (shape->mistake),
                         snail_mistake_get_fix (shape->mistake));
      if (has_code)
        show_bug (sections, shape, choose_spec (report, dialect));
    }
}

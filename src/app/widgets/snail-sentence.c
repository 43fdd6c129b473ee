#include "snail-sentence.h"

#include "snail-label.h"
#include "snail-run-messages.h"

/* Such as "a[0][1]". */
#define CELL "\\w(?:\\[-?\\d{1,4}\\]){2}"

GtkWidget *
snail_sentence_new (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  snail_label_set_sentences (GTK_LABEL (label), text);
  return label;
}

static void
keep_cells_whole (PangoAttrList *attributes, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (CELL, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (g_match_info_fetch_pos (match, 0, &start, &end))
      snail_add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), start, end);
}

void
snail_label_set_sentences (GtkLabel *label, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (SNAIL_CODE_IN_SENTENCE, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GString) shown = g_string_new (NULL);
  int copied = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start, end;
      gsize from;

      g_match_info_fetch_pos (match, 1, &start, &end);
      g_string_append_len (shown, text + copied, start - 1 - copied);
      from = shown->len;
      g_string_append_len (shown, text + start, end - start);
      snail_add_attribute (attributes, pango_attr_family_new ("Monospace"), from, shown->len);
      snail_add_attribute (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD), from, shown->len);
      snail_add_attribute (attributes, pango_attr_scale_new (0.92), from, shown->len);
      copied = end + 1;
    }

  g_string_append (shown, text + copied);
  snail_add_attribute (attributes, pango_attr_insert_hyphens_new (FALSE), 0, shown->len);
  keep_cells_whole (attributes, shown->str);
  gtk_label_set_text (label, shown->str);
  gtk_label_set_attributes (label, attributes);
}

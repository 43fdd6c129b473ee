#include "snail-problem-row.h"

#include "snail-widgets.h"

/* Custom cannot be chosen, so it is in the list only while it is true. */
static void
show_problem_cb (SnailDocument *document, GParamSpec *pspec, AdwComboRow *row)
{
  SnailProblem problem = snail_document_get_problem (document);
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (row));
  gboolean has_custom = gtk_string_list_get_string (labels, SNAIL_PROBLEM_CUSTOM) != NULL;

  if (snail_problem_is_custom (problem) && !has_custom)
    gtk_string_list_append (labels, snail_problem_get_label (problem));

  adw_combo_row_set_selected (row, problem);

  if (!snail_problem_is_custom (problem) && has_custom)
    gtk_string_list_remove (labels, SNAIL_PROBLEM_CUSTOM);
}

static void
chosen_cb (AdwComboRow *row, GParamSpec *pspec, SnailDocument *document)
{
  guint position = adw_combo_row_get_selected (row);

  if (position != snail_document_get_problem (document))
    g_object_set (document, "problem", position, NULL);
}

void
snail_problem_row_bind (AdwComboRow *row, SnailDocument *document)
{
  snail_combo_row_set_choices (row, snail_problems);
  show_problem_cb (document, NULL, row);

  g_signal_connect_object (document, "notify::problem", G_CALLBACK (show_problem_cb), row, 0);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (chosen_cb), document, 0);
}

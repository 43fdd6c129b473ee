#include "snail-problem-choice.h"

#include <glib/gi18n.h>

#include "snail-accessible.h"

static const char *const input_hints[] = {
  [SNAIL_JUDGE_FORM_CASES] = N_ ("Optional: the number of cases, then each N"),
  [SNAIL_JUDGE_FORM_POSITION] = N_ ("An odd N, then the number to find"),
  [SNAIL_JUDGE_FORM_SEAT] = N_ ("The columns and the rows, then the number to find"),
};

void
snail_offer_problems (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const SnailChoice *choice = snail_problems; choice->name != NULL; choice++)
    {
      g_autofree char *action = g_strconcat ("win.problem::", choice->name, NULL);

      g_menu_append (menu, _ (choice->label), action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
snail_show_problem (GtkMenuButton *button, SnailInputPane *input, SnailProblem problem)
{
  gtk_menu_button_set_label (button, snail_problem_get_label (problem));
  snail_fix_button_names (button);
  g_object_set (input, "placeholder", _ (input_hints[snail_problem_get_form (problem)]), NULL);
}

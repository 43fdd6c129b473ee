#include "snail-verdict-view.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-case-rows.h"
#include "snail-run-messages.h"
#include "snail-sentence.h"

#define GAP 9

struct _SnailVerdictView
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *headline;
  GtkFlowBox *cases;
  GtkListBox *findings; /* The stages, and then the notes. */
  GtkSizeGroup *titles;

  SnailRunSession *session;
};

G_DEFINE_FINAL_TYPE (SnailVerdictView, snail_verdict_view, ADW_TYPE_BIN)

typedef struct
{
  const char *icon_name;
  const char *css_class;
  const char *name;
} Badge;

static const Badge state_badges[] = {
  [SNAIL_STATE_UNKNOWN] = { "dialog-question-symbolic", "dim-label", NC_ ("stage", "Not known") },
  [SNAIL_STATE_RIGHT] = { "object-select-symbolic", "success", NC_ ("stage", "Right") },
  [SNAIL_STATE_WRONG] = { "window-close-symbolic", "error", NC_ ("stage", "Wrong") },
};

static const Badge note_badge = { "dialog-warning-symbolic", "warning" };

static GtkWidget *
make_icon (Badge badge)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", badge.icon_name, "css-classes",
                       (const char *[]){ badge.css_class, NULL }, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
add_case (SnailVerdictView *self, const SnailTestCase *test_case)
{
  SnailStageState state = !test_case->was_tried                         ? SNAIL_STATE_UNKNOWN
                          : test_case->verdict == SNAIL_VERDICT_CORRECT ? SNAIL_STATE_RIGHT
                                                                        : SNAIL_STATE_WRONG;
  g_autofree char *name = snail_test_case_get_name (test_case->input);
  g_autofree char *size =
      snail_judge_input_has_cases (test_case->input)
          ? g_strdup_printf ("%" PRId64, (gint64) test_case->spiral.rows)
          : g_strdelimit (g_strchomp (snail_judge_input_to_text (test_case->input)), "\n", ' ');
  g_autofree char *tip = g_strdup_printf (
      "%s: %s", name,
      test_case->was_tried ? snail_verdict_get_label (test_case->verdict) : _ ("Not tried"));
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", tip, NULL);

  gtk_box_append (GTK_BOX (box), gtk_label_new (size));
  gtk_box_append (GTK_BOX (box), make_icon (state_badges[state]));
  gtk_widget_add_css_class (chip, snail_stage_states[state].name);
  snail_set_accessible_label (chip, tip);
  gtk_flow_box_append (self->cases, chip);
}

static GtkWidget *
add_finding (SnailVerdictView *self, Badge badge, const char *title, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, GAP);
  GtkWidget *head = g_object_new (GTK_TYPE_BOX, "spacing", GAP, "valign", GTK_ALIGN_START, NULL);
  GtkWidget *label = gtk_label_new (title);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class (label, "stressed");
  gtk_box_append (GTK_BOX (head), make_icon (badge));
  gtk_box_append (GTK_BOX (head), label);
  gtk_size_group_add_widget (self->titles, head);
  gtk_box_append (GTK_BOX (box), head);
  gtk_box_append (GTK_BOX (box), snail_sentence_new (text));
  gtk_list_box_append (self->findings, row);
  return row;
}

static void
add_stage (SnailVerdictView *self, const SnailTestRun *run, SnailStage stage)
{
  SnailStageState state = snail_test_run_get_state (run, stage);
  g_autofree char *text = snail_test_run_describe_stage (run, stage);
  g_autofree char *name = g_strdup_printf ("%s: %s", _ (snail_stages[stage].label),
                                           g_dpgettext2 (NULL, "stage", state_badges[state].name));
  GtkWidget *row = add_finding (self, state_badges[state], _ (snail_stages[stage].label), text);

  g_object_set (row, "activatable", run->executions[stage] != NULL, "selectable",
                state == SNAIL_STATE_WRONG, NULL);
  snail_set_accessible_label (row, name);
}

static void
add_note (SnailVerdictView *self, const SnailTestRun *run, const SnailSubmitNote *note)
{
  g_autofree char *text = snail_submit_note_describe (note, run->problem);
  GtkWidget *row = add_finding (self, note_badge, _ ("Note"), text);

  g_object_set (row, "activatable", note->line > 0, "selectable", FALSE, NULL);
  snail_set_accessible_label (row, text);
  if (note->line > 0)
    g_object_set (row, "action-target", g_variant_new_int32 (note->line), "action-name",
                  "win.show-line", NULL);
}

static void
clear (SnailVerdictView *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->cases))) != NULL)
    gtk_flow_box_remove (self->cases, child);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->findings))) != NULL)
    gtk_list_box_remove (self->findings, child);
}

static void
session_changed_cb (SnailVerdictView *self)
{
  const SnailTestRun *run = snail_run_session_get_test_run (self->session);
  g_autofree char *headline = NULL;
  gboolean has_run;

  clear (self);
  if (run == NULL)
    return;

  headline = snail_test_run_get_headline (run);
  gtk_label_set_text (self->headline, headline);
  snail_show_verdict_icon (self->icon, run->verdict);

  has_run = run->verdict != SNAIL_VERDICT_NOT_COMPILED;
  for (guint i = 0; has_run && i < run->cases->len; i++)
    add_case (self, snail_test_run_get_case (run, i));
  for (SnailStage stage = 0; has_run && stage < SNAIL_N_STAGES; stage++)
    add_stage (self, run, stage);
  for (guint i = 0; i < run->notes->len; i++)
    add_note (self, run, &g_array_index (run->notes, SnailSubmitNote, i));
  gtk_flow_box_set_max_children_per_line (self->cases, MAX (run->cases->len, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->cases), has_run);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), has_run || run->notes->len > 0);
}

static void
stepper_moved_cb (SnailVerdictView *self)
{
  SnailStage stage = snail_run_session_get_shown_stage (self->session);
  guint index = snail_run_session_get_shown_case (self->session);
  GtkFlowBoxChild *chip = index < SNAIL_MAX_TEST_CASES
                              ? gtk_flow_box_get_child_at_index (self->cases, (int) index)
                              : NULL;

  gtk_list_box_select_row (
      self->findings,
      stage < SNAIL_N_STAGES ? gtk_list_box_get_row_at_index (self->findings, (int) stage) : NULL);
  gtk_flow_box_unselect_all (self->cases);
  if (chip != NULL)
    gtk_flow_box_select_child (self->cases, chip);
}

static void
case_activated_cb (SnailVerdictView *self, GtkFlowBoxChild *chip)
{
  snail_run_session_show_case (self->session, gtk_flow_box_child_get_index (chip));
}

static void
finding_activated_cb (SnailVerdictView *self, GtkListBoxRow *row)
{
  if (gtk_list_box_row_get_index (row) < SNAIL_N_STAGES)
    snail_run_session_show_stage (self->session, gtk_list_box_row_get_index (row));
}

static void
snail_verdict_view_dispose (GObject *object)
{
  g_clear_object (&SNAIL_VERDICT_VIEW (object)->session);

  G_OBJECT_CLASS (snail_verdict_view_parent_class)->dispose (object);
}

static void
snail_verdict_view_class_init (SnailVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_verdict_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailVerdictView, icon);
  gtk_widget_class_bind_template_child (widget_class, SnailVerdictView, headline);
  gtk_widget_class_bind_template_child (widget_class, SnailVerdictView, cases);
  gtk_widget_class_bind_template_child (widget_class, SnailVerdictView, findings);
  gtk_widget_class_bind_template_child (widget_class, SnailVerdictView, titles);
  gtk_widget_class_bind_template_callback (widget_class, case_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, finding_activated_cb);
}

static void
snail_verdict_view_init (SnailVerdictView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_verdict_view_bind (SnailVerdictView *self, SnailRunSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snail_run_session_get_stepper (session), "moved",
                           G_CALLBACK (stepper_moved_cb), self, G_CONNECT_SWAPPED);
}

#pragma once

#include "snail-check-window.h"
#include "snail-expected-view.h"
#include "snail-exporter.h"
#include "snail-report-view.h"
#include "snail-text-source.h"
#include "snail-toast.h"
#include "snail-trial-view.h"

struct _SnailCheckWindow
{
  AdwApplicationWindow parent_instance;

  GtkMenuButton *problem_button;
  GtkWidget *run_button;
  GtkWidget *stop_button;
  GtkRevealer *variant_bar;
  GtkLabel *variant_label;
  GtkRevealer *rerun_bar;
  GtkLabel *rerun_label;
  SnailToast *toast;
  GtkPaned *paned;
  SnailTextSource *answer_source;
  GtkWidget *stop_box;
  GtkLabel *caption;
  GtkLabel *variables;
  SnailTextSource *input_source;
  GtkSwitch *console_switch;
  AdwViewStack *pages;
  GtkStack *verdicts;
  SnailReportView *report_view;
  SnailTrialView *trial_view;
  SnailExpectedView *expected_view;
  SnailExporter *exporter;

  SnailDocument *document;
  gboolean has_program;
  guint pause_id;
  GCancellable *checking; /* NULL while no check runs. */
  char *earlier_input;    /* A GRefString, from “Use Test Input” until there is a new answer. */
};

void snail_check_window_add_actions (SnailCheckWindow *self);
void snail_check_window_update_actions (SnailCheckWindow *self);

/* Without its input. */
SnailQuestion snail_check_window_get_question (SnailCheckWindow *self);

/* snail-check-window-program.c */
void snail_check_window_follow_program (SnailCheckWindow *self);
void snail_check_window_show_stop (SnailCheckWindow *self);

/* The same, and it takes the cursor to a line that did not compile. */
void snail_check_window_follow_run (SnailCheckWindow *self);
void snail_check_window_run (SnailCheckWindow *self);

#pragma once

#include "snail-check-window.h"
#include "snail-expected-view.h"
#include "snail-exporter.h"
#include "snail-input-pane.h"
#include "snail-report-view.h"
#include "snail-toast.h"
#include "snail-variant-bar.h"

struct _SnailCheckWindow
{
  AdwApplicationWindow parent_instance;

  GtkMenuButton *problem_button;
  SnailVariantBar *variant_bar;
  GtkRevealer *program_bar;
  GtkRevealer *rerun_bar;
  GtkLabel *rerun_label;
  SnailToast *toast;
  SnailInputPane *answer_pane;
  SnailInputPane *input_pane;
  GtkSwitch *console_switch;
  AdwViewStack *pages;
  SnailReportView *report_view;
  SnailExpectedView *expected_view;
  SnailExporter *exporter;

  SnailDocument *document;
  gboolean is_awaiting_paste;
  guint pause_id;
  GCancellable *checking; /* NULL while no check runs. */
  char *earlier_input;    /* A GRefString, from “Use Test Input” until there is a new answer. */
};

void snail_check_window_add_actions (SnailCheckWindow *self);
void snail_check_window_update_actions (SnailCheckWindow *self);

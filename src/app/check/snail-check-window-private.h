#pragma once

#include "snail-check-window.h"
#include "snail-expected-view.h"
#include "snail-exporter.h"
#include "snail-report-view.h"
#include "snail-text-source.h"
#include "snail-toast.h"

struct _SnailCheckWindow
{
  AdwApplicationWindow parent_instance;

  GtkMenuButton *problem_button;
  GtkRevealer *variant_bar;
  GtkLabel *variant_label;
  GtkRevealer *rerun_bar;
  GtkLabel *rerun_label;
  SnailToast *toast;
  SnailTextSource *answer_source;
  SnailTextSource *input_source;
  GtkSwitch *console_switch;
  AdwViewStack *pages;
  SnailReportView *report_view;
  SnailExpectedView *expected_view;
  SnailExporter *exporter;

  SnailDocument *document;
  guint pause_id;
  GCancellable *checking; /* NULL while no check runs. */
  char *earlier_input; /* A GRefString, from “Use N = 1 to 10” until there is a new answer. */
};

void snail_check_window_add_actions (SnailCheckWindow *self);
void snail_check_window_update_actions (SnailCheckWindow *self);

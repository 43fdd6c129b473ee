/* Shows a checker's report: the verdict, the cases, and the explanation of the chosen one. */

#pragma once

#include <adwaita.h>

#include "snail-check-task.h"
#include "snail-document.h"

#define SNAIL_TYPE_REPORT_VIEW (snail_report_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailReportView, snail_report_view, SNAIL, REPORT_VIEW, AdwBin)

void snail_report_view_set_document (SnailReportView *self, SnailDocument *document);

/* Takes over @task. If it has no report, shows its error, or else how to begin. */
void snail_report_view_show (SnailReportView *self, SnailCheckTask *task);

/* The chosen case's comparison as a PNG, or NULL if there is no case. */
SnailJob *snail_report_view_make_job (SnailReportView *self);

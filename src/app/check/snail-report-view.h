/* Shows a checker's report: the cases, and the chosen one beside the grid it should be. */

#pragma once

#include <adwaita.h>

#include "snail-check.h"
#include "snail-document.h"

#define SNAIL_TYPE_REPORT_VIEW (snail_report_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailReportView, snail_report_view, SNAIL, REPORT_VIEW, AdwBin)

void snail_report_view_set_document (SnailReportView *self, SnailDocument *document);

/* Takes over @report. Without one, shows @problem, or else how to begin. */
void snail_report_view_show (SnailReportView *self, SnailReport *report, const char *problem);

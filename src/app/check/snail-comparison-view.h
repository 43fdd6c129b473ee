/* A case beside the grid that it should be, with buttons to copy and export the picture. */

#pragma once

#include <adwaita.h>

#include "snail-case.h"

#define SNAIL_TYPE_COMPARISON_VIEW (snail_comparison_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailComparisonView, snail_comparison_view, SNAIL, COMPARISON_VIEW, AdwBin)

GtkWidget *snail_comparison_view_new (SnailCase *test_case, int index_base);

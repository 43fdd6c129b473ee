/* The right output for a judge input, ready to copy or save. */

#pragma once

#include <adwaita.h>

#include "snail-spiral.h"

#define SNAIL_TYPE_EXPECTED_VIEW (snail_expected_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailExpectedView, snail_expected_view, SNAIL, EXPECTED_VIEW, AdwBin)

/* Without @sizes, shows @problem, or else how to begin. */
void snail_expected_view_show (SnailExpectedView *self,
                               GArray *sizes,
                               const SnailSpiral *variant,
                               const char *problem);

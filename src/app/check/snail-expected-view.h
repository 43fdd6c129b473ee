/* The right output for a judge input, ready to copy or save. */

#pragma once

#include <adwaita.h>

#include "snail-job.h"

#define SNAIL_TYPE_EXPECTED_VIEW (snail_expected_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailExpectedView, snail_expected_view, SNAIL, EXPECTED_VIEW, AdwBin)

/* Without @input, shows @problem, or else how to begin. */
void snail_expected_view_show (SnailExpectedView *self,
                               SnailJudgeInput *input,
                               const SnailSpiral *variant,
                               const char *problem);

/* The whole output as text, or NULL if there is none. */
SnailJob *snail_expected_view_make_job (SnailExpectedView *self);

/* Names the bug by running the classic mistakes, in every shape in which people write them. */

#pragma once

#include "snail-report.h"

/* Lists the mistakes that fit a finished report, and sets how far the walk was right by them. */
void snail_diagnose (SnailReport *report, const SnailCheckOptions *options);

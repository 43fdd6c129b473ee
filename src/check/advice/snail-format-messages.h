/* What is wrong with the format of an answer, in words. */

#pragma once

#include "snail-case.h"
#include "snail-section.h"

/* The worst of them. @test_case is the one that has them, or NULL. */
char *snail_faults_sum_up (const SnailFaults *faults, const SnailCase *test_case);

/* Adds each of them with its lines and its fix. */
void snail_advice_explain_format (GPtrArray *sections, const SnailFaults *faults);

/* What is wrong with the format of an answer, in words. */

#pragma once

#include "snail-case.h"
#include "snail-section.h"

/* The worst of them. @test_case is the one that has them, or NULL. */
char *snail_format_errors_summarize (const SnailFormatErrors *format_errors,
                                     const SnailCase *test_case);

/* Adds each of them with its lines and its fix. */
void snail_format_errors_explain (GPtrArray *sections, const SnailFormatErrors *format_errors);

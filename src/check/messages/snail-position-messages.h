/* The position of a number, or its seat, in words. */

#pragma once

#include "snail-report.h"
#include "snail-section.h"

char *snail_position_summarize (const SnailPosition *position);
void snail_position_explain (SnailSection *section, const SnailPosition *position);

char *snail_seat_summarize (const SnailSeat *seat, SnailVerdict verdict);
void snail_seat_explain (SnailSection *section, const SnailSeat *seat);

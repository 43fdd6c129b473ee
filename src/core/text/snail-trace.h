#pragma once

#include "snail-spiral.h"
#include "snail-writer.h"

/* Writes the walk as tab-separated lines, one per step, under a header. */
void snail_trace_write (const SnailSpiral *spiral, int index_base, SnailWriter *writer);

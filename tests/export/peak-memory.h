#pragma once

#include <glib.h>

/* The most memory that this process has held at once. */
gint64 measure_peak_kib (void);

#include <sys/resource.h>

#include "peak-memory.h"

gint64
measure_peak_kib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

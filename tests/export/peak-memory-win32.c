#include <windows.h>

#include <psapi.h>

#include "peak-memory.h"

gint64
measure_peak_kib (void)
{
  PROCESS_MEMORY_COUNTERS counters;

  g_assert_true (GetProcessMemoryInfo (GetCurrentProcess (), &counters, sizeof counters));
  g_assert_cmpuint (counters.PeakWorkingSetSize, >, 0);
  return (gint64) (counters.PeakWorkingSetSize / 1024);
}

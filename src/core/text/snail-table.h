/* The matrix as text. */

#pragma once

#include "snail-simulation.h"
#include "snail-writer.h"

typedef struct _SnailTableStyle SnailTableStyle;

extern const SnailTableStyle snail_table_plain;
extern const SnailTableStyle snail_table_aligned;
extern const SnailTableStyle snail_table_tsv;
extern const SnailTableStyle snail_table_csv;
extern const SnailTableStyle snail_table_json;
extern const SnailTableStyle snail_table_markdown;
extern const SnailTableStyle snail_table_latex;

void
snail_table_write (const SnailSpiral *spiral, const SnailTableStyle *style, SnailWriter *writer);

/* Tells which numbers a quiz hides. They are written as "?", or in JSON as null. */
typedef struct
{
  gboolean (*hides) (gconstpointer data, gint64 number);
  gconstpointer data;
} SnailTableMask;

/* What @simulation has written by @step, with the style's blank in the other cells. At its last
 * step, that is what it would print, so that no cell is blank. @mask may be NULL. */
void snail_table_write_simulation (const SnailSimulation *simulation,
                                   gint64 step,
                                   const SnailTableMask *mask,
                                   const SnailTableStyle *style,
                                   SnailWriter *writer);

/* An explanation is a list of sections, which the window and the command line only lay out. */

#pragma once

#include <glib.h>

typedef enum
{
  SNAIL_SECTION_TEXT,       /* Sentences, one to a line. */
  SNAIL_SECTION_LIST,       /* Items, which the caller gives bullets. */
  SNAIL_SECTION_CODE,       /* Lines of a program or of its error message. */
  SNAIL_SECTION_COMPARISON, /* No words: the found and the expected grid belong here. */
} SnailSectionKind;

typedef struct
{
  SnailSectionKind kind;
  gboolean continues; /* It belongs with the section before it, so no gap parts them. */
  char *lead;         /* The line that introduces a list or code, or NULL. */
  GPtrArray *lines;
} SnailSection;

GPtrArray *snail_sections_new (void);
void snail_sections_drop_empty (GPtrArray *sections);

/* Each adds a section to @sections, and takes over @lead. The second leaves no gap above it. */
SnailSection *snail_section_start (GPtrArray *sections, SnailSectionKind kind, char *lead);
SnailSection *snail_section_continue (GPtrArray *sections, SnailSectionKind kind, char *lead);

void snail_section_add (SnailSection *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Ends a list of which @n_left_out items were not written. */
char *snail_end_list (const char *items, gint64 n_left_out);

/* Such as "1–3, 8", for an array of guint in any order. */
char *snail_join_ranges (const GArray *lines);

/* Makes a summary, which is written to follow a verdict, into a line of its own. */
char *snail_capitalize (const char *summary);

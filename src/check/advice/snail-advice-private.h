/* Each part of a report has a file that puts it into words. */

#pragma once

#include "snail-advice.h"

/* Starts a section at the end of @sections, and takes over @lead. */
SnailSection *snail_sections_start (GPtrArray *sections, SnailSectionKind kind, char *lead);

/* The same, with no gap above it. */
SnailSection *snail_sections_continue (GPtrArray *sections, SnailSectionKind kind, char *lead);

GPtrArray *snail_sections_new (void);
void snail_sections_drop_empty (GPtrArray *sections);

void snail_section_add (SnailSection *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Ends a list of which @n_left_out items were not written. */
char *snail_advice_end_list (const char *items, gint64 n_left_out);

/* Such as "1–3, 8", for an array of guint in any order. */
char *snail_advice_join_lines (const GArray *lines);

char *snail_advice_sum_up_numbers (const SnailCase *test_case, int index_base);
void snail_advice_explain_walk (GPtrArray *sections,
                                const SnailCase *test_case,
                                gboolean is_named,
                                int index_base);
void snail_advice_list_cells (GPtrArray *sections, const SnailCase *test_case, int index_base);

char *snail_advice_sum_up_position (const SnailPosition *position);
void snail_advice_explain_position (SnailSection *section, const SnailPosition *position);

char *snail_advice_sum_up_seat (const SnailSeat *seat, SnailVerdict verdict);
void snail_advice_explain_seat (SnailSection *section, const SnailSeat *seat);

/* @test_case is the one that has the faults, or NULL. */
char *snail_advice_sum_up_format (const SnailFaults *faults, const SnailCase *test_case);
void snail_advice_explain_format (GPtrArray *sections, const SnailFaults *faults);
void snail_advice_list_skipped (SnailSection *section, const SnailReport *report);

char *snail_advice_sum_up_crash (const SnailReport *report);
void snail_advice_explain_crash (GPtrArray *sections, const SnailReport *report);

void snail_advice_explain_mistakes (GPtrArray *sections,
                                    const SnailReport *report,
                                    const SnailDialect *dialect);

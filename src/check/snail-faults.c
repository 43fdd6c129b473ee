#include "snail-faults.h"

void
snail_faults_add (SnailFaults *self, SnailFaultKind kind, gint64 line)
{
  SnailFault *fault = &self->of_kind[kind];

  if (fault->n_lines == 0 || line < fault->first_line)
    fault->first_line = line;
  fault->n_lines += line != fault->latest_line;
  fault->latest_line = line;
}

void
snail_faults_merge (SnailFaults *self, const SnailFaults *later)
{
  for (int kind = 0; kind < SNAIL_N_FAULT_KINDS; kind++)
    {
      const SnailFault *fault = &later->of_kind[kind];

      if (fault->n_lines > 0)
        {
          snail_faults_add (self, kind, fault->first_line);
          self->of_kind[kind].n_lines += fault->n_lines - 1;
          self->of_kind[kind].latest_line = fault->latest_line;
        }
    }
}

void
snail_faults_add_rows (SnailFaults *self, SnailFaultKind kind, const SnailAnswer *answer)
{
  for (guint row = 0; row < answer->rows->len; row++)
    snail_faults_add (self, kind, snail_answer_get_row (answer, row).line);
}

SnailFaultKind
snail_faults_get_worst (const SnailFaults *self)
{
  SnailFaultKind kind = 0;

  while (kind < SNAIL_N_FAULT_KINDS - 1 && self->of_kind[kind].n_lines == 0)
    kind++;

  return kind;
}

gint64
snail_faults_get_line (const SnailFaults *self)
{
  return self->of_kind[snail_faults_get_worst (self)].first_line;
}

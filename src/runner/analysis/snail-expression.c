#include "snail-expression.h"

#include <inttypes.h>
#include <string.h>

#define MAX_NESTING 16
#define MAX_VALUE 1000000000
#define MAX_SHOWN_VALUES 6

typedef enum
{
  VALUE_NUMBER,
  VALUE_TRUTH,
  VALUE_WORD, /* A string or None, which can only be compared. */
  VALUE_LIST,
  VALUE_ARRAY,
  VALUE_ROW,
} ValueKind;

/* The part that settles a value's truth, with the reads that it made. */
typedef struct
{
  guint event;
  SnailTestPart part;
  guint first_read;
  guint end_read;
} Decider;

typedef struct
{
  ValueKind kind;
  gint64 number;
  const char *text; /* Of a word or a list. */
  int array;
  Decider decider; /* Its event is 0 unless that is less than the whole. */
  gboolean is_logic;
} Value;

/* A relation is the set of these for which it holds. */
enum
{
  LESS = 1 << 0,
  EQUAL = 1 << 1,
  GREATER = 1 << 2,
};

typedef struct
{
  guint event;
  const char *text;
} Read;

/* What the evaluation of a statement and of the helpers that it calls gathers. */
typedef struct
{
  const SnailEvents *events;
  GStringChunk *strings;
  GArray *reads;
  GArray *subscripts;
  int nesting;
  gboolean is_unsure;
  gboolean has_side_effect;
  gboolean has_missed; /* The last subscript was out of range. */
} Context;

typedef struct
{
  Context *context;
  const SnailSubmission *submission;
  guint event;
  gboolean has_run; /* The variables are those that the statement has left. */
  const char *p;
  const char *end;
  GArray *parts;  /* Or NULL. */
  guint returned; /* The event at which the last call came back. */
  int n_skipping; /* While it is not 0, the text is only parsed. */
} Parser;

static void
context_clear (Context *self)
{
  g_string_chunk_free (self->strings);
  g_array_unref (self->reads);
  g_array_unref (self->subscripts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Context, context_clear)

static Context
make_context (const SnailEvents *events)
{
  return (Context){ events, g_string_chunk_new (256), g_array_new (FALSE, FALSE, sizeof (Read)),
                    g_array_new (FALSE, FALSE, sizeof (SnailSubscript)) };
}

static Parser
make_parser (Context *context, guint event, SnailCodeSpan span)
{
  const SnailSubmission *submission = context->events->submission;

  return (Parser){ context,
                   submission,
                   event,
                   .p = submission->code + span.start,
                   submission->code + span.end,
                   .returned = event };
}

/* Tokens */

static int
get_offset (const Parser *self)
{
  return (int) (self->p - self->submission->code);
}

static int
skip_blanks (Parser *self)
{
  self->p = MIN (self->p + strspn (self->p, " \t\n\\"), self->end);
  return get_offset (self);
}

static gboolean
sees (Parser *self, const char *token)
{
  skip_blanks (self);
  return !self->context->is_unsure && self->p + strlen (token) <= self->end &&
         g_str_has_prefix (self->p, token) &&
         (!g_ascii_isalpha (token[0]) || snail_code_measure_name (self->p) == strlen (token));
}

static gboolean
take (Parser *self, const char *token)
{
  gboolean is_there = sees (self, token);

  self->p += is_there ? strlen (token) : 0;
  return is_there;
}

static void
expect (Parser *self, const char *token)
{
  self->context->is_unsure |= !take (self, token);
}

static SnailCodeSpan
end_span (const Parser *self, int start)
{
  int end = get_offset (self);

  while (end > start && g_ascii_isspace (self->submission->code[end - 1]))
    end--;

  return (SnailCodeSpan){ start, end };
}

static const char *
keep (Parser *self, char *owned)
{
  g_autofree char *text = owned;

  return g_string_chunk_insert (self->context->strings, text);
}

/* Values */

/* Text that is only parsed need have no value. */
static Value
give_up (Parser *self)
{
  self->context->is_unsure |= self->n_skipping == 0;
  return (Value){ VALUE_NUMBER };
}

static Value
require (Parser *self, gboolean holds, Value value)
{
  return holds ? value : give_up (self);
}

static Value
make_number (Parser *self, gint64 number)
{
  return require (self, ABS (number) <= MAX_VALUE, (Value){ VALUE_NUMBER, number });
}

static gint64
get_number (Parser *self, Value value)
{
  return require (self, value.kind <= VALUE_TRUTH, value).number;
}

static gboolean
is_true (Parser *self, Value value)
{
  if (value.kind == VALUE_WORD)
    return value.text[0] != 'N' && strlen (value.text) > 2;

  return get_number (self, value) != 0;
}

static Value
parse_value (Parser *self, const char *text)
{
  const SnailLanguageTraits *traits =
      snail_language_get_traits (self->submission->toolchain->language);
  gint64 number = 0;

  if (text == NULL)
    return give_up (self);
  if (g_str_equal (text, traits->truths[FALSE]) || g_str_equal (text, traits->truths[TRUE]))
    return (Value){ VALUE_TRUTH, g_str_equal (text, traits->truths[TRUE]), text };
  if (text[0] == '\'' || g_str_equal (text, "None"))
    return (Value){ VALUE_WORD, .text = text };
  if (text[0] == '[' || text[0] == '(')
    return (Value){ VALUE_LIST, .text = text };
  if (text[0] == '#' &&
      g_ascii_string_to_signed (text + 1, 10, 1, self->context->events->arrays->len, &number, NULL))
    return require (self, number < self->context->events->arrays->len,
                    (Value){ VALUE_ARRAY, .array = (int) number });

  /* A leading zero may mean octal. */
  if ((text[0] == '0' && text[1] != '\0') ||
      !g_ascii_string_to_signed (text, 10, -MAX_VALUE, MAX_VALUE, &number, NULL))
    return give_up (self);

  return (Value){ VALUE_NUMBER, number, text };
}

/* Returns the length of a list, and the text of its item at @index if it has one. */
static gint64
split_list (Parser *self, const char *list, gint64 index, const char **item)
{
  gint64 length = 0;

  for (const char *p = list + 1, *end; strchr (")]", *p) == NULL; p = end + strspn (end, ", "))
    {
      end = snail_code_find (p, ",");
      if (length++ == index)
        *item = keep (self, g_strndup (p, end - p));
    }

  return length;
}

static gint64
measure (Parser *self, Value value)
{
  SnailCell size = snail_events_get_array (self->context->events, value.array)->size;
  gint64 length = value.kind == VALUE_LIST  ? split_list (self, value.text, -1, NULL)
                  : value.kind == VALUE_ROW ? size.col
                                            : size.row;

  return require (self, length > 0, (Value){ VALUE_NUMBER, length }).number;
}

static void
note_read (Parser *self, int start, Value value)
{
  g_autofree char *name = snail_submission_quote (self->submission, end_span (self, start));

  if (self->n_skipping == 0 && value.kind <= VALUE_WORD && value.text != NULL)
    g_array_append_vals (
        self->context->reads,
        &(Read){ self->event, keep (self, g_strconcat (name, " = ", value.text, NULL)) }, 1);
}

/* Returns the index from the start, or -1 if it is out of range. */
static gint64
wrap (const Parser *self, gint64 index, gint64 length)
{
  if (index < 0 && snail_language_get_traits (self->submission->toolchain->language)->wraps)
    index += length;

  return index >= 0 && index < length ? index : -1;
}

/* NOLINTBEGIN(misc-no-recursion): expressions nest, up to MAX_NESTING. */
static Value read_or (Parser *self);

static Value
read_inner (Parser *self)
{
  GArray *parts = g_steal_pointer (&self->parts);
  Value value = read_or (self);

  self->parts = parts;
  return value;
}

static gint64
read_index (Parser *self)
{
  gint64 index = get_number (self, read_inner (self));

  expect (self, "]");
  return index;
}

/* After the opening bracket. An array takes both of its indices at once. */
static Value
read_subscript (Parser *self, SnailCodeSpan name, Value value)
{
  Context *context = self->context;
  SnailSubscript subscript = { .name = name, value.array, .index.row = read_index (self) };
  gboolean is_cell = value.kind == VALUE_ARRAY && take (self, "[");
  const char *item = NULL;
  SnailCell cell = { 0, 0 };

  if (is_cell)
    subscript.index.col = read_index (self);
  require (self, value.kind == VALUE_LIST || value.kind == VALUE_ARRAY, value);
  subscript.length.row = context->is_unsure ? 0 : measure (self, value);
  if (is_cell)
    subscript.length.col = measure (self, (Value){ VALUE_ROW, .array = value.array });
  if (context->is_unsure || self->n_skipping > 0)
    return (Value){ VALUE_NUMBER };

  subscript.array = is_cell ? value.array : 0;
  subscript.span = end_span (self, name.start);
  subscript.is_assigned = sees (self, "=") && !sees (self, "==");
  g_array_append_val (context->subscripts, subscript);

  cell.row = wrap (self, subscript.index.row, subscript.length.row);
  cell.col = is_cell ? wrap (self, subscript.index.col, subscript.length.col) : 0;
  context->has_missed = cell.row < 0 || cell.col < 0;
  if (context->has_missed)
    return give_up (self);

  if (is_cell)
    item = snail_events_find_cell (context->events, value.array, cell, self->event);
  else if (value.kind == VALUE_LIST)
    split_list (self, value.text, cell.row, &item);
  else
    return (Value){ VALUE_ROW, .array = value.array };

  if (item != NULL && strlen (item) < sizeof subscript.value)
    g_strlcpy (
        g_array_index (context->subscripts, SnailSubscript, context->subscripts->len - 1).value,
        item, sizeof subscript.value);
  return parse_value (self, item);
}

/* A helper's value is what its last statement returns. Where that is a constant, the test before it
 * has decided. */
static Value
follow_helper (Parser *self, guint first, guint end)
{
  const SnailEvents *events = self->context->events;
  guint last = first, before = 0;
  const SnailStatement *statement;
  Parser helper;
  Value value;

  for (guint i = first; (i = snail_events_skip_statement (events, i)) < end; last = i)
    before = last;

  statement = snail_events_get_statement (events, last);
  helper = make_parser (self->context, last, statement->expression);
  if (statement->kind == SNAIL_STATEMENT_IF)
    {
      before = last;
      helper = make_parser (self->context, last, statement->body);
      expect (&helper, "return");
    }
  else if (statement->kind != SNAIL_STATEMENT_RETURN)
    return give_up (self);

  if (before > 0 && snail_events_get_statement (events, before)->kind == SNAIL_STATEMENT_IF &&
      (sees (&helper, "True") || sees (&helper, "False") || sees (&helper, "true") ||
       sees (&helper, "false")))
    {
      Parser test = make_parser (self->context, before,
                                 snail_events_get_statement (events, before)->expression);
      Decider decider = read_or (&test).decider;

      value = read_or (&helper);
      value.decider = decider;
      return require (self, test.p == test.end && decider.event > 0, value);
    }

  value = read_or (&helper);
  take (&helper, ";");
  return require (self, helper.p == helper.end && !self->context->has_side_effect, value);
}

static Value
call_helper (Parser *self, const char *name)
{
  const SnailEvents *events = self->context->events;
  int depth = snail_events_get (events, self->event)->depth;
  guint first = self->returned + 1, end = first;
  const char *dot = strrchr (name, '.');

  while (end < events->lines->len && snail_events_get (events, end)->depth > depth)
    end++;

  if (self->n_skipping > 0 || self->has_run || end == first || end == events->lines->len ||
      !snail_events_get (events, end)->is_resumed ||
      g_strcmp0 (snail_events_get (events, first)->function, dot != NULL ? dot + 1 : name) != 0)
    return give_up (self);

  /* If it changed a variable, the rest of the statement cannot be worked out from before it. */
  self->returned = end;
  return require (self,
                  g_str_equal (snail_events_get (events, end)->before,
                               snail_events_get (events, self->event)->before),
                  follow_helper (self, first, end));
}

/* After the opening parenthesis. */
static Value
read_call (Parser *self, const char *name)
{
  const char *function = name + (g_str_has_prefix (name, "Math.") ? strlen ("Math.") : 0);
  Value first = { 0 }, second = { 0 };
  int count = 0;

  for (; !self->context->is_unsure && !take (self, ")"); count++)
    {
      if (count > 0)
        expect (self, ",");
      *(count == 0 ? &first : &second) = read_inner (self);
    }

  if (count == 1 && g_str_equal (function, "len"))
    return make_number (self, measure (self, first));
  if (count == 1 && g_str_equal (function, "abs"))
    return make_number (self, ABS (get_number (self, first)));
  if (count == 2 && g_str_equal (function, "min"))
    return make_number (self, MIN (get_number (self, first), get_number (self, second)));
  if (count == 2 && g_str_equal (function, "max"))
    return make_number (self, MAX (get_number (self, first), get_number (self, second)));

  return call_helper (self, name);
}

static Value
look_up (Parser *self, const char *name)
{
  const SnailLineEvent *event = snail_events_get (self->context->events, self->event);
  char *text =
      snail_variables_find (self->has_run ? event->after : event->before,
                            name + (g_str_has_prefix (name, "this.") ? strlen ("this.") : 0));

  return parse_value (self, text != NULL ? keep (self, text) : name);
}

static int
take_step (Parser *self)
{
  int step = take (self, "++") ? 1 : -take (self, "--");

  self->context->has_side_effect |= step != 0;
  return step;
}

static Value
read_named (Parser *self)
{
  int before = take_step (self), after;
  int start = skip_blanks (self);
  gsize length = MIN (snail_code_measure_name (self->p), (gsize) (self->end - self->p));
  const char *name;
  SnailCodeSpan name_span;
  Value value;

  if (length > strlen (".length") &&
      g_str_has_prefix (self->p + length - strlen (".length"), ".length"))
    length -= strlen (".length");
  name = keep (self, g_strndup (self->p, length));
  self->p += length;
  name_span = end_span (self, start);
  self->context->is_unsure |= length == 0;
  if (take (self, "("))
    return read_call (self, name);

  value = look_up (self, name);
  while (take (self, "["))
    {
      value = read_subscript (self, name_span, value);
      name_span = end_span (self, start);
    }
  if (take (self, ".length"))
    return make_number (self, measure (self, value));
  if (value.text != name)
    note_read (self, start, value);

  after = take_step (self);
  return before != 0 || after != 0
             ? make_number (self, get_number (self, value) + (self->has_run ? -after : before))
             : value;
}

static Value
read_string (Parser *self)
{
  const char *close = strchr (self->p + 1, *self->p);
  const char *text = self->submission->text + get_offset (self) + 1;
  int length = close != NULL && close < self->end ? (int) (close - self->p) - 1 : 0;

  self->context->is_unsure |= length == 0 || (int) strcspn (text, "\\'") < length;
  self->p = MIN (self->p + length + 2, self->end);
  return (Value){ VALUE_WORD, .text = keep (self, g_strdup_printf ("'%.*s'", length, text)) };
}

static Value
read_unary (Parser *self)
{
  Value value = { 0 };

  if (++self->context->nesting > MAX_NESTING)
    {
      self->context->is_unsure = TRUE;
    }
  else if (!sees (self, "--") && take (self, "-"))
    {
      value = make_number (self, -get_number (self, read_unary (self)));
    }
  else if (take (self, "("))
    {
      value = read_or (self);
      expect (self, ")");
    }
  else
    {
      value = sees (self, "'") || sees (self, "\"") ? read_string (self) : read_named (self);
    }

  self->context->nesting--;
  return value;
}

static Value
divide (Parser *self, gint64 a, gint64 b, gboolean wants_rest)
{
  gint64 quotient;

  if (b == 0)
    return give_up (self);

  quotient = a / b - (self->submission->toolchain->floors && a % b != 0 && (a < 0) != (b < 0));
  return make_number (self, wants_rest ? a - quotient * b : quotient);
}

static Value
read_product (Parser *self)
{
  const char *division = self->submission->toolchain->floors ? "//" : "/";
  Value value = read_unary (self);

  for (;;)
    {
      gboolean multiplies = take (self, "*");
      gboolean wants_rest = !multiplies && take (self, "%");
      gint64 a, b;

      if (!multiplies && !wants_rest && !take (self, division))
        return value;

      a = get_number (self, value);
      b = get_number (self, read_unary (self));
      value = multiplies ? make_number (self, a * b) : divide (self, a, b, wants_rest);
    }
}

static Value
read_sum (Parser *self)
{
  Value value = read_product (self);

  for (int sign; (sign = take (self, "+") ? 1 : -take (self, "-")) != 0;)
    value = make_number (self,
                         get_number (self, value) + sign * get_number (self, read_product (self)));

  return value;
}

/* Returns 0 if there is none. */
static int
take_relation (Parser *self)
{
  static const struct
  {
    const char *token;
    int orders;
  } relations[] = {
    { "<=", LESS | EQUAL }, { ">=", GREATER | EQUAL }, { "==", EQUAL }, { "!=", LESS | GREATER },
    { "<", LESS },          { ">", GREATER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (relations); i++)
    if (take (self, relations[i].token))
      return relations[i].orders;

  return 0;
}

static gboolean
compare (Parser *self, Value a, int orders, Value b)
{
  if (a.kind == VALUE_WORD && b.kind == VALUE_WORD &&
      (orders == EQUAL || orders == (LESS | GREATER)))
    return g_str_equal (a.text, b.text) == (orders == EQUAL);

  return (orders & (get_number (self, a) < get_number (self, b) ? LESS
                    : a.number == b.number                      ? EQUAL
                                                                : GREATER)) != 0;
}

static Decider
make_decider (Parser *self, int start, guint first_read, gboolean truth)
{
  return (Decider){
    self->event, { end_span (self, start), TRUE, truth }, first_read, self->context->reads->len
  };
}

/* In a chain such as 0 <= r < n, the first link that fails has decided. */
static Value
read_comparison (Parser *self)
{
  int start = skip_blanks (self);
  guint first_read = self->context->reads->len;
  Value left = read_sum (self), result = left;
  gboolean has_failed = FALSE;

  for (int orders; (orders = take_relation (self)) != 0;)
    {
      int next_start = skip_blanks (self);
      guint next_read = self->context->reads->len;
      Value right = read_sum (self);

      if (!has_failed)
        result = (Value){ VALUE_TRUTH, compare (self, left, orders, right) };
      if (!has_failed && !result.number)
        {
          result.decider = make_decider (self, start, first_read, FALSE);
          has_failed = TRUE;
          self->n_skipping++;
        }

      left = right;
      start = next_start;
      first_read = next_read;
    }

  self->n_skipping -= has_failed;
  return result;
}

static Value
read_not (Parser *self)
{
  gboolean is_negated = take (self, "not") || take (self, "!");
  int start = skip_blanks (self);
  guint first_read = self->context->reads->len,
        n_parts = self->parts != NULL ? self->parts->len : 0;
  Value value = read_comparison (self);

  if (value.kind <= VALUE_WORD && value.decider.event == 0)
    value.decider = make_decider (self, start, first_read, is_true (self, value));

  /* Parentheses hold parts of their own only if they are the whole of this one. */
  if (self->parts != NULL && !value.is_logic)
    {
      g_array_set_size (self->parts, n_parts);
      g_array_append_vals (
          self->parts,
          &(SnailTestPart){ end_span (self, start), self->n_skipping == 0, is_true (self, value) },
          1);
    }

  if (!is_negated)
    return value;

  return (Value){ VALUE_TRUTH, !is_true (self, value), .decider = value.decider, .is_logic = TRUE };
}

/* An operand that is @settling decides by itself. If none is, they all do. */
static Value
read_chain (Parser *self,
            Value (*read_operand) (Parser *),
            const char *word,
            const char *symbol,
            gboolean settling)
{
  int start = skip_blanks (self);
  guint first_read = self->context->reads->len;
  Value value = read_operand (self);
  gboolean is_settled = FALSE;

  if (!sees (self, word) && !sees (self, symbol))
    return value;

  while (take (self, word) || take (self, symbol))
    {
      Value next;

      is_settled = is_true (self, value) == settling;
      self->n_skipping += is_settled;
      next = read_operand (self);
      self->n_skipping -= is_settled;
      value = is_settled ? value : next;
    }

  if (is_true (self, value) != settling)
    value.decider = make_decider (self, start, first_read, !settling);
  value.is_logic = TRUE;
  return value;
}

static Value
read_and (Parser *self)
{
  return read_chain (self, read_not, "and", "&&", FALSE);
}

static Value
read_or (Parser *self)
{
  return read_chain (self, read_and, "or", "||", TRUE);
}
/* NOLINTEND(misc-no-recursion) */

/* Tests */

static char *
list_values (const Context *context, Decider decider)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = decider.first_read; i < decider.end_read && shown->len < MAX_SHOWN_VALUES; i++)
    {
      Read read = g_array_index (context->reads, Read, i);

      if (read.event == decider.event &&
          !g_ptr_array_find_with_equal_func (shown, read.text, g_str_equal, NULL))
        g_ptr_array_add (shown, (gpointer) read.text);
    }

  g_ptr_array_add (shown, NULL);
  return g_strjoinv (", ", (char **) shown->pdata);
}

SnailTest *
snail_test_new_whole (const SnailEvents *events, guint event, gboolean is_true)
{
  SnailTest *self = g_new (SnailTest, 1);

  *self = (SnailTest){ event,
                       is_true,
                       g_array_new (FALSE, FALSE, sizeof (SnailTestPart)),
                       event,
                       { snail_events_get_statement (events, event)->expression, TRUE, is_true },
                       g_strdup ("") };
  return self;
}

SnailTest *
snail_test_evaluate (const SnailEvents *events, guint event, gboolean *has_missed)
{
  g_auto (Context) context = make_context (events);
  g_autoptr (SnailTest) self = snail_test_new_whole (events, event, FALSE);
  Parser parser = make_parser (&context, event, self->decider.span);
  Value value;

  parser.parts = self->parts;
  value = read_or (&parser);
  self->is_true = is_true (&parser, value);
  *has_missed = context.has_missed;
  if (context.is_unsure || context.has_side_effect || parser.p < parser.end)
    return NULL;

  self->decider_event = value.decider.event;
  self->decider = value.decider.part;
  g_free (self->values);
  self->values = list_values (&context, value.decider);
  return g_steal_pointer (&self);
}

void
snail_test_free (SnailTest *self)
{
  g_array_unref (self->parts);
  g_free (self->values);
  g_free (self);
}

char *
snail_range_evaluate (const SnailEvents *events, guint event)
{
  g_auto (Context) context = make_context (events);
  g_autoptr (GString) text = g_string_new ("range(");
  Parser parser =
      make_parser (&context, event, snail_events_get_statement (events, event)->expression);

  expect (&parser, "range");
  expect (&parser, "(");
  do
    g_string_append_printf (text, "%" PRId64 ", ", get_number (&parser, read_or (&parser)));
  while (take (&parser, ","));
  expect (&parser, ")");

  g_string_append_c (g_string_truncate (text, text->len - 2), ')');
  return context.is_unsure || parser.p < parser.end ? NULL : g_strdup (text->str);
}

/* Subscripts */

static gboolean
is_test (const SnailStatement *statement)
{
  return statement->kind == SNAIL_STATEMENT_IF || statement->kind == SNAIL_STATEMENT_WHILE ||
         statement->kind == SNAIL_STATEMENT_RETURN;
}

/* Returns whether the last is out of range. */
static gboolean
gather_subscripts (Context *context, guint event, gboolean has_run, gboolean stops_at_miss)
{
  const SnailSubmission *submission = context->events->submission;
  const SnailStatement *statement = snail_events_get_statement (context->events, event);
  Parser parser = make_parser (context, event, statement->expression);
  SnailCodeSpan rest = statement->span;

  parser.has_run = has_run;
  if (is_test (statement))
    {
      read_or (&parser);
      rest = (SnailCodeSpan){ statement->expression.end, statement->span.end };
    }
  if (context->has_missed ||
      (is_test (statement) && stops_at_miss && (context->is_unsure || parser.p < parser.end)))
    return context->has_missed;

  /* A comprehension has variables of its own, and a choice leaves a part unread. */
  if (snail_submission_line_matches (submission, statement->first_line,
                                     "[[(][^;{]*\\bfor\\b[^;]*\\bin\\b|\\blambda\\b") ||
      (stops_at_miss && !is_test (statement) &&
       snail_submission_line_matches (submission, statement->first_line,
                                      "\\b(?:and|or|if)\\b|&&|\\|\\||\\?")))
    return FALSE;

  while (rest.start < rest.end && !(stops_at_miss && context->has_missed))
    {
      const char *p = submission->code + rest.start;
      gsize length = snail_code_measure_name (p);

      if (length > 0 && p[length] == '[')
        {
          parser = make_parser (context, event, rest);
          parser.has_run = has_run;
          context->is_unsure = FALSE;
          read_named (&parser);
        }
      rest.start += (int) MAX (length, 1);
    }

  return context->has_missed;
}

GArray *
snail_subscripts_find (const SnailEvents *events, guint event)
{
  g_auto (Context) context = make_context (events);

  gather_subscripts (&context, event, FALSE, FALSE);
  return g_array_ref (context.subscripts);
}

gboolean
snail_subscripts_find_miss (const SnailEvents *events, guint event, SnailSubscript *miss)
{
  g_auto (Context) context = make_context (events);
  g_autofree char *text = NULL;

  /* What a test's helpers returned can be followed only from its start. */
  guint start = is_test (snail_events_get_statement (events, event))
                    ? snail_events_find_statement_start (events, event)
                    : event;

  if (!gather_subscripts (&context, start, start == event, TRUE) ||
      (start < event && context.has_side_effect))
    return FALSE;

  /* Past a row that is not there, the statement never came to the column's ++. */
  *miss = g_array_index (context.subscripts, SnailSubscript, context.subscripts->len - 1);
  text = snail_submission_quote (events->submission, miss->span);
  return (miss->index.row >= 0 && miss->index.row < miss->length.row) ||
         !g_regex_match_simple ("\\]\\[.*(?:\\+\\+|--)", text, 0, 0);
}

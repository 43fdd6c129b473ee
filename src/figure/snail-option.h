/* The options of a figure. One table of them drives the command line, the document's properties,
 * the text stored in a picture, and undo.
 */

#pragma once

#include "snail-figure.h"

typedef enum
{
  SNAIL_OPTION_SWITCH,      /* A gboolean. */
  SNAIL_OPTION_INTEGER,     /* An int or a gint64, from min to max. */
  SNAIL_OPTION_CHOICE,      /* An enum that indexes the choices. */
  SNAIL_OPTION_NUMBER_LIST, /* A SnailNumberList. */
  SNAIL_OPTION_TEXT,        /* Whatever the row's own parser and formatter agree on. */
} SnailOptionType;

/* What is made of a figure. A command takes the options that bear on what it makes. */
typedef enum
{
  SNAIL_USE_TABLE = 1 << 0,
  SNAIL_USE_PICTURE = 1 << 1,
  SNAIL_USE_SERIES = 1 << 2,
  SNAIL_USE_PROGRAM = 1 << 3,
  SNAIL_USE_LESSON = 1 << 4,
  SNAIL_USE_WORKSHEET = 1 << 5,
} SnailUse;

typedef struct _SnailOption SnailOption;

struct _SnailOption
{
  const char *name; /* Of its property and its keys. Settings and pictures store it, so it stays. */
  SnailOptionType type;
  int offset; /* Of its field in a figure. */
  gsize size;
  const char *initial; /* The default, as text. */

  const char *help;        /* Marked for translation; NULL if the option has no flag. */
  const char *flag;        /* If it is not the name. */
  const char *placeholder; /* For a value that is neither a choice nor a list. */
  SnailUse uses;           /* 0 if it bears on everything. */
  gboolean is_transient;   /* Kept in pictures, but never in the settings. */
  gboolean steers_mistake; /* What a mistake prints can depend on it. */

  gint64 min;
  gint64 max;
  const SnailChoice *choices;

  /* Each of these replaces what the type does. */
  gboolean (*parse) (const SnailOption *self,
                     SnailFigure *figure,
                     const char *text,
                     GError **error);
  char *(*format) (const SnailFigure *figure);
  gboolean (*check) (const SnailFigure *figure, GError **error);
};

/* In the order in which they are applied. The last entry has no name. */
extern const SnailOption snail_options[];

/* Returns NULL if there is no such option. */
const SnailOption *snail_option_find (const char *name);

/* Leaves @figure alone on failure. */
gboolean
snail_option_parse (const SnailOption *self, SnailFigure *figure, const char *text, GError **error);

/* Text that parses back to the same value, in any locale. */
char *snail_option_format (const SnailOption *self, const SnailFigure *figure);

/* Fails if the value is valid but can have no effect in this figure. The command line refuses
 * such a value, while the app and a stored picture keep it for when the figure changes again. */
gboolean snail_option_check (const SnailOption *self, const SnailFigure *figure, GError **error);

gboolean snail_option_differs (const SnailOption *self, const SnailFigure *a, const SnailFigure *b);

static inline gboolean
snail_option_is_text (const SnailOption *self)
{
  return self->type == SNAIL_OPTION_TEXT || self->type == SNAIL_OPTION_NUMBER_LIST;
}

/* For an option that is not text. */
gint64 snail_option_get_integer (const SnailOption *self, const SnailFigure *figure);
char *snail_option_format_integer (const SnailOption *self, gint64 value);

SnailNumberList **snail_option_get_list (const SnailOption *self, const SnailFigure *figure);

/* Parses @text for the option called @name, which must exist. */
gboolean snail_figure_set (SnailFigure *self, const char *name, const char *text, GError **error);

/* The figure in which every option has its default. */
SnailFigure snail_figure_make_default (void);

/* The finished @spiral in the default style. */
SnailFigure snail_figure_make (SnailSpiral spiral);

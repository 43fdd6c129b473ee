#include "snail-arguments.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "snail-error.h"

#define NOT_GIVEN (-1)

typedef struct
{
  GStrv values;
  gboolean state; /* Of a switch. */
} Typed;

struct _SnailArguments
{
  GOptionContext *context;
  GStringChunk *texts; /* GOption keeps the texts of an entry without copying them. */
  GHashTable *typed;
};

static void
typed_free (gpointer data)
{
  Typed *typed = data;

  g_strfreev (typed->values);
  g_free (typed);
}

SnailArguments *
snail_arguments_new (const char *usage, const char *summary, const char *footer)
{
  SnailArguments *self = g_new (SnailArguments, 1);

  self->context = g_option_context_new (usage);
  self->texts = g_string_chunk_new (BUFSIZ);
  self->typed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, typed_free);

  g_option_context_set_summary (self->context, summary);
  g_option_context_set_description (self->context, footer);

  /* GOption would take a negative number for an option; real strangers are refused later. */
  g_option_context_set_ignore_unknown_options (self->context, TRUE);
  return self;
}

void
snail_arguments_free (SnailArguments *self)
{
  g_option_context_free (self->context);
  g_string_chunk_free (self->texts);
  g_hash_table_unref (self->typed);
  g_free (self);
}

static Typed *
add_typed (SnailArguments *self, const char *name)
{
  Typed *typed = g_new0 (Typed, 1);

  typed->state = NOT_GIVEN;
  g_hash_table_insert (self->typed, g_strdup (name), typed);
  return typed;
}

static void
add_entry (SnailArguments *self, GOptionEntry entry)
{
  entry.long_name = g_string_chunk_insert (self->texts, entry.long_name);
  entry.description = g_string_chunk_insert (self->texts, entry.description);

  g_option_context_add_main_entries (self->context, (GOptionEntry[]){ entry, { NULL } }, NULL);
}

void
snail_arguments_add_value (SnailArguments *self,
                           const char *name,
                           char letter,
                           const char *placeholder,
                           const char *help)
{
  /* Values are taken as file names, which GOption leaves unconverted. */
  add_entry (self, (GOptionEntry){ name, letter, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY,
                                   &add_typed (self, name)->values, help, placeholder });
}

void
snail_arguments_add_switch (SnailArguments *self,
                            const char *name,
                            gboolean is_on,
                            const char *help)
{
  g_autofree char *negation = g_strconcat ("no-", name, NULL);
  gboolean *state = &add_typed (self, name)->state;

  add_entry (self, (GOptionEntry){ name, '\0', is_on ? G_OPTION_FLAG_HIDDEN : 0, G_OPTION_ARG_NONE,
                                   state, help });
  add_entry (self, (GOptionEntry){ negation, '\0',
                                   G_OPTION_FLAG_REVERSE | (is_on ? 0 : G_OPTION_FLAG_HIDDEN),
                                   G_OPTION_ARG_NONE, state, help });
}

static gboolean
looks_like_option (const char *word)
{
  return word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1]);
}

GStrv
snail_arguments_parse (SnailArguments *self, char **argv, GError **error)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  g_auto (GStrv) words = g_strdupv (argv);
  gboolean after_options = FALSE;

  if (!g_option_context_parse_strv (self->context, &words, error))
    return NULL;

  for (char **word = words + 1; *word != NULL; word++)
    {
      if (!after_options && g_str_equal (*word, "--"))
        {
          after_options = TRUE;
        }
      else if (!after_options && looks_like_option (*word))
        {
          g_autofree char *excerpt = snail_excerpt (*word, -1);

          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                       _ ("Unknown option “%s”; “%s --help” lists the options"), excerpt,
                       g_get_prgname ());
          return NULL;
        }
      else
        {
          g_strv_builder_add (operands, *word);
        }
    }

  return g_strv_builder_end (operands);
}

const char *
snail_arguments_get_last (SnailArguments *self, const char *name)
{
  const Typed *typed = g_hash_table_lookup (self->typed, name);

  if (typed != NULL && typed->values != NULL)
    return typed->values[g_strv_length (typed->values) - 1];
  if (typed != NULL && typed->state != NOT_GIVEN)
    return typed->state ? "true" : "false";

  return NULL;
}

char *
snail_arguments_join (SnailArguments *self, const char *name, const char *separator)
{
  const Typed *typed = g_hash_table_lookup (self->typed, name);

  return typed != NULL && typed->values != NULL ? g_strjoinv (separator, typed->values) : NULL;
}

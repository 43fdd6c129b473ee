#include "snail-indenter.h"

#include <string.h>

#include "snail-line.h"

#define MAX_INDENT 8

/* Code that ends in a colon or a brace, before any comment. */
#define OPENS_BLOCK "^(?!\\s*//)(?:\"[^\"]*\"|'[^']*'|[^#\"'])*?[:{]\\s*(?:(?:#|//).*)?$"

struct _SnailIndenter
{
  GObject parent_instance;
};

static gboolean
snail_indenter_is_trigger (GtkSourceIndenter *indenter,
                           GtkSourceView *view,
                           const GtkTextIter *place,
                           GdkModifierType state,
                           guint key)
{
  return (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
         (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) == 0;
}

/* A new line starts where the one above it does, or a level deeper if that opens a block. */
static void
snail_indenter_indent (GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *place)
{
  GtkTextIter start = *place;
  g_autofree char *above = NULL;
  g_autoptr (GString) indent = NULL;

  if (!gtk_text_iter_starts_line (place) || !gtk_text_iter_backward_line (&start))
    return;

  above = gtk_text_iter_get_text (&start, place);
  indent = g_string_new_len (above, (gssize) strspn (above, " \t"));
  if (g_regex_match_simple (OPENS_BLOCK, above, 0, 0))
    {
      if (gtk_source_view_get_insert_spaces_instead_of_tabs (view))
        g_string_append_printf (indent, "%*s", gtk_source_view_get_indent_width (view), "");
      else
        g_string_append_c (indent, '\t');
    }

  gtk_text_buffer_insert (gtk_text_iter_get_buffer (place), place, indent->str, -1);
}

static void
indenter_iface_init (GtkSourceIndenterInterface *iface)
{
  iface->is_trigger = snail_indenter_is_trigger;
  iface->indent = snail_indenter_indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SnailIndenter,
                               snail_indenter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER,
                                                      indenter_iface_init))

static void
snail_indenter_class_init (SnailIndenterClass *klass)
{
}

static void
snail_indenter_init (SnailIndenter *self)
{
}

void
snail_adopt_indentation (GtkSourceView *view, const char *text)
{
  SnailLine line = SNAIL_LINE_INIT (text);
  int n_steps[MAX_INDENT + 1] = { 0 };
  int tabs_lead = 0, above = 0, width = SNAIL_DEFAULT_INDENT;

  while (snail_line_next (&line))
    {
      int depth = (int) strspn (line.start, " ");

      /* The stars of a comment stand one space in. */
      if (strchr ("*\n", line.start[strspn (line.start, " \t")]) != NULL)
        continue;

      tabs_lead += (line.start[0] == '\t') - (depth > 0);
      if (depth > above && depth - above <= MAX_INDENT)
        n_steps[depth - above]++;
      above = depth;
    }

  for (int i = 1; i <= MAX_INDENT && tabs_lead <= 0; i++)
    if (n_steps[i] > n_steps[width])
      width = i;

  g_object_set (view, "insert-spaces-instead-of-tabs", tabs_lead <= 0, "indent-width", width, NULL);
}

#include "snail-class-pane.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DETAIL_LINES 4

struct _SnailClassPane
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *outdated_label;
  GtkProgressBar *progress_bar;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *names;

  SnailClassSession *session;
  guint *group_numbers;
};

G_DEFINE_FINAL_TYPE (SnailClassPane, snail_class_pane, ADW_TYPE_BIN)

static guint chosen_signal;

/* A row */

static char *
describe_mark (const SnailMark *mark, guint group)
{
  if (mark == NULL)
    return g_strdup (_ ("Not run"));
  if (mark->is_error)
    return g_strdup (mark->summary);

  /* Translators: A verdict, and the number that all files with the same wrong output share. */
  return group > 0 ? g_strdup_printf (_ ("%s, group %u"), mark->headline, group)
                   : g_strdup (mark->headline);
}

static void
show_badge (GtkImage *icon, const SnailMark *mark)
{
  const char *name = "window-close-symbolic", *css_class = "error";

  if (mark == NULL)
    {
      name = "content-loading-symbolic";
      css_class = "dim-label";
    }
  else if (mark->is_error)
    {
      name = "dialog-warning-symbolic";
      css_class = "warning";
    }
  else if (mark->verdict == SNAIL_VERDICT_CORRECT)
    {
      name = "object-select-symbolic";
      css_class = "success";
    }

  gtk_image_set_from_icon_name (icon, name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ css_class, NULL });
}

static void
show_row_cb (GtkListItem *item)
{
  GtkGrid *row = GTK_GRID (gtk_list_item_get_child (item));
  SnailClassPane *self = g_object_get_data (G_OBJECT (item), "pane");
  const SnailClassTable *table = snail_class_session_get_table (self->session);
  guint index = gtk_list_item_get_position (item);
  const char *name;
  const SnailMark *mark;
  g_autofree char *detail = NULL;
  g_autofree char *story = NULL;
  g_autofree char *tip = NULL;

  /* Rows of the last class are still there while they are being replaced. */
  if (table == NULL || index >= table->roster->len)
    return;

  name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  mark = table->marks[index];
  detail = describe_mark (mark, self->group_numbers[index]);
  story = mark != NULL ? snail_mark_describe (mark) : NULL;
  tip = g_strjoin ("\n", name, story, NULL);

  show_badge (GTK_IMAGE (gtk_grid_get_child_at (row, 0, 0)), mark);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (row, 1, 0)), name);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (row, 1, 1)), detail);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), tip);
  gtk_list_item_set_selectable (item, snail_roster_get (table->roster, index)->error == NULL);
}

static void
set_up_row_cb (SnailClassPane *self, GtkListItem *item)
{
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  gtk_grid_attach (
      row, g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
      0, 0, 1, 1);
  gtk_grid_attach (row,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_MIDDLE, NULL),
                   1, 0, 1, 1);
  gtk_grid_attach (row,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "lines", MAX_DETAIL_LINES, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "css-classes",
                                 (const char *[]){ "detail", "dim-label", NULL }, NULL),
                   1, 1, 1, 1);

  gtk_list_item_set_child (item, GTK_WIDGET (row));
  gtk_list_item_set_activatable (item, FALSE);
  g_object_set_data (G_OBJECT (item), "pane", self);
}

static void
bind_row_cb (SnailClassPane *self, GtkListItem *item)
{
  g_signal_connect_object (self->session, "changed", G_CALLBACK (show_row_cb), item,
                           G_CONNECT_SWAPPED);
  show_row_cb (item);
}

static void
unbind_row_cb (SnailClassPane *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (self->session, item);
}

/* The list */

static void
selected_cb (SnailClassPane *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, chosen_signal, 0, index);
}

void
snail_class_pane_select (SnailClassPane *self, const char *path)
{
  g_signal_handlers_block_by_func (self->selection, selected_cb, self);
  gtk_single_selection_set_selected (self->selection,
                                     snail_class_session_find (self->session, path));
  g_signal_handlers_unblock_by_func (self->selection, selected_cb, self);
}

void
snail_class_pane_move (SnailClassPane *self, int step)
{
  const GArray *roster = snail_class_session_get_table (self->session)->roster;

  /* With nothing selected, one step forward comes round to the first. */
  guint index = gtk_single_selection_get_selected (self->selection) + step;

  while (index < roster->len && snail_roster_get (roster, index)->error != NULL)
    index += step;
  if (index >= roster->len)
    return;

  gtk_single_selection_set_selected (self->selection, index);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", index);
}

/* How many bytes of whole folders all the paths start with. */
static gsize
measure_shared_folder (const GArray *roster)
{
  const char *first = snail_roster_get (roster, 0)->path;
  gsize length = strlen (first);

  for (guint i = 0; i < roster->len; i++)
    while (length > 0 && (!G_IS_DIR_SEPARATOR (first[length - 1]) ||
                          strncmp (first, snail_roster_get (roster, i)->path, length) != 0))
      length--;

  return length;
}

static void
number_groups (SnailClassPane *self)
{
  const SnailClassTable *table = snail_class_session_get_table (self->session);

  g_free (self->group_numbers);
  self->group_numbers = table != NULL ? snail_class_table_number_groups (table) : NULL;
}

static void
listed_cb (SnailClassPane *self)
{
  const SnailClassTable *table = snail_class_session_get_table (self->session);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  if (table != NULL)
    {
      gsize shared = measure_shared_folder (table->roster);
      g_autofree char *folder = g_strndup (snail_roster_get (table->roster, 0)->path, shared);
      g_autofree char *title = g_filename_display_basename (folder);

      gtk_label_set_text (self->title, title);
      for (guint i = 0; i < table->roster->len; i++)
        {
          g_autofree char *name =
              g_filename_display_name (snail_roster_get (table->roster, i)->path + shared);

          g_strv_builder_add (builder, name);
        }
    }

  names = g_strv_builder_end (builder);
  number_groups (self);
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names);
  gtk_widget_set_visible (GTK_WIDGET (self), table != NULL);
}

static char *
describe_status (SnailClassCounts counts, gboolean is_busy)
{
  if (is_busy)
    return g_strdup_printf (_ ("Running… %u of %u done"), counts.n_marked, counts.n_programs);
  if (counts.n_marked == 0)
    return g_strdup_printf (ngettext ("%u program will run with your rights.",
                                      "%u programs will run with your rights.", counts.n_programs),
                            counts.n_programs);
  if (counts.n_marked < counts.n_programs)
    return g_strdup_printf (_ ("Stopped after %u of %u"), counts.n_marked, counts.n_programs);

  return g_strdup_printf (_ ("Correct: %u of %u"), counts.n_correct, counts.n_programs);
}

static void
changed_cb (SnailClassPane *self)
{
  SnailClassCounts counts = snail_class_session_count (self->session);
  gboolean is_busy = snail_class_session_is_busy (self->session);
  g_autofree char *status = describe_status (counts, is_busy);

  number_groups (self);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), is_busy);
  gtk_progress_bar_set_fraction (self->progress_bar,
                                 (double) counts.n_marked / MAX (counts.n_programs, 1));
}

void
snail_class_pane_set_outdated (SnailClassPane *self, gboolean is_outdated)
{
  gtk_widget_set_visible (self->outdated_label, is_outdated);
}

void
snail_class_pane_bind (SnailClassPane *self, SnailClassSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "listed", G_CALLBACK (listed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

static void
snail_class_pane_finalize (GObject *object)
{
  SnailClassPane *self = SNAIL_CLASS_PANE (object);

  g_clear_object (&self->session);
  g_free (self->group_numbers);

  G_OBJECT_CLASS (snail_class_pane_parent_class)->finalize (object);
}

static void
snail_class_pane_class_init (SnailClassPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_class_pane_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-class-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, title);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, status);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, outdated_label);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, selection);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, list);
  gtk_widget_class_bind_template_child (widget_class, SnailClassPane, names);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row_cb);
}

static void
snail_class_pane_init (SnailClassPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

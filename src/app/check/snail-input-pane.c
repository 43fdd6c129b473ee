#include "snail-input-pane.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-check-task.h"
#include "snail-decode.h"
#include "snail-file-dialog.h"
#include "snail-load.h"
#include "snail-normalize.h"
#include "snail-toast.h"

/* GtkTextView would stall on more, so longer text is held aside and only its start is shown. */
#define MAX_EDITED_BYTES ((gsize) 64 * 1024)
#define PREVIEW_CHARACTERS 2000

/* A text as it came from a file or the clipboard. */
typedef struct
{
  char *text;
  char *path; /* Or NULL. */
  gboolean is_program;
} Loaded;

struct _SnailInputPane
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *placeholder;
  GtkWidget *preview_note;
  GtkTextView *view;

  GtkTextBuffer *buffer;
  char *held;
  gboolean is_being_edited;
  gboolean is_from_file;
  GCancellable *loading;
  gboolean passes_programs_on;
};

G_DEFINE_FINAL_TYPE (SnailInputPane, snail_input_pane, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_PLACEHOLDER,
  PROP_FROM_FILE,
  PROP_PASSES_PROGRAMS_ON,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint renewed_signal;
static guint loaded_signal;

static void
loaded_free (Loaded *self)
{
  g_free (self->text);
  g_free (self->path);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Loaded, loaded_free)

static void
buffer_changed_cb (SnailInputPane *self)
{
  gboolean is_empty = gtk_text_buffer_get_char_count (self->buffer) == 0;

  self->is_being_edited = !is_empty;
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), is_empty);
  if (is_empty)
    g_signal_emit (self, renewed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

/* @origin is a GFile or a GInputStream. */
static Loaded *
read_origin (gpointer origin, gboolean may_be_program, GCancellable *cancellable, GError **error)
{
  g_autoptr (Loaded) self = g_new0 (Loaded, 1);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  g_autofree char *source = NULL;

  if (!G_IS_FILE (origin))
    bytes = snail_load_stream (origin, cancellable, error);
  else if ((self->path = snail_file_get_local_path (origin, error)) != NULL)
    bytes = snail_load_bytes (self->path, cancellable, error);

  text = bytes != NULL ? snail_decode (bytes, NULL, error) : NULL;
  if (text == NULL)
    {
      if (self->path != NULL)
        snail_load_prefix_error (error, self->path);
      return NULL;
    }

  if (may_be_program && g_bytes_get_size (bytes) <= 2 * MAX_EDITED_BYTES)
    source = snail_normalize_line_ends (text);
  self->is_program = source != NULL && snail_can_run (source, self->path);
  self->text = self->is_program ? g_steal_pointer (&source) : snail_normalize (text);
  return g_steal_pointer (&self);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  Loaded *loaded =
      read_origin (data, SNAIL_INPUT_PANE (source)->passes_programs_on, cancellable, &error);

  if (loaded != NULL)
    g_task_return_pointer (task, loaded, (GDestroyNotify) loaded_free);
  else
    g_task_return_error (task, error);
}

static void
set_from_file (SnailInputPane *self, gboolean is_from_file)
{
  if (is_from_file == self->is_from_file)
    return;

  self->is_from_file = is_from_file;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FROM_FILE]);
}

/* One step of Undo brings back what was there. */
static void
replace_range (SnailInputPane *self, GtkTextIter *start, GtkTextIter *end, const char *text)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete (self->buffer, start, end);
  gtk_text_buffer_insert (self->buffer, start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
}

/* Someone who has typed in the text, or selected a part of it, means to paste right there. */
static gboolean
paste_inside (SnailInputPane *self, const Loaded *loaded)
{
  GtkTextIter start, end;
  gboolean has_selection = gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  gboolean is_all = gtk_text_iter_is_start (&start) && gtk_text_iter_is_end (&end);

  if (is_all || !(has_selection || self->is_being_edited) || self->held != NULL ||
      gtk_text_buffer_get_char_count (self->buffer) + strlen (loaded->text) > MAX_EDITED_BYTES)
    return FALSE;

  g_signal_emit (self, renewed_signal, 0);
  replace_range (self, &start, &end, loaded->text);
  gtk_text_buffer_get_iter_at_mark (self->buffer, &end, gtk_text_buffer_get_insert (self->buffer));
  snail_text_view_scroll_to (SNAIL_TEXT_VIEW (self->view), &end, SNAIL_SCROLL_INTO_VIEW);
  set_from_file (self, FALSE);
  return TRUE;
}

static void
pass_on (const Loaded *loaded)
{
  GActionGroup *application = G_ACTION_GROUP (g_application_get_default ());

  if (loaded->path != NULL)
    g_action_group_activate_action (application, "open-program",
                                    g_variant_new_bytestring (loaded->path));
  else
    g_action_group_activate_action (application, "open-program-text",
                                    g_variant_new_string (loaded->text));
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailInputPane *self = SNAIL_INPUT_PANE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (Loaded) loaded = g_task_propagate_pointer (G_TASK (result), &error);

  if (loaded == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    snail_notify (GTK_WIDGET (self), error->message);
  if (loaded == NULL)
    return;

  g_signal_emit (self, loaded_signal, 0, loaded->is_program);
  if (loaded->is_program)
    {
      pass_on (loaded);
    }
  else if (loaded->path != NULL || !paste_inside (self, loaded))
    {
      snail_input_pane_set_text (self, loaded->text);
      set_from_file (self, loaded->path != NULL);
    }
}

static void
stop_loading (SnailInputPane *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
load (SnailInputPane *self, gpointer origin)
{
  g_autoptr (GTask) task = NULL;

  stop_loading (self);
  self->loading = g_cancellable_new ();

  task = g_task_new (self, self->loading, loaded_cb, NULL);
  g_task_set_task_data (task, g_object_ref (origin), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SnailInputPane) self = user_data;
  const char *mime_type;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, &mime_type, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (stream != NULL)
    load (self, stream);
  else
    snail_notify (GTK_WIDGET (self), _ ("The clipboard holds no text"));
}

/* The clipboard goes through the same reader, and the same limit, as a file. */
static void
read_clipboard (SnailInputPane *self)
{
  const char *mime_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), mime_types,
                            G_PRIORITY_DEFAULT, NULL, clipboard_read_cb, g_object_ref (self));
}

static void
paste_cb (SnailInputPane *self)
{
  g_signal_stop_emission_by_name (self->view, "paste-clipboard");
  read_clipboard (self);
}

static void
path_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = snail_file_dialog_choose_finish (result, &error);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    load (SNAIL_INPUT_PANE (source), file);
  else if (error != NULL)
    snail_notify (GTK_WIDGET (source), error->message);
}

static void
clear_cb (SnailInputPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  snail_input_pane_set_text (self, "");
  set_from_file (self, FALSE);
}

static gboolean
drop_cb (SnailInputPane *self, const GValue *value)
{
  load (self, g_value_get_object (value));
  return TRUE;
}

static gboolean
snail_input_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SNAIL_INPUT_PANE (widget)->view));
}

static void
snail_input_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FROM_FILE)
    g_value_set_boolean (value, SNAIL_INPUT_PANE (object)->is_from_file);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_input_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnailInputPane *self = SNAIL_INPUT_PANE (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_text_with_mnemonic (self->title, g_value_get_string (value));
      break;
    case PROP_PASSES_PROGRAMS_ON:
      self->passes_programs_on = g_value_get_boolean (value);
      break;
    case PROP_PLACEHOLDER:
      gtk_label_set_text (self->placeholder, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_input_pane_dispose (GObject *object)
{
  SnailInputPane *self = SNAIL_INPUT_PANE (object);

  stop_loading (self);
  g_clear_pointer (&self->held, g_ref_string_release);

  G_OBJECT_CLASS (snail_input_pane_parent_class)->dispose (object);
}

static void
snail_input_pane_class_init (SnailInputPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = snail_input_pane_get_property;
  object_class->set_property = snail_input_pane_set_property;
  object_class->dispose = snail_input_pane_dispose;
  widget_class->grab_focus = snail_input_pane_grab_focus;

  properties[PROP_TITLE] =
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PLACEHOLDER] = g_param_spec_string ("placeholder", NULL, NULL, "",
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FROM_FILE] = g_param_spec_boolean ("from-file", NULL, NULL, FALSE,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PASSES_PROGRAMS_ON] = g_param_spec_boolean (
      "passes-programs-on", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", SNAIL_TYPE_INPUT_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  renewed_signal = g_signal_new ("renewed", SNAIL_TYPE_INPUT_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  loaded_signal = g_signal_new ("loaded", SNAIL_TYPE_INPUT_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (SNAIL_TYPE_TEXT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-input-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailInputPane, title);
  gtk_widget_class_bind_template_child (widget_class, SnailInputPane, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SnailInputPane, preview_note);
  gtk_widget_class_bind_template_child (widget_class, SnailInputPane, view);
  gtk_widget_class_bind_template_callback (widget_class, paste_cb);
  gtk_widget_class_bind_template_callback (widget_class, snail_input_pane_choose_file);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static void
snail_input_pane_init (SnailInputPane *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->buffer = gtk_text_view_get_buffer (self->view);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (buffer_changed_cb), self,
                           G_CONNECT_SWAPPED);

  /* The text view would take a dropped file's name instead of what it holds. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

SnailTextView *
snail_input_pane_get_view (SnailInputPane *self)
{
  return SNAIL_TEXT_VIEW (self->view);
}

char *
snail_input_pane_acquire_text (SnailInputPane *self)
{
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  if (self->held != NULL)
    return g_ref_string_acquire (self->held);

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  text = gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
  return g_ref_string_new (text);
}

void
snail_input_pane_set_text (SnailInputPane *self, const char *text)
{
  gboolean was_long = self->held != NULL;
  gboolean is_long = strlen (text) > MAX_EDITED_BYTES;
  GtkTextIter start, end;

  stop_loading (self);
  g_clear_pointer (&self->held, g_ref_string_release);
  if (is_long)
    self->held = g_ref_string_new (text);

  gtk_text_view_set_editable (self->view, !is_long);
  gtk_widget_set_visible (self->preview_note, is_long);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  g_signal_emit (self, renewed_signal, 0);

  /* Undo knows only the buffer, so it must not lead into or out of a preview. */
  if (is_long || was_long)
    gtk_text_buffer_set_text (
        self->buffer, text,
        is_long ? (int) (g_utf8_offset_to_pointer (text, PREVIEW_CHARACTERS) - text) : -1);
  else
    replace_range (self, &start, &end, text);

  self->is_being_edited = FALSE;
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  snail_text_view_scroll_to (SNAIL_TEXT_VIEW (self->view), &start, SNAIL_SCROLL_INTO_VIEW);
}

void
snail_input_pane_paste (SnailInputPane *self)
{
  g_signal_emit_by_name (self->view, "select-all", FALSE);
  self->is_being_edited = FALSE;
  read_clipboard (self);
}

void
snail_input_pane_load_file (SnailInputPane *self, GFile *file)
{
  load (self, file);
}

void
snail_input_pane_choose_file (SnailInputPane *self)
{
  snail_file_dialog_choose (GTK_WIDGET (self), gtk_label_get_text (self->title), NULL, NULL,
                            path_chosen_cb, NULL);
}

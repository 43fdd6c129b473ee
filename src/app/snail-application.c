#include "config.h"

#include "snail-application.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>
#include <string.h>

#include "snail-about.h"
#include "snail-clipboard.h"
#include "snail-desktop.h"
#include "snail-parse.h"
#include "snail-resources.h"
#include "snail-run-window.h"
#include "snail-text-scale.h"
#include "snail-window.h"

struct _SnailApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SnailApplication, snail_application, ADW_TYPE_APPLICATION)

/* Only keys that no entry needs. The others are in snail-window-keys.c. Where two actions have one
 * key, no window has both. */
static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "app.run-program", { "<Control>r" } },
  { "window.close", { "<Control>w" } },
  { "win.open", { "<Control>o" } },
  { "win.export::png", { "<Control>s" } },
  { "win.export-steps", { "<Control><Shift>s" } },
  { "win.check-answer", { "<Control>k" } },
  { "win.edit-size", { "<Control>l" } },
  { "win.find", { "<Control>f" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom-fit", { "<Control>0", "<Control>KP_0" } },
  { "win.show-sidebar", { "F9" } },
  { "win.present", { "F11" } },
  { "win.start-presentation", { "F5", "<Shift>F5" } },
  { "win.run", { "F5", "<Control>Return", "<Control>KP_Enter" } },
  { "win.new", { "<Control>n" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.next-program", { "<Control>Page_Down" } },
  { "win.previous-program", { "<Control>Page_Up" } },
  { "win.zoom-reset", { "<Control>0", "<Control>KP_0" } },
  { "win.full-screen", { "F11" } },
};

static SnailWindow *
find_window (GtkApplication *application)
{
  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (SNAIL_IS_WINDOW (item->data))
      return item->data;

  return NULL;
}

static SnailWindow *
ensure_window (GApplication *application)
{
  SnailWindow *window = find_window (GTK_APPLICATION (application));

  return window != NULL ? window : snail_window_new (GTK_APPLICATION (application));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_show_about (gtk_application_get_active_window (user_data));
}

static void
close_main_window (GtkApplication *application)
{
  SnailWindow *window = find_window (application);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

static void
run_window_closed_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  if (snail_run_window_close_finish (SNAIL_RUN_WINDOW (window), result))
    close_main_window (user_data);
}

/* Closing, unlike g_application_quit (), saves the window's size and lets an export unwind. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *run_window = snail_run_window_find (user_data);

  if (run_window != NULL)
    snail_run_window_close_async (run_window, run_window_closed_cb, user_data);
  else
    close_main_window (user_data);
}

static void
show_spiral_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_application_activate (user_data);
}

static void
run_program_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_window_present (user_data);
}

static void
open_program_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_variant_get_bytestring (parameter));

  snail_run_window_open (snail_run_window_present (user_data), file);
}

static void
open_program_text_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_run_window_open_text (snail_run_window_present (user_data),
                              g_variant_get_string (parameter, NULL));
}

static const GActionEntry actions[] = {
  { "about", about_cb },
  { "quit", quit_cb },
  { "show-spiral", show_spiral_cb },
  { "run-program", run_program_cb },
  { "open-program", open_program_cb, "ay" },
  { "open-program-text", open_program_text_cb, "s" },
};

/* Gives NULL if there is none. */
static gboolean
get_argument (GVariantDict *options, const char **argument, GError **error)
{
  g_autofree const char **arguments = NULL;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);
  *argument = arguments != NULL ? arguments[0] : NULL;

  if (*argument != NULL && arguments[1] != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give one size, as N or ROWSxCOLS, or one file or folder"));
      return FALSE;
    }

  return TRUE;
}

static gboolean
parse_size (const char *argument, gint64 *rows, gint64 *cols, GError **error)
{
  g_autofree char *text = g_filename_display_name (argument);

  return snail_parse_pair (text, 1, SNAIL_MAX_SIDE, rows, cols, error);
}

/* A size comes first, so that a file called "5" changes nothing. */
static gboolean
check_argument (const char *argument, GError **error)
{
  g_autoptr (GError) size_error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argument);
  g_autofree char *name = g_filename_display_name (argument);
  gint64 rows, cols;

  if (parse_size (argument, &rows, &cols, &size_error) ||
      (argument[0] != '\0' && g_file_query_exists (file, NULL)))
    return TRUE;

  if (strpbrk (argument, "/" G_DIR_SEPARATOR_S) != NULL || snail_run_window_takes (file) ||
      snail_format_for_path (argument, SNAIL_JOB_PICTURE, NULL) != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s: %s", name, g_strerror (ENOENT));
  else
    g_propagate_error (error, g_steal_pointer (&size_error));

  return FALSE;
}

static int
snail_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *argument;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("snail " PACKAGE_VERSION "\n");
      return EXIT_SUCCESS;
    }

  if (!get_argument (options, &argument, &error) ||
      (argument != NULL && !check_argument (argument, &error)))
    {
      g_printerr ("snail: %s\n", error->message);
      return SNAIL_EXIT_TROUBLE;
    }

  return -1;
}

static void
show_argument (GApplication *application, const char *argument, GApplicationCommandLine *caller)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (caller, argument);
  gint64 rows, cols;
  gboolean is_size = parse_size (argument, &rows, &cols, NULL);

  if (!is_size && snail_run_window_takes (file))
    {
      snail_run_window_open_files (snail_run_window_present (GTK_APPLICATION (application)),
                                   &(GSList){ file });
      return;
    }

  if (is_size)
    snail_document_set_size (snail_window_get_document (ensure_window (application)), rows, cols);
  else
    snail_window_open (ensure_window (application), file, caller);
  g_application_activate (application);
}

static int
snail_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  const char *argument;

  if (get_argument (g_application_command_line_get_options_dict (command_line), &argument, NULL) &&
      argument != NULL)
    show_argument (application, argument, command_line);
  else
    g_application_activate (application);

  return EXIT_SUCCESS;
}

static void
snail_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (application)));
}

static void
snail_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (snail_application_parent_class)->startup (application);

  gtk_source_init ();
  snail_desktop_follow_style ();
  snail_load_scaled_style ();
  g_set_application_name (_ ("Snail"));
  gtk_window_set_default_icon_name (APP_ID);
  snail_clipboard_register_serializers ();

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
snail_application_class_init (SnailApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = snail_application_handle_local_options;
  application_class->command_line = snail_application_command_line;
  application_class->activate = snail_application_activate;
  application_class->startup = snail_application_startup;

  snail_register_resource ();
}

static void
snail_application_init (SnailApplication *self)
{
  GApplication *application = G_APPLICATION (self);
  g_autofree char *footer =
      g_strdup_printf ("%s\n  snail 4x6\n  snail snail-5x5.png\n  snail mine.py\n", _ ("Example:"));

  g_application_add_main_option (application, "version", '\0', 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, '\0', 0,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[SIZE|FILE|FOLDER]"));
  g_application_set_option_context_summary (
      application,
      _ ("Open a window on a snail-number spiral. SIZE is N or ROWSxCOLS,\n"
         "and FILE is a PNG or SVG that Snail made, or a Python or Java program to run.\n"
         "FOLDER holds the programs of a class."));
  g_application_set_option_context_description (application, footer);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

SnailApplication *
snail_application_new (void)
{
  return g_object_new (SNAIL_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "resource-base-path", "/snail", NULL);
}

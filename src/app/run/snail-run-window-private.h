#pragma once

#include "snail-class-pane.h"
#include "snail-code-view.h"
#include "snail-document.h"
#include "snail-exporter.h"
#include "snail-input-pane.h"
#include "snail-output-view.h"
#include "snail-play-bar.h"
#include "snail-run-session.h"
#include "snail-run-window.h"
#include "snail-toast.h"
#include "snail-variant-bar.h"
#include "snail-verdict-view.h"
#include "snail-walk-view.h"

typedef struct _SnailOpening SnailOpening;

struct _SnailRunWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkMenuButton *problem_button;
  GtkMenuButton *input_button;
  SnailInputPane *input_pane;
  GtkWidget *stop_button;
  SnailVariantBar *variant_bar;
  SnailToast *toast;
  GtkWidget *content;
  SnailClassPane *class_pane;
  SnailCodeView *code_view;
  GtkWidget *placeholder;
  GtkLabel *caption;
  GtkGrid *variables;
  SnailOutputView *output_view;
  GtkWidget *outdated_bar;
  GtkLabel *outdated_label;
  GtkStack *pages;
  GtkLabel *activity;
  GtkProgressBar *progress_bar;
  GtkLabel *failure;
  GtkBox *report;
  SnailVerdictView *verdict_view;
  SnailWalkView *walk_view;
  GtkWidget *step_bar;
  SnailPlayBar *play_bar;
  GtkToggleButton *by_line;
  SnailExporter *exporter;

  GSettings *settings;
  SnailDocument *document;
  SnailCodeDocument *code; /* The code view owns it. */
  SnailRunSession *session;
  SnailStepper *stepper; /* The session owns it. */
  char *tried_input;     /* A GRefString: the judge input as it was for the session's run. */
  int zoom;              /* In steps from the usual size. */
  guint logout_cookie;

  /* snail-run-window-class.c */
  SnailClassSession *class_session;
  GtkWindow *class_question;  /* A weak pointer. */
  SnailProblem class_problem; /* These three are what the class was last run for. */
  SnailSpiral class_variant;
  char *class_input; /* A GRefString. */

  /* snail-run-window-files.c */
  GCancellable *loading;
  SnailOpening *opening; /* The latest, until it ends. */
  GPtrArray *settling; /* GTasks that wait for a save or an answer. NULL while there is neither. */
  char *save_path;
  SnailSaveFlags save_flags;
};

/* A dialog or a save may keep the object after that. */
static inline gboolean
snail_run_window_is_closed (SnailRunWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

/* Runs the text as it stands. */
void snail_run_window_start (SnailRunWindow *self);

/* Why a verdict that was given for these no longer holds, or NULL. */
const char *snail_run_window_explain_change (SnailRunWindow *self,
                                             SnailProblem problem,
                                             const SnailSpiral *variant,
                                             const char *tried_input);

/* @run is one of the class's. With NULL, it is ready to run. */
void snail_run_window_show_test_run (SnailRunWindow *self, SnailTestRun *run);

/* snail-run-window-actions.c */
void snail_run_window_add_actions (SnailRunWindow *self);
void snail_run_window_update_actions (SnailRunWindow *self);

/* snail-run-window-class.c */
void snail_run_window_add_class (SnailRunWindow *self);
void snail_run_window_show_class (SnailRunWindow *self);

/* Selects the program that is on show in the class's list, or else nothing. */
void snail_run_window_select_shown (SnailRunWindow *self);

/* The class's run of the program that is on show, or NULL. */
SnailTestRun *snail_run_window_get_class_run (SnailRunWindow *self);

/* Whether Run stands for the whole class: one of its files is on show, and it has no marks that
 * hold. */
gboolean snail_run_window_is_class_due (SnailRunWindow *self);

/* A folder, or an archive, which will be told to be unpacked. */
gboolean snail_file_is_class (GFile *file);

/* snail-run-window-files.c */
void snail_run_window_save (SnailRunWindow *self, gboolean asks_where);

/* Offers to save any edits. Gives TRUE if the program may then be dropped. */
void snail_run_window_settle_edits_async (SnailRunWindow *self,
                                          GAsyncReadyCallback callback,
                                          gpointer user_data);
gboolean snail_run_window_settle_edits_finish (SnailRunWindow *self, GAsyncResult *result);

/* Runs the class if that is due. Else runs the program, after taking its file afresh if something
 * else has changed that. It waits for a program that is being opened. */
void snail_run_window_run (SnailRunWindow *self);
void snail_run_window_stop_loading (SnailRunWindow *self);

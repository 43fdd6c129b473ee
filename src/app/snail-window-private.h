#pragma once

#include "snail-canvas.h"
#include "snail-exporter.h"
#include "snail-find-bar.h"
#include "snail-mistake-bar.h"
#include "snail-number-entry.h"
#include "snail-presenter-controls.h"
#include "snail-sidebar.h"
#include "snail-toast.h"
#include "snail-transport.h"
#include "snail-window.h"

struct _SnailWindow
{
  AdwApplicationWindow parent_instance;

  GtkLabel *size_label;
  SnailNumberEntry *rows_entry;
  SnailNumberEntry *columns_entry;
  GMenu *picture_formats;
  GMenu *text_formats;
  GtkWidget *split_view;
  SnailSidebar *sidebar;
  SnailFindBar *find_bar;
  SnailMistakeBar *mistake_bar;
  GtkWidget *stage;
  SnailToast *toast;
  SnailCanvas *canvas;
  SnailPresenterControls *presenter_controls;
  SnailTransport *transport;
  SnailExporter *exporter;
  SnailPresentation *presentation;

  GSettings *settings;
  SnailDocument *document;
  SnailPlayer *player;
  GtkWindow *check_window;
  GCancellable *opening;
  char *export_message; /* The last one, until the figure changes. */

  gboolean focus_came_by_pointer;
  gboolean sidebar_was_shown;
  guint inhibit_cookie;
};

void snail_window_add_actions (SnailWindow *self);
void snail_window_add_keys (SnailWindow *self);
void snail_window_add_drop_target (SnailWindow *self);
void snail_window_choose_picture (SnailWindow *self);
void snail_window_cancel_opening (SnailWindow *self);

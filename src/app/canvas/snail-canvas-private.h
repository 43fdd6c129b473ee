/* What the parts of the canvas share. Points are in the widget's own coordinates. */

#pragma once

#include "snail-canvas.h"
#include "snail-layout.h"

#define SNAIL_N_ORIENTATIONS 2

struct _SnailCanvas
{
  GtkDrawingArea parent_instance;

  SnailDocument *document;
  SnailPresentation *presentation;
  SnailCamera camera;
  gint64 found_step;
  GtkWidget *menu;
  gint64 menu_number;

  gboolean has_pointer;
  SnailPoint pointer; /* Where it was last seen. */
  SnailPoint drag_offset;
  gboolean has_dragged;
  double pinch_scale;

  GtkAdjustment *adjustments[SNAIL_N_ORIENTATIONS];
  gboolean is_configuring;
};

SnailView snail_canvas_get_view (SnailCanvas *self);
gboolean snail_canvas_find_cell (SnailCanvas *self, SnailPoint point, SnailCell *cell);
void snail_canvas_zoom_about (SnailCanvas *self, double factor, SnailPoint point);
void snail_canvas_pan (SnailCanvas *self, double dx, double dy);

/* @point is NULL once the pointer has left. */
void snail_canvas_set_pointer (SnailCanvas *self, const SnailPoint *point);

/* snail-canvas-gestures.c */
void snail_canvas_add_gestures (SnailCanvas *self);

/* snail-canvas-menu.c */
void snail_canvas_open_menu (SnailCanvas *self, SnailPoint point);
void snail_canvas_open_current_menu (SnailCanvas *self);

/* snail-canvas-paint.c */
void snail_canvas_paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);

/* snail-canvas-words.c */
char *snail_canvas_make_remark (SnailCanvas *self);
void snail_canvas_update_accessible (SnailCanvas *self);

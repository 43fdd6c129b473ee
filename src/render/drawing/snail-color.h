#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 SnailColor;

#define SNAIL_BLACK 0x000000U
#define SNAIL_WHITE 0xffffffU

/* The colors of everything but the ribbon. */
typedef struct
{
  SnailColor paper;
  SnailColor ink;
  SnailColor dim_ink;
  SnailColor empty_cell;
  SnailColor highlight;
  SnailColor alarm;
} SnailTheme;

extern const SnailTheme snail_light_theme;
extern const SnailTheme snail_dark_theme;

SnailColor snail_color_mix (SnailColor from, SnailColor to, double amount);

/* As WCAG 2 defines it, from 1 to 21. */
double snail_color_get_contrast (SnailColor a, SnailColor b);

/* Black or white. One of the two always reaches a contrast of 4.58:1. */
SnailColor snail_color_choose_ink (SnailColor ground);

void snail_set_color (cairo_t *cr, SnailColor color);
void snail_set_color_alpha (cairo_t *cr, SnailColor color, double alpha);
void snail_add_color_stop (cairo_pattern_t *gradient, double offset, SnailColor color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

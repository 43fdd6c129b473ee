#pragma once

#include <glib.h>

/* 0xRRGGBB */
typedef guint32 SnailColor;

#define SNAIL_BLACK 0x000000U
#define SNAIL_WHITE 0xffffffU

/* What WCAG 2 asks of the edge of a shape. */
#define SNAIL_EDGE_CONTRAST 3

/* The colors of everything but the ribbon. */
typedef struct
{
  SnailColor paper;
  SnailColor ink;
  SnailColor dim_ink;
  SnailColor empty_cell;
  SnailColor rule; /* The edge of an empty cell. */
  SnailColor highlight;
  SnailColor alarm;
  SnailColor boundary;
  SnailColor lit_line;
  SnailColor faulty_line;
  SnailColor keyword; /* Of code, like the next. */
  SnailColor literal;
} SnailTheme;

extern const SnailTheme snail_light_theme;
extern const SnailTheme snail_dark_theme;

/* Only the paper of @self, and black or white. */
SnailTheme snail_theme_make_plain (const SnailTheme *self);

SnailColor snail_color_mix (SnailColor from, SnailColor to, double amount);

/* As WCAG 2 defines it, from 1 to 21. */
double snail_color_get_contrast (SnailColor a, SnailColor b);

/* Black or white. One of the two always reaches a contrast of 4.58:1. */
SnailColor snail_color_choose_ink (SnailColor ground);

/* @color itself if it stands out from @paper as an edge must, or else its nearest shade that does.
 */
SnailColor snail_color_choose_edge (SnailColor color, SnailColor paper);

/* How the windows that judge something show the problem that they judge it by. */

#pragma once

#include "snail-input-pane.h"
#include "snail-problem.h"

/* Gives @button a menu of the problems, for the action "win.problem". */
void snail_offer_problems (GtkMenuButton *button);

/* Names @problem on @button, and has @input say what its judge gives. */
void snail_show_problem (GtkMenuButton *button, SnailInputPane *input, SnailProblem problem);

/* Buttons that float over a presentation while the pointer moves, and leave with it when it rests.
 */

#pragma once

#include <adwaita.h>

#include "snail-presentation.h"

#define SNAIL_TYPE_PRESENTER_CONTROLS (snail_presenter_controls_get_type ())
G_DECLARE_FINAL_TYPE (SnailPresenterControls,
                      snail_presenter_controls,
                      SNAIL,
                      PRESENTER_CONTROLS,
                      AdwBin)

/* Watches the pointer over @area, and hides it there. */
void snail_presenter_controls_bind (SnailPresenterControls *self,
                                    SnailPresentation *presentation,
                                    GtkWidget *area);

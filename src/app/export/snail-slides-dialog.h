/* Offers a lesson, the steps or a worksheet, with a preview, and hands the job to an exporter or
 * a slideshow. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"
#include "snail-exporter.h"

#define SNAIL_TYPE_SLIDES_DIALOG (snail_slides_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SnailSlidesDialog, snail_slides_dialog, SNAIL, SLIDES_DIALOG, AdwWindow)

/* @page is "lesson", "steps" or "worksheet". */
GtkWindow *snail_slides_dialog_new (GtkWindow *parent,
                                    SnailDocument *document,
                                    SnailExporter *exporter,
                                    const char *page);

/* The job that the dialog's choices describe, or NULL if it is past a limit. */
SnailJob *snail_slides_dialog_make_job (SnailSlidesDialog *self, GError **error);

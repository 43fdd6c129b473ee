/* Asks how to cut the steps into frames, and hands the series to an exporter. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"
#include "snail-exporter.h"

#define SNAIL_TYPE_STEPS_DIALOG (snail_steps_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SnailStepsDialog, snail_steps_dialog, SNAIL, STEPS_DIALOG, AdwWindow)

GtkWindow *
snail_steps_dialog_new (GtkWindow *parent, SnailDocument *document, SnailExporter *exporter);

/* The job that the dialog's choices describe. */
SnailJob *snail_steps_dialog_make_job (SnailStepsDialog *self);

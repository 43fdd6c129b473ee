/* Shows the runner's sentences, whose code stands in backquotes. */

#pragma once

#include <gtk/gtk.h>

/* A label that wraps. */
GtkWidget *snail_sentence_new (const char *text);

/* Sets the code in a fixed-pitch font. The text never becomes markup. */
void snail_label_set_sentences (GtkLabel *label, const char *text);

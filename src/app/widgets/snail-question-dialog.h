/* Asks before something is lost. */

#pragma once

#include <adwaita.h>

/* @callback gets @widget, and the response "confirm" or "cancel". */
GtkWindow *snail_ask (gpointer widget,
                      const char *title,
                      const char *body,
                      const char *confirm,
                      GCallback callback);

/* The same, where "confirm" discards, and the response may also be "save". */
void snail_ask_to_save (gpointer widget, const char *title, const char *body, GCallback callback);

void snail_question_rename_cancel (GtkWindow *question, const char *label);

/* Asks before the window of @widget closes, which it does if that is confirmed. @question is a weak
 * pointer that keeps a second try from asking again. Returns FALSE if it was confirmed already. */
gboolean snail_ask_to_quit (gpointer widget,
                            GtkWindow **question,
                            const char *title,
                            const char *body,
                            const char *confirm);

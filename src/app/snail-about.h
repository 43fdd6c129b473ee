#pragma once

#include <gtk/gtk.h>

void snail_show_about (GtkWindow *parent);

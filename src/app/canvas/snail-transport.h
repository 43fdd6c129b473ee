/* The bar under the picture: the status line, the zoom and the playback controls. */

#pragma once

#include <adwaita.h>

#include "snail-canvas.h"
#include "snail-player.h"

#define SNAIL_TYPE_TRANSPORT (snail_transport_get_type ())
G_DECLARE_FINAL_TYPE (SnailTransport, snail_transport, SNAIL, TRANSPORT, AdwBin)

void snail_transport_bind (SnailTransport *self,
                           SnailDocument *document,
                           SnailPlayer *player,
                           SnailCanvas *canvas);

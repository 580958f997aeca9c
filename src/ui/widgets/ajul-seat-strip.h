/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-playback.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_STRIP (ajul_seat_strip_get_type ())

/* The seats and the time line of its "playback" property, which may be NULL. Its buttons use the
 * actions win.pause and win.play-on.
 */
G_DECLARE_FINAL_TYPE (AjulSeatStrip, ajul_seat_strip, AJUL, SEAT_STRIP, GtkBox)

G_END_DECLS

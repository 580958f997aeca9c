/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-playback.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_STRIP (ajul_seat_strip_get_type ())

/* Each seat's name, score, state and clock, in step with the animations, and the time line.
 * Its buttons use the actions win.pause and win.play-on.
 */
G_DECLARE_FINAL_TYPE (AjulSeatStrip, ajul_seat_strip, AJUL, SEAT_STRIP, GtkBox)

/* This also clears the two marks below. */
void ajul_seat_strip_set_playback (AjulSeatStrip *self, AjulPlayback *player);

void ajul_seat_strip_set_away (AjulSeatStrip *self, int seat, gboolean away);
void ajul_seat_strip_set_stuck (AjulSeatStrip *self, int seat, gboolean stuck);

G_END_DECLS

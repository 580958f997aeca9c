/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-cursor.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_SHOWN_WAITING,
  AJUL_SHOWN_TO_MOVE,
  AJUL_SHOWN_THINKING,
  AJUL_SHOWN_AWAY,
  AJUL_SHOWN_STUCK,
  AJUL_SHOWN_RESIGNED,
  AJUL_SHOWN_OUT_OF_TIME,
  AJUL_SHOWN_WINNER,
} AjulShownState;

#define AJUL_TYPE_SEAT (ajul_seat_get_type ())

/* A seat as it is shown. Its time is that of the present, wherever the cursor is.
 *
 * Properties, which notify only when they change:
 *   name        string: its label, safe to show on one line
 *   is-you      gboolean: sentences address it
 *   score       int: in step with the packs
 *   state       int: an AjulShownState
 *   time-left   int: seconds, rounded up; -1 without a clock
 *   hurried     gboolean: that is at most 20 seconds, and at most a quarter of the full time
 *   away        gboolean, writable: its guest is not connected
 *   stuck       gboolean, writable: its player is missing or has failed
 */
G_DECLARE_FINAL_TYPE (AjulSeat, ajul_seat, AJUL, SEAT, GObject)

/* For the playback. @snapshot is where its last list ended. */
AjulSeat *ajul_seat_new (AjulCursor *cursor, int index);
void ajul_seat_show (AjulSeat *self, const AjulSnapshot *snapshot, int score, gboolean scoring);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"

G_BEGIN_DECLS

/* How long the clock waits for a guest's animations. */
enum {
  AJUL_SHOW_MOVE_MS = 2000,
  AJUL_SHOW_ROUND_MS = 30000,
};

#define AJUL_TYPE_REMOTE_SEAT (ajul_remote_seat_get_type ())

/* A guest's seat in the host's runtime. The guest's messages may be early, as its screen and the
 * host's do not keep step, so they are kept until the seat has its turn.
 */
G_DECLARE_FINAL_TYPE (AjulRemoteSeat, ajul_remote_seat, AJUL, REMOTE_SEAT, AjulActor)

AjulRemoteSeat *ajul_remote_seat_new (void);

/* The guest answers @snapshot with a legal @move. FALSE if it has answered already. */
gboolean ajul_remote_seat_play (AjulRemoteSeat *self, const AjulSnapshot *snapshot, RulesMove move);

/* The guest's screen has come to @snapshot. FALSE if that was known. */
gboolean ajul_remote_seat_set_shown (AjulRemoteSeat *self, const AjulSnapshot *snapshot);

/* Until its guest has said who it is, the seat lets no game end early. */
void ajul_remote_seat_set_ending (AjulRemoteSeat *self, AjulEnding ending);

void ajul_remote_seat_set_present (AjulRemoteSeat *self, gboolean present);

G_END_DECLS

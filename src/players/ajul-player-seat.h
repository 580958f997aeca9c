/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"
#include "players/ajul-players.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PLAYER_SEAT (ajul_player_seat_get_type ())

/* The actor for a computer player, which it loads and asks on worker threads. Whatever goes wrong
 * there, a missing plugin included, is a fault of the runtime on the seat's turn, and a retry tries
 * afresh. Leaving the runtime never waits for the player.
 */
G_DECLARE_FINAL_TYPE (AjulPlayerSeat, ajul_player_seat, AJUL, PLAYER_SEAT, AjulActor)

/* The actor for any PLAYER: an AjulHumanSeat for "human" or NULL. It does not block, so it fails
 * only on a spec that is garbled, or a command that is not from the user.
 */
AjulActor *ajul_player_seat_new_for_spec (const char *spec, AjulSpecOrigin origin, GError **error);

/* For a caller that has used ajul_players_load(), to hear of errors before the game starts. */
AjulActor *ajul_player_seat_new (AjulPlayer *player);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_GAME (ajul_game_get_type ())

/* The model. A record, at one of its nodes. Views only observe it: an AjulRuntime changes the one
 * that is played, and an AjulCursor moves the one that is shown.
 *
 * Properties, all read-only, which notify together once the game has its new state:
 *   snapshot  AjulSnapshot: the position, and the move or deal that led to it
 *   n-moves   int: the number of legal moves; notifies whenever the moves may differ
 *   record    AjulRecord: notifies after any change to what would be saved
 */
G_DECLARE_FINAL_TYPE (AjulGame, ajul_game, AJUL, GAME, GObject)

const AjulRecord *ajul_game_get_record (AjulGame *self);
AjulNode *ajul_game_get_node (AjulGame *self);
const AjulSnapshot *ajul_game_get_snapshot (AjulGame *self);
const RulesPosition *ajul_game_get_position (AjulGame *self);
int ajul_game_get_seat (AjulGame *self);
gboolean ajul_game_is_finished (AjulGame *self);
const RulesMove *ajul_game_get_moves (AjulGame *self, int *n_moves);

G_END_DECLS

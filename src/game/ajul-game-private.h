/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-game.h"

G_BEGIN_DECLS

/* For the runtime and the cursor, which alone change a game. */

/* Takes @record. */
AjulGame *ajul_game_new (AjulRecord *record);

/* Shares the record of @owner, and has a node of its own. */
AjulGame *ajul_game_new_view (AjulGame *owner);

void ajul_game_notify_record (AjulGame *self);
void ajul_game_set_node (AjulGame *self, AjulNode *node);
void ajul_game_set_player (AjulGame *self, int seat, const char *name, const char *player);

/* Takes over the seed, the date, and the seats' names and players. */
void ajul_game_set_headers (AjulGame *self, const AjulRecord *from);

/* Takes all that follows @node out of the record. Those nodes stay valid as long as the game. */
void ajul_game_cut (AjulGame *self, AjulNode *node);

G_END_DECLS

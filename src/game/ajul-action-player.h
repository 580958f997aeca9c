/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"
#include "game/ajul-table.h"

G_BEGIN_DECLS

/* Actions that play together. It is valid during the signal that carries it. */
typedef struct {
  const AjulSnapshot *snapshot; /* where the whole list ends */
  const AjulAction *actions;
  guint n_actions;
} AjulPack;

#define AJUL_TYPE_ACTION_PLAYER (ajul_action_player_get_type ())

/* Turns each change of a game into an action list and plays its packs in order, holding the table
 * meanwhile. Any number of views listen to one player. A jump in history drops what is still
 * queued.
 *
 * Signals:
 *   pack (const AjulPack *pack)  show this. A view that needs time calls ajul_action_player_wait();
 *                                otherwise the next pack follows at once.
 *   hurry ()                     the pack is over, by a skip, a jump or its timeout: put everything
 *                                in its place now
 */
G_DECLARE_FINAL_TYPE (AjulActionPlayer, ajul_action_player, AJUL, ACTION_PLAYER, GObject)

/* It takes the game's present state as shown. */
AjulActionPlayer *ajul_action_player_new (AjulTable *table);

AjulTable *ajul_action_player_get_table (AjulActionPlayer *self);

/* From a "pack" handler: the pack lasts until ajul_action_player_done(), but @timeout_ms at most,
 * because a window that is not drawn never ends its animations. While skipping, "hurry" follows at
 * once.
 */
void ajul_action_player_wait (AjulActionPlayer *self, guint timeout_ms);
void ajul_action_player_done (AjulActionPlayer *self);

/* Plays all that is queued without waiting. */
void ajul_action_player_skip (AjulActionPlayer *self);

gboolean ajul_action_player_is_playing (AjulActionPlayer *self);

G_END_DECLS

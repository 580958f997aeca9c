/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"
#include "game/ajul-seat.h"

G_BEGIN_DECLS

/* Actions that play together. It is valid during the signal that carries it. */
typedef struct {
  const AjulSnapshot *snapshot; /* where the whole list ends */
  const AjulAction *actions;
  guint n_actions;
} AjulPack;

#define AJUL_TYPE_PLAYBACK (ajul_playback_get_type ())

/* Turns each step of a cursor into an action list and plays its packs in order, holding the cursor
 * meanwhile. Any number of views listen to one playback. A jump in history drops what is still
 * queued.
 *
 * Properties, which keep step with the packs and notify only when they change:
 *   headline    string: whose turn it is, or what goes on instead
 *   read-only   gboolean: the cursor looks back and may not branch, so the game goes on unseen
 *
 * and one that is writable:
 *   pace        guint: milliseconds for which the table stands still before a computer's move,
 *               after one that ends a round, and at each bonus. The computer thinks meanwhile.
 *
 * Signals:
 *   pack (const AjulPack *pack)  show this. A view that needs time calls ajul_playback_wait();
 *                                otherwise the next pack follows at once.
 *   hurry ()                     the pack has ended, by a skip, a jump or its timeout: put
 * everything in its place now
 */
G_DECLARE_FINAL_TYPE (AjulPlayback, ajul_playback, AJUL, PLAYBACK, GObject)

/* It has a cursor of its own, and takes the game's present state as shown. */
AjulPlayback *ajul_playback_new (AjulRuntime *runtime);

AjulCursor *ajul_playback_get_cursor (AjulPlayback *self);

/* There are RULES_MAX_SEATS, whatever the game's number. */
AjulSeat *ajul_playback_get_seat (AjulPlayback *self, int seat);

/* Disconnects the handlers that have @data from the playback, its game and its seats. */
void ajul_playback_disconnect (AjulPlayback *self, gpointer data);

/* That of the cursor. */
AjulGame *ajul_playback_get_game (AjulPlayback *self);

/* From a "pack" handler: the pack lasts until ajul_playback_done(), but @timeout_ms at most,
 * because a window that is not drawn never ends its animations. While skipping, "hurry" follows at
 * once.
 */
void ajul_playback_wait (AjulPlayback *self, guint timeout_ms);
void ajul_playback_done (AjulPlayback *self);

/* Plays all that is queued without waiting. */
void ajul_playback_skip (AjulPlayback *self);

gboolean ajul_playback_is_playing (AjulPlayback *self);

/* Whether a deal follows by itself on the last list that was played. */
gboolean ajul_playback_awaits_deal (AjulPlayback *self);

G_END_DECLS

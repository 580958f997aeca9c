/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-marks.h"
#include "game/ajul-runtime.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CURSOR (ajul_cursor_get_type ())

/* What is shown of a game, apart from where the game stands. It follows the game until it is sent
 * elsewhere. Looking back moves only the cursor: the game and its clocks go on.
 *
 * Properties:
 *   looking-back  gboolean: the node shown is not where the game stands
 *   browsing      gboolean: nobody but a person here would move at the node shown
 *   input-seat    int: the seat for which a person here may move at the node shown, or
 *                 RULES_NO_SEAT
 *   can-branch    gboolean, writable: the game may be taken to the node shown, to go on from there
 */
G_DECLARE_FINAL_TYPE (AjulCursor, ajul_cursor, AJUL, CURSOR, GObject)

AjulCursor *ajul_cursor_new (AjulRuntime *runtime);
AjulRuntime *ajul_cursor_get_runtime (AjulCursor *self);

/* The game as it is shown: the runtime's record, at the cursor's node. */
AjulGame *ajul_cursor_get_game (AjulCursor *self);
AjulMarks *ajul_cursor_get_marks (AjulCursor *self);

gboolean ajul_cursor_get_looking_back (AjulCursor *self);
gboolean ajul_cursor_get_browsing (AjulCursor *self);
int ajul_cursor_get_input_seat (AjulCursor *self);

/* It looks back, and the game may not be taken there. */
gboolean ajul_cursor_is_read_only (AjulCursor *self);

void ajul_cursor_look_at (AjulCursor *self, AjulNode *node);

/* The same, but at the end of a line play goes on there, if the game may branch. */
void ajul_cursor_seek (AjulCursor *self, AjulNode *node);

/* Move the game, if it may branch, to the nearest decision of a person here before or after the
 * node shown. Redo also stops at the end of the line, and plays on there. FALSE if nothing moves.
 */
gboolean ajul_cursor_undo (AjulCursor *self);
gboolean ajul_cursor_redo (AjulCursor *self);
gboolean ajul_cursor_has_undo (AjulCursor *self);

/* Sends @move for the input seat. FALSE if there is none, or if the move is not legal. */
gboolean ajul_cursor_play (AjulCursor *self, RulesMove move);

/* Lets play go on at the node shown or, if the game may not branch, goes back to the present. */
void ajul_cursor_play_on (AjulCursor *self);

/* For a view that needs time: nobody moves at the cursor meanwhile. If it is a new move that is
 * being shown, the runtime is held too.
 */
void ajul_cursor_set_held (AjulCursor *self, gboolean held);

G_END_DECLS

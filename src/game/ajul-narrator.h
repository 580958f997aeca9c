/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-cursor.h"
#include "game/ajul-narrator-colours.h"
#include "game/ajul-narrator-result.h"

G_BEGIN_DECLS

/* Puts the game into translated sentences, for the console, the log and the screen reader. All of
 * it is plain text, never markup. @record gives the names, and who is "you".
 */

/* One or more sentences for @action; NULL for those that only go with another one, and for the end
 * of the game and of the turn, which ajul_narrate_turn() tells.
 */
char *ajul_narrate_action (const AjulAction *action, const AjulRecord *record);

/* That this round is or may be the last, or that the game is stuck; otherwise NULL. */
const char *ajul_narrate_outlook (const AjulSnapshot *snapshot);

/* Whose turn it is, or the result. */
char *ajul_narrate_turn (const AjulSnapshot *snapshot, const AjulRecord *record);

/* The same for the people at @cursor, who see @snapshot, or else that @scored_round is being scored
 * if it is not 0.
 */
char *ajul_narrate_headline (AjulCursor *cursor, const AjulSnapshot *snapshot, int scored_round);

/* The sentences of a whole list, a line for each action, with the result if the game ends. */
char *ajul_narrate_actions (const AjulSnapshot *before,
                            const AjulSnapshot *after,
                            const AjulRecord *record);

/* "2 blue tiles, 1 red tile"; "empty" for none. */
char *ajul_narrate_heap (RulesTiles tiles, gboolean with_marker);

G_END_DECLS

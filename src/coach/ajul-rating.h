/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/ajul-ledger.h"
#include "game/ajul-game.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RATING (ajul_rating_get_type ())

/* The person's local rating and its history (docs/coach.md). It reads and writes its file on the
 * disk queue, so ajul_work_flush() covers it, and several windows and processes can each have one.
 *
 * Signals:
 *   changed ()                    it has loaded, or its games have changed
 *   counted (AjulRatedGame *game) a game that it watches has just changed the rating
 *   problem (const char *text)    the file is damaged, is from a newer version or cannot be
 *                                 written. Show the translated, plain text.
 */
G_DECLARE_FINAL_TYPE (AjulRating, ajul_rating, AJUL, RATING, GObject)

/* That of the profile @user. It starts to load at once. */
AjulRating *ajul_rating_new (int user);

/* Reads the file again, for what other windows have added. */
void ajul_rating_reload (AjulRating *self);

int ajul_rating_get_value (AjulRating *self);

/* The games that have counted, oldest first: the points of the graph. Valid until `changed`. */
const AjulRatedGame *ajul_rating_get_history (AjulRating *self, guint *n_games);

/* The one of them that @record is, or NULL. */
const AjulRatedGame *ajul_rating_find_game (AjulRating *self, const AjulRecord *record);

/* The unfinished rated game, or NULL. It counts as abandoned once the person moves in another rated
 * game: warn before starting one.
 */
const AjulRatedGame *ajul_rating_get_open_game (AjulRating *self);

/* A rated game, with the person at seat 0 as @name (which may be NULL), @level at every other seat,
 * and the first seat drawn by lot. Offer no undo, hints or hand-over in it.
 */
AjulRecord *ajul_rating_create_game (int level, int n_seats, RulesSet rule_set, const char *name);

/* Follows @game for as long as both live. Call it for every game that is played or resumed: one
 * that is not rated is ignored, and none counts twice. A game begins with the person's first move
 * if it @may_begin; otherwise it counts only as the open game.
 */
void ajul_rating_watch (AjulRating *self, AjulGame *game, gboolean may_begin);

G_END_DECLS

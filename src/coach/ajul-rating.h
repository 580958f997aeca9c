/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-game.h"

G_BEGIN_DECLS

enum {
  AJUL_N_LEVELS = 8, /* of the master player, from 1 */
  AJUL_FIRST_RATING = 1000,
};

typedef enum {
  AJUL_OUTCOME_OPEN, /* begun, and not finished yet */
  AJUL_OUTCOME_WON,
  AJUL_OUTCOME_SHARED,
  AJUL_OUTCOME_LOST,
  AJUL_OUTCOME_ABANDONED, /* counts as lost to every other seat */
  AJUL_N_OUTCOMES,
} AjulOutcome;

typedef struct {
  guint64 seed; /* of its record, by which it is known */
  gint64 time;  /* when it began, in seconds since 1970 */
  int level;
  int n_seats;
  RulesSet rule_set;
  AjulOutcome outcome;
  double score; /* the share of the other seats that the player beat, with a tie as half */
  int before;   /* the player's rating */
  int after;
} AjulRatedGame;

#define AJUL_TYPE_RATING (ajul_rating_get_type ())

/* The player's local rating and its history (docs/coach.md). It reads and writes its file on the
 * thread of the stored games, so ajul_work_flush() covers it, and several windows and processes
 * can each have one.
 *
 * Signals:
 *   changed ()                    it has loaded, or its games have changed
 *   counted (AjulRatedGame *game) a game that it watches has just changed the rating
 *   problem (const char *text)    the file is damaged, is from a newer version or cannot be
 * written. Show the translated, plain text.
 */
G_DECLARE_FINAL_TYPE (AjulRating, ajul_rating, AJUL, RATING, GObject)

/* It starts to load at once. */
AjulRating *ajul_rating_new (void);

/* Reads the file again, for what other windows have added. */
void ajul_rating_reload (AjulRating *self);
gboolean ajul_rating_is_loaded (AjulRating *self);

int ajul_rating_get_value (AjulRating *self);

/* The games that have counted, oldest first: the points of the graph. Valid until `changed`. */
const AjulRatedGame *ajul_rating_get_history (AjulRating *self, guint *n_games);

/* How many games against @level have ended in @outcome. */
guint ajul_rating_count (AjulRating *self, int level, AjulOutcome outcome);

/* The unfinished rated game, or NULL. It counts as abandoned once the player moves in another rated
 * game: warn before starting one.
 */
const AjulRatedGame *ajul_rating_get_open_game (AjulRating *self);

/* A rated game, with the player at seat 0 as @name (which may be NULL), the level nearest the
 * rating at every other seat, and the first seat drawn by lot. Offer no undo, hints or hand-over in
 * it.
 */
AjulRecord *
ajul_rating_create_game (AjulRating *self, int n_seats, RulesSet rule_set, const char *name);

/* Follows @game for as long as both live. Call it for every game that is played or resumed: one
 * that is not rated is ignored, and none counts twice. A game begins with the player's first move
 * if it @may_begin; otherwise it counts only as the open game.
 */
void ajul_rating_watch (AjulRating *self, AjulGame *game, gboolean may_begin);

/* The Elo rating of a level, and the level nearest to a rating. */
int ajul_level_get_elo (int level);
int ajul_level_nearest (int rating);

G_END_DECLS

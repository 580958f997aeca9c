/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/deal.h"
#include "rules/take.h"

typedef enum {
  RULES_STEP_TAKE,         /* `seat` takes tiles of `colour` */
  RULES_STEP_PASS,         /* `seat` sends the tiles of `colour` to a neighbour */
  RULES_STEP_WALL,         /* a tile of `colour` goes to `row`, `column` and earns `points` */
  RULES_STEP_FALL,         /* line `row`, of `colour`, has no place on the wall and falls */
  RULES_STEP_FLOOR,        /* `seat` pays and gives up its shield; `points` is 0 or less */
  RULES_STEP_ROUND_END,    /* the marker is back in the centre; scores are still without bonuses */
  RULES_STEP_CLEAR,        /* a game ends early, and the tiles of its round go to the lid */
  RULES_STEP_ROW_BONUS,    /* `points` for `row` */
  RULES_STEP_COLUMN_BONUS, /* `points` for `column` */
  RULES_STEP_COLOUR_BONUS, /* `points` for `colour` */
  RULES_STEP_GAME_END,
} RulesStepKind;

typedef struct {
  RulesStepKind kind;
  int seat;
  int row;
  int column;
  int colour;
  int points;
} RulesStep;

/* @position is the table just after @step. Between steps it has all its tiles, but need not be a
 * position that could be written down and read again.
 */
typedef void (*RulesObserver) (const RulesStep *step, const RulesPosition *position, void *data);

/* Plays a legal move and all that follows by itself, up to the next move, deal or the end. */
void rules_play (RulesPosition *position, RulesMove move);

/* As rules_play(), telling @observer of each step. A clear floor makes no step. */
void
rules_play_observed (RulesPosition *position, RulesMove move, RulesObserver observer, void *data);

/* Ends and scores a game for which rules_is_stuck() holds, and in which no column is to be chosen.
 * A round that has begun does not count: its tiles go to the lid. @observer may be NULL.
 */
void rules_end_early (RulesPosition *position, RulesObserver observer, void *data);

/* The second half of rules_play(), after a rules_take() that emptied the sources. */
void rules_finish_round (RulesPosition *position);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-node.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_ORIGIN_START, /* what a game that began from a position began with */
  AJUL_ORIGIN_TILES,
  AJUL_ORIGIN_FLOOR,
  AJUL_ORIGIN_ROWS,
  AJUL_ORIGIN_COLUMNS,
  AJUL_ORIGIN_COLOURS,
  AJUL_N_ORIGINS,
} AjulOrigin;

/* Where points came from. */
typedef struct {
  int points[AJUL_N_ORIGINS];
} AjulTally;

/* It adds up to the score of @seat. */
AjulTally ajul_tally_game (const AjulSnapshot *snapshot, int seat);

/* It adds up to what @seat gained in the round that @end ends. */
AjulTally ajul_tally_round (const AjulNode *end, int seat);

/* How many of the moves up to @end were made for @seat because its time was up. */
int ajul_tally_time_outs (const AjulNode *end, int seat);

G_END_DECLS

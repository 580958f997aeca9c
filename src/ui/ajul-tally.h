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

/* Where a seat's score came from. The parts add up to it. */
void ajul_tally_origins (const AjulSnapshot *end, int seat, int points[AJUL_N_ORIGINS]);

/* As doubles: a seat's score at the start, then after each round up to @end, bonuses included. */
GArray *ajul_tally_rounds (const AjulNode *end, int seat);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/play.h"

G_BEGIN_DECLS

/* More than any round has: a take for each tile, the passes, and a column for each line. */
enum { AJUL_MAX_LINE = 72 };

/* Legal moves, one after the other, within one round. Plain data. */
typedef struct {
  int length;
  RulesMove moves[AJUL_MAX_LINE];
} AjulLine;

/* A take of a line. */
typedef struct {
  int index; /* of the move */
  int colour;
  int count; /* 0 if there is no such take */
  int floored;
} AjulTake;

/* What a line brings one seat. The points are 0 unless it ends the round. */
typedef struct {
  int tiles[RULES_N_LINES]; /* the points of each pattern line's tile, if it reaches the wall */
  AjulTake fills[RULES_N_LINES]; /* the takes that complete them */
  AjulTake drop;                 /* the take that puts most on the floor */
  int wall;
  int floor; /* paid */
  int bonus; /* earned, though it may be paid only in a later round */
  int total; /* its score at the end, with all the bonuses that it has earned */
  gboolean uses_shield;
} AjulYield;

/* A line, played out. */
typedef struct {
  RulesPosition end;
  AjulYield seats[RULES_MAX_SEATS];
} AjulUpshot;

/* The position after the first @n_moves of the line. */
RulesPosition ajul_line_play (const AjulLine *self, const RulesPosition *start, int n_moves);

/* Its first @max_moves at most, in notation, with spaces between them. */
char *ajul_line_write (const AjulLine *self, int max_moves);

AjulUpshot ajul_line_follow (const AjulLine *self, const RulesPosition *start);

/* The seat other than @seat with the highest total. */
int ajul_upshot_find_rival (const AjulUpshot *self, int seat);

G_END_DECLS

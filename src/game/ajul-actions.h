/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

typedef enum {
  /* These move tiles, to the arrangement of `position`. */
  AJUL_ACTION_JUMP, /* to a state that does not follow from the last one shown */
  AJUL_ACTION_DEAL,
  AJUL_ACTION_EXTRA,     /* factory, colour: the fifth tile comes out of the bag */
  AJUL_ACTION_MAGNET,    /* factory, colour, n_taken: from its neighbours */
  AJUL_ACTION_TAKE,      /* seat, move, colour, disc, and the counts */
  AJUL_ACTION_PASS,      /* seat, move, factory: the one that it leaves; colour, n_taken */
  AJUL_ACTION_CLEAR,     /* a game that is stuck ends, and its round does not count */
  AJUL_ACTION_WALL,      /* seat, row, column, colour, points */
  AJUL_ACTION_FALL,      /* seat, row, colour, caught */
  AJUL_ACTION_FLOOR,     /* seat, points (0 or less): the floor is paid and cleared */
  AJUL_ACTION_ROUND_END, /* seat: who starts next; the marker left with its floor */

  /* These show points. */
  AJUL_ACTION_POINTS,       /* seat, row, column, points, and the cells of the runs that score */
  AJUL_ACTION_ROW_BONUS,    /* seat, row, points, cells */
  AJUL_ACTION_COLUMN_BONUS, /* seat, column, points, cells */
  AJUL_ACTION_COLOUR_BONUS, /* seat, colour, points, cells */
  AJUL_ACTION_SCORE,        /* seat, points: its score changes by so much, to that of `position` */

  AJUL_ACTION_RESIGN, /* seat, timed_out */
  AJUL_ACTION_GAME_END,
  AJUL_ACTION_TURN_END, /* the mark that closes every list; seat: who is to move, if anyone */
} AjulActionKind;

typedef struct {
  AjulActionKind kind;
  guint pack;             /* neighbours with the same number play together */
  RulesPosition position; /* the table once this action is done */
  int round;              /* the round that it belongs to */
  int seat;
  int row;
  int column;
  int colour;
  int points;
  guint32 cells; /* as RulesBoard.wall */
  RulesMove move;
  int factory;
  RulesDisc disc; /* of the source, before the take */
  int n_taken;
  int n_overflow;     /* of those taken, how many went neither to a pattern line nor on a shield */
  gboolean caught;    /* the seat's shield got the marker, if that was taken, or else a tile */
  gboolean had_floor; /* AJUL_ACTION_FLOOR: or else there was only the shield to give back */
  gboolean took_marker;
  gboolean timed_out;
} AjulAction;

/* An array of AjulAction that tells, step by step, how @after came from @before: a pure function of
 * the earlier position and the later event. It is a jump and the closing mark if @before is NULL or
 * if @after does not follow from it.
 */
GArray *ajul_actions_new (const AjulSnapshot *before, const AjulSnapshot *after);

/* The first action of the legal @move: its take, its pass, or its tile on the wall. */
AjulAction ajul_action_of_move (const RulesPosition *position, RulesMove move);

gboolean ajul_action_moves_tiles (const AjulAction *action);

static inline gboolean
ajul_action_is_bonus (const AjulAction *action)
{
  return action->kind >= AJUL_ACTION_ROW_BONUS && action->kind <= AJUL_ACTION_COLOUR_BONUS;
}

G_END_DECLS

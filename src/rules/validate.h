/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

enum { RULES_MAX_SCORE = 999 };

/* What is wrong with a position. The comments name the fields of RulesPositionCheck that apply. */
typedef enum {
  RULES_POSITION_VALID,

  /* Found while reading the notation. */
  RULES_POSITION_FIELD_COUNT, /* not 7 fields and 2 to 4 boards */
  RULES_POSITION_BAD_WALL_NAME,
  RULES_POSITION_BAD_ROUND,
  RULES_POSITION_BAD_FIRST,
  RULES_POSITION_BAD_SEAT,
  RULES_POSITION_BAD_SOURCES, /* garbled, or not `count` of them */
  RULES_POSITION_BAD_DISC,    /* index: the source */
  RULES_POSITION_BAD_BAG,
  RULES_POSITION_BAD_LID,
  RULES_POSITION_BAD_BOARD,  /* seat: not score:lines:wall:floor */
  RULES_POSITION_BAD_SCORE,  /* seat */
  RULES_POSITION_BAD_LINE,   /* seat, index: garbled, mixed or too long */
  RULES_POSITION_BAD_WALL,   /* seat */
  RULES_POSITION_BAD_FLOOR,  /* seat: garbled or too long */
  RULES_POSITION_BAD_SHIELD, /* seat */

  /* Found by rules_position_validate(). */
  RULES_POSITION_STRAY_DISCS,      /* with plain factories, or between rounds */
  RULES_POSITION_DISC_COUNT,       /* count: not that many different ones */
  RULES_POSITION_SHIELD_COUNT,     /* not one board with a shield if it is gone, and none if not */
  RULES_POSITION_NOTHING_TO_PASS,  /* index: the passing factory, which is empty */
  RULES_POSITION_FACTORY_OVERFULL, /* index: the source; count: the most that it can hold */
  RULES_POSITION_WRONG_PLACE,      /* seat, index: the row; colour: on another's printed place */
  RULES_POSITION_TWICE_IN_ROW,     /* seat, index, colour */
  RULES_POSITION_TWICE_IN_COLUMN,  /* seat, index, colour */
  RULES_POSITION_LINE_ON_WALL,     /* seat, index, colour: its wall row already has the colour */
  RULES_POSITION_TILE_COUNT,       /* colour, count */
  RULES_POSITION_MARKER_COUNT,     /* count */
  RULES_POSITION_UNSCORED,         /* the sources are empty, but the round is not scored */
  RULES_POSITION_WRONG_SEAT,       /* seat: the one that must be to move */
  RULES_POSITION_SHOULD_BE_OVER,
  RULES_POSITION_NOT_OVER, /* no seat is to move, but the game has not ended */
} RulesPositionFault;

typedef struct {
  RulesPositionFault fault;
  int seat;
  int index;
  int colour;
  int count;
} RulesPositionCheck;

/* Checks a position that was put together with the setters of board.h and position.h, from numbers
 * within their ranges, and works out its `phase`.
 */
RulesPositionCheck rules_position_validate (RulesPosition *position);

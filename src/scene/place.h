/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"

/* The comments name the fields of a SceneAddress that apply. Whatever holds something comes before
 * it.
 */
typedef enum {
  SCENE_AREA_NONE,

  /* Parts of the table. */
  SCENE_AREA_SOURCES,
  SCENE_AREA_SOURCE, /* owner: the source */
  SCENE_AREA_DISC,   /* owner: the source */
  SCENE_AREA_BAG,
  SCENE_AREA_ROUND,
  SCENE_AREA_LID,
  SCENE_AREA_BOARD,    /* owner: the seat, as in all that follow on a board */
  SCENE_AREA_SCORE,    /* owner */
  SCENE_AREA_CLOCK,    /* owner */
  SCENE_AREA_LINE,     /* owner, row */
  SCENE_AREA_FLOOR,    /* owner */
  SCENE_AREA_WALL_ROW, /* owner, row */
  SCENE_AREA_SHIELD,   /* owner */

  /* Locations, each of which holds one tile at most. Indexes run from left to right. */
  SCENE_AREA_ON_SOURCE, /* owner: the source; index */
  SCENE_AREA_ON_LINE,   /* owner, row, index */
  SCENE_AREA_ON_WALL,   /* owner, row, index: the column */
  SCENE_AREA_ON_FLOOR,  /* owner, index */
  SCENE_AREA_ON_SHIELD, /* owner */
  SCENE_AREA_OFF_BOARD, /* owner: the kind of tile; index */
} SceneArea;

typedef struct {
  SceneArea area;
  int owner;
  int row;
  int index;
} SceneAddress;

/* A part or a location as a small number, to index arrays with. The numbers rise with the area,
 * the owner, the row and the index, in that order.
 */
typedef int ScenePlace;

enum {
  SCENE_NOWHERE = 0,
  /* A game puts 28 tiles in the centre at most, but one may start from any position. */
  SCENE_SOURCE_SIZE = RULES_N_TILES,
  SCENE_N_PARTS = 5 + 2 * RULES_MAX_SOURCES + RULES_MAX_SEATS * (5 + 2 * RULES_N_LINES),
  SCENE_N_PLACES = SCENE_N_PARTS + RULES_MAX_SOURCES * SCENE_SOURCE_SIZE
                   + RULES_MAX_SEATS * (2 * RULES_N_CELLS + RULES_FLOOR_SIZE + 1)
                   + RULES_N_KINDS * RULES_TILES_PER_COLOUR,
};

ScenePlace scene_place (SceneArea area, int owner, int row, int index);
SceneAddress scene_place_address (ScenePlace place);

/* The part that holds @place, or SCENE_NOWHERE. */
ScenePlace scene_place_parent (ScenePlace place);

/* The seat on whose board @place is, or RULES_NO_SEAT. */
int scene_place_seat (ScenePlace place);

/* Where @move of @seat leads: a line, the floor, a factory or a location on the wall. */
ScenePlace scene_place_of_move (int seat, RulesMove move);

static inline ScenePlace
scene_part (SceneArea area, int owner)
{
  return scene_place (area, owner, 0, 0);
}

static inline SceneArea
scene_place_area (ScenePlace place)
{
  return scene_place_address (place).area;
}

/* A pattern line, or the floor for RULES_FLOOR. */
static inline ScenePlace
scene_destination (int seat, int destination)
{
  return destination == RULES_FLOOR ? scene_part (SCENE_AREA_FLOOR, seat)
                                    : scene_place (SCENE_AREA_LINE, seat, destination, 0);
}

/* @cell is 5 * row + column. */
static inline ScenePlace
scene_wall_cell (int seat, int cell)
{
  return scene_part (SCENE_AREA_ON_WALL, seat) + cell;
}

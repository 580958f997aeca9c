/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/place.h"

#include "rules/position.h"

static const struct {
  int n_owners;
  int n_rows;
  int n_indexes;
  SceneArea parent;
} shapes[] = {
  [SCENE_AREA_NONE] = { 1, 1, 1 },
  [SCENE_AREA_SOURCES] = { 1, 1, 1 },
  [SCENE_AREA_SOURCE] = { RULES_MAX_SOURCES, 1, 1, SCENE_AREA_SOURCES },
  [SCENE_AREA_DISC] = { RULES_MAX_SOURCES, 1, 1, SCENE_AREA_SOURCE },
  [SCENE_AREA_BAG] = { 1, 1, 1 },
  [SCENE_AREA_ROUND] = { 1, 1, 1 },
  [SCENE_AREA_LID] = { 1, 1, 1 },
  [SCENE_AREA_BOARD] = { RULES_MAX_SEATS, 1, 1 },
  [SCENE_AREA_SCORE] = { RULES_MAX_SEATS, 1, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_CLOCK] = { RULES_MAX_SEATS, 1, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_LINE] = { RULES_MAX_SEATS, RULES_N_LINES, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_FLOOR] = { RULES_MAX_SEATS, 1, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_WALL_ROW] = { RULES_MAX_SEATS, RULES_WALL_SIZE, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_SHIELD] = { RULES_MAX_SEATS, 1, 1, SCENE_AREA_BOARD },
  [SCENE_AREA_ON_SOURCE] = { RULES_MAX_SOURCES, 1, SCENE_SOURCE_SIZE, SCENE_AREA_SOURCE },
  [SCENE_AREA_ON_LINE] = { RULES_MAX_SEATS, RULES_N_LINES, RULES_N_LINES, SCENE_AREA_LINE },
  [SCENE_AREA_ON_WALL] = { RULES_MAX_SEATS, RULES_WALL_SIZE, RULES_WALL_SIZE, SCENE_AREA_WALL_ROW },
  [SCENE_AREA_ON_FLOOR] = { RULES_MAX_SEATS, 1, RULES_FLOOR_SIZE, SCENE_AREA_FLOOR },
  [SCENE_AREA_ON_SHIELD] = { RULES_MAX_SEATS, 1, 1, SCENE_AREA_SHIELD },
  [SCENE_AREA_OFF_BOARD] = { RULES_N_KINDS, 1, RULES_TILES_PER_COLOUR },
};

static int
count_places (SceneArea area)
{
  return shapes[area].n_owners * shapes[area].n_rows * shapes[area].n_indexes;
}

ScenePlace
scene_place (SceneArea area, int owner, int row, int index)
{
  ScenePlace place = (owner * shapes[area].n_rows + row) * shapes[area].n_indexes + index;

  for (SceneArea earlier = SCENE_AREA_NONE; earlier < area; earlier++)
    place += count_places (earlier);

  return place;
}

SceneAddress
scene_place_address (ScenePlace place)
{
  SceneAddress address = { SCENE_AREA_NONE };

  for (; address.area < SCENE_AREA_OFF_BOARD && place >= count_places (address.area);
       address.area++)
    place -= count_places (address.area);

  address.index = place % shapes[address.area].n_indexes;
  place /= shapes[address.area].n_indexes;
  address.row = place % shapes[address.area].n_rows;
  address.owner = place / shapes[address.area].n_rows;

  return address;
}

ScenePlace
scene_place_parent (ScenePlace place)
{
  SceneAddress address = scene_place_address (place);
  SceneArea parent = shapes[address.area].parent;

  return scene_place (parent, shapes[parent].n_owners > 1 ? address.owner : 0,
                      shapes[parent].n_rows > 1 ? address.row : 0, 0);
}

int
scene_place_seat (ScenePlace place)
{
  while (scene_place_parent (place) != SCENE_NOWHERE)
    place = scene_place_parent (place);

  return scene_place_area (place) == SCENE_AREA_BOARD ? scene_place_address (place).owner
                                                      : RULES_NO_SEAT;
}

ScenePlace
scene_place_of_move (int seat, RulesMove move)
{
  if (rules_move_is_pass (move))
    return scene_part (SCENE_AREA_SOURCE, rules_move_factory (move));
  if (rules_move_is_placement (move))
    return scene_place (SCENE_AREA_ON_WALL, seat, rules_move_row (move), rules_move_column (move));

  return scene_destination (seat, rules_move_destination (move));
}

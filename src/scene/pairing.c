/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/pairing.h"

#include <string.h>

typedef struct {
  SceneArrangement *arrangement;
  int n_left[RULES_N_KINDS];
} Arranger;

static void
put (Arranger *arranger, ScenePlace location, int kind)
{
  if (kind != RULES_NO_TILE && arranger->n_left[kind] > 0) {
    arranger->n_left[kind]--;
    arranger->arrangement->kinds[location] = (int8_t) kind;
  }
}

static void
arrange_board (Arranger *arranger, const RulesBoard *board, int seat)
{
  for (int row = 0; row < RULES_N_LINES; row++) {
    for (int i = 0; i < rules_board_line_count (board, row) && i <= row; i++)
      put (arranger, scene_place (SCENE_AREA_ON_LINE, seat, row, row - i),
           rules_board_line_colour (board, row));
    for (int column = 0; column < RULES_WALL_SIZE; column++)
      put (arranger, scene_place (SCENE_AREA_ON_WALL, seat, row, column),
           rules_board_wall_colour (board, row, column));
  }

  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    put (arranger, scene_place (SCENE_AREA_ON_FLOOR, seat, 0, i),
         rules_board_floor_tile (board, i));
  put (arranger, scene_part (SCENE_AREA_ON_SHIELD, seat), rules_board_shield_tile (board));
}

static void
arrange_source (Arranger *arranger, const RulesPosition *position, int source)
{
  ScenePlace next = scene_part (SCENE_AREA_ON_SOURCE, source);
  ScenePlace end = next + (source == RULES_CENTRE ? SCENE_SOURCE_SIZE : RULES_MAX_FACTORY_TILES);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int count = rules_tiles_count (position->sources[source], colour);

    for (; count > 0 && arranger->n_left[colour] > 0 && next < end; count--)
      put (arranger, next++, colour);
  }

  if (source == RULES_CENTRE && position->marker == RULES_NO_SEAT)
    put (arranger, next, RULES_MARKER);
}

void
scene_arrange (SceneArrangement *arrangement, const RulesPosition *position)
{
  Arranger arranger = { arrangement };

  memset (arrangement->kinds, RULES_NO_TILE, sizeof arrangement->kinds);
  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    arranger.n_left[kind] = kind == RULES_MARKER ? 1 : RULES_TILES_PER_COLOUR;

  for (int seat = 0; seat < position->n_seats; seat++)
    arrange_board (&arranger, &position->boards[seat], seat);
  for (int source = 0; source <= rules_position_n_factories (position); source++)
    arrange_source (&arranger, position, source);

  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    for (int i = 0; arranger.n_left[kind] > 0; i++)
      put (&arranger, scene_place (SCENE_AREA_OFF_BOARD, kind, 0, i), kind);
  }
}

/* The pairing of one kind. A location that has been paired is struck out with SCENE_NOWHERE. */
typedef struct {
  int kind;
  int size;
  ScenePlace supply[RULES_TILES_PER_COLOUR];
  ScenePlace demand[RULES_TILES_PER_COLOUR];
  SceneFlight *next_flight;
} Market;

static void
open_market (Market *market, const SceneArrangement *from, const SceneArrangement *to)
{
  int n_demands = 0;

  for (int source = RULES_MAX_SOURCES - 1; source >= 0; source--) {
    ScenePlace first = scene_part (SCENE_AREA_ON_SOURCE, source);

    for (ScenePlace place = first; place < first + SCENE_SOURCE_SIZE; place++) {
      if (from->kinds[place] == market->kind && to->kinds[place] != market->kind)
        market->supply[market->size++] = place;
    }
  }

  for (ScenePlace place = SCENE_N_PARTS; place < SCENE_N_PLACES; place++) {
    bool had = from->kinds[place] == market->kind;
    bool has = to->kinds[place] == market->kind;

    if (has && !had)
      market->demand[n_demands++] = place;
    else if (had && !has && scene_place_area (place) != SCENE_AREA_ON_SOURCE)
      market->supply[market->size++] = place;
  }
}

static void
trade (Market *market, int supply, int demand)
{
  *market->next_flight++ =
    (SceneFlight){ market->kind, market->supply[supply], market->demand[demand] };
  market->supply[supply] = SCENE_NOWHERE;
  market->demand[demand] = SCENE_NOWHERE;
}

static void
pair_walls (Market *market)
{
  for (int demand = 0; demand < market->size; demand++) {
    SceneAddress wall = scene_place_address (market->demand[demand]);

    if (wall.area != SCENE_AREA_ON_WALL)
      continue;

    for (int supply = market->size - 1; supply >= 0; supply--) {
      if (scene_place_parent (market->supply[supply]) == scene_destination (wall.owner, wall.row)) {
        trade (market, supply, demand);
        break;
      }
    }
  }
}

static void
pair_within_factories (Market *market)
{
  for (int demand = 0; demand < market->size; demand++) {
    SceneAddress to = scene_place_address (market->demand[demand]);

    for (int supply = 0;
         to.area == SCENE_AREA_ON_SOURCE && to.owner != RULES_CENTRE && supply < market->size;
         supply++) {
      if (scene_place_parent (market->supply[supply]) == scene_part (SCENE_AREA_SOURCE, to.owner)) {
        trade (market, supply, demand);
        break;
      }
    }
  }
}

/* SCENE_AREA_NONE stands for any area. */
static int
find_next (const ScenePlace *places, int size, SceneArea area)
{
  for (int i = 0; i < size; i++) {
    if (places[i] != SCENE_NOWHERE
        && (area == SCENE_AREA_NONE || scene_place_area (places[i]) == area))
      return i;
  }

  return -1;
}

static void
pair_in_order (Market *market, SceneArea from, SceneArea to)
{
  for (;;) {
    int supply = find_next (market->supply, market->size, from);
    int demand = find_next (market->demand, market->size, to);

    if (supply < 0 || demand < 0)
      return;
    trade (market, supply, demand);
  }
}

int
scene_pair (const SceneArrangement *from,
            const SceneArrangement *to,
            SceneFlight flights[RULES_N_TILES])
{
  SceneFlight *next_flight = flights;

  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    Market market = { .kind = kind, .next_flight = next_flight };

    open_market (&market, from, to);

    /* 1. A wall takes the rightmost tile of the line beside it. */
    pair_walls (&market);
    /* Tiles that stay on a factory only close ranks. */
    pair_within_factories (&market);
    /* 2, 3. The tiles that were taken go to the shield, the floor and a line. */
    pair_in_order (&market, SCENE_AREA_ON_SOURCE, SCENE_AREA_ON_SHIELD);
    pair_in_order (&market, SCENE_AREA_ON_SOURCE, SCENE_AREA_ON_FLOOR);
    pair_in_order (&market, SCENE_AREA_ON_SOURCE, SCENE_AREA_ON_LINE);
    /* 4, 5. Floors are cleared, and tiles that fit nowhere are discarded. */
    pair_in_order (&market, SCENE_AREA_ON_FLOOR, SCENE_AREA_OFF_BOARD);
    pair_in_order (&market, SCENE_AREA_ON_SOURCE, SCENE_AREA_OFF_BOARD);
    /* 6. The rest keeps its order, so that tiles do not cross needlessly. */
    pair_in_order (&market, SCENE_AREA_NONE, SCENE_AREA_NONE);

    next_flight = market.next_flight;
  }

  return (int) (next_flight - flights);
}

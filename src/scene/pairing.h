/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"
#include "scene/place.h"

/* The kind of tile at each location, or RULES_NO_TILE. */
typedef struct {
  int8_t kinds[SCENE_N_PLACES];
} SceneArrangement;

typedef struct {
  int kind;
  ScenePlace from;
  ScenePlace to;
} SceneFlight;

/* Gives each of the 101 tiles a location. Sources are sorted by colour, with the marker last, and
 * pattern lines fill from the wall's side. Of an impossible position, tiles that the game does not
 * have are left out, and those that are missing are off the board.
 */
void scene_arrange (SceneArrangement *arrangement, const RulesPosition *position);

/* Works out the flights that turn @from into @to, and returns their number. Between consecutive
 * positions they are the movements of the rules.
 */
int scene_pair (const SceneArrangement *from,
                const SceneArrangement *to,
                SceneFlight flights[RULES_N_TILES]);

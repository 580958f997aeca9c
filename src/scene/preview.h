/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/pairing.h"

typedef struct {
  ScenePlace location;
  int kind;
} SceneGhost;

/* What a move would do to the board of the seat that makes it. */
typedef struct {
  SceneGhost ghosts[RULES_N_LINES + 1 + RULES_FLOOR_SIZE]; /* on the line, the shield, the floor */
  int n_ghosts;
  int n_to_line;
  int n_to_floor; /* the marker too */
  int n_to_lid;
  int n_passed;
  bool takes_marker;
  bool wins_shield;
  bool is_caught;  /* the marker, if it is taken, or else a tile, goes on the shield */
  uint32_t spoils; /* printed places, as bits of RulesBoard.wall */
  ScenePlace wall; /* where a tile will go at the end of the round, or SCENE_NOWHERE */
  int colour;
  int gain; /* on the wall, with what the tile adds to those that follow it */
  int loss; /* on the floor */
} ScenePreview;

/* @move must be legal. */
ScenePreview scene_preview (const RulesPosition *position, RulesMove move);

/* The score of @seat if the round ended now: with the bonuses, if the game is sure to end too. */
int scene_preview_score (const RulesPosition *position, int seat);

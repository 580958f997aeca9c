/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/pairing.h"

typedef struct {
  ScenePlace location;
  int kind;
} SceneGhost;

/* What a move would do to the board of the seat that makes it. */
typedef struct {
  SceneGhost ghosts[RULES_N_LINES + RULES_FLOOR_SIZE]; /* on the line, then on the floor */
  int n_ghosts;
  int n_to_line;
  int n_to_floor; /* the marker too */
  int n_to_lid;
  bool takes_marker;
  ScenePlace wall; /* where a tile will go at the end of the round, or SCENE_NOWHERE */
  int colour;
  int gain; /* on the wall, with what the tile adds to those that follow it */
  int loss; /* on the floor */
} ScenePreview;

/* @move must be legal. */
ScenePreview scene_preview (const RulesPosition *position, RulesMove move);

/* Whether the game ends with this round's tiling, wherever the tiles still on offer go. */
bool scene_preview_ends_game (const RulesPosition *position);

/* The score of @seat if the round ended now: with the bonuses, if the game then ends too. */
int scene_preview_score (const RulesPosition *position, int seat);

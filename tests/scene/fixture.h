/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "rules/notation.h"
#include "scene/input.h"

/* A position from the notation of its wall, sources and boards. Seat 1 is to move, and whatever is
 * not on the table is in the bag.
 */
RulesPosition fixture_position (const char *wall, const char *sources, const char *boards);

#define EMPTY_WALL "...../...../...../...../....."
#define EMPTY_BOARD "0:-/-/-/-/-:" EMPTY_WALL ":-"

/* The snapshot after a random move, or after the deal that is due. */
AjulSnapshot *fixture_play_on (const AjulSnapshot *snapshot, RulesRandom *random);

/* Gives the scene the anchors of a table of this size. */
void fixture_lay_out (Scene *scene, int width, int height);

/* A scene of 1280 x 800 that offers the turn to the seat to move. Free it with g_free(). */
Scene *fixture_scene_new (const RulesPosition *position);

SceneOutcome fixture_type (Scene *scene, const char *keys);

static inline ScenePlace
fixture_tile (int source, int index)
{
  return scene_place (SCENE_AREA_ON_SOURCE, source, 0, index);
}

static inline RulesMove
fixture_move (const char *text)
{
  return rules_move_read (text, strlen (text));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/store.h"

/* Where the keyboard can go. A stop is a colour on a source (its first tile), a destination that is
 * not blocked, or a part that can be read. Each source and each board is a group of stops, and the
 * bag, the round and the lid are one more.
 */

typedef enum {
  SCENE_LEFT,
  SCENE_RIGHT,
  SCENE_UP,
  SCENE_DOWN,
} SceneDirection;

bool scene_is_stop (const Scene *scene, ScenePlace place);

/* The stop next to @from, or SCENE_NOWHERE at the edge of the table. */
ScenePlace scene_find_neighbour (const Scene *scene, ScenePlace from, SceneDirection direction);

/* The first stop of the group after or before that of @from, or SCENE_NOWHERE after the last one.
 * From SCENE_NOWHERE it is the first or the last group. Boards count from that of @main_seat.
 */
ScenePlace scene_find_group (const Scene *scene, ScenePlace from, bool backwards, int main_seat);

/* Where the next step of a move is made: on a destination, or else on a source, if possible that of
 * @near. Failing those, it is the score of @main_seat.
 */
ScenePlace scene_find_start (const Scene *scene, ScenePlace near, int main_seat);

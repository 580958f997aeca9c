/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/score.h"
#include "scene/store-private.h"

/* In pitches. */
#define BONUS_WIDTH 0.74
#define BONUS_HEIGHT 0.52
#define COLOUR_BONUS_ROOM 3.45

static void
add (Scene *scene, SceneLabelKind kind, SceneRect rect, int colour, int points)
{
  /* Letters are printed on their tiles, so they pass under those that move. */
  SceneLayer layer = kind == SCENE_LABEL_LETTER ? SCENE_LAYER_RESTING : SCENE_LAYER_LABELS;

  scene->labels[scene->n_labels++] =
    (SceneLabel){ kind, scene_rect_round (rect), layer, colour, points };
}

static void
add_tile_label (Scene *scene, const SceneSprite *sprite)
{
  SceneAddress address = scene_place_address (sprite->location);

  if (address.area == SCENE_AREA_ON_WALL) {
    int points = scene->seats[address.owner].points[RULES_WALL_SIZE * address.row + address.index];

    if (points > 0)
      add (scene, SCENE_LABEL_POINTS, sprite->rect, sprite->kind, points);
  } else if (address.area == SCENE_AREA_ON_SOURCE && sprite->kind != RULES_MARKER
             && sprite->location == scene_find_on_source (scene, address.owner, sprite->kind)) {
    add (scene, SCENE_LABEL_LETTER, sprite->rect, sprite->kind, 0);
  }
}

/* Rows have theirs to the right of the wall, columns below it, and colours below those. */
static void
add_bonuses (Scene *scene, int seat)
{
  const RulesSetInfo *info = &rules_sets[scene->position.rule_set];
  const SceneSeat *shown = &scene->seats[seat];
  double pitch = scene_get_pitch (scene, seat);
  SceneRect top = scene->anchors.rects[scene_part (SCENE_AREA_WALL_ROW, seat)];
  SceneRect floor_line = scene->anchors.rects[scene_part (SCENE_AREA_FLOOR, seat)];
  int n_colours = __builtin_popcount (rules_full_colours (&scene->position.boards[seat]));
  double step = fmin (pitch, COLOUR_BONUS_ROOM * pitch / MAX (n_colours, 1));
  ScenePoint next_colour = { top.x + top.width - (n_colours - 0.5) * step,
                             scene_rect_centre (floor_line).y };

  for (int i = 0; i < RULES_WALL_SIZE; i++) {
    ScenePoint row = { top.x + top.width + 0.1 * pitch, top.y + (i + 0.5) * pitch };
    ScenePoint column = { top.x + (i + 0.5) * pitch, top.y + (RULES_WALL_SIZE + 0.16) * pitch };

    if (shown->row_bonuses >> i & 1)
      add (scene, SCENE_LABEL_BONUS,
           scene_rect_around (row, BONUS_WIDTH * pitch, BONUS_HEIGHT * pitch), 0, info->row_bonus);
    if (shown->column_bonuses >> i & 1)
      add (scene, SCENE_LABEL_BONUS,
           scene_rect_around (column, BONUS_WIDTH * pitch, BONUS_HEIGHT * pitch), 0,
           info->column_bonus);
    if (shown->colour_bonuses >> i & 1) {
      add (scene, SCENE_LABEL_COLOUR_BONUS,
           scene_rect_around (next_colour, 0.92 * step, 0.92 * step), i, info->colour_bonus);
      next_colour.x += step;
    }
  }
}

void
scene_update_labels (Scene *scene)
{
  scene->n_labels = 0;

  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].layer == SCENE_LAYER_RESTING && scene->sprites[i].opacity > 0)
      add_tile_label (scene, &scene->sprites[i]);
  }

  for (int seat = 0; seat < scene->position.n_seats; seat++) {
    if (scene_get_pitch (scene, seat) > 0)
      add_bonuses (scene, seat);
  }
}

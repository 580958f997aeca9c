/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/store-private.h"

/* The part of a flight over which a tile fades out of the bag or into the lid. */
#define FADE 0.12

static bool
is_off_board (ScenePlace location)
{
  return location >= scene_part (SCENE_AREA_OFF_BOARD, 0);
}

static bool
is_heap (ScenePlace part)
{
  return part == scene_part (SCENE_AREA_BAG, 0) || part == scene_part (SCENE_AREA_LID, 0);
}

/* Off the board, a tile of a factory's size in the mouth of the bag or the lid. */
static SceneRect
get_home (const Scene *scene, const SceneSprite *sprite)
{
  const SceneRect *anchors = scene->anchors.rects;
  SceneRect tile = anchors[scene_part (SCENE_AREA_ON_SOURCE, 1)];

  if (!is_off_board (sprite->location))
    return anchors[sprite->location];

  return scene_rect_around (scene_rect_centre (scene_heap_mouth (anchors[sprite->heap])),
                            tile.width, tile.height);
}

static SceneRect
get_start (const Scene *scene, const SceneSprite *sprite)
{
  SceneRect frame = scene->anchors.rects[sprite->frame];
  SceneRect start = sprite->start;

  return (SceneRect){ frame.x + start.x * frame.width, frame.y + start.y * frame.height,
                      start.width * frame.height, start.height * frame.height };
}

static void
set_start (const Scene *scene, SceneSprite *sprite, ScenePlace part, SceneRect rect)
{
  SceneRect frame = scene->anchors.rects[part];

  sprite->frame = part;
  sprite->start = (SceneRect){ 0 };
  if (!scene_rect_is_empty (frame))
    sprite->start =
      (SceneRect){ (rect.x - frame.x) / frame.width, (rect.y - frame.y) / frame.height,
                   rect.width / frame.height, rect.height / frame.height };
}

static void
update_flight (const Scene *scene, SceneSprite *sprite)
{
  SceneRect start = get_start (scene, sprite);

  /* A table without sources has neither bag nor lid, so tiles fade where they lie. */
  if (scene_rect_is_empty (start) || scene_rect_is_empty (sprite->rect)) {
    sprite->opacity = scene_rect_is_empty (start) ? scene->progress : 1 - scene->progress;
    sprite->rect = scene_rect_union (start, sprite->rect);
    return;
  }

  sprite->opacity = 1;
  if (is_heap (sprite->frame))
    sprite->opacity = fmin (sprite->opacity, scene->progress / FADE);
  if (is_off_board (sprite->location))
    sprite->opacity = fmin (sprite->opacity, (1 - scene->progress) / FADE);
  sprite->rect = scene_rect_mix (start, sprite->rect, scene->progress);
}

static void
update_sprite (const Scene *scene, SceneSprite *sprite)
{
  double slack = 1 - scene->return_progress;

  if (sprite->motion == SCENE_MOTION_RETURNING && slack <= 0)
    sprite->motion = SCENE_MOTION_NONE;

  sprite->rect = get_home (scene, sprite);
  sprite->translation = (ScenePoint){ 0, 0 };
  sprite->opacity = is_off_board (sprite->location) ? 0 : 1;
  sprite->layer = sprite->motion == SCENE_MOTION_NONE ? SCENE_LAYER_RESTING : SCENE_LAYER_MOVING;

  switch (sprite->motion) {
  case SCENE_MOTION_DRAGGED:
    sprite->translation = scene->selection.travel;
    break;
  case SCENE_MOTION_RETURNING:
    sprite->translation = (ScenePoint){ sprite->slack.x * slack, sprite->slack.y * slack };
    break;
  case SCENE_MOTION_DROPPED:
    sprite->rect = get_start (scene, sprite);
    break;
  case SCENE_MOTION_FLYING:
    update_flight (scene, sprite);
    break;
  case SCENE_MOTION_NONE:
    break;
  }

  if (scene_rect_is_empty (sprite->rect))
    sprite->opacity = 0;
}

void
scene_update_sprites (Scene *scene)
{
  for (int i = 0; i < RULES_N_TILES; i++)
    update_sprite (scene, &scene->sprites[i]);
}

void
scene_reset_sprites (Scene *scene)
{
  SceneSprite *sprite = scene->sprites;

  for (ScenePlace place = SCENE_N_PARTS; place < SCENE_N_PLACES; place++) {
    if (scene->arrangement.kinds[place] != RULES_NO_TILE)
      *sprite++ = (SceneSprite){ .kind = scene->arrangement.kinds[place],
                                 .location = place,
                                 .heap = scene_part (SCENE_AREA_BAG, 0) };
  }
}

/* The flight begins wherever the tile is seen now. */
static void
take_off (const Scene *scene, SceneSprite *sprite)
{
  ScenePlace frame =
    is_off_board (sprite->location) ? sprite->heap : scene_place_parent (sprite->location);

  if (sprite->motion != SCENE_MOTION_DROPPED)
    set_start (scene, sprite, frame, scene_rect_move (sprite->rect, sprite->translation));
  sprite->motion = SCENE_MOTION_FLYING;
}

/* Tiles come out of the bag and go into the lid, but the other way round when time goes back. */
static void
choose_heap (const Scene *scene, SceneSprite *sprite, ScenePlace to, const RulesPosition *position)
{
  bool is_lid = scene_place_area (to) != SCENE_AREA_ON_SOURCE;

  if (sprite->kind != RULES_MARKER) {
    int growth = rules_tiles_count (position->lid, sprite->kind)
                 - rules_tiles_count (scene->position.lid, sprite->kind);

    is_lid = is_off_board (to) ? growth > 0 : growth < 0 && position->bag == scene->position.bag;
  }

  sprite->heap = scene_part (is_lid ? SCENE_AREA_LID : SCENE_AREA_BAG, 0);
}

bool
scene_launch_sprites (Scene *scene, const RulesPosition *position)
{
  ScenePlace centre = scene_part (SCENE_AREA_SOURCE, RULES_CENTRE);
  int n_in_centre = scene_count_on_source (scene, RULES_CENTRE);
  SceneArrangement before = scene->arrangement;
  SceneFlight flights[RULES_N_TILES];
  bool centre_regroups, any_flies = false;
  int n_flights;

  scene_update_sprites (scene);
  scene_arrange (&scene->arrangement, position);
  n_flights = scene_pair (&before, &scene->arrangement, flights);
  centre_regroups = n_in_centre != scene_count_on_source (scene, RULES_CENTRE);

  for (SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES; sprite++) {
    ScenePlace to = sprite->location;

    for (int i = 0; i < n_flights; i++) {
      if (flights[i].from == sprite->location)
        to = flights[i].to;
    }

    if (to != sprite->location && (is_off_board (to) || is_off_board (sprite->location))) {
      choose_heap (scene, sprite, to, position);
      update_sprite (scene, sprite);
    }
    if (to != sprite->location || sprite->motion != SCENE_MOTION_NONE
        || (centre_regroups && scene_place_parent (to) == centre)) {
      take_off (scene, sprite);
      any_flies = true;
    }
    sprite->location = to;
  }

  return any_flies;
}

void
scene_lift_sprites (Scene *scene)
{
  ScenePlace source = scene_part (SCENE_AREA_SOURCE, scene->selection.source);

  for (SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES; sprite++) {
    if (sprite->kind == scene->selection.colour && scene_place_parent (sprite->location) == source)
      sprite->motion = SCENE_MOTION_DRAGGED;
  }
}

void
scene_drop_sprites (Scene *scene, ScenePlace target)
{
  scene_update_sprites (scene);

  for (SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES; sprite++) {
    if (sprite->motion == SCENE_MOTION_DRAGGED) {
      set_start (scene, sprite, target, scene_rect_move (sprite->rect, sprite->translation));
      sprite->motion = SCENE_MOTION_DROPPED;
    }
  }
}

void
scene_return_sprites (Scene *scene, SceneMotion motion)
{
  bool any_returns = false;

  scene_update_sprites (scene);
  for (int i = 0; i < RULES_N_TILES; i++)
    any_returns |= scene->sprites[i].motion == motion;
  if (!any_returns)
    return;

  /* Those that are still on their way from an earlier drag start again from where they are. */
  for (SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES; sprite++) {
    if (sprite->motion == motion || sprite->motion == SCENE_MOTION_RETURNING) {
      SceneRect seen = scene_rect_move (sprite->rect, sprite->translation);
      SceneRect home = get_home (scene, sprite);

      sprite->slack = (ScenePoint){ seen.x - home.x, seen.y - home.y };
      sprite->motion = SCENE_MOTION_RETURNING;
    }
  }
  scene->return_progress = 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/store.h"

#include <string.h>

#include "rules/score.h"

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

static void
update_sprites (Scene *scene)
{
  for (int i = 0; i < RULES_N_TILES; i++)
    update_sprite (scene, &scene->sprites[i]);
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

/* Nobody may move in a new position until it is offered. */
static void
end_input (Scene *scene)
{
  scene->input_seat = RULES_NO_SEAT;
  scene->selection =
    (SceneSelection){ SCENE_NO_SOURCE, RULES_NO_TILE, RULES_NO_MOVE, scene->selection.aim };
  memset (scene->accepts, 0, sizeof scene->accepts);
}

/* Its disc, its place on a board, or SCENE_NOWHERE. */
static ScenePlace
find_shield (const RulesPosition *position)
{
  int factory = rules_discs_find (position->discs, RULES_DISC_SHIELD);
  int seat = rules_position_shield_seat (position);

  if (seat != RULES_NO_SEAT)
    return scene_part (SCENE_AREA_SHIELD, seat);

  return factory != 0 ? scene_part (SCENE_AREA_DISC, factory) : SCENE_NOWHERE;
}

/* Returns whether the shield flies, or any disc comes or goes. */
static bool
move_discs (Scene *scene, const RulesPosition *position)
{
  ScenePlace from = find_shield (&scene->position);
  ScenePlace to = find_shield (position);
  bool flies = to != SCENE_NOWHERE && scene_place_area (from) != scene_place_area (to);

  scene->shield_from = flies ? from : SCENE_NOWHERE;
  scene->old_discs = scene->position.discs;

  return scene->old_discs != position->discs;
}

/* Whether @location is on a source whose tiles lie otherwise than @before. */
static bool
regroups (const Scene *scene, const SceneArrangement *before, ScenePlace location)
{
  SceneAddress address = scene_place_address (location);
  ScenePlace first = location - address.index;

  return address.area == SCENE_AREA_ON_SOURCE
         && memcmp (&before->kinds[first], &scene->arrangement.kinds[first], SCENE_SOURCE_SIZE)
              != 0;
}

bool
scene_move_tiles (Scene *scene, const RulesPosition *position)
{
  SceneArrangement before = scene->arrangement;
  SceneFlight flights[RULES_N_TILES];
  bool any_flies = move_discs (scene, position);
  int n_flights;

  update_sprites (scene);
  scene_arrange (&scene->arrangement, position);
  n_flights = scene_pair (&before, &scene->arrangement, flights);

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
        || regroups (scene, &before, to)) {
      take_off (scene, sprite);
      any_flies = true;
    }
    sprite->location = to;
  }

  scene->position = *position;
  scene->progress = 0;
  end_input (scene);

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
  update_sprites (scene);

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

  update_sprites (scene);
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

void
scene_init (Scene *scene)
{
  RulesPosition position;

  memset (scene, 0, sizeof *scene);
  rules_position_init (&position, RULES_MIN_SEATS, RULES_DEFAULT_SET, 0);
  scene_reset (scene, &position);
}

void
scene_reset (Scene *scene, const RulesPosition *position)
{
  SceneSprite *sprite = scene->sprites;

  scene->position = *position;
  scene_arrange (&scene->arrangement, position);
  for (ScenePlace place = SCENE_N_PARTS; place < SCENE_N_PLACES; place++) {
    if (scene->arrangement.kinds[place] != RULES_NO_TILE)
      *sprite++ = (SceneSprite){ .kind = scene->arrangement.kinds[place],
                                 .location = place,
                                 .heap = scene_part (SCENE_AREA_BAG, 0) };
  }

  memset (scene->seats, 0, sizeof scene->seats);
  memset (&scene->trail, 0, sizeof scene->trail);
  scene->enlarged_seat = RULES_NO_SEAT;
  scene->return_progress = 1;
  end_input (scene);
  scene_end_pack (scene);
}

static void
note_points (SceneSeat *seat, const AjulAction *action)
{
  if (action->kind == AJUL_ACTION_POINTS)
    seat->points[RULES_WALL_SIZE * action->row + action->column] = (guint8) action->points;
  else if (action->kind == AJUL_ACTION_ROW_BONUS)
    seat->row_bonuses |= 1 << action->row;
  else if (action->kind == AJUL_ACTION_COLUMN_BONUS)
    seat->column_bonuses |= 1 << action->column;
  else
    seat->colour_bonuses |= 1 << action->colour;
}

bool
scene_begin_pack (Scene *scene, const AjulAction *actions, guint n_actions)
{
  bool is_animated = false;

  scene->scoring_seat = RULES_NO_SEAT;
  scene->scoring_cells = 0;
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    scene->seats[seat].counted_from = scene->position.boards[seat].score;

  for (const AjulAction *action = actions; action < actions + n_actions; action++) {
    scene_trail_add (&scene->trail, action, &scene->position);
    if (ajul_action_moves_tiles (action))
      is_animated |= scene_move_tiles (scene, &action->position);
    scene->position = action->position;

    if (action->cells != 0) {
      note_points (&scene->seats[action->seat], action);
      scene->scoring_cells = action->cells;
    }
    if (action->kind == AJUL_ACTION_SCORE) {
      scene->scoring_seat = action->seat;
      scene->scoring_points = action->points;
      scene->progress = 0;
      is_animated = true;
    }
  }

  return is_animated;
}

void
scene_end_pack (Scene *scene)
{
  scene->progress = 1;
  scene->old_discs = scene->position.discs;
  scene->shield_from = SCENE_NOWHERE;
  scene->scoring_seat = RULES_NO_SEAT;
  scene->scoring_cells = 0;

  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].motion == SCENE_MOTION_FLYING)
      scene->sprites[i].motion = SCENE_MOTION_NONE;
  }
}

static void
recall_bonuses (SceneSeat *seat, const RulesBoard *board)
{
  seat->column_bonuses = (guint8) rules_full_columns (board->wall);
  for (int i = 0; i < RULES_WALL_SIZE; i++) {
    seat->row_bonuses |= (rules_full_rows (board->wall) >> (RULES_WALL_SIZE * i) & 1) << i;
    seat->colour_bonuses |= (rules_full_colours (board) >> (RULES_LANE_BITS * i) & 1) << i;
  }
}

void
scene_recall (Scene *scene, const AjulNode *node)
{
  const AjulSnapshot *snapshot = node->snapshot;

  for (int i = 0; i < snapshot->position.n_seats; i++) {
    SceneSeat *seat = &scene->seats[i];

    *seat = (SceneSeat){ .counted_from = seat->counted_from };
    memcpy (seat->points, snapshot->points[i], sizeof seat->points);
    if (snapshot->position.phase == RULES_PHASE_OVER)
      recall_bonuses (seat, &snapshot->position.boards[i]);
  }

  scene_trail_recall (&scene->trail, node);
}

/* In pixels: a number would be all that is seen of a smaller one. */
#define SMALLEST_LABELLED_TILE 13

/* In pitches. */
#define ROW_BONUS_WIDTH 0.58
#define COLUMN_BONUS_WIDTH 0.8
#define BONUS_HEIGHT 0.44
#define COLOUR_BONUS_ROOM 3.45

static void
add_label (Scene *scene, SceneLabelKind kind, SceneRect rect, int colour, int points)
{
  /* What is printed on a source passes under the tiles that move. */
  SceneLayer layer = kind >= SCENE_LABEL_LETTER ? SCENE_LAYER_RESTING : SCENE_LAYER_LABELS;

  scene->labels[scene->n_labels++] =
    (SceneLabel){ kind, scene_rect_round (rect), layer, colour, points };
}

static void
add_tile_label (Scene *scene, const SceneSprite *sprite)
{
  SceneAddress address = scene_place_address (sprite->location);

  if (address.area == SCENE_AREA_ON_WALL) {
    int points = scene->seats[address.owner].points[RULES_WALL_SIZE * address.row + address.index];

    if (points > 0 && sprite->rect.width >= SMALLEST_LABELLED_TILE)
      add_label (scene, SCENE_LABEL_POINTS, sprite->rect, sprite->kind, points);
  } else if (address.area == SCENE_AREA_ON_SOURCE && sprite->kind != RULES_MARKER
             && sprite->location == scene_find_on_source (scene, address.owner, sprite->kind)) {
    SceneRect before = sprite->rect;

    before.width *= SCENE_COUNT_WIDTH;
    before.x -= before.width;
    if (scene->shows_letters)
      add_label (scene, SCENE_LABEL_LETTER, sprite->rect, sprite->kind, 0);
    if (address.owner == RULES_CENTRE)
      add_label (scene, SCENE_LABEL_COUNT, before, sprite->kind,
                 rules_tiles_count (scene->position.sources[RULES_CENTRE], sprite->kind));
  }
}

/* Rows have theirs to the right of the wall, columns below it, and colours below those. */
static void
add_bonuses (Scene *scene, int seat)
{
  const RulesWallInfo *info = rules_wall_info (scene->position.rule_set);
  const SceneSeat *shown = &scene->seats[seat];
  double pitch = scene_get_pitch (scene, seat);
  SceneRect top = scene->anchors.rects[scene_part (SCENE_AREA_WALL_ROW, seat)];
  SceneRect floor_line = scene->anchors.rects[scene_part (SCENE_AREA_FLOOR, seat)];
  int n_colours = __builtin_popcount (rules_full_colours (&scene->position.boards[seat]));
  double step = fmin (pitch, COLOUR_BONUS_ROOM * pitch / MAX (n_colours, 1));
  ScenePoint next_colour = { top.x + top.width - (n_colours - 0.5) * step,
                             scene_rect_centre (floor_line).y };

  for (int i = 0; i < RULES_WALL_SIZE; i++) {
    ScenePoint row = { top.x + top.width + 0.31 * pitch, top.y + (i + 0.5) * pitch };
    ScenePoint column = { top.x + (i + 0.5) * pitch, top.y + (RULES_WALL_SIZE + 0.26) * pitch };

    if (shown->row_bonuses >> i & 1)
      add_label (scene, SCENE_LABEL_BONUS,
                 scene_rect_around (row, ROW_BONUS_WIDTH * pitch, BONUS_HEIGHT * pitch), 0,
                 info->row_bonus);
    if (shown->column_bonuses >> i & 1)
      add_label (scene, SCENE_LABEL_BONUS,
                 scene_rect_around (column, COLUMN_BONUS_WIDTH * pitch, BONUS_HEIGHT * pitch), 0,
                 info->column_bonus);
    if (shown->colour_bonuses >> i & 1) {
      add_label (scene, SCENE_LABEL_COLOUR_BONUS,
                 scene_rect_around (next_colour, 0.92 * step, 0.92 * step), i, info->colour_bonus);
      next_colour.x += step;
    }
  }
}

void
scene_update (Scene *scene)
{
  update_sprites (scene);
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

int
scene_get_score (const Scene *scene, int seat)
{
  int from = scene->seats[seat].counted_from;

  return from + (int) round ((scene->position.boards[seat].score - from) * scene->progress);
}

SceneRect
scene_get_shield_rect (const Scene *scene)
{
  const SceneRect *anchors = scene->anchors.rects;
  ScenePlace home = find_shield (&scene->position);
  SceneRect ends[2] = { anchors[scene->shield_from], anchors[home] };

  if (scene->shield_from == SCENE_NOWHERE)
    return scene_place_area (home) == SCENE_AREA_SHIELD ? anchors[home] : (SceneRect){ 0 };

  /* On its disc it is small, and has the same shape. */
  for (int i = 0; i < 2; i++) {
    if (ends[i].width > ends[i].height)
      ends[i] = scene_rect_around (scene_rect_centre (ends[i]), 0.64 * ends[i].height,
                                   0.8 * ends[i].height);
  }

  return scene_rect_mix (ends[0], ends[1], scene->progress);
}

void
scene_describe_table (const Scene *scene, SceneLayoutRequest *request)
{
  const int8_t *kinds = &scene->arrangement.kinds[scene_part (SCENE_AREA_ON_SOURCE, RULES_CENTRE)];

  request->n_seats = scene->position.n_seats;
  request->has_discs = rules_has_discs (scene->position.rule_set);

  memset (request->in_centre, 0, sizeof request->in_centre);
  for (int i = scene_count_on_source (scene, RULES_CENTRE); i-- > 0;)
    request->in_centre[kinds[i]]++;
  for (int i = 0; i < RULES_MAX_FACTORIES; i++)
    request->on_factories[i] = MAX (scene_count_on_source (scene, i + 1), RULES_FACTORY_SIZE);
}

int
scene_count_on_source (const Scene *scene, int source)
{
  const int8_t *kinds = &scene->arrangement.kinds[scene_part (SCENE_AREA_ON_SOURCE, source)];
  int count = 0;

  while (count < SCENE_SOURCE_SIZE && kinds[count] != RULES_NO_TILE)
    count++;

  return count;
}

ScenePlace
scene_find_on_source (const Scene *scene, int source, int kind)
{
  ScenePlace first = scene_part (SCENE_AREA_ON_SOURCE, source);

  for (ScenePlace place = first; place < first + SCENE_SOURCE_SIZE; place++) {
    if (scene->arrangement.kinds[place] == kind)
      return place;
  }

  return SCENE_NOWHERE;
}

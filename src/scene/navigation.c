/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/navigation.h"

#include "scene/input.h"

/* Against a step ahead: what it costs to be clear of the way, and to be off its middle. */
#define SIDEWAYS_COST 2.5
#define OFF_CENTRE_COST 0.2

bool
scene_is_stop (const Scene *scene, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);
  int kind = scene->arrangement.kinds[place];

  /* With tiles to pass in hand, a neighbour stands for its tiles. */
  if (address.area == SCENE_AREA_ON_SOURCE && scene->accepts[scene_place_parent (place)] != 0)
    return false;
  if (address.area == SCENE_AREA_ON_SOURCE)
    return kind != RULES_NO_TILE && kind != RULES_MARKER
           && (address.index == 0 || scene->arrangement.kinds[place - 1] != kind);
  if (scene_rect_is_empty (scene->anchors.rects[place]))
    return false;

  switch (address.area) {
  case SCENE_AREA_BAG:
  case SCENE_AREA_ROUND:
  case SCENE_AREA_LID:
  case SCENE_AREA_SCORE:
  case SCENE_AREA_CLOCK:
    return true;
  case SCENE_AREA_LINE:
  case SCENE_AREA_FLOOR:
    return address.owner != scene->input_seat || !scene_has_picked (scene)
           || scene->accepts[place] != 0;
  case SCENE_AREA_WALL_ROW:
    /* The columns that can be chosen stand for their row. */
    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      if (scene->accepts[scene_place (SCENE_AREA_ON_WALL, address.owner, address.row, column)] != 0)
        return false;
    }
    return true;
  default:
    return scene->accepts[place] != 0;
  }
}

/* The first stop from @from to @to, both included, in either direction. */
static ScenePlace
find_stop (const Scene *scene, ScenePlace from, ScenePlace to)
{
  int step = from <= to ? 1 : -1;

  for (ScenePlace place = from; place != to + step; place += step) {
    if (scene_is_stop (scene, place))
      return place;
  }

  return SCENE_NOWHERE;
}

static ScenePlace
enter_source (const Scene *scene, int source, bool at_end)
{
  ScenePlace first = scene_part (SCENE_AREA_ON_SOURCE, source);
  ScenePlace last = first + MAX (scene_count_on_source (scene, source) - 1, 0);

  if (scene->accepts[scene_place_parent (first)] != 0)
    return scene_place_parent (first);

  return at_end ? find_stop (scene, last, first) : find_stop (scene, first, last);
}

/* Left and right go through the @n places from @first in order, however they are laid out. */
static ScenePlace
step_in_row (const Scene *scene, ScenePlace from, SceneDirection direction, ScenePlace first, int n)
{
  if (direction == SCENE_LEFT && from > first)
    return find_stop (scene, from - 1, first);
  if (direction == SCENE_RIGHT && from < first + n - 1)
    return find_stop (scene, from + 1, first + n - 1);

  return SCENE_NOWHERE;
}

/* With tiles in hand, up and down keep to the destinations that can take them. */
static ScenePlace
step_in_destinations (const Scene *scene, ScenePlace from, SceneDirection direction)
{
  int step = direction == SCENE_DOWN ? 1 : -1;

  for (int destination = rules_move_destination (scene_get_move_to (scene, from)) + step;
       destination >= 0 && destination < RULES_N_DESTINATIONS; destination += step) {
    if (scene->accepts[scene_destination (scene->input_seat, destination)] != 0)
      return scene_destination (scene->input_seat, destination);
  }

  return SCENE_NOWHERE;
}

/* Up and down lead from one neighbour to the other, however far apart they lie. */
static ScenePlace
step_to_other_neighbour (const Scene *scene, ScenePlace from)
{
  for (int factory = 1; factory <= RULES_MAX_FACTORIES; factory++) {
    ScenePlace place = scene_part (SCENE_AREA_SOURCE, factory);

    if (place != from && scene->accepts[place] != 0)
      return place;
  }

  return SCENE_NOWHERE;
}

/* Special factories form a ring, which left and right follow however it is laid out. The centre
 * comes last.
 */
static ScenePlace
step_along_ring (const Scene *scene, int factory, SceneDirection direction)
{
  int step = direction == SCENE_RIGHT ? 1 : -1;
  ScenePlace stop = SCENE_NOWHERE;

  for (factory += step; stop == SCENE_NOWHERE && factory >= 1 && factory <= RULES_MAX_FACTORIES;
       factory += step)
    stop = enter_source (scene, factory, direction == SCENE_LEFT);

  return stop == SCENE_NOWHERE && step > 0 ? enter_source (scene, RULES_CENTRE, false) : stop;
}

/* Turns the table, so that @direction points along the x axis. */
static SceneRect
turn (SceneRect rect, SceneDirection direction)
{
  if (direction == SCENE_UP || direction == SCENE_DOWN)
    rect = (SceneRect){ rect.y, rect.x, rect.height, rect.width };
  if (direction == SCENE_LEFT || direction == SCENE_UP)
    rect.x = -rect.x - rect.width;

  return rect;
}

static double
measure_step (SceneRect from, SceneRect to)
{
  ScenePoint a = scene_rect_centre (from);
  ScenePoint b = scene_rect_centre (to);
  double ahead = fmax (to.x - (from.x + from.width), 0);
  double aside = fabs (b.y - a.y) - (from.height + to.height) / 2;

  if (to.x <= a.x && b.x <= from.x + from.width)
    return INFINITY;
  /* What lies above or below, and not clear ahead, is not a neighbour in this direction. */
  if (aside >= 0 && to.x < a.x)
    return INFINITY;

  return ahead + SIDEWAYS_COST * fmax (aside, 0) + OFF_CENTRE_COST * fabs (b.y - a.y);
}

/* A source counts as a whole, whichever of its colours the keyboard is on. */
static ScenePlace
get_extent (ScenePlace stop)
{
  return scene_place_area (stop) == SCENE_AREA_ON_SOURCE ? scene_place_parent (stop) : stop;
}

/* The square around a disc would reach into its neighbours, and hide those beyond them. */
static SceneRect
get_outline (const Scene *scene, ScenePlace stop)
{
  SceneRect rect = scene->anchors.rects[get_extent (stop)];
  double factory = scene->anchors.rects[scene_part (SCENE_AREA_SOURCE, 1)].width;

  if (get_extent (stop) != stop && rect.width == rect.height)
    return scene_rect_around (scene_rect_centre (rect), factory / 2, factory / 2);

  return rect;
}

static ScenePlace
step_across_table (const Scene *scene, ScenePlace from, SceneDirection direction)
{
  SceneRect here = turn (get_outline (scene, from), direction);
  ScenePlace best = SCENE_NOWHERE;
  double least = INFINITY;

  for (ScenePlace place = SCENE_NOWHERE + 1; place < SCENE_N_PLACES; place++) {
    double cost;

    if (!scene_is_stop (scene, place) || get_extent (place) == get_extent (from))
      continue;

    cost = measure_step (here, turn (get_outline (scene, place), direction));
    if (cost < least) {
      least = cost;
      best = place;
    }
  }

  if (scene_place_area (best) == SCENE_AREA_ON_SOURCE)
    return enter_source (scene, scene_place_address (best).owner, direction == SCENE_LEFT);

  return best;
}

ScenePlace
scene_find_neighbour (const Scene *scene, ScenePlace from, SceneDirection direction)
{
  SceneAddress address = scene_place_address (from);
  bool is_sideways = direction == SCENE_LEFT || direction == SCENE_RIGHT;
  ScenePlace next = SCENE_NOWHERE;

  if (address.area == SCENE_AREA_ON_SOURCE)
    next = step_in_row (scene, from, direction, from - address.index, SCENE_SOURCE_SIZE);
  else if (address.area == SCENE_AREA_SOURCE)
    next = is_sideways ? SCENE_NOWHERE : step_to_other_neighbour (scene, from);
  else if (address.area == SCENE_AREA_ON_WALL)
    next = step_in_row (scene, from, direction, from - address.index, RULES_WALL_SIZE);
  else if (address.area >= SCENE_AREA_BAG && address.area <= SCENE_AREA_LID)
    next = step_in_row (scene, from, direction, scene_part (SCENE_AREA_BAG, 0),
                        SCENE_AREA_LID - SCENE_AREA_BAG + 1);
  else if (scene->accepts[from] != 0 && !is_sideways)
    next = step_in_destinations (scene, from, direction);

  if (next == SCENE_NOWHERE && is_sideways && rules_has_discs (scene->position.rule_set)
      && scene_place_area (get_extent (from)) == SCENE_AREA_SOURCE && address.owner != RULES_CENTRE)
    next = step_along_ring (scene, address.owner, direction);

  return next != SCENE_NOWHERE ? next : step_across_table (scene, from, direction);
}

static ScenePlace
find_destination (const Scene *scene)
{
  if (scene->selection.pending != RULES_NO_MOVE)
    return scene_place_of_move (scene->input_seat, scene->selection.pending);

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    if (scene->accepts[place] != 0)
      return place;
  }

  return SCENE_NOWHERE;
}

/* The factories come first, then these. */
enum {
  GROUP_CENTRE = RULES_MAX_FACTORIES,
  GROUP_FIRST_BOARD,
  GROUP_HEAPS = GROUP_FIRST_BOARD + RULES_MAX_SEATS,
  N_GROUPS,
};

static int
get_group (ScenePlace place, int main_seat)
{
  SceneAddress address = scene_place_address (place);

  if (address.area == SCENE_AREA_ON_SOURCE || address.area == SCENE_AREA_SOURCE)
    return address.owner == RULES_CENTRE ? GROUP_CENTRE : address.owner - 1;
  if (scene_place_seat (place) != RULES_NO_SEAT)
    return GROUP_FIRST_BOARD + (address.owner - main_seat + RULES_MAX_SEATS) % RULES_MAX_SEATS;

  return GROUP_HEAPS;
}

static ScenePlace
enter_group (const Scene *scene, int group, int main_seat)
{
  int seat = (main_seat + group - GROUP_FIRST_BOARD) % RULES_MAX_SEATS;
  ScenePlace place = scene_part (SCENE_AREA_BAG, 0);

  if (group <= GROUP_CENTRE)
    return enter_source (scene, group == GROUP_CENTRE ? RULES_CENTRE : group + 1, false);
  if (group < GROUP_HEAPS && scene_place_seat (find_destination (scene)) == seat)
    return find_destination (scene);
  if (group < GROUP_HEAPS)
    place = scene_part (SCENE_AREA_SCORE, seat);

  return scene_is_stop (scene, place) ? place : SCENE_NOWHERE;
}

ScenePlace
scene_find_group (const Scene *scene, ScenePlace from, bool backwards, int main_seat)
{
  int step = backwards ? -1 : 1;
  int group = backwards ? N_GROUPS : -1;

  if (from != SCENE_NOWHERE)
    group = get_group (from, main_seat);

  for (group += step; group >= 0 && group < N_GROUPS; group += step) {
    ScenePlace stop = enter_group (scene, group, main_seat);

    if (stop != SCENE_NOWHERE)
      return stop;
  }

  return SCENE_NOWHERE;
}

ScenePlace
scene_find_start (const Scene *scene, ScenePlace near, int main_seat)
{
  SceneAddress address = scene_place_address (near);
  ScenePlace stop = find_destination (scene);

  if (stop == SCENE_NOWHERE && scene->selection.source != SCENE_NO_SOURCE)
    stop = enter_source (scene, scene->selection.source, false);
  if (stop == SCENE_NOWHERE && scene_is_passing (scene)
      && !(address.area == SCENE_AREA_ON_SOURCE
           && address.owner == rules_position_passing (&scene->position)))
    stop = enter_source (scene, rules_position_passing (&scene->position), false);
  if (stop == SCENE_NOWHERE && address.area == SCENE_AREA_ON_SOURCE)
    stop = scene_is_stop (scene, near) ? near : enter_source (scene, address.owner, false);
  if (stop == SCENE_NOWHERE)
    stop = scene_find_group (scene, SCENE_NOWHERE, false, main_seat);

  return stop;
}

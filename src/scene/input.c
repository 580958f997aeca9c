/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/input.h"

#include <string.h>

#include "rules/legal.h"
#include "rules/notation.h"

/* A finger never lifts just where it landed. In pixels, and in widths of the tile. */
#define CLICK_SLOP 4.0
#define CLICK_SLOP_PER_TILE 0.25

static bool
is_allowed (const Scene *scene, RulesMove move)
{
  return !scene->is_restricted || move == scene->allowed;
}

static int
get_tiling_colour (const Scene *scene)
{
  return rules_board_line_colour (&scene->position.boards[scene->input_seat],
                                  rules_tiling_row (&scene->position));
}

/* With tiles picked, only the moves of their source and colour are left. */
static void
update_targets (Scene *scene)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = scene->input_seat == RULES_NO_SEAT ? 0 : rules_list_moves (&scene->position, moves);

  memset (scene->accepts, 0, sizeof scene->accepts);
  for (int i = 0; i < n_moves; i++) {
    guint8 *accepts = &scene->accepts[scene_place_of_move (scene->input_seat, moves[i])];

    if (!is_allowed (scene, moves[i]))
      continue;
    if (rules_move_is_placement (moves[i]))
      *accepts = 1 << get_tiling_colour (scene);
    else if ((rules_move_is_pass (moves[i])
              || rules_move_source (moves[i]) == scene->selection.source)
             && rules_move_colour (moves[i]) == scene->selection.colour)
      *accepts = 1 << scene->selection.colour;
  }
}

static void
end_drag (Scene *scene)
{
  scene_return_sprites (scene, SCENE_MOTION_DRAGGED);
  scene->selection.is_dragging = false;
  scene->selection.travel = (ScenePoint){ 0, 0 };
}

static void
select_tiles (Scene *scene, int source, int colour)
{
  end_drag (scene);
  if (source != SCENE_NO_SOURCE || scene_is_tiling (scene))
    scene->enlarged_seat = RULES_NO_SEAT;
  scene->selection.source = source;
  scene->selection.colour = colour;
  scene->selection.pending = RULES_NO_MOVE;
  scene->selection.n_prefix_keys = 0;
  update_targets (scene);
}

static void
clear_selection (Scene *scene)
{
  select_tiles (scene, SCENE_NO_SOURCE, RULES_NO_TILE);
}

void
scene_offer (Scene *scene, int seat)
{
  if (seat != scene->position.seat)
    seat = RULES_NO_SEAT;
  if (seat == scene->input_seat)
    return;

  scene->input_seat = seat;
  scene->selection.is_pressed = false;
  clear_selection (scene);
}

void
scene_restrict (Scene *scene, bool is_restricted, RulesMove move)
{
  scene->is_restricted = is_restricted;
  scene->allowed = move;
  scene->selection.is_pressed = false;
  clear_selection (scene);
}

/* Targets are larger than they look: tiles meet in their gaps, a line reaches across the space to
 * its left, and the floor includes its costs.
 */
static SceneRect
get_reach (const Scene *scene, ScenePlace place, SceneAddress address)
{
  SceneRect rect = scene->anchors.rects[place];

  switch (address.area) {
  case SCENE_AREA_ON_SOURCE:
    return scene->arrangement.kinds[place] == RULES_NO_TILE
             ? (SceneRect){ 0 }
             : scene_rect_grow (rect, 0.07 * rect.width);
  case SCENE_AREA_ON_WALL:
    return scene_rect_grow (rect, 0.07 * rect.width);
  case SCENE_AREA_LINE:
    rect.x += rect.width - (RULES_N_LINES + 0.3) * rect.height;
    rect.width = (RULES_N_LINES + 0.6) * rect.height;
    return rect;
  case SCENE_AREA_FLOOR:
    return scene_rect_grow (rect, 0.4 * rect.height);
  case SCENE_AREA_DISC:
    return rules_disc_at (scene->position.discs, address.owner) == RULES_DISC_NONE
             ? (SceneRect){ 0 }
             : rect;
  case SCENE_AREA_SOURCES:
  case SCENE_AREA_SHIELD:
  case SCENE_AREA_ON_LINE:
  case SCENE_AREA_ON_FLOOR:
  case SCENE_AREA_ON_SHIELD:
    return (SceneRect){ 0 };
  default:
    return rect;
  }
}

static bool
is_other_source (const Scene *scene, ScenePlace place)
{
  return scene_is_passing (scene) && scene_has_picked (scene)
         && scene_place_area (place) == SCENE_AREA_SOURCE
         && scene_place_address (place).owner != scene->selection.source;
}

/* With tiles to pass in hand, another source stands for its tiles and its disc. */
static ScenePlace
widen (const Scene *scene, ScenePlace place)
{
  ScenePlace parent = scene_place_parent (place);

  return is_other_source (scene, parent) ? parent : place;
}

/* The tile on a source, the place on a wall or the smallest part at @point, or SCENE_NOWHERE. To
 * tiles that are being passed, another factory is one whole.
 */
static ScenePlace
find_hit (const Scene *scene, ScenePoint point)
{
  for (ScenePlace place = SCENE_N_PLACES - 1; place > SCENE_NOWHERE; place--) {
    if (!scene_rect_is_empty (scene->anchors.rects[place])
        && scene_rect_contains (get_reach (scene, place, scene_place_address (place)), point))
      return widen (scene, place);
  }

  return SCENE_NOWHERE;
}

/* What choosing @address would mean, whether or not it is legal. */
static RulesMove
get_intent (const Scene *scene, SceneAddress address)
{
  const SceneSelection *selection = &scene->selection;

  if (address.area == SCENE_AREA_ON_WALL && scene_is_tiling (scene))
    return rules_move_place (address.row, address.index);
  if (scene_is_passing (scene))
    return address.area == SCENE_AREA_SOURCE && address.owner != RULES_CENTRE
               && scene_has_picked (scene)
             ? rules_move_pass (selection->colour, address.owner)
             : RULES_NO_MOVE;
  if ((address.area == SCENE_AREA_LINE || address.area == SCENE_AREA_FLOOR)
      && scene_has_picked (scene))
    return rules_move_take (selection->source, selection->colour,
                            address.area == SCENE_AREA_LINE ? address.row : RULES_FLOOR);

  return RULES_NO_MOVE;
}

RulesMove
scene_get_move_to (const Scene *scene, ScenePlace place)
{
  return scene->accepts[place] != 0 ? get_intent (scene, scene_place_address (place))
                                    : RULES_NO_MOVE;
}

RulesMove
scene_get_forced_move (const Scene *scene)
{
  RulesMove moves[RULES_MAX_MOVES];

  if (scene_is_tiling (scene) && rules_list_moves (&scene->position, moves) == 1)
    return moves[0];

  return RULES_NO_MOVE;
}

static SceneOutcome
check_pass (const Scene *scene, int source, int colour)
{
  RulesMove before =
    rules_move_pass (colour, rules_position_neighbour (&scene->position, source, -1));
  RulesMove after =
    rules_move_pass (colour, rules_position_neighbour (&scene->position, source, 1));

  if (rules_check_move (&scene->position, before) != RULES_MOVE_LEGAL)
    return (SceneOutcome){ SCENE_OUTCOME_ILLEGAL, before };

  return (SceneOutcome){ is_allowed (scene, before) || is_allowed (scene, after)
                           ? SCENE_OUTCOME_SELECTION
                           : SCENE_OUTCOME_RESTRICTED };
}

/* Why tiles cannot be picked, or SCENE_OUTCOME_SELECTION. */
static SceneOutcome
check_pick (const Scene *scene, int source, int kind)
{
  RulesMove to_floor = rules_move_take (source, kind, RULES_FLOOR);

  if (scene->input_seat == RULES_NO_SEAT)
    return (SceneOutcome){ SCENE_OUTCOME_NOT_NOW };
  if (scene_is_passing (scene) && source == rules_position_passing (&scene->position))
    return check_pass (scene, source, kind);
  if (kind == RULES_MARKER && scene->position.phase == RULES_PHASE_TAKE)
    return (SceneOutcome){ SCENE_OUTCOME_MARKER };
  if (kind == RULES_MARKER)
    return (SceneOutcome){ SCENE_OUTCOME_ILLEGAL, rules_move_take (source, 0, RULES_FLOOR) };
  if (rules_check_move (&scene->position, to_floor) != RULES_MOVE_LEGAL)
    return (SceneOutcome){ SCENE_OUTCOME_ILLEGAL, to_floor };

  for (int destination = 0; destination < RULES_N_DESTINATIONS; destination++) {
    if (is_allowed (scene, rules_move_take (source, kind, destination)))
      return (SceneOutcome){ SCENE_OUTCOME_SELECTION };
  }

  return (SceneOutcome){ SCENE_OUTCOME_RESTRICTED };
}

bool
scene_can_pick (const Scene *scene, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);
  int kind = scene->arrangement.kinds[place];

  return address.area == SCENE_AREA_ON_SOURCE && kind != RULES_NO_TILE
         && check_pick (scene, address.owner, kind).kind == SCENE_OUTCOME_SELECTION;
}

static SceneOutcome
pick (Scene *scene, int source, int kind)
{
  SceneOutcome result = check_pick (scene, source, kind);

  if (result.kind == SCENE_OUTCOME_SELECTION)
    select_tiles (scene, source, kind);

  return result;
}

static SceneOutcome
put_back (Scene *scene)
{
  bool had_any =
    scene->selection.source != SCENE_NO_SOURCE || scene->selection.pending != RULES_NO_MOVE;

  clear_selection (scene);

  return (SceneOutcome){ had_any ? SCENE_OUTCOME_SELECTION : SCENE_OUTCOME_NONE };
}

static bool
is_picked (const Scene *scene, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);

  return address.area == SCENE_AREA_ON_SOURCE && address.owner == scene->selection.source
         && scene_has_picked (scene) && scene->arrangement.kinds[place] == scene->selection.colour;
}

static SceneOutcome
propose (Scene *scene, RulesMove move)
{
  ScenePlace target;

  if (rules_check_move (&scene->position, move) != RULES_MOVE_LEGAL)
    return (SceneOutcome){ SCENE_OUTCOME_ILLEGAL, move };
  if (!is_allowed (scene, move))
    return (SceneOutcome){ SCENE_OUTCOME_RESTRICTED, move };

  if (scene->confirms && scene->selection.pending != move) {
    scene->selection.pending = move;
    return (SceneOutcome){ SCENE_OUTCOME_CONFIRM, move };
  }

  target = scene_place_of_move (scene->input_seat, move);
  scene_drop_sprites (scene, target);
  clear_selection (scene);

  return (SceneOutcome){ SCENE_OUTCOME_MOVE, move };
}

/* Anything on a board or, for tiles that are being passed, a source. */
static SceneOutcome
choose (Scene *scene, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);
  RulesMove move = get_intent (scene, address);
  bool is_destination = address.area == SCENE_AREA_LINE || address.area == SCENE_AREA_FLOOR;

  if (address.area == SCENE_AREA_SOURCE)
    return move != RULES_NO_MOVE ? propose (scene, move)
                                 : (SceneOutcome){ SCENE_OUTCOME_NO_DESTINATION };
  if (!is_destination && !scene_has_picked (scene) && !scene_is_tiling (scene))
    return (SceneOutcome){ SCENE_OUTCOME_NONE };
  if (scene->input_seat == RULES_NO_SEAT)
    return (SceneOutcome){ SCENE_OUTCOME_NOT_NOW };
  if (address.owner != scene->input_seat)
    return (SceneOutcome){ SCENE_OUTCOME_OTHER_BOARD, .seat = address.owner };
  if (move != RULES_NO_MOVE)
    return propose (scene, move);

  return (SceneOutcome){ is_destination && scene->position.phase == RULES_PHASE_TAKE
                           ? SCENE_OUTCOME_NO_TILES
                           : SCENE_OUTCOME_NO_DESTINATION };
}

/* Between moves, a board that is too small to read can be enlarged. Any board undoes that. */
static bool
look_at (Scene *scene, int seat)
{
  bool is_small = seat != scene->input_seat && scene_get_pitch (scene, seat) < SCENE_READABLE_PITCH;

  if (scene_has_picked (scene))
    return false;

  if (is_small && seat != scene->enlarged_seat)
    scene->enlarged_seat = seat;
  else if (scene->enlarged_seat != RULES_NO_SEAT)
    scene->enlarged_seat = RULES_NO_SEAT;
  else
    return false;

  return true;
}

static SceneOutcome
activate (Scene *scene, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);

  if (is_other_source (scene, place))
    return choose (scene, place);
  if (address.area == SCENE_AREA_DISC)
    return (SceneOutcome){ SCENE_OUTCOME_DISC, .factory = address.owner };
  if (scene_place_seat (place) != RULES_NO_SEAT)
    return look_at (scene, address.owner) ? (SceneOutcome){ SCENE_OUTCOME_LOOK }
                                          : choose (scene, place);
  if (address.area != SCENE_AREA_ON_SOURCE || scene->arrangement.kinds[place] == RULES_NO_TILE
      || is_picked (scene, place))
    return put_back (scene);

  return pick (scene, address.owner, scene->arrangement.kinds[place]);
}

static SceneOutcome
press (Scene *scene, ScenePoint point)
{
  SceneSelection *selection = &scene->selection;
  ScenePlace place = find_hit (scene, point);
  SceneAddress address = scene_place_address (place);
  SceneOutcome result = { SCENE_OUTCOME_NONE };

  selection->aim = selection->pressed = place;
  selection->press = point;
  selection->was_picked = is_picked (scene, place);
  selection->is_pressed = true;
  if (address.area != SCENE_AREA_ON_SOURCE)
    return result;

  result = pick (scene, address.owner, scene->arrangement.kinds[place]);
  selection->is_pressed = selection->is_dragging = result.kind == SCENE_OUTCOME_SELECTION;
  if (selection->is_dragging)
    scene_lift_sprites (scene);

  return result;
}

static void
follow (Scene *scene, ScenePoint point)
{
  SceneSelection *selection = &scene->selection;

  selection->aim = find_hit (scene, point);
  if (selection->is_dragging)
    selection->travel = (ScenePoint){ point.x - selection->press.x, point.y - selection->press.y };
}

static SceneOutcome
drop (Scene *scene)
{
  SceneSelection *selection = &scene->selection;
  double slop =
    fmax (CLICK_SLOP, CLICK_SLOP_PER_TILE * scene->anchors.rects[selection->pressed].width);
  SceneOutcome result = { SCENE_OUTCOME_NO_DESTINATION };

  if (hypot (selection->travel.x, selection->travel.y) <= slop) {
    end_drag (scene);
    return selection->was_picked ? put_back (scene) : (SceneOutcome){ SCENE_OUTCOME_NONE };
  }

  /* Tiles that are brought back to their source were only thought better of. */
  if (scene_place_parent (selection->pressed) == selection->aim
      || scene_place_parent (selection->pressed) == scene_place_parent (selection->aim))
    return put_back (scene);

  if (scene_place_seat (selection->aim) != RULES_NO_SEAT || is_other_source (scene, selection->aim))
    result = choose (scene, selection->aim);

  if (result.kind == SCENE_OUTCOME_CONFIRM)
    end_drag (scene);
  else
    clear_selection (scene);

  return result;
}

static SceneOutcome
release (Scene *scene, ScenePoint point)
{
  SceneSelection *selection = &scene->selection;
  bool was_pressed = selection->is_pressed;

  follow (scene, point);
  selection->is_pressed = false;

  if (selection->is_dragging)
    return drop (scene);
  if (was_pressed && selection->aim == selection->pressed)
    return activate (scene, selection->aim);

  return (SceneOutcome){ SCENE_OUTCOME_NONE };
}

/* A column alone will do, but the notation has a W and the row before it. */
static SceneOutcome
type_placement (Scene *scene, char character)
{
  int row = rules_tiling_row (&scene->position);
  int number = character - '1';
  bool is_row = scene->selection.n_prefix_keys > 0;

  scene->selection.n_prefix_keys = character == 'W';
  if (character == 'W' || (is_row && number == row))
    return (SceneOutcome){ SCENE_OUTCOME_NONE };
  if (number < 0 || number >= RULES_WALL_SIZE)
    return (SceneOutcome){ SCENE_OUTCOME_NO_DESTINATION };

  return propose (scene, is_row ? rules_move_place (number, 0) : rules_move_place (row, number));
}

/* The notation has a P before the colour, which may be left out. */
static SceneOutcome
type_pass (Scene *scene, char character)
{
  int colour = rules_colour_from_letter (character);

  if (character == 'P')
    return (SceneOutcome){ SCENE_OUTCOME_NONE };
  if (colour != RULES_NO_TILE)
    return pick (scene, rules_position_passing (&scene->position), colour);
  if (!scene_has_picked (scene) || character < '1' || character > '9')
    return (SceneOutcome){ SCENE_OUTCOME_NO_DESTINATION };

  return propose (scene, rules_move_pass (scene->selection.colour, character - '0'));
}

static SceneOutcome
type_source (Scene *scene, int source)
{
  if (scene->position.sources[source] == 0)
    return (SceneOutcome){ SCENE_OUTCOME_ILLEGAL, rules_move_take (source, 0, RULES_FLOOR) };

  select_tiles (scene, source, RULES_NO_TILE);

  return (SceneOutcome){ SCENE_OUTCOME_SELECTION };
}

static SceneOutcome
type (Scene *scene, char character)
{
  const SceneSelection *selection = &scene->selection;
  int colour = rules_colour_from_letter (character);
  int destination = character == 'F' ? RULES_FLOOR : character - '1';

  if (scene->input_seat == RULES_NO_SEAT)
    return (SceneOutcome){ SCENE_OUTCOME_NOT_NOW };

  scene->shows_letters = true;
  if (scene_is_tiling (scene))
    return type_placement (scene, character);
  if (scene_is_passing (scene))
    return type_pass (scene, character);

  if (colour != RULES_NO_TILE)
    return selection->source == SCENE_NO_SOURCE ? (SceneOutcome){ SCENE_OUTCOME_NO_SOURCE }
                                                : pick (scene, selection->source, colour);
  if (!scene_has_picked (scene))
    return g_ascii_isdigit (character) ? type_source (scene, character - '0')
                                       : (SceneOutcome){ SCENE_OUTCOME_NO_TILES };
  if (character != 'F' && (destination < 0 || destination >= RULES_N_LINES))
    return (SceneOutcome){ SCENE_OUTCOME_NO_DESTINATION };

  return propose (scene, rules_move_take (selection->source, selection->colour, destination));
}

SceneOutcome
scene_handle (Scene *scene, const SceneEvent *event)
{
  bool is_dragging = scene->selection.is_dragging;

  switch (event->kind) {
  case SCENE_EVENT_PRESS:
    return press (scene, event->point);
  case SCENE_EVENT_MOTION:
    follow (scene, event->point);
    break;
  case SCENE_EVENT_RELEASE:
    return release (scene, event->point);
  case SCENE_EVENT_CANCEL:
    scene->selection.is_pressed = false;
    return put_back (scene);
  case SCENE_EVENT_AIM:
    if (!is_dragging)
      scene->selection.aim = event->place;
    break;
  case SCENE_EVENT_ACTIVATE:
    if (!is_dragging)
      return activate (scene, widen (scene, event->place));
    break;
  case SCENE_EVENT_TYPE:
    if (!is_dragging)
      return type (scene, g_ascii_toupper (event->character));
    break;
  }

  return (SceneOutcome){ SCENE_OUTCOME_NONE };
}

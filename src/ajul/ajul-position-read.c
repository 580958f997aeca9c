/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-private.h"
#include "rules/score.h"

static gboolean
is_below (int index, int bound)
{
  return index >= 0 && index < bound;
}

static gboolean
has_seat (const AjulPosition *self, int seat)
{
  return self != NULL && is_below (seat, self->rules.n_seats);
}

/**
 * ajul_position_get_n_seats:
 * @self: a position
 *
 * Gets the number of seats.
 *
 * Returns: 2, 3 or 4
 */
int
ajul_position_get_n_seats (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rules.n_seats;
}

/**
 * ajul_position_get_n_factories:
 * @self: a position
 *
 * Gets the number of factories.
 *
 * Returns: 5, 7 or 9
 */
int
ajul_position_get_n_factories (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return rules_position_n_factories (&self->rules);
}

/**
 * ajul_position_get_wall:
 * @self: a position
 *
 * Gets the wall that the game is played on.
 *
 * Returns: the wall
 */
AjulWall
ajul_position_get_wall (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_WALL_COLOURED);

  return (AjulWall) rules_wall_of (self->rules.rule_set);
}

/**
 * ajul_position_get_factories:
 * @self: a position
 *
 * Gets the kind of factories that the game is played with.
 *
 * Returns: the kind
 */
AjulFactories
ajul_position_get_factories (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_FACTORIES_PLAIN);

  return rules_has_discs (self->rules.rule_set) ? AJUL_FACTORIES_SPECIAL : AJUL_FACTORIES_PLAIN;
}

/**
 * ajul_position_get_phase:
 * @self: a position
 *
 * Gets what the position waits for.
 *
 * Returns: the phase
 */
AjulPhase
ajul_position_get_phase (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_PHASE_OVER);

  return self->rules.phase;
}

/**
 * ajul_position_get_round:
 * @self: a position
 *
 * Gets the round; before a deal, the coming one.
 *
 * Returns: the round, from 1
 */
int
ajul_position_get_round (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rules.round;
}

/**
 * ajul_position_get_seat:
 * @self: a position
 *
 * Gets the seat to move; before a deal, the one that will start.
 *
 * Returns: the seat, or [const@Ajul.NO_SEAT] once the game is over
 */
int
ajul_position_get_seat (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_NO_SEAT);

  return self->rules.seat;
}

/**
 * ajul_position_get_first_seat:
 * @self: a position
 *
 * Gets the seat that started the round.
 *
 * Returns: the seat
 */
int
ajul_position_get_first_seat (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_NO_SEAT);

  return self->rules.first;
}

/**
 * ajul_position_get_marker_seat:
 * @self: a position
 *
 * Gets the seat that has taken the first-player marker.
 *
 * Returns: the seat, or [const@Ajul.NO_SEAT] while the marker is in the centre
 */
int
ajul_position_get_marker_seat (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_NO_SEAT);

  return self->rules.marker;
}

/**
 * ajul_position_count_source:
 * @self: a position
 * @source: [const@Ajul.CENTRE], or a factory from 1
 * @colour: a colour
 *
 * Counts the tiles of a colour on a source.
 *
 * Returns: the number of tiles
 */
int
ajul_position_count_source (const AjulPosition *self, int source, AjulTile colour)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (is_below (source, rules_position_n_factories (&self->rules) + 1), 0);
  g_return_val_if_fail (is_below (colour, RULES_N_COLOURS), 0);

  return rules_tiles_count (self->rules.sources[source], colour);
}

/**
 * ajul_position_count_bag:
 * @self: a position
 * @colour: a colour
 *
 * Counts the tiles of a colour in the bag.
 *
 * Returns: the number of tiles
 */
int
ajul_position_count_bag (const AjulPosition *self, AjulTile colour)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (is_below (colour, RULES_N_COLOURS), 0);

  return rules_tiles_count (self->rules.bag, colour);
}

/**
 * ajul_position_count_lid:
 * @self: a position
 * @colour: a colour
 *
 * Counts the tiles of a colour in the lid. Those on a floor are not in it yet.
 *
 * Returns: the number of tiles
 */
int
ajul_position_count_lid (const AjulPosition *self, AjulTile colour)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (is_below (colour, RULES_N_COLOURS), 0);

  return rules_tiles_count (self->rules.lid, colour);
}

/**
 * ajul_position_count_line:
 * @self: a position
 * @seat: a seat
 * @line: a pattern line, from 0
 *
 * Counts the tiles on a pattern line, which is full with @line + 1.
 *
 * Returns: the number of tiles
 */
int
ajul_position_count_line (const AjulPosition *self, int seat, int line)
{
  g_return_val_if_fail (has_seat (self, seat), 0);
  g_return_val_if_fail (is_below (line, RULES_N_LINES), 0);

  return rules_board_line_count (&self->rules.boards[seat], line);
}

/**
 * ajul_position_count_floor:
 * @self: a position
 * @seat: a seat
 *
 * Counts the tiles on a floor, the marker included. What lies on a shield is not on the floor.
 *
 * Returns: the number of tiles
 */
int
ajul_position_count_floor (const AjulPosition *self, int seat)
{
  g_return_val_if_fail (has_seat (self, seat), 0);

  return rules_board_floor_count (&self->rules.boards[seat]);
}

/**
 * ajul_position_get_line_tile:
 * @self: a position
 * @seat: a seat
 * @line: a pattern line, from 0
 *
 * Gets the colour that a pattern line holds.
 *
 * Returns: the colour, or `AJUL_TILE_NONE`
 */
AjulTile
ajul_position_get_line_tile (const AjulPosition *self, int seat, int line)
{
  g_return_val_if_fail (has_seat (self, seat), AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (line, RULES_N_LINES), AJUL_TILE_NONE);

  return rules_board_line_colour (&self->rules.boards[seat], line);
}

/**
 * ajul_position_get_wall_tile:
 * @self: a position
 * @seat: a seat
 * @row: a row, from 0 at the top
 * @column: a column, from 0 at the left
 *
 * Gets the tile at a place of a wall.
 *
 * The coloured wall has the place for a colour in the column `(row + colour) % 5`.
 *
 * Returns: the colour, or `AJUL_TILE_NONE`
 */
AjulTile
ajul_position_get_wall_tile (const AjulPosition *self, int seat, int row, int column)
{
  g_return_val_if_fail (has_seat (self, seat), AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (row, RULES_WALL_SIZE), AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (column, RULES_WALL_SIZE), AJUL_TILE_NONE);

  return rules_board_wall_colour (&self->rules.boards[seat], row, column);
}

/**
 * ajul_position_get_floor_tile:
 * @self: a position
 * @seat: a seat
 * @place: a place of the floor, from 0 to 6
 *
 * Gets the tile at a place of a floor.
 *
 * Returns: a colour, the marker or `AJUL_TILE_NONE`
 */
AjulTile
ajul_position_get_floor_tile (const AjulPosition *self, int seat, int place)
{
  g_return_val_if_fail (has_seat (self, seat), AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (place, RULES_FLOOR_SIZE), AJUL_TILE_NONE);

  return rules_board_floor_tile (&self->rules.boards[seat], place);
}

/**
 * ajul_position_get_printed_tile:
 * @self: a position
 * @row: a row, from 0 at the top
 * @column: a column, from 0 at the left
 *
 * Gets the colour that is printed at a place of every wall, which is the only one that it takes.
 *
 * Returns: the colour, or `AJUL_TILE_NONE` for a blank place
 */
AjulTile
ajul_position_get_printed_tile (const AjulPosition *self, int row, int column)
{
  g_return_val_if_fail (self != NULL, AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (row, RULES_WALL_SIZE), AJUL_TILE_NONE);
  g_return_val_if_fail (is_below (column, RULES_WALL_SIZE), AJUL_TILE_NONE);

  return rules_printed_colour (self->rules.rule_set, row, column);
}

/**
 * ajul_position_get_disc:
 * @self: a position
 * @source: [const@Ajul.CENTRE], which never has a disc, or a factory from 1
 *
 * Gets the disc of a factory. There are none between rounds.
 *
 * The factories form a ring, in which the last is next to the first. One that is `AJUL_DISC_GONE`
 * is skipped.
 *
 * Returns: the disc
 */
AjulDisc
ajul_position_get_disc (const AjulPosition *self, int source)
{
  g_return_val_if_fail (self != NULL, AJUL_DISC_NONE);
  g_return_val_if_fail (is_below (source, rules_position_n_factories (&self->rules) + 1),
                        AJUL_DISC_NONE);

  return (AjulDisc) rules_disc_at (self->rules.discs, source);
}

/**
 * ajul_position_get_shield_seat:
 * @self: a position
 *
 * Gets the seat that has taken the shield in this round.
 *
 * Returns: the seat, or [const@Ajul.NO_SEAT]
 */
int
ajul_position_get_shield_seat (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, AJUL_NO_SEAT);

  return rules_position_shield_seat (&self->rules);
}

/**
 * ajul_position_get_shield_tile:
 * @self: a position
 *
 * Gets what lies on the shield, at no cost to its seat.
 *
 * Returns: a colour, the marker or `AJUL_TILE_NONE`
 */
AjulTile
ajul_position_get_shield_tile (const AjulPosition *self)
{
  int seat = ajul_position_get_shield_seat (self);

  return seat != AJUL_NO_SEAT ? rules_board_shield_tile (&self->rules.boards[seat])
                              : AJUL_TILE_NONE;
}

/**
 * ajul_position_get_score:
 * @self: a position
 * @seat: a seat
 *
 * Gets the score of a seat, which includes its bonuses once the game is over.
 *
 * Returns: the score
 */
int
ajul_position_get_score (const AjulPosition *self, int seat)
{
  g_return_val_if_fail (has_seat (self, seat), 0);

  return self->rules.boards[seat].score;
}

/**
 * ajul_position_project_score:
 * @self: a position
 * @seat: a seat
 *
 * Works out the score that a seat would have if the round ended now.
 *
 * Its full lines are tiled and its floor is paid. Where the seat chooses, each tile takes the
 * column that earns most at once.
 *
 * Returns: the score, without bonuses unless the game is over
 */
int
ajul_position_project_score (const AjulPosition *self, int seat)
{
  g_return_val_if_fail (has_seat (self, seat), 0);

  return rules_project_board (&self->rules, seat).score;
}

/**
 * ajul_position_project_bonus:
 * @self: a position
 * @seat: a seat
 *
 * Works out the bonuses that a seat would add to [method@Ajul.Position.project_score] if the game
 * ended with this round.
 *
 * Returns: the points for full rows, columns and colours; 0 once the game is over
 */
int
ajul_position_project_bonus (const AjulPosition *self, int seat)
{
  RulesBoard board;

  g_return_val_if_fail (has_seat (self, seat), 0);

  board = rules_project_board (&self->rules, seat);

  return self->rules.phase == RULES_PHASE_OVER ? 0
                                               : rules_board_bonus (self->rules.rule_set, &board);
}

/**
 * ajul_position_is_winner:
 * @self: a position
 * @seat: a seat
 *
 * Tells whether a seat has won, alone or with others.
 *
 * Returns: whether the game is over and no seat is ahead of @seat
 */
gboolean
ajul_position_is_winner (const AjulPosition *self, int seat)
{
  g_return_val_if_fail (has_seat (self, seat), FALSE);

  return self->rules.phase == RULES_PHASE_OVER && (rules_winners (&self->rules) >> seat & 1) != 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-move.h"

#include "rules/notation.h"

static gboolean
is_take (AjulMove move)
{
  return rules_move_is_well_formed (move) && rules_move_is_take (move);
}

/**
 * ajul_move_take:
 * @source: [const@Ajul.CENTRE], or a factory from 1
 * @colour: the colour to take
 * @destination: a pattern line from 0, or [const@Ajul.FLOOR]
 *
 * Makes the move that takes the tiles of one colour from a source.
 *
 * Returns: the move
 */
AjulMove
ajul_move_take (int source, AjulTile colour, int destination)
{
  g_return_val_if_fail (source >= 0 && source < RULES_MAX_SOURCES, AJUL_NO_MOVE);
  g_return_val_if_fail (colour >= 0 && colour < AJUL_N_COLOURS, AJUL_NO_MOVE);
  g_return_val_if_fail (destination >= 0 && destination <= AJUL_FLOOR, AJUL_NO_MOVE);

  return rules_move_take (source, colour, destination);
}

/**
 * ajul_move_place:
 * @row: the row of a full pattern line, from 0
 * @column: a column, from 0
 *
 * Makes the move that places a tile on a wall where the seat chooses the column.
 *
 * Returns: the move
 */
AjulMove
ajul_move_place (int row, int column)
{
  g_return_val_if_fail (row >= 0 && row < RULES_WALL_SIZE, AJUL_NO_MOVE);
  g_return_val_if_fail (column >= 0 && column < RULES_WALL_SIZE, AJUL_NO_MOVE);

  return rules_move_place (row, column);
}

/**
 * ajul_move_pass:
 * @colour: a colour on the factory that is `AJUL_DISC_PASSING`
 * @factory: one of its neighbours, from 1
 *
 * Makes the move that sends all tiles of a colour to a neighbouring factory.
 *
 * Returns: the move
 */
AjulMove
ajul_move_pass (AjulTile colour, int factory)
{
  g_return_val_if_fail (colour >= 0 && colour < AJUL_N_COLOURS, AJUL_NO_MOVE);
  g_return_val_if_fail (factory >= 1 && factory <= RULES_MAX_FACTORIES, AJUL_NO_MOVE);

  return rules_move_pass (colour, factory);
}

/**
 * ajul_move_from_string:
 * @text: a move such as `3A2`, `0EF`, `W24` or `PB2`, in either letter case
 *
 * Reads a move. In this notation, lines, rows and columns count from 1.
 *
 * Returns: the move, or [const@Ajul.NO_MOVE] if @text is none
 */
AjulMove
ajul_move_from_string (const char *text)
{
  g_return_val_if_fail (text != NULL, AJUL_NO_MOVE);

  return rules_move_read (text, strlen (text));
}

/**
 * ajul_move_to_string:
 * @move: a move
 *
 * Writes a move as [func@Ajul.move_from_string] reads it.
 *
 * Returns: (transfer full): the text
 */
char *
ajul_move_to_string (AjulMove move)
{
  char text[RULES_MOVE_TEXT_SIZE];

  g_return_val_if_fail (rules_move_is_well_formed (move), NULL);

  return g_strdup (rules_move_write (move, text));
}

/**
 * ajul_move_is_placement:
 * @move: a move
 *
 * Tells a placement on a wall from other moves.
 *
 * Returns: whether @move is a placement
 */
gboolean
ajul_move_is_placement (AjulMove move)
{
  return rules_move_is_well_formed (move) && rules_move_is_placement (move);
}

/**
 * ajul_move_is_pass:
 * @move: a move
 *
 * Tells the passing of a colour from other moves.
 *
 * Returns: whether @move is a pass
 */
gboolean
ajul_move_is_pass (AjulMove move)
{
  return rules_move_is_well_formed (move) && rules_move_is_pass (move);
}

/**
 * ajul_move_get_source:
 * @move: a move
 *
 * Gets the source of a take.
 *
 * Returns: [const@Ajul.CENTRE] or a factory from 1; -1 if @move is no take
 */
int
ajul_move_get_source (AjulMove move)
{
  return is_take (move) ? rules_move_source (move) : -1;
}

/**
 * ajul_move_get_colour:
 * @move: a move
 *
 * Gets the colour of a take or a pass.
 *
 * Returns: the colour; `AJUL_TILE_NONE` if @move is neither
 */
AjulTile
ajul_move_get_colour (AjulMove move)
{
  return is_take (move) || ajul_move_is_pass (move) ? rules_move_colour (move) : AJUL_TILE_NONE;
}

/**
 * ajul_move_get_destination:
 * @move: a move
 *
 * Gets the destination of a take.
 *
 * Returns: a pattern line from 0 or [const@Ajul.FLOOR]; -1 if @move is no take
 */
int
ajul_move_get_destination (AjulMove move)
{
  return is_take (move) ? rules_move_destination (move) : -1;
}

/**
 * ajul_move_get_row:
 * @move: a move
 *
 * Gets the row of a placement.
 *
 * Returns: the row, from 0; -1 if @move is no placement
 */
int
ajul_move_get_row (AjulMove move)
{
  return ajul_move_is_placement (move) ? rules_move_row (move) : -1;
}

/**
 * ajul_move_get_column:
 * @move: a move
 *
 * Gets the column of a placement.
 *
 * Returns: the column, from 0; -1 if @move is no placement
 */
int
ajul_move_get_column (AjulMove move)
{
  return ajul_move_is_placement (move) ? rules_move_column (move) : -1;
}

/**
 * ajul_move_get_factory:
 * @move: a move
 *
 * Gets the factory to which a pass sends its colour.
 *
 * Returns: the factory, from 1; -1 if @move is no pass
 */
int
ajul_move_get_factory (AjulMove move)
{
  return ajul_move_is_pass (move) ? rules_move_factory (move) : -1;
}

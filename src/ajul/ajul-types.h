/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define AJUL_API extern __attribute__ ((visibility ("default")))

/**
 * AJUL_ABI:
 *
 * The number that a plugin gives as `X-Ajul-ABI` in its `.plugin` file.
 */
#define AJUL_ABI 1

/**
 * AJUL_CENTRE:
 *
 * The source that is the centre. Factories are the sources from 1 up.
 */
#define AJUL_CENTRE 0

/**
 * AJUL_FLOOR:
 *
 * The destination that is the floor. Pattern lines are the destinations from 0 to 4.
 */
#define AJUL_FLOOR 5

/**
 * AJUL_N_COLOURS:
 *
 * The number of colours, which is also that of pattern lines, wall rows and wall columns.
 */
#define AJUL_N_COLOURS 5

/**
 * AJUL_NO_SEAT:
 *
 * Stands for no seat. Seats count from 0.
 */
#define AJUL_NO_SEAT (-1)

/**
 * AjulTile:
 * @AJUL_TILE_NONE: an empty place
 * @AJUL_TILE_BLUE: colour A
 * @AJUL_TILE_YELLOW: colour B
 * @AJUL_TILE_RED: colour C
 * @AJUL_TILE_BLACK: colour D
 * @AJUL_TILE_WHITE: colour E
 * @AJUL_TILE_MARKER: the first-player marker
 *
 * What a place holds. The colours are the values from 0 to 4.
 */
typedef enum {
  AJUL_TILE_NONE = -1,
  AJUL_TILE_BLUE,
  AJUL_TILE_YELLOW,
  AJUL_TILE_RED,
  AJUL_TILE_BLACK,
  AJUL_TILE_WHITE,
  AJUL_TILE_MARKER,
} AjulTile;

/**
 * AjulWall:
 * @AJUL_WALL_COLOURED: each colour has its printed place in each row
 * @AJUL_WALL_GREY: the seat chooses a column for each tile
 * @AJUL_WALL_CRYSTAL_1: as the grey wall, with five printed places that score double
 * @AJUL_WALL_CRYSTAL_2: as the grey wall, with five printed places and higher bonuses
 *
 * The side of the boards that a game is played on. A player meets only those that it declares.
 */
typedef enum {
  AJUL_WALL_COLOURED,
  AJUL_WALL_GREY,
  AJUL_WALL_CRYSTAL_1,
  AJUL_WALL_CRYSTAL_2,
} AjulWall;

/**
 * AjulFactories:
 * @AJUL_FACTORIES_PLAIN: all factories are alike
 * @AJUL_FACTORIES_SPECIAL: in each round, as many factories as there are seats have a disc
 *
 * The kind of factories that a game is played with. A player meets only those that it declares.
 */
typedef enum {
  AJUL_FACTORIES_PLAIN,
  AJUL_FACTORIES_SPECIAL,
} AjulFactories;

/**
 * AjulDisc:
 * @AJUL_DISC_NONE: a plain factory
 * @AJUL_DISC_EXTRA: it was dealt a fifth tile
 * @AJUL_DISC_MAGNET_BLUE: it drew a blue tile from each neighbour
 * @AJUL_DISC_MAGNET_YELLOW: it drew a yellow tile from each neighbour
 * @AJUL_DISC_MAGNET_RED: it drew a red tile from each neighbour
 * @AJUL_DISC_MAGNET_BLACK: it drew a black tile from each neighbour
 * @AJUL_DISC_MAGNET_WHITE: it drew a white tile from each neighbour
 * @AJUL_DISC_KEEP: the tiles that are not taken stay on it
 * @AJUL_DISC_PASS: the taker sends each other colour to a neighbour
 * @AJUL_DISC_SHIELD: the taker gets it as a shield
 * @AJUL_DISC_PASSING: `AJUL_DISC_PASS` while its colours wait to be sent
 * @AJUL_DISC_GONE: `AJUL_DISC_SHIELD` once it is taken; the factory has left the ring
 *
 * What lies on a factory.
 */
typedef enum {
  AJUL_DISC_NONE,
  AJUL_DISC_EXTRA,
  AJUL_DISC_MAGNET_BLUE,
  AJUL_DISC_MAGNET_YELLOW,
  AJUL_DISC_MAGNET_RED,
  AJUL_DISC_MAGNET_BLACK,
  AJUL_DISC_MAGNET_WHITE,
  AJUL_DISC_KEEP,
  AJUL_DISC_PASS,
  AJUL_DISC_SHIELD,
  AJUL_DISC_PASSING,
  AJUL_DISC_GONE,
} AjulDisc;

/**
 * AjulPhase:
 * @AJUL_PHASE_DEAL: the factories wait to be filled
 * @AJUL_PHASE_TAKE: the seat to move takes tiles
 * @AJUL_PHASE_TILING: the seat to move chooses the column of a tile on its wall
 * @AJUL_PHASE_OVER: the game is over, and the scores include the bonuses
 * @AJUL_PHASE_PASS: the seat to move sends a colour to a neighbour; only with special factories
 *
 * What a position waits for.
 */
typedef enum {
  AJUL_PHASE_DEAL,
  AJUL_PHASE_TAKE,
  AJUL_PHASE_TILING,
  AJUL_PHASE_OVER,
  AJUL_PHASE_PASS,
} AjulPhase;

/**
 * AjulError:
 * @AJUL_ERROR_INVALID_POSITION: a position is garbled, or breaks the rules
 * @AJUL_ERROR_ILLEGAL_MOVE: a move cannot be played
 * @AJUL_ERROR_NO_ANSWER: a player gave neither an answer nor an error
 * @AJUL_ERROR_FAILED: a player could not do what it was asked
 *
 * The codes of the errors in the `AJUL_ERROR` domain. Later releases may add more.
 */
typedef enum {
  AJUL_ERROR_INVALID_POSITION,
  AJUL_ERROR_ILLEGAL_MOVE,
  AJUL_ERROR_NO_ANSWER,
  AJUL_ERROR_FAILED,
} AjulError;

#define AJUL_ERROR (ajul_error_quark ())

AJUL_API GQuark ajul_error_quark (void);

G_END_DECLS

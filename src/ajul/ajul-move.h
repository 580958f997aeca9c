/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-types.h>

G_BEGIN_DECLS

/**
 * AjulMove:
 *
 * A take of tiles, the placement of one on a wall, or the passing of a colour to a factory.
 *
 * Moves are plain numbers that can be compared and used as keys. Read them with functions such as
 * [func@Ajul.move_get_source]. The numbers may change between releases, so write
 * [func@Ajul.move_to_string] to a file.
 */
typedef guint AjulMove;

/**
 * AJUL_NO_MOVE:
 *
 * The number that is no move.
 */
#define AJUL_NO_MOVE 0

AJUL_API AjulMove ajul_move_take (int source, AjulTile colour, int destination);
AJUL_API AjulMove ajul_move_place (int row, int column);
AJUL_API AjulMove ajul_move_pass (AjulTile colour, int factory);
AJUL_API AjulMove ajul_move_from_string (const char *text);
AJUL_API char *ajul_move_to_string (AjulMove move);

AJUL_API gboolean ajul_move_is_placement (AjulMove move);
AJUL_API gboolean ajul_move_is_pass (AjulMove move);
AJUL_API int ajul_move_get_source (AjulMove move);
AJUL_API AjulTile ajul_move_get_colour (AjulMove move);
AJUL_API int ajul_move_get_destination (AjulMove move);
AJUL_API int ajul_move_get_row (AjulMove move);
AJUL_API int ajul_move_get_column (AjulMove move);
AJUL_API int ajul_move_get_factory (AjulMove move);

G_END_DECLS

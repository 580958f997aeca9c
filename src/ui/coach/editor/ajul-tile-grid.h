/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_TILE_GRID (ajul_tile_grid_get_type ())

/* Places that a person fills with tiles, by clicks or by the keys A to E, M and Delete. The arrows
 * move among the places, and Tab leaves them.
 *
 * Signals:
 *   edited (int place)
 *   ran-out (int direction)  typing has passed the last place, for 1, or Backspace the first, for
 * -1
 */
G_DECLARE_FINAL_TYPE (AjulTileGrid, ajul_tile_grid, AJUL, TILE_GRID, GtkGrid)

/* A click puts down the kind of tile that @brush points to. It must outlive the grid's use. */
AjulTileGrid *ajul_tile_grid_new (const int *brush, gboolean takes_marker);

/* Adds an empty place. Places count from 0, in the order in which they were added. */
void ajul_tile_grid_add (AjulTileGrid *self, int row, int column, const char *name);

/* Takes over the typing that has run out of another grid in @direction. */
void ajul_tile_grid_run_in (AjulTileGrid *self, int direction);

/* Puts @kind in the first empty place that is shown, if there is one. */
gboolean ajul_tile_grid_append (AjulTileGrid *self, int kind);

/* Shows the first @n places, and any further ones up to the last that holds a tile. */
void ajul_tile_grid_show_places (AjulTileGrid *self, int n);

/* A colour, RULES_MARKER or RULES_NO_TILE. */
int ajul_tile_grid_get_kind (AjulTileGrid *self, int place);
void ajul_tile_grid_set_kind (AjulTileGrid *self, int place, int kind);

/* A place with a printed colour takes that one, whatever is put there. RULES_NO_TILE for none. */
void ajul_tile_grid_set_print (AjulTileGrid *self, int place, int colour);

/* Shows whether something is impossible here. */
void ajul_tile_grid_set_faulty (AjulTileGrid *self, gboolean faulty);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_TILE_ICON (ajul_tile_icon_get_type ())

/* A picture of one tile of the application's tile set. A screen reader passes over it. */
G_DECLARE_FINAL_TYPE (AjulTileIcon, ajul_tile_icon, AJUL, TILE_ICON, GtkWidget)

GtkWidget *ajul_tile_icon_new (int kind);

/* A colour, RULES_MARKER or RULES_NO_TILE. */
void ajul_tile_icon_set_kind (AjulTileIcon *self, int kind);

/* The colour that shows faintly while there is no tile, or RULES_NO_TILE. */
void ajul_tile_icon_set_print (AjulTileIcon *self, int colour);

/* For another widget that shows such tiles: paints one, and has it redrawn for another set. */
void ajul_tile_icon_paint (GtkWidget *widget, cairo_t *cr, int kind, int x, int y, int size);
void ajul_tile_icon_follow_looks (GtkWidget *widget);

G_END_DECLS

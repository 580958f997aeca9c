/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-rule-icon.h"

#include "ui/table/ajul-paint-discs.h"
#include "ui/widgets/ajul-tile-icon.h"

/* In pixels. */
enum {
  WALL_PITCH = 8,
  DISC_WIDTH = 56,
  DISC_HEIGHT = 28,
};

static void
draw_wall (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AjulPalette palette = ajul_palette_get (ajul_palette_get_style ());
  RulesSet rule_set = GPOINTER_TO_UINT (data);

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      SceneRect cell = { column * WALL_PITCH, row * WALL_PITCH, WALL_PITCH - 1, WALL_PITCH - 1 };
      int colour = rules_printed_colour (rule_set, row, column);

      if (colour != RULES_NO_TILE)
        ajul_tile_icon_paint (GTK_WIDGET (area), cr, colour, (int) cell.x, (int) cell.y,
                              WALL_PITCH - 1);
      else
        ajul_paint_fill (cr, cell, 1, ajul_fade (palette.dim_text, 0.3));
    }
  }
}

static void
draw_disc (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AjulPalette palette = ajul_palette_get (ajul_palette_get_style ());
  RulesDisc disc = GPOINTER_TO_UINT (data);
  SceneRect tile = ajul_paint_disc_sign (cr, &palette, disc, (SceneRect){ 0, 0, width, height });

  if (rules_magnet_colour (disc) != RULES_NO_TILE)
    ajul_tile_icon_paint (GTK_WIDGET (area), cr, rules_magnet_colour (disc), (int) tile.x,
                          (int) tile.y, (int) tile.width);
}

static GtkWidget *
create (int width, int height, GtkDrawingAreaDrawFunc draw, guint subject)
{
  GtkWidget *area = g_object_new (
    GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
    width, "content-height", height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, GUINT_TO_POINTER (subject), NULL);
  ajul_tile_icon_follow_looks (area);

  return area;
}

GtkWidget *
ajul_wall_icon_new (RulesSet rule_set)
{
  const int size = RULES_WALL_SIZE * WALL_PITCH - 1;

  return create (size, size, draw_wall, rule_set);
}

GtkWidget *
ajul_disc_icon_new (RulesDisc disc)
{
  return create (DISC_WIDTH, DISC_HEIGHT, draw_disc, disc);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/ajul-tile-set.h"
struct _AjulTileSet {
  GObject parent_instance;
};
G_DEFINE_FINAL_TYPE (AjulTileSet, ajul_tile_set, G_TYPE_OBJECT)
static void
ajul_tile_set_class_init (AjulTileSetClass *klass)
{
}
static void
ajul_tile_set_init (AjulTileSet *self)
{
}
AjulTileSet *
ajul_tile_set_new (void)
{
  return g_object_new (AJUL_TYPE_TILE_SET, NULL);
}
GdkRGBA
ajul_tile_set_get_colour (AjulTileSet *self, int kind)
{
  static const GdkRGBA colours[] = { { .1, .35, .7, 1 },  { .95, .75, .2, 1 },  { .8, .25, .2, 1 },
                                     { .15, .15, .2, 1 }, { .95, .95, .92, 1 }, { .1, .5, .4, 1 } };
  return colours[kind];
}
GdkRGBA
ajul_tile_set_get_ink (AjulTileSet *self, int kind)
{
  return ajul_tile_set_get_colour (self, kind == 1 || kind == 4 ? 3 : 4);
}
GdkRGBA
ajul_tile_set_get_halo (AjulTileSet *self, int kind)
{
  return ajul_tile_set_get_colour (self, kind);
}
static void
fill (cairo_t *cr, GdkRGBA colour, float alpha, double size)
{
  colour.alpha = alpha;
  cairo_save (cr);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_fill (cr);
  cairo_restore (cr);
}
void
ajul_tile_set_paint (AjulTileSet *self, cairo_t *cr, int kind, double size, AjulTileStyle style)
{
  fill (cr, ajul_tile_set_get_colour (self, kind), 1, size);
}
void
ajul_tile_set_paint_print (AjulTileSet *self,
                           cairo_t *cr,
                           int colour,
                           double size,
                           AjulTileStyle style)
{
  fill (cr, ajul_tile_set_get_colour (self, colour), .2f, size);
}

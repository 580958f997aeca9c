/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-tile-set.h"

#include "ui/art/ajul-glaze.h"

#include <math.h>

#define PRINT_OPACITY 0.25
#define STRONG_PRINT_OPACITY 0.4

/* The luminance on which black and white have the same contrast, by WCAG's measure. */
#define MIDDLE_LUMINANCE 0.179

static const GdkRGBA dark_ink = { 0.08f, 0.07f, 0.1f, 1 };
static const GdkRGBA light_ink = { 1, 1, 1, 1 };

struct _AjulTileSet {
  GObject parent_instance;

  AjulTileImage *images[RULES_N_KINDS];
};

G_DEFINE_FINAL_TYPE (AjulTileSet, ajul_tile_set, G_TYPE_OBJECT)

static double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static gboolean
has_light_field (AjulTileSet *self, int kind)
{
  AjulTileImage *image = self->images[kind];
  GdkRGBA field = image != NULL ? image->field : ajul_glaze_get_field (kind);
  double luminance = 0.2126 * linearize (field.red) + 0.7152 * linearize (field.green)
                     + 0.0722 * linearize (field.blue);

  return luminance > MIDDLE_LUMINANCE;
}

static void
ajul_tile_set_finalize (GObject *object)
{
  AjulTileSet *self = AJUL_TILE_SET (object);

  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    g_clear_pointer (&self->images[kind], ajul_tile_image_free);

  G_OBJECT_CLASS (ajul_tile_set_parent_class)->finalize (object);
}

static void
ajul_tile_set_class_init (AjulTileSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_tile_set_finalize;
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

AjulTileSet *
ajul_tile_set_new_take_images (AjulTileImage *images[RULES_N_KINDS])
{
  AjulTileSet *self = ajul_tile_set_new ();

  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    self->images[kind] = g_steal_pointer (&images[kind]);

  return self;
}

void
ajul_tile_set_paint (AjulTileSet *self, cairo_t *cr, int kind, double size, AjulTileStyle style)
{
  /* A scale of 0 would put @cr in error for good. */
  if (size <= 0)
    return;

  if (self->images[kind] == NULL) {
    ajul_glaze_paint (cr, kind, size, style);
    return;
  }

  ajul_tile_image_paint (self->images[kind], cr, size, 1);
  if (style & AJUL_TILE_STYLE_HIGH_CONTRAST)
    ajul_glaze_paint_contour (cr, size, style);
}

void
ajul_tile_set_paint_print (AjulTileSet *self,
                           cairo_t *cr,
                           int colour,
                           double size,
                           AjulTileStyle style)
{
  double opacity = style & AJUL_TILE_STYLE_HIGH_CONTRAST ? STRONG_PRINT_OPACITY : PRINT_OPACITY;

  if (size <= 0)
    return;

  if (self->images[colour] != NULL)
    ajul_tile_image_paint (self->images[colour], cr, size, opacity);
  else
    ajul_glaze_paint_print (cr, colour, size, style);
}

GdkRGBA
ajul_tile_set_get_ink (AjulTileSet *self, int kind)
{
  return has_light_field (self, kind) ? dark_ink : light_ink;
}

GdkRGBA
ajul_tile_set_get_halo (AjulTileSet *self, int kind)
{
  return has_light_field (self, kind) ? light_ink : dark_ink;
}

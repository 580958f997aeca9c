/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

enum {
  AJUL_TILE_IMAGE_MAX_BYTES = 2 * 1000 * 1000,
  AJUL_TILE_IMAGE_MAX_SIDE = 2048, /* in pixels */
};

typedef enum {
  AJUL_TILE_IMAGE_PNG,
  AJUL_TILE_IMAGE_SVG,
} AjulTileImageFormat;

/* A tile's picture, as pixels: however intricate its file, painting it costs the same. */
typedef struct {
  cairo_surface_t *surface;
  GdkRGBA field; /* the mean colour of its middle, or of all of it if the middle is clear */
} AjulTileImage;

/* Decodes @bytes, which may be slow, on any thread. It fails with G_IO_ERROR_MESSAGE_TOO_LARGE for
 * too many pixels, G_IO_ERROR_NOT_FOUND if nothing shows, G_IO_ERROR_TIMED_OUT for an SVG that
 * takes too long, and otherwise G_IO_ERROR_INVALID_DATA. The message is a detail for the log, not
 * for the user.
 */
AjulTileImage *ajul_tile_image_new (GBytes *bytes,
                                    AjulTileImageFormat format,
                                    GCancellable *cancellable,
                                    GError **error);
void ajul_tile_image_free (AjulTileImage *self);

void ajul_tile_image_paint (AjulTileImage *self, cairo_t *cr, double size, double opacity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulTileImage, ajul_tile_image_free)

G_END_DECLS

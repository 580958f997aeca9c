/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-tile-image.h"

#include <signal.h>
#include <string.h>

#include "base/ajul-paths.h"
#include "ui/art/ajul-svg.h"

enum { SIDE = AJUL_SVG_SIDE };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static gboolean
fail (GError **error, GIOErrorEnum code, const char *detail)
{
  g_set_error_literal (error, G_IO_ERROR, code, detail);

  return FALSE;
}

/* Reads the size from the header, so that an oversized picture is refused before it takes memory.
 */
static gboolean
check_png_header (GBytes *bytes, GError **error)
{
  static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  gsize offset = sizeof start - 1;
  guint32 sides[2];

  if (length < offset + sizeof sides || memcmp (data, start, offset) != 0)
    return fail (error, G_IO_ERROR_INVALID_DATA, "PNG signature");

  memcpy (sides, data + offset, sizeof sides);
  if (MAX (GUINT32_FROM_BE (sides[0]), GUINT32_FROM_BE (sides[1])) > AJUL_TILE_IMAGE_MAX_SIDE)
    return fail (error, G_IO_ERROR_MESSAGE_TOO_LARGE, "PNG size");

  return TRUE;
}

static cairo_status_t
read_cb (void *stream, unsigned char *buffer, unsigned int length)
{
  gssize n_read = g_input_stream_read (stream, buffer, length, NULL, NULL);

  return n_read == (gssize) length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

static gboolean
draw_png (cairo_surface_t *surface, GBytes *bytes, GError **error)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (cairo_surface_t) png = NULL;
  double width;
  double height;
  double scale;

  if (!check_png_header (bytes, error))
    return FALSE;

  png = cairo_image_surface_create_from_png_stream (read_cb, stream);
  if (cairo_surface_status (png) != CAIRO_STATUS_SUCCESS)
    return fail (error, G_IO_ERROR_INVALID_DATA,
                 cairo_status_to_string (cairo_surface_status (png)));

  width = cairo_image_surface_get_width (png);
  height = cairo_image_surface_get_height (png);
  scale = SIDE / MAX (width, height);

  cairo_translate (cr, (SIDE - width * scale) / 2, (SIDE - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, png, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);

  return TRUE;
}

/* librsvg would unpack gzip, to any size. */
static gboolean
is_compressed (GBytes *bytes)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);

  return length >= 2 && data[0] == 0x1f && data[1] == 0x8b;
}

/* librsvg cannot be interrupted, so it runs in a process of its own, which has ended by the time
 * that this returns.
 */
static gboolean
draw_svg (cairo_surface_t *surface, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autofree char *program =
    ajul_paths_locate (AJUL_LIBEXECDIR "/ajul-draw-svg", "src/ui/art/ajul-draw-svg");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) pixels = NULL;

  if (is_compressed (bytes))
    return fail (error, G_IO_ERROR_INVALID_DATA, "gzip");

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                              &cause, program, NULL);
  if (process == NULL)
    return fail (error, G_IO_ERROR_INVALID_DATA, cause->message);

  if (!g_subprocess_communicate (process, bytes, cancellable, &pixels, NULL, &cause)) {
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
    return fail (error, G_IO_ERROR_INVALID_DATA, cause->message);
  }

  if (g_subprocess_get_if_signaled (process) && g_subprocess_get_term_sig (process) == SIGPROF)
    return fail (error, G_IO_ERROR_TIMED_OUT, "SVG time");
  if (g_bytes_get_size (pixels) != AJUL_SVG_N_BYTES)
    return fail (error, G_IO_ERROR_INVALID_DATA, "SVG");

  memcpy (cairo_image_surface_get_data (surface), g_bytes_get_data (pixels, NULL),
          AJUL_SVG_N_BYTES);
  cairo_surface_mark_dirty (surface);

  return TRUE;
}

/* The mean of what is painted, leaving out a margin. Its alpha is 0 if nothing is. */
static GdkRGBA
get_mean (cairo_surface_t *surface, int margin)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof *pixels;
  guint32 sums[4] = { 0 }; /* blue, green, red and alpha, premultiplied */
  float alpha;

  for (int y = margin; y < SIDE - margin; y++) {
    for (int x = margin; x < SIDE - margin; x++) {
      for (int channel = 0; channel < 4; channel++)
        sums[channel] += pixels[y * stride + x] >> (8 * channel) & 255;
    }
  }

  if (sums[3] == 0)
    return (GdkRGBA){ 0 };

  alpha = (float) sums[3];

  return (GdkRGBA){ (float) sums[2] / alpha, (float) sums[1] / alpha, (float) sums[0] / alpha, 1 };
}

AjulTileImage *
ajul_tile_image_new (GBytes *bytes,
                     AjulTileImageFormat format,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (AjulTileImage) self = g_new0 (AjulTileImage, 1);

  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);

  if (format == AJUL_TILE_IMAGE_PNG ? !draw_png (self->surface, bytes, error)
                                    : !draw_svg (self->surface, bytes, cancellable, error))
    return NULL;

  cairo_surface_flush (self->surface);
  self->field = get_mean (self->surface, SIDE / 3);
  if (self->field.alpha == 0)
    self->field = get_mean (self->surface, 0);

  /* Nobody can play with an invisible tile. */
  if (self->field.alpha == 0) {
    fail (error, G_IO_ERROR_NOT_FOUND, "blank");
    return NULL;
  }

  return g_steal_pointer (&self);
}

void
ajul_tile_image_free (AjulTileImage *self)
{
  cairo_surface_destroy (self->surface);
  g_free (self);
}

void
ajul_tile_image_paint (AjulTileImage *self, cairo_t *cr, double size, double opacity)
{
  cairo_save (cr);
  cairo_scale (cr, size / SIDE, size / SIDE);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, SIDE, SIDE);
  cairo_clip (cr);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

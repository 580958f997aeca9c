/* SPDX-License-Identifier: GPL-3.0-or-later */

/* ajul-draw-svg: an SVG on standard input becomes pixels on standard output. See ajul-svg.h. */

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <librsvg/rsvg.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <unistd.h>

#include "ui/art/ajul-svg.h"

/* The kernel ends this process when its time is up or the game has gone, whatever it is doing. */
static gboolean
limit_life (void)
{
  const struct itimerval limit = { .it_value.tv_sec = AJUL_SVG_MAX_SECONDS };
  sigset_t none;

  sigemptyset (&none);

  return sigprocmask (SIG_SETMASK, &none, NULL) == 0 && signal (SIGPROF, SIG_DFL) != SIG_ERR
         && setitimer (ITIMER_PROF, &limit, NULL) == 0 && prctl (PR_SET_PDEATHSIG, SIGKILL) == 0;
}

/* All of it first: the game would get SIGPIPE if librsvg gave up halfway. */
static GInputStream *
read_input (GError **error)
{
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GOutputStream) copy = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice (copy, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, error) < 0)
    return NULL;

  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (copy));

  return g_memory_input_stream_new_from_bytes (bytes);
}

static gboolean
draw (cairo_t *cr, GError **error)
{
  const RsvgRectangle viewport = { 0, 0, AJUL_SVG_SIDE, AJUL_SVG_SIDE };
  g_autoptr (GInputStream) input = read_input (error);
  RsvgHandle *handle = NULL;
  gboolean drawn;

  /* Without a base file, librsvg follows no reference out of the document. */
  if (input != NULL)
    handle = rsvg_handle_new_from_stream_sync (input, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, error);

  drawn = handle != NULL && rsvg_handle_render_document (handle, cr, &viewport, error);
  g_clear_object (&handle);

  return drawn;
}

static gboolean
write_pixels (cairo_surface_t *surface, GError **error)
{
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);

  cairo_surface_flush (surface);

  return g_output_stream_write_all (output, cairo_image_surface_get_data (surface),
                                    AJUL_SVG_N_BYTES, NULL, NULL, error);
}

int
main (void)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, AJUL_SVG_SIDE, AJUL_SVG_SIDE);
  GError *error = NULL;

  /* Standard output carries the pixels, so G_MESSAGES_DEBUG must not write there. */
  g_log_writer_default_set_use_stderr (TRUE);

  /* Not exit(): nothing here needs tidying, and a leak checker would report the font caches. */
  if (limit_life () && draw (cairo_create (surface), &error) && write_pixels (surface, &error))
    _exit (EXIT_SUCCESS);

  if (error != NULL)
    g_debug ("%s", error->message);

  _exit (EXIT_FAILURE);
}

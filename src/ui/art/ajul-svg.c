/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/art/ajul-svg.h"

#include <signal.h>

#include "base/ajul-paths.h"

static GBytes *
fail (GError **error, GIOErrorEnum code, const char *detail)
{
  g_set_error_literal (error, G_IO_ERROR, code, detail);

  return NULL;
}

GBytes *
ajul_svg_draw (GBytes *svg, GCancellable *cancellable, GError **error)
{
  g_autofree char *program =
    ajul_paths_locate (AJUL_LIBEXECDIR "/ajul-draw-svg", "src/ui/art/ajul-draw-svg");
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &cause, program, NULL);

  if (process == NULL)
    return fail (error, G_IO_ERROR_INVALID_DATA, cause->message);

  if (!g_subprocess_communicate (process, svg, cancellable, &pixels, NULL, &cause)) {
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
    return fail (error, G_IO_ERROR_INVALID_DATA, cause->message);
  }

  if (g_subprocess_get_if_signaled (process) && g_subprocess_get_term_sig (process) == SIGPROF)
    return fail (error, G_IO_ERROR_TIMED_OUT, "SVG time");
  if (g_bytes_get_size (pixels) != AJUL_SVG_N_BYTES)
    return fail (error, G_IO_ERROR_INVALID_DATA, "SVG");

  return g_steal_pointer (&pixels);
}

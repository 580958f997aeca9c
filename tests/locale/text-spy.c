/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into the game, this writes every text that is drawn to the file AJUL_TEXT_LOG, a line
 * each: "cut" or "whole", a space and the text. GTK's labels and cairo both draw through the one
 * function of Pango that it stands in for.
 */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <pango/pango.h>
#include <stdio.h>

void
pango_renderer_draw_layout (PangoRenderer *renderer, PangoLayout *layout, int x, int y)
{
  static void (*draw) (PangoRenderer *, PangoLayout *, int, int);
  static FILE *log;
  g_autofree char *text = g_strdelimit (g_strdup (pango_layout_get_text (layout)), "\n", ' ');

  if (draw == NULL) {
    draw = dlsym (RTLD_NEXT, "pango_renderer_draw_layout");
    log = fopen (g_getenv ("AJUL_TEXT_LOG"), "ae");
  }
  g_assert_nonnull (log);

  fprintf (log, "%s %s\n", pango_layout_is_ellipsized (layout) ? "cut" : "whole", text);
  fflush (log);
  draw (renderer, layout, x, y);
}

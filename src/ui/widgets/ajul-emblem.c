/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-emblem.h"

#include "ui/art/ajul-emblems.h"

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer level)
{
  ajul_emblem_paint (cr, GPOINTER_TO_INT (level), AJUL_EMBLEM_SIZE);
}

GtkWidget *
ajul_emblem_new (int level)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", AJUL_EMBLEM_SIZE,
                                  "content-height", AJUL_EMBLEM_SIZE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, GINT_TO_POINTER (level), NULL);

  return area;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/ajul-seat-icon.h"

#include <adwaita.h>

#include "ui/art/ajul-seat-style.h"
#include "ui/table/ajul-palette.h"

enum { SIZE = 16, SHAPE_SIZE = 13, SPACING = 5 };

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer seat)
{
  GdkRGBA colour = ajul_seat_get_colour (GPOINTER_TO_INT (seat), ajul_palette_get_style ());

  gdk_cairo_set_source_rgba (cr, &colour);
  ajul_seat_paint_shape (cr, GPOINTER_TO_INT (seat), width / 2.0, height / 2.0, SHAPE_SIZE);
}

GtkWidget *
ajul_seat_icon_new (int seat)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height",
                                  SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, GINT_TO_POINTER (seat), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);

  return area;
}

GtkWidget *
ajul_seat_tag_new (int seat, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_box_append (GTK_BOX (box), ajul_seat_icon_new (seat));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  return box;
}

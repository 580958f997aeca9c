/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The shape of @seat, in its colour. A screen reader passes over it. */
GtkWidget *ajul_seat_icon_new (int seat);

/* The same before a line of plain @text. */
GtkWidget *ajul_seat_tag_new (int seat, const char *text);

G_END_DECLS

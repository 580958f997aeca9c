/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_TIME_LINE (ajul_time_line_get_type ())

/* A line of segments that go out as time runs down. Its property "lit" takes the "time-parts" of an
 * AjulSeat.
 */
G_DECLARE_FINAL_TYPE (AjulTimeLine, ajul_time_line, AJUL, TIME_LINE, GtkWidget)

G_END_DECLS

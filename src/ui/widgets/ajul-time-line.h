/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

enum { AJUL_TIME_LINE_SEGMENTS = 60 };

#define AJUL_TYPE_TIME_LINE (ajul_time_line_get_type ())

/* A line of segments that go out as time runs down. */
G_DECLARE_FINAL_TYPE (AjulTimeLine, ajul_time_line, AJUL, TIME_LINE, GtkWidget)

void ajul_time_line_set_time (AjulTimeLine *self, gint64 left_ms, gint64 full_ms);

/* How many segments are lit. The last one goes out only when no time at all is left. */
int ajul_time_line_get_lit (AjulTimeLine *self);

G_END_DECLS

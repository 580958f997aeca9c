/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_CHART (ajul_chart_get_type ())

/* A line chart of series that share their x values, which are the indexes 0, 1, 2 and so on. Each
 * has the colour, shape and dashes of a seat. Give it an accessible label that says what it shows.
 *
 * Signals:
 *   picked (int index)  a click or an arrow key chose a point; only while it is focusable
 */
G_DECLARE_FINAL_TYPE (AjulChart, ajul_chart, AJUL, CHART, GtkWidget)

/* Removes the series, the marks and the sections. */
void ajul_chart_clear (AjulChart *self);

/* Copies @values: one at least, and as many in each series. All have a @name, for a legend, or
 * none. */
void ajul_chart_add_series (AjulChart *self,
                            int seat,
                            const char *name,
                            const double *values,
                            guint n_values);

/* A dot on the first series, in a colour that the theme names, such as "error_color". */
void ajul_chart_add_mark (AjulChart *self, guint index, const char *colour_name);

/* A line at @index. The x axis then numbers the sections that these lines begin. */
void ajul_chart_add_section (AjulChart *self, guint index);

/* Keeps zero in the middle, and shades between it and each line, as suits a lead. */
void ajul_chart_set_centred (AjulChart *self, gboolean centred);

/* Numbers the x axis, with @first at index 0. It has no numbers by default. */
void ajul_chart_set_first_number (AjulChart *self, int first);

/* A vertical line at @index, or none for -1. */
void ajul_chart_set_cursor_index (AjulChart *self, int index);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_SPLIT (ajul_split_get_type ())

/* Lays out two children side by side where there is room, and one above the other where there is
 * not. The first gets whatever the second leaves.
 *
 * Properties:
 *   threshold  int: the least width for standing side by side
 *   end-width  int: the second child's width then; 0 for its natural one
 *   end-share  double: the second child's share of the height when stacked; likewise
 */
G_DECLARE_FINAL_TYPE (AjulSplit, ajul_split, AJUL, SPLIT, GtkWidget)

GtkWidget *ajul_split_new (GtkWidget *start, GtkWidget *end, int threshold);

G_END_DECLS

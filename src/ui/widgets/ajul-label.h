/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @label show the string @property of @source, and hide while that is NULL. */
void ajul_label_follow (GtkWidget *label, gpointer source, const char *property);

G_END_DECLS

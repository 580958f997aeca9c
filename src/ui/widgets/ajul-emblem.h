/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

enum { AJUL_EMBLEM_SIZE = 40 };

/* The face of @level. A screen reader passes over it. */
GtkWidget *ajul_emblem_new (int level);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* The face of a level of the master player, from 1, on a plate from (0, 0) to (@size, @size). */
void ajul_emblem_paint (cairo_t *cr, int level, double size);

G_END_DECLS

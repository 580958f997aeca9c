/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint.h"

G_BEGIN_DECLS

/* Added to the rule set of a board whose bonuses take the place of their legend. */
enum { AJUL_BOARD_FINISHED = 1 << 8 };

void ajul_paint_board (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* pitch, rules */

G_END_DECLS

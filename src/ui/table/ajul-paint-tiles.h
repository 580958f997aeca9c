/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_TILE_RESTING,
  AJUL_TILE_LIFTED,
  AJUL_TILE_GHOST,
} AjulTilePose;

typedef enum {
  AJUL_CHIP_CHANGE, /* green for a gain, red for a loss */
  AJUL_CHIP_BONUS,
  AJUL_CHIP_COUNT,
} AjulChip;

void ajul_paint_tile (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);   /* kind, pose */
void ajul_paint_points (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* colour, points */
void ajul_paint_letter (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* colour */
void ajul_paint_chip (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);   /* chip, number */
void ajul_paint_count (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);  /* colour, count */

/* The tokens of a take, so many times as wide as high. One names the source: move, count. The other
 * names the seat: seat * RULES_N_COLOURS + colour, count.
 */
#define AJUL_TAKE_WIDTH 3.1
void ajul_paint_take_from (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);
void ajul_paint_take_by (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

/* colour, points */
void ajul_paint_colour_bonus (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

G_END_DECLS

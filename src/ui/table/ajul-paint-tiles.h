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
void ajul_paint_taken (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);  /* colour, count */

/* colour, points */
void ajul_paint_colour_bonus (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

G_END_DECLS

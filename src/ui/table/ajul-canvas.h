/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint-tiles.h"

G_BEGIN_DECLS

/* What the overlay draws one frame on, and with. */
typedef struct {
  GtkSnapshot *snapshot;
  AjulStage *stage;
  const Scene *scene;
  const SceneRect *anchors;
  const AjulPalette *palette;
} AjulCanvas;

/* A line of @width around @rect, whose own corners have @radius. */
void ajul_canvas_ring (const AjulCanvas *canvas,
                       SceneRect rect,
                       double radius,
                       double width,
                       GdkRGBA colour);

/* A ring around a tile or a row of them, in proportion to their size. */
void
ajul_canvas_tile_ring (const AjulCanvas *canvas, SceneRect rect, double weight, GdkRGBA colour);
void ajul_canvas_wash (const AjulCanvas *canvas, SceneRect rect, GdkRGBA colour);

/* Paints @stamp at the size that it is drawn. */
void ajul_canvas_stamp (const AjulCanvas *canvas, AjulStamp stamp, SceneRect rect);
void ajul_canvas_chip (const AjulCanvas *canvas,
                       AjulChip chip,
                       int number,
                       ScenePoint middle,
                       double pitch);
void ajul_canvas_tile (const AjulCanvas *canvas,
                       int kind,
                       AjulTilePose pose,
                       ScenePlace location,
                       SceneRect rect);

double ajul_canvas_get_source_pitch (const AjulCanvas *canvas);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-stage.h"

G_BEGIN_DECLS

/* Brushes for the painters, whose comments name the `subject` and the `detail` of their stamps. */

typedef struct {
  double size; /* in pixels. Text that does not fit shrinks, and then ends in an ellipsis. */
  PangoWeight weight;
  double align; /* 0 at the left, 1 at the right */
  GdkRGBA colour;
  GdkRGBA halo; /* around the letters, unless it is transparent */
} AjulPen;

/* Paints one line of plain text in @rect, and returns its width. */
double
ajul_paint_text (cairo_t *cr, AjulStage *stage, const char *text, SceneRect rect, AjulPen pen);

/* Likewise a number; if @is_signed, with a plus or a real minus. */
double ajul_paint_number (cairo_t *cr,
                          AjulStage *stage,
                          int number,
                          gboolean is_signed,
                          SceneRect rect,
                          AjulPen pen);

void ajul_path_round_rect (cairo_t *cr, SceneRect rect, double radius);
void ajul_paint_fill (cairo_t *cr, SceneRect rect, double radius, GdkRGBA colour);

/* A line of @width just inside @rect. */
void ajul_paint_outline (cairo_t *cr, SceneRect rect, double radius, double width, GdkRGBA colour);

/* A chevron that points to the right. */
void ajul_paint_chevron (cairo_t *cr, ScenePoint middle, double size, GdkRGBA colour);

/* The shadow of something opaque that is @depth above the table. It reaches twice as far. */
void ajul_paint_shadow (cairo_t *cr, AjulStage *stage, SceneRect rect, double radius, double depth);

/* The stage's image of @stamp, at the size of the square @rect. */
void ajul_paint_copy (cairo_t *cr, AjulStage *stage, AjulStamp stamp, SceneRect rect);

/* A tile of the set, or its print on a wall, from the stage's images. */
void ajul_paint_face (cairo_t *cr, AjulStage *stage, int kind, SceneRect rect);
void ajul_paint_print (cairo_t *cr, AjulStage *stage, int colour, SceneRect rect);

/* If the stage has no images, begins a batch of the tiles and prints that the frame will show. */
void ajul_paint_ahead (AjulStage *stage);

static inline SceneRect
ajul_stamp_get_rect (const AjulStamp *stamp)
{
  return (SceneRect){ 0, 0, stamp->width, stamp->height };
}

/* A print is smaller than a tile, so that no empty place can be taken for one. */
static inline SceneRect
ajul_get_print_rect (SceneRect cell)
{
  return scene_rect_grow (cell, -round (0.13 * cell.width));
}

/* The thinnest line, which high contrast makes bolder. */
static inline double
ajul_get_hairline (const AjulStage *stage, double pitch)
{
  return fmax (round (pitch / ((stage->style & AJUL_TILE_STYLE_HIGH_CONTRAST) ? 26 : 60)), 1);
}

/* The corners of a board and of a tile, in pitches. */
#define AJUL_BOARD_RADIUS 0.36
#define AJUL_TILE_RADIUS 0.11

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint.h"

/* In pixels: the least that can be read, and how far text shrinks before it is cut. */
#define SMALLEST_TEXT 8.0
#define MOST_SHRINKING 0.72
#define N_SHADOW_LAYERS 3
#define HALO_WIDTH 0.26

/* Text is set at one size and scaled, because each further size is a font to load. */
#define SET_SIZE 32.0

/* Digits and capitals are this much of the font's size high, in any common face. */
#define CAP_HEIGHT 0.72

/* A number shrinks as far as it must, and is never cut. */
#define LONGEST_NUMBER 4

static PangoLayout *
set_text (AjulStage *stage, const char *text, PangoWeight weight)
{
  PangoLayout *layout = pango_layout_new (stage->pango);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy_static (pango_context_get_font_description (stage->pango));

  pango_font_description_set_absolute_size (font, SET_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

/* It keeps the current point. */
static void
paint_halo (cairo_t *cr, PangoLayout *layout, GdkRGBA colour)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  pango_cairo_layout_path (cr, layout);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, HALO_WIDTH * SET_SIZE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_move_to (cr, x, y);
}

double
ajul_paint_text (cairo_t *cr, AjulStage *stage, const char *text, SceneRect rect, AjulPen pen)
{
  g_autoptr (PangoLayout) layout = set_text (stage, text, pen.weight);
  double size = fmax (pen.size, fmin (SMALLEST_TEXT, 1.1 * rect.height));
  /* Capitals that are a whole number of pixels high have sharp tops and feet. */
  double cap = fmax (round (CAP_HEIGHT * size * stage->scale), 1) / stage->scale;
  double scale = cap / (CAP_HEIGHT * SET_SIZE);
  double room = fmax (rect.width, 1);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  if (extents.width * scale > room) {
    double least = g_utf8_strlen (text, -1) <= LONGEST_NUMBER ? 0 : MOST_SHRINKING * scale;

    scale = fmax (room / extents.width, least);
    if (scale == least) {
      pango_layout_set_width (layout, (int) (room / scale * PANGO_SCALE));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_get_pixel_extents (layout, NULL, &extents);
    }
  }

  cairo_save (cr);
  cairo_translate (cr, rect.x + pen.align * (rect.width - extents.width * scale),
                   round (rect.y + (rect.height + CAP_HEIGHT * SET_SIZE * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -extents.x, -(double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  if (pen.halo.alpha > 0)
    paint_halo (cr, layout, pen.halo);
  gdk_cairo_set_source_rgba (cr, &pen.colour);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);

  return extents.width * scale;
}

double
ajul_paint_number (cairo_t *cr,
                   AjulStage *stage,
                   int number,
                   gboolean is_signed,
                   SceneRect rect,
                   AjulPen pen)
{
  char text[16];

  g_snprintf (text, sizeof text, "%s%d", number < 0 ? "−" : is_signed ? "+" : "", ABS (number));

  return ajul_paint_text (cr, stage, text, rect, pen);
}

void
ajul_path_round_rect (cairo_t *cr, SceneRect rect, double radius)
{
  SceneRect inner;

  radius = fmax (fmin (radius, fmin (rect.width, rect.height) / 2), 0);
  inner = scene_rect_grow (rect, -radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ajul_paint_fill (cairo_t *cr, SceneRect rect, double radius, GdkRGBA colour)
{
  ajul_path_round_rect (cr, rect, radius);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

void
ajul_paint_outline (cairo_t *cr, SceneRect rect, double radius, double width, GdkRGBA colour)
{
  ajul_path_round_rect (cr, rect, radius);
  ajul_path_round_rect (cr, scene_rect_grow (rect, -width), radius - width);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

void
ajul_paint_chevron (cairo_t *cr, ScenePoint middle, double size, GdkRGBA colour)
{
  cairo_move_to (cr, middle.x - 0.25 * size, middle.y - 0.5 * size);
  cairo_line_to (cr, middle.x + 0.25 * size, middle.y);
  cairo_line_to (cr, middle.x - 0.25 * size, middle.y + 0.5 * size);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, fmax (0.2 * size, 1));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Rings in place of a blur, which would cost more than all the rest of a board. */
void
ajul_paint_shadow (cairo_t *cr, AjulStage *stage, SceneRect rect, double radius, double depth)
{
  for (int layer = 1; layer <= N_SHADOW_LAYERS; layer++) {
    double reach = depth * layer / N_SHADOW_LAYERS;
    SceneRect ring =
      scene_rect_move (scene_rect_grow (rect, reach), (ScenePoint){ 0, reach * 0.8 });

    ajul_paint_outline (cr, ring, radius + reach, 2 * reach + 1,
                        ajul_fade (stage->palette.shadow, 0.48 / (layer + 0.5)));
  }
}

static void
paint_from_set (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  if (stamp->detail)
    ajul_tile_set_paint_print (stage->tile_set, cr, stamp->subject, stamp->width, stage->style);
  else
    ajul_tile_set_paint (stage->tile_set, cr, stamp->subject, stamp->width, stage->style);
}

static AjulStamp
get_set_stamp (int kind, gboolean is_print, double size)
{
  return (AjulStamp){ paint_from_set, (int) size, (int) size, .subject = kind, is_print };
}

void
ajul_paint_copy (cairo_t *cr, AjulStage *stage, AjulStamp stamp, SceneRect rect)
{
  rect = scene_rect_round (rect);
  stamp.width = stamp.height = (int) rect.width;
  if (stamp.width > 0) {
    cairo_set_source_surface (cr, ajul_stage_get_image (stage, stamp), rect.x, rect.y);
    cairo_paint (cr);
  }
}

void
ajul_paint_face (cairo_t *cr, AjulStage *stage, int kind, SceneRect rect)
{
  ajul_paint_copy (cr, stage, get_set_stamp (kind, FALSE, 0), rect);
}

void
ajul_paint_print (cairo_t *cr, AjulStage *stage, int colour, SceneRect rect)
{
  ajul_paint_copy (cr, stage, get_set_stamp (colour, TRUE, 0), rect);
}

void
ajul_paint_ahead (AjulStage *stage)
{
  const RulesPosition *position = &stage->scene.position;
  const SceneRect *rects = stage->goal.rects;

  if (g_hash_table_size (stage->images) > 0)
    return;

  /* In the order of their use: the boards are drawn before the tiles. */
  for (int i = 0; !rules_chooses_column (position->rule_set) && i < position->n_seats; i++) {
    SceneRect cell = rects[scene_wall_cell ((stage->main_seat + i) % position->n_seats, 0)];

    for (int colour = 0; colour < RULES_N_COLOURS; colour++)
      ajul_stage_add_to_batch (stage,
                               get_set_stamp (colour, TRUE, ajul_get_print_rect (cell).width));
  }

  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &stage->scene.sprites[i];

    if (sprite->opacity > 0)
      ajul_stage_add_to_batch (stage,
                               get_set_stamp (sprite->kind, FALSE, rects[sprite->location].width));
  }

  ajul_stage_begin_batch (stage);
}

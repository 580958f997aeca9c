/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-overlay.h"

#include "scene/input.h"
#include "scene/preview.h"
#include "ui/table/ajul-paint-tiles.h"

struct _AjulOverlay {
  GtkWidget parent_instance;

  AjulStage *stage;
};

G_DEFINE_FINAL_TYPE (AjulOverlay, ajul_overlay, GTK_TYPE_WIDGET)

#define SPOTLIGHT_DIMMING 0.5F

/* Fresh on a light board and on a dark one. */
static const GdkRGBA target_wash = { 0.25F, 0.92F, 0.58F, 1 };
static const GdkRGBA scoring_wash = { 1, 0.98F, 0.9F, 0.22F };

/* What every drawing function needs. */
typedef struct {
  GtkSnapshot *snapshot;
  AjulStage *stage;
  const Scene *scene;
  const SceneRect *anchors;
  const AjulPalette *palette;
} Canvas;

static GskRoundedRect
to_rounded (SceneRect rect, double radius)
{
  graphene_rect_t bounds = ajul_to_graphene (rect);
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &bounds, (float) radius);

  return rounded;
}

/* A line of @width around @rect, whose own corners have @radius. */
static void
draw_ring (const Canvas *canvas, SceneRect rect, double radius, double width, GdkRGBA colour)
{
  float side = (float) fmax (round (width), 1);
  GskRoundedRect outline = to_rounded (scene_rect_grow (rect, side), radius + side);

  if (!scene_rect_is_empty (rect))
    gtk_snapshot_append_border (canvas->snapshot, &outline, (float[]){ side, side, side, side },
                                (GdkRGBA[]){ colour, colour, colour, colour });
}

/* A ring around a tile or a row of them, in proportion to their size. */
static void
draw_tile_ring (const Canvas *canvas, SceneRect rect, double weight, GdkRGBA colour)
{
  draw_ring (canvas, rect, AJUL_TILE_RADIUS * rect.height, fmax (weight * rect.height, 1.6),
             colour);
}

static void
draw_wash (const Canvas *canvas, SceneRect rect, GdkRGBA colour)
{
  GskRoundedRect outline = to_rounded (rect, AJUL_TILE_RADIUS * rect.height);

  gtk_snapshot_push_rounded_clip (canvas->snapshot, &outline);
  gtk_snapshot_append_color (canvas->snapshot, &colour, &outline.bounds);
  gtk_snapshot_pop (canvas->snapshot);
}

/* Paints at the size that it is drawn. */
static void
draw_exactly (const Canvas *canvas, AjulStamp stamp, SceneRect rect)
{
  rect = scene_rect_round (rect);
  stamp.width = (int) rect.width;
  stamp.height = (int) rect.height;
  ajul_stage_stamp (canvas->stage, canvas->snapshot, stamp, rect);
}

static void
draw_chip (const Canvas *canvas, AjulChip chip, int number, ScenePoint middle, double pitch)
{
  double height = fmax (0.58 * pitch, 13);

  draw_exactly (canvas, (AjulStamp){ ajul_paint_chip, .margin = 1, .subject = chip, number },
                scene_rect_around (middle, (ABS (number) > 9 ? 2 : 1.55) * height, height));
}

/* A tile that is between two sizes is a larger one made smaller, so that few are ever painted. */
static int
choose_tile_size (const Canvas *canvas, ScenePlace location, double size)
{
  const SceneRect *goal = canvas->stage->goal.rects;
  double at_home = goal[location].width;
  double on_factory = goal[scene_part (SCENE_AREA_ON_SOURCE, 1)].width;
  double largest = goal[scene_wall_cell (canvas->stage->main_seat, 0)].width;

  return (int) (size <= at_home      ? at_home
                : size <= on_factory ? on_factory
                                     : fmax (largest, on_factory));
}

static void
draw_tile (const Canvas *canvas, int kind, AjulTilePose pose, ScenePlace location, SceneRect rect)
{
  int size = choose_tile_size (canvas, location, round (rect.width));
  int margin = (pose == AJUL_TILE_LIFTED ? size / 4 : size / 10) + 1;

  ajul_stage_stamp (canvas->stage, canvas->snapshot,
                    (AjulStamp){ ajul_paint_tile, size, size, margin, kind, pose },
                    scene_rect_round (rect));
}

static void
draw_sprites (const Canvas *canvas, SceneLayer layer)
{
  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &canvas->scene->sprites[i];

    if (sprite->layer != layer || sprite->opacity <= 0)
      continue;

    if (sprite->opacity < 1)
      gtk_snapshot_push_opacity (canvas->snapshot, sprite->opacity);
    draw_tile (canvas, sprite->kind,
               layer == SCENE_LAYER_MOVING ? AJUL_TILE_LIFTED : AJUL_TILE_RESTING, sprite->location,
               scene_rect_move (sprite->rect, sprite->translation));
    if (sprite->opacity < 1)
      gtk_snapshot_pop (canvas->snapshot);
  }
}

static void
draw_labels (const Canvas *canvas, SceneLayer layer)
{
  static const AjulPaintFunc painters[] = {
    [SCENE_LABEL_POINTS] = ajul_paint_points,
    [SCENE_LABEL_BONUS] = ajul_paint_chip,
    [SCENE_LABEL_COLOUR_BONUS] = ajul_paint_colour_bonus,
    [SCENE_LABEL_LETTER] = ajul_paint_letter,
  };

  for (int i = 0; i < canvas->scene->n_labels; i++) {
    const SceneLabel *label = &canvas->scene->labels[i];
    AjulStamp stamp = { painters[label->kind], .margin = 1, label->colour, label->points };

    if (label->kind == SCENE_LABEL_BONUS)
      stamp.subject = AJUL_CHIP_BONUS;
    if (label->kind == SCENE_LABEL_COLOUR_BONUS)
      stamp.margin = (int) ceil (label->rect.width / 18);
    if (label->layer == layer)
      draw_exactly (canvas, stamp, label->rect);
  }
}

/* One outline around the tiles of a kind on a source, above their neighbours. */
static void
draw_colour_rings (const Canvas *canvas, int source, int kind, double weight, GdkRGBA colour)
{
  const Scene *scene = canvas->scene;
  ScenePlace first = scene_find_on_source (scene, source, kind);
  ScenePlace end = first;

  if (first == SCENE_NOWHERE || scene->selection.is_dragging)
    return;

  for (; scene->arrangement.kinds[end] == kind; end++)
    draw_tile_ring (canvas, canvas->anchors[end], weight, colour);

  for (const SceneSprite *sprite = scene->sprites; sprite < scene->sprites + RULES_N_TILES;
       sprite++) {
    if (sprite->location >= first && sprite->location < end && sprite->layer == SCENE_LAYER_RESTING)
      draw_tile (canvas, kind, AJUL_TILE_RESTING, sprite->location, sprite->rect);
  }
}

static double
get_source_pitch (const Canvas *canvas)
{
  return canvas->anchors[scene_part (SCENE_AREA_SOURCE, 1)].width / SCENE_FACTORY_WIDTH;
}

static void
draw_source_ring (const Canvas *canvas, int source, GdkRGBA colour)
{
  SceneRect rect = canvas->anchors[scene_part (SCENE_AREA_SOURCE, source)];
  double pitch = get_source_pitch (canvas);

  draw_ring (canvas, rect, rect.width == rect.height ? rect.width / 2 : AJUL_BOARD_RADIUS * pitch,
             0.08 * pitch, colour);
}

static void
draw_turn (const Canvas *canvas)
{
  int seat = canvas->stage->turn;
  double pitch;

  if (seat == RULES_NO_SEAT)
    return;

  pitch = scene_get_pitch (canvas->scene, seat);
  draw_ring (canvas, scene_rect_grow (canvas->anchors[scene_part (SCENE_AREA_BOARD, seat)], -1),
             AJUL_BOARD_RADIUS * pitch - 1, fmax (0.07 * pitch, 2), canvas->palette->turn);
}

/* What was taken stays on its source as a token, and the tiles have rings where they went. */
static void
draw_last_move (const Canvas *canvas)
{
  const Scene *scene = canvas->scene;
  int source = rules_move_source (scene->last_take);
  SceneRect rect = canvas->anchors[scene_part (SCENE_AREA_SOURCE, source)];
  ScenePoint middle = scene_rect_centre (rect);
  double height = 0.8 * get_source_pitch (canvas);

  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &scene->sprites[i];

    if (scene->is_marked[sprite->location] && sprite->layer == SCENE_LAYER_RESTING)
      draw_tile_ring (canvas, sprite->rect, 0.085, canvas->palette->gold);
  }

  if (scene->last_take == RULES_NO_MOVE)
    return;

  if (source == RULES_CENTRE && rect.width == rect.height)
    middle.y = rect.y + rect.height - 0.6 * height;
  else if (source == RULES_CENTRE)
    middle = (ScenePoint){ rect.x + rect.width - 1.3 * height, rect.y - 0.15 * height };
  draw_exactly (canvas,
                (AjulStamp){ ajul_paint_taken, .margin = 1,
                             .subject = rules_move_colour (scene->last_take), scene->n_last_taken },
                scene_rect_around (middle, 2.1 * height, height));
}

static void
draw_targets (const Canvas *canvas, RulesMove shown)
{
  const Scene *scene = canvas->scene;
  GdkRGBA colour = canvas->palette->gain;

  if (!scene_has_picked (scene) && !scene_is_tiling (scene))
    return;

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    SceneRect rect = canvas->anchors[place];
    gboolean is_lit;

    if (scene->accepts[place] == 0)
      continue;

    is_lit = scene_get_move_to (scene, place) == shown;
    if (place < SCENE_N_PARTS)
      rect = scene_rect_grow (rect, -round (0.04 * rect.height));
    draw_wash (canvas, rect, ajul_fade (target_wash, is_lit ? 0.4 : 0.18));
    draw_tile_ring (canvas, rect, is_lit ? 0.11 : 0.04, colour);
  }
}

static void
draw_ghosts (const Canvas *canvas, const ScenePreview *preview)
{
  for (int i = 0; i < preview->n_ghosts; i++) {
    ScenePlace location = preview->ghosts[i].location;

    draw_tile (canvas, preview->ghosts[i].kind, AJUL_TILE_GHOST, location,
               canvas->anchors[location]);
  }

  if (preview->wall != SCENE_NOWHERE && (preview->n_ghosts == 0 || canvas->stage->show_aids))
    draw_tile (canvas, preview->colour, AJUL_TILE_GHOST, preview->wall,
               canvas->anchors[preview->wall]);
}

static void
draw_stakes (const Canvas *canvas, const ScenePreview *preview)
{
  double pitch = scene_get_pitch (canvas->scene, canvas->scene->position.seat);
  SceneRect lid = scene_heap_mouth (canvas->anchors[scene_part (SCENE_AREA_LID, 0)]);

  if (preview->n_to_lid > 0 && !scene_rect_is_empty (lid))
    draw_chip (canvas, AJUL_CHIP_COUNT, preview->n_to_lid,
               (ScenePoint){ lid.x + lid.width / 2, lid.y }, get_source_pitch (canvas));
  if (!canvas->stage->show_aids || pitch <= 0)
    return;

  if (preview->wall != SCENE_NOWHERE)
    draw_chip (canvas, AJUL_CHIP_CHANGE, preview->gain,
               scene_rect_centre (canvas->anchors[preview->wall]), pitch);
  if (preview->loss > 0) {
    SceneRect last = canvas->anchors[preview->ghosts[preview->n_ghosts - 1].location];

    draw_chip (canvas, AJUL_CHIP_CHANGE, -preview->loss,
               (ScenePoint){ last.x + last.width / 2, last.y - 0.1 * pitch }, pitch);
  }
}

static void
draw_hint (const Canvas *canvas, RulesMove hint)
{
  GdkRGBA colour = canvas->palette->hint;

  if (!rules_move_is_placement (hint)) {
    draw_source_ring (canvas, rules_move_source (hint), colour);
    draw_colour_rings (canvas, rules_move_source (hint), rules_move_colour (hint), 0.12, colour);
  }
  draw_tile_ring (canvas, canvas->anchors[scene_place_of_move (canvas->scene->position.seat, hint)],
                  0.1, colour);
}

static void
draw_selection (const Canvas *canvas)
{
  const Scene *scene = canvas->scene;
  const SceneSelection *selection = &scene->selection;
  GdkRGBA colour = canvas->palette->gain;

  if (scene_has_picked (scene))
    draw_colour_rings (canvas, selection->source, selection->colour, 0.12, colour);
  else if (selection->source != SCENE_NO_SOURCE)
    draw_source_ring (canvas, selection->source, colour);

  if (selection->aim != canvas->stage->focus && scene_can_pick (scene, selection->aim))
    draw_colour_rings (canvas, scene_place_address (selection->aim).owner,
                       scene->arrangement.kinds[selection->aim], 0.06, colour);
}

/* The run lights up, and the points rise from it, or from the floor that is being paid. */
static void
draw_scoring (const Canvas *canvas)
{
  const Scene *scene = canvas->scene;
  int seat = scene->scoring_seat;
  double pitch = scene_get_pitch (scene, seat);
  double glow = fmin (1, 4 * fmin (scene->progress, 1 - scene->progress) + 0.1);
  SceneRect header = canvas->anchors[scene_part (SCENE_AREA_SCORE, seat)];
  SceneRect floor_line = canvas->anchors[scene_destination (seat, RULES_FLOOR)];
  ScenePoint middle = { header.x + header.width - 3 * pitch,
                        header.y + header.height / 2 + 0.3 * pitch * (1 - scene->progress) };

  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    SceneRect rect = canvas->anchors[scene_wall_cell (seat, cell)];

    if (scene->scoring_cells >> cell & 1) {
      draw_wash (canvas, rect, ajul_fade (scoring_wash, glow));
      draw_tile_ring (canvas, rect, 0.14, ajul_fade (canvas->palette->gold, glow));
    }
  }

  if (scene->scoring_points < 0)
    draw_tile_ring (canvas, floor_line, 0.08, ajul_fade (canvas->palette->loss, glow));
  draw_chip (canvas, AJUL_CHIP_CHANGE, scene->scoring_points, middle, 1.3 * pitch);
}

/* Two lines, one of which stands out on anything. */
static void
draw_focus (const Canvas *canvas, ScenePlace focus)
{
  SceneAddress address = scene_place_address (focus);
  int kind = canvas->scene->arrangement.kinds[focus];
  SceneRect rect = canvas->anchors[focus];

  if (address.area == SCENE_AREA_ON_SOURCE) {
    draw_colour_rings (canvas, address.owner, kind, 0.2, canvas->palette->text);
    draw_colour_rings (canvas, address.owner, kind, 0.06, canvas->palette->board);
  } else {
    double width = fmax (0.05 * rect.height, 1.5);
    double radius = (address.area == SCENE_AREA_SCORE ? 0.28 : 0.14) * rect.height;

    draw_ring (canvas, rect, radius, 2.4 * width, canvas->palette->text);
    draw_ring (canvas, rect, radius, 0.7 * width, canvas->palette->board);
  }
}

static SceneRect
get_spot_rect (const Canvas *canvas, AjulSpot spot)
{
  static const SceneArea areas[] = {
    [AJUL_SPOT_NONE] = SCENE_AREA_NONE,     [AJUL_SPOT_CENTRE] = SCENE_AREA_SOURCE,
    [AJUL_SPOT_BOARD] = SCENE_AREA_BOARD,   [AJUL_SPOT_LINES] = SCENE_AREA_LINE,
    [AJUL_SPOT_WALL] = SCENE_AREA_WALL_ROW, [AJUL_SPOT_FLOOR] = SCENE_AREA_FLOOR,
  };
  const SceneRect *first = &canvas->anchors[scene_part (areas[spot], 0)];
  gboolean has_rows = spot == AJUL_SPOT_LINES || spot == AJUL_SPOT_WALL;

  return scene_rect_union (first[0], first[has_rows ? RULES_N_LINES - 1 : 0]);
}

static void
draw_spotlight (const Canvas *canvas, int width, int height)
{
  AjulSpot spot = ajul_marks_get_spot (ajul_cursor_get_marks (canvas->stage->cursor));
  SceneRect rect = get_spot_rect (canvas, spot);
  double margin = round (0.012 * MIN (width, height)) + 2;
  gboolean is_disc = spot == AJUL_SPOT_CENTRE && rect.width == rect.height;
  double radius;

  if (scene_rect_is_empty (rect))
    return;

  /* The costs of a floor stand below it. */
  if (spot == AJUL_SPOT_FLOOR)
    rect.height *= 1.4;

  rect = scene_rect_grow (rect, margin);
  radius = is_disc ? rect.width / 2 : 1.5 * margin;

  /* No shadow: later GTK leaves that out of a redrawn area that does not touch the hole. */
  gtk_snapshot_push_clip (canvas->snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  draw_ring (canvas, rect, radius, width + height, (GdkRGBA){ 0, 0, 0, SPOTLIGHT_DIMMING });
  gtk_snapshot_pop (canvas->snapshot);
  draw_ring (canvas, rect, radius, 2, canvas->palette->gold);
}

/* The move that the ghosts show. */
static RulesMove
choose_preview (const Scene *scene, RulesMove hint)
{
  RulesMove aimed = scene_get_move_to (scene, scene->selection.aim);

  if (aimed != RULES_NO_MOVE)
    return aimed;
  if (scene->selection.pending != RULES_NO_MOVE || scene_has_picked (scene))
    return scene->selection.pending;

  return hint;
}

static void
ajul_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AjulStage *stage = AJUL_OVERLAY (widget)->stage;
  const Scene *scene = &stage->scene;
  Canvas canvas = { snapshot, stage, scene, scene->anchors.rects, &stage->palette };
  RulesMove hint = ajul_stage_get_hint (stage);
  RulesMove shown = choose_preview (scene, hint);
  ScenePreview preview = { 0 };

  if (shown != RULES_NO_MOVE)
    preview = scene_preview (&scene->position, shown);

  draw_turn (&canvas);
  draw_last_move (&canvas);
  draw_targets (&canvas, shown);

  draw_sprites (&canvas, SCENE_LAYER_RESTING);
  draw_ghosts (&canvas, &preview);
  if (hint != RULES_NO_MOVE)
    draw_hint (&canvas, hint);
  draw_selection (&canvas);
  if (stage->focus != SCENE_NOWHERE)
    draw_focus (&canvas, stage->focus);
  draw_labels (&canvas, SCENE_LAYER_RESTING);
  if (scene->scoring_seat != RULES_NO_SEAT)
    draw_scoring (&canvas);

  for (SceneLayer layer = SCENE_LAYER_MOVING; layer >= SCENE_LAYER_LABELS; layer--) {
    draw_sprites (&canvas, layer);
    draw_labels (&canvas, layer);
  }
  if (shown != RULES_NO_MOVE)
    draw_stakes (&canvas, &preview);

  /* Tiles in hand need the whole table to be seen. */
  if (stage->cursor != NULL && !scene->selection.is_dragging)
    draw_spotlight (&canvas, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

static void
ajul_overlay_class_init (AjulOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ajul_overlay_snapshot;

  gtk_widget_class_set_css_name (widget_class, "tiles");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ajul_overlay_init (AjulOverlay *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ajul_overlay_new (AjulStage *stage)
{
  AjulOverlay *self = g_object_new (AJUL_TYPE_OVERLAY, NULL);

  self->stage = stage;

  return GTK_WIDGET (self);
}

AjulStage *
ajul_overlay_get_stage (AjulOverlay *self)
{
  return self->stage;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-overlay.h"

#include "scene/input.h"
#include "scene/preview.h"
#include "ui/art/ajul-seat-style.h"
#include "ui/table/ajul-confetti.h"
#include "ui/table/ajul-draw-variants.h"

struct _AjulOverlay {
  GtkWidget parent_instance;

  AjulStage *stage;
};

G_DEFINE_FINAL_TYPE (AjulOverlay, ajul_overlay, GTK_TYPE_WIDGET)

#define SPOTLIGHT_DIMMING 0.5F

/* Fresh on a light board and on a dark one. */
static const GdkRGBA target_wash = { 0.25F, 0.92F, 0.58F, 1 };
static const GdkRGBA scoring_wash = { 1, 0.98F, 0.9F, 0.22F };

static void
draw_sprite (const AjulCanvas *canvas, const SceneSprite *sprite)
{
  if (sprite->opacity < 1)
    gtk_snapshot_push_opacity (canvas->snapshot, sprite->opacity);
  ajul_canvas_tile (canvas, sprite->kind,
                    sprite->layer == SCENE_LAYER_MOVING ? AJUL_TILE_LIFTED : AJUL_TILE_RESTING,
                    sprite->location, scene_rect_move (sprite->rect, sprite->translation));
  if (sprite->opacity < 1)
    gtk_snapshot_pop (canvas->snapshot);
}

static int
compare_last_first (const void *a, const void *b)
{
  return (*(const SceneSprite *const *) b)->location - (*(const SceneSprite *const *) a)->location;
}

/* Those of @layer from @first up to @end. Where tiles fan out, the first lies on top. */
static void
draw_sprites (const AjulCanvas *canvas, SceneLayer layer, ScenePlace first, ScenePlace end)
{
  const SceneSprite *shown[RULES_N_TILES];
  int n_shown = 0;

  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &canvas->scene->sprites[i];

    if (sprite->layer == layer && sprite->opacity > 0 && sprite->location >= first
        && sprite->location < end)
      shown[n_shown++] = sprite;
  }

  qsort (shown, n_shown, sizeof (const SceneSprite *), compare_last_first);
  for (int i = 0; i < n_shown; i++)
    draw_sprite (canvas, shown[i]);
}

static void
draw_labels (const AjulCanvas *canvas, SceneLayer layer)
{
  static const AjulPaintFunc painters[] = {
    [SCENE_LABEL_POINTS] = ajul_paint_points,
    [SCENE_LABEL_BONUS] = ajul_paint_chip,
    [SCENE_LABEL_COLOUR_BONUS] = ajul_paint_colour_bonus,
    [SCENE_LABEL_LETTER] = ajul_paint_letter,
    [SCENE_LABEL_COUNT] = ajul_paint_count,
  };

  for (int i = 0; i < canvas->scene->n_labels; i++) {
    const SceneLabel *label = &canvas->scene->labels[i];
    AjulStamp stamp = { painters[label->kind], .margin = 1, label->colour, label->points };

    if (label->kind == SCENE_LABEL_BONUS)
      stamp.subject = AJUL_CHIP_BONUS;
    if (label->kind == SCENE_LABEL_COLOUR_BONUS)
      stamp.margin = (int) ceil (label->rect.width / 18);
    if (label->layer == layer)
      ajul_canvas_stamp (canvas, stamp, label->rect);
  }
}

/* One outline around the tiles of a kind on a source, above their neighbours. */
static void
draw_colour_rings (const AjulCanvas *canvas, int source, int kind, double weight, GdkRGBA colour)
{
  const Scene *scene = canvas->scene;
  ScenePlace first = scene_find_on_source (scene, source, kind);
  ScenePlace end = first;

  if (first == SCENE_NOWHERE || scene->selection.is_dragging)
    return;

  for (; scene->arrangement.kinds[end] == kind; end++)
    ajul_canvas_tile_ring (canvas, canvas->anchors[end], weight, colour);

  draw_sprites (canvas, SCENE_LAYER_RESTING, first, end);
}

static void
draw_source_ring (const AjulCanvas *canvas, int source, GdkRGBA colour)
{
  SceneRect rect = canvas->anchors[scene_part (SCENE_AREA_SOURCE, source)];
  double pitch = ajul_canvas_get_source_pitch (canvas);

  ajul_canvas_ring (canvas, rect,
                    rect.width == rect.height ? rect.width / 2 : AJUL_BOARD_RADIUS * pitch,
                    0.08 * pitch, colour);
}

static void
draw_turn (const AjulCanvas *canvas)
{
  int seat = canvas->stage->turn;
  double pitch;

  if (seat == RULES_NO_SEAT)
    return;

  pitch = scene_get_pitch (canvas->scene, seat);
  ajul_canvas_ring (canvas,
                    scene_rect_grow (canvas->anchors[scene_part (SCENE_AREA_BOARD, seat)], -1),
                    AJUL_BOARD_RADIUS * pitch - 1, fmax (0.07 * pitch, 2),
                    ajul_seat_get_colour (seat, canvas->stage->style));
}

/* What a seat took stands on its board, and on the factory that it emptied. */
static void
draw_take (const AjulCanvas *canvas, int seat, const SceneTake *take)
{
  int source = rules_move_source (take->move);
  SceneRect nook = scene_board_nook (&canvas->scene->anchors, seat, 0);
  SceneRect factory = canvas->anchors[scene_part (SCENE_AREA_SOURCE, source)];
  double height = 0.72 * ajul_canvas_get_source_pitch (canvas);
  AjulStamp stamp = { ajul_paint_take_from, .margin = 1, .subject = take->move, take->n_taken };

  ajul_canvas_stamp (canvas, stamp,
                     (SceneRect){ nook.x, nook.y + 0.07 * nook.height,
                                  AJUL_TAKE_WIDTH * 0.86 * nook.height, 0.86 * nook.height });

  if (take->is_of_this_round && source != RULES_CENTRE
      && canvas->scene->position.sources[source] == 0) {
    stamp.paint = ajul_paint_take_by;
    stamp.subject = seat * RULES_N_COLOURS + rules_move_colour (take->move);
    ajul_canvas_stamp (
      canvas, stamp,
      scene_rect_around (scene_rect_centre (factory), AJUL_TAKE_WIDTH * height, height));
  }
}

/* The moves that are news to the main seat. Their tiles have rings where they went. */
static void
draw_trail (const AjulCanvas *canvas)
{
  const Scene *scene = canvas->scene;
  int viewer = canvas->stage->main_seat;

  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &scene->sprites[i];

    if (sprite->layer == SCENE_LAYER_RESTING
        && scene_trail_marks (&scene->trail, viewer, sprite->location))
      ajul_canvas_tile_ring (canvas, sprite->rect, 0.085, canvas->palette->gold);
  }

  for (int seat = 0; seat < scene->position.n_seats; seat++) {
    const SceneTake *take = scene_trail_get_take (&scene->trail, viewer, seat);

    if (take != NULL)
      draw_take (canvas, seat, take);
  }
}

/* They are lit before a colour is picked, as nothing else could be done with it. */
static void
draw_neighbours (const AjulCanvas *canvas, RulesMove shown)
{
  const RulesPosition *position = &canvas->scene->position;

  for (int step = -1; step <= 1; step += 2) {
    int factory = rules_position_neighbour (position, rules_position_passing (position), step);
    SceneRect rect = canvas->anchors[scene_part (SCENE_AREA_SOURCE, factory)];
    gboolean is_lit = shown != RULES_NO_MOVE && rules_move_factory (shown) == factory;

    ajul_canvas_ring (canvas, scene_rect_around (scene_rect_centre (rect), 2, 2), 1,
                      rect.width / 2 - 1, ajul_fade (target_wash, is_lit ? 0.45 : 0.22));
    ajul_canvas_ring (canvas, rect, rect.width / 2, (is_lit ? 0.055 : 0.03) * rect.width,
                      canvas->palette->gain);
  }
}

static void
draw_targets (const AjulCanvas *canvas, RulesMove shown)
{
  const Scene *scene = canvas->scene;
  GdkRGBA colour = canvas->palette->gain;

  if (scene_is_passing (scene)) {
    draw_neighbours (canvas, shown);
    return;
  }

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
    ajul_canvas_wash (canvas, rect, ajul_fade (target_wash, is_lit ? 0.4 : 0.18));
    ajul_canvas_tile_ring (canvas, rect, is_lit ? 0.11 : 0.04, colour);
  }
}

static void
draw_ghosts (const AjulCanvas *canvas, const ScenePreview *preview)
{
  for (int i = 0; i < preview->n_ghosts; i++) {
    ScenePlace location = preview->ghosts[i].location;

    ajul_canvas_tile (canvas, preview->ghosts[i].kind, AJUL_TILE_GHOST, location,
                      canvas->anchors[location]);
  }

  if (preview->wall != SCENE_NOWHERE && (preview->n_ghosts == 0 || canvas->stage->show_aids))
    ajul_canvas_tile (canvas, preview->colour, AJUL_TILE_GHOST, preview->wall,
                      canvas->anchors[preview->wall]);
}

static void
draw_stakes (const AjulCanvas *canvas, const ScenePreview *preview)
{
  double pitch = scene_get_pitch (canvas->scene, canvas->scene->position.seat);
  SceneRect lid = scene_heap_mouth (canvas->anchors[scene_part (SCENE_AREA_LID, 0)]);

  if (preview->n_to_lid > 0 && !scene_rect_is_empty (lid))
    ajul_canvas_chip (canvas, AJUL_CHIP_COUNT, preview->n_to_lid,
                      (ScenePoint){ lid.x + lid.width / 2, lid.y },
                      0.75 * ajul_canvas_get_source_pitch (canvas));
  if (!canvas->stage->show_aids || pitch <= 0)
    return;

  if (preview->wall != SCENE_NOWHERE)
    ajul_canvas_chip (canvas, AJUL_CHIP_CHANGE, preview->gain,
                      scene_rect_centre (canvas->anchors[preview->wall]), pitch);
  if (preview->loss > 0) {
    SceneRect last = canvas->anchors[preview->ghosts[preview->n_ghosts - 1].location];

    ajul_canvas_chip (canvas, AJUL_CHIP_CHANGE, -preview->loss, scene_rect_centre (last), pitch);
  }
}

static void
draw_hint (const AjulCanvas *canvas, RulesMove hint)
{
  GdkRGBA colour = canvas->palette->hint;

  if (rules_move_is_pass (hint)) {
    draw_colour_rings (canvas, rules_position_passing (&canvas->scene->position),
                       rules_move_colour (hint), 0.12, colour);
    draw_source_ring (canvas, rules_move_factory (hint), colour);
    return;
  }

  if (rules_move_is_take (hint)) {
    draw_source_ring (canvas, rules_move_source (hint), colour);
    draw_colour_rings (canvas, rules_move_source (hint), rules_move_colour (hint), 0.12, colour);
  }
  ajul_canvas_tile_ring (
    canvas, canvas->anchors[scene_place_of_move (canvas->scene->position.seat, hint)], 0.1, colour);
}

static void
draw_selection (const AjulCanvas *canvas)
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
draw_scoring (const AjulCanvas *canvas)
{
  const Scene *scene = canvas->scene;
  int seat = scene->scoring_seat;
  double pitch = scene_get_pitch (scene, seat);
  double glow = fmin (1, 4 * fmin (scene->progress, 1 - scene->progress) + 0.1);
  SceneRect floor_line = canvas->anchors[scene_destination (seat, RULES_FLOOR)];
  ScenePoint middle = scene_rect_centre (scene_board_nook (&scene->anchors, seat, 1));

  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    SceneRect rect = canvas->anchors[scene_wall_cell (seat, cell)];

    if (scene->scoring_cells >> cell & 1) {
      ajul_canvas_wash (canvas, rect, ajul_fade (scoring_wash, glow));
      ajul_canvas_tile_ring (canvas, rect, 0.14, ajul_fade (canvas->palette->gold, glow));
    }
  }

  if (scene->scoring_points < 0)
    ajul_canvas_tile_ring (canvas, floor_line, 0.08, ajul_fade (canvas->palette->loss, glow));
  middle.y += 0.15 * pitch * (1 - scene->progress);
  ajul_canvas_chip (canvas, AJUL_CHIP_CHANGE, scene->scoring_points, middle, 1.3 * pitch);
}

/* Two lines, one of which stands out on anything. */
static void
draw_focus (const AjulCanvas *canvas, ScenePlace focus)
{
  SceneAddress address = scene_place_address (focus);
  int kind = canvas->scene->arrangement.kinds[focus];
  SceneRect rect = canvas->anchors[focus];

  if (address.area == SCENE_AREA_ON_SOURCE) {
    draw_colour_rings (canvas, address.owner, kind, 0.2, canvas->palette->text);
    draw_colour_rings (canvas, address.owner, kind, 0.06, canvas->palette->board);
  } else if (address.area == SCENE_AREA_SOURCE) {
    ajul_canvas_ring (canvas, rect, rect.width / 2, 0.05 * rect.width, canvas->palette->text);
    ajul_canvas_ring (canvas, rect, rect.width / 2, 0.016 * rect.width, canvas->palette->board);
  } else {
    double width = fmax (0.05 * rect.height, 1.5);
    double radius =
      (address.area == SCENE_AREA_SCORE || address.area == SCENE_AREA_CLOCK ? 0.28 : 0.14)
      * rect.height;

    ajul_canvas_ring (canvas, rect, radius, 2.4 * width, canvas->palette->text);
    ajul_canvas_ring (canvas, rect, radius, 0.7 * width, canvas->palette->board);
  }
}

static SceneRect
get_spot_rect (const AjulCanvas *canvas, AjulSpot spot)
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
draw_spotlight (const AjulCanvas *canvas, int width, int height)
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
  ajul_canvas_ring (canvas, rect, radius, width + height, (GdkRGBA){ 0, 0, 0, SPOTLIGHT_DIMMING });
  gtk_snapshot_pop (canvas->snapshot);
  ajul_canvas_ring (canvas, rect, radius, 2, canvas->palette->gold);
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
  AjulCanvas canvas = { snapshot, stage, scene, scene->anchors.rects, &stage->palette };
  RulesMove hint = ajul_stage_get_hint (stage);
  RulesMove shown = choose_preview (scene, hint);
  ScenePreview preview = { 0 };

  if (shown != RULES_NO_MOVE)
    preview = scene_preview (&scene->position, shown);

  draw_turn (&canvas);
  draw_targets (&canvas, shown);
  if (rules_has_discs (scene->position.rule_set))
    ajul_draw_discs (&canvas, &preview);
  if (!stage->is_cleared)
    draw_trail (&canvas);

  draw_sprites (&canvas, SCENE_LAYER_RESTING, SCENE_NOWHERE, SCENE_N_PLACES);
  draw_ghosts (&canvas, &preview);
  if (!rules_is_classic (scene->position.rule_set))
    ajul_draw_spoilt_places (&canvas, &preview);
  if (hint != RULES_NO_MOVE)
    draw_hint (&canvas, hint);
  draw_selection (&canvas);
  if (stage->focus != SCENE_NOWHERE)
    draw_focus (&canvas, stage->focus);
  draw_labels (&canvas, SCENE_LAYER_RESTING);
  if (scene->scoring_seat != RULES_NO_SEAT)
    draw_scoring (&canvas);

  for (SceneLayer layer = SCENE_LAYER_MOVING; layer >= SCENE_LAYER_LABELS; layer--) {
    draw_sprites (&canvas, layer, SCENE_NOWHERE, SCENE_N_PLACES);
    draw_labels (&canvas, layer);
  }
  if (shown != RULES_NO_MOVE)
    draw_stakes (&canvas, &preview);

  ajul_confetti_draw (&canvas);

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

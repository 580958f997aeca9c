/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree of widgets, and its layout. */

#include <string.h>

#include "scene/navigation.h"
#include "ui/table/ajul-overlay.h"
#include "ui/table/ajul-place-widget.h"
#include "ui/table/ajul-table-view-private.h"

#define SWAP_MS 450

static void
activate_cb (AjulTableView *self, AjulPlaceWidget *widget)
{
  ajul_table_view_handle (
    self, (SceneEvent){ SCENE_EVENT_ACTIVATE, .place = ajul_place_widget_get_place (widget) });
}

static void
add_place (AjulTableView *self, ScenePlace place)
{
  GtkWidget *widget = ajul_place_widget_new (self->stage, place);
  ScenePlace parent = scene_place_parent (place);

  self->places[place] = widget;
  if (parent == SCENE_NOWHERE)
    gtk_widget_insert_before (widget, GTK_WIDGET (self), self->overlay);
  else
    gtk_widget_set_parent (widget, self->places[parent]);

  /* Orca reads out every label that has no relation, each time the focus enters a group around it.
   */
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_LABEL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_FLOW_TO, self,
                                    NULL, -1);

  if (gtk_widget_get_focusable (widget))
    g_signal_connect_swapped (widget, "activate", G_CALLBACK (activate_cb), self);
}

static SceneLayoutRequest
get_request (AjulTableView *self, int width, int height)
{
  const Scene *scene = &self->stage->scene;
  int n_boards[] = {
    [AJUL_TABLE_EXTENT_ALL] = scene->position.n_seats,
    [AJUL_TABLE_EXTENT_SOURCES] = 0,
    [AJUL_TABLE_EXTENT_FIRST_BOARD] = 1,
  };

  return (SceneLayoutRequest){
    .width = width,
    .height = height,
    .n_seats = scene->position.n_seats,
    .main_seat = self->stage->main_seat,
    .n_in_centre = scene_count_on_source (scene, RULES_CENTRE),
    .has_sources = self->extent != AJUL_TABLE_EXTENT_FIRST_BOARD,
    .n_boards = n_boards[self->extent],
  };
}

static void
compute_goal (AjulTableView *self, int width, int height)
{
  self->request = get_request (self, width, height);
  scene_layout_compute (&self->stage->goal, &self->request);
}

static void
stop_swap (AjulTableView *self)
{
  g_clear_pointer (&self->swap_start, g_free);
  adw_animation_reset (self->swap_animation);
}

/* A screen reader meets the factories, the centre, then the boards from the main one on. */
static void
order_places (AjulTableView *self)
{
  int n_seats = self->stage->scene.position.n_seats;
  GtkWidget *sources = self->places[scene_part (SCENE_AREA_SOURCES, 0)];

  if (sources != NULL)
    gtk_widget_insert_before (self->places[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)], sources,
                              NULL);

  for (int i = 0; i < n_seats; i++) {
    GtkWidget *board =
      self->places[scene_part (SCENE_AREA_BOARD, (self->stage->main_seat + i) % n_seats)];

    if (board != NULL)
      gtk_widget_insert_before (board, GTK_WIDGET (self), self->overlay);
  }
}

void
ajul_table_view_clear_places (AjulTableView *self)
{
  stop_swap (self);

  /* Last first, so that no callback meets a widget that went with its parent. */
  for (ScenePlace place = SCENE_N_PLACES - 1; place > SCENE_NOWHERE; place--)
    g_clear_pointer (&self->places[place], gtk_widget_unparent);
  gtk_widget_set_visible (self->overlay, FALSE);
}

void
ajul_table_view_build (AjulTableView *self, const RulesPosition *position, AjulTableExtent extent)
{
  AjulStage *stage = self->stage;
  gboolean had_focus = ajul_table_view_get_focus (self) != SCENE_NOWHERE;

  ajul_table_view_clear_places (self);
  scene_reset (&stage->scene, position);
  self->extent = extent;

  /* Until the widgets have been laid out, flights go by where their anchors are going to be. */
  compute_goal (self, self->request.width, self->request.height);
  stage->layout = stage->scene.anchors = stage->goal;
  ajul_stage_forget (stage);

  for (ScenePlace place = SCENE_NOWHERE + 1; place < SCENE_N_PLACES; place++) {
    if (!scene_rect_is_empty (stage->goal.rects[place]))
      add_place (self, place);
  }
  order_places (self);
  gtk_widget_set_visible (self->overlay, TRUE);
  gtk_widget_queue_resize (GTK_WIDGET (self));

  ajul_table_view_refresh (self);
  if (had_focus)
    ajul_table_view_focus_start (self, SCENE_NOWHERE);
}

static void
read_anchors (AjulTableView *self)
{
  SceneRect *anchors = self->stage->scene.anchors.rects;

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    GtkWidget *widget = self->places[place];
    graphene_rect_t bounds;

    /* An empty location on a source has no widget on show. */
    if (widget != NULL && gtk_widget_should_layout (widget)
        && gtk_widget_compute_bounds (widget, self->overlay, &bounds))
      anchors[place] = scene_rect_round (
        (SceneRect){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height });
    else
      anchors[place] = self->stage->layout.rects[place];
  }
}

static void
queue_draw_places (AjulTableView *self)
{
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PARTS; place++) {
    if (self->places[place] != NULL)
      gtk_widget_queue_draw (self->places[place]);
  }
}

void
ajul_table_view_allocate (AjulTableView *self, int width, int height)
{
  AjulStage *stage = self->stage;

  self->has_layout = TRUE;
  if (width != self->request.width || height != self->request.height) {
    g_clear_pointer (&self->swap_start, g_free);
    ajul_stage_forget (stage);
    queue_draw_places (self);
  }

  compute_goal (self, width, height);
  stage->layout = stage->goal;
  for (ScenePlace place = SCENE_NOWHERE; self->swap_start != NULL && place < SCENE_N_PLACES;
       place++) {
    if (scene_place_seat (place) != RULES_NO_SEAT)
      stage->layout.rects[place] =
        scene_rect_round (scene_rect_mix (self->swap_start->rects[place], stage->goal.rects[place],
                                          adw_animation_get_value (self->swap_animation)));
  }

  if (!gtk_widget_should_layout (self->overlay))
    return;

  ajul_place_widget_allocate_children (GTK_WIDGET (self), (SceneRect){ 0 });
  gtk_widget_measure (self->overlay, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->overlay, width, height, -1, NULL);
  read_anchors (self);
  ajul_table_view_redraw (self);
}

static void
swap_step_cb (double value, gpointer data)
{
  gtk_widget_queue_allocate (data);
}

static void
swap_done_cb (AjulTableView *self)
{
  g_clear_pointer (&self->swap_start, g_free);

  /* Labels were painted at every size on the way. */
  ajul_stage_forget (self->stage);
}

void
ajul_table_view_set_main_seat (AjulTableView *self, int seat)
{
  guint duration = ajul_table_view_scale_duration (self, SWAP_MS);

  if (seat == self->stage->main_seat)
    return;

  self->stage->main_seat = seat;
  order_places (self);
  stop_swap (self);
  queue_draw_places (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  if (duration > 0) {
    self->swap_start = g_memdup2 (&self->stage->layout, sizeof (SceneLayout));
    adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->swap_animation), duration);
    adw_animation_play (self->swap_animation);
  }
}

/* A source has a child for each tile that it holds. Those that appear come first and those that go
 * come last, so that the focus always has somewhere to be.
 */
static void
show_source_tiles (AjulTableView *self, gboolean appearing)
{
  const int8_t *kinds = self->stage->scene.arrangement.kinds;

  for (ScenePlace place = scene_part (SCENE_AREA_ON_SOURCE, 0);
       place < scene_part (SCENE_AREA_ON_LINE, 0); place++) {
    if ((kinds[place] != RULES_NO_TILE) != appearing)
      continue;

    if (self->places[place] != NULL)
      gtk_widget_set_visible (self->places[place], appearing);
    else if (appearing && self->places[scene_place_parent (place)] != NULL)
      add_place (self, place);
  }
}

void
ajul_table_view_refresh (AjulTableView *self)
{
  const Scene *scene = &self->stage->scene;
  ScenePlace focus = ajul_table_view_get_focus (self);

  show_source_tiles (self, TRUE);
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    if (self->places[place] != NULL)
      ajul_place_widget_refresh (AJUL_PLACE_WIDGET (self->places[place]));
  }
  if (scene_place_area (focus) == SCENE_AREA_ON_SOURCE && !scene_is_stop (scene, focus))
    ajul_table_view_focus_start (self, focus);
  show_source_tiles (self, FALSE);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gboolean has_bonuses = scene->seats[seat].colour_bonuses != 0;

    if (has_bonuses != self->bonuses_shown[seat])
      queue_draw_places (self);
    self->bonuses_shown[seat] = has_bonuses;
  }

  if (scene_count_on_source (scene, RULES_CENTRE) != self->request.n_in_centre)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  ajul_table_view_redraw (self);
  ajul_table_view_update_prompt (self);
}

void
ajul_table_view_redraw (AjulTableView *self)
{
  scene_update (&self->stage->scene);
  gtk_widget_queue_draw (self->overlay);
}

/* Without hinting, which suits no text that is scaled. */
static PangoContext *
create_pango_context (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  return context;
}

void
ajul_table_view_restyle (AjulTableView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkNative *native = gtk_widget_get_native (widget);
  GskRenderer *renderer = native != NULL ? gtk_native_get_renderer (native) : NULL;
  AjulStage *stage = self->stage;

  stage->style =
    adw_style_manager_get_dark (manager) ? AJUL_TILE_STYLE_DARK : AJUL_TILE_STYLE_LIGHT;
  if (adw_style_manager_get_high_contrast (manager))
    stage->style |= AJUL_TILE_STYLE_HIGH_CONTRAST;
  stage->palette = ajul_palette_get (stage->style);
  stage->scale = gtk_widget_get_scale_factor (widget);
  stage->uses_textures = !GSK_IS_CAIRO_RENDERER (renderer);
  g_clear_object (&stage->pango);
  stage->pango = create_pango_context (widget);

  ajul_stage_forget (stage);
  queue_draw_places (self);
  gtk_widget_queue_draw (self->overlay);
  gtk_widget_queue_draw (widget);
}

void
ajul_table_view_init_places (AjulTableView *self)
{
  self->overlay = ajul_overlay_new (self->stage);
  gtk_widget_set_visible (self->overlay, FALSE);
  gtk_widget_set_parent (self->overlay, GTK_WIDGET (self));

  self->swap_animation = ajul_table_view_new_animation (self, swap_step_cb);
  g_signal_connect_swapped (self->swap_animation, "done", G_CALLBACK (swap_done_cb), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-places.h"

#include <adwaita.h>

#include "ui/table/ajul-overlay.h"
#include "ui/table/ajul-place-widget.h"

struct _AjulPlaces {
  GObject parent_instance;

  GtkWidget *view;
  AjulStage *stage;
  GtkWidget *overlay;
  GtkWidget *room; /* an ancestor of the view, or NULL */
  GtkWidget *widgets[SCENE_N_PLACES];
  SceneLayoutRequest request; /* what the stage's goal was computed for */
  SceneLayout *swap_start;    /* while the boards change places, where they come from */
  AdwAnimation *swap_animation;
};

G_DEFINE_FINAL_TYPE (AjulPlaces, ajul_places, G_TYPE_OBJECT)

#define SWAP_MS 450

static guint refreshed_signal;

static void
add_place (AjulPlaces *self, ScenePlace place)
{
  GtkWidget *widget = ajul_place_widget_new (self->stage, place);
  ScenePlace parent = scene_place_parent (place);

  self->widgets[place] = widget;
  if (parent == SCENE_NOWHERE)
    gtk_widget_insert_before (widget, self->view, self->overlay);
  else
    gtk_widget_set_parent (widget, self->widgets[parent]);

  /* Orca reads out every label that has no relation, each time the focus enters a group around it.
   */
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_LABEL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                    self->view, NULL, -1);
}

/* What the stage asks for, at the size that the view was last given. */
static SceneLayoutRequest
make_request (AjulPlaces *self)
{
  const AjulStage *stage = self->stage;
  const Scene *scene = &stage->scene;
  int n_seats = scene->position.n_seats;
  int n_boards[] = {
    [AJUL_TABLE_EXTENT_ALL] = n_seats,
    [AJUL_TABLE_EXTENT_SOURCES] = 0,
    [AJUL_TABLE_EXTENT_FIRST_BOARD] = 1,
  };
  SceneLayoutRequest request = self->request;

  scene_describe_table (scene, &request);
  request.n_boards = n_boards[stage->extent];
  request.has_sources = stage->extent != AJUL_TABLE_EXTENT_FIRST_BOARD && !stage->is_cleared;
  request.has_clocks = stage->seats[0].time_left >= 0;
  request.is_equal = stage->is_cleared || (stage->is_shared && !stage->swaps_boards);
  request.main_seat = stage->main_seat;
  request.enlarged = 0;

  if (scene->enlarged_seat != RULES_NO_SEAT) {
    request.is_equal = FALSE;
    request.enlarged = (scene->enlarged_seat - stage->main_seat + n_seats) % n_seats;
  }

  return request;
}

static void
compute_goal (AjulPlaces *self)
{
  self->request = make_request (self);
  scene_layout_compute (&self->stage->goal, &self->request);
}

static void
stop_swap (AjulPlaces *self)
{
  g_clear_pointer (&self->swap_start, g_free);
  adw_animation_reset (self->swap_animation);
}

/* A screen reader meets the factories, the centre, then the boards from the main one on. */
static void
order_places (AjulPlaces *self)
{
  int n_seats = self->stage->scene.position.n_seats;
  GtkWidget *sources = self->widgets[scene_part (SCENE_AREA_SOURCES, 0)];

  if (sources != NULL)
    gtk_widget_insert_before (self->widgets[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)], sources,
                              NULL);

  for (int i = 0; i < n_seats; i++) {
    GtkWidget *board =
      self->widgets[scene_part (SCENE_AREA_BOARD, (self->stage->main_seat + i) % n_seats)];

    if (board != NULL)
      gtk_widget_insert_before (board, self->view, self->overlay);
  }
}

/* Gives each place of the goal a widget. */
static void
show_parts (AjulPlaces *self)
{
  for (ScenePlace place = SCENE_NOWHERE + 1; place < SCENE_N_PLACES; place++) {
    if (scene_rect_is_empty (self->stage->goal.rects[place]))
      continue;

    if (self->widgets[place] == NULL)
      add_place (self, place);
    else if (scene_place_parent (place) == SCENE_NOWHERE)
      gtk_widget_set_visible (self->widgets[place], TRUE);
  }
  order_places (self);
}

/* The sources, the bag and the lid, once they have given way. */
static void
hide_parts (AjulPlaces *self)
{
  for (ScenePlace place = SCENE_NOWHERE + 1; place < SCENE_N_PARTS; place++) {
    if (self->widgets[place] != NULL && scene_place_parent (place) == SCENE_NOWHERE
        && scene_rect_is_empty (self->stage->goal.rects[place]))
      gtk_widget_set_visible (self->widgets[place], FALSE);
  }
}

void
ajul_places_clear (AjulPlaces *self)
{
  stop_swap (self);

  /* Last first, so that no callback meets a widget that went with its parent. */
  for (ScenePlace place = SCENE_N_PLACES - 1; place > SCENE_NOWHERE; place--)
    g_clear_pointer (&self->widgets[place], gtk_widget_unparent);
  gtk_widget_set_visible (self->overlay, FALSE);
}

void
ajul_places_build (AjulPlaces *self)
{
  AjulStage *stage = self->stage;

  ajul_places_clear (self);

  /* Until the widgets have been laid out, flights go by where their anchors are going to be. */
  compute_goal (self);
  stage->layout = stage->scene.anchors = stage->goal;
  ajul_stage_forget (stage);
  show_parts (self);
  gtk_widget_set_visible (self->overlay, TRUE);
  gtk_widget_queue_resize (self->view);
}

gboolean
ajul_places_are_built (AjulPlaces *self)
{
  return gtk_widget_get_visible (self->overlay);
}

GtkWidget *
ajul_places_get_widget (AjulPlaces *self, ScenePlace place)
{
  return self->widgets[place];
}

/* Children first. GTK would not look into a widget whose size is the same, but tiles may move
 * within it.
 */
static void
allocate_widgets (AjulPlaces *self)
{
  const SceneRect *rects = self->stage->layout.rects;

  for (ScenePlace place = SCENE_N_PLACES - 1; place > SCENE_NOWHERE; place--) {
    GtkWidget *widget = self->widgets[place];
    SceneRect rect = rects[place];

    if (widget != NULL && gtk_widget_should_layout (widget) && !scene_rect_is_empty (rect)) {
      SceneRect parent = rects[scene_place_parent (place)];
      GtkAllocation box = { (int) (rect.x - parent.x), (int) (rect.y - parent.y), (int) rect.width,
                            (int) rect.height };

      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (widget, &box, -1);
    }
  }
}

static void
read_anchors (AjulPlaces *self)
{
  SceneRect *anchors = self->stage->scene.anchors.rects;

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    GtkWidget *widget = self->widgets[place];
    graphene_rect_t bounds;

    /* An empty location on a source has no widget on show. */
    if (widget != NULL && gtk_widget_is_visible (widget)
        && gtk_widget_compute_bounds (widget, self->overlay, &bounds))
      anchors[place] = scene_rect_round (
        (SceneRect){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height });
    else
      anchors[place] = self->stage->layout.rects[place];
  }
}

static void
queue_draw_places (AjulPlaces *self)
{
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PARTS; place++) {
    if (self->widgets[place] != NULL)
      gtk_widget_queue_draw (self->widgets[place]);
  }
}

void
ajul_places_allocate (AjulPlaces *self, int width, int height)
{
  AjulStage *stage = self->stage;
  graphene_rect_t room = { 0 };

  if (self->room != NULL && !gtk_widget_compute_bounds (self->room, self->view, &room))
    room = (graphene_rect_t){ 0 };

  if (width != self->request.width || height != self->request.height) {
    g_clear_pointer (&self->swap_start, g_free);
    ajul_stage_forget (stage);
    queue_draw_places (self);
  }

  self->request.width = width;
  self->request.height = height;
  self->request.room =
    (SceneRect){ room.origin.x, room.origin.y, room.size.width, room.size.height };
  compute_goal (self);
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

  allocate_widgets (self);
  gtk_widget_measure (self->overlay, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->overlay, width, height, -1, NULL);
  read_anchors (self);
  ajul_places_redraw (self);
}

static void
swap_step_cb (double value, gpointer data)
{
  gtk_widget_queue_allocate (data);
}

static void
swap_done_cb (AjulPlaces *self)
{
  g_clear_pointer (&self->swap_start, g_free);

  /* Labels were painted at every size on the way. */
  ajul_stage_forget (self->stage);
}

void
ajul_places_set_room (AjulPlaces *self, GtkWidget *room)
{
  self->room = room;
}

static gboolean
boards_have_moved (const AjulStage *stage, const SceneLayout *before)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    SceneRect was = before->rects[scene_part (SCENE_AREA_BOARD, seat)];
    SceneRect is = stage->goal.rects[scene_part (SCENE_AREA_BOARD, seat)];

    if (was.x != is.x || was.y != is.y || was.width != is.width)
      return TRUE;
  }

  return FALSE;
}

/* Boards glide to wherever the stage now wants them. */
static void
follow_stage (AjulPlaces *self)
{
  SceneLayoutRequest old = self->request;
  SceneLayoutRequest wanted = make_request (self);
  guint duration = ajul_stage_scale_duration (self->stage, self->view, SWAP_MS);
  g_autofree SceneLayout *before = NULL;

  if (memcmp (wanted.in_centre, old.in_centre, sizeof old.in_centre) != 0
      || memcmp (wanted.on_factories, old.on_factories, sizeof old.on_factories) != 0)
    gtk_widget_queue_allocate (self->view);
  if (wanted.main_seat == old.main_seat && wanted.enlarged == old.enlarged
      && wanted.is_equal == old.is_equal && wanted.has_sources == old.has_sources)
    return;

  before = g_memdup2 (&self->stage->goal, sizeof *before);
  compute_goal (self);
  show_parts (self);
  gtk_widget_queue_allocate (self->view);
  if (!boards_have_moved (self->stage, before))
    return;

  stop_swap (self);
  queue_draw_places (self);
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
show_source_tiles (AjulPlaces *self, gboolean appearing)
{
  const int8_t *kinds = self->stage->scene.arrangement.kinds;

  for (ScenePlace place = scene_part (SCENE_AREA_ON_SOURCE, 0);
       place < scene_part (SCENE_AREA_ON_LINE, 0); place++) {
    if ((kinds[place] != RULES_NO_TILE) != appearing)
      continue;

    if (self->widgets[place] != NULL)
      gtk_widget_set_visible (self->widgets[place], appearing);
    else if (appearing && self->widgets[scene_place_parent (place)] != NULL)
      add_place (self, place);
  }
}

void
ajul_places_refresh (AjulPlaces *self)
{
  if (ajul_places_are_built (self))
    follow_stage (self);

  show_source_tiles (self, TRUE);
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    if (self->widgets[place] != NULL)
      ajul_place_widget_refresh (AJUL_PLACE_WIDGET (self->widgets[place]));
  }
  g_signal_emit (self, refreshed_signal, 0);
  show_source_tiles (self, FALSE);
  hide_parts (self);

  ajul_places_redraw (self);
}

void
ajul_places_refresh_header (AjulPlaces *self, int seat)
{
  for (SceneArea area = SCENE_AREA_SCORE; area <= SCENE_AREA_CLOCK; area++) {
    if (self->widgets[scene_part (area, seat)] != NULL)
      ajul_place_widget_refresh (AJUL_PLACE_WIDGET (self->widgets[scene_part (area, seat)]));
  }
}

void
ajul_places_redraw (AjulPlaces *self)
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
ajul_places_restyle (AjulPlaces *self)
{
  GtkNative *native = gtk_widget_get_native (self->view);
  GskRenderer *renderer = native != NULL ? gtk_native_get_renderer (native) : NULL;
  AjulStage *stage = self->stage;

  stage->style = ajul_palette_get_style ();
  stage->palette = ajul_palette_get (stage->style);
  stage->scale = gtk_widget_get_scale_factor (self->view);
  stage->uses_textures = !GSK_IS_CAIRO_RENDERER (renderer);
  g_clear_object (&stage->pango);
  stage->pango = create_pango_context (self->view);

  ajul_stage_forget (stage);
  queue_draw_places (self);
  gtk_widget_queue_draw (self->overlay);
  gtk_widget_queue_draw (self->view);
}

static void
ajul_places_finalize (GObject *object)
{
  AjulPlaces *self = AJUL_PLACES (object);

  ajul_places_clear (self);
  g_object_unref (self->swap_animation);
  gtk_widget_unparent (self->overlay);

  G_OBJECT_CLASS (ajul_places_parent_class)->finalize (object);
}

static void
ajul_places_class_init (AjulPlacesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_places_finalize;

  refreshed_signal = g_signal_new ("refreshed", AJUL_TYPE_PLACES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
ajul_places_init (AjulPlaces *self)
{
}

AjulPlaces *
ajul_places_new (GtkWidget *view, AjulStage *stage)
{
  AjulPlaces *self = g_object_new (AJUL_TYPE_PLACES, NULL);
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GCallback restyle = G_CALLBACK (ajul_places_restyle);

  self->view = view;
  self->stage = stage;
  self->overlay = ajul_overlay_new (stage);
  gtk_widget_set_visible (self->overlay, FALSE);
  gtk_widget_set_parent (self->overlay, view);

  self->swap_animation = adw_timed_animation_new (
    view, 0, 1, 0, adw_callback_animation_target_new (swap_step_cb, view, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->swap_animation),
                                  ADW_EASE_IN_OUT_CUBIC);
  g_signal_connect_swapped (self->swap_animation, "done", G_CALLBACK (swap_done_cb), self);

  g_signal_connect_object (view, "notify::scale-factor", restyle, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::dark", restyle, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", restyle, self, G_CONNECT_SWAPPED);

  return self;
}

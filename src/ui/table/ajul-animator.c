/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-animator.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define FLIGHT_MS 500
#define SCORING_MS 450
#define RETURN_MS 125
#define SWAP_MS 450

/* How much longer than its animation a pack may take, on a machine that is busy. */
#define GRACE_MS 300

struct _AjulAnimator {
  GtkWidget *view;
  AjulStage *stage;
  AjulPlaces *places;
  AjulPlayback *playback;
  gboolean holds_pack; /* the playback waits for pack_animation */
  AdwAnimation *pack_animation;
  AdwAnimation *return_animation;
};

static guint
scale (AjulAnimator *self, guint normal_ms)
{
  return ajul_stage_scale_duration (self->stage, self->view, normal_ms);
}

static void
return_step_cb (double value, gpointer data)
{
  AjulAnimator *self = data;

  self->stage->scene.return_progress = value;
  ajul_places_redraw (self->places);
}

void
ajul_animator_start_return (AjulAnimator *self)
{
  if (self->stage->scene.return_progress > 0)
    return;

  if (scale (self, RETURN_MS) > 0)
    adw_animation_play (self->return_animation);
  else
    return_step_cb (1, self);
}

static void
pack_step_cb (double progress, gpointer data)
{
  AjulAnimator *self = data;
  Scene *scene = &self->stage->scene;

  for (int seat = 0; seat < scene->position.n_seats; seat++) {
    GtkWidget *widget = ajul_places_get_widget (self->places, scene_part (SCENE_AREA_SCORE, seat));

    if (widget != NULL && scene->seats[seat].counted_from != scene->position.boards[seat].score)
      gtk_widget_queue_draw (widget);
  }

  scene->progress = progress;
  if (progress >= 1)
    scene_end_pack (scene);
  ajul_places_redraw (self->places);
}

static void
pack_done_cb (AjulAnimator *self)
{
  if (self->holds_pack) {
    self->holds_pack = FALSE;
    ajul_playback_done (self->playback);
  }
}

static void
hurry_cb (AjulAnimator *self)
{
  self->holds_pack = FALSE;
  adw_animation_skip (self->pack_animation);
}

/* Tiles that come from the hand are moving already. */
static AdwEasing
choose_easing (const Scene *scene)
{
  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].motion == SCENE_MOTION_DROPPED)
      return ADW_EASE_OUT_CUBIC;
  }

  return ADW_EASE_IN_OUT_CUBIC;
}

static void
animate (AjulAnimator *self, const AjulAction *actions, guint n_actions)
{
  AdwTimedAnimation *animation = ADW_TIMED_ANIMATION (self->pack_animation);
  Scene *scene = &self->stage->scene;
  gboolean moves_tiles = ajul_action_moves_tiles (actions);
  guint duration = scale (self, moves_tiles ? FLIGHT_MS : SCORING_MS);

  adw_timed_animation_set_easing (animation, moves_tiles ? choose_easing (scene) : ADW_LINEAR);
  if (!scene_begin_pack (scene, actions, n_actions) || duration == 0) {
    pack_step_cb (1, self);
    return;
  }

  self->holds_pack = self->playback != NULL;
  if (self->holds_pack)
    ajul_playback_wait (self->playback, duration + GRACE_MS);
  adw_timed_animation_set_duration (animation, duration);
  adw_animation_play (self->pack_animation);
}

/* The board of the person to move; while others move, that of the person who last did. */
static int
choose_main_seat (AjulAnimator *self)
{
  const AjulStage *stage = self->stage;
  AjulRuntime *runtime = ajul_cursor_get_runtime (stage->cursor);
  int large_seat = ajul_marks_get_large_seat (ajul_cursor_get_marks (stage->cursor));

  if (large_seat != RULES_NO_SEAT)
    return large_seat;
  if (ajul_runtime_seat_is_human (runtime, stage->turn))
    return stage->turn;

  for (int i = 0; i < stage->scene.position.n_seats; i++) {
    int seat = (stage->main_seat + i) % stage->scene.position.n_seats;

    if (ajul_runtime_seat_is_human (runtime, seat))
      return seat;
  }

  return stage->main_seat;
}

static void
main_seat_cb (AjulAnimator *self)
{
  ajul_places_set_main_seat (self->places, choose_main_seat (self), scale (self, SWAP_MS));
  ajul_places_refresh (self->places);
}

/* Returns whether any name is new. */
static gboolean
read_names (AjulAnimator *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_playback_get_game (self->playback));
  gboolean is_new = FALSE;

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *old = self->stage->names[seat];

    self->stage->names[seat] = ajul_record_dup_display_name (record, seat);
    is_new |= g_strcmp0 (old, self->stage->names[seat]) != 0;
  }

  return is_new;
}

static void
record_cb (AjulAnimator *self)
{
  if (read_names (self))
    ajul_places_refresh (self->places);
}

/* After a jump, labels and marks come from the history. */
static void
recall (AjulAnimator *self, const AjulSnapshot *snapshot)
{
  const AjulNode *node = ajul_game_get_node (ajul_playback_get_game (self->playback));
  const AjulNode *previous = node->snapshot == snapshot ? node->parent : NULL;

  scene_recall (&self->stage->scene, snapshot, previous != NULL ? previous->snapshot : NULL,
                previous != NULL && previous->parent != NULL ? previous->parent->snapshot : NULL);
}

/* The game's own seat and phase run ahead of the tiles, so these are taken from a pack. */
static void
end_turn (AjulAnimator *self, const AjulSnapshot *snapshot, guint swap_duration)
{
  self->stage->turn = ajul_snapshot_get_seat_to_move (snapshot);
  self->stage->winners = ajul_snapshot_get_winners (snapshot);
  self->stage->resigned = snapshot->resigned;
  ajul_places_set_main_seat (self->places, choose_main_seat (self), swap_duration);
}

static void
pack_cb (AjulAnimator *self, const AjulPack *pack)
{
  const AjulAction *first = &pack->actions[0];

  animate (self, pack->actions, pack->n_actions);
  if (first->kind == AJUL_ACTION_JUMP)
    recall (self, pack->snapshot);
  if (first->kind == AJUL_ACTION_JUMP || first->kind == AJUL_ACTION_TURN_END)
    end_turn (self, pack->snapshot, scale (self, SWAP_MS));
  else
    self->stage->turn = first->move != RULES_NO_MOVE ? first->seat : RULES_NO_SEAT;
  ajul_places_refresh (self->places);
}

static void
catch_up (AjulAnimator *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (ajul_playback_get_game (self->playback));

  read_names (self);
  scene_reset (&self->stage->scene, &snapshot->position);
  recall (self, snapshot);
  end_turn (self, snapshot, 0);
}

void
ajul_animator_subscribe (AjulAnimator *self)
{
  AjulMarks *marks = ajul_cursor_get_marks (self->stage->cursor);

  /* Packs that wait for another view would take the tiles back in time. */
  ajul_playback_skip (self->playback);

  g_signal_connect_swapped (self->playback, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (self->playback, "hurry", G_CALLBACK (hurry_cb), self);
  g_signal_connect_swapped (ajul_playback_get_game (self->playback), "notify::record",
                            G_CALLBACK (record_cb), self);
  g_signal_connect_swapped (ajul_cursor_get_runtime (self->stage->cursor), "seat-changed",
                            G_CALLBACK (main_seat_cb), self);
  g_signal_connect_swapped (marks, "notify::large-seat", G_CALLBACK (main_seat_cb), self);
  g_signal_connect_swapped (marks, "notify", G_CALLBACK (ajul_places_redraw), self->places);
  catch_up (self);
}

static void
let_go (AjulAnimator *self)
{
  g_autoptr (AjulPlayback) playback = g_steal_pointer (&self->playback);
  AjulMarks *marks = ajul_cursor_get_marks (g_steal_pointer (&self->stage->cursor));
  gboolean held_pack = self->holds_pack;

  ajul_playback_disconnect (playback, self);
  g_signal_handlers_disconnect_by_data (
    ajul_cursor_get_runtime (ajul_playback_get_cursor (playback)), self);
  g_signal_handlers_disconnect_by_data (marks, self);
  g_signal_handlers_disconnect_by_data (marks, self->places);
  hurry_cb (self);
  if (held_pack)
    ajul_playback_done (playback);
}

void
ajul_animator_set_playback (AjulAnimator *self, AjulPlayback *playback)
{
  if (self->playback != NULL)
    let_go (self);

  ajul_places_clear (self->places);
  self->stage->resigned = 0;
  self->stage->main_seat = 0;
  if (playback == NULL)
    return;

  self->playback = g_object_ref (playback);
  self->stage->cursor = ajul_playback_get_cursor (playback);
  self->stage->extent = AJUL_TABLE_EXTENT_ALL;
  catch_up (self);
  ajul_places_build (self->places);
}

gboolean
ajul_animator_show_position (AjulAnimator *self,
                             const RulesPosition *position,
                             AjulTableExtent extent)
{
  AjulStage *stage = self->stage;
  const RulesPosition *shown = &stage->scene.position;
  gboolean is_alike = ajul_places_are_built (self->places) && extent == stage->extent
                      && position->n_seats == shown->n_seats
                      && position->rule_set == shown->rule_set;
  AjulSnapshot snapshot = { .position = *position };

  for (int seat = 0; seat < position->n_seats; seat++) {
    g_free (stage->names[seat]);
    stage->names[seat] = g_strdup_printf (_("Seat %d"), seat + 1);
  }
  stage->turn =
    extent == AJUL_TABLE_EXTENT_ALL ? ajul_snapshot_get_seat_to_move (&snapshot) : RULES_NO_SEAT;
  stage->winners = extent == AJUL_TABLE_EXTENT_ALL ? ajul_snapshot_get_winners (&snapshot) : 0;
  stage->extent = extent;

  if (!is_alike) {
    scene_reset (&stage->scene, position);
    ajul_places_build (self->places);
  }

  animate (self, &(AjulAction){ AJUL_ACTION_JUMP, .position = *position }, 1);
  scene_recall (&stage->scene, &snapshot, NULL, NULL);
  ajul_places_refresh (self->places);

  return !is_alike;
}

AjulAnimator *
ajul_animator_new (GtkWidget *view, AjulStage *stage, AjulPlaces *places)
{
  AjulAnimator *self = g_new (AjulAnimator, 1);

  *self = (AjulAnimator){ view, stage, places };
  self->pack_animation = adw_timed_animation_new (
    view, 0, 1, 0, adw_callback_animation_target_new (pack_step_cb, self, NULL));
  self->return_animation = adw_timed_animation_new (
    view, 0, 1, RETURN_MS, adw_callback_animation_target_new (return_step_cb, self, NULL));
  g_signal_connect_swapped (self->pack_animation, "done", G_CALLBACK (pack_done_cb), self);

  return self;
}

void
ajul_animator_free (AjulAnimator *self)
{
  ajul_animator_set_playback (self, NULL);
  adw_animation_skip (self->pack_animation);
  adw_animation_skip (self->return_animation);
  g_object_unref (self->pack_animation);
  g_object_unref (self->return_animation);
  g_free (self);
}

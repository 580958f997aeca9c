/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Following a game: the packs of its action player, as animations. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/ajul-compat.h"
#include "ui/table/ajul-table-view-private.h"

#define FLIGHT_MS 500
#define SCORING_MS 450
#define RETURN_MS 125

/* How much longer than its animation a pack may take, on a machine that is busy. */
#define GRACE_MS 300

/* So that the tiniest speed still gives a duration that fits its type. */
#define LOWEST_SPEED 0.01

static AjulRuntime *
get_runtime (AjulTableView *self)
{
  return ajul_playback_get_runtime (self->player);
}

guint
ajul_table_view_scale_duration (AjulTableView *self, guint normal_ms)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->animation_speed <= 0 || !gtk_widget_get_mapped (widget)
      || !ajul_compat_allows_motion (widget))
    return 0;

  return (guint) (normal_ms / MAX (self->animation_speed, LOWEST_SPEED));
}

AdwAnimation *
ajul_table_view_new_animation (AjulTableView *self, AdwAnimationTargetFunc step)
{
  AdwAnimation *animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (step, self, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_EASE_IN_OUT_CUBIC);

  return animation;
}

static void
return_step_cb (double value, gpointer data)
{
  AjulTableView *self = data;

  self->stage->scene.return_progress = value;
  ajul_table_view_redraw (self);
}

void
ajul_table_view_start_return (AjulTableView *self)
{
  if (self->stage->scene.return_progress > 0)
    return;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->return_animation), RETURN_MS);
  if (ajul_table_view_scale_duration (self, RETURN_MS) > 0)
    adw_animation_play (self->return_animation);
  else
    return_step_cb (1, self);
}

static void
set_progress (AjulTableView *self, double progress)
{
  Scene *scene = &self->stage->scene;

  for (int seat = 0; seat < scene->position.n_seats; seat++) {
    GtkWidget *widget = self->places[scene_part (SCENE_AREA_SCORE, seat)];

    if (widget != NULL && scene->seats[seat].counted_from != scene->position.boards[seat].score)
      gtk_widget_queue_draw (widget);
  }

  scene->progress = progress;
  if (progress >= 1)
    scene_end_pack (scene);
  ajul_table_view_redraw (self);
}

static void
pack_step_cb (double value, gpointer data)
{
  set_progress (data, value);
}

static void
pack_done_cb (AjulTableView *self)
{
  if (self->holds_pack) {
    self->holds_pack = FALSE;
    ajul_playback_done (self->player);
  }
}

static void
hurry_cb (AjulTableView *self)
{
  self->holds_pack = FALSE;
  adw_animation_skip (self->pack_animation);
}

static void
animate_pack (AjulTableView *self, guint duration, AdwEasing easing)
{
  AdwTimedAnimation *animation = ADW_TIMED_ANIMATION (self->pack_animation);

  if (duration == 0) {
    set_progress (self, 1);
    return;
  }

  adw_timed_animation_set_duration (animation, duration);
  adw_timed_animation_set_easing (animation, easing);
  adw_animation_play (self->pack_animation);
}

/* The board of the person to move; while others move, that of the person who last did. */
static int
choose_main_seat (AjulTableView *self)
{
  const AjulStage *stage = self->stage;

  if (self->held_seat != RULES_NO_SEAT)
    return self->held_seat;
  if (stage->turn != RULES_NO_SEAT && ajul_runtime_seat_is_human (get_runtime (self), stage->turn))
    return stage->turn;

  for (int i = 0; i < stage->scene.position.n_seats; i++) {
    int seat = (stage->main_seat + i) % stage->scene.position.n_seats;

    if (ajul_runtime_seat_is_human (get_runtime (self), seat))
      return seat;
  }

  return stage->main_seat;
}

void
ajul_table_view_hold_seat (AjulTableView *self, int seat)
{
  g_return_if_fail (AJUL_IS_TABLE_VIEW (self) && self->player != NULL);
  g_return_if_fail (seat >= RULES_NO_SEAT && seat < self->stage->scene.position.n_seats);

  self->held_seat = seat;
  ajul_table_view_set_main_seat (self, choose_main_seat (self));
  ajul_table_view_refresh (self);
}

static void
read_seats (AjulTableView *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (get_runtime (self)));

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_free (self->stage->names[seat]);
    self->stage->names[seat] = ajul_record_dup_display_name (record, seat);
  }
}

static void
seat_changed_cb (AjulTableView *self)
{
  read_seats (self);
  ajul_table_view_set_main_seat (self, choose_main_seat (self));
  ajul_table_view_refresh (self);
}

/* After a jump, labels and marks come from the history. */
static void
recall (AjulTableView *self, const AjulSnapshot *snapshot)
{
  const AjulNode *node = ajul_game_get_node (ajul_runtime_get_game (get_runtime (self)));
  const AjulNode *previous = node->snapshot == snapshot ? node->parent : NULL;

  scene_recall (&self->stage->scene, snapshot, previous != NULL ? previous->snapshot : NULL,
                previous != NULL && previous->parent != NULL ? previous->parent->snapshot : NULL);
}

static void
drop_stale_hint (AjulTableView *self, const RulesPosition *position)
{
  if (!rules_position_equal (&self->stage->hint_position, position))
    self->stage->hint = RULES_NO_MOVE;
}

static void
end_turn (AjulTableView *self, const AjulSnapshot *snapshot)
{
  AjulStage *stage = self->stage;

  stage->turn = ajul_snapshot_get_seat_to_move (snapshot);
  stage->winners = ajul_snapshot_get_winners (snapshot);
  stage->resigned = snapshot->resigned;
  drop_stale_hint (self, ajul_game_get_position (ajul_runtime_get_game (get_runtime (self))));
  ajul_table_view_set_main_seat (self, choose_main_seat (self));
}

static gboolean
has_dropped_tiles (const Scene *scene)
{
  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].motion == SCENE_MOTION_DROPPED)
      return TRUE;
  }

  return FALSE;
}

static void
pack_cb (AjulTableView *self, const AjulPack *pack)
{
  AjulStage *stage = self->stage;
  const AjulAction *first = &pack->actions[0];
  gboolean moves_tiles = ajul_action_moves_tiles (first);
  AdwEasing easing = ADW_LINEAR;
  guint duration = 0;

  /* Tiles that come from the hand are moving already. */
  if (moves_tiles)
    easing = has_dropped_tiles (&stage->scene) ? ADW_EASE_OUT_CUBIC : ADW_EASE_IN_OUT_CUBIC;
  if (scene_begin_pack (&stage->scene, pack->actions, pack->n_actions))
    duration = ajul_table_view_scale_duration (self, moves_tiles ? FLIGHT_MS : SCORING_MS);

  if (first->kind == AJUL_ACTION_JUMP) {
    recall (self, pack->snapshot);
    end_turn (self, pack->snapshot);
  } else if (first->kind == AJUL_ACTION_TURN_END) {
    end_turn (self, pack->snapshot);
  } else {
    stage->turn = first->move != RULES_NO_MOVE ? first->seat : RULES_NO_SEAT;
  }

  if (duration > 0) {
    self->holds_pack = TRUE;
    ajul_playback_wait (self->player, duration + GRACE_MS);
  }
  animate_pack (self, duration, easing);
  ajul_table_view_refresh (self);
}

void
ajul_table_view_subscribe (AjulTableView *self)
{
  const AjulSnapshot *snapshot;

  if (self->player == NULL || self->is_subscribed || !self->has_layout)
    return;

  self->is_subscribed = TRUE;
  g_signal_connect_swapped (self->player, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (self->player, "hurry", G_CALLBACK (hurry_cb), self);
  g_signal_connect_swapped (get_runtime (self), "seat-changed", G_CALLBACK (seat_changed_cb), self);
  g_signal_connect_swapped (get_runtime (self), "notify::input-seat",
                            G_CALLBACK (ajul_table_view_offer_turn), self);

  snapshot = ajul_game_get_snapshot (ajul_runtime_get_game (get_runtime (self)));
  read_seats (self);
  scene_reset (&self->stage->scene, &snapshot->position);
  recall (self, snapshot);
  end_turn (self, snapshot);
  adw_animation_skip (self->swap_animation);
  ajul_table_view_offer_turn (self);
}

static void
detach_player (AjulTableView *self)
{
  g_autoptr (AjulPlayback) player = g_steal_pointer (&self->player);
  gboolean held_pack = self->holds_pack;

  g_signal_handlers_disconnect_by_data (player, self);
  g_signal_handlers_disconnect_by_data (ajul_playback_get_runtime (player), self);
  self->is_subscribed = FALSE;
  hurry_cb (self);
  if (held_pack)
    ajul_playback_done (player);
}

void
ajul_table_view_attach_player (AjulTableView *self, AjulPlayback *player)
{
  AjulStage *stage = self->stage;
  const AjulSnapshot *snapshot;

  ajul_table_view_drop_input (self);
  if (self->player != NULL)
    detach_player (self);

  stage->hint = RULES_NO_MOVE;
  stage->winners = stage->resigned = 0;
  stage->main_seat = 0;
  self->held_seat = RULES_NO_SEAT;
  scene_offer (&stage->scene, RULES_NO_SEAT);
  if (player == NULL) {
    ajul_table_view_clear_places (self);
    return;
  }

  self->player = g_object_ref (player);
  snapshot = ajul_game_get_snapshot (ajul_runtime_get_game (get_runtime (self)));
  stage->turn = ajul_snapshot_get_seat_to_move (snapshot);
  stage->scene.position = snapshot->position;
  stage->main_seat = choose_main_seat (self);
  read_seats (self);
  ajul_table_view_build (self, &snapshot->position, AJUL_TABLE_EXTENT_ALL);
  ajul_table_view_subscribe (self);
}

void
ajul_table_view_show_bare (AjulTableView *self,
                           const RulesPosition *position,
                           AjulTableExtent extent)
{
  AjulStage *stage = self->stage;
  const RulesPosition *shown = &stage->scene.position;
  gboolean is_alike = gtk_widget_get_visible (self->overlay) && extent == self->extent
                      && position->n_seats == shown->n_seats
                      && position->rule_set == shown->rule_set;
  AjulSnapshot snapshot = { .position = *position };
  guint duration = 0;

  for (int seat = 0; seat < position->n_seats; seat++) {
    g_free (stage->names[seat]);
    stage->names[seat] = g_strdup_printf (_("Seat %d"), seat + 1);
  }
  stage->turn =
    extent == AJUL_TABLE_EXTENT_ALL ? ajul_snapshot_get_seat_to_move (&snapshot) : RULES_NO_SEAT;
  stage->winners = extent == AJUL_TABLE_EXTENT_ALL ? ajul_snapshot_get_winners (&snapshot) : 0;
  drop_stale_hint (self, position);

  if (!is_alike)
    ajul_table_view_build (self, position, extent);
  else if (scene_begin_pack (&stage->scene,
                             &(AjulAction){ AJUL_ACTION_JUMP, .position = *position }, 1))
    duration = ajul_table_view_scale_duration (self, FLIGHT_MS);

  scene_recall (&stage->scene, &snapshot, NULL, NULL);
  animate_pack (self, duration, ADW_EASE_IN_OUT_CUBIC);
  ajul_table_view_refresh (self);
}

void
ajul_table_view_init_playback (AjulTableView *self)
{
  self->pack_animation = ajul_table_view_new_animation (self, pack_step_cb);
  g_signal_connect_swapped (self->pack_animation, "done", G_CALLBACK (pack_done_cb), self);

  self->return_animation = ajul_table_view_new_animation (self, return_step_cb);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->return_animation), ADW_EASE_OUT_CUBIC);
}

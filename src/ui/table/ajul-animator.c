/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-animator.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "game/ajul-human-seat.h"

#define FLIGHT_MS 500
#define SCORING_MS 450
#define RETURN_MS 125
#define CELEBRATION_MS 2400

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
  AdwAnimation *celebration;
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
seat_people (AjulAnimator *self)
{
  AjulStage *stage = self->stage;
  const AjulRecord *record = ajul_game_get_record (ajul_playback_get_game (self->playback));
  guint people =
    ajul_runtime_find_seats (ajul_cursor_get_runtime (stage->cursor), AJUL_TYPE_HUMAN_SEAT);
  int main_seat = choose_main_seat (self);

  if (main_seat != stage->main_seat)
    stage->scene.enlarged_seat = RULES_NO_SEAT;
  stage->main_seat = main_seat;
  stage->is_shared = record->you == 0 && __builtin_popcount (people) != 1;
}

static void
read_header (AjulAnimator *self, int seat)
{
  const AjulRecord *record = ajul_game_get_record (ajul_playback_get_game (self->playback));
  AjulStageSeat *shown = &self->stage->seats[seat];

  g_free (shown->name);
  shown->name = ajul_record_dup_label (record, seat);
  shown->is_you = ajul_record_is_you (record, seat) && record->names[seat] == NULL;
  g_object_get (ajul_playback_get_seat (self->playback, seat), "state", &shown->state, "time-left",
                &shown->time_left, "hurried", &shown->is_hurried, NULL);
}

static void
read_seats (AjulAnimator *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    read_header (self, seat);
  seat_people (self);
}

static void
seats_cb (AjulAnimator *self)
{
  read_seats (self);
  ajul_places_refresh (self->places);
}

/* A marked move is seen best on the large board. */
static void
marked_move_cb (AjulAnimator *self, GParamSpec *pspec, AjulMarks *marks)
{
  if (ajul_marks_get_move (marks) != RULES_NO_MOVE
      && self->stage->scene.enlarged_seat != RULES_NO_SEAT) {
    self->stage->scene.enlarged_seat = RULES_NO_SEAT;
    ajul_places_refresh (self->places);
  }
}

static void
header_cb (AjulAnimator *self, GParamSpec *pspec, AjulSeat *changed)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (ajul_playback_get_seat (self->playback, seat) == changed) {
      read_header (self, seat);
      ajul_places_refresh_header (self->places, seat);
    }
  }
}

/* After a jump, labels and marks come from the history. */
static void
recall (AjulAnimator *self, const AjulSnapshot *snapshot)
{
  const AjulNode *node = ajul_game_get_node (ajul_playback_get_game (self->playback));

  scene_recall (&self->stage->scene,
                node->snapshot == snapshot ? node : &(AjulNode){ (AjulSnapshot *) snapshot });
}

static gboolean
is_cleared (AjulAnimator *self, const AjulSnapshot *snapshot)
{
  return snapshot->position.phase == RULES_PHASE_OVER
         || (snapshot->position.phase == RULES_PHASE_DEAL && self->stage->clears_each_round);
}

/* The game's own seat and phase run ahead of the tiles, so these are taken from a pack. */
static void
end_turn (AjulAnimator *self, const AjulSnapshot *snapshot)
{
  self->stage->turn = ajul_snapshot_get_seat_to_move (snapshot);
  self->stage->is_cleared = is_cleared (self, snapshot);
  seat_people (self);
}

static void
celebration_step_cb (double value, gpointer data)
{
  AjulAnimator *self = data;

  self->stage->celebration = value;
  ajul_places_redraw (self->places);
}

static void
pack_cb (AjulAnimator *self, const AjulPack *pack)
{
  const AjulAction *first = &pack->actions[0];

  animate (self, pack->actions, pack->n_actions);
  if (first->kind == AJUL_ACTION_JUMP) {
    adw_animation_reset (self->celebration);
    recall (self, pack->snapshot);
  }

  if (first->kind == AJUL_ACTION_JUMP || first->kind == AJUL_ACTION_TURN_END)
    end_turn (self, pack->snapshot);
  else
    self->stage->turn = first->move != RULES_NO_MOVE ? first->seat : RULES_NO_SEAT;

  /* The boards take the whole table before their bonuses are counted. */
  if (first->kind == AJUL_ACTION_ROUND_END)
    self->stage->is_cleared = is_cleared (self, pack->snapshot);
  if (first->kind == AJUL_ACTION_GAME_END && scale (self, CELEBRATION_MS) > 0)
    adw_animation_play (self->celebration);

  ajul_places_refresh (self->places);
}

static void
catch_up (AjulAnimator *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (ajul_playback_get_game (self->playback));

  scene_reset (&self->stage->scene, &snapshot->position);
  recall (self, snapshot);
  end_turn (self, snapshot);
  read_seats (self);
}

void
ajul_animator_subscribe (AjulAnimator *self)
{
  AjulMarks *marks = ajul_cursor_get_marks (self->stage->cursor);

  /* Packs that wait for another view would take the tiles back in time. */
  ajul_playback_skip (self->playback);

  g_signal_connect_swapped (self->playback, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (self->playback, "hurry", G_CALLBACK (hurry_cb), self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_signal_connect_swapped (ajul_playback_get_seat (self->playback, seat), "notify",
                              G_CALLBACK (header_cb), self);
  g_signal_connect_swapped (ajul_cursor_get_runtime (self->stage->cursor), "seat-changed",
                            G_CALLBACK (seats_cb), self);
  g_signal_connect_swapped (marks, "notify::large-seat", G_CALLBACK (seats_cb), self);
  g_signal_connect_swapped (marks, "notify::move", G_CALLBACK (marked_move_cb), self);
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
  adw_animation_reset (self->celebration);
  self->stage->is_shared = self->stage->is_cleared = FALSE;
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
  gboolean is_whole = extent == AJUL_TABLE_EXTENT_ALL;
  AjulSnapshot snapshot = { .position = *position };

  for (int seat = 0; seat < position->n_seats; seat++) {
    gboolean has_won = is_whole && ajul_snapshot_get_winners (&snapshot) >> seat & 1;

    g_free (stage->seats[seat].name);
    stage->seats[seat] =
      (AjulStageSeat){ g_strdup_printf (_("Seat %d"), seat + 1),
                                        .state = has_won ? AJUL_SHOWN_WINNER : AJUL_SHOWN_WAITING,
                                        .time_left = -1 };
  }
  stage->turn = is_whole ? ajul_snapshot_get_seat_to_move (&snapshot) : RULES_NO_SEAT;
  stage->extent = extent;

  if (!is_alike) {
    scene_reset (&stage->scene, position);
    ajul_places_build (self->places);
  }

  animate (self, &(AjulAction){ AJUL_ACTION_JUMP, .position = *position }, 1);
  scene_recall (&stage->scene, &(AjulNode){ &snapshot });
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
  self->celebration =
    adw_timed_animation_new (view, 0, 1, CELEBRATION_MS,
                             adw_callback_animation_target_new (celebration_step_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->celebration), ADW_LINEAR);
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
  g_object_unref (self->celebration);
  g_free (self);
}

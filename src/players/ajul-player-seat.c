/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-player-seat.h"

#include "ajul/ajul-private.h"
#include "base/ajul-work.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-runtime.h"

struct _AjulPlayerSeat {
  AjulActor parent_instance;

  char *spec; /* NULL if the player came loaded */
  AjulSpecOrigin origin;

  /* A withdrawn turn may still be thought about when the next one comes. */
  GMutex player_lock;
  AjulPlayer *player;

  AjulRuntime *runtime;
  GCancellable *cancellable; /* of the open turn */
};

typedef struct {
  RulesPosition position;
  AjulLimits limits;
  gint64 start_time;
  guint ticket;
  AjulSearch *search; /* NULL until the player is asked */
} Turn;

G_DEFINE_FINAL_TYPE (AjulPlayerSeat, ajul_player_seat, AJUL_TYPE_ACTOR)

static void
turn_free (gpointer data)
{
  Turn *turn = data;

  g_clear_object (&turn->search);
  g_free (turn);
}

static AjulMove
ask (AjulPlayerSeat *self, Turn *turn, GCancellable *cancellable, GError **error)
{
  AjulLimits limits = turn->limits;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return AJUL_NO_MOVE;

  if (self->player == NULL)
    self->player = ajul_players_load (self->spec, self->origin, cancellable, error);
  if (self->player == NULL
      || !ajul_players_check_format (self->player, turn->position.n_seats, turn->position.rule_set,
                                     error))
    return AJUL_NO_MOVE;

  /* The clock has run while the player was loading. */
  if (limits.time_left_ms > 0)
    limits.time_left_ms -=
      MIN ((guint64) (g_get_monotonic_time () - turn->start_time) / G_TIME_SPAN_MILLISECOND,
           limits.time_left_ms - 1);

  turn->search = ajul_search_new (&limits, cancellable);

  return ajul_player_choose_move (self->player, ajul_position_from_rules (&turn->position),
                                  turn->search, error);
}

static gpointer
think (AjulJob *job, GError **error)
{
  AjulPlayerSeat *self = job->source;
  AjulMove move;

  g_mutex_lock (&self->player_lock);
  move = ask (self, job->data, job->cancellable, error);
  /* A retry then gets a new instance, of a plugin that may have been mended meanwhile. */
  if (*error != NULL && self->spec != NULL && !g_cancellable_is_cancelled (job->cancellable))
    g_clear_object (&self->player);
  g_mutex_unlock (&self->player_lock);

  return GINT_TO_POINTER (move);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulPlayerSeat *self = AJUL_PLAYER_SEAT (source);
  const AjulJob *job = ajul_work_get_job (result);
  const Turn *turn = job->data;
  g_autoptr (GError) error = NULL;
  int move = GPOINTER_TO_INT (ajul_work_finish (result, &error));

  if (job->cancellable != self->cancellable)
    return;

  g_clear_object (&self->cancellable);
  if (error != NULL)
    ajul_runtime_fail (self->runtime, turn->ticket, error);
  else
    ajul_runtime_answer_search (self->runtime, turn->ticket, (RulesMove) move, turn->search);
}

static AjulLimits
get_limits (AjulRuntime *runtime, int seat)
{
  AjulGame *game = ajul_runtime_get_game (runtime);
  const AjulRecord *record = ajul_game_get_record (game);
  gint64 time_left = ajul_runtime_get_time_left_ms (runtime, seat);
  AjulLimits limits = { 0 };

  /* A guest's record has no seed. */
  limits.seed = ajul_players_derive_seed (record->has_seed ? record->seed : g_random_int (),
                                          ajul_game_get_node (game)->depth);

  if (time_left >= 0)
    ajul_players_limit_to_clock (&limits, &record->time_control, time_left);

  return limits;
}

static void
withdraw_turn (AjulPlayerSeat *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
start_turn (AjulPlayerSeat *self, AjulRuntime *runtime, const AjulMessage *message)
{
  const RulesPosition *position = &message->snapshot->position;
  Turn turn = { *position, get_limits (runtime, position->seat), g_get_monotonic_time (),
                message->ticket };

  withdraw_turn (self);
  self->runtime = runtime;
  self->cancellable = g_cancellable_new ();
  ajul_work_start ((AjulWork){ think, turn_free }, self, g_memdup2 (&turn, sizeof turn),
                   self->cancellable, thought_cb, NULL);
}

static void
ajul_player_seat_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulPlayerSeat *self = AJUL_PLAYER_SEAT (actor);

  /* It may have gone on to the next game before the last one lets it go. */
  if (message->kind == AJUL_MESSAGE_TURN)
    start_turn (self, runtime, message);
  else if (runtime == self->runtime
           && (message->kind == AJUL_MESSAGE_CANCEL || message->kind == AJUL_MESSAGE_LEAVE))
    withdraw_turn (self);
}

static void
ajul_player_seat_finalize (GObject *object)
{
  AjulPlayerSeat *self = AJUL_PLAYER_SEAT (object);

  g_clear_object (&self->cancellable);
  g_clear_object (&self->player);
  g_mutex_clear (&self->player_lock);
  g_free (self->spec);

  G_OBJECT_CLASS (ajul_player_seat_parent_class)->finalize (object);
}

static void
ajul_player_seat_class_init (AjulPlayerSeatClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_player_seat_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_player_seat_receive;
}

static void
ajul_player_seat_init (AjulPlayerSeat *self)
{
  g_mutex_init (&self->player_lock);
}

AjulActor *
ajul_player_seat_new_for_spec (const char *spec, AjulSpecOrigin origin, GError **error)
{
  g_autoptr (AjulSpec) parsed = ajul_spec_parse (spec != NULL ? spec : AJUL_HUMAN, origin, error);
  AjulPlayerSeat *self;

  if (parsed == NULL)
    return NULL;
  if (parsed->kind == AJUL_SPEC_HUMAN)
    return ajul_human_seat_new ();

  self = g_object_new (AJUL_TYPE_PLAYER_SEAT, NULL);
  self->spec = g_strdup (spec);
  self->origin = origin;

  return AJUL_ACTOR (self);
}

AjulActor *
ajul_player_seat_new (AjulPlayer *player)
{
  AjulPlayerSeat *self = g_object_new (AJUL_TYPE_PLAYER_SEAT, NULL);

  self->player = g_object_ref (player);

  return AJUL_ACTOR (self);
}

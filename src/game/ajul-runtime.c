/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-dealer.h"
#include "game/ajul-game-private.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-runtime-private.h"

G_DEFINE_FINAL_TYPE (AjulRuntime, ajul_runtime, G_TYPE_OBJECT)

enum {
  PROP_INPUT_SEAT = 1,
  PROP_PAUSED,
  PROP_BROWSING,
  PROP_HELD,
  N_PROPS,
};

enum {
  SIGNAL_FAULT,
  SIGNAL_SEAT_CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

GQuark
ajul_runtime_error_quark (void)
{
  return g_quark_from_static_string ("ajul-runtime-error-quark");
}

static void
ajul_runtime_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  switch (id) {
  case PROP_INPUT_SEAT:
    g_value_set_int (value, self->input_seat);
    break;
  case PROP_PAUSED:
    g_value_set_boolean (value, self->paused);
    break;
  case PROP_BROWSING:
    g_value_set_boolean (value, self->browsing);
    break;
  case PROP_HELD:
    g_value_set_boolean (value, ajul_runtime_get_held (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
ajul_runtime_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAUSED)
    ajul_runtime_set_paused (AJUL_RUNTIME (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ajul_runtime_dispose (GObject *object)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  /* Whoever drops a runtime does not want to hear from it. */
  self->input_seat = RULES_NO_SEAT;
  ajul_runtime_stop (self);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_object (&self->seats[seat]);
  g_ptr_array_set_size (self->spectators, 0);

  G_OBJECT_CLASS (ajul_runtime_parent_class)->dispose (object);
}

static void
ajul_runtime_finalize (GObject *object)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  g_clear_object (&self->dealer);
  g_clear_object (&self->host);
  g_clear_object (&self->clock);
  g_clear_object (&self->game);
  g_ptr_array_unref (self->spectators);

  G_OBJECT_CLASS (ajul_runtime_parent_class)->finalize (object);
}

static void
ajul_runtime_class_init (AjulRuntimeClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_runtime_get_property;
  object_class->set_property = ajul_runtime_set_property;
  object_class->dispose = ajul_runtime_dispose;
  object_class->finalize = ajul_runtime_finalize;

  properties[PROP_INPUT_SEAT] = g_param_spec_int ("input-seat", NULL, NULL, RULES_NO_SEAT,
                                                  RULES_MAX_SEATS - 1, RULES_NO_SEAT, flags);
  properties[PROP_PAUSED] =
    g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_BROWSING] = g_param_spec_boolean ("browsing", NULL, NULL, FALSE, flags);
  properties[PROP_HELD] = g_param_spec_boolean ("held", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_FAULT] = g_signal_new ("fault", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
  signals[SIGNAL_SEAT_CHANGED] = g_signal_new ("seat-changed", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST,
                                               0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new ("clocks-set", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ajul_runtime_init (AjulRuntime *self)
{
  self->spectators = g_ptr_array_new_with_free_func (g_object_unref);
  self->input_seat = RULES_NO_SEAT;
}

static AjulRuntime *
new_for_record (AjulRecord *record)
{
  AjulRuntime *self = g_object_new (AJUL_TYPE_RUNTIME, NULL);

  self->game = ajul_game_new (record);
  self->clock = ajul_clock_new (&record->time_control);
  ajul_clock_wind (self->clock, record->current);

  return self;
}

AjulRuntime *
ajul_runtime_new (AjulRecord *record)
{
  AjulRuntime *self = new_for_record (record);

  if (!record->has_seed) {
    record->has_seed = TRUE;
    record->seed = (guint64) g_random_int () << 32 | g_random_int ();
  }

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    if (record->players[seat] == NULL)
      self->seats[seat] = ajul_human_seat_new ();
  }

  self->dealer = ajul_dealer_new ();
  ajul_runtime_start (self);

  return self;
}

AjulRuntime *
ajul_runtime_new_guest (AjulRecord *record, AjulActor *host)
{
  AjulRuntime *self = new_for_record (record);

  self->host = g_object_ref (host);
  ajul_runtime_start (self);

  return self;
}

AjulGame *
ajul_runtime_get_game (AjulRuntime *self)
{
  return self->game;
}

gboolean
ajul_runtime_is_guest (AjulRuntime *self)
{
  return self->host != NULL;
}

static gboolean
is_present (AjulRuntime *self, AjulActor *actor)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (self->seats[seat] == actor)
      return TRUE;
  }

  return actor == self->host || g_ptr_array_find (self->spectators, actor, NULL);
}

/* Called before an actor is added and after it is removed. */
static void
post_if_absent (AjulRuntime *self, AjulActor *actor, AjulMessageKind kind)
{
  if (!is_present (self, actor))
    ajul_runtime_post (self, actor, kind, NULL);
}

void
ajul_runtime_set_seat (AjulRuntime *self,
                       int seat,
                       AjulActor *actor,
                       const char *name,
                       const char *player)
{
  g_return_if_fail (seat >= 0 && seat < ajul_game_get_position (self->game)->n_seats);

  g_object_freeze_notify (G_OBJECT (self));

  if (actor != self->seats[seat]) {
    g_autoptr (AjulActor) old = self->seats[seat];

    if (seat == ajul_game_get_seat (self->game))
      ajul_runtime_withdraw_turn (self);

    post_if_absent (self, actor, AJUL_MESSAGE_SNAPSHOT);
    self->seats[seat] = actor != NULL ? g_object_ref (actor) : NULL;
    post_if_absent (self, old, AJUL_MESSAGE_LEAVE);
  }

  ajul_game_set_player (self->game, seat, name, player);
  g_object_thaw_notify (G_OBJECT (self));
  ajul_runtime_emit_seat_changed (self, seat);
}

AjulActor *
ajul_runtime_get_seat (AjulRuntime *self, int seat)
{
  g_return_val_if_fail (seat >= 0 && seat < RULES_MAX_SEATS, NULL);

  return self->seats[seat];
}

gboolean
ajul_runtime_seat_is_human (AjulRuntime *self, int seat)
{
  return seat != RULES_NO_SEAT && AJUL_IS_HUMAN_SEAT (ajul_runtime_get_seat (self, seat));
}

void
ajul_runtime_add_spectator (AjulRuntime *self, AjulActor *actor)
{
  post_if_absent (self, actor, AJUL_MESSAGE_SNAPSHOT);
  g_ptr_array_add (self->spectators, g_object_ref (actor));
}

void
ajul_runtime_remove_spectator (AjulRuntime *self, AjulActor *actor)
{
  guint index;

  if (g_ptr_array_find (self->spectators, actor, &index)) {
    g_autoptr (AjulActor) old = g_ptr_array_steal_index (self->spectators, index);

    post_if_absent (self, old, AJUL_MESSAGE_LEAVE);
  }
}

int
ajul_runtime_get_input_seat (AjulRuntime *self)
{
  return self->input_seat;
}

void
ajul_runtime_set_input_seat (AjulRuntime *self, int seat)
{
  if (seat == self->input_seat)
    return;

  self->input_seat = seat;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INPUT_SEAT]);
}

gboolean
ajul_runtime_get_paused (AjulRuntime *self)
{
  return self->paused;
}

void
ajul_runtime_set_paused (AjulRuntime *self, gboolean paused)
{
  if (!!paused == self->paused)
    return;

  self->paused = !!paused;
  if (self->turn.state == AJUL_TURN_OPEN)
    ajul_runtime_withdraw_turn (self);

  ajul_runtime_wake (self);
  ajul_runtime_interrupt (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

gboolean
ajul_runtime_get_browsing (AjulRuntime *self)
{
  return self->browsing;
}

void
ajul_runtime_set_browsing (AjulRuntime *self, gboolean browsing)
{
  if (browsing == self->browsing)
    return;

  self->browsing = browsing;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BROWSING]);
}

void
ajul_runtime_hold (AjulRuntime *self)
{
  if (self->n_holds++ > 0)
    return;

  ajul_runtime_interrupt (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HELD]);
}

void
ajul_runtime_release (AjulRuntime *self)
{
  g_return_if_fail (self->n_holds > 0);

  if (--self->n_holds > 0)
    return;

  ajul_runtime_wake (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HELD]);
}

gboolean
ajul_runtime_get_held (AjulRuntime *self)
{
  return self->n_holds > 0;
}

gint64
ajul_runtime_get_time_left_ms (AjulRuntime *self, int seat)
{
  g_return_val_if_fail (seat >= 0 && seat < RULES_MAX_SEATS, -1);

  return ajul_clock_get_left_ms (self->clock, seat);
}

gboolean
ajul_runtime_clock_runs_for (AjulRuntime *self, int seat)
{
  return ajul_clock_runs_for (self->clock, seat);
}

void
ajul_runtime_emit_fault (AjulRuntime *self, int seat, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_FAULT], 0, seat, error);
}

void
ajul_runtime_emit_seat_changed (AjulRuntime *self, int seat)
{
  g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, seat);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-runtime.h"

#include <ajul/ajul.h>
#include <glib/gi18n-lib.h>

#include "game/ajul-clock.h"
#include "game/ajul-dealer.h"
#include "game/ajul-game-private.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-mail.h"
#include "game/ajul-notes.h"
#include "game/ajul-remark.h"
#include "game/ajul-stand-in.h"
#include "rules/notation.h"

typedef enum {
  TURN_NONE,
  TURN_OPEN,
  TURN_ANSWERED, /* `answer` waits for a tick in which the runtime is not held */
  TURN_FAILED,   /* `error` waits for a tick */
  TURN_STALLED,  /* the fault was told, or the answer has gone to the host */
} TurnState;

typedef struct {
  TurnState state;
  guint ticket;
  AjulActor *actor;
  AjulEvent answer;
  AjulSearch *search; /* that found the answer, if a player did */
  GError *error;
} Turn;

struct _AjulRuntime {
  GObject parent_instance;

  AjulGame *game;
  AjulRecord *record; /* the game's */
  AjulMail *mail;
  AjulClock *clock;
  AjulActor *seats[RULES_MAX_SEATS];
  AjulDealer *dealer; /* NULL if the deals come from elsewhere */
  AjulActor *host;    /* NULL at any other */
  Turn turn;

  int input_seat;
  guint n_holds;
  gboolean paused;
  gboolean browsing;
  gboolean is_personal;
};

G_DEFINE_FINAL_TYPE (AjulRuntime, ajul_runtime, G_TYPE_OBJECT)

enum { PROP_INPUT_SEAT = 1, PROP_PAUSED, PROP_BROWSING, PROP_HELD, N_PROPS };
enum { SIGNAL_FAULT, SIGNAL_SEAT_CHANGED, SIGNAL_CLOCKS_SET, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
set (AjulRuntime *self, int *field, int value, guint id)
{
  if (*field != value) {
    *field = value;
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  }
}

/* The turn */

static gboolean
is_waiting (AjulRuntime *self)
{
  return self->n_holds > 0 || self->paused;
}

static gboolean
is_open (AjulRuntime *self, guint ticket)
{
  return self->turn.state == TURN_OPEN && ticket == self->turn.ticket;
}

static gboolean
clock_may_run (AjulRuntime *self)
{
  /* A guest's clock only shows the host's, which runs for seats that are not here too. */
  return !is_waiting (self) && !self->browsing
         && (self->host != NULL || self->turn.state == TURN_OPEN);
}

static gboolean
person_may_move (AjulRuntime *self)
{
  return !is_waiting (self) && self->turn.state == TURN_OPEN
         && AJUL_IS_HUMAN_SEAT (self->turn.actor);
}

/* Stops the clock and the input at once if they may not go on. Only a tick starts them. */
static void
interrupt (AjulRuntime *self)
{
  if (!clock_may_run (self))
    ajul_clock_set_running (self->clock, FALSE);
  if (!person_may_move (self))
    set (self, &self->input_seat, RULES_NO_SEAT, PROP_INPUT_SEAT);
}

/* Ends the open turn. @interrupts: its actor has not answered, and must stop thinking. */
static void
close_turn (AjulRuntime *self, TurnState state, gboolean interrupts)
{
  if (interrupts)
    ajul_mail_post (self->mail, self->turn.actor, AJUL_MESSAGE_CANCEL, NULL);
  ajul_mail_close_turn (self->mail);

  self->turn.state = state;
  ajul_clock_set_running (self->clock, clock_may_run (self));
}

static void
take_answer (AjulRuntime *self, AjulEvent event)
{
  close_turn (self, TURN_ANSWERED, event.timed_out);
  self->turn.answer = event;
}

static void
withdraw_turn (AjulRuntime *self)
{
  if (self->turn.state == TURN_OPEN)
    close_turn (self, TURN_NONE, TRUE);

  self->turn.state = TURN_NONE;
  self->turn.actor = NULL;
  g_clear_object (&self->turn.search);
  g_clear_error (&self->turn.error);
  ajul_mail_wake (self->mail);
  interrupt (self);
}

/* A seat that waits for its player may yet get a person. */
static AjulEnding
find_ending (AjulRuntime *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);
  AjulEnding ending = AJUL_ENDING_AT_ONCE;

  if (self->host != NULL)
    return AJUL_ACTOR_GET_CLASS (self->host)->get_ending (self->host);

  for (int seat = 0; seat < snapshot->position.n_seats; seat++) {
    AjulActor *actor = self->seats[seat];
    AjulEnding own =
      actor != NULL ? AJUL_ACTOR_GET_CLASS (actor)->get_ending (actor) : AJUL_ENDING_ON_REQUEST;

    if (own == AJUL_ENDING_NEVER || !(snapshot->resigned >> seat & 1))
      ending = MAX (ending, own);
  }

  return ending;
}

/* The turns that are nobody's: a deal, the end in its place, or a move for a seat that has
 * resigned. */
static void
take_turn (AjulRuntime *self)
{
  const RulesPosition *position = ajul_game_get_position (self->game);
  AjulEvent event = { AJUL_EVENT_MOVE, ajul_game_get_seat (self->game) };

  if (position->phase == RULES_PHASE_DEAL && find_ending (self) == AJUL_ENDING_AT_ONCE
      && ajul_snapshot_is_stuck (ajul_game_get_snapshot (self->game))) {
    event.kind = AJUL_EVENT_END;
  } else if (position->phase == RULES_PHASE_DEAL) {
    event.kind = AJUL_EVENT_DEAL;
    event.deal = ajul_dealer_deal (self->dealer, self->record);
  } else {
    event.move = ajul_stand_in_move (position);
  }

  take_answer (self, event);
}

static void
offer_turn (AjulRuntime *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);
  int seat = ajul_game_get_seat (self->game);
  gboolean is_nobodys = seat == RULES_NO_SEAT || snapshot->resigned >> seat & 1;
  AjulActor *actor = is_nobodys ? NULL : self->seats[seat];

  if (self->turn.state == TURN_NONE && !self->paused && !ajul_snapshot_is_finished (snapshot)
      && (is_nobodys ? self->dealer != NULL : actor != NULL)
      && (!self->browsing || AJUL_IS_HUMAN_SEAT (actor))) {
    self->turn = (Turn){ TURN_OPEN, ajul_mail_open_turn (self->mail, actor), actor };
    if (is_nobodys)
      take_turn (self);
  }

  ajul_clock_set_running (self->clock, clock_may_run (self));
  set (self, &self->input_seat, person_may_move (self) ? seat : RULES_NO_SEAT, PROP_INPUT_SEAT);
  g_signal_emit (self, signals[SIGNAL_CLOCKS_SET], 0);
}

/* A guest's clock is the host's to keep. */
static void
keep_time (AjulRuntime *self, AjulNode *node)
{
  if (self->host == NULL)
    node->open_turn_ms = ajul_clock_get_spent_ms (self->clock);
}

/* @moved: a move or a loss on time has ended the turn, and has taken its time along. */
static void
stand_at (AjulRuntime *self, AjulNode *node, gboolean browsing, gboolean moved)
{
  AjulNode *left = self->record->current;

  /* Views hear that the input has ended only after they have seen the move that ended it. */
  g_object_freeze_notify (G_OBJECT (self));
  set (self, &self->browsing, browsing, PROP_BROWSING);
  withdraw_turn (self);

  if (node != left) {
    if (moved)
      left->open_turn_ms = 0;
    else
      keep_time (self, left);

    ajul_clock_wind (self->clock, node);
    keep_time (self, node);
    ajul_game_set_node (self->game, node);
    ajul_mail_post_to_all (self->mail, AJUL_MESSAGE_SNAPSHOT);
  }

  g_object_thaw_notify (G_OBJECT (self));
}

static void
commit (AjulRuntime *self, AjulEvent event)
{
  AjulNode *node = ajul_node_find (self->record->current, &event);

  event.spent_ms = event.kind == AJUL_EVENT_MOVE ? ajul_clock_get_spent_ms (self->clock) : 0;
  if (self->host != NULL) {
    ajul_mail_post (self->mail, self->host, AJUL_MESSAGE_REQUEST, &event);
    return;
  }

  /* With the clock taken away, as in a review, a move has no time of its own to set it apart. */
  if (node == NULL || node->snapshot->event.timed_out
      || self->record->time_control.kind != AJUL_CLOCK_NONE)
    node = ajul_node_follow (self->record->current, &event);

  if (event.kind == AJUL_EVENT_MOVE && self->turn.search != NULL)
    ajul_remark_keep (node, self->turn.search);
  else if (event.kind == AJUL_EVENT_RESIGN && self->turn.error != NULL
           && event.seat == ajul_game_get_seat (self->game))
    ajul_remark_keep_forfeit (node, self->turn.error);

  /* The line being played is the game, until one is finished: later ones are only analysis. */
  if (!ajul_record_is_finished (self->record))
    ajul_node_promote (node);

  stand_at (self, node, FALSE, event.kind == AJUL_EVENT_MOVE || event.timed_out);
}

static void
settle_turn (AjulRuntime *self)
{
  if (self->turn.state == TURN_FAILED) {
    g_autoptr (GError) error = g_error_copy (self->turn.error);

    self->turn.state = TURN_STALLED;
    g_signal_emit (self, signals[SIGNAL_FAULT], 0, ajul_game_get_seat (self->game), error);
  } else if (self->turn.state == TURN_ANSWERED && !is_waiting (self)) {
    self->turn.state = TURN_STALLED;
    commit (self, self->turn.answer);
  }
}

/* The clock runs only while a turn is open. */
static void
clock_cb (gpointer data)
{
  AjulRuntime *self = data;
  AjulEvent event = { AJUL_EVENT_MOVE, ajul_game_get_seat (self->game), .timed_out = TRUE };

  if (ajul_clock_get_left_ms (self->clock, event.seat) > 0) {
    ajul_runtime_note_time (self);
    return;
  }

  if (self->record->time_control.loses)
    event.kind = AJUL_EVENT_RESIGN;
  else
    event.move = ajul_stand_in_move (ajul_game_get_position (self->game));
  take_answer (self, event);
}

void
ajul_runtime_fail (AjulRuntime *self, guint ticket, const GError *error)
{
  if (!is_open (self, ticket))
    return;

  self->turn.error = g_error_copy (error);
  close_turn (self, TURN_FAILED, FALSE);
}

void
ajul_runtime_answer_move (AjulRuntime *self, guint ticket, RulesMove move)
{
  g_autoptr (GError) error = NULL;
  char text[RULES_MOVE_TEXT_SIZE];

  if (!rules_move_is_well_formed (move))
    error =
      g_error_new_literal (AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE, _("The answer is not a move."));
  else if (rules_check_move (ajul_game_get_position (self->game), move) != RULES_MOVE_LEGAL)
    error = g_error_new (AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE,
                         /* Translators: %s is a move in notation, such as 3A2. */
                         _("The move %s is not legal here."), rules_move_write (move, text));

  if (error != NULL)
    ajul_runtime_fail (self, ticket, error);
  else if (is_open (self, ticket))
    take_answer (self, (AjulEvent){ AJUL_EVENT_MOVE, ajul_game_get_seat (self->game), move });
}

void
ajul_runtime_answer_search (AjulRuntime *self, guint ticket, RulesMove move, AjulSearch *search)
{
  if (is_open (self, ticket))
    g_set_object (&self->turn.search, search);
  ajul_runtime_answer_move (self, ticket, move);
}

gboolean
ajul_runtime_play (AjulRuntime *self, RulesMove move)
{
  if (self->input_seat == RULES_NO_SEAT || !person_may_move (self)
      || rules_check_move (ajul_game_get_position (self->game), move) != RULES_MOVE_LEGAL)
    return FALSE;

  ajul_runtime_answer_move (self, self->turn.ticket, move);

  return TRUE;
}

static void
commit_if_allowed (AjulRuntime *self, AjulEvent event)
{
  if (ajul_snapshot_allows (ajul_game_get_snapshot (self->game), &event))
    commit (self, event);
}

static void
resign (AjulRuntime *self, const AjulOrder *order)
{
  commit_if_allowed (self, (AjulEvent){ AJUL_EVENT_RESIGN, order->seat });
}

void
ajul_runtime_resign (AjulRuntime *self, int seat)
{
  ajul_mail_order (self->mail, (AjulOrder){ resign, .seat = seat });
}

static void
deal (AjulRuntime *self, const AjulOrder *order)
{
  commit_if_allowed (self, order->snapshot->event);
}

void
ajul_runtime_deal (AjulRuntime *self, const RulesDeal *tiles)
{
  AjulSnapshot carrier = { .event = { AJUL_EVENT_DEAL, RULES_NO_SEAT, .deal = *tiles } };

  ajul_mail_order (self->mail, (AjulOrder){ deal, .snapshot = ajul_snapshot_new (&carrier) });
}

gboolean
ajul_runtime_can_end (AjulRuntime *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);

  return (ajul_runtime_find_seats (self, AJUL_TYPE_HUMAN_SEAT) & ~snapshot->resigned) != 0
         && find_ending (self) != AJUL_ENDING_NEVER && ajul_snapshot_is_stuck (snapshot);
}

static void
end (AjulRuntime *self, const AjulOrder *order)
{
  if (find_ending (self) != AJUL_ENDING_NEVER)
    commit_if_allowed (self, (AjulEvent){ AJUL_EVENT_END, RULES_NO_SEAT });
}

void
ajul_runtime_end (AjulRuntime *self)
{
  ajul_mail_order (self->mail, (AjulOrder){ end });
}

void
ajul_runtime_retry (AjulRuntime *self)
{
  if (self->turn.state == TURN_STALLED || self->turn.state == TURN_FAILED)
    withdraw_turn (self);
}

/* The object */

static void
ajul_runtime_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  if (id == PROP_INPUT_SEAT)
    g_value_set_int (value, self->input_seat);
  else if (id == PROP_HELD)
    g_value_set_boolean (value, ajul_runtime_get_held (self));
  else
    g_value_set_boolean (value, id == PROP_PAUSED ? self->paused : self->browsing);
}

static void
ajul_runtime_dispose (GObject *object)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  /* Whoever drops a runtime does not want to hear from it. */
  self->input_seat = RULES_NO_SEAT;
  withdraw_turn (self);
  ajul_mail_close (self->mail);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_object (&self->seats[seat]);

  G_OBJECT_CLASS (ajul_runtime_parent_class)->dispose (object);
}

static void
ajul_runtime_finalize (GObject *object)
{
  AjulRuntime *self = AJUL_RUNTIME (object);

  g_free (self->dealer);
  g_clear_object (&self->host);
  ajul_clock_free (self->clock);
  ajul_mail_free (self->mail);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ajul_runtime_parent_class)->finalize (object);
}

static void
ajul_runtime_class_init (AjulRuntimeClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_runtime_get_property;
  object_class->dispose = ajul_runtime_dispose;
  object_class->finalize = ajul_runtime_finalize;

  properties[PROP_INPUT_SEAT] = g_param_spec_int ("input-seat", NULL, NULL, RULES_NO_SEAT,
                                                  RULES_MAX_SEATS - 1, RULES_NO_SEAT, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_BROWSING] = g_param_spec_boolean ("browsing", NULL, NULL, FALSE, flags);
  properties[PROP_HELD] = g_param_spec_boolean ("held", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_FAULT] = g_signal_new ("fault", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
  signals[SIGNAL_SEAT_CHANGED] = g_signal_new ("seat-changed", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST,
                                               0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_CLOCKS_SET] = g_signal_new ("clocks-set", AJUL_TYPE_RUNTIME, G_SIGNAL_RUN_LAST, 0,
                                             NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_runtime_init (AjulRuntime *self)
{
  self->input_seat = RULES_NO_SEAT;
}

/* @host is NULL but for a guest. */
static AjulRuntime *
create (AjulRecord *record, AjulActor *host)
{
  AjulRuntime *self = g_object_new (AJUL_TYPE_RUNTIME, NULL);

  self->record = record;
  self->game = ajul_game_new (record);
  self->mail = ajul_mail_new (self, self->game, settle_turn, offer_turn);
  self->clock = ajul_clock_new (&record->time_control, host == NULL ? clock_cb : NULL, self);
  ajul_clock_wind (self->clock, record->current);
  g_set_object (&self->host, host);
  ajul_mail_add_actor (self->mail, host);

  for (int seat = 0; host == NULL && seat < ajul_record_get_n_seats (record); seat++) {
    self->seats[seat] = record->players[seat] == NULL ? ajul_human_seat_new () : NULL;
    ajul_mail_add_actor (self->mail, self->seats[seat]);
  }

  return self;
}

AjulRuntime *
ajul_runtime_new (AjulRecord *record)
{
  AjulRuntime *self = create (record, NULL);

  self->dealer = ajul_dealer_new (NULL);
  ajul_dealer_offer_seed (self->dealer, record);

  return self;
}

AjulRuntime *
ajul_runtime_new_with_deals (AjulRecord *record, const AjulRecord *model)
{
  AjulRuntime *self = create (record, NULL);

  self->dealer = ajul_dealer_new (model->current);
  record->has_seed = model->has_seed;
  record->seed = model->seed;

  return self;
}

AjulRuntime *
ajul_runtime_new_without_dealer (AjulRecord *record)
{
  return create (record, NULL);
}

AjulRuntime *
ajul_runtime_new_guest (AjulRecord *record, AjulActor *host)
{
  return create (record, host);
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

static void
find_you (AjulRuntime *self)
{
  guint people = ajul_runtime_find_seats (self, AJUL_TYPE_HUMAN_SEAT);

  self->record->you = self->is_personal && __builtin_popcount (people) == 1 ? people : 0;
}

void
ajul_runtime_address_person (AjulRuntime *self)
{
  self->is_personal = TRUE;

  /* In a review, every seat is a person's, but the copy of the record knows who played. */
  if (self->record->you != 0)
    return;

  find_you (self);
  if (self->record->you != 0)
    g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, __builtin_ctz (self->record->you));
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
    if (seat == ajul_game_get_seat (self->game))
      withdraw_turn (self);

    ajul_mail_add_actor (self->mail, actor);
    ajul_mail_remove_actor (self->mail, self->seats[seat]);
    g_set_object (&self->seats[seat], actor);
  }

  find_you (self);
  ajul_game_set_player (self->game, seat, name, player);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, seat);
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

guint
ajul_runtime_find_seats (AjulRuntime *self, GType type)
{
  guint seats = 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    seats |= G_TYPE_CHECK_INSTANCE_TYPE (self->seats[seat], type) << seat;

  return seats;
}

void
ajul_runtime_set_remote (AjulRuntime *self, guint seats)
{
  seats &= (1U << ajul_record_get_n_seats (self->record)) - 1;
  if (seats != self->record->remote) {
    self->record->remote = seats;
    ajul_game_notify_record (self->game);
  }
}

void
ajul_runtime_set_note (AjulRuntime *self, AjulNode *node, const char *text)
{
  ajul_record_set_note (self->record, node, text);
  ajul_game_notify_record (self->game);
}

void
ajul_runtime_add_spectator (AjulRuntime *self, AjulActor *actor)
{
  ajul_mail_add_actor (self->mail, actor);
}

int
ajul_runtime_get_input_seat (AjulRuntime *self)
{
  return self->input_seat;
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
  if (self->turn.state == TURN_OPEN)
    withdraw_turn (self);

  ajul_mail_wake (self->mail);
  interrupt (self);
  ajul_runtime_note_time (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

gboolean
ajul_runtime_get_browsing (AjulRuntime *self)
{
  return self->browsing;
}

void
ajul_runtime_hold (AjulRuntime *self)
{
  if (self->n_holds++ > 0)
    return;

  interrupt (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HELD]);
}

void
ajul_runtime_release (AjulRuntime *self)
{
  g_return_if_fail (self->n_holds > 0);

  if (--self->n_holds > 0)
    return;

  ajul_mail_wake (self->mail);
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
ajul_runtime_note_time (AjulRuntime *self)
{
  guint32 before = ajul_record_get_open_turn_ms (self->record);

  keep_time (self, self->record->current);
  if (ajul_record_get_open_turn_ms (self->record) != before)
    ajul_game_notify_record (self->game);
}

/* Time travel */

static void
arrive (AjulRuntime *self, const AjulOrder *order)
{
  stand_at (self, order->node, TRUE, FALSE);
}

void
ajul_runtime_go_to (AjulRuntime *self, AjulNode *node)
{
  if (self->host != NULL)
    return;

  ajul_mail_order (self->mail, (AjulOrder){ arrive, .node = node });
  withdraw_turn (self);
}

static void
play_on (AjulRuntime *self, const AjulOrder *order)
{
  set (self, &self->browsing, FALSE, PROP_BROWSING);
}

void
ajul_runtime_play_on (AjulRuntime *self)
{
  ajul_mail_order (self->mail, (AjulOrder){ play_on });
}

static void
play_move (AjulRuntime *self, const AjulOrder *order)
{
  commit_if_allowed (self, (AjulEvent){ AJUL_EVENT_MOVE, ajul_game_get_seat (self->game),
                                        (RulesMove) order->number });
}

void
ajul_runtime_play_on_arrival (AjulRuntime *self, RulesMove move)
{
  ajul_mail_order (self->mail, (AjulOrder){ play_move, .number = move });
}

/* How a guest's runtime follows the host's */

static void
append (AjulRuntime *self, const AjulOrder *order)
{
  stand_at (self, ajul_node_append (self->record->current, order->snapshot), FALSE, FALSE);
}

void
ajul_runtime_mirror (AjulRuntime *self, const AjulSnapshot *snapshot)
{
  ajul_mail_order (self->mail, (AjulOrder){ append, .snapshot = ajul_snapshot_ref (snapshot) });
}

static void
go_back (AjulRuntime *self, const AjulOrder *order)
{
  AjulNode *node = ajul_game_get_node (self->game);

  while (node->depth > order->number)
    node = node->parent;

  ajul_game_cut (self->game, node);
  stand_at (self, node, FALSE, FALSE);
}

void
ajul_runtime_mirror_back (AjulRuntime *self, guint depth)
{
  ajul_mail_order (self->mail, (AjulOrder){ go_back, .number = depth });
}

static void
take_headers (AjulRuntime *self, const AjulOrder *order)
{
  ajul_game_set_headers (self->game, order->record);

  for (int seat = 0; seat < ajul_game_get_position (self->game)->n_seats; seat++)
    g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, seat);
}

void
ajul_runtime_mirror_headers (AjulRuntime *self, const AjulRecord *from)
{
  ajul_mail_order (self->mail, (AjulOrder){ take_headers, .record = ajul_record_copy (from) });
}

static void
set_time_left (AjulRuntime *self, const AjulOrder *order)
{
  ajul_clock_set_left_ms (self->clock, order->seat, order->number);
}

void
ajul_runtime_set_time_left_ms (AjulRuntime *self, int seat, gint64 left_ms)
{
  g_return_if_fail (seat >= 0 && seat < RULES_MAX_SEATS);

  ajul_mail_order (self->mail, (AjulOrder){ set_time_left, .seat = seat, .number = left_ms });
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/guest/ajul-guest.h"

#include "base/ajul-work.h"
#include "game/ajul-human-seat.h"
#include "net/guest/ajul-seat-token.h"
#include "net/link/ajul-caller.h"
#include "net/link/ajul-dial.h"
#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-transcript.h"

enum {
  FIRST_RETRY_MS = 50,
  LAST_RETRY_MS = 2000,
  WELCOME_MS = 20000,
};

typedef enum {
  KNOCK_NONE, /* the guest has the invitation's secret */
  KNOCK_SENT,
  KNOCK_COMMITTED,
  KNOCK_WAITING,
} KnockState;

struct _AjulGuest {
  AjulActor parent_instance;

  AjulName name;
  AjulName alias;
  AjulActor *player;

  /* The connection. */
  AjulInvitation *invitation;
  AjulSeatToken *token;
  AjulLink *link;
  guint version; /* the one spoken: the latest, unless the host has just refused it */
  gboolean with_old_guest;
  AjulTranscript transcript;
  GCancellable *cancellable; /* cancelled when all has ended */
  gboolean reached;          /* the host has answered before, so it is worth trying again */
  gint64 lost_at;
  const char *obstacle;
  guint retry_ms;
  guint timer;

  KnockState knock;
  AjulDigest commitment;
  AjulSecret nonce;
  char *code;

  /* The runtime that mirrors the host's. */
  AjulRuntime *runtime;
  GPtrArray *mirrored; /* the snapshots that it was given */
  int seat;
  AjulSeatState states[RULES_MAX_SEATS];
  AjulGuestMessage move; /* the last one asked for, to be sent again after a cut */
  gboolean resigning;
  const AjulSnapshot *shown;
};

G_DEFINE_FINAL_TYPE (AjulGuest, ajul_guest, AJUL_TYPE_ACTOR)

enum {
  SIGNAL_JOINED,
  SIGNAL_CHANGED,
  SIGNAL_ENDED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void dial (gpointer user_data);

static void
send_message (AjulGuest *self, const AjulGuestMessage *message)
{
  ajul_link_send (self->link, ajul_guest_message_write (message));
}

/* The runtime follows the host's, and what its seat wants is passed on. */

static void
send_resignation (AjulGuest *self)
{
  send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_RESIGN, .seat = self->seat });
}

static gboolean
is_latest (AjulGuest *self, const AjulSnapshot *snapshot)
{
  return snapshot == self->mirrored->pdata[self->mirrored->len - 1];
}

/* The host's clock waits for this, so that animations here cost no time. */
static void
report_shown (AjulGuest *self)
{
  AjulGame *game = ajul_runtime_get_game (self->runtime);
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (game);

  if (self->seat == RULES_NO_SEAT || ajul_game_get_seat (game) != self->seat
      || ajul_game_get_record (game)->time_control.kind == AJUL_CLOCK_NONE)
    return;
  if (ajul_runtime_get_held (self->runtime) || self->shown == snapshot
      || !is_latest (self, snapshot) || !ajul_guest_is_connected (self))
    return;

  self->shown = snapshot;
  send_message (self,
                &(AjulGuestMessage){ .kind = AJUL_GUEST_SHOWN, .step = self->mirrored->len - 1 });
}

static void
request (AjulGuest *self, const AjulMessage *message)
{
  if (message->event.kind == AJUL_EVENT_END && ajul_guest_is_connected (self))
    send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_END });
  if (message->event.kind == AJUL_EVENT_END || message->event.seat != self->seat)
    return;

  if (message->event.kind == AJUL_EVENT_RESIGN) {
    self->resigning = TRUE;
    if (ajul_guest_is_connected (self))
      send_resignation (self);
  } else if (is_latest (self, message->snapshot)) {
    self->move = (AjulGuestMessage){ .kind = AJUL_GUEST_MOVE,
                                     .step = self->mirrored->len - 1,
                                     .seat = self->seat,
                                     .move = message->event.move };
    if (ajul_guest_is_connected (self))
      send_message (self, &self->move);
  }
}

static void
ajul_guest_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulGuest *self = AJUL_GUEST (actor);

  if (message->kind == AJUL_MESSAGE_REQUEST) {
    request (self, message);
  } else if (message->kind == AJUL_MESSAGE_SNAPSHOT) {
    report_shown (self);
  } else if (message->kind == AJUL_MESSAGE_LEAVE) {
    g_signal_handlers_disconnect_by_data (runtime, self);
    self->runtime = NULL;
    ajul_guest_leave (self);
  }
}

static AjulEnding
ajul_guest_get_ending (AjulActor *actor)
{
  AjulGuest *self = AJUL_GUEST (actor);

  return self->version == AJUL_WIRE_CLASSIC || self->with_old_guest ? AJUL_ENDING_NEVER
                                                                    : AJUL_ENDING_ON_REQUEST;
}

/* The last step waits for the record, so that whoever sees the game end has all of it. */
static guint
count_steps (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  gboolean waits = line->len > 1 && self->transcript.record == NULL
                   && ajul_snapshot_is_finished (line->pdata[line->len - 1]);

  return line->len - (waits ? 1 : 0);
}

static void
mirror_seats (AjulGuest *self)
{
  const AjulHostMessage *report = &self->transcript.seats;
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));

  for (int seat = 0; seat < report->n_seats; seat++) {
    const char *name = ajul_name_get_text (&report->seats[seat].name);

    self->states[seat] = report->seats[seat].state;
    if (record->time_control.kind != AJUL_CLOCK_NONE)
      ajul_runtime_set_time_left_ms (self->runtime, seat, report->seats[seat].time_left_ms);
    if (g_strcmp0 (name, record->names[seat]) != 0)
      ajul_runtime_set_seat (self->runtime, seat, ajul_runtime_get_seat (self->runtime, seat), name,
                             NULL);
  }

  ajul_runtime_set_paused (self->runtime, report->paused && self->transcript.record == NULL);
}

/* Brings the runtime up to the transcript. */
static void
mirror (AjulGuest *self)
{
  if (self->transcript.record != NULL)
    ajul_runtime_mirror_headers (self->runtime, self->transcript.record);

  for (guint step = self->mirrored->len; step < count_steps (self); step++) {
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (self->transcript.line->pdata[step]));
    ajul_runtime_mirror (self->runtime, self->mirrored->pdata[step]);
    self->move.move = RULES_NO_MOVE;
  }

  mirror_seats (self);
}

static AjulRuntime *
start_runtime (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  AjulRecord *record = ajul_record_new (&((AjulSnapshot *) line->pdata[0])->position);

  record->time_control = self->transcript.welcome.time_control;
  g_ptr_array_add (self->mirrored, ajul_snapshot_ref (record->root->snapshot));
  for (guint step = 1; step < count_steps (self); step++) {
    record->current = ajul_node_append (record->current, line->pdata[step]);
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (line->pdata[step]));
  }

  self->seat = self->transcript.welcome.seat;
  self->runtime = ajul_runtime_new_guest (record, AJUL_ACTOR (self));
  if (self->seat != RULES_NO_SEAT)
    ajul_runtime_set_seat (self->runtime, self->seat, self->player, NULL, NULL);
  g_signal_connect_swapped (self->runtime, "notify::held", G_CALLBACK (report_shown), self);
  mirror_seats (self);

  return self->runtime;
}

/* FALSE if a transcript that has caught up again tells of another game or seat. */
static gboolean
rejoin (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  guint n_same = 0;

  while (n_same < MIN (line->len, self->mirrored->len)
         && ajul_state_same_snapshot (line->pdata[n_same], self->mirrored->pdata[n_same]))
    n_same++;
  if (n_same == 0 || self->transcript.welcome.seat != self->seat)
    return FALSE;

  /* A host that was killed may have lost the last steps. */
  if (n_same < self->mirrored->len) {
    g_ptr_array_set_size (self->mirrored, (int) n_same);
    ajul_runtime_mirror_back (self->runtime, n_same - 1);
    self->move.move = RULES_NO_MOVE;
  }

  self->shown = NULL;
  mirror (self);
  report_shown (self);
  if (self->move.move != RULES_NO_MOVE)
    send_message (self, &self->move);
  if (self->resigning)
    send_resignation (self);

  return TRUE;
}

/* The connection. */

static void
hang_up (AjulGuest *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  ajul_link_clear (&self->link, self);
  g_clear_pointer (&self->code, g_free);
  self->transcript.caught_up = FALSE;
}

void
ajul_guest_leave (AjulGuest *self)
{
  g_cancellable_cancel (self->cancellable);
  hang_up (self);
  g_clear_pointer (&self->token, ajul_seat_token_free);
}

static void
end (AjulGuest *unowned, const GError *error)
{
  g_autoptr (AjulGuest) self = g_object_ref (unowned);

  if (ajul_guest_has_ended (self))
    return;

  ajul_guest_leave (self);
  g_signal_emit (self, signals[SIGNAL_ENDED], 0, self->transcript.record == NULL ? error : NULL);
}

static void
lose_link (AjulGuest *self, const GError *error)
{
  gint64 now = g_get_monotonic_time ();
  gint64 patience = self->runtime != NULL ? AJUL_RECONNECT_MINUTES * G_TIME_SPAN_MINUTE
                                          : WELCOME_MS * G_TIME_SPAN_MILLISECOND;

  if (self->lost_at == 0)
    self->lost_at = now;

  self->obstacle = ajul_net_error_is_of_relay (error) ? g_intern_string (error->message) : NULL;
  if (!self->reached || self->transcript.record != NULL || now - self->lost_at > patience
      || !(self->obstacle != NULL
           || g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_UNREACHABLE))) {
    end (self, error);
    return;
  }

  /* At odd intervals, so that a crowd that was cut off together does not come back together. */
  hang_up (self);
  self->version = AJUL_WIRE_VERSION;
  self->with_old_guest = FALSE;
  self->retry_ms = CLAMP (2 * self->retry_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
  self->timer =
    g_timeout_add_once ((guint) (self->retry_ms * g_random_double_range (0.5, 1)), dial, self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
overdue_cb (gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  ajul_net_error_lost (&error);
  lose_link (user_data, error);
}

/* Pings alone would keep a guest waiting for ever at a host that does not answer. */
static void
set_deadline (AjulGuest *self, guint ms)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (ms, overdue_cb, self);
}

static void
introduce (AjulGuest *self, AjulGuestMessageKind kind)
{
  AjulGuestMessage message = {
    .kind = kind,
    .version = self->version,
    .watch = self->player == NULL,
    .name = self->alias,
    .seat = self->seat,
    .secret = self->invitation->secret,
    .is_computer = self->player != NULL && !AJUL_IS_HUMAN_SEAT (self->player),
  };

  if (self->token != NULL)
    message.token = ajul_seat_token_get_secret (self->token);

  ajul_transcript_clear (&self->transcript);
  send_message (self, &message);
  set_deadline (self, WELCOME_MS);
}

static void
token_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (AjulSeatToken) token = ajul_work_finish (result, NULL);
  AjulGuest *self = user_data;

  if (token == NULL || self->token != NULL)
    return;

  self->token = g_steal_pointer (&token);
  if (self->link != NULL)
    introduce (self, AJUL_GUEST_HELLO);
}

static void
say_hello (AjulGuest *self)
{
  self->reached = TRUE;

  if (self->player != NULL && self->token == NULL)
    ajul_seat_token_claim_async (&self->invitation->pin, self->name.text, self->cancellable,
                                 token_cb, self);
  else
    introduce (self, AJUL_GUEST_HELLO);
}

static gboolean
follow_knock (AjulGuest *self, const AjulHostMessage *message)
{
  AjulDigest digest = ajul_digest_of (&message->secret, sizeof message->secret);

  if (message->kind == AJUL_HOST_COMMIT && self->knock == KNOCK_SENT) {
    self->knock = KNOCK_COMMITTED;
    self->commitment = message->digest;
    self->nonce = ajul_secret_random ();
    send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_NONCE, .secret = self->nonce });
  } else if (message->kind == AJUL_HOST_REVEAL && self->knock == KNOCK_COMMITTED
             && ajul_digest_equal (&digest, &self->commitment)) {
    self->knock = KNOCK_WAITING;
    self->code = ajul_check_code (&self->invitation->pin, &message->secret, &self->nonce);
    set_deadline (self, AJUL_KNOCK_SECONDS * 1000 + WELCOME_MS);
  } else if (message->kind == AJUL_HOST_APPROVE && self->knock == KNOCK_WAITING) {
    self->knock = KNOCK_NONE;
    self->invitation->secret = message->secret;
    g_clear_pointer (&self->code, g_free);
    say_hello (self);
  } else {
    return FALSE;
  }

  return TRUE;
}

static gboolean
arrive (AjulGuest *self)
{
  g_autoptr (AjulRuntime) runtime = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->lost_at = 0;
  self->retry_ms = 0;

  if (self->runtime != NULL)
    return rejoin (self);
  if ((self->transcript.welcome.seat == RULES_NO_SEAT) != (self->player == NULL))
    return FALSE;

  runtime = start_runtime (self);
  g_signal_emit (self, signals[SIGNAL_JOINED], 0, runtime);

  return TRUE;
}

static gboolean
follow_game (AjulGuest *self, const AjulHostMessage *message)
{
  gboolean was_caught_up = self->transcript.caught_up;

  if (!ajul_transcript_add (&self->transcript, message))
    return FALSE;

  if (message->kind == AJUL_HOST_STATE)
    ajul_link_excuse (self->link);
  if (message->kind == AJUL_HOST_WELCOME)
    set_deadline (self, WELCOME_MS);
  if (!self->transcript.caught_up)
    return TRUE;
  if (!was_caught_up)
    return arrive (self);

  mirror (self);

  return TRUE;
}

static void
message_cb (AjulGuest *unowned, GBytes *bytes)
{
  g_autoptr (AjulGuest) self = g_object_ref (unowned);
  g_autoptr (GError) error = NULL;
  AjulHostMessage message;
  gboolean is_whole = ajul_host_message_read (&message, bytes);

  self->with_old_guest |= is_whole && message.kind == AJUL_HOST_OLD_GUEST;
  if (is_whole && (message.kind == AJUL_HOST_OLD_GUEST || ajul_host_message_is_optional (&message)))
    return;

  if (is_whole && message.kind == AJUL_HOST_REFUSE && message.version == AJUL_WIRE_CLASSIC
      && message.refusal == AJUL_REFUSAL_VERSION && self->version != AJUL_WIRE_CLASSIC
      && self->knock <= KNOCK_SENT && self->transcript.line == NULL) {
    hang_up (self);
    self->version = AJUL_WIRE_CLASSIC;
    dial (self);
    return;
  }

  if (is_whole && message.kind == AJUL_HOST_REFUSE) {
    ajul_net_error_refused (&error, &message);
    /* A token that opens nothing would be tried before one that does. */
    if (self->token != NULL && error->code == AJUL_NET_ERROR_NO_SEAT)
      ajul_seat_token_delete (self->token);
  } else if (!is_whole
             || !(self->knock != KNOCK_NONE ? follow_knock (self, &message)
                                            : follow_game (self, &message))) {
    ajul_net_error_garbled (&error);
  }

  if (error != NULL)
    end (self, error);
  else if (message.kind != AJUL_HOST_STATE && message.kind != AJUL_HOST_WELCOME
           && !ajul_guest_has_ended (self))
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  AjulLink *link = ajul_dial_finish (result, &error);
  AjulGuest *self = user_data;

  if (link == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      lose_link (self, error);
    return;
  }

  self->link = link;
  g_signal_connect_swapped (link, "message", G_CALLBACK (message_cb), self);
  g_signal_connect_swapped (link, "closed", G_CALLBACK (lose_link), self);

  if (self->knock == KNOCK_NONE) {
    say_hello (self);
  } else {
    self->invitation->pin = ajul_link_get_pin (link);
    introduce (self, AJUL_GUEST_KNOCK);
  }
}

static void
dial (gpointer user_data)
{
  AjulGuest *self = user_data;

  self->timer = 0;
  ajul_dial_async (self->invitation, self->knock == KNOCK_NONE, self->cancellable, dialled_cb,
                   self);
}

static void
ajul_guest_finalize (GObject *object)
{
  AjulGuest *self = AJUL_GUEST (object);

  ajul_guest_leave (self);
  ajul_transcript_clear (&self->transcript);
  g_clear_pointer (&self->invitation, ajul_invitation_free);
  g_clear_object (&self->player);
  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->mirrored);

  G_OBJECT_CLASS (ajul_guest_parent_class)->finalize (object);
}

static void
ajul_guest_class_init (AjulGuestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_guest_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_guest_receive;
  AJUL_ACTOR_CLASS (klass)->get_ending = ajul_guest_get_ending;

  signals[SIGNAL_JOINED] = g_signal_new ("joined", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, AJUL_TYPE_RUNTIME);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ENDED] = g_signal_new ("ended", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ajul_guest_init (AjulGuest *self)
{
  self->cancellable = g_cancellable_new ();
  self->mirrored = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_snapshot_unref);
  self->seat = RULES_NO_SEAT;
  self->version = AJUL_WIRE_VERSION;
}

AjulGuest *
ajul_guest_new (const char *name, AjulActor *player)
{
  AjulGuest *self = g_object_new (AJUL_TYPE_GUEST, NULL);

  self->name = ajul_name_from_text (name);
  self->alias = self->name;
  g_set_object (&self->player, player);

  return self;
}

void
ajul_guest_set_alias (AjulGuest *self, const char *alias)
{
  self->alias = ajul_name_from_text (alias);
}

void
ajul_guest_join (AjulGuest *self, const AjulInvitation *invitation)
{
  g_return_if_fail (self->invitation == NULL);

  self->invitation = ajul_invitation_copy (invitation);
  dial (self);
}

void
ajul_guest_knock (AjulGuest *self, const char *const *hosts, guint16 port)
{
  self->knock = KNOCK_SENT;
  ajul_guest_join (self, &(AjulInvitation){ (GStrv) hosts, port });
}

void
ajul_guest_finish (AjulGuest *self)
{
  g_return_if_fail (self->transcript.record != NULL);

  if (self->token != NULL)
    ajul_seat_token_delete (self->token);

  if (self->link != NULL) {
    send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_DONE });
    ajul_link_finish (self->link);
  }
}

const char *
ajul_guest_get_check_code (AjulGuest *self)
{
  return self->code;
}

gboolean
ajul_guest_is_connected (AjulGuest *self)
{
  return self->transcript.caught_up;
}

const char *
ajul_guest_get_obstacle (AjulGuest *self)
{
  return self->obstacle;
}

gboolean
ajul_guest_has_ended (AjulGuest *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

int
ajul_guest_get_seat (AjulGuest *self)
{
  return self->seat;
}

AjulSeatState
ajul_guest_get_seat_state (AjulGuest *self, int seat)
{
  return self->states[seat];
}

const AjulRecord *
ajul_guest_get_record (AjulGuest *self)
{
  return self->transcript.record;
}

const char *
ajul_guest_guess_name (void)
{
  const char *name = g_get_real_name ();

  /* That is GLib's word for none, in every language. */
  return *name == '\0' || g_str_equal (name, "Unknown") ? g_get_user_name () : name;
}

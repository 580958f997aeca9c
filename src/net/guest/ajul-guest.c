/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/guest/ajul-guest.h"

#include "base/ajul-work.h"
#include "game/ajul-human-seat.h"
#include "net/guest/ajul-seat-token.h"
#include "net/link/ajul-caller.h"
#include "net/link/ajul-dial.h"
#include "net/wire/ajul-net-error.h"

enum {
  FIRST_RETRY_MS = 50,
  LAST_RETRY_MS = 2000,
  WELCOME_MS = 20000,
  INTERVAL_PATIENCE_MINUTES = 1, /* between two games */
};

typedef enum {
  KNOCK_NONE, /* the guest has the invitation's secret */
  KNOCK_SENT,
  KNOCK_COMMITTED,
  KNOCK_WAITING,
} KnockState;

struct _AjulGuest {
  GObject parent_instance;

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

  AjulMirror *mirror;
  guint mirrored_game;
  gboolean is_finished; /* its record is safe here */

  /* The company. */
  guint game; /* the number that the host has given on this connection, or 0 */
  gboolean attends;
  gboolean stays;
  gboolean host_stays;
};

G_DEFINE_FINAL_TYPE (AjulGuest, ajul_guest, G_TYPE_OBJECT)

enum {
  SIGNAL_JOINED,
  SIGNAL_NEXT,
  SIGNAL_HEARD,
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

static gboolean
has_record (AjulGuest *self)
{
  return self->mirror != NULL && ajul_mirror_get_record (self->mirror) != NULL;
}

static void
hang_up (AjulGuest *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  ajul_link_clear (&self->link, self);
  g_clear_pointer (&self->code, g_free);
  self->game = 0;
  if (self->mirror != NULL)
    ajul_mirror_disconnect (self->mirror);
}

static void
say_farewell (AjulGuest *self)
{
  if (self->token != NULL)
    ajul_seat_token_delete (self->token);
  g_clear_pointer (&self->token, ajul_seat_token_free);

  if (ajul_guest_is_connected (self)) {
    send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_DONE });
    ajul_link_finish (self->link);
  }
}

/* Hangs up without a signal. The seat stays this guest's. */
static void
leave (AjulGuest *self)
{
  if (self->is_finished)
    say_farewell (self);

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

  leave (self);
  g_signal_emit (self, signals[SIGNAL_ENDED], 0, has_record (self) ? NULL : error);
}

static void
part_if_done (AjulGuest *self)
{
  if (!self->is_finished || ajul_guest_is_staying (self))
    return;

  if (ajul_guest_is_connected (self))
    say_farewell (self);
  else
    end (self, NULL);
}

static gint64
get_patience (AjulGuest *self)
{
  if (self->mirror == NULL)
    return WELCOME_MS * G_TIME_SPAN_MILLISECOND;

  return (has_record (self) ? INTERVAL_PATIENCE_MINUTES : AJUL_RECONNECT_MINUTES)
         * G_TIME_SPAN_MINUTE;
}

static void
lose_link (AjulGuest *self, const GError *error)
{
  gint64 now = g_get_monotonic_time ();

  if (self->lost_at == 0)
    self->lost_at = now;

  self->obstacle = ajul_net_error_is_of_relay (error) ? g_intern_string (error->message) : NULL;
  if (!self->reached || (has_record (self) && !ajul_guest_is_staying (self))
      || now - self->lost_at > get_patience (self)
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
    .seat = self->mirror != NULL ? ajul_mirror_get_seat (self->mirror) : RULES_NO_SEAT,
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

static void
update_ending (AjulGuest *self)
{
  if (self->mirror != NULL)
    ajul_mirror_set_ending (self->mirror, self->version == AJUL_WIRE_CLASSIC || self->with_old_guest
                                            ? AJUL_ENDING_NEVER
                                            : AJUL_ENDING_ON_REQUEST);
}

static void
drop_mirror (AjulGuest *self)
{
  if (self->mirror == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->mirror, self);
  ajul_mirror_disconnect (self->mirror);
  g_clear_object (&self->mirror);
}

static gboolean
arrive (AjulGuest *self)
{
  g_autoptr (AjulRuntime) runtime = NULL;
  guint signal_id = signals[self->mirror == NULL ? SIGNAL_JOINED : SIGNAL_NEXT];
  guint game = self->game != 0 ? self->game : MAX (self->mirrored_game, 1);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->lost_at = 0;
  self->retry_ms = 0;

  if ((self->transcript.welcome.seat == RULES_NO_SEAT) != (self->player == NULL))
    return FALSE;

  if (self->mirror == NULL || game != self->mirrored_game) {
    drop_mirror (self);
    self->mirror = ajul_mirror_new (&self->transcript, self->player, &runtime);
    self->mirrored_game = game;
    self->is_finished = FALSE;
    g_signal_connect_swapped (self->mirror, "left", G_CALLBACK (leave), self);
  }

  update_ending (self);
  if (!ajul_mirror_connect (self->mirror, &self->transcript, self->link))
    return FALSE;
  if (runtime != NULL)
    g_signal_emit (self, signal_id, 0, runtime);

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

  ajul_mirror_follow (self->mirror, &self->transcript);

  return TRUE;
}

static void
send_attendance (AjulGuest *self)
{
  if (self->attends)
    ajul_guest_tell (self,
                     &(AjulCompanyMessage){ .kind = AJUL_COMPANY_ATTEND, .stays = self->stays });
}

static void
take_game (AjulGuest *self, const AjulCompanyMessage *message)
{
  g_autoptr (GError) error = NULL;
  gboolean is_first = self->game == 0;

  /* Whoever came for one game has missed its end. */
  if (self->mirror != NULL && message->number != self->mirrored_game && !self->stays) {
    ajul_net_error_refused (
      &error, &(AjulHostMessage){ .version = self->version, .refusal = AJUL_REFUSAL_CLOSED });
    end (self, error);
    return;
  }

  if (message->number != self->game)
    ajul_transcript_clear (&self->transcript);
  self->game = message->number;
  self->host_stays = message->stays;
  if (is_first)
    send_attendance (self);
  part_if_done (self);
}

static void
hear (AjulGuest *self, GBytes *bytes)
{
  AjulCompanyMessage message;

  if (self->knock != KNOCK_NONE || !ajul_company_message_read (&message, bytes))
    return;

  if (message.kind == AJUL_COMPANY_GAME)
    take_game (self, &message);
  else
    g_signal_emit (self, signals[SIGNAL_HEARD], 0, &message);
}

static void
message_cb (AjulGuest *unowned, GBytes *bytes)
{
  g_autoptr (AjulGuest) self = g_object_ref (unowned);
  g_autoptr (GError) error = NULL;
  AjulHostMessage message;
  gboolean is_whole = ajul_host_message_read (&message, bytes);

  if (is_whole && message.kind == AJUL_HOST_OLD_GUEST) {
    self->with_old_guest = TRUE;
    update_ending (self);
    return;
  }

  if (is_whole && ajul_host_message_is_optional (&message)) {
    hear (self, bytes);
    return;
  }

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

  leave (self);
  ajul_transcript_clear (&self->transcript);
  g_clear_pointer (&self->invitation, ajul_invitation_free);
  g_clear_object (&self->player);
  g_object_unref (self->cancellable);
  drop_mirror (self);

  G_OBJECT_CLASS (ajul_guest_parent_class)->finalize (object);
}

static void
ajul_guest_class_init (AjulGuestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_guest_finalize;

  signals[SIGNAL_JOINED] = g_signal_new ("joined", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, AJUL_TYPE_RUNTIME);
  signals[SIGNAL_NEXT] = g_signal_new ("next", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, AJUL_TYPE_RUNTIME);
  signals[SIGNAL_HEARD] = g_signal_new ("heard", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ENDED] = g_signal_new ("ended", AJUL_TYPE_GUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ajul_guest_init (AjulGuest *self)
{
  self->cancellable = g_cancellable_new ();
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
ajul_guest_attend (AjulGuest *self, gboolean stays)
{
  self->attends = TRUE;
  self->stays = stays;
  send_attendance (self);
}

void
ajul_guest_tell (AjulGuest *self, const AjulCompanyMessage *message)
{
  if (self->game != 0)
    ajul_link_send (self->link, ajul_company_message_write (message));
}

void
ajul_guest_finish (AjulGuest *self)
{
  g_return_if_fail (has_record (self));

  self->is_finished = TRUE;
  part_if_done (self);
}

gboolean
ajul_guest_part (AjulGuest *self)
{
  self->stays = FALSE;
  part_if_done (self);

  return self->is_finished;
}

const char *
ajul_guest_get_check_code (AjulGuest *self)
{
  return self->code;
}

gboolean
ajul_guest_is_connected (AjulGuest *self)
{
  return self->mirror != NULL && ajul_mirror_is_connected (self->mirror);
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

AjulMirror *
ajul_guest_get_mirror (AjulGuest *self)
{
  return self->mirror;
}

gboolean
ajul_guest_is_staying (AjulGuest *self)
{
  return self->stays && self->host_stays;
}

const char *
ajul_guest_guess_name (void)
{
  const char *name = g_get_real_name ();

  /* That is GLib's word for none, in every language. */
  return *name == '\0' || g_str_equal (name, "Unknown") ? g_get_user_name () : name;
}

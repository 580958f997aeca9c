/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-caller.h"

typedef enum {
  CALLER_NEW,
  CALLER_COMMITTED, /* it has the digest of our nonce, and owes its own */
  CALLER_KNOCKING,
  CALLER_APPROVED,
  CALLER_DONE,
} CallerState;

struct _AjulCaller {
  GObject parent_instance;

  AjulLink *link;
  CallerState state;
  guint deadline;
  const AjulInvitation *invitation;
  AjulSecret nonce;
  AjulGuestMessage knock;
  char *code;
};

G_DEFINE_FINAL_TYPE (AjulCaller, ajul_caller, G_TYPE_OBJECT)

enum {
  SIGNAL_KNOCKING,
  SIGNAL_ADMITTED,
  SIGNAL_GONE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
hang_up (AjulCaller *self)
{
  self->state = CALLER_DONE;
  g_clear_handle_id (&self->deadline, g_source_remove);
  if (self->link != NULL)
    ajul_link_close (self->link);
  ajul_link_clear (&self->link, self);
}

static void
leave (AjulCaller *self)
{
  hang_up (self);
  g_signal_emit (self, signals[SIGNAL_GONE], 0);
}

static void
deadline_cb (gpointer user_data)
{
  AjulCaller *self = user_data;

  self->deadline = 0;
  if (self->state == CALLER_KNOCKING)
    ajul_caller_refuse (self, AJUL_REFUSAL_DECLINED);
  else
    leave (self);
}

static void
enter_state (AjulCaller *self, CallerState state)
{
  guint seconds = state == CALLER_KNOCKING ? AJUL_KNOCK_SECONDS : AJUL_CALLER_SECONDS;

  self->state = state;
  g_clear_handle_id (&self->deadline, g_source_remove);
  self->deadline = g_timeout_add_once (seconds * 1000, deadline_cb, self);
}

static void
send_message (AjulCaller *self, const AjulHostMessage *message)
{
  ajul_link_send (self->link, ajul_host_message_write (message));
}

static void
message_cb (AjulCaller *unowned, GBytes *bytes)
{
  g_autoptr (AjulCaller) self = g_object_ref (unowned);
  AjulGuestMessage message;
  gboolean fresh = self->state == CALLER_NEW;

  if (!ajul_guest_message_read (&message, bytes)) {
    leave (self);
    return;
  }

  if (!ajul_wire_speaks (message.version) || message.version < self->invitation->version) {
    ajul_caller_refuse (self, AJUL_REFUSAL_VERSION);
  } else if (message.kind == AJUL_GUEST_HELLO && (fresh || self->state == CALLER_APPROVED)) {
    if (ajul_secret_equal (&message.secret, &self->invitation->secret))
      g_signal_emit (self, signals[SIGNAL_ADMITTED], 0, &message);
    else
      ajul_caller_refuse (self, AJUL_REFUSAL_UNINVITED);
  } else if (message.kind == AJUL_GUEST_KNOCK && fresh) {
    /* Each side is bound to its nonce before it sees the other's, so neither can steer the code. */
    self->knock = message;
    self->nonce = ajul_secret_random ();
    enter_state (self, CALLER_COMMITTED);
    send_message (
      self, &(AjulHostMessage){ .kind = AJUL_HOST_COMMIT,
                                .digest = ajul_digest_of (&self->nonce, sizeof self->nonce) });
  } else if (message.kind == AJUL_GUEST_NONCE && self->state == CALLER_COMMITTED) {
    self->code = ajul_check_code (&self->invitation->pin, &self->nonce, &message.secret);
    enter_state (self, CALLER_KNOCKING);
    g_signal_emit (self, signals[SIGNAL_KNOCKING], 0);
    /* A code that the host's screen does not show stays unknown, or one could try for a match. */
    if (self->state == CALLER_KNOCKING)
      send_message (self, &(AjulHostMessage){ .kind = AJUL_HOST_REVEAL, .secret = self->nonce });
  } else {
    leave (self);
  }
}

static void
ajul_caller_dispose (GObject *object)
{
  hang_up (AJUL_CALLER (object));

  G_OBJECT_CLASS (ajul_caller_parent_class)->dispose (object);
}

static void
ajul_caller_finalize (GObject *object)
{
  g_free (AJUL_CALLER (object)->code);

  G_OBJECT_CLASS (ajul_caller_parent_class)->finalize (object);
}

static void
ajul_caller_class_init (AjulCallerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_caller_dispose;
  G_OBJECT_CLASS (klass)->finalize = ajul_caller_finalize;

  signals[SIGNAL_KNOCKING] = g_signal_new ("knocking", AJUL_TYPE_CALLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ADMITTED] = g_signal_new ("admitted", AJUL_TYPE_CALLER, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_GONE] =
    g_signal_new ("gone", AJUL_TYPE_CALLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_caller_init (AjulCaller *self)
{
}

AjulCaller *
ajul_caller_new (AjulLink *link, const AjulInvitation *invitation)
{
  AjulCaller *self = g_object_new (AJUL_TYPE_CALLER, NULL);

  self->link = g_object_ref (link);
  self->invitation = invitation;
  g_signal_connect_swapped (link, "message", G_CALLBACK (message_cb), self);
  g_signal_connect_swapped (link, "closed", G_CALLBACK (leave), self);
  enter_state (self, CALLER_NEW);

  return self;
}

AjulLink *
ajul_caller_steal_link (AjulCaller *self)
{
  AjulLink *link = g_steal_pointer (&self->link);

  g_signal_handlers_disconnect_by_data (link, self);
  leave (self);

  return link;
}

void
ajul_caller_refuse (AjulCaller *self, AjulRefusal refusal)
{
  enter_state (self, CALLER_DONE);
  ajul_link_refuse (self->link, refusal);
  g_signal_emit (self, signals[SIGNAL_KNOCKING], 0);
}

gboolean
ajul_caller_is_knocking (AjulCaller *self)
{
  return self->state == CALLER_KNOCKING;
}

const char *
ajul_caller_get_name (AjulCaller *self)
{
  return ajul_name_get_text (&self->knock.name);
}

const char *
ajul_caller_get_code (AjulCaller *self)
{
  return self->code;
}

gboolean
ajul_caller_get_watch (AjulCaller *self)
{
  return self->knock.watch;
}

void
ajul_caller_answer (AjulCaller *self, gboolean approved)
{
  if (self->state != CALLER_KNOCKING)
    return;

  if (!approved) {
    ajul_caller_refuse (self, AJUL_REFUSAL_DECLINED);
    return;
  }

  enter_state (self, CALLER_APPROVED);
  send_message (
    self, &(AjulHostMessage){ .kind = AJUL_HOST_APPROVE, .secret = self->invitation->secret });
  g_signal_emit (self, signals[SIGNAL_KNOCKING], 0);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-secret.h"
#include "net/wire/ajul-wire-state.h"
#include "store/record/ajul-record-reader.h"

G_BEGIN_DECLS

/* The messages of docs/wire-format.md, as values. The comments name the fields that each one uses.
 */

enum {
  AJUL_MAX_NAME_SIZE = 64,
  AJUL_MAX_GUEST_MESSAGE_SIZE = 256,
  AJUL_MAX_HOST_MESSAGE_SIZE = 1 + AJUL_RECORD_MAX_SIZE,
};

typedef struct {
  char text[AJUL_MAX_NAME_SIZE + 1]; /* safe to show on one line; empty for none */
} AjulName;

typedef enum {
  AJUL_GUEST_HELLO = 1, /* version, watch, name, seat, secret, token, is_computer */
  AJUL_GUEST_KNOCK,     /* version, watch, name */
  AJUL_GUEST_NONCE,     /* secret */
  AJUL_GUEST_MOVE,      /* step, seat, move */
  AJUL_GUEST_RESIGN,    /* seat */
  AJUL_GUEST_SHOWN,     /* step */
  AJUL_GUEST_DONE,
  AJUL_GUEST_END,
  /* These may have anything after the kind: see ajul-wire-company.h. */
  AJUL_GUEST_FIRST_OPTIONAL = 32,
  AJUL_GUEST_LAST_OPTIONAL = 63,
} AjulGuestMessageKind;

typedef struct {
  AjulGuestMessageKind kind;
  guint version; /* unless this release speaks it, nothing else was read */
  gboolean watch;
  AjulName name;
  int seat;
  AjulSecret secret;
  AjulSecret token;
  guint step;
  RulesMove move;
  gboolean is_computer; /* from the second version on */
} AjulGuestMessage;

typedef enum {
  AJUL_HOST_REFUSE = 65, /* version, refusal */
  AJUL_HOST_COMMIT,      /* digest */
  AJUL_HOST_REVEAL,      /* secret */
  AJUL_HOST_APPROVE,     /* secret */
  AJUL_HOST_WELCOME,     /* seat, n_steps, time_control */
  AJUL_HOST_STATE,       /* state */
  AJUL_HOST_SEATS,       /* paused, n_seats, seats */
  AJUL_HOST_RECORD,      /* text, text_size */
  AJUL_HOST_OLD_GUEST,   /* someone who speaks only the first version has a seat */
  AJUL_HOST_FIRST_OPTIONAL = 96,
  AJUL_HOST_LAST_OPTIONAL = 127,
} AjulHostMessageKind;

typedef enum {
  AJUL_REFUSAL_VERSION,
  AJUL_REFUSAL_UNINVITED,
  AJUL_REFUSAL_NO_SEAT,
  AJUL_REFUSAL_CROWDED,
  AJUL_REFUSAL_DECLINED,
  AJUL_REFUSAL_REPLACED,
  AJUL_REFUSAL_CLOSED,
} AjulRefusal;

typedef enum {
  AJUL_SEAT_AT_HOST,  /* a person or a plugin on the host's computer */
  AJUL_SEAT_OPEN,     /* waits for its first guest */
  AJUL_SEAT_PRESENT,  /* its guest is connected */
  AJUL_SEAT_AWAY,     /* its guest dropped out */
  AJUL_SEAT_STAND_IN, /* played at the host until its guest is back */
} AjulSeatState;

typedef struct {
  AjulSeatState state;
  guint32 time_left_ms;
  AjulName name;
} AjulSeatReport;

typedef struct {
  AjulHostMessageKind kind;
  guint version; /* unless this release speaks it, nothing else was read */
  AjulRefusal refusal;
  AjulDigest digest;
  AjulSecret secret;
  int seat;
  guint n_steps;
  AjulTimeControl time_control;
  AjulState state;
  gboolean paused;
  int n_seats;
  AjulSeatReport seats[RULES_MAX_SEATS];
  const char *text; /* points into the bytes that were read; not terminated */
  gsize text_size;
} AjulHostMessage;

static inline gboolean
ajul_wire_speaks (guint version)
{
  return version >= AJUL_WIRE_CLASSIC && version <= AJUL_WIRE_VERSION;
}

static inline gboolean
ajul_host_message_is_optional (const AjulHostMessage *self)
{
  return self->kind >= AJUL_HOST_FIRST_OPTIONAL && self->kind <= AJUL_HOST_LAST_OPTIONAL;
}

/* Any text, or NULL, made fit to send: safe, trimmed, and cut to size. */
AjulName ajul_name_from_text (const char *text);

/* The text of @name, or NULL if it is empty. */
const char *ajul_name_get_text (const AjulName *name);

GBytes *ajul_guest_message_write (const AjulGuestMessage *self);
gboolean ajul_guest_message_read (AjulGuestMessage *self, GBytes *bytes);

GBytes *ajul_host_message_write (const AjulHostMessage *self);
gboolean ajul_host_message_read (AjulHostMessage *self, GBytes *bytes);

G_END_DECLS

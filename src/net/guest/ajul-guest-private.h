/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/guest/ajul-guest.h"
#include "net/guest/ajul-seat-token.h"
#include "net/link/ajul-link.h"
#include "net/wire/ajul-transcript.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_KNOCK_NONE, /* the guest has the invitation's secret */
  AJUL_KNOCK_SENT,
  AJUL_KNOCK_COMMITTED,
  AJUL_KNOCK_WAITING,
} AjulKnockState;

struct _AjulGuest {
  AjulActor parent_instance;

  AjulName name;
  AjulName alias;
  AjulActor *player;

  /* ajul-guest.c: the connection */
  AjulInvitation *invitation;
  AjulSeatToken *token;
  AjulLink *link;
  AjulTranscript transcript;
  GCancellable *cancellable; /* cancelled when all has ended */
  gboolean reached;          /* the host has answered before, so it is worth trying again */
  gint64 lost_at;
  guint retry_ms;
  guint timer;

  AjulKnockState knock;
  AjulDigest commitment;
  AjulSecret nonce;
  char *code;

  /* ajul-guest-table.c: the table that mirrors the host's */
  AjulRuntime *runtime;
  GPtrArray *mirrored; /* the snapshots that it was given */
  int seat;
  AjulSeatState states[RULES_MAX_SEATS];
  AjulGuestMessage move; /* the last one asked for, to be sent again after a cut */
  gboolean resigning;
  const AjulSnapshot *shown;
};

void ajul_guest_send (AjulGuest *self, const AjulGuestMessage *message);

/* The table for a transcript that has caught up for the first time. */
AjulRuntime *ajul_guest_start_runtime (AjulGuest *self);

/* FALSE if a transcript that has caught up tells of another game or seat than the table's. */
gboolean ajul_guest_rejoin (AjulGuest *self);

/* Brings the table up to the transcript. */
void ajul_guest_mirror (AjulGuest *self);

void ajul_guest_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message);

G_END_DECLS

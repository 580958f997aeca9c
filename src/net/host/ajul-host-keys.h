/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-secret.h"
#include "net/wire/ajul-series.h"
#include "rules/tiles.h"

G_BEGIN_DECLS

/* All that a host needs, beside the record, to open the same game again. Plain data. */
typedef struct {
  char *path;
  char *pem; /* the private key and the certificate */
  AjulSecret secret;
  GInetAddress *address;
  guint16 port;      /* 0 for any, until the host has listened */
  char *public_host; /* a name or address that leads here from outside; may be NULL */
  gboolean internet; /* the host chose to ask the router for a port */
  char *router_host; /* the router's address when it last gave one, or NULL */
  guint16 router_port;
  char *relay;        /* an endpoint, or NULL */
  gboolean listed;    /* on the local network */
  gboolean suspended; /* the host left on purpose */
  guint guests;       /* bit s: seat s is for a guest */
  guint taken;        /* bit s: it belongs to whoever has tokens[s] */
  AjulSecret tokens[RULES_MAX_SEATS];
  AjulSeries series; /* the games before this one */
} AjulHostKeys;

/* Fresh keys, for loopback and no guests. They need a label before they can be stored. */
AjulHostKeys *ajul_host_keys_new (GError **error);

/* NULL if no whole keys were stored under @label. */
AjulHostKeys *ajul_host_keys_load (const char *label);

/* Stores them under @label from now on: any text that tells their game from others. */
void ajul_host_keys_relabel (AjulHostKeys *self, const char *label);

/* These go through ajul_keyring_store(). */
void ajul_host_keys_store (const AjulHostKeys *self);
void ajul_host_keys_delete (const AjulHostKeys *self);

void ajul_host_keys_free (AjulHostKeys *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulHostKeys, ajul_host_keys_free)

G_END_DECLS

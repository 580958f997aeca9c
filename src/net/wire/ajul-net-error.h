/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

#define AJUL_NET_ERROR (ajul_net_error_quark ())

/* The messages are whole, translated sentences. */
typedef enum {
  AJUL_NET_ERROR_INVITATION,  /* the text is no invitation */
  AJUL_NET_ERROR_VERSION,     /* the other side speaks another version of the protocol */
  AJUL_NET_ERROR_UNREACHABLE, /* nothing answers, or the connection broke */
  AJUL_NET_ERROR_IMPOSTOR,    /* the certificate is not the invitation's */
  AJUL_NET_ERROR_NO_SEAT,     /* every seat is taken, but a spectator may come */
  AJUL_NET_ERROR_REFUSED,     /* the host said no for another reason */
  AJUL_NET_ERROR_GARBLED,     /* the other side broke the protocol or its limits */
  AJUL_NET_ERROR_KEYS,        /* the keyring's folder could not be made */

  /* Nothing answers directly, and the relay: */
  AJUL_NET_ERROR_RELAY_DOWN,    /* takes no connection */
  AJUL_NET_ERROR_RELAY_SILENT,  /* brings no host in time */
  AJUL_NET_ERROR_RELAY_GARBLED, /* brings something else */
} AjulNetError;

GQuark ajul_net_error_quark (void);

/* Whether @error, which may be NULL, is one of those that tell of a relay. */
gboolean ajul_net_error_is_of_relay (const GError *error);

/* These set the error for a connection that broke, for a peer that broke the protocol, for a host's
 * AJUL_HOST_REFUSE, and for a host that speaks @version.
 */
void ajul_net_error_lost (GError **error);
void ajul_net_error_garbled (GError **error);
void ajul_net_error_refused (GError **error, const AjulHostMessage *message);
void ajul_net_error_version (GError **error, guint version);

G_END_DECLS

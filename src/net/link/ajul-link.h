/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

enum {
  AJUL_LINK_PING_SECONDS = 3,
  AJUL_LINK_SILENCE_SECONDS = 15,
  AJUL_LINK_MAX_BACKLOG = 6 * 1024 * 1024,
  AJUL_LINK_FRAMES_PER_SECOND = 30,
  AJUL_LINK_FRAME_BURST = 100,
};

#define AJUL_TYPE_LINK (ajul_link_get_type ())

/* Messages in frames over a TLS connection. It never blocks, keeps the connection alive, and closes
 * it when the peer is silent, does not read, floods, or announces too large a frame. It lives until
 * it is closed, whoever holds a reference.
 *
 * Signals:
 *   message (GBytes *message)
 *   closed (GError *error)     not after ajul_link_close(); NULL after ajul_link_finish()
 */
G_DECLARE_FINAL_TYPE (AjulLink, ajul_link, AJUL, LINK, GObject)

/* @tls has shaken hands over a GSocketConnection. Messages may have up to @max_size bytes. */
AjulLink *ajul_link_new (GTlsConnection *tls, gsize max_size);

/* The pin of the certificate that the host showed. */
AjulDigest ajul_link_get_pin (AjulLink *self);

/* Takes @message. Does nothing once the link is closed or finishing. */
void ajul_link_send (AjulLink *self, GBytes *message);

/* The message at hand moved the game on, so it does not count against the peer's rate. */
void ajul_link_excuse (AjulLink *self);

/* Takes no more messages, sends what is waiting, and then closes; a refusal goes last. */
void ajul_link_finish (AjulLink *self);
void ajul_link_refuse (AjulLink *self, AjulRefusal refusal);
void ajul_link_close (AjulLink *self);

/* Clears *@link, which may be NULL, and the handlers of @owner. Unless it is finishing, it closes.
 */
void ajul_link_clear (AjulLink **link, gpointer owner);

G_END_DECLS

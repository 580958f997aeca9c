/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-secret.h"

G_BEGIN_DECLS

#define AJUL_INVITATION_SCHEME "ajul"

enum { AJUL_MAX_ADDRESSES = 8 };

/* Where a hosted game is, how to know its host, and the secret that lets a guest in. */
typedef struct {
  GStrv hosts; /* addresses or host names, the likeliest first */
  guint16 port;
  AjulDigest pin;
  AjulSecret secret;
  guint version; /* the oldest that a guest can speak at this table */
  char *router;  /* the endpoint that a router forwards, if it has another port; or NULL */
  char *relay;   /* an endpoint, or NULL */
} AjulInvitation;

/* What in @text is meant as an invitation, be it a damaged one, without the sentence or the quotes
 * around it. NULL if there is none.
 */
char *ajul_invitation_find (const char *text);

/* Reads the first invitation in @text, which may be a whole message from a friend. */
AjulInvitation *ajul_invitation_parse (const char *text, GError **error);
char *ajul_invitation_to_string (const AjulInvitation *self);
AjulInvitation *ajul_invitation_copy (const AjulInvitation *self);
void ajul_invitation_free (AjulInvitation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulInvitation, ajul_invitation_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-invitation.h"

#include <glib/gi18n.h>

#include "net/link/ajul-address.h"
#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-wire.h"

#define PREFIX AJUL_INVITATION_SCHEME "://"
#define URI_CHARACTERS AJUL_HOST_CHARACTERS "/[]+="

/* More routes follow as "+NAME=ENDPOINT". The first release stops reading at a plus sign, and no
 * shell gives it a meaning.
 */
#define MORE "+"
#define ROUTER "router="
#define RELAY "relay="

/* The parts of "ajul://HOST:PORT/VERSION/KEY/HOST/HOST…" between the slashes of its path. */
enum {
  PART_VERSION = 1,
  PART_KEY,
  PART_MORE_HOSTS,
};

typedef struct {
  AjulDigest pin;
  AjulSecret secret;
} Key;

char *
ajul_invitation_find (const char *text)
{
  const char *start = strstr (text, PREFIX);
  gsize length;

  if (start == NULL)
    return NULL;

  length = strspn (start, URI_CHARACTERS);
  while (start[length - 1] == '.' || start[length - 1] == ']')
    length--;

  return g_strndup (start, length);
}

static AjulInvitation *
damaged (GError **error)
{
  g_set_error_literal (
    error, AJUL_NET_ERROR, AJUL_NET_ERROR_INVITATION,
    _("This is not a whole invitation. Copy all of it, from “ajul://” to its end."));

  return NULL;
}

/* FALSE if @piece is the route called @name, and damaged. */
static gboolean
read_route (const char *piece, const char *name, char **endpoint)
{
  if (!g_str_has_prefix (piece, name))
    return TRUE;

  g_free (*endpoint);
  *endpoint = ajul_endpoint_parse (piece + strlen (name), 0);

  return *endpoint != NULL;
}

AjulInvitation *
ajul_invitation_parse (const char *text, GError **error)
{
  g_autofree char *found = ajul_invitation_find (text);
  g_auto (GStrv) pieces = g_strsplit (found != NULL ? found : PREFIX, MORE, -1);
  g_autoptr (GUri) uri = g_uri_parse (pieces[0], G_URI_FLAGS_NONE, NULL);
  g_auto (GStrv) parts = g_strsplit (uri != NULL ? g_uri_get_path (uri) : "", "/", -1);
  g_autoptr (GStrvBuilder) hosts = g_strv_builder_new ();
  guint n_parts = g_strv_length (parts);
  g_autoptr (AjulInvitation) self = NULL;
  guint64 version;
  Key key;

  if (n_parts <= PART_KEY
      || !g_ascii_string_to_unsigned (parts[PART_VERSION], 10, 1, G_MAXUINT16, &version, NULL))
    return damaged (error);

  if (!ajul_wire_speaks ((guint) version)) {
    ajul_net_error_version (error, (guint) version);
    return NULL;
  }

  if (!ajul_address_is_host (g_uri_get_host (uri)) || g_uri_get_port (uri) <= 0
      || n_parts >= PART_MORE_HOSTS + AJUL_MAX_ADDRESSES
      || !ajul_bytes_from_text (parts[PART_KEY], &key, sizeof key))
    return damaged (error);

  g_strv_builder_add (hosts, g_uri_get_host (uri));
  for (guint i = PART_MORE_HOSTS; i < n_parts; i++) {
    if (ajul_address_is_host (parts[i]))
      g_strv_builder_add (hosts, parts[i]);
    else if (*parts[i] != '\0')
      return damaged (error);
  }

  self = g_new (AjulInvitation, 1);
  *self = (AjulInvitation){ g_strv_builder_end (hosts), (guint16) g_uri_get_port (uri), key.pin,
                            key.secret, (guint) version };

  for (char **piece = pieces + 1; *piece != NULL; piece++) {
    if (!read_route (*piece, ROUTER, &self->router) || !read_route (*piece, RELAY, &self->relay))
      return damaged (error);
  }

  return g_steal_pointer (&self);
}

char *
ajul_invitation_to_string (const AjulInvitation *self)
{
  g_autofree char *key = ajul_bytes_to_text (&(Key){ self->pin, self->secret }, sizeof (Key));
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *first = ajul_endpoint_new (self->hosts[0], self->port);

  g_string_printf (path, "/%d/%s", self->version, key);
  for (char **host = self->hosts + 1; *host != NULL; host++)
    g_string_append_printf (path, "/%s", *host);
  if (self->router != NULL)
    g_string_append_printf (path, MORE ROUTER "%s", self->router);
  if (self->relay != NULL)
    g_string_append_printf (path, MORE RELAY "%s", self->relay);

  return g_strconcat (PREFIX, first, path->str, NULL);
}

AjulInvitation *
ajul_invitation_copy (const AjulInvitation *self)
{
  AjulInvitation *copy = g_memdup2 (self, sizeof *self);

  copy->hosts = g_strdupv (self->hosts);
  copy->router = g_strdup (self->router);
  copy->relay = g_strdup (self->relay);

  return copy;
}

void
ajul_invitation_free (AjulInvitation *self)
{
  g_strfreev (self->hosts);
  g_free (self->router);
  g_free (self->relay);
  g_free (self);
}

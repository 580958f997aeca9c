/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-invitation.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-wire.h"

#define PREFIX AJUL_INVITATION_SCHEME "://"
#define HOST_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-.:_"
#define URI_CHARACTERS HOST_CHARACTERS "/[]"

enum { MAX_HOST_LENGTH = 253 };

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

gboolean
ajul_invitation_is_host (const char *text)
{
  gsize length = text != NULL ? strlen (text) : 0;

  return length > 0 && length <= MAX_HOST_LENGTH && strspn (text, HOST_CHARACTERS) == length;
}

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

AjulInvitation *
ajul_invitation_parse (const char *text, GError **error)
{
  g_autofree char *found = ajul_invitation_find (text);
  g_autoptr (GUri) uri = found != NULL ? g_uri_parse (found, G_URI_FLAGS_NONE, NULL) : NULL;
  g_auto (GStrv) parts = g_strsplit (uri != NULL ? g_uri_get_path (uri) : "", "/", -1);
  g_autoptr (GStrvBuilder) hosts = g_strv_builder_new ();
  guint n_parts = g_strv_length (parts);
  AjulInvitation *self;
  guint64 version;
  Key key;

  if (n_parts <= PART_KEY
      || !g_ascii_string_to_unsigned (parts[PART_VERSION], 10, 1, G_MAXUINT16, &version, NULL))
    return damaged (error);

  if (!ajul_wire_speaks ((guint) version)) {
    ajul_net_error_version (error, (guint) version);
    return NULL;
  }

  if (!ajul_invitation_is_host (g_uri_get_host (uri)) || g_uri_get_port (uri) <= 0
      || n_parts >= PART_MORE_HOSTS + AJUL_MAX_ADDRESSES
      || !ajul_bytes_from_text (parts[PART_KEY], &key, sizeof key))
    return damaged (error);

  g_strv_builder_add (hosts, g_uri_get_host (uri));
  for (guint i = PART_MORE_HOSTS; i < n_parts; i++) {
    if (ajul_invitation_is_host (parts[i]))
      g_strv_builder_add (hosts, parts[i]);
    else if (*parts[i] != '\0')
      return damaged (error);
  }

  self = g_new (AjulInvitation, 1);
  *self = (AjulInvitation){ g_strv_builder_end (hosts), (guint16) g_uri_get_port (uri), key.pin,
                            key.secret, (guint) version };

  return self;
}

char *
ajul_invitation_to_string (const AjulInvitation *self)
{
  g_autofree char *key = ajul_bytes_to_text (&(Key){ self->pin, self->secret }, sizeof (Key));
  g_autoptr (GString) path = g_string_new (NULL);

  g_string_printf (path, "/%d/%s", self->version, key);
  for (char **host = self->hosts + 1; *host != NULL; host++)
    g_string_append_printf (path, "/%s", *host);

  return g_uri_join (G_URI_FLAGS_NONE, AJUL_INVITATION_SCHEME, NULL, self->hosts[0], self->port,
                     path->str, NULL, NULL);
}

AjulInvitation *
ajul_invitation_copy (const AjulInvitation *self)
{
  AjulInvitation *copy = g_memdup2 (self, sizeof *self);

  copy->hosts = g_strdupv (self->hosts);

  return copy;
}

void
ajul_invitation_free (AjulInvitation *self)
{
  g_strfreev (self->hosts);
  g_free (self);
}

static void
add_interfaces (GPtrArray *hosts, const struct ifaddrs *interfaces, GSocketFamily family)
{
  gsize size =
    family == G_SOCKET_FAMILY_IPV4 ? sizeof (struct sockaddr_in) : sizeof (struct sockaddr_in6);

  for (const struct ifaddrs *at = interfaces; at != NULL && hosts->len < AJUL_MAX_ADDRESSES;
       at = at->ifa_next) {
    g_autoptr (GSocketAddress) native = NULL;
    GInetAddress *address;

    if (at->ifa_addr == NULL || at->ifa_addr->sa_family != family
        || (at->ifa_flags & IFF_RUNNING) == 0)
      continue;

    native = g_socket_address_new_from_native (at->ifa_addr, size);
    address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (native));

    /* A link-local IPv6 address needs the name of an interface on the guest's side. */
    if (!g_inet_address_get_is_loopback (address)
        && (family == G_SOCKET_FAMILY_IPV4 || !g_inet_address_get_is_link_local (address)))
      g_ptr_array_add (hosts, g_inet_address_to_string (address));
  }
}

GStrv
ajul_invitation_list_hosts (GInetAddress *address, const char *first)
{
  GPtrArray *hosts = g_ptr_array_new ();
  struct ifaddrs *interfaces;

  if (first != NULL)
    g_ptr_array_add (hosts, g_strdup (first));

  if (!g_inet_address_get_is_any (address)) {
    g_ptr_array_add (hosts, g_inet_address_to_string (address));
  } else if (getifaddrs (&interfaces) == 0) {
    add_interfaces (hosts, interfaces, G_SOCKET_FAMILY_IPV4);
    if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6)
      add_interfaces (hosts, interfaces, G_SOCKET_FAMILY_IPV6);
    freeifaddrs (interfaces);
  }

  if (hosts->len == 0)
    g_ptr_array_add (hosts, g_strdup ("127.0.0.1"));
  g_ptr_array_add (hosts, NULL);

  return (GStrv) g_ptr_array_free (hosts, FALSE);
}

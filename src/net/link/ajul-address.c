/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-address.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

enum {
  MAX_HOST_LENGTH = 253,
  /* Containers and VPNs can give a computer more private addresses than an invitation holds. */
  KEPT_FOR_PUBLIC = 2,
};

gboolean
ajul_address_is_host (const char *text)
{
  gsize length = text != NULL ? strlen (text) : 0;

  return length > 0 && length <= MAX_HOST_LENGTH && strspn (text, AJUL_HOST_CHARACTERS) == length;
}

static gboolean
is_within (GInetAddress *address, const char *range)
{
  g_autoptr (GInetAddressMask) mask = g_inet_address_mask_new_from_string (range, NULL);

  return g_inet_address_mask_matches (mask, address);
}

static gboolean
is_public (GInetAddress *address)
{
  static const char *const closed[] = {
    "0.0.0.0/8",     "127.0.0.0/8",   "169.254.0.0/16", "224.0.0.0/3", /* never routed */
    "10.0.0.0/8",    "172.16.0.0/12", "192.168.0.0/16",                /* private */
    "100.64.0.0/10", "192.0.0.0/24",                                   /* a provider's own NAT */
  };

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6)
    return is_within (address, "2000::/3");

  for (gsize i = 0; i < G_N_ELEMENTS (closed); i++) {
    if (is_within (address, closed[i]))
      return FALSE;
  }

  return TRUE;
}

gboolean
ajul_address_is_public (const char *host, GSocketFamily family)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  return address != NULL && g_inet_address_get_family (address) == family && is_public (address);
}

static void
add_interfaces (GPtrArray *addresses, const struct ifaddrs *interfaces, GSocketFamily family)
{
  gsize size =
    family == G_SOCKET_FAMILY_IPV4 ? sizeof (struct sockaddr_in) : sizeof (struct sockaddr_in6);

  for (const struct ifaddrs *at = interfaces; at != NULL; at = at->ifa_next) {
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
      g_ptr_array_add (addresses, g_object_ref (address));
  }
}

/* Takes out the last ones first, but spares a few that are public. */
static void
thin_out (GPtrArray *addresses, guint max)
{
  guint n_public = 0;

  for (guint i = 0; i < addresses->len; i++)
    n_public += is_public (addresses->pdata[i]);

  for (guint i = addresses->len; i > 0 && addresses->len > max; i--) {
    gboolean is_dear = is_public (addresses->pdata[i - 1]);

    if (!is_dear || n_public > KEPT_FOR_PUBLIC) {
      n_public -= is_dear;
      g_ptr_array_remove_index (addresses, i - 1);
    }
  }
}

void
ajul_address_list_own (GInetAddress *bound, GPtrArray *hosts, guint max)
{
  g_autoptr (GPtrArray) addresses = g_ptr_array_new_with_free_func (g_object_unref);
  struct ifaddrs *interfaces;

  if (!g_inet_address_get_is_any (bound)) {
    g_ptr_array_add (addresses, g_object_ref (bound));
  } else if (getifaddrs (&interfaces) == 0) {
    add_interfaces (addresses, interfaces, G_SOCKET_FAMILY_IPV4);
    if (g_inet_address_get_family (bound) == G_SOCKET_FAMILY_IPV6)
      add_interfaces (addresses, interfaces, G_SOCKET_FAMILY_IPV6);
    freeifaddrs (interfaces);
  }

  thin_out (addresses, max - hosts->len);
  for (guint i = 0; i < addresses->len; i++)
    g_ptr_array_add (hosts, g_inet_address_to_string (addresses->pdata[i]));
  if (hosts->len == 0)
    g_ptr_array_add (hosts, g_strdup ("127.0.0.1"));
}

GInetAddress *
ajul_address_new_any (void)
{
  g_autoptr (GSocket) probe =
    g_socket_new (G_SOCKET_FAMILY_IPV6, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  return g_inet_address_new_any (
    probe != NULL && g_socket_speaks_ipv4 (probe) ? G_SOCKET_FAMILY_IPV6 : G_SOCKET_FAMILY_IPV4);
}

char *
ajul_endpoint_new (const char *host, guint16 port)
{
  return strchr (host, ':') != NULL ? g_strdup_printf ("[%s]:%u", host, port)
                                    : g_strdup_printf ("%s:%u", host, port);
}

char *
ajul_endpoint_parse (const char *text, guint16 usual_port)
{
  g_autoptr (GSocketConnectable) parsed =
    text != NULL ? g_network_address_parse (text, usual_port, NULL) : NULL;
  const char *host =
    parsed != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) : NULL;
  guint16 port = parsed != NULL ? g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) : 0;

  if (port == 0 || !ajul_address_is_host (host)
      || (strchr (host, ':') != NULL && !g_hostname_is_ip_address (host)))
    return NULL;

  return ajul_endpoint_new (host, port);
}

void
ajul_endpoint_connect_async (const char *endpoint,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();

  /* A proxy for the web knows nothing of the local network. */
  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_connect_to_host_async (client, endpoint, 0, cancellable, callback, user_data);
}

GSocketConnection *
ajul_endpoint_connect_finish (GObject *source, GAsyncResult *result)
{
  return g_socket_client_connect_to_host_finish (G_SOCKET_CLIENT (source), result, NULL);
}

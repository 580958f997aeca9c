/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/host/ajul-reach.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "net/link/ajul-address.h"

static gboolean
has_public_ipv6 (AjulRoutes *routes)
{
  for (char **host = ajul_routes_get_invitation (routes)->hosts; *host != NULL; host++) {
    if (ajul_address_is_public (*host, G_SOCKET_FAMILY_IPV6))
      return TRUE;
  }

  return FALSE;
}

char *
ajul_reach_describe (AjulRoutes *routes)
{
  switch (ajul_routes_get_reach (routes)) {
  case AJUL_REACH_COMPUTER:
    return g_strdup (_("Only this computer can join."));
  case AJUL_REACH_NETWORK:
    return g_strdup (_("Only people on your network or VPN can join."));
  case AJUL_REACH_UNKNOWN:
    return g_strdup (_("Finding out who can join…"));
  case AJUL_REACH_PORT:
    /* Translators: %u is a port number. */
    return g_strdup_printf (_("Friends anywhere can join, if port %u is open to this computer."),
                               ajul_routes_get_invitation (routes)->port);
  case AJUL_REACH_ANYWHERE:
    break;
  }

  return g_strdup (_("Friends anywhere can join."));
}

static const char *
describe_router (AjulRouterState state)
{
  switch (state) {
  case AJUL_ROUTER_ASKING:
    return _("Asking the router for a port…");
  case AJUL_ROUTER_OPEN:
    return _("The router has opened a port.");
  case AJUL_ROUTER_ABSENT:
    return _("No router answers.");
  case AJUL_ROUTER_REFUSING:
    return _("The router refuses to open a port.");
  case AJUL_ROUTER_PRIVATE:
    return _("The router has no public address: it is behind another router, or your provider shares one address among many homes.");
  case AJUL_ROUTER_UNASKED:
    break;
  }

  return NULL;
}

char *
ajul_reach_describe_relay_fault (AjulRoutes *routes)
{
  const char *relay = ajul_routes_get_invitation (routes)->relay;

  switch (ajul_routes_get_relay_state (routes)) {
  case AJUL_RELAY_DOWN:
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    return g_strdup_printf (_("The relay %s cannot be reached."), relay);
  case AJUL_RELAY_SILENT:
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    return g_strdup_printf (_("The relay %s is silent or too slow."), relay);
  case AJUL_RELAY_GARBLING:
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    return g_strdup_printf (_("The relay %s garbles what it carries, or is no relay."), relay);
  case AJUL_RELAY_UNUSED:
  case AJUL_RELAY_CHECKING:
  case AJUL_RELAY_WORKING:
    break;
  }

  return NULL;
}

static const char *
find_remedy (AjulRoutes *routes, const char *advice)
{
  AjulRouterState router = ajul_routes_get_router_state (routes);

  if (ajul_routes_get_relay_state (routes) != AJUL_RELAY_UNUSED)
    return _("Ajul keeps trying. Check the relay’s address, or use another.");
  if (router == AJUL_ROUTER_PRIVATE)
    return _("Use a relay, or let a friend host.");
  if (router != AJUL_ROUTER_UNASKED)
    /* Translators: UPnP is the name of the feature in a router’s settings. */
    return _("Allow UPnP in the router’s settings, or use a relay.");

  return advice;
}

char *
ajul_reach_explain (AjulRoutes *routes, const char *advice)
{
  GString *text = g_string_new (describe_router (ajul_routes_get_router_state (routes)));

  if (ajul_routes_get_relay_state (routes) == AJUL_RELAY_CHECKING)
    ajul_text_append (text, " ", g_strdup (_("Trying the relay…")));
  if (ajul_routes_get_relay_state (routes) == AJUL_RELAY_WORKING)
    ajul_text_append (
      text, " ",
      /* Translators: %s is the address of a relay, a server that passes a connection on. */
      g_strdup_printf (_("The relay %s works."), ajul_routes_get_invitation (routes)->relay));
  ajul_text_append (text, " ", ajul_reach_describe_relay_fault (routes));

  if (ajul_routes_get_reach (routes) <= AJUL_REACH_NETWORK) {
    ajul_text_append (text, " ", g_strdup (find_remedy (routes, advice)));
    if (has_public_ipv6 (routes))
      ajul_text_append (
        text, " ",
        g_strdup (_("Friends who have IPv6 may get through as well, if your router lets them.")));
  }

  return g_string_free (text, FALSE);
}

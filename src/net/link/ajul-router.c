/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "net/link/ajul-address.h"

#define PROTOCOL "TCP"
#define DESCRIPTION "Ajul"

enum {
  /* A router may take a second to answer, and the library then listens on to the end. */
  SEARCH_MS = 1500,
  SEARCH_HOPS = 2,
  MAX_PORTS_TRIED = 8,
  FIRST_FREE_PORT = 1024,
  FIELD_SIZE = 128, /* more than the library writes to any field */
};

typedef struct {
  char text[sizeof "4294967295"];
} Number;

typedef enum {
  HOLDER_NONE,
  HOLDER_SELF,
  HOLDER_OTHER,
} Holder;

struct _AjulRouter {
  struct UPNPUrls urls;
  struct IGDdatas services;
  char own_address[AJUL_ROUTER_ADDRESS_SIZE]; /* this computer's, as the router sees it */
};

static Number
spell (guint value)
{
  Number number;

  g_snprintf (number.text, sizeof number.text, "%u", value);

  return number;
}

AjulRouter *
ajul_router_find (void)
{
  static const char *const kinds[] = { "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                       "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                       NULL };
  struct UPNPDev *devices = upnpDiscoverDevices (kinds, SEARCH_MS, NULL, "", UPNP_LOCAL_PORT_ANY,
                                                 FALSE, SEARCH_HOPS, NULL, FALSE);
  g_autoptr (AjulRouter) self = g_new0 (AjulRouter, 1);

  /* Its result has other meanings in each version. */
#if MINIUPNPC_API_VERSION >= 18
  UPNP_GetValidIGD (devices, &self->urls, &self->services, self->own_address,
                    sizeof self->own_address - 1, NULL, 0);
#else
  UPNP_GetValidIGD (devices, &self->urls, &self->services, self->own_address,
                    sizeof self->own_address - 1);
#endif
  freeUPNPDevlist (devices);

  return self->urls.controlURL != NULL && *self->services.first.servicetype != '\0'
           ? g_steal_pointer (&self)
           : NULL;
}

void
ajul_router_free (AjulRouter *self)
{
  FreeUPNPUrls (&self->urls);
  g_free (self);
}

/* Asked first, as a router lets a computer overwrite what another of its programs was given. */
static Holder
find_holder (AjulRouter *self, guint16 own_port, guint16 port)
{
  char address[FIELD_SIZE] = "";
  char inner_port[FIELD_SIZE] = "";

  if (UPNP_GetSpecificPortMappingEntry (self->urls.controlURL, self->services.first.servicetype,
                                        spell (port).text, PROTOCOL, NULL, address, inner_port,
                                        NULL, NULL, NULL)
      != UPNPCOMMAND_SUCCESS)
    return HOLDER_NONE;

  return g_str_equal (address, self->own_address) && g_str_equal (inner_port, spell (own_port).text)
           ? HOLDER_SELF
           : HOLDER_OTHER;
}

AjulRouterState
ajul_router_open (AjulRouter *self, guint16 own_port, guint seconds, AjulForward *forward)
{
  const char *url = self->urls.controlURL;
  const char *service = self->services.first.servicetype;
  AjulForward wanted = { .port = forward->port };

  if (UPNP_GetExternalIPAddress (url, service, wanted.address) == UPNPCOMMAND_HTTP_ERROR)
    return AJUL_ROUTER_ABSENT;

  /* Some routers keep a private address to themselves. */
  if (!ajul_address_is_public (wanted.address, G_SOCKET_FAMILY_IPV4))
    return AJUL_ROUTER_PRIVATE;

  /* Routers do not agree on how to say that a port is taken, so any refusal may mean that. One that
   * opens ports only for ever is not asked for that: a crash would leave the port open.
   */
  for (int i = 0; i < MAX_PORTS_TRIED; i++) {
    if (find_holder (self, own_port, wanted.port) != HOLDER_OTHER) {
      int status =
        UPNP_AddPortMapping (url, service, spell (wanted.port).text, spell (own_port).text,
                             self->own_address, DESCRIPTION, PROTOCOL, NULL, spell (seconds).text);

      if (status == UPNPCOMMAND_HTTP_ERROR)
        return AJUL_ROUTER_ABSENT;
      if (status == UPNPCOMMAND_SUCCESS) {
        *forward = wanted;
        return AJUL_ROUTER_OPEN;
      }
    }

    wanted.port = (guint16) g_random_int_range (FIRST_FREE_PORT, G_MAXUINT16);
  }

  return AJUL_ROUTER_REFUSING;
}

void
ajul_router_close (AjulRouter *self, guint16 own_port, guint16 port)
{
  if (find_holder (self, own_port, port) != HOLDER_OTHER)
    UPNP_DeletePortMapping (self->urls.controlURL, self->services.first.servicetype,
                            spell (port).text, PROTOCOL, NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/wire/ajul-net-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (ajul - net - error, ajul_net_error)

gboolean
ajul_net_error_is_of_relay (const GError *error)
{
  return g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_RELAY_DOWN)
         || g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_RELAY_SILENT)
         || g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_RELAY_GARBLED);
}

void
ajul_net_error_lost (GError **error)
{
  g_set_error_literal (error, AJUL_NET_ERROR, AJUL_NET_ERROR_UNREACHABLE,
                       _("The connection to the host was lost."));
}

void
ajul_net_error_garbled (GError **error)
{
  g_set_error_literal (
    error, AJUL_NET_ERROR, AJUL_NET_ERROR_GARBLED,
    _("The other computer sent something that breaks the rules of the game or of the connection."));
}

void
ajul_net_error_version (GError **error, guint version)
{
  g_set_error (
    error, AJUL_NET_ERROR, AJUL_NET_ERROR_VERSION,
    /* Translators: both %u are version numbers, the host’s first. */
    _("The host speaks version %u of the network protocol, and this copy of Ajul speaks version %u. The older one needs updating."),
      version, (guint) AJUL_WIRE_VERSION);
}

static const char *
describe_refusal (AjulRefusal refusal)
{
  switch (refusal) {
  case AJUL_REFUSAL_UNINVITED:
    return _("The host does not accept this invitation. Ask for a new one.");
  case AJUL_REFUSAL_NO_SEAT:
    return _("Every seat at this table is taken, but you can watch.");
  case AJUL_REFUSAL_CROWDED:
    return _("This table has no room for more visitors. Try again later.");
  case AJUL_REFUSAL_DECLINED:
    return _("The host did not let you in.");
  case AJUL_REFUSAL_REPLACED:
    return _("Your seat is no longer played from here.");
  case AJUL_REFUSAL_VERSION:
  case AJUL_REFUSAL_CLOSED:
    break;
  }

  return _("The host has closed the table.");
}

void
ajul_net_error_refused (GError **error, const AjulHostMessage *message)
{
  if (!ajul_wire_speaks (message->version) || message->refusal == AJUL_REFUSAL_VERSION)
    ajul_net_error_version (error, message->version);
  else
    g_set_error_literal (error, AJUL_NET_ERROR,
                         message->refusal == AJUL_REFUSAL_NO_SEAT ? AJUL_NET_ERROR_NO_SEAT
                                                                  : AJUL_NET_ERROR_REFUSED,
                         describe_refusal (message->refusal));
}

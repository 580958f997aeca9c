/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define AJUL_PLAYERS_ERROR (ajul_players_error_quark ())

/* Messages are translated, on one line, and safe to show. */
typedef enum {
  AJUL_PLAYERS_ERROR_SPEC,        /* garbled, or of a kind that is not allowed here */
  AJUL_PLAYERS_ERROR_OPTION,      /* no such option, or a value that it cannot take */
  AJUL_PLAYERS_ERROR_NOT_FOUND,   /* no such plugin is installed */
  AJUL_PLAYERS_ERROR_DISABLED,    /* it is switched off */
  AJUL_PLAYERS_ERROR_LOAD,        /* it cannot be loaded, started or installed */
  AJUL_PLAYERS_ERROR_UNSUPPORTED, /* it does not play this format, or does not analyse */
  AJUL_PLAYERS_ERROR_CRASHED,
  AJUL_PLAYERS_ERROR_HUNG,
  AJUL_PLAYERS_ERROR_FLOODED,
  AJUL_PLAYERS_ERROR_FAILED, /* it answered with an error, or raised one */
} AjulPlayersError;

GQuark ajul_players_error_quark (void);

/* Sets @error, with a message that is made safe to show whatever the arguments hold. Returns FALSE.
 */
gboolean ajul_players_fail (GError **error, AjulPlayersError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

G_END_DECLS

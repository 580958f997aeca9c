/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-player-error.h"

#include "base/ajul-text.h"

enum { MAX_MESSAGE_CHARS = 600 };

G_DEFINE_QUARK (ajul - players - error - quark, ajul_players_error)

gboolean
ajul_players_fail (GError **error, AjulPlayersError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *safe = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  safe = ajul_text_sanitize (message, MAX_MESSAGE_CHARS);
  g_set_error_literal (error, AJUL_PLAYERS_ERROR, (int) code, safe);

  return FALSE;
}

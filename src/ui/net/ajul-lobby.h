/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/host/ajul-host.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LOBBY (ajul_lobby_get_type ())

/* An open table's invitation, its seats, and those who ask to join.
 *
 * Signals:
 *   start ()  only before the game has @started
 */
G_DECLARE_FINAL_TYPE (AjulLobby, ajul_lobby, AJUL, LOBBY, AjulDialog)

GtkWindow *ajul_lobby_new (GtkWindow *parent, AjulHost *host, gboolean started);

/* What @caller wants, as a sentence of plain text. */
char *ajul_lobby_describe_knock (AjulCaller *caller);

G_END_DECLS

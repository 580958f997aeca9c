/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-hosted-session.h"
#include "ui/ajul-window.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LOBBY (ajul_lobby_get_type ())

/* An open game's invitation, its seats, and those who ask to join. It offers to start a game that
 * has not started, and otherwise takes that with it when it closes.
 */
G_DECLARE_FINAL_TYPE (AjulLobby, ajul_lobby, AJUL, LOBBY, AjulDialog)

GtkWindow *ajul_lobby_new (AjulWindow *window, AjulHostedSession *session);

/* What @caller wants, as a sentence of plain text. */
char *ajul_lobby_describe_knock (AjulCaller *caller);

G_END_DECLS

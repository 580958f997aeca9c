/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "session/company/ajul-company.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CHAT_PAGE (ajul_chat_page_get_type ())

/* The chat, the spectators and the series, for the side pane. Giving it the focus starts typing. */
G_DECLARE_FINAL_TYPE (AjulChatPage, ajul_chat_page, AJUL, CHAT_PAGE, GtkBox)

/* Escape gives the focus back to @table. */
GtkWidget *ajul_chat_page_new (AjulCompany *company, GtkWidget *table);

/* @line as it is spoken. */
char *ajul_chat_page_describe (const AjulChatLine *line);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "players/ajul-option.h"

G_BEGIN_DECLS

/* A row that edits @option of a player. It starts from @value, or else from the default. */
GtkWidget *ajul_option_row_new (const AjulOption *option, const char *value);

/* What the row holds, as the text of a spec. */
char *ajul_option_row_dup_value (GtkWidget *row, const AjulOption *option);

G_END_DECLS

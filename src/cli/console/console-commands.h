/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"

G_BEGIN_DECLS

/* Carries out a command, or plays a move. */
void console_obey (AjulConsole *self, const char *line);

G_END_DECLS

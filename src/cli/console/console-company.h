/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"
#include "cli/console/console-commands.h"

G_BEGIN_DECLS

/* The other people of a network game, in the terminal. */

/* The commands for them, up to one with no name. */
extern const ConsoleCommand console_company_commands[];

/* The option --stay, which sets @stay. */
GOptionEntry console_company_get_option (gboolean *stay);

/* Whether the console should stay: on request, or for a person who plays at a terminal. A script
 * must find its input read only on its turn, and the command ended with the game.
 */
gboolean console_company_should_stay (gboolean is_asked_to, gboolean seats_a_person);

/* Prints what the company of its session says, from now on. */
void console_company_follow (AjulConsole *console);

/* Gives @console the rematch of its session. That is saved to @path, unless it is NULL, and the
 * last game moves to a file with its number. FALSE after a fault, which it has reported.
 */
gboolean console_company_go_on (AjulConsole *console, const char *path);

G_END_DECLS

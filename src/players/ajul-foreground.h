/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Gives this whole program over to one player, which its author wants to debug. A plugin is then
 * loaded into this process. Call it before any thread is started.
 */
void ajul_foreground_enter (void);
gboolean ajul_foreground_is_entered (void);

/* Whether it is entered, with a person at the terminal. An engine then has no time limit, shows all
 * that it prints, and reads what is typed.
 */
gboolean ajul_foreground_has_terminal (void);

G_END_DECLS

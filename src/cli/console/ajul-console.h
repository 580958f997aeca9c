/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session-stack.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CONSOLE (ajul_console_get_type ())

/* A session in the terminal: it tells each action, draws the table, and reads standard input only
 * while a person here is to move, or a seat has failed; or, if it stays, at any time.
 */
G_DECLARE_FINAL_TYPE (AjulConsole, ajul_console, AJUL, CONSOLE, GObject)

typedef void (*AjulConsoleObey) (AjulConsole *console, const char *line);

AjulConsole *ajul_console_new (AjulConsoleObey obey);
AjulSessionStack *ajul_console_get_stack (AjulConsole *self);

/* Takes @session, to be shown by ajul_console_run(). Call it once for each game. */
void ajul_console_set_session (AjulConsole *self, AjulSession *session);
AjulSession *ajul_console_get_session (AjulConsole *self);

void ajul_console_set_stays (AjulConsole *self, gboolean stays);
gboolean ajul_console_get_stays (AjulConsole *self);

/* Connects, swapped, for as long as the console lives. */
void ajul_console_hear (AjulConsole *self, gpointer object, const char *signal, GCallback callback);

/* Has the session saved to @path, unless that is NULL. FALSE after a fault, which it has reported.
 */
gboolean ajul_console_save_to (AjulConsole *self, const char *path);

/* Prints a line, made safe for the terminal, also while the prompt is showing. */
void ajul_console_say (AjulConsole *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, wrapped to the console's width. */
void ajul_console_tell (AjulConsole *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ajul_console_draw (AjulConsole *self);

/* FALSE if no player has failed. */
gboolean ajul_console_retry (AjulConsole *self);

/* Runs the default main context until the game is finished and told, `quit`, the end of input,
 * SIGINT, SIGTERM, SIGHUP or ajul_console_stop(), and puts the game away. Returns the exit status.
 */
int ajul_console_run (AjulConsole *self);
void ajul_console_stop (AjulConsole *self, int status);

/* Stops for good, as its user wants. */
void ajul_console_leave (AjulConsole *self, int status);
gboolean ajul_console_is_left (AjulConsole *self);

/* After the game, runs on in the same way until it is stopped, or returns TRUE for a rematch. */
gboolean ajul_console_linger (AjulConsole *self);

G_END_DECLS

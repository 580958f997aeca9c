/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-runtime.h"
#include "store/ajul-storage.h"

G_BEGIN_DECLS

typedef enum {
  /* undo, redo, and handing a seat to another player: for a table with nobody else at it */
  AJUL_CONSOLE_PRIVATE_TABLE = 1 << 0,
  /* `save` leaves the seed out until the game is over */
  AJUL_CONSOLE_SECRET_SEED = 1 << 1,
} AjulConsoleFlags;

#define AJUL_TYPE_CONSOLE (ajul_console_get_type ())

/* A table in the terminal: it tells each action, draws the table, and reads standard input only
 * while a person here is to move. It makes the table's AjulPlayback and handles "fault".
 */
G_DECLARE_FINAL_TYPE (AjulConsole, ajul_console, AJUL, CONSOLE, GObject)

AjulConsole *ajul_console_new (AjulRuntime *runtime, AjulConsoleFlags flags);

/* Saves the game to @file after every change. Without one, a game at a private table goes to the
 * library: move by move if a person plays, and otherwise when it is left unfinished.
 */
void ajul_console_set_save_file (AjulConsole *self, GFile *file);

/* Saves to the library instead, as ajul_autosaver_new() does. */
void ajul_console_set_claim (AjulConsole *self, AjulClaim *claim);

/* Offers `NAME [ARGUMENT]` as a further command. @usage and @summary are translated, for `help`. */
typedef void (*AjulConsoleCommand) (AjulConsole *console, const char *argument, gpointer user_data);

void ajul_console_add_command (AjulConsole *self,
                               const char *name,
                               const char *usage,
                               const char *summary,
                               AjulConsoleCommand run,
                               gpointer user_data);

/* Prints a line, made safe for the terminal, also while the prompt is showing. */
void ajul_console_say (AjulConsole *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Runs the default main context until the game is over and told, `quit`, the end of input, SIGINT,
 * SIGTERM, SIGHUP or ajul_console_stop(). Returns the exit status.
 */
int ajul_console_run (AjulConsole *self);
void ajul_console_stop (AjulConsole *self, int status);

G_END_DECLS

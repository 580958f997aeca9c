/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-session.h"

G_BEGIN_DECLS

/* The options with which a command sets up a game. Start from all zeros. */
typedef struct {
  char *seed;      /* --seed N */
  char *wall;      /* --wall grey */
  char *factories; /* --factories special */
  char *first;     /* --first SEAT */
  char *clock;     /* --clock 30/move, or 300+5 */
  char **names;    /* --name NAME, once for each seat in order */
  char *load;      /* --load FILE */
  char *save;      /* --save FILE */
} AjulConsoleOptions;

/* Those options followed by @more, which may be NULL, for ajul_cli_parse(). Free with g_free(). */
GOptionEntry *ajul_console_options_new_entries (AjulConsoleOptions *self, const GOptionEntry *more);

/* The new or loaded game that the options ask for. @n_seats may be 0 with --load. After a fault,
 * which it has reported, it returns NULL and sets the exit @status.
 */
AjulRecord *
ajul_console_options_new_record (const AjulConsoleOptions *self, int n_seats, int *status);

void ajul_console_options_clear (AjulConsoleOptions *self);

/* For a game from the library, to go on in its own file; NULL with --save, or if a window has it.
 */
AjulClaim *ajul_console_options_claim (const AjulConsoleOptions *self);

/* Seats a PLAYER that the user typed, reports a fault and returns the exit status. NULL leaves the
 * one that the record names: if that is missing, it fails on its turn, and the console asks who
 * takes over.
 */
int ajul_console_seat_player (AjulSession *session, int seat, const char *player);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AjulConsoleOptions, ajul_console_options_clear)

G_END_DECLS

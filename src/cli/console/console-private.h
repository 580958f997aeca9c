/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/console/ajul-console.h"
#include "cli/console/console-input.h"
#include "game/ajul-playback.h"
#include "store/ajul-autosaver.h"

G_BEGIN_DECLS

typedef struct {
  char *name;
  char *usage;
  char *summary;
  AjulConsoleCommand run;
  gpointer user_data;
} ConsoleCommand;

struct _AjulConsole {
  GObject parent_instance;

  AjulRuntime *runtime;
  AjulGame *game;
  AjulConsoleFlags flags;
  AjulPlayback *playback;
  GPtrArray *commands; /* of ConsoleCommand */

  AjulAutosaver *autosaver; /* NULL while nothing is saved */
  gboolean has_save_file;   /* the autosaver writes to a file of the user's choice */

  ConsoleInput input;
  guint settle_id;
  AjulSnapshot *drawn; /* the latest table that was printed */
  gboolean told_turn;  /* of the present state */
  gboolean told_help;
  gboolean prompting; /* the cursor stands after the prompt */
  int faulty_seat;    /* whose player has failed, or RULES_NO_SEAT */

  gboolean stopped;
  int status;
};

/* As ajul_console_say(), but wrapped to the console's width. */
void console_tell (AjulConsole *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints on standard error, also while the prompt is showing. */
void console_warn (AjulConsole *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void console_draw (AjulConsole *self);

/* console-commands.c */
void console_add_own_commands (AjulConsole *self);
void console_obey (AjulConsole *self, const char *line);

/* console-saving.c */
void console_begin_saving (AjulConsole *self);
void console_save_command (AjulConsole *self, const char *argument, gpointer user_data);

/* FALSE if the game is not where it should be, which it has reported. */
gboolean console_end_saving (AjulConsole *self);

static inline gboolean
console_is_private (AjulConsole *self)
{
  return (self->flags & AJUL_CONSOLE_PRIVATE_TABLE) != 0;
}

static inline gboolean
console_game_is_over (AjulConsole *self)
{
  return ajul_game_get_phase (self->game) == RULES_PHASE_OVER;
}

static inline gboolean
console_seats_a_person (AjulConsole *self)
{
  for (int seat = 0; seat < ajul_game_get_position (self->game)->n_seats; seat++) {
    if (ajul_runtime_seat_is_human (self->runtime, seat))
      return TRUE;
  }

  return FALSE;
}

G_END_DECLS

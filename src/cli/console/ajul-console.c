/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "base/ajul-text.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-draw.h"
#include "cli/console/console-private.h"
#include "cli/console/console-text.h"
#include "game/ajul-narrator.h"

enum { MAX_PROMPT_NAME_WIDTH = 24 };

G_DEFINE_FINAL_TYPE (AjulConsole, ajul_console, G_TYPE_OBJECT)

static void settle_soon (AjulConsole *self);

/* Output */

static void
leave_prompt (AjulConsole *self)
{
  if (self->prompting) {
    self->prompting = FALSE;
    g_print ("\n");
    settle_soon (self);
  }
}

G_GNUC_PRINTF (2, 0)
static char *
begin_message (AjulConsole *self, const char *format, va_list arguments)
{
  leave_prompt (self);

  return g_strdup_vprintf (format, arguments);
}

void
ajul_console_say (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  safe = ajul_text_sanitize (text, 0);
  g_print ("%s\n", safe);
}

void
console_tell (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  console_print_wrapped (text);
}

void
console_warn (AjulConsole *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = begin_message (self, format, arguments);
  va_end (arguments);

  ajul_cli_fail ("%s", text);
}

static void
draw_snapshot (AjulConsole *self, const AjulSnapshot *snapshot)
{
  leave_prompt (self);
  console_draw_table (snapshot, ajul_game_get_record (self->game));
  g_clear_pointer (&self->drawn, ajul_snapshot_unref);
  self->drawn = ajul_snapshot_ref (snapshot);
  self->told_turn = FALSE;
}

void
console_draw (AjulConsole *self)
{
  draw_snapshot (self, ajul_game_get_snapshot (self->game));
}

static void
pack_cb (AjulConsole *self, const AjulPack *pack)
{
  leave_prompt (self);

  for (guint i = 0; i < pack->n_actions; i++) {
    console_draw_action (&pack->actions[i], ajul_game_get_record (self->game));
    if (pack->actions[i].kind == AJUL_ACTION_DEAL)
      draw_snapshot (self, pack->snapshot);
  }
}

/* The turn */

static void
tell_turn (AjulConsole *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);
  g_autofree char *turn = NULL;

  if (self->drawn != snapshot)
    console_draw (self);
  if (self->told_turn)
    return;

  turn = ajul_narrate_turn (snapshot, ajul_game_get_record (self->game));
  console_tell (self, "%s", turn);
  self->told_turn = TRUE;
}

static void
show_prompt (AjulConsole *self, int seat)
{
  g_autofree char *name = ajul_record_dup_display_name (ajul_game_get_record (self->game), seat);
  g_autofree char *fitted = console_text_fit (name, MAX_PROMPT_NAME_WIDTH);
  gint64 left_ms = ajul_runtime_get_time_left_ms (self->runtime, seat);
  int seconds = (int) ((left_ms + 999) / 1000);

  if (left_ms >= 0)
    g_print ("%s [%d:%02d]> ", fitted, seconds / 60, seconds % 60);
  else
    g_print ("%s> ", fitted);

  self->prompting = TRUE;
}

static void
ask_for_move (AjulConsole *self, int seat)
{
  tell_turn (self);

  if (!self->told_help) {
    console_draw_legend ();
    /* Translators: do not translate "help". */
    console_tell (self,
                  _("Type a move as source, colour and line, such as “3A2”, or type “help”."));
    self->told_help = TRUE;
  }

  show_prompt (self, seat);
}

/* Runs when the table has nothing left to do, and decides what the console waits for. */
static gboolean
settle_cb (gpointer user_data)
{
  AjulConsole *self = user_data;
  int seat = ajul_runtime_get_input_seat (self->runtime);

  self->settle_id = 0;

  if (console_game_is_over (self) && !ajul_playback_is_playing (self->playback)) {
    tell_turn (self);
    ajul_console_stop (self, AJUL_EXIT_SUCCESS);
  } else if (seat != RULES_NO_SEAT) {
    if (!self->prompting)
      ask_for_move (self, seat);
    console_input_start (&self->input);
  } else if (self->faulty_seat != RULES_NO_SEAT) {
    if (!self->prompting)
      g_print ("> ");
    self->prompting = TRUE;
    console_input_start (&self->input);
  } else if (ajul_runtime_get_browsing (self->runtime)
             && !ajul_runtime_seat_is_human (self->runtime, ajul_game_get_seat (self->game))) {
    /* Nothing is typed on a computer's turn, so nothing else would end the browsing. */
    ajul_runtime_play_on (self->runtime);
  } else if (self->prompting) {
    self->prompting = FALSE;
    g_print ("\n");
  }

  return G_SOURCE_REMOVE;
}

static void
settle_soon (AjulConsole *self)
{
  console_input_stop (&self->input);
  if (self->settle_id == 0 && !self->stopped)
    self->settle_id = g_idle_add_full (G_PRIORITY_LOW, settle_cb, self, NULL);
}

static void
moved_cb (AjulConsole *self)
{
  self->faulty_seat = RULES_NO_SEAT;
  leave_prompt (self);
  settle_soon (self);
}

static void
seat_changed_cb (AjulConsole *self, int seat)
{
  if (seat == self->faulty_seat)
    moved_cb (self);
}

static void
fault_cb (AjulConsole *self, int seat, const GError *error)
{
  g_autofree char *name = ajul_record_dup_display_name (ajul_game_get_record (self->game), seat);

  self->faulty_seat = seat;
  /* Translators: a player's name, and a sentence that says why. */
  console_warn (self, _("%1$s cannot move. %2$s"), name, error->message);

  /* Among computers alone, a script has nobody to ask. */
  if (!console_seats_a_person (self) && !isatty (STDIN_FILENO)) {
    ajul_console_stop (self, AJUL_EXIT_FAILURE);
    return;
  }

  if (console_is_private (self))
    /* Translators: do not translate the commands "retry", "seat", "human" and "quit". */
    console_tell (
      self,
      _("Type “retry” to ask again, “seat %1$d human” or “seat %1$d PLAYER” to hand the seat over, or “quit”."),
        seat + 1);
  else
    /* Translators: do not translate the commands "retry" and "help". */
    console_tell (self, _("Type “retry” to ask again, or “help”."));

  settle_soon (self);
}

static void
leave (AjulConsole *self)
{
  ajul_console_stop (self,
                     self->faulty_seat == RULES_NO_SEAT ? AJUL_EXIT_SUCCESS : AJUL_EXIT_FAILURE);
}

static void
received_cb (const char *line, gpointer user_data)
{
  AjulConsole *self = user_data;

  if (line == NULL) {
    leave (self);
    return;
  }

  /* Unless a terminal has echoed it, so that a transcript reads as a dialogue. */
  if (!isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO)) {
    g_autofree char *echo = console_text_fit (line, CONSOLE_WIDTH / 2);

    g_print ("%s\n", echo);
  }

  self->prompting = FALSE;
  console_obey (self, line);
  settle_soon (self);
}

static void
overflowed_cb (gpointer user_data)
{
  AjulConsole *self = user_data;

  /* Translators: %d is 64. */
  console_warn (self, _("A line of input cannot be longer than %d KiB."),
                         CONSOLE_INPUT_MAX_LINE / 1024);
  settle_soon (self);
}

static void
gave_up_cb (gpointer user_data)
{
  ajul_console_stop (user_data, AJUL_EXIT_FAILURE);
}

static gboolean
signal_cb (gpointer user_data)
{
  leave (user_data);

  return G_SOURCE_CONTINUE;
}

/* The object */

static void
command_free (gpointer data)
{
  g_autofree ConsoleCommand *command = data;

  g_free (command->name);
  g_free (command->usage);
  g_free (command->summary);
}

static void
ajul_console_dispose (GObject *object)
{
  AjulConsole *self = AJUL_CONSOLE (object);

  self->stopped = TRUE;
  g_clear_handle_id (&self->settle_id, g_source_remove);
  console_input_clear (&self->input);
  if (self->runtime != NULL) {
    g_signal_handlers_disconnect_by_data (self->runtime, self);
    g_signal_handlers_disconnect_by_data (self->game, self);
  }

  g_clear_object (&self->autosaver);
  g_clear_object (&self->playback);
  g_clear_object (&self->runtime);
  g_clear_pointer (&self->commands, g_ptr_array_unref);
  g_clear_pointer (&self->drawn, ajul_snapshot_unref);
  ajul_storage_flush ();

  G_OBJECT_CLASS (ajul_console_parent_class)->dispose (object);
}

static void
ajul_console_class_init (AjulConsoleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_console_dispose;
}

static void
ajul_console_init (AjulConsole *self)
{
  self->commands = g_ptr_array_new_with_free_func (command_free);
  self->input = (ConsoleInput){
    .received = received_cb, .overflowed = overflowed_cb, .gave_up = gave_up_cb, .user_data = self
  };
  self->faulty_seat = RULES_NO_SEAT;
}

AjulConsole *
ajul_console_new (AjulRuntime *runtime, AjulConsoleFlags flags)
{
  AjulConsole *self;

  g_return_val_if_fail (AJUL_IS_RUNTIME (runtime), NULL);

  self = g_object_new (AJUL_TYPE_CONSOLE, NULL);
  self->runtime = g_object_ref (runtime);
  self->game = ajul_runtime_get_game (runtime);
  self->flags = flags;
  self->playback = ajul_playback_new (runtime);
  console_add_own_commands (self);

  g_signal_connect_swapped (self->playback, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (self->game, "notify::snapshot", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (runtime, "notify", G_CALLBACK (settle_soon), self);
  g_signal_connect_swapped (runtime, "seat-changed", G_CALLBACK (seat_changed_cb), self);
  g_signal_connect_swapped (runtime, "fault", G_CALLBACK (fault_cb), self);

  /* A limit on the size of files then fails a save, as a full disk does, and kills nothing. */
  signal (SIGXFSZ, SIG_IGN);

  return self;
}

void
ajul_console_add_command (AjulConsole *self,
                          const char *name,
                          const char *usage,
                          const char *summary,
                          AjulConsoleCommand run,
                          gpointer user_data)
{
  ConsoleCommand command = { g_strdup (name), g_strdup (usage), g_strdup (summary), run,
                             user_data };

  g_ptr_array_add (self->commands, g_memdup2 (&command, sizeof command));
}

int
ajul_console_run (AjulConsole *self)
{
  const guint signal_ids[] = {
    g_unix_signal_add (SIGINT, signal_cb, self),
    g_unix_signal_add (SIGTERM, signal_cb, self),
    g_unix_signal_add (SIGHUP, signal_cb, self),
  };

  console_begin_saving (self);
  settle_soon (self);
  while (!self->stopped)
    g_main_context_iteration (NULL, TRUE);

  leave_prompt (self);
  if (!console_end_saving (self))
    self->status = AJUL_EXIT_FAILURE;

  /* Only now, so that a second Ctrl-C cannot cut the saving short. */
  for (gsize i = 0; i < G_N_ELEMENTS (signal_ids); i++)
    g_source_remove (signal_ids[i]);

  return self->status;
}

void
ajul_console_stop (AjulConsole *self, int status)
{
  if (self->stopped)
    return;

  self->stopped = TRUE;
  self->status = status;
  console_input_stop (&self->input);
  g_clear_handle_id (&self->settle_id, g_source_remove);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "cli/ajul-cli.h"
#include "cli/console/ajul-console-options.h"
#include "cli/console/console-draw.h"
#include "cli/console/console-private.h"
#include "cli/console/console-text.h"
#include "rules/notation.h"

enum {
  USAGE_WIDTH = 20,
  MAX_QUOTED_WIDTH = 24,
};

/* Steps @text past its first word and the spaces after it. */
static char *
take_word (const char **text)
{
  gsize length = strcspn (*text, " \t");
  char *word = g_strndup (*text, length);

  *text += length;
  *text += strspn (*text, " \t");

  return word;
}

static void
moves_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int n_moves = 0;
  const RulesMove *moves = ajul_game_get_moves (self->game, &n_moves);

  for (int i = 0; i < n_moves; i++) {
    char text[RULES_MOVE_TEXT_SIZE];

    if (i > 0)
      g_string_append_c (
        list, rules_move_source (moves[i]) == rules_move_source (moves[i - 1]) ? ' ' : '\n');
    g_string_append (list, rules_move_write (moves[i], text));
  }

  console_tell (self, "%s", list->str);
}

static void
table_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  console_draw (self);
}

static void
position_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  char text[RULES_POSITION_TEXT_SIZE];

  ajul_console_say (self, "%s", rules_position_write (ajul_game_get_position (self->game), text));
}

static void
undo_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  if (ajul_game_get_record (self->game)->rated)
    console_tell (self, _("Moves cannot be taken back in a rated game."));
  else if (ajul_runtime_undo (self->runtime))
    /* Translators: do not translate "redo". */
    console_tell (self, _("The move is taken back; “redo” plays it again."));
  else
    console_tell (self, _("There is no move to undo."));
}

static void
redo_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  if (!ajul_runtime_redo (self->runtime))
    console_tell (self, _("There is no move to redo."));
}

static gboolean
parse_seat (AjulConsole *self, const char *text, int *seat)
{
  int n_seats = ajul_game_get_position (self->game)->n_seats;
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 1, (guint64) n_seats, &number, NULL)) {
    /* Translators: %d is the number of seats, from 2 to 4. */
    console_tell (self, _("Give the number of a seat, from 1 to %d."), n_seats);
    return FALSE;
  }

  *seat = (int) number - 1;

  return TRUE;
}

static void
resign_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  AjulEvent event = { .kind = AJUL_EVENT_RESIGN, .seat = ajul_game_get_seat (self->game) };

  if (*argument != '\0' && !parse_seat (self, argument, &event.seat))
    return;

  if (!console_is_private (self) && event.seat != ajul_game_get_seat (self->game))
    console_tell (self, _("You can resign only your own seat."));
  else if (!ajul_snapshot_allows (ajul_game_get_snapshot (self->game), &event))
    console_tell (self, _("That seat has already resigned."));
  else
    ajul_runtime_resign (self->runtime, event.seat);
}

static void
seat_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  g_autofree char *number = take_word (&argument);
  g_autoptr (GError) error = NULL;
  int seat = 0;

  if (!parse_seat (self, number, &seat))
    return;

  if (*argument == '\0') {
    /* Translators: do not translate the commands in quotes. */
    console_tell (self, _("Name a player, as in “seat %1$d human” or “seat %1$d greedy”."),
                           seat + 1);
    return;
  }

  if (!ajul_console_try_player (self->runtime, seat, argument, &error)) {
    console_tell (self, "%s", error->message);
    return;
  }

  /* Translators: a seat's number, and a player such as "greedy". */
  console_tell (self, _("Seat %1$d is now played by “%2$s”."), seat + 1, argument);
}

static void
retry_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  if (self->faulty_seat == RULES_NO_SEAT) {
    console_tell (self, _("No player has failed."));
    return;
  }

  self->faulty_seat = RULES_NO_SEAT;
  ajul_runtime_retry (self->runtime);
}

static void
help_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  console_tell (
    self,
    _("A move is a source, a colour and a line: “3A2” takes the A tiles from factory 3 to line 2. Source 0 is the centre, and line F the floor."));
  if (rules_chooses_column (ajul_game_get_position (self->game)->rule_set))
    console_tell (self, _("“W24” puts the tile of line 2 in column 4 of the wall."));
  console_draw_legend ();
  g_print ("\n");

  for (guint i = 0; i < self->commands->len; i++) {
    const ConsoleCommand *command = g_ptr_array_index (self->commands, i);
    int padding = MAX (USAGE_WIDTH - console_text_width (command->usage), 1);

    console_tell (self, "  %s%*s%s", command->usage, padding, "", command->summary);
  }
}

static void
quit_command (AjulConsole *self, const char *argument, gpointer user_data)
{
  ajul_console_stop (self, AJUL_EXIT_SUCCESS);
}

void
console_add_own_commands (AjulConsole *self)
{
  const struct {
    const char *name;
    const char *usage;
    const char *summary;
    AjulConsoleCommand run;
    gboolean private_only;
  } commands[] = {
    { "moves", NULL, _("List the legal moves"), moves_command },
      { "table", NULL, _("Draw the table again"), table_command },
        { "position", NULL, _("Print the position on one line"), position_command },
          { "undo", NULL, _("Go back to your last move"), undo_command, TRUE },
            { "redo", NULL, _("Go forward again"), redo_command, TRUE },
              /* Translators: translate only the word in capitals. */
              { "save",
                _("save [FILE]"), _("Save the game, or a copy of it"), console_save_command },
                /* Translators: translate only the word in capitals. */
                { "resign", _("resign [SEAT]"), _("Give up the game"), resign_command },
                  /* Translators: translate only the words in capitals. */
                  { "seat", _("seat SEAT PLAYER"),
                               _("Hand a seat to another player"), seat_command, TRUE },
                    { "retry", NULL, _("Ask a player that has failed again"), retry_command },
                      { "help", NULL, _("Show this help"), help_command },
                        { "quit", NULL, _("Leave the table"), quit_command },
                      };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (!commands[i].private_only || console_is_private (self))
      ajul_console_add_command (self, commands[i].name,
                                commands[i].usage != NULL ? commands[i].usage : commands[i].name,
                                commands[i].summary, commands[i].run, NULL);
  }
}

/* "3 a 2" is as good as "3A2". */
static RulesMove
read_move (const char *line)
{
  g_auto (GStrv) parts = g_strsplit_set (line, " \t", -1);
  g_autofree char *text = g_strjoinv ("", parts);

  return rules_move_read (text, strlen (text));
}

static void
play (AjulConsole *self, const char *line)
{
  const RulesPosition *position = ajul_game_get_position (self->game);
  g_autofree char *quoted = console_text_fit (line, MAX_QUOTED_WIDTH);
  g_autoptr (GError) error = NULL;
  RulesMove move = read_move (line);

  if (move == RULES_NO_MOVE)
    /* Translators: do not translate "help" and "moves". */
    console_tell (self, _("“%s” is not a move or a command. Type “moves” or “help”."), quoted);
  else if (ajul_runtime_get_input_seat (self->runtime) == RULES_NO_SEAT)
    console_tell (self, _("It is not your turn."));
  else if (!ajul_position_check_move (ajul_position_from_rules (position), move, &error))
    console_tell (self, "%s", error->message);
  else
    ajul_runtime_play (self->runtime, move);
}

void
console_obey (AjulConsole *self, const char *line)
{
  const char *argument = line;
  g_autofree char *name = take_word (&argument);

  if (*line == '\0')
    return;

  for (guint i = 0; i < self->commands->len; i++) {
    const ConsoleCommand *command = g_ptr_array_index (self->commands, i);

    if (g_ascii_strcasecmp (name, command->name) == 0) {
      command->run (self, argument, command->user_data);
      return;
    }
  }

  play (self, line);
}

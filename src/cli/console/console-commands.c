/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/console/console-commands.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "cli/ajul-cli.h"
#include "cli/console/console-company.h"
#include "cli/console/console-draw.h"
#include "cli/console/console-text.h"
#include "rules/notation.h"

enum {
  USAGE_WIDTH = 20,
  MAX_QUOTED_WIDTH = 24,
};

static AjulRuntime *
get_runtime (AjulConsole *self)
{
  return ajul_session_get_runtime (ajul_console_get_session (self));
}

static AjulGame *
get_game (AjulConsole *self)
{
  return ajul_runtime_get_game (get_runtime (self));
}

static gboolean
has (AjulConsole *self, AjulTraits trait)
{
  return ajul_session_has (ajul_console_get_session (self), trait);
}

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
moves_command (AjulConsole *self, const char *argument)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int n_moves = 0;
  const RulesMove *moves = ajul_game_get_moves (get_game (self), &n_moves);

  for (int i = 0; i < n_moves; i++) {
    char text[RULES_MOVE_TEXT_SIZE];

    if (i > 0)
      g_string_append_c (list,
                         rules_move_is_take (moves[i])
                             && rules_move_source (moves[i]) != rules_move_source (moves[i - 1])
                           ? '\n'
                           : ' ');
    g_string_append (list, rules_move_write (moves[i], text));
  }

  ajul_console_tell (self, "%s", list->str);
}

static void
table_command (AjulConsole *self, const char *argument)
{
  ajul_console_draw (self);
}

static void
position_command (AjulConsole *self, const char *argument)
{
  char text[RULES_POSITION_TEXT_SIZE];

  ajul_console_say (self, "%s",
                    rules_position_write (ajul_game_get_position (get_game (self)), text));
}

static void
undo_command (AjulConsole *self, const char *argument)
{
  if (!has (self, AJUL_CAN_BRANCH))
    ajul_console_tell (self, _("Moves cannot be taken back in a rated game."));
  else if (ajul_cursor_undo (ajul_session_get_cursor (ajul_console_get_session (self))))
    /* Translators: do not translate "redo". */
    ajul_console_tell (self, _("The move is taken back; “redo” plays it again."));
  else
    ajul_console_tell (self, _("There is no move to undo."));
}

static void
redo_command (AjulConsole *self, const char *argument)
{
  if (!ajul_cursor_redo (ajul_session_get_cursor (ajul_console_get_session (self))))
    ajul_console_tell (self, _("There is no move to redo."));
}

static gboolean
parse_seat (AjulConsole *self, const char *text, int *seat)
{
  int n_seats = ajul_game_get_position (get_game (self))->n_seats;
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 1, (guint64) n_seats, &number, NULL)) {
    /* Translators: %d is the number of seats, from 2 to 4. */
    ajul_console_tell (self, _("Give the number of a seat, from 1 to %d."), n_seats);
    return FALSE;
  }

  *seat = (int) number - 1;

  return TRUE;
}

static void
save_command (AjulConsole *self, const char *argument)
{
  AjulSession *session = ajul_console_get_session (self);
  AjulKeeper *keeper = ajul_session_get_keeper (session);

  if (*argument != '\0') {
    /* No shell has seen this name. */
    g_autoptr (GFile) file = g_str_has_prefix (argument, "~/")
                               ? g_file_new_build_filename (g_get_home_dir (), argument + 2, NULL)
                               : g_file_new_for_path (argument);
    g_autoptr (AjulRecord) record = ajul_session_export (session);

    ajul_keeper_save_copy (keeper, record, file);
  } else if (ajul_keeper_is_saving (keeper)) {
    ajul_keeper_flush (keeper);
  } else {
    /* Translators: do not translate "save". */
    ajul_console_tell (self, _("Name a file, as in “save game.ajul”."));
  }
}

/* A player that has failed may be resigned too. Out of turn, a person means their own seat. */
static void
resign_command (AjulConsole *self, const char *argument)
{
  AjulSession *session = ajul_console_get_session (self);
  AjulEvent event = { .kind = AJUL_EVENT_RESIGN, .seat = ajul_game_get_seat (get_game (self)) };
  guint seats = ajul_session_get_resigners (session);

  if (has (self, AJUL_FINISHED)) {
    ajul_console_tell (self, _("The game is over."));
    return;
  }

  if (event.seat != RULES_NO_SEAT && has (self, AJUL_LIVE)
      && ajul_seating_get_trouble (ajul_session_get_seating (session), event.seat) != NULL)
    seats |= 1U << event.seat;
  if (event.seat == RULES_NO_SEAT || (has (self, AJUL_LIVE) && (seats & 1U << event.seat) == 0))
    event.seat = MAX (g_bit_nth_lsf (seats, -1), 0);
  if (*argument != '\0' && !parse_seat (self, argument, &event.seat))
    return;

  if (!ajul_snapshot_allows (ajul_game_get_snapshot (get_game (self)), &event))
    /* Translators: "seat" is whoever plays there, not the place. */
    ajul_console_tell (self, _("That seat has already resigned."));
  else if ((seats & 1U << event.seat) == 0)
    ajul_console_tell (self, _("You can resign only your own seat."));
  else
    ajul_session_resign (session, event.seat);
}

static void
end_command (AjulConsole *self, const char *argument)
{
  if (ajul_runtime_can_end (get_runtime (self)))
    ajul_runtime_end (get_runtime (self));
  else if (ajul_snapshot_is_stuck (ajul_game_get_snapshot (get_game (self))))
    ajul_console_tell (self, _("Another computer at this table needs a newer Ajul for that."));
  else
    ajul_console_tell (
      self, _("A game can be ended early only when no wall row can be completed any more."));
}

static void
rules_command (AjulConsole *self, const char *argument)
{
  console_explain_rules (ajul_game_get_position (get_game (self))->rule_set);
}

static void
seat_command (AjulConsole *self, const char *argument)
{
  AjulSession *session = ajul_console_get_session (self);
  g_autofree char *number = take_word (&argument);
  g_autoptr (GError) error = NULL;
  int seat = 0;

  if (!parse_seat (self, number, &seat))
    return;

  if (*argument == '\0') {
    /* Translators: do not translate the commands in quotes. */
    ajul_console_tell (self, _("Name a player, as in “seat %1$d human” or “seat %1$d greedy”."),
                                seat + 1);
    return;
  }

  if (!has (self, AJUL_CAN_HAND_OVER) && !ajul_session_needs_player (session, seat)) {
    ajul_console_tell (self, _("Seats cannot change hands in a rated game."));
    return;
  }

  if (!ajul_seating_give (ajul_session_get_seating (session), seat, argument, AJUL_SPEC_FROM_USER,
                          ajul_session_get_record (session)->names[seat], &error)) {
    ajul_console_tell (self, "%s", error->message);
    return;
  }

  /* Translators: a seat's number, and a player such as "greedy". */
  ajul_console_tell (self, _("Seat %1$d is now played by “%2$s”."), seat + 1, argument);
}

static void
retry_command (AjulConsole *self, const char *argument)
{
  if (!ajul_console_retry (self))
    ajul_console_tell (self, _("No player has failed."));
}

static void
quit_command (AjulConsole *self, const char *argument)
{
  ajul_console_leave (self, AJUL_EXIT_SUCCESS);
}

static void help_command (AjulConsole *self, const char *argument);

static const ConsoleCommand commands[] = {
  { "moves", moves_command, N_ ("List the legal moves") },
  { "table", table_command, N_ ("Draw the table again") },
  { "position", position_command, N_ ("Print the position on one line") },
  { "rules", rules_command, N_ ("Explain this wall and these factories") },
  { "undo", undo_command, N_ ("Go back to your last move"), NULL, CONSOLE_PRIVATE },
  { "redo", redo_command, N_ ("Go forward again"), NULL, CONSOLE_PRIVATE },
  { "save", save_command, N_ ("Save the game, or a copy of it"),
    /* Translators: translate only the word in capitals. */
    N_ ("save [FILE]") },
  { "resign", resign_command, N_ ("Give up the game"),
    /* Translators: translate only the word in capitals. */
    N_ ("resign [SEAT]") },
  { "end", end_command, N_ ("End and score a game in which no row can be completed") },
  { "seat", seat_command, N_ ("Hand a seat to another player"),
    /* Translators: translate only the words in capitals. */
    N_ ("seat SEAT PLAYER"), CONSOLE_PRIVATE },
  { "retry", retry_command, N_ ("Ask a player that has failed again") },
  { "help", help_command, N_ ("Show this help") },
  { "quit", quit_command, N_ ("Leave the table") },
  { NULL },
};

/* Each ConsoleCommand that is offered. */
static GPtrArray *
list_commands (AjulConsole *self)
{
  gboolean has_company = ajul_session_get_company (ajul_console_get_session (self)) != NULL;
  const ConsoleCommand *tables[] = { commands, has_company ? console_company_commands : NULL };
  GPtrArray *list = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (tables) && tables[i] != NULL; i++) {
    for (const ConsoleCommand *command = tables[i]; command->name != NULL; command++) {
      if (command->scope == CONSOLE_STAYING ? ajul_console_get_stays (self)
                                            : command->scope == CONSOLE_ANYWHERE || !has_company)
        g_ptr_array_add (list, (gpointer) command);
    }
  }

  return list;
}

static void
help_command (AjulConsole *self, const char *argument)
{
  g_autoptr (GPtrArray) offered = list_commands (self);

  ajul_console_tell (
    self,
    _("A move is a source, a colour and a line: “3A2” takes the A tiles from factory 3 to line 2. Source 0 is the centre, and line F the floor."));
  if (rules_chooses_column (ajul_game_get_position (get_game (self))->rule_set))
    ajul_console_tell (self, _("“W24” puts the tile of line 2 in column 4 of the wall."));
  if (rules_has_discs (ajul_game_get_position (get_game (self))->rule_set))
    ajul_console_tell (self, _("“PB2” passes the B tiles to factory 2."));
  console_draw_legend ();
  g_print ("\n");

  for (guint i = 0; i < offered->len; i++) {
    const ConsoleCommand *command = offered->pdata[i];
    const char *usage = command->usage != NULL ? _(command->usage) : command->name;

    ajul_console_tell (self, "  %s%*s%s", usage, MAX (USAGE_WIDTH - console_text_width (usage), 1),
                       "", _(command->summary));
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
  const RulesPosition *position = ajul_game_get_position (get_game (self));
  g_autofree char *quoted = console_text_fit (line, MAX_QUOTED_WIDTH);
  g_autoptr (GError) error = NULL;
  RulesMove move = read_move (line);

  if (move == RULES_NO_MOVE)
    /* Translators: do not translate "help" and "moves". */
    ajul_console_tell (self, _("“%s” is not a move or a command. Type “moves” or “help”."),
                                quoted);
  else if (ajul_runtime_get_input_seat (get_runtime (self)) == RULES_NO_SEAT)
    ajul_console_tell (self, _("It is not your turn."));
  else if (!ajul_position_check_move (ajul_position_from_rules (position), move, &error))
    ajul_console_tell (self, "%s", error->message);
  else
    ajul_runtime_play (get_runtime (self), move);
}

void
console_obey (AjulConsole *self, const char *line)
{
  const char *argument = line;
  g_autofree char *name = take_word (&argument);
  g_autoptr (GPtrArray) offered = list_commands (self);

  if (*line == '\0')
    return;

  for (guint i = 0; i < offered->len; i++) {
    const ConsoleCommand *command = offered->pdata[i];

    if (g_ascii_strcasecmp (name, command->name) == 0) {
      command->run (self, argument);
      return;
    }
  }

  play (self, line);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/notation.h"

#include <stdio.h>
#include <string.h>

/* Not toupper(), which follows the locale. */
static char
upper (char c)
{
  return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
}

static bool
is_word (const char *text, size_t length, const char *word)
{
  if (word == NULL || length != strlen (word))
    return false;

  for (size_t i = 0; i < length; i++) {
    if (upper (text[i]) != upper (word[i]))
      return false;
  }

  return true;
}

char
rules_kind_letter (int kind)
{
  return "ABCDE*"[kind];
}

int
rules_colour_from_letter (char letter)
{
  int colour = upper (letter) - 'A';

  return colour >= 0 && colour < RULES_N_COLOURS ? colour : RULES_NO_TILE;
}

const char *
rules_wall_name (RulesSet rule_set)
{
  return rules_wall_info (rule_set)->name;
}

static const char *const factories_names[] = { "plain", "special" };

const char *
rules_factories_name (RulesSet rule_set)
{
  return factories_names[rules_has_discs (rule_set)];
}

char *
rules_set_write (RulesSet rule_set, char text[RULES_SET_TEXT_SIZE])
{
  snprintf (text, RULES_SET_TEXT_SIZE, "%s%s", rules_wall_name (rule_set),
            rules_has_discs (rule_set) ? "+special" : "");

  return text;
}

bool
rules_wall_read (const char *text, size_t length, RulesSet *rule_set)
{
  for (RulesWall wall = 0; wall < RULES_N_WALLS; wall++) {
    if (is_word (text, length, rules_walls[wall].name)
        || is_word (text, length, rules_walls[wall].alias)) {
      *rule_set = rules_set_of (wall, rules_has_discs (*rule_set));
      return true;
    }
  }

  return false;
}

bool
rules_factories_read (const char *text, size_t length, RulesSet *rule_set)
{
  bool has_discs = is_word (text, length, factories_names[true]);

  if (!has_discs && !is_word (text, length, factories_names[false]))
    return false;

  *rule_set = rules_set_of (rules_wall_of (*rule_set), has_discs);

  return true;
}

bool
rules_set_read (const char *text, size_t length, RulesSet *rule_set)
{
  const char *plus = memchr (text, '+', length);
  size_t wall_length = plus != NULL ? (size_t) (plus - text) : length;
  RulesSet read = RULES_DEFAULT_SET;

  if (!rules_wall_read (text, wall_length, &read)
      || (plus != NULL && !rules_factories_read (plus + 1, length - wall_length - 1, &read)))
    return false;

  *rule_set = read;

  return true;
}

char *
rules_walls_write (const char *separator, char text[RULES_WALLS_TEXT_SIZE])
{
  char *at = text;

  for (RulesWall wall = 0; wall < RULES_N_WALLS; wall++)
    at = stpcpy (stpcpy (at, wall > 0 ? separator : ""), rules_walls[wall].name);

  return text;
}

const char *
rules_disc_name (RulesDisc disc)
{
  static const char *const names[RULES_N_DISC_CODES] = {
    "-",        "extra", "magnet-A", "magnet-B", "magnet-C", "magnet-D",
    "magnet-E", "keep",  "pass",     "shield",   "passing",  "gone",
  };

  return names[disc];
}

bool
rules_disc_read (const char *text, size_t length, RulesDisc *disc)
{
  for (*disc = 0; *disc < RULES_N_DISC_CODES; (*disc)++) {
    if (is_word (text, length, rules_disc_name (*disc)))
      return true;
  }

  return false;
}

char *
rules_discs_write (RulesDiscs discs, int n_factories, char text[RULES_DISCS_TEXT_SIZE])
{
  char *at = text;

  for (int factory = 1; factory <= n_factories; factory++) {
    if (factory > 1)
      *at++ = ' ';
    at = stpcpy (at, rules_disc_name (rules_disc_at (discs, factory)));
  }

  return text;
}

char *
rules_move_write (RulesMove move, char text[RULES_MOVE_TEXT_SIZE])
{
  if (rules_move_is_placement (move)) {
    text[0] = 'W';
    text[1] = (char) ('1' + rules_move_row (move));
    text[2] = (char) ('1' + rules_move_column (move));
  } else if (rules_move_is_pass (move)) {
    text[0] = 'P';
    text[1] = rules_kind_letter (rules_move_colour (move));
    text[2] = (char) ('0' + rules_move_factory (move));
  } else {
    text[0] = (char) ('0' + rules_move_source (move));
    text[1] = rules_kind_letter (rules_move_colour (move));
    text[2] = "12345F"[rules_move_destination (move)];
  }
  text[3] = '\0';

  return text;
}

/* A line, row or column from its digit, or -1. */
static int
read_index (char digit)
{
  return digit >= '1' && digit <= '5' ? digit - '1' : -1;
}

RulesMove
rules_move_read (const char *text, size_t length)
{
  if (length != RULES_MOVE_TEXT_SIZE - 1)
    return RULES_NO_MOVE;

  if (upper (text[0]) == 'W') {
    int row = read_index (text[1]);
    int column = read_index (text[2]);

    return row >= 0 && column >= 0 ? rules_move_place (row, column) : RULES_NO_MOVE;
  }

  int colour = rules_colour_from_letter (text[1]);
  int destination = upper (text[2]) == 'F' ? RULES_FLOOR : read_index (text[2]);

  if (upper (text[0]) == 'P' && colour != RULES_NO_TILE && text[2] >= '1' && text[2] <= '9')
    return rules_move_pass (colour, text[2] - '0');
  if (text[0] < '0' || text[0] > '9' || colour == RULES_NO_TILE || destination < 0)
    return RULES_NO_MOVE;

  return rules_move_take (text[0] - '0', colour, destination);
}

bool
rules_tiles_read (const char *text, size_t length, RulesTiles *tiles)
{
  *tiles = 0;

  if (length == 1 && text[0] == '-')
    return true;

  for (size_t i = 0; i < length; i++) {
    int colour = rules_colour_from_letter (text[i]);

    if (colour == RULES_NO_TILE || rules_tiles_count (*tiles, colour) == RULES_TILES_PER_COLOUR)
      return false;
    *tiles += rules_tiles_of (colour, 1);
  }

  return length > 0;
}

/* The writers return the end of what they wrote, where the caller puts a separator. */

static char *
write_tiles (char *at, RulesTiles tiles, bool with_marker)
{
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    for (int i = 0; i < rules_tiles_count (tiles, colour); i++)
      *at++ = rules_kind_letter (colour);
  }

  if (with_marker)
    *at++ = rules_kind_letter (RULES_MARKER);
  else if (tiles == 0)
    *at++ = '-';

  return at;
}

static char *
write_number (char *at, int number)
{
  return at + snprintf (at, sizeof "-32768", "%hd", (short) number);
}

static char *
write_counts (char *at, RulesTiles tiles)
{
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    at = write_number (at, rules_tiles_count (tiles, colour));
    *at++ = ',';
  }

  return at - 1;
}

static char *
write_board (char *at, const RulesBoard *board)
{
  at = write_number (at, board->score);

  for (int line = 0; line < RULES_N_LINES; line++) {
    int count = rules_board_line_count (board, line);

    *at++ = line == 0 ? ':' : '/';
    at = write_tiles (
      at, count > 0 ? rules_tiles_of (rules_board_line_colour (board, line), count) : 0, false);
  }

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    *at++ = row == 0 ? ':' : '/';
    for (int column = 0; column < RULES_WALL_SIZE; column++)
      *at++ = ".ABCDE"[rules_board_wall_colour (board, row, column) + 1];
  }

  *at++ = ':';
  for (int i = 0; i < rules_board_floor_count (board); i++)
    *at++ = rules_kind_letter (rules_board_floor_tile (board, i));
  if (rules_board_floor_count (board) == 0)
    *at++ = '-';

  if (rules_board_has_shield (board)) {
    *at++ = ':';
    *at++ = "-ABCDE*"[rules_board_shield_tile (board) + 1];
  }

  return at;
}

char *
rules_deal_write (const RulesDeal *deal, int n_factories, char text[RULES_DEAL_TEXT_SIZE])
{
  char *at = text;

  for (int i = 0; i < n_factories; i++) {
    if (i > 0)
      *at++ = ' ';
    at = write_tiles (at, deal->factories[i], false);
  }
  *at = '\0';

  return text;
}

char *
rules_position_write (const RulesPosition *position, char text[RULES_POSITION_TEXT_SIZE])
{
  char rule_set[RULES_SET_TEXT_SIZE];
  char *at = text
             + snprintf (text, RULES_POSITION_TEXT_SIZE, "%s %d %d %d",
                         rules_set_write (position->rule_set, rule_set), position->round,
                         position->first + 1, position->seat + 1);

  for (int source = 0; source <= rules_position_n_factories (position); source++) {
    RulesDisc disc = rules_disc_at (position->discs, source);

    *at++ = source == RULES_CENTRE ? ' ' : '/';
    if (disc != RULES_DISC_NONE) {
      at = stpcpy (at, rules_disc_name (disc));
      *at++ = '=';
    }
    at = write_tiles (at, position->sources[source],
                      source == RULES_CENTRE && position->marker == RULES_NO_SEAT);
  }

  *at++ = ' ';
  at = write_counts (at, position->bag);
  *at++ = ' ';
  at = write_counts (at, position->lid);

  for (int seat = 0; seat < position->n_seats; seat++) {
    *at++ = ' ';
    at = write_board (at, &position->boards[seat]);
  }
  *at = '\0';

  return text;
}

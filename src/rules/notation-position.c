/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the one-line form of a position. */

#include <string.h>

#include "rules/notation.h"

enum { WALL, ROUND, FIRST, SEAT, SOURCES, BAG, LID, BOARDS, MAX_FIELDS = BOARDS + RULES_MAX_SEATS };
enum { SCORE, LINES, ROWS, FLOOR, SHIELD, N_BOARD_PARTS };

typedef struct {
  const char *text;
  size_t length;
} Span;

static bool
is_space (char c)
{
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Returns the number of words, or one more than fit. */
static int
split_words (Span all, Span words[MAX_FIELDS])
{
  int n = 0;

  for (size_t i = 0; i < all.length; i++) {
    if (is_space (all.text[i]))
      continue;
    if (i == 0 || is_space (all.text[i - 1])) {
      if (n == MAX_FIELDS)
        return n + 1;
      words[n++] = (Span){ all.text + i, 0 };
    }
    words[n - 1].length++;
  }

  return n;
}

/* Fails unless there are exactly @n_parts. */
static bool
split (Span all, char separator, Span *parts, int n_parts)
{
  for (int i = 0; i < n_parts - 1; i++) {
    const char *end = memchr (all.text, separator, all.length);

    if (end == NULL)
      return false;
    parts[i] = (Span){ all.text, (size_t) (end - all.text) };
    all = (Span){ end + 1, all.length - parts[i].length - 1 };
  }
  parts[n_parts - 1] = all;

  return memchr (all.text, separator, all.length) == NULL;
}

/* A number up to @max, or -1. */
static int
read_number (Span span, int max)
{
  int number = 0;

  for (size_t i = 0; i < span.length; i++) {
    if (span.text[i] < '0' || span.text[i] > '9')
      return -1;
    number = 10 * number + span.text[i] - '0';
    if (number > max)
      return -1;
  }

  return span.length > 0 ? number : -1;
}

static bool
read_counts (Span span, RulesTiles *tiles)
{
  Span parts[RULES_N_COLOURS];

  if (!split (span, ',', parts, RULES_N_COLOURS))
    return false;

  *tiles = 0;
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int count = read_number (parts[colour], RULES_LANE_MASK);

    if (count < 0)
      return false;
    *tiles += rules_tiles_of (colour, count);
  }

  return true;
}

static bool
read_centre (Span span, RulesTiles *tiles, int *n_markers)
{
  const char *marker = memchr (span.text, rules_kind_letter (RULES_MARKER), span.length);
  RulesTiles after = 0;

  if (marker == NULL)
    return rules_tiles_read (span.text, span.length, tiles);

  size_t n_before = (size_t) (marker - span.text);
  size_t n_after = span.length - n_before - 1;

  *tiles = 0;
  if ((n_before > 0 && !rules_tiles_read (span.text, n_before, tiles))
      || (n_after > 0 && !rules_tiles_read (marker + 1, n_after, &after)))
    return false;

  *tiles += after;
  (*n_markers)++;

  return true;
}

/* Steps @span past the disc that it may begin with. */
static bool
read_disc (Span *span, RulesPosition *position, int factory)
{
  RulesDisc disc;
  Span parts[2];

  if (!split (*span, '=', parts, 2))
    return true;
  if (!rules_disc_read (parts[0].text, parts[0].length, &disc) || disc == RULES_DISC_NONE)
    return false;

  position->discs = rules_discs_with (position->discs, factory, disc);
  *span = parts[1];

  return true;
}

static RulesPositionCheck
read_sources (Span span, RulesPosition *position, int *n_markers)
{
  int n_sources = rules_position_n_factories (position) + 1;
  const RulesPositionCheck garbled = { RULES_POSITION_BAD_SOURCES, .count = n_sources };
  Span parts[RULES_MAX_SOURCES];

  if (!split (span, '/', parts, n_sources))
    return garbled;

  for (int source = 0; source < n_sources; source++) {
    RulesTiles tiles;

    if (source != RULES_CENTRE && !read_disc (&parts[source], position, source))
      return (RulesPositionCheck){ RULES_POSITION_BAD_DISC, .index = source };
    if (source == RULES_CENTRE
          ? !read_centre (parts[source], &tiles, n_markers)
          : !rules_tiles_read (parts[source].text, parts[source].length, &tiles))
      return garbled;
    rules_position_set_source (position, source, tiles);
  }

  return (RulesPositionCheck){ RULES_POSITION_VALID };
}

static bool
read_line (Span span, RulesBoard *board, int line)
{
  RulesTiles tiles;

  if (!rules_tiles_read (span.text, span.length, &tiles))
    return false;
  if (tiles == 0)
    return true;

  int colour = rules_colour_from_letter (span.text[0]);
  int count = rules_tiles_count (tiles, colour);

  if (tiles != rules_tiles_of (colour, count) || count > line + 1)
    return false;
  rules_board_set_line (board, line, colour, count);

  return true;
}

static bool
read_wall (Span span, RulesBoard *board)
{
  Span rows[RULES_WALL_SIZE];

  if (!split (span, '/', rows, RULES_WALL_SIZE))
    return false;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    if (rows[row].length != RULES_WALL_SIZE)
      return false;

    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      int colour = rules_colour_from_letter (rows[row].text[column]);

      if (colour != RULES_NO_TILE)
        rules_board_set_wall (board, row, column, colour);
      else if (rows[row].text[column] != '.')
        return false;
    }
  }

  return true;
}

/* A colour, the marker, which @seat then holds, or RULES_NO_TILE. */
static int
read_kind (char letter, RulesPosition *position, int seat, int *n_markers)
{
  if (letter != rules_kind_letter (RULES_MARKER))
    return rules_colour_from_letter (letter);

  position->marker = (int8_t) seat;
  (*n_markers)++;

  return RULES_MARKER;
}

static bool
read_shield (Span span, RulesPosition *position, int seat, int *n_markers)
{
  if (span.length != 1)
    return false;

  int kind = read_kind (span.text[0], position, seat, n_markers);

  rules_board_set_shield (&position->boards[seat], kind);

  return kind != RULES_NO_TILE || span.text[0] == '-';
}

static bool
read_floor (Span span, RulesPosition *position, int seat, int *n_markers)
{
  if (span.length == 1 && span.text[0] == '-')
    return true;

  for (size_t i = 0; i < span.length; i++) {
    int kind = read_kind (span.text[i], position, seat, n_markers);

    if (kind == RULES_NO_TILE || i == RULES_FLOOR_SIZE)
      return false;
    rules_board_drop (&position->boards[seat], kind, 1);
  }

  return span.length > 0;
}

static RulesPositionCheck
read_board (Span span, RulesPosition *position, int seat, int *n_markers)
{
  RulesBoard *board = &position->boards[seat];
  Span parts[N_BOARD_PARTS] = { 0 };
  Span lines[RULES_N_LINES];
  bool has_shield = rules_has_discs (position->rule_set) && split (span, ':', parts, N_BOARD_PARTS);

  if (!(has_shield || split (span, ':', parts, SHIELD))
      || !split (parts[LINES], '/', lines, RULES_N_LINES))
    return (RulesPositionCheck){ RULES_POSITION_BAD_BOARD, seat };

  board->score = (int16_t) read_number (parts[SCORE], RULES_MAX_SCORE);
  if (board->score < 0)
    return (RulesPositionCheck){ RULES_POSITION_BAD_SCORE, seat };

  for (int line = 0; line < RULES_N_LINES; line++) {
    if (!read_line (lines[line], board, line))
      return (RulesPositionCheck){ RULES_POSITION_BAD_LINE, seat, line };
  }

  if (!read_wall (parts[ROWS], board))
    return (RulesPositionCheck){ RULES_POSITION_BAD_WALL, seat };
  if (!read_floor (parts[FLOOR], position, seat, n_markers))
    return (RulesPositionCheck){ RULES_POSITION_BAD_FLOOR, seat };
  if (has_shield && !read_shield (parts[SHIELD], position, seat, n_markers))
    return (RulesPositionCheck){ RULES_POSITION_BAD_SHIELD, seat };

  return (RulesPositionCheck){ RULES_POSITION_VALID };
}

static RulesPositionFault
read_head (const Span *fields, int n_seats, RulesPosition *position)
{
  int round = read_number (fields[ROUND], RULES_LAST_ROUND);
  int first = read_number (fields[FIRST], n_seats);
  int seat = read_number (fields[SEAT], n_seats);
  RulesSet rule_set;

  if (!rules_set_read (fields[WALL].text, fields[WALL].length, &rule_set))
    return RULES_POSITION_BAD_WALL_NAME;
  if (round < 1)
    return RULES_POSITION_BAD_ROUND;
  if (first < 1)
    return RULES_POSITION_BAD_FIRST;
  if (seat < 0)
    return RULES_POSITION_BAD_SEAT;

  rules_position_init (position, n_seats, rule_set, first - 1);
  position->round = (uint8_t) round;
  position->seat = (int8_t) (seat - 1);

  if (!read_counts (fields[BAG], &position->bag))
    return RULES_POSITION_BAD_BAG;
  if (!read_counts (fields[LID], &position->lid))
    return RULES_POSITION_BAD_LID;

  return RULES_POSITION_VALID;
}

RulesPositionCheck
rules_position_read (const char *text, size_t length, RulesPosition *position)
{
  Span fields[MAX_FIELDS];
  int n_seats = split_words ((Span){ text, length }, fields) - BOARDS;
  RulesPositionCheck check = { RULES_POSITION_FIELD_COUNT };
  RulesPosition read;
  int n_markers = 0;

  if (n_seats < RULES_MIN_SEATS || n_seats > RULES_MAX_SEATS)
    return check;

  check.fault = read_head (fields, n_seats, &read);
  if (check.fault != RULES_POSITION_VALID)
    return check;

  check = read_sources (fields[SOURCES], &read, &n_markers);
  if (check.fault != RULES_POSITION_VALID)
    return check;

  for (int seat = 0; seat < n_seats; seat++) {
    check = read_board (fields[BOARDS + seat], &read, seat, &n_markers);
    if (check.fault != RULES_POSITION_VALID)
      return check;
  }

  if (n_markers != 1)
    return (RulesPositionCheck){ RULES_POSITION_MARKER_COUNT, .count = n_markers };

  check = rules_position_validate (&read);
  if (check.fault == RULES_POSITION_VALID)
    *position = read;

  return check;
}

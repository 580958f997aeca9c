/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-wire-state.h"

#include "net/wire/ajul-wire-cursor.h"
#include "rules/validate.h"

enum {
  FACTORY_COUNT_BITS = 3,
  MAX_TILE_POINTS = 2 * RULES_WALL_SIZE,
  MAX_SCORE = 9999,
};

/* Lines and wall places are a byte each: a tile code (the colour plus one) above a small number. */
static void
put_cell (GByteArray *bytes, int colour, int number)
{
  ajul_put_number (bytes, 1, (guint32) ((colour + 1) << 4 | number));
}

static int
read_cell (AjulWireCursor *cursor, int max_number, int *number)
{
  guint32 cell = ajul_wire_cursor_number (cursor, 1, G_MAXUINT8);
  int colour = (int) ajul_wire_cursor_limit (cursor, cell >> 4, RULES_N_COLOURS) - 1;

  *number = (int) ajul_wire_cursor_limit (cursor, cell & 15,
                                          colour == RULES_NO_TILE ? 0 : (guint32) max_number);

  return colour;
}

static void
put_heap (GByteArray *bytes, RulesTiles tiles)
{
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    ajul_put_number (bytes, 1, (guint32) rules_tiles_count (tiles, colour));
}

static RulesTiles
read_heap (AjulWireCursor *cursor)
{
  RulesTiles tiles = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    tiles +=
      rules_tiles_of (colour, (int) ajul_wire_cursor_number (cursor, 1, RULES_TILES_PER_COLOUR));

  return tiles;
}

static void
put_factory (GByteArray *bytes, RulesTiles tiles)
{
  guint32 counts = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    counts |= (guint32) rules_tiles_count (tiles, colour) << (FACTORY_COUNT_BITS * colour);
  ajul_put_number (bytes, 2, counts);
}

static RulesTiles
read_factory (AjulWireCursor *cursor)
{
  guint32 counts =
    ajul_wire_cursor_number (cursor, 2, (1U << FACTORY_COUNT_BITS * RULES_N_COLOURS) - 1);
  RulesTiles tiles = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++, counts >>= FACTORY_COUNT_BITS)
    tiles += rules_tiles_of (colour, (int) (counts & ((1U << FACTORY_COUNT_BITS) - 1)));
  ajul_wire_cursor_limit (cursor, (guint32) rules_tiles_total (tiles), RULES_FACTORY_SIZE);

  return tiles;
}

static void
put_board (GByteArray *bytes, const AjulState *state, int seat)
{
  const AjulSnapshot *snapshot = &state->snapshot;
  const RulesBoard *board = &snapshot->position.boards[seat];

  ajul_put_number (bytes, 2, (guint32) board->score);
  ajul_put_number (bytes, 2, (guint32) snapshot->round_scores[seat]);
  ajul_put_number (bytes, 2, snapshot->floor_paid[seat]);
  ajul_put_number (bytes, 4, state->time_left_ms[seat]);

  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    put_cell (bytes,
              rules_board_wall_colour (board, cell / RULES_WALL_SIZE, cell % RULES_WALL_SIZE),
              snapshot->points[seat][cell]);
  for (int line = 0; line < RULES_N_LINES; line++)
    put_cell (bytes, rules_board_line_colour (board, line), rules_board_line_count (board, line));
  for (int index = 0; index < RULES_FLOOR_SIZE; index++)
    ajul_put_number (bytes, 1, (guint32) (rules_board_floor_tile (board, index) + 1));
}

static void
read_board (AjulWireCursor *cursor, AjulState *state, int seat)
{
  AjulSnapshot *snapshot = &state->snapshot;
  RulesBoard *board = &snapshot->position.boards[seat];

  board->score = (gint16) ajul_wire_cursor_number (cursor, 2, MAX_SCORE);
  snapshot->round_scores[seat] = (gint16) ajul_wire_cursor_number (cursor, 2, MAX_SCORE);
  snapshot->floor_paid[seat] = (guint16) ajul_wire_cursor_number (cursor, 2, MAX_SCORE);
  state->time_left_ms[seat] = ajul_wire_cursor_number (cursor, 4, G_MAXUINT32);

  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    int points;
    int colour = read_cell (cursor, MAX_TILE_POINTS, &points);

    if (colour != RULES_NO_TILE)
      rules_board_set_wall (board, cell / RULES_WALL_SIZE, cell % RULES_WALL_SIZE, colour);
    snapshot->points[seat][cell] = (guint8) points;
  }

  for (int line = 0; line < RULES_N_LINES; line++) {
    int count;
    int colour = read_cell (cursor, line + 1, &count);

    if (count > 0)
      rules_board_set_line (board, line, colour, count);
  }

  for (int index = 0; index < RULES_FLOOR_SIZE; index++) {
    int kind = (int) ajul_wire_cursor_number (cursor, 1, RULES_N_KINDS) - 1;

    if (kind != RULES_NO_TILE)
      rules_board_drop (board, kind, 1);
    if (kind == RULES_MARKER)
      snapshot->position.marker = (gint8) seat;
  }
}

static void
put_event (GByteArray *bytes, const AjulEvent *event, int n_factories)
{
  ajul_put_number (bytes, 1, event->kind);

  if (event->kind == AJUL_EVENT_DEAL) {
    for (int factory = 0; factory < n_factories; factory++)
      put_factory (bytes, event->deal.factories[factory]);
  } else if (event->kind != AJUL_EVENT_START) {
    ajul_put_seat (bytes, event->seat);
  }

  if (event->kind == AJUL_EVENT_MOVE) {
    ajul_put_number (bytes, 2, event->move);
    ajul_put_number (bytes, 1, event->timed_out ? 1 : 0);
    ajul_put_number (bytes, 4, event->spent_ms);
  }
}

static void
read_event (AjulWireCursor *cursor, AjulEvent *event, const RulesPosition *position)
{
  event->kind = (AjulEventKind) ajul_wire_cursor_number (cursor, 1, AJUL_EVENT_RESIGN);
  event->seat = RULES_NO_SEAT;

  if (event->kind == AJUL_EVENT_DEAL) {
    for (int factory = 0; factory < rules_position_n_factories (position); factory++)
      event->deal.factories[factory] = read_factory (cursor);
  } else if (event->kind != AJUL_EVENT_START) {
    event->seat = ajul_wire_cursor_seat (cursor, position->n_seats);
    cursor->failed |= event->seat == RULES_NO_SEAT;
  }

  if (event->kind == AJUL_EVENT_MOVE) {
    event->move = (RulesMove) ajul_wire_cursor_number (cursor, 2, G_MAXUINT16);
    event->timed_out = (gboolean) ajul_wire_cursor_number (cursor, 1, 1);
    event->spent_ms = ajul_wire_cursor_number (cursor, 4, G_MAXUINT32);
    cursor->failed |= !rules_move_is_well_formed (event->move);
  }
}

void
ajul_state_write (const AjulState *self, GByteArray *bytes)
{
  const RulesPosition *position = &self->snapshot.position;
  int n_factories = rules_position_n_factories (position);

  ajul_put_number (bytes, 1, AJUL_STATE_VERSION);
  ajul_put_number (bytes, 2, self->step);
  ajul_put_number (bytes, 1, position->n_seats);
  ajul_put_number (bytes, 1, position->rule_set);
  ajul_put_number (bytes, 1, position->round);
  ajul_put_seat (bytes, position->first);
  ajul_put_seat (bytes, position->seat);
  ajul_put_number (bytes, 1, self->snapshot.resigned);

  put_heap (bytes, position->bag);
  put_heap (bytes, position->lid);
  put_heap (bytes, position->sources[RULES_CENTRE]);
  for (int factory = 1; factory <= n_factories; factory++)
    put_factory (bytes, position->sources[factory]);
  for (int seat = 0; seat < position->n_seats; seat++)
    put_board (bytes, self, seat);
  put_event (bytes, &self->snapshot.event, n_factories);
}

static gboolean
is_written_as (const AjulState *self, const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (AJUL_STATE_MAX_SIZE);

  ajul_state_write (self, bytes);

  return bytes->len == size && memcmp (bytes->data, data, size) == 0;
}

gboolean
ajul_state_read (AjulState *self, const guint8 *data, gsize size)
{
  AjulWireCursor cursor = { data, size };
  RulesPosition *position = &self->snapshot.position;
  int n_seats, round, first;
  RulesSet rule_set;

  memset (self, 0, sizeof *self);
  if (ajul_wire_cursor_number (&cursor, 1, G_MAXUINT8) != AJUL_STATE_VERSION)
    return FALSE;

  self->step = ajul_wire_cursor_number (&cursor, 2, AJUL_MAX_STEPS - 1);
  n_seats = (int) ajul_wire_cursor_number (&cursor, 1, RULES_MAX_SEATS);
  rule_set = (RulesSet) ajul_wire_cursor_number (&cursor, 1, RULES_N_SETS - 1);
  round = (int) ajul_wire_cursor_number (&cursor, 1, RULES_LAST_ROUND);
  first = ajul_wire_cursor_seat (&cursor, n_seats);
  if (n_seats < RULES_MIN_SEATS || round == 0 || first == RULES_NO_SEAT)
    return FALSE;

  rules_position_init (position, n_seats, rule_set, first);
  position->round = (guint8) round;
  position->seat = (gint8) ajul_wire_cursor_seat (&cursor, n_seats);
  /* One seat is always left. */
  self->snapshot.resigned = (guint8) ajul_wire_cursor_number (&cursor, 1, (1U << n_seats) - 2);

  position->bag = read_heap (&cursor);
  position->lid = read_heap (&cursor);
  rules_position_set_source (position, RULES_CENTRE, read_heap (&cursor));
  for (int factory = 1; factory <= rules_position_n_factories (position); factory++)
    rules_position_set_source (position, factory, read_factory (&cursor));
  for (int seat = 0; seat < n_seats; seat++)
    read_board (&cursor, self, seat);
  read_event (&cursor, &self->snapshot.event, position);

  /* Writing it again finds what the fields allow but no state has, such as a gap in a floor. */
  return ajul_wire_cursor_is_done (&cursor)
         && rules_position_validate (position).fault == RULES_POSITION_VALID
         && is_written_as (self, data, size);
}

gboolean
ajul_state_same_snapshot (const AjulSnapshot *a, const AjulSnapshot *b)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (AJUL_STATE_MAX_SIZE);

  ajul_state_write (&(AjulState){ .snapshot = *a }, bytes);

  return is_written_as (&(AjulState){ .snapshot = *b }, bytes->data, bytes->len);
}

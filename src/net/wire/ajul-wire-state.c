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
static int
code_cell (AjulWireCursor *cursor, int colour, guint8 *number, int max_number)
{
  guint32 cell = ajul_code_number (cursor, 1, (guint32) ((colour + 1) << 4 | *number), G_MAXUINT8);
  guint32 tile = ajul_wire_cursor_limit (cursor, cell >> 4, RULES_N_COLOURS);

  *number =
    (guint8) ajul_wire_cursor_limit (cursor, cell & 15, tile == 0 ? 0 : (guint32) max_number);

  return (int) tile - 1;
}

static RulesTiles
code_heap (AjulWireCursor *cursor, RulesTiles given)
{
  RulesTiles tiles = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    guint32 count = (guint32) rules_tiles_count (given, colour);

    count = ajul_code_number (cursor, 1, count, RULES_TILES_PER_COLOUR);
    tiles += rules_tiles_of (colour, (int) count);
  }

  return tiles;
}

static RulesTiles
code_factory (AjulWireCursor *cursor, RulesTiles given)
{
  guint32 counts = 0;
  RulesTiles tiles = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    counts |= (guint32) rules_tiles_count (given, colour) << (FACTORY_COUNT_BITS * colour);
  counts = ajul_code_number (cursor, 2, counts, (1U << FACTORY_COUNT_BITS * RULES_N_COLOURS) - 1);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++, counts >>= FACTORY_COUNT_BITS)
    tiles += rules_tiles_of (colour, (int) (counts & ((1U << FACTORY_COUNT_BITS) - 1)));
  ajul_wire_cursor_limit (cursor, (guint32) rules_tiles_total (tiles), RULES_FACTORY_SIZE);

  return tiles;
}

static gint16
code_score (AjulWireCursor *cursor, int score)
{
  return (gint16) ajul_code_number (cursor, 2, (guint32) score, MAX_SCORE);
}

static void
code_board (AjulWireCursor *cursor, AjulState *state, int seat)
{
  AjulSnapshot *snapshot = &state->snapshot;
  RulesBoard *board = &snapshot->position.boards[seat];
  gboolean is_reading = cursor->out == NULL;

  board->score = code_score (cursor, board->score);
  snapshot->round_scores[seat] = code_score (cursor, snapshot->round_scores[seat]);
  snapshot->floor_paid[seat] = (guint16) code_score (cursor, snapshot->floor_paid[seat]);
  state->time_left_ms[seat] = ajul_code_number (cursor, 4, state->time_left_ms[seat], G_MAXUINT32);

  for (int cell = 0; cell < RULES_N_CELLS; cell++) {
    int row = cell / RULES_WALL_SIZE, column = cell % RULES_WALL_SIZE;
    int colour = code_cell (cursor, rules_board_wall_colour (board, row, column),
                            &snapshot->points[seat][cell], MAX_TILE_POINTS);

    if (is_reading && colour != RULES_NO_TILE)
      rules_board_set_wall (board, row, column, colour);
  }

  for (int line = 0; line < RULES_N_LINES; line++) {
    guint8 count = (guint8) rules_board_line_count (board, line);
    int colour = code_cell (cursor, rules_board_line_colour (board, line), &count, line + 1);

    if (is_reading && count > 0)
      rules_board_set_line (board, line, colour, count);
  }

  for (int index = 0; index < RULES_FLOOR_SIZE; index++) {
    int kind = ajul_code_index (cursor, rules_board_floor_tile (board, index), RULES_N_KINDS);

    if (is_reading && kind != RULES_NO_TILE)
      rules_board_drop (board, kind, 1);
    if (kind == RULES_MARKER)
      snapshot->position.marker = (gint8) seat;
  }
}

static void
code_event (AjulWireCursor *cursor, AjulEvent *event, const RulesPosition *position)
{
  event->kind = (AjulEventKind) ajul_code_number (cursor, 1, event->kind, AJUL_EVENT_RESIGN);

  if (event->kind == AJUL_EVENT_DEAL) {
    for (int factory = 0; factory < rules_position_n_factories (position); factory++)
      event->deal.factories[factory] = code_factory (cursor, event->deal.factories[factory]);
  } else if (event->kind != AJUL_EVENT_START) {
    event->seat = ajul_code_index (cursor, event->seat, position->n_seats);
    cursor->failed |= event->seat == RULES_NO_SEAT;
  }

  if (event->kind == AJUL_EVENT_MOVE) {
    event->move = (RulesMove) ajul_code_number (cursor, 2, event->move, G_MAXUINT16);
    event->timed_out = ajul_code_flag (cursor, event->timed_out);
    event->spent_ms = ajul_code_number (cursor, 4, event->spent_ms, G_MAXUINT32);
    cursor->failed |= !rules_move_is_well_formed (event->move);
  }
}

/* FALSE if it gives up before there is a position. */
static gboolean
code_state (AjulWireCursor *cursor, AjulState *self)
{
  AjulSnapshot *snapshot = &self->snapshot;
  RulesPosition *position = &snapshot->position;
  int n_seats, round, first;
  RulesSet rule_set;

  if (ajul_code_number (cursor, 1, AJUL_STATE_VERSION, G_MAXUINT8) != AJUL_STATE_VERSION)
    return FALSE;

  self->step = ajul_code_number (cursor, 2, self->step, AJUL_MAX_STEPS - 1);
  n_seats = (int) ajul_code_number (cursor, 1, position->n_seats, RULES_MAX_SEATS);
  rule_set = (RulesSet) ajul_code_number (cursor, 1, position->rule_set, RULES_N_SETS - 1);
  round = (int) ajul_code_number (cursor, 1, position->round, RULES_LAST_ROUND);
  first = ajul_code_index (cursor, position->first, n_seats);
  if (n_seats < RULES_MIN_SEATS || round == 0 || first == RULES_NO_SEAT)
    return FALSE;

  if (cursor->out == NULL)
    rules_position_init (position, n_seats, rule_set, first);
  position->round = (guint8) round;
  position->seat = (gint8) ajul_code_index (cursor, position->seat, n_seats);
  /* One seat is always left. */
  snapshot->resigned =
    (guint8) ajul_code_number (cursor, 1, snapshot->resigned, (1U << n_seats) - 2);

  position->bag = code_heap (cursor, position->bag);
  position->lid = code_heap (cursor, position->lid);
  rules_position_set_source (position, RULES_CENTRE,
                             code_heap (cursor, position->sources[RULES_CENTRE]));
  for (int factory = 1; factory <= rules_position_n_factories (position); factory++)
    rules_position_set_source (position, factory,
                               code_factory (cursor, position->sources[factory]));
  for (int seat = 0; seat < n_seats; seat++)
    code_board (cursor, self, seat);
  code_event (cursor, &snapshot->event, position);

  return TRUE;
}

void
ajul_state_write (const AjulState *self, GByteArray *bytes)
{
  AjulState copy = *self;

  code_state (&(AjulWireCursor){ .out = bytes }, &copy);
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

  memset (self, 0, sizeof *self);
  self->snapshot.event.seat = RULES_NO_SEAT;

  /* Writing it again finds what the fields allow but no state has, such as a gap in a floor. */
  return code_state (&cursor, self) && ajul_wire_cursor_is_done (&cursor)
         && rules_position_validate (&self->snapshot.position).fault == RULES_POSITION_VALID
         && is_written_as (self, data, size);
}

gboolean
ajul_state_same_snapshot (const AjulSnapshot *a, const AjulSnapshot *b)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (AJUL_STATE_MAX_SIZE);

  ajul_state_write (&(AjulState){ .snapshot = *a }, bytes);

  return is_written_as (&(AjulState){ .snapshot = *b }, bytes->data, bytes->len);
}

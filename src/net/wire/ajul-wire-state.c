/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-wire-state.h"

#include "net/wire/ajul-wire-cursor.h"
#include "rules/validate.h"

enum { MAX_SCORE = 9999 };

/* What differs between the versions. */
typedef struct {
  guint version;
  int point_bits; /* of a line or a wall place, below its tile */
  int max_points;
  int count_bits; /* of each colour on a factory */
  gsize factory_size;
  guint max_factory_tiles;
  AjulEventKind last_event;
} Layout;

static const Layout layouts[] = {
  { AJUL_WIRE_CLASSIC, 4, 2 * RULES_WALL_SIZE, 3, 2, RULES_FACTORY_SIZE, AJUL_EVENT_RESIGN },
  { AJUL_WIRE_VERSION, 5, 4 * RULES_WALL_SIZE, 4, 3, RULES_MAX_FACTORY_TILES, AJUL_EVENT_END },
};

/* Lines and wall places are a byte each: a tile code (the colour plus one) above a small number. */
static int
code_cell (AjulWireCursor *cursor, const Layout *layout, int colour, guint8 *number, int max_number)
{
  guint32 cell = ajul_code_number (
    cursor, 1, (guint32) ((colour + 1) << layout->point_bits | *number), G_MAXUINT8);
  guint32 tile = ajul_wire_cursor_limit (cursor, cell >> layout->point_bits, RULES_N_COLOURS);

  *number = (guint8) ajul_wire_cursor_limit (cursor, cell & ((1U << layout->point_bits) - 1),
                                             tile == 0 ? 0 : (guint32) max_number);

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

/* The counts of the colours, and above them the disc, which only the second version has room for.
 */
static RulesTiles
code_factory (AjulWireCursor *cursor,
              const Layout *layout,
              RulesTiles given,
              RulesDiscs *discs,
              int factory)
{
  guint32 number = rules_disc_at (*discs, factory);
  guint32 last_disc =
    layout->version == AJUL_WIRE_CLASSIC ? RULES_DISC_NONE : RULES_N_DISC_CODES - 1;
  RulesTiles tiles = 0;

  for (int colour = RULES_N_COLOURS - 1; colour >= 0; colour--)
    number = number << layout->count_bits | (guint32) rules_tiles_count (given, colour);
  number = ajul_code_number (cursor, layout->factory_size, number, G_MAXUINT32);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++, number >>= layout->count_bits)
    tiles += rules_tiles_of (colour, (int) (number & ((1U << layout->count_bits) - 1)));
  ajul_wire_cursor_limit (cursor, (guint32) rules_tiles_total (tiles), layout->max_factory_tiles);
  *discs = rules_discs_with (*discs, factory,
                             (RulesDisc) ajul_wire_cursor_limit (cursor, number, last_disc));

  return tiles;
}

static gint16
code_score (AjulWireCursor *cursor, int score)
{
  return (gint16) ajul_code_number (cursor, 2, (guint32) score, MAX_SCORE);
}

/* 0 for none, a tile from 1, or RULES_BARE_SHIELD. */
static void
code_shield (AjulWireCursor *cursor, RulesPosition *position, int seat)
{
  RulesBoard *board = &position->boards[seat];
  guint32 code =
    ajul_code_number (cursor, 1, board->floor >> RULES_SHIELD_SHIFT & 7, RULES_BARE_SHIELD);

  if (code != 0)
    rules_board_set_shield (board, code == RULES_BARE_SHIELD ? RULES_NO_TILE : (int) code - 1);
  if (rules_board_shield_tile (board) == RULES_MARKER)
    position->marker = (gint8) seat;
}

static void
code_board (AjulWireCursor *cursor, const Layout *layout, AjulState *state, int seat)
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
    int colour = code_cell (cursor, layout, rules_board_wall_colour (board, row, column),
                            &snapshot->points[seat][cell], layout->max_points);

    if (is_reading && colour != RULES_NO_TILE)
      rules_board_set_wall (board, row, column, colour);
  }

  for (int line = 0; line < RULES_N_LINES; line++) {
    guint8 count = (guint8) rules_board_line_count (board, line);
    int colour =
      code_cell (cursor, layout, rules_board_line_colour (board, line), &count, line + 1);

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

  if (layout->version != AJUL_WIRE_CLASSIC)
    code_shield (cursor, &snapshot->position, seat);
}

static void
code_event (AjulWireCursor *cursor,
            const Layout *layout,
            AjulEvent *event,
            const RulesPosition *position)
{
  event->kind = (AjulEventKind) ajul_code_number (cursor, 1, event->kind, layout->last_event);

  if (event->kind == AJUL_EVENT_DEAL) {
    for (int factory = 0; factory < rules_position_n_factories (position); factory++)
      event->deal.factories[factory] = code_factory (cursor, layout, event->deal.factories[factory],
                                                     &event->deal.discs, factory + 1);
  } else if (event->kind == AJUL_EVENT_MOVE || event->kind == AJUL_EVENT_RESIGN) {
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

static RulesSet
code_rule_set (AjulWireCursor *cursor, const Layout *layout, RulesSet given)
{
  RulesWall wall =
    (RulesWall) ajul_code_number (cursor, 1, rules_wall_of (given), RULES_N_WALLS - 1);

  if (layout->version != AJUL_WIRE_CLASSIC)
    return rules_set_of (wall, ajul_code_flag (cursor, rules_has_discs (given)));

  cursor->failed |= !rules_walls[wall].is_classic;

  return rules_set_of (wall, false);
}

/* FALSE if it gives up before there is a position. */
static gboolean
code_state (AjulWireCursor *cursor, const Layout *layout, AjulState *self)
{
  AjulSnapshot *snapshot = &self->snapshot;
  RulesPosition *position = &snapshot->position;
  int n_seats, round, first;
  RulesSet rule_set;

  ajul_code_number (cursor, 1, layout->version, G_MAXUINT8);
  self->step = ajul_code_number (cursor, 2, self->step, AJUL_MAX_STEPS - 1);
  n_seats = (int) ajul_code_number (cursor, 1, position->n_seats, RULES_MAX_SEATS);
  rule_set = code_rule_set (cursor, layout, position->rule_set);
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
    rules_position_set_source (
      position, factory,
      code_factory (cursor, layout, position->sources[factory], &position->discs, factory));
  for (int seat = 0; seat < n_seats; seat++)
    code_board (cursor, layout, self, seat);
  code_event (cursor, layout, &snapshot->event, position);

  return TRUE;
}

guint
ajul_wire_version_for (const AjulSnapshot *snapshot)
{
  return rules_is_classic (snapshot->position.rule_set) && snapshot->event.kind != AJUL_EVENT_END
           ? AJUL_WIRE_CLASSIC
           : AJUL_WIRE_VERSION;
}

static void
write_as (AjulState state, guint version, GByteArray *bytes)
{
  code_state (&(AjulWireCursor){ .out = bytes }, &layouts[version - 1], &state);
}

void
ajul_state_write (const AjulState *self, GByteArray *bytes)
{
  write_as (*self, ajul_wire_version_for (&self->snapshot), bytes);
}

static gboolean
is_written_as (const AjulState *self, const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (AJUL_STATE_MAX_SIZE);

  write_as (*self, data[0], bytes);

  return bytes->len == size && memcmp (bytes->data, data, size) == 0;
}

/* Each is a tag, a length and so many bytes. No tag has a meaning yet. */
static void
skip_additions (AjulWireCursor *cursor)
{
  guint8 bytes[G_MAXUINT8];

  while (cursor->left > 0 && !cursor->failed) {
    ajul_wire_cursor_number (cursor, 1, G_MAXUINT8);
    ajul_wire_cursor_read (cursor, bytes, ajul_wire_cursor_number (cursor, 1, G_MAXUINT8));
  }
}

gboolean
ajul_state_read (AjulState *self, const guint8 *data, gsize size)
{
  AjulWireCursor cursor = { data, size };
  guint version = size > 0 && size <= AJUL_STATE_MAX_SIZE ? data[0] : 0;

  memset (self, 0, sizeof *self);
  self->snapshot.event.seat = RULES_NO_SEAT;
  if (version < AJUL_WIRE_CLASSIC || version > AJUL_WIRE_VERSION
      || !code_state (&cursor, &layouts[version - 1], self))
    return FALSE;

  size -= cursor.left;
  if (version != AJUL_WIRE_CLASSIC)
    skip_additions (&cursor);

  /* Writing it again finds what the fields allow but no state has, such as a gap in a floor. */
  return ajul_wire_cursor_is_done (&cursor)
         && rules_position_validate (&self->snapshot.position).fault == RULES_POSITION_VALID
         && is_written_as (self, data, size);
}

gboolean
ajul_state_same_snapshot (const AjulSnapshot *a, const AjulSnapshot *b)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (AJUL_STATE_MAX_SIZE);

  write_as ((AjulState){ .snapshot = *a }, AJUL_WIRE_VERSION, bytes);

  return is_written_as (&(AjulState){ .snapshot = *b }, bytes->data, bytes->len);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "python/encoding.h"

#include <string.h>

#include "rules/legal.h"
#include "rules/score.h"

enum { TAKES_PER_SOURCE = RULES_N_COLOURS * RULES_N_DESTINATIONS };

/* An observation is a head, the sources, the discs and the boards. ajul/_observation.py names the
 * same parts.
 */
typedef struct {
  float round;
  float takes, places, passes;
  float bag[RULES_N_COLOURS];
  float lid[RULES_N_COLOURS];
} Head;

typedef float Source[RULES_N_COLOURS];
typedef float Disc[RULES_N_DISC_CODES - 1];

typedef struct {
  float to_move, first, marker, score, projected_score, floor, shield;
  float discards[RULES_N_COLOURS];
  float lines[RULES_N_LINES][RULES_N_COLOURS];
  float wall[RULES_WALL_SIZE][RULES_WALL_SIZE];
  float rows[RULES_WALL_SIZE][RULES_N_COLOURS];
  float columns[RULES_WALL_SIZE][RULES_N_COLOURS];
} Board;

int
action_from_move (RulesMove move)
{
  if (rules_move_is_placement (move))
    return ACTION_FIRST_PLACEMENT + RULES_WALL_SIZE * rules_move_row (move)
           + rules_move_column (move);
  if (rules_move_is_pass (move))
    return ACTION_FIRST_PASS + RULES_MAX_FACTORIES * rules_move_colour (move)
           + rules_move_factory (move) - 1;

  return TAKES_PER_SOURCE * rules_move_source (move)
         + RULES_N_DESTINATIONS * rules_move_colour (move) + rules_move_destination (move);
}

RulesMove
action_to_move (int64_t action)
{
  if (action < 0 || action >= N_ACTIONS)
    return RULES_NO_MOVE;

  int take = (int) action;
  int placement = take - ACTION_FIRST_PLACEMENT;
  int pass = take - ACTION_FIRST_PASS;

  if (pass >= 0)
    return rules_move_pass (pass / RULES_MAX_FACTORIES, pass % RULES_MAX_FACTORIES + 1);
  if (placement >= 0)
    return rules_move_place (placement / RULES_WALL_SIZE, placement % RULES_WALL_SIZE);

  return rules_move_take (take / TAKES_PER_SOURCE, take / RULES_N_DESTINATIONS % RULES_N_COLOURS,
                          take % RULES_N_DESTINATIONS);
}

/* A colour has the same destinations from every source, so they are copied and not listed. */
static void
mask_takes (const RulesPosition *position, bool *mask)
{
  bool open[RULES_N_COLOURS][RULES_N_DESTINATIONS];

#pragma GCC unroll 30
  for (int i = 0; i < TAKES_PER_SOURCE; i++)
    open[i / RULES_N_DESTINATIONS][i % RULES_N_DESTINATIONS] =
      position->boards[position->seat].open >> i & 1;

  for (uint64_t offers = position->offers; offers != 0; offers &= offers - 1) {
    int colour = __builtin_ctzll (offers) / RULES_OFFER_BITS;
    int source = __builtin_ctzll (offers) % RULES_OFFER_BITS;

    memcpy (mask + action_from_move (rules_move_take (source, colour, 0)), open[colour],
            sizeof open[colour]);
  }
}

void
mask_write (const RulesPosition *position, bool mask[N_ACTIONS])
{
  RulesMove moves[RULES_MAX_MOVES];

  memset (mask, 0, N_ACTIONS);
  if (position->phase == RULES_PHASE_TAKE) {
    mask_takes (position, mask);
    return;
  }

  for (int i = rules_list_moves (position, moves); i-- > 0;)
    mask[action_from_move (moves[i])] = true;
}

size_t
observation_size (int n_seats)
{
  size_t n_factories = (size_t) rules_n_factories (n_seats);

  return (sizeof (Head) + (n_factories + 1) * sizeof (Source) + n_factories * sizeof (Disc)
          + (size_t) n_seats * sizeof (Board))
         / sizeof (float);
}

static inline void
write_tiles (RulesTiles tiles, float counts[RULES_N_COLOURS])
{
#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    counts[colour] = (float) rules_tiles_count (tiles, colour);
}

/* @out is all zeros. */
static void
write_board (const RulesPosition *position, int seat, Board *out)
{
  const RulesBoard *board = &position->boards[seat];

  out->to_move = position->seat == seat;
  out->first = position->first == seat;
  out->marker = position->marker == seat;
  out->score = board->score;
  out->projected_score = rules_project_board (position, seat).score;
  out->floor = (float) rules_board_floor_count (board);
  out->shield = rules_board_shield_is_bare (board);
  write_tiles (rules_board_floor_tiles (board), out->discards);

  for (int line = 0; line < RULES_N_LINES; line++) {
    int colour = rules_board_line_colour (board, line);

    /* An empty line writes its 0 anywhere, which spares a branch that cannot be predicted. */
    out->lines[line][colour > 0 ? colour : 0] = (float) rules_board_line_count (board, line);
  }

  for (uint32_t taken = board->wall; taken != 0; taken &= taken - 1) {
    int row = __builtin_ctz (taken) / RULES_WALL_SIZE;
    int column = __builtin_ctz (taken) % RULES_WALL_SIZE;
    int colour = rules_board_wall_colour (board, row, column);

    out->wall[row][column] = out->rows[row][colour] = out->columns[column][colour] = 1;
  }
}

void
observation_write (const RulesPosition *position, int viewer, float *observation)
{
  int n_factories = rules_position_n_factories (position);
  Head *head = (Head *) observation;
  Source *sources = (Source *) (head + 1);
  Disc *discs = (Disc *) (sources + n_factories + 1);
  Board *boards = (Board *) (discs + n_factories);

  memset (observation, 0, observation_size (position->n_seats) * sizeof (float));
  head->round = position->round;
  head->takes = position->phase == RULES_PHASE_TAKE;
  head->places = position->phase == RULES_PHASE_TILING;
  head->passes = position->phase == RULES_PHASE_PASS;
  write_tiles (position->bag, head->bag);
  write_tiles (position->lid, head->lid);

  for (int source = 0; source <= n_factories; source++) {
    RulesDisc disc = rules_disc_at (position->discs, source);

    write_tiles (position->sources[source], sources[source]);
    if (disc != RULES_DISC_NONE)
      discs[source - 1][disc - 1] = 1;
  }

  for (int i = 0, seat = viewer; i < position->n_seats; i++) {
    write_board (position, seat, &boards[i]);
    seat = rules_position_next_seat (position, seat);
  }
}

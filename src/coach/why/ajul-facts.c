/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-facts.h"

#include "coach/ajul-moves.h"
#include "rules/ending.h"
#include "rules/play.h"
#include "rules/score.h"

/* Fewer tiles fall in most lines of play, and are no reason for a move. */
enum { MIN_EXPECTED_FLOOR = 3 };

static void
find_bonuses (AjulMoveFacts *facts, const RulesBoard *before, const RulesBoard *after)
{
  facts->fills_row = (rules_full_rows (after->wall) & ~rules_full_rows (before->wall)) != 0;
  facts->fills_column =
    (rules_full_columns (after->wall) & ~rules_full_columns (before->wall)) != 0;
  facts->fills_colour = (rules_full_colours (after) & ~rules_full_colours (before)) != 0;
}

static void
find_placement (AjulMoveFacts *facts, const RulesPosition *position, RulesMove move)
{
  const RulesBoard *board = &position->boards[position->seat];
  int row = rules_move_row (move);
  int column = rules_move_column (move);
  RulesBoard after = *board;

  rules_board_set_wall (&after, row, column, rules_board_line_colour (board, row));
  facts->wall_points = rules_tile_points (position->rule_set, board->wall, row, column);
  facts->doubles = rules_place_doubles (position->rule_set, row, column);
  find_bonuses (facts, board, &after);
}

static void
find_pass (AjulMoveFacts *facts, const RulesPosition *position, RulesMove move)
{
  int colour = rules_move_colour (move);
  int from = rules_position_passing (position);
  int other = rules_position_neighbour (position, from, -1)
              + rules_position_neighbour (position, from, 1) - rules_move_factory (move);
  int there = rules_tiles_count (position->sources[rules_move_factory (move)], colour);

  if (there > 0)
    facts->group = there + rules_tiles_count (position->sources[from], colour);
  else if (rules_tiles_count (position->sources[other], colour) > 0)
    facts->avoided_factory = other;
}

static void
find_completion (AjulMoveFacts *facts,
                 const RulesPosition *position,
                 const RulesPosition *after,
                 int line)
{
  uint32_t wall = position->boards[position->seat].wall;
  RulesBoard without = rules_project_board (position, position->seat);
  RulesBoard with = rules_project_board (after, position->seat);
  unsigned columns = rules_wall_row (with.wall & ~wall, line);

  /* Where the seat chooses, a full line may have no place. */
  if (columns == 0)
    return;

  /* Only the rows above are tiled earlier. */
  wall |= with.wall & (rules_cell_bit (line, 0) - 1);
  facts->wall_points = rules_tile_points (position->rule_set, wall, line, __builtin_ctz (columns));
  find_bonuses (facts, &without, &with);
}

/* Whether @need tiles of @colour could be had before and cannot after: in one take, or at all. */
static gboolean
puts_out_of_reach (const RulesPosition *after, int colour, int taken, int need)
{
  int total = 0;
  int most = 0;

  for (int source = 0; source < RULES_MAX_SOURCES; source++) {
    int count = rules_tiles_count (after->sources[source], colour);

    total += count;
    most = MAX (most, count);
  }

  return (taken >= need && most < need) || (total + taken >= need && total < need);
}

static void
find_denial (AjulMoveFacts *facts,
             const RulesPosition *position,
             const RulesPosition *after,
             RulesMove move)
{
  int colour = rules_move_colour (move);
  int taken = ajul_move_count_taken (position, move);
  int most_at_stake = -1;

  for (int seat = after->seat; seat != position->seat;
       seat = rules_position_next_seat (position, seat)) {
    const RulesBoard *board = &position->boards[seat];

    for (int line = 0; line < RULES_N_LINES; line++) {
      int count = rules_board_line_count (board, line);
      /* An empty line is as good for another colour, unless this one would finish its row. */
      gboolean is_wanted =
        count > 0 || __builtin_popcount (rules_wall_row (board->wall, line)) == RULES_WALL_SIZE - 1;

      if (is_wanted && count > most_at_stake
          && (rules_board_destinations (board, colour) >> line & 1) != 0
          && puts_out_of_reach (after, colour, taken, line + 1 - count)) {
        facts->denied_seat = seat;
        facts->denied_line = line;
        most_at_stake = count;
      }
    }
  }
}

/* The fewest tiles that the next seat can drop after the take @move; 0 if passes come first. */
static int
count_forced (const RulesPosition *position, RulesMove move)
{
  RulesPosition after = *position;
  RulesMove replies[RULES_MAX_MOVES];
  int fewest = G_MAXINT;

  rules_take (&after, move);
  if (after.offers == 0)
    return 0;

  for (int i = rules_list_moves (&after, replies) - 1; i >= 0; i--)
    fewest = MIN (fewest, ajul_move_count_floored (&after, replies[i]));

  return fewest;
}

/* A floor that every move would force is no merit of this one. */
static gboolean
find_sure_floor (AjulMoveFacts *facts, const RulesPosition *position, RulesMove move)
{
  RulesMove moves[RULES_MAX_MOVES];
  int forced = count_forced (position, move);

  for (int i = rules_list_moves (position, moves) - 1; forced > 0 && i >= 0; i--) {
    if (count_forced (position, moves[i]) < forced) {
      facts->floored_seat = rules_position_next_seat (position, position->seat);
      facts->floored = forced;
      facts->floor_is_sure = TRUE;
      return TRUE;
    }
  }

  return FALSE;
}

static void
find_expected_floor (AjulMoveFacts *facts,
                     const RulesPosition *position,
                     const RulesMove *line,
                     int length)
{
  RulesPosition now = *position;
  int spilled[RULES_MAX_SEATS] = { 0 };

  for (int i = 0; i < length; i++) {
    spilled[now.seat] += ajul_move_count_floored (&now, line[i]);
    rules_play (&now, line[i]);
  }

  for (int seat = 0; seat < position->n_seats; seat++) {
    if (spilled[seat] >= MIN_EXPECTED_FLOOR && spilled[seat] > spilled[position->seat]
        && spilled[seat] > facts->floored) {
      facts->floored_seat = seat;
      facts->floored = spilled[seat];
    }
  }
}

static gboolean
a_row_will_fill (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    if (rules_full_rows (rules_project_board (position, seat).wall) != 0)
      return TRUE;
  }

  return FALSE;
}

AjulMoveFacts
ajul_move_facts (const RulesPosition *position, const RulesMove *line, int length)
{
  const RulesBoard *board = &position->boards[position->seat];
  AjulMoveFacts facts = { .denied_seat = RULES_NO_SEAT, .floored_seat = RULES_NO_SEAT };
  RulesPosition after = *position;
  RulesMove move = line[0];
  int destination = rules_move_destination (move);

  facts.is_forced = rules_count_moves (position) == 1;
  if (rules_move_is_placement (move)) {
    find_placement (&facts, position, move);
    return facts;
  }
  if (rules_move_is_pass (move)) {
    find_pass (&facts, position, move);
    return facts;
  }

  rules_take (&after, move);
  facts.spilled = ajul_move_count_spilled (position, move);
  facts.dropped = ajul_move_count_floored (position, move);
  facts.takes_shield =
    rules_disc_at (position->discs, rules_move_source (move)) == RULES_DISC_SHIELD;
  facts.fitted = ajul_move_count_taken (position, move) - facts.spilled;
  facts.takes_marker = after.marker != position->marker && !a_row_will_fill (&after)
                       && (rules_is_classic (position->rule_set)
                           || rules_foresee_end (&after) == RULES_END_NOT_IN_SIGHT);

  if (destination != RULES_FLOOR) {
    facts.lacking = destination + 1 - rules_board_line_count (board, destination) - facts.fitted;
    if (facts.lacking == 0)
      find_completion (&facts, position, &after, destination);
  }

  /* After the last take, nobody else could have had the tiles. */
  if (after.offers != 0)
    find_denial (&facts, position, &after, move);
  if (!find_sure_floor (&facts, position, move))
    find_expected_floor (&facts, position, line, length);

  return facts;
}

/* The tiles of @colour that are on no wall. */
static int
count_in_play (const RulesPosition *position, int colour)
{
  int count = RULES_TILES_PER_COLOUR;

  for (int other = 0; other < position->n_seats; other++)
    count -= rules_board_count_colour (&position->boards[other], colour);

  return count;
}

/* Whether @line of @seat could ever score a tile of @colour, from @position on. */
static gboolean
may_score (const RulesPosition *position, int seat, int line, int colour)
{
  const RulesBoard *board = &position->boards[seat];
  int need = line + 1 - rules_board_line_count (board, line);
  int on_offer = 0;

  for (int source = 0; source < RULES_MAX_SOURCES; source++)
    on_offer += rules_tiles_count (position->sources[source], colour);

  return position->phase != RULES_PHASE_OVER
         && rules_free_columns (position->rule_set, board, line, colour) != 0
         && count_in_play (position, colour) > line
         && (on_offer >= need || rules_foresee_end (position) != RULES_END_CERTAIN);
}

/* For a line that reaches the end of the round. */
static void
bear_out (AjulMoveFacts *facts, const RulesPosition *position, const AjulUpshot *upshot, int line)
{
  const RulesBoard *before = &position->boards[position->seat];
  const AjulYield *yield = &upshot->seats[position->seat];
  gboolean is_last = upshot->end.phase == RULES_PHASE_OVER;
  AjulMoveFacts whole = { 0 };

  find_bonuses (&whole, before, &upshot->end.boards[position->seat]);
  facts->fills_row &= whole.fills_row;
  facts->fills_column &= whole.fills_column;
  facts->fills_colour &= whole.fills_colour;
  facts->takes_marker &= !is_last;
  facts->takes_shield &= yield->uses_shield;

  if (facts->fitted > 0 && facts->lacking == 0)
    facts->wall_points = yield->tiles[line];
  if (facts->denied_seat != RULES_NO_SEAT
      && upshot->seats[facts->denied_seat].fills[facts->denied_line].count > 0)
    facts->denied_seat = RULES_NO_SEAT;
}

AjulMoveFacts
ajul_line_facts (const RulesPosition *position, const AjulLine *line)
{
  AjulMoveFacts facts = ajul_move_facts (position, line->moves, line->length);
  AjulUpshot upshot = ajul_line_follow (line, position);
  int destination = rules_move_destination (line->moves[0]);
  int colour = rules_move_colour (line->moves[0]);

  if (!rules_move_is_take (line->moves[0]))
    return facts;

  if (!rules_position_has_moves (&upshot.end))
    bear_out (&facts, position, &upshot, destination);

  if (facts.denied_seat != RULES_NO_SEAT
      && !may_score (position, facts.denied_seat, facts.denied_line, colour))
    facts.denied_seat = RULES_NO_SEAT;

  if (facts.lacking > 0 && upshot.seats[position->seat].tiles[destination] == 0)
    facts.line_is_idle =
      !may_score (&upshot.end, position->seat, destination, colour)
      || rules_board_line_count (&upshot.end.boards[position->seat], destination) == 0;

  return facts;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-cause.h"

#include <math.h>

#include "coach/ajul-moves.h"
#include "rules/score.h"

/* Rough worths in points, which only decide what is worth telling of later rounds. */
#define MARKER_WORTH 1.0
#define TILE_WORTH 0.7         /* of one that waits on a line */
#define BLOCKED_PLACE_COST 0.6 /* of each that such a line still lacks */
#define FILLED_PLACE_WORTH 0.4

/* The part of its bonus that the last of so many tiles is worth. */
static const double bonus_shares[RULES_WALL_SIZE + 1] = { 0, 0, 0, 0.2, 0.35, 0 };

typedef struct {
  const AjulComparison *comparison;
  const RulesPosition *position;
  int seat;
  AjulUpshot better;
  AjulUpshot worse;
} Case;

/* The line that scores most in @with, and does not reach the wall in @without; or -1. */
static int
find_extra_line (const AjulYield *with, const AjulYield *without)
{
  int found = -1;

  for (int line = 0; line < RULES_N_LINES; line++) {
    if (with->fills[line].count > 0 && without->fills[line].count == 0
        && with->tiles[line] > (found < 0 ? 0 : with->tiles[found]))
      found = line;
  }

  return found;
}

/* The first take of @colour by another seat, if the mover has none of it afterwards. */
static void
find_taker (const Case *self, int line, int colour, AjulCause *cause)
{
  const AjulLine *worse = &self->comparison->worse;
  const AjulTake *wanted = &self->better.seats[self->seat].fills[line];
  RulesPosition position = ajul_line_play (worse, self->position, 1);

  for (int i = 1; i < worse->length; i++) {
    RulesMove move = worse->moves[i];
    const RulesBoard *board = &position.boards[self->seat];

    if (rules_move_is_take (move) && position.seat != self->seat
        && rules_move_colour (move) == colour
        && ajul_move_count_taken (&position, move) >= wanted->count - wanted->floored
        && (rules_board_destinations (board, colour) >> line & 1) != 0) {
      cause->kind = AJUL_CAUSE_LINE_TAKEN;
      cause->seat = position.seat;
      cause->take = (AjulTake){ i, colour, ajul_move_count_taken (&position, move) };
      return;
    }
    rules_play (&position, move);
  }
}

static AjulCause
blame_wall (const Case *self)
{
  const AjulYield *better = &self->better.seats[self->seat];
  int line = find_extra_line (better, &self->worse.seats[self->seat]);
  AjulCause cause = { AJUL_CAUSE_NONE };

  if (line >= 0) {
    cause = (AjulCause){ AJUL_CAUSE_LINE_MISSED, .index = line, .points = better->tiles[line] };
    find_taker (self, line, better->fills[line].colour, &cause);
  }

  return cause;
}

static AjulCause
blame_floor (const Case *self)
{
  AjulTake drop = self->worse.seats[self->seat].drop;

  if (drop.floored > self->better.seats[self->seat].drop.floored)
    return (AjulCause){ AJUL_CAUSE_DROP, .take = drop };

  return (AjulCause){ AJUL_CAUSE_NONE };
}

static AjulCause
blame_bonus (const Case *self)
{
  const RulesWallInfo *info = rules_wall_info (self->position->rule_set);
  const RulesBoard *better = &self->better.end.boards[self->seat];
  const RulesBoard *worse = &self->worse.end.boards[self->seat];

  if (__builtin_popcount (rules_full_colours (better))
      > __builtin_popcount (rules_full_colours (worse)))
    return (AjulCause){ AJUL_CAUSE_COLOUR_MISSED, .points = info->colour_bonus };
  if (__builtin_popcount (rules_full_columns (better->wall))
      > __builtin_popcount (rules_full_columns (worse->wall)))
    return (AjulCause){ AJUL_CAUSE_COLUMN_MISSED, .points = info->column_bonus };

  return (AjulCause){ AJUL_CAUSE_ROW_MISSED, .points = info->row_bonus };
}

static gboolean
is_left (const Case *self, const AjulTake *take)
{
  const AjulLine *worse = &self->comparison->worse;
  RulesPosition after = ajul_line_play (worse, self->position, 1);

  return ajul_move_count_taken (&after, worse->moves[take->index]) == take->count;
}

static AjulCause
blame_fill (const Case *self, int rival, int line)
{
  const AjulYield *better = &self->better.seats[rival];
  const AjulYield *worse = &self->worse.seats[rival];

  return (AjulCause){ AJUL_CAUSE_RIVAL_FILLS,
                      rival,
                      line,
                      .points = worse->tiles[line],
                      .take = worse->fills[line],
                      .is_left = is_left (self, &worse->fills[line]),
                      .bonus = MAX (worse->bonus - better->bonus, 0) };
}

/* The seat that leads the others after the worse move has gained at least the whole part. */
static AjulCause
blame_others (const Case *self)
{
  int rival = ajul_upshot_find_rival (&self->worse, self->seat);
  const AjulYield *better = &self->better.seats[rival];
  const AjulYield *worse = &self->worse.seats[rival];
  int spared = better->floor - worse->floor;
  int gained = worse->total - better->total;
  int line = find_extra_line (worse, better);

  if (2 * spared > gained && better->drop.count > 0)
    return (AjulCause){ AJUL_CAUSE_RIVAL_SPARED, rival, .points = spared, .take = better->drop };
  if (line < 0)
    return (AjulCause){ AJUL_CAUSE_RIVAL_GAINS, rival, .points = gained };

  return blame_fill (self, rival, line);
}

/* Keeps the one of greater `size`. */
static void
consider (AjulCause *best, AjulCause cause)
{
  if (cause.size > best->size)
    *best = cause;
}

static int
count_column (const RulesBoard *board, int column)
{
  return __builtin_popcount (rules_wall_column (board->wall, column));
}

static gboolean
may_fill_column (RulesSet rule_set, const RulesBoard *board, int column)
{
  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    unsigned places = rules_wall_row (board->wall, row);

    for (int colour = 0; colour < RULES_N_COLOURS; colour++)
      places |= rules_board_row_has (board, row, colour)
                  ? 0
                  : rules_free_columns (rule_set, board, row, colour);
    if ((places >> column & 1) == 0)
      return FALSE;
  }

  return TRUE;
}

static gboolean
may_fill_colour (RulesSet rule_set, const RulesBoard *board, int colour)
{
  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    if (!rules_board_row_has (board, row, colour)
        && rules_free_columns (rule_set, board, row, colour) == 0)
      return FALSE;
  }

  return TRUE;
}

/* A wall row gains one tile in a round, but a column or a colour may gain many. */
static void
weigh_walls (const Case *self, int rival, AjulCause *best)
{
  RulesSet rule_set = self->position->rule_set;
  const RulesWallInfo *info = rules_wall_info (rule_set);
  const RulesBoard *better = self->better.end.boards;
  const RulesBoard *worse = self->worse.end.boards;

  for (int i = 0; i < RULES_WALL_SIZE; i++) {
    int column = count_column (&better[self->seat], i);
    int colour = rules_board_count_colour (&better[self->seat], i);
    int theirs = count_column (&worse[rival], i);

    if (column > count_column (&worse[self->seat], i)
        && may_fill_column (rule_set, &better[self->seat], i))
      consider (best, (AjulCause){ AJUL_CAUSE_COLUMN_BEHIND, rival, i, column,
                                   .size = info->column_bonus * bonus_shares[column] });
    if (colour > rules_board_count_colour (&worse[self->seat], i)
        && may_fill_colour (rule_set, &better[self->seat], i))
      consider (best, (AjulCause){ AJUL_CAUSE_COLOUR_BEHIND, rival, i, colour,
                                   .size = info->colour_bonus * bonus_shares[colour] / 2 });
    if (theirs > count_column (&better[rival], i) && may_fill_column (rule_set, &worse[rival], i))
      consider (best, (AjulCause){ AJUL_CAUSE_RIVAL_COLUMN, rival, i, theirs,
                                   .size = info->column_bonus * bonus_shares[theirs] });
  }
}

/* Whether @line is more than half full in @with, and has fewer tiles towards the same round's wall
 * tile in @without.
 */
static gboolean
has_start (const AjulUpshot *with, const AjulUpshot *without, int seat, int line)
{
  int count = rules_board_line_count (&with->end.boards[seat], line);

  return 2 * count > line && count > rules_board_line_count (&without->end.boards[seat], line)
         && without->seats[seat].tiles[line] == 0;
}

static void
weigh_lines (const Case *self, int rival, AjulCause *best)
{
  const RulesBoard *better = self->better.end.boards;
  const RulesBoard *worse = self->worse.end.boards;

  for (int line = 0; line < RULES_N_LINES; line++) {
    int start = rules_board_line_count (&better[self->seat], line);
    int held = rules_board_line_count (&worse[self->seat], line);
    int theirs = rules_board_line_count (&worse[rival], line);

    if (start == 0 && held > 0 && (2 * held <= line || self->better.seats[self->seat].tiles[line]))
      consider (best, (AjulCause){ AJUL_CAUSE_LINE_BLOCKED, rival, line, held,
                                   .size = BLOCKED_PLACE_COST * (line + 1 - held) });
    if (has_start (&self->better, &self->worse, self->seat, line))
      consider (best, (AjulCause){ AJUL_CAUSE_START_MISSED, rival, line, start,
                                   .size = TILE_WORTH * (start - held) });
    if (has_start (&self->worse, &self->better, rival, line))
      consider (best,
                (AjulCause){ AJUL_CAUSE_RIVAL_START, rival, line, theirs,
                             .size = TILE_WORTH
                                     * (theirs - rules_board_line_count (&better[rival], line)) });
  }
}

/* A long line that is filled leaves a tile to build on, and is free again. */
static void
weigh_fills (const Case *self, int rival, AjulCause *best)
{
  int line = find_extra_line (&self->worse.seats[rival], &self->better.seats[rival]);
  AjulCause theirs = line >= 0 ? blame_fill (self, rival, line) : (AjulCause){ AJUL_CAUSE_NONE };
  AjulCause own = blame_wall (self);

  theirs.size = FILLED_PLACE_WORTH * (line + 1);
  own.size = own.kind != AJUL_CAUSE_NONE ? FILLED_PLACE_WORTH * (own.index + 1) : 0;
  consider (best, own);
  consider (best, theirs);
}

static AjulCause
blame_later (const Case *self)
{
  int rival = ajul_upshot_find_rival (&self->worse, self->seat);
  AjulCause cause = { AJUL_CAUSE_NONE };

  if (self->worse.end.phase == RULES_PHASE_OVER)
    return (AjulCause){ AJUL_CAUSE_GAME_ENDS };
  if (self->better.end.phase == RULES_PHASE_OVER)
    return (AjulCause){ AJUL_CAUSE_GAME_GOES_ON };

  if (self->better.end.first == self->seat && self->worse.end.first != self->seat)
    cause = (AjulCause){ AJUL_CAUSE_MARKER, .size = MARKER_WORTH };
  weigh_walls (self, rival, &cause);
  weigh_lines (self, rival, &cause);
  weigh_fills (self, rival, &cause);

  return cause;
}

AjulCause
ajul_cause_find (const AjulComparison *comparison, const RulesPosition *position)
{
  static AjulCause (*const blame[AJUL_N_PARTS]) (const Case *self) = {
    [AJUL_PART_WALL] = blame_wall,   [AJUL_PART_FLOOR] = blame_floor,
    [AJUL_PART_BONUS] = blame_bonus, [AJUL_PART_OTHERS] = blame_others,
    [AJUL_PART_LATER] = blame_later,
  };
  Case facts = { comparison, position, position->seat,
                 ajul_line_follow (&comparison->better, position),
                 ajul_line_follow (&comparison->worse, position) };
  double parts[AJUL_N_PARTS];
  AjulPart part = ajul_comparison_split (comparison, position, parts);
  AjulCause cause = blame[part] != NULL ? blame[part](&facts) : (AjulCause){ AJUL_CAUSE_NONE };

  cause.part = part;
  cause.offset = (int) lround (parts[part] - comparison->loss);
  cause.size = part == AJUL_PART_REPLIES ? comparison->loss : parts[part];

  return cause;
}

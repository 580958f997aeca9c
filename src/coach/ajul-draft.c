/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-draft.h"

#include <ajul/ajul.h>
#include <glib/gi18n.h>

#include "rules/notation.h"
#include "rules/score.h"
#include "store/record/record-deal.h"

static void
init_board (AjulDraftBoard *self, const RulesBoard *board)
{
  self->score = board->score;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    self->line_counts[row] = rules_board_line_count (board, row);
    self->line_colours[row] = MAX (rules_board_line_colour (board, row), 0);
    for (int column = 0; column < RULES_WALL_SIZE; column++)
      self->wall[row][column] = rules_board_wall_colour (board, row, column);
  }

  for (int place = 0; place < RULES_FLOOR_SIZE; place++)
    self->floor[place] = rules_board_floor_tile (board, place);
}

void
ajul_draft_init (AjulDraft *self, const RulesPosition *position)
{
  RulesBoard empty;

  *self = (AjulDraft){
    .n_seats = position->n_seats,
    .rule_set = position->rule_set,
    .round = position->round,
    .first = position->first,
    .seat = position->seat != RULES_NO_SEAT ? position->seat : position->first,
    .shield_seat = MAX (rules_position_shield_seat (position), 0),
  };

  self->shield_tile = rules_board_shield_tile (&position->boards[self->shield_seat]);
  for (int source = 0; source < RULES_MAX_SOURCES; source++)
    self->discs[source] = rules_disc_at (position->discs, source);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    self->lid[colour] = rules_tiles_count (position->lid, colour);
    for (int source = 0; source < RULES_MAX_SOURCES; source++)
      self->sources[source][colour] = rules_tiles_count (position->sources[source], colour);
  }

  rules_board_init (&empty);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    init_board (&self->boards[seat], seat < position->n_seats ? &position->boards[seat] : &empty);
}

static int
count_factories (const AjulDraft *self)
{
  return rules_n_factories (self->n_seats);
}

RulesDiscs
ajul_draft_get_discs (const AjulDraft *self)
{
  RulesDiscs discs = 0;

  for (int factory = 1; rules_has_discs (self->rule_set) && factory <= count_factories (self);
       factory++)
    discs = rules_discs_with (discs, factory, self->discs[factory]);

  return discs;
}

static gboolean
has_shield (const AjulDraft *self, int seat)
{
  return seat == self->shield_seat
         && rules_discs_find (ajul_draft_get_discs (self), RULES_DISC_GONE) != 0;
}

/* The shield is counted too. */
static int
count_on_floor (const AjulDraft *self, int seat, int kind)
{
  int count = has_shield (self, seat) && self->shield_tile == kind;

  for (int place = 0; place < RULES_FLOOR_SIZE; place++)
    count += self->boards[seat].floor[place] == kind;

  return count;
}

int
ajul_draft_count_bag (const AjulDraft *self, int colour)
{
  int left = RULES_TILES_PER_COLOUR - self->lid[colour];

  for (int source = 0; source <= count_factories (self); source++)
    left -= self->sources[source][colour];

  for (int seat = 0; seat < self->n_seats; seat++) {
    const AjulDraftBoard *board = &self->boards[seat];

    left -= count_on_floor (self, seat, colour);
    for (int row = 0; row < RULES_WALL_SIZE; row++) {
      left -= board->line_colours[row] == colour ? board->line_counts[row] : 0;
      for (int column = 0; column < RULES_WALL_SIZE; column++)
        left -= board->wall[row][column] == colour;
    }
  }

  return left;
}

static RulesTiles
make_heap (const int counts[RULES_N_COLOURS])
{
  RulesTiles tiles = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    tiles += rules_tiles_of (colour, counts[colour]);

  return tiles;
}

static void
build_board (const AjulDraftBoard *self, RulesBoard *board)
{
  board->score = (int16_t) self->score;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      if (self->wall[row][column] != RULES_NO_TILE)
        rules_board_set_wall (board, row, column, self->wall[row][column]);
    }
    if (self->line_counts[row] > 0)
      rules_board_set_line (board, row, self->line_colours[row], self->line_counts[row]);
  }

  for (int place = 0; place < RULES_FLOOR_SIZE; place++) {
    if (self->floor[place] != RULES_NO_TILE)
      rules_board_drop (board, self->floor[place], 1);
  }
}

/* For a draft with no problem in its material or its seats. */
static void
build (const AjulDraft *self, RulesPosition *position)
{
  int bag[RULES_N_COLOURS];

  rules_position_init (position, self->n_seats, self->rule_set, self->first);
  position->seat = (int8_t) self->seat;
  position->round = (uint8_t) self->round;
  position->phase = RULES_PHASE_TAKE;
  position->discs = ajul_draft_get_discs (self);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    bag[colour] = ajul_draft_count_bag (self, colour);
  position->bag = make_heap (bag);
  position->lid = make_heap (self->lid);

  for (int source = 0; source <= count_factories (self); source++)
    rules_position_set_source (position, source, make_heap (self->sources[source]));

  for (int seat = 0; seat < self->n_seats; seat++) {
    build_board (&self->boards[seat], &position->boards[seat]);
    if (has_shield (self, seat))
      rules_board_set_shield (&position->boards[seat], self->shield_tile);
    if (count_on_floor (self, seat, RULES_MARKER) > 0)
      position->marker = (int8_t) seat;
  }

  if (position->offers == 0)
    position->phase = RULES_PHASE_DEAL;
}

static void
problem_free (gpointer data)
{
  g_free (((AjulDraftProblem *) data)->message);
  g_free (data);
}

/* Takes @message. */
static void
add_problem (GPtrArray *problems, AjulDraftPart part, int seat, int index, char *message)
{
  AjulDraftProblem *problem = g_new (AjulDraftProblem, 1);

  *problem = (AjulDraftProblem){ part, seat, index, message };
  g_ptr_array_add (problems, problem);
}

static char *
describe_excess (int colour, int n)
{
  switch (colour) {
  case AJUL_TILE_BLUE:
    return g_strdup_printf (ngettext ("There is %d blue tile too many: the game has 20",
                                      "There are %d blue tiles too many: the game has 20", n),
                            n);
  case AJUL_TILE_YELLOW:
    return g_strdup_printf (ngettext ("There is %d yellow tile too many: the game has 20",
                                      "There are %d yellow tiles too many: the game has 20", n),
                            n);
  case AJUL_TILE_RED:
    return g_strdup_printf (ngettext ("There is %d red tile too many: the game has 20",
                                      "There are %d red tiles too many: the game has 20", n),
                            n);
  case AJUL_TILE_BLACK:
    return g_strdup_printf (ngettext ("There is %d black tile too many: the game has 20",
                                      "There are %d black tiles too many: the game has 20", n),
                            n);
  default:
    return g_strdup_printf (ngettext ("There is %d white tile too many: the game has 20",
                                      "There are %d white tiles too many: the game has 20", n),
                            n);
  }
}

/* Finds what would keep the draft from holding the 101 tiles. */
static GPtrArray *
check_material (const AjulDraft *self)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func (problem_free);
  int markers = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int left = ajul_draft_count_bag (self, colour);

    if (left < 0)
      add_problem (problems, AJUL_DRAFT_PART_TILES, 0, colour, describe_excess (colour, -left));
  }

  for (int factory = 1; factory <= count_factories (self); factory++) {
    int most =
      rules_factory_capacity (ajul_draft_get_discs (self), count_factories (self), factory);

    if (rules_tiles_total (make_heap (self->sources[factory])) > most)
      add_problem (problems, AJUL_DRAFT_PART_SOURCE, 0, factory,
                   g_strdup_printf (ngettext ("Factory %1$d holds more than %2$d tile",
                                              "Factory %1$d holds more than %2$d tiles", most),
                                    factory, most));
  }

  for (int seat = 0; seat < self->n_seats; seat++) {
    int count = count_on_floor (self, seat, RULES_MARKER);

    markers += count;
    if (count > 0 && markers > 1)
      add_problem (
        problems, AJUL_DRAFT_PART_FLOOR, seat, 0,
        g_strdup_printf (_("The floor of seat %d holds a second first-player marker"), seat + 1));
  }

  return problems;
}

static AjulDraftPart
part_to_blame (RulesPositionFault fault)
{
  switch (fault) {
  case RULES_POSITION_WRONG_PLACE:
  case RULES_POSITION_TWICE_IN_ROW:
  case RULES_POSITION_TWICE_IN_COLUMN:
    return AJUL_DRAFT_PART_WALL;
  case RULES_POSITION_LINE_ON_WALL:
    return AJUL_DRAFT_PART_LINE;
  default:
    return AJUL_DRAFT_PART_TURN;
  }
}

/* By way of the notation, whose reader has the words for each fault. It also sets the phase. */
static void
check_rules (RulesPosition *position, GPtrArray *problems)
{
  char text[RULES_POSITION_TEXT_SIZE];
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPosition) valid =
    ajul_position_new_from_string (rules_position_write (position, text), &error);
  RulesPositionCheck check = rules_position_validate (position);

  if (valid == NULL)
    add_problem (problems, part_to_blame (check.fault), check.seat, check.index,
                 g_strdup (error->message));
}

/* The rules can play on from these, but no game leads to them: they are slips in the copying. */
static void
check_history (const RulesPosition *position, GPtrArray *problems)
{
  int n_tilings = position->round - (position->phase != RULES_PHASE_TILING);
  int longest = 0;

  /* Discs leave factories with any number. */
  for (int factory = 1; factory < RULES_MAX_SOURCES && position->discs == 0; factory++) {
    int count = rules_tiles_total (position->sources[factory]);

    if (count > 0 && count < RULES_FACTORY_SIZE && position->bag != 0)
      add_problem (problems, AJUL_DRAFT_PART_SOURCE, 0, factory,
                   g_strdup_printf (_("Factory %d must hold four tiles or none, as the bag is not empty"), factory));
  }

  for (int seat = 0; seat < position->n_seats; seat++) {
    for (int row = 0; row < RULES_WALL_SIZE; row++)
      longest =
        MAX (longest, __builtin_popcount (rules_wall_row (position->boards[seat].wall, row)));
  }

  if (longest > n_tilings)
    add_problem (
      problems, AJUL_DRAFT_PART_TURN, 0, 0,
      g_strdup_printf (
        _("A wall row gains only one tile in each round, so this must be round %d or later"),
           position->round + longest - n_tilings));
}

GPtrArray *
ajul_draft_check (const AjulDraft *self, RulesPosition *position)
{
  GPtrArray *problems = check_material (self);
  RulesPosition built;

  if (self->first >= self->n_seats)
    add_problem (problems, AJUL_DRAFT_PART_TURN, 0, 0,
                 /* Translators: "seat" is whoever plays there, not the place. */
                 g_strdup (_("The seat that started the round is not at this table")));
  if (self->seat >= self->n_seats)
    add_problem (problems, AJUL_DRAFT_PART_TURN, 0, 0,
                 /* Translators: "seat" is whoever plays there, not the place. */
                 g_strdup (_("The seat to move is not at this table")));
  if (problems->len > 0)
    return problems;

  build (self, &built);
  check_rules (&built, problems);
  check_history (&built, problems);
  if (problems->len == 0)
    *position = built;

  return problems;
}

void
ajul_draft_set_deal (AjulDraft *self, const RulesDeal *deal)
{
  for (int factory = 1; factory <= count_factories (self); factory++) {
    self->discs[factory] = rules_disc_at (deal->discs, factory);
    for (int colour = 0; colour < RULES_N_COLOURS; colour++)
      self->sources[factory][colour] = rules_tiles_count (deal->factories[factory - 1], colour);
  }
}

/* By way of the notation too. */
int
ajul_draft_check_deal (const AjulDraft *self,
                       const RulesPosition *position,
                       RulesDeal *deal,
                       GError **error)
{
  RulesDeal entered = { .discs = ajul_draft_get_discs (self) };
  char discs[RULES_DISCS_TEXT_SIZE];
  char tiles[RULES_DEAL_TEXT_SIZE];
  RulesDealCheck check;

  for (int factory = 1; factory <= count_factories (self); factory++)
    entered.factories[factory - 1] = make_heap (self->sources[factory]);

  *deal = entered;
  if (rules_has_discs (self->rule_set)
      && !record_read_discs (position,
                             rules_discs_write (entered.discs, count_factories (self), discs),
                             &deal->discs, error))
    return 0;

  record_read_deal (position, rules_deal_write (&entered, count_factories (self), tiles), deal,
                    error);
  check = rules_deal_check (position, &entered);

  return check.fault == RULES_DEAL_NO_TILE || check.fault == RULES_DEAL_EARLY_LID ? check.factory
                                                                                  : 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-private.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/play.h"

/**
 * AjulPosition:
 *
 * Everything on the table at one moment.
 *
 * A position is a small value that is cheap to copy. It holds the counts of the bag and the lid but
 * not the game's seed, so it tells nothing of coming deals: [method@Ajul.Position.deal] samples
 * one.
 *
 * Any number of threads may read a position at once, while none changes it.
 *
 * Seats, pattern lines, rows and columns count from 0.
 */

G_DEFINE_BOXED_TYPE (AjulPosition, ajul_position, ajul_position_copy, ajul_position_free)

/**
 * ajul_position_new:
 * @n_seats: the number of seats, from 2 to 4
 * @wall: the wall
 * @first_seat: the seat that starts
 *
 * Creates the start of a game with plain factories, before its first deal.
 *
 * Returns: (transfer full): the position
 */
AjulPosition *
ajul_position_new (int n_seats, AjulWall wall, int first_seat)
{
  return ajul_position_new_full (n_seats, wall, AJUL_FACTORIES_PLAIN, first_seat);
}

/**
 * ajul_position_new_full:
 * @n_seats: the number of seats, from 2 to 4
 * @wall: the wall
 * @factories: the kind of factories
 * @first_seat: the seat that starts
 *
 * Creates the start of a game of any rule set, before its first deal.
 *
 * Returns: (transfer full): the position
 */
AjulPosition *
ajul_position_new_full (int n_seats, AjulWall wall, AjulFactories factories, int first_seat)
{
  AjulPosition start;

  g_return_val_if_fail (n_seats >= RULES_MIN_SEATS && n_seats <= RULES_MAX_SEATS, NULL);
  g_return_val_if_fail ((guint) wall < RULES_N_WALLS, NULL);
  g_return_val_if_fail ((guint) factories <= AJUL_FACTORIES_SPECIAL, NULL);
  g_return_val_if_fail (first_seat >= 0 && first_seat < n_seats, NULL);

  rules_position_init (&start.rules, n_seats,
                       rules_set_of ((RulesWall) wall, factories == AJUL_FACTORIES_SPECIAL),
                       first_seat);

  return ajul_position_copy (&start);
}

/**
 * ajul_position_copy:
 * @self: a position
 *
 * Copies a position.
 *
 * Returns: (transfer full): the copy
 */
AjulPosition *
ajul_position_copy (const AjulPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_memdup2 (self, sizeof *self);
}

/**
 * ajul_position_free:
 * @self: (transfer full): a position
 *
 * Frees a position.
 */
void
ajul_position_free (AjulPosition *self)
{
  g_free (self);
}

/**
 * ajul_position_to_string:
 * @self: a position
 *
 * Writes a position on one line, as [ctor@Ajul.Position.new_from_string] reads it.
 *
 * Returns: (transfer full): the text
 */
char *
ajul_position_to_string (const AjulPosition *self)
{
  char text[RULES_POSITION_TEXT_SIZE];

  g_return_val_if_fail (self != NULL, NULL);

  return g_strdup (rules_position_write (&self->rules, text));
}

/**
 * ajul_position_equal:
 * @self: a position
 * @other: another position
 *
 * Compares two positions.
 *
 * Returns: whether they are the same
 */
gboolean
ajul_position_equal (const AjulPosition *self, const AjulPosition *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  return rules_position_equal (&self->rules, &other->rules);
}

/**
 * ajul_position_hash:
 * @self: a position
 *
 * Digests a position, for a table of those already seen. The number may change between releases.
 *
 * Returns: a number that equal positions share, and others almost never do
 */
guint64
ajul_position_hash (const AjulPosition *self)
{
  const RulesPosition *rules;
  guint64 hash = 0;

  g_return_val_if_fail (self != NULL, 0);

  rules = &self->rules;
  const int header[] = { rules->n_seats, rules->rule_set, rules->round, rules->first, rules->seat };

  for (gsize i = 0; i < G_N_ELEMENTS (header); i++)
    hash = hash << 8 | (guint8) header[i];
  hash = rules_random_mix (hash) ^ rules->discs;
  hash = rules_random_mix (rules_random_mix (hash) ^ ((guint64) rules->bag << 32 | rules->lid));

  for (int source = 0; source <= rules_position_n_factories (rules); source++)
    hash = rules_random_mix (hash + 1 + rules->sources[source]);

  for (int seat = 0; seat < rules->n_seats; seat++) {
    const RulesBoard *board = &rules->boards[seat];

    hash = rules_random_mix (hash ^ ((guint64) board->lines << 32 | board->floor));
    hash = rules_random_mix (hash + board->score);
    for (int row = 0; row < RULES_WALL_SIZE; row++)
      hash = rules_random_mix (hash + 1 + board->rows[row]);
  }

  return hash;
}

/**
 * ajul_position_list_moves:
 * @self: a position
 * @n_moves: (out): the number of moves
 *
 * Lists the legal moves, by source, then colour, then destination.
 *
 * Passes are listed by colour, then factory. There are no moves before a deal, and none once the
 * game is over.
 *
 * Returns: (type guint) (transfer full) (array length=n_moves): the moves; free them with g_free()
 */
AjulMove *
ajul_position_list_moves (const AjulPosition *self, gsize *n_moves)
{
  RulesMove legal[RULES_MAX_MOVES];
  AjulMove *moves;

  g_return_val_if_fail (self != NULL && n_moves != NULL, NULL);

  *n_moves = rules_list_moves (&self->rules, legal);
  moves = g_new0 (AjulMove, *n_moves + 1);
  for (gsize i = 0; i < *n_moves; i++)
    moves[i] = legal[i];

  return moves;
}

/**
 * ajul_position_play:
 * @self: a position
 * @move: a legal move
 *
 * Plays a move, and all that follows by itself.
 *
 * After the last move of a round the walls are tiled and the floors paid, and the position either
 * waits for a deal or is over.
 */
void
ajul_position_play (AjulPosition *self, AjulMove move)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (rules_check_move (&self->rules, move) == RULES_MOVE_LEGAL);

  rules_play (&self->rules, move);
}

/**
 * ajul_position_after:
 * @self: a position
 * @move: a legal move
 *
 * Plays a move on a copy; see [method@Ajul.Position.play].
 *
 * Returns: (transfer full): the position after @move
 */
AjulPosition *
ajul_position_after (const AjulPosition *self, AjulMove move)
{
  AjulPosition *after;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (rules_check_move (&self->rules, move) == RULES_MOVE_LEGAL, NULL);

  after = ajul_position_copy (self);
  rules_play (&after->rules, move);

  return after;
}

/**
 * ajul_position_deal:
 * @self: a position in `AJUL_PHASE_DEAL`
 * @random: the generator that draws the tiles
 *
 * Fills the factories with one of the deals that could come. Special ones get their discs too.
 */
void
ajul_position_deal (AjulPosition *self, AjulRandom *random)
{
  g_return_if_fail (self != NULL && random != NULL);
  g_return_if_fail (self->rules.phase == RULES_PHASE_DEAL);

  rules_deal_random (&self->rules, &random->rules);
}

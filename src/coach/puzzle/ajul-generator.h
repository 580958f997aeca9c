/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-judge.h"
#include "coach/ajul-puzzle.h"

G_BEGIN_DECLS

/* A stream of puzzles. A source yields bare positions; every other generator takes the one before
 * it, and passes on some of its puzzles, with more of their fields filled in:
 *
 *   g = ajul_generator_self_play (seed, 2, RULES_DEFAULT_SET);
 *   g = ajul_generator_last_round_wins (g);
 *   g = ajul_generator_single_solution (g);
 *   g = ajul_generator_graded (g, AJUL_DIFFICULTY_HARD);
 *   g = ajul_generator_played_out (g);
 *
 * Recipes are promised to give the same puzzle in every release, so what these yield may not
 * change, except for those that use an analyst. Add a new generator instead.
 */
typedef struct AjulGenerator AjulGenerator;

/* Changes @puzzle and returns TRUE to pass it on. FALSE with no error ends a source, and makes a
 * filter try the next puzzle.
 */
typedef gboolean (*AjulGeneratorFunc) (AjulPuzzle *puzzle, gpointer data, GError **error);

/* Takes @upstream, which is NULL for a source, and @data. */
AjulGenerator *ajul_generator_new (AjulGenerator *upstream,
                                   AjulGeneratorFunc func,
                                   gpointer data,
                                   GDestroyNotify destroy);
void ajul_generator_free (AjulGenerator *self);

/* Blocks. FALSE with no error when there are no more. */
gboolean ajul_generator_next (AjulGenerator *self,
                              AjulPuzzle *puzzle,
                              GCancellable *cancellable,
                              GError **error);

/* Sources */

/* Every position of game after game between simple players, without end. */
AjulGenerator *ajul_generator_self_play (guint64 seed, int n_seats, RulesSet rule_set);

/* The position of each AjulMistake. */
AjulGenerator *ajul_generator_mistakes (GArray *mistakes);

/* Passes on the positions before the last round in which a quick look by @judge, which must outlive
 * it, finds a move with @motif. It fails if thousands in a row have been of no use.
 */
AjulGenerator *
ajul_generator_mid_game (AjulGenerator *upstream, const AjulJudge *judge, AjulMotif motif);

/* These find the solutions. */

/* The last few takes of a game, where one or two moves force a win. */
AjulGenerator *ajul_generator_last_round_wins (AjulGenerator *upstream);

/* Adds the lines of perfect play to those. It is dear, so filter first. */
AjulGenerator *ajul_generator_played_out (AjulGenerator *upstream);

/* Positions with a few moves that @judge, which must outlive it, puts clearly above the rest, the
 * mistake among the rest. They come with their lines.
 */
AjulGenerator *ajul_generator_best_moves (AjulGenerator *upstream, const AjulJudge *judge);

/* Filters, for puzzles that have their solutions */

/* Moves from twin factories count as one. */
AjulGenerator *ajul_generator_single_solution (AjulGenerator *upstream);

/* No solution is among the moves that score most at once. */
AjulGenerator *ajul_generator_not_greedy (AjulGenerator *upstream);

/* The solution, which has its lines, is good for @motif above all. */
AjulGenerator *ajul_generator_with_motif (AjulGenerator *upstream, AjulMotif motif);

/* These find the themes, from the line, and the difficulty, and pass on what is asked for. */
AjulGenerator *ajul_generator_themed (AjulGenerator *upstream, AjulTheme theme);
AjulGenerator *ajul_generator_graded (AjulGenerator *upstream, AjulDifficulty difficulty);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulGenerator, ajul_generator_free)

G_END_DECLS

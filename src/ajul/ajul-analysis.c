/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ajul/ajul-analysis.h"

/**
 * AjulAnalysis:
 *
 * What an [iface@Ajul.Analyst] thinks of some moves, best first.
 *
 * Each move has a line, an expected margin and a chance of winning, all for the seat that makes it.
 * An analysis must not change once it has been reported or returned; it can then be shared among
 * threads.
 */

typedef struct {
  double margin;
  double chance;
  AjulMove *moves;
  gsize n_moves;
} Line;

struct _AjulAnalysis {
  guint depth;
  guint64 nodes;
  gboolean solved;
  GArray *lines;
};

G_DEFINE_BOXED_TYPE (AjulAnalysis, ajul_analysis, ajul_analysis_ref, ajul_analysis_unref)

static void
clear_line (gpointer data)
{
  g_free (((Line *) data)->moves);
}

static void
clear_analysis (gpointer data)
{
  g_array_unref (((AjulAnalysis *) data)->lines);
}

/**
 * ajul_analysis_new:
 * @depth: how many moves ahead the search has looked
 * @nodes: how many positions it has visited
 * @solved: whether the values are exact, because every line was followed to the end of the game
 *
 * Creates an analysis with no lines yet.
 *
 * Returns: (transfer full): the analysis
 */
AjulAnalysis *
ajul_analysis_new (guint depth, guint64 nodes, gboolean solved)
{
  AjulAnalysis *self = g_atomic_rc_box_new0 (AjulAnalysis);

  self->depth = depth;
  self->nodes = nodes;
  self->solved = !!solved;
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);

  return self;
}

/**
 * ajul_analysis_ref:
 * @self: an analysis
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
AjulAnalysis *
ajul_analysis_ref (AjulAnalysis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

/**
 * ajul_analysis_unref:
 * @self: (transfer full): an analysis
 *
 * Drops a reference.
 */
void
ajul_analysis_unref (AjulAnalysis *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear_analysis);
}

/**
 * ajul_analysis_add_line:
 * @self: an analysis
 * @margin: the expected final score of the seat to move, less that of the best other seat
 * @chance: its chance of winning from 0 to 1, where a shared win counts for its share
 * @moves: (array length=n_moves): the move, then the best play after it, at most up to the next
 * deal
 * @n_moves: the number of moves, at least 1
 *
 * Adds the next best move.
 */
void
ajul_analysis_add_line (AjulAnalysis *self,
                        double margin,
                        double chance,
                        const AjulMove *moves,
                        gsize n_moves)
{
  Line line = { margin, chance, NULL, n_moves };

  g_return_if_fail (self != NULL);
  g_return_if_fail (moves != NULL && n_moves > 0);

  line.moves = g_memdup2 (moves, n_moves * sizeof *moves);
  g_array_append_val (self->lines, line);
}

/**
 * ajul_analysis_get_depth:
 * @self: an analysis
 *
 * Gets how many moves ahead the search has looked.
 *
 * Returns: the depth
 */
guint
ajul_analysis_get_depth (const AjulAnalysis *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->depth;
}

/**
 * ajul_analysis_get_nodes:
 * @self: an analysis
 *
 * Gets how many positions the search has visited.
 *
 * Returns: the number of positions
 */
guint64
ajul_analysis_get_nodes (const AjulAnalysis *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->nodes;
}

/**
 * ajul_analysis_get_solved:
 * @self: an analysis
 *
 * Tells whether the values are exact.
 *
 * Returns: whether every line was followed to the end of the game
 */
gboolean
ajul_analysis_get_solved (const AjulAnalysis *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->solved;
}

/**
 * ajul_analysis_get_n_lines:
 * @self: an analysis
 *
 * Gets the number of moves that were judged.
 *
 * Returns: the number of lines
 */
guint
ajul_analysis_get_n_lines (const AjulAnalysis *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->lines->len;
}

/**
 * ajul_analysis_get_move:
 * @self: an analysis
 * @rank: a line, from 0 for the best
 *
 * Gets the first move of a line.
 *
 * Returns: the move
 */
AjulMove
ajul_analysis_get_move (const AjulAnalysis *self, guint rank)
{
  g_return_val_if_fail (self != NULL && rank < self->lines->len, AJUL_NO_MOVE);

  return g_array_index (self->lines, Line, rank).moves[0];
}

/**
 * ajul_analysis_get_margin:
 * @self: an analysis
 * @rank: a line, from 0 for the best
 *
 * Gets the expected final score after a move, less that of the best other seat.
 *
 * Returns: the margin in points
 */
double
ajul_analysis_get_margin (const AjulAnalysis *self, guint rank)
{
  g_return_val_if_fail (self != NULL && rank < self->lines->len, 0);

  return g_array_index (self->lines, Line, rank).margin;
}

/**
 * ajul_analysis_get_chance:
 * @self: an analysis
 * @rank: a line, from 0 for the best
 *
 * Gets the chance of winning after a move.
 *
 * Returns: the chance, from 0 to 1
 */
double
ajul_analysis_get_chance (const AjulAnalysis *self, guint rank)
{
  g_return_val_if_fail (self != NULL && rank < self->lines->len, 0);

  return g_array_index (self->lines, Line, rank).chance;
}

/**
 * ajul_analysis_get_line:
 * @self: an analysis
 * @rank: a line, from 0 for the best
 * @n_moves: (out): the number of moves
 *
 * Gets a move, and the best play after it.
 *
 * Returns: (type guint) (transfer none) (array length=n_moves): the moves
 */
const AjulMove *
ajul_analysis_get_line (const AjulAnalysis *self, guint rank, gsize *n_moves)
{
  g_return_val_if_fail (self != NULL && rank < self->lines->len, NULL);
  g_return_val_if_fail (n_moves != NULL, NULL);

  *n_moves = g_array_index (self->lines, Line, rank).n_moves;

  return g_array_index (self->lines, Line, rank).moves;
}

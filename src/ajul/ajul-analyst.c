/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "ajul/ajul-answer-private.h"
#include "rules/legal.h"
#include "rules/play.h"

/**
 * AjulAnalyst:
 *
 * A player that can also say what moves are worth, and so be the coach.
 */

G_DEFINE_INTERFACE (AjulAnalyst, ajul_analyst, AJUL_TYPE_PLAYER)

typedef struct {
  const AjulPosition *position;
  AjulMove moves[RULES_MAX_MOVES];
  gsize n_moves;
  guint n_lines;
} Question;

static void
ajul_analyst_default_init (AjulAnalystInterface *iface)
{
}

static gsize
find_move (const Question *question, AjulMove move)
{
  gsize i = 0;

  while (i < question->n_moves && question->moves[i] != move)
    i++;

  return i;
}

static gboolean
is_playable (const AjulPosition *start, const AjulMove *moves, gsize n_moves)
{
  RulesPosition position = start->rules;

  for (gsize i = 0; i < n_moves; i++) {
    if (rules_check_move (&position, moves[i]) != RULES_MOVE_LEGAL)
      return FALSE;
    rules_play (&position, moves[i]);
  }

  return TRUE;
}

static gboolean
answers (const AjulAnalysis *analysis, gconstpointer data)
{
  const Question *question = data;
  gboolean seen[RULES_MAX_MOVES] = { FALSE };

  if (ajul_analysis_get_n_lines (analysis) != question->n_lines)
    return FALSE;

  for (guint rank = 0; rank < question->n_lines; rank++) {
    double chance = ajul_analysis_get_chance (analysis, rank);
    gsize length;
    const AjulMove *line = ajul_analysis_get_line (analysis, rank, &length);
    gsize index = find_move (question, line[0]);

    if (index == question->n_moves || seen[index]
        || !is_playable (question->position, line, length))
      return FALSE;
    if (!(chance >= 0 && chance <= 1) || !isfinite (ajul_analysis_get_margin (analysis, rank)))
      return FALSE;
    seen[index] = TRUE;
  }

  return TRUE;
}

/**
 * ajul_analyst_analyse:
 * @self: an analyst
 * @position: a position in which a seat is to move
 * @moves: (array length=n_moves) (nullable): the legal moves to choose among
 * @n_moves: their number, or 0 for all the legal moves
 * @n_lines: how many of the best to judge, or 0 for all of them
 * @search: the limits of this question
 * @error: return location for an error
 *
 * Finds the best moves and what they are worth, and blocks while it thinks.
 *
 * The analyst calls [method@Ajul.Search.report_analysis] each time that it has looked deeper. With
 * no limit, it goes on until it is cancelled or can learn no more. However soon it is stopped, it
 * returns all @n_lines lines. An implementation is always given the moves, and an @n_lines from 1
 * to their number.
 *
 * Callers get only analyses with the right number of lines, all legal. After a cancellation, the
 * error may be `G_IO_ERROR_CANCELLED`.
 *
 * Returns: (transfer full): the deepest analysis, or `NULL` with an error
 */
AjulAnalysis *
ajul_analyst_analyse (AjulAnalyst *self,
                      const AjulPosition *position,
                      const AjulMove *moves,
                      gsize n_moves,
                      guint n_lines,
                      AjulSearch *search,
                      GError **error)
{
  g_autoptr (AjulAnalysis) analysis = NULL;
  g_autofree AjulMove *legal = NULL;
  Question question = { position };
  AjulAnalystInterface *iface;
  GError *failure = NULL;
  AjulPosition copy;

  g_return_val_if_fail (AJUL_IS_ANALYST (self), NULL);
  g_return_val_if_fail (position != NULL, NULL);
  g_return_val_if_fail (moves != NULL || n_moves == 0, NULL);
  g_return_val_if_fail (AJUL_IS_SEARCH (search), NULL);

  if (!ajul_check_question (position, error))
    return NULL;

  if (n_moves == 0)
    moves = legal = ajul_position_list_moves (position, &n_moves);

  for (gsize i = 0; i < n_moves; i++) {
    if (!ajul_position_check_move (position, moves[i], error))
      return NULL;
    if (find_move (&question, moves[i]) == question.n_moves)
      question.moves[question.n_moves++] = moves[i];
  }
  question.n_lines = n_lines > 0 ? MIN (n_lines, question.n_moves) : question.n_moves;

  copy = *position;
  iface = AJUL_ANALYST_GET_IFACE (self);
  ajul_search_set_filter (search, answers, &question);
  if (iface->analyse != NULL)
    analysis = iface->analyse (self, &copy, question.moves, question.n_moves, question.n_lines,
                               search, &failure);
  else
    ajul_set_unimplemented_error ("analyse", &failure);
  ajul_search_set_filter (search, NULL, NULL);

  if (failure != NULL) {
    g_propagate_error (error, failure);
    return NULL;
  }

  if (analysis == NULL) {
    ajul_check_answer (position, AJUL_NO_MOVE, error);
    return NULL;
  }

  if (!answers (analysis, &question)) {
    g_set_error_literal (
      error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE,
      _("The player’s analysis lacks a move, or has an illegal line or an impossible value"));
    return NULL;
  }

  return g_steal_pointer (&analysis);
}

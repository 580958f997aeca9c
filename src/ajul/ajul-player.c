/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "ajul/ajul-answer-private.h"
#include "rules/notation.h"

/**
 * AjulPlayer:
 *
 * A computer player: the interface that every plugin implements.
 *
 * Each seat has an instance of its own. It is asked one question at a time, never on the main
 * thread and not always on the same one. Successive positions may come from any seat or game.
 *
 * The player's writable properties of boolean, integer, floating-point, enumeration or string type
 * are its options. Their nicks and blurbs label the rows of the New Game dialog.
 */

G_DEFINE_INTERFACE (AjulPlayer, ajul_player, G_TYPE_OBJECT)

static void
ajul_player_default_init (AjulPlayerInterface *iface)
{
}

gboolean
ajul_check_question (const AjulPosition *position, GError **error)
{
  if (rules_position_has_moves (&position->rules))
    return TRUE;

  g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_FAILED,
                       position->rules.phase == RULES_PHASE_OVER
                       ? _("The game is over")
                       : _("The round is over, so a deal must come first"));

  return FALSE;
}

gboolean
ajul_check_answer (const AjulPosition *position, AjulMove move, GError **error)
{
  g_autoptr (GError) reason = NULL;
  char text[RULES_MOVE_TEXT_SIZE];

  if (move == AJUL_NO_MOVE) {
    g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_NO_ANSWER, _("The player gave no answer"));
    return FALSE;
  }

  if (ajul_position_check_move (position, move, &reason))
    return TRUE;

  if (rules_move_is_well_formed (move))
    g_set_error (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE,
                 /* Translators: %1$s is a move such as "3A2", and %2$s says why it is illegal. */
                 _("The player chose the illegal move %1$s: %2$s"), rules_move_write (move, text),
                    reason->message);
  else
    g_set_error (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE,
                 /* Translators: %d is the number that a program gave as its answer. */
                 _("The player returned %d, which is not a move"), (int) move);

  return FALSE;
}

void
ajul_set_unimplemented_error (const char *name, GError **error)
{
  g_set_error (error, AJUL_ERROR, AJUL_ERROR_NO_ANSWER,
               /* Translators: both are the name of a function, and "do_" is part of the second. */
               _("The player does not implement %1$s, which in Python is named do_%2$s"), name,
                  name);
}

/**
 * ajul_player_choose_move:
 * @self: a player
 * @position: a position in which a seat is to move
 * @search: the limits of this question
 * @error: return location for an error
 *
 * Chooses a move for the seat to move, and blocks while it thinks.
 *
 * When [method@Ajul.Search.should_stop] says so, the player returns the best move that it has. With
 * the same position, seed and node limit it returns the same move, whatever it was asked before.
 *
 * Callers get a legal move or an error, whatever the implementation does. After a cancellation, the
 * error may be `G_IO_ERROR_CANCELLED`.
 *
 * Returns: the move, or [const@Ajul.NO_MOVE] with an error
 */
AjulMove
ajul_player_choose_move (AjulPlayer *self,
                         const AjulPosition *position,
                         AjulSearch *search,
                         GError **error)
{
  AjulPlayerInterface *iface;
  GError *failure = NULL;
  AjulMove move = AJUL_NO_MOVE;
  AjulPosition copy;

  g_return_val_if_fail (AJUL_IS_PLAYER (self), AJUL_NO_MOVE);
  g_return_val_if_fail (position != NULL, AJUL_NO_MOVE);
  g_return_val_if_fail (AJUL_IS_SEARCH (search), AJUL_NO_MOVE);

  if (!ajul_check_question (position, error))
    return AJUL_NO_MOVE;

  /* Bindings know nothing of const, and may play on what they are given. */
  copy = *position;
  iface = AJUL_PLAYER_GET_IFACE (self);
  if (iface->choose_move != NULL)
    move = iface->choose_move (self, &copy, search, &failure);
  else
    ajul_set_unimplemented_error ("choose_move", &failure);

  if (failure != NULL) {
    g_propagate_error (error, failure);
    return AJUL_NO_MOVE;
  }

  return ajul_check_answer (position, move, error) ? move : AJUL_NO_MOVE;
}

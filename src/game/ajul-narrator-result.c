/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator-result.h"

#include <glib/gi18n-lib.h>

#include "rules/score.h"

static char *
narrate_shared_win (const AjulSnapshot *snapshot, const AjulRecord *record, guint all)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int n = snapshot->position.boards[__builtin_ctz (all)].score;
  char **name;

  for (guint winners = all; winners != 0; winners &= winners - 1)
    g_ptr_array_add (names, ajul_record_dup_display_name (record, __builtin_ctz (winners)));
  name = (char **) names->pdata;

  if (record->you & all)
    return g_strdup_printf (
      ngettext ("You share the win with %d point.", "You share the win with %d points.", n), n);
  if (names->len == 2)
    /* Translators: each %s is a player. */
    return g_strdup_printf (ngettext ("%s and %s share the win with %d point.",
                                      "%s and %s share the win with %d points.", n),
                            name[0], name[1], n);
  if (names->len == 3)
    /* Translators: each %s is a player. */
    return g_strdup_printf (ngettext ("%s, %s and %s share the win with %d point.",
                                      "%s, %s and %s share the win with %d points.", n),
                            name[0], name[1], name[2], n);

  return g_strdup_printf (
    ngettext ("All four share the win with %d point.", "All four share the win with %d points.", n),
    n);
}

static gboolean
needed_tie_break (const AjulSnapshot *snapshot, int winner)
{
  const RulesBoard *boards = snapshot->position.boards;

  for (int seat = 0; seat < snapshot->position.n_seats; seat++) {
    if (seat != winner && !(snapshot->resigned >> seat & 1)
        && boards[seat].score == boards[winner].score)
      return TRUE;
  }

  return FALSE;
}

static char *
narrate_your_win (const AjulSnapshot *snapshot, int seat)
{
  int n = snapshot->position.boards[seat].score;

  if (snapshot->position.phase != RULES_PHASE_OVER)
    return g_strdup (snapshot->event.timed_out ? _("You win on time.")
                                               : _("You win by resignation."));
  if (needed_tie_break (snapshot, seat))
    return g_strdup_printf (ngettext ("You win a tie at %d point by having more full rows.",
                                      "You win a tie at %d points by having more full rows.", n),
                            n);

  return g_strdup_printf (ngettext ("You win with %d point.", "You win with %d points.", n), n);
}

char *
ajul_narrate_result (const AjulSnapshot *snapshot, const AjulRecord *record)
{
  guint winners = ajul_snapshot_get_winners (snapshot);
  g_autofree char *name = NULL;
  int winner;
  int n;

  g_return_val_if_fail (winners != 0, NULL);

  if ((winners & (winners - 1)) != 0)
    return narrate_shared_win (snapshot, record, winners);

  winner = __builtin_ctz (winners);
  if (ajul_record_is_you (record, winner))
    return narrate_your_win (snapshot, winner);

  name = ajul_record_dup_display_name (record, winner);
  n = snapshot->position.boards[winner].score;

  if (snapshot->position.phase != RULES_PHASE_OVER && snapshot->event.timed_out)
    /* Translators: %s is a player, whose opponent has run out of time. */
    return g_strdup_printf (_("%s wins on time."), name);
  if (snapshot->position.phase != RULES_PHASE_OVER)
    /* Translators: %s is a player. */
    return g_strdup_printf (_("%s wins by resignation."), name);

  if (needed_tie_break (snapshot, winner))
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s wins a tie at %d point by having more full rows.",
                                      "%s wins a tie at %d points by having more full rows.", n),
                            name, n);

  /* Translators: %s is a player. */
  return g_strdup_printf (ngettext ("%s wins with %d point.", "%s wins with %d points.", n), name,
                          n);
}

char *
ajul_narrate_ending (const AjulSnapshot *snapshot, const AjulRecord *record)
{
  const RulesPosition *position = &snapshot->position;
  gboolean is_you = ajul_record_is_you (record, snapshot->event.seat);
  g_autofree char *name = ajul_record_dup_display_name (record, MAX (snapshot->event.seat, 0));
  int round = position->round;

  if (position->phase == RULES_PHASE_OVER) {
    for (int seat = 0; seat < position->n_seats; seat++) {
      if (rules_full_rows (position->boards[seat].wall) != 0)
        return g_strdup_printf (_("A full wall row ended the game in round %d."), round);
    }

    if (round >= RULES_LAST_ROUND)
      return g_strdup_printf (_("The game ended at its limit, round %d."), round);

    return g_strdup_printf (_("After round %d, no wall row could be filled any more."), round);
  }

  if (snapshot->event.timed_out && is_you)
    return g_strdup_printf (_("You ran out of time in round %d."), round);
  if (snapshot->event.timed_out)
    /* Translators: %s is a player. */
    return g_strdup_printf (_("%s ran out of time in round %d."), name, round);
  if (is_you)
    return g_strdup_printf (_("You resigned in round %d."), round);

  /* Translators: %s is a player. */
  return g_strdup_printf (_("%s resigned in round %d."), name, round);
}

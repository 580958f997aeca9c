/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator.h"

#include <glib/gi18n-lib.h>

#include "game/ajul-human-seat.h"
#include "rules/legal.h"

/* Adds @part, which it takes and which may be NULL, after @separator if @text is not empty. */
static void
append (GString *text, const char *separator, char *part)
{
  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);

  g_free (part);
}

static char *
narrate_move (const AjulAction *action, const char *name)
{
  GString *text = g_string_new (NULL);
  int n = action->n_overflow;

  if (action->timed_out)
    /* Translators: %s is a player. */
    append (text, " ",
            g_strdup_printf (_("%s is out of time, and the clock picks a move."), name));

  if (action->kind == AJUL_ACTION_WALL) {
    append (text, " ", ajul_narrate_wall (action, name));
    return g_string_free (text, FALSE);
  }

  append (text, " ", ajul_narrate_take (action, name));
  if (n > 0 && rules_move_destination (action->move) != RULES_FLOOR)
    append (text, " ",
            g_strdup_printf (
              ngettext ("%d tile falls to the floor.", "%d tiles fall to the floor.", n), n));
  if (action->took_marker)
    append (text, " ", g_strdup (_("The first-player marker comes along.")));

  return g_string_free (text, FALSE);
}

static char *
narrate_floor (const AjulAction *action, const char *name)
{
  int n = -action->points;

  if (n == 0)
    /* Translators: %s is a player, whose score cannot fall below 0. */
    return g_strdup_printf (_("%s has no points to lose for the floor."), name);

  /* Translators: %s is a player. */
  return g_strdup_printf (
    ngettext ("%s loses %d point for the floor.", "%s loses %d points for the floor.", n), name, n);
}

static char *
narrate_round_end (const AjulAction *action, const AjulRecord *record)
{
  GString *text = g_string_new (NULL);

  append (text, " ", g_strdup_printf (_("Round %d is over."), action->round));

  for (int seat = 0; seat < action->position.n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);
    int n = action->position.boards[seat].score;

    /* Translators: %s is a player. */
    append (text, " ",
            g_strdup_printf (ngettext ("%s has %d point.", "%s has %d points.", n), name, n));
  }

  return g_string_free (text, FALSE);
}

char *
ajul_narrate_action (const AjulAction *action, const AjulRecord *record)
{
  g_autofree char *name = ajul_record_dup_display_name (record, MAX (action->seat, 0));

  switch (action->kind) {
  case AJUL_ACTION_DEAL:
    return g_strdup_printf (_("Round %d is dealt."), action->round);
  case AJUL_ACTION_TAKE:
  case AJUL_ACTION_WALL:
    return narrate_move (action, name);
  case AJUL_ACTION_FALL:
    /* Translators: %s is a player. This happens on the grey wall only. */
    return g_strdup_printf (_("%s has no place for line %d on the wall, so it falls to the floor."), name, action->row + 1);
  case AJUL_ACTION_FLOOR:
    return narrate_floor (action, name);
  case AJUL_ACTION_ROUND_END:
    return narrate_round_end (action, record);
  case AJUL_ACTION_ROW_BONUS:
    /* Translators: %1$s is a player. */
    return g_strdup_printf (ngettext ("%1$s gets %2$d point for filling row %3$d.",
                                      "%1$s gets %2$d points for filling row %3$d.",
                                      action->points),
                            name, action->points, action->row + 1);
  case AJUL_ACTION_COLUMN_BONUS:
    /* Translators: %1$s is a player. */
    return g_strdup_printf (ngettext ("%1$s gets %2$d point for filling column %3$d.",
                                      "%1$s gets %2$d points for filling column %3$d.",
                                      action->points),
                            name, action->points, action->column + 1);
  case AJUL_ACTION_COLOUR_BONUS:
    return ajul_narrate_colour_bonus (action, name);
  case AJUL_ACTION_RESIGN:
    /* Translators: %s is a player, who gives up the game. */
    return g_strdup_printf (_("%s resigns."), name);
  case AJUL_ACTION_JUMP:
  case AJUL_ACTION_POINTS:
  case AJUL_ACTION_SCORE:
  case AJUL_ACTION_GAME_END:
  case AJUL_ACTION_TURN_END:
  default:
    return NULL;
  }
}

static char *
narrate_shared_win (const AjulSnapshot *snapshot, const AjulRecord *record, guint winners)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int n = snapshot->position.boards[__builtin_ctz (winners)].score;
  char **name;

  for (; winners != 0; winners &= winners - 1)
    g_ptr_array_add (names, ajul_record_dup_display_name (record, __builtin_ctz (winners)));
  name = (char **) names->pdata;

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
  name = ajul_record_dup_display_name (record, winner);
  n = snapshot->position.boards[winner].score;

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
ajul_narrate_turn (const AjulSnapshot *snapshot, const AjulRecord *record)
{
  int seat = ajul_snapshot_get_seat_to_move (snapshot);
  g_autofree char *name = NULL;

  if (ajul_snapshot_is_finished (snapshot))
    return ajul_narrate_result (snapshot, record);
  if (seat == RULES_NO_SEAT)
    return g_strdup_printf (_("Round %d is about to be dealt."), snapshot->position.round);

  name = ajul_record_dup_display_name (record, seat);

  if (snapshot->position.phase == RULES_PHASE_TILING)
    /* Translators: %s is a player, who tiles a grey wall. */
    return g_strdup_printf (_("%s is to pick a column for line %d."), name,
                               rules_tiling_row (&snapshot->position) + 1);

  /* Translators: %s is the player whose turn it is. */
  return g_strdup_printf (_("%s is to move."), name);
}

char *
ajul_narrate_headline (AjulCursor *cursor, const AjulSnapshot *snapshot, int scored_round)
{
  AjulRuntime *runtime = ajul_cursor_get_runtime (cursor);
  const AjulRecord *record = ajul_game_get_record (ajul_cursor_get_game (cursor));
  gboolean read_only = ajul_cursor_is_read_only (cursor);
  int seat = ajul_snapshot_get_seat_to_move (snapshot);
  g_autofree char *name = NULL;

  if (read_only && ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT)
    return g_strdup (_("You are looking back, and it is your turn."));
  if (read_only && !ajul_snapshot_is_finished (record->current->snapshot)
      && !ajul_runtime_get_paused (runtime))
    return g_strdup (_("You are looking back. Play goes on."));
  if (scored_round != 0)
    return g_strdup_printf (_("Round %d is being scored."), scored_round);
  if (read_only || seat == RULES_NO_SEAT)
    return ajul_narrate_turn (snapshot, record);
  if (ajul_runtime_find_seats (runtime, AJUL_TYPE_HUMAN_SEAT) == 1U << seat)
    return g_strdup (_("It is your turn."));
  if (!ajul_cursor_get_browsing (cursor) || ajul_runtime_seat_is_human (runtime, seat))
    return ajul_narrate_turn (snapshot, record);

  name = ajul_record_dup_display_name (record, seat);
  /* Translators: %s is a computer player, which waits while you look at an earlier position. */
  return g_strdup_printf (_("%s moves when you play on."), name);
}

char *
ajul_narrate_actions (const AjulSnapshot *before,
                      const AjulSnapshot *after,
                      const AjulRecord *record)
{
  g_autoptr (GArray) actions = ajul_actions_new (before, after);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < actions->len; i++) {
    const AjulAction *action = &g_array_index (actions, AjulAction, i);

    append (text, "\n",
            action->kind == AJUL_ACTION_GAME_END ? ajul_narrate_result (after, record)
                                                 : ajul_narrate_action (action, record));
  }

  return g_string_free (text, FALSE);
}

char *
ajul_narrate_heap (RulesTiles tiles, gboolean with_marker)
{
  /* Translators: stands between the items of a list, as in “2 blue tiles, 1 red tile”. */
  const char *separator = C_("list separator", ", ");
  GString *text = g_string_new (NULL);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    if (rules_tiles_count (tiles, colour) > 0)
      append (text, separator, ajul_narrate_tiles (colour, rules_tiles_count (tiles, colour)));
  }

  if (with_marker)
    append (text, separator, ajul_narrate_tiles (RULES_MARKER, 1));
  if (text->len == 0)
    /* Translators: said of a factory, the centre, a line, a floor, the bag or the lid. */
    g_string_append (text, C_("holds no tiles", "empty"));

  return g_string_free (text, FALSE);
}

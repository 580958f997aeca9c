/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator.h"

#include <glib/gi18n-lib.h>

#include "base/ajul-text.h"
#include "game/ajul-disc-words.h"
#include "game/ajul-narrator-you.h"
#include "rules/ending.h"
#include "rules/legal.h"

static char *
narrate_move (const AjulAction *action, const char *name, gboolean is_you)
{
  GString *text = g_string_new (NULL);
  int n = action->n_overflow;

  if (action->timed_out && is_you)
    ajul_text_append (text, " ", g_strdup (_("You are out of time, and the clock picks a move.")));
  else if (action->timed_out)
    ajul_text_append (text, " ",
                      /* Translators: %s is a player. */
                      g_strdup_printf (_("%s is out of time, and the clock picks a move."), name));

  if (is_you)
    ajul_text_append (text, " ", ajul_narrate_to_you (action));
  else if (action->kind == AJUL_ACTION_WALL)
    ajul_text_append (text, " ", ajul_narrate_wall (action, name));
  else if (action->kind == AJUL_ACTION_TAKE)
    ajul_text_append (text, " ", ajul_narrate_take (action, name));

  if (n > 0 && rules_move_destination (action->move) != RULES_FLOOR)
    ajul_text_append (
      text, " ",
      g_strdup_printf (ngettext ("%d tile falls to the floor.", "%d tiles fall to the floor.", n),
                       n));
  if (action->took_marker)
    ajul_text_append (text, " ", g_strdup (_("The first-player marker comes along.")));

  return g_string_free (text, FALSE);
}

static char *
narrate_floor (const AjulAction *action, const char *name)
{
  int n = -action->points;

  if (n == 0)
    /* Translators: %s is a player, whose score cannot fall below 0. */
    return g_strdup_printf (_("%s has no points to lose for the floor."), name);

  return g_strdup_printf (
    /* Translators: %s is a player. */
    ngettext ("%s loses %d point for the floor.", "%s loses %d points for the floor.", n), name, n);
}

static char *
narrate_round_end (const AjulAction *action, const AjulRecord *record)
{
  GString *text = g_string_new (NULL);

  ajul_text_append (text, " ", g_strdup_printf (_("Round %d is over."), action->round));

  for (int seat = 0; seat < action->position.n_seats; seat++) {
    g_autofree char *name = ajul_record_dup_display_name (record, seat);
    int n = action->position.boards[seat].score;

    if (ajul_record_is_you (record, seat))
      ajul_text_append (
        text, " ", g_strdup_printf (ngettext ("You have %d point.", "You have %d points.", n), n));
    else
      ajul_text_append (
        text, " ",
        /* Translators: %s is a player. */
        g_strdup_printf (ngettext ("%s has %d point.", "%s has %d points.", n), name, n));
  }

  return g_string_free (text, FALSE);
}

/* All but what the discs do. */
static char *
narrate_action (const AjulAction *action,
                const AjulRecord *record,
                const char *name,
                gboolean is_you)
{
  if (action->kind == AJUL_ACTION_TAKE || action->kind == AJUL_ACTION_PASS
      || action->kind == AJUL_ACTION_WALL)
    return narrate_move (action, name, is_you);
  if (action->kind == AJUL_ACTION_FLOOR && !action->had_floor)
    return NULL;
  if (is_you && action->kind != AJUL_ACTION_ROUND_END)
    return ajul_narrate_to_you (action);

  switch (action->kind) {
  case AJUL_ACTION_DEAL:
    return g_strdup_printf (_("Round %d is dealt."), action->round);
  case AJUL_ACTION_CLEAR:
    return g_strdup (_("No wall row can be completed any more, so the game is ended and scored."));
  case AJUL_ACTION_FALL:
    /* Translators: %s is a player. */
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
    if (action->timed_out)
      /* Translators: %s is a player, who loses by it. */
      return g_strdup_printf (_("%s runs out of time."), name);
    /* Translators: %s is a player, who gives up the game. */
    return g_strdup_printf (_("%s resigns."), name);
  default:
    return NULL;
  }
}

char *
ajul_narrate_action (const AjulAction *action, const AjulRecord *record)
{
  g_autofree char *name = ajul_record_dup_display_name (record, MAX (action->seat, 0));
  gboolean is_you = ajul_record_is_you (record, action->seat);
  GString *text = g_string_new (NULL);

  ajul_text_append (text, " ", narrate_action (action, record, name, is_you));
  ajul_text_append (text, " ", ajul_narrate_discs (action, name, is_you));

  return g_string_free (text, text->len == 0);
}

const char *
ajul_narrate_outlook (const AjulSnapshot *snapshot)
{
  if (ajul_snapshot_is_finished (snapshot))
    return NULL;

  switch (rules_foresee_end (&snapshot->position)) {
  case RULES_END_CERTAIN:
    return _("This is the last round.");
  case RULES_END_POSSIBLE:
    return _("This may be the last round.");
  default:
    return ajul_snapshot_is_stuck (snapshot) ? _("No wall row can be completed any more.") : NULL;
  }
}

static char *
narrate_pass_due (const RulesPosition *position, const char *name, gboolean is_you)
{
  int from = rules_position_passing (position);
  int before = rules_position_neighbour (position, from, -1);
  int after = rules_position_neighbour (position, from, 1);

  if (is_you)
    return g_strdup_printf (_("Pass each colour to factory %1$d or %2$d."), before, after);

  /* Translators: %1$s is a player. */
  return g_strdup_printf (_("%1$s is to pass each colour to factory %2$d or %3$d."), name, before,
                             after);
}

static char *
narrate_stand_in (const AjulRecord *record, int seat)
{
  g_autofree char *name = ajul_record_dup_display_name (record, seat);

  if (ajul_record_is_you (record, seat))
    return g_strdup (_("A move is made for you."));

  /* Translators: %s is a player who has resigned, or has no time left. */
  return g_strdup_printf (_("A move is made for %s."), name);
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

  if (ajul_record_is_you (record, seat) && snapshot->resigned >> seat & 1)
    return narrate_stand_in (record, seat);
  if (snapshot->position.phase == RULES_PHASE_PASS)
    return narrate_pass_due (&snapshot->position, name, ajul_record_is_you (record, seat));
  if (ajul_record_is_you (record, seat) && snapshot->position.phase == RULES_PHASE_TILING)
    return g_strdup_printf (_("Pick a column for line %d."),
                               rules_tiling_row (&snapshot->position) + 1);
  if (ajul_record_is_you (record, seat))
    return g_strdup (_("It is your turn."));
  if (snapshot->position.phase == RULES_PHASE_TILING)
    /* Translators: %s is a player, who tiles the wall. */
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
  if (!ajul_cursor_get_browsing (cursor)
      && (snapshot->resigned >> seat & 1 || ajul_runtime_get_time_left_ms (runtime, seat) == 0))
    return narrate_stand_in (record, seat);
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

    ajul_text_append (text, "\n",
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
      ajul_text_append (text, separator,
                        ajul_narrate_tiles (colour, rules_tiles_count (tiles, colour)));
  }

  if (with_marker)
    ajul_text_append (text, separator, ajul_narrate_tiles (RULES_MARKER, 1));
  if (text->len == 0)
    /* Translators: said of a factory, the centre, a line, a floor, the bag or the lid. */
    g_string_append (text, C_("holds no tiles", "empty"));

  return g_string_free (text, FALSE);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/ajul-conformance.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "players/ajul-players.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/play.h"
#include "rules/playout.h"

enum {
  GAME_NODES = 50,
  GAME_MOVETIME_MS = 2000,
  MAX_GAME_US = 10 * G_TIME_SPAN_SECOND,
  SAMPLE_INTERVAL = 23, /* moves; a prime, to meet every seat and part of a round */

  SHORT_MS = 50,
  SHORT_CLOCK_MS = 1000,
  LONG_MS = 10000,
  TOLERANCE_MS = 100,
  /* A busy machine can make any player late, but hardly every time. */
  TIMED_TRIES = 5,

  NODE_LIMIT = 5000,
  NODE_TOLERANCE = NODE_LIMIT / 10 + 2048,
  REPEAT_NODES = 300,
  ANALYSIS_LINES = 3,
};

typedef struct {
  const char *spec;
  AjulPlayer *player;
  GArray *samples; /* of RulesPosition, from the games; the first is an opening */
} Suite;

typedef struct _Check Check;

struct _Check {
  const char *title;
  gboolean (*run) (Suite *suite, const Check *check, GError **error);
  AjulLimits limits;
  gboolean cancels;
  gboolean analyses;
};

static const AjulPosition *
get_sample (Suite *suite, guint index)
{
  return ajul_position_from_rules (&g_array_index (suite->samples, RulesPosition, index));
}

static AjulMove
ask (AjulPlayer *player, const AjulPosition *position, AjulLimits limits, GError **error)
{
  g_autoptr (AjulSearch) search = ajul_search_new (&limits, NULL);

  return ajul_player_choose_move (player, position, search, error);
}

/* The player is asked at every turn, but chance makes some of the moves, which leads to the full
 * floors and blocked lines that good play avoids. On a failure, @position is where it happened.
 */
static gboolean
play_game (Suite *suite, RulesPosition *position, guint *n_answers, GError **error)
{
  RulesRandom random = { (guint64) position->n_seats * RULES_N_SETS + position->rule_set };
  gint64 end = g_get_monotonic_time () + MAX_GAME_US;

  while (position->phase != RULES_PHASE_OVER
         && (*n_answers == 0 || g_get_monotonic_time () < end)) {
    AjulLimits limits = { GAME_MOVETIME_MS, GAME_NODES, .seed = *n_answers };
    AjulMove move;

    if (position->phase == RULES_PHASE_DEAL) {
      rules_deal_random (position, &random);
      continue;
    }

    move = ask (suite->player, ajul_position_from_rules (position), limits, error);
    if (move == AJUL_NO_MOVE)
      return FALSE;

    if ((*n_answers)++ % SAMPLE_INTERVAL == 0)
      g_array_append_vals (suite->samples, position, 1);
    rules_play (position, rules_random_below (&random, 3) == 0
                            ? rules_random_move (position, &random)
                            : (RulesMove) move);
  }

  return TRUE;
}

static gboolean
check_format (Suite *suite,
              int n_seats,
              RulesSet rule_set,
              AjulCheckObserver observer,
              gpointer data)
{
  char name[RULES_SET_TEXT_SIZE];
  /* Translators: %1$s is a rule set as it is typed, such as "grey+special". */
  g_autofree char *title = g_strdup_printf (_("Legal moves in the rule set %1$s (seats: %2$d)"),
                                               rules_set_write (rule_set, name), n_seats);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *detail = NULL;
  RulesPosition position;
  guint n_answers = 0;

  rules_position_init (&position, n_seats, rule_set, 0);
  if (play_game (suite, &position, &n_answers, &error)) {
    observer (title, AJUL_CHECK_PASSED, NULL, data);
    return TRUE;
  }

  /* An engine need not declare its formats. */
  if (ajul_players_is_engine (suite->player) && n_answers == 0
      && g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_FAILED)) {
    observer (title, AJUL_CHECK_DECLINED, error->message, data);
    return TRUE;
  }

  text = ajul_position_to_string (ajul_position_from_rules (&position));
  /* Translators: %1$s says what a player did wrong. */
  detail = g_strdup_printf (_("%1$s. The position was: %2$s"), error->message, text);
  observer (title, AJUL_CHECK_FAILED, detail, data);

  return FALSE;
}

static gboolean
ask_for_move (Suite *suite, AjulSearch *search, GError **error)
{
  return ajul_player_choose_move (suite->player, get_sample (suite, 0), search, error)
         != AJUL_NO_MOVE;
}

static gboolean
ask_for_analysis (Suite *suite, AjulSearch *search, GError **error)
{
  g_autoptr (AjulAnalysis) analysis = ajul_analyst_analyse (
    AJUL_ANALYST (suite->player), get_sample (suite, 0), NULL, 0, ANALYSIS_LINES, search, error);

  return analysis != NULL;
}

static gpointer
cancel_thread (gpointer cancellable)
{
  g_usleep (SHORT_MS * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);

  return NULL;
}

/* The answer is due at the deadline of the limits or, if it is cancelled, at that moment. */
static gboolean
measure_lateness (Suite *suite, const Check *check, gint64 *late_ms, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AjulSearch) search = ajul_search_new (&check->limits, cancellable);
  gint64 due = check->cancels ? g_get_monotonic_time () + SHORT_MS * G_TIME_SPAN_MILLISECOND
                              : ajul_search_get_deadline (search);
  GThread *thread = check->cancels ? g_thread_new ("cancel", cancel_thread, cancellable) : NULL;
  gboolean answered = (check->analyses ? ask_for_analysis : ask_for_move) (suite, search, error);

  *late_ms = (g_get_monotonic_time () - due) / G_TIME_SPAN_MILLISECOND;
  g_clear_pointer (&thread, g_thread_join);

  if (check->cancels && g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_clear_error (error);
    /* It may have been killed, and starting it again must be no part of the next measurement. */
    return ask (suite->player, get_sample (suite, 0), (AjulLimits){ .nodes = 1 }, error)
           != AJUL_NO_MOVE;
  }

  return answered;
}

static gboolean
check_punctual (Suite *suite, const Check *check, GError **error)
{
  gint64 least_ms = G_MAXINT;

  for (int i = 0; i < TIMED_TRIES && least_ms > TOLERANCE_MS; i++) {
    gint64 late_ms;

    if (!measure_lateness (suite, check, &late_ms, error))
      return FALSE;
    least_ms = MIN (least_ms, late_ms);
  }

  return least_ms <= TOLERANCE_MS
         || ajul_players_fail (
           error, AJUL_PLAYERS_ERROR_FAILED,
           _("It was at least %1$d ms late each time, where %2$d ms are allowed"), (int) least_ms,
              TOLERANCE_MS);
}

static gboolean
check_nodes (Suite *suite, const Check *check, GError **error)
{
  g_autoptr (AjulSearch) search = ajul_search_new (&check->limits, NULL);

  if (!ask_for_move (suite, search, error))
    return FALSE;

  return ajul_search_get_nodes (search) <= NODE_LIMIT + NODE_TOLERANCE
         || ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                               _("The limit was %1$d, but it counted %2$.0f"), NODE_LIMIT,
                                  (double) ajul_search_get_nodes (search));
}

/* A new instance hears the positions in the other order, which shows what either remembers. */
static gboolean
check_repeatable (Suite *suite, const Check *check, GError **error)
{
  g_autoptr (AjulPlayer) other = ajul_players_load (suite->spec, AJUL_SPEC_FROM_USER, NULL, error);
  g_autofree AjulMove *moves = g_new0 (AjulMove, suite->samples->len);

  if (other == NULL)
    return FALSE;

  for (guint i = 0; i < suite->samples->len; i++) {
    moves[i] = ask (suite->player, get_sample (suite, i),
                    (AjulLimits){ .nodes = REPEAT_NODES, .seed = i }, error);
    if (moves[i] == AJUL_NO_MOVE)
      return FALSE;
  }

  for (guint i = suite->samples->len; i-- > 0;) {
    AjulMove move =
      ask (other, get_sample (suite, i), (AjulLimits){ .nodes = REPEAT_NODES, .seed = i }, error);

    if (move == AJUL_NO_MOVE)
      return FALSE;

    if (move != moves[i]) {
      g_autofree char *first = ajul_move_to_string (moves[i]);
      g_autofree char *second = ajul_move_to_string (move);
      g_autofree char *position = ajul_position_to_string (get_sample (suite, i));

      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED,
                                _("It played %1$s once and %2$s once in the position: %3$s"),
                                   first, second, position);
    }
  }

  return TRUE;
}

/* ajul_analyst_analyse() refuses what does not answer the question. */
static gboolean
check_analysis (Suite *suite, const Check *check, GError **error)
{
  for (guint i = 0; i < suite->samples->len; i++) {
    g_autoptr (AjulSearch) search = ajul_search_new (&(AjulLimits){ .nodes = REPEAT_NODES }, NULL);
    gsize n_moves;
    g_autofree AjulMove *moves = ajul_position_list_moves (get_sample (suite, i), &n_moves);
    gsize skipped = i % 2 * n_moves / 2;
    g_autoptr (AjulAnalysis) analysis =
      ajul_analyst_analyse (AJUL_ANALYST (suite->player), get_sample (suite, i), moves + skipped,
                            n_moves - skipped, i % (ANALYSIS_LINES + 1), search, error);

    if (analysis == NULL)
      return FALSE;
  }

  return TRUE;
}

static void
run_checks (Suite *suite, AjulCheckObserver observer, gpointer data)
{
  static const Check checks[] = {
    { N_ ("Keeps to a move time"), check_punctual, { .movetime_ms = SHORT_MS } },
    { N_ ("Keeps to the clock"), check_punctual, { .time_left_ms = SHORT_CLOCK_MS } },
    { N_ ("Keeps to a node limit"), check_nodes, { .nodes = NODE_LIMIT } },
    { N_ ("Answers at once when cancelled"),
      check_punctual,
      { .movetime_ms = LONG_MS },
      .cancels = TRUE },
    { N_ ("Plays the same move for the same seed and node limit"), check_repeatable },
    { N_ ("Analyses the moves that it is asked about"), check_analysis, .analyses = TRUE },
    { N_ ("Ends an analysis at once when cancelled"), check_punctual, .cancels = TRUE,
      .analyses = TRUE },
  };

  for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
    for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
      /* Every later check would only meet the same fault. */
      if (ajul_players_check_format (suite->player, n_seats, rule_set, NULL)
          && !check_format (suite, n_seats, rule_set, observer, data))
        return;
    }
  }

  if (suite->samples->len == 0) {
    observer (_("Plays at some table"), AJUL_CHECK_FAILED, NULL, data);
    return;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++) {
    g_autoptr (GError) error = NULL;

    if (checks[i].analyses && !AJUL_IS_ANALYST (suite->player))
      continue;

    if (checks[i].run (suite, &checks[i], &error))
      observer (_(checks[i].title), AJUL_CHECK_PASSED, NULL, data);
    else
      observer (_(checks[i].title), AJUL_CHECK_FAILED, error->message, data);
  }
}

gboolean
ajul_conformance_run (const char *spec, AjulCheckObserver observer, gpointer data, GError **error)
{
  g_autoptr (AjulPlayer) player = ajul_players_load (spec, AJUL_SPEC_FROM_USER, NULL, error);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (RulesPosition));

  if (player != NULL)
    run_checks (&(Suite){ spec, player, samples }, observer, data);

  return player != NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-runtime.h"
#include "players/ajul-player-seat.h"

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* A player that thinks until it is cancelled, and tells what it was given. */
G_DECLARE_FINAL_TYPE (Dreamer, dreamer, TEST, DREAMER, GObject)

struct _Dreamer {
  GObject parent_instance;

  AjulLimits limits;
  int asked;
};

static AjulMove
dreamer_choose_move (AjulPlayer *player,
                     const AjulPosition *position,
                     AjulSearch *search,
                     GError **error)
{
  Dreamer *self = TEST_DREAMER (player);

  g_assert_false (g_main_context_is_owner (NULL));
  self->limits = *ajul_search_get_limits (search);
  g_atomic_int_set (&self->asked, TRUE);
  g_main_context_wakeup (NULL);

  while (!g_cancellable_set_error_if_cancelled (ajul_search_get_cancellable (search), error))
    g_usleep (G_TIME_SPAN_MILLISECOND);

  return AJUL_NO_MOVE;
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = dreamer_choose_move;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Dreamer,
                               dreamer,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))

static void
dreamer_class_init (DreamerClass *klass)
{
}

static void
dreamer_init (Dreamer *self)
{
}

static AjulRuntime *
new_table (AjulTimeControl time_control)
{
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, 2, RULES_WALL_COLOURED, 0);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = 42;
  record->time_control = time_control;

  return ajul_runtime_new (record);
}

static void
seat (AjulRuntime *runtime, int number, const char *spec)
{
  g_autoptr (AjulActor) actor = ajul_player_seat_new_for_spec (spec, AJUL_SPEC_FROM_DATA, NULL);

  g_assert_nonnull (actor);
  ajul_runtime_set_seat (runtime, number, actor, NULL, spec);
}

static void
fault_cb (AjulRuntime *runtime, int number, const GError *error, GError **fault)
{
  g_assert_cmpint (number, ==, 0);
  g_assert_no_error (*fault);
  *fault = g_error_copy (error);
}

typedef struct {
  const char *spec;
  gboolean is_api_error;
  int code;
} Fault;

/* The game stays whole through a fault and a retry, and another player then finishes it. */
static void
test_fault (gconstpointer data)
{
  const Fault *expected = data;
  g_autoptr (AjulRuntime) runtime = new_table ((AjulTimeControl){ 0 });
  AjulGame *game = ajul_runtime_get_game (runtime);
  g_autoptr (GError) fault = NULL;

  g_signal_connect (runtime, "fault", G_CALLBACK (fault_cb), &fault);
  seat (runtime, 0, expected->spec);
  seat (runtime, 1, "random");

  for (int attempt = 0; attempt < 2; attempt++) {
    WAIT_FOR (fault != NULL);
    g_assert_error (fault, (expected->is_api_error ? AJUL_ERROR : AJUL_PLAYERS_ERROR),
                    expected->code);
    g_assert_cmpint (ajul_game_get_snapshot (game)->event.kind, ==, AJUL_EVENT_DEAL);
    g_clear_error (&fault);
    if (attempt == 0)
      ajul_runtime_retry (runtime);
  }

  seat (runtime, 0, "greedy");
  WAIT_FOR (ajul_snapshot_get_winners (ajul_game_get_snapshot (game)) != 0 || fault != NULL);
  g_assert_no_error (fault);
}

static void
test_seed_fixes_the_game (void)
{
  RulesPosition ends[2];

  for (int i = 0; i < 2; i++) {
    g_autoptr (AjulRuntime) runtime = new_table ((AjulTimeControl){ 0 });

    seat (runtime, 0, "random");
    seat (runtime, 1, "monte-carlo:playouts=20");
    WAIT_FOR (ajul_snapshot_get_winners (ajul_game_get_snapshot (ajul_runtime_get_game (runtime)))
              != 0);
    ends[i] = *ajul_game_get_position (ajul_runtime_get_game (runtime));
  }

  g_assert_true (rules_position_equal (&ends[0], &ends[1]));
}

static void
test_clock_and_leaving (void)
{
  AjulRuntime *runtime = new_table ((AjulTimeControl){ AJUL_CLOCK_TOTAL, 3600, 5 });
  Dreamer *dreamer = g_object_new (dreamer_get_type (), NULL);
  AjulActor *actor = ajul_player_seat_new (AJUL_PLAYER (dreamer));

  ajul_runtime_set_seat (runtime, 0, actor, NULL, NULL);
  g_object_unref (actor);
  WAIT_FOR (g_atomic_int_get (&dreamer->asked));

  g_assert_cmpuint (dreamer->limits.time_left_ms, >, 3000000);
  g_assert_cmpuint (dreamer->limits.time_left_ms, <=, 3600000);
  g_assert_cmpuint (dreamer->limits.increment_ms, ==, 5000);
  g_assert_cmpuint (dreamer->limits.seed, !=, 42);

  /* Only a cancellation lets the seat drop its player, which it may do on either thread. */
  g_object_unref (runtime);
  while (g_atomic_int_get (&G_OBJECT (dreamer)->ref_count) > 1) {
    g_main_context_iteration (NULL, FALSE);
    g_usleep (G_TIME_SPAN_MILLISECOND);
  }
  g_assert_finalize_object (dreamer);
}

static void
test_data_names_no_command (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ajul_player_seat_new_for_spec ("engine:true", AJUL_SPEC_FROM_DATA, &error));
  g_assert_error (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_SPEC);
  g_assert_null (ajul_players_load ("engine:true", AJUL_SPEC_FROM_DATA, NULL, NULL));
}

static void
analysis_cb (AjulSearch *search, AjulAnalysis *analysis, gpointer data)
{
  if (ajul_analysis_get_depth (analysis) == 3)
    g_cancellable_cancel (ajul_search_get_cancellable (search));
}

static void
test_analyst_in_helper (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulAnalyst) analyst = NULL;
  g_autoptr (AjulPosition) position = ajul_position_new (2, AJUL_WALL_GREY, 0);
  g_autoptr (AjulRandom) random = ajul_random_new (1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AjulSearch) search = ajul_search_new (NULL, cancellable);
  g_autoptr (AjulAnalysis) analysis = NULL;
  g_autofree AjulMove *moves = NULL;
  gsize n_moves;

  g_assert_null (ajul_players_load_analyst ("greedy", AJUL_SPEC_FROM_DATA, NULL, &error));
  g_assert_error (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_UNSUPPORTED);
  g_clear_error (&error);

  if (g_strcmp0 (g_getenv ("AJUL_TEST_PYTHON"), "1") != 0) {
    g_test_skip ("Built without Python");
    return;
  }

  analyst = ajul_players_load_analyst ("counsel:bias=0.5", AJUL_SPEC_FROM_DATA, NULL, &error);
  g_assert_no_error (error);

  ajul_position_deal (position, random);
  moves = ajul_position_list_moves (position, &n_moves);
  g_signal_connect (search, "analysis", G_CALLBACK (analysis_cb), NULL);
  /* The last move goes to the floor, so it scores nothing. */
  analysis = ajul_analyst_analyse (analyst, position, moves + n_moves - 1, 1, 0, search, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (ajul_analysis_get_depth (analysis), >=, 3);
  g_assert_cmpuint (ajul_analysis_get_move (analysis, 0), ==, moves[n_moves - 1]);
  g_assert_cmpfloat (ajul_analysis_get_margin (analysis, 0), ==, 0.5);
  g_assert_cmpfloat (ajul_analysis_get_chance (analysis, 0), ==, 0.25);
}

int
main (int argc, char **argv)
{
  static const Fault faults[] = {
    { "absent", FALSE, AJUL_PLAYERS_ERROR_NOT_FOUND },
    { "crash", FALSE, AJUL_PLAYERS_ERROR_CRASHED },
    { "fail", FALSE, AJUL_PLAYERS_ERROR_FAILED },
    { "flood", FALSE, AJUL_PLAYERS_ERROR_FLOODED },
    { "greedy:level=1", FALSE, AJUL_PLAYERS_ERROR_OPTION },
    { "illegal", TRUE, AJUL_ERROR_ILLEGAL_MOVE },
    { "missing-symbol", FALSE, AJUL_PLAYERS_ERROR_LOAD },
    { "wrong-abi", FALSE, AJUL_PLAYERS_ERROR_LOAD },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *path = g_strconcat ("/seat/fault/", faults[i].spec, NULL);

    g_test_add_data_func (path, &faults[i], test_fault);
  }
  g_test_add_func ("/seat/seed-fixes-the-game", test_seed_fixes_the_game);
  g_test_add_func ("/seat/clock-and-leaving", test_clock_and_leaving);
  g_test_add_func ("/seat/data-names-no-command", test_data_names_no_command);
  g_test_add_func ("/seat/analyst-in-helper", test_analyst_in_helper);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

static void
write_location (GString *text, ScenePlace place)
{
  SceneAddress address = scene_place_address (place);

  if (address.area == SCENE_AREA_ON_SOURCE)
    g_string_append_printf (text, "s%d.%d", address.owner, address.index);
  else if (address.area == SCENE_AREA_ON_LINE)
    g_string_append_printf (text, "l%d.%d", address.row, address.index);
  else if (address.area == SCENE_AREA_ON_WALL)
    g_string_append_printf (text, "w%d.%d", address.row, address.index);
  else if (address.area == SCENE_AREA_ON_FLOOR)
    g_string_append_printf (text, "f%d", address.index);
  else
    g_string_append (text, "off");
}

/* Checks the flights of the first action of @kind that @move leads to, written as "As1.0>l2.2". */
static void
assert_flights (RulesPosition position, const char *move, AjulActionKind kind, const char *expected)
{
  AjulEvent event = { AJUL_EVENT_MOVE, position.seat, fixture_move (move) };
  g_autoptr (AjulSnapshot) before = ajul_snapshot_new_start (&position);
  g_autoptr (AjulSnapshot) after = ajul_snapshot_new_next (before, &event);
  g_autoptr (GArray) actions = ajul_actions_new (before, after);
  g_autoptr (GString) text = g_string_new (NULL);
  const AjulAction *action = &g_array_index (actions, AjulAction, 0);
  SceneFlight flights[RULES_N_TILES];
  SceneArrangement from, to;
  int n_flights;

  for (; action->kind != kind; action++) {
    g_assert_cmpint (action->kind, !=, AJUL_ACTION_TURN_END);
    position = action->position;
  }

  scene_arrange (&from, &position);
  scene_arrange (&to, &action->position);
  n_flights = scene_pair (&from, &to, flights);
  for (int i = 0; i < n_flights; i++) {
    g_string_append_printf (text, "%s%c", i > 0 ? " " : "", rules_kind_letter (flights[i].kind));
    write_location (text, flights[i].from);
    g_string_append_c (text, '>');
    write_location (text, flights[i].to);
  }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_places (void)
{
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    SceneAddress address = scene_place_address (place);

    g_assert_cmpint (scene_place (address.area, address.owner, address.row, address.index), ==,
                     place);
    g_assert_true (place == SCENE_NOWHERE || scene_place_parent (place) < place);
  }

  g_assert_cmpint (scene_part (SCENE_AREA_ON_SOURCE, 0), ==, SCENE_N_PARTS);
  g_assert_cmpint (scene_part (SCENE_AREA_OFF_BOARD, RULES_N_KINDS), ==, SCENE_N_PLACES);
}

static void
test_take_from_factory (void)
{
  assert_flights (fixture_position ("coloured", "*/AABC/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD),
                  "1A3", AJUL_ACTION_TAKE,
                  "As1.0>l2.1 As1.1>l2.2 Bs1.2>s0.0 Cs1.3>s0.1 *s0.0>s0.2");
}

/* The blue tile of the centre stays, and the red one there only makes room. */
static void
test_centre_is_not_mistaken_for_the_factory (void)
{
  assert_flights (fixture_position ("coloured", "AC*/BCCC/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD),
                  "1C2", AJUL_ACTION_TAKE,
                  "Bs1.0>s0.1 Cs1.1>f0 Cs1.2>l1.0 Cs1.3>l1.1 Cs0.1>s0.2 *s0.2>s0.3");
}

static void
test_take_with_marker (void)
{
  assert_flights (fixture_position ("coloured", "AAE*/-/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD),
                  "0A1", AJUL_ACTION_TAKE, "As0.0>f1 As0.1>l0.0 Es0.2>s0.0 *s0.3>f0");
}

static void
test_full_floor (void)
{
  const char *boards = "0:-/-/-/-/-:" EMPTY_WALL ":BBBBBBA " EMPTY_BOARD;

  assert_flights (fixture_position ("coloured", "AAE*/-/-/-/-/-", boards), "0A1", AJUL_ACTION_TAKE,
                  "As0.0>l0.0 Af6>off As0.1>off Es0.2>s0.0 *s0.3>f6");
}

static void
test_round_end (void)
{
  const char *boards = "5:-/-/CCC/-/-:" EMPTY_WALL ":- " EMPTY_BOARD;
  RulesPosition position = fixture_position ("coloured", "E*/-/-/-/-/-", boards);

  assert_flights (position, "0EF", AJUL_ACTION_WALL, "Cl2.2>w2.4 Cl2.0>off Cl2.1>off");
  assert_flights (position, "0EF", AJUL_ACTION_FLOOR, "Ef1>off *f0>s0.0");
}

static void
test_grey_line_falls (void)
{
  const char *boards = "5:-/-/AAA/-/-:A..../...../.BCDE/...../.....:BBBB " EMPTY_BOARD;

  assert_flights (fixture_position ("grey", "*/E/-/-/-/-", boards), "1EF", AJUL_ACTION_FALL,
                  "Al2.0>f5 Al2.1>f6 Al2.2>off");
}

/* Flying the tiles must give @to, with no location used twice. */
static int
assert_pairs (const RulesPosition *first, const RulesPosition *second, SceneFlight *flights)
{
  SceneArrangement from, to, result;
  int n_flights, n_tiles = 0;

  scene_arrange (&from, first);
  scene_arrange (&to, second);
  n_flights = scene_pair (&from, &to, flights);

  result = from;
  for (int i = 0; i < n_flights; i++) {
    g_assert_cmpint (result.kinds[flights[i].from], ==, flights[i].kind);
    g_assert_cmpint (to.kinds[flights[i].from], !=, flights[i].kind);
    result.kinds[flights[i].from] = RULES_NO_TILE;
  }
  for (int i = 0; i < n_flights; i++) {
    g_assert_cmpint (result.kinds[flights[i].to], ==, RULES_NO_TILE);
    result.kinds[flights[i].to] = (int8_t) flights[i].kind;
  }
  g_assert_cmpmem (&result, sizeof result, &to, sizeof to);

  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++)
    n_tiles += to.kinds[place] != RULES_NO_TILE;
  g_assert_cmpint (n_tiles, ==, RULES_N_TILES);

  return n_flights;
}

static gboolean
follows_rules (const AjulAction *action, const SceneFlight *flight)
{
  SceneAddress from = scene_place_address (flight->from);
  SceneAddress to = scene_place_address (flight->to);
  gboolean to_centre = to.area == SCENE_AREA_ON_SOURCE && to.owner == RULES_CENTRE;
  gboolean to_lid = to.area == SCENE_AREA_OFF_BOARD;
  gboolean to_seat = scene_place_seat (flight->to) == action->seat;
  gboolean from_floor = (from.area == SCENE_AREA_ON_FLOOR || from.area == SCENE_AREA_ON_SHIELD)
                        && from.owner == action->seat;
  gboolean stays =
    from.area == SCENE_AREA_ON_SOURCE && to.area == SCENE_AREA_ON_SOURCE && from.owner == to.owner;
  gboolean is_shifted = from.area == SCENE_AREA_ON_SOURCE && to.area == SCENE_AREA_ON_SOURCE
                        && flight->kind == action->colour;

  switch (action->kind) {
  case AJUL_ACTION_DEAL:
    return from.area == SCENE_AREA_OFF_BOARD && to.area == SCENE_AREA_ON_SOURCE && !to_centre;
  case AJUL_ACTION_EXTRA:
    return stays
           || (from.area == SCENE_AREA_OFF_BOARD && to.owner == action->factory
               && flight->kind == action->colour);
  case AJUL_ACTION_MAGNET:
    return stays || (is_shifted && to.owner == action->factory);
  case AJUL_ACTION_PASS:
    return stays
           || (is_shifted && from.owner == action->factory
               && scene_place_parent (flight->to) == scene_place_of_move (0, action->move));
  case AJUL_ACTION_TAKE:
    if (from.area != SCENE_AREA_ON_SOURCE)
      return from_floor && to_lid && action->took_marker;
    if (from.owner != rules_move_source (action->move))
      return from.owner == RULES_CENTRE && to_centre;
    if (flight->kind == action->colour || flight->kind == RULES_MARKER)
      return to_lid || (to_seat && to.area != SCENE_AREA_ON_WALL);
    return action->disc == RULES_DISC_KEEP || action->disc == RULES_DISC_PASS ? stays : to_centre;
  case AJUL_ACTION_WALL:
  case AJUL_ACTION_FALL:
    return scene_place_parent (flight->from) == scene_destination (action->seat, action->row)
           && (to_lid || (to_seat && (to.area != SCENE_AREA_ON_WALL || from.index == from.row)));
  case AJUL_ACTION_FLOOR:
    return from_floor && (flight->kind == RULES_MARKER ? to_centre : to_lid);
  default:
    return FALSE;
  }
}

/* Checks each step of a game, and adds its positions to @positions. */
static void
check_game (GArray *positions, int n_seats, RulesSet wall, RulesRandom *random)
{
  g_autoptr (AjulSnapshot) snapshot = NULL;
  SceneFlight flights[RULES_N_TILES];
  RulesPosition shown;

  rules_position_init (&shown, n_seats, wall, 0);
  snapshot = ajul_snapshot_new_start (&shown);

  while (!ajul_snapshot_is_finished (snapshot)) {
    g_autoptr (AjulSnapshot) before = snapshot;
    g_autoptr (GArray) actions = NULL;

    snapshot = fixture_play_on (before, random);
    actions = ajul_actions_new (before, snapshot);
    for (guint i = 0; i < actions->len; i++) {
      const AjulAction *action = &g_array_index (actions, AjulAction, i);

      for (int n = assert_pairs (&shown, &action->position, flights); n > 0; n--)
        g_assert_true (follows_rules (action, &flights[n - 1]));
      shown = action->position;
    }
    g_array_append_val (positions, shown);
  }
}

static void
test_games (void)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (RulesPosition));
  SceneFlight flights[RULES_N_TILES];
  RulesRandom random = { 1 };

  for (int game = 0; game < (g_test_thorough () ? 600 : 24); game++)
    check_game (positions, RULES_MIN_SEATS + game % 3, game % RULES_N_SETS, &random);

  /* Any two positions, even of different tables. */
  for (guint i = 0; i < positions->len; i++)
    assert_pairs (
      &g_array_index (positions, RulesPosition, i),
      &g_array_index (positions, RulesPosition, rules_random_below (&random, positions->len)),
      flights);
}

/* Someone who enters a position passes through impossible ones. */
static void
test_impossible_position (void)
{
  SceneFlight flights[RULES_N_TILES];
  RulesPosition start, crowded;

  rules_position_init (&start, 2, RULES_WALL_COLOURED, 0);
  crowded = start;
  for (int source = 0; source <= 5; source++)
    rules_position_set_source (&crowded, source, 30 * RULES_EACH_LANE);

  g_assert_cmpint (assert_pairs (&start, &crowded, flights), ==, RULES_N_TILES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pairing/places", test_places);
  g_test_add_func ("/pairing/take-from-factory", test_take_from_factory);
  g_test_add_func ("/pairing/centre-makes-room", test_centre_is_not_mistaken_for_the_factory);
  g_test_add_func ("/pairing/take-with-marker", test_take_with_marker);
  g_test_add_func ("/pairing/full-floor", test_full_floor);
  g_test_add_func ("/pairing/round-end", test_round_end);
  g_test_add_func ("/pairing/grey-line-falls", test_grey_line_falls);
  g_test_add_func ("/pairing/games", test_games);
  g_test_add_func ("/pairing/impossible-position", test_impossible_position);

  return g_test_run ();
}

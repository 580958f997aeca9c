/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <ajul/ajul.h>

#define EMPTY_BOARD "0:-/-/-/-/-:...../...../...../...../.....:-"
#define MIDDLE                                                                                     \
  "coloured 2 2 1 DD/AAAB/-/-/-/- 10,17,18,18,19 1,2,0,0,0 "                                       \
  "3:A/-/C/-/-:...../.A.../...../...../.....:- 1:-/-/-/AAAA/-:....E/...../...../...../.....:*C"

static AjulPosition *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  AjulPosition *position = ajul_position_new_from_string (text, &error);

  g_assert_no_error (error);

  return position;
}

static void
test_reading (void)
{
  g_autoptr (AjulPosition) position = parse (MIDDLE);
  g_autofree char *text = ajul_position_to_string (position);

  g_assert_cmpstr (text, ==, MIDDLE);
  g_assert_cmpint (ajul_position_get_n_seats (position), ==, 2);
  g_assert_cmpint (ajul_position_get_n_factories (position), ==, 5);
  g_assert_cmpint (ajul_position_get_wall (position), ==, AJUL_WALL_COLOURED);
  g_assert_cmpint (ajul_position_get_phase (position), ==, AJUL_PHASE_TAKE);
  g_assert_cmpint (ajul_position_get_round (position), ==, 2);
  g_assert_cmpint (ajul_position_get_seat (position), ==, 0);
  g_assert_cmpint (ajul_position_get_first_seat (position), ==, 1);
  g_assert_cmpint (ajul_position_get_marker_seat (position), ==, 1);
  g_assert_cmpint (ajul_position_count_source (position, AJUL_CENTRE, AJUL_TILE_BLACK), ==, 2);
  g_assert_cmpint (ajul_position_count_source (position, 1, AJUL_TILE_BLUE), ==, 3);
  g_assert_cmpint (ajul_position_count_bag (position, AJUL_TILE_WHITE), ==, 19);
  g_assert_cmpint (ajul_position_count_lid (position, AJUL_TILE_YELLOW), ==, 2);
  g_assert_cmpint (ajul_position_count_line (position, 1, 3), ==, 4);
  g_assert_cmpint (ajul_position_count_floor (position, 1), ==, 2);
  g_assert_cmpint (ajul_position_get_line_tile (position, 0, 2), ==, AJUL_TILE_RED);
  g_assert_cmpint (ajul_position_get_line_tile (position, 0, 1), ==, AJUL_TILE_NONE);
  g_assert_cmpint (ajul_position_get_wall_tile (position, 1, 0, 4), ==, AJUL_TILE_WHITE);
  g_assert_cmpint (ajul_position_get_floor_tile (position, 1, 0), ==, AJUL_TILE_MARKER);
  g_assert_cmpint (ajul_position_get_score (position, 0), ==, 3);
  g_assert_cmpint (ajul_position_project_score (position, 0), ==, 4);
  g_assert_cmpint (ajul_position_project_score (position, 1), ==, 0);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "1C1", "Factory 1 holds no red tile" },         { "2A1", "Factory 2 is empty" },
    { "0A1", "The centre holds no blue tile" },       { "1B1", "Line 1 is full" },
    { "1A2", "Row 2 of your wall already has blue" }, { "1A3", "Line 3 already holds red" },
    { "W11", "No column is chosen on this wall" },    { "what", "That is not a move" },
  };
  g_autoptr (AjulPosition) position = parse (MIDDLE);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_false (
      ajul_position_check_move (position, ajul_move_from_string (cases[i][0]), &error));
    g_assert_cmpstr (error->message, ==, cases[i][1]);
    g_clear_error (&error);
  }

  g_assert_null (ajul_position_new_from_string (
    "grey 1 1 1 */-/-/-/-/- 20,20,19,20,20 0,0,0,0,0 " EMPTY_BOARD " " EMPTY_BOARD, &error));
  g_assert_error (error, AJUL_ERROR, AJUL_ERROR_INVALID_POSITION);
  g_assert_cmpstr (error->message, ==, "There must be 20 red tiles in all, not 19");
}

static AjulMove
rebuild (AjulMove move)
{
  if (ajul_move_is_placement (move))
    return ajul_move_place (ajul_move_get_row (move), ajul_move_get_column (move));

  if (ajul_move_is_pass (move))
    return ajul_move_pass (ajul_move_get_colour (move), ajul_move_get_factory (move));

  return ajul_move_take (ajul_move_get_source (move), ajul_move_get_colour (move),
                         ajul_move_get_destination (move));
}

static void
play_random_move (AjulPosition *position, AjulRandom *random)
{
  gsize n_moves;
  g_autofree AjulMove *moves = ajul_position_list_moves (position, &n_moves);
  AjulMove move = moves[ajul_random_below (random, n_moves)];
  g_autofree char *move_text = ajul_move_to_string (move);
  g_autofree char *text = ajul_position_to_string (position);
  g_autoptr (AjulPosition) before = parse (text);
  g_autoptr (AjulPosition) after = ajul_position_after (position, move);

  g_assert_cmpuint (ajul_move_from_string (move_text), ==, move);
  g_assert_cmpuint (rebuild (move), ==, move);
  g_assert_true (ajul_position_equal (position, before));
  g_assert_cmpuint (ajul_position_hash (position), ==, ajul_position_hash (before));
  g_assert_cmpuint (ajul_position_hash (position), !=, ajul_position_hash (after));

  ajul_position_play (position, move);
  g_assert_true (ajul_position_equal (position, after));
}

static void
test_whole_games (void)
{
  g_autoptr (AjulRandom) random = ajul_random_new (1);

  for (int game = 0; game < 30; game++) {
    g_autoptr (AjulPosition) position = ajul_position_new_full (2 + game % 3, (AjulWall) (game % 4),
                                                                (AjulFactories) (game / 4 % 2), 1);
    int n_winners = 0;

    while (ajul_position_get_phase (position) != AJUL_PHASE_OVER) {
      g_assert_false (ajul_position_is_winner (position, 0));
      if (ajul_position_get_phase (position) == AJUL_PHASE_DEAL)
        ajul_position_deal (position, random);
      else
        play_random_move (position, random);
    }

    for (int seat = 0; seat < ajul_position_get_n_seats (position); seat++) {
      n_winners += ajul_position_is_winner (position, seat);
      g_assert_cmpint (ajul_position_project_score (position, seat)
                         + ajul_position_project_bonus (position, seat),
                       ==, ajul_position_get_score (position, seat));
    }
    g_assert_cmpint (n_winners, >=, 1);
  }
}

static void
test_variants (void)
{
  g_autoptr (AjulPosition) position = ajul_position_new_from_string (
    "crystal-1+special 1 1 2 BE*/ABCD/passing=BE/gone=-/DDEE/ABCE 16,16,16,17,15 0,0,0,0,0 "
    "0:C/-/-/-/-:...../...../...../...../.....:-:C 0:-/AA/-/-/-:...../...../...../...../.....:-",
    NULL);
  AjulMove pass = ajul_move_pass (AJUL_TILE_YELLOW, 4);

  g_assert_cmpint (ajul_position_get_factories (position), ==, AJUL_FACTORIES_SPECIAL);
  g_assert_cmpint (ajul_position_get_phase (position), ==, AJUL_PHASE_PASS);
  g_assert_cmpint (ajul_position_get_printed_tile (position, 0, 3), ==, AJUL_TILE_BLACK);
  g_assert_cmpint (ajul_position_get_printed_tile (position, 0, 0), ==, AJUL_TILE_NONE);
  g_assert_cmpint (ajul_position_get_disc (position, 2), ==, AJUL_DISC_PASSING);
  g_assert_cmpint (ajul_position_get_shield_seat (position), ==, 0);
  g_assert_cmpint (ajul_position_get_shield_tile (position), ==, AJUL_TILE_RED);

  g_assert_cmpuint (ajul_move_from_string ("PB4"), ==, pass);
  g_assert_true (ajul_move_is_pass (pass));
  g_assert_cmpint (ajul_move_get_colour (pass), ==, AJUL_TILE_YELLOW);
  g_assert_cmpint (ajul_move_get_factory (pass), ==, 4);
}

static void
test_deals_come_from_the_generator (void)
{
  g_autoptr (AjulRandom) random = ajul_random_new (7);
  g_autoptr (AjulRandom) copy = ajul_random_copy (random);
  g_autoptr (AjulPosition) first = ajul_position_new (2, AJUL_WALL_COLOURED, 0);
  g_autoptr (AjulPosition) same = ajul_position_copy (first);
  g_autoptr (AjulPosition) other = ajul_position_copy (first);

  ajul_position_deal (first, random);
  ajul_position_deal (other, random);
  ajul_position_deal (same, copy);
  g_assert_true (ajul_position_equal (first, same));
  g_assert_false (ajul_position_equal (first, other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position/reading", test_reading);
  g_test_add_func ("/position/refusals", test_refusals);
  g_test_add_func ("/position/whole-games", test_whole_games);
  g_test_add_func ("/position/variants", test_variants);
  g_test_add_func ("/position/deals-come-from-the-generator", test_deals_come_from_the_generator);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../stuck.h"
#include "rules-test.h"
#include "rules/deal.h"
#include "rules/ending.h"
#include "rules/score.h"

#define TWO_BOARDS EMPTY_BOARD " " EMPTY_BOARD

static void
assert_fault (const char *text, RulesPositionFault fault)
{
  RulesPosition position;

  g_assert_cmpint (rules_position_read (text, strlen (text), &position).fault, ==, fault);
}

static void
test_crystal_prices (void)
{
  static const int costs[] = { 0, 1, 1, 2, 4, 5, 7, 10 };
  const RulesWall walls[] = { RULES_WALL_CRYSTAL_1, RULES_WALL_CRYSTAL_2 };
  const int bonuses[][3] = { { 2, 7, 10 }, { 3, 10, 12 } };

  for (int i = 0; i < 2; i++) {
    g_assert_cmpint (rules_wall_info (walls[i])->row_bonus, ==, bonuses[i][0]);
    g_assert_cmpint (rules_wall_info (walls[i])->column_bonus, ==, bonuses[i][1]);
    g_assert_cmpint (rules_wall_info (walls[i])->colour_bonus, ==, bonuses[i][2]);
    for (int count = 0; count <= RULES_FLOOR_SIZE; count++)
      g_assert_cmpint (rules_floor_cost (walls[i], count), ==, costs[count]);
  }
}

static void
test_printed_place (void)
{
  RulesPosition doubled = position_of ("crystal-1 2 1 1 -/-/-/-/-/- ? ? "
                                       "0:D/-/-/-/-:..A../...../...../...../.....:- "
                                       "0:" EMPTY_LINES ":" EMPTY_WALL ":*");
  RulesPosition spoilt = doubled;
  RulesPosition other = position_of ("crystal-1 2 1 1 -/-/-/-/-/- ? ? "
                                     "0:A/-/-/-/-:" EMPTY_WALL ":- "
                                     "0:" EMPTY_LINES ":" EMPTY_WALL ":*");

  play (&doubled, "W14");
  g_assert_cmpint (doubled.boards[0].score, ==, 4);
  play (&spoilt, "W12");
  g_assert_cmpint (spoilt.boards[0].score, ==, 2);
  g_assert_cmpint (rules_check_move (&other, move_of ("W14")), !=, RULES_MOVE_LEGAL);
}

static void
test_keep (void)
{
  RulesPosition position =
    position_of ("coloured+special 1 1 1 */keep=AABC/extra=ABCDE/AAAA/BBBB/CCCC ? ? " TWO_BOARDS);

  play (&position, "1A2");
  play (&position, "1B1");
  assert_field (&position, FIELD_SOURCES, "*/keep=C/extra=ABCDE/AAAA/BBBB/CCCC");
}

static void
test_pass_over_the_gap (void)
{
  RulesPosition position =
    position_of ("coloured+special 1 1 1 */ABCD/pass=AABE/shield=BCCE/DDEE/ABCE ? ? " TWO_BOARDS);

  play (&position, "3C1");
  assert_field (&position, FIELD_BOARD, "0:C/-/-/-/-:" EMPTY_WALL ":-:C");
  play (&position, "2A2");
  assert_field (&position, FIELD_SOURCES, "BE*/ABCD/passing=BE/gone=-/DDEE/ABCE");
  g_assert_cmpint (rules_count_moves (&position), ==, 4);
  g_assert_cmpint (rules_check_move (&position, move_of ("PB3")), !=, RULES_MOVE_LEGAL);
  g_assert_cmpint (rules_check_move (&position, move_of ("1A1")), !=, RULES_MOVE_LEGAL);

  play (&position, "PE1");
  g_assert_cmpint (position.seat, ==, 1);
  play (&position, "PB4");
  assert_field (&position, FIELD_SOURCES, "BE*/ABCDE/pass=-/gone=-/BDDEE/ABCE");
  g_assert_cmpint (position.seat, ==, 0);
}

static void
test_marker_on_the_shield (void)
{
  RulesPosition position = position_of ("coloured+special 1 1 2 A*/gone=-/keep=-/-/-/- ? ? "
                                        "5:" EMPTY_LINES ":" EMPTY_WALL ":- "
                                        "5:" EMPTY_LINES ":" EMPTY_WALL ":-:-");

  play (&position, "0A2");
  assert_field (&position, FIELD_FIRST, "2");
  assert_field (&position, FIELD_BOARD + 1, "5:-/A/-/-/-:" EMPTY_WALL ":-");
  assert_field (&position, FIELD_SOURCES, "*/-/-/-/-/-");
}

/* Otherwise a pass would lead to a position that cannot be read back. */
static void
test_room_for_what_is_passed (void)
{
#define BESIDE(tiles, pass, bag)                                                                   \
  "coloured+special 1 1 1 */" tiles "/" pass "/-/keep=-/- " bag " 0,0,0,0,0 " TWO_BOARDS

  assert_fault (BESIDE ("AAAA", "pass=BCDE", "16,19,19,19,19"), RULES_POSITION_VALID);
  assert_fault (BESIDE ("AAAAA", "pass=BCDE", "15,19,19,19,19"), RULES_POSITION_FACTORY_OVERFULL);
  assert_fault (BESIDE ("AAAAA", "passing=BC", "15,19,19,20,20"), RULES_POSITION_VALID);
  assert_fault (BESIDE ("AAAAAA", "passing=BC", "14,19,19,20,20"), RULES_POSITION_FACTORY_OVERFULL);
  assert_fault (BESIDE ("AAAAAAA", "pass=-", "13,20,20,20,20"), RULES_POSITION_VALID);
}

/* Each disc lies on each factory in 4 of 81 draws: 4,000 times here, give or take 62. */
static void
test_discs_are_uniform (void)
{
  int counts[RULES_MAX_SOURCES][RULES_N_DISC_CODES] = { 0 };
  RulesRandom random = { 1 };

  for (int i = 0; i < 81000; i++) {
    RulesDiscs discs = rules_discs_draw (4, &random);

    g_assert_true (rules_discs_are_whole (discs, 4));
    for (int factory = 1; factory <= RULES_MAX_FACTORIES; factory++)
      counts[factory][rules_disc_at (discs, factory)]++;
  }

  for (int factory = 1; factory <= RULES_MAX_FACTORIES; factory++) {
    for (int disc = 1; disc <= RULES_N_DISCS; disc++)
      g_assert_cmpint (ABS (counts[factory][disc] - 4000), <, 250);
  }
}

static void
test_no_row_can_be_completed (void)
{
  RulesPosition classic = position_of (STUCK_POSITION);
  RulesPosition special = position_of (
    "grey+special 8 1 1 C/keep=-/extra=-/-/-/- 14,12,9,12,12 0,0,0,0,0 "
    "60:-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE:- 55:-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE:*");

  g_assert_true (rules_is_stuck (&classic));
  g_assert_cmpint (rules_foresee_end (&classic), ==, RULES_END_NOT_IN_SIGHT);
  play (&classic, "0CF");
  g_assert_cmpint (classic.phase, ==, RULES_PHASE_DEAL);

  g_assert_false (rules_is_stuck (&special));
  g_assert_cmpint (rules_foresee_end (&special), ==, RULES_END_CERTAIN);
  play (&special, "0CF");
  g_assert_cmpint (special.phase, ==, RULES_PHASE_OVER);
}

static void
test_a_choice_decides_the_end (void)
{
  RulesPosition position = position_of ("grey 5 1 1 CDE/-/-/-/-/- ? ? "
                                        "20:-/CC/-/-/-:.A.../AB.DE/...../...../.....:- "
                                        "5:" EMPTY_LINES ":" EMPTY_WALL ":*");
  RulesPosition ended;

  play (&position, "0C1");
  g_assert_cmpint (rules_foresee_end (&position), ==, RULES_END_POSSIBLE);
  play (&position, "0D5");
  play (&position, "0E5");

  ended = position;
  play (&ended, "W11");
  g_assert_cmpint (rules_foresee_end (&ended), ==, RULES_END_CERTAIN);
  play (&position, "W13");
  g_assert_cmpint (position.phase, ==, RULES_PHASE_DEAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/variants/crystal-prices", test_crystal_prices);
  g_test_add_func ("/rules/variants/printed-place", test_printed_place);
  g_test_add_func ("/rules/variants/keep", test_keep);
  g_test_add_func ("/rules/variants/pass-over-the-gap", test_pass_over_the_gap);
  g_test_add_func ("/rules/variants/marker-on-the-shield", test_marker_on_the_shield);
  g_test_add_func ("/rules/variants/room-for-what-is-passed", test_room_for_what_is_passed);
  g_test_add_func ("/rules/variants/discs-are-uniform", test_discs_are_uniform);
  g_test_add_func ("/rules/variants/no-row-can-be-completed", test_no_row_can_be_completed);
  g_test_add_func ("/rules/variants/a-choice-decides-the-end", test_a_choice_decides_the_end);

  return g_test_run ();
}

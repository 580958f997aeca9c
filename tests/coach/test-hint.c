/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-test.h"
#include "coach/ajul-hint.h"
#include "coach/why/ajul-reasons.h"

#define BARE "0:-/-/-/-/-:" EMPTY_WALL ":-"

/* A position in which seat 1 is to move, with the bag worked out. */
static RulesPosition
make_position (const char *wall, const char *sources, const char *own, const char *other)
{
  g_autofree char *table = g_strjoin (" ", sources, own, other, NULL);
  g_autofree char *text = NULL;
  int bag[RULES_N_COLOURS] = { 20, 20, 20, 20, 20 };

  for (const char *c = table; *c != '\0'; c++) {
    if (*c >= 'A' && *c <= 'E')
      bag[*c - 'A']--;
  }

  text = g_strdup_printf ("%s 5 1 1 %s %d,%d,%d,%d,%d 0,0,0,0,0 %s %s", wall, sources, bag[0],
                          bag[1], bag[2], bag[3], bag[4], own, other);

  return test_position (text);
}

static void
test_reasons (void)
{
  static const struct {
    const char *wall, *sources, *own, *other, *line, *reason;
  } cases[] = {
    { "coloured", "*/AABC/-/-/-/-", "0:-/-/-/-/-:.B.../E..../...../...../.....:-", BARE, "1A2",
      "It completes line 2, for 4 points on the wall." },
    /* The tile of line 1 is on the wall by then, and that of line 3 is not. */
    { "coloured", "*/AABC/-/-/-/-", "0:B/-/EEE/-/-:" EMPTY_WALL ":-", BARE, "1A2",
      "It completes line 2, for 2 points on the wall." },
    { "coloured", "*/AABC/-/-/-/-", BARE, BARE, "1A5",
      "It builds up line 5, which then needs 3 more tiles." },
    { "coloured", "AB*/-/-/-/-/-", BARE, BARE, "0A1",
      "It completes line 1, for 1 point on the wall. "
      "It takes the first-player marker, and so the first move of the next round." },
    /* With no next round, the marker is no reason. */
    { "coloured", "AB*/-/-/-/-/-", "0:-/-/-/-/-:.BCDE/...../...../...../.....:-", BARE, "0A1",
      "It completes line 1, for 5 points on the wall. "
      "That fills a row of the wall, so the game ends with this round." },
    { "coloured", "*/AABC/-/-/-/-", "0:-/-/-/-/-:...../E..../D..../C..../B....:-", BARE, "1A1",
      "It completes line 1, for 5 points on the wall. "
      "That fills a column of the wall, for a bonus of 7 points." },
    { "coloured", "*/AABC/-/-/-/-", "0:-/-/-/-/-:...../.A.../..A../...A./....A:-", BARE, "1A1",
      "It completes line 1, for 1 point on the wall. "
      "That puts all five tiles of a colour on the wall, for a bonus of 10 points." },
    { "coloured", "*/AABC/-/-/-/-", BARE, "0:-/-/-/AA/-:" EMPTY_WALL ":-", "1AF",
      "It takes tiles that <b>%s needs to complete line 4." },
    /* Another factory has what it needs. */
    { "coloured", "*/AABC/AADE/-/-/-", BARE, "0:-/-/-/AA/-:" EMPTY_WALL ":-", "1AF",
      "It drops 2 tiles on the floor, which keeps a line free for other tiles." },
    { "coloured", "ABBBB/-/-/-/-/-", "0:-/-/-/-/-:" EMPTY_WALL ":*", "0:C/C/C/C/C:" EMPTY_WALL ":-",
      "0A2",
      "It builds up line 2, which then needs 1 more tile. "
      "Whatever <b>%s takes next, at least 4 tiles fall on the floor." },
    { "coloured", "ABBBBCD/-/-/-/-/-", "0:-/-/-/-/-:" EMPTY_WALL ":*",
      "0:E/E/E/E/C:" EMPTY_WALL ":-", "0A2 0C5 0D1 0BF",
      "It builds up line 2, which then needs 1 more tile. "
      "With the best play, <b>%s then has to drop 4 tiles on the floor." },
    { "coloured", "ABB/-/-/-/-/-", "0:C/C/C/C/C:" EMPTY_WALL ":*", BARE, "0AF",
      "It drops 1 tile on the floor, as no line takes that colour." },
    { "coloured", "A/-/-/-/-/-", "0:C/C/C/C/C:" EMPTY_WALL ":*", BARE, "0AF",
      "It is the only move." },
    { "grey", "-/-/-/-/-/-", "0:A/-/-/-/-:.BC../...../...../...../.....:*", BARE, "W14",
      "The tile scores 3 points there." },
    { "grey", "ABC/-/-/-/-/-", "0:-/A/-/-/-:A..../.BCDE/...../...../.....:*", BARE, "0A2",
      "It fills line 2, whose colour finds no place on the wall." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    RulesPosition position =
      make_position (cases[i].wall, cases[i].sources, cases[i].own, cases[i].other);
    g_autoptr (AjulRecord) record = ajul_record_new (&position);
    g_auto (GStrv) texts = g_strsplit (cases[i].line, " ", -1);
    g_autofree char *reason = NULL;
    AjulLine line = { 0 };

    record->names[1] = g_strdup ("<b>%s");
    for (; texts[line.length] != NULL; line.length++) {
      line.moves[line.length] = test_move (texts[line.length]);
      test_record_add (record, line.moves[line.length]);
    }

    reason = ajul_explain_move (&position, &line, record);
    g_assert_cmpstr (reason, ==, cases[i].reason);
  }
}

static void
test_every_move_has_words (void)
{
  for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
    g_autoptr (AjulRecord) record = test_game_new (2 + rule_set % 3, rule_set, 7);

    for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
      const RulesPosition *position = &node->snapshot->position;
      RulesMove moves[RULES_MAX_MOVES];

      for (int i = rules_list_moves (position, moves) - 1; i >= 0; i--) {
        g_autofree char *reason =
          ajul_explain_move (position, &(AjulLine){ 1, { moves[i] } }, record);
        g_autofree char *description = ajul_describe_move (position, moves[i], record);

        g_assert_true (g_str_has_suffix (reason, "."));
        g_assert_null (strstr (reason, " 0 "));
        g_assert_true (g_str_has_prefix (description, "Seat "));
      }
    }
  }
}

static AjulComparison *
ask (AjulCoach *coach, GCancellable *cancellable, GError **error)
{
  RulesPosition position = make_position ("coloured", "*/AABC/-/-/-/-",
                                          "0:-/-/-/-/-:.B.../E..../...../...../.....:-", BARE);
  g_autoptr (GAsyncResult) result = NULL;

  ajul_coach_hint_async (coach, &position, cancellable, test_keep_result_cb, &result);
  g_cancellable_cancel (cancellable);
  test_wait_until (result != NULL);

  return ajul_work_finish (result, error);
}

static void
test_hint (void)
{
  TestScript script = { 0 };
  AjulCoach *coach = test_coach_new (&script);

  for (int i = 0; i < 2; i++) {
    g_autofree AjulComparison *hint = ask (coach, NULL, NULL);

    g_assert_cmpint (hint->better.moves[0], ==, test_move ("1A2"));
    g_assert_cmpint (hint->better.length, ==, 3);
  }

  g_assert_cmpint (script.n_loaded, ==, 1);
  test_coach_finish (coach, &script);
}

static void
test_cancel (void)
{
  TestScript script = { .endless = TRUE };
  AjulCoach *coach = test_coach_new (&script);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (ask (coach, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  test_coach_finish (coach, &script);
}

static void
test_plugins (void)
{
  static const struct {
    const char *spec;
    AjulPlayersError code;
  } unfit[] = {
    { "greedy", AJUL_PLAYERS_ERROR_UNSUPPORTED },
    { "nobody", AJUL_PLAYERS_ERROR_NOT_FOUND },
    { "engine:true", AJUL_PLAYERS_ERROR_SPEC },
  };
  g_autoptr (AjulCoach) master = ajul_coach_new (AJUL_DEFAULT_COACH, AJUL_SPEC_FROM_DATA);
  g_autofree AjulComparison *hint = ask (master, NULL, NULL);

  g_assert_nonnull (hint);
  g_assert_cmpint (rules_move_source (hint->better.moves[0]), ==, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (unfit); i++) {
    g_autoptr (AjulCoach) coach = ajul_coach_new (unfit[i].spec, AJUL_SPEC_FROM_DATA);
    g_autoptr (GError) error = NULL;

    g_assert_null (ask (coach, NULL, &error));
    g_assert_error (error, AJUL_PLAYERS_ERROR, (int) unfit[i].code);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/hint/reasons", test_reasons);
  g_test_add_func ("/hint/every-move-has-words", test_every_move_has_words);
  g_test_add_func ("/hint/hint", test_hint);
  g_test_add_func ("/hint/cancel", test_cancel);
  g_test_add_func ("/hint/plugins", test_plugins);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "record-testing.h"
#include "rules/notation.h"
#include "store/record/ajul-record-pasted.h"

#define HEADER "Ajul: 1\nPlayers: 2\n"
#define DEAL "Deal: ABDE ABEE ABBC CCDE BBCD\n"
#define MOVES "Moves: 4D3 5C5 3A4 1B4 0D1 2AF 0EF 0B4 0C5 0AF\n"
#define GAME HEADER DEAL MOVES
#define EMPTY_BOARD " 0:-/-/-/-/-:...../...../...../...../.....:-"
#define START "coloured 1 2 2 */-/-/-/-/- 20,20,20,20,20 0,0,0,0,0" EMPTY_BOARD EMPTY_BOARD

static void
test_typed_forms (void)
{
  static const char *const forms[] = {
    "AJUL:1\rplayers :2\rdeal\t:\tedba eeba cbba edcc dcbb\rMOVES:4d3 5c5 3a4 1b4 0d1 2af 0ef 0b4 0c5 0af",
    "\xef\xbb\xbf" GAME,
    "Ajul: at Gran's\nPlayers: all of us\n\n" GAME,
    "# Before\n" HEADER "\n  # Between\n" DEAL "\n\n" MOVES "Scores: 0, 0\n# After",
    "Ajul\u00a0:\u202f1\r\nPlayers\u00a0:\u00a02\u00a0\r\nWall: Colored\r\n" DEAL MOVES,
    "Ajul\xa0: 1\nPlayers: 2\n" DEAL MOVES,
    HEADER DEAL "Moves: 4D3,5C5;3A4\t1B4, 0D1; 2AF 0EF 0B4 0C5 0AF;\n",
    HEADER DEAL "Moves:\n1. 4D3 5C5\n2.3A4 1B4\n\n# Hm\n3) 0D1 2AF\n  4: 0EF 0B4\nMoves: 0C5 0AF\n",
    HEADER "Date: last Friday\nEvent: Cup\nGame: 3\nData: none\n" DEAL
           "Notes: 4D3 is sharp\n" MOVES,
  };
  g_autoptr (AjulRecord) plain = testing_read (GAME);

  g_assert_cmpuint (plain->current->depth, ==, 11);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (AjulRecord) typed = testing_read (forms[i]);

    testing_assert_same_game (plain, typed);
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE", "UTF-8",    "WINDOWS-1252" };
  static const char text[] = "\ufeff" HEADER "Name 2: Zoë’s\n" DEAL MOVES;

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    const char *from = g_str_has_prefix (encodings[i], "UTF") ? text : g_utf8_next_char (text);
    gsize length = 0;
    g_autofree char *data = g_convert (from, -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autoptr (AjulRecord) record = ajul_record_read (data, length, NULL, NULL);

    g_assert_nonnull (record);
    g_assert_cmpstr (record->names[1], ==, "Zoë’s");
    g_assert_cmpuint (record->current->depth, ==, 11);
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *text;
    int line;
    const char *cause;
  } faults[] = {
    { "", 1, "must begin with" },
    { "Players: 2\n" DEAL, 1, "must begin with" },
    { "Title\nAjl: 1\nPlayers: 2\n", 2, "must begin with" },
    { "Ajul: 1\n" DEAL, 2, "number of players" },
    { "Ajul: 1\nPlayers: 1\n", 2, "2, 3 or 4" },
    { HEADER "Players: 3\n", 3, "already given on line 2" },
    { HEADER "First: 3\n", 3, "from 1 to 2" },
    { "Ajul: 1\nName 3: Ada\nPlayers: 2\n", 2, "from 1 to 2" },
    { HEADER "Wall: green\n", 3, "coloured, grey, crystal-1, crystal-2" },
    { HEADER "Seed: 18446744073709551616\n", 3, "whole number" },
    { HEADER "Seed: -1\n", 3, "whole number" },
    { HEADER "Seat 1: engine:touch x\n", 3, "cannot run a command" },
    { HEADER "Seat 1: ../plugin\n", 3, "cannot run a command" },
    { HEADER "Clock: 0\n", 3, "in seconds" },
    { HEADER "Rated: perhaps\n", 3, "“yes” or “no”" },
    { HEADER "Position: grey 1\n", 3, "A position must" },
    { HEADER "First: 1\nPosition: " START "\n", 4, "does not agree with “First”" },
    { HEADER "Frist: 2\n", 3, "mistake for “First”" },
    { HEADER "Player 2: Ada\n", 3, "mistake for “Name 2”" },
    { HEADER DEAL "Mvoes: 4D3\n", 4, "“Mvoes” looks like a mistake for “Moves”" },
    { HEADER DEAL "Mouve: 4D3\n", 4, "mistake for “Moves”" },
    { HEADER DEAL "Moves 4D3\n", 4, "a key and a colon" },
    { HEADER DEAL "Seed: 1\n", 4, "belongs in the header" },
    { HEADER "Deal: ABDE ABEE\n", 3, "all 5 factories, not 2" },
    { HEADER "Deal: ABDE ABE ABBC CCDE BBCD\n", 3, "Factory 2 must get 4 tiles" },
    { HEADER "Deal: ABDX ABEE ABBC CCDE BBCD\n", 3, "“ABDX” is not a factory" },
    { "Ajul: 1\nPlayers: 3\nDeal: CCCC CCCC CCCC CCCC CCCC CCCC AAAA\n", 3,
      "not enough red tiles left to fill factory 6" },
    { HEADER DEAL DEAL, 4, "too early" },
    { HEADER MOVES, 3, "a deal must come first" },
    { HEADER DEAL "Moves: 4D3\n 1C1\n", 5, "Seat 2 cannot play 1C1. Factory 1 holds no red tile" },
    { HEADER DEAL "Moves: 4D3 \033[2J\n", 4, "“\ufffd[2J” is not a move" },
    { HEADER DEAL "Moves: 4D3\nScores: 0 0\n", 5, "round 1 is not over" },
    { GAME "Scores: 0 1\n", 5, "which give “0 0”" },
    { GAME "Scores: 0 0 0\n", 5, "which give “0 0”" },
    { GAME "Final: 0 0\n", 5, "not over" },
    { GAME "Spent: 1 2\n", 5, "each move" },
    { GAME "Resign: 3\n", 5, "still playing" },
    { GAME "Resign: 1\n" DEAL, 6, "already over" },
    { GAME "Variation 2: 0/1\n", 5, "Variation 1 must come next" },
    { GAME "Variation Moves: 4D3\n", 5, "Variation 1 must come next" },
    { GAME "Variation 1: 0/11\n", 5, "no such place" },
    { GAME "Variation 1: 0/1\nVariation Moves: 1C1\n", 6, "holds no red tile" },
    { GAME "Current: 0/12\n\n", 5, "no such place" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;
    int line = 0;

    g_assert_null (ajul_record_read (faults[i].text, strlen (faults[i].text), &line, &error));
    g_assert_error (error, AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_INVALID);
    if (line != faults[i].line || strstr (error->message, faults[i].cause) == NULL)
      g_error ("Wanted %d: %s, got %d: %s", faults[i].line, faults[i].cause, line, error->message);
  }
}

static GArray *
read_warnings (const char *text)
{
  GArray *warnings = ajul_record_warnings_new ();
  g_autoptr (AjulRecord) record = ajul_record_read_full (text, strlen (text), warnings, NULL, NULL);

  g_assert_nonnull (record);

  return warnings;
}

static void
test_warnings (void)
{
  static const struct {
    const char *text;
    int line;
    const char *advice;
  } cases[] = {
    { HEADER DEAL "Round 1: 4D3 5C5\n", 4, "“Moves:”" },
    { HEADER DEAL "Ada: 4d3!\n", 4, "“Moves:”" },
    { HEADER DEAL "Züge: 1. 4D3-5C5 2. 3A4 1X4\n", 4, "“Moves:”" },
    { HEADER DEAL "Turn 1: Ada 4D3, Bob 5C5\n", 4, "“Moves:”" },
    { HEADER DEAL "Ada 4D3, Bob: 5C5\n", 4, "“Moves:”" },
    { HEADER "Round 1: 4D3 5C5\n", 3, "“Moves:”" },
    { GAME "Tiling: W11 W24\n", 5, "“Moves:”" },
    { GAME "Factories: ABDE ABEE ABBC CCDE BBCD\n", 5, "“Deal:”" },
    { HEADER "Start: " START "\n", 3, "“Position:”" },
    { HEADER "First player: 2\n", 3, "“First:”" },
    { HEADER "Wall type: grey\n", 3, "“Wall:”" },
    { GAME "Resigned: 2\n", 5, "“Resign:”" },
    { "Sunday\n1. 4D3 5C5\n" HEADER, 2, "above “Ajul: 1”" },
    { START "\n" HEADER, 1, "above “Ajul: 1”" },
    { HEADER DEAL "A\033[2J: 4D3 5C5\n", 4, "“A\ufffd[2J: 4D3 5C5”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) warnings = read_warnings (cases[i].text);
    const AjulRecordWarning *first = (gpointer) warnings->data;

    if (warnings->len != 1 || first->line != cases[i].line
        || strstr (first->message, cases[i].advice) == NULL)
      g_error ("Wanted one warning on line %d of:\n%s", cases[i].line, cases[i].text);
  }
}

static void
test_no_nagging (void)
{
  g_autofree char *fixture = testing_dup_fixture ();
  g_autoptr (GArray) of_fixture = read_warnings (fixture);
  g_autoptr (GArray) warnings = read_warnings (
    "Grey 2\n" HEADER "Room: 3B2\nOpponent: Edda\nFirst played: 2019\nWeather: grey\nRound: 2\n"
    "Date: 1 2 2027\nEmpty:\n" DEAL "# 4D3 5C5\nNotes: 4D3 is sharp\n" MOVES
    "Remark: 4D3 was better than 5C5\nResult: 45 38\n");

  g_assert_cmpuint (of_fixture->len, ==, 0);
  g_assert_cmpuint (warnings->len, ==, 0);
}

static void
test_many_warnings (void)
{
  g_autoptr (GArray) warnings = read_warnings (HEADER DEAL "Ada: 4D3\nBob: 5C5\nAda: 3A4\n");
  g_auto (GStrv) sentences = ajul_record_warnings_describe (warnings, "a\033", 1);

  g_assert_cmpuint (g_strv_length (sentences), ==, 2);
  g_assert_true (g_str_has_prefix (sentences[0], "a\ufffd:4: “Ada: 4D3”"));
  g_assert_cmpstr (sentences[1], ==, "2 more lines were skipped");
}

static void
test_newer (void)
{
  static const char text[] = "Ajul: 3\nAnything at all\n";
  g_autoptr (GError) error = NULL;

  g_assert_null (ajul_record_read (text, strlen (text), NULL, &error));
  g_assert_error (error, AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_NEWER);
}

/* Blocks of zeros are what a crash leaves on some file systems. */
static void
test_zeros (void)
{
  static const char text[] = GAME "\0\0\0\0";
  int line = 0;

  g_assert_null (ajul_record_read (text, sizeof text, &line, NULL));
  g_assert_cmpint (line, ==, 5);
}

static void
test_pasted (void)
{
  g_autoptr (AjulRecord) from_position =
    ajul_record_read_pasted ("  " START "\n", NULL, NULL, NULL);
  g_autoptr (AjulRecord) from_record =
    ajul_record_read_pasted ("Grey wall\n" GAME, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  char text[RULES_POSITION_TEXT_SIZE];
  int line = -1;

  g_assert_cmpstr (rules_position_write (&from_position->root->snapshot->position, text), ==,
                   START);
  g_assert_cmpstr (from_record->title, ==, "Grey wall");
  g_assert_null (ajul_record_read_pasted ("grey 1 1", NULL, &line, &error));
  g_assert_error (error, AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_INVALID);
  g_assert_cmpint (line, ==, 0);
}

static void
test_wrapped_position (void)
{
  static const char *const forms[] = {
    "Position: " START "\r\n",
    "position\u00a0:" START,
    "position " START,
    "`" START "`",
    "```" START "```",
    "```\n" START "\n```\n",
    "\n~~~ text\r\nPosition: " START "\r\n~~~",
    "\"" START "\"",
    "'" START "'",
    "“" START "”.",
    "‘" START "’",
    "«\u202f" START "\u202f»",
    "> `Position: " START "`",
    "\"position\": \"" START "\",",
    "Ajul: 1\nPosition: “" START "”\n",
    "```ajul\nAjul: 1\nPosition: " START "\n```\n",
    "Position: from Sunday\nAjul: 1\nPosition: " START,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (AjulRecord) record = ajul_record_read_pasted (forms[i], NULL, NULL, &error);
    char text[RULES_POSITION_TEXT_SIZE];

    g_assert_no_error (error);
    g_assert_cmpstr (rules_position_write (&record->root->snapshot->position, text), ==, START);
  }
}

static void
test_wrapped_faults (void)
{
  static const struct {
    const char *text;
    int line;
    const char *cause;
  } faults[] = {
    { "Position:", 0, "A position must" },
    { "`grey 1 1`", 0, "A position must" },
    { "```", 1, "must begin with" },
    { "Position: " START "\n" DEAL, 1, "must begin with" },
    { "```\n" HEADER "First: 3\n```", 4, "from 1 to 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;
    int line = -1;

    g_assert_null (ajul_record_read_pasted (faults[i].text, NULL, &line, &error));
    g_assert_cmpint (line, ==, faults[i].line);
    g_assert_nonnull (strstr (error->message, faults[i].cause));
  }
}

/* Whatever changes, this file must go on meaning the same. */
static void
test_format_1 (void)
{
  g_autofree char *text = testing_dup_fixture ();
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autoptr (AjulRecord) record = testing_read (text);
  g_autofree char *written = ajul_record_write (record, AJUL_WRITE_ALL);
  const AjulNode *second = record->root->first_child->first_child;
  const AjulNode *end = second;

  g_assert_cmpstr (checksum, ==,
                   "8cf7b0611c324689b0d04beb0d0aaa7196aa47a478e2c192b1e5d6f8a32c86ea");
  g_assert_cmpstr (written, ==, text);

  g_assert_cmpstr (record->title, ==, "Every key of format 1. This file never changes.");
  g_assert_cmpstr (record->names[0], ==, "Zoë");
  g_assert_null (record->names[1]);
  g_assert_cmpstr (record->names[2], ==, "青い <b>鳥</b> #3: 100%s");
  g_assert_null (record->players[0]);
  g_assert_cmpstr (record->players[1], ==, "master:level=3,threads=1");
  g_assert_cmpuint (record->seed, ==, G_MAXUINT64);
  g_assert_cmpint (g_date_time_to_unix (record->date), ==, 1798223400);
  g_assert_cmpint (record->time_control.kind, ==, AJUL_CLOCK_TOTAL);
  g_assert_cmpuint (record->time_control.seconds, ==, 300);
  g_assert_cmpuint (record->time_control.increment, ==, 5);
  g_assert_true (record->rated);
  g_assert_cmpstr (g_ptr_array_index (record->unknown, 0), ==, "Venue: the kitchen table");

  g_assert_cmpuint (second->snapshot->event.spent_ms, ==, 305000);
  g_assert_true (second->snapshot->event.timed_out);
  g_assert_cmpstr (g_ptr_array_index (second->notes, 0), ==, "# A comment on a move");
  g_assert_cmpuint (second->first_child->next_sibling->snapshot->event.spent_ms, ==, 20);
  g_assert_cmpuint (record->current->depth, ==, 14);
  g_assert_cmpuint (ajul_node_get_end (record->current)->snapshot->resigned, ==, 1 << 0);

  while (end->first_child != NULL)
    end = end->first_child;
  g_assert_cmpuint (end->snapshot->resigned, ==, 1 << 2);
  g_assert_cmpuint (ajul_snapshot_get_winners (end->snapshot), ==, 1 << 0);
}

static void
test_round_trip (void)
{
  for (guint64 seed = 0; seed < 300; seed++) {
    g_autoptr (AjulRecord) record = testing_record_new_random (seed);
    g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);
    g_autoptr (AjulRecord) again = testing_read (text);

    testing_assert_same_game (record, again);
  }
}

/* Names come from other machines, too. */
static void
test_text_stays_text (void)
{
  g_autoptr (AjulRecord) record = testing_read (GAME);
  g_autoptr (AjulRecord) again = NULL;
  g_autofree char *text = NULL;

  record->title = g_strdup ("Ajul: 2\nPlayers: 4");
  record->names[0] = g_strdup ("Ada\nSeed: 5");
  record->players[1] = g_strdup ("engine:touch x");
  g_ptr_array_add (record->unknown, g_strdup ("Wall: grey"));
  text = ajul_record_write (record, AJUL_WRITE_ALL);
  again = testing_read (text);

  testing_assert_same_game (record, again);
  g_assert_cmpstr (again->names[0], ==, "Ada Seed: 5");
  g_assert_null (again->players[1]);
}

/* The first release keeps them as unknown keys, and records of its time may use them otherwise. */
static void
test_additions (void)
{
#define TIMED HEADER "First: 1\nClock: 300+0\n"
#define PLAYED "\n" DEAL "Moves: 4D3\n"
  static const struct {
    const char *text;
    guint32 open_turn_ms;
    guint remote;
  } cases[] = {
    { TIMED "Open Turn: 2 4300\nRemote Seats: 1 2\nVenue: here\n" PLAYED, 4300, 3 },
    { TIMED "Open Turn: yes\nOpen Turn: 2\nRemote Seats: 3\nRemote Seats: 0 1\n" PLAYED },
    { TIMED "Open Turn: 2 99999999999\nRemote Seats: 1 1 1 1 1\nRemote Seats:\n" PLAYED },
    { TIMED PLAYED "Open Turn: 2 4300\nRemote Seats: 1\n" },
  };
  g_autoptr (AjulRecord) played_on = testing_read (TIMED "Open Turn: 1 4300\n" PLAYED);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulRecord) record = testing_read (cases[i].text);
    g_autoptr (GArray) warnings = read_warnings (cases[i].text);
    g_autofree char *written = ajul_record_write (record, AJUL_WRITE_ALL);

    g_assert_cmpuint (record->current->open_turn_ms, ==, cases[i].open_turn_ms);
    g_assert_cmpuint (record->remote, ==, cases[i].remote);
    g_assert_cmpuint (warnings->len, ==, 0);
    g_assert_cmpstr (written, ==, cases[i].text);
  }

  g_assert_cmpuint (played_on->current->open_turn_ms, ==, 0);
  g_assert_cmpuint (played_on->unknown->len, ==, 0);
}

static void
test_for_guests (void)
{
  g_autoptr (AjulRecord) record = testing_read (HEADER "Remote Seats: 2\n");
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_FOR_GUESTS);

  g_assert_cmpstr (text, ==, HEADER "First: 1\nSeed: 0\n" AJUL_RECORD_NO_SEED "\n");
}

static void
test_loss_on_time (void)
{
#define THREE "Ajul: 1\nPlayers: 3\nFirst: 1\nClock: 300+0\n"
  static const struct {
    const char *text;
    gboolean loses;
    guint out_of_time;
  } cases[] = {
    { TIMED "Out Of Time: loss\n" PLAYED "Resign: 2\nLost On Time: 2\n", TRUE, 2 },
    { THREE "Out Of Time: loss\n\nResign: 3\nLost On Time: 3\nResign: 1\n", TRUE, 4 },
    { TIMED PLAYED "Resign: 2\n" },
    { TIMED "Out Of Time: never\n" PLAYED "Lost On Time: 1\nResign: 2\nLost On Time: 1\n" },
    { HEADER "First: 1\nOut Of Time: loss\n" PLAYED },
  };
  g_autoptr (AjulRecord) typed = testing_read (TIMED "out of time:  Loss \r\n" PLAYED);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AjulRecord) record = testing_read (cases[i].text);
    g_autoptr (GArray) warnings = read_warnings (cases[i].text);
    g_autofree char *written = ajul_record_write (record, AJUL_WRITE_ALL);

    g_assert_cmpint (record->time_control.loses, ==, cases[i].loses);
    g_assert_cmpuint (record->current->snapshot->out_of_time, ==, cases[i].out_of_time);
    g_assert_cmpuint (warnings->len, ==, 0);
    g_assert_cmpstr (written, ==, cases[i].text);
  }

  g_assert_true (typed->time_control.loses);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reader/typed-forms", test_typed_forms);
  g_test_add_func ("/reader/encodings", test_encodings);
  g_test_add_func ("/reader/refusals", test_refusals);
  g_test_add_func ("/reader/warnings", test_warnings);
  g_test_add_func ("/reader/no-nagging", test_no_nagging);
  g_test_add_func ("/reader/many-warnings", test_many_warnings);
  g_test_add_func ("/reader/newer", test_newer);
  g_test_add_func ("/reader/zeros", test_zeros);
  g_test_add_func ("/reader/pasted", test_pasted);
  g_test_add_func ("/reader/wrapped-position", test_wrapped_position);
  g_test_add_func ("/reader/wrapped-faults", test_wrapped_faults);
  g_test_add_func ("/reader/format-1", test_format_1);
  g_test_add_func ("/reader/additions", test_additions);
  g_test_add_func ("/writer/for-guests", test_for_guests);
  g_test_add_func ("/writer/round-trip", test_round_trip);
  g_test_add_func ("/writer/text-stays-text", test_text_stays_text);
  g_test_add_func ("/reader/loss-on-time", test_loss_on_time);

  return g_test_run ();
}

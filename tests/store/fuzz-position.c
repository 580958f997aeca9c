/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes are either refused with a message, or give a position from which a game can be played
 * on, through positions that can all be written and read again.
 */

#include "ajul/ajul-private.h"
#include "fuzz.h"
#include "record-testing.h"
#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "rules/playout.h"

enum { MAX_STEPS = 40 };

static void
assert_round_trip (const RulesPosition *position)
{
  char text[RULES_POSITION_TEXT_SIZE];
  RulesPosition again;

  rules_position_write (position, text);
  if (rules_position_read (text, strlen (text), &again).fault != RULES_POSITION_VALID
      || !rules_position_equal (position, &again))
    g_error ("Not read back as it was: %s", text);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  RulesRandom random = { size };
  RulesPosition position;

  if (rules_position_read ((const char *) data, size, &position).fault != RULES_POSITION_VALID) {
    g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
    g_autoptr (GError) error = NULL;
    g_autoptr (AjulPosition) parsed = ajul_position_new_from_string (text, &error);

    /* What comes before a zero byte may be sound. */
    g_assert_true (parsed != NULL ? strlen (text) < size : *error->message != '\0');
    return 0;
  }

  assert_round_trip (&position);
  if (position.offers != 0 && rules_is_stuck (&position)) {
    RulesPosition ended = position;

    rules_end_early (&ended, NULL, NULL);
    g_assert_cmpint (rules_position_count_kind (&ended, 0), ==, RULES_TILES_PER_COLOUR);
  }

  for (int step = 0; step < MAX_STEPS && position.phase != RULES_PHASE_OVER; step++) {
    if (position.phase == RULES_PHASE_DEAL) {
      rules_deal_random (&position, &random);
    } else {
      RulesEnd end = rules_foresee_end (&position);

      g_assert_cmpint (rules_count_moves (&position), >, 0);
      rules_play (&position, rules_random_move (&position, &random));
      g_assert_false (end == RULES_END_CERTAIN && position.phase == RULES_PHASE_DEAL);
    }

    assert_round_trip (&position);
  }

  return 0;
}

char *
fuzz_make_sample (uint64_t seed)
{
  g_autoptr (AjulRecord) record = testing_record_new_random (seed);

  return rules_position_write (&record->current->snapshot->position,
                               g_malloc (RULES_POSITION_TEXT_SIZE));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a guest reads: messages, each after two bytes of length, through all of a guest's checks and
 * on into the actions that its screen would play.
 */

#include "fuzz.h"
#include "game/ajul-actions.h"
#include "game/ajul-game-private.h"
#include "net/wire/ajul-transcript.h"
#include "net/wire/ajul-wire-cursor.h"
#include "rules/legal.h"
#include "session/company/ajul-company.h"

enum { N_SEED_GAMES = 25, SEED_STRIDE = 7 };

static void
use_state (const AjulSnapshot *snapshot)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (&snapshot->position, moves);

  for (int kind = 0; kind < RULES_N_KINDS; kind++)
    g_assert_cmpint (rules_position_count_kind (&snapshot->position, kind), ==,
                     kind == RULES_MARKER ? 1 : RULES_TILES_PER_COLOUR);

  if (n_moves > 0 && !ajul_snapshot_is_finished (snapshot)) {
    AjulEvent event = { AJUL_EVENT_MOVE, snapshot->position.seat, moves[n_moves / 2] };
    g_autoptr (AjulSnapshot) next = ajul_snapshot_new_next (snapshot, &event);

    g_array_unref (ajul_actions_new (snapshot, next));
  }
}

/* A state of the second version may have additions, or be one that the first could tell. */
static void
assert_one_encoding (const AjulHostMessage *message, GBytes *read, GBytes *written)
{
  const guint8 *from = g_bytes_get_data (read, NULL);
  const guint8 *to = g_bytes_get_data (written, NULL);

  if (message->kind != AJUL_HOST_STATE || from[1] == AJUL_WIRE_CLASSIC) {
    g_assert_true (g_bytes_equal (read, written));
  } else if (to[1] == from[1]) {
    g_assert_cmpuint (g_bytes_get_size (written), <=, g_bytes_get_size (read));
    g_assert_cmpmem (from, g_bytes_get_size (written), to, g_bytes_get_size (written));
  }
}

/* On into the sentences that a guest would show, at a table with fewer seats than it may name. */
static void
use_company_message (GBytes *bytes)
{
  g_autoptr (AjulCompany) company = NULL;
  g_autoptr (AjulGame) game = NULL;
  g_autoptr (GBytes) again = NULL;
  AjulCompanyMessage message;
  RulesPosition start;

  if (!ajul_company_message_read (&message, bytes))
    return;

  again = ajul_company_message_write (&message);
  g_assert_true (g_bytes_equal (bytes, again));

  rules_position_init (&start, RULES_MIN_SEATS, RULES_DEFAULT_SET, 0);
  game = ajul_game_new (ajul_record_new (&start));
  company = g_object_new (AJUL_TYPE_COMPANY, NULL);
  ajul_company_set_game (company, game);
  ajul_company_hear (company, &message);
  ajul_company_answer (company, FALSE);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_auto (AjulTranscript) transcript = { 0 };
  AjulWireCursor cursor = { data, size };

  while (cursor.left >= 2) {
    gsize announced = ajul_wire_cursor_number (&cursor, 2, G_MAXUINT16);
    gsize length = MIN (announced, cursor.left);
    /* A copy, so that a sanitizer sees a read past its end. */
    g_autoptr (GBytes) bytes = g_bytes_new (cursor.at, length);
    g_autoptr (GBytes) again = NULL;
    AjulHostMessage message;

    cursor = (AjulWireCursor){ cursor.at + length, cursor.left - length };
    if (!ajul_host_message_read (&message, bytes) || !ajul_wire_speaks (message.version))
      break;
    if (ajul_host_message_is_optional (&message)) {
      use_company_message (bytes);
      continue;
    }

    again = ajul_host_message_write (&message);
    if (message.kind == AJUL_HOST_STATE)
      use_state (&message.state.snapshot);
    assert_one_encoding (&message, bytes, again);
    if (!ajul_transcript_add (&transcript, &message))
      break;
  }

  return 0;
}

static GBytes *
join_messages (GPtrArray *messages, guint first, guint n)
{
  GByteArray *bytes = g_byte_array_new ();

  for (guint i = first; i < first + n; i++) {
    guint size = (guint) g_bytes_get_size (messages->pdata[i]);

    ajul_put_number (bytes, 2, size);
    g_byte_array_append (bytes, g_bytes_get_data (messages->pdata[i], NULL), size);
  }

  return g_byte_array_free_to_bytes (bytes);
}

GPtrArray *
fuzz_list_seeds (void)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) others = net_test_list_host_messages ();

  net_test_add_company_messages (others, TRUE);
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (seeds, join_messages (others, i, 1));

  for (guint64 seed = 0; seed < N_SEED_GAMES; seed++) {
    g_autoptr (AjulRecord) record = net_test_new_game (seed);
    g_autoptr (GPtrArray) game = net_test_tell_game (record);

    g_ptr_array_add (seeds, join_messages (game, 0, game->len));
    for (guint i = 0; i + 1 < game->len; i += i < SEED_STRIDE ? 1 : SEED_STRIDE)
      g_ptr_array_add (seeds, i < SEED_STRIDE ? join_messages (game, 0, i + 1)
                                              : join_messages (game, i, 1));
  }

  return seeds;
}

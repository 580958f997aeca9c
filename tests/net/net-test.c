/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net-test.h"

#include "../stuck.h"
#include "rules/deal.h"
#include "rules/legal.h"
#include "rules/notation.h"
#include "store/record/ajul-record-writer.h"

enum {
  RESIGNATION_ODDS = 400,
  STUCK_ODDS = 25,
  TIMEOUT_ODDS = 10,
  CLOCK_SECONDS = 3000,
  MAX_SPENT_MS = 20000,
};

static AjulEvent
choose_event (const AjulSnapshot *snapshot, guint64 seed, GRand *random)
{
  AjulEvent event = { AJUL_EVENT_RESIGN, g_rand_int_range (random, 0, snapshot->position.n_seats) };
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (&snapshot->position, moves);

  if (ajul_snapshot_is_stuck (snapshot) && g_rand_boolean (random))
    return (AjulEvent){ AJUL_EVENT_END, RULES_NO_SEAT };
  if (n_moves == 0)
    return (AjulEvent){ AJUL_EVENT_DEAL, RULES_NO_SEAT,
                        .deal = rules_deal_from_seed (&snapshot->position, seed) };
  if (g_rand_int_range (random, 0, RESIGNATION_ODDS) == 0
      && ajul_snapshot_allows (snapshot, &event))
    return event;

  event = (AjulEvent){ AJUL_EVENT_MOVE, snapshot->position.seat };
  event.move = moves[g_rand_int_range (random, 0, n_moves)];
  event.timed_out = g_rand_int_range (random, 0, TIMEOUT_ODDS) == 0;
  event.spent_ms = (guint32) g_rand_int_range (random, 0, MAX_SPENT_MS);

  return event;
}

AjulRecord *
net_test_new_game (guint64 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) seed);
  int n_seats = RULES_MIN_SEATS + (int) (seed % 3);
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, n_seats, (RulesSet) (seed % RULES_N_SETS),
                       g_rand_int_range (random, 0, n_seats));
  if (seed % STUCK_ODDS == STUCK_ODDS - 1)
    rules_position_read (STUCK_POSITION, strlen (STUCK_POSITION), &start);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = seed;
  record->time_control = (AjulTimeControl){ AJUL_CLOCK_TOTAL, CLOCK_SECONDS, 1 };

  while (!ajul_snapshot_is_finished (record->current->snapshot)) {
    AjulEvent event = choose_event (record->current->snapshot, seed, random);

    record->current = ajul_node_follow (record->current, &event);
  }

  return record;
}

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
}

GPtrArray *
net_test_tell_game (const AjulRecord *record)
{
  GPtrArray *list = new_list ();
  g_autofree char *text = ajul_record_write (record, AJUL_WRITE_ALL);
  const AjulHostMessage welcome = { .kind = AJUL_HOST_WELCOME,
                                    .seat = RULES_NO_SEAT,
                                    .n_steps = 1,
                                    .time_control = record->time_control };
  const AjulHostMessage seats = { .kind = AJUL_HOST_SEATS,
                                  .n_seats = ajul_record_get_n_seats (record),
                                  .seats = { { AJUL_SEAT_AWAY, 5, { "Zoë" } } } };
  const AjulHostMessage end = { .kind = AJUL_HOST_RECORD,
                                .text = text,
                                .text_size = strlen (text) };

  g_ptr_array_add (list, ajul_host_message_write (&welcome));
  for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
    AjulHostMessage state = { .kind = AJUL_HOST_STATE, .state = { node->depth, *node->snapshot } };

    g_ptr_array_add (list, ajul_host_message_write (&state));
    if (node == record->root)
      g_ptr_array_add (list, ajul_host_message_write (&seats));
  }
  g_ptr_array_add (list, ajul_host_message_write (&end));

  return list;
}

GPtrArray *
net_test_list_host_messages (void)
{
  GPtrArray *list = new_list ();
  AjulHostMessage message = { .version = AJUL_WIRE_VERSION,
                              .refusal = AJUL_REFUSAL_CROWDED,
                              .digest = { { 1, 2 } },
                              .secret = { { 3, 4 } } };

  for (message.kind = AJUL_HOST_REFUSE; message.kind <= AJUL_HOST_APPROVE; message.kind++)
    g_ptr_array_add (list, ajul_host_message_write (&message));

  return list;
}

GPtrArray *
net_test_list_guest_messages (void)
{
  GPtrArray *list = new_list ();
  AjulGuestMessage message = { .version = AJUL_WIRE_VERSION,
                               .name = { "Zoë" },
                               .seat = 1,
                               .secret = { { 1 } },
                               .token = { { 2 } },
                               .step = 7,
                               .move = rules_move_take (3, 0, 1) };

  for (message.kind = AJUL_GUEST_HELLO; message.kind <= AJUL_GUEST_END; message.kind++)
    g_ptr_array_add (list, ajul_guest_message_write (&message));

  message.kind = AJUL_GUEST_MOVE;
  message.move = rules_move_pass (1, 2);
  g_ptr_array_add (list, ajul_guest_message_write (&message));

  message.kind = AJUL_GUEST_HELLO;
  message.version = AJUL_WIRE_CLASSIC;
  g_ptr_array_add (list, ajul_guest_message_write (&message));

  return list;
}

void
net_test_add_company_messages (GPtrArray *list, gboolean of_host)
{
  AjulCompanyMessage message = {
    .stays = TRUE,
    .number = 3,
    .seat = 1,
    .name = { "Zoë" },
    .words.text = "Ça va ?",
    .wish = AJUL_WISH_PAUSE,
    .ruling = AJUL_RULING_GRANTED,
    .status = { 1,
                6,
                AJUL_AUDIENCE_ALL,
                4,
                { AJUL_WISH_TAKEBACK, 9, 1, 5 },
                2,
                { 3, { 2, 1 }, { 90, 80 } },
                2,
                { { "Eve" } } },
  };
  AjulCompanyMessageKind last = of_host ? AJUL_COMPANY_RULING : AJUL_COMPANY_ANSWER;

  for (message.kind = of_host ? AJUL_COMPANY_GAME : AJUL_COMPANY_ATTEND; message.kind <= last;
       message.kind++)
    g_ptr_array_add (list, ajul_company_message_write (&message));

  message.kind = of_host ? AJUL_COMPANY_SAID : AJUL_COMPANY_SAY;
  message.words.phrase = AJUL_PHRASE_THANKS;
  g_ptr_array_add (list, ajul_company_message_write (&message));
}

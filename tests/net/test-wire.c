/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net-test.h"
#include "net/link/ajul-invitation.h"
#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-transcript.h"

#define KEY "AQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD7_wAAAAAAAAAAAAAAAAAA"

enum {
  N_GAMES = 1000,
  /* As docs/wire-format.md says. */
  LARGEST_CLASSIC_STATE = 249,
  LARGEST_STATE = 272,
};

static void
assert_same_state (const AjulState *a, const AjulState *b)
{
  const AjulSnapshot *x = &a->snapshot, *y = &b->snapshot;

  g_assert_cmpuint (a->step, ==, b->step);
  g_assert_cmpmem (a->time_left_ms, sizeof a->time_left_ms, b->time_left_ms,
                   sizeof b->time_left_ms);
  g_assert_true (rules_position_equal (&x->position, &y->position));
  g_assert_true (ajul_event_equal (&x->event, &y->event));
  g_assert_cmpint (x->event.timed_out, ==, y->event.timed_out);
  g_assert_cmpuint (x->event.spent_ms, ==, y->event.spent_ms);
  g_assert_cmpmem (x->points, sizeof x->points, y->points, sizeof y->points);
  g_assert_cmpmem (x->floor_paid, sizeof x->floor_paid, y->floor_paid, sizeof y->floor_paid);
  g_assert_cmpmem (x->round_scores, sizeof x->round_scores, y->round_scores,
                   sizeof y->round_scores);
  g_assert_cmpuint (x->resigned, ==, y->resigned);
}

static void
test_round_trip (void)
{
  guint largest[AJUL_WIRE_VERSION + 1] = { 0 };

  for (guint64 seed = 0; seed < N_GAMES; seed++) {
    g_autoptr (AjulRecord) record = net_test_new_game (seed);

    for (const AjulNode *node = record->root; node != NULL; node = node->first_child) {
      g_autoptr (GByteArray) bytes = g_byte_array_new ();
      AjulState sent = { node->depth, *node->snapshot };
      AjulState read;

      for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++)
        sent.time_left_ms[seat] = (guint32) g_test_rand_int ();

      ajul_state_write (&sent, bytes);
      g_assert_true (ajul_state_read (&read, bytes->data, bytes->len));
      assert_same_state (&sent, &read);
      g_assert_cmpint (bytes->data[0] == AJUL_WIRE_CLASSIC, ==,
                       sent.snapshot.position.rule_set <= RULES_WALL_GREY
                         && sent.snapshot.event.kind != AJUL_EVENT_END);
      largest[bytes->data[0]] = MAX (largest[bytes->data[0]], bytes->len);
    }
  }

  g_assert_cmpuint (largest[AJUL_WIRE_CLASSIC], ==, LARGEST_CLASSIC_STATE);
  g_assert_cmpuint (largest[AJUL_WIRE_VERSION], ==, LARGEST_STATE);
}

static gboolean
reads (GBytes *bytes, gboolean from_host)
{
  AjulGuestMessage guest;
  AjulHostMessage host;

  return from_host ? ajul_host_message_read (&host, bytes)
                   : ajul_guest_message_read (&guest, bytes);
}

static void
assert_only_whole (GPtrArray *messages, gboolean from_host)
{
  for (guint i = 0; i < messages->len; i++) {
    gsize size;
    const guint8 *data = g_bytes_get_data (messages->pdata[i], &size);
    g_autofree guint8 *padded = g_malloc0 (size + 1);

    memcpy (padded, data, size);
    for (gsize cut = 0; cut <= size + 1; cut++) {
      g_autoptr (GBytes) bytes = g_bytes_new (padded, cut);

      g_assert_cmpint (reads (bytes, from_host), ==, cut == size);
    }
    g_assert_false (reads (messages->pdata[i], !from_host));
  }
}

static void
test_only_whole_messages (void)
{
  g_autoptr (AjulRecord) record = net_test_new_game (2);
  g_autoptr (GPtrArray) game = net_test_tell_game (record);
  g_autoptr (GPtrArray) host = net_test_list_host_messages ();
  g_autoptr (GPtrArray) guest = net_test_list_guest_messages ();

  /* A part of a record is text too, and it is the transcript that refuses it. */
  g_ptr_array_remove_index (game, game->len - 1);
  assert_only_whole (game, TRUE);
  assert_only_whole (host, TRUE);
  assert_only_whole (guest, FALSE);
}

/* How many of @messages a guest takes before it refuses one. */
static guint
count_taken (GPtrArray *messages)
{
  g_auto (AjulTranscript) transcript = { 0 };
  AjulHostMessage message;
  guint n = 0;

  while (n < messages->len && ajul_host_message_read (&message, messages->pdata[n])
         && ajul_transcript_add (&transcript, &message))
    n++;

  return n;
}

/* The host says that no time is left, and whether that was a loss follows from the moves. */
static void
test_resigning_without_time (void)
{
  for (guint is_loss = 0; is_loss <= 1; is_loss++) {
    g_autofree char *text = g_strdup_printf ("Ajul: 1\nPlayers: 2\nSeed: 1\nClock: 9\n"
                                             "Deal: AABB BBCC CCDD DDEE AAEE\n"
                                             "Moves: 1A2\nSpent: 9000%s\nResign: 1\n",
                                             is_loss ? "" : "!");
    g_autoptr (AjulRecord) record = ajul_record_read (text, strlen (text), NULL, NULL);
    g_autoptr (GPtrArray) game = net_test_tell_game (record);
    g_auto (AjulTranscript) transcript = { 0 };
    const AjulSnapshot *last;
    AjulHostMessage message;

    for (guint i = 0; i < game->len; i++) {
      g_assert_true (ajul_host_message_read (&message, game->pdata[i]));
      g_assert_true (ajul_transcript_add (&transcript, &message));
    }

    g_assert_nonnull (transcript.line);
    last = transcript.line->pdata[transcript.line->len - 1];
    g_assert_cmpuint (last->out_of_time, ==, is_loss);
  }
}

static void
test_transcript (void)
{
  for (guint64 seed = 0; seed < 30; seed++) {
    g_autoptr (AjulRecord) record = net_test_new_game (seed);
    g_autoptr (AjulRecord) other = net_test_new_game (seed + 6);
    g_autoptr (GPtrArray) game = net_test_tell_game (record);
    g_autoptr (GPtrArray) others = net_test_tell_game (other);
    guint last = game->len - 1;

    g_assert_cmpuint (count_taken (game), ==, game->len);

    g_ptr_array_remove_index (game, last);
    g_ptr_array_add (game, g_bytes_ref (others->pdata[others->len - 1]));
    g_assert_cmpuint (count_taken (game), ==, last);

    g_ptr_array_insert (game, (int) last - 1, g_bytes_ref (game->pdata[last - 2]));
    g_assert_cmpuint (count_taken (game), ==, last - 1);

    g_ptr_array_remove_index (game, 3);
    g_assert_cmpuint (count_taken (game), ==, 3);
  }
}

static void
test_cheating_host (void)
{
  g_autoptr (AjulRecord) record = net_test_new_game (0);
  g_autoptr (GPtrArray) game = net_test_tell_game (record);
  AjulHostMessage message;

  g_assert_true (ajul_host_message_read (&message, game->pdata[6]));
  message.state.snapshot.position.boards[0].score++;
  g_bytes_unref (game->pdata[6]);
  game->pdata[6] = ajul_host_message_write (&message);

  g_assert_true (reads (game->pdata[6], TRUE));
  g_assert_cmpuint (count_taken (game), ==, 6);
}

/* An earlier release must be able to skip them. */
static void
test_company (void)
{
  for (int of_host = FALSE; of_host <= TRUE; of_host++) {
    g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

    net_test_add_company_messages (list, of_host);
    for (guint i = 0; i < list->len; i++) {
      g_autoptr (GBytes) cut =
        g_bytes_new_from_bytes (list->pdata[i], 0, g_bytes_get_size (list->pdata[i]) - 1);
      g_autoptr (GBytes) again = NULL;
      AjulCompanyMessage message;

      g_assert_true (reads (list->pdata[i], of_host));
      g_assert_false (ajul_company_message_read (&message, cut));
      g_assert_true (ajul_company_message_read (&message, list->pdata[i]));
      again = ajul_company_message_write (&message);
      g_assert_true (g_bytes_equal (again, list->pdata[i]));
    }
  }
}

static void
test_names (void)
{
  g_autofree char *ascii = g_strnfill (AJUL_MAX_NAME_SIZE - 1, 'a');
  g_autofree char *too_long = g_strconcat (ascii, "ë", NULL);
  AjulGuestMessage knock = { AJUL_GUEST_KNOCK, AJUL_WIRE_VERSION, .name = { "\033[2J" } };
  g_autoptr (GBytes) bytes = ajul_guest_message_write (&knock);
  AjulName name = ajul_name_from_text (too_long);

  g_assert_cmpstr (name.text, ==, ascii);
  name = ajul_name_from_text ("  Ada\033\xff ");
  g_assert_cmpstr (name.text, ==, "Ada\ufffd\ufffd");
  g_assert_false (reads (bytes, FALSE));
}

static void
test_invitation (void)
{
  const char *hosts[] = { "fd00::1", "example.org", "192.0.2.1", "fd00::2", NULL };
  const AjulInvitation made = { (GStrv) hosts, 7459, { { 1, 2 } }, { { 251, 255 } }, 1 };
  g_autofree char *text = ajul_invitation_to_string (&made);
  g_autofree char *letter = g_strdup_printf ("Come and play: “%s”.\nAda", text);
  g_autoptr (AjulInvitation) read = ajul_invitation_parse (letter, NULL);

  g_assert_cmpstr (text, ==, "ajul://[fd00::1]:7459/1/" KEY "/example.org/192.0.2.1/fd00::2");
  g_assert_nonnull (read);
  g_assert_cmpstrv (read->hosts, hosts);
  g_assert_cmpuint (read->port, ==, made.port);
  g_assert_true (ajul_digest_equal (&read->pin, &made.pin));
  g_assert_true (ajul_secret_equal (&read->secret, &made.secret));
}

static void
test_more_routes (void)
{
  const char *text = "ajul://h:1/1/" KEY "/b+router=192.0.2.1:2+relay=[2001:db8::1]:3";
  g_autofree char *letter = g_strdup_printf ("[%s+later=route].", text);
  g_autoptr (AjulInvitation) read = ajul_invitation_parse (letter, NULL);
  g_autofree char *written = ajul_invitation_to_string (read);

  g_assert_cmpstrv (read->hosts, ((const char *[]){ "h", "b", NULL }));
  g_assert_cmpstr (read->router, ==, "192.0.2.1:2");
  g_assert_cmpstr (read->relay, ==, "[2001:db8::1]:3");
  g_assert_cmpstr (written, ==, text);
}

static void
test_bad_invitations (void)
{
  const char *damaged[] = {
    "",
    "ajul://",
    "ajul://...",
    "ajul://h:1",
    "ajul://h:1/1",
    "ajul://h:1/1/AQI",
    "ajul://h/1/" KEY,
    "ajul://h:0/1/" KEY,
    "ajul://h:65536/1/" KEY,
    "ajul://:1/1/" KEY,
    "ajul://h:1/1/" KEY "A",
    "ajul://h:1/1/" KEY "/b/c/d/e/f/g/h/i",
    "ajul://h:1/1/" KEY "+relay=",
    "ajul://h:1/1/" KEY "+relay=example.o",
    "ajul://h:1/1/" KEY "+router=192.0.2.1:0",
    "ajul://+relay=h:1",
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_assert_null (ajul_invitation_parse (damaged[i], &error));
    g_assert_error (error, AJUL_NET_ERROR, AJUL_NET_ERROR_INVITATION);
    g_clear_error (&error);
  }

  g_assert_null (ajul_invitation_parse ("ajul://h:1/3/whatever", &error));
  g_assert_error (error, AJUL_NET_ERROR, AJUL_NET_ERROR_VERSION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/net/wire/round-trip", test_round_trip);
  g_test_add_func ("/net/wire/only-whole-messages", test_only_whole_messages);
  g_test_add_func ("/net/wire/transcript", test_transcript);
  g_test_add_func ("/net/wire/resigning-without-time", test_resigning_without_time);
  g_test_add_func ("/net/wire/cheating-host", test_cheating_host);
  g_test_add_func ("/net/wire/company", test_company);
  g_test_add_func ("/net/wire/names", test_names);
  g_test_add_func ("/net/wire/invitation", test_invitation);
  g_test_add_func ("/net/wire/more-routes", test_more_routes);
  g_test_add_func ("/net/wire/bad-invitations", test_bad_invitations);

  return g_test_run ();
}

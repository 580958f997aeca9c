/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who gets which seat, and what a host makes of its visitors' messages. */

#include "net/host/ajul-host-private.h"
#include "net/host/ajul-remote-seat.h"

/* How long a host whose game has ended waits for those who dropped out just before. */
#define GUEST_DUE (20 * G_TIME_SPAN_SECOND)
#define SPECTATOR_DUE (6 * G_TIME_SPAN_SECOND)

/* NULL for a spectator, and for a stand-in who played to the end. */
static AjulRemoteSeat *
get_remote_seat (AjulHost *self, int seat)
{
  AjulActor *actor = seat != RULES_NO_SEAT && self->runtime != NULL
                       ? ajul_runtime_get_seat (self->runtime, seat)
                       : NULL;

  return AJUL_IS_REMOTE_SEAT (actor) ? AJUL_REMOTE_SEAT (actor) : NULL;
}

void
ajul_host_reserve_seat (AjulHost *self, int seat, const char *name)
{
  g_autoptr (AjulRemoteSeat) remote = get_remote_seat (self, seat);
  g_autofree char *kept = g_strdup (name);

  remote = remote != NULL ? g_object_ref (remote) : ajul_remote_seat_new ();
  ajul_remote_seat_set_present (remote, self->seated[seat] != NULL);
  ajul_runtime_set_seat (self->runtime, seat, AJUL_ACTOR (remote), kept, NULL);
}

/* A stand-in may have been chosen while the guest was coming back. */
void
ajul_host_keep_seat (AjulHost *self, int seat)
{
  if (self->seated[seat] != NULL && self->record == NULL && get_remote_seat (self, seat) == NULL)
    ajul_host_reserve_seat (self, seat, ajul_name_get_text (&self->names[seat]));
}

static void
expect (AjulHost *self, int seat)
{
  if (seat == RULES_NO_SEAT)
    self->spectators_due = g_get_monotonic_time () + SPECTATOR_DUE;
  else
    self->guests_due[seat] = g_get_monotonic_time () + GUEST_DUE;
}

void
ajul_host_expect_visitors (AjulHost *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (self->keys->taken & 1U << seat)
      expect (self, seat);
  }

  /* Spectators leave no trace, but a table that had guests may have had them too. */
  if (self->keys->taken != 0)
    expect (self, RULES_NO_SEAT);
}

void
ajul_host_remove_visitor (AjulHost *self, AjulVisitor *visitor)
{
  AjulRemoteSeat *remote = get_remote_seat (self, visitor->seat);

  if (visitor->seat != RULES_NO_SEAT)
    self->seated[visitor->seat] = NULL;
  ajul_link_clear (&visitor->link, visitor);
  g_ptr_array_remove (self->visitors, visitor);

  if (remote != NULL)
    ajul_remote_seat_set_present (remote, FALSE);
}

static void
part (AjulVisitor *visitor)
{
  g_autoptr (AjulHost) self = g_object_ref (visitor->host);

  ajul_host_remove_visitor (self, visitor);
  ajul_host_check_finished (self);
  ajul_host_changed (self);
}

static void
drop_out (AjulVisitor *visitor)
{
  expect (visitor->host, visitor->seat);
  part (visitor);
}

/* Whether the message was one that the game waited for. Any other changes nothing. */
static gboolean
take_request (AjulVisitor *visitor, const AjulGuestMessage *message)
{
  AjulHost *self = visitor->host;
  AjulRemoteSeat *remote = get_remote_seat (self, visitor->seat);
  AjulEvent move = { AJUL_EVENT_MOVE, visitor->seat, message->move };

  if (remote == NULL || self->record != NULL)
    return FALSE;

  if (message->kind == AJUL_GUEST_RESIGN && message->seat == visitor->seat)
    ajul_runtime_resign (self->runtime, visitor->seat);

  if (message->kind == AJUL_GUEST_RESIGN || message->step != self->node->depth)
    return FALSE;
  if (message->kind == AJUL_GUEST_SHOWN)
    return ajul_remote_seat_set_shown (remote, self->node->snapshot);

  return message->seat == visitor->seat && ajul_snapshot_allows (self->node->snapshot, &move)
         && ajul_remote_seat_play (remote, self->node->snapshot, message->move);
}

static void
message_cb (AjulVisitor *visitor, GBytes *bytes, AjulLink *link)
{
  AjulGuestMessage message;

  if (!ajul_guest_message_read (&message, bytes)) {
    drop_out (visitor);
    return;
  }

  switch (message.kind) {
  case AJUL_GUEST_MOVE:
  case AJUL_GUEST_RESIGN:
  case AJUL_GUEST_SHOWN:
    if (take_request (visitor, &message))
      ajul_link_excuse (link);
    break;
  case AJUL_GUEST_DONE:
    part (visitor);
    break;
  case AJUL_GUEST_HELLO:
  case AJUL_GUEST_KNOCK:
  case AJUL_GUEST_NONCE:
    drop_out (visitor);
    break;
  }
}

static int
find_seat (AjulHost *self, const AjulGuestMessage *hello)
{
  guint open = self->record == NULL ? self->keys->guests & ~self->keys->taken : 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if ((self->keys->taken & 1U << seat)
        && ajul_secret_equal (&self->keys->tokens[seat], &hello->token))
      return seat;
  }

  /* A guest whose table is set up for one seat cannot use another. */
  if (hello->seat != RULES_NO_SEAT)
    open &= 1U << hello->seat;

  return open != 0 ? g_bit_nth_lsf (open, -1) : RULES_NO_SEAT;
}

static void
unseat (AjulHost *self, int seat)
{
  self->guests_due[seat] = 0;
  if (self->seated[seat] == NULL)
    return;

  if (self->replaced[seat] != NULL)
    ajul_link_close (self->replaced[seat]);
  g_set_object (&self->replaced[seat], self->seated[seat]->link);
  ajul_link_refuse (self->replaced[seat], AJUL_REFUSAL_REPLACED);
  ajul_host_remove_visitor (self, self->seated[seat]);
}

static gboolean
is_name_taken (AjulHost *self, int seat, const AjulName *name)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));

  for (int other = 0; other < ajul_record_get_n_seats (record); other++) {
    if (other != seat && g_strcmp0 (record->names[other], name->text) == 0)
      return TRUE;
  }

  return FALSE;
}

/* The log and the result know seats by their names alone. */
static AjulName
number_name (AjulHost *self, int seat, const AjulName *wanted)
{
  AjulName name = *wanted;

  for (int number = 2; number <= RULES_MAX_SEATS && is_name_taken (self, seat, &name); number++) {
    g_autofree char *text = g_strdup_printf ("%s %d", wanted->text, number);

    name = ajul_name_from_text (text);
  }

  return name;
}

static void
sit_down (AjulHost *self, AjulVisitor *visitor, const AjulGuestMessage *hello)
{
  int seat = visitor->seat;

  /* The guest usually notices a broken connection before the host does. */
  unseat (self, seat);
  self->seated[seat] = visitor;
  self->names[seat] = number_name (self, seat, &hello->name);

  if (!(self->keys->taken & 1U << seat)) {
    self->keys->taken |= 1U << seat;
    self->keys->tokens[seat] = hello->token;
    ajul_host_keys_store (self->keys);
  }
}

void
ajul_host_admit (AjulHost *self, AjulCaller *caller, const AjulGuestMessage *hello)
{
  int seat = hello->watch ? RULES_NO_SEAT : find_seat (self, hello);
  AjulVisitor *visitor;

  if (hello->watch ? ajul_host_get_n_spectators (self) == AJUL_MAX_SPECTATORS
                   : seat == RULES_NO_SEAT) {
    ajul_caller_refuse (caller, hello->watch ? AJUL_REFUSAL_CROWDED : AJUL_REFUSAL_NO_SEAT);
    return;
  }

  visitor = g_new (AjulVisitor, 1);
  *visitor = (AjulVisitor){ self, ajul_caller_steal_link (caller), seat };
  g_signal_connect_swapped (visitor->link, "message", G_CALLBACK (message_cb), visitor);
  g_signal_connect_swapped (visitor->link, "closed", G_CALLBACK (drop_out), visitor);

  if (seat != RULES_NO_SEAT)
    sit_down (self, visitor, hello);

  /* Guests come first in each broadcast, as the game waits for them. */
  ajul_host_catch_up (self, visitor);
  g_ptr_array_insert (self->visitors, seat != RULES_NO_SEAT ? 0 : -1, visitor);

  if (seat != RULES_NO_SEAT && self->record == NULL)
    ajul_host_reserve_seat (self, seat, ajul_name_get_text (&self->names[seat]));
  ajul_host_changed (self);
}

void
ajul_host_free_seat (AjulHost *self, int seat)
{
  g_return_if_fail (ajul_host_get_seat_state (self, seat) != AJUL_SEAT_AT_HOST);

  unseat (self, seat);
  self->keys->taken &= ~(1U << seat);
  ajul_host_keys_store (self->keys);
  ajul_host_reserve_seat (self, seat, NULL);
}

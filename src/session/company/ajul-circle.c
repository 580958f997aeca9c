/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/company/ajul-circle.h"

#include "net/guest/ajul-guest.h"

#define SPEAKER_INTERVAL (AJUL_CHAT_INTERVAL_SECONDS * G_TIME_SPAN_SECOND)
#define GALLERY_INTERVAL (G_TIME_SPAN_SECOND / 2)

enum {
  SPEAKER_BURST = 2 * AJUL_CHAT_BURST, /* requests count too, and a slow line bunches messages */
  GALLERY_BURST = 20,
};

static guint
count_parties (AjulCircle *self)
{
  return ajul_host_get_visitors (self->host)->len + 1;
}

/* The host's own comes last, as what it hears may change the list. */
static AjulVisitor *
get_party (AjulCircle *self, guint index)
{
  const GPtrArray *visitors = ajul_host_get_visitors (self->host);

  return index < visitors->len ? visitors->pdata[index] : NULL;
}

static gboolean
attends (const AjulVisitor *party)
{
  return party == NULL || party->attends;
}

/* The one that it speaks for. */
static int
get_seat (AjulCircle *self, const AjulVisitor *party)
{
  return party != NULL ? party->seat : g_bit_nth_lsf (ajul_circle_get_seats (self, NULL), -1);
}

guint
ajul_circle_get_seats (AjulCircle *self, const AjulVisitor *party)
{
  if (party == NULL)
    return ajul_seating_get_people (ajul_session_get_seating (self->session))
           & ~ajul_host_get_keys (self->host)->guests;

  return party->seat != RULES_NO_SEAT && !party->is_computer ? 1U << party->seat : 0;
}

static guint
find_away (AjulCircle *self)
{
  guint seats = 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    AjulSeatState state = ajul_host_get_seat_state (self->host, seat);

    if (state == AJUL_SEAT_AWAY || state == AJUL_SEAT_OPEN)
      seats |= 1U << seat;
  }

  return seats;
}

AjulRoll
ajul_circle_call_roll (AjulCircle *self)
{
  AjulRoll roll = { ajul_session_get_record (self->session)->current, .away = find_away (self) };
  gboolean is_open = ajul_host_is_open (self->host) && ajul_session_has_started (self->session);
  gboolean has_ended = ajul_host_has_ended (self->host);
  guint out = has_ended ? 0 : roll.node->snapshot->resigned;

  roll.is_running =
    is_open && !has_ended && !ajul_runtime_get_paused (ajul_session_get_runtime (self->session));
  roll.can_go_on = is_open && has_ended && roll.away == 0;
  roll.people = roll.away;

  for (guint i = 0; i < count_parties (self); i++) {
    const AjulVisitor *party = get_party (self, i);
    gboolean stays = party != NULL ? party->stays : ajul_host_get_stays (self->host);

    roll.people |= ajul_circle_get_seats (self, party);
    roll.deaf |= stays ? 0 : ajul_circle_get_seats (self, party);
    roll.can_go_on &= stays || (party != NULL && party->seat == RULES_NO_SEAT);
  }

  /* Whoever has resigned has no more stake in this game. */
  roll.people &= ~out;
  roll.away &= ~out;
  roll.deaf &= ~out;

  return roll;
}

/* A seat's rate outlasts its connection. The spectators' must keep within what a link may carry. */
gboolean
ajul_circle_lets_speak (AjulCircle *self, AjulVisitor *party)
{
  if (party == NULL)
    return TRUE;
  if (party->seat != RULES_NO_SEAT)
    return ajul_rate_take (&self->seat_rates[party->seat], SPEAKER_INTERVAL, SPEAKER_BURST);

  return ajul_rate_take (&party->rate, SPEAKER_INTERVAL, SPEAKER_BURST)
         && ajul_rate_take (&self->gallery_rate, GALLERY_INTERVAL, GALLERY_BURST);
}

/* A spectator could advise a player. */
static gboolean
is_kept_apart (AjulCircle *self, const AjulVisitor *speaker)
{
  return get_seat (self, speaker) == RULES_NO_SEAT && !ajul_host_has_ended (self->host)
         && ajul_session_get_record (self->session)->current->depth > 0;
}

void
ajul_circle_pass_on (AjulCircle *self, const AjulVisitor *speaker, const AjulWords *words)
{
  AjulCompanyMessage said = { AJUL_COMPANY_SAID, .seat = get_seat (self, speaker),
                              .words = *words };
  gboolean is_apart = is_kept_apart (self, speaker);

  if (said.seat == RULES_NO_SEAT)
    said.name = speaker != NULL ? speaker->name : ajul_name_from_text (ajul_guest_guess_name ());

  for (guint i = 0; i < count_parties (self); i++) {
    const AjulVisitor *party = get_party (self, i);

    said.is_own = party == speaker;
    if (!is_apart || get_seat (self, party) == RULES_NO_SEAT)
      ajul_circle_tell (self, party, &said);
  }
}

void
ajul_circle_tell (AjulCircle *self, const AjulVisitor *party, const AjulCompanyMessage *message)
{
  if (party == NULL)
    ajul_company_hear (ajul_session_get_company (self->session), message);
  else if (party->attends)
    ajul_link_send (party->link, ajul_company_message_write (message));
}

void
ajul_circle_tell_all (AjulCircle *self, const AjulCompanyMessage *message)
{
  for (guint i = 0; i < count_parties (self); i++)
    ajul_circle_tell (self, get_party (self, i), message);
}

/* Fills in what is the same for all, and returns how many attend. */
static guint
describe_table (AjulCircle *self, const AjulPoll *poll, AjulCompanyStatus *status)
{
  guint n_attending = 0;

  status->request = poll->request;
  status->pauser = poll->pauser;
  status->series = ajul_host_get_series (self->host);
  status->gone = ajul_host_has_ended (self->host) ? find_away (self) : 0;

  for (guint i = 0; i < count_parties (self); i++) {
    const AjulVisitor *party = get_party (self, i);

    n_attending += attends (party) ? 1 : 0;
    if (party != NULL && party->seat == RULES_NO_SEAT
        && status->n_spectators++ < AJUL_MAX_NAMED_SPECTATORS)
      status->spectators[status->n_spectators - 1] = party->name;
  }

  return n_attending;
}

static gboolean
is_news (AjulVisitor *party, const AjulCompanyMessage *message)
{
  g_autoptr (GBytes) before = party->status;

  party->status = ajul_company_message_write (message);

  return before == NULL || !g_bytes_equal (before, party->status);
}

void
ajul_circle_report (AjulCircle *self, const AjulPoll *poll)
{
  AjulRoll roll = ajul_circle_call_roll (self);
  AjulCompanyMessage message = { AJUL_COMPANY_STATUS };
  AjulCompanyStatus *status = &message.status;
  guint n_attending = describe_table (self, poll, status);

  for (guint i = 0; i < count_parties (self); i++) {
    AjulVisitor *party = get_party (self, i);

    status->seats = ajul_circle_get_seats (self, party);
    status->offered = ajul_poll_list_offers (poll, &roll, status->seats);
    status->audience = n_attending < 2               ? AJUL_AUDIENCE_NOBODY
                       : is_kept_apart (self, party) ? AJUL_AUDIENCE_SPECTATORS
                                                     : AJUL_AUDIENCE_ALL;
    if (party == NULL || (party->attends && is_news (party, &message)))
      ajul_circle_tell (self, party, &message);
  }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/company/ajul-poll.h"

#include "rules/legal.h"

void
ajul_poll_reset (AjulPoll *self)
{
  *self = (AjulPoll){ .request = { .number = self->request.number, .asker = RULES_NO_SEAT },
                      .pauser = RULES_NO_SEAT };
}

/* The latest move that one of @seats chose. Going back past a deal would let it be made with the
 * next round's tiles in view, and a resignation is final.
 */
static const AjulNode *
find_last_move (const AjulNode *node, guint seats)
{
  for (; node->snapshot->event.kind == AJUL_EVENT_MOVE; node = node->parent) {
    const RulesPosition *before = &node->parent->snapshot->position;
    gboolean was_forced = before->phase == RULES_PHASE_TILING && rules_count_moves (before) == 1;

    if ((seats >> node->snapshot->event.seat & 1) && !was_forced)
      return node;
  }

  return NULL;
}

guint
ajul_poll_list_offers (const AjulPoll *self, const AjulRoll *roll, guint seats)
{
  if ((seats & roll->people & ~roll->away & ~roll->deaf) == 0)
    return 0;
  if (self->pauser != RULES_NO_SEAT)
    return 1U << AJUL_WISH_RESUME;
  if (roll->can_go_on)
    return 1U << AJUL_WISH_REMATCH;

  return roll->is_running && roll->deaf == 0 ? 1U << AJUL_WISH_TAKEBACK | 1U << AJUL_WISH_PAUSE : 0;
}

static gboolean
is_reserved (const AjulPoll *self, const AjulRoll *roll, guint seats, gint64 now)
{
  return ((roll->people & ~roll->away & ~seats) >> self->pauser & 1)
         && now - self->paused_at < AJUL_PAUSE_MINUTES * G_TIME_SPAN_MINUTE;
}

AjulRuling
ajul_poll_ask (AjulPoll *self, const AjulRoll *roll, guint seats, AjulWish wish, gint64 now)
{
  const AjulNode *move =
    wish == AJUL_WISH_TAKEBACK ? find_last_move (roll->node, seats & roll->people) : NULL;
  int asker = move != NULL ? move->snapshot->event.seat : g_bit_nth_lsf (seats & roll->people, -1);

  if (!(ajul_poll_list_offers (self, roll, seats) >> wish & 1))
    return AJUL_RULING_NOT_OFFERED;
  if (wish == self->request.wish && wish != AJUL_WISH_TAKEBACK) {
    self->agreed |= seats;
    return AJUL_RULING_NONE;
  }

  if (self->request.wish != AJUL_WISH_NONE)
    return AJUL_RULING_BUSY;
  if (wish == AJUL_WISH_TAKEBACK && (move == NULL || roll->away != 0))
    return move == NULL ? AJUL_RULING_NO_MOVE : AJUL_RULING_AWAY;
  if (wish == AJUL_WISH_RESUME && is_reserved (self, roll, seats, now))
    return AJUL_RULING_RESERVED;
  if (now < self->barred_until[asker][wish])
    return AJUL_RULING_TOO_SOON;

  self->request = (AjulRequest){ wish, (guint8) (self->request.number + 1), asker };
  self->agreed = wish == AJUL_WISH_RESUME ? G_MAXUINT : seats;
  self->target = move != NULL ? move->parent : NULL;
  self->deadline = wish != AJUL_WISH_REMATCH ? now + AJUL_ANSWER_SECONDS * G_TIME_SPAN_SECOND : 0;

  return AJUL_RULING_NONE;
}

AjulRuling
ajul_poll_answer (AjulPoll *self, guint seats, guint number, gboolean agrees)
{
  if (self->request.wish == AJUL_WISH_NONE || number != self->request.number)
    return AJUL_RULING_NONE;
  if (seats >> self->request.asker & 1)
    return agrees ? AJUL_RULING_NONE : AJUL_RULING_WITHDRAWN;
  if ((seats & self->request.awaited & ~self->agreed) == 0)
    return AJUL_RULING_NONE;
  if (!agrees)
    return AJUL_RULING_DECLINED;

  self->agreed |= seats;

  return AJUL_RULING_NONE;
}

/* The moves of others may cross a takeback, and go with it. */
static gboolean
can_take_back (const AjulPoll *self, const AjulRoll *roll)
{
  const AjulNode *move = find_last_move (roll->node, 1U << self->request.asker);

  return move != NULL && move->parent == self->target && roll->away == 0;
}

AjulRuling
ajul_poll_review (AjulPoll *self, const AjulRoll *roll, gint64 now)
{
  AjulRequest *request = &self->request;

  if (request->wish == AJUL_WISH_NONE)
    return AJUL_RULING_NONE;
  if (!(ajul_poll_list_offers (self, roll, 1U << request->asker) >> request->wish & 1)
      || (request->wish == AJUL_WISH_TAKEBACK && !can_take_back (self, roll)))
    return AJUL_RULING_OVERTAKEN;

  /* A pause can only help someone who is away. */
  request->awaited = roll->people & ~roll->away & ~self->agreed;
  if (request->awaited == 0)
    return AJUL_RULING_GRANTED;

  return self->deadline != 0 && now >= self->deadline ? AJUL_RULING_UNANSWERED : AJUL_RULING_NONE;
}

void
ajul_poll_close (AjulPoll *self, AjulRuling ruling, gint64 now)
{
  AjulRequest request = self->request;
  gint64 *bar = &self->bars[request.asker][request.wish];

  if (ruling == AJUL_RULING_GRANTED) {
    *bar = 0;
    self->pauser = request.wish == AJUL_WISH_PAUSE ? request.asker : RULES_NO_SEAT;
    self->paused_at = now;
  } else if (ruling != AJUL_RULING_OVERTAKEN) {
    *bar = CLAMP (2 * *bar, AJUL_FIRST_BAR_SECONDS * G_TIME_SPAN_SECOND,
                  AJUL_MAX_BAR_SECONDS * G_TIME_SPAN_SECOND);
    self->barred_until[request.asker][request.wish] = now + *bar;
  }

  self->request = (AjulRequest){ .number = request.number, .asker = RULES_NO_SEAT };
  self->deadline = 0;
}

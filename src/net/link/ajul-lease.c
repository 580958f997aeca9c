/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-lease.h"

#include "base/ajul-work.h"

enum {
  RENEWALS_PER_TERM = 10,
  FLUSH_SECONDS = 3,
};

/* What the workers share. It is counted, as they outlive the lease. */
typedef struct {
  guint16 own_port;
  guint seconds;
  AjulRouter *router; /* for as long as it answers */
  AjulForward forward;
  gboolean is_held;
} Loan;

typedef struct {
  AjulRouterState state;
  AjulForward forward;
} Answer;

struct _AjulLease {
  GHookFunc changed;
  gpointer owner;

  Loan *loan;
  Answer answer;
  GCancellable *cancellable;
  guint timer;
};

/* Held by the worker that uses a loan, and never by the main thread. */
static GMutex talking;

static GMutex counting;
static GCond returned;
static guint n_returning;

static void ask (gpointer user_data);

static void
loan_clear (gpointer data)
{
  g_clear_pointer (&((Loan *) data)->router, ajul_router_free);
}

static void
loan_release (gpointer data)
{
  g_atomic_rc_box_release_full (data, loan_clear);
}

/* Takes @found, if there is one, in place of the known router. */
static Answer
borrow (AjulJob *job, AjulRouter *found)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&talking);
  Loan *loan = job->data;
  AjulRouterState state = AJUL_ROUTER_ABSENT;

  if (found != NULL) {
    loan_clear (loan);
    loan->router = found;
  }

  if (loan->router != NULL && !g_cancellable_is_cancelled (job->cancellable))
    state = ajul_router_open (loan->router, loan->own_port, loan->seconds, &loan->forward);
  loan->is_held |= state == AJUL_ROUTER_OPEN;
  if (state == AJUL_ROUTER_ABSENT && !g_cancellable_is_cancelled (job->cancellable))
    loan_clear (loan);

  return (Answer){ state, loan->forward };
}

/* A router that has restarted may answer at another place, and the computer may have moved. The
 * search takes no lock, so that giving back need not wait for it.
 */
static gpointer
run_ask (AjulJob *job, GError **error)
{
  Answer answer = borrow (job, NULL);

  if (answer.state != AJUL_ROUTER_OPEN && !g_cancellable_is_cancelled (job->cancellable)) {
    AjulRouter *found = ajul_router_find ();

    if (found != NULL)
      answer = borrow (job, found);
    else
      answer.state = AJUL_ROUTER_ABSENT;
  }

  return g_memdup2 (&answer, sizeof answer);
}

static gpointer
run_give_back (AjulJob *job, GError **error)
{
  Loan *loan = job->data;

  g_mutex_lock (&talking);
  if (loan->is_held && loan->router != NULL)
    ajul_router_close (loan->router, loan->own_port, loan->forward.port);
  g_mutex_unlock (&talking);

  g_mutex_lock (&counting);
  n_returning--;
  g_cond_broadcast (&returned);
  g_mutex_unlock (&counting);

  return NULL;
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Answer *answer = ajul_work_finish (result, NULL);
  AjulLease *self = user_data;

  if (answer == NULL)
    return;

  self->timer = g_timeout_add_once (self->loan->seconds * 1000 / RENEWALS_PER_TERM, ask, self);
  if (answer->state != self->answer.state || answer->forward.port != self->answer.forward.port
      || !g_str_equal (answer->forward.address, self->answer.forward.address)) {
    self->answer = *answer;
    self->changed (self->owner);
  }
}

static void
ask (gpointer user_data)
{
  AjulLease *self = user_data;

  self->timer = 0;
  ajul_work_start ((AjulWork){ run_ask, loan_release, g_free }, NULL,
                   g_atomic_rc_box_acquire (self->loan), self->cancellable, answered_cb, self);
}

AjulLease *
ajul_lease_new (guint16 own_port, guint16 port, guint seconds, GHookFunc changed, gpointer owner)
{
  AjulLease *self = g_new (AjulLease, 1);
  Loan loan = { own_port, seconds, .forward.port = port };

  *self = (AjulLease){ changed,
                       owner,
                       g_atomic_rc_box_dup (sizeof loan, &loan),
                       { AJUL_ROUTER_ASKING },
                       g_cancellable_new () };
  ask (self);

  return self;
}

void
ajul_lease_free (AjulLease *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);

  g_mutex_lock (&counting);
  n_returning++;
  g_mutex_unlock (&counting);
  ajul_work_start ((AjulWork){ run_give_back, loan_release }, NULL, self->loan, NULL, NULL, NULL);

  g_object_unref (self->cancellable);
  g_free (self);
}

AjulRouterState
ajul_lease_get_state (AjulLease *self)
{
  return self->answer.state;
}

const AjulForward *
ajul_lease_get_forward (AjulLease *self)
{
  return &self->answer.forward;
}

void
ajul_lease_flush (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&counting);
  gint64 deadline = g_get_monotonic_time () + FLUSH_SECONDS * G_TIME_SPAN_SECOND;

  while (n_returning > 0 && g_cond_wait_until (&returned, &counting, deadline))
    continue;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/review/ajul-reviewing.h"

#include <glib/gi18n.h>

#include "ui/coach/review/ajul-review-page.h"

#define PAGE "review"

struct _AjulReviewing {
  GObject parent_instance;

  AjulCoaching *coaching;
  AjulPuzzling *puzzling;
  AjulWindow *window;

  /* The last review, so that coming back to it takes no time */
  AjulReview *review;
  AjulCoach *coach;
  AjulSnapshot *end;

  /* While a review is on the table */
  AjulRuntime *runtime;
  AjulReviewPage *page;
  guint seats; /* the user's */
  GCancellable *request;
};

G_DEFINE_FINAL_TYPE (AjulReviewing, ajul_reviewing, G_TYPE_OBJECT)

static void
progress_cb (guint n_done, guint n_steps, gpointer data)
{
  ajul_review_page_set_progress (AJUL_REVIEWING (data)->page, n_done, n_steps);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulReview *review = ajul_coach_review_finish (AJUL_COACH (source), result, &error);
  AjulReviewing *self = data;

  if (review != NULL) {
    self->review = review;
    ajul_review_page_set_review (self->page, review, self->seats);
    ajul_window_announce (self->window, _("The review is ready."));
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    ajul_window_show_game (self->window);
    ajul_window_show_error (self->window, _("Could Not Review Game"), error->message);
  }
}

/* The seats of people here, or all of them if there is none. */
static guint
find_own_seats (AjulRuntime *runtime)
{
  int n_seats = ajul_game_get_position (ajul_runtime_get_game (runtime))->n_seats;
  guint seats = 0;

  for (int seat = 0; seat < n_seats; seat++)
    seats |= ajul_runtime_seat_is_human (runtime, seat) ? 1U << seat : 0;

  return seats != 0 ? seats : (1U << n_seats) - 1;
}

static AjulRuntime *
copy_table (AjulRuntime *original)
{
  AjulRecord *record = ajul_record_copy (ajul_game_get_record (ajul_runtime_get_game (original)));
  AjulRuntime *runtime;

  record->rated = FALSE;
  record->time_control = (AjulTimeControl){ AJUL_CLOCK_NONE };
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_pointer (&record->players[seat], g_free);

  runtime = ajul_runtime_new (record);
  ajul_runtime_go_to (runtime, record->current);

  return runtime;
}

static const AjulNode *
get_end (AjulReviewing *self)
{
  return ajul_node_get_end (ajul_game_get_node (ajul_coaching_get_game (self->coaching)));
}

static void
forget_review (AjulReviewing *self)
{
  ajul_coaching_cancel (&self->request);
  g_clear_pointer (&self->review, ajul_review_unref);
  g_clear_pointer (&self->end, ajul_snapshot_unref);
  g_clear_object (&self->coach);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulReviewing *self = data;
  AjulCoach *coach = ajul_coaching_get_coach (self->coaching);

  if (self->runtime != NULL) {
    ajul_window_show_page (self->window, PAGE);
    return;
  }

  self->seats = find_own_seats (ajul_window_get_runtime (self->window));
  self->runtime = copy_table (ajul_window_get_runtime (self->window));
  ajul_window_show_table (self->window, self->runtime, AJUL_SHOW_TIME_TRAVEL | AJUL_SHOW_HELP,
                          C_("noun", "Review"));
  self->page = AJUL_REVIEW_PAGE (ajul_review_page_new (self->coaching));
  ajul_coaching_open_page (self->coaching, PAGE,
                           C_("noun", "Review"), "edit-find-symbolic", GTK_WIDGET (self->page));

  if (self->review != NULL && self->coach == coach && self->end == get_end (self)->snapshot) {
    ajul_review_page_set_review (self->page, self->review, self->seats);
    return;
  }

  forget_review (self);
  self->coach = g_object_ref (coach);
  self->end = ajul_snapshot_ref (get_end (self)->snapshot);
  self->request = g_cancellable_new ();
  ajul_coach_review_async (coach, get_end (self), NULL, self->request, progress_cb, reviewed_cb,
                           self);
  ajul_window_announce (self->window, _("Reviewing the game…"));
}

static void
practise_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulReviewing *self = data;

  ajul_puzzling_practise (self->puzzling, self->review, self->seats);
}

static gboolean
has_move (const AjulNode *node)
{
  while (node != NULL && node->snapshot->event.kind != AJUL_EVENT_MOVE)
    node = node->parent;

  return node != NULL;
}

static void
changed_cb (AjulReviewing *self)
{
  if (self->runtime != NULL && self->runtime != ajul_window_get_runtime (self->window)) {
    ajul_coaching_cancel (&self->request);
    g_clear_object (&self->runtime);
    self->page = NULL;
    ajul_window_remove_page (self->window, PAGE);
  }

  ajul_coaching_enable (self->coaching, "review",
                        ajul_coaching_may_help (self->coaching) && has_move (get_end (self)));

  if (self->page != NULL)
    ajul_review_page_follow (self->page);
  else
    ajul_coaching_enable (self->coaching, "practise", FALSE);
}

static void
ajul_reviewing_dispose (GObject *object)
{
  AjulReviewing *self = AJUL_REVIEWING (object);

  forget_review (self);
  g_clear_object (&self->runtime);

  G_OBJECT_CLASS (ajul_reviewing_parent_class)->dispose (object);
}

static void
ajul_reviewing_class_init (AjulReviewingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_reviewing_dispose;
}

static void
ajul_reviewing_init (AjulReviewing *self)
{
}

AjulReviewing *
ajul_reviewing_new (AjulCoaching *coaching, AjulPuzzling *puzzling)
{
  static const GActionEntry actions[] = {
    { "practise", practise_cb },
    { "review", review_cb },
  };
  AjulReviewing *self = g_object_new (AJUL_TYPE_REVIEWING, NULL);

  self->coaching = coaching;
  self->puzzling = puzzling;
  self->window = ajul_coaching_get_window (coaching);
  ajul_coaching_add_actions (coaching, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (coaching, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

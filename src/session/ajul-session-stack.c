/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-session-stack.h"

#include <glib/gi18n.h>

struct _AjulSessionStack {
  GObject parent_instance;

  GQueue sessions; /* the top one first */
  AjulSession *below;
  gboolean asks;
  AjulSession *coming; /* what is to be shown after the answer */

  AjulCatalogue *catalogue;
  AjulProgress *progress;
  GHashTable *ratings; /* by profile */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (AjulSessionStack, ajul_session_stack, G_TYPE_OBJECT)

enum { PROP_TOP = 1, PROP_BELOW, PROP_COMPANY, N_PROPS };
enum { SIGNAL_ASK, SIGNAL_NEXT, SIGNAL_NEWS, SIGNAL_PROBLEM, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
ajul_session_stack_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AjulSessionStack *self = AJUL_SESSION_STACK (object);

  if (id == PROP_COMPANY)
    g_value_set_object (value, ajul_session_stack_get_company (self));
  else
    g_value_set_object (value, id == PROP_TOP ? ajul_session_stack_get_top (self) : self->below);
}

static void
ajul_session_stack_dispose (GObject *object)
{
  AjulSessionStack *self = AJUL_SESSION_STACK (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->coming);
  self->below = NULL;

  while (self->sessions.length > 0) {
    g_autoptr (GObject) session = g_queue_pop_head (&self->sessions);

    g_signal_handlers_disconnect_by_data (session, self);
    g_object_run_dispose (session);
  }

  g_hash_table_remove_all (self->ratings);
  g_clear_object (&self->catalogue);

  G_OBJECT_CLASS (ajul_session_stack_parent_class)->dispose (object);
}

static void
ajul_session_stack_finalize (GObject *object)
{
  AjulSessionStack *self = AJUL_SESSION_STACK (object);

  g_object_unref (self->progress);
  g_hash_table_unref (self->ratings);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (ajul_session_stack_parent_class)->finalize (object);
}

static void
ajul_session_stack_class_init (AjulSessionStackClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = ajul_session_stack_get_property;
  object_class->dispose = ajul_session_stack_dispose;
  object_class->finalize = ajul_session_stack_finalize;

  properties[PROP_TOP] = g_param_spec_object ("top", NULL, NULL, AJUL_TYPE_SESSION, flags);
  properties[PROP_BELOW] = g_param_spec_object ("below", NULL, NULL, AJUL_TYPE_SESSION, flags);
  properties[PROP_COMPANY] = g_param_spec_object ("company", NULL, NULL, AJUL_TYPE_COMPANY, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_ASK] = g_signal_new ("ask", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, AJUL_TYPE_SESSION);
  signals[SIGNAL_NEXT] = g_signal_new ("next", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, AJUL_TYPE_SESSION);
  signals[SIGNAL_NEWS] = g_signal_new ("news", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ajul_session_stack_init (AjulSessionStack *self)
{
  self->cancellable = g_cancellable_new ();
  self->ratings = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  ajul_session_stack_set_user (self, &(AjulUser){ AJUL_FIRST_USER, (char *) "" });
}

AjulSessionStack *
ajul_session_stack_new (AjulCatalogue *catalogue)
{
  AjulSessionStack *self = g_object_new (AJUL_TYPE_SESSION_STACK, NULL);

  g_set_object (&self->catalogue, catalogue);

  return self;
}

AjulSession *
ajul_session_stack_get_top (AjulSessionStack *self)
{
  return g_queue_peek_head (&self->sessions);
}

AjulSession *
ajul_session_stack_get_below (AjulSessionStack *self)
{
  return self->below;
}

AjulCompany *
ajul_session_stack_get_company (AjulSessionStack *self)
{
  for (GList *l = self->sessions.head; l != NULL; l = l->next) {
    if (ajul_session_get_company (l->data) != NULL)
      return ajul_session_get_company (l->data);
  }

  return NULL;
}

AjulCatalogue *
ajul_session_stack_get_catalogue (AjulSessionStack *self)
{
  return self->catalogue;
}

GCancellable *
ajul_session_stack_get_cancellable (AjulSessionStack *self)
{
  return self->cancellable;
}

static void
news_cb (AjulSessionStack *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_NEWS], 0, text);
}

static void
counted_cb (AjulSessionStack *self, const AjulRatedGame *game)
{
  g_autofree char *text =
    g_strdup_printf (_("Your rating goes from %d to %d"), game->before, game->after);

  news_cb (self, text);
}

static void
rating_problem_cb (AjulSessionStack *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, _("Problem With Your Rating"), text);
}

AjulRating *
ajul_session_stack_get_rating_of (AjulSessionStack *self, int user)
{
  AjulRating *rating = g_hash_table_lookup (self->ratings, GINT_TO_POINTER (user));

  if (rating == NULL) {
    rating = ajul_rating_new (user);
    g_hash_table_insert (self->ratings, GINT_TO_POINTER (user), rating);
    g_signal_connect_object (rating, "counted", G_CALLBACK (counted_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (rating, "problem", G_CALLBACK (rating_problem_cb), self,
                             G_CONNECT_SWAPPED);
  }

  return rating;
}

AjulRating *
ajul_session_stack_get_rating (AjulSessionStack *self)
{
  return ajul_session_stack_get_rating_of (self, ajul_session_stack_get_user (self)->id);
}

static void
progress_problem_cb (AjulSessionStack *self, const char *text)
{
  if (!g_cancellable_is_cancelled (self->cancellable))
    g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, _("Problem With Your Progress"), text);
}

void
ajul_session_stack_set_user (AjulSessionStack *self, const AjulUser *user)
{
  g_autoptr (AjulProgress) progress = ajul_progress_new (user);

  g_set_object (&self->progress, progress);
  g_signal_connect_object (progress, "problem", G_CALLBACK (progress_problem_cb), self,
                           G_CONNECT_SWAPPED);
}

const AjulUser *
ajul_session_stack_get_user (AjulSessionStack *self)
{
  return ajul_progress_get_user (self->progress);
}

AjulProgress *
ajul_session_stack_get_progress (AjulSessionStack *self)
{
  return self->progress;
}

/* One that ends stays so, to be gone back to. Of two, it is the one that calls. */
static void
find_below (AjulSessionStack *self)
{
  AjulSession *before = g_steal_pointer (&self->below);

  for (GList *l = self->sessions.tail; l != self->sessions.head; l = l->prev) {
    if (self->below == NULL ? l->data == before || ajul_session_has (l->data, AJUL_LIVE)
                            : ajul_session_has (l->data, AJUL_CALLING))
      self->below = l->data;
  }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BELOW]);
}

static gboolean
must_end (AjulSessionStack *self, AjulSession *old, AjulSession *coming)
{
  AjulRole role = AJUL_SESSION_GET_CLASS (old)->role;
  AjulRole new_role;

  if (coming == NULL)
    return old == ajul_session_stack_get_top (self) && role != AJUL_ROLE_GAME;

  /* Nothing would lead back to a visit that has ended, from a game on top of it. */
  new_role = AJUL_SESSION_GET_CLASS (coming)->role;
  return old != coming
         && (role == new_role || role == AJUL_ROLE_ASIDE
             || (new_role == AJUL_ROLE_GAME && !ajul_session_has (old, AJUL_LIVE)));
}

static void
next_cb (AjulSessionStack *self, AjulSession *old)
{
  g_signal_emit (self, signals[SIGNAL_NEXT], 0, old);
}

static void
take_in (AjulSessionStack *self, AjulSession *session)
{
  g_object_ref (session);
  ajul_keeper_set_user (ajul_session_get_keeper (session), ajul_session_stack_get_user (self));
  g_signal_connect_swapped (session, "news", G_CALLBACK (news_cb), self);
  g_signal_connect_swapped (session, "next", G_CALLBACK (next_cb), self);
  g_signal_connect_swapped (session, "notify::live", G_CALLBACK (find_below), self);
  g_signal_connect_swapped (session, "notify::calling", G_CALLBACK (find_below), self);
}

static void
let_go (AjulSessionStack *self, AjulSession *session)
{
  if (ajul_keeper_get_user (ajul_session_get_keeper (session))
      == ajul_session_stack_get_user (self)->id)
    ajul_session_leave (session);
  else
    g_object_run_dispose (G_OBJECT (session));
}

static void
change (AjulSessionStack *self, AjulSession *coming)
{
  g_autolist (AjulSession) ended = NULL;

  for (GList *l = self->sessions.head; l != NULL; l = l->next) {
    if (must_end (self, l->data, coming))
      ended = g_list_prepend (ended, l->data);
  }

  for (GList *l = ended; l != NULL; l = l->next)
    g_queue_remove (&self->sessions, l->data);

  if (coming != NULL && !g_queue_remove (&self->sessions, coming))
    take_in (self, coming);
  if (coming != NULL)
    g_queue_push_head (&self->sessions, coming);

  for (GList *l = self->sessions.tail; l != NULL; l = l->prev)
    ajul_session_set_covered (l->data, l != self->sessions.head);

  /* The views let go first. */
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOP]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPANY]);
  find_below (self);
  for (GList *l = ended; l != NULL; l = l->next)
    let_go (self, l->data);
}

static gboolean
would_lose (AjulSession *session)
{
  return ajul_keeper_would_lose (ajul_session_get_keeper (session));
}

void
ajul_session_stack_show (AjulSessionStack *self, AjulSession *session)
{
  g_autoptr (AjulSession) coming = session;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  for (GList *l = self->sessions.head; l != NULL; l = l->next) {
    if (must_end (self, l->data, coming) && would_lose (l->data)) {
      gboolean has_asked = self->asks;

      self->asks = TRUE;
      g_set_object (&self->coming, coming);
      if (!has_asked)
        g_signal_emit (self, signals[SIGNAL_ASK], 0, l->data);
      return;
    }
  }

  change (self, coming);
}

void
ajul_session_stack_answer (AjulSessionStack *self, gboolean go_on)
{
  g_autoptr (AjulSession) coming = g_steal_pointer (&self->coming);

  self->asks = FALSE;
  if (go_on && !g_cancellable_is_cancelled (self->cancellable))
    change (self, coming);
}

void
ajul_session_stack_go_on (AjulSessionStack *self, AjulSession *old)
{
  AjulSession *next = ajul_session_get_next (old);
  GList *place = g_queue_find (&self->sessions, old);

  if (place == self->sessions.head || would_lose (old)) {
    ajul_session_stack_show (self, g_object_ref (next));
    return;
  }

  take_in (self, next);
  place->data = next;
  ajul_session_start (next);
  find_below (self);
  let_go (self, old);
  g_object_unref (old);
}

AjulSession *
ajul_session_stack_find_unsaved (AjulSessionStack *self)
{
  for (GList *l = self->sessions.head; l != NULL; l = l->next) {
    if (would_lose (l->data))
      return l->data;
  }

  return NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/ajul-session.h"

typedef struct {
  char *title;
  AjulRuntime *runtime;
  AjulPlayback *playback;
  AjulSeating *seating;
  AjulKeeper *keeper;
  AjulCompany *company;
  AjulSession *next;
  GCancellable *cancellable;

  AjulTraits granted;
  AjulTraits traits;
  AjulSeatState presence[RULES_MAX_SEATS];
  gboolean started;
  gboolean waits;        /* it has paused the runtime, as it is not shown */
  gboolean stays_paused; /* once it waits no more */
} AjulSessionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AjulSession, ajul_session, G_TYPE_OBJECT)

/* In the order of their bits. */
static const char *const trait_names[] = {
  "can-branch",  "can-help",   "can-pause", "can-resign", "can-hand-over",
  "can-rematch", "has-result", "live",      "can-hint",   "can-review",
  "can-play-on", "can-return", "paused",    "calling",    "finished",
};

enum { PROP_TITLE = 1, PROP_FIRST_TRAIT, N_PROPS = PROP_FIRST_TRAIT + G_N_ELEMENTS (trait_names) };
enum { SIGNAL_SETTLED, SIGNAL_PRESENCE, SIGNAL_NEWS, SIGNAL_NEXT, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static AjulSessionPrivate *
get_private (gpointer self)
{
  return ajul_session_get_instance_private (self);
}

static gboolean
has_move (const AjulNode *node)
{
  while (node != NULL && node->snapshot->event.kind != AJUL_EVENT_MOVE)
    node = node->parent;

  return node != NULL;
}

static gboolean
awaits_play_on (AjulSession *self, gboolean can_branch)
{
  AjulCursor *cursor = ajul_session_get_cursor (self);
  const AjulSnapshot *shown = ajul_session_get_node (self)->snapshot;

  if (!can_branch && ajul_cursor_get_looking_back (cursor))
    return TRUE;

  return ajul_cursor_get_browsing (cursor) && !ajul_snapshot_is_finished (shown)
         && !ajul_runtime_seat_is_human (get_private (self)->runtime,
                                         ajul_snapshot_get_seat_to_move (shown));
}

static AjulTraits
find_traits (AjulSession *self)
{
  AjulSessionPrivate *priv = get_private (self);
  AjulNode *present = ajul_session_get_record (self)->current;
  AjulNode *shown = ajul_session_get_node (self);
  AjulTraits traits = priv->granted;

  if (ajul_node_line_is_finished (present))
    traits |= AJUL_CAN_HELP | (ajul_runtime_is_guest (priv->runtime) ? 0 : AJUL_CAN_BRANCH);
  if (ajul_snapshot_is_finished (present->snapshot))
    traits |= AJUL_FINISHED;
  if (awaits_play_on (self, traits & AJUL_CAN_BRANCH))
    traits |= AJUL_CAN_PLAY_ON;
  if (AJUL_SESSION_GET_CLASS (self)->role == AJUL_ROLE_ASIDE)
    traits |= AJUL_CAN_RETURN;

  if ((traits & AJUL_CAN_PAUSE) && ajul_runtime_get_paused (priv->runtime))
    traits |= AJUL_PAUSED;
  else if ((traits & AJUL_FINISHED) || ((traits & AJUL_CAN_PLAY_ON) && shown == present))
    traits &= ~AJUL_CAN_PAUSE;

  if ((traits & AJUL_FINISHED) || ajul_session_get_resigners (self) == 0)
    traits &= ~AJUL_CAN_RESIGN;
  if (ajul_snapshot_is_finished (shown->snapshot))
    traits &= ~AJUL_CAN_HAND_OVER;

  if ((traits & AJUL_CAN_HELP)
      && ajul_cursor_get_input_seat (ajul_session_get_cursor (self)) != RULES_NO_SEAT)
    traits |= AJUL_CAN_HINT;
  if ((traits & AJUL_CAN_HELP) && has_move (ajul_node_get_end (shown)))
    traits |= AJUL_CAN_REVIEW;
  if ((traits & AJUL_LIVE) && ajul_runtime_get_input_seat (priv->runtime) != RULES_NO_SEAT)
    traits |= AJUL_CALLING;

  return traits;
}

static void
update (AjulSession *self)
{
  AjulSessionPrivate *priv = get_private (self);
  guint changed;

  if (g_cancellable_is_cancelled (priv->cancellable))
    return;

  changed = priv->traits ^ find_traits (self);
  priv->traits ^= changed;

  g_object_freeze_notify (G_OBJECT (self));
  for (guint bit = 0; bit < G_N_ELEMENTS (trait_names); bit++) {
    if (changed & 1U << bit)
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FIRST_TRAIT + bit]);
  }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
pack_cb (AjulSession *self, const AjulPack *pack)
{
  if (pack->actions->kind == AJUL_ACTION_TURN_END
      && pack->snapshot == ajul_session_get_node (self)->snapshot)
    g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

static void
trouble_cb (AjulSession *self, int seat)
{
  AjulSessionPrivate *priv = get_private (self);

  g_object_set (ajul_playback_get_seat (priv->playback, seat), "stuck",
                ajul_seating_get_trouble (priv->seating, seat) != NULL, NULL);
}

static void
ajul_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TITLE)
    g_value_set_string (value, get_private (object)->title);
  else
    g_value_set_boolean (value, get_private (object)->traits >> (id - PROP_FIRST_TRAIT) & 1);
}

static void
ajul_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (object)->title = g_value_dup_string (value);
}

/* Whoever else holds its parts, they stop now. */
static void
ajul_session_dispose (GObject *object)
{
  AjulSessionPrivate *priv = get_private (object);

  if (!g_cancellable_is_cancelled (priv->cancellable)) {
    g_cancellable_cancel (priv->cancellable);
    ajul_runtime_note_time (priv->runtime);
    g_object_run_dispose (G_OBJECT (priv->keeper));
    g_object_run_dispose (G_OBJECT (priv->playback));
    g_object_run_dispose (G_OBJECT (priv->runtime));
  }

  g_clear_object (&priv->next);

  G_OBJECT_CLASS (ajul_session_parent_class)->dispose (object);
}

static void
ajul_session_finalize (GObject *object)
{
  AjulSessionPrivate *priv = get_private (object);

  g_clear_object (&priv->company);
  g_object_unref (priv->keeper);
  g_object_unref (priv->seating);
  g_object_unref (priv->playback);
  g_object_unref (priv->runtime);
  g_object_unref (priv->cancellable);
  g_free (priv->title);

  G_OBJECT_CLASS (ajul_session_parent_class)->finalize (object);
}

static void
ajul_session_class_init (AjulSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_session_get_property;
  object_class->set_property = ajul_session_set_property;
  object_class->dispose = ajul_session_dispose;
  object_class->finalize = ajul_session_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL,
                                                flags | G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY);
  for (guint bit = 0; bit < G_N_ELEMENTS (trait_names); bit++)
    properties[PROP_FIRST_TRAIT + bit] =
      g_param_spec_boolean (trait_names[bit], NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_SETTLED] =
    g_signal_new ("settled", AJUL_TYPE_SESSION, G_SIGNAL_RUN_FIRST,
                  G_STRUCT_OFFSET (AjulSessionClass, settled), NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PRESENCE] = g_signal_new ("presence", AJUL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NEWS] = g_signal_new ("news", AJUL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_NEXT] = g_signal_new ("next", AJUL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
}

static void
ajul_session_init (AjulSession *self)
{
  get_private (self)->cancellable = g_cancellable_new ();
}

static void
follow (AjulSession *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
ajul_session_set_up (AjulSession *self, AjulRuntime *runtime, AjulCatalogue *catalogue)
{
  AjulSessionPrivate *priv = get_private (self);

  priv->runtime = runtime;
  priv->seating = ajul_seating_new (runtime, catalogue);
  priv->playback = ajul_playback_new (runtime);
  priv->keeper = ajul_keeper_new (runtime);
  ajul_session_set_covered (self, TRUE);

  g_object_bind_property (self, "can-branch", ajul_session_get_cursor (self), "can-branch",
                          G_BINDING_DEFAULT);
  follow (self, runtime, "notify");
  follow (self, runtime, "seat-changed");
  follow (self, ajul_runtime_get_game (runtime), "notify::snapshot");
  follow (self, ajul_session_get_cursor (self), "notify");
  follow (self, ajul_playback_get_game (priv->playback), "notify::snapshot");
  g_signal_connect_object (priv->playback, "pack", G_CALLBACK (pack_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (priv->seating, "trouble", G_CALLBACK (trouble_cb), self,
                           G_CONNECT_SWAPPED);

  for (int seat = 0; seat < ajul_record_get_n_seats (ajul_session_get_record (self)); seat++)
    trouble_cb (self, seat);
  update (self);
}

void
ajul_session_grant (AjulSession *self, AjulTraits traits)
{
  get_private (self)->granted = traits;
  update (self);
}

gboolean
ajul_session_has (AjulSession *self, AjulTraits trait)
{
  return (get_private (self)->traits & trait) != 0;
}

const char *
ajul_session_get_title (AjulSession *self)
{
  return get_private (self)->title;
}

AjulRuntime *
ajul_session_get_runtime (AjulSession *self)
{
  return get_private (self)->runtime;
}

AjulPlayback *
ajul_session_get_playback (AjulSession *self)
{
  return get_private (self)->playback;
}

AjulCursor *
ajul_session_get_cursor (AjulSession *self)
{
  return ajul_playback_get_cursor (get_private (self)->playback);
}

AjulSeating *
ajul_session_get_seating (AjulSession *self)
{
  return get_private (self)->seating;
}

AjulKeeper *
ajul_session_get_keeper (AjulSession *self)
{
  return get_private (self)->keeper;
}

AjulCompany *
ajul_session_get_company (AjulSession *self)
{
  return get_private (self)->company;
}

void
ajul_session_set_company (AjulSession *self, AjulCompany *company)
{
  AjulSessionPrivate *priv = get_private (self);

  g_set_object (&priv->company, company);
  ajul_company_set_game (company, ajul_runtime_get_game (priv->runtime));
}

AjulSession *
ajul_session_get_next (AjulSession *self)
{
  return get_private (self)->next;
}

void
ajul_session_set_next (AjulSession *self, AjulSession *next)
{
  g_autoptr (AjulSession) taken = next;

  g_set_object (&get_private (self)->next, taken);
  g_signal_emit (self, signals[SIGNAL_NEXT], 0);
}

GCancellable *
ajul_session_get_cancellable (AjulSession *self)
{
  return get_private (self)->cancellable;
}

const AjulRecord *
ajul_session_get_record (AjulSession *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (get_private (self)->runtime));
}

AjulNode *
ajul_session_get_node (AjulSession *self)
{
  return ajul_game_get_node (ajul_playback_get_game (get_private (self)->playback));
}

gpointer
ajul_session_find_part (AjulSession *self, GType type)
{
  AjulSessionPrivate *priv = get_private (self);
  gpointer parts[] = { self,
                       priv->runtime,
                       priv->playback,
                       priv->seating,
                       priv->keeper,
                       priv->company,
                       ajul_session_get_cursor (self),
                       ajul_playback_get_game (priv->playback) };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (G_TYPE_CHECK_INSTANCE_TYPE (parts[i], type))
      return parts[i];
  }

  return NULL;
}

AjulRecord *
ajul_session_export (AjulSession *self)
{
  AjulRecord view;
  AjulRecord *copy;

  ajul_runtime_note_time (get_private (self)->runtime);
  view = *ajul_session_get_record (self);
  view.has_seed &= ajul_session_has (self, AJUL_CAN_HELP);
  if (ajul_session_has (self, AJUL_CAN_BRANCH))
    view.current = ajul_session_get_node (self);

  copy = ajul_record_copy (&view);
  ajul_record_set_owner (copy, NULL);

  return copy;
}

/* Whoever may replace the computer players may also resign for them, but never for a guest. */
guint
ajul_session_get_resigners (AjulSession *self)
{
  AjulSessionPrivate *priv = get_private (self);
  guint seats = ajul_seating_get_people (priv->seating);

  if (priv->granted & AJUL_CAN_HAND_OVER)
    seats |= ajul_seating_get_computers (priv->seating);

  return seats & ~(guint) ajul_session_get_record (self)->current->snapshot->resigned;
}

void
ajul_session_resign (AjulSession *self, int seat)
{
  ajul_cursor_look_at (ajul_session_get_cursor (self), ajul_session_get_record (self)->current);
  ajul_runtime_resign (get_private (self)->runtime, seat);
}

static gboolean
is_empty (AjulSeatState state)
{
  return state == AJUL_SEAT_AWAY || state == AJUL_SEAT_OPEN;
}

gboolean
ajul_session_needs_player (AjulSession *self, int seat)
{
  AjulSessionPrivate *priv = get_private (self);

  return ajul_seating_get_trouble (priv->seating, seat) != NULL
         || (is_empty (priv->presence[seat]) && !ajul_runtime_is_guest (priv->runtime));
}

AjulSeatState
ajul_session_get_presence (AjulSession *self, int seat)
{
  return get_private (self)->presence[seat];
}

void
ajul_session_set_presence (AjulSession *self, int seat, AjulSeatState state)
{
  AjulSessionPrivate *priv = get_private (self);

  if (state == priv->presence[seat])
    return;

  priv->presence[seat] = state;
  g_object_set (ajul_playback_get_seat (priv->playback, seat), "away", is_empty (state), NULL);
  g_signal_emit (self, signals[SIGNAL_PRESENCE], 0);
}

void
ajul_session_set_paused (AjulSession *self, gboolean paused)
{
  AjulSessionPrivate *priv = get_private (self);

  priv->stays_paused = paused;
  ajul_runtime_set_paused (priv->runtime, paused || priv->waits);
}

/* A host that cannot ask keeps the clock all the same. */
void
ajul_session_ask_pause (AjulSession *self, gboolean paused)
{
  AjulSessionPrivate *priv = get_private (self);
  AjulWish wish = paused ? AJUL_WISH_PAUSE : AJUL_WISH_RESUME;

  if (ajul_runtime_is_guest (priv->runtime)
      || (priv->company != NULL && ajul_company_offers (priv->company, wish)))
    ajul_company_ask (priv->company, wish);
  else
    ajul_session_set_paused (self, paused);
}

void
ajul_session_start (AjulSession *self)
{
  AjulSessionClass *klass = AJUL_SESSION_GET_CLASS (self);
  AjulSessionPrivate *priv = get_private (self);

  if (priv->started)
    return;

  priv->started = TRUE;
  if (klass->start != NULL)
    klass->start (self);
  ajul_keeper_start (priv->keeper, klass->role == AJUL_ROLE_GAME);
}

gboolean
ajul_session_has_started (AjulSession *self)
{
  return get_private (self)->started;
}

void
ajul_session_set_covered (AjulSession *self, gboolean covered)
{
  AjulSessionPrivate *priv = get_private (self);
  AjulCursor *cursor = ajul_session_get_cursor (self);

  if (!covered)
    ajul_session_start (self);
  if (ajul_session_has (self, AJUL_LIVE))
    ajul_cursor_look_at (cursor, ajul_session_get_record (self)->current);

  /* A guest's runtime is paused by its host alone. */
  if (!ajul_runtime_is_guest (priv->runtime)) {
    priv->waits = covered && !ajul_session_has (self, AJUL_LIVE);
    ajul_session_set_paused (self, priv->stays_paused);
  }
}

void
ajul_session_leave (AjulSession *self)
{
  AjulSessionPrivate *priv = get_private (self);

  if (AJUL_SESSION_GET_CLASS (self)->leave != NULL)
    AJUL_SESSION_GET_CLASS (self)->leave (self);

  ajul_runtime_note_time (priv->runtime);
  ajul_keeper_retire (priv->keeper);
  g_object_run_dispose (G_OBJECT (self));
}

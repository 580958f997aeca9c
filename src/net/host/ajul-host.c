/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-host.h"

#include "net/host/ajul-door.h"
#include "net/host/ajul-host-feed.h"
#include "net/host/ajul-remote-seat.h"

struct _AjulHost {
  AjulActor parent_instance;

  AjulRuntime *runtime;
  AjulHostKeys *keys;
  AjulDoor *door;
  AjulAdvert *advert;
  GListStore *knocks;
  AjulFeed *feed;
  GPtrArray *visitors;
  AjulEnding endings[RULES_MAX_SEATS]; /* of the latest guests */
  AjulLink *replaced[RULES_MAX_SEATS]; /* still saying so; one at most, to bound the sockets */
};

G_DEFINE_FINAL_TYPE (AjulHost, ajul_host, AJUL_TYPE_ACTOR)

static guint changed_signal;
static guint heard_signal;

static void
emit_changed (gpointer data)
{
  AjulHost *self = data;

  ajul_feed_queue_seats (self->feed);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_present (AjulHost *self, int seat)
{
  return ajul_feed_get_guest (self->feed, seat) != NULL;
}

static const AjulVisitor *
get_guest (AjulHost *self, int seat)
{
  return ajul_visitors_find (self->visitors, ajul_feed_get_guest (self->feed, seat));
}

static const AjulRecord *
get_record (AjulHost *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

static void
describe_seat (gpointer owner, int seat, AjulSeatReport *report)
{
  AjulHost *self = owner;

  report->state = ajul_host_get_seat_state (self, seat);
  if (is_present (self, seat) && !ajul_host_has_ended (self))
    report->name = get_guest (self, seat)->name;
}

/* NULL for a spectator, and for a stand-in who played to the end. */
static AjulRemoteSeat *
get_remote_seat (AjulHost *self, int seat)
{
  AjulActor *actor = seat != RULES_NO_SEAT && self->runtime != NULL
                       ? ajul_runtime_get_seat (self->runtime, seat)
                       : NULL;

  return AJUL_IS_REMOTE_SEAT (actor) ? AJUL_REMOTE_SEAT (actor) : NULL;
}

static void
reserve_seat (AjulHost *self, int seat, const char *name)
{
  g_autoptr (AjulRemoteSeat) remote = get_remote_seat (self, seat);
  g_autofree char *kept = g_strdup (name);

  remote = remote != NULL ? g_object_ref (remote) : ajul_remote_seat_new ();
  ajul_remote_seat_set_present (remote, is_present (self, seat));
  if (is_present (self, seat))
    ajul_remote_seat_set_ending (remote, self->endings[seat]);
  ajul_runtime_set_seat (self->runtime, seat, AJUL_ACTOR (remote), kept, NULL);
}

static void
seat_guest (AjulHost *self, int seat)
{
  reserve_seat (self, seat, ajul_name_get_text (&get_guest (self, seat)->name));
}

/* A stand-in may have been chosen while the guest was coming back. */
static void
seat_changed_cb (AjulHost *self, int seat)
{
  if (is_present (self, seat) && !ajul_host_has_ended (self)
      && get_remote_seat (self, seat) == NULL)
    seat_guest (self, seat);
  emit_changed (self);
}

static void
expect_visitors (AjulHost *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (self->keys->taken & 1U << seat)
      ajul_feed_expect (self->feed, seat, TRUE);
  }

  /* Spectators leave no trace, but a game that had guests may have had them too. */
  if (self->keys->taken != 0)
    ajul_feed_expect (self->feed, RULES_NO_SEAT, TRUE);
}

static void
remove_visitor (AjulHost *self, AjulLink *link)
{
  AjulRemoteSeat *remote = get_remote_seat (self, ajul_feed_get_seat (self->feed, link));

  ajul_feed_remove (self->feed, link);
  g_ptr_array_remove (self->visitors, ajul_visitors_find (self->visitors, link));
  ajul_link_clear (&link, self);
  if (remote != NULL)
    ajul_remote_seat_set_present (remote, FALSE);
}

static void
part (AjulHost *unowned, AjulLink *link)
{
  g_autoptr (AjulHost) self = g_object_ref (unowned);

  remove_visitor (self, link);
  ajul_feed_check_delivered (self->feed);
  emit_changed (self);
}

static void
drop_out (AjulLink *link, const GError *error, AjulHost *self)
{
  ajul_feed_expect (self->feed, ajul_feed_get_seat (self->feed, link), TRUE);
  part (self, link);
}

/* Whether the message was one that the game waited for. Any other changes nothing. */
static gboolean
take_request (AjulHost *self, int seat, const AjulGuestMessage *message)
{
  const AjulNode *node = ajul_feed_get_node (self->feed);
  AjulRemoteSeat *remote = get_remote_seat (self, seat);
  AjulEvent move = { AJUL_EVENT_MOVE, seat, message->move };

  if (remote == NULL || ajul_host_has_ended (self))
    return FALSE;

  if (message->kind == AJUL_GUEST_RESIGN && message->seat == seat)
    ajul_runtime_resign (self->runtime, seat);

  if (message->kind == AJUL_GUEST_END && !(node->snapshot->resigned >> seat & 1))
    ajul_runtime_end (self->runtime);

  if (message->kind == AJUL_GUEST_RESIGN || message->kind == AJUL_GUEST_END
      || message->step != node->depth)
    return FALSE;
  if (message->kind == AJUL_GUEST_SHOWN)
    return ajul_remote_seat_set_shown (remote, node->snapshot);

  return message->seat == seat && ajul_snapshot_allows (node->snapshot, &move)
         && ajul_remote_seat_play (remote, node->snapshot, message->move);
}

static void
hear (AjulHost *self, AjulVisitor *visitor, GBytes *bytes)
{
  AjulCompanyMessage message;

  if (!ajul_visitor_read (visitor, &message, bytes))
    return;

  if (message.kind == AJUL_COMPANY_ATTEND)
    emit_changed (self);
  else
    g_signal_emit (self, heard_signal, 0, visitor, &message);
}

static void
message_cb (AjulLink *link, GBytes *bytes, AjulHost *self)
{
  AjulGuestMessage message;

  if (!ajul_guest_message_read (&message, bytes)) {
    drop_out (link, NULL, self);
    return;
  }

  switch (message.kind) {
  case AJUL_GUEST_MOVE:
  case AJUL_GUEST_RESIGN:
  case AJUL_GUEST_SHOWN:
  case AJUL_GUEST_END:
    if (take_request (self, ajul_feed_get_seat (self->feed, link), &message))
      ajul_link_excuse (link);
    break;
  case AJUL_GUEST_DONE:
    part (self, link);
    break;
  case AJUL_GUEST_HELLO:
  case AJUL_GUEST_KNOCK:
  case AJUL_GUEST_NONCE:
    drop_out (link, NULL, self);
    break;
  default:
    hear (self, ajul_visitors_find (self->visitors, link), bytes);
  }
}

static int
find_seat (AjulHost *self, const AjulGuestMessage *hello)
{
  guint open = !ajul_host_has_ended (self) ? self->keys->guests & ~self->keys->taken : 0;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if ((self->keys->taken & 1U << seat)
        && ajul_secret_equal (&self->keys->tokens[seat], &hello->token))
      return seat;
  }

  /* A guest whose runtime is set up for one seat cannot use another. */
  if (hello->seat != RULES_NO_SEAT)
    open &= 1U << hello->seat;

  return open != 0 ? g_bit_nth_lsf (open, -1) : RULES_NO_SEAT;
}

static void
unseat (AjulHost *self, int seat)
{
  AjulLink *link = ajul_feed_get_guest (self->feed, seat);

  ajul_feed_expect (self->feed, seat, FALSE);
  if (link == NULL)
    return;

  if (self->replaced[seat] != NULL)
    ajul_link_close (self->replaced[seat]);
  g_set_object (&self->replaced[seat], link);
  ajul_link_refuse (link, AJUL_REFUSAL_REPLACED);
  remove_visitor (self, link);
}

static void
sit_down (AjulHost *self, int seat, const AjulGuestMessage *hello)
{
  /* The guest usually notices a broken connection before the host does. */
  unseat (self, seat);
  self->endings[seat] = hello->version == AJUL_WIRE_CLASSIC ? AJUL_ENDING_NEVER
                        : hello->is_computer                ? AJUL_ENDING_AT_ONCE
                                                            : AJUL_ENDING_ON_REQUEST;

  if (!(self->keys->taken & 1U << seat)) {
    self->keys->taken |= 1U << seat;
    self->keys->tokens[seat] = hello->token;
    ajul_host_keys_store (self->keys);
  }
}

/* So that the others do not offer what such a table cannot do. */
static void
tell_of_old_guests (AjulHost *self)
{
  gboolean has_one = FALSE;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    has_one |= self->endings[seat] == AJUL_ENDING_NEVER;

  if (has_one)
    ajul_visitors_tell (
      self->visitors, ajul_host_message_write (&(AjulHostMessage){ .kind = AJUL_HOST_OLD_GUEST }));
}

static GBytes *
write_game (AjulHost *self)
{
  return ajul_company_message_write (
    &(AjulCompanyMessage){ .kind = AJUL_COMPANY_GAME,
                           .number = (guint) self->keys->series.n_games + 1,
                           .stays = ajul_host_get_stays (self) });
}

static void
admit (gpointer owner, const AjulGuestMessage *hello, AjulCaller *caller)
{
  AjulHost *self = owner;
  int seat = hello->watch ? RULES_NO_SEAT : find_seat (self, hello);
  AjulLink *link;

  if (hello->version < ajul_wire_version_for (ajul_feed_get_node (self->feed)->snapshot)) {
    ajul_caller_refuse (caller, AJUL_REFUSAL_VERSION);
    return;
  }

  if (hello->watch ? ajul_host_get_n_spectators (self) == AJUL_MAX_SPECTATORS
                   : seat == RULES_NO_SEAT) {
    ajul_caller_refuse (caller, hello->watch ? AJUL_REFUSAL_CROWDED : AJUL_REFUSAL_NO_SEAT);
    return;
  }

  link = ajul_caller_steal_link (caller);
  g_signal_connect (link, "message", G_CALLBACK (message_cb), self);
  g_signal_connect (link, "closed", G_CALLBACK (drop_out), self);
  ajul_visitors_add (self->visitors, link, seat, hello, get_record (self));
  if (hello->version != AJUL_WIRE_CLASSIC)
    ajul_link_send (link, write_game (self));

  if (seat != RULES_NO_SEAT)
    sit_down (self, seat, hello);
  ajul_feed_add (self->feed, link, seat);
  tell_of_old_guests (self);

  if (seat != RULES_NO_SEAT && !ajul_host_has_ended (self))
    seat_guest (self, seat);
  emit_changed (self);
}

static void
shut_door (AjulHost *self)
{
  g_clear_object (&self->advert);
  g_clear_pointer (&self->door, ajul_door_free);
  ajul_feed_set_runtime (self->feed, NULL);
}

static void
hang_up (AjulHost *self)
{
  const GPtrArray *links = ajul_feed_get_links (self->feed);

  shut_door (self);
  while (links->len > 0)
    remove_visitor (self, links->pdata[0]);
}

/* This cannot wait its turn: a guest would see the game go on, and be told that it is paused. */
static void
paused_changed_cb (AjulHost *self)
{
  ajul_feed_send_seats (self->feed);
  emit_changed (self);
}

/* Those of the first version, and with @passers_too all who do not stay. */
static void
dismiss (AjulHost *self, gboolean passers_too, AjulRefusal refusal)
{
  for (guint i = self->visitors->len; i-- > 0;) {
    const AjulVisitor *visitor = self->visitors->pdata[i];

    if (passers_too ? !visitor->stays : visitor->version == AJUL_WIRE_CLASSIC) {
      ajul_link_refuse (visitor->link, refusal);
      remove_visitor (self, visitor->link);
    }
  }
}

static void
ajul_host_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulHost *self = AJUL_HOST (actor);

  if (runtime != self->runtime)
    return;

  if (message->kind == AJUL_MESSAGE_SNAPSHOT) {
    /* They are spectators: a game with such a guest never comes to need the later version. */
    if (!ajul_host_has_ended (self)
        && ajul_wire_version_for (ajul_game_get_snapshot (ajul_runtime_get_game (runtime)))
             != AJUL_WIRE_CLASSIC)
      dismiss (self, FALSE, AJUL_REFUSAL_VERSION);
    ajul_feed_follow (self->feed);
  } else if (message->kind == AJUL_MESSAGE_LEAVE) {
    /* The visitors stay until the owner says whether the game is closed or suspended. */
    g_signal_handlers_disconnect_by_data (runtime, self);
    self->runtime = NULL;
    shut_door (self);
    emit_changed (self);
  }
}

static void
ajul_host_finalize (GObject *object)
{
  AjulHost *self = AJUL_HOST (object);

  hang_up (self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_object (&self->replaced[seat]);
  ajul_host_keys_free (self->keys);
  g_object_unref (self->knocks);
  g_ptr_array_unref (self->visitors);
  ajul_feed_free (self->feed);

  G_OBJECT_CLASS (ajul_host_parent_class)->finalize (object);
}

static void
ajul_host_class_init (AjulHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_host_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_host_receive;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  heard_signal = g_signal_new ("heard", AJUL_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
ajul_host_init (AjulHost *self)
{
  self->knocks = g_list_store_new (AJUL_TYPE_CALLER);
  self->visitors = ajul_visitors_new ();
  self->feed = ajul_feed_new (describe_seat, emit_changed, self);
}

static void
enter (AjulHost *self, AjulRuntime *runtime)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (runtime));
  AjulHostKeys *keys = self->keys;

  self->runtime = runtime;
  keys->guests &= (1U << ajul_record_get_n_seats (record)) - 1;
  keys->taken &= keys->guests;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gboolean has_stand_in = (keys->taken & 1U << seat) && record->players[seat] != NULL;

    if (is_present (self, seat))
      seat_guest (self, seat);
    else if ((keys->guests & 1U << seat) && !has_stand_in)
      reserve_seat (self, seat, record->names[seat]);
  }

  ajul_runtime_add_spectator (runtime, AJUL_ACTOR (self));
  g_signal_connect_swapped (runtime, "seat-changed", G_CALLBACK (seat_changed_cb), self);
  g_signal_connect_swapped (runtime, "notify::paused", G_CALLBACK (paused_changed_cb), self);
}

static void
start_feed (AjulHost *self)
{
  ajul_feed_set_runtime (self->feed, self->runtime);
  ajul_feed_follow (self->feed);
  emit_changed (self);
}

AjulHost *
ajul_host_new (AjulRuntime *runtime, AjulHostKeys *keys)
{
  AjulHost *self = g_object_new (AJUL_TYPE_HOST, NULL);

  self->keys = keys;
  enter (self, runtime);

  return self;
}

void
ajul_host_begin_next (AjulHost *self, AjulRuntime *runtime)
{
  g_return_if_fail (ajul_host_is_open (self) && ajul_host_has_ended (self));

  self->keys->series = ajul_host_get_series (self);
  g_signal_handlers_disconnect_by_data (self->runtime, self);
  ajul_feed_reset (self->feed);
  dismiss (self, TRUE, AJUL_REFUSAL_CLOSED);

  enter (self, runtime);
  ajul_visitors_tell (self->visitors, write_game (self));
  start_feed (self);
}

void
ajul_host_set_stays (AjulHost *self, gboolean stays)
{
  ajul_feed_set_stays (self->feed, stays);
  ajul_visitors_tell (self->visitors, write_game (self));
  emit_changed (self);
}

gboolean
ajul_host_get_stays (AjulHost *self)
{
  return ajul_feed_get_stays (self->feed);
}

const GPtrArray *
ajul_host_get_visitors (AjulHost *self)
{
  return self->visitors;
}

AjulSeries
ajul_host_get_series (AjulHost *self)
{
  AjulSeries series = self->keys->series;

  if (ajul_host_has_ended (self))
    ajul_series_add (&series, ajul_feed_get_node (self->feed)->snapshot);

  return series;
}

static void
routes_changed_cb (AjulHost *self, AjulRoutes *routes)
{
  AjulRelayState relay = ajul_routes_get_relay_state (routes);

  ajul_feed_set_blocked (self->feed, relay != AJUL_RELAY_UNUSED && relay != AJUL_RELAY_WORKING);
}

gboolean
ajul_host_open (AjulHost *self, const char *title, GError **error)
{
  g_return_val_if_fail (self->runtime != NULL && self->door == NULL, FALSE);

  self->door = ajul_door_new (self->keys, ajul_wire_version_for (get_record (self)->root->snapshot),
                              self->knocks, admit, self, error);
  if (self->door == NULL)
    return FALSE;

  self->keys->port = ajul_routes_get_invitation (ajul_host_get_routes (self))->port;
  g_signal_connect_swapped (ajul_host_get_routes (self), "changed", G_CALLBACK (routes_changed_cb),
                            self);
  routes_changed_cb (self, ajul_host_get_routes (self));
  self->keys->suspended = FALSE;
  ajul_host_keys_store (self->keys);
  if (self->keys->listed && title != NULL) {
    self->advert = ajul_advert_new (title, self->keys->port);
    g_signal_connect_swapped (self->advert, "changed", G_CALLBACK (emit_changed), self);
  }

  expect_visitors (self);
  start_feed (self);

  return TRUE;
}

AjulListing
ajul_host_get_listing (AjulHost *self)
{
  return self->advert != NULL ? ajul_advert_get_listing (self->advert) : AJUL_LISTING_PENDING;
}

gboolean
ajul_host_is_open (AjulHost *self)
{
  return self->door != NULL;
}

void
ajul_host_suspend (AjulHost *self)
{
  hang_up (self);
  self->keys->suspended = TRUE;
  ajul_host_keys_store (self->keys);
}

static void
send_away (AjulHost *self)
{
  const GPtrArray *links = ajul_feed_get_links (self->feed);

  for (guint i = 0; i < links->len; i++)
    ajul_link_refuse (links->pdata[i], AJUL_REFUSAL_CLOSED);
}

void
ajul_host_adjourn (AjulHost *self)
{
  send_away (self);
  ajul_host_suspend (self);
}

void
ajul_host_close (AjulHost *self)
{
  send_away (self);
  hang_up (self);
  ajul_host_keys_delete (self->keys);
}

AjulHostKeys *
ajul_host_get_keys (AjulHost *self)
{
  return self->keys;
}

AjulRoutes *
ajul_host_get_routes (AjulHost *self)
{
  return self->door != NULL ? ajul_door_get_routes (self->door) : NULL;
}

char *
ajul_host_dup_invitation (AjulHost *self)
{
  g_return_val_if_fail (self->door != NULL, NULL);

  return ajul_invitation_to_string (ajul_routes_get_invitation (ajul_host_get_routes (self)));
}

GListModel *
ajul_host_get_knocks (AjulHost *self)
{
  return G_LIST_MODEL (self->knocks);
}

AjulSeatState
ajul_host_get_seat_state (AjulHost *self, int seat)
{
  if (self->runtime == NULL || !(self->keys->guests & 1U << seat))
    return AJUL_SEAT_AT_HOST;
  if (is_present (self, seat))
    return AJUL_SEAT_PRESENT;
  if (!AJUL_IS_REMOTE_SEAT (ajul_runtime_get_seat (self->runtime, seat)))
    return AJUL_SEAT_STAND_IN;

  return self->keys->taken & 1U << seat ? AJUL_SEAT_AWAY : AJUL_SEAT_OPEN;
}

guint
ajul_host_get_n_spectators (AjulHost *self)
{
  guint n = ajul_feed_get_links (self->feed)->len;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    n -= is_present (self, seat);

  return n;
}

gboolean
ajul_host_is_full (AjulHost *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (ajul_host_get_seat_state (self, seat) == AJUL_SEAT_OPEN)
      return FALSE;
  }

  return TRUE;
}

void
ajul_host_free_seat (AjulHost *self, int seat)
{
  g_return_if_fail (ajul_host_get_seat_state (self, seat) != AJUL_SEAT_AT_HOST);

  unseat (self, seat);
  self->keys->taken &= ~(1U << seat);
  ajul_host_keys_store (self->keys);
  reserve_seat (self, seat, NULL);
}

gboolean
ajul_host_has_ended (AjulHost *self)
{
  return ajul_feed_has_record (self->feed);
}

gboolean
ajul_host_is_finished (AjulHost *self)
{
  return ajul_feed_is_delivered (self->feed);
}

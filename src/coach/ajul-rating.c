/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-rating.h"

#include <unistd.h>

#include "base/ajul-work.h"

struct _AjulRating {
  GObject parent_instance;

  int user;
  GArray *games;
  char *problem; /* the one last told */
  /* Every AjulLedgerEntry so far. Each update enters them all, so a failed save loses nothing. */
  GArray *entries;
};

/* Reads the file, enters what it lacks and writes it. */
typedef struct {
  GArray *entries;
  gboolean has_news; /* the last entry is new */
  GArray *games;
  gboolean counted; /* the news has closed the last game */
  char *problem;
} Update;

typedef struct {
  AjulRating *rating;
  int seat; /* the person's */
  AjulLedgerEntry entry;
  gboolean entered;
} Watch;

enum {
  SIGNAL_CHANGED,
  SIGNAL_COUNTED,
  SIGNAL_PROBLEM,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (AjulRating, ajul_rating, G_TYPE_OBJECT)

static void
update_free (gpointer data)
{
  Update *update = data;

  g_array_unref (update->entries);
  g_array_unref (update->games);
  g_free (update->problem);
  g_free (update);
}

static gpointer
update_ledger (AjulJob *job, GError **error)
{
  Update *update = job->data;
  int user = AJUL_RATING (job->source)->user;
  int lock = ajul_ledger_lock ();
  gboolean may_save = ajul_ledger_load (user, update->games, &update->problem);
  gboolean any_entered = FALSE;
  gboolean entered = FALSE;

  for (guint i = 0; i < update->entries->len; i++) {
    entered =
      ajul_ledger_enter (update->games, &g_array_index (update->entries, AjulLedgerEntry, i));
    any_entered |= entered;
  }
  update->counted =
    update->has_news && entered && ajul_ledger_get_open_game (update->games) == NULL;

  if (any_entered && may_save)
    ajul_ledger_save (user, update->games, &update->problem);
  if (lock >= 0)
    close (lock);

  return NULL;
}

static void
updated_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  AjulRating *self = AJUL_RATING (source);
  Update *update = ajul_work_get_job (result)->data;
  gboolean is_told = g_strcmp0 (update->problem, self->problem) == 0;

  g_array_unref (self->games);
  self->games = g_array_ref (update->games);
  g_free (self->problem);
  self->problem = g_strdup (update->problem);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (update->counted)
    g_signal_emit (self, signals[SIGNAL_COUNTED], 0,
                   &g_array_index (update->games, AjulRatedGame, update->games->len - 1));
  if (update->problem != NULL && (!is_told || update->counted))
    g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, update->problem);
}

/* @news may be NULL. */
static void
start_update (AjulRating *self, const AjulLedgerEntry *news)
{
  Update *update = g_new0 (Update, 1);

  if (news != NULL)
    g_array_append_vals (self->entries, news, 1);

  update->entries = g_array_copy (self->entries);
  update->has_news = news != NULL;
  update->games = ajul_ledger_new ();
  ajul_work_queue ((AjulWork){ update_ledger, update_free }, self, update, NULL, updated_cb, NULL);
}

static void
ajul_rating_finalize (GObject *object)
{
  AjulRating *self = AJUL_RATING (object);

  g_array_unref (self->games);
  g_array_unref (self->entries);
  g_free (self->problem);

  G_OBJECT_CLASS (ajul_rating_parent_class)->finalize (object);
}

static void
ajul_rating_class_init (AjulRatingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_rating_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", AJUL_TYPE_RATING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_COUNTED] = g_signal_new ("counted", AJUL_TYPE_RATING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", AJUL_TYPE_RATING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ajul_rating_init (AjulRating *self)
{
  self->games = ajul_ledger_new ();
  self->entries = g_array_new (FALSE, FALSE, sizeof (AjulLedgerEntry));
}

AjulRating *
ajul_rating_new (int user)
{
  AjulRating *self = g_object_new (AJUL_TYPE_RATING, NULL);

  self->user = user;
  ajul_rating_reload (self);

  return self;
}

void
ajul_rating_reload (AjulRating *self)
{
  start_update (self, NULL);
}

int
ajul_rating_get_value (AjulRating *self)
{
  return ajul_ledger_get_rating (self->games);
}

const AjulRatedGame *
ajul_rating_get_open_game (AjulRating *self)
{
  return ajul_ledger_get_open_game (self->games);
}

const AjulRatedGame *
ajul_rating_get_history (AjulRating *self, guint *n_games)
{
  *n_games = self->games->len - (ajul_rating_get_open_game (self) != NULL);

  return (const AjulRatedGame *) self->games->data;
}

const AjulRatedGame *
ajul_rating_find_game (AjulRating *self, const AjulRecord *record)
{
  guint n_games;
  const AjulRatedGame *games = ajul_rating_get_history (self, &n_games);

  for (guint i = 0; record->rated && record->has_seed && i < n_games; i++) {
    if (games[i].seed == record->seed)
      return &games[i];
  }

  return NULL;
}

AjulRecord *
ajul_rating_create_game (int level, int n_seats, RulesSet rule_set, const char *name)
{
  RulesPosition position;
  AjulRecord *record;

  g_return_val_if_fail (n_seats >= RULES_MIN_SEATS && n_seats <= RULES_MAX_SEATS, NULL);

  rules_position_init (&position, n_seats, rule_set, g_random_int_range (0, n_seats));
  record = ajul_record_new (&position);
  record->rated = TRUE;
  record->date = g_date_time_new_now_local ();
  record->names[0] = g_strdup (name);
  for (int seat = 1; seat < n_seats; seat++)
    record->players[seat] = ajul_level_dup_player (level);

  return record;
}

static gboolean
has_played (const AjulNode *node, int seat)
{
  while (node != NULL && node->snapshot->event.seat != seat)
    node = node->parent;

  return node != NULL;
}

static void
read_outcome (const Watch *watch, const AjulRecord *record, AjulRatedGame *game)
{
  const AjulSnapshot *snapshot = record->current->snapshot;
  int rank = ajul_snapshot_get_rank (snapshot, watch->seat);
  int n_beaten = 0;
  int n_tied = 0;

  if (ajul_level_of_table (record->players, game->n_seats, watch->seat) != game->level) {
    game->outcome = AJUL_OUTCOME_ABANDONED;
    return;
  }

  /* The other seats may play on after a resignation, but the person is last. */
  if ((snapshot->resigned >> watch->seat & 1) != 0) {
    game->outcome = AJUL_OUTCOME_LOST;
    return;
  }

  if (!ajul_snapshot_is_finished (snapshot))
    return;

  for (int other = 0; other < game->n_seats; other++) {
    n_beaten += ajul_snapshot_get_rank (snapshot, other) > rank;
    n_tied += other != watch->seat && ajul_snapshot_get_rank (snapshot, other) == rank;
  }

  game->score = (n_beaten + n_tied / 2.0) / (game->n_seats - 1);
  if (rank > 1)
    game->outcome = AJUL_OUTCOME_LOST;
  else
    game->outcome = n_tied > 0 ? AJUL_OUTCOME_SHARED : AJUL_OUTCOME_WON;
}

static void
game_changed_cb (AjulGame *game, GParamSpec *pspec, Watch *watch)
{
  const AjulRecord *record = ajul_game_get_record (game);
  AjulRatedGame *state = &watch->entry.game;

  if (state->outcome != AJUL_OUTCOME_OPEN)
    return;

  read_outcome (watch, record, state);
  if (watch->entered ? state->outcome == AJUL_OUTCOME_OPEN
                     : !has_played (record->current, watch->seat))
    return;

  watch->entered = TRUE;
  state->time = g_get_real_time () / G_USEC_PER_SEC;
  start_update (watch->rating, &watch->entry);
}

static void
watch_free (gpointer data, GClosure *closure)
{
  g_free (data);
}

void
ajul_rating_watch (AjulRating *self, AjulGame *game, gboolean may_begin)
{
  const AjulRecord *record = ajul_game_get_record (game);
  const RulesPosition *start = &record->root->snapshot->position;
  AjulRatedGame state = { .seed = record->seed,
                          .n_seats = start->n_seats,
                          .rule_set = start->rule_set };
  GClosure *closure;
  Watch *watch;
  int seat = 0;

  while (seat < start->n_seats - 1 && record->players[seat] != NULL)
    seat++;

  state.level = ajul_level_of_table (record->players, start->n_seats, seat);
  if (!record->rated || state.level == 0)
    return;

  watch = g_new (Watch, 1);
  *watch = (Watch){
    self, seat, { state, may_begin && !has_played (ajul_node_get_end (record->current), seat) }
  };
  closure = g_cclosure_new (G_CALLBACK (game_changed_cb), watch, watch_free);
  g_object_watch_closure (G_OBJECT (self), closure);
  g_signal_connect_closure (game, "notify::record", closure, FALSE);

  /* The game may have ended just before a crash. */
  game_changed_cb (game, NULL, watch);
}

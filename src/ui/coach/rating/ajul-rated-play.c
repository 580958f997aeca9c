/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/rating/ajul-rated-play.h"

#include <glib/gi18n.h>

#include "coach/ajul-rating.h"
#include "ui/ajul-setup.h"
#include "ui/coach/ajul-start-dialog.h"
#include "ui/coach/rating/ajul-statistics-dialog.h"

#define IN_PLAY (AJUL_SHOW_SAVED | AJUL_SHOW_RESULT | AJUL_SHOW_RESIGN | AJUL_SHOW_PAUSE)
#define FINISHED (IN_PLAY | AJUL_SHOW_TIME_TRAVEL | AJUL_SHOW_HELP)

struct _AjulRatedPlay {
  GObject parent_instance;

  AjulCoaching *coaching;
  AjulWindow *window;
  AjulRating *rating; /* NULL until it is needed */
  gboolean is_asked;  /* for a new game, which waits for the rating to be read */
};

G_DEFINE_FINAL_TYPE (AjulRatedPlay, ajul_rated_play, G_TYPE_OBJECT)

static gboolean
is_finished (const AjulRecord *record)
{
  const AjulNode *node = record->root;

  while (node->first_child != NULL)
    node = node->first_child;

  return ajul_snapshot_is_finished (node->snapshot);
}

/* Takes @record. */
static void
play (AjulRatedPlay *self, AjulRecord *record)
{
  AjulShowFlags flags = is_finished (record) ? FINISHED : IN_PLAY;
  g_autoptr (AjulRuntime) runtime = ajul_window_create_table (self->window, record);

  ajul_rating_watch (self->rating, ajul_runtime_get_game (runtime));
  ajul_window_show_table (self->window, runtime, flags, _("Rated Game"));
}

static void
start_cb (AjulRatedPlay *self)
{
  GSettings *settings = ajul_window_get_settings (self->window);
  g_autoptr (AjulSetup) setup =
    ajul_setup_load (settings, ajul_window_get_catalogue (self->window), FALSE);
  const char *name = setup->names[0];

  play (self, ajul_rating_create_game (self->rating, g_settings_get_enum (settings, "rated-seats"),
                                       g_settings_get_enum (settings, "rated-wall"),
                                       name != NULL && *name != '\0' ? name : NULL));
}

static void
rating_changed_cb (AjulRatedPlay *self)
{
  const char *warning =
    _("Your last rated game is unfinished. It counts as lost once you move in a new one.");
  int rating = ajul_rating_get_value (self->rating);
  g_autofree char *text = NULL;
  AjulStartDialog *dialog;

  if (!self->is_asked)
    return;

  self->is_asked = FALSE;
  text = g_strdup_printf (_("Your rating is %d, so you will play against level %d. There is no undo and there are no hints."),
    rating, ajul_level_nearest (rating));
  dialog = ajul_start_dialog_new (self->window, _("Rated Game"), text);
  if (ajul_rating_get_open_game (self->rating) != NULL)
    ajul_start_dialog_set_warning (dialog, warning);

  ajul_start_dialog_add_format (dialog, "rated-seats", "rated-wall");
  g_signal_connect_object (dialog, "start", G_CALLBACK (start_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
counted_cb (AjulRatedPlay *self, const AjulRatedGame *game)
{
  g_autofree char *text =
    g_strdup_printf (_("Your rating goes from %d to %d"), game->before, game->after);

  ajul_window_toast (self->window, text);
}

static void
problem_cb (AjulRatedPlay *self, const char *text)
{
  ajul_window_show_error (self->window, _("Problem With Your Rating"), text);
}

/* Another window may have added to the file. */
static void
read_rating (AjulRatedPlay *self)
{
  if (self->rating != NULL) {
    ajul_rating_reload (self->rating);
    return;
  }

  self->rating = ajul_rating_new ();
  g_signal_connect_object (self->rating, "changed", G_CALLBACK (rating_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rating, "counted", G_CALLBACK (counted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rating, "problem", G_CALLBACK (problem_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
rated_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AJUL_RATED_PLAY (data)->is_asked = TRUE;
  read_rating (data);
}

static void
statistics_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulRatedPlay *self = data;

  read_rating (self);
  gtk_window_present (ajul_statistics_dialog_new (GTK_WINDOW (self->window), self->rating));
}

static const AjulRecord *
get_record (AjulRatedPlay *self)
{
  return ajul_game_get_record (ajul_coaching_get_game (self->coaching));
}

static void
changed_cb (AjulRatedPlay *self)
{
  ajul_coaching_enable (self->coaching, "rated-again", get_record (self)->rated);
}

/* Once it has counted, it is a game to study like any other. */
static void
settled_cb (AjulRatedPlay *self)
{
  if (get_record (self)->rated && ajul_window_get_flags (self->window) == IN_PLAY
      && is_finished (get_record (self)))
    ajul_window_show_table (self->window, ajul_window_get_runtime (self->window), FINISHED,
                            _("Rated Game"));
}

static void
ajul_rated_play_dispose (GObject *object)
{
  AjulRatedPlay *self = AJUL_RATED_PLAY (object);

  g_clear_object (&self->rating);

  G_OBJECT_CLASS (ajul_rated_play_parent_class)->dispose (object);
}

static void
ajul_rated_play_class_init (AjulRatedPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_rated_play_dispose;
}

static void
ajul_rated_play_init (AjulRatedPlay *self)
{
}

AjulRatedPlay *
ajul_rated_play_new (AjulCoaching *coaching)
{
  static const GActionEntry actions[] = {
    { "rated-again", rated_game_cb },
    { "rated-game", rated_game_cb },
    { "statistics", statistics_cb },
  };
  AjulRatedPlay *self = g_object_new (AJUL_TYPE_RATED_PLAY, NULL);

  self->coaching = coaching;
  self->window = ajul_coaching_get_window (coaching);
  ajul_coaching_add_actions (coaching, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (coaching, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (coaching, "settled", G_CALLBACK (settled_cb), self, G_CONNECT_SWAPPED);

  return self;
}

gboolean
ajul_rated_play_resume (AjulRatedPlay *self, const AjulRecord *record)
{
  if (!record->rated)
    return FALSE;

  read_rating (self);
  play (self, ajul_record_copy (record));

  return TRUE;
}

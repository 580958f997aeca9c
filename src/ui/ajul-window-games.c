/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The ways in which a game begins: at launch, by New Game, from the library, or as a rematch. */

#include <glib/gi18n.h>

#include "ui/ajul-setup.h"
#include "ui/ajul-window-private.h"
#include "ui/dialogs/ajul-library-dialog.h"
#include "ui/dialogs/ajul-new-game-dialog.h"

void
ajul_window_play_record (AjulWindow *self, AjulRecord *record)
{
  g_autoptr (AjulRuntime) runtime = NULL;

  /* From here on it can be played with undo and hints. */
  if (!ajul_snapshot_is_finished (ajul_node_get_end (record->current)->snapshot))
    record->rated = FALSE;

  runtime = ajul_window_create_table (self, record);

  /* It was left at an earlier position, where no computer player should start a variation. */
  if (record->current->first_child != NULL)
    ajul_runtime_go_to (runtime, record->current);

  ajul_window_show_table (self, runtime, AJUL_SHOW_LOCAL_GAME, NULL);
}

/* In a dialog, as a toast would cut them short and be gone before they were read. */
void
ajul_window_tell_skipped (AjulWindow *self, GStrv sentences)
{
  g_autofree char *text = g_strjoinv ("\n\n", sentences);

  if (sentences[0] == NULL)
    return;

  ajul_window_show_error (self, _("Part of the Game May Be Missing"), text);
  ajul_window_announce (self, text);
}

void
ajul_window_play_default (AjulWindow *self)
{
  g_autoptr (AjulSetup) setup = ajul_setup_load (self->settings, self->catalogue, FALSE);

  /* Nobody asked for this game, so it neither repeats old deals nor starts a clock. */
  setup->seed[0] = '\0';
  setup->clock = AJUL_CLOCK_NONE;

  ajul_window_play_record (self, ajul_setup_to_record (setup, self->catalogue));
}

/* A clock should not run before its owner has had a look at the table. */
static void
play_stored (AjulWindow *self, AjulRecord *record)
{
  gboolean timed = ajul_record_is_on_the_clock (record);

  ajul_window_play_record (self, record);

  if (timed)
    ajul_runtime_set_paused (self->game.runtime, TRUE);
}

static void
play_last (AjulWindow *self, AjulStoredGame *stored, GData **notes)
{
  g_autoptr (GFile) link = g_steal_pointer (&self->first_file);

  self->claim = g_steal_pointer (&stored->claim);

  if (stored->record == NULL)
    ajul_window_play_default (self);
  else if (!ajul_window_addins_resume (self, stored->record, notes))
    play_stored (self, g_steal_pointer (&stored->record));

  if (stored->warning != NULL)
    ajul_window_show_error (self, _("Could Not Resume Game"), stored->warning);

  if (self->first_error != NULL)
    ajul_window_show_error (self, _("Could Not Open Game"), self->first_error);

  if (link != NULL)
    ajul_window_open_file (self, link);
}

static void
resumed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulWindow) self = data;
  g_autoptr (AjulStoredGame) stored = ajul_storage_resume_finish (result);

  if (ajul_window_is_closed (self))
    return;

  if (stored->record == NULL)
    play_last (self, stored, NULL);
  else
    ajul_window_addins_read_notes (self, g_steal_pointer (&stored), play_last);
}

void
ajul_window_resume (AjulWindow *self)
{
  ajul_storage_resume_async (resumed_cb, g_object_ref (self));
}

static void
players_listed_cb (AjulWindow *self)
{
  if (ajul_window_is_closed (self))
    return;

  /* An invitation opens on top of the last game; a record takes its place. */
  if (self->first_file == NULL || g_file_has_uri_scheme (self->first_file, "ajul")) {
    ajul_window_resume (self);
  } else {
    g_autoptr (GFile) file = g_steal_pointer (&self->first_file);

    ajul_window_open_file (self, file);
  }
}

void
ajul_window_start (AjulWindow *self, GFile *file)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  g_set_object (&self->first_file, file);

  if (ajul_application_get_players_listed (AJUL_APPLICATION (application)))
    players_listed_cb (self);
  else
    g_signal_connect_object (application, "notify::players-listed", G_CALLBACK (players_listed_cb),
                             self, G_CONNECT_SWAPPED);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;
  GtkWindow *dialog = ajul_new_game_dialog_new (GTK_WINDOW (self), self->settings, self->catalogue);

  g_signal_connect_object (dialog, "start", G_CALLBACK (ajul_window_play_record), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* A new game from @position, for the seats and the clock of @old. */
static AjulRecord *
repeat_record (const AjulRecord *old, const RulesPosition *position)
{
  AjulRecord *record = ajul_record_new (position);

  for (int seat = 0; seat < position->n_seats; seat++) {
    record->names[seat] = g_strdup (old->names[seat]);
    record->players[seat] = g_strdup (old->players[seat]);
  }

  record->time_control = old->time_control;
  record->date = g_date_time_new_now_local ();

  return record;
}

static void
rematch_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const AjulRecord *old = ajul_window_get_record (data);
  const RulesPosition *start = &old->root->snapshot->position;
  RulesPosition position;

  rules_position_init (&position, start->n_seats, start->rule_set,
                       rules_position_next_seat (start, start->first));
  ajul_window_play_record (data, repeat_record (old, &position));
}

static void
same_deals_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const AjulRecord *old = ajul_window_get_record (data);
  AjulRecord *record = repeat_record (old, &old->root->snapshot->position);

  record->has_seed = old->has_seed;
  record->seed = old->seed;
  ajul_window_play_record (data, record);
}

static void
play_past (AjulWindow *self, AjulStoredGame *stored, GData **notes)
{
  gboolean over = ajul_snapshot_is_finished (ajul_node_get_end (stored->record->current)->snapshot);

  self->claim = g_steal_pointer (&stored->claim);

  /* A rated or hosted game goes on as one, or it could never be finished. */
  if (over || !ajul_window_addins_resume (self, stored->record, notes))
    play_stored (self, g_steal_pointer (&stored->record));

  ajul_window_tell_skipped (self, stored->skipped);
}

static void
stored_opened_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulWindow) self = data;
  g_autoptr (GError) error = NULL;
  int line = 0;
  g_autoptr (AjulStoredGame) stored = ajul_storage_open_finish (result, &line, &error);

  if (ajul_window_is_closed (self))
    return;

  if (stored == NULL) {
    ajul_window_show_error (self, _("Could Not Open Game"), error->message);
  } else if (stored->claim == NULL) {
    ajul_window_toast (self, _("That game is already open"));
  } else {
    ajul_window_addins_read_notes (self, g_steal_pointer (&stored), play_past);
  }
}

static void
open_stored_cb (AjulWindow *self, GFile *file)
{
  ajul_storage_open_async (file, stored_opened_cb, g_object_ref (self));
}

static void
library_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *dialog = ajul_library_dialog_new (data);

  g_signal_connect_object (dialog, "open", G_CALLBACK (open_stored_cb), data, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

void
ajul_window_init_games (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "library", library_cb },
    { "new-game", new_game_cb },
    { "rematch", rematch_cb },
    { "same-deals", same_deals_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

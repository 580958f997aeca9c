/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Seats that cannot play, resign, or change hands. */

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "players/ajul-player-seat.h"
#include "ui/ajul-setup.h"
#include "ui/ajul-window-private.h"
#include "ui/dialogs/ajul-resign-dialog.h"
#include "ui/dialogs/ajul-seat-dialog.h"
#include "ui/widgets/ajul-banner.h"

enum { MAX_SPEC_CHARS = 40, MAX_FAULT_CHARS = 240 };

static gboolean
is_missing (AjulWindow *self, int seat)
{
  const char *player = ajul_window_get_record (self)->players[seat];
  AjulActor *actor = ajul_runtime_get_seat (self->shown.runtime, seat);

  if (player == NULL || ajul_runtime_is_guest (self->shown.runtime)
      || (actor != NULL && !AJUL_IS_PLAYER_SEAT (actor)))
    return FALSE;

  return !ajul_setup_can_offer (ajul_setup_find_player (self->catalogue, player));
}

/* NULL if the seat is able to play, or has no more need to. */
static char *
describe_trouble (AjulWindow *self, int seat)
{
  const AjulRecord *record = ajul_window_get_record (self);
  const AjulSnapshot *end =
    ajul_node_get_end (ajul_game_get_node (ajul_window_get_game (self)))->snapshot;
  g_autofree char *name = NULL;
  g_autofree char *detail = NULL;

  if (seat >= ajul_record_get_n_seats (record))
    return NULL;

  name = ajul_record_dup_display_name (record, seat);

  if (is_missing (self, seat)
      && (self->faults[seat] != NULL
          || !(ajul_snapshot_is_finished (end) || (end->resigned & 1U << seat) != 0))) {
    detail = ajul_text_isolate (record->players[seat], MAX_SPEC_CHARS);
    /* Translators: the first is a plugin, the second the name of a seat. */
    return g_strdup_printf (_("The computer player “%1$s” is not available. Who plays for %2$s?"),
                               detail, name);
  }

  if (self->faults[seat] == NULL)
    return NULL;

  detail = ajul_text_sanitize (self->faults[seat]->message, MAX_FAULT_CHARS);
  /* Translators: the name of a seat, and what went wrong with its computer player. */
  return g_strdup_printf (_("%1$s could not move: %2$s"), name, detail);
}

static void
remove_banner (AjulWindow *self, int seat)
{
  if (self->seat_banners[seat] != NULL)
    ajul_window_remove_banner (self, g_steal_pointer (&self->seat_banners[seat]));
}

static void
update_banner (AjulWindow *self, int seat)
{
  g_autofree char *text = describe_trouble (self, seat);
  g_autofree char *action = NULL;
  GtkWidget *banner = self->seat_banners[seat];

  g_object_set (ajul_playback_get_seat (self->player, seat), "stuck", text != NULL, NULL);

  if (g_strcmp0 (text, banner != NULL ? ajul_banner_get_text (AJUL_BANNER (banner)) : NULL) == 0)
    return;

  remove_banner (self, seat);
  if (text == NULL)
    return;

  banner = self->seat_banners[seat] = ajul_banner_new (text);
  gtk_widget_add_css_class (banner, "warning");

  if (!is_missing (self, seat))
    ajul_banner_add_button (AJUL_BANNER (banner), _("_Try Again"), "win.retry");

  action = g_strdup_printf ("win.replace(%d)", seat);
  ajul_banner_add_button (AJUL_BANNER (banner), _("_Choose Player…"), action);
  ajul_window_add_banner (self, banner);
  ajul_window_announce (self, text);
}

/* Whoever may replace the computer players may also resign for them, but never for a guest. */
static guint
find_seats_to_resign (AjulWindow *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (ajul_window_get_game (self));
  gboolean plugins_too = (self->shown.flags & AJUL_SHOW_HAND_OVER) != 0;
  guint seats = 0;

  if ((self->shown.flags & AJUL_SHOW_RESIGN) == 0)
    return 0;

  for (int seat = 0; seat < snapshot->position.n_seats; seat++) {
    AjulActor *actor = ajul_runtime_get_seat (self->shown.runtime, seat);

    if (ajul_runtime_seat_is_human (self->shown.runtime, seat)
        || (plugins_too && AJUL_IS_PLAYER_SEAT (actor)))
      seats |= 1U << seat;
  }

  return seats & ~(guint) snapshot->resigned;
}

void
ajul_window_update_seats (AjulWindow *self)
{
  gboolean playing = ajul_game_get_phase (ajul_window_get_game (self)) != RULES_PHASE_OVER;

  ajul_window_enable_action (self, "resign", playing && find_seats_to_resign (self) != 0);
  ajul_window_enable_action (self, "hand-over",
                             playing && (self->shown.flags & AJUL_SHOW_HAND_OVER) != 0);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    update_banner (self, seat);
}

void
ajul_window_clear_faults (AjulWindow *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    g_clear_error (&self->faults[seat]);
    remove_banner (self, seat);
  }
}

static void
forget_faults (AjulWindow *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_error (&self->faults[seat]);

  ajul_window_update_seats (self);
}

static void
fault_cb (AjulWindow *self, int seat, const GError *error)
{
  g_clear_error (&self->faults[seat]);
  self->faults[seat] = g_error_copy (error);
  update_banner (self, seat);
}

static void
seat_changed_cb (AjulWindow *self, int seat)
{
  g_clear_error (&self->faults[seat]);
  update_banner (self, seat);
}

static void
retry (AjulWindow *self)
{
  forget_faults (self);
  ajul_runtime_retry (self->shown.runtime);
}

/* A player that was missing plays on as soon as it is installed or switched on. */
static void
catalogue_changed_cb (AjulWindow *self)
{
  if (self->shown.runtime == NULL)
    return;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    const GError *fault = self->faults[seat];

    if ((g_error_matches (fault, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_NOT_FOUND)
         || g_error_matches (fault, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_DISABLED))
        && !is_missing (self, seat))
      retry (self);
  }

  ajul_window_update_seats (self);
}

/* Not every change on the disk is heard of: a network folder tells none, nor does a library that a
 * plugin lacked.
 */
static void
table_shown_cb (AjulWindow *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (is_missing (self, seat)) {
      ajul_catalogue_scan_async (self->catalogue, NULL, NULL, NULL);
      return;
    }
  }
}

void
ajul_window_hand_over (AjulWindow *self, int seat)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));
  g_return_if_fail (seat >= 0 && seat < ajul_record_get_n_seats (ajul_window_get_record (self)));

  ajul_seat_dialog_present (GTK_WINDOW (self), self->shown.runtime, self->catalogue, seat,
                            (self->shown.flags & AJUL_SHOW_HAND_OVER) != 0);
}

void
ajul_window_set_seat_away (AjulWindow *self, int seat, gboolean away)
{
  g_return_if_fail (AJUL_IS_WINDOW (self));

  if (self->player != NULL)
    g_object_set (ajul_playback_get_seat (self->player, seat), "away", away, NULL);
}

static void
retry_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  retry (data);
}

static void
replace_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  int seat = g_variant_get_int32 (parameter);

  if (seat >= 0 && seat < RULES_MAX_SEATS && AJUL_WINDOW (data)->seat_banners[seat] != NULL)
    ajul_window_hand_over (data, seat);
}

static void
hand_over_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_hand_over (data, MAX (ajul_game_get_seat (ajul_window_get_game (data)), 0));
}

static void
resign_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_resign_dialog_present (data, ajul_window_get_runtime (data), find_seats_to_resign (data));
}

void
ajul_window_init_seats (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "hand-over", hand_over_cb },
    { "replace", replace_cb, "i" },
    { "resign", resign_cb },
    { "retry", retry_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_group_connect_swapped (self->runtime_signals, "fault", G_CALLBACK (fault_cb), self);
  g_signal_group_connect_swapped (self->runtime_signals, "seat-changed",
                                  G_CALLBACK (seat_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::snapshot",
                                  G_CALLBACK (forget_faults), self);
  g_signal_connect_swapped (self->runtime_signals, "bind", G_CALLBACK (table_shown_cb), self);
  g_signal_connect_object (self->catalogue, "changed", G_CALLBACK (catalogue_changed_cb), self,
                           G_CONNECT_SWAPPED);
  ajul_catalogue_follow (self->catalogue);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-seats.h"

#include <glib/gi18n.h>

#include "net/wire/ajul-seat-news.h"
#include "ui/dialogs/ajul-resign-dialog.h"
#include "ui/dialogs/ajul-seat-dialog.h"

typedef struct {
  AjulWindow *window;
  AjulSeatState told[RULES_MAX_SEATS];
} Seats;

static void
update_seat (Seats *self, AjulSession *session, int seat)
{
  const AjulRecord *record = ajul_session_get_record (session);
  AjulSeating *seating = ajul_session_get_seating (session);
  AjulBanners *banners = ajul_window_get_banners (self->window);
  AjulSeatState state = ajul_session_get_presence (session, seat);
  const char *trouble = ajul_seating_get_trouble (seating, seat);
  gboolean is_first = self->told[seat] == AJUL_SEAT_AT_HOST;
  g_autofree char *news = ajul_seat_news (record, seat, state, &self->told[seat]);
  g_autofree char *replace = g_strdup_printf ("win.replace(%d)", seat);

  if (!ajul_session_needs_player (session, seat)) {
    ajul_banners_remove (banners, replace);
    if (news != NULL && !is_first)
      ajul_window_toast (self->window, news);
  } else if (trouble != NULL && ajul_seating_is_missing (seating, seat)) {
    ajul_banners_set (banners, replace, trouble, AJUL_BANNER_WARNING,
                      _("_Choose Player…"), replace, NULL);
  } else if (trouble != NULL) {
    ajul_banners_set (banners, replace, trouble, AJUL_BANNER_WARNING,
                      _("_Try Again"), "win.retry", _("_Choose Player…"), replace, NULL);
  } else if (news != NULL) {
    ajul_banners_set (banners, replace, news, AJUL_BANNER_SPOKEN,
                      _("Put In an _AI…"), replace, NULL);
  }
}

static void
update (Seats *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    update_seat (self, ajul_window_get_session (self->window), seat);
}

static void
forget (Seats *self)
{
  *self = (Seats){ self->window };
}

static void
retry_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_seating_retry (ajul_window_find (data, AJUL_TYPE_SEATING));
}

static void
replace_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  int seat = g_variant_get_int32 (parameter);

  if (seat >= 0 && seat < RULES_MAX_SEATS
      && ajul_session_needs_player (ajul_window_get_session (data), seat))
    ajul_seat_dialog_present (data, ajul_window_get_session (data),
                              ajul_window_get_catalogue (data), seat);
}

static void
hand_over_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_seat_dialog_present (data, ajul_window_get_session (data), ajul_window_get_catalogue (data),
                            MAX (ajul_game_get_seat (ajul_window_find (data, AJUL_TYPE_GAME)), 0));
}

static void
resign_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_resign_dialog_present (data, ajul_window_get_session (data));
}

void
ajul_add_seats (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "hand-over", hand_over_cb },
    { "replace", replace_cb, "i" },
    { "resign", resign_cb },
    { "retry", retry_cb },
    { NULL },
  };
  Seats *self = ajul_window_keep (window, g_new0 (Seats, 1), g_free);

  self->window = window;
  ajul_window_add_actions (window, actions, window);
  ajul_window_bind_action (window, "hand-over", "can-hand-over");
  ajul_window_bind_action (window, "resign", "can-resign");
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (forget), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "presence", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_SEATING, "trouble", G_CALLBACK (update), self);
  ajul_catalogue_follow (ajul_window_get_catalogue (window));
}

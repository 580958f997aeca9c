/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-ending.h"

#include <glib/gi18n.h>

#define BANNER "stuck"

typedef struct {
  AjulWindow *window;
  int declined_round; /* in which the offer was turned down, or 0 */
} Ending;

static void
update (Ending *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  AjulBanners *banners = ajul_window_get_banners (self->window);
  const AjulSnapshot *snapshot = ajul_session_get_node (session)->snapshot;
  gboolean can_end = ajul_runtime_can_end (ajul_session_get_runtime (session));

  ajul_window_enable_action (self->window, "end-game", can_end);

  if (!ajul_snapshot_is_stuck (snapshot) || snapshot->position.round == self->declined_round
      || ajul_record_is_finished (ajul_session_get_record (session)))
    ajul_banners_remove (banners, BANNER);
  else if (can_end)
    ajul_banners_set (
      banners, BANNER,
      _("No wall row can be completed any more. You can end and score the game as it stood before this round."),
        AJUL_BANNER_SPOKEN,
        _("_End and Score"), "win.end-game", _("_Not Now"), "win.decline-end", NULL);
  else
    ajul_banners_set (banners, BANNER,
                      _("No wall row can be completed any more."), AJUL_BANNER_SPOKEN, NULL);
}

static void
forget (Ending *self)
{
  self->declined_round = 0;
}

static void
end_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Ending *self = data;
  AjulSession *session = ajul_window_get_session (self->window);

  ajul_runtime_end (ajul_session_get_runtime (session));
}

static void
decline_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Ending *self = data;

  self->declined_round =
    ajul_session_get_node (ajul_window_get_session (self->window))->snapshot->position.round;
  update (self);
}

void
ajul_add_ending (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "end-game", end_cb },
                                          { "decline-end", decline_cb },
                                          { NULL } };
  Ending *self = ajul_window_keep (window, g_new0 (Ending, 1), g_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, NULL, G_CALLBACK (forget), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "settled", G_CALLBACK (update), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-climbing.h"

#include <glib/gi18n.h>

#include "players/ajul-level.h"
#include "session/ajul-local-session.h"
#include "session/ajul-setup.h"

typedef struct {
  AjulWindow *window;
  int level; /* on offer, as the first item of the result's menu; or 0 */
} Climbing;

static void
update (Climbing *self)
{
  AjulSession *session = ajul_window_get_session (self->window);
  GMenu *menu = ajul_window_get_menu (self->window, AJUL_MENU_RESULT);
  g_autofree char *label = NULL;

  if (self->level != 0)
    g_menu_remove (menu, 0);

  self->level = ajul_session_has (session, AJUL_CAN_REMATCH)
                  ? ajul_local_session_get_next_level (ajul_session_get_record (session))
                  : 0;
  ajul_window_enable_action (self->window, "next-level", self->level != 0);
  if (self->level == 0)
    return;

  /* Translators: %s is the name of the next stronger computer player. */
  label = g_strdup_printf (_("_Next Level: %s"), ajul_level_get_name (self->level));
  g_menu_prepend (menu, label, "win.next-level");
}

/* New Game then opens on that level too. */
static void
next_level_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Climbing *self = data;
  GSettings *settings = ajul_window_get_settings (self->window);
  AjulCatalogue *catalogue = ajul_window_get_catalogue (self->window);
  g_autoptr (AjulSetup) setup = ajul_setup_load (settings, catalogue, FALSE);
  g_autofree char *player = ajul_level_dup_player (self->level);

  ajul_setup_set_opponent (setup, player);
  ajul_setup_save (setup, settings, FALSE);
  ajul_session_stack_show (
    ajul_window_get_stack (self->window),
    ajul_local_session_climb (ajul_session_get_record (ajul_window_get_session (self->window)),
                              catalogue));
}

void
ajul_add_climbing (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "next-level", next_level_cb }, { NULL } };
  Climbing *self = ajul_window_keep (window, g_new0 (Climbing, 1), g_free);

  self->window = window;
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "settled", G_CALLBACK (update), self);
}

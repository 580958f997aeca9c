/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-switching.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/progress/ajul-users.h"
#include "session/ajul-opening.h"
#include "session/ajul-setup.h"
#include "ui/coach/progress/ajul-profiles-dialog.h"

/* Its item is the last of its section. */
static void
set_user (AjulWindow *window, const AjulUser *user)
{
  g_autofree char *name = ajul_text_isolate (user->name, AJUL_MAX_USER_NAME_CHARS);
  g_autoptr (GString) safe = g_string_new (name);
  g_autofree char *label = NULL;

  /* A name has no mnemonic. */
  g_string_replace (safe, "_", "__", 0);
  /* Translators: %s is the name of who is playing. */
  label = g_strdup_printf (_("Pro_file: %s…"), safe->str);
  g_menu_append (ajul_window_get_menu (window, AJUL_MENU_PROGRESS),
                 *user->name != '\0' ? label : _("Pro_files…"), "win.profiles");
  ajul_session_stack_set_user (ajul_window_get_stack (window), user);
}

/* New Game has them in the first seat. If they had another, who had the first gets that. */
static void
seat_user (AjulWindow *window, const char *name)
{
  GSettings *settings = ajul_window_get_settings (window);
  g_autoptr (AjulSetup) setup =
    ajul_setup_load (settings, ajul_window_get_catalogue (window), FALSE);
  int seat = RULES_MAX_SEATS - 1;

  while (seat > 0 && !g_str_equal (setup->names[seat], name))
    seat--;

  if (seat > 0) {
    g_free (setup->names[seat]);
    setup->names[seat] = g_strdup (setup->names[0]);
  }

  g_free (setup->names[0]);
  setup->names[0] = g_strdup (name);
  ajul_setup_save (setup, settings, FALSE);
}

static void
chosen_cb (AjulWindow *window, const AjulUser *user)
{
  AjulSessionStack *stack = ajul_window_get_stack (window);
  GMenu *menu = ajul_window_get_menu (window, AJUL_MENU_PROGRESS);
  gboolean is_other = user->id != ajul_session_stack_get_user (stack)->id;
  g_autofree char *name = ajul_text_isolate (user->name, AJUL_MAX_USER_NAME_CHARS);
  g_autofree char *news =
    /* Translators: %s is the name of a profile. */
    g_strdup_printf (_("Now playing: %s"), *user->name != '\0' ? name : _("First Profile"));

  g_menu_remove (menu, g_menu_model_get_n_items (G_MENU_MODEL (menu)) - 1);
  set_user (window, user);
  seat_user (window, user->name);
  g_settings_set (ajul_window_get_settings (window), "profile", "(is)", user->id, user->name);

  if (is_other) {
    ajul_open_last (stack, ajul_window_get_settings (window));
    ajul_window_toast (window, news);
  }
}

static void
profiles_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (AjulSetup) setup =
    ajul_setup_load (ajul_window_get_settings (window), ajul_window_get_catalogue (window), FALSE);
  GtkWindow *dialog =
    ajul_profiles_dialog_new (window, ajul_window_get_progress (window), setup->names[0]);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (chosen_cb), window, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

void
ajul_add_switching (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "profiles", profiles_cb }, { NULL } };
  g_autofree char *name = NULL;
  int id;

  ajul_window_add_actions (window, actions, window);
  g_settings_get (ajul_window_get_settings (window), "profile", "(is)", &id, &name);
  set_user (window, &(AjulUser){ MAX (id, AJUL_FIRST_USER), name });
}

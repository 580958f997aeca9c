/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* One table binds the shortcuts and lists them, so that the two cannot differ. */

#include <glib/gi18n.h>

#include "ui/ajul-window-private.h"
#include "ui/dialogs/ajul-shortcuts-dialog.h"

/* A row with no accelerator starts a group; one with no action belongs to another widget. */
typedef struct {
  const char *title;
  const char *accelerator;
  const char *action;
} Shortcut;

static const Shortcut table_shortcuts[] = {
  { NC_ ("shortcut", "On the Table") },
  { NC_ ("shortcut", "Move the focus"), "Left Right Up Down" },
  { NC_ ("shortcut", "Pick or place tiles"), "Return" },
  { NC_ ("shortcut", "Put the tiles back"), "Escape" },
  { NC_ ("shortcut", "Type a source: 0 is the centre"), "0...9" },
  { NC_ ("shortcut", "Then type a colour"), "a...e" },
  { NC_ ("shortcut", "Then type a line, or F for the floor"), "1...5" },

  { NC_ ("shortcut", "Game") },
  { NC_ ("shortcut", "New game"), "<Control>n", "win.new-game" },
  { NC_ ("shortcut", "Pause or resume"), "<Control>p", "win.pause" },
  { NC_ ("shortcut", "Past games"), "<Control>l", "win.library" },
  { NC_ ("shortcut", "Open a file"), "<Control>o", "win.open" },
  { NC_ ("shortcut", "Save to a file"), "<Control>s", "win.save-as" },
  { NULL, "<Control><Shift>s", "win.save-as" },
  { NC_ ("shortcut", "Copy the game"), "<Control>c", "win.copy-game" },
  { NC_ ("shortcut", "Copy the position"), "<Control><Shift>c", "win.copy-position" },
  { NC_ ("shortcut", "Paste a game or position"), "<Control>v", "win.paste" },
};

static const Shortcut window_shortcuts[] = {
  { NC_ ("shortcut", "History") },
  { NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z", "win.redo" },
  { NC_ ("shortcut", "Previous move"), "<Alt>Left", "win.go-previous" },
  { NC_ ("shortcut", "Next move"), "<Alt>Right", "win.go-next" },
  { NC_ ("shortcut", "Start of the game"), "<Alt>Home", "win.go-first" },
  { NC_ ("shortcut", "Latest move"), "<Alt>End", "win.go-last" },
  { NC_ ("shortcut", "Next variation"), "<Alt>Down", "win.variation" },
  { NC_ ("shortcut", "Play on from here"), "<Alt>Return", "win.play-on" },
  { NC_ ("shortcut", "Play back the game"), "F5", "win.film" },

  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Side pane"), "F9", "win.side-pane" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Fullscreen"), "F11", "win.fullscreen" },
  { NC_ ("shortcut", "Preferences"), "<Control>comma", "win.preferences" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { NC_ ("shortcut", "New window"), "<Control><Shift>n", "app.new-window" },
  { NC_ ("shortcut", "Close the window"), "<Control>w", "window.close" },
  { NC_ ("shortcut", "Quit"), "<Control>q", "app.quit" },
};

/* These are not the application's accelerators, which would take Ctrl+C and the like from entries.
 */
static void
bind_shortcut (AjulWindow *self, const char *detailed_action, const char *accelerator)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  if (detailed_action == NULL
      || !g_action_parse_detailed_name (detailed_action, &name, &target, NULL))
    return;

  shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (accelerator), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (self->shortcuts, shortcut);
}

static void
bind_all (AjulWindow *self, const Shortcut *shortcuts, gsize count)
{
  /* Menus show the shortcut that was bound last. */
  for (gsize i = count; i > 0; i--)
    bind_shortcut (self, shortcuts[i - 1].action, shortcuts[i - 1].accelerator);
}

static void
list_all (AjulShortcutsDialog *dialog, const Shortcut *shortcuts, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    const char *title = shortcuts[i].title;

    if (title != NULL && shortcuts[i].accelerator == NULL)
      ajul_shortcuts_dialog_add_group (dialog, g_dpgettext2 (NULL, "shortcut", title));
    else if (title != NULL)
      ajul_shortcuts_dialog_add (dialog, g_dpgettext2 (NULL, "shortcut", title),
                                 shortcuts[i].accelerator);
  }
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;
  AjulShortcutsDialog *dialog = ajul_shortcuts_dialog_new (data);

  list_all (dialog, table_shortcuts, G_N_ELEMENTS (table_shortcuts));

  for (guint i = 0; i < self->addin_shortcuts->len; i++) {
    const Shortcut *shortcut = &g_array_index (self->addin_shortcuts, Shortcut, i);

    ajul_shortcuts_dialog_add (dialog, shortcut->title, shortcut->accelerator);
  }

  list_all (dialog, window_shortcuts, G_N_ELEMENTS (window_shortcuts));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ajul_window_add_shortcut (AjulWindow *self,
                          const char *action,
                          const char *accelerator,
                          const char *title)
{
  Shortcut shortcut = { g_intern_string (title), g_intern_string (accelerator) };

  g_return_if_fail (AJUL_IS_WINDOW (self));

  g_array_append_val (self->addin_shortcuts, shortcut);
  bind_shortcut (self, action, accelerator);
}

void
ajul_window_init_shortcuts (AjulWindow *self)
{
  static const GActionEntry actions[] = { { "shortcuts", shortcuts_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  self->addin_shortcuts = g_array_new (FALSE, FALSE, sizeof (Shortcut));
  self->shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->shortcuts));
  bind_all (self, table_shortcuts, G_N_ELEMENTS (table_shortcuts));
  bind_all (self, window_shortcuts, G_N_ELEMENTS (window_shortcuts));
}

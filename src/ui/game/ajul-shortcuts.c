/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ajul-shortcuts-dialog.h"

/* A row with no accelerator starts a group; one with no action belongs to another widget. */
typedef struct {
  const char *title;
  const char *accelerator;
  const char *action;
} Shortcut;

static const Shortcut shortcuts[] = {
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
  { NC_ ("shortcut", "Notes"), "<Control>m", "win.notes" },
  { NC_ ("shortcut", "Hint"), "<Control>h", "win.hint" },
  { NC_ ("shortcut", "Then play the hint"), "Return" },
  { NC_ ("shortcut", "Threat"), "<Control>t", "win.threat" },
  { NC_ ("shortcut", "Analysis"), "<Control>e", "win.analysis" },
  { NC_ ("shortcut", "Review the game"), "<Control>r", "win.review" },
  { NC_ ("shortcut", "Leave a review, puzzle or lesson"), "Escape", "win.back-to-game" },
  { NC_ ("shortcut", "Enter a deal in a followed game"), "<Control>d", "win.deal" },
  { NC_ ("shortcut", "Rules"), "F1", "win.rules" },
  { NC_ ("shortcut", "Host a game"), "<Control><Shift>h", "win.host" },
  { NC_ ("shortcut", "Join a game"), "<Control>j", "win.join" },
  { NC_ ("shortcut", "Back to the network game"), "<Control>b", "win.go-below" },
  { NC_ ("shortcut", "Chat in a network game"), "<Control>k", "win.chat" },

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
  { NC_ ("shortcut", "Fullscreen"), "F11", "window.fullscreen" },
  { NC_ ("shortcut", "Preferences"), "<Control>comma", "win.preferences" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { NC_ ("shortcut", "New window"), "<Control><Shift>n", "app.new-window" },
  { NC_ ("shortcut", "Close the window"), "<Control>w", "window.close" },
  { NC_ ("shortcut", "Quit"), "<Control>q", "app.quit" },
};

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulShortcutsDialog *dialog = ajul_shortcuts_dialog_new (data);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const char *title = shortcuts[i].title;

    if (title != NULL && shortcuts[i].accelerator == NULL)
      ajul_shortcuts_dialog_add_group (dialog, g_dpgettext2 (NULL, "shortcut", title));
    else if (title != NULL)
      ajul_shortcuts_dialog_add (dialog, g_dpgettext2 (NULL, "shortcut", title),
                                 shortcuts[i].accelerator);
  }

  gtk_window_present (GTK_WINDOW (dialog));
}

/* These are not the application's accelerators, which would take Ctrl+C and the like from entries.
 */
void
ajul_add_shortcuts (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "shortcuts", shortcuts_cb }, { NULL } };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  ajul_window_add_actions (window, actions, window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);

  /* Menus show the shortcut that was bound last. */
  for (gsize i = G_N_ELEMENTS (shortcuts); i-- > 0;) {
    if (shortcuts[i].action != NULL)
      gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].accelerator),
                          gtk_named_action_new (shortcuts[i].action)));
  }
}

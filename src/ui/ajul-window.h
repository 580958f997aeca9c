/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "session/ajul-session-stack.h"
#include "ui/table/ajul-table-view.h"
#include "ui/widgets/ajul-banners.h"
#include "ui/widgets/ajul-side-pane.h"

G_BEGIN_DECLS

/* Places for menu items. */
typedef enum {
  AJUL_MENU_PLAY,    /* beside New Game: other kinds of game */
  AJUL_MENU_NETWORK, /* below those */
  AJUL_MENU_RECENT,
  AJUL_MENU_LEARN,    /* primary menu, in Learn */
  AJUL_MENU_ANALYSE,  /* primary menu, in Analyse */
  AJUL_MENU_PROGRESS, /* primary menu, after Past Games */
  AJUL_MENU_RESULT,   /* buttons on the end screen, each visible while its action is enabled */
  AJUL_N_MENUS,
} AjulMenu;

#define AJUL_TYPE_WINDOW (ajul_window_get_type ())

/* Shows the top one of a stack of sessions, and appears with the first. All else is an add-in's.
 *
 * Signals:
 *   ready (gboolean first_launch)   it has appeared
 *   gboolean open-text (char *text) return TRUE to take text that was pasted, dropped or opened
 */
G_DECLARE_FINAL_TYPE (AjulWindow, ajul_window, AJUL, WINDOW, AdwApplicationWindow)

AjulWindow *
ajul_window_new (GtkApplication *application, GSettings *settings, AjulCatalogue *catalogue);

AjulSessionStack *ajul_window_get_stack (AjulWindow *self);
AjulTableView *ajul_window_get_table_view (AjulWindow *self);
AjulBanners *ajul_window_get_banners (AjulWindow *self);
AjulSidePane *ajul_window_get_pane (AjulWindow *self);
GSettings *ajul_window_get_settings (AjulWindow *self);
AjulCatalogue *ajul_window_get_catalogue (AjulWindow *self);
AjulProgress *ajul_window_get_progress (AjulWindow *self);
GMenu *ajul_window_get_menu (AjulWindow *self, AjulMenu menu);

/* Cancelled when the window closes. */
GCancellable *ajul_window_get_cancellable (AjulWindow *self);

/* The session shown; NULL before the first and after closing. */
AjulSession *ajul_window_get_session (AjulWindow *self);

/* ajul_session_find_part() of that session. */
gpointer ajul_window_find (AjulWindow *self, GType type);

/* Whether the focus is in an entry. It must then stay there, or the next letters would be a move.
 */
gboolean ajul_window_is_typing (AjulWindow *self);

/* Connects, swapped, to whatever ajul_window_find() gives, now and later. */
void ajul_window_connect (AjulWindow *self,
                          GType type,
                          const char *signal,
                          GCallback callback,
                          gpointer data);

/* The same, unless @signal is NULL, and also calls @callback when another session is shown. It
 * takes only @data.
 */
void ajul_window_watch (AjulWindow *self,
                        GType type,
                        const char *signal,
                        GCallback callback,
                        gpointer data);

/* Room for add-ins */

/* Frees @state when the window closes, once its pages, actions and handlers are gone. */
gpointer ajul_window_keep (AjulWindow *self, gpointer state, GDestroyNotify free);

/* @entries end with one that has no name. */
void ajul_window_add_actions (AjulWindow *self, const GActionEntry *entries, gpointer data);
void ajul_window_enable_action (AjulWindow *self, const char *name, gboolean enabled);

/* Keeps an action enabled while a boolean @property of the session shown is set. */
void ajul_window_bind_action (AjulWindow *self, const char *name, const char *property);

/* An item that is hidden while its action is disabled. */
void ajul_window_add_passing_item (AjulWindow *self,
                                   AjulMenu menu,
                                   const char *label,
                                   const char *action);

/* Shows @button in the header bar, in the place of Hint, as a phone has no room for both. NULL
 * takes it away.
 */
void ajul_window_set_extra_button (AjulWindow *self, GtkWidget *button);

/* Messages. All of it is plain text, never markup. */

void ajul_window_toast (AjulWindow *self, const char *text);
void ajul_window_show_error (AjulWindow *self, const char *heading, const char *body);

/* Says @text to a screen reader. */
void ajul_window_announce (AjulWindow *self, const char *text);

G_END_DECLS

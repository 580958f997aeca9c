/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "game/ajul-playback.h"
#include "players/ajul-catalogue.h"

#include "ui/table/ajul-table-view.h"

G_BEGIN_DECLS

/* What the window offers for the table that it shows. */
typedef enum {
  /* The table becomes the window's game: it is autosaved, and the one before it goes to the
   * library. Without this flag the window's game only steps aside, paused, until
   * ajul_window_show_game().
   */
  AJUL_SHOW_SAVED = 1 << 0,
  AJUL_SHOW_TIME_TRAVEL = 1 << 1, /* always offered once the game is over, except to a guest */
  AJUL_SHOW_HELP = 1 << 2,        /* hints and analysis: for add-ins to honour */
  AJUL_SHOW_RESULT = 1 << 3,      /* the end screen */
  AJUL_SHOW_REMATCH = 1 << 4,     /* its Rematch and Same Deals buttons */
  AJUL_SHOW_RESIGN = 1 << 5,
  AJUL_SHOW_HAND_OVER = 1 << 6,
  AJUL_SHOW_PAUSE = 1 << 7,
  AJUL_SHOW_LOCAL_GAME = (1 << 8) - 1,
} AjulShowFlags;

/* Places for menu items. */
typedef enum {
  AJUL_MENU_PLAY,     /* beside New Game: other kinds of game */
  AJUL_MENU_NETWORK,  /* below those */
  AJUL_MENU_GAME,     /* primary menu, in This Game */
  AJUL_MENU_LEARN,    /* primary menu, in Learn */
  AJUL_MENU_ANALYSE,  /* below those */
  AJUL_MENU_PROGRESS, /* primary menu, after Past Games */
  AJUL_MENU_HELP,     /* primary menu, before About */
  AJUL_N_MENUS,
} AjulMenu;

#define AJUL_TYPE_WINDOW (ajul_window_get_type ())

/* One table, with all that surrounds it. Features plug in as an AjulWindowAddin.
 *
 * Properties, read-only:
 *   table         AjulRuntime: the one shown. Its action player and flags change with it. It is
 * NULL only while add-ins load and unload. visible-page  string: the page that the side pane shows,
 * or NULL while the pane is hidden
 */
G_DECLARE_FINAL_TYPE (AjulWindow, ajul_window, AJUL, WINDOW, AdwApplicationWindow)

AjulRuntime *ajul_window_get_runtime (AjulWindow *self);
AjulPlayback *ajul_window_get_playback (AjulWindow *self);
AjulShowFlags ajul_window_get_flags (AjulWindow *self);
AjulTableView *ajul_window_get_table_view (AjulWindow *self);
GSettings *ajul_window_get_settings (AjulWindow *self);
AjulCatalogue *ajul_window_get_catalogue (AjulWindow *self);

/* Tables */

/* Takes @record, and seats the plugins that it names. Whoever is missing is asked for once the
 * table is shown.
 */
AjulRuntime *ajul_window_create_table (AjulWindow *self, AjulRecord *record);

/* Shows @runtime, keeping a reference. @title is the window's title meanwhile, or NULL for the
 * usual one. The table that it replaces is disposed, so that its actors leave, unless that is the
 * window's game stepping aside. Showing the same table again only changes the flags and the title.
 */
void ajul_window_show_table (AjulWindow *self,
                             AjulRuntime *runtime,
                             AjulShowFlags flags,
                             const char *title);

/* Goes back to the window's game from a table that is not saved. */
void ajul_window_show_game (AjulWindow *self);

/* Marks a seat of the table shown as away in the strip, until another table is shown. */
void ajul_window_set_seat_away (AjulWindow *self, int seat, gboolean away);

/* Asks who takes @seat from now on. */
void ajul_window_hand_over (AjulWindow *self, int seat);

/* Room for add-ins. Add actions with g_action_map_add_action_entries(), as "win.NAME". */

GMenu *ajul_window_get_menu (AjulWindow *self, AjulMenu menu);

/* Binds @accelerator to @action, and lists it as @title in the shortcuts window. */
void ajul_window_add_shortcut (AjulWindow *self,
                               const char *action,
                               const char *accelerator,
                               const char *title);

/* A narrow window has room for one such button. */
void ajul_window_add_header_button (AjulWindow *self,
                                    const char *action,
                                    const char *icon_name,
                                    const char *tooltip);

/* A button on the end screen, visible while @action is enabled. @label may have a mnemonic. */
void ajul_window_add_result_button (AjulWindow *self, const char *action, const char *label);

/* Any widget above the table, usually an AjulBanner. The window takes it. */
void ajul_window_add_banner (AjulWindow *self, GtkWidget *banner);
void ajul_window_remove_banner (AjulWindow *self, GtkWidget *banner);

/* Builds a page of the side pane when it is first seen. The page is 340 pixels wide beside the
 * table, or as little as 160 high below it, so it must scroll.
 */
typedef GtkWidget *(*AjulPageFunc) (AjulWindow *window, gpointer data);

void ajul_window_add_page (AjulWindow *self,
                           const char *name,
                           const char *title,
                           const char *icon_name,
                           AjulPageFunc build,
                           gpointer data);
void ajul_window_remove_page (AjulWindow *self, const char *name);

/* Opens the side pane on a page, or closes it for NULL. */
void ajul_window_show_page (AjulWindow *self, const char *name);
const char *ajul_window_get_visible_page (AjulWindow *self);

/* Messages. All of it is plain text, never markup. */

void ajul_window_toast (AjulWindow *self, const char *text);
void ajul_window_show_error (AjulWindow *self, const char *heading, const char *body);

/* Says @text to a screen reader. */
void ajul_window_announce (AjulWindow *self, const char *text);

G_END_DECLS

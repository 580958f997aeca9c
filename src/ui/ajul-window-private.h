/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/ajul-autosaver.h"
#include "store/record/ajul-record-writer.h"
#include "ui/ajul-application.h"
#include "ui/ajul-recent-files.h"
#include "ui/ajul-window.h"
#include "ui/art/ajul-sounds.h"
#include "ui/widgets/ajul-move-log.h"
#include "ui/widgets/ajul-result-view.h"
#include "ui/widgets/ajul-seat-strip.h"
#include "ui/widgets/ajul-side-pane.h"
#include "ui/widgets/ajul-status.h"

G_BEGIN_DECLS

/* A table, and how it is to be shown. */
typedef struct {
  AjulRuntime *runtime;
  AjulShowFlags flags;
  char *title;
} AjulShowing;

/* Shared by the files ajul-window*.c, each of which has one concern. */
struct _AjulWindow {
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header_bar;
  GtkMenuButton *menu_button;
  GtkMenuButton *new_button;
  GtkMenuButton *narrow_new_button;
  AdwToastOverlay *toasts;
  GtkBox *banners;
  GtkWidget *split;
  AjulTableView *view;
  AjulStatus *status;
  AjulSeatStrip *strip;
  AjulSidePane *pane;
  GtkWidget *pause_screen;
  GtkWidget *resume_button;
  GMenu *primary_menu;
  GMenu *new_menu;
  GMenu *menus[AJUL_N_MENUS];
  GMenu *recent_menu;

  GSettings *settings;
  AjulCatalogue *catalogue;
  AjulSounds *sounds;
  AjulRecentFiles *recent_files;
  GCancellable *closed;

  AjulShowing shown;
  AjulPlayback *player;
  GSignalGroup *runtime_signals;
  GSignalGroup *game_signals;

  /* The window's own game, shown or not */
  AjulShowing game;
  gboolean game_was_paused;
  AjulAutosaver *autosaver;
  AjulClaim *claim; /* for the next table that is shown as saved */
  GtkWidget *save_banner;
  GFile *first_file; /* to open at the start */
  char *first_error; /* why that failed */

  /* Seats that cannot play */
  GError *faults[RULES_MAX_SEATS];
  GtkWidget *seat_banners[RULES_MAX_SEATS];

  /* The side pane */
  AjulMoveLog *log;            /* NULL until it is first seen */
  const AjulNode *result_node; /* the ending that the result page is for */
  GMenu *result_actions;

  guint film_source;
  GPtrArray *addins;
  GtkShortcutController *shortcuts;
  GArray *addin_shortcuts;
};

static inline AjulGame *
ajul_window_get_game (AjulWindow *self)
{
  return ajul_runtime_get_game (self->shown.runtime);
}

static inline const AjulRecord *
ajul_window_get_record (AjulWindow *self)
{
  return ajul_game_get_record (ajul_window_get_game (self));
}

/* ajul-window.c */
AjulWindow *ajul_window_new (AjulApplication *application);
gboolean ajul_window_is_closed (AjulWindow *self);
void ajul_window_enable_action (AjulWindow *self, const char *name, gboolean enabled);

/* ajul-window-tables.c */
void ajul_window_init_tables (AjulWindow *self);
void ajul_window_clear_tables (AjulWindow *self);

/* ajul-window-games.c. A window appears once it has a table: that of @file, or else the last game.
 */
void ajul_window_init_games (AjulWindow *self);
void ajul_window_start (AjulWindow *self, GFile *file);
void ajul_window_resume (AjulWindow *self);
void ajul_window_play_record (AjulWindow *self, AjulRecord *record);
void ajul_window_tell_skipped (AjulWindow *self, GStrv sentences);
void ajul_window_play_default (AjulWindow *self);

/* ajul-window-autosave.c */
void ajul_window_start_autosave (AjulWindow *self);
gboolean ajul_window_confirm_close (AjulWindow *self);

/* ajul-window-files.c */
void ajul_window_init_files (AjulWindow *self);
void ajul_window_open_file (AjulWindow *self, GFile *file);
AjulWriteFlags ajul_window_get_write_flags (AjulWindow *self);

/* ajul-window-clipboard.c */
void ajul_window_init_clipboard (AjulWindow *self);
void ajul_window_open_text (AjulWindow *self, const char *text);

/* ajul-window-history.c */
void ajul_window_init_history (AjulWindow *self);
void ajul_window_update_history (AjulWindow *self);
gboolean ajul_window_awaits_play_on (AjulWindow *self);
void ajul_window_stop_film (AjulWindow *self);

/* ajul-window-seats.c */
void ajul_window_init_seats (AjulWindow *self);
void ajul_window_update_seats (AjulWindow *self);
void ajul_window_clear_faults (AjulWindow *self);

/* ajul-window-pages.c */
void ajul_window_init_pages (AjulWindow *self);
void ajul_window_update_result (AjulWindow *self);
void ajul_window_reset_pages (AjulWindow *self);

/* ajul-window-shortcuts.c */
void ajul_window_init_shortcuts (AjulWindow *self);

/* ajul-window-addins.c */
void ajul_window_load_addins (AjulWindow *self);
void ajul_window_unload_addins (AjulWindow *self);
void ajul_window_addins_ready (AjulWindow *self, gboolean first_launch);
gboolean ajul_window_addins_open_text (AjulWindow *self, const char *text);

/* Lets the add-ins read their notes on the record of @stored, off the main thread. Takes @stored,
 * and then calls @func, unless the window has closed.
 */
typedef void (*AjulStoredFunc) (AjulWindow *self, AjulStoredGame *stored, GData **notes);
void ajul_window_addins_read_notes (AjulWindow *self, AjulStoredGame *stored, AjulStoredFunc func);
gboolean ajul_window_addins_resume (AjulWindow *self, const AjulRecord *record, GData **notes);

G_END_DECLS

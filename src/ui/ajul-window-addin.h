/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_WINDOW_ADDIN (ajul_window_addin_get_type ())

/* A feature that plugs into the window. Each window has an instance of its own. */
G_DECLARE_INTERFACE (AjulWindowAddin, ajul_window_addin, AJUL, WINDOW_ADDIN, GObject)

/* Every function is optional. Those that return a boolean return TRUE if they took charge. */
struct _AjulWindowAddinInterface {
  GTypeInterface parent_iface;

  /* Before the first frame and the first table, so it must be quick: add actions and menu items,
   * and build nothing. @window outlives the add-in; keep no reference to it.
   */
  void (*load) (AjulWindowAddin *self, AjulWindow *window);

  /* The window closes. Stop everything. */
  void (*unload) (AjulWindowAddin *self, AjulWindow *window);

  /* The window shows its first table. @first_launch: Ajul has never run for this user before. */
  void (*ready) (AjulWindowAddin *self, AjulWindow *window, gboolean first_launch);

  /* Text was pasted or dropped, or a URI that is no file was opened. */
  gboolean (*open_text) (AjulWindowAddin *self, AjulWindow *window, const char *text);

  /* Before resume(), on another thread: reads what was stored beside @record into @notes. */
  void (*read_notes) (const AjulRecord *record, GData **notes);

  /* The autosave held @record, or an unfinished game from the library did. To take charge, show a
   * table made from a copy of it, with AJUL_SHOW_SAVED, before returning: it goes on in the same
   * autosave.
   */
  gboolean (*resume) (AjulWindowAddin *self,
                      AjulWindow *window,
                      const AjulRecord *record,
                      GData **notes);
};

G_END_DECLS

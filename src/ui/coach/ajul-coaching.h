/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_COACHING (ajul_coaching_get_type ())

/* What the coach's features share in one window.
 *
 * Signals:
 *   changed ()  the table shown, its flags, its position, its input seat or the coach is another
 *   settled ()  the tiles have caught up with the game
 */
G_DECLARE_FINAL_TYPE (AjulCoaching, ajul_coaching, AJUL, COACHING, GObject)

AjulCoaching *ajul_coaching_new (AjulWindow *window);

AjulWindow *ajul_coaching_get_window (AjulCoaching *self);

/* The analyst that the settings name. */
AjulCoach *ajul_coaching_get_coach (AjulCoaching *self);

/* Those of the table shown, and NULL until there is one. */
AjulRuntime *ajul_coaching_get_runtime (AjulCoaching *self);
AjulGame *ajul_coaching_get_game (AjulCoaching *self);

/* Whether the table shown allows hints and analysis. A finished game always does. */
gboolean ajul_coaching_may_help (AjulCoaching *self);

/* The window has these actions until @self is disposed. */
void ajul_coaching_add_actions (AjulCoaching *self,
                                const GActionEntry *entries,
                                guint n_entries,
                                gpointer data);
void ajul_coaching_enable (AjulCoaching *self, const char *action, gboolean enabled);

/* Opens the side pane on a new page. The window takes @page. */
void ajul_coaching_open_page (AjulCoaching *self,
                              const char *name,
                              const char *title,
                              const char *icon_name,
                              GtkWidget *page);

/* Removes the banner that @banner points to, if there is one. */
void ajul_coaching_clear_banner (AjulCoaching *self, GtkWidget **banner);

/* Cancels and drops the request that @cancellable points to, if there is one. */
void ajul_coaching_cancel (GCancellable **cancellable);

/* "+3.5": points with their sign, and none for zero. */
char *ajul_coaching_format_margin (double points);

G_END_DECLS

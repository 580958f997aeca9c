/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* All that differs between the oldest GTK that Ajul supports and the newest. */

/* Later GTK gives a status no name, and the last announcement is to stay readable. */
#if GTK_CHECK_VERSION(4, 12, 0)
#define AJUL_COMPAT_ROLE_STATUS GTK_ACCESSIBLE_ROLE_LOG
#else
#define AJUL_COMPAT_ROLE_STATUS GTK_ACCESSIBLE_ROLE_STATUS
#endif

/* See ajul-toasts.c. */
#define AJUL_COMPAT_TOASTS_ARE_FRAGILE (adw_get_minor_version () < 4)

/* Has a screen reader say @text at once; before GTK 4.14, it does nothing. It takes a window
 * because GTK drops what a widget announces until a screen reader has visited that widget.
 */
void ajul_compat_announce (GtkWindow *window, const char *text);

/* Whether the desktop has animations on, and does not ask for reduced motion. */
gboolean ajul_compat_allows_motion (GtkWidget *widget);

/* The colour of @widget's text. */
GdkRGBA ajul_compat_get_foreground (GtkWidget *widget);

/* A colour that the style sheets name, or that of the text if there is none. */
GdkRGBA ajul_compat_lookup_colour (GtkWidget *widget, const char *name);

/* As adw_message_dialog_new(), and destroyed with @parent. */
AdwMessageDialog *
ajul_compat_new_message_dialog (GtkWindow *parent, const char *heading, const char *body);

/* A dialog that is destroyed with its parent may outlive it, as while a click on it is handled, and
 * GTK then uses the freed parent. After this call, every new dialog lets go of its parent in time.
 */
void ajul_compat_guard_dialogs (void);

/* For just before a page is added to or removed from the stack of @switcher. It then makes all
 * its tabs anew, and GTK 4.8 crashes if a part of an old one outlives it.
 */
void ajul_compat_retire_tabs (AdwViewSwitcher *switcher);

typedef enum {
  AJUL_CHOOSE_RECORD,
  AJUL_CHOOSE_NEW_RECORD,
  AJUL_CHOOSE_PLAYER, /* a packed one */
  AJUL_CHOOSE_FOLDER,
} AjulChoice;

typedef void (*AjulChosenFunc) (GtkWidget *owner, GFile *file);

/* Asks for a file, through the portal where there is one. @chosen is not called if the person
 * cancels or @owner has left the screen. @name is the one suggested for a new record.
 */
void ajul_compat_choose_file (GtkWidget *owner,
                              AjulChoice choice,
                              const char *title,
                              const char *name,
                              AjulChosenFunc chosen);

/* A page that is still gliding when a menu opens on it would carry the menu off the screen, where
 * GTK on X11 finds no monitor for it.
 */
void ajul_compat_stop_scrolling_for_menus (GtkWindow *window);

G_END_DECLS

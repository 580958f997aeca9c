/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-progress.h"
#include "ui/dialogs/ajul-dialog.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PROFILES_DIALOG (ajul_profiles_dialog_get_type ())

/* The profiles, to choose from, add to, rename and remove.
 *
 * Signals:
 *   chosen (const AjulUser *user)  another is to play, or who is playing has another name
 */
G_DECLARE_FINAL_TYPE (AjulProfilesDialog, ajul_profiles_dialog, AJUL, PROFILES_DIALOG, AjulDialog)

/* @first_name is offered for the first profile, while that has none. */
GtkWindow *
ajul_profiles_dialog_new (GtkWindow *parent, AjulProgress *progress, const char *first_name);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-progress.h"

G_BEGIN_DECLS

enum { AJUL_MAX_USER_NAME_CHARS = 40 };

/* ajul_work_finish() gives the profiles as a GArray of AjulUser: the first, then the rest by name.
 */
void ajul_progress_list_users_async (AjulProgress *self,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Renames the profile of @user, or with an id of 0 adds one. A hidden profile of that name comes
 * back instead. Games under a profile's earlier names stay its own.
 */
void ajul_progress_name_user (AjulProgress *self, const AjulUser *user);

/* Takes a profile other than the first off the list. Nothing of it is deleted. */
void ajul_progress_hide_user (AjulProgress *self, int id);

/* The one of @users that has @name, in whatever case; or NULL. */
const AjulUser *ajul_users_find (const GArray *users, const char *name);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/progress/ajul-database.h"
#include "store/ajul-owner.h"

G_BEGIN_DECLS

/* The tables `games` and `seats`, which only repeat what the records of the library say. */

/* Reads the records that have changed, and makes sure that @user and their owners have profiles. */
void ajul_index_update (AjulDatabase *database, const AjulUser *user, GCancellable *cancellable);

/* Finds the profile of every seat again, after the names have changed. */
void ajul_index_attribute (AjulDatabase *database);

/* What the start and the steps of the line up to @end are known by. */
gint64 ajul_index_hash_line (const AjulNode *end);

/* The same for names that differ only in case or in how their letters are composed. */
char *ajul_index_dup_key (const char *name);

/* The words of @text to search for or, if it @is_searched, to be found by. */
GStrv ajul_index_dup_words (const char *text, gboolean is_searched);

G_END_DECLS

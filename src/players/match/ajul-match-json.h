/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match.h"

G_BEGIN_DECLS

/* One line of JSON, with the statistics (docs/matches.md). Reading ignores those. */
char *ajul_match_to_json (const AjulMatch *self);
AjulMatch *ajul_match_from_json (const char *text, GError **error);

/* The members "time" and "results" alone. They are read into a match that has its terms and its
 * number of players, and no game yet.
 */
void ajul_match_write_results (const AjulMatch *self, JsonObject *object);
gboolean ajul_match_read_results (AjulMatch *self, JsonObject *object);

void ajul_match_write_usage (const AjulMatchUsage *usage, JsonObject *object);

/* An object that says that it is of @format, in the version that is written today. */
JsonObject *ajul_results_new (const char *format);

/* The reverse. @refusal is the message for text that is something else. */
JsonObject *
ajul_results_parse (const char *text, const char *format, const char *refusal, GError **error);

/* Sets the error for results whose members are wrong, and returns NULL. */
gpointer ajul_results_fail_as_damaged (GError **error);

G_END_DECLS

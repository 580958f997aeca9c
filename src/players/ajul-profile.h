/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul.h>

#include "players/ajul-option.h"
#include "rules/sets.h"

G_BEGIN_DECLS

/* The formats that a player can play. A format is a number of seats and a rule set. */
typedef struct {
  guint seats;     /* bit n: n seats */
  guint walls;     /* a bit for each RulesWall */
  guint factories; /* a bit for each AjulFactories */
} AjulFormats;

/* What a player that declares nothing plays: the classic rule sets, as it knows no later one. */
#define AJUL_CLASSIC_FORMATS ((AjulFormats){ 1 << 2 | 1 << 3 | 1 << 4, 1 << 0 | 1 << 1, 1 << 0 })

/* A part of the formats that sets no bound. */
#define AJUL_ANY_FORMAT G_MAXUINT

/* These read and write lists such as "2 3 4" and "coloured grey". Semicolons and commas separate
 * too, and unknown words are skipped, as later releases may know more formats.
 */
guint ajul_formats_read_seats (const char *text);
guint ajul_formats_read_walls (const char *text);
guint ajul_formats_read_factories (const char *text);
char *ajul_formats_write_seats (AjulFormats self, const char *separator);
char *ajul_formats_write_walls (AjulFormats self, const char *separator);
char *ajul_formats_write_factories (AjulFormats self, const char *separator);

gboolean ajul_formats_check (AjulFormats self, int n_seats, RulesSet rule_set, GError **error);

/* What a loaded player declares, wherever it runs. */
typedef struct {
  char *name;
  AjulFormats formats;
  GPtrArray *options; /* of AjulOption */
} AjulProfile;

/* Gives @player its profile, with a reference to @options. */
void
ajul_profile_attach (AjulPlayer *player, const char *name, AjulFormats formats, GPtrArray *options);

/* A player that was not loaded from a plugin or a command declares nothing. */
const AjulProfile *ajul_profile_get (AjulPlayer *player);

G_END_DECLS

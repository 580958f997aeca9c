/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

enum { AJUL_MAX_ENTRANTS = 500 };

typedef enum {
  AJUL_PRESENT,
  AJUL_ABSENT_NOT_LOADED,
  AJUL_ABSENT_UNSUPPORTED, /* it does not play the format */
} AjulAbsence;

/* A player in a tournament. Plain data. */
typedef struct {
  char *player;  /* as it was entered */
  char *spec;    /* as it is loaded */
  char *scratch; /* where it has been unpacked, until it is freed; or NULL */
  char *name;    /* short and safe to show */
  AjulAbsence absence;
  char *reason; /* for an absence, translated */

  /* Like the name, these are distinct after ajul_entrants_tell_apart(). */
  char *id;   /* the same in every locale, and wherever its folder lies */
  char *slug; /* for the name of a file */

  char *checksum; /* of its code, after ajul_roll_call() */
} AjulEntrant;

/* An empty array of AjulEntrant. */
GPtrArray *ajul_entrants_new (void);
AjulEntrant *ajul_entrants_add (GPtrArray *entrants, const char *player, const char *name);

/* Numbers those that have the same name, and gives each its id and its slug. */
void ajul_entrants_tell_apart (GPtrArray *entrants);

gboolean ajul_entrant_is_command (const AjulEntrant *self);

/* "not-loaded" or "unsupported", in every locale; NULL for AJUL_PRESENT. */
const char *ajul_absence_get_name (AjulAbsence absence);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Whose game a record in the library is. Everybody shares the library, and has a profile. */

/* It has the games that name no profile. */
enum { AJUL_FIRST_USER = 1 };

typedef struct {
  int id;     /* of the profile; above 0 */
  char *name; /* empty only for the first, until there is another */
} AjulUser;

/* The name belongs to @record. */
AjulUser ajul_record_get_owner (const AjulRecord *record);

/* NULL takes it away, for a record that leaves the library. */
void ajul_record_set_owner (AjulRecord *record, const AjulUser *owner);

G_END_DECLS

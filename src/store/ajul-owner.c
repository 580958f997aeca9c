/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/ajul-owner.h"

#include "game/ajul-notes.h"

#define KEY "Library Profile"

AjulUser
ajul_record_get_owner (const AjulRecord *record)
{
  const char *value = ajul_record_get_extra (record, KEY);
  char *rest = NULL;
  gint64 id = value != NULL ? g_ascii_strtoll (value, &rest, 10) : 0;

  if (id <= 0 || id > G_MAXINT || *rest != ' ')
    return (AjulUser){ AJUL_FIRST_USER, (char *) "" };

  return (AjulUser){ (int) id, rest + strspn (rest, " ") };
}

void
ajul_record_set_owner (AjulRecord *record, const AjulUser *owner)
{
  g_autofree char *value = owner != NULL && *owner->name != '\0'
                             ? g_strdup_printf ("%d %s", owner->id, owner->name)
                             : NULL;

  ajul_record_set_extra (record, KEY, value);
}

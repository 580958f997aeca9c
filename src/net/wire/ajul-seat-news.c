/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/wire/ajul-seat-news.h"

#include <glib/gi18n.h>

char *
ajul_seat_news (const AjulRecord *record, int seat, AjulSeatState state, AjulSeatState *told)
{
  g_autofree char *name = ajul_record_dup_display_name (record, seat);
  AjulSeatState before = *told;

  *told = state;
  if (state == before)
    return NULL;

  switch (state) {
  case AJUL_SEAT_OPEN:
    return g_strdup_printf (_("Seat %d is waiting for a guest."), seat + 1);
  case AJUL_SEAT_PRESENT:
    if (before == AJUL_SEAT_AWAY || before == AJUL_SEAT_STAND_IN)
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_("%s is back."), name);
    /* Translators: a player's name, and the number of a seat. */
    return g_strdup_printf (_("%1$s has taken seat %2$d."), name, seat + 1);
  case AJUL_SEAT_AWAY:
    /* Translators: %s is the name of a player whose connection is lost. */
    return g_strdup_printf (_("%s is away."), name);
  case AJUL_SEAT_STAND_IN:
    return g_strdup_printf (_("A stand-in plays seat %d until its guest is back."), seat + 1);
  case AJUL_SEAT_AT_HOST:
    break;
  }

  return NULL;
}

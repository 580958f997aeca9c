/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum {
  AJUL_SEAT_WAITING,
  AJUL_SEAT_TO_MOVE,
  AJUL_SEAT_THINKING,
  AJUL_SEAT_AWAY,
  AJUL_SEAT_STUCK,
  AJUL_SEAT_RESIGNED,
  AJUL_SEAT_WINNER,
} AjulSeatState;

#define AJUL_TYPE_SEAT_CHIP (ajul_seat_chip_get_type ())

/* One seat of an AjulSeatStrip. */
G_DECLARE_FINAL_TYPE (AjulSeatChip, ajul_seat_chip, AJUL, SEAT_CHIP, GtkWidget)

GtkWidget *ajul_seat_chip_new (void);
void ajul_seat_chip_set (AjulSeatChip *self, const char *name, int score, AjulSeatState state);

/* A time below 0 shows no clock. */
void ajul_seat_chip_set_time (AjulSeatChip *self, gint64 left_ms);

G_END_DECLS

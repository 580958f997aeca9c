/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define AJUL_TYPE_SEAT_CHIP (ajul_seat_chip_get_type ())

/* Shows the AjulSeat that is its "seat" property. */
G_DECLARE_FINAL_TYPE (AjulSeatChip, ajul_seat_chip, AJUL, SEAT_CHIP, AdwBin)

G_END_DECLS

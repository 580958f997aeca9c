/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "session/ajul-setup.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CLOCK_GROUP (ajul_clock_group_get_type ())

/* The rows that choose a clock, and what it means to run out of time. */
G_DECLARE_FINAL_TYPE (AjulClockGroup, ajul_clock_group, AJUL, CLOCK_GROUP, AdwPreferencesGroup)

GtkWidget *ajul_clock_group_new (const AjulSetup *setup);
void ajul_clock_group_read (AjulClockGroup *self, AjulSetup *setup);

G_END_DECLS

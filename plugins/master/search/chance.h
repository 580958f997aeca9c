/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/outlook.h"

/* The chance of winning to state for the seat that moves in @root, from what a search foresees. */
float master_state_chance (const RulesPosition *root, const MasterForecast *forecast);

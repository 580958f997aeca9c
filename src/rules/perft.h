/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* The number of move sequences of exactly @depth moves before the next deal. */
uint64_t rules_perft (const RulesPosition *position, int depth);

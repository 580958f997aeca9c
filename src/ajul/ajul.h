/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-analysis.h>
#include <ajul/ajul-analyst.h>
#include <ajul/ajul-move.h>
#include <ajul/ajul-player.h>
#include <ajul/ajul-plugin.h>
#include <ajul/ajul-position.h>
#include <ajul/ajul-random.h>
#include <ajul/ajul-search.h>
#include <ajul/ajul-types.h>

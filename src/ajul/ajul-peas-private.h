/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that differs between libpeas 1 and 2. */

#include "config.h"

#if PEAS_MAJOR == 1
#include <libpeas/peas.h>
#define AJUL_PEAS_PYTHON "python3"
#else
#include <libpeas.h>
#define AJUL_PEAS_PYTHON "python"
#endif

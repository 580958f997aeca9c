/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window-addin.h"

G_BEGIN_DECLS

#define AJUL_TYPE_COACH_ADDIN (ajul_coach_addin_get_type ())

G_DECLARE_FINAL_TYPE (AjulCoachAddin, ajul_coach_addin, AJUL, COACH_ADDIN, GObject)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ajul-window-addin.h"

G_BEGIN_DECLS

#define AJUL_TYPE_NET_ADDIN (ajul_net_addin_get_type ())

G_DECLARE_FINAL_TYPE (AjulNetAddin, ajul_net_addin, AJUL, NET_ADDIN, GObject)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-window-addin.h"

G_DEFINE_INTERFACE (AjulWindowAddin, ajul_window_addin, G_TYPE_OBJECT)

static void
ajul_window_addin_default_init (AjulWindowAddinInterface *iface)
{
}

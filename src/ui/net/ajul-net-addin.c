/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-net-addin.h"

struct _AjulNetAddin {
  GObject parent_instance;
};

static void
addin_iface_init (AjulWindowAddinInterface *iface)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulNetAddin, ajul_net_addin, G_TYPE_OBJECT, G_IMPLEMENT_INTERFACE (AJUL_TYPE_WINDOW_ADDIN, addin_iface_init))

static void
ajul_net_addin_class_init (AjulNetAddinClass *klass)
{
}

static void
ajul_net_addin_init (AjulNetAddin *self)
{
}

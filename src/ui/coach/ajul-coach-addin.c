/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ajul-coach-addin.h"

struct _AjulCoachAddin {
  GObject parent_instance;
};

static void
addin_iface_init (AjulWindowAddinInterface *iface)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulCoachAddin, ajul_coach_addin, G_TYPE_OBJECT, G_IMPLEMENT_INTERFACE (AJUL_TYPE_WINDOW_ADDIN, addin_iface_init))

static void
ajul_coach_addin_class_init (AjulCoachAddinClass *klass)
{
}

static void
ajul_coach_addin_init (AjulCoachAddin *self)
{
}

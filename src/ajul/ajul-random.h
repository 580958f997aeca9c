/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-types.h>

G_BEGIN_DECLS

#define AJUL_TYPE_RANDOM (ajul_random_get_type ())

typedef struct _AjulRandom AjulRandom;

AJUL_API GType ajul_random_get_type (void);

AJUL_API AjulRandom *ajul_random_new (guint64 seed);
AJUL_API AjulRandom *ajul_random_copy (const AjulRandom *self);
AJUL_API void ajul_random_free (AjulRandom *self);

AJUL_API guint ajul_random_below (AjulRandom *self, guint bound);
AJUL_API double ajul_random_unit (AjulRandom *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulRandom, ajul_random_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-player.h>

G_BEGIN_DECLS

#define AJUL_TYPE_ANALYST (ajul_analyst_get_type ())

AJUL_API
G_DECLARE_INTERFACE (AjulAnalyst, ajul_analyst, AJUL, ANALYST, AjulPlayer)

/**
 * AjulAnalystInterface:
 * @parent_iface: the parent interface
 * @analyse: returns the best `n_lines` of `moves`, which are legal, distinct and at least that many
 *
 * What an analyst implements. Later releases may add optional functions at the end.
 */
struct _AjulAnalystInterface {
  GTypeInterface parent_iface;

  AjulAnalysis *(*analyse) (AjulAnalyst *self,
                            const AjulPosition *position,
                            const AjulMove *moves,
                            gsize n_moves,
                            guint n_lines,
                            AjulSearch *search,
                            GError **error);
};

AJUL_API AjulAnalysis *ajul_analyst_analyse (AjulAnalyst *self,
                                             const AjulPosition *position,
                                             const AjulMove *moves,
                                             gsize n_moves,
                                             guint n_lines,
                                             AjulSearch *search,
                                             GError **error);

G_END_DECLS

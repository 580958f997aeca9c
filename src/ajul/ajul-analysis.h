/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-move.h>

G_BEGIN_DECLS

#define AJUL_TYPE_ANALYSIS (ajul_analysis_get_type ())

typedef struct _AjulAnalysis AjulAnalysis;

AJUL_API GType ajul_analysis_get_type (void);

AJUL_API AjulAnalysis *ajul_analysis_new (guint depth, guint64 nodes, gboolean solved);
AJUL_API AjulAnalysis *ajul_analysis_ref (AjulAnalysis *self);
AJUL_API void ajul_analysis_unref (AjulAnalysis *self);
AJUL_API void ajul_analysis_add_line (AjulAnalysis *self,
                                      double margin,
                                      double chance,
                                      const AjulMove *moves,
                                      gsize n_moves);

AJUL_API guint ajul_analysis_get_depth (const AjulAnalysis *self);
AJUL_API guint64 ajul_analysis_get_nodes (const AjulAnalysis *self);
AJUL_API gboolean ajul_analysis_get_solved (const AjulAnalysis *self);
AJUL_API guint ajul_analysis_get_n_lines (const AjulAnalysis *self);

AJUL_API AjulMove ajul_analysis_get_move (const AjulAnalysis *self, guint rank);
AJUL_API double ajul_analysis_get_margin (const AjulAnalysis *self, guint rank);
AJUL_API double ajul_analysis_get_chance (const AjulAnalysis *self, guint rank);
AJUL_API const AjulMove *
ajul_analysis_get_line (const AjulAnalysis *self, guint rank, gsize *n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulAnalysis, ajul_analysis_unref)

G_END_DECLS

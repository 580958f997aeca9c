/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-table-view.h"

struct _AjulTableView {
  GtkWidget parent_instance;
  AjulActionPlayer *player;
};

G_DEFINE_FINAL_TYPE (AjulTableView, ajul_table_view, GTK_TYPE_WIDGET)

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == 1)
    ajul_table_view_set_action_player (AJUL_TABLE_VIEW (object), g_value_get_object (value));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == 1)
    g_value_set_object (value, AJUL_TABLE_VIEW (object)->player);
  else
    g_param_value_set_default (pspec, value);
}

static void
dispose (GObject *object)
{
  g_clear_object (&AJUL_TABLE_VIEW (object)->player);
  G_OBJECT_CLASS (ajul_table_view_parent_class)->dispose (object);
}

static void
ajul_table_view_class_init (AjulTableViewClass *klass)
{
  GObjectClass *c = G_OBJECT_CLASS (klass);
  const GParamFlags rw = G_PARAM_READWRITE;

  c->set_property = set_property;
  c->get_property = get_property;
  c->dispose = dispose;
  g_object_class_install_property (
    c, 1, g_param_spec_object ("action-player", NULL, NULL, G_TYPE_OBJECT, rw));
  g_object_class_install_property (c, 2,
                                   g_param_spec_object ("tile-set", NULL, NULL, G_TYPE_OBJECT, rw));
  g_object_class_install_property (
    c, 3, g_param_spec_double ("animation-speed", NULL, NULL, 0, 100, 1, rw));
  g_object_class_install_property (c, 4, g_param_spec_boolean ("show-aids", NULL, NULL, TRUE, rw));
  g_object_class_install_property (c, 5,
                                   g_param_spec_boolean ("confirm-moves", NULL, NULL, FALSE, rw));
  g_signal_new ("message", AJUL_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
}

static void
ajul_table_view_init (AjulTableView *self)
{
}
GtkWidget *
ajul_table_view_new (void)
{
  return g_object_new (AJUL_TYPE_TABLE_VIEW, NULL);
}
AjulActionPlayer *
ajul_table_view_get_action_player (AjulTableView *self)
{
  return self->player;
}
void
ajul_table_view_set_action_player (AjulTableView *self, AjulActionPlayer *player)
{
  g_set_object (&self->player, player);
}
void
ajul_table_view_show_position (AjulTableView *self,
                               const RulesPosition *position,
                               AjulTableExtent extent)
{
}
void
ajul_table_view_set_hint (AjulTableView *self, RulesMove move)
{
}
void
ajul_table_view_restrict_moves (AjulTableView *self,
                                const RulesMove *moves,
                                int n_moves,
                                const char *refusal)
{
}
void
ajul_table_view_set_spotlight (AjulTableView *self, AjulTablePart part, int seat, int index)
{
}

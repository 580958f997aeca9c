/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-side-pane.h"

#include "ui/ajul-compat.h"

typedef struct {
  GtkWidget *(*build) (gpointer data);
  gpointer data;
} Builder;

struct _AjulSidePane {
  GtkBox parent_instance;

  GtkWidget *switcher;
  AdwViewStack *stack;

  const char *home;
  GHashTable *builders; /* by name, for the pages that are not built yet */
};

static guint page_changed_signal;

G_DEFINE_FINAL_TYPE (AjulSidePane, ajul_side_pane, GTK_TYPE_BOX)

static void
page_changed_cb (AjulSidePane *self)
{
  const char *name = ajul_side_pane_get_visible_page (self);
  g_autofree gpointer key = NULL;
  gpointer value;

  if (name != NULL && g_hash_table_steal_extended (self->builders, name, &key, &value)) {
    g_autofree Builder *builder = value;

    adw_bin_set_child (ADW_BIN (adw_view_stack_get_visible_child (self->stack)),
                       builder->build (builder->data));
  }

  g_signal_emit (self, page_changed_signal, 0);
}

/* One page needs no switcher. */
static void
update_switcher (AjulSidePane *self)
{
  GtkWidget *stack = GTK_WIDGET (self->stack);

  gtk_widget_set_visible (self->switcher,
                          gtk_widget_get_first_child (stack) != gtk_widget_get_last_child (stack));
}

static void
ajul_side_pane_dispose (GObject *object)
{
  AjulSidePane *self = AJUL_SIDE_PANE (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);

  g_clear_pointer (&self->builders, g_hash_table_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_SIDE_PANE);

  G_OBJECT_CLASS (ajul_side_pane_parent_class)->dispose (object);
}

static void
ajul_side_pane_class_init (AjulSidePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_side_pane_dispose;

  page_changed_signal = g_signal_new ("page-changed", AJUL_TYPE_SIDE_PANE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "ajul-side-pane");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-side-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulSidePane, switcher);
  gtk_widget_class_bind_template_child (widget_class, AjulSidePane, stack);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
}

static void
ajul_side_pane_init (AjulSidePane *self)
{
  self->builders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ajul_side_pane_add (AjulSidePane *self,
                    const char *name,
                    const char *title,
                    const char *icon_name,
                    GtkWidget *(*build) (gpointer data),
                    gpointer data)
{
  Builder builder = { build, data };

  g_hash_table_insert (self->builders, g_strdup (name), g_memdup2 (&builder, sizeof builder));
  ajul_compat_retire_tabs (ADW_VIEW_SWITCHER (self->switcher));
  adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), name, title, icon_name);
  update_switcher (self);
}

static GtkWidget *
hand_over (gpointer page)
{
  return page;
}

void
ajul_side_pane_open (AjulSidePane *self,
                     const char *name,
                     const char *title,
                     const char *icon_name,
                     GtkWidget *page)
{
  ajul_side_pane_add (self, name, title, icon_name, hand_over, page);
  ajul_side_pane_show (self, name);
}

void
ajul_side_pane_set_home (AjulSidePane *self, const char *name)
{
  self->home = g_intern_string (name);
}

void
ajul_side_pane_go_home (AjulSidePane *self)
{
  ajul_side_pane_show (self, self->home);
}

void
ajul_side_pane_clear (AjulSidePane *self)
{
  g_signal_handlers_disconnect_by_data (self->stack, self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    adw_bin_set_child (ADW_BIN (bin), NULL);
}

void
ajul_side_pane_remove (AjulSidePane *self, const char *name)
{
  GtkWidget *page = adw_view_stack_get_child_by_name (self->stack, name);

  if (page == NULL)
    return;
  if (g_strcmp0 (ajul_side_pane_get_visible_page (self), name) == 0)
    ajul_side_pane_go_home (self);

  /* Hiding it makes the stack turn to another page, which removing it would not. */
  gtk_widget_set_visible (page, FALSE);
  g_hash_table_remove (self->builders, name);
  ajul_compat_retire_tabs (ADW_VIEW_SWITCHER (self->switcher));
  adw_view_stack_remove (self->stack, page);
  update_switcher (self);
}

void
ajul_side_pane_show (AjulSidePane *self, const char *name)
{
  if (name != NULL) {
    /* Not before, so that a pane that is never shown builds no buttons. */
    adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->switcher), self->stack);
    adw_view_stack_set_visible_child_name (self->stack, name);
  }

  if (gtk_widget_get_visible (GTK_WIDGET (self)) != (name != NULL)) {
    gtk_widget_set_visible (GTK_WIDGET (self), name != NULL);
    page_changed_cb (self);
  }
}

const char *
ajul_side_pane_get_visible_page (AjulSidePane *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? ajul_side_pane_get_last_page (self) : NULL;
}

const char *
ajul_side_pane_get_last_page (AjulSidePane *self)
{
  return adw_view_stack_get_visible_child_name (self->stack);
}

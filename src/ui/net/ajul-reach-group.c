/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-reach-group.h"

#include <glib/gi18n.h>

#include "net/host/ajul-reach.h"
#include "ui/net/ajul-relay-row.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-toasts.h"

struct _AjulReachGroup {
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *summary_row;
  GtkSwitch *internet_switch;
  GtkEditable *relay_row;

  AjulRoutes *routes;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (AjulReachGroup, ajul_reach_group, ADW_TYPE_PREFERENCES_GROUP)

static void
update (AjulReachGroup *self)
{
  g_autofree char *who = ajul_reach_describe (self->routes);
  g_autofree char *why = ajul_reach_explain (
    self->routes,
    /* Translators: "Over the Internet" is the title of a switch. */
    _("For friends elsewhere, turn on Over the Internet here, or name a relay."));
  g_autofree char *both = g_strjoin (" ", who, why, NULL);
  /* In libadwaita 1.2 such a row takes nothing but markup. */
  g_autofree char *title = g_markup_escape_text (who, -1);
  g_autofree char *subtitle = g_markup_escape_text (why, -1);

  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && !g_str_equal (subtitle, adw_expander_row_get_subtitle (self->summary_row)))
    ajul_announce (GTK_WIDGET (self), both);

  g_object_set (self->summary_row, "title", title, "subtitle", subtitle, NULL);
}

static void
internet_cb (AjulReachGroup *self)
{
  ajul_routes_set_internet (self->routes, gtk_switch_get_active (self->internet_switch));
}

static void
relay_changed_cb (AjulReachGroup *self)
{
  ajul_relay_row_read (self->relay_row, NULL);
}

static void
relay_apply_cb (AjulReachGroup *self)
{
  g_autofree char *relay = NULL;

  if (!ajul_relay_row_read (self->relay_row, &relay)) {
    ajul_toasts_show (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY),
                      _("A relay is written as host:port"));
    return;
  }

  g_settings_set_string (self->settings, AJUL_RELAY_KEY, relay != NULL ? relay : "");
  ajul_routes_set_relay (self->routes, relay);
}

static void
ajul_reach_group_dispose (GObject *object)
{
  AjulReachGroup *self = AJUL_REACH_GROUP (object);

  if (self->routes != NULL) {
    g_signal_handlers_disconnect_by_data (self->routes, self);
    g_signal_handlers_disconnect_by_data (self->relay_row, self);
  }
  g_clear_object (&self->routes);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ajul_reach_group_parent_class)->dispose (object);
}

static void
ajul_reach_group_class_init (AjulReachGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_reach_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-reach-group.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulReachGroup, summary_row);
  gtk_widget_class_bind_template_child (widget_class, AjulReachGroup, internet_switch);
  gtk_widget_class_bind_template_child (widget_class, AjulReachGroup, relay_row);
}

static void
ajul_reach_group_init (AjulReachGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ajul_reach_group_follow (AjulReachGroup *self, AjulRoutes *routes, GSettings *settings)
{
  const char *relay = ajul_routes_get_invitation (routes)->relay;

  self->routes = g_object_ref (routes);
  self->settings = g_object_ref (settings);
  gtk_switch_set_active (self->internet_switch,
                         ajul_routes_get_router_state (routes) != AJUL_ROUTER_UNASKED);
  gtk_editable_set_text (self->relay_row, relay != NULL ? relay : "");

  g_signal_connect_swapped (self->internet_switch, "notify::active", G_CALLBACK (internet_cb),
                            self);
  g_signal_connect_swapped (self->relay_row, "changed", G_CALLBACK (relay_changed_cb), self);
  g_signal_connect_swapped (self->relay_row, "apply", G_CALLBACK (relay_apply_cb), self);
  g_signal_connect_swapped (routes, "changed", G_CALLBACK (update), self);
  update (self);
}

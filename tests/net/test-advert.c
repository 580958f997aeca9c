/* SPDX-License-Identifier: GPL-3.0-or-later */

/* AjulAdvert and AjulNearby against a mock of Avahi, which fails in ways that the real one cannot
 * be made to.
 */

#include "net/link/ajul-advert.h"
#include "net/link/ajul-avahi.h"
#include "net/link/ajul-nearby.h"

#define GROUP AJUL_AVAHI_NAME ".EntryGroup"
#define BROWSER AJUL_AVAHI_NAME ".ServiceBrowser"

/* As in avahi-common/defs.h. */
enum { SERVER_REGISTERING = 1, SERVER_RUNNING, SERVER_COLLISION, SERVER_FAILURE };
enum { GROUP_ESTABLISHED = 2, GROUP_COLLISION, GROUP_FAILURE };

static const char interfaces[] =
  "<node><interface name='" AJUL_AVAHI_SERVER "'>"
  "<method name='GetState'><arg type='i' direction='out'/></method>"
  "<method name='EntryGroupNew'><arg type='o' direction='out'/></method>"
  "<method name='ServiceBrowserNew'><arg type='i'/><arg type='i'/><arg type='s'/><arg type='s'/>"
  "<arg type='u'/><arg type='o' direction='out'/></method>"
  "</interface><interface name='" GROUP "'>"
  "<method name='Reset'/><method name='Commit'/><method name='Free'/>"
  "<method name='AddService'><arg type='i'/><arg type='i'/><arg type='u'/><arg type='s'/>"
  "<arg type='s'/><arg type='s'/><arg type='s'/><arg type='q'/><arg type='aay'/></method>"
  "</interface></node>";

typedef struct {
  GDBusConnection *bus;
  int state;
  const char *refused; /* a method */
  guint n_state_calls;
  guint n_groups;
  char *name; /* of the service in the group */
  gboolean committed;
} Avahi;

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
method_cb (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *method,
           GVariant *arguments,
           GDBusMethodInvocation *invocation,
           gpointer user_data)
{
  Avahi *avahi = user_data;
  GVariant *reply = NULL;

  if (g_strcmp0 (method, avahi->refused) == 0) {
    g_dbus_method_invocation_return_dbus_error (invocation, AJUL_AVAHI_NAME ".NotPermittedError",
                                                "Not permitted");
    return;
  }

  if (g_str_equal (method, "GetState")) {
    avahi->n_state_calls++;
    reply = g_variant_new ("(i)", avahi->state);
  } else if (g_str_has_suffix (method, "New")) {
    avahi->n_groups++;
    reply = g_variant_new ("(o)", "/");
  } else if (g_str_equal (method, "AddService")) {
    g_assert_cmpint (avahi->state, ==, SERVER_RUNNING);
    g_assert_null (avahi->name);
    g_variant_get_child (arguments, 3, "s", &avahi->name);
  } else if (g_str_equal (method, "Commit")) {
    avahi->committed = TRUE;
  } else {
    g_clear_pointer (&avahi->name, g_free);
    avahi->committed = FALSE;
  }

  g_dbus_method_invocation_return_value (invocation, reply);
}

static void
start (Avahi *avahi, gconstpointer data)
{
  static const GDBusInterfaceVTable vtable = { method_cb };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interfaces, NULL);

  avahi->state = SERVER_RUNNING;
  avahi->bus = g_dbus_connection_new_for_address_sync (
    g_getenv ("DBUS_SYSTEM_BUS_ADDRESS"),
    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
    NULL, NULL, NULL);
  for (GDBusInterfaceInfo **info = node->interfaces; *info != NULL; info++)
    g_dbus_connection_register_object (avahi->bus, "/", *info, &vtable, avahi, NULL, NULL);
  g_variant_unref (g_dbus_connection_call_sync (
    avahi->bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
    g_variant_new ("(su)", AJUL_AVAHI_NAME, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL));
}

static void
stop (Avahi *avahi, gconstpointer data)
{
  g_autoptr (AjulAdvert) witness = NULL;

  g_dbus_connection_close_sync (avahi->bus, NULL, NULL);

  /* Calls that are still on their way must not find the next mock. */
  witness = ajul_advert_new ("Witness", 1);
  WAIT_FOR (ajul_advert_get_listing (witness) == AJUL_LISTING_NO_AVAHI);

  g_object_unref (avahi->bus);
  g_free (avahi->name);
  *avahi = (Avahi){ 0 };
}

static void
tell (Avahi *avahi, const char *interface, int state)
{
  if (g_str_equal (interface, AJUL_AVAHI_SERVER))
    avahi->state = state;
  else if (state != GROUP_ESTABLISHED)
    avahi->committed = FALSE;

  g_dbus_connection_emit_signal (avahi->bus, NULL, "/", interface, "StateChanged",
                                 g_variant_new ("(is)", state, ""), NULL);
}

static void
establish (Avahi *avahi, AjulAdvert *advert, const char *name)
{
  WAIT_FOR (avahi->committed);
  g_assert_cmpstr (avahi->name, ==, name);
  g_assert_cmpint (ajul_advert_get_listing (advert), !=, AJUL_LISTING_LISTED);
  tell (avahi, GROUP, GROUP_ESTABLISHED);
  WAIT_FOR (ajul_advert_get_listing (advert) == AJUL_LISTING_LISTED);
}

static void
test_host_name (Avahi *avahi, gconstpointer data)
{
  AjulAdvert *advert = ajul_advert_new ("Ada", 1);

  avahi->state = SERVER_REGISTERING;
  WAIT_FOR (avahi->n_state_calls > 0);
  tell (avahi, AJUL_AVAHI_SERVER, SERVER_RUNNING);
  establish (avahi, advert, "Ada");

  for (const int *state = (int[]){ SERVER_COLLISION, SERVER_REGISTERING, SERVER_FAILURE, 0 };
       *state != 0; state++) {
    tell (avahi, AJUL_AVAHI_SERVER, *state);
    WAIT_FOR (avahi->name == NULL);
    g_assert_cmpint (ajul_advert_get_listing (advert), ==,
                     *state == SERVER_FAILURE ? AJUL_LISTING_REFUSED : AJUL_LISTING_PENDING);
    tell (avahi, AJUL_AVAHI_SERVER, SERVER_RUNNING);
    establish (avahi, advert, "Ada");
  }

  g_assert_cmpuint (avahi->n_groups, ==, 1);
  g_assert_finalize_object (advert);
  WAIT_FOR (avahi->name == NULL);
}

static void
test_group (Avahi *avahi, gconstpointer data)
{
  g_autoptr (AjulAdvert) advert = ajul_advert_new ("Ada", 1);

  establish (avahi, advert, "Ada");
  tell (avahi, GROUP, GROUP_COLLISION);
  establish (avahi, advert, "Ada #2");

  tell (avahi, GROUP, GROUP_FAILURE);
  WAIT_FOR (ajul_advert_get_listing (advert) == AJUL_LISTING_REFUSED);
  establish (avahi, advert, "Ada");
}

static void
test_refusal (Avahi *avahi, gconstpointer method)
{
  g_autoptr (AjulAdvert) advert = ajul_advert_new ("Ada", 1);

  avahi->refused = method;
  WAIT_FOR (ajul_advert_get_listing (advert) == AJUL_LISTING_REFUSED);

  stop (avahi, NULL);
  WAIT_FOR (ajul_advert_get_listing (advert) == AJUL_LISTING_NO_AVAHI);
  start (avahi, NULL);
  establish (avahi, advert, "Ada");
}

static void
test_search (Avahi *avahi, gconstpointer refused)
{
  g_autoptr (AjulNearby) nearby = ajul_nearby_new ();

  avahi->refused = refused;
  WAIT_FOR (ajul_nearby_is_searching (nearby));
  if (refused == NULL) {
    WAIT_FOR (avahi->n_groups > 0);
    g_dbus_connection_emit_signal (avahi->bus, NULL, "/", BROWSER, "Failure",
                                   g_variant_new ("(s)", ""), NULL);
  }
  WAIT_FOR (!ajul_nearby_is_searching (nearby));

  stop (avahi, NULL);
  start (avahi, NULL);
  WAIT_FOR (avahi->n_groups > 0);
  g_assert_true (ajul_nearby_is_searching (nearby));
}

int
main (int argc, char **argv)
{
  static const char *const methods[] = { "GetState", "EntryGroupNew", "AddService", "Commit" };
  g_autoptr (GDBusConnection) bus = NULL;

  g_test_init (&argc, &argv, NULL);

  /* dbus-run-session has made this bus for the test. */
  g_assert_nonnull (g_getenv ("AJUL_PRIVATE_BUS"));
  g_setenv ("DBUS_SYSTEM_BUS_ADDRESS", g_getenv ("DBUS_SESSION_BUS_ADDRESS"), TRUE);

  /* It stays open, as the mock does not free the groups of a client that hangs up. */
  bus = g_bus_get_sync (G_BUS_TYPE_SYSTEM, NULL, NULL);
  g_assert_nonnull (bus);

  g_test_add ("/advert/host-name", Avahi, NULL, start, test_host_name, stop);
  g_test_add ("/advert/group", Avahi, NULL, start, test_group, stop);
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    g_autofree char *path = g_strconcat ("/advert/refusal/", methods[i], NULL);

    g_test_add (path, Avahi, methods[i], start, test_refusal, stop);
  }
  g_test_add ("/nearby/failure", Avahi, NULL, start, test_search, stop);
  g_test_add ("/nearby/refusal", Avahi, "ServiceBrowserNew", start, test_search, stop);

  return g_test_run ();
}

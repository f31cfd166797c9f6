#include "ui/shell/portal-private.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define PORTAL_NAMESPACE "org.freedesktop.appearance"

struct _LabPortal
{
  GObject parent_instance;

  GDBusConnection *bus;
  guint subscription;
  GCancellable *cancellable;
  guint32 scheme;
  guint32 contrast;
};

G_DEFINE_FINAL_TYPE (LabPortal, lab_portal, G_TYPE_OBJECT)

static void
take_value (LabPortal *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;

  if (g_str_equal (key, "color-scheme"))
    self->scheme = g_variant_get_uint32 (value);
  else if (g_str_equal (key, "contrast"))
    self->contrast = g_variant_get_uint32 (value);
  g_signal_emit_by_name (self, "changed");
}

static void
on_read (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) namespaces = NULL;
  g_autoptr (GVariantIter) values = NULL;
  const char *key;
  GVariant *value;

  /* Many desktops have no portal. This is also where a cancelled call ends. */
  if (reply == NULL)
    return;

  namespaces = g_variant_get_child_value (reply, 0);
  if (g_variant_lookup (namespaces, PORTAL_NAMESPACE, "a{sv}", &values))
    while (g_variant_iter_loop (values, "{&sv}", &key, &value))
      take_value (user_data, key, value);
}

static void
on_changed (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
            const char *signal_name, GVariant *parameters, gpointer user_data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  take_value (user_data, key, value);
}

LabPortal *
lab_portal_new (GDBusConnection *bus)
{
  LabPortal *self = g_object_new (LAB_TYPE_PORTAL, NULL);

  if (!g_set_object (&self->bus, bus))
    return self;

  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, PORTAL_NAMESPACE,
      G_DBUS_SIGNAL_FLAGS_NONE, on_changed, self, NULL);
  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                          g_variant_new_parsed ("([%s],)", PORTAL_NAMESPACE),
                          G_VARIANT_TYPE ("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1,
                          self->cancellable, on_read, self);
  return self;
}

LabPortalScheme
lab_portal_get_scheme (LabPortal *self)
{
  return self->scheme <= LAB_PORTAL_LIGHT ? self->scheme : LAB_PORTAL_NO_PREFERENCE;
}

gboolean
lab_portal_wants_contrast (LabPortal *self)
{
  return self->contrast != 0;
}

static void
lab_portal_finalize (GObject *object)
{
  LabPortal *self = LAB_PORTAL (object);

  g_cancellable_cancel (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (lab_portal_parent_class)->finalize (object);
}

static void
lab_portal_class_init (LabPortalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_portal_finalize;
  g_signal_new ("changed", LAB_TYPE_PORTAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lab_portal_init (LabPortal *self)
{
  self->cancellable = g_cancellable_new ();
}

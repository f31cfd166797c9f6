/* What the desktop's Settings portal says about colours. It emits "changed" when it learns more. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  LAB_PORTAL_NO_PREFERENCE,
  LAB_PORTAL_DARK,
  LAB_PORTAL_LIGHT
} LabPortalScheme;

#define LAB_TYPE_PORTAL (lab_portal_get_type ())
G_DECLARE_FINAL_TYPE (LabPortal, lab_portal, LAB, PORTAL, GObject)

/* Without a bus, or without a portal on it, there is never a preference. */
LabPortal *lab_portal_new (GDBusConnection *bus);

LabPortalScheme lab_portal_get_scheme (LabPortal *self);
gboolean lab_portal_wants_contrast (LabPortal *self);

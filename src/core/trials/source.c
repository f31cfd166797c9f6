#include "core/trials/source.h"

gpointer
lab_source_new (gsize size, LabSource head)
{
  LabSource *source = g_atomic_rc_box_alloc0 (size);

  *source = head;
  return source;
}

LabSource *
lab_source_ref (LabSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

void
lab_source_unref (LabSource *source)
{
  g_atomic_rc_box_release_full (source, (GDestroyNotify) source->kind->clear);
}

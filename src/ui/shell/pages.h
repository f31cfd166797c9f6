/* The one table of pages. It feeds the sidebar, the shortcuts, the help, --page and the tests. */
#pragma once

#include <glib-object.h>

/* The texts are not yet translated. */
typedef struct
{
  const char *id;
  const char *section;
  const char *title;
  GType (*get_type) (void);
  const char *about;
  const char *activity;
} LabPageInfo;

/* Ends with an entry whose id is NULL. */
extern const LabPageInfo lab_pages[];

/* Returns NULL for an unknown id. */
const LabPageInfo *lab_pages_find (const char *id);

GStrv lab_pages_dup_ids (void);

#include "setup/text.h"

static void
init (LabSetup *setup)
{
}

static const char *
check (const LabSetup *setup)
{
  return NULL;
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  return NULL;
}

static char *
describe_trials (const LabSetup *setup)
{
  return g_strdup ("");
}

const LabSetupKind lab_text_setup_kind = {
  .id = "text",
  .size = sizeof (LabSetup),
  .init = init,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .charts = (const char *const[]){ "", NULL },
};

#include "support.h"

gboolean
limit_file_size (gssize bytes)
{
  g_test_skip ("Windows has no limit on the size of a process's files");
  return FALSE;
}

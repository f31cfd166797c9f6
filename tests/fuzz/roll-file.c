/* A libFuzzer target: any bytes give either a batch whose order fits its counts, or a message. The
 * first byte picks the options. */

#include "report/fair/import.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const guint sides[] = { 0, 0, 6, 10 };
  static const char *const columns[] = { NULL, NULL, "2", "roll" };
  guint choice = size > 0 ? data[0] : 0;
  g_autoptr (GBytes) bytes = g_bytes_new (data + (size > 0), size - (size > 0));
  g_autoptr (LabImport) import = lab_roll_file_read (
      bytes, "",
      (LabReadOptions){ sides[choice & 3], columns[(choice >> 2) & 3], (choice >> 4) % 3 }, NULL);
  const LabBatch *batch = import->batch;
  g_autofree char *words =
      batch != NULL ? lab_import_describe (import) : lab_import_explain_fault (import, TRUE);

  g_assert (g_utf8_validate (words, -1, NULL));
  g_assert ((batch != NULL) == (import->fault == LAB_READ_OK));
  g_assert (batch == NULL
            || (batch->sides >= 2 && batch->sides <= 1000 && lab_batch_count_rolls (batch) > 0));
  g_assert (batch == NULL || batch->order == NULL
            || g_bytes_get_size (batch->order) == 2 * lab_batch_count_rolls (batch));
  return 0;
}

/* A libFuzzer target: any bytes give either a batch whose order fits its counts, or a message. The
 * first byte picks the options. */

#include "report/fair/import.h"

#include "support/zip.h"

/* The one text serves as every part, since each part's reader passes over the others' elements. */
static GBytes *
pack (const guint8 *data, size_t size, gboolean is_ods)
{
  g_autofree char *xml = g_strndup ((const char *) data, size);
  const char *links = "<a><Relationship Id='b' Type='/officeDocument' Target='b.xml'/>"
                      "<Relationship Id='a' Target='a.xml'/>"
                      "<Relationship Id='c' Type='/styles' Target='c.xml'/>"
                      "<Relationship Id='d' Type='/sharedStrings' Target='d.xml'/></a>";

  return pack_zip (is_ods ? (const char *[]){ "content.xml", xml, NULL }
                          : (const char *[]){ "_rels/.rels", links, "b.xml",
                                              "<sheet name='a' id='a'/>", "a.xml", xml, "c.xml",
                                              xml, "d.xml", xml, NULL });
}

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const guint sides[] = { 0, 0, 6, 10 };
  static const char *const columns[] = { NULL, NULL, "2", "roll" };
  guint choice = size > 0 ? data[0] : 0;
  guint more = size > 1 ? data[size - 1] : 0;
  g_autoptr (GBytes) bytes = g_bytes_new (data + (size > 0), size - (size > 0));
  g_autoptr (GBytes) packed =
      choice >> 6 >= 2 ? pack (data + 1, size - 1, choice >> 6 == 2) : g_bytes_ref (bytes);
  g_autoptr (LabModel) model =
      more % 8 == 1 ? lab_model_new (LAB_MODEL_BAG, "",
                                     (const char *[]){ "2", "3", "Heads", "red", ">3", NULL }, NULL)
                    : NULL;
  g_autoptr (LabImport) import = lab_import_read (
      packed, "",
      (LabReadOptions){ sides[choice & 3], columns[(choice >> 2) & 3],
                        (choice >> 4) % 4 + (more % 8 == 2), more % 8 == 3,
                        more % 8 == 4 ? (LabCellRange){ 1, 1, 9, 7 } : (LabCellRange){ 0 },
                        more % 8 == 5 ? (const char *[]){ "a=b", NULL } : NULL, .model = model,
                        .uses_expected = more % 8 == 6 },
      NULL);
  const LabTally *tally = import->tally;
  g_autofree char *words =
      tally != NULL ? lab_import_summarize (import) : lab_import_explain_fault (import, TRUE);
  const LabBatch *batch = tally != NULL ? lab_tally_get_imports (tally)->pdata[0] : NULL;

  g_assert (g_utf8_validate (words, -1, NULL));
  g_assert ((tally != NULL) == (import->fault == LAB_READ_OK));
  g_assert (tally == NULL
            || (batch->sides >= 2 && batch->sides <= 1000 && !lab_tally_is_empty (tally)));
  g_assert (tally == NULL || batch->order == NULL
            || g_bytes_get_size (batch->order) == 2 * lab_batch_count_rolls (batch));
  return 0;
}

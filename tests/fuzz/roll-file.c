/* A libFuzzer target: any bytes give either a batch whose order fits its counts, or a message. The
 * first byte picks the options. */

#include "report/fair/import.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

static void
add_part (struct archive *zip, const char *path, const char *text, gsize size)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, path);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, (la_int64_t) size);
  archive_write_header (zip, entry);
  archive_write_data (zip, text, size);
  archive_entry_free (entry);
}

/* The one text serves as every part, since each part's reader passes over the others' elements. */
static GBytes *
pack (GBytes *xml, gboolean is_ods)
{
  static const char *const paths[] = { "xl/styles.xml", "xl/sharedStrings.xml", "xl/a.xml" };
  const char *book = "<a><sheet name='a' id='a'/><Relationship Id='a' Target='a.xml'/></a>";
  gsize room = 3 * g_bytes_get_size (xml) + 4096;
  char *packed = g_malloc (room);
  struct archive *zip = archive_write_new ();
  size_t size;

  archive_write_set_format_zip (zip);
  archive_write_zip_set_compression_store (zip);
  archive_write_open_memory (zip, packed, room, &size);
  add_part (zip, "xl/workbook.xml", book, strlen (book));
  for (gsize i = 0; i < (is_ods ? 1 : G_N_ELEMENTS (paths)); i++)
    add_part (zip, is_ods ? "content.xml" : paths[i], g_bytes_get_data (xml, NULL),
              g_bytes_get_size (xml));
  archive_write_free (zip);
  return g_bytes_new_take (packed, size);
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
      choice >> 6 >= 2 ? pack (bytes, choice >> 6 == 2) : g_bytes_ref (bytes);
  g_autoptr (LabModel) model =
      more % 8 == 1 ? lab_model_new (LAB_MODEL_BAG, "",
                                     (const char *[]){ "2", "3", "Heads", "red", ">3", NULL }, NULL)
                    : NULL;
  g_autoptr (LabImport) import = lab_import_read (
      packed, "",
      (LabReadOptions){ sides[choice & 3], columns[(choice >> 2) & 3], (choice >> 4) % 3,
                        more % 8 == 3,
                        more % 8 == 4 ? (LabCellRange){ 1, 1, 9, 7 } : (LabCellRange){ 0 },
                        more % 8 == 5 ? "a=b" : NULL, .model = model },
      NULL);
  const LabTally *tally = import->tally;
  g_autofree char *words =
      tally != NULL ? lab_import_describe (import) : lab_import_explain_fault (import, TRUE);
  const LabBatch *batch = tally != NULL ? lab_tally_get_imports (tally)->pdata[0] : NULL;

  g_assert (g_utf8_validate (words, -1, NULL));
  g_assert ((tally != NULL) == (import->fault == LAB_READ_OK));
  g_assert (tally == NULL
            || (batch->sides >= 2 && batch->sides <= 1000 && !lab_tally_is_empty (tally)));
  g_assert (tally == NULL || batch->order == NULL
            || g_bytes_get_size (batch->order) == 2 * lab_batch_count_rolls (batch));
  return 0;
}

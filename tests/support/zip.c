#include "support/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

GBytes *
pack_zip (const char *const *parts)
{
  struct archive *zip = archive_write_new ();
  gsize room = 16384;
  char *packed;
  size_t size;

  for (const char *const *part = parts; *part != NULL; part++)
    room += 2 * strlen (*part) + 256;
  packed = g_malloc (room);
  archive_write_set_format_zip (zip);
  archive_write_zip_set_compression_store (zip);
  archive_write_open_memory (zip, packed, room, &size);
  for (; parts[0] != NULL && parts[1] != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (parts[1]));
      archive_write_header (zip, entry);
      archive_write_data (zip, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }
  archive_write_free (zip);
  return g_bytes_new_take (packed, size);
}

#include "ui/shell/delivery.h"

#include <glib/gi18n.h>

#include "chart/image.h"
#include "io/output.h"
#include "report/captions.h"
#include "report/model/csv.h"
#include "report/model/language.h"

typedef struct
{
  const LabTable *table;
  const LabProgress *progress;
} CsvRequest;

LabDelivery *
lab_delivery_new (LabReport *report, const char *id, const char *ending)
{
  gboolean is_table = *ending == '\0' || g_str_equal (ending, "csv");

  for (guint i = 0; i < lab_report_get_n_parts (report); i++)
    {
      const LabPart *part = lab_report_get_part (report, i);

      if (g_str_equal (part->id, id) && (is_table ? part->table != NULL : part->chart != NULL))
        {
          LabDelivery delivery = { lab_report_ref (report), part, g_strdup (ending) };

          return g_memdup2 (&delivery, sizeof delivery);
        }
    }
  return NULL;
}

void
lab_delivery_free (LabDelivery *delivery)
{
  lab_report_unref (delivery->report);
  g_free (delivery->ending);
  g_free (delivery->path);
  g_free (delivery->text);
  g_clear_pointer (&delivery->image, g_bytes_unref);
  g_clear_error (&delivery->error);
  g_free (delivery);
}

guint64
lab_delivery_estimate_size (const LabDelivery *delivery)
{
  if (delivery->part->table == NULL)
    return 0;
  return lab_csv_estimate_size (
      delivery->part->table, *delivery->ending == '\0' ? LAB_CSV_CLIPBOARD : LAB_CSV_SPREADSHEET);
}

static gboolean
write_csv (FILE *stream, gpointer user_data)
{
  const CsvRequest *request = user_data;

  return lab_csv_write (request->table, LAB_CSV_SPREADSHEET, stream, request->progress);
}

static GBytes *
render_chart (const LabDelivery *delivery, LabImageFormat format)
{
  g_autofree char *caption = lab_captions_dup_origin (delivery->report);

  return lab_image_render (delivery->part->chart, caption, format,
                           lab_language_is_right_to_left ());
}

static void
save_chart (LabDelivery *delivery)
{
  g_autofree char *ending = g_strconcat (".", delivery->ending, NULL);
  LabImageFormat typed = lab_image_format_for_name (delivery->path);
  g_autoptr (GBytes) image = render_chart (
      delivery, typed != LAB_IMAGE_UNKNOWN ? typed : lab_image_format_for_name (ending));

  lab_output_write_bytes (delivery->path, image, &delivery->error);
}

void
lab_delivery_run (LabDelivery *delivery, const LabProgress *progress)
{
  CsvRequest request = { delivery->part->table, progress };

  if (delivery->path == NULL && delivery->part->chart != NULL)
    delivery->image = render_chart (delivery, LAB_IMAGE_PNG);
  else if (delivery->path == NULL)
    delivery->text = lab_csv_dup_text (delivery->part->table, LAB_CSV_CLIPBOARD, progress);
  else if (delivery->part->chart != NULL)
    save_chart (delivery);
  else
    lab_output_write (delivery->path, write_csv, &request, &delivery->error);
}

char *
lab_delivery_dup_outcome (const LabDelivery *delivery)
{
  g_autofree char *name = NULL;

  if (delivery->image != NULL)
    return g_strdup (_ ("The chart was copied."));
  if (delivery->path == NULL)
    return g_strdup (delivery->text != NULL ? _ ("The table was copied.")
                                            : _ ("Nothing was copied."));

  name = g_filename_display_basename (delivery->path);
  if (delivery->error == NULL)
    return g_strdup_printf (_ ("“%s” was saved."), name);
  if (g_error_matches (delivery->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return g_strdup_printf (_ ("Saving “%s” was cancelled. No file was changed."), name);
  return g_strdup_printf (_ ("“%s” could not be saved: %s"), name, delivery->error->message);
}

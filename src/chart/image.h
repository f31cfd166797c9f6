/* A chart as a picture file, dark on white, for a worksheet or a slide. */
#pragma once

#include "report/model/chart.h"

typedef enum
{
  LAB_IMAGE_UNKNOWN,
  LAB_IMAGE_PNG,
  LAB_IMAGE_SVG,
  LAB_IMAGE_PDF,
} LabImageFormat;

/* Goes by the name's ending, in any letter case. */
LabImageFormat lab_image_format_for_name (const char *name);

GBytes *lab_image_render (const LabChart *chart, const char *caption, LabImageFormat format,
                          gboolean right_to_left);

#include "chart/palette.h"

#include <math.h>

const LabPalette *
lab_palette_get (gboolean dark, gboolean high_contrast)
{
  static const LabPalette palettes[2][2] = {
    { { 0xffffff,
        0x241f31,
        0x5e5c64,
        0xe4e3e1,
        { 0x1c71d8, 0xc64600, 0x813d9c, 0x1a7a4d, 0x3d3846 } },
      { 0xffffff,
        0x000000,
        0x000000,
        0x9a9996,
        { 0x0b4ea2, 0x9c3700, 0x613583, 0x0f5c38, 0x000000 } } },
    { { 0x2b2b2e,
        0xf6f5f4,
        0xc0bfbc,
        0x47474c,
        { 0x62a0ea, 0xffa348, 0xdc8add, 0x57e389, 0xdeddda } },
      { 0x000000,
        0xffffff,
        0xffffff,
        0x77767b,
        { 0x99c1f1, 0xffbe6f, 0xefb3f0, 0x8ff0a4, 0xffffff } } },
  };

  return &palettes[dark != FALSE][high_contrast != FALSE];
}

void
lab_color_set_source (cairo_t *cr, LabColor color)
{
  cairo_set_source_rgb (cr, (color >> 16) / 255.0, ((color >> 8) & 0xff) / 255.0,
                        (color & 0xff) / 255.0);
}

LabColor
lab_color_mix (LabColor from, LabColor to, double amount)
{
  LabColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (LabColor) lround (((from >> shift) & 0xff) * (1 - amount)
                                + ((to >> shift) & 0xff) * amount)
             << shift;
  return mixed;
}

static double
linearize (LabColor channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
get_luminance (LabColor color)
{
  return 0.2126 * linearize (color >> 16) + 0.7152 * linearize (color >> 8)
         + 0.0722 * linearize (color);
}

double
lab_color_contrast (LabColor one, LabColor other)
{
  double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return fmax (ratio, 1 / ratio);
}

LabColor
lab_color_for_text_on (LabColor background)
{
  return lab_color_contrast (background, 0xffffff) >= lab_color_contrast (background, 0) ? 0xffffff
                                                                                         : 0;
}

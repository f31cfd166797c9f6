#include "report/model/cell.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/model/format.h"

LabCell
lab_cell_empty (void)
{
  return (LabCell){ .kind = LAB_CELL_EMPTY };
}

LabCell
lab_cell_integer (gint64 value)
{
  return (LabCell){ .kind = LAB_CELL_INTEGER, .integer = value };
}

LabCell
lab_cell_count (guint64 value)
{
  return lab_cell_integer ((gint64) value);
}

LabCell
lab_cell_value (LabValue value)
{
  return (LabCell){ .kind = value.divisor == 1 ? LAB_CELL_INTEGER : LAB_CELL_RATIO,
                    .integer = value.number,
                    .divisor = value.divisor };
}

LabCell
lab_cell_seed (guint64 seed)
{
  return (LabCell){ .kind = LAB_CELL_SEED, .integer = (gint64) seed };
}

LabCell
lab_cell_real (double value, int decimals)
{
  return (LabCell){ .kind = LAB_CELL_REAL, .real = value, .decimals = decimals };
}

LabCell
lab_cell_share (double share, int decimals)
{
  return (LabCell){ .kind = LAB_CELL_SHARE, .real = share, .decimals = decimals };
}

LabCell
lab_cell_share_of (guint64 count, guint64 total, int decimals)
{
  return total == 0 ? lab_cell_empty ()
                    : lab_cell_share ((double) count / (double) total, decimals);
}

LabCell
lab_cell_probability (double value, int exponent)
{
  return (
      LabCell){ .kind = LAB_CELL_PROBABILITY, .real = value, .exponent = exponent, .decimals = 2 };
}

LabCell
lab_cell_p_value (double value)
{
  return (LabCell){ .kind = LAB_CELL_P_VALUE, .real = value };
}

LabCell
lab_cell_take_fraction (char *text)
{
  return (LabCell){ .kind = LAB_CELL_FRACTION, .text = text };
}

LabCell
lab_cell_take_text (char *text)
{
  return (LabCell){ .kind = LAB_CELL_TEXT, .text = text };
}

LabCell
lab_cell_name (const char *id, const char *text)
{
  return (LabCell){ .kind = LAB_CELL_TEXT, .id = id, .text = g_strdup (text) };
}

void
lab_cell_clear (LabCell *cell)
{
  g_clear_pointer (&cell->text, g_free);
}

double
lab_cell_to_double (const LabCell *cell)
{
  switch (cell->kind)
    {
    case LAB_CELL_INTEGER:
      return (double) cell->integer;
    case LAB_CELL_RATIO:
      return (double) cell->integer / (double) cell->divisor;
    case LAB_CELL_REAL:
    case LAB_CELL_SHARE:
    case LAB_CELL_PROBABILITY:
      return cell->exponent == 0 ? cell->real : 0;
    case LAB_CELL_EMPTY:
    case LAB_CELL_SEED:
    case LAB_CELL_P_VALUE:
    case LAB_CELL_FRACTION:
    case LAB_CELL_TEXT:
      return NAN;
    }
  g_assert_not_reached ();
}

char *
lab_cell_to_text (const LabCell *cell)
{
  switch (cell->kind)
    {
    case LAB_CELL_INTEGER:
      return g_strdup (lab_format_integer (cell->integer).text);
    case LAB_CELL_RATIO:
      return g_strdup (lab_format_value ((LabValue){ cell->integer, cell->divisor }).text);
    case LAB_CELL_SEED:
      return g_strdup (lab_format_plain (cell->integer).text);
    case LAB_CELL_REAL:
      if (cell->text != NULL)
        return g_strdup (cell->text);
      return g_strdup ((cell->exponent != 0 ? lab_format_scientific (cell->real, cell->exponent)
                                            : lab_format_real (cell->real, cell->decimals))
                           .text);
    case LAB_CELL_SHARE:
    case LAB_CELL_PROBABILITY:
      if (cell->exponent != 0)
        return g_strdup (lab_format_tiny_share (cell->real, cell->exponent).text);
      return g_strdup (lab_format_share (cell->real, cell->decimals).text);
    case LAB_CELL_P_VALUE:
      if (cell->real < LAB_STATS_SMALLEST_TAIL)
        /* Translators: A p-value that is too small to compute. %s is a number. */
        return g_strdup_printf (_ ("less than %s"),
                                lab_format_small (LAB_STATS_SMALLEST_TAIL, 0).text);
      return g_strdup (lab_format_small (cell->real, 0).text);
    case LAB_CELL_FRACTION:
    case LAB_CELL_TEXT:
      return g_strdup (cell->text);
    case LAB_CELL_EMPTY:
      return g_strdup ("");
    }
  g_assert_not_reached ();
}

static void
append_real (double value, int exponent, char decimal_mark, GString *out)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.14g", value);
  g_string_append (out, g_strdelimit (digits, ".", decimal_mark));
  if (exponent != 0)
    g_string_append_printf (out, "e%d", exponent);
}

void
lab_cell_append_data (const LabCell *cell, char decimal_mark, GString *out)
{
  switch (cell->kind)
    {
    case LAB_CELL_INTEGER:
      if (cell->integer < 0)
        g_string_append_c (out, '-');
      g_string_append (out, lab_format_plain (cell->integer < 0 ? -(guint64) cell->integer
                                                                : (guint64) cell->integer)
                                .text);
      break;
    case LAB_CELL_RATIO:
      g_string_append_printf (out, "%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, cell->integer,
                              cell->divisor);
      break;
    case LAB_CELL_SEED:
      g_string_append (out, lab_format_plain (cell->integer).text);
      break;
    case LAB_CELL_SHARE:
      append_real (100 * cell->real, 0, decimal_mark, out);
      break;
    case LAB_CELL_REAL:
    case LAB_CELL_PROBABILITY:
    case LAB_CELL_P_VALUE:
      append_real (cell->real, cell->exponent, decimal_mark, out);
      break;
    case LAB_CELL_FRACTION:
    case LAB_CELL_TEXT:
      g_string_append (out, cell->id != NULL ? cell->id : cell->text);
      break;
    case LAB_CELL_EMPTY:
      break;
    }
}

#include "io/number.h"

#include <locale.h>
#include <string.h>

/* Arabic has marks of its own, which no locale reads the other way. */
#define ARABIC_DECIMAL 0x066B
#define ARABIC_GROUP 0x066C

/* What the marks become in the folded text, apart from the point and the comma. */
#define SURE_DECIMAL ':'
#define SURE_GROUP '_'

static char
fold_character (gunichar c)
{
  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  if (g_unichar_isspace (c))
    return ' ';

  switch (c)
    {
    case 0x2212: /* Minus sign */
    case 0x2013: /* En dash */
    case 0xFF0D: /* Full-width minus */
      return '-';
    case 0xFF0C: /* Full-width comma */
      return ',';
    case '\'':
    case 0x2019: /* The apostrophe of Swiss numbers */
    case ARABIC_GROUP:
      return SURE_GROUP;
    case ARABIC_DECIMAL:
      return SURE_DECIMAL;
    default:
      return (char) (c < 0x80 && c != SURE_DECIMAL ? g_ascii_tolower ((char) c) : '?');
    }
}

/* Rewrites text in ASCII, without the invisible direction marks that come along with a paste. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *folded = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_FORMAT)
      g_string_append_c (folded, fold_character (g_utf8_get_char (at)));
  return g_strstrip (g_string_free (folded, FALSE));
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* Accepts 1,000,000 with any one mark, and India's 10,00,000 where the locale groups so. */
static gboolean
is_grouped (const char *text, gsize length, const struct lconv *locale)
{
  gsize first = count_digits (text);
  gboolean has_pairs = locale->grouping[0] == 3 && locale->grouping[1] == 2;
  char mark = text[first];

  if (first < 1 || first > 3 || first == length || text[0] == '0' || strchr (" _,.", mark) == NULL)
    return FALSE;

  for (gsize at = first; at < length;)
    {
      gsize size = count_digits (text + at + 1);
      gboolean is_last = at + 1 + size == length;

      if (text[at] != mark || !(size == 3 || (size == 2 && has_pairs && !is_last)))
        return FALSE;
      at += 1 + size;
    }
  return TRUE;
}

/* Checks the part before any exponent, and tells how many of its digits are decimals. */
static LabNumberFault
check_mantissa (const char *text, gsize length, gsize *n_decimals)
{
  const struct lconv *locale = localeconv ();
  gsize first = count_digits (text);
  char mark = text[first];
  gboolean has_exponent = text[length] != '\0';
  gboolean has_one_mark;
  gboolean is_decimal_mark = mark == SURE_DECIMAL || mark == locale->decimal_point[0];

  *n_decimals = 0;
  if (first == length)
    return length > 0 ? LAB_NUMBER_OK : LAB_NUMBER_MALFORMED;

  has_one_mark = first + 1 < length && first + 1 + count_digits (text + first + 1) == length;
  if (has_one_mark && is_decimal_mark && has_exponent)
    {
      *n_decimals = length - first - 1;
      return LAB_NUMBER_OK;
    }
  if (is_grouped (text, length, locale))
    {
      if ((has_one_mark && is_decimal_mark) || (mark == '.' && locale->thousands_sep[0] != '.'))
        return LAB_NUMBER_AMBIGUOUS;
      return LAB_NUMBER_OK;
    }
  if (has_one_mark && (is_decimal_mark || mark == '.' || mark == '/'))
    return LAB_NUMBER_FRACTION;
  return LAB_NUMBER_MALFORMED;
}

static gboolean
read_exponent (const char *text, gint64 *exponent)
{
  const char *digits = text + (*text == '+' || *text == '-');

  if (*digits == '\0' || digits[count_digits (digits)] != '\0')
    return FALSE;
  *exponent = CLAMP (g_ascii_strtoll (text, NULL, 10), G_MININT32, G_MAXINT32);
  return TRUE;
}

static LabNumberFault
read_magnitude (const char *text, guint64 *magnitude)
{
  gsize length = strcspn (text, "e");
  g_autoptr (GString) digits = g_string_new (NULL);
  gint64 exponent = 0;
  gsize n_decimals;
  LabNumberFault fault = check_mantissa (text, length, &n_decimals);

  if (text[length] == 'e' && !read_exponent (text + length + 1, &exponent))
    return LAB_NUMBER_MALFORMED;
  if (fault != LAB_NUMBER_OK)
    return fault;

  for (gsize i = 0; i < length; i++)
    if (g_ascii_isdigit (text[i]))
      g_string_append_c (digits, text[i]);

  for (exponent -= (gint64) n_decimals; exponent < 0 && digits->len > 1; exponent++)
    {
      if (digits->str[digits->len - 1] != '0')
        break;
      g_string_truncate (digits, digits->len - 1);
    }
  if (exponent < 0 && !g_str_equal (digits->str, "0"))
    return LAB_NUMBER_FRACTION;

  if (!g_ascii_string_to_unsigned (digits->str, 10, 0, G_MAXUINT64, magnitude, NULL))
    return LAB_NUMBER_OUT_OF_RANGE;
  for (; exponent > 0 && *magnitude > 0; exponent--)
    if (!g_uint64_checked_mul (magnitude, *magnitude, 10))
      return LAB_NUMBER_OUT_OF_RANGE;
  return LAB_NUMBER_OK;
}

LabNumber
lab_number_read (const char *text, LabRange range)
{
  g_autofree char *folded = fold (text);
  LabNumber number = { LAB_NUMBER_EMPTY, 0, 0 };
  gboolean in_range;

  if (*folded == '\0')
    return number;

  number.fault = read_magnitude (folded + (*folded == '-' || *folded == '+'), &number.magnitude);
  if (number.fault != LAB_NUMBER_OK)
    return number;

  if (*folded == '-' && number.magnitude > 0)
    {
      number.value = (gint64) -number.magnitude;
      in_range = number.value < 0 && number.value >= range.min;
    }
  else
    {
      number.value = (gint64) number.magnitude;
      in_range = number.magnitude <= range.max && number.magnitude >= (guint64) MAX (range.min, 0);
    }
  number.fault = in_range ? LAB_NUMBER_OK : LAB_NUMBER_OUT_OF_RANGE;
  return number;
}

char *
lab_number_dup_plain (const char *text)
{
  LabNumber whole = lab_number_read (text, (LabRange){ G_MININT64, G_MAXINT64 });
  g_autofree char *folded = fold (text);

  if (whole.fault == LAB_NUMBER_OK)
    return g_strdup_printf ("%" G_GINT64_FORMAT, whole.value);
  if (!g_regex_match_simple ("^[-+]?[0-9]*[.,:/]?[0-9]+ ?%?$", folded, 0, 0))
    return g_strdup (text);
  return g_strdelimit (g_steal_pointer (&folded), (const char[]){ ',', SURE_DECIMAL, '\0' }, '.');
}

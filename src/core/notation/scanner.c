#include "core/notation/scanner-private.h"

#include <string.h>

static char
fold (gunichar c)
{
  static const char spellings[] = "−–×÷≤≥кдх،٪؛";
  static const char meanings[] = "--*/" LAB_SCANNER_AT_MOST LAB_SCANNER_AT_LEAST "kd*,%;";
  const char *found;

  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return ' ';

  /* The full-width forms lie in the order of ASCII. */
  c = g_unichar_tolower (c >= 0xFF01 && c <= 0xFF5E ? c - 0xFEE0 : c);
  found = g_utf8_strchr (spellings, -1, c);
  if (found != NULL)
    return meanings[g_utf8_pointer_to_offset (spellings, found)];
  return (char) (c < 0x80 ? c : '?');
}

gboolean
lab_scanner_init (LabScanner *scanner, const char *text)
{
  *scanner = (LabScanner){ 0 };
  for (guint i = 0; *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char_validated (text, -1);

      if (i == LAB_EXPRESSION_MAX_LENGTH || !g_unichar_validate (c))
        {
          scanner->fault = (LabSyntaxFault){
            i == LAB_EXPRESSION_MAX_LENGTH ? LAB_SYNTAX_TOO_LONG : LAB_SYNTAX_BAD_ENCODING, i, i + 1
          };
          return FALSE;
        }
      scanner->text[i] = fold (c);
      if (g_unichar_isalpha (c) || g_unichar_ismark (c))
        scanner->letters[i] = g_unichar_tolower (g_unichar_toupper (c));
    }
  return lab_scanner_peek (scanner) != '\0' || lab_scanner_fail (scanner, LAB_SYNTAX_EMPTY, 0);
}

guint
lab_scanner_find_next (const LabScanner *scanner)
{
  return scanner->at + strspn (scanner->text + scanner->at, " ");
}

char
lab_scanner_peek (const LabScanner *scanner)
{
  return scanner->text[lab_scanner_find_next (scanner)];
}

gboolean
lab_scanner_take (LabScanner *scanner, const char *token)
{
  guint next = lab_scanner_find_next (scanner);

  if (scanner->fault.code != LAB_SYNTAX_OK
      || strncmp (scanner->text + next, token, strlen (token)) != 0)
    return FALSE;
  scanner->at = next + strlen (token);
  return TRUE;
}

LabCompare
lab_scanner_take_compare (LabScanner *scanner)
{
  if (lab_scanner_take (scanner, "<=") || lab_scanner_take (scanner, LAB_SCANNER_AT_MOST))
    return LAB_COMPARE_AT_MOST;
  if (lab_scanner_take (scanner, ">=") || lab_scanner_take (scanner, LAB_SCANNER_AT_LEAST))
    return LAB_COMPARE_AT_LEAST;
  if (lab_scanner_take (scanner, "<"))
    return LAB_COMPARE_LESS;
  if (lab_scanner_take (scanner, ">"))
    return LAB_COMPARE_GREATER;
  return lab_scanner_take (scanner, "==") || lab_scanner_take (scanner, "=") ? LAB_COMPARE_EQUAL
                                                                             : LAB_COMPARE_NEVER;
}

gboolean
lab_scanner_take_number (LabScanner *scanner, gint64 *number)
{
  guint start = lab_scanner_find_next (scanner);
  gsize length = strspn (scanner->text + start, "0123456789");
  g_autofree char *digits = g_strndup (scanner->text + start, length);

  if (length == 0)
    return FALSE;

  scanner->at = start + length;
  if (!g_ascii_string_to_signed (digits, 10, 0, G_MAXINT64, number, NULL))
    {
      *number = G_MAXINT64;
      lab_scanner_fail (scanner, LAB_SYNTAX_OVERFLOW, start);
    }
  return TRUE;
}

guint
lab_scanner_measure_word (const LabScanner *scanner)
{
  const gunichar *letters = scanner->letters + lab_scanner_find_next (scanner);
  guint length = 0;

  while (letters[length] != 0)
    length++;
  return length;
}

void
lab_scanner_fail_at (LabScanner *scanner, LabSyntaxFault fault)
{
  if (scanner->fault.code == LAB_SYNTAX_OK)
    scanner->fault = fault;
}

gboolean
lab_scanner_fail (LabScanner *scanner, LabSyntaxCode code, guint start)
{
  lab_scanner_fail_at (scanner, (LabSyntaxFault){ code, start, scanner->at });
  return FALSE;
}

gboolean
lab_scanner_fail_next (LabScanner *scanner, LabSyntaxCode code)
{
  guint start = lab_scanner_find_next (scanner);
  guint end = start + (scanner->text[start] != '\0');

  while (end > start && g_ascii_isalnum (scanner->text[end - 1])
         && g_ascii_isalnum (scanner->text[end]))
    end++;
  lab_scanner_fail_at (scanner, (LabSyntaxFault){ code, start, end });
  return FALSE;
}

/* These words are data, not messages: a file can be in any language, whatever the app's is. */

#include <string.h>

#include "io/headers.h"

static const char *const words[] = {
  [LAB_HEADER_FACE] =
      " face faces side pips augenzahl augen seite cara faccia грань грани الوجه وجه 点数 面 ",
  [LAB_HEADER_COUNT] =
      " count counts frequency freq tally times observed occurrences anzahl häufigkeit frecuencia "
      "recuento veces cantidad conteo effectif effectifs fréquence frequenza frequência aantal "
      "количество частота التكرار تكرار العدد 次数 频数 ",
  [LAB_HEADER_INDEX] = " # № no nr n° nº index trial attempt row round turn versuch intento essai "
                       "номер попытка رقم 序号 ",
  [LAB_HEADER_RESULT] = " result results outcome die dice rolled score ergebnis würfel resultado "
                        "dado résultat dé risultato результат кубик النتيجة 结果 ",
  [LAB_HEADER_ROLL] =
      " roll throw toss sided wurf tirada lanzamiento lancer lancio бросок الرمية 投掷 ",
};

LabHeaderHint
lab_header_get_hint (const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  g_autofree char *lower = g_utf8_strdown (composed, -1);
  g_auto (GStrv) parts = g_strsplit_set (lower, " _-.:()", -1);
  LabHeaderHint best = LAB_HEADER_UNKNOWN;

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *padded = g_strconcat (" ", *part, " ", NULL);

      if (g_str_equal (*part, "expected") || g_str_equal (*part, "cumulative")
          || g_str_equal (*part, "relative"))
        return LAB_HEADER_UNKNOWN;
      /* "Roll count" and "Face count" are counts, and "Roll no." numbers the throws. */
      for (LabHeaderHint hint = LAB_HEADER_FACE; hint <= LAB_HEADER_ROLL && **part != '\0'; hint++)
        if (strstr (words[hint], padded) != NULL && best != LAB_HEADER_COUNT
            && (best == LAB_HEADER_UNKNOWN || hint < best || hint == LAB_HEADER_COUNT))
          best = hint;
    }
  return best;
}

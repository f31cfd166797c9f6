/* These words are data, not messages: a file can be in any language, whatever the app's is. */

#include <string.h>

#include "io/import/headers-private.h"

static const char *const words[] = {
  [LAB_HEADER_FACE] = " face faces side augenzahl seite cara faccia грань грани الوجه وجه 点数 面 ",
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

/* "Anzahl Augen" and "Pip count" are faces, despite their other word. */
static const char pip_words[] = " augen augenanzahl pip pips dots ";

static const char derived_words[] =
    " percent percentage pct share proportion probability expected cumulative relative mean "
    "average prozent anteil erwartet mittelwert porcentaje relativa esperado pourcentage attendu "
    "процент доля относительная ожидаемая النسبة النسبي المتوقع 百分比 比例 ";

/* Max and Min are missing because people are called that. */
static const char summary_words[] =
    " total totals subtotal sum average avg mean median mode minimum maximum stdev summe gesamt "
    "durchschnitt mittelwert suma media promedio mediana somme moyenne médiane totale somma итого "
    "всего сумма среднее медиана المجموع المتوسط الوسيط 合计 总计 总和 平均 平均值 平均数 中位数 ";

static gboolean
is_among (const char *word, const char *list)
{
  gsize length = strlen (word);

  for (const char *at = list; length > 0 && (at = strstr (at + 1, word)) != NULL;)
    if (at[-1] == ' ' && at[length] == ' ')
      return TRUE;
  return FALSE;
}

static GStrv
split_words (const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  g_autofree char *lower = g_utf8_strdown (composed, -1);

  return g_strsplit_set (lower, " \t_-.:()", -1);
}

static gboolean
has_word (GStrv parts, const char *list)
{
  for (char **part = parts; *part != NULL; part++)
    if (is_among (*part, list))
      return TRUE;
  return FALSE;
}

static gboolean
is_derived (const char *name, GStrv parts)
{
  /* But d% is a die. */
  return has_word (parts, derived_words)
         || (strchr (name, '%') != NULL && g_ascii_strcasecmp (name, "d%") != 0);
}

LabHeaderHint
lab_header_get_hint (const char *name)
{
  g_auto (GStrv) parts = split_words (name);

  if (is_derived (name, parts))
    return LAB_HEADER_UNKNOWN;
  if (has_word (parts, pip_words))
    return LAB_HEADER_FACE;

  /* "Roll count" and "Face count" are counts, and "Roll no." numbers the throws. */
  for (LabHeaderHint hint = LAB_HEADER_COUNT; hint <= LAB_HEADER_ROLL; hint++)
    if (has_word (parts, words[hint]))
      return hint;
  return LAB_HEADER_UNKNOWN;
}

gboolean
lab_header_is_derived (const char *name)
{
  g_auto (GStrv) parts = split_words (name);

  return is_derived (name, parts);
}

gboolean
lab_header_is_summary (const char *label, gsize length)
{
  g_autofree char *lower = NULL;

  if (length > 32 || g_ascii_isdigit (label[0]))
    return FALSE;
  lower = g_utf8_strdown (label, (gssize) length);
  return is_among (g_strchomp (g_strdelimit (lower, ":=,;", ' ')), summary_words);
}

/* A US keyboard layout for Wine, with as much of Windows' KBDTABLES as GTK reads. */
#include <windows.h>

typedef struct
{
  BYTE key;
  BYTE follows_caps_lock;
  WCHAR letters[2];
} Key;

static const BYTE modifier_keys[] = { VK_SHIFT, 1, VK_CONTROL, 2, VK_MENU, 4, 0, 0 };
static const struct
{
  const BYTE *keys;
  WORD most_bits;
  BYTE levels[2];
} modifiers = { modifier_keys, 1, { 0, 1 } };

static Key keys[64] = {
  { VK_OEM_PLUS, 0, L"=+" },   { VK_OEM_MINUS, 0, L"-_" }, { VK_OEM_COMMA, 0, L",<" },
  { VK_OEM_PERIOD, 0, L".>" }, { VK_OEM_1, 0, L";:" },     { VK_OEM_2, 0, L"/?" },
  { VK_OEM_3, 0, L"`~" },      { VK_OEM_4, 0, L"[{" },     { VK_OEM_5, 0, L"\\|" },
  { VK_OEM_6, 0, L"]}" },      { VK_OEM_7, 0, L"'\"" },    { VK_SPACE, 0, L"  " },
};
static const struct
{
  const Key *keys;
  BYTE n_levels;
  BYTE size;
} groups[2] = { { keys, 2, sizeof (Key) } };

__declspec(dllexport) const void *KbdLayerDescriptor (void)
{
  static const void *const tables[16] = { &modifiers, groups };
  Key *key = keys + 12;

  for (BYTE digit = 0; digit < 10; digit++)
    *key++ = (Key){ '0' + digit, FALSE, { '0' + digit, ")!@#$%^&*("[digit] } };
  for (BYTE letter = 0; letter < 26; letter++)
    *key++ = (Key){ 'A' + letter, TRUE, { 'a' + letter, 'A' + letter } };
  return tables;
}

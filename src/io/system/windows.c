#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <shlobj.h>
#include <stdio.h>
#include <stdlib.h>

#include "io/system/system.h"

/* A virus scanner or a search index holds a new file for a moment. */
#define MOST_TRIES 30
#define MILLISECONDS_BETWEEN_TRIES 50

#define BUFFER_SIZE 65536
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

static UINT old_code_page;

static void
restore_console (void)
{
  /* What is still in a buffer must get there while the console reads UTF-8. */
  fflush (NULL);
  SetConsoleOutputCP (old_code_page);
}

static BOOL WINAPI
on_interrupt (DWORD event)
{
  SetConsoleOutputCP (old_code_page);
  return FALSE;
}

/* In text mode the C library would change line ends, and convert what goes to a console. With no
 * buffer, it may hand a console one byte of a letter at a time. */
static void
ready_stream (FILE *stream)
{
  if (_fileno (stream) < 0)
    return;
  _setmode (_fileno (stream), _O_BINARY);
  setvbuf (stream, NULL, _IOFBF, BUFFER_SIZE);
}

/* gettext would go by the format of numbers and dates, which may be another language's. */
static void
follow_system_language (void)
{
  WCHAR name[LOCALE_NAME_MAX_LENGTH];
  g_autofree char *language = NULL;

  if (g_getenv ("LANGUAGE") != NULL || g_getenv ("LANG") != NULL
      || LCIDToLocaleName (GetUserDefaultUILanguage (), name, G_N_ELEMENTS (name), 0) == 0)
    return;
  language = g_utf16_to_utf8 (name, -1, NULL, NULL, NULL);
  g_setenv ("LANGUAGE", g_strdelimit (language, "-", '_'), TRUE);
}

GStrv
lab_system_start (char **argv)
{
  if (setlocale (LC_ALL, ".UTF-8") == NULL)
    setlocale (LC_ALL, "");
  /* Scripts ask for plain numbers and a fixed order in this way. */
  if (g_strcmp0 (g_getenv ("LC_ALL"), "C") == 0 || g_strcmp0 (g_getenv ("LC_ALL"), "C.UTF-8") == 0)
    {
      setlocale (LC_NUMERIC, "C");
      setlocale (LC_COLLATE, "C");
    }
  follow_system_language ();
  /* Typing is ended by Ctrl+Z, which only text mode knows. */
  if (!_isatty (_fileno (stdin)))
    ready_stream (stdin);
  ready_stream (stdout);
  ready_stream (stderr);
  old_code_page = GetConsoleOutputCP ();
  if (old_code_page != 0 && old_code_page != CP_UTF8 && SetConsoleOutputCP (CP_UTF8))
    {
      atexit (restore_console);
      SetConsoleCtrlHandler (on_interrupt, TRUE);
    }
  /* A second launch only passes its lesson on, and the first must then come to the front. */
  AllowSetForegroundWindow (ASFW_ANY);
  return g_win32_get_command_line ();
}

gboolean
lab_system_alert (const char *message)
{
  g_autofree WCHAR *wide = g_utf8_to_utf16 (message, -1, NULL, NULL, NULL);

  if (_fileno (stderr) >= 0)
    return FALSE;
  MessageBoxW (NULL, wide, L"Chance Lab", MB_ICONERROR);
  return TRUE;
}

void
lab_system_use_language (const char *language, char **arguments)
{
  if (*language != '\0')
    g_setenv ("LANGUAGE", language, TRUE);
}

char *
lab_system_dup_program (void)
{
  const DWORD longest = 32768;
  g_autofree WCHAR *path = g_new (WCHAR, longest);

  return GetModuleFileNameW (NULL, path, longest) > 0 ? g_utf16_to_utf8 (path, -1, NULL, NULL, NULL)
                                                      : NULL;
}

/* GLib gives the local part of the profile, which a school's computers wipe at each log-out. */
char *
lab_system_dup_data_dir (void)
{
  WCHAR *roaming = NULL;
  char *folder =
      g_getenv ("XDG_DATA_HOME") == NULL
              && SUCCEEDED (SHGetKnownFolderPath (&FOLDERID_RoamingAppData, 0, NULL, &roaming))
          ? g_utf16_to_utf8 (roaming, -1, NULL, NULL, NULL)
          : NULL;

  CoTaskMemFree (roaming);
  return folder != NULL ? folder : g_strdup (g_get_user_data_dir ());
}

/* Old drivers and remote desktops are common in schools, and the window needs no GPU. */
gboolean
lab_system_lacks_gpu (void)
{
  return TRUE;
}

static gboolean
is_dark (DWORD color)
{
  return GetRValue (color) + GetGValue (color) + GetBValue (color) < 3 * 128;
}

LabSystemStyle
lab_system_get_style (void)
{
  HIGHCONTRASTW contrast = { sizeof contrast };
  DWORD is_light = TRUE;
  DWORD size = sizeof is_light;

  if (SystemParametersInfoW (SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0)
      && contrast.dwFlags & HCF_HIGHCONTRASTON)
    return (LabSystemStyle){ is_dark (GetSysColor (COLOR_WINDOW)), TRUE };
  RegGetValueW (HKEY_CURRENT_USER,
                L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &is_light, &size);
  return (LabSystemStyle){ !is_light, FALSE };
}

/* GLib passes it on to the threads that this one starts. */
void
lab_system_lower_priority (void)
{
  SetThreadPriority (GetCurrentThread (), THREAD_PRIORITY_BELOW_NORMAL);
}

int
lab_system_open (const char *path, int flags)
{
  return g_open (path, flags | O_BINARY | O_NOINHERIT, 0600);
}

static HANDLE
open_handle (const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags)
{
  g_autofree WCHAR *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  return CreateFileW (wide != NULL ? wide : L"", access, sharing, NULL, creation, flags, NULL);
}

/* A lock belongs to a handle, and would keep this process out too. So the old handle goes first. */
gboolean
lab_system_claim (const char *lock)
{
  static GMutex mutex;
  static GHashTable *claimed;
  gboolean is_ours = TRUE;
  HANDLE handle;

  g_mutex_lock (&mutex);
  if (claimed == NULL)
    claimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  handle = open_handle (lock, GENERIC_WRITE, SHARE_ALL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
  if (handle != INVALID_HANDLE_VALUE)
    {
      if (g_hash_table_contains (claimed, lock))
        CloseHandle (g_hash_table_lookup (claimed, lock));
      g_hash_table_insert (claimed, g_strdup (lock), handle);
      is_ours = LockFileEx (handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                            &(OVERLAPPED){ 0 })
                || GetLastError () != ERROR_LOCK_VIOLATION;
    }
  g_mutex_unlock (&mutex);
  return is_ours;
}

char *
lab_system_dup_target (const char *path)
{
  const DWORD longest = 32768;
  HANDLE handle = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                      ? open_handle (path, 0, SHARE_ALL, OPEN_EXISTING, 0)
                      : INVALID_HANDLE_VALUE;
  g_autofree WCHAR *resolved = g_new (WCHAR, longest);
  DWORD length;

  if (handle == INVALID_HANDLE_VALUE)
    return g_strdup (path);
  length = GetFinalPathNameByHandleW (handle, resolved, longest, 0);
  CloseHandle (handle);
  return length > 0 && length < longest ? g_utf16_to_utf8 (resolved, -1, NULL, NULL, NULL)
                                        : g_strdup (path);
}

/* It gets the rights of the old file as it is placed. */
gboolean
lab_system_open_draft (LabSystemDraft *draft, const GStatBuf *old)
{
  draft->fd = g_mkstemp_full (draft->path, O_WRONLY | O_BINARY | O_NOINHERIT, 0666);
  return draft->fd >= 0;
}

/* Replacing a file that is open fails as if it were forbidden, which would mislead. */
static DWORD
find_cause (const char *target, DWORD code)
{
  HANDLE handle = open_handle (target, DELETE, 0, OPEN_EXISTING, 0);

  if (handle == INVALID_HANDLE_VALUE)
    return GetLastError () == ERROR_SHARING_VIOLATION ? ERROR_SHARING_VIOLATION : code;
  CloseHandle (handle);
  return code;
}

static void
copy_rights (const WCHAR *from, const WCHAR *to)
{
  DWORD size = 0;
  g_autofree SECURITY_DESCRIPTOR *rights = NULL;

  GetFileSecurityW (from, DACL_SECURITY_INFORMATION, NULL, 0, &size);
  rights = g_malloc (size);
  if (size > 0 && GetFileSecurityW (from, DACL_SECURITY_INFORMATION, rights, size, &size))
    SetFileSecurityW (to, DACL_SECURITY_INFORMATION, rights);
}

gboolean
lab_system_place_draft (LabSystemDraft *draft, const char *target, GError **error)
{
  g_autofree WCHAR *from = g_utf8_to_utf16 (draft->path, -1, NULL, NULL, NULL);
  g_autofree WCHAR *to = g_utf8_to_utf16 (target, -1, NULL, NULL, NULL);
  g_autofree char *message = NULL;
  DWORD code = ERROR_SHARING_VIOLATION;

  g_close (draft->fd, NULL);
  copy_rights (to, from);
  for (int try = 0;
       try < MOST_TRIES && (code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED); try++)
    {
      Sleep (try > 0 ? MILLISECONDS_BETWEEN_TRIES : 0);
      if (MoveFileExW (from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return TRUE;
      code = GetLastError ();
    }
  code = find_cause (target, code);
  message = g_win32_error_message ((int) code);
  g_set_error_literal (error, G_IO_ERROR,
                       code == ERROR_SHARING_VIOLATION ? G_IO_ERROR_BUSY : G_IO_ERROR_FAILED,
                       message);
  return FALSE;
}

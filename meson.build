project('chancelab', 'c',
  version: '2.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.chancelab.ChanceLab'
system = host_machine.system() == 'windows' ? 'windows' : 'unix'
datadir = get_option('datadir')
schema_dir = datadir / 'chancelab'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8')
pango_dep = dependency('pangocairo')
gmp_dep = dependency('gmp')
archive_dep = dependency('libarchive')
uchardet_dep = dependency('uchardet')
m_dep = cc.find_library('m')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="chancelab"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DLAB_APP_ID="@0@"'.format(app_id),
  '-DLAB_VERSION="@0@"'.format(meson.project_version()),
  '-DLAB_PREFIX="@0@"'.format(get_option('prefix')),
  '-DLAB_BIN_DIR="@0@"'.format(get_option('bindir')),
  '-DLAB_LOCALE_DIR="@0@"'.format(get_option('localedir')),
  '-DLAB_SCHEMA_DIR="@0@"'.format(schema_dir),
  cc.get_supported_arguments(
    # Real draws must not depend on whether the processor can multiply and add in one step.
    '-ffp-contract=off',
    # Nothing reads errno after a square root, and setting it keeps one from being vectorized.
    '-fno-math-errno',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wswitch-enum',
    '-Wvla',
    # Callbacks have the parameters that their callers pass, and C zeroes the fields left out.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

if system == 'windows'
  # GCC keeps AVX2 values on the stack as if that were aligned to 32 bytes. On Windows it is not.
  add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  # As much stack as a thread has on Linux.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
subdir('docs')

alias_target('app', programs + [schemas] + desktop_files + catalogs[0])

project('ajul', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.ajul.Ajul'
app_path = '/' + app_id.replace('.', '/')
plugin_abi = 1

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

src_inc = include_directories('.', 'src')

config = configuration_data()
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set('RULES_CHECK_TILES', get_option('buildtype') == 'debug')

# What pip builds. It needs nothing but the compiler, so it must come before every dependency.
if get_option('python_package')
  configure_file(output: 'config.h', configuration: config)
  subdir('src/rules')
  subdir('src/python')
  subdir_done()
endif

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

# Debian 12 is the oldest supported stack. The compiler refuses any newer API.
glib_oldest = '2.74'
gtk_oldest = '4.8'
adw_oldest = '1.2'

gio_dep = dependency('gio-2.0', version: '>=' + glib_oldest)
gio_unix_dep = dependency('gio-unix-2.0')
archive_dep = dependency('libarchive', version: '>= 3.6')
json_dep = dependency('json-glib-1.0')
sqlite_dep = dependency('sqlite3', version: '>= 3.36')
m_dep = cc.find_library('m', required: false)

peas_major = 2
peas_dep = dependency(get_option('libpeas') == '1' ? '' : 'libpeas-2',
  required: get_option('libpeas') == '2')
if not peas_dep.found()
  peas_dep = dependency('libpeas-1.0', version: '>= 1.34')
  peas_major = 1
endif

glib_macro = 'GLIB_VERSION_' + glib_oldest.underscorify()
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=' + glib_macro,
  '-DGLIB_VERSION_MAX_ALLOWED=' + glib_macro,
  language: 'c',
)

config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', app_path)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set('PEAS_MAJOR', peas_major)
config.set_quoted('AJUL_PREFIX', get_option('prefix'))
# Relative to the prefix, which the programs find at run time.
foreach dir : ['bindir', 'datadir', 'libdir', 'libexecdir', 'localedir']
  config.set_quoted('AJUL_' + dir.to_upper(), get_option(dir))
endforeach
configure_file(output: 'config.h', configuration: config)

# Its presence tells a program that it runs uninstalled.
configure_file(output: 'ajul-build-root', configuration: {})

# Installed programs find libajul from where they are, so a prefix can be moved.
rpaths = {}
foreach dir : ['bindir', 'libexecdir']
  up = '$ORIGIN'
  foreach part : get_option(dir).split('/')
    up = up / '..'
  endforeach
  rpaths += {dir: up / get_option('libdir')}
endforeach

subdir('po')
subdir('data')
subdir('src')
subdir('plugins')
subdir('docs')
if get_option('tests')
  subdir('tests')
endif

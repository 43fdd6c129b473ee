project(
  'snail',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.example.Snail'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

# What differs between systems is in pairs of files, NAME-unix.c and NAME-win32.c.
is_windows = host_machine.system() == 'windows'
system = is_windows ? 'win32' : 'unix'

# The floor is Debian 12. The version macros turn any newer call into a warning.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_system_dep = dependency(is_windows ? 'gio-windows-2.0' : 'gio-unix-2.0', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
pango_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
gsf_dep = dependency('libgsf-1', version: '>= 1.14.50', include_type: 'system')
json_dep = dependency('jansson', version: '>= 2.13', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
source_view_dep = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
intl_dep = dependency('intl')
math_dep = cc.find_library('m', required: false)
gif_dep = dependency('libgif', required: false)
if not gif_dep.found()
  gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h')
endif

foreach library, floor : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  add_project_arguments(
    '-D@0@_VERSION_MIN_REQUIRED=@0@_VERSION_@1@'.format(library, floor),
    '-D@0@_VERSION_MAX_ALLOWED=@0@_VERSION_@1@'.format(library, floor),
    language: 'c',
  )
endforeach

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Snail"',
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # GObject callbacks and option tables are written this way by convention.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

devenv = environment()
python_with = find_program('build-aux/python-with')

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
if not is_windows
  subdir('benchmarks')
endif

meson.add_devenv(devenv)

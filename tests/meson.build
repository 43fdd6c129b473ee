test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'SNAIL_APP': app.full_path(),
  'SNAIL_CLI': cli.full_path(),
  'SNAIL_LOCALEDIR': locale_dir,
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
env = environment(test_env)
env.prepend('GSETTINGS_SCHEMA_DIR', schema_dir)

support = static_library('test-support', 'helpers.c', 'textbook.c', dependencies: core_dep)

# Each test links only the layer that it tests.
foreach name, deps : {
  'spiral': core_dep,
  'text': core_dep,
  'reader': core_dep,
  'check': core_dep,
  'painter': render_dep,
  'export': [export_dep, gif_dep],
  'cli': gio_dep,
  'document': app_dep,
}
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: deps, link_with: support),
    depends: [cli, schemas],
    env: env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test_window = executable('test-window', 'test-window.c', dependencies: app_dep, link_with: support)
with_display = find_program('with-display')

# Where a tool is missing, its test is reported as skipped.
skip = [find_program('sh'), ['-c', 'exit 77']]

has_display = true
foreach tool : ['Xvfb', 'openbox', 'dbus-daemon', 'gdbus', '/usr/libexec/at-spi-bus-launcher']
  has_display = has_display and find_program(tool, required: false).found()
endforeach

if has_display
  test(
    'window',
    with_display,
    args: test_window,
    depends: schemas,
    env: env,
    protocol: 'tap',
    timeout: 300,
  )
else
  test('window', skip[0], args: skip[1])
endif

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

# The fuzzer is run by hand; compiling it here keeps it from rotting.
static_library('fuzz-check', 'fuzz-check.c', dependencies: core_dep)

# Tools are looked up as the tests run, so that a missing one shows as a skipped test.
needing = find_program('needing')
display_tools = 'Xvfb openbox dbus-daemon gdbus /usr/libexec/at-spi-bus-launcher'
with_display = files('with-display')

test(
  'window',
  needing,
  args: [
    display_tools,
    with_display,
    executable(
      'test-window',
      ['test-window.c', 'window-driver.c'],
      dependencies: app_dep,
      link_with: support,
    ),
  ],
  depends: schemas,
  env: env,
  protocol: 'tap',
  timeout: 300,
)

test(
  'end-to-end',
  needing,
  args: [
    display_tools + ' xdotool xclip pdfinfo',
    with_display,
    # The AT-SPI client warns by itself; the test makes the app's own warnings fatal again.
    'env',
    '--unset=G_DEBUG',
    python_with.full_path(),
    'pyatspi',
    files('test_end_to_end.py'),
  ],
  depends: [app, cli, schemas, translations[0]],
  env: env,
  is_parallel: false,
  timeout: 600,
)

foreach name : ['translations', 'manuals']
  test(name, python_with, args: ['unittest', files(f'test_@name@.py')], depends: cli, env: env, timeout: 300)
endforeach

foreach name, command : {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', schema_dir],
}
  test(name, needing, args: [command[0], command])
endforeach

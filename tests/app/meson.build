programs = {}
foreach name : ['document', 'history']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: [app_dep, support_dep])}
endforeach
c_suites += {'app': programs}

display_tools = 'Xvfb openbox dbus-daemon gdbus xclip /usr/libexec/at-spi-bus-launcher'
with_display = files('../support/with-display')

# ASan's fast unwinder stops at g_malloc, before the frames that leaks.supp names for GLib and GTK.
window_env = env
window_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')

driver = static_library('window-driver', 'check-driver.c', 'run-driver.c', 'window-driver.c', dependencies: [app_dep, support_dep])
driver_dep = declare_dependency(
  link_with: driver,
  link_args: '-Wl,--wrap=snail_file_dialog_choose',
  dependencies: [app_dep, support_dep],
)

# These present real windows. GLib's test framework makes the toolkit's warnings fatal.
window_tests = [
  'actions',
  'answer-text',
  'canvas',
  'check-window',
  'class',
  'editor',
  'exporter',
  'mistakes',
  'open',
  'presentation',
  'quiz',
  'run',
  'sidebar',
  'slideshow',
  'window',
]

# It reads the X selections. On Windows, the end-to-end test reads the clipboard instead.
if not is_windows
  window_tests += 'clipboard'
endif

foreach name : window_tests
  window_programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: driver_dep)}
endforeach

if is_windows
  subdir_done()
endif

foreach name, program : window_programs
  test(
    name,
    needing,
    args: [display_tools, with_display, program],
    depends: schemas,
    suite: 'app',
    kwargs: glib_test + {'env': window_env},
  )
endforeach

# GTK's file dialog leaks.
file_dialog_env = env
file_dialog_env.set('ASAN_OPTIONS', 'detect_leaks=0')
test(
  'file-dialog',
  needing,
  args: [
    display_tools,
    with_display,
    executable('test-file-dialog', 'test-file-dialog.c', link_with: driver, dependencies: [app_dep, support_dep]),
  ],
  depends: schemas,
  suite: 'app',
  kwargs: glib_test + {'env': file_dialog_env},
)

end_to_end = [
  display_tools + ' xdotool pdfinfo',
  with_display,
  # The AT-SPI client warns by itself; the test makes the app's own warnings fatal again.
  'env',
  '--unset=G_DEBUG',
  python_with.full_path(),
  'pyatspi',
  files('test_end_to_end.py'),
]
end_to_end_depends = [app, cli, schemas, translations[0]]

foreach name, class : {'end-to-end': 'EndToEnd', 'impatience': 'Impatience', 'run-keys': 'RunWindow'}
  test(
    name,
    needing,
    args: [end_to_end, class],
    depends: end_to_end_depends,
    # With the run window, GLib outgrows its first table of quarks, which leaks.supp names.
    env: name == 'run-keys' ? window_env : env,
    suite: 'app',
    is_parallel: false,
    timeout: 900,
  )
endforeach

# IBus is large, so this is no part of `meson test`. Run it with `meson compile test-ibus`.
run_target('test-ibus', command: [needing, end_to_end, 'InputMethod'], depends: end_to_end_depends, env: env)

# Run these through windows/run, which prepares Wine and the bundle whose libraries they load.
wine_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  # GLib warns under Wine without an encoding here, and gettext is slow with a name that is not Windows'.
  'LANG': 'English_United States.UTF-8',
  'LANGUAGE': 'en',
  'PANGOCAIRO_BACKEND': 'fontconfig',
  'WINEPATH': '@0@/../Snail/bin;@0@/../python'.format(meson.project_build_root()),
})

c_suites += {'system': {'child': executable('test-child', 'test-child-win32.c', dependencies: [core_dep, support_dep])}}
window_programs += {
  'desktop': executable('test-desktop', 'test-desktop-win32.c', include_directories: '../app', dependencies: driver_dep),
}

# The windows share one display and one clipboard.
foreach suite, programs : c_suites + {'windows': window_programs}
  foreach name, program : programs
    test(
      name,
      needing,
      args: ['wine', 'wine', program.full_path()],
      depends: program,
      suite: suite,
      is_parallel: suite != 'windows',
      kwargs: glib_test + {'env': wine_env},
    )
  endforeach
endforeach

probe = executable('probe', 'probe-win32.c', link_args: ['-municode', '-lole32', '-luuid', '-lversion'])
shared_module('kbdus', 'keyboard-win32.c', name_prefix: '')

test(
  'installed',
  python_with,
  args: ['unittest', files('test_installed.py')],
  depends: probe,
  suite: 'windows',
  is_parallel: false,
  timeout: 1500,
)

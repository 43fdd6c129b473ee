programs = {}
foreach name : ['spiral', 'text', 'problems', 'reader', 'simulation', 'simulator']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: [core_dep, support_dep])}
endforeach
c_suites += {'core': programs}

if is_windows
  subdir_done()
endif

describe_program = executable('describe-program', 'describe-program.c', dependencies: [core_dep, json_dep])
listing_env = test_env + {'SNAIL_DESCRIBE_PROGRAM': describe_program.full_path()}

foreach name, args : {
  'listings-python': [files('test_listings.py'), 'Python', 'Wording'],
  'listings-c': [files('test_listings.py'), 'C'],
  'listings-traced': [files('test_traced_listings.py')],
}
  test(name, python_with, args: ['unittest', args], suite: 'core', depends: [cli, describe_program], env: listing_env, timeout: 300)
endforeach

# A JDK is large, so this is no part of `meson test`. Run it with `meson compile test-java`.
java_tests += run_target(
  'test-java-listings',
  command: [python_with, 'unittest', files('test_listings.py'), 'Java'],
  depends: [cli, describe_program],
  env: listing_env,
)

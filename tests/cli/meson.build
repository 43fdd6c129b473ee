cli_driver_dep = declare_dependency(
  link_with: static_library('cli-driver', 'cli-driver.c', dependencies: [gio_dep, support_dep]),
  dependencies: [gio_dep, support_dep],
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
)

# Beside each test stands what else it needs to link.
foreach name, needs : {
  'check-command': [json_dep],
  'cli': [],
  'code': [],
  'exports': [],
  'options': export_dep,
  'pictures': [],
}
  program = executable('test-' + name, f'test-@name@.c', dependencies: [cli_driver_dep, needs])
  test(name, program, suite: 'cli', depends: [cli, schemas], kwargs: glib_test)
endforeach

foreach name : ['pptx', 'lesson', 'lesson_layout', 'worksheet']
  test(
    name.replace('_', '-'),
    needing,
    args: ['pdfimages pdfinfo pdftotext pdftoppm', python_with.full_path(), 'unittest', files(f'test_@name@.py')],
    depends: [cli, translations[0]],
    env: env,
    suite: 'cli',
    timeout: 600,
  )
endforeach

# A JDK is large, so these are no part of `meson test`.
foreach name : ['lesson', 'worksheet']
  java_tests += run_target(
    f'test-java-@name@',
    command: [python_with, 'unittest', files(f'test_@name@.py'), 'Programs'],
    depends: cli,
    env: test_env + {'SNAIL_TEST_CODE': 'java'},
  )
endforeach

foreach name : ['cli']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [gio_dep, support_dep])
  test(name, program, suite: 'cli', depends: cli, kwargs: glib_test)
endforeach

foreach name : ['export']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [export_dep, gif_dep, support_dep])
  test(name, program, suite: 'export', kwargs: glib_test)
endforeach

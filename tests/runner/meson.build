programs = {}
foreach name : ['execution', 'expression', 'submission']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: [runner_dep, support_dep])}
endforeach
c_suites += {'runner': programs}

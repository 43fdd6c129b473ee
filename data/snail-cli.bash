# Bash completion for snail-cli. It reads the program's help, so it cannot fall behind.

_snail_cli() {
  local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]}
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words

  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    words="$(LANGUAGE=en "$program" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p') --help --version"
  elif [[ $word == -* ]]; then
    words=$(LANGUAGE=en "$program" "$command" --help 2>/dev/null |
      sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $option == --index-base ]]; then
    words="0 1"
  elif [[ $option == --* && $option != *[^a-z-]* ]]; then
    words=$(LANGUAGE=en "$program" "$command" --help 2>/dev/null |
      sed -n "s/^  $option=NAME .*: //p" | tr -d ,)
  fi

  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -o default -F _snail_cli snail-cli

# shellcheck shell=bash
# Completion for chancelab. Options and their choices come from the program's own help.

_chancelab() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=() help choices

  if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]]; then
    command=("${COMP_WORDS[1]}")
  fi
  help=$(LC_ALL=C "$1" "${command[@]}" --help 2>/dev/null)

  case $previous in
  --page | --format | --table | --layout | --separator)
    choices=$(sed -n "s/^ *$previous=\([^ ]*\).*/\1/p" <<<"$help" | tr '|' ' ')
    ;;
  --chart | --save) return ;;
  *)
    if [[ $previous == --* && $help == *" $previous="* ]]; then
      compopt +o default 2>/dev/null
      return
    fi
    [[ ${command[0]} == @(fair|run|handout|collect) && $word != -* ]] && return
    choices=$(sed -n 's/^ *\(-h, \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
    ((COMP_CWORD == 1)) && choices+=" dice pair experiment roll odds fair run handout collect"
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _chancelab chancelab

# shellcheck shell=bash
# Completion for reversi. It reads the commands, options and choices from --help, so it cannot fall behind the program.
# It keeps to bash 3.2, which macOS has.

# Adds what compgen finds with these arguments to the replies.
_reversi_offer() {
  local reply
  while IFS= read -r reply; do COMPREPLY+=("$reply"); done < <(compgen "$@")
}

_reversi() {
  local program=${1/#\~/$HOME} current=$2 previous=$3 commands help words
  # In a checkout, a program that is not built yet would be built just to print its help.
  local -x REVERSI_NO_BUILD=1
  commands=$("$program" --help 2> /dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<< "$commands"; then
    help=$("$program" "${COMP_WORDS[1]}" --help 2> /dev/null)
  else
    help=$("$program" --help 2> /dev/null)
  fi

  words=$(awk -v option="$previous" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<< "$help")
  if [[ -z $words && $current == -* ]]; then
    words=$(sed -n '/^Options:/,/^$/s/^  \(-[a-z],\)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' <<< "$help")
  elif ((COMP_CWORD == 1)); then
    words=$commands
  fi
  COMPREPLY=()
  _reversi_offer -W "$words" -- "$current"

  # The first argument may be a file just as well as a command.
  if ((COMP_CWORD == 1 && ${#COMPREPLY[@]} > 0)); then
    compopt -o filenames 2> /dev/null
    _reversi_offer -f -- "$current"
  fi
}

complete -o default -F _reversi reversi reversi-debug

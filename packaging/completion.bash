# Bash completion for pbem. Commands, flags, rules and options are all read from the program's own
# --help, so there is no list here to keep up to date.
# shellcheck shell=bash

# Offers those of the lines on standard input that begin with the word being typed.
_pbem_offer() {
    local choice
    while read -r choice; do
        [[ $choice == "$1"* ]] && COMPREPLY+=("$choice")
    done
    return 0
}

# The options of one rule set, or of all, from a command's help.
_pbem_options() {
    awk -v rules="$1" '
        /^Rules/ { listing = 1 }
        listing && /^  [a-z]/ { wanted = rules == "" || $1 == rules ":" }
        wanted && /^    [a-z0-9_-]+=/ { sub(/=.*/, "=", $1); print $1 }'
}

_pbem() {
    local program=${1/#\~/$HOME} typed=$2 previous=$3
    local command='' rules='' help i
    COMPREPLY=()

    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        -C) ((i += 1)) ;;
        --rules) rules=${COMP_WORDS[i + 1]} ;;
        -* | help) ;;
        *) command=${command:-${COMP_WORDS[i]}} ;;
        esac
    done
    help=$("$program" --help ${command:+"$command"} 2>/dev/null) || return 0

    if [[ $previous == -C ]]; then
        compopt -o filenames 2>/dev/null
        _pbem_offer "" < <(compgen -d -- "$typed")
    elif [[ $previous == --rules ]]; then
        _pbem_offer "$typed" < <(sed -n '/^Rules/,$ s/^  \([a-z][a-z0-9]*\):.*/\1/p' <<<"$help")
    elif [[ $previous == --option ]]; then
        compopt -o nospace 2>/dev/null
        _pbem_offer "$typed" < <(_pbem_options "$rules" <<<"$help")
    elif [[ $typed == -* ]]; then
        _pbem_offer "$typed" < <(sed -n '/^Flags:/,/^$/ s/^  \(-[^ ]*\).*/\1/p' <<<"$help")
    elif [[ -z $command ]]; then
        _pbem_offer "$typed" < <(sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p' <<<"$help")
    fi
}

# Where nothing is offered, bash offers file names.
complete -o default -F _pbem pbem

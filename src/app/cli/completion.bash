# bash completion for owlbeast. The words come from the program's own help, so they cannot go stale.

# Prints the first word of each row under the headings that match a pattern.
_owlbeast_rows() {
    sed -n "/^$1/,/^\$/s/^  \([^ ][^ ]*\).*/\1/p"
}

_owlbeast_subcommands() {
    "$1" --help | _owlbeast_rows '[A-Z].*:$'
}

_owlbeast_answers() {
    "$1" show | _owlbeast_rows Answers:
}

_owlbeast_shipped_maps() {
    "$1" show | sed -n '/^Maps:/,/^$/s/^  [a-z]* *//p'
    "$1" show | _owlbeast_rows Exercises
}

_owlbeast_maps() {
    local map
    _owlbeast_shipped_maps "$1"
    for map in "${XDG_DATA_HOME:-$HOME/.local/share}"/owlbeast/maps/*.map; do
        # compgen expands its words, so a name with anything odd in it is left out.
        [[ -f $map && ${map##*/} =~ ^[-[:alnum:]_.]+$ ]] && basename "$map" .map
    done
}

_owlbeast() {
    local program=$1 word=$2 before=$3 subcommand='' help words='' files=''
    ((COMP_CWORD > 1)) && subcommand=${COMP_WORDS[1]}
    _owlbeast_subcommands "$program" | grep -qxF -e "$subcommand" || subcommand=play
    help=$("$program" "$subcommand" --help)
    if [[ $word == -* ]]; then
        words="$(_owlbeast_rows Options: <<<"$help") --version"
    elif [[ $before == --format ]]; then
        words=$(sed -n 's/^  --format FORM *//p' <<<"$help" | sed 's/,//g; s/ or / /')
    elif [[ $before == --overlay ]]; then
        words=$(sed -n 's/^  --overlay NAME *svg: //p' <<<"$help" | sed 's/,//g; s/ or / /')
    elif [[ $before == --commands ]]; then
        words=$(sed -n 's/^  --commands [^ ]* *\([a-z ]*\);.*/\1/p' <<<"$help")
    elif [[ $before == --answer ]]; then
        words=$(_owlbeast_answers "$program") files=yes
    elif [[ $before == --from ]]; then
        words=$(_owlbeast_rows Formats: <<<"$help")
    elif ((COMP_CWORD > 3)) && [[ $before == = && ${COMP_WORDS[COMP_CWORD - 3]} == --legend ]]; then
        words=$(sed -n '/^A MEANING is/{n;p;}' <<<"$help")
    elif [[ $before == --* ]] && grep -q -e "^  $before [A-Z]" <<<"$help"; then
        grep -q -E -e "^  $before (FILE|DIR)" <<<"$help" && files=yes
    elif ((COMP_CWORD == 1)); then
        words="$(_owlbeast_subcommands "$program") $(_owlbeast_maps "$program")"
        files=yes
    elif [[ ${COMP_WORDS[1]} == help ]]; then
        words=$(_owlbeast_subcommands "$program")
    else
        case $subcommand in
        host-admin) words=$(_owlbeast_rows Verbs: <<<"$help") ;;
        host) words=$(_owlbeast_rows With <<<"$help") ;;
        show) words="$(_owlbeast_shipped_maps "$program") $(_owlbeast_answers "$program")" ;;
        contest)
            files=yes
            if [[ $before == contest ]]; then
                words=$(_owlbeast_maps "$program")
            else
                words=$(_owlbeast_answers "$program")
            fi
            ;;
        generate) words=$(_owlbeast_rows Kinds: <<<"$help") ;;
        bestiary) words=$("$program" bestiary | sed -n 's/^[[:alpha:]]  \([a-z]*\)  .*/\1/p') ;;
        replay) files=yes ;;
        scores) words="descent $(_owlbeast_maps "$program")" ;;
        *) [[ $help == *" $subcommand MAP"* ]] && words=$(_owlbeast_maps "$program") files=yes ;;
        esac
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$word"
        [[ -z $files ]] || compgen -f -- "$word"
    )
    [[ -z $files ]] || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _owlbeast owlbeast

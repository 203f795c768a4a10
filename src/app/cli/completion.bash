# bash completion for owlbeast. The words come from the program's own help, so they cannot go stale.

# Prints the first word of each row under a heading of some help.
_owlbeast_rows() {
    sed -n "/^$1/,/^\$/s/^  \([^ ][^ ]*\).*/\1/p"
}

_owlbeast_maps() {
    local map
    "$1" --help | sed -n '/^MAP is/,/^$/s/^   *//p'
    for map in "${XDG_DATA_HOME:-$HOME/.local/share}"/owlbeast/maps/*.map; do
        # compgen expands its words, so a name with anything odd in it is left out.
        [[ -f $map && ${map##*/} =~ ^[-[:alnum:]_.]+$ ]] && basename "$map" .map
    done
}

_owlbeast() {
    local program=$1 word=$2 before=$3 subcommand='' help words='' files=''
    ((COMP_CWORD > 1)) && subcommand=${COMP_WORDS[1]}
    "$program" --help | _owlbeast_rows Subcommands: | grep -qxF -e "$subcommand" || subcommand=play
    help=$("$program" "$subcommand" --help)
    if [[ $word == -* ]]; then
        words="$(_owlbeast_rows Options: <<<"$help") --version"
    elif [[ $before == --format ]]; then
        words=$(sed -n 's/^  --format FORM *//p' <<<"$help" | sed 's/,//g; s/ or / /')
    elif [[ $before == --overlay ]]; then
        words=$(sed -n 's/^  --overlay NAME *svg: //p' <<<"$help" | sed 's/,//g; s/ or / /')
    elif [[ $before == --commands ]]; then
        words=$(sed -n 's/^  --commands [^ ]* *\([a-z ]*\);.*/\1/p' <<<"$help")
    elif [[ $before == --from ]]; then
        words=$(_owlbeast_rows Formats: <<<"$help")
    elif ((COMP_CWORD > 3)) && [[ $before == = && ${COMP_WORDS[COMP_CWORD - 3]} == --legend ]]; then
        words=$(sed -n '/^A MEANING is/{n;p;}' <<<"$help")
    elif [[ $before == --* ]] && grep -q -e "^  $before [A-Z]" <<<"$help"; then
        grep -q -E -e "^  $before (FILE|DIR)" <<<"$help" && files=yes
    elif ((COMP_CWORD == 1)); then
        words="$("$program" --help | _owlbeast_rows Subcommands:) $(_owlbeast_maps "$program")"
        files=yes
    else
        case $subcommand in
        host-admin) words=$(_owlbeast_rows Verbs: <<<"$help") ;;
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

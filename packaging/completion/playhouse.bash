# shellcheck shell=bash
_playhouse() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local modes='' words each
    # Bash splits --lang=zh into three words.
    [ "$word" = = ] && word=''
    [ "$before" = = ] && before=${COMP_WORDS[COMP_CWORD - 2]}
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $each in
        ufo) modes='@ufo_modes@' ;;
        river) modes='@river_modes@' ;;
        marks) modes='@marks_modes@' ;;
        esac
    done

    case ${COMP_WORDS[1]} in
    solve) words='--priests --devils --seats --island --no-direct --rowing-priests --rowing-devils
        --mode --rules --seed --json --dot' modes='@river_modes@' ;;
    stats) words='--csv --json --data-dir' ;;
    replay) words='--headless --lang --size --quality --mute' ;;
    link) words='--name' ;;
    class) words='--csv' ;;
    rules) words=${modes:-ufo river marks} ;;
    backup | restore) words='--data-dir' ;;
    check) words='' ;;
    *) words='--mode --rules --seed --lang --size --quality --mute --data-dir --record --script
        --open --headless --realtime --help --version' ;;
    esac
    case $before in
    --mode) words=$modes ;;
    --lang) words='en zh' ;;
    --quality) words='low medium high' ;;
    --size) words='1280x720 1920x1080' ;;
    # With nothing to offer, Bash completes file names.
    --rules | --record | --open | --name | --script | --data-dir | --seed | --*priests | --*devils | --seats) words='' ;;
    replay | backup | restore) [[ $word == -* ]] || words='' ;;
    esac
    [[ ${COMP_WORDS[1]} != link && ${COMP_WORDS[1]} != class || $word == -* ]] || words=''
    if [[ $COMP_CWORD == 1 && $word != -* ]]; then
        words='ufo river marks replay link class stats backup restore scores workshop rules check solve'
    fi
    read -rd '' -a COMPREPLY < <(compgen -W "$words" -- "$word") || true
}
complete -o default -F _playhouse playhouse

# Completion of the playhouse command, for fish.
set -l seen __fish_seen_subcommand_from
set -l plays "not $seen backup restore solve stats link class rules check replay"
set -l shows "not $seen backup restore solve stats link class rules check"

complete -c playhouse -f
complete -c playhouse -n __fish_use_subcommand -a 'ufo river marks' -d 'Play a game'
complete -c playhouse -n __fish_use_subcommand -a 'replay link class stats backup restore scores workshop rules check solve'
complete -c playhouse -n "$seen backup restore replay check link class" -F
complete -c playhouse -n "$seen rules; and not $seen ufo river marks" -a 'ufo river marks'
for game in 'ufo @ufo_modes@' 'river @river_modes@' 'marks @marks_modes@'
    set -l parts (string split -m 1 ' ' $game)
    complete -c playhouse -n "$seen $parts[1]; and $plays" -l mode -xa $parts[2] -d 'A built-in mode'
    complete -c playhouse -n "$seen $parts[1]; and $seen rules" -a $parts[2]
end

complete -c playhouse -n $plays -l rules -rF -d 'Play by a rules file'
complete -c playhouse -n $plays -l seed -x -d 'The same game every time'
complete -c playhouse -n $plays -l open -x -d 'Start at a link'
complete -c playhouse -n "$seen link" -l name -x -d 'The name in the link'
complete -c playhouse -n "$seen class" -l csv
complete -c playhouse -n $plays -l record -rF -d 'Write a replay'
complete -c playhouse -n $plays -l script -rF -d 'Take input from a script'
complete -c playhouse -n $plays -l realtime -d 'Let the clock run under a script'
complete -c playhouse -n "$plays; or $seen stats backup restore" -l data-dir -xa '(__fish_complete_directories)'
complete -c playhouse -n $shows -l lang -xa 'en zh'
complete -c playhouse -n $shows -l size -xa '1280x720 1920x1080'
complete -c playhouse -n $shows -l quality -xa 'low medium high'
complete -c playhouse -n $shows -l mute -d 'Play no sound'
complete -c playhouse -n $shows -l headless -d 'Open no window'
complete -c playhouse -n $plays -l help -l version
complete -c playhouse -n "$seen stats" -l csv -l json
complete -c playhouse -n "$seen solve" -x -l priests -l devils -l seats -l rowing-priests -l rowing-devils
complete -c playhouse -n "$seen solve" -l mode -xa '@river_modes@'
complete -c playhouse -n "$seen solve" -l rules -rF
complete -c playhouse -n "$seen solve" -x -l seed
complete -c playhouse -n "$seen solve" -l island -l no-direct -l json -l dot

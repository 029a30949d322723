#compdef playhouse
# Completion of the playhouse command, for zsh.
local -A modes=(ufo '@ufo_modes@' river '@river_modes@' marks '@marks_modes@')
local -a window=(
    '--lang=[language]:language:(en zh)'
    '--size=[of the window]:WxH:(1280x720 1920x1080)'
    '--quality=[of the picture]:quality:(low medium high)'
    '--mute[play no sound]'
    '--headless[open no window]'
)
local data='--data-dir=[where player data is kept]:folder:_files -/'

case $CURRENT:$words[2] in
2:[^-]* | 2:)
    _values 'game or command' 'ufo[Hit UFO]' 'river[Priests and Devils]' 'marks[Attack Marks]' \
        'replay[watch or verify a replay]' 'stats[print the history]' 'scores[open the statistics]' \
        'link[print the link of a replay]' 'class[verify the runs of a class]' \
        'backup[write all player data to a file]' 'restore[add a backup to the player data]' \
        'workshop[make a mode]' 'rules[print a mode]' 'check[check a rules file]' \
        'solve[find a way across the river]' ;;
*:solve)
    _arguments '1:command' --{priests,devils,seats,rowing-priests,rowing-devils}=':number' \
        "--mode=:mode:($modes[river])" '--rules=:file:_files' '--seed=:date' \
        --island --no-direct '(--dot)--json' '(--json)--dot' ;;
*:stats) _arguments '1:command' '(--json)--csv' '(--csv)--json' $data ;;
*:replay) _arguments '1:command' '2:replay:_files' $window ;;
*:link) _arguments '1:command' '2:replay or rules:_files' '--name=[in the link]:name' ;;
*:class) _arguments '1:command' '*:replays or links:_files' --csv ;;
*:backup | *:restore) _arguments '1:command' '2:backup:_files' $data ;;
*:check) _files ;;
*:rules) _arguments '1:command' '2:game:(ufo river marks)' "3:mode:($modes[$words[3]])" ;;
*)
    _arguments '1::game' $window $data "--mode=[a built-in mode]:mode:($modes[$words[2]])" \
        '--rules=[play by a rules file]:file:_files' '--seed=[the same game every time]:number' \
        '--record=[write a replay]:file:_files' '--script=[take input from a script]:file:_files' \
        '--open=[start at a link]:link' '--realtime[let the clock run under a script]' --help --version ;;
esac

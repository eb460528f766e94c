# shellcheck shell=sh
# Drives tree-forge through xdotool, as a person would. What the window shows is read from its --report, in
# the file ./report, so nothing here waits for a fixed time or knows where a widget lies.

fail() {
    echo "FAILED: $*" >&2
    cat report >&2
    exit 1
}

# Runs a command until it succeeds.
await() {
    deadline=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "gave up waiting for: $*"
        kill -0 "$(cat pid)" 2>/dev/null || "$@" || fail "tree-forge ended while waiting for: $*"
        sleep 0.02
    done
}

fact() {
    awk -F '\t' -v kind="$1" '$1 == kind { print $2 }' report 2>/dev/null
}

# usage: shows KIND PATTERN
shows() {
    fact "$1" | grep -q -- "$2"
}

is_settled() {
    shows state 'idle\|moving'
}

settle() {
    await is_settled
}

# Sends input, and then taps a key that does nothing, so that the report can tell when all has arrived.
send() {
    taps=$(($(fact taps) + 1))
    xdotool "$@"
    xdotool key Pause
    await has_taken "$taps"
}

has_taken() {
    [ "$(fact taps)" -ge "$1" ]
}

# Sets x and y to a widget's middle, plus any offset. The last of that name counts, as in a dialogue.
locate() {
    await grep -q "^at	$1	" report
    place=$(awk -F '\t' -v name="$1" '$1 == "at" && $2 == name { place = $3 " " $4 } END { print place }' report)
    x=$((${place% *} + ${2:-0}))
    y=$((${place#* } + ${3:-0}))
}

# usage: click NAME [DX DY [BUTTON]]
click() {
    locate "$1" "${2:-0}" "${3:-0}"
    send mousemove "$x" "$y" click "${4:-1}"
}

# usage: drag NAME DX DY BY_X BY_Y [BUTTON]
drag() {
    locate "$1" "$2" "$3"
    send mousemove "$x" "$y" mousedown "${6:-1}" mousemove $((x + $4 / 2)) $((y + $5 / 2)) \
        mousemove $((x + $4)) $((y + $5)) mouseup "${6:-1}"
}

press() {
    send key "$@"
}

enter() {
    xdotool type --delay 1 -- "$1"
    press Return
}

# Starts the editor with these arguments. No window manager gives it the keyboard, so the pointer does.
launch() {
    rm -f report
    "${bin:?}/tree-forge" --report report "$@" &
    echo $! >pid
    await shows state .
    send mousemove 300 5
}

has_ended() {
    ! kill -0 "$(cat pid)" 2>/dev/null
}

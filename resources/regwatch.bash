# Bash completion for regwatch. Verbs and flags come from the program's own help, names from the server.
# shellcheck shell=bash

# Offers those lines of standard input that start with $1. Not `compgen -W`, which would expand a register's name.
_regwatch_offer() {
    local line quoted
    while IFS= read -r line; do
        printf -v quoted %q "$line"
        [[ $quoted == "$1"* ]] && COMPREPLY+=("$quoted")
    done
    return 0
}

_regwatch() {
    local program=$1 word=$2 previous=$3 verb=${COMP_WORDS[1]}
    COMPREPLY=()
    [[ $verb == -* || $COMP_CWORD -eq 1 ]] && verb=

    case $previous in
    -f | --format) _regwatch_offer "$word" < <(printf '%s\n' table json csv) && return ;;
    --state) _regwatch_offer "$word" < <(printf '%s\n' open closed all) && return ;;
    --log-level) _regwatch_offer "$word" < <(printf '%s\n' debug info warn error) && return ;;
    --store | --history | --tokens | --mqtt-ca) compopt -o default && return ;;
    esac

    local help wants_prefix=
    [[ $previous == -p || $previous == --prefix ]] && wants_prefix=yes
    help=$("$program" ${verb:+"$verb"} --help 2>/dev/null)
    if [[ $word == -* ]]; then
        _regwatch_offer "$word" < <(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ $previous =~ ^-[-a-z]+$ && -z $wants_prefix ]] && grep -qE -- "^  (-., )?$previous(, [-a-z]+)? <" <<<"$help"; then
        return # the flag's value is no name
    elif [[ $COMP_CWORD -eq 1 ]]; then
        _regwatch_offer "$word" < <(sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help")
    elif [[ $verb =~ ^(mcp|stats|refusals|events)$ && -z $wants_prefix ]]; then
        return
    elif [[ $verb == backup ]]; then
        compopt -o default
    elif [[ $verb == config ]]; then
        if [[ $COMP_CWORD -eq 2 ]]; then
            _regwatch_offer "$word" < <(printf '%s\n' show apply test test-mqtt)
        elif [[ $previous == apply ]]; then
            compopt -o default
        elif [[ $previous == test && $COMP_LINE != *--url* ]]; then
            _regwatch_offer "$word" < <(timeout 2 "$program" config show 2>/dev/null |
                sed -nE '/^\[\[channel/{n;s/^name = "([^"\\]*)"$/\1/p}')
        fi
    elif [[ $verb == ack ]]; then
        [[ $COMP_CWORD -eq 2 && $COMP_LINE != *--url* ]] &&
            _regwatch_offer "$word" < <(timeout 2 "$program" incidents --format json 2>/dev/null |
                sed -nE 's/^\{"id":"([0-9]+)".*/\1/p')
    elif [[ -n $verb && $COMP_LINE != *--url* ]]; then
        local listing=(list)
        [[ $verb == dismiss ]] && listing=(missing)
        _regwatch_offer "$word" < <(timeout 2 "$program" "${listing[@]}" --format json 2>/dev/null |
            sed -nE 's/^\{"id":[0-9]+,"name":"([^"\\]*)".*/\1/p')
    fi
}

complete -F _regwatch regwatch

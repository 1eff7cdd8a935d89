// Each script pipes the typed arguments, one per line, to `spec completion <shell> --suggest`. It reads back one line
// with the kind (`files`, `folders` or `words`), and then `word<tab>description` lines. No script evaluates them.

const BASH_SCRIPT = `# Completion for spec. In ~/.bashrc: eval "$(spec completion bash)"
_spec_complete() {
  local kind word description current=\${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  {
    IFS= read -r kind
    while IFS=$'\\t' read -r word description; do
      case $current in
        # Inside an open quote a backslash is no escape, so only a name that needs none is offered.
        [\\"\\']*) case $word in *[\\"\\'\\\\\\$\\\`!]*) continue ;; esac ;;
        *) printf -v word %q "$word" ;;
      esac
      COMPREPLY+=("$word")
    done
  } < <(printf '%s\\n' "\${COMP_WORDS[@]:1:COMP_CWORD}" | spec completion bash --suggest 2>/dev/null)
  case $kind in
    words) compopt +o default 2>/dev/null ;;
    folders) compopt +o default -o dirnames 2>/dev/null ;;
  esac
  return 0
}
complete -o default -F _spec_complete spec`;

const ZSH_SCRIPT = `#compdef spec
# Completion for spec. In ~/.zshrc, after compinit: eval "$(spec completion zsh)"
_spec() {
  local -a lines entries
  local line word
  lines=("\${(@f)$(print -rl -- "\${(@)words[2,CURRENT-1]}" "$PREFIX" | spec completion zsh --suggest 2>/dev/null)}")
  compset -P '--[a-z-]##='
  case $lines[1] in
    files) _files ;;
    folders) _files -/ ;;
    *)
      for line in "\${(@)lines[2,-1]}"; do
        word=\${line%%$'\\t'*}
        entries+=("\${\${word//\\\\/\\\\\\\\}//:/\\\\:}:\${line#*$'\\t'}")
      done
      _describe spec entries
      ;;
  esac
}
if [[ $funcstack[1] == _spec ]]; then _spec "$@"; else compdef _spec spec; fi`;

const FISH_SCRIPT = `# Completion for spec. Run: spec completion fish > ~/.config/fish/completions/spec.fish
function __spec_complete
    set -l typed (commandline -opc)
    set -e typed[1]
    set -l current (commandline -ct)
    set -l lines (printf '%s\\n' $typed "$current" | spec completion fish --suggest 2>/dev/null)
    set -l option (string match -r -- '^--[a-z-]+=' "$current")
    switch "$lines[1]"
        case files
            __fish_complete_path "$current"
        case folders
            __fish_complete_directories "$current"
        case words
            set -e lines[1]
            for line in $lines
                printf '%s%s\\n' "$option" $line
            end
    end
end
complete -c spec -e
complete -c spec -f -a '(__spec_complete)'`;

export const COMPLETION_SCRIPTS = new Map(Object.entries({ bash: BASH_SCRIPT, zsh: ZSH_SCRIPT, fish: FISH_SCRIPT }));

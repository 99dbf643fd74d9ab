version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions: [fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      ignore-rules: [practise]
    depguard:
      rules:
        assets:
          files: ["${config-path}/assets/**"]
          deny:
            - { pkg: tsugiban/app, desc: assets imports nothing }
            - { pkg: tsugiban/tsume, desc: assets imports nothing }
            - { pkg: tsugiban/engine, desc: assets imports nothing }
            - { pkg: tsugiban/kifio, desc: assets imports nothing }
            - { pkg: tsugiban/board, desc: assets imports nothing }
        board:
          files: ["${config-path}/board/**"]
          deny:
            - { pkg: tsugiban/app, desc: it is above board }
            - { pkg: tsugiban/tsume, desc: it is above board }
            - { pkg: tsugiban/engine, desc: it is above board }
            - { pkg: tsugiban/kifio, desc: it is above board }
        rules:
          files: ["${config-path}/board/*.go"]
          deny:
            - { pkg: tsugiban/board/, desc: it builds on board }
        kifio:
          files: ["${config-path}/kifio/**"]
          deny:
            - { pkg: tsugiban/app, desc: it is above kifio }
            - { pkg: tsugiban/tsume, desc: it is above kifio }
            - { pkg: tsugiban/engine, desc: it is above kifio }
        codecs:
          files: ["${config-path}/kifio/internal/**", "${config-path}/kifio/record/**"]
          deny:
            - { pkg: tsugiban/kifio$, desc: kifio builds on these }
        record:
          files: ["${config-path}/kifio/record/**"]
          deny:
            - { pkg: tsugiban/kifio/internal, desc: the codecs build on record }
        engine:
          files: ["${config-path}/engine/**"]
          deny:
            - { pkg: tsugiban/app, desc: it is above engine }
            - { pkg: tsugiban/tsume, desc: it is above engine }
        usi:
          files: ["${config-path}/engine/usi/**"]
          deny:
            - { pkg: tsugiban/engine$, desc: it builds on usi }
        mate:
          files: ["${config-path}/engine/mate/**"]
          deny:
            - { pkg: tsugiban/engine$, desc: it builds on mate }
            - { pkg: tsugiban/engine/usi, desc: it builds on mate }
        below-the-window:
          files: ["${config-path}/tsume/**", "${config-path}/cmd/**"]
          deny:
            - { pkg: tsugiban/app, desc: only main.go starts the window }
        fyne:
          files: ["$all", "!${config-path}/main.go", "!${config-path}/app/**"]
          deny:
            - { pkg: fyne.io, desc: only the window uses Fyne }
        study:
          files: ["${config-path}/app/internal/doc/study/**"]
          deny:
            - { pkg: fyne.io, desc: study knows no widgets }
        boardview:
          files: ["${config-path}/app/internal/ui/boardview/**"]
          deny:
            - { pkg: tsugiban/kifio, desc: the board knows no record }
            - { pkg: tsugiban/app/internal/doc/study, desc: the board knows no record }
        file-dialog:
          files: ["$all", "!${config-path}/app/internal/platform/filedialog/native.go"]
          deny:
            - { pkg: github.com/sqweek/dialog, desc: it needs cgo and a display }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

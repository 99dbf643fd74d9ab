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
          list-mode: lax
          allow: [tsugiban/kifio/internal/lazyregexp]
        library:
          files: ["${config-path}/kifio/*.go"]
          deny:
            - { pkg: tsugiban/kifio/library, desc: it builds on kifio }
            - { pkg: tsugiban/kifio/book, desc: it builds on kifio }
            - { pkg: tsugiban/kifio/versioned, desc: it builds on kifio }
        engine:
          files: ["${config-path}/engine/**"]
          deny:
            - { pkg: tsugiban/app, desc: it is above engine }
            - { pkg: tsugiban/tsume, desc: it is above engine }
        usi:
          files: ["${config-path}/engine/usi/**"]
          deny:
            - { pkg: tsugiban/engine$, desc: it builds on usi }
            - { pkg: tsugiban/engine/review, desc: it builds on usi }
        mate:
          files: ["${config-path}/engine/mate/**"]
          deny:
            - { pkg: tsugiban/engine$, desc: it builds on mate }
            - { pkg: tsugiban/engine/usi, desc: it builds on mate }
            - { pkg: tsugiban/engine/review, desc: it builds on mate }
            - { pkg: tsugiban/engine/coach, desc: it builds on mate }
        problems:
          files: ["${config-path}/tsume/*.go", "${config-path}/tsume/progress/**", "${config-path}/tsume/repertoire/**"]
          deny:
            - { pkg: tsugiban/tsume/practice, desc: it builds on these }
        below-the-window:
          files: ["${config-path}/tsume/**", "${config-path}/cmd/**"]
          deny:
            - { pkg: tsugiban/app, desc: only main.go starts the window }
        fyne:
          files: ["$all", "!${config-path}/main.go", "!${config-path}/app/**"]
          deny:
            - { pkg: fyne.io, desc: only the window uses Fyne }
        screens:
          files: ["${config-path}/app/internal/screen/*/**"]
          deny:
            - { pkg: tsugiban/app/internal/screen/study, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/practice$, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/editor, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/variant, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/batch, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/library, desc: no screen imports another }
            - { pkg: tsugiban/app/internal/screen/guide, desc: no screen imports another }
        shell:
          files: ["${config-path}/app/*.go", "!${config-path}/app/screens.go"]
          deny:
            - { pkg: tsugiban/app/internal/screen/, desc: only screens.go names a screen }
            - { pkg: tsugiban/app/internal/panel, desc: panels belong to the study screen }
        panel-users:
          files: ["${config-path}/app/internal/**", "!${config-path}/app/internal/screen/study/panels.go", "!$test"]
          deny:
            - { pkg: tsugiban/app/internal/panel/, desc: a panel is known only through panel.Panel }
        below-screens:
          files: ["${config-path}/app/internal/**", "!${config-path}/app/internal/screen/**"]
          deny:
            - { pkg: tsugiban/app/internal/screen, desc: screens build on this }
        below-panels:
          files: ["${config-path}/app/internal/**", "!${config-path}/app/internal/screen/**", "!${config-path}/app/internal/panel/**"]
          deny:
            - { pkg: tsugiban/app/internal/panel, desc: panels build on this }
        ui:
          files: ["${config-path}/app/internal/ui/**"]
          deny:
            - { pkg: tsugiban/kifio/record, desc: these widgets know no record }
            - { pkg: tsugiban/app/internal/doc/study, desc: these widgets know no record }
            - { pkg: tsugiban/app/internal/doc/document, desc: these widgets know no record }
        no-widgets:
          files:
            - "${config-path}/app/internal/doc/**"
            - "${config-path}/app/internal/store/**"
            - "${config-path}/app/internal/words/**"
            - "${config-path}/app/internal/background/**"
          deny:
            - { pkg: fyne.io, desc: these know no widgets }
            - { pkg: tsugiban/app/internal/ui, desc: these know no widgets }
        file-dialog:
          files: ["$all", "!${config-path}/app/internal/platform/filedialog/native.go"]
          deny:
            - { pkg: github.com/sqweek/dialog, desc: it needs cgo and a display }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

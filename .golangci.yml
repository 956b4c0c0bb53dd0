version: "2"
linters:
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [bayespad]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

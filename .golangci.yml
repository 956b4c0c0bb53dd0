version: "2"
linters:
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - lll
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    lll:
      line-length: 140
  exclusions:
    rules:
      # A struct tag cannot be wrapped.
      - linters: [lll]
        source: 'help:".*"`$'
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
